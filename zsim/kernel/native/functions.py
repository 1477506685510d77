"""`@compiled`: a function with one signature, read from its annotations, compiled on first use."""

import collections.abc
import functools
import inspect
import os
import typing
from collections.abc import Callable
from types import FunctionType
from typing import Annotated, Any, TypeVar, cast

import numba
from numba import types
from numba.core import compiler, errors
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target
from numba.extending import models, register_model

from zsim.kernel.native import cache
from zsim.kernel.native.linking import PieceCompiler, WholeCompiler, attach_environments
from zsim.kernel.native.pointers import Pointer, type_of
from zsim.kernel.native.records import READ_ONLY, dtype_of, storage

F = TypeVar("F", bound=Callable[..., Any])

CHECKED = os.environ.get("ZSIM_CHECKED", "0") != "0"
"""Whether zsim's own code checks every index and stored number. A user's code always does."""


def _argument_type(hint: Any) -> Any:
    origin = typing.get_origin(hint)
    if hint is None or hint is type(None):
        return types.none
    if origin is Annotated and hint.__metadata__[-1] == READ_ONLY:
        return type_of(hint, writable=False)
    if origin is tuple:
        return types.Tuple([_argument_type(item) for item in typing.get_args(hint)])
    if origin is collections.abc.Callable:
        parameters, result = typing.get_args(hint)
        return types.FunctionType(_argument_type(result)(*map(_argument_type, parameters)))
    return type_of(hint)


class Compiled:
    """A compiled function, which both Python and other compiled code can call."""

    def __init__(self, function: Callable[..., Any], placement: str | None = None) -> None:
        functools.update_wrapper(self, function)
        self.function = function
        self.is_ours = function.__module__.startswith("zsim.")
        self._placement = placement  # an LLVM attribute that settles whether it is inlined
        self._piece: Any = None
        self._failure: Exception | None = None
        self._entry: Callable[..., Any] | None = None

    @functools.cached_property
    def signature(self) -> Any:
        hints = typing.get_type_hints(self.function, include_extras=True)
        names = [*inspect.signature(self.function).parameters, "return"]
        if missing := [name for name in names if name not in hints]:
            raise TypeError(f"{self.function.__name__} needs a type for: {', '.join(missing)}")
        *parameters, result = (_argument_type(hints[name]) for name in names)
        return result(*parameters)

    @property
    def _options(self) -> dict[str, Any]:
        return {
            "boundscheck": CHECKED or not self.is_ours,
            "error_model": "numpy" if self.is_ours else "python",
            # Without numba's runtime nothing can be allocated, and nothing is reference-counted.
            "_nrt": not self.is_ours,
        }

    def register(self) -> None:
        """Compile the piece that compiled callers link to, unless that has been done."""
        if self._failure:
            # numba tries a failed call again at every level of the tree above it.
            raise self._failure
        if self._piece is None:
            try:
                piece = self._compile_piece()
            except errors.NumbaError as error:
                self._failure = error
                raise
            if self._placement:
                code = piece.library.get_function(piece.fndesc.llvm_func_name)
                code.add_function_attribute(self._placement)
            cpu_target.target_context.insert_user_function(self, piece.fndesc, [piece.library])
            self._piece = piece

    def _compile_piece(self) -> Any:
        flags = compiler.Flags()
        cpu_target.options.parse_as_flags(flags, self._options | {"nopython": True})
        flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
        contexts = cpu_target.typing_context, cpu_target.target_context
        args, result = self.signature.args, self.signature.return_type
        return compiler.compile_extra(
            *contexts, self.function, args, result, flags, {}, pipeline_class=PieceCompiler
        )

    @functools.cached_property
    def key(self) -> str:
        """Changes with anything that its code is built from. Read it before a source is edited."""
        return cache.key(self.function.__module__)

    @functools.cached_property
    def _dispatcher(self) -> Any:
        # The key goes into the symbol, or two cached versions in one process could share code.
        original = self.function
        function = FunctionType(
            original.__code__, original.__globals__, closure=original.__closure__
        )
        function.__qualname__ = f"{original.__name__}_{self.key}"
        dispatcher = numba.njit(nogil=True, pipeline_class=WholeCompiler, **self._options)(function)
        cache.attach(
            dispatcher, f"{original.__name__}-{'checked' if CHECKED else 'fast'}-{self.key}"
        )
        return dispatcher

    @property
    def is_ready(self) -> bool:
        """Whether a call from Python can start without compiling."""
        return bool(self._dispatcher.overloads) or cache.holds(self._dispatcher)

    def has_signature(self, hint: Any) -> bool:
        """Whether it can be passed as an argument annotated `hint`."""
        return bool(_argument_type(hint).signature == self.signature)

    def compile(self) -> Callable[..., Any]:
        """The machine code that Python calls, from the cache if it is there."""
        if self._entry is None:
            with global_compiler_lock:
                self._entry = self._dispatcher.compile(self.signature)
                attach_environments(self._dispatcher.overloads[self.signature.args])
        return self._entry

    def __call__(self, *args: Any) -> Any:
        pairs = zip(args, self.signature.args, strict=True)
        return self.compile()(*(_pass(value, kind) for value, kind in pairs))

    @property
    def _numba_type_(self) -> Any:
        return _CompiledType(self)


def _pass(value: Any, kind: Any) -> Any:
    """An argument as the machine code takes it. It checks nothing, so this does."""
    if isinstance(kind, Pointer):
        cell = storage(value)
        if cell.dtype != dtype_of(kind.hint):
            raise TypeError(f"expected a {kind}")
        return cell.ctypes.data
    if isinstance(kind, types.FunctionType):
        if value.signature != kind.signature:
            raise TypeError(f"expected a function of {kind.signature}")
        value.compile()
        return value._dispatcher
    return value


class _CompiledType(types.Callable, types.Dummy):  # type: ignore[misc]
    """A `Compiled` named in compiled code. Arguments convert to its one signature."""

    def __init__(self, target: Compiled) -> None:
        self.target = target
        super().__init__(f"compiled({target.function.__qualname__})")

    @property
    def key(self) -> Compiled:
        return self.target

    def get_call_type(self, context: Any, args: Any, keywords: Any) -> Any:
        signature = self.target.signature
        fits = not keywords and len(args) == len(signature.args)
        if not fits or not all(map(functools.partial(_converts, context), args, signature.args)):
            given = ", ".join(str(types.unliteral(each)) for each in args)
            raise numba.TypingError(f"{self.name} takes {signature.args}, not ({given})")
        self.target.register()
        return signature

    def get_call_signatures(self) -> Any:
        return [self.target.signature], False

    def get_impl_key(self, _: Any) -> Any:
        return self.target


def _converts(context: Any, given: Any, wanted: Any) -> bool:
    loses_fraction = isinstance(given, types.Float) and wanted != types.float64
    return not loses_fraction and context.can_convert(given, wanted) is not None


register_model(_CompiledType)(models.OpaqueModel)


def compiled(function: F) -> F:
    """Compile `function` with numba when it is first needed. It may not call itself."""
    return cast("F", Compiled(function))


def inlined(function: F) -> F:
    """As `compiled`, for a small, hot function whose call would cost more than its usual path."""
    return cast("F", Compiled(function, "alwaysinline"))


def outlined(function: F) -> F:
    """As `compiled`, for one branch of a hot loop. Inlined, its set-up would run for them all."""
    return cast("F", Compiled(function, "noinline"))
