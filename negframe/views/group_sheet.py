"""A workbook's complaints and praise by group: a row for each group and topic, ready to pivot."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from negframe.engine.results import Verdicts
from negframe.packs.schema import TextSettings
from negframe.views.aspect_columns import NO_TOPIC
from negframe.views.details import Columns
from negframe.views.run_page.names import Names, plain_spelling

MAX_GROUPS = 10_000
LATER_GROUPS = "(all later groups)"
HEADER = ("topic", "name", "records", "complaints", "praise", "share that complain")


class GroupSheet:
    """A record counts once for a topic's complaints and once for its praise, as on the page."""

    def __init__(self, names: Mapping[str, str], text: TextSettings) -> None:
        self._names = names
        self._groups = Names(MAX_GROUPS, plain_spelling(text.letters))
        self._sizes: Counter[int] = Counter()
        self._said: Counter[tuple[int, str | None, str]] = Counter()

    def add(self, groups: Sequence[str], answers: Sequence[Verdicts]) -> None:
        """`answers` has the verdicts on each text column."""
        numbers = self._groups.number(groups)
        is_read = np.any([np.not_equal(own.polarity.astype(object), None) for own in answers], 0)  # type: ignore[call-overload]
        self._sizes.update(numbers[is_read].tolist())
        said: set[tuple[Any, ...]] = set()
        for table in (own.aspects for own in answers):
            rows = table.text_of_row()
            columns = rows, numbers[rows], table.topics, table.polarity
            said.update(zip(*(column.tolist() for column in columns), strict=True))
        self._said.update(each[1:] for each in said)

    def columns(self, heading: str) -> Columns:
        """Group by group, the most complaints first. `heading` names the groups' column."""
        rows: list[list[Any]] = []
        for group, topic in {key[:2] for key in self._said}:
            size = self._sizes[group]
            blame, praise = (self._said[group, topic, side] for side in ("negative", "positive"))
            rows.append([
                self._groups[group].strip() if group < MAX_GROUPS else LATER_GROUPS,
                topic or NO_TOPIC, self._names.get(topic or "", ""),
                size, blame, praise, round(blame / size, 3),
            ])  # fmt: skip
        rows.sort(key=lambda row: (row[0].casefold(), -row[4], -row[5], row[1]))
        header = [f"{heading}_input" if heading in HEADER else heading, *HEADER]
        return {name: [row[place] for row in rows] for place, name in enumerate(header)}
