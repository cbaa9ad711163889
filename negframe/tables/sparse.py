"""A column that the user named, and that only some batches may have."""

from negframe.errors import NegframeError
from negframe.tables.batch import Batch
from negframe.tables.columns import named_column


class SparseColumn:
    """JSON records may lack a field for a whole batch; a table without it is an error."""

    def __init__(self, wanted: str | None) -> None:
        self._wanted = wanted
        self._found: str | None = None
        self._missing: NegframeError | None = None

    def name_in(self, batch: Batch) -> str | None:
        if self._wanted is None:
            return None
        try:
            self._found = named_column(batch, self._wanted)
        except NegframeError as error:
            if batch.objects is None and batch.source != "--text":
                raise
            self._missing = error
            return None
        return self._found

    def cells(self, batch: Batch) -> list[str]:
        name = self.name_in(batch)
        return batch.strings(name) if name else [""] * len(batch)

    def name(self) -> str:
        """As the input spells it. Ask after the last batch: it is an error if none had it."""
        if self._found is None and self._missing:
            raise self._missing
        return self._found or ""
