"""Regular parts of a tensor: Slice, Split, Trilu and CenterCropPad."""

import itertools
from collections.abc import Sequence

import numpy as np

from opconform_reference.axes import Listed, listed, resolve_axes, resolve_axis, scalar
from opconform_reference.bounds import Output, copied
from opconform_reference.core import Array, Context, Operator, UndefinedResultError, require
from opconform_reference.pad import pad


def _positions(size: int, start: int, end: int, step: int) -> range:
    """Unlike in NumPy, a backward slice that starts before the first cell starts at it."""
    start, end = (n + size if n < 0 else n for n in (start, end))
    if step > 0:
        return range(min(max(start, 0), size), min(max(end, 0), size), step)
    return range(min(max(start, 0), size - 1), min(max(end, -1), size - 1), step)


def slice_(
    context: Context,
    x: Array,
    starts: Array,
    ends: Array,
    axes: Array | None = None,
    steps: Array | None = None,
) -> list[Output]:
    lists = (starts, ends, axes, steps)
    same = all(given is None or given.shape == (starts.size,) for given in lists)
    require(same, "lists_of_one_length", starts=starts.shape, ends=ends.shape)
    if axes is None and starts.size != x.ndim:
        context.doubt("without axes, the text has a start for every axis")
    chosen = resolve_axes(context, range(starts.size) if axes is None else axes, x.ndim)
    strides = listed(steps) or [1] * starts.size
    require(0 not in strides, "steps_not_zero", steps=strides)
    y, early = x, False
    for axis, start, end, step in zip(chosen, starts.tolist(), ends.tolist(), strides, strict=True):
        early |= step < 0 and start < -x.shape[axis]
        y = y.take(np.array(_positions(x.shape[axis], start, end, step), np.intp), axis)
    if early and context.node.opset < 13:
        context.doubt("the text clamps the start of a backward slice from opset 13 on")
    context.facts.update(steps=strides, starts_before_first=early)
    return [copied(y)]


def split(
    context: Context,
    x: Array,
    split_input: Listed = None,
    *,
    axis: int = 0,
    split: Listed = None,
    num_outputs: int | None = None,
) -> list[Output]:
    axis, parts = resolve_axis(context, axis, x.ndim), context.node.outputs
    sizes, length = listed(split if split_input is None else split_input), x.shape[axis]
    if context.node.opset >= 18:
        require((sizes is None) != (num_outputs is None), "split_or_num_outputs")
    if context.node.outputs > 1 and parts != (
        len(sizes) if sizes is not None else num_outputs or parts
    ):
        context.doubt("the node has another number of outputs than of parts")
    if sizes is None:
        parts = num_outputs or parts
        require(num_outputs or length % parts == 0, "parts_are_equal", x=x.shape, parts=parts)
        chunk = -(-length // parts)
        sizes = [chunk] * (parts - 1) + [length - chunk * (parts - 1)]
        if sizes[-1] <= 0 < length:
            raise UndefinedResultError("equal chunks leave nothing for the last one")
    fills = sizes and min(sizes) >= 0 and sum(sizes) == length
    require(fills, "parts_fill_axis", split=sizes, x=x.shape)
    context.facts.update(sizes=sizes)
    return [copied(part) for part in np.split(x, list(itertools.accumulate(sizes[:-1])), axis)]


def trilu(context: Context, x: Array, k: Array | None = None, *, upper: int = 1) -> list[Output]:
    require(x.ndim >= 2, "input_has_matrices", x=x.shape)
    diagonal = 0 if k is None else int(scalar(k, "k"))
    above = np.arange(x.shape[-1]) - np.arange(x.shape[-2])[:, None]
    kept = above >= diagonal if upper else above <= diagonal
    return [copied(np.where(kept, x, np.zeros((), x.dtype)))]


def center_crop_pad(
    context: Context, x: Array, shape: Array, *, axes: Sequence[int] | None = None
) -> list[Output]:
    chosen = resolve_axes(context, axes, x.ndim)
    require(shape.shape == (len(chosen),), "size_per_axis", shape=shape.shape, axes=chosen)
    require((shape >= 0).all(), "sizes_not_negative", shape=shape)
    growth = shape.astype(np.int64) - np.array([x.shape[axis] for axis in chosen], np.int64)
    before = np.sign(growth) * (np.abs(growth) // 2)
    return pad(context, x, np.concatenate([before, growth - before]), None, np.array(chosen, int))


OPERATORS = {
    "CenterCropPad": Operator(center_crop_pad, since=18),
    "Slice": Operator(slice_, since=10),
    "Split": Operator(split, since=2, outputs=None),
    "Trilu": Operator(trilu, since=14),
}
