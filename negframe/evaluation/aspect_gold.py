"""Gold aspects, from JSON Lines or from the XML of SemEval 2014 to 2016."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from negframe.engine.aspects import POLARITIES
from negframe.engine.spans import Span
from negframe.errors import NegframeError, unknown
from negframe.evaluation.gold import checked_spans, is_xml
from negframe.tables import ReadOptions, read_batches
from negframe.tables.batch import notify

CONFLICT = "conflict"  # SemEval's fourth polarity, which studies leave out
# A SemEval category is ENTITY#ATTRIBUTE. These attributes give the topic, or else the entity does.
_BY_ATTRIBUTE = {"prices": "price", "price": "price", "cleanliness": "cleanliness"}
_WHOLES = {"restaurant", "hotel", "laptop", "phone", "camera", "anecdotes/miscellaneous"}
_OF_A_WHOLE = {
    "operation_performance": "performance",
    "design_features": "design",
    "usability": "usability",
    "quality": "quality",
}
_BY_ENTITY = {
    "rooms": "room",
    "rooms_amenities": "room",
    "room_amenities": "room",
    "food_drinks": "food",
    "support": "service",
    "shipping": "delivery",
    "display": "picture",
}


class GoldAspect(NamedTuple):
    topic: str | None
    target: Span | None
    polarity: str


class AspectGold(NamedTuple):
    texts: list[str]
    aspects: list[list[GoldAspect]]
    reviews: list[str]  # that each text is a sentence of; empty where that is not known


Record = tuple[str, list[GoldAspect], str]


def _polarity(given: Any, where: str) -> str:
    name = str(given).strip().lower()
    if name not in (*POLARITIES, CONFLICT):
        raise NegframeError(f"{where}: {unknown('polarity', str(given), POLARITIES)}")
    return name


def _from_json(item: Any, text: str, where: str) -> GoldAspect:
    example = 'write each aspect like {"topic": "food", "target": [4, 8], "polarity": "positive"}'
    if not isinstance(item, dict) or not isinstance(item.get("topic"), str | None):
        raise NegframeError(f"{where}: {example}.")
    target = item.get("target")
    span = None if target in (None, []) else checked_spans([target], text, where, example)[0]
    if not (item.get("topic") or span):
        raise NegframeError(f"{where}: an aspect needs a topic or a target; {example}.")
    return GoldAspect(item.get("topic") or None, span, _polarity(item.get("polarity"), where))


def _read_records(path: Path, options: ReadOptions) -> Iterator[Record]:
    for batch in read_batches([path], options):
        for index, (text, record) in enumerate(zip(batch.texts, batch.records(), strict=True)):
            where, listed = batch.where(index), record.get("aspects")
            if not isinstance(listed, list):
                raise NegframeError(
                    f'{where}: "aspects" must be a list of topics, targets and polarities, or []. '
                    "To score labels instead, give --label-column."
                )
            yield text, [_from_json(item, text, where) for item in listed], ""


def topic_of(category: str) -> str:
    entity, _, attribute = category.strip().lower().partition("#")
    if attribute in _BY_ATTRIBUTE:
        return _BY_ATTRIBUTE[attribute]
    if entity in _WHOLES:
        return "overall" if entity == "hotel" else _OF_A_WHOLE.get(attribute, "overall")
    return _BY_ENTITY.get(entity, entity)


def _target(opinion: ElementTree.Element, text: str, where: str) -> Span | None:
    """Where the target stands, nearest to its offset: in some releases those are a little out."""
    words = opinion.get("target", opinion.get("term", ""))
    if words in ("", "NULL"):
        return None
    given = opinion.get("from", "")
    start = int(given) if given.isdecimal() else 0
    found = [match.start() for match in re.finditer(f"(?={re.escape(words)})", text, re.I)]
    if not found:
        raise NegframeError(f"{where}: the target {words!r} is not in its text.")
    start = min(found, key=lambda place: abs(place - start))
    return start, start + len(words)


def _read_xml(path: Path) -> Iterator[Record]:
    try:
        root = ElementTree.parse(path).getroot()
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise NegframeError(f"{path} is not well-formed XML: {error}.") from error
    except OSError as error:
        raise NegframeError(f"cannot read {path}: {error.strerror}.") from error
    reviews = {
        sentence: str(number)
        for number, review in enumerate(root.iter("Review"))
        for sentence in review.iter("sentence")
    }
    for number, sentence in enumerate(root.iter("sentence"), 1):
        if sentence.get("OutOfScope", "").lower() == "true":
            continue
        text, where = (
            sentence.findtext("text", ""),
            f"{path}, sentence {sentence.get('id', number)}",
        )
        aspects = [
            GoldAspect(
                topic_of(category) if (category := opinion.get("category")) else None,
                _target(opinion, text, where),
                _polarity(opinion.get("polarity", ""), where),
            )
            for opinion in sentence.iter()
            if opinion.tag in ("Opinion", "aspectTerm", "aspectCategory")
        ]
        yield text, aspects, reviews.get(sentence, "")


def read_aspect_gold(path: Path, options: ReadOptions) -> AspectGold:
    records = list(_read_xml(path) if is_xml(path) else _read_records(path, options))
    kept = [[each for each in aspects if each.polarity != CONFLICT] for _, aspects, _ in records]
    if not any(kept):
        raise NegframeError(f"{path} gives no sentence an aspect, so there is nothing to score.")
    if dropped := sum(len(aspects) for _, aspects, _ in records) - sum(map(len, kept)):
        notify(f"{path}: leaving out {dropped:,} aspect(s) whose polarity is {CONFLICT!r}.")
    return AspectGold([text for text, _, _ in records], kept, [review for *_, review in records])
