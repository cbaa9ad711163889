"""What a pack may say. The loader, the JSON Schema and the reference page all read this."""

# ruff: noqa: RUF009 (`setting` is `dataclasses.field` with a description)

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from negframe.packs.aspect_schema import Aspects, Topic
from negframe.packs.page import Page
from negframe.packs.text_schema import TextSettings, WordParts
from negframe.packs.values import Count, Factor, Scale, Share, Words
from negframe.settings import Between, setting

FORMAT = 1
NEGATED = "negated"  # the kind of scope that strategies give


@dataclass(frozen=True)
class Reach:
    """How far a cue reaches."""

    right: Count | Literal["all"] | None = setting(
        None, "Words in the scope after the cue. Default: all."
    )
    left: Count | Literal["all"] | None = setting(None, "The same, before the cue. Default: 0.")
    back_to: Words | None = setting(
        None, "Groups whose nearest word before the cue is in the scope, even past `left`."
    )
    stop_at: Words | None = setting(
        None, "Groups that end the scope. Default: punctuation, emoji and all `boundaries`."
    )
    left_stop_at: Words | None = setting(None, "The same, leftwards. Default: `stop_at`.")
    pass_over: Words | None = setting(
        None, "Groups that do not end it, even where `stop_at` matches."
    )
    skip: Words | None = setting(None, "Groups that the scope jumps over, such as an aside.")
    void_at: Words | None = setting(
        None, "Groups that drop the scope and its cue, if the scope reaches them."
    )
    only_at: Words | None = setting(
        None, "Groups of which one must end the scope, or it is dropped."
    )
    second_cue: Literal["agree", "cancel", "restart", "nest"] | None = setting(
        None,
        "What this cue does inside an open scope: joins it (`agree`, the default), "
        "ends it and opens none (`cancel`), ends it and opens its own (`restart`), "
        "or opens its own while the outer one goes on (`nest`).",
    )
    decay: Share | None = setting(None, "Strength lost with each word from the cue. Default: 0.")
    decay_shape: Literal["geometric", "linear", "flat"] | None = setting(
        None, "Strengths at decay 0.2: 1, .8, .64 (`geometric`, the default); 1, .8, .6; 1, .8, .8."
    )
    stop_words: Literal["count", "skip"] | None = setting(
        None, "Whether stop words fill places (`count`, the default) or are left out of the scope."
    )


@dataclass(frozen=True)
class OperatorReach(Reach):
    """What a strategy changes in an operator. The operator's `rules` win over all but `rules`."""

    cues: Words | None = setting(None, "Those of the operator's groups of cues that count.")
    not_cues: Words | None = setting(None, "Groups that only look like cues. Default: its own.")
    rules: dict[str, Reach] = setting(dict, "For a group of cues, the settings that differ.")
    examples: Words = setting((), "Sentences with the operator's scopes under this strategy.")


@dataclass(frozen=True)
class Scope(Reach):
    """A scope strategy: a choice of groups, a reach, and exceptions to that reach."""

    description: str = setting("", "One line for people.")
    cues: Words | None = setting(
        None, "Groups that negate. Of two that match, the later decides. Default: all `cues`."
    )
    not_cues: Words | None = setting(
        None, "Groups that only look like cues. Default: all `not_cues`."
    )
    rules: dict[str, Reach] = setting(dict, "For a group of cues, the settings that differ.")
    operators: dict[str, OperatorReach] = setting(
        dict, "By operator, what this strategy changes. Default: as in the default strategy."
    )
    examples: Words = setting((), "Sentences with this strategy's scopes in [square brackets].")


@dataclass(frozen=True)
class OperatorRule(Reach):
    """How far an operator's cue reaches, and what becomes of the opinions there."""

    praise: Scale | None = setting(None, "Factor for positive words in the scope. Default: 1.")
    blame: Scale | None = setting(None, "Factor for negative words in the scope. Default: 1.")
    if_praise: Factor | None = setting(
        None, "The cue's own weight where its scope is positive on balance. Default: 0."
    )
    if_blame: Factor | None = setting(None, "The same where it is negative. Default: 0.")


