"""Score cues and scopes on the gold dev files, beside negspacy and NLTK.

    python benchmarks/scopes.py FOLDER

The tagger learns from the train file alone. Speeds are in MB/s, on the train file.
"""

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


def main() -> None:
    options = corpora.parser(__doc__).parse_args()
    rows = [[name, *row] for name, data in SETS.items() for row in gold_rows(options.folder, *data)]
    print(plain_grid(["corpus", "system", "cue F1", "scope F1", "MB/s"], rows))


if __name__ == "__main__":
    main()
