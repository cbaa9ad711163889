"""Model-labelled sentences of each hard kind, with the words to negate and the polarity."""

import json
import re
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent / "cases"
BEYOND_RULES = {
    "Mi perro nada feliz con este chaleco.": "only a parse tells 'swims' from 'not at all' here",
}


def read_cases(file):
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


def own_cases():
    for file in sorted(FOLDER.glob("*.jsonl")):
        for line, case in enumerate(read_cases(file), 1):
            reason = BEYOND_RULES.get(case["text"])
            marks = [pytest.mark.xfail(reason=reason, strict=True)] if reason else []
            yield pytest.param(case, id=f"{file.stem}-{line}-{case['kind']}", marks=marks)


def has_its_scopes(case, result):
    def is_negated(word):
        return result.is_negated(
            *re.search(rf"(?<!\w){re.escape(word)}(?!\w)", case["text"]).span()
        )

    negated, others = (map(is_negated, case.get(key, ())) for key in ("negated", "not_negated"))
    return all(negated) and not any(others)


def has_its_polarity(case, result):
    """`not-positive` stands for neutral or negative."""
    if not (wanted := case.get("polarity")):
        return True
    if wanted.startswith("not-"):
        return result.polarity != wanted.removeprefix("not-")
    return result.polarity == wanted


@pytest.mark.parametrize("case", list(own_cases()))
def test_a_case(bundled, case):
    result = bundled(case["lang"])(case["text"])
    assert has_its_scopes(case, result), result.marked
    assert has_its_polarity(case, result), result.evidence


@pytest.mark.parametrize("is_right", [has_its_scopes, has_its_polarity])
@pytest.mark.parametrize("name", ["cases", "meaning-cases"])
def test_the_shared_cases(shared, bundled, name, is_right):
    cases = read_cases(shared / f"{name}.jsonl")
    if is_right is has_its_polarity:
        cases = [case for case in cases if case.get("polarity")]
    wrong = [c["text"] for c in cases if not is_right(c, bundled(c["lang"])(c["text"]))]
    assert len(wrong) <= 0.05 * len(cases), wrong
