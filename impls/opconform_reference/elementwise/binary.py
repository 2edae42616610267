"""Arithmetic on two or more tensors that broadcast."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial, reduce
from typing import Any

import numpy as np

from opconform_reference import bounds, disputes
from opconform_reference.arithmetic import comparable, either_integer, extreme, whole
from opconform_reference.axes import broadcast_shape
from opconform_reference.bounds import Limits, Output
from opconform_reference.core import Array, Context, Operator, UndefinedResultError, require
from opconform_reference.dtypes import extremes, float_info, is_float
from opconform_reference.rounded import FUNCTION_ROUNDOFFS, Rounded, given


def _combined(
    operation: Callable[[Any, Any], Any], context: Context, *inputs: Array
) -> list[Output]:
    broadcast_shape(*(x.shape for x in inputs))
    if not is_float(inputs[0].dtype):
        return [whole(operation, *inputs)]
    return [reduce(operation, map(given, inputs)).output(inputs[0].dtype)]


def _added(inputs: Sequence[Array], divisor: int | None = None) -> Output:
    broadcast_shape(*(x.shape for x in inputs))
    dtype = inputs[0].dtype
    # The partial sums of float64 are kept in range by an exact factor.
    is_huge = dtype == np.float64 and any((np.abs(x) > 1e300).any() for x in inputs)
    scale = 2.0 ** len(inputs).bit_length() if is_huge else 1.0
    terms = [given(x).scaled(1 / scale) for x in inputs]
    total = reduce(operator.add, terms)
    y = (total / divisor if divisor else total).scaled(scale)

    def limits() -> Limits:
        overflows = sum(np.abs(term.value) for term in terms) > extremes(dtype)[1] / scale
        return bounds.overflowing_where(np.asarray(overflows), y.value, y.limits(dtype))

    return Output(y.value, dtype, limits)


def sum_of(context: Context, *inputs: Array) -> list[Output]:
    if len(inputs) > 2 and is_float(inputs[0].dtype):
        return [_added(inputs)]
    return _combined(operator.add, context, *inputs)


def mean(context: Context, *inputs: Array) -> list[Output]:
    return [_added(inputs, len(inputs))]


def _extreme(pick: np.ufunc, context: Context, *inputs: Array) -> list[Output]:
    broadcast_shape(*(x.shape for x in inputs))
    keys = list(map(comparable, inputs))
    return [extreme(pick, lambda step: reduce(step, keys), inputs[0].dtype)]


def _check_divisor(a: Array, b: Array) -> None:
    """The processor traps on both, and the text defines neither."""
    broadcast_shape(a.shape, b.shape)
    if (b == 0).any() or (a.dtype.kind == "i" and ((a == extremes(a.dtype)[0]) & (b == -1)).any()):
        raise UndefinedResultError("an integer is divided by zero, or the quotient overflows")


def div(context: Context, a: Array, b: Array) -> list[Output]:
    if is_float(a.dtype):
        return _combined(operator.truediv, context, a, b)
    _check_divisor(a, b)
    return [bounds.copied(np.asarray((a - np.fmod(a, b)) // b))]


def _float_remainder(a: Array, b: Array, fmod: int) -> Output:
    """The remainder is exact, but the text's formula subtracts a rounded product."""
    x, divisor = given(a), comparable(b)
    y = np.asarray(np.fmod(x.value, divisor) if fmod else np.mod(x.value, divisor))
    error = np.where(np.isfinite(y), 3 * x.error + 2 * np.abs(y), 0)

    def limits() -> Limits:
        found = Rounded(y, error).limits(a.dtype)
        # A quotient that is all but whole can round to either side.
        size, step = np.abs(y), np.copysign(divisor, y)
        tips = (size > 0) & (np.abs(divisor) - size <= found.bound)
        also = [np.where(tips, y - step, y)] if tips.any() else []
        return replace(found, also=also, signed=(x.value == 0) & (not fmod))

    return Output(y, a.dtype, limits)


def mod(context: Context, a: Array, b: Array, *, fmod: int = 0) -> list[Output]:
    require(fmod in (0, 1), "fmod_known", fmod=fmod)
    broadcast_shape(a.shape, b.shape)
    opset = context.node.opset
    if is_float(a.dtype):
        require(fmod or opset >= 28, "floats_need_fmod")
        return [_float_remainder(a, b, fmod)]
    if fmod and 13 <= opset < 28:
        require(context.choose(disputes.INTEGER_FMOD) == "computed", "fmod_needs_floats")
    # Minus one leaves no remainder, just as one does, even where the quotient overflows.
    b = np.where(b == -1, 1, b).astype(b.dtype)
    _check_divisor(a, b)
    return [bounds.copied(np.asarray(np.fmod(a, b) if fmod else np.mod(a, b)))]


def power(context: Context, x: Array, exponent: Array) -> list[Output]:
    broadcast_shape(x.shape, exponent.shape)
    base, times = x.astype(np.float64), exponent.astype(np.float64)
    y = np.asarray(base**times)
    # The text has x^y and no more: it leaves out C's many special cases.
    free = ~(np.isfinite(base) & np.isfinite(times)) | np.isnan(y) | ((base == 0) & (times <= 0))
    # It may be computed as exp(y ln |x|).
    steps = FUNCTION_ROUNDOFFS + np.abs(times) * (
        1 + 3 * np.abs(np.log(np.where(base, abs(base), 1)))
    )
    error = np.where(np.isfinite(y) & ~free, steps * np.abs(y), 0)
    if is_float(x.dtype):
        precisions = [exponent.dtype] if is_float(exponent.dtype) else []
        return [Rounded(y, error).output(x.dtype, *precisions, free=free)]
    if is_float(exponent.dtype):
        slack = error * float(float_info(exponent.dtype).eps)
        return [either_integer(np.where(free, np.nan, y), x.dtype, slack)]
    if (times < 0).any():
        raise UndefinedResultError("an integer has a negative power")
    exact = whole(np.power, x, exponent.astype(x.dtype))
    return [Output(exact.value, x.dtype, lambda: bounds.unspecified_where(free, exact.limits))]


def where(context: Context, condition: Array, x: Array, y: Array) -> list[Output]:
    broadcast_shape(condition.shape, x.shape, y.shape)
    return [bounds.copied(np.where(condition, x, y))]


OPERATORS = {
    "Add": Operator(partial(_combined, operator.add), since=7),
    "Div": Operator(div, since=7),
    "Max": Operator(partial(_extreme, np.maximum), since=6),
    "Mean": Operator(mean, since=6),
    "Min": Operator(partial(_extreme, np.minimum), since=6),
    "Mod": Operator(mod, since=10),
    "Mul": Operator(partial(_combined, operator.mul), since=7),
    "Pow": Operator(power, since=7),
    "Sub": Operator(partial(_combined, operator.sub), since=7),
    "Sum": Operator(sum_of, since=6),
    "Where": Operator(where, since=9),
}
