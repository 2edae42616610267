"""Sampling a tensor along resize lines: nearest, linear and cubic, with their error bounds."""

import itertools
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from opconform_reference import bounds, coordinates
from opconform_reference.bounds import Limits, Output
from opconform_reference.coordinates import Line
from opconform_reference.core import Array, UndefinedResultError
from opconform_reference.dtypes import is_float

BLOCK_ELEMENTS = 1 << 15
Lines = Mapping[int, Line]


@dataclass(frozen=True)
class Filter:
    cubic: bool
    cubic_coeff_a: float
    antialias: bool
    exclude_outside: bool


def response(distance: Array, kernel: Filter) -> Array:
    """The triangle, or the cubic of Keys (1981), equation 4."""
    d, a = np.abs(distance), kernel.cubic_coeff_a
    if not kernel.cubic:
        return np.asarray(np.maximum(1 - d, 0))
    inner = ((a + 2) * d - (a + 3)) * d * d + 1
    return np.where(d <= 1, inner, np.where(d < 2, a * (((d - 5) * d + 8) * d - 4), 0))


class Taps:
    """For each output cell, the input cells that it mixes: each array is (resized, taps)."""

    def __init__(self, axis: Line, kernel: Filter) -> None:
        self.axis, self.kernel = axis, kernel
        self.shrink = min(float(axis.scale), 1.0) if kernel.antialias else 1.0
        radius = math.ceil((2 if kernel.cubic else 1) / self.shrink)
        self.points = axis.points[:, None]
        self.places = np.floor(self.points).astype(np.int64) + np.arange(-radius, radius + 2)
        self.cells = np.minimum(np.maximum(self.places, 0), axis.length - 1)
        self.usable = self.cells == self.places if kernel.exclude_outside else True
        self.weights, self.total = self._weigh(self.points)

    def _weigh(self, at: Array) -> tuple[Array, Array]:
        raw = response((self.places - at) * self.shrink, self.kernel) * self.usable
        total = raw.sum(axis=1, keepdims=True)
        if not total.all():
            if (~coordinates.outside(self.axis)[:, None] & (total == 0)).any():
                raise UndefinedResultError("exclude_outside leaves no weight to normalise")
            total = np.where(total == 0, 1, total)
        return raw / total, total

    @cached_property
    def drift(self) -> Array:
        """How far each weight can move when coordinates and weights are computed in float32."""
        kernel, weights, slack = self.kernel, self.weights, self.axis.slack
        moved = [np.abs(self._weigh(self.points + sign * slack)[0] - weights) for sign in (-1, 1)]
        # The cubic's terms reach 16 |a| before they cancel, so its rounding error is absolute.
        distance = np.abs(self.places - self.points) * self.shrink
        in_support = (distance <= (2 if kernel.cubic else 1)) & self.usable
        cancelled = 8 + 32 * abs(kernel.cubic_coeff_a) if kernel.cubic else 2
        rounding = in_support * cancelled * bounds.FLOAT32_ROUNDOFF / np.abs(self.total)
        spread = np.abs(weights) * rounding.sum(axis=1, keepdims=True)
        return np.asarray(np.maximum(*moved) + rounding + spread)


@lru_cache(maxsize=8192)
def _taps(axis: Line, kernel: Filter) -> Taps:
    taps = Taps(axis, kernel)
    if kernel.exclude_outside:
        # A point that rounding moves can lose all its weight too.
        _ = taps.drift
    return taps


