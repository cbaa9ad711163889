from hypothesis import given
from hypothesis import strategies as st

from negframe.patterns.entries import WAYS, number_entries
from negframe.patterns.spelling import as_lines, keys_of

MARK = "\u0301"
# Words that differ only past their eighth byte, where a digest takes its second step.
WORDS = st.tuples(
    st.sampled_from(["a", "я", "abcdefg", "abcdefgh"]), st.text(f"b'{MARK}", max_size=2)
).map("".join)


def bare(lines):
    return lines.replace(MARK, "").replace("'", "")


def word_by_word(sets, tags):
    """By key: its own, accented and contracted sets, its tag, and whether it is shared."""

    def holding(words):
        return tuple(n for n, members in enumerate(sets) for word in words if word in members)

    listed, found = set().union(*sets), {}
    for key in {*map(bare, listed), *tags}:
        words, tag = {word for word in listed if bare(word) == key}, tags.get(key, -1)
        marked = words - {key} if len(words) > 1 else set()
        contracted = {word for word in marked if "'" in word}
        ways = words - marked, marked - contracted, contracted
        found[key] = (*map(holding, ways), tag, bool(marked))
        found |= {word: (holding([word]), (), (), tag, False) for word in marked}
    return found


@given(
    st.lists(st.sets(WORDS, min_size=1), max_size=5),
    st.dictionaries(WORDS.map(bare), st.integers(0, 9), max_size=3),
)
def test_entries_say_what_each_word_would(sets, tags):
    entries = number_entries(list(map(as_lines, sets)), bare, tags)
    keys = zip(keys_of(entries.keys), entries.of_key, entries.is_shared, strict=True)
    found = [
        (key, (*entries.sets[entry * WAYS : (entry + 1) * WAYS], entries.tags[entry], is_shared))
        for key, entry, is_shared in keys
    ]
    assert sorted(found) == sorted(word_by_word(sets, tags).items())
    assert (entries.sets[:WAYS], entries.tags[0]) == ([()] * WAYS, -1)
