"""An open workbook: its rows, and the merged cells, links and formulas that go with them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO, Any, NamedTuple
from xml.parsers import expat

from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.xml.constants import REL_NS, SHARED_STRINGS, SHEET_MAIN_NS
from openpyxl.xml.functions import iterparse

from negframe.tables.sheet_rows import stored_text, typed_rows

_HYPERLINK = re.compile(r'HYPERLINK\(\s*"([^"]+)"\s*[,)]', re.IGNORECASE)
_NEVER_CALCULATED = re.compile(rb'fullCalcOnLoad="(?:1|true)"')
_EXTRAS = (b"mergeCell", b"hyperlink", b"\0")  # a NUL means UTF-16
_FORMULA = re.compile(rb"f(?<=[<:]f)[\s/>]")  # a search is fast if it starts with a rare letter


class Area(NamedTuple):
    """Cells that are merged or share a link. Rows count from 1 and columns from 0."""

    first_row: int
    last_row: int
    column: int
    link: str = ""


@dataclass
class Extras:
    merged: list[Area] = field(default_factory=list)
    links: list[Area] = field(default_factory=list)
    # The rows, in each column, of formulas with no saved value.
    unsaved: dict[int, list[int]] = field(default_factory=lambda: defaultdict(list))


class Workbook(ExcelReader):
    def __init__(self, stream: IO[bytes]) -> None:
        super().__init__(stream, read_only=True, data_only=True)

    def read_strings(self) -> None:
        """Keep the strings as stored: openpyxl undoes one escape, so that others look real."""
        if (part := self.package.find(SHARED_STRINGS)) is not None:
            with self.archive.open(part.PartName[1:]) as stored:
                for _, node in iterparse(stored):
                    if node.tag == f"{{{SHEET_MAIN_NS}}}si":
                        self.shared_strings.append(stored_text(node))
                        node.clear()

    def rows(self, sheet: Any) -> Iterator[list[Any]]:
        with self.archive.open(self._path(sheet.title)) as stored:
            yield from typed_rows(stored, sheet, self.shared_strings)

    def _path(self, title: str) -> str:
        return next(part.target for sheet, part in self.parser.find_sheets() if sheet.name == title)

    def _may_have_extras(self, path: str) -> bool:
        """Searching the bytes takes a tenth of the time that parsing them does."""
        with self.archive.open(path) as stored:
            text = b""
            while block := stored.read(1 << 20):
                text = text[-16:] + block
                if _FORMULA.search(text) or any(sign in text for sign in _EXTRAS):
                    return True
        return False

    def extras(self, title: str) -> Extras:
        """These take a pass of their own, as a sheet stores merges and links after its rows."""
        if not self._may_have_extras(path := self._path(title)):
            return Extras()
        listed = get_rels_path(path)
        parts = get_dependents(self.archive, listed) if listed in self.valid_files else []
        settings = self.archive.read(self.parser.workbook_part_name)
        # XlsxWriter, and so pandas, saves 0 for each formula and asks Excel to calculate it.
        placeholders = ("", "0") if _NEVER_CALCULATED.search(settings) else ("",)
        finder = _ExtrasFinder({part.Id: part.Target for part in parts}, placeholders)
        with self.archive.open(path) as stored:
            finder.parser.ParseFile(stored)
        return finder.extras


class _ExtrasFinder:
    def __init__(self, targets: dict[str, str], placeholders: tuple[str, ...]) -> None:
        self.targets, self.placeholders = targets, placeholders
        self.extras = Extras()
        self.row = self.column = 0
        self.cell: dict[str, str] = {}  # the attributes of the current cell
        self.inside: dict[str, list[str]] = {}  # the text of its formula and its value
        self.parser = expat.ParserCreate(namespace_separator=" ")
        self.parser.StartElementHandler = self._start

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        space, _, tag = name.rpartition(" ")
        if space != SHEET_MAIN_NS:
            return
        if tag == "c":
            self.cell = attributes
            self.column += 1
            if "r" in attributes:
                self.column = coordinate_to_tuple(attributes["r"])[1]
        elif tag == "row":
            self.row, self.column = int(float(attributes.get("r", self.row + 1))), 0
        elif tag == "f" or (self.inside and tag in ("v", "t")):
            self.parser.CharacterDataHandler = self.inside.setdefault(tag, []).append
            self.parser.EndElementHandler = self._end_in_formula_cell
        elif tag == "mergeCell":
            self.extras.merged += _areas(attributes["ref"])[:1]
        elif tag == "hyperlink":
            target = self.targets.get(attributes.get(f"{REL_NS} id", ""), "")
            anchor = f"#{attributes['location']}" if "location" in attributes else ""
            self.extras.links += _areas(attributes["ref"], target + anchor)

    def _end_in_formula_cell(self, name: str) -> None:
        self.parser.CharacterDataHandler = None
        if not name.endswith(" c"):
            return
        # A saved text may be empty, or be number 0 among the shared strings.
        is_text = self.cell.get("t") in ("s", "str", "inlineStr") and len(self.inside) > 1
        if not is_text and "".join(self.inside.get("v", ())) in self.placeholders:
            self.extras.unsaved[self.column - 1].append(self.row)
        if link := _HYPERLINK.match("".join(self.inside["f"])):
            self.extras.links.append(Area(self.row, self.row, self.column - 1, link[1]))
        self.inside, self.parser.EndElementHandler = {}, None


def _areas(reference: str, link: str = "") -> list[Area]:
    """A range such as `B2:C5`, column by column."""
    left, top, right, bottom = range_boundaries(reference)
    if None in (left, top):  # whole rows or columns
        return []
    return [Area(top, bottom, column, link) for column in range(left - 1, right)]
