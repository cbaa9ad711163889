"""A pack's word forms as tokens. The scanner spells them, so packs and texts cannot disagree."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from negframe.text import kinds, scripts
from negframe.text.alphabet import CLASS, DIGRAPH, LETTER, SIZE
from negframe.text.tokens import Scanner

Form = tuple[str | int, ...]  # for each token its key or, if it has no spelling, its kind

_PRIVATE = 0xF0000
PLAIN_LENGTH = 30  # so many letters cannot overrun a key, however each is spelt


def _scanned(scanner: Scanner, forms: Sequence[str]) -> tuple[list[Form], dict[str, str]]:
    tokens = scanner(forms)
    (marked, marked_ids), (bare, bare_ids) = tokens.distinct(True), tokens.distinct(False)
    spelt = [marked[index] for index in marked_ids.tolist()]
    found = [
        key if kind & kinds.SPELT else kind
        for key, kind in zip(spelt, tokens.rows["kind"].tolist(), strict=True)
    ]
    return (
        [tuple(found[start:end]) for start, end in pairwise(tokens.starts.tolist())],
        dict(zip(spelt, (bare[index] for index in bare_ids.tolist()), strict=True)),
    )


def _respelt(lines: str, spellings: dict[str, str]) -> list[str]:
    changed = [(letter, key) for letter, key in spellings.items() if key != letter]
    # By way of private characters, or a letter that one change wrote could meet another.
    for number, (letter, _) in enumerate(changed):
        lines = lines.replace(letter, chr(_PRIVATE + number))
    for number, (_, key) in enumerate(changed):
        lines = lines.replace(chr(_PRIVATE + number), key)
    return lines.split("\n")


def spell_forms(
    scanner: Scanner, forms: Collection[str], unspaced: Sequence[str]
) -> tuple[dict[str, Form], dict[str, str]]:
    """Each form's tokens, and each key without its marks.

    Most forms are letters alone, whose keys follow from those of the letters. So little is left to
    scan that a pack loads before any kernel is compiled.
    """
    typed = set("".join(forms))
    if unspaced:  # a change of script starts another token
        typed &= set(scripts.letters_of(unspaced))
    letters = [
        c for c in typed if ord(c) < SIZE and scanner.alphabet[ord(c)] & CLASS in (LETTER, DIGRAPH)
    ]
    keys, bare = _scanned(scanner, letters)
    marked = {letter: str(key) for letter, (key,) in zip(letters, keys, strict=True) if key}
    is_plain = re.compile(
        f"[{re.escape(''.join(marked))}]{{1,{PLAIN_LENGTH}}}" if marked else "(?!)"
    )
    plain = list(filter(is_plain.fullmatch, forms))
    lines, unmarked = "\n".join(plain), {letter: bare[key] for letter, key in marked.items()}
    plain_keys = _respelt(lines, marked)[: len(plain)]
    spelt: dict[str, Form] = dict(zip(plain, zip(plain_keys), strict=True))
    others = [form for form in forms if form not in spelt]
    other_keys, bare = _scanned(scanner, others)
    spelt.update(zip(others, other_keys, strict=True))
    bare.update(zip(plain_keys, _respelt(lines, unmarked), strict=False))
    return spelt, bare
