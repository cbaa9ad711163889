"""What a pack may say about how its language is written, and how its words are built."""

# ruff: noqa: RUF009 (`setting` is `dataclasses.field` with a description)

from dataclasses import dataclass
from typing import Annotated, Literal

from negframe.packs.values import Count, Encoding, Letter, Script, Spelling, Word, Words
from negframe.settings import Between, setting


@dataclass(frozen=True)
class TextSettings:
    """How the language is written."""

    fold_diacritics: bool = setting(True, "Match words typed without their accents.")
    letters: dict[Letter, Spelling] = setting(
        dict, "Letters to read as others, such as another script's."
    )
    keep_marks_of: tuple[Letter, ...] = setting((), "Letters whose accents are never ignored.")
    fold_marks_of: tuple[Script, ...] = setting(
        (), "Scripts whose vowel marks are ignored, as accents are."
    )
    fold_letters: dict[Letter, Letter] = setting(
        dict, "Letters to treat as accented forms, each with its plain letter."
    )
    lower_case: dict[Letter, Letter] = setting(
        dict, "Capitals whose small letter is not the usual one."
    )
    unspaced: tuple[Script, ...] = setting(
        (), "Scripts with no spaces between words. They are cut into the pack's own words."
    )
    apostrophe: Literal["joins", "splits"] = setting(
        "joins", "Whether an apostrophe stays inside its word, or ends an elided one."
    )
    abbreviations: tuple[Word, ...] = setting((), "Words whose full stop does not end a sentence.")
    before_ordinals: Words = setting(
        (), "Words after which a number with a full stop is an ordinal, and ends no sentence."
    )
    after_ordinals: Words = setting(
        (), "Words that follow an ordinal. With either list, any lower-case word counts too."
    )
    line_layout: bool = setting(
        False, "Tell wrapped lines from a list's by their layout, and end a list at a blank line."
    )
    line_joiners: Words = setting(
        (), "With `line_layout`, words that show a wrapped line if it breaks beside them."
    )
    # Stored models hold their resolved pack, so these stay off here and the base pack sets them.
    markup: bool = setting(False, "Read HTML entities and tags. The base pack turns it on.")
    split_hashtags: bool = setting(
        False, "Read `#NotBad` and `#not_bad` as their words. The base pack turns it on."
    )
    trailing_tags: bool = setting(
        False,
        "Let `<end>` match at closing hashtags, mentions and links. The base pack turns it on.",
    )
    legacy_encodings: tuple[Encoding, ...] = setting(
        (), "Code pages that files in this language may use."
    )
    stemmer: str = setting("", "The language's Snowball algorithm, for the `snowball` stemmer.")
    accented_endings: Words = setting(
        (), "Endings that get their accents back, if typed without, before `snowball` stems a word."
    )
    classla: str = setting("", "The language's code in classla, for the `classla` stemmer.")


@dataclass(frozen=True)
class WordParts:
    """How a word that the pack does not list is cut into words that it does, and affixes."""

    prefixes: Words = setting((), "What may stand before a stem. In a pattern, write one as `un+`.")
    suffixes: Words = setting(
        (), "What may follow it, any number in any order. In a pattern, write one as `+less`."
    )
    stems: Words = setting((), "Groups whose words take these affixes. Default: all words do.")
    min_stem: Annotated[int, Between(2, 1000)] = setting(3, "The fewest letters in such a stem.")
    min_part: Count = setting(
        0, "The fewest letters in each word of a compound. With 0 there are no compounds."
    )
    links: Words = setting((), "What may stand between the words of a compound.")
    min_head: Count = setting(
        0, "From this many letters, a compound's last word is found even after an unlisted one."
    )

    @property
    def is_used(self) -> bool:
        return bool(self.prefixes or self.suffixes or self.min_part)
