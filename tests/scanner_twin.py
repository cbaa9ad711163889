"""The scanner as regular expressions, for the characters that `generated.typed_text` uses."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from negframe.text import kinds

TAG = kinds.HASHTAG | kinds.MENTION | kinds.LINK
LETTER, ALNUM = r"[^\W\d_]", r"[^\W_]"
COMBINING = "[\u0301\u00ad\u200d\ufe0f🏽]"
IN_WORD = f"(?:{ALNUM}|{COMBINING})"
NAME = rf"(?:\w|{COMBINING})"
PICTURE = "[😀👩❤★☆⭐🇷🇸]"
TERMINALS = {
    ".": kinds.FULL_STOP,
    "?": kinds.QUESTION_MARK,
    "!": kinds.EXCLAMATION_MARK,
    "…": kinds.ELLIPSIS,
}
MARKS = {
    ",": kinds.COMMA,
    ":": kinds.COLON,
    ";": kinds.SEMICOLON,
    "¿": kinds.OPENING_MARK,
    '"': kinds.QUOTE,
    "|": kinds.DASH,
    "-": kinds.DASH,
    **dict.fromkeys("([", kinds.OPENING_BRACKET),
    **dict.fromkeys(")]", kinds.CLOSING_BRACKET),
}

WORD_PART = rf"{IN_WORD}|(?<=\d)[,./:](?=\d)"
WORD = {
    "joins": rf"#?{ALNUM}(?:{WORD_PART}|['’](?={LETTER}))*",
    "splits": rf"#?{ALNUM}(?:{WORD_PART})*['’]?",
}
AFTER_MAIL_NAME = rf"(?:\.{ALNUM}{NAME}*+){{0,3}}+@{NAME}{{2,}}+\.{LETTER}"
FACE = (
    r"(?:[:;=][-']?+(?=[)(\][DPpOoS/|*])|</?(?=3)|\^_?(?=\^)|-_(?=-))(.)\1*+"
    rf"(?:(?<=\))|(?!{ALNUM}))"
)
SKIPPED = rf"[ \t\xa0_]|{COMBINING}|\x1b(?:\[[0-?]*.?)?|(?<={IN_WORD})-(?={ALNUM})"
WRAPPED = r"(\n|\r)(?:(?!\1)[\s_])*+(?=[a-zà-ÿа-я])"
OTHERS = [
    (SKIPPED, None),
    (WRAPPED, None),
    (r"[\n\r][\s_]*", kinds.LINE_BREAK),
    (f"(?:[🇷🇸]{{2}}|{PICTURE})(?:\u200d{PICTURE}|{COMBINING})*", kinds.EMOJI),
    (FACE, kinds.EMOJI),
    (f"(?<!{IN_WORD})@{ALNUM}{NAME}*", kinds.MENTION),
    ("['’]", kinds.QUOTE),
    *((f"{re.escape(mark)}+", kind) for mark, kind in MARKS.items()),
    (".", kinds.SYMBOL),
]


class Token(NamedTuple):
    start: int
    end: int
    kind: int
    word: str | None = None  # the pack's word that it is


def _match(pattern, text, position):
    return re.compile(pattern, re.DOTALL).match(text, position)


def _spelt(word):
    word = unicodedata.normalize("NFD", word.lower().replace("’", "'"))
    return re.sub("[#\u00ad\u200d\ufe0f🏽]", "", word)


def _bare(word):
    return re.sub("['\u0300-\u036f]", "", _spelt(word))


def _shortened(key):
    """A stretched key's readings: each of its first three long runs as two letters, or one."""
    parts = re.split(r"([^\d,./:])\1{2,}", key)
    for doubled in range(7, -1, -1):
        yield "".join(p * (1 + (i % 2 & doubled >> i // 2)) for i, p in enumerate(parts))


@dataclass
class Scanner:
    words: list[str]
    abbreviations: list[str]
    apostrophe: str = "joins"
    split_hashtags: bool = False
    trailing_tags: bool = False

    def listed(self, typed):
        """Of words that differ only by their marks, the one as typed, or else the bare one."""
        for key in _shortened(_bare(typed)):
            if alike := [word for word in self.words if _bare(word) == key]:
                as_typed = [w for w in alike if _spelt(w) == _spelt(typed)]
                return (as_typed or sorted(alike, key=lambda word: word != key))[0]
        return None

    def _word(self, text, start, end):
        """The word's or link's token, and where the next one may start."""
        typed = text[start:end]
        is_site = typed.lower() == "www" and _match(rf"\.{ALNUM}", text, end)
        if is_site or _match(f"://|{AFTER_MAIL_NAME}", text, end):
            rest = _match(rf"(?:(?!{PICTURE})\S)*", text, end)[0]
            end += len(rest.rstrip("".join([*TERMINALS, *MARKS]).replace("-", "")))
            return Token(start, end, kinds.LINK), end
        kind = kinds.WORD | kinds.HASHTAG * (typed[0] == "#")
        kind |= kinds.NUMBER * typed[0].isdigit() | kinds.CAPITALISED * typed[0].isupper()
        token = Token(start, end, kind, self.listed(typed))
        owns_dot = token.word in self.abbreviations
        if len(_bare(typed)) == 1 and typed[0].isalpha():  # as in U.S.
            if _match(LETTER, text, start + 2):
                owns_dot |= text[start + 3 : start + 4] == "."
            else:
                owns_dot |= bool(re.search(rf"(?s)(?<!{IN_WORD}).\.\Z", text[:start]))
        return token, end + bool(owns_dot and _match(r"\.(?!\.)", text, end))

    def _next(self, text, start):
        if word := _match(WORD[self.apostrophe], text, start):
            return self._word(text, *word.span())
        if run := _match("[.?!…]+", text, start):
            kind = sum({TERMINALS[mark] for mark in run[0]})
            kind |= kinds.QUESTION_RUN * (run[0].count("?") > 1)
            is_dots = kind == kinds.FULL_STOP and len(run[0]) > 1
            return Token(*run.span(), kinds.ELLIPSIS if is_dots else kind), run.end()
        found, kind = next((m, kind) for p, kind in OTHERS if (m := _match(p, text, start)))
        return kind and Token(*found.span(), kind), found.end()

    def __call__(self, text):
        tokens, position = [], 0
        while position < len(text):
            token, position = self._next(text, position)
            tokens += [token] if token else []
        units = self._split(text, tokens) if self.split_hashtags else [[t] for t in tokens]
        for index, (first, *rest) in enumerate(units):
            if self.trailing_tags and first.kind & TAG and _only_tags(units[index:]):
                units[index] = [first._replace(kind=first.kind | kinds.EDGE), *rest]
        return _set_apart(units) if self.split_hashtags else [token for [token] in units]

    def _hashtag_words(self, text, token):
        typed = text[token.start : token.end]
        shape = "".join(
            "0" if c.isdigit() else "A" if c.isupper() else "a" if c.isalpha() else "-"
            for c in typed
        )
        gaps = re.finditer("a-*(?=[A0])|0-*(?=[Aa])|A-*(?=0|Aa)", "" if token.word else shape)
        for start, end in pairwise([0, *(gap.end() for gap in gaps), len(typed)]):
            kind = kinds.WORD | kinds.HASHTAG | kinds.NUMBER * typed[start].isdigit()
            yield Token(token.start + start, token.start + end, kind, self.listed(typed[start:end]))

    def _split(self, text, tokens):
        """A list for each hashtag's words, and one for each other token."""
        units = []
        for token in tokens:
            last = units[-1][-1] if units else Token(0, 0, 0)
            is_joined = last.kind & kinds.HASHTAG and not text[last.end : token.start].strip("_")
            if token.kind & kinds.HASHTAG:
                units.append([*self._hashtag_words(text, token)])
            elif token.kind & kinds.WORD and is_joined:
                units[-1] += self._hashtag_words(text, token)
            else:
                units.append([token])
        return units


def _only_tags(units):
    """Whether the sentence has nothing more but tags and emoji, and is no question."""
    others = [unit[0].kind for unit in units if not unit[0].kind & (TAG | kinds.EMOJI)]
    return not others or (others[0] & kinds.SENTENCE_END and not others[0] & kinds.QUESTION_MARK)


def _set_apart(units):
    tokens, is_due = [], False
    for first, *rest in units:
        last = tokens[-1] if tokens else Token(0, 0, kinds.LINE_BREAK)
        is_hashtag = first.kind & kinds.HASHTAG
        if is_hashtag and first.kind & kinds.EDGE and (rest or last.kind & TAG):
            first, is_due = first._replace(kind=first.kind - kinds.EDGE), True
        if (last.kind | first.kind) & kinds.PUNCTUATION:
            is_due = False
        if is_due and is_hashtag and last.end == first.start:
            first = first._replace(start=first.start + 1)
        if is_due and last.end < first.start:
            tokens.append(Token(last.end, first.start, kinds.LINE_BREAK))
            is_due = False
        tokens += [first, *rest]
        is_due |= bool(rest)
    return tokens
