"""Activation functions, each as its formula in the text. The recurrent layers share them."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from opconform_reference import bounds
from opconform_reference.arithmetic import (
    comparable,
    either_integer,
    is_nan,
    or_at_nan,
    selected,
    whole,
)
from opconform_reference.axes import require_broadcast_to, scalar
from opconform_reference.bounds import Limits, Output
from opconform_reference.core import Array, Context, Operator, UndefinedResultError, require
from opconform_reference.dtypes import DType, extremes, is_float
from opconform_reference.elementwise.unary import erf
from opconform_reference.rounded import FLOAT32, Operand, Rounded, given, where


def single(constant: float) -> float:
    """An attribute's default is a float32."""
    return float(np.float32(constant))


LEAK, HARD_SLOPE = single(0.01), single(0.2)


def tanh(x: Rounded) -> Rounded:
    return x.through(np.tanh, floor=1)


def sigmoid(x: Rounded) -> Rounded:
    return x.through(lambda v: 1 / (1 + np.exp(-v)), floor=1)


def softplus(x: Rounded) -> Rounded:
    return x.through(lambda v: np.logaddexp(0, v), floor=1)


def softsign(x: Rounded) -> Rounded:
    return x / (1 + abs(x))


def clipped(x: Rounded, low: float, high: float) -> Rounded:
    if (low, high) == (-np.inf, np.inf):
        return x
    y = np.clip(x.value, low, high)

    def error(carried: Array) -> Array:
        # No rounding brings a value back from so far beyond a limit.
        return np.where(np.abs(x.value - y) >= np.maximum(carried / 16, 128), np.abs(y), carried)

    return Rounded(y, error, x)


def hard_sigmoid(x: Rounded, alpha: float = HARD_SLOPE, beta: float = 0.5) -> Rounded:
    return clipped(alpha * x + beta, 0, 1)


def leaky_relu(x: Rounded, alpha: Operand = LEAK) -> Rounded:
    return where(x.value < 0, x * alpha, x)


def thresholded_relu(x: Rounded, alpha: float = 1.0) -> Rounded:
    return where(x.value > alpha, x, 0.0)


def elu(x: Rounded, alpha: float = 1.0) -> Rounded:
    return where(x.value < 0, alpha * x.through(np.expm1, floor=1), x)


def selu(
    x: Rounded, alpha: float = 1.6732631921768188, gamma: float = 1.0507010221481323
) -> Rounded:
    return gamma * where(x.value > 0, x, alpha * x.through(np.expm1, floor=1))


def celu(x: Rounded, alpha: float = 1.0) -> Rounded:
    curve = alpha * (x / alpha).through(np.expm1, floor=1)
    return where(x.value > 0, x, 0.0) + where(curve.value < 0, curve, 0.0)


def swish(x: Rounded, alpha: float = 1.0) -> Rounded:
    return x * sigmoid(alpha * x)


def gelu(x: Rounded, approximate: str = "none") -> Rounded:
    require(approximate in ("none", "tanh"), "approximate_known", approximate=approximate)
    if approximate == "none":
        return 0.5 * x * (1 + (x / math.sqrt(2)).through(erf, floor=1))
    return 0.5 * x * (1 + tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x * x * x)))


@dataclass(frozen=True)
class Activation:
    """A `piecewise` one compares, and may so take NaN for zero or for either infinity.

    With `precisions`, ONNX's function for it holds constants of those types.
    """

    formula: Callable[..., Rounded]
    piecewise: bool = False
    precisions: tuple[DType, ...] = ()

    def __call__(
        self, context: Context, x: Array, *gated: Array, **attributes: Any
    ) -> list[Output]:
        y = self.formula(given(x), **attributes)
        # Where the formula gives infinity times zero, its limit would be as right as NaN.
        at_nan = is_nan(x)
        free = np.isnan(y.value) & ~at_nan
        for value in gated:
            require(value.shape == x.shape, "shapes_match", gate=x.shape, value=value.shape)
            y = y * value
        output = y.output(x.dtype, *self.precisions, free=free)
        if not (self.piecewise and at_nan.any()):
            return [output]
        ends = self.formula(given(np.array([0, -np.inf, np.inf])), **attributes).value
        others = np.where(np.isfinite(ends), ends, 0).astype(x.dtype).astype(np.float64)
        room = 8 * bounds.roundoff(x.dtype) * np.abs(others).max()

        def with_room(limits: Limits) -> Limits:
            bound, near = (np.where(at_nan, room, part) for part in (limits.bound, limits.near))
            return replace(limits, bound=bound, near=near)

        return [or_at_nan(bounds.with_limits(output, with_room), at_nan, lambda: [np.nan, *others])]


