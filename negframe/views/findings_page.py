"""The page of `run --terms`: how often each term is affirmed or denied, and its mentions."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

import numpy as np

from negframe.engine.results import Verdicts
from negframe.views.finding_columns import AFFIRMED, statuses
from negframe.views.mentions import Mention, summary
from negframe.views.pages import render_page
from negframe.views.splicing import numbered

LISTED = 5000  # the first mentions; as many again may follow as examples of what those lack
EXAMPLES = 3  # of each term and status
MAX_STATUSES = 8  # with a column of their own
MAX_TERMS = 1000


class FindingsPage:
    def __init__(self) -> None:
        self._texts, self._listed = 0, 0
        self._counts: Counter[tuple[str, str]] = Counter()  # mentions, by term and status
        self._affirming: Counter[str] = Counter()  # texts, by term
        self._shown: dict[tuple[str, str], list[tuple[str, Mention]]] = defaultdict(list)

    def add(self, results: Verdicts, place: Callable[[int], str]) -> None:
        table = results.findings
        (names, numbers), texts = statuses(table), table.text_of_row()
        terms = list(set(table.terms.tolist()))
        owners = numbered(table.terms, terms)
        affirming = np.unique((owners * len(table) + texts)[numbers == 0]) // max(len(table), 1)
        self._affirming.update(np.array(terms, object)[affirming].tolist())
        keys = list(zip(table.terms.tolist(), np.array(names)[numbers].tolist(), strict=True))
        self._counts.update(keys)
        self._texts += len(table)
        for row, key in enumerate(keys if self._listed < 2 * LISTED else ()):
            is_needed = len(self._shown.get(key, ())) < EXAMPLES and self._listed < 2 * LISTED
            if self._listed < LISTED or is_needed:
                text, self._listed = int(texts[row]), self._listed + 1
                self._shown[key].append((place(text), Mention.at(results, row, text, key[1])))

    def html(self, title: str, method: str) -> str:
        by_status: Counter[str] = Counter()
        by_term: dict[str, Counter[str]] = defaultdict(Counter)
        for (term, status), count in self._counts.items():
            by_status[status] += count
            by_term[term][status] = count
        ranked = sorted(by_term, key=lambda t: (-self._affirming[t], -by_term[t].total(), t))
        order = sorted(by_status, key=lambda s: (s != AFFIRMED, -by_status[s], s))
        terms: list[dict[str, Any]] = [
            {
                "name": term,
                "texts": self._affirming[term],
                "counts": by_term[term],
                "other": sum(by_term[term][status] for status in order[MAX_STATUSES:]),
                "mentions": [each for s in order for each in self._shown.get((term, s), ())],
            }
            for term in ranked[:MAX_TERMS]
        ]
        return render_page(
            "findings_page.html", title, method=method, summary=summary(self._texts, by_status),
            terms=terms, more_terms=len(ranked) - len(terms),
            statuses=order[:MAX_STATUSES], others=order[MAX_STATUSES:],
            listed=sum(len(term["mentions"]) for term in terms), total=by_status.total(),
            number="{:,}".format,
        )  # fmt: skip
