"""Walking an array of records whose type a caller settles. Nothing here checks an index."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import types
from numba.extending import intrinsic

from zsim.kernel.native.bitsets import I64
from zsim.kernel.native.pointers import Pointer

T = TypeVar("T")


def _build_nth(_: Any, first: Pointer, index: Any) -> Any:
    def generate(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return builder.gep(args[0], [builder.mul(args[1], I64(first.size))])

    return first(first, types.int64), generate


nth = cast("Callable[[T, int], T]", intrinsic(_build_nth))
"""`nth(first, index)` is a record of the numpy array that starts with `first`."""
