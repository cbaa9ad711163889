"""What a pack may say about the page that `run` writes, and the standard phrases behind it."""

# ruff: noqa: RUF009 (`setting` is `dataclasses.field` with a description)

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Annotated

from negframe.errors import unknown
from negframe.packs.documents import read_document
from negframe.packs.paths import bundled
from negframe.packs.values import Words
from negframe.settings import Fits, Tree, convert, fault, setting

_LOCALE = re.compile(r"[a-z]{2,3}(_[A-Za-z0-9]+)*")
SLOT = re.compile(r"\{(\w+)\}")
LocaleName = Annotated[
    str,
    Fits("a locale, such as es or sr_Latn", lambda name: bool(_LOCALE.fullmatch(name))),
]


@dataclass(frozen=True)
class Page:
    """The page that `run` writes. What a pack leaves out comes from `languages/base/page.yaml`."""

    locale: LocaleName = setting("", "The locale of its words, for numbers, dates and plurals.")
    blanks: Words = setting((), "Cells that count as empty, such as `no comment`.")
    words: dict[str, Words] = setting(
        dict, "Its phrases by name. A list gives the plural forms for `{n}`, from the singular up."
    )


@cache
def standard_page() -> Page:
    """It is not merged into packs, so that a stored model gets the phrases of today's page."""
    tree = read_document(bundled("base") / "page.yaml", [])
    page: Page = convert(tree["page"], Page, "page", [])
    return page


def page_faults(tree: Tree, page: Page) -> Iterator[str]:
    """Phrases that the page lacks, and slots that it would not fill. `tree` has their places."""
    for name in tree["page"]["words"] if page.words else ():
        if name not in (standard := standard_page().words):
            yield fault(name, unknown("phrase of the page", name, standard))
            continue
        valid = set(SLOT.findall(" ".join(standard[name])))
        for slot in SLOT.findall(" ".join(page.words.get(name, ()))):
            if slot not in valid:
                yield fault(name, unknown(f"slot of {name}", slot, valid))
