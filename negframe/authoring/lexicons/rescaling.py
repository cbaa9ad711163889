"""A published lexicon's scores on our scale."""

from collections.abc import Sequence
from statistics import median

from negframe.authoring.lexicons.published import Listed
from negframe.errors import IdleOptions, NegframeError
from negframe.learning.scales import Scale, parse_scale
from negframe.packs.lexicon import USUAL_WEIGHT

LABEL_WEIGHT = 2.0  # of a word that is only called positive
CLEAR = 0.5  # the least weight of an opinion
_REACHES = (1, 2, 3, 4, 5, 10, 100)
_RATINGS = (Scale(0, 1), Scale(1, 5), Scale(1, 7), Scale(1, 9), Scale(0, 10), Scale(0, 100))


def _guessed(scores: Sequence[float], is_signed: bool) -> Scale | None:
    low, high = min(scores), max(scores)
    if is_signed:
        reach = next((top for top in _REACHES if top >= max(-low, high)), max(-low, high))
        return Scale(-reach, reach)
    # Ratings of words come near both ends of their scale. Strengths and counts need not.
    for scale in _RATINGS:
        if scale.holds(scores):
            return scale if scale.valence(low) <= -0.4 and scale.valence(high) > 0.5 else None
    return None


def _scale_of(scored: Sequence[Listed], given: str | None) -> Scale:
    scores = [word.value for word in scored]
    is_sided = all(word.is_sided for word in scored)
    found = f"the scores run from {min(scores):g} to {max(scores):g}"
    if given is None:
        if scale := _guessed(scores, min(scores) < 0 or is_sided):
            return scale
        raise NegframeError(
            f"{found}, which does not show where they turn positive. Name the scale, as in --scale "
            "1-9; or give a list of one sign as --positive FILE or --negative FILE."
        )
    scale = parse_scale(given)
    if is_sided:
        scale = Scale(-(reach := max(-scale.low, scale.high)), reach)
    if not scale.holds(scores):
        raise NegframeError(f"{found}, which is outside --scale {given}.")
    return scale


def weights_of(words: Sequence[Listed], given: str | None) -> tuple[list[float], list[str]]:
    """Each word's weight, 0 if it is neutral; and lines that say how they were found."""
    weights = [LABEL_WEIGHT * word.value for word in words]
    scored = {index: word for index, word in enumerate(words) if word.is_score}
    notes = [f"A label or a list gives the weight {LABEL_WEIGHT:g} or -{LABEL_WEIGHT:g}."]
    if any(not word.is_score and abs(word.value) not in (0, 1) for word in words):
        notes[0] += " A strong label gives more, and a weak one less."
    notes *= len(scored) < len(words)
    if not scored:
        if given is not None:
            raise IdleOptions(["--scale"], "on lexicons without scores")
        return weights, notes
    scale = _scale_of(list(scored.values()), given)
    valences = [scale.valence(word.value) for word in scored.values()]
    top = LABEL_WEIGHT if {*valences} <= {-1, 0, 1} and scale.high == 1 else USUAL_WEIGHT
    sizes = [abs(valence) * top for valence in valences]
    note = f"The scale from {scale} becomes -{top:g} to {top:g}"
    if scale.low != -scale.high:  # such ratings cover all words, and most are near the middle
        sizes = [size * (size >= CLEAR) for size in sizes]
        note += f", with {(scale.low + scale.high) / 2:g} as neutral"
    elif all(word.is_sided or word.tag for word in scored.values()) and median(sizes) < CLEAR:
        sizes = [size and CLEAR + size * (1 - CLEAR / top) for size in sizes]
        note += f"; as most scores are tiny, each word weighs at least {CLEAR:g}"
    for index, valence, size in zip(scored, valences, sizes, strict=True):
        weights[index] = size if valence > 0 else -size
    return weights, [*notes, f"{note}{' (see --scale)' * (given is None)}."]
