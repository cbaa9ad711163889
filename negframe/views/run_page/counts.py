"""Counters and samples that take a batch's arrays, and whose size has a bound."""

import math
from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

import numpy as np

from negframe.jit import Array

Item = TypeVar("Item")
Key = tuple[int, ...]
MIN_SIZE = 5
MERGED_AT = 100_000  # keys that wait before they are added up


def first_of_each(owners: Array, keys: Array) -> Array:
    """The indexes at which each pair of an owner and a key first stands."""
    order = np.lexsort((keys, owners))
    is_new = (np.diff(owners[order], prepend=-1) != 0) | (np.diff(keys[order], prepend=-1) != 0)
    return order[is_new]


class Counts:
    """How often each tuple of numbers below `shape` occurs. Past `most`, the rarest are dropped."""

    def __init__(self, *shape: int, most: float = math.inf) -> None:
        self.shape, self._most = shape, most
        self._keys = self._counts = np.zeros(0, np.int64)
        self._waiting: list[Array] = []

    def add(self, *columns: Array) -> None:
        self._waiting.append(np.ravel_multi_index(columns, self.shape))
        if sum(map(len, self._waiting)) + 100 * len(self._waiting) > MERGED_AT:
            self._merge()

    def table(self) -> tuple[Array, ...]:
        """An array for each part of the keys, and then their counts."""
        self._merge()
        return *np.unravel_index(self._keys, self.shape), self._counts

    def dense(self, *shape: int) -> Array:
        *columns, counts = self.table()
        whole = np.zeros(shape, np.int64)
        whole[tuple(columns)] = counts
        return whole

    def _merge(self) -> None:
        if not self._waiting:
            return
        new, times = np.unique(np.concatenate(self._waiting), return_counts=True)
        keys, which = np.unique(np.concatenate([self._keys, new]), return_inverse=True)
        counts = np.bincount(which, np.concatenate([self._counts, times])).astype(np.int64)
        if len(keys) > self._most:
            kept = np.sort(np.argsort(-counts, kind="stable")[: int(self._most) // 2])
            keys, counts = keys[kept], counts[kept]
        self._keys, self._counts, self._waiting = keys, counts, []


class Sample(Generic[Item]):
    """For each key, the `size` items that drew the lowest lots.

    With random lots that is a reservoir, in which every part of a file has the same chance.
    When it holds more than `room` in all, `size` goes down, but not below `MIN_SIZE`.
    """

    def __init__(self, size: int, *shape: int, room: float = math.inf) -> None:
        self.size, self.shape, self._room = size, shape, room
        self.keys, self._lots = np.zeros(0, np.int64), np.zeros(0)  # sorted by key, then by lot
        self._items = np.zeros(0, object)

    def offer(self, make: Callable[[int], Item], ids: Array, lots: Array, *columns: Array) -> None:
        """`make` is called only with the `ids` of those that are kept."""
        keys = np.ravel_multi_index(columns, self.shape)
        if old := len(self.keys):
            last = np.searchsorted(self.keys, keys) + self.size - 1
            within = np.minimum(last, old - 1)
            is_beaten = (last < old) & (self.keys[within] == keys) & (self._lots[within] <= lots)
            ids, lots, keys = ids[~is_beaten], lots[~is_beaten], keys[~is_beaten]
        if not len(keys):
            return
        keys, lots = np.concatenate([self.keys, keys]), np.concatenate([self._lots, lots])
        order = np.lexsort((lots, keys))
        ranks = np.arange(len(order)) - np.searchsorted(keys[order], keys[order])
        while self.size > MIN_SIZE and (ranks < self.size).sum() > self._room:
            self.size -= 1
        kept = order[ranks < self.size]
        items = np.concatenate([self._items, np.empty(len(ids), object)])
        for index in kept[kept >= old].tolist():
            items[index] = make(int(ids[index - old]))
        self.keys, self._lots, self._items = keys[kept], lots[kept], items[kept]

    def keep_only(self, *columns: Array) -> None:
        kept = np.isin(self.keys, np.ravel_multi_index(columns, self.shape))
        self.keys, self._lots, self._items = self.keys[kept], self._lots[kept], self._items[kept]

    def of(self, *key: int) -> list[Item]:
        packed = np.ravel_multi_index(key, self.shape)
        start, end = np.searchsorted(self.keys, [packed, packed + 1])
        return list(self._items[start:end])

    def __iter__(self) -> Iterator[tuple[Key, Item]]:
        """All the items with their keys, from the lowest lot up."""
        order = np.argsort(self._lots, kind="stable")
        columns = (part.tolist() for part in np.unravel_index(self.keys[order], self.shape))
        return zip(zip(*columns, strict=True), self._items[order], strict=True)
