"""`@compiled`: a function whose signature is read from its annotations, compiled on first use.

Given a subclass of a record that it names, it is compiled again for that subclass. Rulesets share
code that way, each with a layout of its own, and a `@hook` is where such code calls theirs.
"""

import collections.abc
import functools
import inspect
import typing
from collections.abc import Callable, Mapping
from typing import Annotated, Any, TypeVar, cast

import numba
from numba import types
from numba.core import compiler, errors
from numba.core.registry import cpu_target
from numba.extending import models, register_model

from zsim.kernel.native import sources, truths  # noqa: F401  (it registers a cast)
from zsim.kernel.native.builds import CHECKED, Build, is_narrow
from zsim.kernel.native.calls import in_registers
from zsim.kernel.native.linking import OwnPieceCompiler, PieceCompiler
from zsim.kernel.native.pointers import Pointer, type_of
from zsim.kernel.native.records import READ_ONLY, dtype_of, storage

F = TypeVar("F", bound=Callable[..., Any])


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

    def __init__(self, function: Callable[..., Any], *placement: str) -> None:
        functools.update_wrapper(self, function)
        self.function = function
        self.is_ours = function.__module__.startswith("zsim.")
        self._placement = placement  # LLVM attributes that settle where its code goes
        self._pieces: dict[Any, Any] = {}
        self._failure: Exception | None = None
        self._signatures: dict[bool, Any] = {}
        self._builds: dict[bool, Build] = {}

    @property
    def signature(self) -> Any:
        if is_narrow() not in self._signatures:
            self._signatures[is_narrow()] = self._read_signature()
        return self._signatures[is_narrow()]

    def _read_signature(self) -> Any:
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

    def fitted(self, context: Any, args: Any) -> Any:
        """Its signature for arguments of these types, or None if it cannot take them."""
        if len(args) != len(self.signature.args):
            return None
        wanted = list(map(_narrowed, args, self.signature.args))
        fits = all(map(functools.partial(_converts, context), args, wanted))
        return self.signature.return_type(*wanted) if fits else None

    def resolve(self, context: Any, args: Any) -> "Compiled":
        """The function that a call with these types runs."""
        return self

    def register(self, signature: Any) -> None:
        """Compile the piece that compiled callers link to, unless that has been done."""
        if self._failure:
            # numba tries a failed call again at every level of the tree above it.
            raise self._failure
        key = self, signature.args, is_narrow()
        if key not in self._pieces:
            try:
                piece = self._compile_piece(signature)
            except errors.NumbaError as error:
                self._failure = error
                raise
            described = in_registers(piece, self._placement)
            cpu_target.target_context.insert_user_function(key, described, [piece.library])
            self._pieces[key] = piece

    def _compile_piece(self, signature: Any) -> Any:
        flags = compiler.Flags()
        cpu_target.options.parse_as_flags(flags, self._options | {"nopython": True})
        flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
        contexts = cpu_target.typing_context, cpu_target.target_context
        args, result = signature.args, signature.return_type
        pipeline = OwnPieceCompiler if self.is_ours else PieceCompiler
        return compiler.compile_extra(
            *contexts, self.function, args, result, flags, {}, pipeline_class=pipeline
        )

    @functools.cached_property
    def key(self) -> str:
        """Changes with anything that its code is built from. Read it before a source is edited."""
        return sources.key(self.function.__module__)

    def build(self, first: Any = None) -> Build:
        """Its machine code for a call with this first argument. A scenario says if it is small."""
        narrow = self.is_ours and not CHECKED and getattr(first, "is_small", False)
        if narrow not in self._builds:
            built = Build(self.function, self.signature, self._options, self.key, narrow)
            self._builds.setdefault(narrow, built)
        return self._builds[narrow]

    def has_signature(self, hint: Any) -> bool:
        """Whether it can be passed as an argument annotated `hint`."""
        return bool(_argument_type(hint).signature == self.signature)

    def __call__(self, *args: Any) -> Any:
        pairs = zip(args, self.signature.args, strict=True)
        passed = [_pass(value, kind, args[0]) for value, kind in pairs]
        return self.build(*args[:1]).compile()(*passed)

    @property
    def _numba_type_(self) -> Any:
        return _CompiledType(self)


class Hook(Compiled):
    """A function for which the types of a call select one that was supplied."""

    def __init__(self, function: Callable[..., Any], has_body: bool = False) -> None:
        super().__init__(function, *(["alwaysinline"] if has_body else []))
        self._has_body = has_body
        self.supplied: list[Compiled] = []

    def resolve(self, context: Any, args: Any) -> Compiled:
        # The latest wins, so a ruleset that extends another's records can replace its functions.
        for function in reversed(self.supplied):
            if function.fitted(context, args):
                return function
        if self._has_body:
            return self
        raise numba.TypingError(f"nothing supplies {self.function.__name__} for {args}")


def _pass(value: Any, kind: Any, first: Any) -> Any:
    """An argument as the machine code takes it. It checks nothing, so this does."""
    if isinstance(kind, Pointer):
        cell = storage(value)
        if cell.dtype != dtype_of(kind.hint):
            raise TypeError(f"expected a {kind}")
        return cell.ctypes.data
    if isinstance(kind, types.FunctionType):
        if value.signature != kind.signature:
            raise TypeError(f"expected a function of {kind.signature}")
        value.build(first).compile()
        return value.build(first).dispatcher
    return value


class _CompiledType(types.Callable, types.Dummy):  # type: ignore[misc]
    """A `Compiled` named in compiled code. Arguments convert to its signature."""

    def __init__(self, target: Compiled) -> None:
        self.target = target
        super().__init__(f"compiled({target.function.__qualname__})")

    @property
    def key(self) -> Compiled:
        return self.target

    def get_call_type(self, context: Any, args: Any, keywords: Any) -> Any:
        function = self.target.resolve(context, args)
        signature = None if keywords else function.fitted(context, args)
        if signature is None:
            given = ", ".join(str(types.unliteral(each)) for each in args)
            raise numba.TypingError(f"{self.name} takes {function.signature.args}, not ({given})")
        function.register(signature)
        return signature

    def get_call_signatures(self) -> Any:
        return [self.target.signature], False

    def get_impl_key(self, signature: Any) -> Any:
        return (
            self.target.resolve(cpu_target.typing_context, signature.args),
            signature.args,
            is_narrow(),
        )


def _narrowed(given: Any, wanted: Any) -> Any:
    """The type that a parameter takes: its own, or that of a subclass of its record."""
    if isinstance(given, Pointer) and isinstance(wanted, Pointer):
        are_records = isinstance(given.hint, type) and isinstance(wanted.hint, type)
        if are_records and issubclass(given.hint, wanted.hint):
            return Pointer(given.hint, wanted.writable)
    # A function's own records are checked where it is called.
    are_functions = isinstance(given, types.FunctionType) and isinstance(wanted, types.FunctionType)
    return given if are_functions else wanted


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


def rare(function: F) -> F:
    """As `outlined`, for a seldom taken branch, which is then laid out of the usual path's way."""
    return cast("F", Compiled(function, "noinline", "cold"))


def hook(function: F) -> F:
    """Declare a function that each ruleset supplies for its own records."""
    return cast("F", Hook(function))


def overridable(function: F) -> F:
    """As `inlined`, but a ruleset may `supply` another in its place, for its own records."""
    return cast("F", Hook(function, has_body=True))


def supply(functions: Mapping[Any, Any]) -> None:
    """Give each hook a compiled function, for the records that this function is annotated with."""
    for declared, function in functions.items():
        declared.supplied.append(function)
