"""Plugins written against the public protocols alone, inheriting nothing."""

from dataclasses import dataclass, replace
from types import SimpleNamespace

import numpy as np
import pytest
from learning.toys import TOY, reviews
from scipy.sparse import csr_array

import negframe
from negframe import NegframeError
from negframe.plugins.protocols import Found, Registry, Selection, kinds


def offering(kind, *classes):
    hooks = SimpleNamespace(**{f"negframe_{kind}": negframe.hookimpl(lambda: classes)})
    return Registry([("mine", hooks)])


def trained(classifier, data=None, **options):
    registry = offering("classifiers", classifier)
    data = data or reviews()
    return negframe.train(TOY, *data, classifier=classifier.name, registry=registry, **options)


def compared(classifier):
    options = {"classifier": classifier.name, "registry": offering("classifiers", classifier)}
    return negframe.compare(TOY, *reviews(), scope=["none", "clause"], repeats=1, **options)


def accuracy(analyzer, classes=2):
    texts, labels = reviews(60, classes, seed=1)
    return np.mean([r.polarity for r in analyzer.analyze(texts)] == np.array(labels))


class Undeclared:
    """Least squares on labels of 0 and -1, so that nearly every score is below 0."""

    name = "squares"
    takes = "documents"

    def fit(self, documents, training):
        targets = np.eye(len(training.classes.names))[training.labels] - 1
        return {"slopes": np.linalg.lstsq(documents.matrix.toarray(), targets, rcond=None)[0]}

    def scores(self, documents, state):
        return documents.matrix @ state["slopes"]


class Margins(Undeclared):
    gives_margins: bool = True


@pytest.mark.parametrize("classes", [2, 3])
def test_declared_margins_give_right_labels_and_shares(classes):
    analyzer = trained(Margins, reviews(120, classes))
    assert accuracy(analyzer, classes) > 0.95
    shares = np.array(list(analyzer.probabilities(["good", "not good", ""]).values()))
    assert (shares > 0).all()
    assert shares.sum(axis=0) == pytest.approx(1)


def test_declared_margins_can_be_saved_and_compared(tmp_path):
    trained(Margins).save(tmp_path / "model")
    registry = offering("classifiers", Margins)
    assert accuracy(negframe.load(model=tmp_path / "model", registry=registry)) > 0.95
    without_negation, with_negation = (cell.value for cell in compared(Margins).cells)
    assert with_negation > 0.95 > without_negation


class Denied(Undeclared):
    gives_margins = False


def scoring(change):
    def scores(self, documents, state):
        return change(Undeclared.scores(self, documents, state))

    return type("Faulty", (Margins,), {"scores": scores})


@pytest.mark.parametrize("use", [trained, compared])
@pytest.mark.parametrize(
    ("classifier", "message"),
    [
        (Undeclared, "squares gave a score below 0.*gives_margins = True"),
        (Denied, "squares gave a score below 0"),
        (scoring(lambda scores: scores[:, 1]), "a column for each class"),
        (scoring(lambda scores: scores[:, [0, 1, 1]]), "a column for each class"),
        (scoring(lambda scores: scores * np.nan), "not a finite number"),
    ],
    ids=["margins", "margins denied", "one score", "a column too many", "nan"],
)
def test_scores_that_would_be_misread_are_refused(use, classifier, message):
    with pytest.raises(NegframeError, match=message):
        use(classifier)


class Explains(Margins):
    def contributions(self, documents, state, directions):
        by_feature = documents.matrix.multiply(directions @ state["slopes"].T)
        return csr_array(by_feature), np.zeros_like(documents.lexicon)


def test_a_classifier_gives_evidence_if_it_has_contributions():
    text = "good, not fine"
    assert trained(Margins)(text).evidence == []
    signs = {e.word: np.sign(e.contribution) for e in trained(Explains)(text).evidence}
    assert signs == {"good": 1, "fine": -1}


def chosen(analyzer):
    specs = analyzer.pipeline.predictor.recipe.specs
    return specs.features, specs.weights


