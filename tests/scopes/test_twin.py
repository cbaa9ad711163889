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
        named.update(rule["stop_at"], rule["left_stop_at"], rule["pass_over"])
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
