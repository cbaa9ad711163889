import csv
import os
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

ROOT = Path(__file__).parents[2]
PIECES = ["no", "ni", "nada", "muy", "bueno", "malo", "pero", "sin duda", ",", ".", "¿", "?", "😀"]
TEXTS = st.lists(st.sampled_from(PIECES) | st.just(" ") | st.text(max_size=3), max_size=25).flatmap(
    lambda pieces: st.sampled_from(["".join(pieces), " ".join(pieces)])
)
CYRILLIC = "а б в г д ђ е ж з и ј к л љ м н њ о п р с т ћ у ф х ц ч џ ш"
LATIN = "a b v g d đ e ž z i j k l lj m n nj o p r s t ć u f h c č dž š"
TO_LATIN = str.maketrans(dict(zip(CYRILLIC.split(), LATIN.split(), strict=True)))
SERBIAN = """не није нећу немој никад без баш врло али и да је филм храна препоручити одличан лош
љубазан досадан грозан смеће ђубре џабе задовољан свиђа жалим прљаво сјајна , . ?"""


def outcome(result):
    return result.polarity, result.score, result.negations, result.marked, result.evidence


def verdict(result):
    """All that does not depend on how words are spelt."""
    negated = [word.startswith("no_") for word in result.marked]
    return result.score, negated, [(n.rule, n.ended_by) for n in result.negations]


@given(TEXTS, st.sampled_from(["clause", "full-clause", "window-4", "decay"]))
def test_spans_lie_inside_their_text_and_scopes_leave_out_cues(bundled, text, scope):
    result = bundled("es", scope=scope)(text)
    assert -1 <= result.score <= 1
    for negation in result.negations:
        edges = [edge for span in sorted(negation.cue + negation.scope) for edge in span]
        assert negation.cue
        assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])
    assert all(e.word and text[slice(*e.span)] == e.word for e in result.contributions)


@given(st.lists(TEXTS, max_size=6))
@settings(max_examples=60)
def test_a_result_does_not_depend_on_its_neighbours(bundled, texts):
    spanish = bundled("es")
    assert list(map(outcome, spanish.analyze(texts))) == [outcome(spanish(t)) for t in texts]


@pytest.mark.parametrize("jobs", [1, 3])
def test_results_do_not_depend_on_batches_or_jobs(bundled, jobs):
    spanish = bundled("es")
    with (ROOT / "examples" / "reviews.csv").open(encoding="utf-8") as file:
        texts = [row["text"] for row in csv.DictReader(file)]
    copies = 3 * spanish.pipeline.predictor.batch_size // len("".join(texts))
    once, many = spanish.analyze(texts), spanish.analyze(texts * copies, jobs=jobs)
    assert many.score.tolist() == once.score.tolist() * copies
    assert list(many.negations) == list(once.negations) * copies


@given(st.lists(st.sampled_from(SERBIAN.split()) | st.text(CYRILLIC, max_size=6), max_size=12))
def test_both_serbian_scripts_agree(bundled, words):
    serbian, cyrillic = bundled("sr"), " ".join(words)
    mixed = " ".join(w.translate(TO_LATIN) if i % 2 else w for i, w in enumerate(words))
    expected = verdict(serbian(cyrillic))
    assert verdict(serbian(cyrillic.translate(TO_LATIN))) == verdict(serbian(mixed)) == expected


@given(st.lists(st.sampled_from(SERBIAN.split()), max_size=12))
def test_serbian_without_diacritics_agrees(bundled, words):
    serbian, latin = bundled("sr"), " ".join(words).translate(TO_LATIN)
    decomposed = unicodedata.normalize("NFD", latin)
    bare = decomposed.replace("đ", "dj").encode("ascii", "ignore").decode()
    assert verdict(serbian(bare)) == verdict(serbian(decomposed)) == verdict(serbian(latin))


def test_kernels_stay_inside_their_arrays(tmp_path):
    # Unoptimised machine code must not be mixed with the usual cache.
    checked = {"NUMBA_BOUNDSCHECK": "1", "NUMBA_OPT": "0", "NUMBA_CACHE_DIR": str(tmp_path)}
    command = [sys.executable, ROOT / "tests" / "fuzz.py", tmp_path]
    done = subprocess.run(command, env=os.environ | checked, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
