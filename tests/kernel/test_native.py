from collections.abc import Callable
from typing import Annotated

import numba
import pytest
from hypothesis import given
from hypothesis import strategies as st

from zsim.kernel.native.functions import compiled
from zsim.kernel.native.memory import clear, copy, copy_first, viewer
from zsim.kernel.native.records import (
    READ_ONLY,
    Float32,
    Int8,
    Int16,
    Int64,
    Narrowing256,
    Record,
    fill,
    members,
    new,
)


class Cell(Record):
    small: Int8
    flag: bool
    share: Float32


class Sample(Record):
    a: Narrowing256
    b: Narrowing256
    results: Annotated[list[Narrowing256], 6]
    numbers: Annotated[list[Int16], 8]
    cells: Annotated[list[Cell], 3]
    space: Annotated[list[Int64], 2]


as_cell = viewer(Cell)


@compiled
def combine(sample: Sample, member: int) -> None:
    a, b = sample.a, sample.b
    sample.results[0] = a & b
    sample.results[1] = a | b
    sample.results[2] = a - b
    sample.results[3] = a + member
    sample.results[4] = a - member
    rebuilt = Narrowing256()
    for each in a:
        rebuilt += each
    sample.results[5] = rebuilt
    sample.numbers[0] = len(a)
    sample.numbers[1] = member in a
    sample.numbers[2] = a == b
    sample.numbers[3] = min(a) if a else -1
    sample.numbers[4] = -1 if not a else max(a)
    sample.numbers[5] = member + 256 in a


@compiled
def put(sample: Sample, index: int, value: int) -> None:
    sample.cells[index].small = value


@compiled
def read(sample: Annotated[Sample, READ_ONLY], index: int) -> int:
    return sample.cells[index].small


@compiled
def put_and_read(sample: Sample, writer: Callable[[Sample, int, int], None], index: int) -> int:
    writer(sample, index, -100)
    return read(sample, 1) * 100


sets = st.sets(st.integers(0, 255))


@given(sets, sets, st.integers(0, 255))
def test_bit_sets_behave_as_python_sets(a, b, member):
    sample = new(Sample)
    fill(sample.a, a)
    fill(sample.b, b)
    combine(sample, member)
    results = [set(members(each)) for each in sample.results]
    assert results == [a & b, a | b, a - b, a | {member}, a - {member}, a]
    expected = [len(a), member in a, a == b, min(a, default=-1), max(a, default=-1), False]
    assert list(sample.numbers[:6]) == expected


@compiled
def extreme(sample: Sample, is_highest: bool) -> int:
    return max(sample.a) if is_highest else min(sample.a)


@pytest.mark.parametrize("is_highest", [False, True])
def test_an_empty_set_has_no_lowest_or_highest_member(is_highest):
    with pytest.raises(ValueError, match="of an empty set"):
        extreme(new(Sample), is_highest)


def test_narrow_fields_are_read_at_full_width_and_functions_pass_as_arguments():
    assert put_and_read(new(Sample), put, 1) == -10_000


@pytest.mark.parametrize("index", [3, -1, 999])
def test_an_overrun_raises(index):
    with pytest.raises(IndexError):
        put_and_read(new(Sample), put, index)


def test_a_number_too_large_for_its_field_raises():
    with pytest.raises(OverflowError):
        put(new(Sample), 0, 128)


def test_the_wrong_record_is_refused():
    with pytest.raises(TypeError, match="Sample"):
        put(new(Cell), 0, 1)


@compiled
def set_field(sample: Annotated[Sample, READ_ONLY]) -> None:
    sample.cells[0].flag = True


@compiled
def set_item(sample: Annotated[Sample, READ_ONLY]) -> None:
    sample.numbers[0] = 1


@compiled
def wipe(sample: Annotated[Sample, READ_ONLY]) -> None:
    clear(sample.cells)


@compiled
def hand_on(sample: Annotated[Sample, READ_ONLY]) -> None:
    put(sample, 0, 1)


@pytest.mark.parametrize("write", [set_field, set_item, wipe, hand_on])
def test_writing_through_a_read_only_record_does_not_compile(write):
    with pytest.raises(numba.TypingError, match="read-only"):
        write(new(Sample))


@compiled
def shuffle_about(sample: Sample, other: Sample) -> float:
    sample.cells[0].share = 0.25
    copy(sample.cells[1], sample.cells[0])
    copy(sample.cells[2], sample.cells[0])
    clear(sample.cells[0])
    copy_first(other.cells, sample.cells, 2)
    as_cell(other.space).small = 7
    return sample.cells[2].share


def test_copying_clearing_and_viewing():
    other = new(Sample)
    assert shuffle_about(new(Sample), other) == 0.25
    assert [cell.share for cell in other.cells] == [0, 0.25, 0]
    assert other.space[0] == 7


@numba.njit
def plain_helper(sample):
    return read(sample, 0) + 1


@compiled
def through_plain_helper(sample: Sample) -> int:
    put(sample, 0, 4)
    return plain_helper(sample) + read(sample, 0)


def test_plain_numba_functions_mix_with_compiled_ones():
    assert through_plain_helper(new(Sample)) == 9
