"""ArgMax, ArgMin, TopK and Unique. ONNX gives NaN no place in their order."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from opconform_reference import bounds
from opconform_reference.arithmetic import comparable, is_nan, selected
from opconform_reference.axes import resolve_axis
from opconform_reference.bounds import Dependence, Limits, Output, copied
from opconform_reference.core import Array, Context, Operator, UndefinedResultError, require


def _has_ties(keys: Array, axis: int) -> bool:
    ordered = np.moveaxis(np.sort(keys, axis), axis, 0)
    return bool((ordered[1:] == ordered[:-1]).any())


def _arg(
    find: Callable[..., Array],
    context: Context,
    x: Array,
    *,
    axis: int = 0,
    keepdims: int = 1,
    select_last_index: int = 0,
) -> list[Output]:
    axis, keys = resolve_axis(context, axis, x.ndim), comparable(x)
    if not x.shape[axis]:
        raise UndefinedResultError("an empty axis has no extreme")
    first = find(keys, axis, keepdims=bool(keepdims))
    last = x.shape[axis] - 1 - find(np.flip(keys, axis), axis, keepdims=bool(keepdims))
    context.facts.update(ties=bool((first != last).any()))
    if context.node.opset < 12 and context.facts["ties"]:
        context.doubt("the text says which of equal values wins from opset 12 on")
    free = np.asarray(is_nan(x).any(axis, keepdims=bool(keepdims)))
    return [selected(last if select_last_index else first, np.dtype(np.int64), free)]


def _in_any_order(values: Array, axis: int) -> Output:
    def limits() -> Limits:
        others = [np.roll(values, shift, axis) for shift in range(1, values.shape[axis])]
        return replace(bounds.copy_limits(values), also=others)

    return Output(values, values.dtype, limits, any_order=axis)


def top_k(
    context: Context, x: Array, k: Array, *, axis: int = -1, largest: int = 1, sorted: int = 1
) -> list[Output]:
    axis, keys = resolve_axis(context, axis, x.ndim), comparable(x)
    require(k.shape == (1,), "k_one_value", shape=k.shape)
    require(0 <= k[0] <= x.shape[axis], "k_within_axis", k=k[0], x=x.shape)
    if not k[0] or is_nan(x).any():
        context.doubt("the text asks for a positive K, and does not order NaN")
    context.facts.update(ties=_has_ties(keys, axis))
    if largest:
        # Reversed twice, so that among equals the lower index still comes first.
        order = np.flip(x.shape[axis] - 1 - np.argsort(np.flip(keys, axis), axis, "stable"), axis)
    else:
        order = np.argsort(keys, axis, "stable")
    indices = order.take(range(int(k[0])), axis).astype(np.int64)

    def values_at(positions: Array) -> Output:
        return copied(np.take_along_axis(x, positions, axis))

    if sorted:
        return [values_at(indices), copied(indices)]
    values, leader = (_in_any_order(part, axis) for part in (values_at(indices).value, indices))
    return [replace(values, depends=Dependence(leader, values_at)), leader]


def unique(context: Context, x: Array, *, axis: int | None = None, sorted: int = 1) -> list[Output]:
    along = None if axis is None else resolve_axis(context, axis, x.ndim)
    if is_nan(x).any():
        context.doubt("the text does not say whether NaN equals NaN")
    if along is not None and not x.size:
        raise UndefinedResultError("the subtensors are empty, or there is none")
    _, first, inverse, counts = np.unique(comparable(x), True, True, True, along)
    order = np.arange(len(first)) if sorted else np.argsort(first)
    context.facts.update(ties=bool((counts > 1).any()))
    numbers = (first[order], np.argsort(order)[inverse.ravel()], counts[order])
    return [copied(x.take(first[order], along)), *(copied(n.astype(np.int64)) for n in numbers)]


OPERATORS = {
    "ArgMax": Operator(partial(_arg, np.argmax)),
    "ArgMin": Operator(partial(_arg, np.argmin)),
    "TopK": Operator(top_k, since=10, outputs=2),
    "Unique": Operator(unique, since=11),
}
