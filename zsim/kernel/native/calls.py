"""Calls between pieces that return their result in a register.

numba returns a status, and the result through memory, which LLVM never undoes. So each piece is
inlined into a function that returns both, and callers reach that through a shim in numba's own
convention, which is inlined into them. Where the status is always 0, LLVM then drops it.
"""

import copy
from collections.abc import Sequence
from typing import Any

from llvmlite import ir


def in_registers(piece: Any, placement: Sequence[str]) -> Any:
    """Add the two functions to a piece's library, and describe the one that callers name."""
    library, described = piece.library, copy.copy(piece.fndesc)
    described.mangled_name += "_shim"
    module = library.create_ir_module(described.mangled_name)
    body = piece.target_context.declare_function(module, piece.fndesc)
    real = _returning_both(body)
    _shim(real, ir.Function(module, body.function_type, described.mangled_name))
    for attribute in placement:
        real.attributes.add(attribute)
    library.add_ir_module(module)
    library.get_function(body.name).add_function_attribute("alwaysinline")
    return described


def _returning_both(body: ir.Function) -> ir.Function:
    result, *others = body.function_type.args
    both = ir.LiteralStructType([body.function_type.return_type, result.pointee])
    function = ir.Function(body.module, ir.FunctionType(both, others), f"{body.name}_real")
    builder = ir.IRBuilder(function.append_basic_block())
    slot = builder.alloca(result.pointee)
    status = builder.call(body, [slot, *function.args])
    pair = builder.insert_value(both(ir.Undefined), status, 0)
    builder.ret(builder.insert_value(pair, builder.load(slot), 1))
    return function


def _shim(real: ir.Function, shim: ir.Function) -> None:
    shim.attributes.add("alwaysinline")
    builder = ir.IRBuilder(shim.append_basic_block())
    pair = builder.call(real, shim.args[1:])
    builder.store(builder.extract_value(pair, 1), shim.args[0])
    builder.ret(builder.extract_value(pair, 0))
