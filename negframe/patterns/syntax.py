"""The text of a pattern, parsed into slots."""

import re
from typing import NamedTuple

MAX_LENGTH = 5000  # characters
MAX_REPEAT = 6
MAX_TOKENS = 60  # the matcher keeps the places it has reached in the bits of one integer

_EMOTICON = re.compile(r"[:;=]\S+|</?3+|[\^-]_?[\^-]")
_ONE_WORD = re.compile(r"[\w/]{1,100}")  # as most of a lexicon is
_CONTEXT = re.compile(
    r"(?:\((?P<before>[^()]+)\)\s*)?(?P<core>[^()]+?)(?:\s*\((?P<after>[^()]+)\))?"
)


class PatternError(ValueError):
    """What is wrong with a pattern, to follow its text in a message."""


class Slot(NamedTuple):
    """Between `least` and `most` tokens, each one of `choices` (or none of them, if `inverted`)."""

    choices: tuple[str, ...]
    least: int = 1
    most: int = 1
    inverted: bool = False

    @property
    def is_fixed(self) -> bool:
        return self.least == self.most


class Pattern(NamedTuple):
    """`core` is what a match consumes; the slots around it must be there too."""

    before: list[Slot]
    core: list[Slot]
    after: list[Slot]


EDGES = [Slot(("<start>",)), Slot(("<end>",)), Slot(("<edge>",))]


def is_literal(text: str) -> bool:
    """Whether a pattern is text between bars, such as `|(y)|`, in which nothing is notation."""
    return len(text) > 2 and text[0] == text[-1] == "|"


def _slot(part: str) -> Slot:
    if part in ("...", "…"):
        return Slot(("<word>", "<quote>"), 0, MAX_REPEAT)
    least, most = 1, 1
    if len(part) > 1 and part[-1] in "?*" and part[-2] not in "|0123456789?*":
        least, most, part = 0, 1 if part[-1] == "?" else MAX_REPEAT, part[:-1]
    inverted = len(part) > 1 and part[0] == "~"
    choices = tuple(part[inverted:].split("|"))
    if not all(choices):
        raise PatternError("has nothing on one side of a |")
    return Slot(choices, least, most, inverted)


def parse(text: str) -> Pattern:
    if _ONE_WORD.fullmatch(text):
        return Pattern([], [Slot((str(text),))], [])
    text = " ".join(text.split())
    if not 0 < len(text) <= MAX_LENGTH:
        raise PatternError(f"is longer than {MAX_LENGTH:,} characters" if text else "is empty")
    if is_literal(text) or _EMOTICON.fullmatch(text):
        return Pattern([], [Slot((text,))], [])
    if not (parts := _CONTEXT.fullmatch(text)):
        raise PatternError("must be words, with (context) at most at its start and its end")
    pattern = Pattern(*([_slot(part) for part in (p or "").split()] for p in parts.groups()))
    if not (pattern.core and pattern.core[0].is_fixed and pattern.core[-1].is_fixed):
        raise PatternError(
            "must start and end with a word that is not optional; context goes in (round brackets)"
        )
    # An edge may be no token at all, so it is context even without its brackets.
    before, core, after = pattern
    if len(core) > 1 and core[0] in EDGES and core[1].is_fixed:
        before.append(core.pop(0))
    if len(core) > 1 and core[-1] in EDGES and core[-2].is_fixed:
        after.insert(0, core.pop())
    return pattern
