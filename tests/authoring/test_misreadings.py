import pytest

from negframe.authoring.check import check_pack
from negframe.plugins.registry import installed

PREFIX = """\
word_parts: {prefixes: [ne], suffixes: [a, ý], min_stem: 2}
cues: {prefix: [ne+, nikdy]}
sentiment: {lexicon: words.csv}
examples: ['ne[má]']
"""


def check(folder):
    return check_pack(folder, installed())


@pytest.mark.parametrize(
    ("terms", "words", "warning"),
    [
        ("něžná,1", "", "'něžná' hides the negation in 'nezná'"),
        ("něžná,1\nnezná,-1", "", None),
        ("něžná,1", "něžná", None),
        ("nezná,-1", "", None),
        ("kráva mléko,1", "kráv", None),
        ("káva mléko,1", "kav", "'káva' stands only in phrases, so it is cut to 'kav'"),
        ("káva mléko,1", "kav, káva", None),
        ("nikdya jinak,1", "", "it is cut to 'nikdy'"),
    ],
)
def test_a_word_that_is_cut_or_spared_by_chance_is_pointed_out(write_pack, terms, words, warning):
    yaml = f"{PREFIX}words: {{known: [má, zná, {words}]}}"
    report = check(write_pack(yaml, {"words.csv": terms}))
    assert not report.faults
    assert [warning in line for line in report.warnings] == [True] * bool(warning)


@pytest.mark.parametrize(
    ("yaml", "cause"),
    [
        ("cues: {c: [un-]}\nexamples: ['Un[happy].']", "'Unhappy' is one word"),
        (
            "word_parts: {prefixes: [un]}\ncues: {c: [un+]}\nexamples: ['Un[happy].']",
            "unless the pack lists its stem",
        ),
        (
            "cues: {c: [δεν]}\nboundaries: {b: [αλλά]}\nexamples: ['Δεν [έχει άλλα]']",
            "'άλλα' is read as 'αλλά'",
        ),
        (
            "word_parts: {prefixes: [و]}\ncues: {c: [لا]}\nexamples: ['ولا [أنصح]']",
            "shorter than word_parts.min_stem",
        ),
    ],
)
def test_a_failed_example_names_its_likely_cause(write_pack, yaml, cause):
    [found] = check(write_pack(yaml)).faults
    assert cause in found


@pytest.mark.parametrize("cues", ["لا، لم", "ない、ません"])
def test_a_list_typed_with_another_comma_is_pointed_out(write_pack, cues):
    warnings = check(write_pack(f"cues: {{c: [{cues}]}}")).warnings
    assert any("only a plain comma" in line for line in warnings)


def test_a_misspelt_topic_in_a_sense_is_a_fault_like_any_other(write_pack):
    yaml = "extends: en\naspects: {senses: {odd: {words: [tepid], weights: {fod: -1}}}}"
    [found] = check(write_pack(yaml)).faults
    assert "Did you mean 'food'?" in found
    assert len(found) < 1000
