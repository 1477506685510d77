"""Copying, clearing, searching and reinterpreting whole records in compiled code."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils, errors
from numba.extending import intrinsic

from zsim.kernel.native.bitsets import I64, SetType, check
from zsim.kernel.native.pointers import Pointer, require_writable, type_of
from zsim.kernel.native.records import R, Set64, array_shape, dtype_of

T = TypeVar("T")
LANES = 16


def _builds(builder: Callable[..., Any]) -> Callable[[T], T]:
    """Let `builder` generate the code of the function whose signature and docstring follow."""
    return lambda _: cast("Any", intrinsic(builder))


def _build_copy(_: Any, target: Pointer, source: Pointer) -> Any:
    require_writable(target)
    if target.hint != source.hint:
        raise errors.TypingError(f"cannot copy a {source} to a {target}")

    def generate(_: Any, builder: Any, __: Any, args: Any) -> None:
        cgutils.raw_memmove(builder, args[0], args[1], I64(target.size), 1)

    return types.none(target, source), generate


def _build_copy_first(_: Any, target: Pointer, source: Pointer, count: Any) -> Any:
    require_writable(target)
    shape, other = array_shape(target.hint), array_shape(source.hint)
    if shape is None or other is None or shape[0] != other[0]:
        raise errors.TypingError(f"cannot copy items of a {source} to a {target}")

    def generate(context: Any, builder: Any, __: Any, args: Any) -> None:
        inside = builder.icmp_unsigned("<=", args[2], I64(min(shape[1], other[1])))
        check(context, builder, inside, IndexError, "more items than the array holds")
        cgutils.raw_memcpy(builder, args[0], args[1], args[2], dtype_of(shape[0]).itemsize)

    return types.none(target, source, types.int64), generate


def _build_clear(_: Any, target: Pointer) -> Any:
    require_writable(target)

    def generate(_: Any, builder: Any, __: Any, args: Any) -> None:
        cgutils.memset(builder, args[0], I64(target.size), 0)

    return types.none(target), generate


def _build_places(_: Any, array: Pointer, start: Any, value: Any) -> Any:
    item, length = array_shape(array.hint) or (None, 0)
    lanes = ir.VectorType(ir.IntType(8 * dtype_of(item).itemsize), LANES)

    def generate(context: Any, builder: Any, __: Any, args: Any) -> Any:
        inside = builder.icmp_unsigned("<=", args[1], I64(length - LANES))
        check(context, builder, inside, IndexError, "more items than the array holds")
        first = builder.gep(builder.bitcast(args[0], lanes.element.as_pointer()), [args[1]])
        items = builder.load(builder.bitcast(first, lanes.as_pointer()), align=1)
        one = builder.insert_element(lanes(None), builder.trunc(args[2], lanes.element), I64(0))
        copies = builder.shuffle_vector(one, one, ir.VectorType(ir.IntType(32), LANES)(None))
        equal = builder.icmp_signed("==", items, copies)
        return builder.zext(builder.bitcast(equal, ir.IntType(LANES)), I64)

    return SetType(Set64.width)(array, types.int64, types.int64), generate


@_builds(_build_places)
def places_of(items: Sequence[int], start: int, value: int) -> Set64:
    """Which of the LANES items from `start` on equal a value that fits them, in one comparison."""
    raise NotImplementedError


@_builds(_build_copy)
def copy(target: T, source: T) -> None:
    """Overwrite a record or an array with another of its type."""


@_builds(_build_copy_first)
def copy_first(target: Sequence[T], source: Sequence[T], count: int) -> None:
    """Overwrite the first `count` items of an array."""


@_builds(_build_clear)
def clear(target: object) -> None:
    """Fill a record or an array with zeros."""


def viewer(record: type[R]) -> Callable[[object], R]:
    """A function for compiled code that treats the start of a free space as a `record`."""

    def build(_: Any, space: Pointer) -> Any:
        viewed = type_of(record, space.writable)
        if viewed.size > space.size:
            raise errors.TypingError(f"{viewed} takes {viewed.size} bytes; {space.size} are free")
        return viewed(space), lambda _, __, ___, args: args[0]

    return cast("Callable[[object], R]", intrinsic(build))
