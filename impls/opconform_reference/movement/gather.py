"""Selecting by index. Each way to index gives flat positions, which the scatters share."""

import math
from collections.abc import Sequence

import numpy as np

from opconform_reference.arithmetic import comparable
from opconform_reference.axes import resolve_axis
from opconform_reference.bounds import Output, copied
from opconform_reference.core import Array, Context, Ints, Operator, UndefinedResultError, require


def from_front(indices: Array, sizes: Array | int) -> Array:
    wide = indices.astype(np.int64)
    require(((wide >= -sizes) & (wide < sizes)).all(), "indices_in_range", sizes=sizes)
    return np.where(wide < 0, wide + sizes, wide)


def element_positions(context: Context, shape: Ints, indices: Array, axis: int) -> Array:
    axis = resolve_axis(context, axis, len(shape))
    require(indices.ndim == len(shape), "indices_rank_matches", indices=indices.shape, data=shape)
    if any(m > n for a, (m, n) in enumerate(zip(indices.shape, shape, strict=True)) if a != axis):
        raise UndefinedResultError("the indices reach beyond the data on another axis")
    coordinates: list[Array] = list(np.indices(indices.shape, sparse=True))
    coordinates[axis] = from_front(indices, shape[axis])
    return np.asarray(sum(c * math.prod(shape[a + 1 :]) for a, c in enumerate(coordinates)))


def slice_positions(shape: Ints, indices: Array, batch_dims: int = 0) -> Array:
    """The last axis of `indices` holds coordinates, which follow the shared batch axes."""
    require(0 <= batch_dims < min(indices.ndim, len(shape)), "batch_dims_in_range")
    require(indices.shape[:batch_dims] == shape[:batch_dims], "batch_sizes_match")
    depth = batch_dims + indices.shape[-1]
    require(depth <= len(shape), "index_within_rank", indices=indices.shape, data=shape)
    steps = np.array([math.prod(shape[a + 1 :]) for a in range(depth)], np.int64)
    starts = from_front(indices, np.array(shape[batch_dims:depth], np.int64)) @ steps[batch_dims:]
    batches: Sequence[Array] = np.indices(indices.shape[:-1], sparse=True)[:batch_dims]
    starts = starts + sum(c * step for c, step in zip(batches, steps, strict=False))
    within = np.arange(math.prod(shape[depth:])).reshape(shape[depth:])
    return np.asarray(np.add.outer(starts, within))


def gather(context: Context, x: Array, indices: Array, *, axis: int = 0) -> list[Output]:
    axis = resolve_axis(context, axis, x.ndim)
    return [copied(np.asarray(x[(slice(None),) * axis + (from_front(indices, x.shape[axis]),)]))]


def gather_elements(context: Context, x: Array, indices: Array, *, axis: int = 0) -> list[Output]:
    return [copied(x.ravel()[element_positions(context, x.shape, indices, axis)])]


def gather_nd(context: Context, x: Array, indices: Array, *, batch_dims: int = 0) -> list[Output]:
    require(indices.ndim and indices.shape[-1], "index_within_rank", indices=indices.shape)
    return [copied(np.asarray(x.ravel()[slice_positions(x.shape, indices, batch_dims)]))]


def compress(
    context: Context, x: Array, condition: Array, *, axis: int | None = None
) -> list[Output]:
    require(x.ndim >= 1 and condition.ndim == 1, "condition_is_1d", condition=condition.shape)
    along = None if axis is None else resolve_axis(context, axis, x.ndim)
    length = x.size if along is None else x.shape[along]
    if len(condition) > length:
        raise UndefinedResultError("the condition is longer than the axis")
    context.facts.update(length=length)
    return [copied(x.compress(condition, along))]


def non_zero(context: Context, x: Array) -> list[Output]:
    """A scalar gives the shape (0, N), as the text says."""
    return [copied(np.argwhere(comparable(x) != 0).T.astype(np.int64))]


OPERATORS = {
    "Compress": Operator(compress, since=9),
    "Gather": Operator(gather),
    "GatherElements": Operator(gather_elements, since=11),
    "GatherND": Operator(gather_nd, since=11),
    "NonZero": Operator(non_zero, since=9),
}
