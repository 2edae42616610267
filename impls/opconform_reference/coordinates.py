"""Where each output cell of a resize lies in the input, in exact fractions."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, lru_cache

import numpy as np

from opconform_reference.bounds import FLOAT32_ROUNDOFF
from opconform_reference.core import Array

HALF = Fraction(1, 2)
MODES = (
    *("half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_crop_and_resize"),
    *("tf_half_pixel_for_nn", "half_pixel_symmetric"),
)
MAX_CELLS = 1 << 22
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
    centre: Fraction
    """What the formula adds to i before it scales."""

    @cached_property
    def denominator(self) -> int:
        return 2 * math.lcm(self.start.denominator, self.step.denominator)

    @cached_property
    def numerators(self) -> Array:
        """The points times their even `denominator`, as Python's unbounded integers."""
        start, step = (int(part * self.denominator) for part in (self.start, self.step))
        return np.array([start + i * step for i in range(self.resized)], object)

    @cached_property
    def points(self) -> Array:
        return (self.numerators / self.denominator).astype(np.float64)

    @cached_property
    def halves(self) -> Array:
        """1 for a point halfway between two cells, 0 for one on a cell, and else -1."""
        rest = self.numerators % self.denominator
        return np.where(rest == 0, 0, np.where(rest == self.denominator // 2, 1, -1))

    @cached_property
    def is_identity(self) -> bool:
        in_place = self.start == 0 and (self.step == 1 or self.length == 1)
        return self.resized == self.length and (in_place or not self.length)

    @cached_property
    def is_exact(self) -> bool:
        """Whether float32 finds every point without rounding: the step is a power of two."""
        step = abs(self.step) or Fraction(1)
        dyadic_start = self.start.denominator.bit_count() == 1 and self.start.denominator < 2**12
        return (step.numerator * step.denominator).bit_count() == 1 and dyadic_start

    @cached_property
    def slack(self) -> float:
        """How far four float32 roundings can move a point."""
        return 4 * FLOAT32_ROUNDOFF * float(np.abs(self.points).max(initial=self.length))

    def nudged(self, direction: int) -> Array:
        """The numerators, moved by the slack."""
        return (
            self.numerators + direction * self.slack * self.denominator
            if direction
            else self.numerators
        )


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
    if resized > MAX_CELLS:
        raise MemoryError(f"{resized} coordinates as exact fractions")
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
    centre = HALF if "half_pixel" in mode else Fraction(0)
    return Line(length, resized, scale, start, step, mode == "tf_crop_and_resize", centre)


def in_float32(axis: Line) -> list[Array]:
    """The points as float32 finds them: dividing by the scale, and multiplying by its inverse."""
    cells = np.arange(axis.resized, dtype=np.float32) + np.float32(float(axis.centre))
    offset = np.float32(float(axis.start - axis.centre * axis.step))
    divided = cells / np.float32(float(1 / axis.step)) if axis.step else cells * 0
    return [divided + offset, cells * np.float32(float(axis.step)) + offset]


@lru_cache(maxsize=16384)
def nearest(axis: Line, rounding: str, nudge: int = 0) -> Array:
    """The cell nearest to each point, after moving it by `nudge` times the slack."""
    points, one = axis.nudged(nudge), axis.denominator
    half = one // 2 if rounding.startswith("round") else 0
    if rounding in ("floor", "round_prefer_ceil"):
        cells = (points + half) // one
    else:
        cells = -((half - points) // one)
    return np.asarray(np.minimum(np.maximum(cells, 0), axis.length - 1)).astype(np.int64)


@lru_cache(maxsize=16384)
def outside(axis: Line, nudge: int = 0) -> Array:
    """Which points take the extrapolation value."""
    if not axis.crops:
        return np.zeros(axis.resized, bool)
    points = axis.nudged(nudge)
    return np.asarray((points < 0) | (points > (axis.length - 1) * axis.denominator), bool)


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
