"""Variants that were written against the packs of the first release."""

import json

import pytest

import negframe
from negframe.errors import NegframeError
from negframe.packs.inheritance import group_places
from negframe.packs.loader import load_pack
from negframe.plugins.registry import installed

TEXTS = [
    "Ojalá el personal hubiera sido amable.",
    "¿Es bueno el desayuno? Antes me encantaba, ahora lo odio.",
    "Dicen que la sopa es buena, pero estaba fría y el camarero no fue nada amable.",
]


def test_a_variant_keeps_the_names_that_its_parent_has_since_taken(write_pack, bundled):
    places = group_places(load_pack("es", installed().packs).tree)
    taken = [name for name, place in places.items() if place != ("words",)]
    groups = ", ".join(f"{name}: [zzz]" for name in taken)
    variant = negframe.load(write_pack(f"extends: es\nwords: {{{groups}}}"))
    assert all(variant.language.settings.words[name] == ("zzz",) for name in taken)
    for text in TEXTS:
        own, parent = variant(text), bundled("es")(text)
        assert (own.score, own.aspects, own.marked) == (parent.score, parent.aspects, parent.marked)


def test_a_variant_may_remove_what_its_parent_has_since_dropped(write_pack):
    yaml = "extends: es\nsentiment: {modifiers: {unreal: {words: {remove: [%s]}}}}"
    assert negframe.load(write_pack(yaml % "ojalá"))(TEXTS[0]).polarity == "negative"
    with pytest.raises(NegframeError, match="cannot remove 'ojalla'"):
        negframe.load(write_pack(yaml % "ojalla"))


def test_a_strategy_may_use_41_groups(write_pack):
    boundaries = ", ".join(f"b{n}: [w{n}]" for n in range(40))
    pack = write_pack(f"cues: {{particles: [no]}}\nboundaries: {{{boundaries}}}")
    [negation] = negframe.load(pack)("no a w39 b").negations
    assert (negation.scope, negation.ended_by) == ([(3, 4)], "b39")


@pytest.mark.parametrize(
    ("code", "room"), [("es-clinical", 12), ("es", 24), ("sr", 17), ("en", 15)]
)
def test_a_variant_may_add_as_many_groups_as_it_once_could(write_pack, bundled, code, room):
    cues = {f"c{n}": [f"cue{n}"] for n in range(room)}
    scopes = {"clause": {"cues": {"add": [*cues]}}}
    variant = negframe.load(
        write_pack(json.dumps({"extends": code, "cues": cues, "scopes": scopes}))
    )
    for name, [word] in cues.items():
        [negation] = variant(f"{word} zz yy.").negations
        assert (negation.rule, len(negation.scope)) == (name, 1)
    for text in (*TEXTS, "No fiebre ni tos, sin dolor.", "Not bad, but never good.", "Nije loš."):
        assert variant(text).negations == bundled(code)(text).negations
