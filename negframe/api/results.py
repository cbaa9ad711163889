"""Verdicts as users get them, which can also show themselves in a notebook."""

from negframe.engine.results import Verdict, Verdicts
from negframe.views.notebook import as_html


class Result(Verdict):
    """One text's verdict. `score` is None for a model whose labels have no valence."""

    def _repr_html_(self) -> str:
        return as_html([self])


class Results(Verdicts[Result]):
    """The verdicts of many texts. `score` is NaN for a model whose labels have no valence."""

    one = Result

    def _repr_html_(self) -> str:
        return as_html(self)
