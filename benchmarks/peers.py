"""Other tools, each set up as its users would. They come with the `benchmarks` extra."""

import re
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from negframe.engine.spans import Negation

Finder = Callable[[list[str]], list[list[Negation]]]
_TOKEN = re.compile(r"\w+(?:['’]\w+)*|[^\w\s]")


def one_line(text: str) -> str:
    return " ".join(text.split())


def fasttext_model(texts: list[str], labels: list[str]):
    import fasttext

    with tempfile.TemporaryDirectory() as folder:
        lines = (f"__label__{b} {one_line(a)}\n" for a, b in zip(texts, labels, strict=True))
        (data := Path(folder, "train.txt")).write_text("".join(lines), encoding="utf-8")
        return fasttext.train_supervised(str(data), dim=10, wordNgrams=2, thread=1, verbose=0)


def vader() -> Callable[[str], float]:
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    scores = SentimentIntensityAnalyzer().polarity_scores
    return lambda text: scores(text)["compound"]


def counts_and_naive_bayes():
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.naive_bayes import MultinomialNB
    from sklearn.pipeline import make_pipeline

    return make_pipeline(CountVectorizer(), MultinomialNB())


def tfidf_and_svm(pieces: bool = False):
    """On words and pairs; with `pieces`, on every kind of feature in negframe's default."""
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_pipeline, make_union
    from sklearn.svm import LinearSVC

    parts = [TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True)]
    if pieces:
        parts += [
            TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True, min_df=2)
        ]
    return make_pipeline(make_union(*parts), LinearSVC())


def nltk_negations(texts: list[str]) -> list[list[Negation]]:
    """`mark_negation`, which knows English cues only."""
    from nltk.sentiment.util import NEGATION_RE, mark_negation

    found = []
    for text in texts:
        tokens = list(_TOKEN.finditer(text))
        words = [token[0].lower() for token in tokens]
        marked = mark_negation(words, shallow=True)
        scope = [t.span() for t, word in zip(tokens, marked, strict=True) if word.endswith("_NEG")]
        cue = [token.span() for token in tokens if NEGATION_RE.search(token[0].lower())]
        found.append([Negation(cue, scope, "nltk", "")] if cue else [])
    return found


def negspacy(lang: str) -> Finder:
    """NegEx: from each trigger to the next terminator or the sentence's edge."""
    import spacy
    from negspacy.negation import Negex  # noqa: F401  (registers the component)
    from negspacy.termsets import termset

    nlp = spacy.blank(lang)
    nlp.add_pipe("sentencizer")
    terms = termset({"es": "es_clinical"}.get(lang, lang)).get_patterns()
    negex: Any = nlp.add_pipe("negex", config={"neg_termset": terms})

    def negations(doc) -> list[Negation]:
        preceding, following, terminating = negex.process_negations(doc)
        found = []
        for low, high in negex.termination_boundaries(doc, terminating):
            sides = [(doc[a:b], doc[b:high]) for _, a, b in preceding if low <= a < high]
            sides += [(doc[a:b], doc[low:a]) for _, a, b in following if low <= a < high]
            for spans in sides:
                cue, scope = ([(s.start_char, s.end_char)] if len(s) else [] for s in spans)
                found.append(Negation(cue, scope, "negex", ""))
        return found

    return lambda texts: [negations(doc) for doc in nlp.pipe(texts, disable=["negex"])]
