"""A batch's tokens into all that later stages read of them."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from negframe.scopes.negations import Found, Negations
from negframe.text.tokens import Tokens


class ScopeStrategy(Protocol):
    def find(self, tokens: Tokens) -> Iterable[Found] | Negations:
        """The batch's negations, one by one or as a table."""


class Scoped(NamedTuple):
    tokens: Tokens
    negations: Negations


class Scoper:
    def __init__(self, strategy: ScopeStrategy) -> None:
        self._strategy = strategy

    def __call__(self, tokens: Tokens) -> Scoped:
        found = self._strategy.find(tokens)
        return Scoped(
            tokens, found if isinstance(found, Negations) else Negations.of(tokens, found)
        )
