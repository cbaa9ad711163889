"""The columns that `negframe run` labels, and the names that their results get."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from negframe.errors import NegframeError
from negframe.tables import Batch


class TextColumn(NamedTuple):
    """`lean` is 1 for praise and -1 for complaints. A lone column needs no `name`."""

    name: str = ""
    lean: int = 0

    @property
    def prefix(self) -> str:
        return self.name and f"{self.name}_"


def asked_columns(
    plain: Sequence[str] | None, praise: Sequence[str] | None, complaints: Sequence[str] | None
) -> list[TextColumn]:
    kinds = (plain, 0), (praise, 1), (complaints, -1)
    return [TextColumn(name, lean) for names, lean in kinds for name in names or ()]


def as_named_in(batch: Batch, asked: Sequence[TextColumn]) -> list[TextColumn]:
    """The columns under the input's own spelling of their names."""
    if len(asked) < 2:
        return [TextColumn(lean=sum(column.lean for column in asked))]
    names = batch.text_columns
    if repeated := next((name for name in names if names.count(name) > 1), None):
        raise NegframeError(
            f"{batch.source}: the column {repeated!r} is named twice; name it once."
        )
    return [column._replace(name=name) for column, name in zip(asked, names, strict=True)]


def side_by_side(results: Mapping[TextColumn, Mapping[str, Any]]) -> dict[str, Any]:
    joined: dict[str, Any] = {}
    for column, own in results.items():
        for name, cells in own.items():
            if joined.setdefault(column.prefix + name, cells) is not cells:
                raise NegframeError(
                    f"two results would be called {column.prefix + name!r}; "
                    f"rename the column {column.name!r}."
                )
    return joined
