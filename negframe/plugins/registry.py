"""The installed plugins, by kind and name."""

import logging
from collections.abc import Iterable
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, NamedTuple

import pluggy

from negframe.errors import NegframeError, unknown
from negframe.plugins import builtin, hooks
from negframe.settings import configure, split_spec

KINDS = {
    "packs": "pack",
    "scopes": "scope strategy",
    "stemmers": "stemmer",
    "features": "feature set",
    "weights": "weight scheme",
    "classifiers": "classifier",
}
BUILT_IN = "negframe"
_NEEDED = {
    "scopes": ("find",),
    "stemmers": ("stem",),
    "features": ("vocabulary", "counter", "select"),
    "weights": ("gives", "fit"),
    "classifiers": ("takes", "fit", "scores"),
}
_WEIGHTINGS = ("documents", "class weights")


class Offer(NamedTuple):
    """A pack's folder or a plugin's class, and the plugin that it came from."""

    item: Any
    plugin: str


def _reason(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


def _named(kind: str, item: Any) -> tuple[str, Any]:
    """An offered item under its name. What could only fail later, on use, fails here."""
    if kind == "packs":
        folder = Path(str(item))
        if not (folder / "pack.yaml").is_file():
            raise TypeError(f"{folder} holds no pack.yaml")
        return folder.name.lower(), folder
    if not isinstance(item, type) or not isinstance(name := getattr(item, "name", None), str):
        raise TypeError(f"{item!r} must be a class with a name")
    needed = _NEEDED[kind] + ("transform",) * (getattr(item, "gives", None) == "documents")
    if missing := [member for member in needed if not hasattr(item, member)]:
        raise TypeError(f"{name!r} lacks {', '.join(missing)}")
    for member in {"gives", "takes"}.intersection(needed):
        if getattr(item, member) not in _WEIGHTINGS:
            raise TypeError(f"{name!r} must set {member} to one of {_WEIGHTINGS}")
    return name, item


class Registry:
    """Built-ins, then the `negframe` entry points. A broken plugin is named and left out."""

    def __init__(self, extra: Iterable[tuple[str, object]] = ()) -> None:
        self.failures: list[str] = []
        self._offers: dict[str, dict[str, Offer]] = {}
        self._manager = pluggy.PluginManager("negframe")
        self._manager.add_hookspecs(hooks)
        for name, plugin in [(BUILT_IN, builtin), *extra]:
            self._register(name, plugin)
        for point in sorted(entry_points(group="negframe"), key=lambda point: point.name):
            try:
                self._register(point.name, point.load())
            except (Exception, SystemExit) as error:
                self._fail(point.name, f"failed to load: {_reason(error)}")

    def _register(self, name: str, plugin: object) -> None:
        try:
            self._manager.register(plugin, name)
            self._manager.check_pending()
        except pluggy.PluginValidationError:
            self._manager.unregister(plugin)
            raise

    def _fail(self, plugin: str, message: str) -> None:
        self.failures.append(f"the plugin {plugin!r} {message}")
        logging.getLogger("negframe").warning("Warning: %s", self.failures[-1])

    def offers(self, kind: str) -> dict[str, Offer]:
        if kind not in self._offers:
            offers: dict[str, Offer] = {}
            # Called one by one, in order of registration, so that each failure has a name.
            for hook in getattr(self._manager.hook, f"negframe_{kind}").get_hookimpls():
                try:
                    named = [_named(kind, item) for item in hook.function() or ()]
                except (Exception, SystemExit) as error:
                    if hook.plugin_name == BUILT_IN:
                        raise
                    self._fail(hook.plugin_name, f"failed to list its {kind}: {_reason(error)}")
                    continue
                for name, item in named:
                    if name in offers:
                        taken = f"{offers[name].plugin!r} has that name already"
                        self._fail(
                            hook.plugin_name, f"is refused its {KINDS[kind]} {name!r}: {taken}."
                        )
                    else:
                        offers[name] = Offer(item, hook.plugin_name)
            self._offers[kind] = offers
        return self._offers[kind]

    @property
    def packs(self) -> dict[str, Path]:
        return {code: offer.item for code, offer in self.offers("packs").items()}

    def create(self, kind: str, spec: str) -> Any:
        """The plugin that `name:key=value` names, with those settings."""
        name, settings = split_spec(spec)
        if name not in self.offers(kind):
            raise NegframeError(unknown(KINDS[kind], name, self.offers(kind)))
        return configure(self.offers(kind)[name].item, settings, spec)


@cache
def installed() -> Registry:
    """The registry that commands and `load` use unless they are given another."""
    return Registry()
