"""What Unicode's properties say of characters. Only compiling a pack asks."""

import unicodedata
from collections.abc import Iterable
from functools import cache

from negframe.text import kinds

SIZE = 0x1FB00  # code points that packs describe: through the last emoji block

# Unicode says that a mark ends a clause, and only its name says how.
_KINDS_BY_NAME = {
    "QUESTION": kinds.QUESTION_MARK,
    "EXCLAMATION": kinds.EXCLAMATION_MARK,
    "COMMA": kinds.COMMA,
    "SEMICOLON": kinds.SEMICOLON,
    "COLON": kinds.COLON,
}


@cache
def all_characters() -> str:
    return "".join(map(chr, range(SIZE)))


def _having(properties: str) -> list[str]:
    import regex  # the standard library knows no scripts

    return regex.findall(f"(?V1){properties}", all_characters())


def is_script(name: str) -> bool:
    import regex

    try:
        return name.replace("_", "").isalpha() and bool(regex.compile(rf"\p{{scx={name}}}"))
    except regex.error:
        return False


def _of_scripts(scripts: Iterable[str], classes: str) -> list[str]:
    return [c for script in scripts for c in _having(rf"[[{classes}]&&\p{{scx={script}}}]")]


def letters_of(scripts: Iterable[str]) -> list[str]:
    return _of_scripts(scripts, r"\p{L}")


def marks_of(scripts: Iterable[str]) -> list[str]:
    """The signs that stand on a letter of these scripts, or only stretch it."""
    return _of_scripts(scripts, r"\p{M}\p{Extender}")


def closing_marks() -> dict[str, int]:
    """The marks that end a clause or a sentence in any script, each with its kind of token."""
    ends_sentence, found = set(_having(r"\p{Sentence_Terminal}")), {}
    for mark in _having(r"\p{Terminal_Punctuation}"):
        named = (k for word, k in _KINDS_BY_NAME.items() if word in unicodedata.name(mark, ""))
        found[mark] = next(named, kinds.FULL_STOP if mark in ends_sentence else kinds.SEMICOLON)
    return found


def quotation_marks() -> list[str]:
    return _having(r"\p{Quotation_Mark}")


def script_of(word: str) -> tuple[str, bool]:
    """The script of a word's first letter, by that letter's name, and whether it lacks spaces."""
    import regex

    name = "Han" if regex.match(r"\p{Han}", word) else unicodedata.name(word[0], "?").split()[0]
    # Lines may break between any two of these letters. The wide Latin ones break so too.
    is_unspaced = regex.match(r"[\p{lb=ID}\p{lb=SA}\p{lb=CJ}]", word) and is_script(name)
    return name.title(), bool(is_unspaced)
