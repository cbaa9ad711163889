"""Lay out the corpora for `papers.py`, from the files as their authors publish them.

python benchmarks/paper_corpora.py FOLDER [--muchocine DIR] [--sfu DIR] [--senticomments FILE]
"""

import argparse
import html
import json
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

Record = dict[str, str]


def muchocine(folder: Path) -> Iterator[Record]:
    """Bodies of the reviews that do not have 3 stars. The files are not always well-formed XML."""
    for file in sorted(folder.rglob("*.xml"), key=lambda file: int(file.stem)):
        review = file.read_text(encoding="cp1252", errors="replace")
        [(stars, body)] = re.findall(r'\brank="(\d)".*<body>(.*)</body>', review, re.DOTALL)
        if stars != "3":
            label = "positive" if int(stars) > 3 else "negative"
            yield {"id": file.stem, "label": label, "text": html.unescape(body).strip()}


def sfu(folder: Path) -> Iterator[Record]:
    """Reviews rebuilt from their tokens, in which `_` joins the words of a phrase."""
    for file in sorted(folder.rglob("*.tbf.xml")):
        review = ElementTree.parse(file).getroot()
        words = " ".join(token.attrib["wd"] for token in review.iterfind(".//*[@wd]"))
        name = f"{file.parent.name}/{file.name.removesuffix('.tbf.xml')}"
        yield {"id": name, "label": review.attrib["polarity"], "text": words.replace("_", " ")}


def senticomments(file: Path) -> Iterator[Record]:
    """`label` is the tag's sign; `label3` calls the comments without sentiment neutral."""
    for line in file.read_text(encoding="utf-8-sig").strip().split("\n"):
        tag, name, text = line.split("\t", 2)
        label = "positive" if tag.startswith("+") else "negative"
        yield {
            "id": name,
            "label": label,
            "label3": "neutral" if "NS" in tag else label,
            "text": text,
        }


CORPORA = {
    "muchocine": (muchocine, "es/muchocine.jsonl"),
    "sfu": (sfu, "es/sfu-reviews.jsonl"),
    "senticomments": (senticomments, "sr/senticomments.jsonl"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    for name in CORPORA:
        parser.add_argument(f"--{name}", type=Path)
    arguments = parser.parse_args()
    for name, (read, place) in CORPORA.items():
        if source := getattr(arguments, name):
            if not (lines := [json.dumps(record) + "\n" for record in read(source)]):
                parser.error(f"{source} holds no review.")
            target = arguments.folder / place
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text("".join(lines), encoding="utf-8")
            print(f"Wrote {len(lines):,} records to {target}.")


if __name__ == "__main__":
    main()
