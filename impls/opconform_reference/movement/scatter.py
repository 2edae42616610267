"""Writing by index, with or without a reduction."""

from functools import partial

import numpy as np

from opconform_reference.arithmetic import comparable, extreme, multilinear, products
from opconform_reference.axes import along, resolve_axis
from opconform_reference.bounds import Output, copied
from opconform_reference.core import Array, Context, Operator, UndefinedResultError, require
from opconform_reference.dtypes import is_float
from opconform_reference.movement.gather import element_positions, slice_positions
from opconform_reference.rounded import given

_SINCE = {"none": 1, "add": 16, "mul": 16, "max": 18, "min": 18, "mean": 29}


def written(context: Context, x: Array, positions: Array, updates: Array) -> Output:
    addressed = np.zeros(x.size, bool)
    addressed[positions] = True
    if np.count_nonzero(addressed) < positions.size:
        context.doubt("two updates address one element")
    y = x.flatten()
    y[positions.ravel()] = updates.ravel()
    return copied(y.reshape(x.shape))


def _scatter(
    context: Context, x: Array, positions: Array, updates: Array, reduction: str
) -> Output:
    require(_SINCE.get(reduction, np.inf) <= context.node.opset, "reduction_known", name=reduction)
    require(updates.shape == positions.shape, "updates_match_indices", updates=updates.shape)
    counts = np.bincount(positions.ravel(), minlength=x.size).reshape(x.shape) + 1
    terms = int(counts.max(initial=1))
    context.facts.update(terms=terms)
    if reduction == "none":
        return written(context, x, positions, updates)
    if x.dtype.kind == "b":
        raise UndefinedResultError("the text has no arithmetic on truth values")
    every = np.concatenate([x.ravel(), updates.ravel()])

    def combine(values: Array, step: np.ufunc = np.add) -> Array:
        y = values[: x.size].copy()
        step.at(y, positions.ravel(), values[x.size :])
        return y.reshape(x.shape)

    if reduction in ("max", "min"):
        pick = np.maximum if reduction == "max" else np.minimum
        return extreme(pick, partial(combine, comparable(every)), x.dtype)
    if reduction == "mul":
        return products(lambda values: combine(values, np.multiply), every, terms)
    if reduction == "mean" and is_float(x.dtype):
        return (given(every).added(combine, terms) / counts).output(x.dtype)
    if reduction == "mean":
        return copied((combine(every.astype(object)) // counts).astype(x.dtype))
    return multilinear(combine, [every], terms)


def scatter_elements(
    context: Context,
    x: Array,
    indices: Array,
    updates: Array,
    *,
    axis: int = 0,
    reduction: str = "none",
) -> list[Output]:
    if context.node.opset < 11 and (indices < 0).any():
        context.doubt("the text has negative indices from opset 11 on")
    positions = element_positions(context, x.shape, indices, axis)
    return [_scatter(context, x, positions, updates, reduction)]


def scatter_nd(
    context: Context, x: Array, indices: Array, updates: Array, *, reduction: str = "none"
) -> list[Output]:
    return [_scatter(context, x, slice_positions(x.shape, indices), updates, reduction)]


def tensor_scatter(
    context: Context,
    cache: Array,
    update: Array,
    starts: Array | None = None,
    *,
    axis: int = -2,
    mode: str = "linear",
) -> list[Output]:
    require(mode in ("linear", "circular"), "mode_known", mode=mode)
    axis = resolve_axis(context, axis, cache.ndim)
    require(axis > 0, "axis_is_not_batch")
    require(update.ndim == cache.ndim, "update_matches_cache", update=update.shape)
    room, length = cache.shape[axis], update.shape[axis]
    fitting = (*cache.shape[:axis], min(room, length), *cache.shape[axis + 1 :])
    require(update.shape == fitting, "update_matches_cache", update=update.shape)
    starts = np.zeros(len(cache), np.int64) if starts is None else starts
    require(starts.shape == (len(cache),), "index_per_item", shape=starts.shape)
    rows = along(starts, 0, cache.ndim) + along(np.arange(length), axis, cache.ndim)
    context.facts.update(wraps=bool((rows >= room).any()))
    require(mode == "circular" or not context.facts["wraps"], "update_within_cache")
    if (starts < 0).any():
        raise UndefinedResultError("a write index is negative")
    indices = np.broadcast_to(rows % max(1, room), update.shape)
    positions = element_positions(Context(context.node), cache.shape, indices, axis)
    return [written(context, cache, positions, update)]


OPERATORS = {
    "Scatter": Operator(scatter_elements, since=9),
    "ScatterElements": Operator(scatter_elements, since=11),
    "ScatterND": Operator(scatter_nd, since=11),
    "TensorScatter": Operator(tensor_scatter, since=24),
}
