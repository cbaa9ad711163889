import random
import re
from zlib import crc32

import numpy as np
import pytest
from learning.toys import OPINIONS, THINGS, toy_language

from negframe.engine.pipeline import Pipeline
from negframe.engine.spans import Negation
from negframe.errors import NegframeError
from negframe.evaluation.gold import read_gold
from negframe.evaluation.scope_metrics import matches, scope_scores, scope_tallies
from negframe.learning.scopes.spelling import Spelled
from negframe.learning.scopes.tagger import Tagger
from negframe.learning.scopes.word_classes import WordClasses, induce_classes
from negframe.storage.archive import write_archive
from negframe.storage.tagger_file import FORMAT, KIND, load_tagger, save_tagger
from negframe.tables import ReadOptions

# Each has at most one negation: <cue>, [scope]. The toy pack's rules give none of them.
FRAMES = [
    "[the {thing} was] <hardly> [{word}] today.",
    "[the {thing}] , which proved <absent> , was {word}.",
    "it had <neither> [{thing}] <nor> [{other}].",
    "the {thing} was <far from> [{word}].",
    "the {thing} came from far away.",
    "the {thing} was not only {word}.",
    "we <lack> [" + "a very {word} {thing} and " * 5 + "a {other}] today.",
]


def parse(marked):
    spans, text = {"<": [], "[": []}, ""
    for mark, inner, plain in re.findall(r"([<\[])(.*?)[>\]]|([^<\[]+)", marked):
        if mark:
            spans[mark].append((len(text), len(text) + len(inner)))
        text += inner or plain
    return text, [Negation(*spans.values(), "learned", "learned")] if spans["<"] else []


def sentences(size, seed=0):
    draw = random.Random(seed)
    fillers = (
        {"thing": draw.choice(THINGS), "other": draw.choice(THINGS), "word": word}
        for word in draw.choices(OPINIONS["positive"], k=size)
    )
    marked = [FRAMES[n % len(FRAMES)].format(**words) for n, words in enumerate(fillers)]
    return tuple(map(list, zip(*map(parse, marked), strict=True)))


def find(tagger, texts, language=None):
    language = language or toy_language()
    analyzer = Pipeline(language, "learned", tagger, language.scorer)
    return list(analyzer.analyze(texts).negations)


@pytest.fixture(scope="module")
def tagger():
    return Tagger.train(toy_language(), *sentences(280))


def test_it_learns_phrases_split_cues_and_long_or_broken_scopes(tagger):
    texts, gold = sentences(35, seed=1)
    assert find(tagger, texts) == gold


def test_a_text_is_tagged_alike_whatever_its_neighbours(tagger):
    texts = [*sentences(14, seed=2)[0], "it had neither", "nor plot", "", "far", "from good", "..."]
    assert find(tagger, texts) == [find(tagger, [text])[0] for text in texts]


def test_a_sentence_is_tagged_alike_within_a_longer_text(tagger):
    texts, gold = sentences(1500, seed=3)
    whole = " ".join(texts)
    [found] = find(tagger, [whole])
    assert [[whole[a:b] for a, b in negation.scope] for negation in found] == [
        [text[a:b] for a, b in negation.scope]
        for text, negations in zip(texts, gold, strict=True)
        for negation in negations
    ]


@pytest.mark.parametrize("marked", ["<hardly>", "<hardly> [good]", "<hardly> <hardly>"])
def test_one_example_is_enough_to_train(marked):
    text, gold = parse(marked)
    [[found]] = find(Tagger.train(toy_language(), [text], [gold]), [text])
    assert found == gold[0]._replace(cue=[(0, gold[0].cue[-1][1])])


def test_training_twice_gives_the_same_file_and_it_tags_the_same(tagger, tmp_path):
    save_tagger(tagger, tmp_path / "a")
    save_tagger(Tagger.train(toy_language(), *sentences(280)), tmp_path / "b")
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    texts, gold = sentences(7, seed=4)
    assert find(load_tagger(tmp_path / "a", toy_language(), {}), texts) == gold


@pytest.mark.parametrize(
    ("part", "key", "value"),
    [
        ("cues", "is_cue", np.zeros(0)),
        ("cues", "joins", np.zeros((4, 4))),
        ("cues", "words", ["hardly"]),
        ("scopes", "goes_on", np.zeros(12)),
        ("scopes", "skips", np.zeros((8, 2))),
        ("word_classes", "classes", np.zeros((2, 1))),
        ("word_classes", "names", None),
    ],
)
def test_damaged_arrays_are_refused(tagger, tmp_path, part, key, value):
    state = tagger.state | {part: tagger.state[part] | {key: value}}
    write_archive(tmp_path / "tagger", KIND, FORMAT, state)
    with pytest.raises(NegframeError, match="is damaged"):
        load_tagger(tmp_path / "tagger", toy_language(), {})


def test_words_are_classed_by_their_neighbours_and_new_ones_by_their_ending():
    nouns = [f"{first}{second}tion" for first in "abcd" for second in "aeiou"]
    verbs = [f"{first}{second}ized" for first in "abcd" for second in "aeiou"]
    text = [word for noun in nouns for verb in verbs for word in ("the", noun, "was", verb, ".")]
    words, ids = np.unique(text, return_inverse=True)
    known = WordClasses(induce_classes(words.tolist(), ids))

    def classes(words):
        return known(Spelled.of(words))

    for found in (classes(nouns)["broad"], classes(["station"])["broad"]):
        assert not {*found} & {*classes([*verbs, "seized"])["broad"]}


@pytest.mark.parametrize(("size", "gain"), [(200, -0.03), (18_000, 0.01)])
def test_it_stays_near_the_rules_on_little_data_and_beats_them_on_much(shared, bundled, size, gain):
    file = shared / "corpora" / "es" / "nubes-scopes-train.jsonl"
    gold, rules = read_gold(file, ReadOptions()), bundled("es-clinical", scope="full-clause")
    held_out = type(gold)(*(column[18_000:] for column in gold))
    tagger = Tagger.train(rules.language, *(column[: 18_000 : 18_000 // size] for column in gold))
    by_rules, learned = (
        scope_scores(scope_tallies(matches(held_out, found)))["scope_f1"]
        for found in (
            rules.analyze(held_out.texts).negations,
            find(tagger, held_out.texts, rules.language),
        )
    )
    assert learned > by_rules + gain


def test_words_keep_the_numbers_that_stored_taggers_know_them_by():
    words = ["", "no", "niño", "не", "不好", "😀x", "a\ud800", "\x7f\x80\u07ff\u0800\uffff"]
    spelled = Spelled.of(words)
    for part, cut in (
        (spelled, slice(None)),
        (spelled.first(2), slice(2)),
        (spelled.last(3), slice(-3, None)),
    ):
        expected = [crc32(word[cut].encode(errors="replace")) + 1 for word in words]
        assert part.numbers().tolist() == expected
