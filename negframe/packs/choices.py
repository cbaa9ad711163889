"""Taking a word or a phrase out of the `a|b` choices of patterns, for a variant's `remove`."""

import re

from negframe.settings import Tree, located

# Context before, the words that a match consumes, and context after.
_PARTS = re.compile(r"(\([^()]*\)\s*|)([^()]+?)(\s*\([^()]*\)|)")
_SLOT = re.compile(r"(.+?)([?*]?)")


def _has(slot: str, word: str) -> bool:
    return not slot.startswith("~") and word.casefold() in map(str.casefold, _choices(slot)[0])


def _choices(slot: str) -> tuple[list[str], str]:
    """A slot's choices, and the mark that repeats them."""
    parts = _SLOT.fullmatch(slot)
    return (parts[1].split("|"), parts[2]) if parts else ([], "")


def _less(slot: str, word: str) -> str:
    choices, mark = _choices(slot)
    kept = [choice for choice in choices if choice.casefold() != word.casefold()]
    return "|".join(kept) + mark if kept else ""


def _remaining(words: list[str], slots: list[str]) -> list[list[str]]:
    """Rows of slots that match all that `slots` do, but for `words`."""
    if len(words) == 1:
        less = [_less(slot, words[0]) if _has(slot, words[0]) else slot for slot in slots]
        if not all(less):  # the word is no choice there: a phrase rests on it
            return [slots] * (len(slots) > 1)
        return [less]
    if len(words) != len(slots) or not all(map(_has, slots, words)):
        return [slots]
    # Whatever else they match first differs from the phrase at one of its words.
    rows = ([*words[:n], _less(slots[n], word), *slots[n + 1 :]] for n, word in enumerate(words))
    return [row for row in rows if all(row)]


def without_choice(phrase: str, patterns: list[Tree]) -> list[Tree]:
    """The patterns, none of which offers `phrase` as a choice any more. Contexts stay."""
    kept: list[Tree] = []
    for pattern in patterns:
        is_cuttable = isinstance(pattern, str) and not pattern.startswith("|")
        parts = _PARTS.fullmatch(pattern) if is_cuttable else None
        slots = parts[2].split() if parts else []
        if not parts or (rows := _remaining(phrase.split(), slots)) == [slots]:
            kept.append(pattern)
        else:
            where = getattr(pattern, "where", "")
            kept += [located(parts[1] + " ".join(row) + parts[3], where) for row in rows]
    return kept
