"""What a pack may say about topics, and about linking opinions to their targets."""

# ruff: noqa: RUF009 (`setting` is `dataclasses.field` with a description)

from dataclasses import dataclass
from typing import Annotated, Literal

from negframe.packs.values import Factor, Scale, Words
from negframe.settings import Between, setting

OVERALL = "overall"  # the topic of an opinion about the whole
Few = Annotated[int, Between(0, 40)]


@dataclass(frozen=True)
class Topic:
    """Something that people praise or complain about. Of two that list a word, the later has it."""

    name: str = setting("", "Its name for people.")
    general: bool = setting(
        False, "Whether it gives way to another topic, as `quality` does in `food quality`."
    )
    terms: Words = setting((), "Patterns for its targets, such as `waiter`.")
    overrides: Words = setting(
        (), "Terms that it takes from any other topic; `--topics` adds here."
    )
    implied_by: Words = setting(
        (), "Opinion words that suggest it, unless their target has a topic that is not general."
    )
    named_by: Words = setting((), "Opinion words that are about it whatever their target: `dear`.")


@dataclass(frozen=True)
class Link:
    """One way from an opinion to its target: a walk to one side, up to the first that fits."""

    side: Literal["left", "right", "none"] = setting(
        "right", "The side of the opinion to look on. With `none`, it takes no target."
    )
    opinions: Words = setting((), "Groups that the opinion must start in. Default: any opinion.")
    within: Few = setting(3, "Words that may lie between, opinions and modifiers aside.")
    over: Words | None = setting(
        None, "The only groups that may lie between, beside opinions, modifiers and negations."
    )
    needs: Words = setting((), "Groups of which one must lie between, such as the copulas.")
    stop_at: Words | None = setting(
        None, "Groups that end the walk. Default: punctuation, emoji and `clause_breaks`."
    )
    pass_over: Words = setting((), "Groups that do not end it, even where `stop_at` matches.")
    targets: Literal["any", "introduced", "listed", "judged"] = setting(
        "listed",
        "Which targets fit: those that a topic lists (`listed`); "
        "those and any after a determiner (`introduced`); `any`; "
        "or only those that an earlier opinion took (`judged`).",
    )
    not_after: Words = setting((), "A target after one of these groups does not fit.")
    not_before: Words = setting((), "A target before one of these groups does not fit.")
    same_topic: bool = setting(
        False, "Whether an opinion that implies a topic passes over the targets of other topics."
    )
    lists: bool = setting(True, "Whether targets that are listed beside it share the opinion.")


@dataclass(frozen=True)
class Backlink:
    """One way from a term that no opinion reached to the nearest opinion of its clause."""

    topics: Words = setting((), "The topics whose terms may follow it. Default: all but `overall`.")
    after: Words = setting((), "Groups of which the term must follow one. Default: any word.")
    not_after: Words = setting((), "A term after one of these groups does not follow it.")
    before: Words = setting((), "Groups of which one must follow the term. Default: any word.")
    within: Few = setting(12, "Tokens that may lie between the term and the opinion.")
    other_topics: bool = setting(False, "Whether the opinion may be about another topic.")


@dataclass(frozen=True)
class Sense:
    """Words whose weight depends on their target."""

    words: Words = setting((), "Patterns.")
    weights: dict[str, Factor] = setting(
        dict, "By a group that the target is in or, failing that, by the topic."
    )
    about: str = setting("", "A topic that the words are about, with any target or none.")
    neutral_for: Words = setting(
        (), "Topics or groups of which the words say neither good nor bad, unless negated: `okay`."
    )

    @property
    def subjects(self) -> list[str]:
        """The topics and groups that it names."""
        return [*self.weights, *self.neutral_for]


