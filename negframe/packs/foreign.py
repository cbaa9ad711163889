"""Telling a lexicon in someone else's format from one of ours, where its rows would parse."""

import re
from collections.abc import Sequence

from negframe.settings import quoted, to_number

# A part of speech behind a word, as SentiWS, the Penn tags and WordNet write it.
TAGGED = re.compile(
    r"(?P<word>[^|]+?)(?:[|#_](?P<tag>(?i:ADJ[ADX]?|ADV|NOUN|VERB|NN[PS]?|VV[A-Z]{2,3})|VB[A-Z]?|JJ|RB)"
    r"|#(?P<letter>[anrsv])(?:#\d+)?)"
)
_STATISTIC = re.compile(r"(?i)\b(?:sd|se|n|std\w*|stdev|var\w*|dev\w*|count|freq\w*|arousal)\b")
_LABEL = re.compile(r"(?i)\b(?:label|class|category|target|polarity|sentiment)\b")
_TOP = 3  # of our scale
_MANY = 20  # rows


def _is_statistic(name: str, pairs: list[tuple[float, str]]) -> bool:
    """Whether a third column is not of negated weights, which turn praise round and have gaps."""
    if _STATISTIC.search(name.replace("_", " ")):
        return True
    if not all(cell for _, cell in pairs) or any(to_number(cell) < 0 for _, cell in pairs):
        return False
    stays_praise = any(0 < weight != to_number(cell) > 0 for weight, cell in pairs)
    return stays_praise or any(re.search(r"[.,]\d{3}", cell) for _, cell in pairs)


def _has_no_zero_point(weights: list[float]) -> bool:
    """Whether weights look like ratings on a scale whose worst is 0 or 1."""
    low, high, distinct = min(weights), max(weights), len(set(weights))
    if low < 0 or distinct < 2:
        return False
    if high > _TOP:
        return low < high / 2 or len(weights) >= _MANY
    is_share = high <= 1 and low < 0.3 and high > 0.7
    return is_share and (len(weights) >= _MANY or sum(0 < w < 1 for w in set(weights)) > 2)


def _are_classes(name: str, weights: set[float]) -> bool:
    """Whether the numbers only name classes, as 0 and 1 do unless they are called weights."""
    if name.lower() == "weight" or (len(weights) < 2 and 0 not in weights):
        return False
    are_codes = all(weight >= 0 and weight == int(weight) for weight in weights)
    return weights == {0, 1} or (are_codes and bool(_LABEL.search(name.replace("_", " "))))


def foreign_trait(
    records: Sequence[Sequence[str]], second_name: str, third_name: str
) -> str | None:
    """What shows that these rows of term, weight and perhaps a third number are not ours."""
    if not records:
        return None
    if tagged := next((term for term, *_ in records if TAGGED.fullmatch(term)), None):
        return f"{quoted(tagged)} seems to end in a part of speech, which would be read as a word"
    pairs = [(to_number(cells[1]), "".join(cells[2:3])) for cells in records]
    if any(cell for _, cell in pairs) and _is_statistic(third_name, pairs):
        return "its third column would be read as the weights under negation, and seems not to be"
    weights = [weight for weight, _ in pairs]
    if _has_no_zero_point(weights) or _are_classes(second_name, set(weights)):
        return (
            f"its weights run from {min(weights):g} to {max(weights):g} and not from -3 to 3, so "
            "no word would be negative"
        )
    return None
