"""What the user asks of the page."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PageOptions:
    source: str = ""  # the names of the inputs
    title: str | None = None
    group_column: str | None = None
    date_column: str | None = None
    stars_column: str | None = None
    date_order: str | None = None
    scale: str | None = None