def test_a_classifier_may_name_its_own_defaults():
    class Particular(Margins):
        default_features = "terms:stop_words=keep"
        default_weights = "binary"

    assert chosen(trained(Margins)) == ("terms", "counts")
    assert chosen(trained(Particular)) == ("terms:stop_words=keep", "binary")
    assert chosen(trained(Particular, features="terms", weights="tfidf")) == ("terms", "tfidf")


@dataclass(frozen=True)
class Banded:
    """Negative, neutral or positive by the lexicon alone, with the pack's neutral band."""

    name = "banded"
    takes = "documents"
    reads_features = False
    band: float = 1000.0

    def for_language(self, language):
        return replace(self, band=language.settings.sentiment.neutral_band)

    def fit(self, documents, training):
        return {}

    def scores(self, documents, state):
        positive, negative = documents.lexicon.T
        return np.column_stack([negative, np.full(len(positive), self.band), positive])


def test_a_classifier_may_take_a_setting_from_the_pack_and_read_only_the_lexicon():
    analyzer = trained(Banded, reviews(classes=3))
    labels = [analyzer(text).polarity for text in ("bad", "a", "good")]
    assert labels == ["negative", "neutral", "positive"]
    with pytest.raises(NegframeError, match="--features has no effect with banded"):
        trained(Banded, reviews(classes=3), features="ngrams")


class Stems:
    """Each word's first three letters: the plain counts, then the negated ones."""

    name = "stems"

    def vocabulary(self, parsed):
        return {"stems": sorted({name[:3] for name in parsed.terms.names})}

    def counter(self, vocabulary):
        columns = {stem: column for column, stem in enumerate(vocabulary["stems"])}

        def count(parsed, rows, size):
            stems = np.array([columns.get(name[:3], -1) for name in parsed.terms.names], int)
            stems, negated = stems[parsed.terms.ids], parsed.negations.negated
            known = (stems >= 0) & (parsed.tokens.rows["kind"] & kinds.WORD != 0)
            # Each word has a cell in both halves, one of which is a stored 0.
            values = np.concatenate([~negated[known], negated[known]]).astype(float)
            cells = np.tile(rows[known], 2), np.append(stems[known], stems[known] + len(columns))
            return csr_array((values, cells), shape=(size, 2 * len(columns)))

        return count

    def select(self, vocabulary, counts, training):
        return Selection(csr_array(np.eye(counts.shape[1])), np.zeros(counts.shape[1], np.int8))


class MirroringStems(Stems):
    mirrors = True


def test_a_plugins_features_work_with_mirrored_sum_if_they_mirror(tmp_path):
    data = ["charming, lively", "lively cast", "clumsy, noisy", "noisy cast"], [1, 1, -1, -1]
    options = {"features": "stems", "classifier": "mirrored-sum"}
    with pytest.raises(NegframeError, match="which stems does not give"):
        negframe.train(TOY, *data, **options, registry=offering("features", Stems))

    registry = offering("features", MirroringStems)
    negframe.train(TOY, *data, **options, registry=registry).save(tmp_path / "model")
    analyzer = negframe.load(model=tmp_path / "model", registry=registry)
    texts = ["charmed", "not charmed", "noise", "never noise"]
    assert [np.sign(result.score) for result in analyzer.analyze(texts)] == [1, -1, -1, 1]
    [evidence] = analyzer("not charmed").evidence
    assert (evidence.word, np.sign(evidence.contribution)) == ("charmed", -1)


class NextWord:
    name = "next-word"

    def find(self, tokens):
        cues = [index for index, word in enumerate(tokens.as_typed()) if word == "not"]
        return [Found([cue], [cue + 1], "not", "window") for cue in reversed(cues)]


def test_a_scope_strategy_may_return_a_plain_list():
    options = {"scope": "next-word", "registry": offering("scopes", NextWord)}
    results = negframe.load(TOY, **options).analyze(["not bad film", "", "good", "not good"])
    assert [result.polarity for result in results] == [
        "positive", "neutral", "positive", "negative",
    ]  # fmt: skip
    assert results[0].negations == [([(0, 3)], [(4, 7)], "not", "window")]
    assert negframe.load(TOY, **options)("good").negations == []
    assert accuracy(negframe.train(TOY, *reviews(), **options)) > 0.95
    assert negframe.compare(TOY, *reviews(), repeats=1, **options).cells[1].value > 0.95
