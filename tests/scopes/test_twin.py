from contextlib import suppress
from random import Random

import generated
import pytest
import twin

import negframe


def words_in(spans, words):
    """The positions of the words, never the marks, that lie in these spans of the joined text."""
    starts = [len(" ".join([*words[:position], ""])) for position in range(len(words))]
    return [
        position
        for position, start in enumerate(starts)
        if words[position] not in twin.MARKS and any(a <= start < b for a, b in spans)
    ]


def expected_negations(groups, rules, words):
    named = {"idiom", *rules}
    for rule in rules.values():
        named.update(*(value for value in rule.values() if isinstance(value, list)))
    used = {name: patterns for name, patterns in groups.items() if name in named}
    return twin.Engine(used, rules, ["idiom"], generated.STOP_WORDS, words).negations()


@pytest.mark.parametrize("seed", range(40))
def test_the_kernels_agree_with_the_twin(seed, write_pack):
    random = Random(seed)
    groups = generated.groups(random)
    strategies = {name: generated.rules(random) for name in ("clause", "second", "third")}
    loaded = negframe.load(write_pack(generated.pack_yaml(groups, strategies)))
    compared = 0
    for name, rules in strategies.items():
        cases = []
        for words in (generated.words(random) for _ in range(30)):
            with suppress(twin.Ambiguous):
                cases.append((words, expected_negations(groups, rules, words)))
        analyzer = loaded.with_scope(name)
        texts = [" ".join(words) for words, _ in cases]
        tokens = analyzer.language.scan(texts)
        strength = analyzer.pipeline.strategy.find(tokens).strength.tolist()
        results = analyzer.analyze(texts)
        for (words, expected), result, first in zip(cases, results, tokens.starts, strict=False):
            assert [
                (words_in(n.cue, words), words_in(n.scope, words), n.rule, n.ended_by)
                for n in result.negations
            ] == [
                ([p for p in n.cue if words[p] not in twin.MARKS], sorted(n.scope), *n[2:])
                for n in expected
            ], result.text
            wanted = twin.strengths(expected, rules, len(words))
            assert strength[first : first + len(words)] == pytest.approx(wanted, abs=1e-6)
            compared += len(expected)
    assert compared > 0


@pytest.mark.parametrize("seed", range(12))
def test_each_operator_walks_as_if_it_stood_alone(seed, write_pack):
    random = Random(seed)
    drawn = {kind: (generated.groups(random), generated.rules(random)) for kind in "nxyz"}
    operators = {kind: generated.operator(kind, *drawn[kind]) for kind in "xyz"}
    yaml = generated.pack_yaml(drawn["n"][0], {"clause": drawn["n"][1]}, operators=operators)
    cases = [generated.words(random) for _ in range(40)]
    results = negframe.load(write_pack(yaml)).analyze([" ".join(words) for words in cases])
    compared = 0
    for words, negations, contexts in zip(cases, results.negations, results.contexts, strict=True):
        assert [c.cue[0] for c in contexts] == sorted(
            (c.cue[0] for c in contexts), key=lambda span: span[0]
        )
        for kind, (groups, rules) in drawn.items():
            found = negations if kind == "n" else [c for c in contexts if c.kind == kind]
            with suppress(twin.Ambiguous):
                expected = expected_negations(groups, rules, words)
                assert [words_in(each.scope, words) for each in found] == [
                    sorted(each.scope) for each in expected
                ]
                compared += len(expected)
    assert compared > 0
