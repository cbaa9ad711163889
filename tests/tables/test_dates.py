import datetime

import pyarrow as pa
import pytest
from babel import Locale

from negframe.errors import NegframeError
from negframe.tables import Batch
from negframe.tables.dates import DateReader


def read(*batches, order=None):
    reader = DateReader(map(Locale.parse, ["es", "sr_Latn", "sr", "en"]), {"", "n a"}, order)
    codes, line = [], 2
    for cells in batches:
        batch = Batch("in.csv", range(line, line + len(cells)), {"day": cells})
        codes += reader.read(batch, "day").tolist()
        line += len(cells)
    reader.finish()
    return list(map(reader.settled, codes))


@pytest.mark.parametrize(
    "cell",
    [
        *("2024-04-03", " 2024/4/3 ", "20240403", "2024-04-03T23:59:59.123-05:00", "2024年4月3日"),
        *("2024-04-03 10:15:00 UTC", "2024-04-03T10:15Z", "20240403T101500Z", "202404031015"),
        *("3.4.2024.", "03. 04. 2024", "3.4.24", "3.4.2024. 10.30", "3.4.2024 10:30"),
        *("3 de abril de 2024", "3-abr-24", "mar, 3 abr. 2024", "martes, 3 de ABRIL de 2024"),
        *("3. aprila 2024. godine", "3. април 2024.", "April 3rd, 2024", "Apr 3, 2024 9:05 PM"),
        *("Wed Apr 03 10:00:00 +0000 2024", "Reviewed on 3 April 2024", "2024 Apr 3"),
        *("1712140000", "1712140000123", 1712140000.5, "45385", "45385,75"),
        *(datetime.date(2024, 4, 3), datetime.datetime(2024, 4, 3, 23, 5)),
    ],
)
def test_a_date_is_read_however_it_is_written(cell):
    assert read([cell]) == [20240403]


def test_arrow_dates_and_timestamps_keep_their_own_day():
    late = datetime.datetime(2024, 4, 2, 23, 30, tzinfo=datetime.UTC)
    stamps = pa.array([late, None], pa.timestamp("ns", "+02:00"))
    assert read(stamps, pa.array([datetime.date(2024, 4, 3)])) == [20240403, 0, 20240403]


def test_a_month_or_a_year_stays_as_vague_as_it_is_and_blanks_are_no_date():
    cells = ["abril de 2024", "2024-04", "04/2024", "2024", "", " - ", "N/A", "0000-00-00"]
    assert read(cells) == [20240400] * 3 + [20240000] + [0] * 4


@pytest.mark.parametrize(
    "cells",
    [
        ["Dec-24", "Jan-25", "Apr-25"],
        ["dic.-24", "ene.-25", "abr.-25"],
        ["24-Dec", "25-Jan", "25-Apr"],
        ["12/24", "01/25", "4/25"],
        ["Dec '24", "2025-01", "Apr 2025"],
    ],
)
def test_months_with_short_years_are_read_where_the_column_shows_them_to_be_years(cells):
    assert read(cells[:1], cells[1:]) == [20241200, 20250100, 20250400]
    assert read(cells[:2]) == [20241200, 20250100]


@pytest.mark.parametrize(
    "cells",
    [
        ["Mar-25"],
        ["Mar-24", "Mar-25", "Mar-26"],
        ["Mar 25", "Apr 25", "Apr 12"],
        [f"{day:02}-{month}" for month in ("Mar", "May") for day in range(1, 32)],
    ],
)
def test_days_with_no_year_are_not_taken_for_years(cells):
    with pytest.raises(NegframeError, match=r"line 2: .* or a day with no year"):
        read(cells, order="mdy")


def test_a_later_batch_settles_the_order_of_an_earlier_one():
    assert read(["3/4/2024"], ["13/4/2024"]) == [20240403, 20240413]
    assert read(["3/4/2024"], ["4/13/2024 1:05 PM"]) == [20240304, 20240413]
    assert read(["3.4.2024"], ["4.13.2024"]) == [20240304, 20240413]
    assert read(["4/4/2024"]) == [20240404]


def test_the_user_may_give_the_order():
    found = [read(["03-04-05"], order=order) for order in ("dmy", "MDY", "ymd")]
    assert found == [[20050403], [20050304], [20030405]]
    with pytest.raises(NegframeError, match=r"line 2: '4/13/2024' .* no date in the order dmy"):
        read(["4/13/2024"], order="dmy")


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (["2024-01-20", "3/4/2024"], r"line 3: '3/4/2024' may have .* --date-order dmy"),
        (["13/4/2024", "4/13/2024"], r"line 2: .* day first, but in.csv, line 3: .* month first"),
        ([f"24-03-{day}" for day in range(10, 20)], "its day or with its year"),
        *(
            (["2024-01-20", cell], rf"line 3: '{cell}' in column 'day' is no date")
            for cell in ("31/02/2024", "ayer", "hace 2 semanas", "Q1 2024", "Mar 4", "4", "3/4")
        ),
    ],
)
def test_what_is_unreadable_or_ambiguous_names_its_row(cells, message):
    with pytest.raises(NegframeError, match=message):
        read(cells)


def read_among_others(cell):
    further = map(Locale.parse, ["es", "de", "fr", "ru", "cs", "hr", "it"])
    reader = DateReader([Locale("en")], {""}, None, further)
    return reader.read(Batch("in.csv", [2], {"day": [cell]}), "day").tolist()


@pytest.mark.parametrize(
    "cell",
    [
        *("3 de octubre de 2024", "3. Oktober 2024", "3 октября 2024 г.", "3. října 2024"),
        *("Recensito il 3 ottobre 2024", "3 Oct 2024", "3.10.2024 um 9:00 Uhr"),
    ],
)
def test_a_month_may_be_in_a_further_language(cell):
    assert read_among_others(cell)[0] % 100_000_000 == 20241003


def test_a_month_on_which_the_further_languages_disagree_is_refused():
    with pytest.raises(NegframeError, match="is no date"):
        read_among_others("listopad 2024")


def test_a_month_may_be_shortened_to_its_consonants():
    assert read_among_others("Mrz 2025") == [20250300]
