"""Tables 1-8 of Villalba-Osornio et al. (2015), under the paper's own protocol."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from negframe.engine.language import Language
from negframe.evaluation.grid import predict_grid
from negframe.evaluation.metrics import label_scores
from negframe.evaluation.protocol import Protocol
from negframe.evaluation.significance import holm
from negframe.evaluation.stats import corpus_stats
from negframe.learning.classes import label_numbers, order_classes
from negframe.learning.corpus import Corpus
from negframe.learning.recipe import Options
from negframe.plugins.protocols import Training
from negframe.plugins.recipes import choose_recipe
from negframe.plugins.registry import installed
from negframe.tables import Labelled, ReadOptions, read_labelled
from negframe.toolkit import Toolkit
from negframe.views.report import Table
from negframe.views.reports import FIGURES, difference_cells, p_value

CLASSES, FOLDS, FILMS_PER_CLASS = ("positive", "negative"), 5, 1270
WINDOWS = (2, 4, 6, 8)


class System(NamedTuple):
    weights: str
    window: int = 0  # 0 is no negation handling
    nexus: bool = True

    @property
    def scope(self) -> str:
        if not self.window:
            return "none"
        return f"window-4:right={self.window}" + ",stop_at=punctuation" * (not self.nexus)

    def __str__(self) -> str:
        negation = f"window {self.window}" if self.window else "no negation"
        return f"{self.weights}, {negation}" + ", no nexus" * (not self.nexus)


# As published. By class: texts, vocabulary, words, and words per text.
TABLE_1 = {
    "MuchoCine": [(1352, 42245, 736172, 545), (1274, 37542, 560639, 440)],
    "SFU": [(200, 14578, 120227, 601), (200, 10714, 77159, 386)],
}
# MuchoCine's classes, then SFU's.
TABLE_2 = {
    "no": (7932, 7606, 4797, 1528),
    "sin": (2217, 1600, 256, 169),
    "ni": (876, 1233, 161, 199),
    "nada": (719, 866, 183, 211),
    "nunca": (387, 284, 81, 39),
    "tampoco": (201, 315, 33, 45),
}
# Accuracy, then each class's F1.
TABLE_3 = {
    System("vocabulary"): (0.6727, 0.5276, 0.7486),
    System("vocabulary", 4): (0.7373, 0.7096, 0.7589),
    System("frequency"): (0.5116, 0.0481, 0.6715),
    System("frequency", 4): (0.6470, 0.4893, 0.7300),
    System("relative-frequency"): (0.5465, 0.6871, 0.1726),
    System("relative-frequency", 4): (0.5210, 0.6760, 0.0800),
}
TABLE_4 = {
    System("vocabulary", 2): (None, 0.7054, 0.7610),
    System("vocabulary", 4): (0.7373, 0.7096, 0.7589),
    System("vocabulary", 6): (0.7334, 0.7063, 0.7549),
    System("vocabulary", 8): (0.7321, 0.7060, 0.7530),
    System("vocabulary", 2, False): (None, 0.6439, 0.7642),
    System("vocabulary", 4, False): (0.7203, 0.6535, 0.7643),
    System("vocabulary", 6, False): (0.7172, 0.6498, 0.7817),
    System("vocabulary", 8, False): (0.7126, 0.6437, 0.7581),
}
TABLE_5 = {
    System("vocabulary"): (0.5162, 0.0846, 0.6712),
    System("vocabulary", 4): (0.5375, 0.1907, 0.6759),
    System("frequency"): (0.5087, 0.0571, 0.6678),
    System("frequency", 4): (0.5400, 0.2783, 0.6601),
    System("relative-frequency"): (0.5700, 0.7003, 0.2307),
    System("relative-frequency", 4): (0.5450, 0.6875, 0.1595),
}
TABLE_6 = (36269, 33216, 49379)
# Macro precision, recall and F1, and accuracy: the paper's, and Jiménez-Zafra et al.'s (2015).
TABLE_7 = {
    System("vocabulary"): [(0.7645, 0.6727, 0.7156, 0.6727), (0.6365, 0.6276, 0.6320, 0.6312)],
    System("vocabulary", 4): [(0.7488, 0.7080, 0.7278, 0.7373), (0.6519, 0.6430, 0.6474, 0.6475)],
}
# Each window in the positive class, then in the negative.
TABLE_8 = {
    "punctuation": (1511, 3740, 5592, 6795, 1392, 3494, 5132, 6242),
    "window": (9503, 6505, 4320, 2901, 8866, 5834, 3871, 2587),
    "nexus": (30, 83, 120, 146, 25, 71, 102, 122),
    "second_cue": (481, 839, 987, 1082, 649, 1091, 1238, 1320),
    "no": (31, 83, 120, 146, 34, 92, 158, 210),
    "sin": (6, 32, 45, 58, 8, 28, 35, 46),
    "ni": (182, 329, 383, 409, 264, 448, 501, 520),
    "nada": (216, 335, 345, 350, 301, 457, 474, 474),
    "nunca": (23, 35, 36, 39, 22, 39, 41, 41),
    "tampoco": (23, 26, 27, 27, 20, 27, 29, 29),
}
FILM_GRID = list(TABLE_3 | TABLE_4)


def beside(measured: Sequence[float], published: Sequence[float | None], style: str) -> list[str]:
    return [
        f"{ours:{style}}" + ("" if theirs is None else f" ({theirs:{style}})")
        for ours, theirs in zip(measured, published, strict=True)
    ]


def evened(data: Labelled, per_class: int, repeats: int) -> tuple[Labelled, np.ndarray]:
    """Each class's first reviews, and their folds: runs of a fifth, shifted in a second repeat."""
    rows = [np.flatnonzero(np.array(data.labels) == name)[:per_class] for name in CLASSES]
    kept, places = np.concatenate(rows), np.concatenate([np.arange(len(part)) for part in rows])
    shifts = np.arange(repeats)[:, np.newaxis] * (per_class // (FOLDS * repeats))
    fold_of = (places + shifts) % per_class * FOLDS // per_class
    return Labelled([data.texts[row] for row in kept], [data.labels[row] for row in kept]), fold_of


def run_grid(
    language: Language, data: Labelled, fold_of: np.ndarray, systems: Sequence[System]
) -> tuple[Protocol, dict[System, np.ndarray]]:
    classes = order_classes(data.labels, language)
    training = Training(label_numbers(data.labels, classes), classes, np.arange(len(data.texts)), 0)
    protocol = Protocol(fold_of, training, "the paper's folds", np.zeros(len(data.texts), bool))
    toolkit = Toolkit(language, installed())
    recipes = [
        choose_recipe(*toolkit, Options(s.scope, weights=s.weights), "paper") for s in systems
    ]
    pipelines = {scope: toolkit.pipeline(scope) for scope in {s.scope for s in systems}}
    corpus = Corpus(language, data.texts, training)
    predictions = predict_grid(corpus, recipes, pipelines, protocol.splits())
    return protocol, dict(zip(systems, predictions.values(), strict=True))


def scores_of(protocol: Protocol, predicted: np.ndarray) -> dict:
    return label_scores(protocol.training.labels, predicted, protocol.training.classes.names)


def classification(title: str, published: dict, protocol: Protocol, predictions: dict) -> Table:
    """Negation is tested against none, and a window without nexus against the same with them."""
    baselines = {
        system: System(system.weights, 0 if system.nexus else system.window)
        for system in published
        if system.window
    }
    differences = {
        system: protocol.difference(
            predictions[system], predictions[baseline], "accuracy", protocol.tested
        )
        for system, baseline in baselines.items()
    }
    adjusted = dict(zip(differences, holm([d.p for d in differences.values()]), strict=True))
    rows = []
    for system, figures in published.items():
        scores = scores_of(protocol, predictions[system])
        measured = [scores["accuracy"], *(scores["classes"][name]["f1"] for name in CLASSES)]
        tested = *difference_cells(differences.get(system))[:2], p_value(adjusted.get(system))
        rows.append([str(system), *beside(measured, figures, ".3f"), *tested])
    measures = ["accuracy", *(f"F1 {name}" for name in CLASSES)]
    return Table(title, ["system", *measures, "difference", "95% interval", "p (Holm)"], rows)


def stats_of(language: Language, data: Labelled, window: int) -> dict:
    toolkit = Toolkit(language, installed())
    return corpus_stats(toolkit, [data], System("", window).scope, "none")


def sizes(stats: dict[str, dict]) -> Table:
    keys = ["texts", "vocabulary", "words", "words_per_text"]
    rows = [
        [f"{corpus}, {name}", *beside([found["classes"][name][k] for k in keys], theirs, ",.0f")]
        for corpus, found in stats.items()
        for name, theirs in zip(CLASSES, TABLE_1[corpus], strict=True)
    ]
    return Table("Table 1: the corpora", ["class", *(k.replace("_", " ") for k in keys)], rows)


def particles(stats: dict[str, dict]) -> Table:
    columns = [(corpus, name) for corpus in stats for name in CLASSES]
    rows = [
        [cue, *beside([stats[corpus]["cues"][cue][name] for corpus, name in columns], theirs, ",")]
        for cue, theirs in TABLE_2.items()
    ]
    return Table("Table 2: negative particles", ["particle", *map(", ".join, columns)], rows)


def vocabularies(language: Language, data: Labelled, protocol: Protocol) -> Table:
    by_fold = []
    for _, train, _ in protocol.splits():
        known = Labelled([data.texts[row] for row in train], [data.labels[row] for row in train])
        stats = stats_of(language, known, 0)
        by_fold.append(
            [part["vocabulary"] for part in (*map(stats["classes"].get, CLASSES), stats)]
        )
    row = ["mean", *beside(np.mean(by_fold, axis=0), TABLE_6, ",.0f")]
    return Table("Table 6: vocabulary of the training folds", ["", *CLASSES, "both"], [row])


def against_earlier_work(protocol: Protocol, predictions: dict) -> Table:
    rows = []
    for system, (published, earlier) in TABLE_7.items():
        scores = scores_of(protocol, predictions[system])
        precision, recall = scores["macro"]["precision"], scores["macro"]["recall"]
        f1 = 2 * precision * recall / (precision + recall)  # as the paper computes it
        measured = beside([precision, recall, f1, scores["accuracy"]], published, ".3f")
        rows.append([str(system), *measured, f"({earlier[-1]:.3f})"])
    header = ["system", *FIGURES, "accuracy", "Jiménez-Zafra et al."]
    return Table("Table 7: against the unsupervised system's accuracy", header, rows)


def endings(by_window: Sequence[dict]) -> Iterator[Table]:
    counts = [stats["ended_by"] | stats["cancelled_by"] for stats in by_window]
    for index, name in enumerate(CLASSES):
        rows = []
        for ending, theirs in TABLE_8.items():
            measured = [found[ending][name] for found in counts]
            published = theirs[len(WINDOWS) * index :][: len(WINDOWS)]
            rows.append([ending.replace("_", " "), *beside(measured, published, ",")])
        header = ["ended by", *(f"window {window}" for window in WINDOWS)]
        yield Table(f"Table 8: what ended each scope in {name} film reviews", header, rows)


def tables(folder: Path) -> Iterator[Table | str]:
    language, reading = Toolkit.load("es").language, ReadOptions(label_column="label")
    films, products = (
        read_labelled(folder / f"es/{name}.jsonl", reading) for name in ("muchocine", "sfu-reviews")
    )
    by_window = {window: stats_of(language, films, window) for window in WINDOWS}
    stats = {"MuchoCine": by_window[4], "SFU": stats_of(language, products, 4)}
    even_films, fold_of = evened(films, FILMS_PER_CLASS, repeats=2)
    film_grid = run_grid(language, even_films, fold_of, FILM_GRID)
    product_grid = run_grid(language, *evened(products, 200, repeats=1), list(TABLE_5))
    yield "Villalba-Osornio et al. (2015): measured (published)"
    yield sizes(stats)
    yield particles(stats)
    yield classification("Table 3: weight schemes on MuchoCine", TABLE_3, *film_grid)
    yield classification("Table 4: windows and nexus on MuchoCine", TABLE_4, *film_grid)
    yield classification("Table 5: weight schemes on SFU", TABLE_5, *product_grid)
    yield vocabularies(language, even_films, film_grid[0])
    yield against_earlier_work(*film_grid)
    yield from endings(list(by_window.values()))
    yield stats["MuchoCine"]["signature"]
