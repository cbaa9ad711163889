"""Time each pack beside fastText, and score `--lang auto` on a file that mixes them all.

    python benchmarks/languages.py FOLDER

fastText learns from the even lines of a corpus. Both are timed on the odd lines, by CPU time.
"""

import re
from functools import partial
from random import Random

import corpora
import numpy as np
import peers
from corpora import column
from speed import in_turns, megabytes

import negframe
from negframe.jit import expect_work
from negframe.views.grid import plain_grid

SETS = {code: f"{code}/product-reviews-dev" for code in ("es", "en", "fr", "pt", "de", "zh")}
SETS |= {code: f"{code}/restaurant-aspects-train" for code in ("nl", "ru", "cs")}
SETS |= {"tr": "tr/product-reviews", "it": "it/attraction-sentences", "sr": "hr/food-delivery"}
ONE_LANGUAGE = {"hr": "sr", "bs": "sr"}
_HAN = re.compile("([\u4e00-\u9fff])")


def for_fasttext(rows: list[dict]) -> list[str]:
    """It needs spaces between Chinese characters. Putting them in is not timed."""
    return [peers.one_line(_HAN.sub(r" \1 ", text)) for text in column(rows)]


def speed(lang: str, known: list[dict], timed: list[dict]) -> list[str]:
    model = peers.fasttext_model(for_fasttext(known), column(known, "label"))
    texts = column(timed)
    ours, theirs = in_turns(
        partial(negframe.load(lang).analyze, texts), partial(model.predict, for_fasttext(timed))
    )
    rates = (megabytes(texts) / min(times) for times in (ours, theirs))
    return [*(f"{rate:.0f}" for rate in rates), f"{min(theirs) / min(ours):.1f}"]


def main() -> None:
    folder = corpora.parser(__doc__).parse_args().folder
    expect_work(float("inf"))
    data = {code: corpora.labelled(folder, name) for code, name in SETS.items()}
    rows = [[code, *speed(code, own[::2], own[1::2])] for code, own in data.items()]
    mixed = [(code, row) for code, own in data.items() for row in own[1:1000:2]]
    Random(0).shuffle(mixed)
    known = [row for own in data.values() for row in own[:1000:2]]
    rows.append(["auto", *speed("auto", known, [row for _, row in mixed])])
    print(plain_grid(["pack", "MB/s", "fastText", "ratio"], rows), end="\n\n")
    auto = negframe.load("auto")
    for name, words in (("whole texts", None), ("their first three words", 3)):
        texts = [" ".join(row["text"].split()[:words]) for _, row in mixed]
        found = [ONE_LANGUAGE.get(code, code) for code in auto.languages(texts)]
        right = np.mean([code == own for code, (own, _) in zip(found, mixed, strict=True)])
        print(f"The right language, on {len(texts):,} {name}: {right:.3f}")


if __name__ == "__main__":
    main()
