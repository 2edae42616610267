"""ArgMax, ArgMin, TopK and Unique. ONNX does not order NaN, so each convention is right."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from opconform_reference import bounds
from opconform_reference.arithmetic import comparable, is_nan
from opconform_reference.axes import resolve_axis
from opconform_reference.bounds import Dependence, Limits, Output, copied
from opconform_reference.core import (
    NAN_ORDER,
    Array,
    Context,
    Operator,
    UndefinedResultError,
    require,
)

MOST_NAN_PLACES = 32


def _nan_places(nan: Array, axis: int) -> tuple[Iterator[Array], Array]:
    """The index of each line's first NaN, its second, and so on, as far as it has any.

    Also the lines with too many to list.
    """
    counts, order = nan.sum(axis, keepdims=True), np.argsort(~nan, axis, "stable")
    numbers = range(min(int(counts.max()), MOST_NAN_PLACES))
    places = (np.take_along_axis(order, np.minimum(n, counts - 1), axis) for n in numbers)
    return places, counts > MOST_NAN_PLACES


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

    def ends(values: Array) -> tuple[Array, Array]:
        from_back = find(np.flip(values, axis), axis, keepdims=True)
        return find(values, axis, keepdims=True), x.shape[axis] - 1 - from_back

    def shaped(lines: Array) -> Array:
        return lines if keepdims else lines.squeeze(axis)

    first, last = ends(keys)
    context.facts.update(ties=bool((first != last).any()))
    if context.node.opset < 12 and context.facts["ties"]:
        context.doubt("the text says which of equal values wins from opset 12 on")
    y = shaped(last if select_last_index else first).astype(np.int64)

    def limits() -> Limits:
        """Beside a NaN: the index of a NaN, or of the extreme among the rest, if there is one."""
        if not (nan := is_nan(x)).any():
            return Limits()
        worst = -np.inf if find is np.argmax else np.inf
        rest, at_nan = np.where(nan, worst, keys), np.asarray(nan.any(axis, keepdims=True))
        places, too_many = _nan_places(nan, axis)
        others = [shaped(other) for other in (ends(rest)[bool(select_last_index)], *places)]
        free = too_many | at_nan & (rest == worst).all(axis, keepdims=True)
        found = bounds.right_where(shaped(at_nan), y, others, Limits())
        return bounds.unspecified_where(shaped(free), found)

    return [Output(y, y.dtype, limits)]


@dataclass(frozen=True)
class _Rotations(Sequence[Array]):
    """Each is made when it is asked for, since all together are quadratic in size."""

    values: Array
    axis: int

    def __len__(self) -> int:
        return max(0, int(self.values.shape[self.axis]) - 1)

    def __getitem__(self, number: Any) -> Any:
        return np.roll(self.values, range(len(self))[number] + 1, self.axis)


def _in_any_order(values: Array, axis: int) -> Output:
    def limits() -> Limits:
        return replace(bounds.copy_limits(values), also=_Rotations(values, axis))

    return Output(values, values.dtype, limits, any_order=axis)


def _in_each_nan_order(x: Array, order: Array, k: int, axis: int) -> list[Output]:
    """NaN may come before all numbers or after them, and any NaN may stand for another."""
    nan = is_nan(x)
    ranked = np.take_along_axis(nan, order, axis)
    orders = [
        np.take_along_axis(order, np.argsort(later, axis, "stable").take(range(k), axis), axis)
        for later in (ranked, ~ranked)
    ]
    ours = order.take(range(k), axis).astype(np.int64)
    values = [np.take_along_axis(x, indices, axis) for indices in (ours, *orders)]

    def limits() -> Limits:
        at_nan = is_nan(values[1]) | is_nan(values[2])
        places, too_many = _nan_places(nan, axis)
        found = bounds.right_where(at_nan, ours, list(places), Limits(also=orders))
        return bounds.unspecified_where(at_nan & too_many, found)

    y = bounds.with_limits(copied(values[0]), lambda found: replace(found, also=values[1:]))
    return [y, Output(ours, ours.dtype, limits)]


def top_k(
    context: Context, x: Array, k: Array, *, axis: int = -1, largest: int = 1, sorted: int = 1
) -> list[Output]:
    axis, keys = resolve_axis(context, axis, x.ndim), comparable(x)
    require(k.shape == (1,), "k_one_value", shape=k.shape)
    require(0 <= k[0] <= x.shape[axis], "k_within_axis", k=k[0], x=x.shape)
    if not k[0]:
        context.doubt("the text asks for a positive K")
    if largest:
        # Reversed twice, so that among equals the lower index still comes first.
        order = np.flip(x.shape[axis] - 1 - np.argsort(np.flip(keys, axis), axis, "stable"), axis)
    else:
        order = np.argsort(keys, axis, "stable")
    ranked = np.moveaxis(np.take_along_axis(keys, order, axis), axis, 0)
    context.facts.update(ties=bool((ranked[1:] == ranked[:-1]).any()))
    if is_nan(x).any():
        context.doubt(NAN_ORDER if sorted else "the text does not say whether NaN is among the K")
        if sorted:
            return _in_each_nan_order(x, order, int(k[0]), axis)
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
