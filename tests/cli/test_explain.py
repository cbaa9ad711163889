import pytest
from typer.testing import CliRunner

from negframe.cli.app import app
from negframe.errors import NegframeError


@pytest.fixture(scope="module")
def explain(write_pack):
    pack = "cues: {particles: [not]}\nsentiment: {lexicon: words.csv}"
    folder = write_pack(pack, {"words.csv": "good,2,-1\nwarm,1,-2\nworks,0,-2"})

    def lines(*arguments):
        command = ["explain", "--lang", str(folder), *arguments]
        output = CliRunner().invoke(app, command, catch_exceptions=False).stdout
        return [" ".join(line.split()) for line in output.splitlines()]

    return lines


def test_strategies_stand_side_by_side(explain):
    scopes = ["--scope", "clause", "--scope", "clause:right=1", "--scope", "none"]
    assert explain("Not good, not works warm", *scopes) == [
        "strategy cue scope rule ended by",
        "clause Not good particles punctuation",
        "clause not works warm particles end_of_text",
        "clause:right=1 Not good particles window",
        "clause:right=1 not works particles window",
        "",
        "words clause clause:right=1 none",
        "good -1.00 negated -1.00 negated +2.00",
        "works -2.00 negated -2.00 negated -",
        "warm -2.00 negated +1.00 +1.00",
        f"= score {-5 / 43**0.5:+.2f} {-2 / 19**0.5:+.2f} {3 / 23**0.5:+.2f}",
        "= polarity negative negative positive",
    ]


def test_an_empty_text_is_neutral(explain):
    assert explain("") == [
        "No negation.",
        "",
        "words clause",
        "= score +0.00",
        "= polarity neutral",
    ]


def test_a_text_cannot_drive_the_terminal(explain):
    shown = "\n".join(explain("not good \x1b title\x07 warm"))
    assert "title" in shown
    assert not {"\x1b", "\x07"} & set(shown)


def test_an_unknown_strategy_lists_the_known_ones(explain):
    with pytest.raises(NegframeError, match=r"Valid: clause, decay, .*window-4"):
        explain("good", "--scope", "window")
