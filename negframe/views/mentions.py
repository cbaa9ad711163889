"""Mentions as people read them: each in its sentence, with the cue that decided it."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from negframe.engine.results import Verdicts
from negframe.views.finding_columns import AFFIRMED, statuses
from negframe.views.grid import plain_grid
from negframe.views.run_table import BOLD, DIM, RESET

PLAIN, CUE, MENTION = "", "cue", "mention"
_STATUS_WIDTH, _MAX_TERM_WIDTH, _CUE_WIDTH = 12, 28, 16
_COLOURS = {PLAIN: "", CUE: "\x1b[1;35m", MENTION: "\x1b[36m"}


class Mention(NamedTuple):
    text: int
    term: str
    status: str
    cue: str
    pieces: list[tuple[str, str]]  # its sentence, each piece with its role

    @classmethod
    def at(cls, results: Verdicts, row: int, text: int, status: str) -> "Mention":
        table, whole = results.findings, results.texts[text]
        (first, last), (start, end) = table.sentences[row].tolist(), table.spans[row].tolist()
        cues = table.cues[table.status_starts[row] : table.status_starts[row + 1]].tolist()
        edges = {first, last, start, end, *(e for cue in cues for e in cue if first < e < last)}
        pieces = [
            (whole[a:b], MENTION if start <= a < end else CUE * any(c <= a < d for c, d in cues))
            for a, b in pairwise(sorted(edges))
        ]
        joined = [("".join(p for p, _ in run), role) for role, run in groupby(pieces, _role)]
        cue = " + ".join(" ".join(whole[a:b].split()) for a, b in cues)
        return cls(text, table.terms[row], status, cue, joined)

    def sentence(self, clean: Callable[[str], str] = str, colour: bool = False) -> str:
        """On one line, with the mention in square brackets."""
        shown = (
            (f"[{piece}]" if role == MENTION else piece, _COLOURS[role] * colour)
            for piece, role in self.pieces
        )
        styled = (style + clean(p.replace("\r", " ")) + RESET * bool(style) for p, style in shown)
        return " ".join("".join(styled).split())


def _role(piece: tuple[str, str]) -> str:
    return piece[1]


def mentions(results: Verdicts) -> Iterator[Mention]:
    names, numbers = statuses(results.findings)
    places = zip(results.findings.text_of_row().tolist(), numbers.tolist(), strict=True)
    return (Mention.at(results, row, text, names[n]) for row, (text, n) in enumerate(places))


def mention_grid(results: list[tuple[str, Verdicts]]) -> str:
    """One text's mentions, under each of some strategies."""
    rows = [
        [m.term, m.status, m.cue or "-", m.sentence(), *[name] * (len(results) > 1)]
        for name, found in results
        for m in mentions(found)
    ]
    header = ["term", "status", "cue", "sentence", *["strategy"] * (len(results) > 1)]
    return plain_grid(header, rows) if rows else "No term is mentioned."


def count_statuses(results: Verdicts) -> Counter[str]:
    names, numbers = statuses(results.findings)
    return Counter({names[number]: count for number, count in Counter(numbers.tolist()).items()})


def summary(texts: int, counts: Counter[str]) -> str:
    listed = ", ".join(f"{count:,} {status}" for status, count in counts.most_common())
    total = f"{counts.total():,} mention{'s' * (counts.total() != 1)}"
    return f"{texts:,} text{'s' * (texts != 1)}, {total}{listed and ': '}{listed}."


@dataclass(frozen=True)
class MentionLines:
    """Lines have fixed widths, so each batch is shown as soon as it is read."""

    term_width: int
    clean: Callable[[str], str]  # removes control characters
    colour: bool = False

    def header(self) -> str:
        return self._styled(self._cells("term", "status", "cue") + "sentence", BOLD) + "\n"

    def lines(self, results: Verdicts, place: Callable[[int], str]) -> Iterator[tuple[int, str]]:
        """For each text that has mentions: its index, and its place above a line for each."""
        for text, own in groupby(mentions(results), lambda mention: mention.text):
            lines = [self._styled(self.clean(place(text)), DIM)]
            for m in own:
                cells = self._cells(m.term, m.status, m.cue or "-")
                cells = self._styled(cells, BOLD) if m.status == AFFIRMED else cells
                lines.append(cells + m.sentence(self.clean, self.colour))
            yield text, "\n".join(lines) + "\n"

    def _cells(self, term: str, status: str, cue: str) -> str:
        widths = min(max(self.term_width, 4), _MAX_TERM_WIDTH), _STATUS_WIDTH, _CUE_WIDTH
        cells = zip((term, status, cue), widths, strict=True)
        return "  " + "".join(f"{self.clean(cell):{width}}  " for cell, width in cells)

    def _styled(self, text: str, style: str) -> str:
        return f"{style}{text}{RESET}" if self.colour else text
