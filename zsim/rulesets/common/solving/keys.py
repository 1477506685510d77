"""What tells one position from another.

A key covers the table, the open gates, the enemies, the pending work and the decision. It leaves
out the rows of the agenda and the bands that are not in use, all of the field that follows from
the gates and the enemies, and the counters that no rule of the mission reads.
"""

import numpy as np

from zsim.kernel.chance import advance, scramble
from zsim.kernel.layout import MAX_KINDS, ChoicesView, FieldView
from zsim.kernel.memo import Key
from zsim.kernel.native.functions import compiled, inlined
from zsim.kernel.native.raw import word_count, words_of
from zsim.kernel.native.records import storage
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import Table, View
from zsim.rulesets.common.layout.words import Test
from zsim.rulesets.common.solving.layout import Search

READERS = {
    "kills": {Test.ELIMINATED, Test.DEFEATED},
    "fired": {Test.FIRED},
    "survived": {Test.SURVIVED},
}
"""The fields of the table that play reads only for these tests."""

TABLE, GATES, ENEMIES, FRAMES, BANDS, DECISION = (part << 20 for part in range(1, 7))
"""Each number of a position has a place of its own, counted from one of these."""
SECOND_SALT = 0x2545F4914F6CDD1D
BLOCK = 16  # words that are compared at once
FIELD_BITS = 16


def fill_mask(scenario: Scenario, mask: Table) -> None:
    """Set the bits of the table that can matter in this scenario."""
    table = storage(mask)
    table.reshape(1).view(np.int64)[:] = -1
    tests = set(storage(scenario.conditions)["test"].tolist())
    for field, readers in READERS.items():
        if not readers & tests:
            table[field] = 0


@inlined
def _with(key: Key, place: int, number: int) -> Key:
    """The halves are mixed apart, so that a collision in one says nothing about the other."""
    first, second = scramble(advance(number, place)), scramble(number ^ place * SECOND_SALT)
    return key[0] ^ first, key[1] ^ second


@inlined
def _joined(a: int, b: int, c: int) -> int:
    mask = (1 << FIELD_BITS) - 1
    return ((a & mask) << FIELD_BITS | b & mask) << FIELD_BITS | c & mask


@inlined
def _with_changes(key: Key, search: Search, view: View, start: int, stop: int) -> Key:
    words, opening = words_of(view.table), words_of(search.game.opening.table)
    for index in range(start, stop):
        change = (words[index] ^ opening[index]) & words_of(search.mask)[index]
        if change:
            key = _with(key, TABLE + index, change)
    return key


@inlined
def _with_table(key: Key, search: Search, view: View) -> Key:
    """Few words differ from the opening's, so those alone are mixed in."""
    words, opening = words_of(view.table), words_of(search.game.opening.table)
    blocks = word_count(view.table) // BLOCK
    for block in range(blocks):
        start, change = block * BLOCK, 0
        for offset in range(BLOCK):
            change |= words[start + offset] ^ opening[start + offset]
        if change:
            key = _with_changes(key, search, view, start, start + BLOCK)
    return _with_changes(key, search, view, blocks * BLOCK, word_count(view.table))


@inlined
def _with_field(key: Key, field: FieldView) -> Key:
    for gate in field.open:
        key = _with(key, GATES + gate, 1)
    for zone in field.occupied:
        site = field.sites[zone]
        for kind in site.kinds:
            key = _with(key, ENEMIES + zone * MAX_KINDS + kind, site.count[kind])
    return key


@inlined
def _with_work(key: Key, view: View) -> Key:
    for row in range(view.agenda.depth):
        frame = view.agenda.frames[row]
        for index in range(word_count(frame)):
            key = _with(key, FRAMES + row * word_count(frame) + index, words_of(frame)[index])
    for row in range(view.bands.count):
        band = view.bands.items[row]
        for index in range(word_count(band)):
            key = _with(key, BANDS + row * word_count(band) + index, words_of(band)[index])
    return key


@inlined
def _with_decision(key: Key, choices: ChoicesView) -> Key:
    key = _with(key, DECISION, _joined(choices.decision, choices.seat, choices.zone))
    return _with(key, DECISION + 1, _joined(choices.subject, choices.amount, choices.count))


@compiled
def mark_of(view: View, choices: ChoicesView) -> int:
    """A number for a position and its decision, which another is most unlikely to share."""
    key, words = (0, 0), words_of(view.table)
    for index in range(word_count(view.table)):
        if words[index]:
            key = _with(key, TABLE + index, words[index])
    return _with_decision(_with_work(_with_field(key, view.field), view), choices)[0]


@compiled
def key_of(search: Search, view: View, choices: ChoicesView) -> Key:
    key = _with_work(_with_field(_with_table((0, 0), search, view), view.field), view)
    return _with_decision(key, choices)
