import logging
import os

import pytest

import negframe


@pytest.fixture
def cache(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("negframe.engine.cache.SLOW_BYTES", 0)
    caplog.set_level(logging.INFO, "negframe")
    monkeypatch.setenv("NEGFRAME_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def pack(write_pack):
    return write_pack("sentiment: {lexicon: words.csv}", {"words.csv": "good,2"})


def weight(pack):
    return negframe.load(pack)("good").evidence[0].contribution


def test_a_pack_is_compiled_once_and_again_after_an_edit(cache, pack, caplog):
    assert weight(pack) == weight(pack) == 2
    (pack / "words.csv").write_text("good,3")
    assert weight(pack) == 3
    assert caplog.text.count("Compiling the xx pack") == 2


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeroed inside": lambda data: data[:1000] + bytes(1000) + data[2000:],
    "smaller shape": lambda data: data.replace(b"'shape': (1", b"'shape': ( ", 1),
    "garbled header": lambda data: data.replace(b"{'descr'", b"('descr'", 1),
    "part renamed": lambda data: data.replace(b"alphabet", b"alphabex"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_compiled_again(cache, pack, caplog, damage):
    weight(pack)
    [file] = cache.glob("pack-*")
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    assert weight(pack) == weight(pack) == 2
    assert caplog.text.count("Compiling the xx pack") == 2


def test_it_runs_where_no_cache_can_be_written(cache, pack):
    cache.write_text("a file in the folder's place")
    assert weight(pack) == 2


def test_the_file_unused_for_longest_goes_first(cache, pack, monkeypatch):
    weight(pack)
    [used] = cache.glob("pack-*")
    unused = cache / "pack-unused.npz"
    unused.write_bytes(used.read_bytes())
    os.utime(used, (1, 1))
    os.utime(unused, (2, 2))
    weight(pack)
    monkeypatch.setattr("negframe.engine.cache.KEPT_BYTES", 2.5 * used.stat().st_size)
    (pack / "words.csv").write_text("good,3")
    weight(pack)
    assert (used.exists(), unused.exists()) == (True, False)
