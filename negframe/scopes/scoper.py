"""A batch's tokens into all that later stages read of them."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from negframe.patterns.compiled import Compiled
from negframe.patterns.compiler import SENTIMENT
from negframe.patterns.matches import Matches
from negframe.scopes.negations import Found, Negations, Scopes
from negframe.scopes.walker import Walker
from negframe.text.tokens import Tokens


class ScopeStrategy(Protocol):
    def find(self, tokens: Tokens) -> Iterable[Found] | Negations:
        """The batch's negations, one by one or as a table."""


def found_by(strategy: ScopeStrategy, tokens: Tokens) -> Negations:
    found = strategy.find(tokens)
    return found if isinstance(found, Negations) else Negations.of(tokens, found)


class Scoped(NamedTuple):
    tokens: Tokens
    matches: Matches
    negations: Negations
    contexts: Scopes  # of the other operators


class Scoper:
    """Matches the lexicon, the operators and a strategy's rules in one pass, and walks them."""

    def __init__(self, strategy: ScopeStrategy, operators: Walker, compiled: Compiled) -> None:
        self._strategy, self._operators = strategy, operators
        wanted = (compiled.patterns["layer"] == SENTIMENT) | operators.needs
        self._matcher = compiled.matcher(
            wanted | strategy.needs if isinstance(strategy, Walker) else wanted
        )

    def __call__(self, tokens: Tokens) -> Scoped:
        matches, strategy = Matches.of(self._matcher, tokens), self._strategy
        if isinstance(strategy, Walker):
            negations = strategy.negations(tokens, matches)
        else:
            negations = found_by(strategy, tokens)
        return Scoped(tokens, matches, negations, self._operators.scopes(tokens, matches))
