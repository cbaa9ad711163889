"""A report: tables and notes that can be written for a terminal, Markdown, LaTeX or as JSON."""

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from negframe.views.grid import numeric_columns, plain_grid

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&~!#$]|:(?=//)|(?<=www)\.")  # the last two start links
_LATEX = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "×": r"$\times$"}
    | {"`": r"\textasciigrave{}"}
    | {"[": "{[}", "]": "{]}", "*": "{*}"}  # after a row's end, these would be read as arguments
)


class Table(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", _one_line(text))


def _markdown_table(table: Table) -> str:
    rule = ["---:" if right else "---" for right in numeric_columns(table.rows, len(table.header))]
    rows = [map(_markdown, table.header), rule, *(map(_markdown, row) for row in table.rows)]
    return f"**{_markdown(table.title)}**\n\n" + "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _latex(text: str) -> str:
    return re.sub("-(?=-)", "-{}", _one_line(text).translate(_LATEX))  # -- would become a dash


def _latex_table(table: Table) -> str:
    columns = "".join("lr"[right] for right in numeric_columns(table.rows, len(table.header)))
    header, *rows = (" & ".join(map(_latex, row)) + r" \\" for row in (table.header, *table.rows))
    return "\n".join([
        r"\begin{table}[ht]", r"\centering", rf"\caption{{{_latex(table.title)}}}",
        rf"\begin{{tabular}}{{{columns}}}", r"\hline", header, r"\hline", *rows, r"\hline",
        r"\end{tabular}", r"\end{table}",
    ])  # fmt: skip


_STYLES: dict[str, tuple[Callable[[Table], str], Callable[[str], str]]] = {
    "table": (lambda table: f"{table.title}\n{plain_grid(table.header, table.rows)}", str),
    "markdown": (_markdown_table, _markdown),
    "latex": (_latex_table, _latex),
}


class Report(NamedTuple):
    data: dict[str, Any]  # what JSON shows
    parts: list[Table | str]

    def render(self, format_name: str) -> str:
        if format_name == "json":
            return json.dumps(self.data, indent=2, ensure_ascii=False)
        table, note = _STYLES[format_name]
        return "\n\n".join(
            table(part) if isinstance(part, Table) else note(part) for part in self.parts
        )
