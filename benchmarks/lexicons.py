"""What `negframe lexicon learn` gains from 500 labelled texts, on the rest of each corpus.

    python benchmarks/lexicons.py FOLDER

A corpus's positive and negative texts are shuffled once. The figure is how often the score has the
label's sign, a 0 being half right. "new" is the pack that `negframe pack new` writes.
"""

import random
import tempfile
from pathlib import Path

import corpora
import numpy as np
from corpora import column

from negframe.authoring.lexicons.learning import Learner
from negframe.authoring.lexicons.trial import with_lexicon
from negframe.authoring.writing import start_pack
from negframe.evaluation.metrics import sign_accuracy
from negframe.toolkit import Toolkit
from negframe.views.grid import plain_grid

LEARNED_FROM = 500
SIGNS = {"positive": 1, "negative": -1}
FROM_NOTHING = ["hr/food-delivery", "cs/posts", "de/product-reviews-dev"]
ON_A_PACK = ["hr/food-delivery", "hr/film-sentences-train", "sr/senticomments", "es/muchocine"]
ON_A_PACK += [f"{code}/product-reviews-dev" for code in ("es", "en", "fr", "pt", "de")]
ON_A_PACK += [f"{code}/tweets-train" for code in ("es", "en", "fr", "pt", "de")]
ON_A_PACK += ["cs/posts"]
ON_A_PACK += ["it/comments"]
ON_A_PACK += ["en/dynasent-dev", "tr/product-reviews", "ru/tweets", "zh/takeaway"]


def row(folder: Path, name: str, lang: str | Path) -> list[str]:
    records = [record for record in corpora.records(folder, name) if record["label"] in SIGNS]
    random.Random(0).shuffle(records)
    texts, signs = column(records), np.array([SIGNS[record["label"]] for record in records])
    toolkit = Toolkit.load(lang)
    learner = Learner(toolkit.pipeline(), texts[:LEARNED_FROM], signs[:LEARNED_FROM])
    entries = learner.learn(np.arange(LEARNED_FROM))
    before, after = (
        sign_accuracy(each.pipeline().analyze(texts[LEARNED_FROM:]).score, signs[LEARNED_FROM:])
        for each in (toolkit, with_lexicon(toolkit, learner.as_lexicon(entries)))
    )
    sizes = str(len(texts) - LEARNED_FROM), str(len(entries))
    figures = f"{before:.3f}", f"{after:.3f}", f"{100 * (after - before):+.1f}"
    return [name, toolkit.language.pack.code, *sizes, *figures]


def main() -> None:
    folder = corpora.parser(__doc__).parse_args().folder
    with tempfile.TemporaryDirectory() as scratch:
        empty = start_pack(Path(scratch, "new"), None, {})
        rows = [row(folder, name, empty) for name in FROM_NOTHING]
    rows += [row(folder, name, name[:2]) for name in ON_A_PACK]
    header = ["corpus", "pack", "unseen texts", "entries", "before", "after", "points"]
    print(plain_grid(header, rows))


if __name__ == "__main__":
    main()
