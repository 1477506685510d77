"""Records and their arrays in compiled code: bare pointers, with every offset a constant."""

import operator
import typing
from typing import Annotated, Any

from llvmlite import ir
from numba import types
from numba.core import cgutils, errors
from numba.core.imputils import lower_getattr_generic, lower_setattr_generic
from numba.core.typeconv import Conversion
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_getattr
from numba.core.typing.templates import infer_global as infer_function
from numba.extending import NativeValue, lower_builtin, lower_cast, models, register_model, unbox

from zsim.kernel.native.bitsets import I64, SetType, check, is_integer, set_type
from zsim.kernel.native.records import BitSet, Record, array_shape, dtype_of, fields

BYTES = ir.IntType(8).as_pointer()
ALIGNMENT = 8


def _describe(hint: Any) -> str:
    if shape := array_shape(hint):
        return f"{_describe(shape[0])}[{shape[1]}]"
    if typing.get_origin(hint) is Annotated:
        return str(hint.__metadata__[0])
    return f"{hint.__module__}.{hint.__qualname__}"


class Pointer(types.Type):  # type: ignore[misc]
    """A record or an array. What is reached through a read-only pointer is read-only too.

    The name goes into compiled symbols, and is the same in every process. numba's own records are
    numbered per process instead, so that two of them can run each other's cached code.
    """

    def __init__(self, hint: Any, writable: bool) -> None:
        self.hint = hint
        self.writable = writable
        super().__init__(f"{'' if writable else 'read-only '}{_describe(hint)}")

    def can_convert_to(self, _: Any, other: Any) -> Any:
        if isinstance(other, Pointer) and other.hint == self.hint and not other.writable:
            return Conversion.safe
        return None

    @property
    def size(self) -> int:
        return dtype_of(self.hint).itemsize


def type_of(hint: Any, writable: bool = True) -> Any:
    """The numba type in which compiled code holds a field or an argument."""
    if shape := array_shape(hint):
        return Pointer(hint, writable and not getattr(shape[0], "frozen", False))
    if typing.get_origin(hint) is Annotated:
        return type_of(hint.__origin__, writable)
    if issubclass(hint, Record):
        return Pointer(hint, writable and not hint.frozen)
    if issubclass(hint, BitSet):
        return set_type(hint)
    return {bool: types.boolean, int: types.int64, float: types.float64}[hint]


@register_model(Pointer)
class _PointerModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Pointer) -> None:
        super().__init__(manager, kind, BYTES)


def _from_address(_: Any, address: Any, unboxer: Any) -> Any:
    """Python passes a record as its address: see `functions.Compiled.__call__`."""
    return NativeValue(unboxer.pyapi.long_as_voidptr(address))


unbox(Pointer)(_from_address)
lower_cast(Pointer, Pointer)(lambda _, __, ___, ____, address: address)


def require_writable(pointer: Pointer) -> None:
    if not pointer.writable:
        raise errors.TypingError(f"cannot change a {pointer}")


def _slot(builder: Any, address: Any, hint: Any) -> tuple[Any, int]:
    """A typed pointer to a stored number or set, and its alignment."""
    stored, held = dtype_of(hint), type_of(hint)
    bits = held.width if isinstance(held, SetType) else 8 * stored.itemsize
    floats = {"float32": ir.FloatType(), "float64": ir.DoubleType()}
    kind = floats.get(stored.name) or ir.IntType(bits)
    return builder.bitcast(address, kind.as_pointer()), min(stored.itemsize, ALIGNMENT)


def _load(builder: Any, address: Any, hint: Any, is_frozen: bool = False) -> Any:
    kind = type_of(hint)
    if isinstance(kind, Pointer):
        return address
    slot, align = _slot(builder, address, hint)
    value = builder.load(slot, align=align)
    if is_frozen:
        value.set_metadata("invariant.load", builder.module.add_metadata([]))
    if kind == types.boolean:
        return cgutils.is_not_null(builder, value)
    if kind == types.float64:
        return builder.fpext(value, ir.DoubleType())
    return builder.sext(value, I64) if kind == types.int64 else value


def _store(context: Any, builder: Any, address: Any, hint: Any, value: Any, given: Any) -> None:
    kind = type_of(hint)
    if isinstance(kind, Pointer):
        raise errors.TypingError(f"use copy() to replace a whole {kind}")
    slot, align = _slot(builder, address, hint)
    stored = value = context.cast(builder, value, given, kind)
    if kind == types.boolean:
        stored = builder.zext(value, slot.type.pointee)
    elif kind == types.float64:
        stored = builder.fptrunc(value, slot.type.pointee)
    elif kind == types.int64:
        stored = builder.trunc(value, slot.type.pointee)
        fits = builder.icmp_signed("==", builder.sext(stored, I64), value)
        check(context, builder, fits, OverflowError, "number too large for its field")
    builder.store(stored, slot, align=align)


def _field_address(builder: Any, pointer: Pointer, address: Any, name: str) -> Any:
    offset = typing.cast("Any", dtype_of(pointer.hint).fields)[name][1]
    return builder.gep(address, [I64(offset)], inbounds=True)


@infer_getattr
class _FieldTypes(AttributeTemplate):  # type: ignore[misc]
    key = Pointer

    def generic_resolve(self, pointer: Pointer, name: str) -> Any:
        if array_shape(pointer.hint) or name not in fields(pointer.hint):
            return None
        return type_of(fields(pointer.hint)[name], pointer.writable)


def _get_field(_: Any, builder: Any, pointer: Pointer, address: Any, name: str) -> Any:
    field = _field_address(builder, pointer, address, name)
    return _load(builder, field, fields(pointer.hint)[name], pointer.hint.frozen)


def _set_field(context: Any, builder: Any, signature: Any, args: Any, name: str) -> None:
    pointer, given = signature.args
    require_writable(pointer)
    field = _field_address(builder, pointer, args[0], name)
    _store(context, builder, field, fields(pointer.hint)[name], args[1], given)


lower_getattr_generic(Pointer)(_get_field)
lower_setattr_generic(Pointer)(_set_field)


class _ItemTypes(AbstractTemplate):  # type: ignore[misc]
    def generic(self, args: Any, _: Any) -> Any:
        array, index, *value = args
        shape = array_shape(array.hint) if isinstance(array, Pointer) else None
        if shape is None or not is_integer(index):
            return None
        item = type_of(shape[0], array.writable)
        return types.none(array, types.int64, item) if value else item(array, types.int64)


def _item_address(context: Any, builder: Any, array: Pointer, args: Any) -> tuple[Any, Any]:
    item, length = array_shape(array.hint) or (None, 0)
    inside = builder.icmp_unsigned("<", args[1], I64(length))
    check(context, builder, inside, IndexError, f"index out of range for {_describe(array.hint)}")
    if not context.enable_boundscheck:
        builder.assume(inside)  # so LLVM knows that a store to an item changes no other field
    offset = builder.mul(args[1], I64(dtype_of(item).itemsize))
    return builder.gep(args[0], [offset], inbounds=True), item


def _get_item(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return _load(builder, *_item_address(context, builder, signature.args[0], args))


def _set_item(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    require_writable(signature.args[0])
    address, item = _item_address(context, builder, signature.args[0], args)
    _store(context, builder, address, item, args[2], signature.args[2])
    return context.get_dummy_value()


infer_function(operator.getitem)(_ItemTypes)
infer_function(operator.setitem)(_ItemTypes)
lower_builtin(operator.getitem, Pointer, types.Integer)(_get_item)
lower_builtin(operator.setitem, Pointer, types.Integer, types.Any)(_set_item)
