"""Results for reading at a terminal: the verdict, the highlighted text, and the reason."""

import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from negframe.engine.results import Verdict, Verdicts
from negframe.tables.batch import as_values
from negframe.views.details import Details
from negframe.views.highlight import CUE, SCOPE, reason, segments

SHOWN_CHARACTERS = 600
RESET, BOLD, DIM, RED, GREEN = "\x1b[0m", "\x1b[1m", "\x1b[2m", "\x1b[31m", "\x1b[32m"
# Styles travel through line wrapping as single control characters, which cleaned text never has.
_MARKS = {CUE: "\1{}\3", SCOPE: "\2[{}]\3"}
_COLOURS = {"\1": "\x1b[1;35m", "\2": "\x1b[36m", "\3": RESET}


@dataclass(frozen=True)
class RunTable:
    """Rows have fixed widths, so each batch is shown as soon as it is labelled."""

    label_width: int
    clean: Callable[[str], str]  # removes control characters
    width: int | None = None  # of the terminal
    colour: bool = False
    details: Details = field(default_factory=Details)

    def header(self) -> str:
        return self._styled(f"{'polarity':{self.label_width}}  score  text", BOLD) + "\n"

    def rows(self, results: Verdicts, column: str = "") -> Iterator[str]:
        """A row for each text, which starts with the name of its `column` if that is given."""
        lead = column and f"{self.clean(column)}: "
        shown = {n: d for n, d in self.details.chosen.items() if n != "evidence"}  # that is `why`
        cells = {name: as_values(detail.cells(results)) for name, detail in shown.items()}
        for index, result in enumerate(results):
            score = round(result.score or 0, 2)
            verdict = f"{self.clean(result.polarity or '-'):{self.label_width}}  "
            verdict += "    -" if result.score is None else f"{score:+.2f}" if score else " 0.00"
            notes = [f"why: {reason(results.evidence[index]) or 'no word weighed anything'}"]
            notes += [
                f"{name}: {' '.join(cell.split())}"
                for name, column in cells.items()
                if (cell := column[index])
            ]
            lines = list(map(self._coloured, self._wrapped(lead + self._highlighted(result))))
            lines += [
                self._styled(line, DIM) for n in notes for line in self._wrapped(self.clean(n))
            ]
            verdict = self._styled(verdict, GREEN if score > 0 else RED if score < 0 else DIM)
            yield f"{verdict}  " + f"\n{'':{self._indent}}".join(lines) + "\n"

    @property
    def _indent(self) -> int:
        return self.label_width + len("  score  ")

    def _highlighted(self, result: Verdict) -> str:
        shown = result.text[:SHOWN_CHARACTERS]
        pieces = segments(shown.replace("\r", " "), result.negations)
        text = "".join(
            _MARKS.get(role, "{}").format(self.clean(piece)) for piece, role, _ in pieces
        )
        if hidden := len(result.text) - len(shown):
            text += f"… ({hidden:,} more characters)"
        return " ".join(text.split())

    def _coloured(self, line: str) -> str:
        for mark, colour in _COLOURS.items():
            line = line.replace(mark, colour * self.colour)
        return line

    def _wrapped(self, line: str) -> list[str]:
        if self.width is None:
            return [line]
        return textwrap.wrap(line, max(self.width - self._indent - 1, 20)) or [""]

    def _styled(self, text: str, style: str) -> str:
        return f"{style}{text}{RESET}" if self.colour else text
