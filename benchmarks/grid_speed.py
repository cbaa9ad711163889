"""Time the Spanish paper's whole grid on MuchoCine, beside plain Python and scikit-learn.

    python benchmarks/grid_speed.py FOLDER [--rounds 3]

The grid is 13 systems on 10 splits. Each side goes from strings to predictions on one core, with
imports and compiling left out. The script wastes nothing obvious: it tokenises once, marks once
for each strategy, and fits a vectoriser and each weight scheme once for each split.
"""

import argparse
import re
import time
import unicodedata
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from paper_spanish import FILM_GRID, FILMS_PER_CLASS, FOLDS, System, evened, run_grid
from sklearn.feature_extraction.text import CountVectorizer

from negframe.engine.language import Language
from negframe.tables import Labelled, ReadOptions, read_labelled
from negframe.toolkit import Toolkit

TOKEN = re.compile(r"\w+|[.,;:!?¿¡()…]")
ACCENT = re.compile("[\u0300-\u036f]")
Predictions = dict[System, np.ndarray]


def folded(text: str) -> str:
    return ACCENT.sub("", unicodedata.normalize("NFD", text.lower()))


def mark(tokens: list[str], system: System, cues: set, nexus: set, stop: set) -> tuple[list, list]:
    """A text's plain and negated words."""
    plain, negated, left = [], [], 0
    for token in tokens:
        if token in cues:
            left = 0 if left else system.window
        elif left and (not token[0].isalnum() or (system.nexus and token in nexus)):
            left = 0
        elif left:
            left -= 1
            if token not in stop:
                negated.append(token)
        elif token not in stop:
            plain.append(token)
    return plain, negated


def class_weights(counts, labels: np.ndarray) -> dict[str, np.ndarray]:
    """Equations 1 to 3, each as classes × terms."""
    by_class = [counts[labels == label] for label in (0, 1)]
    shares = np.array([(part > 0).sum(axis=0).A1 / part.shape[0] for part in by_class])
    totals = np.array([part.sum(axis=0).A1 for part in by_class])
    return {
        "relative-frequency": shares,
        "frequency": totals / totals.sum(axis=1, keepdims=True),
        "vocabulary": shares / (shares > 0).sum(axis=1, keepdims=True),
    }


def script(language: Language, data: Labelled, fold_of: np.ndarray, once: bool) -> Predictions:
    """With `once`, the whole corpus is vectorised for each strategy, and splits only slice it."""
    settings = language.settings
    phrases = {nexus: nexus.replace(" ", "_") for nexus in settings.boundaries["nexus"]}
    phrase = re.compile("|".join(rf"\b{nexus}\b" for nexus in phrases if " " in nexus))
    cues, nexus = set(settings.cues["particles"]), set(phrases.values())
    stop = {*map(folded, settings.stop_words), *nexus, *".,;:!?¿¡()…"}
    texts = [TOKEN.findall(phrase.sub(lambda m: phrases[m[0]], folded(t))) for t in data.texts]
    labels = np.array(data.labels) == "positive"
    strategies = {system.scope: system for system in FILM_GRID}
    marked = {
        scope: list(zip(*(mark(text, system, cues, nexus, stop) for text in texts), strict=True))
        for scope, system in strategies.items()
    }
    vectoriser = CountVectorizer(analyzer=lambda words: words)
    if once:
        written = vectoriser.fit_transform(marked["none"][0])
        whole = {scope: list(map(vectoriser.transform, sides)) for scope, sides in marked.items()}
    predictions = {system: np.empty(fold_of.shape, int) for system in FILM_GRID}
    for repeat, fold in np.ndindex(len(fold_of), FOLDS):
        train, test = (np.flatnonzero((fold_of[repeat] == fold) == side) for side in (False, True))
        if once:
            known = written[train]
            counts = {scope: [side[test] for side in sides] for scope, sides in whole.items()}
        else:
            known = vectoriser.fit_transform(marked["none"][0][row] for row in train)
            counts = {
                scope: [vectoriser.transform(side[row] for row in test) for side in sides]
                for scope, sides in marked.items()
            }
        schemes = class_weights(known, labels[train])
        for system in FILM_GRID:
            (plain, negated), weights = counts[system.scope], schemes[system.weights]
            sums = plain @ weights.T + negated @ weights[::-1].T
            predictions[system][repeat, test] = sums[:, 1] > sums[:, 0]
    return predictions


def timed(run: Callable[[], Predictions]) -> tuple[float, Predictions]:
    start = time.process_time()
    predictions = run()
    return time.process_time() - start, predictions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    language = Toolkit.load("es").language
    films = read_labelled(
        arguments.folder / "es/muchocine.jsonl", ReadOptions(label_column="label")
    )
    run_grid(language, *evened(films, 10, repeats=1), FILM_GRID)  # loads the kernels
    task = language, *evened(films, FILMS_PER_CLASS, repeats=2)
    runners: dict[str, Callable[[], Predictions]] = {
        "negframe": lambda: run_grid(*task, FILM_GRID)[1],
        "script": partial(script, *task, once=False),
        "script, vectorising once": partial(script, *task, once=True),
    }
    rounds = [list(map(timed, runners.values())) for _ in range(arguments.rounds)]
    best = [min(runs, key=lambda run: run[0]) for runs in zip(*rounds, strict=True)]
    our_seconds, ours = best[0]
    print(f"{'':26}CPU seconds  × negframe's  same predictions")
    for name, (seconds, theirs) in zip(runners, best, strict=True):
        same = np.mean([ours[system] == theirs[system] for system in FILM_GRID])
        print(f"{name:26}{seconds:11.2f}{seconds / our_seconds:14.1f}{same:18.1%}")


if __name__ == "__main__":
    main()
