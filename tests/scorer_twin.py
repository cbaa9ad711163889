"""The scorer as obvious loops, for lexicons and modifiers of single words."""

import math

EDGES = {"clause": {",", "."}, "sentence": {"."}}


def entry_values(words, negations, lexicon, settings):
    """Each word's weight after negation, and the negations that some word used."""
    values, used, last_clear = [0.0] * len(words), set(), {}
    for position, word in enumerate(words):
        if word not in lexicon:
            continue
        values[position] = plain = lexicon[word]
        for number, (_, scope) in enumerate(negations):
            if position in scope:
                negated = plain * settings["negated_positive" if plain > 0 else "negated_negative"]
                is_far = number in last_clear and position - last_clear[number] > 2
                values[position] = negated * (settings["far_negated"] if is_far else 1)
                used.add(number)
                if abs(negated) >= 0.5:
                    last_clear[number] = position
    return values, used


def nearest_entry(words, values, position, step, modifier, modifiers):
    """The weighted word that a modifier reaches on one side, past a chain of up to two others."""
    origin, passed = position, 0
    while 0 <= (position := position + step) < len(words) and passed < 3:
        if abs(position - origin) - 1 > modifier["gap"] or words[position] in EDGES["clause"]:
            return None
        if values[position]:
            return position
        if other := modifiers.get(words[position]):
            if other["reach"] != "word":
                return None
            origin, passed = position, passed + 1
    return None


def scale_word(words, values, position, is_negated, modifiers):
    modifier = modifiers[words[position]]
    for step, factor in ((1, modifier["after"]), (-1, modifier["before"])):
        target = nearest_entry(words, values, position, step, modifier, modifiers)
        if target is not None:
            if is_negated:
                factor = modifier["negated"]
            elif values[target] < 0:
                factor = modifier["on_negative"]
            values[target] *= factor
            return
    if not is_negated:
        values[position] = modifier["alone"]


def scale_stretch(words, factors, position, modifier):
    for step, factor in ((1, modifier["after"]), (-1, modifier["before"])):
        other = position + step
        ends = EDGES[modifier["reach"]] | {words[position]}
        while 0 <= other < len(words) and words[other] not in ends:
            factors[other] *= factor
            other += step


def score(words, negations, wishes, lexicon, modifiers, wish, settings):
    """`negations` and `wishes` are pairs of a cue's position and its scope's positions."""
    values, used = entry_values(words, negations, lexicon, settings)
    factors = [1.0] * len(words)
    for position in reversed(range(len(words))):
        if (modifier := modifiers.get(words[position])) and modifier["reach"] == "word":
            is_negated = any(position in scope for _, scope in negations)
            scale_word(words, values, position, is_negated, modifiers)
        elif modifier:
            scale_stretch(words, factors, position, modifier)
    for number, (cue, _) in enumerate(negations):
        values[cue] += 0 if number in used else settings["bare_negation"]["particles"]
    for cue, scope in wishes:
        for position in scope:
            factors[position] *= wish["praise" if values[position] > 0 else "blame"]
        if abs(balance := sum(values[position] for position in scope)) >= 0.5:
            values[cue] += wish["if_praise" if balance > 0 else "if_blame"]

    strongest = max((abs(v * min(f, 1)) for v, f in zip(values, factors, strict=True)), default=0)
    slope = (settings["closing_weight"] - 1) / max(len(words), 100)
    final = [
        value * (settings["negative_weight"] if value < 0 else 1) * factor * (1 + slope * position)
        for position, (value, factor) in enumerate(zip(values, factors, strict=True))
    ]
    total = sum(final)
    is_mixed = abs(total) < settings["min_balance"] * sum(map(abs, final))
    shrunk = settings["neutral_band"] if strongest < settings["min_opinion"] or is_mixed else 1
    return shrunk * total / math.sqrt(total**2 + sum(value**2 for value in final) + 9)
