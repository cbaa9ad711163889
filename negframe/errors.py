"""The error that users see, and the wording that many of its messages share."""

import difflib
from collections.abc import Iterable, Sequence

PROGRESS = "negframe.progress"  # the logger whose each record replaces the one before

MOST_CHOICES = 40  # that a message lists


class NegframeError(ValueError):
    """Bad input or usage. The message says where the fault is and how to mend it."""


class IdleOptions(NegframeError):
    """Options that were given where they would do nothing."""

    def __init__(self, flags: Sequence[str], circumstance: str) -> None:
        super().__init__(flags, circumstance)

    def __str__(self) -> str:
        flags, circumstance = self.args
        verb, pronoun = ("has", "it") if len(flags) == 1 else ("have", "them")
        return f"{' and '.join(flags)} {verb} no effect {circumstance}; leave {pronoun} out."


def unknown(kind: str, name: str, choices: Iterable[str], meant: str | None = None) -> str:
    """A message for a name that is not among `choices`, with the one `meant` or the nearest."""
    valid = sorted(choices)
    if not valid:
        return f"unknown {kind} {name!r}; there is none to choose from."
    nearest = [meant] if meant else difflib.get_close_matches(name.lower(), valid, n=1)
    hint = f" Did you mean {nearest[0]!r}?" if nearest else ""
    shown = ", ".join(valid[:MOST_CHOICES])
    more = f" and {len(valid) - MOST_CHOICES:,} more" * (len(valid) > MOST_CHOICES)
    return f"unknown {kind} {name!r}.{hint} Valid: {shown}{more}."
