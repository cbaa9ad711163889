import numpy as np
import pytest
from scipy.stats import fisher_exact

from negframe.errors import NegframeError
from negframe.packs.schema import Columns
from negframe.tables import Batch
from negframe.views.run_page import chance, counts
from negframe.views.run_page.periods import periods_for, usual_dates
from negframe.views.run_page.stars import NO_STARS, StarReader, stars_of


def test_counts_add_up_over_batches_and_keep_the_commonest_within_their_bound(monkeypatch):
    monkeypatch.setattr(counts, "MERGED_AT", 50)
    exact, bounded = counts.Counts(2, 5_000), counts.Counts(2, 5_000, most=100)
    for start in range(1, 4_001, 100):
        words = np.append(np.arange(start, start + 100), [0, 0])
        for each in (exact, bounded):
            each.add(words % 2, words)
    assert exact.dense(2, 5_000).sum() == 4_080
    assert bounded.dense(2, 5_000)[0, 0] == 80 and len(bounded.table()[0]) <= 100


def test_a_sample_keeps_the_lowest_lots_of_each_key_however_it_is_batched():
    random = np.random.default_rng(0)
    keys, lots = random.integers(0, 7, 1_000), random.random(1_000)
    sample = counts.Sample(4, 8)
    for ids in np.array_split(np.arange(1_000), 13):
        sample.offer(int, ids, lots[ids], keys[ids])
    for key in range(8):
        assert sample.of(key) == sorted(np.flatnonzero(keys == key), key=lots.item)[:4]


def test_a_crowded_sample_keeps_fewer_of_each_key():
    sample, ids = counts.Sample(30, 100, room=70), np.arange(1_000)
    sample.offer(int, ids, ids / 1_000, ids % 10)
    assert sample.of(3) == [3, 13, 23, 33, 43, 53, 63]
    sample.offer(int, ids, ids / 1_000, 10 + ids % 90)
    assert len(sample.of(3)) == len(sample.of(99)) == counts.MIN_SIZE


@pytest.mark.parametrize(
    "table", [(3, 10, 5, 90), (0, 10, 4, 20), (10, 10, 0, 12), (5_200, 50_000, 9_700, 99_000)]
)
def test_the_chance_of_an_excess_is_fishers(table):
    hits, size, other_hits, other_size = table
    cells = [[hits, size - hits], [other_hits, other_size - other_hits]]
    assert chance.excess_chance(*table) == pytest.approx(fisher_exact(cells, "greater").pvalue)


def test_noise_is_seldom_a_change_and_a_real_step_is_found():
    random, sizes = np.random.default_rng(0), np.full(12, 40)
    noise = [chance.turning_point(random.binomial(sizes, 0.2), sizes, 1) for _ in range(400)]
    assert np.mean([turn is not None for turn in noise]) <= chance.LEVEL
    rates = np.repeat([0.1, 0.35], [8, 4])
    steps = [chance.turning_point(random.binomial(sizes, rates), sizes, 10) for _ in range(100)]
    assert steps.count(8) > 80


def test_a_sure_but_tiny_difference_does_not_stand_out():
    assert not chance.stands_out(210_000, 1_000_000, 410_000, 2_000_000, tests=1)


def test_a_small_group_needs_more_than_a_high_share_to_come_first():
    hits, sizes = np.array([5, 180, 100, 110, 90]), np.array([10, 400, 400, 400, 400])
    assert chance.shrunk(hits, sizes).argmax() == 1


@pytest.mark.parametrize(
    ("dates", "unit", "length"),
    [
        ([20240301, 20240310], "day", 10),
        ([20240303, 20240429], "week", 10),  # from a Sunday to a Monday
        ([20240300, 20240415], "month", 2),
        ([20231231, 20241201], "month", 13),
        ([20200101, 20240401], "quarter", 18),
        ([20050101, 20240401], "year", 20),
    ],
)
def test_the_period_suits_the_span(dates, unit, length):
    periods = periods_for(dates)
    assert (periods.unit, periods.length) == (unit, length)


def test_a_mistyped_year_does_not_stretch_the_span():
    assert usual_dates({20040301: 1, 20240301: 20, 20240901: 20}) == [20240301, 20240901]


def rated(*cells, column="given", scale=None):
    reader = StarReader({"", "n a"}, Columns(stars=("stars",)), scale)
    codes = reader.read(Batch("in.csv", range(2, 2 + len(cells)), {column: cells}), column)
    numbers = stars_of(codes[codes != NO_STARS]).round(1).tolist()
    return numbers, tuple(reader.scale(numbers))


def test_stars_are_read_however_they_are_written():
    fours = [4, 4.0, "4/5", "4 / 5", "4 stars", "4★", "4.0 out of 5 stars", "4 de 5", "★★★★☆"]
    fours += ["⭐️⭐️⭐️⭐️", "4 - Good", "Rated 4", "4-star", "4.0E+00", "FOUR"]
    assert rated(*fours, "4,5", "★★★★½", "", "N/A", "-") == ([4] * len(fours) + [4.5] * 2, (1, 5))


def test_the_scale_comes_from_the_cells_the_column_or_the_user():
    assert rated("4/10", "5/10")[1] == (1, 10)
    assert rated("3", "4", column="stars")[1] == (1, 5)
    assert rated("2", "9")[1] == (1, 10)
    assert rated("-2", "1")[1] == (-2, 2)
    assert rated("0", "3", scale="1-5") == ([3], (1, 5))


@pytest.mark.parametrize(
    ("cells", "scale", "message"),
    [
        (["4", "great"], None, "line 3: 'great' in column 'given' is no rating"),
        (["4", "2024-03-04"], None, "line 3: .* is no rating"),
        (["4", "#DIV/0!"], "0-10", "line 3: .* is no rating"),
        (["4", "7/5"], None, "line 3: .* beyond 5"),
        (["4", "7"], "1-5", "line 3: .* not on the scale from 1 to 5"),
        (["4/5", "8/10"], None, "line 2: '4/5' and in.csv, line 3: '8/10' are on different"),
        (["3", "6"], None, "from 3 to 6, which fits more than one scale. Name it, as in --scale"),
    ],
)
def test_a_doubtful_rating_is_refused(cells, scale, message):
    with pytest.raises(NegframeError, match=message):
        rated(*cells, scale=scale)
