"""Which format a command writes."""

from pathlib import Path

from negframe.errors import NegframeError, unknown

REPORTS = {".txt": "table", ".json": "json", ".md": "markdown", ".tex": "latex"}


def choose_format(
    asked: str | None,
    output: Path | None,
    suffixes: dict[str, str] = REPORTS,
    default: str | None = "table",
) -> str:
    """The format that was asked for, or else the one that the output's name implies."""
    if asked is not None:
        name = suffixes.get(f".{asked.lower()}", asked.lower())
        if name not in suffixes.values():
            raise NegframeError(unknown("format", asked, set(suffixes.values())))
        return name
    suffix = output.suffix.lower() if output else ""
    if implied := suffixes.get(suffix) if suffix else default:
        return implied
    raise NegframeError(
        f"cannot tell a format from the name {output}; end it in {', '.join(suffixes)}, "
        "or give --format."
    )
