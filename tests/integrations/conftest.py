import csv
from pathlib import Path

import pytest

import negframe


@pytest.fixture(scope="session")
def es(bundled):
    return bundled("es")


@pytest.fixture(scope="session")
def reviews():
    """The sample reviews' texts, and their labels."""
    path = Path(__file__).parents[2] / "examples" / "reviews.csv"
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    return [row["text"] for row in rows], [row["label"] for row in rows]


@pytest.fixture(scope="session")
def trained(reviews):
    return negframe.train("es", *reviews)
