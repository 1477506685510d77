"""Bit sets in compiled code: each is one wide LLVM integer."""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin, models, register_model, type_callable

from zsim.kernel.native.builds import is_narrow
from zsim.kernel.native.records import WORD_BITS, BitSet

I64 = ir.IntType(64)


class SetType(types.IterableType):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        self.width = width
        super().__init__(f"Set{width}")

    @property
    def iterator_type(self) -> Any:
        return _SetIterator(self)


def set_type(declared: type[BitSet]) -> SetType:
    return SetType(declared.width // 2 if declared.narrows and is_narrow() else declared.width)


class _SetIterator(types.SimpleIteratorType):  # type: ignore[misc]
    def __init__(self, source: SetType) -> None:
        self.source = source
        super().__init__(f"iter({source})", types.int64)


@register_model(SetType)
class _SetModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: SetType) -> None:
        super().__init__(manager, kind, ir.IntType(kind.width))


@register_model(_SetIterator)
class _IteratorModel(models.PrimitiveModel):  # type: ignore[misc]
    """Points at what is left of the word being walked, its first member, and the later words.

    These are a copy, so a loop walks the set as it was at its start.
    """

    def __init__(self, manager: Any, kind: _SetIterator) -> None:
        state = ir.LiteralStructType([I64, I64, ir.IntType(kind.source.width)])
        super().__init__(manager, kind, state.as_pointer())


def is_integer(kind: Any) -> bool:
    return isinstance(kind, types.Integer | types.IntEnumMember)


def check(context: Any, builder: Any, holds: Any, error: type[Exception], message: str) -> None:
    """In code compiled with bounds checks, raise `error` unless `holds`."""
    if context.enable_boundscheck:
        with cgutils.if_unlikely(builder, builder.not_(holds)):
            context.call_conv.return_user_exc(builder, error, (message,))


def resize(builder: Any, value: Any, to: Any) -> Any:
    return builder.zext(value, to) if value.type.width < to.width else builder.trunc(value, to)


