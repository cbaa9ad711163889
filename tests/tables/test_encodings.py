import io
import sys
from types import SimpleNamespace

import pytest

from negframe.errors import NegframeError
from negframe.files import decode
from negframe.tables import STANDARD_INPUT, ReadOptions, read_texts
from negframe.tables.source import BLOCK

OPTIONS = ReadOptions(legacy_encodings=["cp1252"])
CURLY = "The bed wasn’t soft\n"


@pytest.fixture
def read(tmp_path):
    def read(data, name="data.csv", options=OPTIONS):
        (tmp_path / name).write_bytes(data)
        return read_texts(tmp_path / name, options)

    return read


def test_ascii_is_read_without_a_word(read, tmp_path, caplog):
    assert read(b"text\nplain words\n") == ["plain words"]
    assert decode(b"good,1\n", tmp_path, ["cp1252"]) == "good,1\n"
    assert not caplog.text


@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b"\r"])
@pytest.mark.parametrize("between", [0, 2_000, 60_000])
def test_a_stray_byte_in_utf8_is_an_error_with_its_line(read, ending, between):
    data = b"text\nfine\nna\xefve\n" + b"plain words\n" * between + CURLY.encode()
    with pytest.raises(NegframeError, match="line 3: not valid utf-8"):
        read(data.replace(b"\n", ending))


@pytest.mark.parametrize("name", ["data.txt", "data.jsonl"])
@pytest.mark.parametrize("before_edge", [1, 2])
def test_a_character_may_straddle_a_blocks_edge(read, caplog, name, before_edge):
    data = b'"a"\n"' + b"a" * (BLOCK - 5 - before_edge) + '’"\n'.encode()
    assert "a’" in read(data, name)[1]
    assert not caplog.text
    with pytest.raises(NegframeError, match="line 3: not valid utf-8"):
        read(data + b'"na\xefve"\n', name)


def test_a_pipe_may_bring_half_a_character(monkeypatch):
    class Trickle(io.BytesIO):
        def read1(self, size):
            return super().read1(CURLY.index("’") + 1)

    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=Trickle(CURLY.encode() * 3)))
    assert read_texts(STANDARD_INPUT, OPTIONS) == [CURLY.strip()] * 3


@pytest.mark.parametrize("text", ["I don’t like it", "It cost £5", "¡Qué año!", "AQUÍ… sí, él"])
def test_a_short_file_in_the_packs_code_page_is_read(read, text):
    assert read(f'text\n"{text}"'.encode("cp1252")) == [text]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("mac-roman", CURLY),
        ("mac-roman", "The staff were kind to all of us\n" * 40 + CURLY),
        ("cp850", "La habitación era pequeña y fría\n"),
    ],
    ids=["short", "long", "dos"],
)
def test_another_code_page_is_refused_until_it_is_named(read, encoding, text):
    data = f"text\n{text}".encode(encoding)
    with pytest.raises(NegframeError, match=f"--encoding {encoding}"):
        read(data)
    assert read(data, options=ReadOptions(encoding=encoding)) == text.splitlines()
