"""HTML in exported texts: what it stands for, and the way back to the text as it was typed.

The scanner reads each text with its markup replaced and spaces added to keep its length. Its tokens
are then moved to where they were typed, so no later stage knows of markup.
"""

import html
import re
from bisect import bisect_right
from collections.abc import Iterator
from html.entities import html5

import numpy as np

from negframe.jit import Array, kernel, wide
from negframe.text.keys import FILLER

_BLOCK_NAMES = """address article aside blockquote body br caption center dd details div dl dt
    fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hr html li main nav ol
    option p pre section summary table tbody td tfoot th thead title tr ul"""
_INLINE_NAMES = """a abbr b big cite code del em font i img ins mark q s script small span strike
    strong style sub sup tt u wbr"""
_BLOCKS = frozenset(_BLOCK_NAMES.split())
# These count as tags even with nothing else to show it, unlike `<sigh>`.
_ELEMENTS = _BLOCKS.union(_INLINE_NAMES.split())
_LINE_END = "\n\r\n"  # a blank line after either kind of line end, so never a wrapped sentence

_NAME = r"[a-z][a-z0-9]*+(?:[:_-][a-z0-9]++)*+"
_VALUE = r"""(?:"[^"<]*+"|'[^'<]*+'|[^\s<>]++)"""
# No attempt reads past the next opening of its own kind, which keeps the time linear.
_MARKUP = re.compile(
    rf"""<(?:
        !--(?:(?!<!--|-->).)*+-->
      | (?:!doctype|\?xml|!\[if|!\[endif)[^<>]*+>
      | (?P<code>script|style)\b[^<>]*+>(?:(?!</?(?P=code)).)*+</(?P=code)\s*+>
      | /?(?P<tag>{_NAME})(?P<attributes>(?:\s++{_NAME}(?:\s*+=\s*+{_VALUE})?+)*+)\s*+/?>
    ) | &(?:
        (?:amp;)*+lt;/?(?P<escaped>{"|".join(sorted(_ELEMENTS))})\s*+/?&(?:amp;)*+gt;
      | (?P<again>(?:amp;|\#0?38;)*)
        (?P<entity>\#[0-9]{{1,8}}+;?|\#x[0-9a-f]{{1,6}}+;?|[a-z0-9]{{2,32}}+;
          |(?:nbsp|amp|quot|lt|gt)(?![\w=]))
    )""",
    re.ASCII | re.DOTALL | re.IGNORECASE | re.VERBOSE,
)
_CLOSING_TAG = re.compile(rf"</({_NAME})", re.ASCII | re.IGNORECASE)

# Characters `start:end` of the batch are read as its characters `read_start:read_end`.
EDIT = np.dtype([(name, "i8") for name in ("text", "start", "end", "read_start", "read_end")])

Replacement = tuple[int, int, str]


def _entity(found: re.Match[str]) -> Replacement | None:
    name = found["entity"].rstrip(";")
    if name[0] == "#":
        return *found.span(), html.unescape(f"&{name};")
    if characters := html5.get(f"{name};") or html5.get(f"{name.lower()};"):
        return *found.span(), characters[0]  # a second one only varies a mathematical sign
    return (found.start(), found.end("again"), "&") if found["again"] else None


def _is_tag(found: re.Match[str], closed: set[str]) -> bool:
    """Whether it is more than words in angle brackets, as in `a<b and c>d`."""
    name, attributes = found["tag"].lower(), found["attributes"]
    if name in closed or "=" in attributes or found[0].endswith("/>"):
        return True
    return name in _ELEMENTS and not attributes


def _replacements(text: str) -> list[Replacement]:
    closed = {name.lower() for name in _CLOSING_TAG.findall(text)}
    replacements = []
    for found in _MARKUP.finditer(text):
        if found["entity"]:
            if entity := _entity(found):
                replacements.append(entity)
        elif not found["tag"] or _is_tag(found, closed):
            name = (found["tag"] or found["escaped"] or "").lower()
            replacements.append((*found.span(), _LINE_END if name in _BLOCKS else ""))
    _drop_outer_line_ends(text, replacements)
    return replacements


def _drop_outer_line_ends(text: str, replacements: list[Replacement]) -> None:
    """Let the tags around a whole text be nothing, so that it reads as it would without them."""
    for edge, order in ((0, 1), (len(text), -1)):
        for index in range(len(replacements))[::order]:
            start, end, read = replacements[index]
            if read.strip() or (text[edge:start] if order == 1 else text[end:edge]).strip():
                break
            replacements[index] = start, end, ""
            edge = end if order == 1 else start


def _texts_with(sign: str, joined: str, starts: list[int]) -> Iterator[int]:
    position = joined.find(sign)
    while position >= 0:
        text = bisect_right(starts, position) - 1
        yield text
        position = joined.find(sign, starts[text + 1])


def read_markup(joined: str, text_starts: Array) -> tuple[str, list[tuple[int, ...]]]:
    """A batch's texts as they are to be read, each as long as before, and the rows of EDIT."""
    if "<" not in joined and "&" not in joined:
        return joined, []
    starts = text_starts.tolist()
    pieces: list[str] = []
    edits: list[tuple[int, ...]] = []
    done = 0
    for text in sorted({*_texts_with("<", joined, starts), *_texts_with("&", joined, starts)}):
        first, stop, saved = starts[text], starts[text + 1], 0
        for start, end, read in _replacements(joined[first:stop]):
            start, end = first + start, first + end
            pieces += joined[done:start], read
            edits.append((text, start, end, start - saved, start - saved + len(read)))
            done, saved = end, saved + end - start - len(read)
        if saved:
            pieces += joined[done:stop], " " * saved
            done = stop
    return "".join([*pieces, joined[done:]]), edits


@kernel
def move_back(
    read: Array, text_starts: Array, edits: Array, tokens: Array, token_starts: Array, chars: Array
) -> None:
    """Give the edited texts' tokens their places as typed.

    There, in `chars`, each is spelt as it was read, and FILLER takes up the rest of its place.
    """
    edit = 0
    while edit < len(edits):
        text, last, shift = edits[edit]["text"], edit, 0
        while last < len(edits) and edits[last]["text"] == text:
            last += 1
        for position in range(text_starts[text], text_starts[text + 1]):
            chars[position] = FILLER
        for token in tokens[token_starts[text] : token_starts[text + 1]]:
            start, end = wide(token["start"]), wide(token["end"])
            while edit < last and edits[edit]["read_end"] <= start:
                shift = edits[edit]["end"] - edits[edit]["read_end"]
                edit += 1
            token["start"] = start + shift
            while edit < last and edits[edit]["read_start"] < end:
                shift = edits[edit]["end"] - edits[edit]["read_end"]
                edit += 1
            # A last line break has run on over the added spaces.
            token["end"] = min(end + shift, text_starts[text + 1])
            for offset in range(min(end - start, token["end"] - token["start"])):
                chars[token["start"] + offset] = read[start + offset]
        edit = last