def _only(builder: Any, member: Any, kind: Any) -> Any:
    """The set of one member. It is built by the word, as a wide shift goes through memory."""
    bit = builder.shl(I64(1), builder.and_(member, I64(WORD_BITS - 1)))
    if kind == I64:
        return bit
    place = builder.udiv(member, I64(WORD_BITS))
    bits = kind(0)
    for word in range(kind.width // WORD_BITS):
        part = builder.select(builder.icmp_unsigned("==", place, I64(word)), bit, I64(0))
        bits = builder.or_(bits, builder.shl(resize(builder, part, kind), kind(word * WORD_BITS)))
    return bits


def _with_bit(context: Any, builder: Any, signature: Any, args: Any) -> tuple[Any, Any]:
    """The first argument, and the second as a set."""
    bits, other = args
    if isinstance(signature.args[1], SetType):
        return bits, other
    member = context.cast(builder, other, signature.args[1], types.int64)
    fits = builder.icmp_unsigned("<", member, I64(bits.type.width))
    check(context, builder, fits, IndexError, "set member out of range")
    return bits, _only(builder, member, bits.type)


def _define_binary(
    operators: tuple[Any, ...], result: Any, combine: Callable[[Any, Any, Any], Any], *others: Any
) -> None:
    def typer(_: Any) -> Any:
        def resolve(left: Any, right: Any) -> Any:
            fits = SetType in others if right == left else is_integer(right) and len(others) > 1
            return (result or left) if isinstance(left, SetType) and fits else None

        return resolve

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return combine(builder, *_with_bit(context, builder, signature, args))

    for each in operators:
        type_callable(each)(typer)
        for other in others:
            lower_builtin(each, SetType, other)(lower)


_MEMBER = (types.Integer, types.IntEnumMember)
_define_binary((operator.and_, operator.iand), None, lambda b, x, y: b.and_(x, y), SetType)
_define_binary((operator.or_, operator.ior), None, lambda b, x, y: b.or_(x, y), SetType)
_define_binary((operator.add, operator.iadd), None, lambda b, x, y: b.or_(x, y), *_MEMBER)
_define_binary(
    (operator.sub, operator.isub), None, lambda b, x, y: b.and_(x, b.not_(y)), SetType, *_MEMBER
)
_define_binary((operator.eq,), types.boolean, lambda b, x, y: b.icmp_unsigned("==", x, y), SetType)
_define_binary((operator.ne,), types.boolean, lambda b, x, y: b.icmp_unsigned("!=", x, y), SetType)


def _define_unary(function: Any, result: Any, compute: Callable[[Any, Any], Any]) -> None:
    type_callable(function)(lambda _: lambda bits: result if isinstance(bits, SetType) else None)
    lower_builtin(function, SetType)(lambda _, builder, __, args: compute(builder, args[0]))


def _lowest(builder: Any, bits: Any) -> Any:
    return resize(builder, builder.cttz(bits, cgutils.false_bit), I64)


def _highest(builder: Any, bits: Any) -> Any:
    zeros = resize(builder, builder.ctlz(bits, cgutils.false_bit), I64)
    return builder.sub(I64(bits.type.width - 1), zeros)


_define_unary(bool, types.boolean, cgutils.is_not_null)
_define_unary(operator.not_, types.boolean, cgutils.is_null)
_define_unary(len, types.int64, lambda builder, bits: resize(builder, builder.ctpop(bits), I64))


def _define_extreme(function: Any, compute: Callable[[Any, Any], Any]) -> None:
    """numba has a `min` and `max` that walk any iterable. Ours comes first by naming the CPU."""

    def resolve(_: Any, args: Any, keywords: Any) -> Any:
        is_ours = len(args) == 1 and isinstance(args[0], SetType) and not keywords
        return types.int64(*args) if is_ours else None

    def lower(context: Any, builder: Any, _: Any, args: Any) -> Any:
        has_members = cgutils.is_not_null(builder, args[0])
        check(context, builder, has_members, ValueError, f"{function.__name__} of an empty set")
        return compute(builder, args[0])

    body = {"generic": resolve, "metadata": {"target": "cpu"}}
    infer_global(function)(type(f"Set_{function.__name__}", (AbstractTemplate,), body))
    lower_builtin(function, SetType)(lower)


_define_extreme(min, _lowest)
_define_extreme(max, _highest)


def _define_constructor(declared: type[BitSet]) -> None:
    type_callable(declared)(lambda _: lambda: set_type(declared))
    lower_builtin(declared)(lambda *_: ir.IntType(set_type(declared).width)(0))


for _declared in BitSet.__subclasses__():
    _define_constructor(_declared)


@type_callable(operator.contains)  # type: ignore[untyped-decorator]
def _type_contains(_: Any) -> Any:
    def resolve(bits: Any, member: Any) -> Any:
        return types.boolean if isinstance(bits, SetType) and is_integer(member) else None

    return resolve


def _contains(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    """A number past the set's width, such as NONE, is in no set."""
    bits = args[0]
    member = context.cast(builder, args[1], signature.args[1], types.int64)
    place, word = builder.udiv(member, I64(WORD_BITS)), I64(0)
    for index in range(bits.type.width // WORD_BITS):
        part = resize(builder, builder.lshr(bits, bits.type(index * WORD_BITS)), I64)
        word = builder.select(builder.icmp_unsigned("==", place, I64(index)), part, word)
    shifted = builder.lshr(word, builder.and_(member, I64(WORD_BITS - 1)))
    return builder.trunc(shifted, ir.IntType(1))


def _parts(builder: Any, iterator: Any) -> list[Any]:
    return [cgutils.gep_inbounds(builder, iterator, 0, part) for part in range(3)]


def _load_word(builder: Any, iterator: Any, bits: Any, base: Any) -> None:
    later = builder.lshr(bits, bits.type(WORD_BITS)) if bits.type != I64 else I64(0)
    for value, part in zip(
        (resize(builder, bits, I64), base, later), _parts(builder, iterator), strict=True
    ):
        builder.store(value, part)


def _iterate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    iterator = cgutils.alloca_once(builder, context.get_value_type(signature.return_type).pointee)
    _load_word(builder, iterator, args[0], I64(0))
    return iterator


def _next_member(_: Any, builder: Any, __: Any, args: Any, result: Any) -> None:
    """Walk one word at a time, so that the common step needs no wide arithmetic."""
    word, base, later = _parts(builder, args[0])
    with builder.if_then(cgutils.is_null(builder, builder.load(word))):
        rest = builder.load(later)
        with cgutils.if_unlikely(builder, cgutils.is_not_null(builder, rest)):
            skipped = builder.and_(_lowest(builder, rest), I64(-WORD_BITS))
            first = builder.add(builder.load(base), builder.add(skipped, I64(WORD_BITS)))
            rest = builder.lshr(rest, resize(builder, skipped, rest.type))
            _load_word(builder, args[0], rest, first)
    bits = builder.load(word)
    result.set_valid(cgutils.is_not_null(builder, bits))
    result.yield_(builder.add(builder.load(base), _lowest(builder, bits)))
    builder.store(builder.and_(bits, builder.sub(bits, I64(1))), word)


for _member in _MEMBER:
    lower_builtin(operator.contains, SetType, _member)(_contains)
lower_builtin("getiter", SetType)(_iterate)
lower_builtin("iternext", _SetIterator)(iternext_impl(RefType.UNTRACKED)(_next_member))
