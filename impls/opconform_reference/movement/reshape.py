"""The same elements in another shape or order, or repeated."""

import math
from collections.abc import Sequence

import numpy as np

from opconform_reference.axes import Listed, broadcast_shape, listed, resolve_axes, resolve_axis
from opconform_reference.bounds import Output, copied
from opconform_reference.core import Array, Context, Operator, UndefinedResultError, require


def identity(context: Context, x: Array) -> list[Output]:
    return [copied(x)]


def reshape(context: Context, x: Array, shape: Array, *, allowzero: int = 0) -> list[Output]:
    sizes = listed(shape) or []
    require(sizes.count(-1) <= 1, "one_inferred_size", shape=sizes)
    require(min(sizes, default=0) >= -1, "sizes_not_negative", shape=sizes)
    if allowzero:
        require(not (0 in sizes and -1 in sizes), "allowzero_excludes_inferred", shape=sizes)
    else:
        require(0 not in sizes[x.ndim :], "copied_size_exists", shape=sizes, x=x.shape)
        sizes = [n or x.shape[axis] for axis, n in enumerate(sizes)]
    if -1 in sizes:
        if not (known := -math.prod(sizes)):
            raise UndefinedResultError("any size would do beside an empty axis")
        sizes[sizes.index(-1)] = x.size // known
    require(math.prod(sizes) == x.size, "element_count_kept", shape=sizes, x=x.shape)
    return [copied(x.reshape(sizes))]


def flatten(context: Context, x: Array, *, axis: int = 1) -> list[Output]:
    require(-x.ndim <= axis <= x.ndim, "axis_in_range", axis=axis, rank=x.ndim)
    return [copied(x.reshape(math.prod(x.shape[:axis]), math.prod(x.shape[axis:])))]


def squeeze(
    context: Context, x: Array, axes_input: Listed = None, *, axes: Listed = None
) -> list[Output]:
    named = listed(axes if axes_input is None else axes_input)
    if named == []:
        context.doubt("the text does not say whether an empty list of axes counts as none")
    chosen = resolve_axes(context, named, x.ndim)
    ones = tuple(axis for axis in chosen if x.shape[axis] == 1)
    require(named is None or ones == chosen, "squeezed_size_is_one", axes=named, x=x.shape)
    return [copied(x.squeeze(ones))]


def unsqueeze(
    context: Context, x: Array, axes_input: Listed = None, *, axes: Listed = None
) -> list[Output]:
    named = listed(axes if axes_input is None else axes_input) or []
    require(len(set(named)) == len(named), "axes_distinct", axes=named)
    return [copied(np.expand_dims(x, resolve_axes(context, named, x.ndim + len(named))))]


def transpose(context: Context, x: Array, *, perm: Sequence[int] | None = None) -> list[Output]:
    require(perm is None or sorted(perm) == list(range(x.ndim)), "perm_is_permutation", perm=perm)
    return [copied(x.transpose(perm))]


def expand(context: Context, x: Array, shape: Array) -> list[Output]:
    require(shape.ndim == 1 and (shape >= 0).all(), "sizes_not_negative", shape=shape)
    return [copied(np.broadcast_to(x, broadcast_shape(x.shape, shape.tolist())).copy())]


def tile(context: Context, x: Array, repeats: Array) -> list[Output]:
    require(repeats.shape == (x.ndim,), "repeats_per_axis", repeats=repeats.shape, x=x.shape)
    require((repeats >= 0).all(), "repeats_not_negative", repeats=repeats)
    return [copied(np.tile(x, repeats.tolist()))]


def concat(context: Context, *inputs: Array, axis: int) -> list[Output]:
    axis = resolve_axis(context, axis, inputs[0].ndim)
    others = {(x.ndim, x.shape[:axis], x.shape[axis + 1 :]) for x in inputs}
    require(len(others) == 1, "other_sizes_match", shapes=[x.shape for x in inputs])
    return [copied(np.concatenate(inputs, axis))]


def reverse_sequence(
    context: Context, x: Array, lengths: Array, *, batch_axis: int = 1, time_axis: int = 0
) -> list[Output]:
    require(x.ndim >= 2, "input_has_time_and_batch", x=x.shape)
    require({batch_axis, time_axis} == {0, 1}, "time_and_batch_differ")
    rows = x.swapaxes(0, batch_axis)
    require(lengths.shape == (len(rows),), "length_per_item", lengths=lengths.shape)
    if ((lengths < 0) | (lengths > rows.shape[1])).any():
        raise UndefinedResultError("a length is beyond the time axis")
    times, ends = np.arange(rows.shape[1]), lengths[:, None]
    sources = np.where(times < ends, ends - 1 - times, times)
    return [copied(rows[np.arange(len(rows))[:, None], sources].swapaxes(0, batch_axis))]


OPERATORS = {
    "Concat": Operator(concat, since=4),
    "Expand": Operator(expand, since=8),
    "Flatten": Operator(flatten),
    "Identity": Operator(identity),
    "Reshape": Operator(reshape, since=5),
    "ReverseSequence": Operator(reverse_sequence, since=10),
    "Squeeze": Operator(squeeze),
    "Tile": Operator(tile, since=6),
    "Transpose": Operator(transpose),
    "Unsqueeze": Operator(unsqueeze),
}
