"""A pack made ready to run: its scanner, its scope strategies and its scorer."""

import dataclasses
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from negframe.errors import NegframeError, unknown
from negframe.packs.cache import compiled
from negframe.packs.compiled import Compiled
from negframe.packs.loader import Pack, group_faults
from negframe.packs.schema import Scope
from negframe.plugins.registry import Registry
from negframe.scopes.rules import RuleStrategy
from negframe.sentiment.scorer import LexiconScorer
from negframe.settings import Faults, configure, split_spec

if TYPE_CHECKING:
    from negframe.plugins.protocols import ScopeStrategy


class Language:
    def __init__(self, pack: Pack, registry: Registry, arrays: Compiled | None = None) -> None:
        self.pack, self.registry = pack, registry
        self.settings = pack.settings
        self.compiled = arrays or compiled(pack)
        self.scan = self.compiled.scanner

    @cached_property
    def scorer(self) -> LexiconScorer:
        return LexiconScorer(self.settings.sentiment, self.compiled, fitted=True)

    @cached_property
    def unfitted_scorer(self) -> LexiconScorer:
        """The scorer for training and comparing, which must not have seen any corpus."""
        return LexiconScorer(self.settings.sentiment, self.compiled, fitted=False)

    def rules(self, spec: str) -> RuleStrategy:
        """One of the pack's strategies, with any settings after its colon."""
        name, typed = split_spec(spec)
        changes = configure(Scope, typed, spec)
        if faults := list(group_faults(changes, self.settings)):
            raise Faults([f"in {spec!r}: {message}" for message in faults])
        changed = {key: getattr(changes, key) for key in typed}
        scope = dataclasses.replace(self.settings.scopes[name], **changed)
        return RuleStrategy(scope, self.settings, self.compiled)

    def strategy(self, spec: str) -> "ScopeStrategy":
        """The pack's strategy, the plugin or the learned tagger's file that `spec` names."""
        name = spec.partition(":")[0].strip()
        if name in self.settings.scopes:
            return self.rules(spec)
        if name in self.registry.offers("scopes"):
            return self.registry.create("scopes", spec)
        if Path(spec).is_file():
            from negframe.scopes.learned.tagger import Tagger

            return Tagger.load(Path(spec), self)
        names = [*self.settings.scopes, *self.registry.offers("scopes")]
        hint = "A file from `negframe train-scope` is named by its path."
        raise NegframeError(f"{unknown('scope strategy', name, names)} {hint}")
