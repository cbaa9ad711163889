"""Reproduce both papers' tables, with each published figure in brackets after the measured one.

    python benchmarks/papers.py FOLDER [--only spanish|serbian] [--format table|markdown|latex]

FOLDER holds es/muchocine.jsonl, es/sfu-reviews.jsonl and sr/senticomments.jsonl, which
`paper_corpora.py` makes from the authors' downloads.
"""

import argparse
from pathlib import Path

import paper_serbian
import paper_spanish

from negframe import NegframeError
from negframe.views.report import Report

PAPERS = {"spanish": paper_spanish, "serbian": paper_serbian}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", choices=PAPERS)
    parser.add_argument("--format", choices=["table", "markdown", "latex"], default="table")
    arguments = parser.parse_args()
    for name in [arguments.only] if arguments.only else PAPERS:
        try:
            parts = list(PAPERS[name].tables(arguments.folder))
        except NegframeError as error:
            parser.exit(2, f"Error: {error}\n")
        print(Report({}, parts).render(arguments.format), end="\n\n")


if __name__ == "__main__":
    main()
