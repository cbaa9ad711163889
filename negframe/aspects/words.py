"""One text's words as the aspect kernels see them: their groups, terms and opinions."""

from typing import NamedTuple

import numpy as np

from negframe.jit import Array, at, inline, real, step, wide
from negframe.patterns.compiler import RULES, SENSES, TOPIC_HINTS, TOPIC_TERMS
from negframe.patterns.matcher import Matcher, Text
from negframe.patterns.matches import Matches, Probe, choose

NONE = -1
NO_NOUN, NO_HEAD = 1, 2
MIN_HELD = 0.5  # an opinion that an operator has cut further is not the writer's

# What a word is. A term that is an opinion too, such as "noise", is a TERM with a value.
PLAIN, MODIFIER, OPINION, TERM = range(4)
# `bits` holds its kinds and groups. A term's `topic` stands at each of its words. An opinion's
# `value` and `end` stand at its first word, with the `hint` and `sense` rows that cover it.
WORD = np.dtype(
    [("bits", "i8"), ("value", "f4"), ("role", "i4"), ("end", "i4"), ("topic", "i4"),
     ("hint", "i4"), ("sense", "i4"), ("target", "i4"), ("is_used", "?"), ("is_no_head", "?")],
    align=True,
)  # fmt: skip


class Grammar(NamedTuple):
    """A pack's `aspects`, with groups as masks of bits."""

    bits_of_group: Array
    ruled_out: Array  # by group: NO_NOUN for those of `not_targets`, NO_HEAD for `not_heads`
    probes_one_word: bool  # whether those groups look at no neighbour
    is_stop_word: Array
    is_general: Array  # by topic
    links: Array  # LINK
    backlinks: Array  # BACKLINK, by topic and number
    senses: Array  # SENSE
    sense_starts: Array  # by sense: its first row among `senses`
    sense_hints: Array  # by sense: its `about` as a hint, or NONE
    borrowers: Array  # by topic: the groups that may borrow it
    word_modifiers: int
    determiners: int
    coordinators: int
    clause_breaks: int
    joiners: int
    vague_terms: int
    not_terms: int
    stand_ins: int
    echoes: int  # with the exceptions
    exceptions: int
    wholes: int
    headings: int  # of praise or of complaints
    praise_headings: int
    function_words: int  # the groups whose words are no nouns
    before_term: int
    after_term: int
    head_is_last: bool
    compounds: bool
    hint_reach: int
    overall: int
    min_weight: float
    min_alone: float
    min_answer: float  # the same, in a short answer
    negated_positive: float
    negated_negative: float


class Page(NamedTuple):
    """One text. `words` and `targets` count from its first token; the rest are the batch's."""

    text: Text
    state: Array
    weights: Array
    words: Array  # WORD
    targets: Array  # TARGET
    not_targets: Matcher
    probe: Probe
    known: Array  # what probes found, by a hash of the word


@inline
def hint_of(page: Page, start: int) -> int:
    """Twice the topic that the opinion at `start` implies, plus 1 if it names it; or NONE."""
    found = NONE
    for place in range(start, page.words[start]["end"]):
        hint = wide(page.words[place]["hint"])
        if hint != NONE and (found == NONE or hint & 1 > found & 1):
            found = hint
    return found


@inline
def _of_text(matches: Matches, layer: int, index: int, bits: Array, phrases: Array) -> int:
    start, end = matches.starts[layer, index], matches.starts[layer, index + 1]
    return choose(matches.found[layer][start:end], bits, phrases)


@inline
def _mark_opinions(page: Page, grammar: Grammar) -> None:
    text, words = page.text, page.words
    for place in range(len(words)):
        word, weight = words[at(place)], page.weights[at(text.first + place)]
        if weight["stated"] == 0 and word["sense"] == NONE:
            continue
        if word["bits"] & grammar.headings:  # it judges its items: "the only flaw is" is no praise
            word["sense"] = NONE
            continue
        is_sense = word["sense"] != NONE and weight["length"] <= word["end"] - place
        if weight["held"] <= MIN_HELD or not is_sense:
            word["sense"] = NONE
        is_opinion = abs(real(weight["stated"])) >= grammar.min_weight
        if is_opinion and weight["held"] <= MIN_HELD and word["role"] == PLAIN:
            word["role"] = MODIFIER  # though not the writer's, it is no noun either
        elif is_opinion and weight["held"] > MIN_HELD:
            word["value"] = weight["stated"] * weight["factor"]
            if not is_sense:
                word["end"] = place + weight["length"]
        if word["value"] != 0 or word["sense"] != NONE:
            for inner in range(place, word["end"]):
                words[inner]["role"] = OPINION


@step
def mark_words(
    page: Page, grammar: Grammar, matches: Matches, sentiment: Array, index: int, phrases: Array
) -> None:
    """Fill `page.words` from the matches of the text with this index."""
    first, words, bits = page.text.first, page.words, grammar.bits_of_group
    for place in range(len(words)):
        word = words[at(place)]
        word["bits"], word["value"] = page.text.tokens[at(first + place)]["kind"], 0
        word["is_used"] = word["is_no_head"] = False
        word["role"] = MODIFIER if page.state[at(first + place)]["cue_of"] else PLAIN
        word["end"] = word["topic"] = word["hint"] = word["sense"] = word["target"] = NONE
    for match in sentiment:
        if match["group"] >= 0 and grammar.word_modifiers >> wide(match["group"]) & 1:
            for place in range(match["start"] - first, match["end"] - first):
                words[place]["role"] = MODIFIER
    # Groups may overlap here: a word is a determiner even inside a longer joiner.
    for match in matches.found[RULES][
        matches.starts[RULES, index] : matches.starts[RULES, index + 1]
    ]:
        for place in range(match["start"] - first, match["end"] - first):
            words[at(place)]["bits"] |= bits[at(match["group"])]
    for phrase in phrases[: _of_text(matches, TOPIC_HINTS, index, bits, phrases)]:
        for place in range(phrase["start"] - first, phrase["end"] - first):
            words[place]["hint"] = phrase["row"]
    for phrase in phrases[: _of_text(matches, SENSES, index, bits, phrases)]:
        word = words[phrase["start"] - first]
        word["sense"], word["end"] = phrase["row"], phrase["end"] - first
        if grammar.sense_hints[phrase["row"]] != NONE:
            word["hint"] = grammar.sense_hints[phrase["row"]]
    _mark_opinions(page, grammar)
    for phrase in phrases[: _of_text(matches, TOPIC_TERMS, index, bits, phrases)]:
        start, end = wide(phrase["start"]) - first, wide(phrase["end"]) - first
        if words[start]["bits"] & words[end - 1]["bits"] & grammar.not_terms:
            continue
        for place in range(start, end):
            word = words[place]
            word["role"], word["topic"] = TERM, phrase["row"]
            if word["end"] <= end and word["end"] - place < end - start:
                word["value"], word["sense"] = 0, NONE  # "happy hour" holds no opinion
