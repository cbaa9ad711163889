"""The reports of `evaluate`, `compare` and `stats`."""

from collections.abc import Mapping, Sequence
from typing import Any

from negframe.engine.evidence import Evidence
from negframe.evaluation.outcome import Cell, Comparison
from negframe.evaluation.scope_metrics import PARTS
from negframe.evaluation.significance import Difference
from negframe.packs.schema import NEGATED
from negframe.views.causes import cause_tables, entry_tables
from negframe.views.highlight import reason
from negframe.views.report import Report, Table

FIGURES = ("precision", "recall", "f1")
EXCERPT = 160


def p_value(p: float | None) -> str:
    return "" if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"


def _shortened(text: str, length: int = EXCERPT, around: int = 0) -> str:
    if len(text) > length and around > length // 2:
        text = "…" + text[around - length // 4 :]
    return text if len(text) <= length else text[: length - 1] + "…"


def _figures(scores: Mapping[str, float], prefix: str = "") -> list[str]:
    return [f"{scores[prefix + figure]:.3f}" for figure in FIGURES]


def class_table(title: str, scores: Mapping[str, Any]) -> Table:
    rows = [
        [name, *_figures(row), f"{row['support']:,}"] for name, row in scores["classes"].items()
    ]
    rows += [[f"{mean} mean", *_figures(scores[mean]), ""] for mean in ("macro", "weighted")]
    return Table(title, ["class", "precision", "recall", "F1", "texts"], rows)


def confusion_table(title: str, scores: Mapping[str, Any]) -> Table:
    labelled = zip(scores["labels"], scores["confusion"], strict=True)
    rows = [[name, *(f"{count:,.0f}" for count in row)] for name, row in labelled if any(row)]
    return Table(title, ["true label", *(f"as {name}" for name in scores["labels"])], rows)


def _cautions(scores: Mapping[str, Any]) -> list[str]:
    """About texts that a model or a tagger has learned from."""
    lines = [f"Warning: {caution}" for caution in scores["cautions"]]
    for key, name in (("accuracy_on_unseen", "Accuracy"), ("scope_f1_on_unseen", "Scope F1")):
        if key in scores:
            unseen = scores["texts"] - scores["seen_in_training"]
            lines.append(f"{name} on the other {unseen:,} is {scores[key]:.3f}.")
    return ["\n".join(lines)] * bool(lines)


def labels_report(scores: dict[str, Any], top: int = 0) -> Report:
    lines = [
        f"Accuracy {scores['accuracy']:.3f} on {scores['texts']:,} texts "
        f"(majority baseline {scores['majority_baseline']:.3f})."
    ]
    if negated := scores["with_negation"]:
        lines.append(f"On the {negated['texts']:,} with a negation, {negated['accuracy']:.3f}.")
    if scores["sign_accuracy"] is not None:
        share = f"{scores['sign_accuracy']:.3f}"
        lines.append(f"The score has the right sign for {share} of the positive and negative ones.")
    parts: list[Table | str] = [
        "\n".join(lines),
        *_cautions(scores),
        class_table("By class", scores),
        confusion_table("Confusion", scores),
        *entry_tables(scores.get("entries", ()), top),
    ]
    if errors := scores["errors"]:
        rows = [
            [
                str(error["record"]),
                error["label"],
                error["polarity"],
                _shortened(error["text"]),
                reason(map(Evidence.from_dict, error["evidence"])),
            ]
            for error in errors
        ]
        parts.append(Table("Errors", ["record", "label", "polarity", "text", "evidence"], rows))
    return Report(scores, [*parts, scores["signature"]])


def _gold_parts(scores: Mapping[str, Any]) -> list[str]:
    """Of gold scopes, findings or aspects, which may mark only topics or only targets."""
    if "cue_f1" in scores:
        return list(PARTS)
    if "gold_findings" in scores:
        return list(scores["gold_findings"])
    topics, targets = bool(scores["gold_topics"]), bool(scores["gold_targets"])
    return ["topic"] * topics + ["target", "overlap"] * targets


def gold_report(scores: dict[str, Any], top: int = 0) -> Report:
    header = ["part", "precision", "recall", "F1"]
    rows = [[part.replace("_", " "), *_figures(scores, f"{part}_")] for part in _gold_parts(scores)]
    if wanted := scores.get("gold_findings"):
        title, header = f"Status of {scores['findings']:,} findings", ["kind", *header[1:], "gold"]
        rows = [[*row, f"{count:,}"] for row, count in zip(rows, wanted.values(), strict=True)]
    else:
        title = f"{'Words' if 'cue_f1' in scores else 'Aspects'} of {scores['texts']:,} texts"
        title += f", for {kind}" if (kind := scores.get("kind", NEGATED)) != NEGATED else ""
    parts: list[Table | str] = [Table(title, header, rows), *_cautions(scores)]
    parts += cause_tables(scores.get("causes", {}), top)
    faults = [
        [
            str(error["record"]),
            fault.replace("_", " "),
            _shortened(" ".join(words), 60),
            _shortened(error["text"], around=error["start"]),
        ]
        for error in scores["errors"]
        for fault, words in error.items()
        if isinstance(words, list) and words
    ]
    parts += [Table("Errors", ["record", "fault", "words", "text"], faults)] * bool(faults)
    return Report(scores, [*parts, scores["signature"]])


def difference_cells(difference: Difference | None, with_p: bool = True) -> list[str]:
    if difference is None:
        return ["", "", ""]
    value, low, high, p = difference
    return [f"{value:+z.3f}", f"[{low:+z.3f}, {high:+z.3f}]", p_value(p) * with_p]


def _means(scores: Mapping[str, Any]) -> list[str]:
    means = scores["accuracy"], scores["macro"]["f1"], scores["weighted"]["f1"]
    return [f"{mean:.3f}" for mean in means]


def _majority_baselines(cells: Sequence[Cell]) -> str:
    """There are two where a classifier is scored on ratings, and another on their polarity."""
    shares = {c.settings["classifier"]: f"{c.scores['majority_baseline']:.3f}" for c in cells}
    if len(distinct := set(shares.values())) == 1:
        return distinct.pop()
    return ", ".join(f"{share} for {classifier}" for classifier, share in shares.items())


def comparison_tables(comparison: Comparison) -> list[Table]:
    cells, metric = comparison.cells, comparison.metric
    tested = ["difference", "95% interval", "p"]
    first = cells[0].scores
    rows = [
        [
            c.title,
            f"{c.value:.3f}",
            *difference_cells(c.difference, not c.is_withheld),
            p_value(c.p_holm) * (not c.is_withheld),
            c.finding,
        ]
        for c in cells
    ]
    classifiers = " and ".join(dict.fromkeys(c.settings.get("classifier", "") for c in cells))
    caption = f"Difference in {metric} from the baseline"
    caption += f", with {classifiers}" * bool(classifiers)
    header = ["system", metric, *tested, "p (Holm)", "finding"]
    tables = [Table(comparison.protocol, header, rows, f"{caption}: {comparison.protocol}")]
    if "accuracy" not in first:
        parts = _gold_parts(first)
        titled = {"Findings" if "gold_findings" in first else "Aspects, with their polarity": parts}
        if "cue" in parts:
            titled = {"Cues and scopes, by word": parts[:2], "Whole cues and scopes": parts[2:]}
        for title, own in titled.items():
            header = [f"{part} {figure}".replace("_", " ") for part in own for figure in FIGURES]
            rows = [
                [c.title, *(f for p in own for f in _figures(c.scores, f"{p}_"))] for c in cells
            ]
            tables.append(Table(title, ["system", *header], rows))
        return tables

    means = ["system", "accuracy", "macro F1", "weighted F1"]
    title = f"All {first['texts']:,} texts (majority baseline {_majority_baselines(cells)})"
    by_class = [c.scores["classes"] for c in cells]
    names = dict.fromkeys(name for own in by_class for name, row in own.items() if row["support"])
    rows = [
        [c.title, *_means(c.scores), *(f"{own[n]['f1']:.3f}" if n in own else "" for n in names)]
        for c, own in zip(cells, by_class, strict=True)
    ]
    tables.append(Table(title, [*means, *(f"F1 {name}" for name in names)], rows))
    if subset := cells[0].with_negation:
        title = f"The {subset['texts']:,} texts with a negation (p is not corrected)"
        rows = [
            [
                c.title,
                *_means(c.with_negation or {}),
                *difference_cells(c.difference_with_negation, not c.is_withheld),
            ]
            for c in cells
        ]
        tables.append(Table(title, [*means, *tested], rows))
    return tables


def comparison_report(comparison: Comparison) -> Report:
    tables = comparison_tables(comparison)
    closing = *comparison.notes, comparison.signature, comparison.verdict
    return Report(comparison.as_dict(), [*tables, *closing])


def comparison_columns(comparison: Comparison) -> dict[str, list[Any]]:
    """A row for each cell, for spreadsheets."""

    def flat(cell: Cell) -> dict[str, Any]:
        scores, difference = cell.scores, cell.difference or [None] * 4
        means = [(mean, scores[mean]) for mean in ("macro", "weighted") if mean in scores]
        by_class = [*means, *((f"class_{n}", s) for n, s in scores.get("classes", {}).items())]
        return {
            "system": cell.name,
            **cell.settings,
            "baseline": cell.baseline,
            "metric": comparison.metric,
            **{key: value for key, value in scores.items() if isinstance(value, int | float)},
            **{f"{name}_{key}": figures[key] for name, figures in by_class for key in FIGURES},
            "accuracy_with_negation": (cell.with_negation or {}).get("accuracy"),
            **dict(zip(("difference", "low", "high", "p"), difference, strict=True)),
            "p_holm": cell.p_holm,
            "finding": cell.finding,
            "signature": comparison.signature,
            "seen_in_training": cell.seen_in_training,
        }

    rows = [flat(cell) for cell in comparison.cells]
    keys = dict.fromkeys(key for row in rows for key in row)  # untrained has classes of its own
    return {key: [row.get(key) for row in rows] for key in keys}


def stats_report(stats: dict[str, Any], top: int) -> Report:
    names = list(stats["classes"])

    def by_class(title: str, heading: str, counts: Mapping[str, Mapping[str, int]]) -> list[Table]:
        rows = [[thing, *(f"{row[name]:,}" for name in names)] for thing, row in counts.items()]
        return [Table(title, [heading, *names], rows[:top])] * bool(rows)

    sizes = [
        [measure.replace("_", " "), *(f"{stats['classes'][name][measure]:,}" for name in names)]
        for measure in stats["classes"][names[0]]
    ]
    sides = [(name, side) for name in names for side in ("plain", "negated")]
    terms = [
        [term["term"], term["lexicon"] or "", *(f"{term[side][name]:,.1f}" for name, side in sides)]
        for term in stats["terms"][:top]
    ]
    return Report(stats, [
        Table(f"Classes (vocabulary {stats['vocabulary']:,} in all)", ["", *names], sizes),
        *by_class("Cue words, wherever they stand", "cue", stats["cues"]),
        *by_class("What ended each scope", "ended by", stats["ended_by"]),
        *by_class("Second cues that cancelled a scope", "cue", stats["cancelled_by"]),
        Table(
            "The most negated terms, as if each class had all the texts",
            ["term", "lexicon", *(f"{name} {side}" for name, side in sides)],
            terms,
        ),
        stats["signature"],
    ])  # fmt: skip
