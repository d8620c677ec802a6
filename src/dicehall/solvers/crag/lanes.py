"""A run of 32-bit floats that compiled code handles as one number.

Left to itself numba vectorises only long loops over memory. These stay in registers, on any processor.
They work only inside compiled functions, and check no bounds.
"""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

LANES = 32

_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_FLOAT_BYTES = 4


class _Lanes(types.Type):
    pass


_LANES = cast(Any, _Lanes)("Lanes")
cast(Any, register_model)(_Lanes)(
    lambda manager, kind: cast(Any, models).PrimitiveModel(manager, kind, _VECTOR)
)


def aligned(length: int) -> NDArray[np.float32]:
    """An empty array in which no lanes straddle two cache lines, which would slow them."""
    floats = np.empty(length + LANES, np.float32)
    skipped = -(floats.ctypes.data // _FLOAT_BYTES) % LANES
    return floats[skipped : skipped + length]


def _operation(definition: Callable[..., Any]) -> Any:
    return cast(Any, intrinsic)(definition)


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, arguments[0])
    return builder.bitcast(builder.gep(array.data, [arguments[1]]), _VECTOR.as_pointer())


@_operation
def load(typing: Any, array: Any, at: Any) -> Any:
    """`array[at : at + LANES]`"""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=_FLOAT_BYTES)

    return _LANES(array, types.intp), emit


@_operation
def store(typing: Any, array: Any, at: Any, lanes: Any) -> Any:
    """`array[at : at + LANES] = lanes`"""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[2], _address(context, builder, signature, arguments), align=_FLOAT_BYTES)
        return context.get_dummy_value()

    return types.none(array, types.intp, _LANES), emit


@_operation
def larger(typing: Any, left: Any, right: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", *arguments), *arguments)

    return _LANES(_LANES, _LANES), emit


@_operation
def plus(typing: Any, left: Any, right: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.fadd(*arguments)

    return _LANES(_LANES, _LANES), emit


@_operation
def times(typing: Any, lanes: Any, factor: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        in_first_lane = builder.insert_element(_VECTOR(None), arguments[1], ir.IntType(32)(0))
        from_first_lane = ir.VectorType(ir.IntType(32), LANES)(None)
        return builder.fmul(
            arguments[0], builder.shuffle_vector(in_first_lane, in_first_lane, from_first_lane)
        )

    return _LANES(_LANES, types.float32), emit
