"""A hash table of positions and their values. Python owns its memory, and makes it grow."""

from typing import Any, TypeAlias

import numpy as np

from zsim.kernel.native.functions import compiled, inlined
from zsim.kernel.native.memory import copy
from zsim.kernel.native.raw import array_at
from zsim.kernel.native.records import Float32, Float64, Int32, Int64, Record, dtype_of, new

Key: TypeAlias = tuple[int, int]
"""128 bits. The chance that any two of a billion positions share a key is under 1 in 10 ** 20."""

EMPTY = 0
FIRST_SLOTS = 1 << 16
MOST_LOAD = 0.75


class Entry(Record):
    first: Int64  # the halves of its key
    second: Int64
    value: Float64
    doubt: Float32  # how far the truth may lie above the value
    mark: Int32  # EMPTY, or whatever the table's user means by it


class Memo(Record):
    address: Int64
    slots: Int64  # a power of two
    room: Int64  # the entries that it can take before it must grow
    count: Int64


entries_at = array_at(Entry)


@inlined
def find(memo: Memo, key: Key) -> Entry:
    """The entry of a key, or the EMPTY one where it belongs."""
    entries, slot = entries_at(memo.address), key[0]
    while True:
        entry = entries[slot & (memo.slots - 1)]
        if entry.mark == EMPTY or (entry.first == key[0] and entry.second == key[1]):
            return entry
        slot += 1


@inlined
def claim(memo: Memo, entry: Entry, key: Key, mark: int) -> None:
    """Mark what `find` gave, and so add it if it is new. The memo must have room."""
    memo.count += entry.mark == EMPTY
    entry.first, entry.second = key
    entry.mark = mark


@compiled
def move_entries(address: int, slots: int, memo: Memo) -> None:
    entries = entries_at(address)
    for slot in range(slots):
        entry = entries[slot]
        if entry.mark != EMPTY:
            copy(find(memo, (entry.first, entry.second)), entry)


class Store:
    """The memory behind a `Memo`, which never takes more than `most` entries."""

    def __init__(self, most: int) -> None:
        self.memo, self._most = new(Memo), most
        self._entries = self._allocate(FIRST_SLOTS)

    def make_room(self) -> bool:
        """Whether there is now room for one more entry."""
        if self.memo.count >= self._most:
            return False
        if self.memo.count >= self.memo.room:
            old = self._entries
            self._entries = self._allocate(2 * len(old))
            move_entries(old.ctypes.data, len(old), self.memo)
        return True

    def _allocate(self, slots: int) -> np.ndarray[Any, Any]:
        entries = np.zeros(slots, dtype_of(Entry))
        self.memo.address, self.memo.slots = entries.ctypes.data, slots
        self.memo.room = min(int(MOST_LOAD * slots), self._most)
        return entries
