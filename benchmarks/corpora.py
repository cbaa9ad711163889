"""Where the benchmarks find their data. docs/benchmarks.md says where to get each corpus."""

import argparse
import json
import sys
from pathlib import Path

OWN_DATA = Path(__file__).parent / "data"


def parser(description: str) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=description.splitlines()[0])
    made.add_argument("folder", type=Path, help="the folder of the corpora")
    return made


def records(folder: Path, name: str) -> list[dict]:
    if not (path := folder / f"{name}.jsonl").is_file():
        sys.exit(f"There is no {path}; see docs/benchmarks.md.")
    with path.open(encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def labelled(folder: Path, name: str) -> list[dict]:
    """A sentence with aspects takes their label, if they all have the same."""
    rows = records(folder, name)
    for row in (row for row in rows if "aspects" in row):
        labels = {aspect["polarity"] for aspect in row["aspects"]}
        row["label"] = labels.pop() if len(labels) == 1 else "mixed"
    return rows


def column(rows: list[dict], name: str = "text") -> list:
    return [row[name] for row in rows]
