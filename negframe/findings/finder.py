"""A user's terms, ready to be found in the texts that a pack has read."""

from collections.abc import Sequence

import numpy as np

from negframe.findings.forms import other_forms
from negframe.findings.spelling import Script, Spelt
from negframe.findings.term_file import PATTERN, Term
from negframe.findings.term_patterns import TermPatterns
from negframe.findings.term_table import TermTable, longest
from negframe.jit import Array
from negframe.packs.loader import Pack
from negframe.patterns.compiled import Compiled
from negframe.scopes.scoper import Scoped
from negframe.settings import Faults, located, quoted
from negframe.text.runs import runs
from negframe.text.table import MISSING

MAX_TERMS = 1_000_000
MAX_LENGTH = 1000  # characters
# Where two are spelt alike, the earlier kind wins. Among terms that were given labels, each counts.
LABELLED, UNLABELLED, LABEL, FORM = range(4)


class TermFinder:
    """`labels` are in the order of `terms`, and a label is a term too."""

    def __init__(self, terms: Sequence[Term], pack: Pack, compiled: Compiled) -> None:
        if len(terms) > MAX_TERMS:
            raise Faults([f"there are {len(terms):,} terms, and the limit is {MAX_TERMS:,}."])
        self.terms = terms
        self._script = Script(compiled.alphabet, compiled.unspaced_types, compiled.is_stop_word)
        numbers: dict[str, tuple[int, str]] = {}  # by label, whatever its case
        plain: list[tuple[int, int, str, str]] = []  # kind, label, text, place
        patterns: list[tuple[int, str]] = []
        for label, text, where in terms:
            label, text = " ".join(label.split()), " ".join(text.split())
            if len(text) > MAX_LENGTH:
                raise Faults([f"{where}: {quoted(text)} is over {MAX_LENGTH:,} characters long."])
            if is_pattern := text[: len(PATTERN)].lower() == PATTERN:
                text = text[len(PATTERN) :].strip()
            known, name = len(numbers), label or text
            number, _ = numbers.setdefault(name.casefold(), (known, name))
            if label and number == known:
                plain.append((LABEL, number, label[:MAX_LENGTH], where))
            if is_pattern:
                patterns.append((number, located(text, where)))
            else:
                plain.append((LABELLED if label else UNLABELLED, number, text, where))
        plain.sort(key=lambda entry: entry[0])
        texts = [text for _, _, text, _ in plain]
        forms = list(other_forms(texts, pack.settings, compiled))
        self._table, firsts = TermTable.of(
            [*texts, *(form for _, form in forms)], self._script, compiled.plain_scanner
        )
        wordless = (plain[index] for index in np.flatnonzero(firsts[: len(plain)] == MISSING))
        if faults := [f"{w}: {quoted(t)} has no word." for k, _, t, w in wordless if k != LABEL]:
            raise Faults(faults)
        self._patterns = TermPatterns([text for _, text in patterns], pack) if patterns else None
        self._first_pattern = len(firsts)

        kinds, owners = np.array([entry[:2] for entry in plain], np.int64).reshape(-1, 2).T
        sources = np.array([source for source, _ in forms], np.int64)
        kinds, owners = np.append(kinds, FORM + kinds[sources]), np.append(owners, owners[sources])
        is_shared = (kinds == kinds[firsts]) & (kinds % FORM == LABELLED)
        counts = ((firsts == np.arange(len(firsts))) | is_shared) & (firsts != MISSING)
        owners[len(plain) :] = np.where(counts, owners, owners[firsts])[sources]
        spellings = np.append(firsts[counts], len(firsts) + np.arange(len(patterns)))
        owners = np.append(owners[counts], np.array([n for n, _ in patterns], np.int64))
        spellings, owners = np.divmod(np.unique(spellings * len(numbers) + owners), len(numbers))
        self._starts = np.searchsorted(spellings, np.arange(len(firsts) + len(patterns) + 1))
        # A term that only respells an earlier one, as "covid 19" does "COVID-19", has no label.
        used, self._owners = np.unique(owners, return_inverse=True)
        self.labels = np.array([name for _, name in numbers.values()], object)[used]

    def __call__(self, scoped: Scoped) -> tuple[Array, Array]:
        """Each mention's span in the batch's characters, in order, and its index in `labels`."""
        tokens = scoped.tokens
        is_cue = scoped.negations.state["cue_of"] != 0
        found = self._table.mentions(spelt := Spelt.of(self._script, tokens, is_cue))
        if self._patterns:
            matched = self._patterns.mentions(tokens.texts)
            # They may cut a word that the pack itself does not, and whose affix so negates nothing.
            matched = matched[spelt.is_whole(matched["start"], matched["end"])]
            matched["term"] += self._first_pattern
            found = np.concatenate([found, matched])
        found = longest(found, len(tokens.chars))
        owners, starts = runs(self._starts, found["term"])
        spans = np.column_stack([found["start"], found["end"]])
        return np.repeat(spans, np.diff(starts), axis=0), self._owners[owners]
