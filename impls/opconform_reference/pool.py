"""MaxPool, AveragePool and LpPool."""

import math
from collections.abc import Iterator, Sequence
from functools import partial, reduce
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from opconform_reference import bounds, disputes, window
from opconform_reference.arithmetic import extreme
from opconform_reference.bounds import Limits, Output
from opconform_reference.core import NAN_ORDER, Array, Context, UndefinedResultError, require
from opconform_reference.sums import Sums, powers_leave_range, row_scale
from opconform_reference.window import Window


def _geometry(
    context: Context, x: Array, kernel_shape: Sequence[int], ceil_mode: int = 0, **attributes: Any
) -> tuple[Window, Array]:
    """The windows, and how many input cells each of them holds."""
    given = window.options(x, kernel_shape, **attributes)
    geometry = window.slide(context, x.shape[2:], given, ceil_mode)
    held = [axis.taps_within(0, axis.size) for axis in geometry]
    for axis, cells in zip(geometry, held, strict=True):
        # A last window that ceil_mode put beyond the input is a dispute, and no doubt.
        added = axis.overhang and (axis.count - 1) * axis.stride >= axis.begin + axis.size
        if not (cells[:-1] if added else cells).all():
            context.doubt("a window holds nothing but padding")
    return geometry, window.outer(held)


def _taps(x: Array, geometry: Window, fill: Any) -> Iterator[Array]:
    """One (N, C, *count) slice for each position in the kernel."""
    patches = window.patches(x, geometry, fill)
    return (patches[(..., *tap)] for tap in np.ndindex(*(axis.kernel for axis in geometry)))


def _reduce(combine: np.ufunc, x: Array, geometry: Window, fill: float) -> Array:
    """One axis after the other, which takes the sum of the kernel's sizes and not their product."""
    y = window.reframe(x, [a.begin for a in geometry], [a.reach for a in geometry], fill)
    for number, axis in enumerate(geometry):
        if axis.kernel > max(axis.count, 16):
            spans = sliding_window_view(y, window.extent(axis.kernel, axis.dilation), 2 + number)
            strided = (slice(None),) * (2 + number) + (slice(None, None, axis.stride),)
            y = combine.reduce(spans[*strided, ..., :: axis.dilation], -1)
            continue
        before, span = (slice(None),) * (2 + number), (axis.count - 1) * axis.stride + 1
        starts = range(0, axis.kernel * axis.dilation, axis.dilation)
        first, *rest = (y[*before, start : start + span : axis.stride] for start in starts)
        y = combine(first, rest[0]) if rest else first.copy()
        for tap in rest[1:]:
            combine(y, tap, out=y)
    return y


def _terms(geometry: Window) -> int:
    return math.prod(axis.kernel for axis in geometry)


def _cell_numbers(context: Context, shape: tuple[int, ...], storage_order: int) -> Array:
    """The flat index of each input cell."""
    numbers = np.arange(math.prod(shape), dtype=np.int64)
    if not storage_order:
        return numbers.reshape(shape)
    if math.prod(shape[:2]) > 1 and context.choose(disputes.COLUMN_MAJOR) == "whole_tensor":
        return numbers.reshape(shape, order="F")
    reversed_space = numbers.reshape(*shape[:2], *shape[:1:-1])
    return reversed_space.transpose(0, 1, *range(len(shape) - 1, 1, -1))


def _argmax(x: Array, y: Array, numbers: Array, geometry: Window, empty: Array) -> Output:
    """The first cell that holds each maximum. The text allows any of them.

    Beside a NaN, that is a cell with NaN or with the largest number.
    """

    def holders(largest: Array) -> Iterator[Array]:
        taps = zip(_taps(x, geometry, -np.inf), _taps(numbers, geometry, -1), strict=True)
        return (np.where((tap == largest) | np.isnan(tap), number, -1) for tap, number in taps)

    first = reduce(lambda found, holder: np.where(found >= 0, found, holder), holders(y))

    def limits() -> Limits:
        rest = _reduce(np.fmax, x, geometry, -np.inf) if np.isnan(y).any() else y
        others = (np.where(holder >= 0, holder, first) for holder in holders(rest))
        also = [other for other in others if (other != first).any()]
        has_no_number = np.isnan(y) & ~(rest > -np.inf)
        return bounds.unspecified_where(empty | has_no_number, Limits(also=also))

    return Output(first, first.dtype, limits)


