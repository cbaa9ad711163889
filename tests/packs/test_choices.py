import pytest

from negframe.packs.documents import merge


@pytest.mark.parametrize(
    ("patterns", "removed", "left"),
    [
        (["never|nor", "no"], ["nor"], ["never", "no"]),
        (["never|nor", "no"], ["nor", "never"], ["no"]),
        (["(a|nor) nor|no so|too? (b)"], ["nor", "too"], ["(a|nor) no so? (b)"]),
        (["no|nor", "nor yet", "x ~nor|y"], ["nor"], ["no", "nor yet", "x ~nor|y"]),
        (["lack/v|miss/v"], ["miss/v"], ["lack/v"]),
        (["no|zero doubt|fear"], ["no fear"], ["zero doubt|fear", "no doubt"]),
        (["nor", "nor|no more"], ["nor"], ["nor|no more"]),  # a whole item is all that is meant
    ],
)
def test_remove_takes_a_word_out_of_inherited_patterns(patterns, removed, left):
    faults = []
    assert merge(patterns, {"remove": removed}, faults) == left
    assert not faults


@pytest.mark.parametrize("pattern", ["nor yet", "(nor|a) b", "|a|nor|b|", "norm|no"])
def test_a_word_that_is_no_choice_cannot_be_removed(pattern):
    faults = []
    assert merge([pattern], {"remove": ["nor"]}, faults) == [pattern]
    assert "cannot remove 'nor'" in faults[0]


def test_remove_takes_a_name_out_of_an_inherited_mapping():
    faults, inherited = [], {"wish": {"right": "3"}, "rival": {}}
    edited = merge(inherited, {"remove": ["rival", "rivl"], "wish": {"left": "1"}}, faults)
    assert edited == {"wish": {"right": "3", "left": "1"}}
    assert ["unknown name to remove 'rivl'" in text for text in faults] == [True]
