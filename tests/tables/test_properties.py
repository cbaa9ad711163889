"""Random tables come back whole or are refused, and Arrow's parser agrees with the standard one."""

import csv
import io
import json
import random

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from negframe.errors import NegframeError
from negframe.tables import ReadOptions, delimited, read_batches, source

OPTIONS = ReadOptions(text_names=["comment", "message"], other_names=["id", "name", "date"])
WORDS = ["the", "room", "año", "wasn’t", "good,", "bad;", '"so"', "comment", "5", "a|b", "😀"]
COLUMNS = {
    "id": lambda chance: str(chance.randrange(1000)),
    "ref": lambda chance: f"u{chance.randrange(1000)}",
    "date": lambda chance: f"2024-05-{chance.randint(10, 28)}",
    "name": lambda chance: chance.choice(["Ana", "Luis Gil", "Eva", "Li Wei", ""]),
    "Kind": lambda chance: chance.choice(["", "", "Comment", "Praise"]),
    "Message": lambda chance: chance.choice(["Yes", "No"]),
}
TITLES = [[], [["Guest survey"], []], [["What guests said in May"], ["Printed today"], []]]


def sentence(chance):
    words = ["We", "found", "it", *chance.choices(WORDS, k=chance.randint(1, 9))]
    return " ".join(words) + chance.choice(["", ".", "!", "\nand more"])


def random_table(chance):
    names = chance.sample(list(COLUMNS), chance.randint(0, 4))
    position = chance.randint(0, len(names))
    names.insert(position, chance.choice(["comment", "Tell us more", "How was it?", "msg"]))
    count = chance.choice([2, 3, 10, 120])
    rows = [[COLUMNS.get(name, sentence)(chance) for name in names] for _ in range(count)]
    return names, rows, position


def save(path, names, rows, above, chance):
    records = [dict(zip(names, row, strict=True)) for row in rows]
    if path.suffix == ".parquet":
        pq.write_table(pa.Table.from_pylist(records), path)
    elif path.suffix == ".json":
        path.write_text(json.dumps(records))
    elif path.suffix == ".jsonl":
        path.write_text("\n".join(map(json.dumps, records)))
    elif path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in above + rows:
            book.active.append(row)
        book.save(path)
    else:
        if chance.random() < 0.5:  # as a spreadsheet saves a title
            above = [row + [""] * (len(names) - len(row)) for row in above]
        with path.open("w", newline="", encoding=chance.choice(["utf-8", "utf-16"])) as file:
            delimiter = "\t" if path.suffix == ".tsv" else chance.choice(",;|")
            quoting = csv.QUOTE_MINIMAL if len(names) > 1 else csv.QUOTE_ALL
            csv.writer(file, delimiter=delimiter, quoting=quoting).writerows(above + rows)


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx", "json", "jsonl", "parquet"])
def test_a_random_table_comes_back_whole_or_is_refused(tmp_path, suffix, tries=40):
    refused = 0
    for seed in range(tries):
        chance = random.Random(f"{suffix} {seed}")
        names, rows, position = random_table(chance)
        has_header = chance.random() < 0.6
        # In one column, nothing tells a title or a name of several words from a text.
        if len(names) == 1 and has_header:
            names = ["comment"]
        title = chance.choice(TITLES) if len(names) > 1 or has_header else []
        save(path := tmp_path / f"data.{suffix}", names, rows, title + [names] * has_header, chance)
        try:
            batches = list(read_batches([path], OPTIONS))
        except NegframeError:
            refused += 1
            continue
        assert [text for b in batches for text in b.texts] == [row[position] for row in rows], seed
        found = [list(filter(None, record.values())) for b in batches for record in b.records()]
        assert found == [list(filter(None, row)) for row in rows], seed
    assert refused <= tries / 5


def outcome(path, delimiter):
    options = ReadOptions(delimiter=delimiter, text_column="text")
    try:
        batches = list(read_batches([path], options))
    except NegframeError as error:
        return str(error)
    return [pair for batch in batches for pair in zip(batch.places, batch.records(), strict=True)]


@pytest.mark.parametrize("delimiter", [",", "\t"])
def test_any_blocks_and_either_parser_give_one_outcome(tmp_path, monkeypatch, delimiter, tries=150):
    pieces = ["a", "ñ", " ", "\xa0", '"', delimiter, "\n", "\r\n", "\r", "7"]
    path, read = tmp_path / "data.csv", 0
    for seed in range(tries):
        chance = random.Random(seed)
        rows = [
            ["".join(chance.choices(pieces, k=chance.randrange(4))) for _ in range(2)]
            for _ in range(12)
        ]
        writer = csv.writer(body := io.StringIO(), delimiter=delimiter)
        writer.writerows(rows)
        text, at = body.getvalue(), chance.randrange(len(body.getvalue()))
        text = text[:at] + chance.choice([*pieces, "\0", "\ufeff"]) + text[at:]
        path.write_bytes(f"text{delimiter}id\nx{delimiter}1\n{text}".encode())
        with monkeypatch.context() as patch:
            patch.setattr(delimited, "parse_regular", lambda *_: None)
            expected = outcome(path, delimiter)
        assert outcome(path, delimiter) == expected, seed
        with monkeypatch.context() as patch:
            patch.setattr(source, "BLOCK", chance.randint(14, 40))
            assert outcome(path, delimiter) == expected, seed
        read += not isinstance(expected, str)
    assert tries / 4 < read < tries
