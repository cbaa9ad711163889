"""Random packs and texts over a small vocabulary, so that patterns meet often."""

import json

from twin import KIND_GROUPS, MARKS, Pattern, Slot

WORDS = ["a", "bo", "cat", "dune", "unfit", "fitless", "un", "elephant"]
STOP_WORDS = ["a", "cat"]
CHOICES = [*WORDS * 3, "un-", "-less", *(f"<{name}>" for name in KIND_GROUPS)]
SECTIONS = {"cues": ["c1", "c2", "c3"], "not_cues": ["idiom"], "boundaries": ["b1", "b2"]}
RARER_LISTS = ("skip", "void_at", "only_at")
STOPS = ["punctuation", "comma", "emoji", "b1", "b2", "c3"]


def _slot(random, may_repeat):
    repeat = random.choice(["", "", "?", "*"]) if may_repeat else ""
    return Slot(random.sample(CHOICES, random.choice([1, 1, 2])), repeat, random.random() < 0.08)


def pattern(random):
    size = random.choice([1, 1, 1, 2, 2, 3, 4])
    core = [_slot(random, 0 < index < size - 1) for index in range(size)]
    if any(slot.choices in (["<end>"], ["<edge>"]) for slot in (core[0], core[-1])):
        return pattern(random)  # the parser would read that slot as context
    before, after = (
        [_slot(random, True) for _ in range(random.choice([0, 0, 0, 1, 2]))] for _ in range(2)
    )
    return Pattern(before, core, after)


def groups(random):
    names = [name for section in SECTIONS.values() for name in section]
    return {name: [pattern(random) for _ in range(random.randint(1, 2))] for name in names}


def rule(random):
    return {
        "right": random.choice([0, 1, 2, 4, "all", "all"]),
        "left": random.choice([0, 0, 1, 3, "all"]),
        "stop_at": random.sample(STOPS, random.randint(0, 4)),
        "left_stop_at": random.sample(STOPS, random.randint(0, 4)),
        "pass_over": random.sample(STOPS, random.choice([0, 0, 1])),
        **{key: random.sample(STOPS, random.choice([0, 0, 0, 1])) for key in RARER_LISTS},
        "second_cue": random.choice(["agree", "cancel", "restart", "nest"]),
        "decay": random.choice([0, 0.2, 0.6, 1]),
        "decay_shape": random.choice(["geometric", "linear", "flat"]),
        "stop_words": random.choice(["count", "skip"]),
    }


def rules(random):
    return {name: rule(random) for name in random.sample(SECTIONS["cues"], 3)}


def pack_yaml(groups, strategies, **more):
    """A pack with a strategy for each of `strategies`, which maps names to `rules`."""
    sections = {
        section: {name: [str(pattern) for pattern in groups[name]] for name in names}
        for section, names in SECTIONS.items()
    }
    scopes = {name: {"cues": list(rules), "rules": rules} for name, rules in strategies.items()}
    return json.dumps({**sections, "stop_words": STOP_WORDS, "scopes": scopes, **more})


def operator(kind, groups, rules):
    """An operator's settings. Its groups' names start with its kind, which sets them apart."""

    def renamed(value):
        is_list = isinstance(value, list)
        return [kind + name if name in groups else name for name in value] if is_list else value

    sections = {
        section: {
            kind + name: [str(pattern) for pattern in groups[name]]
            for name in (rules if section == "cues" else names)
        }
        for section, names in SECTIONS.items()
    }
    own = {kind + name: {k: renamed(v) for k, v in rule.items()} for name, rule in rules.items()}
    return {**sections, "rules": own}


def words(random):
    """Marks never stand side by side, where the scanner might join them."""
    found = []
    for _ in range(random.randint(0, 14)):
        may_mark = not found or found[-1] not in MARKS
        found.append(random.choice([*WORDS, "other", *(MARKS if may_mark else ())]))
    return found


LISTED = ["no", "good", "god", "pena", "peña", "jamás", "sr", "но", "extraordinariamente"]
TYPED = [
    *LISTED * 2,
    *" " * 40,
    *".,:;=<^-/#@'’\"()[]?!¿…|*€3DPxU\n\r\t\xa0😀👩❤🇷🇸🏽\u0301\u00ad\u200d\ufe0f",
    *["No", "NO", "Sr", "PEÑA", "jamas", "goood", "nooo", "Élan", "otherwise", "a_b", "^_^", "-_-"],
    *["www.", "://", "a@bo.", "ana.gil@", "</", ":-", "1.", "2", "U.", "\x1b[", "\x1b[3;1m", ". "],
]


TAGGED = [*TYPED, *["#", " #", " #No", " #good", "Good", "_no", " @ana", " www.a.example"] * 9]


def typed_text(random, pieces=TYPED):
    return "".join(random.choices(pieces, k=random.randint(0, 12)))