def max_pool(
    context: Context, x: Array, *, storage_order: int = 0, **attributes: Any
) -> list[Output]:
    require(storage_order in (0, 1), "storage_order_known", storage_order=storage_order)
    geometry, held = _geometry(context, x, **attributes)
    wide, empty = np.asarray(x, np.float64), held == 0
    if np.isnan(wide).any():
        context.doubt(NAN_ORDER)

    def largest(pick: np.ufunc) -> Array:
        y = _reduce(pick, wide, geometry, -np.inf)
        return np.where(empty, 0, y) if empty.any() else y

    y = extreme(np.maximum, largest, x.dtype)
    outputs = [bounds.with_limits(y, partial(bounds.unspecified_where, empty))]
    if context.node.outputs > 1:
        numbers = _cell_numbers(context, x.shape, storage_order)
        outputs.append(
            _argmax(
                wide, np.where(empty, -np.inf, y.value.astype(np.float64)), numbers, geometry, empty
            )
        )
    return outputs


def average_pool(
    context: Context, x: Array, *, count_include_pad: int = 0, **attributes: Any
) -> list[Output]:
    geometry, held = _geometry(context, x, **attributes)
    counts = held
    if count_include_pad:
        counts = window.outer([a.taps_within(-a.begin, a.size + a.end) for a in geometry])
        overhangs = any(axis.overhang for axis in geometry)
        if overhangs and context.choose(disputes.OVERHANG_COUNT) == "counted":
            counts = np.full_like(counts, _terms(geometry))
    wide, divisor = np.asarray(x, np.float64), np.maximum(counts, 1)

    def total(values: Array) -> Array:
        return _reduce(np.add, values, geometry, 0)

    def limits() -> Limits:
        magnitude = total(np.abs(wide))
        exact = bounds.exact_sums(magnitude, lambda quantum: quantum(wide))
        exact &= (divisor & (divisor - 1)) == 0
        # One more term stands for the reciprocal of the count.
        terms = _terms(geometry) + 1
        sums = Sums(y, magnitude / divisor, lambda: total(wide * wide) / divisor**2, terms)
        found = sums.limits(x.dtype, exact)
        found = bounds.overflowing_where(sums.may_overflow(x.dtype, divisor), y, found)
        return bounds.unspecified_where(held == 0, found)

    y = total(wide) / divisor
    return [Output(y, x.dtype, limits)]


def lp_pool(context: Context, x: Array, *, p: int = 2, **attributes: Any) -> list[Output]:
    geometry, held = _geometry(context, x, **attributes)
    if p < 1:
        raise UndefinedResultError("there is no Lp norm for p below 1")
    wide = np.abs(x.astype(np.float64))
    scale = row_scale(x, tuple(range(2, x.ndim))) if (held == wide[:1, :1].size).all() else 1.0
    y = _reduce(np.add, (wide / scale) ** p, geometry, 0) ** (1 / p) * scale

    def limits() -> Limits:
        # Each power rounds p + 2 times, and rounding 1 / p costs |ln y|.
        steps = (p + 2) / p + 2 + np.abs(np.log(np.where(y > 0, y, 1)))
        window_is_dyadic = _terms(geometry).bit_count() == 1
        exact = p == 1 and window_is_dyadic and bounds.exact_sums(y, lambda quantum: quantum(wide))
        found = Sums.of_root(y, p, _terms(geometry) + 1).limits(x.dtype, exact, steps * y)
        found = powers_leave_range(y, p, _terms(geometry), x.dtype, found)
        return bounds.unspecified_where(held == 0, found)

    return [Output(y, x.dtype, limits)]
