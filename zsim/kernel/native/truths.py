"""A truth value as a factor of a score, without a branch.

LLVM rewrites `weight * is_true` as a choice between two floats, which x86 can only make by jumping.
Policies weigh things that no processor predicts, so the value is hidden behind an empty
instruction. Only narrow builds do this, which leaves all other numba code as it was.
"""

from typing import Any

from llvmlite import binding, ir
from numba import types
from numba.extending import lower_cast

from zsim.kernel.native.bitsets import I64
from zsim.kernel.native.builds import is_narrow


def _as_float(context: Any, builder: Any, _: Any, wanted: Any, truth: Any) -> Any:
    number = builder.zext(truth, I64)
    if is_narrow():
        binding.initialize_native_asmparser()
        number = builder.asm(ir.FunctionType(I64, [I64]), "", "=r,0", [number], False)
        for attribute in ("readnone", "nounwind"):
            number.attributes.add(attribute)
    return builder.sitofp(number, context.get_value_type(wanted))


lower_cast(types.Boolean, types.Float)(_as_float)
