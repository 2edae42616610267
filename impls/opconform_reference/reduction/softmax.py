"""Softmax, LogSoftmax and Hardmax."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from opconform_reference import bounds
from opconform_reference.arithmetic import comparable, is_nan, or_at_nan, selected
from opconform_reference.axes import resolve_axis
from opconform_reference.bounds import Limits, Output
from opconform_reference.core import Array, Context, Operator
from opconform_reference.dtypes import float_info
from opconform_reference.reduction.reduce import log_sum_exp, logits
from opconform_reference.rounded import Rounded

Arrange = Callable[[Array], Array]


def softmax(x: Rounded, axis: int) -> Rounded:
    powers = (x - logits(x.value.max(axis, keepdims=True, initial=-np.inf), x)).through(np.exp)
    return powers / powers.sum((axis,))


def log_softmax(x: Rounded, axis: int) -> Rounded:
    peak = x.value.max(axis, keepdims=True, initial=-np.inf)
    # Beside a huge peak, even float64 would lose the logarithm of the sum.
    huge = np.where(np.isfinite(peak) & (np.abs(peak) > 2**14), peak, 0)
    x = x - logits(huge, x) if huge.any() else x
    return x - log_sum_exp(x, axis)


def _undefined_rows(x: Array, axis: int) -> Array:
    """Their peak is infinite, and the formula takes it from itself. A NaN must be handed on."""
    peak = comparable(x).max(axis, keepdims=True, initial=-np.inf)
    return np.broadcast_to(np.isinf(peak), x.shape)


def log_probabilities(x: Array, y: Rounded, axis: int, restore: Arrange) -> Output:
    """The text takes the logarithm of Softmax, which can underflow: to zero, or to few digits."""
    y, dtype = y.moved(restore), x.dtype

    def limits() -> Limits:
        found = y.limits(dtype)
        floor = math.log(float_info(dtype).smallest_normal) + 1
        lost = np.isfinite(y.value) & (y.value < floor)
        also = [np.where(lost, -np.inf, y.value)] if lost.any() else []
        near = np.maximum(found.near, np.where(lost, floor - y.value, 0))
        found = replace(found, near=near, also=also)
        return bounds.unspecified_where(restore(_undefined_rows(x, axis)), found)

    return Output(y.value, dtype, limits)


def _softmax(x: Array, axis: int, restore: Arrange) -> Output:
    y = softmax(logits(x), axis).moved(restore)

    def limits() -> Limits:
        return bounds.unspecified_where(restore(_undefined_rows(x, axis)), y.limits(x.dtype))

    return Output(y.value, x.dtype, limits)


def _log_softmax(x: Array, axis: int, restore: Arrange) -> Output:
    return log_probabilities(x, log_softmax(logits(x), axis), axis, restore)


def _hardmax(x: Array, axis: int, restore: Arrange) -> Output:
    """Beside a NaN, the 1 may go to a NaN or to the largest number. No other place may get it."""
    keys, y, nan = comparable(x), np.zeros(x.shape), is_nan(x)
    if x.size:
        np.put_along_axis(y, keys.argmax(axis, keepdims=True), 1, axis)
    if not nan.any():
        return selected(restore(y), x.dtype)
    rest, open_places = np.where(nan, -np.inf, keys), nan.copy()
    np.put_along_axis(open_places, rest.argmax(axis, keepdims=True), True, axis)
    open_places &= nan.any(axis, keepdims=True)
    return or_at_nan(selected(restore(y), x.dtype), restore(open_places), lambda: (0, 1))


def _over_axis(
    compute: Callable[[Array, int, Arrange], Output], context: Context, x: Array, **attributes: int
) -> list[Output]:
    """Before opset 13, `axis` splits the tensor into the rows and columns of a matrix."""
    flattens = context.node.opset < 13
    axis = resolve_axis(context, attributes.get("axis", 1 if flattens else -1), x.ndim)
    rows = x.reshape(*x.shape[:axis], math.prod(x.shape[axis:])) if flattens else x
    context.facts.update(terms=rows.shape[axis])
    return [compute(rows, axis, lambda array: array.reshape(x.shape))]


OPERATORS = {
    "Hardmax": Operator(partial(_over_axis, _hardmax)),
    "LogSoftmax": Operator(partial(_over_axis, _log_softmax)),
    "Softmax": Operator(partial(_over_axis, _softmax)),
}