def softplus_operator(context: Context, x: Array) -> list[Output]:
    """ONNX's own function overflows in exp(x), so that is imprecise and not wrong."""
    (y,) = Activation(softplus)(context, x)
    most = math.log(extremes(x.dtype)[1])

    def with_overflow(limits: Limits) -> Limits:
        return bounds.imprecise_where(y.value > most, y.value, [np.inf], limits)

    return [bounds.with_limits(y, with_overflow)]


def relu(context: Context, x: Array) -> list[Output]:
    return [or_at_nan(selected(np.maximum(comparable(x), 0), x.dtype), is_nan(x), lambda: [0])]


def prelu(context: Context, x: Array, slope: Array) -> list[Output]:
    require_broadcast_to(slope, x.shape)
    if not is_float(x.dtype):
        return [whole(lambda v, s: np.where(v < 0, v * s, v), x, slope)]
    y = leaky_relu(given(x), slope)
    free = np.isnan(y.value) & ~is_nan(x)
    return [or_at_nan(y.output(x.dtype, free=free), is_nan(x), lambda: [0])]


def shrink(context: Context, x: Array, *, bias: float = 0.0, lambd: float = 0.5) -> list[Output]:
    wide = given(x)
    y = where(wide.value < -lambd, wide + bias, where(wide.value > lambd, wide - bias, 0.0))
    if is_float(x.dtype):
        return [or_at_nan(y.output(x.dtype), is_nan(x), lambda: [np.nan])]
    return [either_integer(y.value, x.dtype)]


def clip(
    context: Context, x: Array, low: Array | None = None, high: Array | None = None, **old: float
) -> list[Output]:
    """Before opset 11 the limits are the attributes in `old`."""
    ends = [
        comparable(np.array(old[name]) if limit is None else scalar(limit, name))
        if limit is not None or name in old
        else None
        for limit, name in ((low, "min"), (high, "max"))
    ]

    def between(y: Array, *picks: np.ufunc) -> Array:
        for end, pick in zip(ends, picks, strict=True):
            y = y if end is None else pick(y, end)
        return y

    def ignoring() -> list[Array]:
        """NaN gives way to the limit that it meets first, and a limit of NaN is none."""
        starts = (-np.inf, np.inf, *extremes(x.dtype))
        keys = (np.where(is_nan(x), start, comparable(x)) for start in starts)
        return [between(key, np.fmax, np.fmin) for key in keys]

    y = between(comparable(x), np.maximum, np.minimum)
    output = or_at_nan(selected(y, x.dtype), np.isnan(y), ignoring)
    if not np.isinf(y).any():
        return [output]
    # The text clips at the largest finite values by default; ONNX's function for it does not.
    finite = [np.clip(y, *extremes(x.dtype))]
    return [bounds.with_limits(output, partial(bounds.right_where, np.isinf(y), y, finite))]


def dropout(
    context: Context, x: Array, rate: Array | None = None, training: Array | None = None, **_: float
) -> list[Output]:
    if training is not None and scalar(training, "training_mode") and (rate is None or rate != 0):
        raise UndefinedResultError("in training mode the result is random")
    if rate is not None and not (rate.ndim == 0 and 0 <= rate < 1):
        context.doubt("the text asks for a ratio from 0 to below 1")
    kept = np.ones(x.shape, bool if context.node.opset >= 10 else x.dtype)
    return [bounds.copied(x), selected(kept, kept.dtype, free=context.node.opset < 12)]


_ACTIVATIONS = {
    "Celu": Activation(celu, piecewise=True),
    "Elu": Activation(elu, piecewise=True),
    "GeGLU": Activation(gelu, precisions=(FLOAT32,)),
    "Gelu": Activation(gelu, precisions=(FLOAT32,)),
    "HardSigmoid": Activation(hard_sigmoid, piecewise=True),
    "HardSwish": Activation(lambda x: x * hard_sigmoid(x, 1 / 6), precisions=(FLOAT32,)),
    "LeakyRelu": Activation(leaky_relu, piecewise=True),
    "Mish": Activation(lambda x: x * tanh(softplus(x))),
    "Selu": Activation(selu, piecewise=True),
    "Sigmoid": Activation(sigmoid),
    "SwiGLU": Activation(swish),
    "Swish": Activation(swish),
    "ThresholdedRelu": Activation(thresholded_relu, piecewise=True),
}
OPERATORS = {
    **{op: Operator(activation, since=6) for op, activation in _ACTIVATIONS.items()},
    "Clip": Operator(clip, since=6),
    "Dropout": Operator(dropout, since=7),
    "PRelu": Operator(prelu, since=7),
    "Relu": Operator(relu, since=6),
    "Shrink": Operator(shrink, since=9),
    "Softplus": Operator(softplus_operator),
    "Softsign": Operator(Activation(softsign)),
}
