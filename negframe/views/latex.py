"""A report as LaTeX that compiles on its own, and that a paper can also `\\input`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence

from negframe.views.grid import Table, numeric_columns

LONG_CELL = 30  # characters; a column with a longer cell wraps
LINES_PER_TABLE = 36  # a float cannot run over a page

# Only a document class defines \thetable, so it tells whether the file stands alone.
_OPENING = r"""\ifdefined\thetable\let\negframeend\relax\else
\documentclass{article}\usepackage[margin=2cm]{geometry}\usepackage{graphicx}
\def\negframeend{\end{document}}\begin{document}\fi
\def\negframefit#1{\sbox0{#1}\ifdefined\resizebox\ifdim\wd0>\linewidth
  \sbox0{\resizebox{\linewidth}{!}{\usebox0}}\fi\fi\usebox0}"""
_CHARACTERS = r"""% A character that the document's fonts lack is shown as its code point.
\protected\def\negframechar#1#2{\ifdefined\Umathcode\iffontchar\font"#1 #2\else[U+#1]\fi
  \else\ifcsname u8:\detokenize{#2}\endcsname{\ifnum\ifnum"#1<"370 1\else\ifnum"#1>"1FFF 1\else0\fi
  \fi=1 \fontencoding{T1}\selectfont\fi#2}\else[U+#1]\fi\fi}"""
_ESCAPES = (
    {character: f"\\{character}" for character in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "×": r"$\times$"}
    | {"`": r"\textasciigrave{}", '"': r"\texttt{\char34}"}
    | {"[": "{[}", "]": "{]}", "*": "{*}"}  # after a row's end, these would be read as arguments
)
# What LaTeX's default fonts and encoding can set.
_PLAIN = re.compile("[ -~¡¿À-ÏÑ-ÖØ-Ýß-ïñ-öø-ýÿĆćČčĎďĚěĞğİıŁłŇňŐőŒœŘřŚśŞşŠšŤťŮůŰűŹ-ž–—‘’“”…]")
_MINUS = re.compile(r"(^|[ (]|\{\[\})-(?=\d)")


def _character(character: str) -> str:
    if character in _ESCAPES:
        return _ESCAPES[character]
    if _PLAIN.match(character):
        return character
    if unicodedata.category(character)[0] in "CZ":
        return f"{{[}}U+{ord(character):04X}{{]}}"
    return rf"\negframechar{{{ord(character):04X}}}{{{character}}}"


def _word(word: str) -> str:
    """A long one, such as a link, may break at the end of a line."""
    escaped = "".join(map(_character, word))
    return re.sub("[/+]", r"\g<0>\\allowbreak{}", escaped) if len(word) > LONG_CELL else escaped


def _escaped(text: str) -> str:
    escaped = " ".join(map(_word, unicodedata.normalize("NFC", text).split()))
    return re.sub("-(?=-)", "-{}", _MINUS.sub(r"\1$-$", escaped))  # -- would become a dash


def _pages(rows: Sequence[list[str]]) -> Iterator[list[list[str]]]:
    page: list[list[str]] = []
    lines = 0
    for row in rows:
        height = 1 + max(map(len, row)) // LONG_CELL
        if page and lines + height > LINES_PER_TABLE:
            yield page
            page, lines = [], 0
        page.append(row)
        lines += height
    yield page


def _table(table: Table, label: str) -> str:
    right = numeric_columns(table.rows, len(table.header))
    wraps = [any(len(row[i]) > LONG_CELL for row in table.rows) for i in range(len(right))]
    wrapping = f"p{{{min(0.4, 0.6 / max(sum(wraps), 1)):.2f}\\linewidth}}"
    columns = "".join(wrapping if wrap else "lr"[r] for wrap, r in zip(wraps, right, strict=True))

    def line(row: Sequence[str]) -> str:
        cells = (
            rf"\rightskip=0pt plus 1fil\relax {_escaped(cell)}" if wrap else _escaped(cell)
            for cell, wrap in zip(row, wraps, strict=True)
        )
        return " & ".join(cells) + r" \\"

    floats = []
    for number, rows in enumerate(_pages(table.rows)):
        caption = _escaped(table.caption or table.title) + " (continued)" * bool(number)
        floats.append("\n".join([
            r"\begin{table}[!htbp]", r"\centering\small", rf"\caption{{{caption}}}",
            rf"\label{{{label}{f'-part-{number + 1}' * bool(number)}}}", r"\smallskip",
            rf"\negframefit{{\begin{{tabular}}{{{columns}}}", r"\hline", line(table.header),
            r"\hline", *map(line, rows), r"\hline", r"\end{tabular}}", r"\end{table}",
        ]))  # fmt: skip
    return "\n\\clearpage\n".join(floats)  # LaTeX can hold back only so many floats


def latex_document(parts: Sequence[Table | str], signature: str) -> str:
    """Labels come from a table's title and the data's hash, so they outlast an edit of the pack."""
    data, used, blocks = re.findall(r"data:(\w{6})", signature), Counter[str](), []
    for part in parts:
        if isinstance(part, str):
            blocks.append(rf"{{\noindent\raggedright {_escaped(part)}\par}}\medskip")
            continue
        words = re.findall("[a-z]+", re.split("[(:]", part.caption or part.title)[0].lower())
        label = "-".join(["tab:negframe", *words[:6], *data])
        used[label] += 1
        blocks.append(_table(part, label + f"-{used[label]}" * (used[label] > 1)))
    opening = [_OPENING, *[_CHARACTERS] * any(r"\negframechar" in block for block in blocks)]
    return "\n\n".join(["\n".join(opening), *blocks, r"\negframeend"])