@dataclass(frozen=True)
class Operator(OperatorRule):
    """A kind of scope beside negation. By default punctuation, emoji and its boundaries end it."""

    description: str = setting("", "One line for people.")
    cues: dict[str, Words] = setting(dict, "Named groups of patterns that open a scope.")
    not_cues: dict[str, Words] = setting(
        dict, "Named groups of phrases that hold a cue but do not count as one."
    )
    boundaries: dict[str, Words] = setting(dict, "Named groups of patterns that end a scope.")
    rules: dict[str, OperatorRule] = setting(dict, "For a group of cues, the settings that differ.")
    examples: Words = setting((), "Sentences with this operator's scopes in [square brackets].")


@dataclass(frozen=True)
class Names:
    """How names are told from opinions. A name weighs nothing."""

    by_capital: bool = setting(
        False, "Whether a capital marks a name, inside a sentence that is not in title case."
    )
    not_after: Words = setting((), "Words after which a capital is only emphasis.")
    verdict: Scale = setting(
        2.3, "A lone word of this weight, either way, is no name, unless it follows one of `after`."
    )
    after: Words = setting((), "Words that lead up to a name, such as `at` and `the`.")
    known: Words = setting((), "Words that are names whenever they have a capital, even first.")


@dataclass(frozen=True)
class Modifier:
    """Words that scale the sentiment of others: intensifiers, softeners, contrast."""

    words: Words = setting((), "Patterns.")
    reach: Literal["word", "clause", "sentence"] = setting(
        "word", "Scales the nearest lexicon entry, or all up to the clause's or sentence's edge."
    )
    after: Factor = setting(1.0, "Factor for what follows.")
    before: Factor = setting(1.0, "Factor for what precedes; with `word`, only if nothing follows.")
    gap: Count = setting(1, "With `word`: how many words may lie between.")
    on_negative: Factor | None = setting(None, "With `word`: the factor for a negative entry.")
    negated: Factor | None = setting(None, "With `word`: the factor where the modifier is negated.")
    alone: Factor = setting(0.0, "With `word`: its own weight where it finds nothing to scale.")


@dataclass(frozen=True)
class Sentiment:
    """How the untrained scorer weighs words."""

    lexicon: Words = setting(
        (), "CSV files, or folders of them. They add to an extended pack's, which `remove` drops."
    )
    fitted: Words = setting(
        (), "CSV files of weights fitted on a corpus; training never sees them."
    )
    negated_positive: Factor = setting(-0.7, "Factor for a negated positive entry.")
    negated_negative: Factor = setting(-0.4, "Factor for a negated negative entry.")
    far_negated: Share = setting(
        1.0, "Factor for a scope's entries after the first, unless they continue a list."
    )
    bare_negation: dict[str, Factor] = setting(
        dict, "By group of cues: the weight of a negation whose scope has no lexicon entry."
    )
    negative_weight: Scale = setting(
        1.0, "Factor for all negative evidence, since even complaints use many kind words."
    )
    long_negative_weight: Scale = setting(
        1.0,
        "A further factor for it in a text with 40 different lexicon entries, whose story brings "
        "dark words that are no verdict. It starts to count at 10.",
    )
    closing_weight: Scale = setting(
        1.0, "Factor for the last words of a text of 100 tokens or more; less for shorter ones."
    )
    neutral_band: Share = setting(0.1, "Scores closer to 0 than this are labelled neutral.")
    min_opinion: Scale = setting(0.0, "A text with no word that weighs this much is neutral.")
    min_balance: Share = setting(
        0.0,
        "A text is neutral if its praise and blame differ by less than this share of their sum.",
    )
    names: Names = setting(Names, "How names are told from opinions.")
    modifiers: dict[str, Modifier] = setting(dict, "Named kinds of modifier.")
    examples: dict[str, Words] = setting(
        dict, "Sentences under `positive`, `negative` or `neutral`."
    )


@dataclass(frozen=True)
class Preset:
    """A named set of training options."""

    scope: str | None = setting(None, "Scope strategy.")
    stemmer: str | None = setting(None, "Stemmer.")
    features: str | None = setting(None, "Features.")
    weights: str | None = setting(None, "Weight scheme.")
    classifier: str | None = setting(None, "Classifier.")


