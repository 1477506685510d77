"""Fixed-size records, declared as annotated classes and stored as numpy structured arrays.

    class Hero(Record):
        health: Int16
        traits: Annotated[list[Int16], 2]

This module does not import numba, so content can be packed and checked without it.
"""

from __future__ import annotations

import functools
import mmap
import typing
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self, TypeVar, cast

import numpy as np

Int8 = Annotated[int, "i1"]
Int16 = Annotated[int, "i2"]
Int32 = Annotated[int, "i4"]
Int64 = Annotated[int, "i8"]
Float32 = Annotated[float, "f4"]
Float64 = Annotated[float, "f8"]

READ_ONLY = "read only"
"""`Annotated[SomeRecord, READ_ONLY]` is an argument that compiled code cannot write through."""

WORD_BITS = 64
LARGE_BYTES = 1 << 20
"""Most of so large a record is never used, and fresh pages cost nothing until they are."""


class Record:
    """A layout. Compiled code handles a record by pointer, and reads every integer as 64 bits."""

    frozen: ClassVar[bool] = False

    def __init_subclass__(cls, frozen: bool = False) -> None:
        """A frozen record is filled in Python, and is read-only in all compiled code.

        A subclass adds fields, and may narrow one to a subclass or give an array another length.
        """
        cls.frozen = frozen or cls.frozen


class BitSet:
    """A set of small integers that compiled code holds by value, in registers.

    Calling the class gives the empty set. `&`, `|` and `-` combine sets, `s + n` and `s - n` add
    and remove a member, and `in`, `len`, `min`, `max`, truth and iteration work as for `set`.
    In Python a set is an array of words: use `fill` and `members`.
    """

    width: ClassVar[int]
    narrows: ClassVar[bool] = False
    """Whether a narrow build holds only its lower half: see `builds`."""

    if TYPE_CHECKING:

        def __and__(self, other: Self) -> Self: ...
        def __or__(self, other: Self) -> Self: ...
        def __add__(self, member: int) -> Self: ...
        def __sub__(self, other: Self | int) -> Self: ...
        def __contains__(self, member: int) -> bool: ...
        def __iter__(self) -> Iterator[int]: ...
        def __len__(self) -> int: ...


class Set64(BitSet):
    width = 64


class Set128(BitSet):
    width = 128


class Narrowing128(BitSet):
    width, narrows = 128, True


class Narrowing256(BitSet):
    width, narrows = 256, True


R = TypeVar("R", bound=Record)


@functools.cache
def fields(record: type[Record]) -> dict[str, Any]:
    """Each field's annotation, in the order of storage."""
    hints = typing.get_type_hints(record, include_extras=True)
    return {name: hint for name, hint in hints.items() if typing.get_origin(hint) is not ClassVar}


def array_shape(hint: Any) -> tuple[Any, int] | None:
    """The item and length of `Annotated[list[item], length]`; None for anything else.

    An array whose items a subclass narrows is a `Sequence`, since type checkers allow only that.
    """
    arrays = list, Sequence
    if typing.get_origin(hint) is Annotated and typing.get_origin(hint.__origin__) in arrays:
        return typing.get_args(hint.__origin__)[0], hint.__metadata__[0]
    return None


@functools.cache
def dtype_of(hint: Any) -> np.dtype[Any]:
    """The numpy type that stores a record or one of its fields."""
    if shape := array_shape(hint):
        item = dtype_of(shape[0])
        return np.dtype((item.base, (shape[1], *item.shape)))
    if typing.get_origin(hint) is Annotated:
        return cast("np.dtype[Any]", np.dtype(hint.__metadata__[0]))
    if issubclass(hint, BitSet):
        return np.dtype((np.uint64, (hint.width // WORD_BITS,)))
    if issubclass(hint, Record):
        layout = [(name, dtype_of(field)) for name, field in fields(hint).items()]
        return np.dtype(layout, align=True)
    if hint not in (bool, int, float):
        raise TypeError(f"a record cannot hold a {hint}")
    return np.dtype({bool: "?", int: "i8", float: "f8"}[hint])


class Handle:
    """Python's access to a stored record, by the same attribute names as compiled code uses.

    Numbers come back as Python numbers, sets and arrays of numbers as numpy views, and arrays of
    records as lists of handles.
    """

    __slots__ = ("_cell",)
    _cell: np.ndarray[Any, Any]

    def __init__(self, cell: np.ndarray[Any, Any]) -> None:
        object.__setattr__(self, "_cell", cell)

    def __getattr__(self, name: str) -> Any:
        if name not in (self._cell.dtype.names or ()):
            raise AttributeError(name)
        value = self._cell[name]
        if value.dtype.names is None:
            return value.item() if value.ndim == 0 else value
        return Handle(value) if value.ndim == 0 else _Handles(value)

    def __reduce__(self) -> tuple[Any, ...]:
        return Handle, (self._cell,)

    def __setattr__(self, name: str, value: Any) -> None:
        self._cell[name] = value


class _Handles:
    """An array of records."""

    def __init__(self, cells: np.ndarray[Any, Any]) -> None:
        self._cells = cells

    def __len__(self) -> int:
        return len(self._cells)

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        return Handle(self._cells[index, ...])


def new(record: type[R]) -> R:
    """A record filled with zeros."""
    dtype = dtype_of(cast("Any", record))
    if dtype.itemsize < LARGE_BYTES:
        return cast("R", Handle(np.zeros((), dtype)))
    pages = mmap.mmap(-1, dtype.itemsize, access=mmap.ACCESS_COPY)
    return cast("R", Handle(np.frombuffer(pages, dtype).reshape(())))


def storage(record: Any) -> np.ndarray[Any, Any]:
    """The structured array behind a record or an array of records, sharing its memory."""
    return record._cells if isinstance(record, _Handles) else record._cell


def clone(record: R) -> R:
    cell = storage(record)
    # As bytes, since numpy would copy it field by field.
    copied = cell.reshape(1).view(np.uint8).copy()
    return cast("R", Handle(copied.view(cell.dtype).reshape(())))


def fill(stored: BitSet, contents: typing.Iterable[int]) -> None:
    """Make a stored set hold exactly `contents`."""
    words = cast("np.ndarray[Any, Any]", stored)
    bits = sum(1 << int(member) for member in set(contents))
    words[:] = np.frombuffer(bits.to_bytes(words.nbytes, "little"), "<u8")


def members(stored: BitSet) -> list[int]:
    """The members of a stored set, in rising order."""
    words = cast("np.ndarray[Any, Any]", stored)
    bits = np.unpackbits(words.astype("<u8").view(np.uint8), bitorder="little")
    return [int(member) for member in np.flatnonzero(bits)]
