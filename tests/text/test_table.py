import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from negframe.jit import kernel
from negframe.text.table import MISSING, code_points, find, keys_in
from negframe.text.table_builder import build_table


@kernel
def look_up(slots, pool, key):
    return find(slots, pool, key, len(key))


@given(
    st.sampled_from(["aDñ好", "aDдежяёжд"]).flatmap(
        lambda letters: st.lists(
            st.text(letters, min_size=1, max_size=16), unique=True, max_size=40
        )
    ),
    st.integers(0, 40),
)
def test_a_table_finds_its_keys_and_no_others(keys, size):
    slots, pool = build_table(keys[:size], range(len(keys[:size])))
    found = [look_up(slots, pool, np.array(code_points(key))) for key in keys]
    assert found == [index if index < size else MISSING for index in range(len(keys))]
    assert keys_in(pool) == keys[:size]
