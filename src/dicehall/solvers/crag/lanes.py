"""The solver's arithmetic as vector instructions, for any processor. Each lane holds a different lead.

Left to itself, numba vectorises only long loops, and sends every partial result through memory.
These operations work only inside compiled functions, and check no bounds.
"""

from collections.abc import Callable, Iterable
from functools import partial, reduce
from typing import Any, cast

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

from dicehall.advice.crag.turn import HANDS, LOCKS, ONE_MORE
from dicehall.games.crag.rules import DICE
from dicehall.games.dice import FACES, throws

LANES = 32
"""Wide enough to repay looking up where to read."""
TURN_LANES = 8
"""Narrow enough for much of a turn to stay in registers."""

_FLOAT_BYTES = 4
_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_TURN_VECTOR = ir.VectorType(ir.FloatType(), TURN_LANES)

_operation: Callable[[Callable[..., Any]], Any] = cast(Any, intrinsic)


class _Lanes(types.Type):
    pass


_LANES = cast(Any, _Lanes)("Lanes")
cast(Any, register_model)(_Lanes)(partial(models.PrimitiveModel, be_type=_VECTOR))


def aligned(length: int) -> NDArray[np.float32]:
    """An empty array in which no lanes straddle two cache lines, which would slow them."""
    floats = np.empty(length + LANES, np.float32)
    skipped = -(floats.ctypes.data // _FLOAT_BYTES) % LANES
    return floats[skipped : skipped + length]


@_operation
def load(typing: Any, array: Any, at: Any) -> Any:
    """`array[at : at + LANES]`"""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address = _address(context, builder, array, arguments, _VECTOR)
        return builder.load(address, align=_FLOAT_BYTES)

    return _LANES(array, types.intp), emit


@_operation
def store(typing: Any, array: Any, at: Any, lanes: Any) -> Any:
    """`array[at : at + LANES] = lanes`"""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address = _address(context, builder, array, arguments[:2], _VECTOR)
        builder.store(arguments[2], address, align=_FLOAT_BYTES)
        return context.get_dummy_value()

    return types.none(array, types.intp, _LANES), emit


@_operation
def larger(typing: Any, left: Any, right: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _largest(builder, arguments)

    return _LANES(_LANES, _LANES), emit


@_operation
def play_turn(typing: Any, hands: Any, lane: Any, array: Any, at: Any) -> Any:
    """Sets `array[at : at + TURN_LANES]` to the value of a turn, played for the best.

    `hands` has `LANES` values for each hand that it can end on; those from `lane` up are used.
    """

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        first = _address(context, builder, hands, arguments[:2], _TURN_VECTOR)

        def hand_value(hand: int) -> Any:
            address = builder.gep(first, [ir.IntType(32)(hand * LANES // TURN_LANES)])
            return builder.load(address, align=_FLOAT_BYTES)

        address = _address(context, builder, array, arguments[2:], _TURN_VECTOR)
        builder.store(_turn(builder, hand_value), address, align=_FLOAT_BYTES)
        return context.get_dummy_value()

    return types.none(hands, types.intp, array, types.intp), emit


def _turn(builder: Any, hand_value: Callable[[int], Any]) -> Any:
    """Writes out a whole turn with no loop in it. Handfuls are numbered as in `HANDFULS`."""
    thrown: dict[int, Any] = {}
    for part, grown in ONE_MORE.items():
        total = reduce(builder.fadd, [hand_value(more) if more < HANDS else thrown[more] for more in grown])
        thrown[part] = _times(builder, total, 1 / len(FACES))

    best: dict[int, Any] = {}
    for lock in sorted({lock for by_hand in LOCKS for lock in by_hand}, reverse=True):
        best[lock] = _largest(builder, [thrown[lock], *_one_die_fewer(lock, best)])

    by_ways: dict[int, Any] = {}
    for hand, (_, ways) in enumerate(throws(DICE)):
        value = _largest(builder, [hand_value(hand), *_one_die_fewer(hand, best)])
        by_ways[ways] = builder.fadd(by_ways[ways], value) if ways in by_ways else value
    total = reduce(builder.fadd, [_times(builder, values, ways) for ways, values in by_ways.items()])
    return _times(builder, total, 1 / len(FACES) ** DICE)


def _one_die_fewer(handful: int, best: dict[int, Any]) -> list[Any]:
    """Each of these already stands for the smaller locks within it."""
    return [value for lock, value in best.items() if handful in ONE_MORE[lock]]


def _largest(builder: Any, values: Iterable[Any]) -> Any:
    return reduce(
        lambda one, other: builder.select(builder.fcmp_ordered(">", one, other), one, other), values
    )


def _times(builder: Any, lanes: Any, factor: float) -> Any:
    return builder.fmul(lanes, lanes.type([factor] * lanes.type.count))


def _address(context: Any, builder: Any, array_type: Any, place: Any, vector: Any) -> Any:
    array, at = place
    data = context.make_array(array_type)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [at]), vector.as_pointer())
