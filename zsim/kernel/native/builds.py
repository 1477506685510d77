"""The machine code of a function that Python calls.

Nearly every board has at most 64 zones and doors. For those there is a second, narrow build, which
holds such sets in one register and is about a sixth quicker. Both work on the same records.
"""

import contextlib
import contextvars
import functools
import os
from collections.abc import Callable, Iterator
from types import FunctionType
from typing import Any

import numba
from numba.core import serialize
from numba.core.compiler_lock import global_compiler_lock

from zsim.kernel.native import branches, cache
from zsim.kernel.native.linking import WholeCompiler, attach_environments

CHECKED = os.environ.get("ZSIM_CHECKED", "0") != "0"
"""Whether zsim's own code checks every index and stored number. A user's code always does."""

_narrow = contextvars.ContextVar("narrow", default=False)


def is_narrow() -> bool:
    """Whether the code that this thread is compiling is for a narrow build."""
    return _narrow.get()


@contextlib.contextmanager
def _compiling(narrow: bool) -> Iterator[None]:
    token = _narrow.set(narrow)
    try:
        with global_compiler_lock:
            yield
    finally:
        _narrow.reset(token)


class Build:
    def __init__(
        self,
        function: Callable[..., Any],
        signature: Any,
        options: dict[str, Any],
        key: str,
        narrow: bool,
    ) -> None:
        self._signature, self._narrow = signature, narrow
        kind = "checked" if options["boundscheck"] else "narrow" if narrow else "wide"
        twin = FunctionType(function.__code__, function.__globals__, closure=function.__closure__)
        # The key goes into the symbol, or two cached versions in one process could share code.
        twin.__qualname__ = f"{function.__name__}_{kind}_{key}"
        self.dispatcher = numba.njit(nogil=True, pipeline_class=WholeCompiler, **options)(twin)
        enclosed = serialize.dumps([cell.cell_contents for cell in function.__closure__ or ()])
        place = function.__module__, function.__code__.co_firstlineno
        odds = b"" if CHECKED else branches.FILE.read_bytes()
        identity = key, odds, place, enclosed, str(signature)
        self._store = cache.Store(f"{function.__name__}-{kind}", identity, options["_nrt"])
        self.dispatcher._cache = self._store

    @property
    def is_ready(self) -> bool:
        """Whether a call from Python can start without compiling."""
        return bool(self.dispatcher.overloads or self._store.read())

    @functools.cached_property
    def _entry(self) -> Any:
        with _compiling(self._narrow):
            entry = self.dispatcher.compile(self._signature)
            attach_environments(self.dispatcher.overloads[self._signature.args])
        return entry

    def compile(self) -> Any:
        """What Python calls, from the cache if it is there."""
        return self._entry
