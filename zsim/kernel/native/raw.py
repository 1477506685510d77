"""Memory with no record of its own: a record's bare words, and arrays sized as a program runs."""

from collections.abc import Callable
from typing import Annotated, Any, cast

from numba import types
from numba.extending import intrinsic

from zsim.kernel.native.bitsets import I64
from zsim.kernel.native.pointers import ALIGNMENT, BYTES, Pointer, type_of
from zsim.kernel.native.records import Int64, R

ENDLESS = 2**62


def _array_of(item: Any, length: int) -> Any:
    return Annotated[list[item], length]


def _build_words(_: Any, record: Pointer) -> Any:
    words = type_of(_array_of(Int64, record.size // ALIGNMENT), writable=False)
    return words(record), lambda _, __, ___, args: args[0]


words_of = cast("Callable[[object], list[int]]", intrinsic(_build_words))
"""In compiled code, the bytes of a record as read-only 64-bit numbers."""


def _build_count(_: Any, record: Pointer) -> Any:
    return types.int64(record), lambda *_: I64(record.size // ALIGNMENT)


word_count = cast("Callable[[object], int]", intrinsic(_build_count))


def array_at(item: type[R]) -> Callable[[int], list[R]]:
    """A function for compiled code that treats an address as the start of an array of `item`.

    Whoever gives the address must keep that memory alive, and every index inside it.
    """

    def build(_: Any, address: Any) -> Any:
        signature = type_of(_array_of(item, ENDLESS))(types.int64)
        return signature, lambda _, builder, __, args: builder.inttoptr(args[0], BYTES)

    return cast("Callable[[int], list[R]]", intrinsic(build))