@dataclass(frozen=True)
class Aspects:
    """How targets are found, and how an opinion finds its own."""

    words: dict[str, Words] = setting(dict, "Named groups of patterns, for the settings below.")
    determiners: Words = setting((), "Groups that introduce a noun.")
    coordinators: Words = setting((), "Groups that close a list: `and`, `or`.")
    clause_breaks: Words = setting((), "Groups that start another clause.")
    joiners: Words = setting((), "Groups that join two nouns into one target: `soup of the day`.")
    not_targets: Words = setting(
        (), "Groups of single words that are never nouns. Stop words need not be listed."
    )
    not_heads: Words = setting(
        (), "The same, for words that may belong to a target but are not its noun: `grilled`."
    )
    not_terms: Words = setting(
        (), "Groups of phrases in which a term does not count: `can't wait`."
    )
    stand_ins: Words = setting(
        (), "Groups of terms that give their topic but are not shown as a target: `everything`."
    )
    echoes: Words = setting(
        (), "Groups of words, such as `especially`, that pass the last opinion on to a term."
    )
    exceptions: Words = setting((), "The same, for words that pass on its opposite: `except`.")
    wholes: Words = setting(
        (), "Groups of words, such as `everything`, whose opinion an earlier exception turns."
    )
    praise_headings: Words = setting(
        (), "Groups of words, such as `Pros:`, after which a bare term is praised."
    )
    complaint_headings: Words = setting((), "The same, for complaints: `the only drawback is`.")
    borrows: dict[str, Words] = setting(
        dict,
        "By group of vague terms, such as `quality`: topics that they take from a target nearby.",
    )
    before_term: Few = setting(0, "Unlisted words before a term that belong to its target.")
    after_term: Few = setting(0, "The same, after it.")
    head: Literal["first", "last"] = setting(
        "first", "Which of several nouns in a row gives their topic."
    )
    compounds: bool = setting(
        True, "Whether terms of different topics in a row are one target, as `hotel staff` is."
    )
    noun_class: str = setting("", "The word class that inflects the terms of `--topics`.")
    min_weight: Scale = setting(0.3, "The least that a word must weigh to give an aspect.")
    min_alone: Scale = setting(
        1.0, "The least that an opinion with no target or topic must weigh to be `overall`."
    )
    no_complaint: Words = setting(
        (), "Clauses, as plain text, that give no aspect in a column of complaints."
    )
    hint_reach: Few = setting(
        0,
        "Tokens within which an opinion with no target takes the topic that a word implies.",
    )
    links: dict[str, Link] = setting(dict, "Named ways to a target; the first that finds one wins.")
    backlinks: dict[str, Backlink] = setting(
        dict, "Named ways to an opinion, for the terms that no link reached."
    )
    senses: dict[str, Sense] = setting(dict, "Named sets of words such as `cold` and `long`.")
    examples: Words = setting((), "Sentences with their aspects: `Slow waiter => service- waiter`.")

    @property
    def headings(self) -> Words:
        return (*self.praise_headings, *self.complaint_headings)

    @property
    def probed_groups(self) -> list[str]:
        """The groups that are only tried on a possible noun."""
        return [*self.not_targets, *self.not_heads]

    @property
    def named_groups(self) -> list[str]:
        """The other groups that its settings and links name."""
        lists = [self.determiners, self.coordinators, self.clause_breaks, self.joiners]
        lists += [self.not_terms, self.stand_ins, self.echoes, self.exceptions, self.headings]
        lists += [self.wholes, tuple(self.borrows)]
        for link in self.links.values():
            lists += [link.opinions, link.over or (), link.needs, link.stop_at or ()]
            lists += [link.pass_over, link.not_after, link.not_before]
        for backlink in self.backlinks.values():
            lists += [backlink.after, backlink.not_after, backlink.before]
        return [name for names in lists for name in names]

    @property
    def named_topics(self) -> list[str]:
        """The topics that `borrows`, the backlinks and the senses' `about` name."""
        lists = [*self.borrows.values(), *(each.topics for each in self.backlinks.values())]
        lists += [(sense.about,) for sense in self.senses.values() if sense.about]
        return [name for names in lists for name in names]
