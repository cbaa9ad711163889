"""Score findings and scopes of uncertainty beside negspacy and medspaCy, and time `run --terms`.

    python benchmarks/findings.py FOLDER [--peers PYTHON] [--part test] [--megabytes 2]

Without `--part`, only the lines that the rules were not developed on are scored.
medspaCy needs an older spaCy, so `--peers` names the Python of an environment that has both peers.
Times are the CPU time of a whole process, start-up included, on the same notes and terms.
"""

import csv
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import corpora
from corpora import column
from files import measure

import negframe
from negframe.engine.spans import Negation
from negframe.evaluation.finding_gold import read_finding_gold
from negframe.evaluation.findings import decided, finding_scores, finding_tallies
from negframe.evaluation.gold import read_gold
from negframe.evaluation.scope_metrics import matches, scope_scores, scope_tallies, scopes_of
from negframe.tables import ReadOptions
from negframe.views.grid import plain_grid

PEER_SCRIPT = Path(__file__).with_name("clinical_peers.py")
SYSTEMS = ("negspacy", "medspaCy", "negframe")
PEERS = {"en": SYSTEMS[:2], "es": SYSTEMS[:1]}  # medspaCy's file of Spanish rules is empty
# Each corpus's name, its part by default, and the kinds that are scored.
FINDINGS = {
    "NegEx kit": ("en/negex-findings", "dev", ["negated", "historical", "hypothetical", "family"]),
    "E3C, en": ("en/e3c-findings", "train", ["negated"]),
    "E3C, es": ("es/e3c-findings", "train", ["negated"]),
}
DOUBTS = {"NUBes": ("es/nubes-uncertain", "dev"), "BioScope": ("en/bioscope-uncertain", "dev")}
# The rules were developed on these corpora's even lines, counting from 0, and on NUBes' train part.
HALVED = {"en/negex-findings", "en/e3c-findings", "es/e3c-findings", "en/bioscope-uncertain"}
SENTENCES_PER_NOTE = 25
MANY_TERMS = 100_000


def ask(python: str, arguments: list[str], given: object) -> list:
    command = [python, str(PEER_SCRIPT), *arguments]
    done = subprocess.run(command, input=json.dumps(given), capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stderr}\nName a Python that has medspacy and negspacy with --peers.")
    return json.loads(done.stdout)


def row(name: str, count: int, scores: dict[str, float]) -> list[str]:
    return [name, f"{count:,}", *(f"{scores[s]:.3f}" if s in scores else "-" for s in SYSTEMS)]


def finding_rows(path: Path, lang: str, kinds: list[str], python: str) -> list[list[str]]:
    gold = read_finding_gold(path, ReadOptions(), kinds)
    records = list(zip(gold.texts, gold.spans, strict=True))
    systems = {peer: ask(python, ["status", peer, lang], records) for peer in PEERS[lang]}
    systems["negframe"] = decided(negframe.load(f"{lang}-clinical").pipeline, gold)
    scores = {name: finding_scores(gold, finding_tallies(gold, s)) for name, s in systems.items()}
    rows = []
    for kind, count in scores["negframe"]["gold_findings"].items():
        able = [name for name in scores if name != "negspacy" or kind == "negated"]
        rows.append(row(kind, count, {name: scores[name][f"{kind}_f1"] for name in able}))
    return rows


def doubt_row(path: Path, lang: str, python: str) -> list[str]:
    gold = read_gold(path, ReadOptions(), "uncertain")
    pipeline = negframe.load(f"{lang}-clinical", scope="full-clause").pipeline
    systems = {"negframe": scopes_of(pipeline, gold.texts, "uncertain", 1)}
    if "medspaCy" in PEERS[lang]:
        theirs = ask(python, ["doubts", lang], gold.texts)
        systems["medspaCy"] = [
            [Negation(cue, scope, "", "") for cue, scope in own] for own in theirs
        ]
    scores = {
        name: scope_scores(scope_tallies(matches(gold, found)))["scope_f1"]
        for name, found in systems.items()
    }
    return row("scopes of uncertainty", sum(map(len, gold.negations)), scores)