@dataclass(frozen=True)
class Columns:
    """Likely column names in users' tables."""

    text: Words = setting((), "For the text.")
    label: Words = setting((), "For the label.")
    stars: Words = setting((), "Words in a label column's name that mean a scale from 1 to 5.")
    rating: Words = setting((), "Words there that mean a rating on one of the usual scales.")
    other: Words = setting((), "Words in the names of other columns, such as `date` or `reply`.")
    topic: Words = setting((), "For the topics in a `--topics` file.")
    term: Words = setting((), "For their terms, and those of a `--terms` file.")
    concept: Words = setting((), "For the labels in a `--terms` file.")


@dataclass(frozen=True)
class PackSettings:
    """A language pack."""

    format: int = setting(FORMAT, "The version of this format.")
    code: str = setting("", "The pack's short name. Default: its folder's.")
    name: str = setting("", "Its name for people.")
    languages: Words = setting(
        (), "ISO 639-1 codes of the languages that it reads, its own first. Default: its `code`."
    )
    for_terms: bool = setting(
        False, "Whether `--lang auto` prefers this pack for its language when `--terms` is given."
    )
    credits: Words = setting((), "Where its data came from.")
    extends: str = setting(
        "", "The pack that this one changes: an installed one, or a folder beside this one."
    )
    include: Words = setting((), "More YAML files of this pack, read as if they stood here.")
    text: TextSettings = setting(TextSettings, "How the language is written.")
    endings: dict[str, dict[str, Words]] = setting(
        dict, "By word class: a lemma's ending, and the endings that replace it."
    )
    suffixes: dict[str, Words] = setting(
        dict, "Named sets of suffixes for use in `endings` and in each other, as `<name>`."
    )
    stem_changes: dict[str, Words] = setting(
        dict, "Named rules such as `c>qu` and `e...>ie`, for use in the same way."
    )
    word_parts: WordParts = setting(WordParts, "Affixes and compounds.")
    words: dict[str, Words] = setting(dict, "Named groups for use in patterns, as `<name>`.")
    cues: dict[str, Words] = setting(dict, "Named groups of patterns that negate.")
    not_cues: dict[str, Words] = setting(
        dict, "Named groups of phrases that hold a cue but do not count as one."
    )
    boundaries: dict[str, Words] = setting(dict, "Named groups of patterns that end a scope.")
    stop_words: Words = setting((), "Function words.")
    scopes: dict[str, Scope] = setting(dict, "Scope strategies by name.")
    default_scope: str = setting("clause", "The strategy used when none is named.")
    operators: dict[str, Operator] = setting(dict, "Kinds of scope beside negation, by name.")
    sentiment: Sentiment = setting(Sentiment, "How the untrained scorer weighs words.")
    topics: dict[str, Topic] = setting(dict, "What people judge, by a short key such as `food`.")
    aspects: Aspects = setting(Aspects, "How an opinion finds its target.")
    presets: dict[str, Preset] = setting(dict, "Named sets of training options.")
    labels: dict[str, Annotated[float, Between(-1, 1)]] = setting(
        dict, "Words that users write as labels, each from -1 (negative) to 1 (positive)."
    )
    columns: Columns = setting(Columns, "Likely column names in users' tables.")
    page: Page = setting(Page, "The words of the page that `run` writes.")
    samples: Words = setting((), "Texts that `run` analyses when it is given none.")
    examples: Words = setting(
        (), "Sentences with the default strategy's scopes in [square brackets]."
    )

    @property
    def language_codes(self) -> Words:
        return tuple(map(str, self.languages or [self.code.partition("-")[0]]))

    @property
    def sections(self) -> list[dict[str, Words]]:
        """Every mapping of named groups."""
        owners: list[PackSettings | Operator] = [self, *self.operators.values()]
        rules = (s for o in owners for s in (o.cues, o.not_cues, o.boundaries))
        return [self.words, *rules, self.aspects.words]

    @cached_property
    def groups(self) -> dict[str, Words]:
        return {name: words for section in self.sections for name, words in section.items()}

    @property
    def reaches(self) -> list[Reach]:
        """Every strategy, operator and rule."""
        owners: list[Scope | Operator | OperatorReach] = [*self.operators.values()]
        for scope in self.scopes.values():
            owners += [scope, *scope.operators.values()]
        return [reach for owner in owners for reach in (owner, *owner.rules.values())]
