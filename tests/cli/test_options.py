"""No option is dropped, and no output takes the place of a file that the command reads."""

import json
import shutil
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import typer
from learning.toys import TOY, gold_records, refusal, reviews, run, run_json, write_csv, write_jsonl

import negframe
from negframe.cli.app import app

TEXTS, LABELS = reviews(30)


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_csv("data.csv", text=TEXTS, label=LABELS, by=range(30))
    write_jsonl("data.jsonl", [{"text": "good", "label": "positive"}])
    shutil.copy("data.jsonl", "unnamed")
    write_jsonl("gold.jsonl", gold_records(10))
    pq.write_table(pa.table({"text": TEXTS, "label": LABELS}), "data.parquet")
    Path("mine.csv").write_text("charming,2\n")
    for folder, files in {
        "notes": {"a.txt": "good"},
        "brat": {"a.txt": "not good", "a.ann": "T1\tNegation 0 3\tnot\n"},
    }.items():
        Path(folder).mkdir()
        for name, content in files.items():
            Path(folder, name).write_text(content)


def single_valued(command, words=()):
    for name, inner in getattr(command, "commands", {}).items():
        yield from single_valued(inner, (*words, name))
    for option in command.params:
        if option.opts[0].startswith("--") and not (option.multiple or option.is_flag):
            yield words, option.opts


def test_every_single_valued_option_of_every_command_is_refused_when_repeated():
    found = list(single_valued(typer.main.get_command(app)))
    assert (("run",), ["--scope"]) in found
    assert (("pack", "new"), ["--extends"]) in found
    for words, flags in found:
        message = refusal(*words, f"{flags[0]}=2", flags[-1], "3", lang=None)
        assert message.startswith(f"{'/'.join(flags)} is given 2 times")


def test_a_value_that_looks_like_an_option_is_no_repeat():
    lines = run("run", "--text", "--lang", "--text", "good", "--format", "jsonl").splitlines()
    assert [json.loads(line)["text"] for line in lines] == ["--lang", "good"]


@pytest.mark.parametrize(
    "command",
    [
        "run data.csv --sheet 1",
        "run data.csv data.jsonl --sheet 1",
        "run - --sheet 1",
        "run data.parquet --delimiter ;",
        "run data.parquet --encoding utf-8",
        "run data.jsonl --no-header",
        "run unnamed --delimiter ;",
        "run unnamed --no-header",
        "run notes --delimiter ;",
        "run --text good --text-column 1",
        "run --text good --encoding cp1252",
        "run data.csv -o out.csv --group-column by",
        "run data.csv -o out.html --marked",
        "train data.csv -o out --classifier untrained --stemmer snowball",
        "train data.csv -o out --classifier untrained --features terms",
        "train data.csv -o out --classifier untrained --weights tfidf",
        "train data.csv -o out --classifier logistic --lexicon mine.csv",
        "train data.csv -o out --classifier logistic --folds 0 --group-column by",
        "train data.parquet -o out --no-header",
        "train-scope brat -o out --text-column 1",
        "evaluate data.csv --sheet 1",
        "evaluate gold.jsonl --label-map a=b",
        "evaluate gold.jsonl --lexicon mine.csv",
        "evaluate brat --label-column 1",
        "compare data.csv --classifier untrained --stemmer snowball",
        "compare data.csv --classifier untrained --scope clause --stemmer none --stemmer snowball",
        "compare data.csv --classifier naive-bayes --lexicon mine.csv",
        "compare data.csv --test data.parquet --folds 5",
        "compare data.csv --test data.parquet --repeats 2",
        "compare gold.jsonl --metric accuracy",
        "compare gold.jsonl --folds 3",
        "compare brat --group-column file",
        "stats data.jsonl --delimiter ;",
        "stats data.csv --format json --top 3",
    ],
)
def test_an_option_with_no_effect_is_refused_by_name(command):
    words = command.split()
    idle = [word for word in words if word.startswith("--")][-1]
    assert refusal(*words).startswith(f"{idle} has no effect")
    assert not list(Path().glob("out*"))


