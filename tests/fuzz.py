"""Hostile text through random packs: `NUMBA_BOUNDSCHECK=1 python tests/fuzz.py FOLDER [PACKS]`."""

import sys
from itertools import chain
from pathlib import Path
from random import Random

import generated
import numpy as np
import pytest

import negframe
from negframe.jit import expect_work, kernel
from negframe.patterns import matches
from negframe.scopes import walk
from negframe.sentiment import weigh
from negframe.tables.batch import as_values
from negframe.views.run_columns import as_cells

PIECES = [
    *generated.WORDS * 4,
    *" " * 20,
    *".,:;=<^-_/#@'’\"()[]?!¿…3DPw\n\r\t\0ßİﷺљ😀🇷\u0301\u200d\ufe0f\ud83d\U000e0067\U0010ffff",
    *["www.", "://", "a@b", "</", ":-", "ooo", "1.", "U.", "\x1b[", "\x1b[3;1m"],
    *["&amp;", "&#39;", "&eacute;", "&#x1F600", "&#1;", "&lt;", "<p>", "<b>", "</b>", "<br/>"],
    *["<!--", "-->", "<style>", "</style>", " #UnFit", "#a_bo2", "#", "Bo", " @a", "\U000e0000"],
    *"不好电ิ",
    *["a" * 300, "ﷺ" * 40, "é" * 260, "aaabbb" * 50, "㎯" * 60],
]
PARTS = {"prefixes": "un", "suffixes": "a s bo", "links": "s", "min_stem": 2, "min_part": 2}
PARTS["min_head"] = 3


@kernel
def past_the_end(values):
    return values[len(values)]


def fuzzed_pack(random, folder):
    modifiers = {
        reach: {"words": [str(generated.pattern(random))], "reach": reach, "after": 2, "before": -1}
        for reach in ("word", "clause", "sentence")
    }
    yaml = generated.pack_yaml(
        generated.groups(random),
        {"clause": generated.rules(random)},
        operators={
            k: generated.operator(k, generated.groups(random), generated.rules(random))
            | {"praise": 0, "if_praise": -1}
            for k in "xy"
        },
        text={
            "apostrophe": random.choice(["joins", "splits"]),
            "letters": {"љ": "ljljljlj"},
            "abbreviations": ["bo"],
            "unspaced": random.choice([[], ["Han", "Thai"]]),
            "before_ordinals": random.choice([[], ["bo"]]),
            "line_layout": random.random() < 0.5,
            **{key: random.random() < 0.8 for key in ("markup", "split_hashtags", "trailing_tags")},
        },
        word_parts=random.choice([{}, PARTS]),
        sentiment={
            "lexicon": "words.csv",
            "modifiers": modifiers,
            "bare_negation": {"c1": -1},
            "names": {"by_capital": True},
        },
    )
    terms = [*(generated.pattern(random) for _ in range(6)), "a" * 300, "á", "a", "不好", "un+ bo"]
    rows = "".join(f"{term},{random.randint(-3, 3)}\n" for term in terms)
    (folder / "pack.yaml").write_text(yaml, encoding="utf-8")
    (folder / "words.csv").write_text(rows, encoding="utf-8")
    return negframe.load(folder)


def check(analyzer, texts):
    results = analyzer.analyze(texts)
    assert (np.abs(results.score) <= 1).all()
    for text, negations, evidence in zip(texts, results.negations, results.evidence, strict=True):
        spans = [span for n in negations for span in n.cue + n.scope] + [e.span for e in evidence]
        assert all(0 <= start < end <= len(text) for start, end in spans), ascii(text)
    assert len(results.contexts) == len(texts)
    for keep_marks in (False, True):
        keys, ids = analyzer.language.scan(texts).distinct(keep_marks)
        assert len(keys) == ids.max(initial=-1) + 1


def cells(analyzer, texts):
    """For each text, every cell that `run` can write."""
    details = analyzer.details(marked=True, evidence=True, contexts=True, aspects=True)
    columns = as_cells(analyzer.analyze(texts, also=details.tables), details)
    return list(zip(*map(as_values, columns.values()), strict=True))


def check_later_stages(random):
    """Aspects, findings, cells and a model. A text gives the same alone as among others."""
    analyzer = negframe.load("en", terms=["room", "non-stop", "b 12"])
    examples = chain(*analyzer.language.settings.sentiment.examples.values())
    phrases = [" ".join(text.split()[n : n + 4]) for text in examples for n in (0, 3)]
    pieces = [*phrases, *analyzer.terms * 20, *PIECES]
    texts = [" ".join(random.choices(pieces, k=random.randint(0, 8))) for _ in range(200)]
    assert cells(analyzer, texts) == [cells(analyzer, [text])[0] for text in texts]
    model = negframe.train("en", texts, analyzer.analyze(texts).polarity)
    assert model.analyze(texts).score == pytest.approx([model(t).score for t in texts], abs=1e-5)


def main(folder, packs=12):
    expect_work(float("inf"))
    with pytest.raises(IndexError):
        past_the_end(np.zeros(3))
    for seed in range(int(packs)):
        random = Random(seed)
        analyzer = fuzzed_pack(random, Path(folder))
        texts = ["".join(random.choices(PIECES, k=random.randint(0, 25))) for _ in range(100)]
        texts += [" ".join(generated.words(random)) for _ in range(50)]
        texts += [f"{word} " * 40 for word in generated.WORDS]
        check(analyzer, texts)
        for text in texts:  # alone, a text ends where the arrays do
            check(analyzer, [text])
    check_later_stages(Random(0))
    for steady in (matches._find, walk.find_scopes, weigh.weigh):
        assert len(steady.compiled.signatures) == 1, steady


if __name__ == "__main__":
    main(*sys.argv[1:])
