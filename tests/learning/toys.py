"""Made-up reviews and gold negations for the toy pack, and ways to run commands on them."""

import csv
import json
import random
from functools import cache
from pathlib import Path

import pytest
from typer.testing import CliRunner

from negframe.cli.app import app
from negframe.errors import NegframeError
from negframe.toolkit import Toolkit

TOY = Path(__file__).parent / "toy"
OPINIONS = {
    "positive": ["good", "fine", "charming", "lively"],
    "negative": ["bad", "dull", "clumsy", "noisy"],
    "neutral": ["long", "recent", "french", "blue"],
}
OPPOSITE = {"positive": "negative", "negative": "positive", "neutral": "neutral"}
THINGS = ["film", "plot", "music", "acting", "ending", "cast", "story", "script", "scene", "actors"]


@cache
def toy_language():
    return Toolkit.load(TOY).language


def reviews(size=80, classes=2, seed=0):
    """Distinct texts and their labels. Half of the opinions negate the opposite class's word."""
    draw, texts = random.Random(seed), {}
    while len(texts) < size:
        label, clauses = list(OPINIONS)[len(texts) % classes], []
        for thing in draw.sample(THINGS, 2):
            cue, side = draw.choice([("", label), ("not ", OPPOSITE[label])])
            clauses.append(f"the {thing} was {cue}{draw.choice(OPINIONS[side])}")
        texts[", ".join(clauses) + "."] = label
    return list(texts), list(texts.values())


def gold_records(size=60, seed=0):
    """Scopes that no strategy of the pack gives: `hardly` is a cue, and `today` lies outside."""
    draw, records = random.Random(seed), []
    for _ in range(size):
        start, cue = f"the {draw.choice(THINGS)} was ", draw.choice(["not", "hardly", "quite"])
        word, end = draw.choice(OPINIONS["positive"]), len(start) + len(cue)
        negation = {"cue": [[len(start), end]], "scope": [[end + 1, end + 1 + len(word)]]}
        text = f"{start}{cue} {word} today."
        records.append({"text": text, "negations": [] if cue == "quite" else [negation]})
    return records


def write_csv(name, **columns):
    with Path(name).open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([columns, *zip(*columns.values(), strict=True)])
    return name


def write_jsonl(name, records):
    Path(name).write_text("".join(json.dumps(r) + "\n" for r in records), encoding="utf-8")
    return name


def run(command, *arguments, lang=TOY):
    """What a command prints."""
    words = [command, *map(str, arguments), *(["--lang", str(lang)] if lang else [])]
    result = CliRunner().invoke(app, words, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def run_json(*arguments, **options):
    return json.loads(run(*arguments, "--format", "json", **options))


def refusal(*arguments, **options):
    """The message with which a command exits 2."""
    with pytest.raises(NegframeError) as caught:
        run(*arguments, **options)
    return str(caught.value)
