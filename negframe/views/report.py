"""A report: tables and notes that can be written for a terminal, Markdown, LaTeX or as JSON."""

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from negframe.views.grid import Table, numeric_columns, plain_grid
from negframe.views.latex import latex_document

__all__ = ["Report", "Table"]

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&~!#$]|:(?=//)|(?<=www)\.")  # the last two start links


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", _one_line(text))


def _markdown_table(table: Table) -> str:
    rule = ["---:" if right else "---" for right in numeric_columns(table.rows, len(table.header))]
    rows = [map(_markdown, table.header), rule, *(map(_markdown, row) for row in table.rows)]
    return f"**{_markdown(table.title)}**\n\n" + "\n".join(f"| {' | '.join(row)} |" for row in rows)


_STYLES: dict[str, tuple[Callable[[Table], str], Callable[[str], str]]] = {
    "table": (lambda table: f"{table.title}\n{plain_grid(table.header, table.rows)}", str),
    "markdown": (_markdown_table, _markdown),
}


class Report(NamedTuple):
    data: dict[str, Any]  # what JSON shows
    parts: list[Table | str]

    def render(self, format_name: str) -> str:
        if format_name == "json":
            return json.dumps(self.data, indent=2, ensure_ascii=False)
        if format_name == "latex":
            return latex_document(self.parts, self.data.get("signature", ""))
        table, note = _STYLES[format_name]
        return "\n\n".join(
            table(part) if isinstance(part, Table) else note(part) for part in self.parts
        )