def _mix(x: Array, taps: Mapping[int, Taps], weights: Mapping[int, Array]) -> Array:
    """Apply each axis's weights in turn: every filter here is separable."""
    for axis, tap in taps.items():
        x = x.swapaxes(axis, 0)
        rows = x.reshape(len(x), math.prod(x.shape[1:]))
        used = weights[axis].any(0)
        cells, factors = tap.cells[:, used], np.ascontiguousarray(weights[axis][:, None, used])
        y = np.empty((len(cells), 1, rows.shape[1]))
        count = max(1, BLOCK_ELEMENTS // max(1, rows.shape[1] * cells.shape[1]))
        for start in range(0, len(cells), count):
            block = slice(start, start + count)
            np.matmul(factors[block], rows.take(cells[block], 0), out=y[block])
        x = y.reshape(len(y), *x.shape[1:]).swapaxes(axis, 0)
    return x


def _outside(lines: Lines, nudges: Mapping[int, int], ndim: int) -> Array:
    mask = np.zeros((1,) * ndim, bool)
    for axis, line in lines.items():
        if line.crops:
            beyond = coordinates.outside(line, nudges.get(axis, 0))
            mask = mask | beyond.reshape((-1,) + (1,) * (ndim - axis - 1))
    return mask


def _tipped(line: Line, rounding: str | None, nudge: int) -> Array:
    """The points that float32 rounding can move over a boundary, in one direction."""
    tips: Array = coordinates.outside(line, nudge) != coordinates.outside(line)
    if rounding is not None:
        tips |= coordinates.nearest(line, rounding, nudge) != coordinates.nearest(line, rounding)
    return tips


@lru_cache(maxsize=16384)
def nudges(line: Line, rounding: str | None) -> list[int]:
    """The directions in which rounding can tip a point."""
    if line.is_exact or not (rounding or line.crops):
        return []
    return [nudge for nudge in (-1, 1) if _tipped(line, rounding, nudge).any()]


@lru_cache(maxsize=16384)
def barely_misses(line: Line, rounding: str | None) -> bool:
    """Whether a point that can tip is next to its boundary, and not exactly on it."""
    tipped = (_tipped(line, rounding, nudge) for nudge in nudges(line, rounding))
    return any((line.halves[points] < 0).any() for points in tipped)


@lru_cache(maxsize=16384)
def float32_misses(line: Line, rounding: str | None) -> bool:
    """Whether the formula, in plain float32, does tip a point."""
    return any(
        (_tipped(line, rounding, nudge) & (np.sign(points - line.points) == nudge)).any()
        for nudge in nudges(line, rounding)
        for points in coordinates.in_float32(line)
    )


@lru_cache(maxsize=16384)
def moves(line: Line, rounding: str | None) -> bool:
    """Whether sampling along the line does anything but copy."""
    if line.resized != line.length or coordinates.outside(line).any():
        return True
    if rounding is None:
        return line.length > 1 and not line.is_identity
    return bool((coordinates.nearest(line, rounding) != np.arange(line.length)).any())


def _tippings(lines: Lines, roundings: Mapping[int, str]) -> Iterator[dict[int, int]]:
    """Every way in which rounding can tip the axes, but the one in which it tips none."""
    ways = [[0, *nudges(line, roundings.get(axis))] for axis, line in lines.items()]
    for way in itertools.islice(itertools.product(*ways), 1, None):
        yield dict(zip(lines, way, strict=True))


def pick_nearest(x: Array, lines: Lines, roundings: Mapping[int, str], fill: float) -> Output:
    def pick(way: Mapping[int, int]) -> Array:
        y = x
        for axis, line in lines.items():
            y = y.take(coordinates.nearest(line, roundings[axis], way.get(axis, 0)), axis)
        mask = _outside(lines, way, x.ndim)
        return np.where(mask, np.array(fill).astype(x.dtype), y) if mask.any() else y

    y = pick({})

    def limits() -> Limits:
        tipped = [pick(way) for way in _tippings(lines, roundings)]
        return replace(bounds.copy_limits(y), tipped=tipped)

    return Output(y, x.dtype, limits)


def _integer_limits(y: Array, float32: Limits, passes: int) -> Limits:
    """Either neighbouring integer is right. Rounding after each pass is imprecise."""
    reach = bounds.farther_neighbour(y, float32.bound)
    return Limits(reach, reach + passes)


def interpolate(x: Array, lines: Lines, kernel: Filter, fill: float) -> Output:
    if not lines:
        return bounds.copied(x)
    taps = {axis: _taps(line, kernel) for axis, line in lines.items()}
    wide, integer = np.asarray(x, np.float64), not is_float(x.dtype)
    mixed = _mix(wide, taps, {axis: tap.weights for axis, tap in taps.items()})
    unclipped = mixed
    if integer:
        mixed = np.clip(mixed, np.iinfo(x.dtype).min, np.iinfo(x.dtype).max)
    else:
        fill = float(np.array(fill).astype(x.dtype))
    filled = _outside(lines, {}, x.ndim)
    y = np.where(filled, fill, mixed) if filled.any() else mixed

    def limits() -> Limits:
        sizes = {axis: np.abs(tap.weights) for axis, tap in taps.items()}
        magnitude = _mix(np.abs(wide), taps, sizes)
        moved = _mix(np.abs(wide), taps, {a: sizes[a] + tap.drift for a, tap in taps.items()})
        terms = [int(np.count_nonzero(size, axis=1).max(initial=1)) for size in sizes.values()]
        steps = sum(bounds.summation_steps(count) for count in terms)
        exact: Array | bool = False
        if all(line.is_exact for line in lines.values()):
            step = bounds.quantum(wide) * math.prod(map(bounds.quantum, sizes.values()))
            exact = bounds.never_rounds(magnitude, step)
        dtype = np.dtype(np.float32) if integer else x.dtype
        found = bounds.rounding_limits(dtype, steps * magnitude, exact, moved - magnitude)
        if integer:
            # The text does not say what becomes of an overshoot beyond the type's range.
            found = _integer_limits(mixed, found, len(taps))
            found = bounds.unspecified_where(np.abs(unclipped - mixed) > 0.5, found)
        tipped = [
            np.where(_outside(lines, way, x.ndim), fill, mixed) for way in _tippings(lines, {})
        ]
        bound = np.where(filled, float(integer and fill % 1 != 0), found.bound)
        near = np.maximum(found.near, filled * bounds.copy_limits(np.array(fill)).near)
        return Limits(bound, near, tipped=tipped)

    return Output(y, x.dtype, limits)
