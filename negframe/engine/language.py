"""A pack made ready to run: its scanner, its scope strategies, its operators and its scorer."""

import dataclasses
from functools import cached_property

from negframe.aspects.finder import AspectFinder
from negframe.engine.cache import compiled
from negframe.packs.aspect_schema import OVERALL
from negframe.packs.loader import Pack, group_faults
from negframe.packs.schema import Scope
from negframe.patterns.compiled import Compiled
from negframe.scopes.rules import negation_rules, operator_rules
from negframe.scopes.walker import Walker
from negframe.sentiment.scorer import LexiconScorer
from negframe.settings import Faults, configure, split_spec


class Language:
    def __init__(self, pack: Pack, arrays: Compiled | None = None) -> None:
        self.pack = pack
        self.settings = pack.settings
        self.compiled = arrays or compiled(pack)
        self.scan = self.compiled.scanner(self.settings)

    @cached_property
    def operators(self) -> Walker:
        """As the default strategy has them."""
        return self._operators(self.settings.default_scope)

    def operators_under(self, spec: str) -> Walker:
        """The operators that go with any strategy: the pack's, a plugin's or a learned one."""
        name = spec.partition(":")[0].strip()
        scope = self.settings.scopes.get(name)
        return self._operators(name) if scope and scope.operators else self.operators

    def operator(self, kind: str, strategy: str) -> Walker:
        """One operator alone, under one of the pack's strategies."""
        return Walker([operator_rules(kind, strategy, self.settings)], self.settings, self.compiled)

    def _operators(self, strategy: str) -> Walker:
        settings = self.settings
        sets = [operator_rules(kind, strategy, settings) for kind in settings.operators]
        return Walker(sets, settings, self.compiled)

    @cached_property
    def scorer(self) -> LexiconScorer:
        return LexiconScorer(
            self.settings.sentiment, self.operators.sets, self.compiled, fitted=True
        )

    @cached_property
    def unfitted_scorer(self) -> LexiconScorer:
        """The scorer for training and comparing, which must not have seen any corpus."""
        return LexiconScorer(
            self.settings.sentiment, self.operators.sets, self.compiled, fitted=False
        )

    @property
    def topics(self) -> dict[str, str]:
        """Each topic, with its name for people."""
        named = {str(key): topic.name or str(key) for key, topic in self.settings.topics.items()}
        return {OVERALL: OVERALL} | named

    @cached_property
    def find_aspects(self) -> AspectFinder:
        return AspectFinder(self.settings, self.compiled)

    def rules(self, spec: str) -> Walker:
        """One of the pack's strategies, with any settings after its colon."""
        name, typed = split_spec(spec)
        changes = configure(Scope, typed, spec)
        if faults := list(group_faults(changes, self.settings)):
            raise Faults([f"in {spec!r}: {message}" for message in faults])
        changed = {key: getattr(changes, key) for key in typed}
        scope = dataclasses.replace(self.settings.scopes[name], **changed)
        return Walker([negation_rules(scope, self.settings)], self.settings, self.compiled)
