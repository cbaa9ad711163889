"""Score cues and scopes on the gold dev files, beside negspacy and NLTK, and on the case sets.

    python benchmarks/scopes.py FOLDER [--cases FILE]

The tagger learns from the train file alone. Speeds are in MB/s, on the train file.
"""

import json
import re
from dataclasses import replace
from functools import partial
from pathlib import Path

import corpora
import peers
from speed import in_turns, megabytes

import negframe
from negframe.engine.pipeline import Pipeline
from negframe.evaluation.gold import read_gold
from negframe.evaluation.scope_metrics import matches, scope_scores, scope_tallies
from negframe.learning.scopes.tagger import Tagger
from negframe.tables import ReadOptions
from negframe.views.grid import plain_grid

SETS = {
    "SFU": ("es", "es/sfu"),
    "NUBes": ("es-clinical", "es/nubes"),
    "Conan Doyle": ("en", "en/conandoyle"),
}


def finder(analyzer: negframe.Analyzer | Pipeline) -> peers.Finder:
    return lambda texts: analyzer.analyze(texts).negations


def gold_rows(folder: Path, lang: str, name: str) -> list[list[str]]:
    train, dev = (
        read_gold(folder / f"{name}-scopes-{part}.jsonl", ReadOptions())
        for part in ("train", "dev")
    )
    rules = negframe.load(lang)
    tagger = Tagger.train(rules.language, *train)
    systems = {"negspacy": peers.negspacy(lang[:2])} | (
        {"NLTK": peers.nltk_negations} if lang == "en" else {}
    )
    systems |= {scope: finder(rules.with_scope(scope)) for scope in ("clause", "full-clause")}
    systems["learned"] = finder(replace(rules.pipeline, scope="learned", strategy=tagger))
    rows = []
    for system, find in systems.items():
        scores = scope_scores(scope_tallies(matches(dev, find(dev.texts))))
        [times] = in_turns(partial(find, train.texts), rounds=2)
        speed = megabytes(train.texts) / min(times)
        rows.append(
            [system, f"{scores['cue_f1']:.3f}", f"{scores['scope_f1']:.3f}", f"{speed:.1f}"]
        )
    return rows


def case_row(file: Path) -> list[str]:
    """A case is right if each of its `negated` words is in a scope, and no `not_negated` one."""
    cases = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    analyzers = {lang: negframe.load(lang) for lang in {case["lang"] for case in cases}}
    scopes, labels = [], []
    for case in cases:
        result = analyzers[case["lang"]](case["text"])
        wanted = dict.fromkeys(case["negated"], True) | dict.fromkeys(case["not_negated"], False)
        places = {w: re.search(rf"(?<!\w){re.escape(w)}(?!\w)", case["text"]) for w in wanted}
        scopes.append({w: result.is_negated(*at.span()) for w, at in places.items()} == wanted)
        labels += [result.polarity == case["polarity"]] * bool(case["polarity"])
    return [file.name, *(f"{sum(right)} of {len(right)}" for right in (scopes, labels))]


def main() -> None:
    parser = corpora.parser(__doc__)
    parser.add_argument("--cases", type=Path, action="append", default=[], help="more case files")
    options = parser.parse_args()
    rows = [[name, *row] for name, data in SETS.items() for row in gold_rows(options.folder, *data)]
    print(plain_grid(["corpus", "system", "cue F1", "scope F1", "MB/s"], rows), end="\n\n")
    files = [*options.cases, *sorted(corpora.OWN_DATA.glob("*-cases.jsonl"))]
    print(plain_grid(["cases", "right scopes", "right labels"], list(map(case_row, files))))


if __name__ == "__main__":
    main()
