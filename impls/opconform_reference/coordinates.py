"""Where each output cell of a resize lies in the input, in exact fractions."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, lru_cache

import numpy as np

from opconform_reference.bounds import FLOAT32_ROUNDOFF
from opconform_reference.core import Array

HALF = Fraction(1, 2)
ROUNDINGS = ("round_prefer_floor", "round_prefer_ceil", "floor", "ceil")


@dataclass(frozen=True, eq=False)
class Line:
    """Output cell i of `resized` lies at `start + i * step` on an axis of `length` cells."""

    length: int
    resized: int
    scale: Fraction
    start: Fraction
    step: Fraction
    crops: bool

    @cached_property
    def points(self) -> list[Fraction]:
        return [self.start + i * self.step for i in range(self.resized)]

    @cached_property
    def is_identity(self) -> bool:
        return self.points == list(range(self.length))

    @cached_property
    def is_exact(self) -> bool:
        """Whether float32 finds every point without rounding: the step is a power of two."""
        step = abs(self.step) or Fraction(1)
        dyadic_start = self.start.denominator.bit_count() == 1 and self.start.denominator < 2**12
        return (step.numerator * step.denominator).bit_count() == 1 and dyadic_start

    @cached_property
    def slack(self) -> Fraction:
        """How far four float32 roundings can move a point."""
        farthest = max(self.length, abs(self.start), abs(self.start + self.resized * self.step))
        return 4 * Fraction(FLOAT32_ROUNDOFF) * farthest

    @cached_property
    def has_tie(self) -> bool:
        return any(point.denominator == 2 for point in self.points)


@lru_cache(maxsize=8192)
def line(
    mode: str,
    length: int,
    resized: int,
    scale: Fraction,
    width: Fraction,
    roi: tuple[Fraction, Fraction],
) -> Line:
    """The text's formula for `mode`. `width` is the output's length before rounding."""
    step = 1 / scale
    start = step / 2 - HALF
    if mode == "half_pixel_symmetric" and width:
        start += length * HALF * (1 - resized / width)
    elif mode == "asymmetric":
        start = Fraction(0)
    elif mode == "tf_half_pixel_for_nn":
        start = step / 2
    elif mode == "pytorch_half_pixel" and resized <= 1:
        start = step = Fraction(0)
    elif mode == "align_corners":
        start, step = Fraction(0), Fraction(length - 1, resized - 1) if resized > 1 else Fraction(0)
    elif mode == "tf_crop_and_resize":
        first, last = (edge * (length - 1) for edge in roi)
        start = first if resized > 1 else (first + last) / 2
        step = (last - first) / (resized - 1) if resized > 1 else Fraction(0)
    return Line(length, resized, scale, start, step, mode == "tf_crop_and_resize")


def _round(point: Fraction, rounding: str) -> int:
    if rounding == "round_prefer_floor":
        return math.ceil(point - HALF)
    if rounding == "round_prefer_ceil":
        return math.floor(point + HALF)
    return math.floor(point) if rounding == "floor" else math.ceil(point)


@lru_cache(maxsize=16384)
def nearest(axis: Line, rounding: str, nudge: int = 0) -> Array:
    """The cell nearest to each point, after moving it by `nudge` times the slack."""
    cells = [_round(point + nudge * axis.slack, rounding) for point in axis.points]
    return np.clip(np.array(cells, np.int64), 0, axis.length - 1)


@lru_cache(maxsize=16384)
def outside(axis: Line, nudge: int = 0) -> Array:
    """Which points take the extrapolation value."""
    moved = (point + nudge * axis.slack for point in axis.points)
    return np.array([axis.crops and not 0 <= point <= axis.length - 1 for point in moved], bool)


@cache
def tie_sizes(mode: str, rounding: str, enlarge: bool) -> list[list[int]]:
    """The smallest [input, output] sizes with a point exactly on a rounding boundary.

    Sizes at which float32 misses that point come first, by division and by multiplication in
    turn: random sizes hit one in about 130 tries.
    """
    boundary = 2 if rounding.startswith("round") else 1
    sizes = [(a, b) for a in range(2, 33) for b in range(2, 33) if a != b and (b > a) == enlarge]
    divided, multiplied, plain = [], [], []
    for length, resized in sorted(sizes, key=lambda pair: (sum(pair), pair)):
        # The closed forms over twice the common denominator, which keeps this search in integers.
        aligned = mode in ("align_corners", "tf_crop_and_resize")
        top, bottom = (length - 1, resized - 1) if aligned else (length, resized)
        shift = 0 if aligned or mode == "asymmetric" else 1
        back = 0 if mode == "tf_half_pixel_for_nn" else shift
        doubled = 2 * np.arange(resized) + shift
        twice, remainder = np.divmod(doubled * top - back * bottom, bottom)
        on_boundary = (remainder == 0) & (twice % 2 == boundary - 1) & (twice > 0)
        if not on_boundary.any():
            continue
        cells, exact = np.float32(doubled[on_boundary] / 2), (twice[on_boundary] + back) / 2
        if (cells / np.float32(bottom / top) != exact).any():
            divided.append([length, resized])
        elif (cells * np.float32(top / bottom) != exact).any():
            multiplied.append([length, resized])
        else:
            plain.append([length, resized])
    return [*divided[:1], *multiplied[:1], *divided[1:3], *plain[:2]]
