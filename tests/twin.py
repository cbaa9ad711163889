"""Pattern matching and the rule engine as obvious loops over a list of words."""

from typing import NamedTuple

MARKS = {",": "comma", ".": "full_stop", "😀": "emoji"}
KIND_GROUPS = {
    "word": {"word"},
    "comma": {"comma"},
    "emoji": {"emoji"},
    "punctuation": {"comma", "full_stop"},
    "edge": {"edge"},
    "end": {"comma", "full_stop", "emoji", "edge"},
}


class Slot(NamedTuple):
    choices: list[str]
    repeat: str = ""  # or "?" or "*"
    inverted: bool = False

    def __str__(self):
        return "~" * self.inverted + "|".join(self.choices) + self.repeat


class Pattern(NamedTuple):
    before: list[Slot]
    core: list[Slot]
    after: list[Slot]

    def __str__(self):
        before, core, after = (" ".join(map(str, slots)) for slots in self)
        return f"{before and f'({before})'} {core} {after and f'({after})'}".strip()


class Negation(NamedTuple):
    cue: list[int]
    scope: dict[int, int]  # each word, and its distance from the cue
    rule: str
    ended_by: str


class Ambiguous(Exception):
    """A pattern's gap can be filled in two ways here; the engine may take either."""


def kind_at(words, position):
    return MARKS.get(words[position], "word") if 0 <= position < len(words) else "edge"


def is_choice(choice, words, position):
    kind = kind_at(words, position)
    if choice.startswith("<"):
        return kind in KIND_GROUPS[choice.strip("<>")]
    if kind != "word":
        return False
    word, affix = words[position], choice.strip("-")
    if affix == choice:
        return word == choice
    has_it = word.endswith(affix) if choice.startswith("-") else word.startswith(affix)
    return has_it and len(word) >= len(affix) + 2


def fills(slot, words, position):
    kind = kind_at(words, position)
    if slot.repeat == "*" and (kind == "edge" or (slot.inverted and kind != "word")):
        return False
    return any(is_choice(choice, words, position) for choice in slot.choices) != slot.inverted


def ends(slots, words, start, step):
    """Every position that `slots` can lead to from `start`."""
    reached = {start}
    for slot in slots:
        before, reached = reached, set(reached) if slot.repeat else set()
        for position in before:
            for _ in range(6 if slot.repeat == "*" else 1):
                if not fills(slot, words, position):
                    break
                position += step
                reached.add(position)
    return reached


def spans(pattern, words):
    found = [
        (start, end)
        for start in range(len(words))
        if ends(pattern.before[::-1], words, start - 1, -1)
        for end in ends(pattern.core, words, start, 1)
        if end <= len(words) and ends(pattern.after, words, end, 1)
    ]
    has_gap = any(slot.repeat for slot in pattern.core)
    if has_gap and any(a != b and a[0] <= b[0] < a[1] for a in found for b in found):
        raise Ambiguous
    return found


def phrases(groups, words):
    """`(start, end, names of groups)`: leftmost, then longest, never overlapping."""
    matches = [
        (*span, name)
        for name, patterns in groups.items()
        for pattern in patterns
        for span in spans(pattern, words)
    ]
    found, taken = [], 0
    for start in range(len(words)):
        end = max((b for a, b, _ in matches if a == start), default=None)
        if end and start >= taken:
            found.append((start, end, [name for a, b, name in matches if (a, b) == (start, end)]))
            taken = end
    return found


class Engine:
    """One text under `rules`, which holds every setting for each group of cues."""

    def __init__(self, groups, rules, not_cues, stop_words, words):
        self.rules, self.stop_words, self.words = rules, stop_words, words
        self.groups_at = [[] for _ in words]
        self.cue_at = [None] * len(words)
        self.unused_cues = {}
        for start, end, names in phrases(groups, words):
            self.groups_at[start:end] = [names] * (end - start)
            cues = [name for name in rules if name in names]
            if cues and not set(names) & set(not_cues):
                self.cue_at[start:end] = [cues[-1]] * (end - start)
                self.unused_cues[start] = range(start, end)

    def among(self, position, names):
        """Those of `names` that stand here, by the order of their bits."""
        labels = [kind_at(self.words, position), *self.groups_at[position]]
        return [n for label in labels for n in names if label in KIND_GROUPS.get(n, {n})]

    def boundary(self, position, rule, side):
        found = self.among(position, rule[side] + rule["void_at"] + rule["only_at"])
        if found and not self.among(position, rule["pass_over"]):
            self.met.append(position)
            return found[0]
        return None

    def effect(self, rule, position):
        """What a cue here does to the scope of `rule`; None where it is just another word."""
        if not self.cue_at[position]:
            return None
        if rule["second_cue"] == "nest":
            return "restart"
        effect = self.rules[self.cue_at[position]]["second_cue"]
        return None if effect == "nest" else effect

    def counts(self, rule, position):
        is_skipped = rule["stop_words"] == "skip" and self.words[position] in self.stop_words
        return kind_at(self.words, position) == "word" and not is_skipped

    def leftwards(self, rule, start, scope):
        distance = 0
        for position in reversed(range(start)):
            if distance == rule["left"]:
                return "window"
            if self.among(position, rule["skip"]) and not self.cue_at[position]:
                continue
            if ending := self.boundary(position, rule, "left_stop_at"):
                return ending
            if self.effect(rule, position):
                return "second_cue"
            if self.counts(rule, position):
                scope[position] = distance
                distance += 1
        return "end_of_text"

    def rightwards(self, rule, cue, scope):
        distance, position = 0, cue[-1] + 1
        while distance != rule["right"]:
            if position == len(self.words):
                return "end_of_text"
            if self.among(position, rule["skip"]) and not self.cue_at[position]:
                position += 1
                continue
            if ending := self.boundary(position, rule, "stop_at"):
                return ending
            effect = self.effect(rule, position)
            if effect == "agree":
                cue += self.unused_cues.pop(position)
                distance, position = 0, cue[-1]
            elif effect:
                if effect == "cancel":
                    del self.unused_cues[position]
                return "second_cue"
            elif self.counts(rule, position):
                scope[position] = distance
                distance += 1
            position += 1
        return "window"

    def negations(self):
        found = []
        while self.unused_cues:
            cue, scope = list(self.unused_cues.pop(min(self.unused_cues))), {}
            name = self.cue_at[cue[0]]
            rule, self.met = self.rules[name], []
            left, right = self.leftwards(rule, cue[0], scope), self.rightwards(rule, cue, scope)
            only_left = rule["right"] == 0 and rule["left"] != 0
            void, only = (
                any(self.among(position, rule[key]) for position in self.met)
                for key in ("void_at", "only_at")
            )
            if not void and (only or not rule["only_at"]):
                found.append(Negation(cue, scope, name, left if only_left else right))
        return found


def strengths(negations, rules, size):
    """By token. The nearest cue decides, and of two that are as near, the later."""
    found, nearest = [0.0] * size, {}
    for negation in negations:
        decay, shape = (rules[negation.rule][key] for key in ("decay", "decay_shape"))
        for position, distance in negation.scope.items():
            if distance <= nearest.get(position, distance):
                nearest[position] = distance
                found[position] = {
                    "geometric": (1 - decay) ** distance,
                    "linear": max(0, 1 - decay * distance),
                    "flat": 1 - decay * min(distance, 1),
                }[shape]
    return found
