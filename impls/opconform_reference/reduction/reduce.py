"""The Reduce family, the global pools and the cumulative operators."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from opconform_reference import bounds
from opconform_reference.arithmetic import (
    comparable,
    either_integer,
    extreme,
    multilinear,
    products,
    whole,
)
from opconform_reference.axes import Listed, listed, resolve_axes, resolve_axis, scalar
from opconform_reference.bounds import Limits, Output
from opconform_reference.core import Array, Context, Operator, UndefinedResultError, require
from opconform_reference.dtypes import DType, extremes, is_float
from opconform_reference.pool import lp_pool
from opconform_reference.rounded import Rounded, given
from opconform_reference.sums import LONG, Sums, powers_leave_range, row_scale

Reduction = Callable[[Array], Output]
"""Reduces the last axis."""


def _sum(x: Array) -> Array:
    total = np.asarray(x.sum(-1, x.dtype))
    if x.dtype != np.float64 or np.isfinite(total).all():
        return total
    scale = row_scale(x, (-1,))
    return np.asarray(((x / scale).sum(-1, keepdims=True) * scale)[..., 0])


def _real(y: Rounded, dtype: DType) -> Output:
    y = y[..., 0]
    if is_float(dtype):
        return y.output(dtype)
    inexact = (y.value != np.rint(y.value)) | (np.abs(y.value) > 2**53)
    return either_integer(y.value, dtype, np.where(inexact, y.error * bounds.FLOAT64_ROUNDOFF, 0))


def _extreme(pick: np.ufunc, x: Array) -> Output:
    ends = (-np.inf, np.inf) if is_float(x.dtype) else extremes(x.dtype)
    keys, start = comparable(x), ends[pick is np.minimum]
    return extreme(pick, lambda step: step.reduce(keys, -1, initial=start), x.dtype)


def _l1(x: Array) -> Output:
    return multilinear(_sum, [np.abs(x)], x.shape[-1])


def _sum_square(x: Array) -> Output:
    if not is_float(x.dtype):
        return whole(lambda v: _sum(v * v), x)
    return multilinear(lambda a, b: _sum(a * b), [x, x], x.shape[-1])


def _mean(x: Array) -> Output:
    if not x.shape[-1]:
        raise UndefinedResultError("the text leaves the mean of nothing undefined")
    terms, scale = x.shape[-1], row_scale(x, (-1,))
    # The allowance of a long sum covers the rounding of its terms.
    wide = given(x, 0 if terms > LONG else np.inf).scaled(1 / scale)
    y = _real(wide.mean((-1,)).scaled(scale), x.dtype)

    def as_sum(limits: Limits) -> Limits:
        magnitude = (np.abs(wide.value).mean(-1, keepdims=True) * scale)[..., 0]
        sums = Sums(y.value, magnitude, lambda: _sum((wide.value * scale / terms) ** 2), terms)
        overflows = sums.may_overflow(x.dtype, terms)
        return bounds.overflowing_where(overflows, y.value, sums.with_near(limits, x.dtype))

    return bounds.with_limits(y, as_sum) if is_float(x.dtype) else y


def _l2(x: Array) -> Output:
    terms, scale = x.shape[-1], row_scale(x, (-1,))
    wide = given(x).scaled(1 / scale)
    y = _real((wide * wide).sum((-1,)).through(np.sqrt).scaled(scale), x.dtype)

    def as_root(limits: Limits) -> Limits:
        limits = Sums.of_root(y.value, 2, terms).with_near(limits, x.dtype)
        return powers_leave_range(y.value, 2, terms, x.dtype, limits)

    return bounds.with_limits(y, as_root) if is_float(x.dtype) else y


def _log_sum(x: Array) -> Output:
    scale = np.maximum(row_scale(x, (-1,)), 1)
    total = given(x).scaled(1 / scale).sum((-1,))
    if (total.value < 0).any():
        raise UndefinedResultError("a sum below zero has no logarithm")
    logarithm = total.through(np.log)
    y = _real(logarithm + np.log(scale) if (scale > 1).any() else logarithm, x.dtype)
    if not is_float(x.dtype):
        return y
    overflows = (total.value * scale)[..., 0] > 0.99 * extremes(x.dtype)[1]
    return bounds.with_limits(y, partial(bounds.imprecise_where, overflows, y.value, [np.inf]))


def logits(x: Array, like: Rounded | None = None) -> Rounded:
    """Only their differences count, so huge ones do not excuse any result."""
    is_narrow = like.roundoff > 2 * bounds.FLOAT32_ROUNDOFF if like else x.itemsize <= 2
    return given(x, 2**7 if is_narrow else 2**14)


def log_sum_exp(x: Rounded, axis: int) -> Rounded:
    peak = x.value.max(axis, keepdims=True, initial=-np.inf)
    shift = np.where(np.isfinite(peak), peak, 0)
    return (x - logits(shift, x)).through(np.exp).sum((axis,)).through(np.log) + shift


def _log_sum_exp(x: Array) -> Output:
    y = _real(log_sum_exp(logits(x), -1), x.dtype)
    # ONNX's function takes the powers in float64, with no shift.
    strays, naive = np.abs(y.value) > 708, [y.value * np.inf]
    if not is_float(x.dtype):
        return y
    return bounds.with_limits(y, partial(bounds.imprecise_where, strays, y.value, naive))


_REDUCTIONS: dict[str, Reduction] = {
    "ReduceL1": _l1,
    "ReduceL2": _l2,
    "ReduceLogSum": _log_sum,
    "ReduceLogSumExp": _log_sum_exp,
    "ReduceMax": partial(_extreme, np.maximum),
    "ReduceMean": _mean,
    "ReduceMin": partial(_extreme, np.minimum),
    "ReduceProd": lambda x: products(lambda v: v.prod(-1, v.dtype), x, x.shape[-1]),
    "ReduceSum": lambda x: multilinear(_sum, [x], x.shape[-1]),
    "ReduceSumSquare": _sum_square,
}


def _reduce(
    reduction: Reduction,
    context: Context,
    x: Array,
    axes_input: Listed = None,
    *,
    axes: Listed = None,
    keepdims: int = 1,
    noop_with_empty_axes: int = 0,
) -> list[Output]:
    named = listed(axes if axes_input is None else axes_input)
    chosen = resolve_axes(context, named or ([] if noop_with_empty_axes else None), x.ndim)
    terms = math.prod(x.shape[axis] for axis in chosen)
    context.facts.update(given_axes=named, terms=terms)
    if context.node.opset < 13 and not (terms and x.ndim):
        context.doubt("the text speaks of scalars and of empty sets from opset 13 on")
    shape = [1 if a in chosen else n for a, n in enumerate(x.shape) if keepdims or a not in chosen]
    gathered = np.moveaxis(x, chosen, range(x.ndim - len(chosen), x.ndim))
    return [reduction(gathered.reshape(*shape, terms))]


def _global_pool(reduction: Reduction, context: Context, x: Array) -> list[Output]:
    require(x.ndim >= 3, "input_has_spatial_axes", x=x.shape)
    if 0 in x.shape[2:]:
        raise UndefinedResultError("no window fits into the input")
    return _reduce(reduction, context, x, range(2, x.ndim))


def global_lp_pool(context: Context, x: Array, *, p: int = 2) -> list[Output]:
    return lp_pool(context, x, p=p, kernel_shape=x.shape[2:])


def _cumulative(
    step: np.ufunc, context: Context, x: Array, axis: Array, *, exclusive: int = 0, reverse: int = 0
) -> list[Output]:
    along = resolve_axis(context, int(scalar(axis, "axis")), x.ndim)

    def run(values: Array) -> Array:
        line = np.moveaxis(values, along, 0)[:: -1 if reverse else 1]
        totals = step.accumulate(line, 0, line.dtype)
        if exclusive:
            totals = np.concatenate([np.full_like(totals[:1], step.identity), totals[:-1]])
        return np.moveaxis(totals[:: -1 if reverse else 1], 0, along)

    count = x.shape[along]
    return [multilinear(run, [x], count) if step is np.add else products(run, x, count)]


def log_cum_sum_exp(context: Context, x: Array, *, axis: int = 0) -> list[Output]:
    along, wide = resolve_axis(context, axis, x.ndim), given(x)
    y = np.logaddexp.accumulate(wide.value, along)
    # Each step rounds a sum of the size of its result, and the logarithm of at most 2.
    steps = np.cumsum(np.where(np.isfinite(y), 2 * np.abs(y) + 8, 0), along)
    return [Rounded(y, np.where(np.isfinite(y), steps, 0)).output(x.dtype)]


OPERATORS = {
    **{op: Operator(partial(_reduce, reduction)) for op, reduction in _REDUCTIONS.items()},
    "CumProd": Operator(partial(_cumulative, np.multiply), since=26),
    "CumSum": Operator(partial(_cumulative, np.add), since=11),
    "GlobalAveragePool": Operator(partial(_global_pool, _mean)),
    "GlobalLpPool": Operator(global_lp_pool, since=2),
    "GlobalMaxPool": Operator(partial(_global_pool, _REDUCTIONS["ReduceMax"])),
    "LogCumSumExp": Operator(log_cum_sum_exp, since=29),
}
