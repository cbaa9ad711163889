import json
from random import Random

import generated
import pytest
import scanner_twin

import negframe
from negframe.text import kinds


@pytest.mark.parametrize(
    ("apostrophe", "split_hashtags", "trailing_tags"),
    [
        ("joins", False, False),
        ("splits", False, True),
        ("joins", True, True),
        ("splits", True, False),
    ],
)
def test_the_scanner_agrees_with_its_twin(write_pack, apostrophe, split_hashtags, trailing_tags):
    settings = {"apostrophe": apostrophe, "abbreviations": ["sr"]}
    settings |= {"split_hashtags": split_hashtags, "trailing_tags": trailing_tags}
    groups = {f"g{index}": [word] for index, word in enumerate(generated.LISTED)}
    pack = write_pack(
        json.dumps({"text": settings | {"markup": False}, "cues": groups}, ensure_ascii=False)
    )
    scan = negframe.load(pack).language.scan
    word_of = dict(zip(scan(generated.LISTED).rows["entry"], generated.LISTED, strict=True))
    twin = scanner_twin.Scanner(generated.LISTED, **settings)
    random = Random(apostrophe)
    texts = [
        generated.typed_text(random, pieces)
        for pieces in [generated.TYPED, generated.TAGGED] * 2000
    ]
    tokens = scan(texts)
    found = [
        (*span, kind, word_of.get(entry) if kind & kinds.WORD else None)
        for span, (_, _, kind, entry) in zip(
            tokens.spans().tolist(), tokens.rows.tolist(), strict=True
        )
    ]
    for index, text in enumerate(texts):
        assert found[tokens.starts[index] : tokens.starts[index + 1]] == twin(text), ascii(text)
