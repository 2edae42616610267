"""Comparisons, and operations on truth values and bits. All are exact."""

from functools import partial

import numpy as np

from opconform_reference.arithmetic import comparable, selected
from opconform_reference.axes import broadcast_shape
from opconform_reference.bounds import Output, copied
from opconform_reference.core import Array, Context, Operator, require


def _exact(function: np.ufunc, context: Context, *inputs: Array) -> list[Output]:
    broadcast_shape(*(x.shape for x in inputs))
    return [copied(np.asarray(function(*map(comparable, inputs))))]


def is_inf(
    context: Context, x: Array, *, detect_negative: int = 1, detect_positive: int = 1
) -> list[Output]:
    wide = comparable(x)
    detected = np.where(wide > 0, detect_positive, detect_negative) != 0
    return [copied(np.asarray(np.isinf(wide) & detected))]


def bit_shift(context: Context, x: Array, amount: Array, *, direction: str) -> list[Output]:
    require(direction in ("LEFT", "RIGHT"), "direction_known", direction=direction)
    broadcast_shape(x.shape, amount.shape)
    beyond = (amount < 0) | (amount >= 8 * x.itemsize)
    within = np.where(beyond, 0, amount).astype(x.dtype)
    shifted = x << within if direction == "LEFT" else x >> within
    fill = np.where((x < 0) & (direction == "RIGHT"), -1, 0).astype(x.dtype)
    # Only opset 28 says what a shift by the whole width gives.
    return [selected(np.where(beyond, fill, shifted), x.dtype, beyond & (context.node.opset < 28))]


_BINARY = {
    "And": np.logical_and,
    "BitwiseAnd": np.bitwise_and,
    "BitwiseOr": np.bitwise_or,
    "BitwiseXor": np.bitwise_xor,
    "Equal": np.equal,
    "Greater": np.greater,
    "GreaterOrEqual": np.greater_equal,
    "Less": np.less,
    "LessOrEqual": np.less_equal,
    "Or": np.logical_or,
    "Xor": np.logical_xor,
}
OPERATORS = {
    **{op: Operator(partial(_exact, function), since=7) for op, function in _BINARY.items()},
    "BitShift": Operator(bit_shift, since=11),
    "BitwiseNot": Operator(partial(_exact, np.invert), since=18),
    "IsInf": Operator(is_inf, since=10),
    "IsNaN": Operator(partial(_exact, np.isnan), since=9),
    "Not": Operator(partial(_exact, np.logical_not)),
}
