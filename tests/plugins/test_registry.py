from dataclasses import dataclass
from types import SimpleNamespace
from typing import Annotated, Literal

import pytest

from negframe import NegframeError, hookimpl
from negframe.plugins.registry import KINDS, Registry


@dataclass(frozen=True)
class Cutter:
    name = "cutter"
    size: Annotated[int, "letters to keep"]
    side: Literal["left", "right"] = "left"
    keep: tuple[str, ...] = ()
    strict: bool = False

    def stem(self, tokens, language):
        raise NotImplementedError


def offering(hook, *items):
    return SimpleNamespace(**{f"negframe_{hook}": hookimpl(lambda: items)})


def test_the_built_ins_all_register():
    registry = Registry()
    assert [kind for kind in KINDS if kind != "scopes" and not registry.offers(kind)] == []
    assert registry.failures == []


def test_settings_are_converted_by_their_types():
    registry = Registry([("mine", offering("stemmers", Cutter))])
    made = registry.create("stemmers", "cutter:size=4,side=Right,keep=a+b,strict=yes")
    assert made == Cutter(4, "right", ("a", "b"), True)
    for spec, message in {
        "cuter": "Did you mean 'cutter'",
        "cutter": "size has no default",
        "cutter:size=big": "size must be a whole number, not 'big'",
    }.items():
        with pytest.raises(NegframeError, match=message):
            registry.create("stemmers", spec)


def test_a_repeated_name_is_refused_and_both_plugins_are_named():
    twin = type("Twin", (Cutter,), {})
    plugins = [("first", offering("stemmers", Cutter)), ("second", offering("stemmers", twin))]
    registry = Registry(plugins)
    assert registry.offers("stemmers")["cutter"].item is Cutter
    assert registry.failures == [
        "the plugin 'second' is refused its stemmer 'cutter': 'first' has that name already."
    ]


@pytest.mark.parametrize(
    ("kind", "item", "message"),
    [
        ("classifiers", Cutter, "'cutter' lacks takes, fit, scores"),
        ("stemmers", Cutter(1), "must be a class with a name"),
        ("weights", type("W", (), {"name": "w", "gives": "docs", "fit": None}), "must set gives"),
        ("packs", "nowhere", "holds no pack.yaml"),
    ],
)
def test_an_unfit_offer_is_named_and_left_out(kind, item, message):
    registry = Registry([("mine", offering(kind, item))])
    assert registry.offers(kind) == Registry().offers(kind)
    [failure] = registry.failures
    assert "'mine'" in failure
    assert message in failure


def test_a_pack_is_found_by_its_code_in_any_case(write_pack, tmp_path):
    folder = write_pack("name: Mine", folder=tmp_path / "xx-YY")
    assert Registry([("mine", offering("packs", str(folder)))]).packs["xx-yy"] == folder