@pytest.mark.parametrize(
    "command",
    [
        "run data.parquet data.csv --delimiter ,",
        "run notes --encoding cp1252",
        "train data.csv -o out --folds 0 --group-column by --lexicon mine.csv",
        "train data.csv -o out --classifier knn --features lexicon --lexicon mine.csv",
        "evaluate brat --encoding cp1252",
        "compare data.csv --test data.parquet --delimiter ,",
        "compare data.csv --scope clause --classifier untrained --classifier naive-bayes "
        "--stemmer snowball --lexicon mine.csv",
    ],
)
def test_an_option_that_one_input_or_one_system_reads_is_taken(command):
    assert run(*command.split())


def test_a_workbook_takes_a_sheet_under_any_name():
    run("run", "data.csv", "--format", "xlsx", "-o", "export")
    assert len(run_json("run", "export", "--sheet", "1")) == len(TEXTS)


def test_a_pack_is_named_once():
    assert "named twice" in refusal("pack", "show", "es")


def test_python_refuses_what_has_no_effect_too():
    with pytest.raises(negframe.NegframeError, match="stemmer has no effect with untrained"):
        negframe.train(TOY, TEXTS, LABELS, classifier="untrained", stemmer="snowball")
    with pytest.raises(negframe.NegframeError, match="folds has no effect with test"):
        negframe.compare(TOY, TEXTS, LABELS, test=(TEXTS, LABELS), folds=3)


def test_on_gold_the_bootstrap_resamples_groups():
    # All the texts on which the strategies differ are by one author, and so prove nothing.
    records = [
        record | {"by": "one" if " not " in record["text"] else row}
        for row, record in enumerate(gold_records())
    ]
    command = "compare", write_jsonl("gold.jsonl", records), "--scope", "first-term"
    by_text, by_group = run_json(*command), run_json(*command, "--group-column", "by")
    alone, grouped = by_text["cells"][1], by_group["cells"][1]
    assert (alone["finding"], grouped["finding"]) == ("better", "no clear difference")
    assert grouped["difference"]["value"] == alone["difference"]["value"]
    assert f"of {len({record['by'] for record in records})} groups" in by_group["protocol"]
    assert by_group["signature"] != by_text["signature"]
    assert "unknown column 'author'" in refusal(*command, "--group-column", "author")


@pytest.fixture
def variant(write_pack):
    shutil.copytree(TOY, "toy")
    yaml = "extends: toy\ninclude: [more.yaml]\nsentiment: {fitted: [fitted.csv]}"
    return write_pack(yaml, {"more.yaml": "name: Mine", "fitted.csv": "film,0.1"}, Path("variant"))


@pytest.mark.parametrize(
    "command",
    [
        "run data.csv --format csv -o",
        "train data.csv -o",
        "train-scope gold.jsonl -o",
        "evaluate data.csv --format json -o",
        "stats data.csv --format json -o",
        "compare data.csv --format json -o",
        "compare data.csv --predictions",
    ],
)
def test_no_output_replaces_a_file_of_the_pack_or_of_one_that_it_extends(command, variant):
    files = [*variant.iterdir(), *Path("toy").iterdir()]
    assert len(files) == 5
    for file in files:
        if "--predictions" not in command or file.suffix == ".csv":
            before = file.read_bytes()
            assert "is also an input" in refusal(*command.split(), file, lang=variant)
            assert file.read_bytes() == before


def test_no_output_replaces_a_lexicon_a_model_or_a_tagger(variant):
    run("train", "data.csv", "-o", "model", "--folds", 0, lang=variant)
    run("train-scope", "gold.jsonl", "-o", "tagger", lang=variant)
    for command in ("run", "evaluate"):
        for *options, output in (
            ["--lexicon", "mine.csv", "mine.csv"],
            ["--model", "model", "model"],
            ["--model", "model", "toy/lexicon.csv"],
            ["--scope", "tagger", "tagger"],
        ):
            words = command, "data.csv", *options, "--format", "json", "-o", output
            assert "is also an input" in refusal(*words, lang=variant)
