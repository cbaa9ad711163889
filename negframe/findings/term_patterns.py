"""Terms that are written in the packs' notation, compiled apart from the pack's own words."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from negframe.findings.term_table import MENTION
from negframe.jit import Array
from negframe.packs.aspect_schema import Topic
from negframe.packs.loader import Pack
from negframe.patterns.compiled import compile_pack
from negframe.patterns.compiler import TOPIC_TERMS
from negframe.patterns.matches import Matches
from negframe.settings import FaultLog, Faults
from negframe.text import kinds
from negframe.text.keys import HASH


class TermPatterns:
    def __init__(self, patterns: Sequence[str], pack: Pack) -> None:
        topics = {str(row): Topic(terms=(pattern,)) for row, pattern in enumerate(patterns)}
        settings, faults = replace(pack.settings, topics=topics), FaultLog()
        compiled = compile_pack(replace(pack, settings=settings, lexicons=(), fitted=()), faults)
        if faults:
            raise Faults(faults)
        self._scan = compiled.scanner(settings)
        self._matcher = compiled.matcher(compiled.patterns["layer"] == TOPIC_TERMS)

    def mentions(self, texts: Sequence[str]) -> Array:
        """All of them, also those that overlap. `term` is the pattern's index."""
        tokens = self._scan(texts)
        found = Matches.of(self._matcher, tokens, TOPIC_TERMS + 1).listed(TOPIC_TERMS)
        rows = tokens.rows
        sentences = np.append(0, np.cumsum(rows["kind"] & kinds.SENTENCE_END != 0))
        found = found[sentences[found["start"]] == sentences[found["end"] - 1]]
        mentions = np.empty(len(found), MENTION)
        mentions["start"], mentions["term"] = rows["start"][found["start"]], found["row"]
        mentions["end"] = rows["end"][found["end"] - 1]
        is_word = rows["kind"][found["start"]] & kinds.WORD != 0
        mentions["start"] += is_word & (tokens.chars[mentions["start"]] == HASH)
        return mentions