def write_notes(path: Path, sentences: list[str], megabytes: float) -> None:
    choose = random.Random(0).sample
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["text"])
        while file.tell() < megabytes * 1e6:
            writer.writerow([" ".join(choose(sentences, SENTENCES_PER_NOTE))])


def speed_rows(records: list[dict], megabytes: float, python: str, work: Path) -> list[list[str]]:
    """Notes are made of a corpus's sentences, and the terms are its findings."""
    sentences = sorted(set(column(records)))
    marked = (record["text"][slice(*record["span"])].lower().split() for record in records)
    terms = sorted({" ".join(words) for words in marked if all(map(str.isalpha, words))})
    words, choose = sorted({w for term in terms for w in term.split()}), random.Random(0).sample
    many = {" ".join(choose(words, 2 + n % 3)) for n in range(2 * MANY_TERMS)}
    many = [*terms, *choose(sorted(many), MANY_TERMS - len(terms))]
    notes, listed, out = work / "notes.csv", work / "terms.txt", work / "out.csv"
    own = sys.executable, "-m", "negframe", "run", "--lang", "en-clinical", notes, "--terms", listed
    systems = {
        "medspaCy": (python, PEER_SCRIPT, "run", notes, listed, out),
        "negframe": (*own, "--per-mention", "-o", out),
    }
    rows = []
    for system, size, chosen in (
        ("medspaCy", megabytes, terms),
        ("negframe", megabytes, terms),
        ("negframe", 50 * megabytes, terms),
        ("negframe", megabytes, many),
    ):
        write_notes(notes, sentences, size)
        listed.write_text("\n".join(["term", *chosen]), "utf-8")
        cost = measure(*systems[system], repeats=1 if system == "medspaCy" else 2)
        with out.open(newline="", encoding="utf-8") as file:
            mentions = sum(1 for _ in csv.reader(file)) - 1
        rows.append([system, size, len(chosen), mentions, cost.cpu_seconds])
    slowest = rows[0][4] / megabytes
    return [
        [system, f"{size:g}", f"{count:,}", f"{mentions:,}", f"{seconds:.1f}",
         f"{slowest * size / seconds:.0f}x"]
        for system, size, count, mentions, seconds in rows
    ]  # fmt: skip


def main(work: Path) -> None:
    parser = corpora.parser(__doc__)
    parser.add_argument("--peers", default=sys.executable, help="a Python that has the peers")
    parser.add_argument("--part", help="score this part of every corpus, such as test")
    parser.add_argument("--megabytes", type=float, default=2, help="of notes; 0 times nothing")
    options = parser.parse_args()

    def path(name: str, part: str) -> Path:
        records = corpora.records(options.folder, f"{name}-{options.part or part}")
        scored = records[1::2] if name in HALVED and not options.part else records
        (work / "gold.jsonl").write_text("\n".join(map(json.dumps, scored)), "utf-8")
        return work / "gold.jsonl"

    rows = [
        [corpus, *cells]
        for corpus, (name, part, kinds) in FINDINGS.items()
        for cells in finding_rows(path(name, part), name[:2], kinds, options.peers)
    ]
    rows += [[c, *doubt_row(path(*data), data[0][:2], options.peers)] for c, data in DOUBTS.items()]
    print(plain_grid(["corpus", "F1 of", "gold", *SYSTEMS], rows))
    if options.megabytes:
        name, part, _ = FINDINGS["NegEx kit"]
        records = corpora.records(options.folder, f"{name}-{options.part or part}")
        rows = speed_rows(records, options.megabytes, options.peers, work)
        header = ["system", "MB", "terms", "mentions", "CPU s", "speed over medspaCy"]
        print(f"\n{plain_grid(header, rows)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
