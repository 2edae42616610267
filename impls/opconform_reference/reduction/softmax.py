"""Softmax, LogSoftmax and Hardmax."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from opconform_reference import bounds
from opconform_reference.arithmetic import comparable, is_nan, selected
from opconform_reference.axes import resolve_axis
from opconform_reference.bounds import Limits, Output
from opconform_reference.core import Array, Context, Operator
from opconform_reference.dtypes import DType, float_info
from opconform_reference.reduction.reduce import log_sum_exp
from opconform_reference.rounded import Rounded, given

Arrange = Callable[[Array], Array]


def softmax(x: Rounded, axis: int) -> Rounded:
    powers: Rounded = (x - x.value.max(axis, keepdims=True, initial=-np.inf)).through(np.exp)
    return powers / powers.sum((axis,))


def log_softmax(x: Rounded, axis: int) -> Rounded:
    return x - log_sum_exp(x, axis)


def log_probabilities(y: Rounded, dtype: DType, axis: int, restore: Arrange) -> Output:
    """The text takes the logarithm of Softmax, which can underflow: to zero, or to few digits."""
    free = restore(np.broadcast_to(np.isnan(y.value).any(axis, keepdims=True), y.value.shape))
    y = y.moved(restore)

    def limits() -> Limits:
        found = y.limits(dtype)
        floor = math.log(float_info(dtype).smallest_normal) + 1
        lost = np.isfinite(y.value) & (y.value < floor)
        also = [np.where(lost, -np.inf, y.value)] if lost.any() else []
        near = np.maximum(found.near, np.where(lost, floor - y.value, 0))
        return bounds.unspecified_where(free, replace(found, near=near, also=also))

    return Output(y.value, dtype, limits)


def _softmax(x: Array, axis: int, restore: Arrange) -> Output:
    y = softmax(given(x), axis).moved(restore)
    return y.output(x.dtype, free=np.isnan(y.value))


def _log_softmax(x: Array, axis: int, restore: Arrange) -> Output:
    return log_probabilities(log_softmax(given(x), axis), x.dtype, axis, restore)


def _hardmax(x: Array, axis: int, restore: Arrange) -> Output:
    y = np.zeros(x.shape)
    if x.size:
        np.put_along_axis(y, comparable(x).argmax(axis, keepdims=True), 1, axis)
    free = np.broadcast_to(is_nan(x).any(axis, keepdims=True), x.shape)
    return selected(restore(y), x.dtype, restore(free))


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
