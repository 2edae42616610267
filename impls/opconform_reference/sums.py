"""How far a sum may be off, however long it is. `docs/error-bounds.md` gives the reasons."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from opconform_reference import bounds
from opconform_reference.bounds import Limit, Limits
from opconform_reference.core import Array
from opconform_reference.dtypes import DType, extremes, float_info

LONG = 128
"""A sum of more terms is long."""
EQUAL_TERMS = 4096
"""So many equal terms may be added one after another, though all their roundings go one way."""
MOST_DRIFT = 1 / 8


@dataclass(frozen=True)
class Sums:
    """Sums of up to `terms` terms: their totals, and those of their magnitudes and squares."""

    total: Array
    magnitude: Array
    squares: Callable[[], Array]
    terms: int

    @staticmethod
    def of_root(y: Array, p: float, terms: int) -> "Sums":
        """For y, the p-th root of a sum of powers. The root divides relative errors by p."""
        return Sums(y / p, y / p, lambda: (y / p) ** 2 / terms, terms)

    def error(self, roundoff: float, margin: float = 1) -> Array:
        """In roundoffs. The allowances for long sums include the `margin` that a caller adds."""
        independent = bounds.summation_steps(self.terms) * self.magnitude
        if self.terms <= LONG:
            return independent
        one_way = 3 / 8 * min(self.terms, EQUAL_TERMS) / margin * np.abs(self.total)
        wide = np.maximum(independent, one_way)
        if roundoff <= 2 * bounds.FLOAT32_ROUNDOFF:
            return np.asarray(wide)
        # A type of 16 bits is added in float32, in pairs or in blocks.
        in_pairs = (8 * np.abs(self.total) + 32 * np.sqrt(self.squares())) / margin
        return np.asarray(
            np.minimum(independent, in_pairs) + wide * (bounds.FLOAT32_ROUNDOFF / roundoff)
        )

    def limits(self, dtype: DType, exact: Array | bool = False, more: Limit = 0.0) -> Limits:
        """With `more` roundoffs from other steps."""
        error = self.error(bounds.roundoff(dtype))
        if dtype == np.float64:
            # Near the largest float64, an error that is counted in roundoffs overflows.
            error = np.where(np.isfinite(self.total), np.fmin(error + more, extremes(dtype)[1]), 0)
        elif np.any(more):
            error = error + more
        return self.with_near(bounds.rounding_limits(dtype, error, exact), dtype, exact)

    def with_near(self, limits: Limits, dtype: DType, exact: Array | bool = False) -> Limits:
        """Half an average term is not imprecise but wrong, unless adding in turn drifts as far."""
        roundoff = bounds.roundoff(dtype)
        near = np.minimum(limits.near, self.magnitude / (2 * max(1, self.terms)))
        if self.terms > LONG:
            drift = min(self.terms * roundoff / 2, MOST_DRIFT) * np.abs(self.total)
            drift = np.maximum(drift, 4 * roundoff * self.magnitude)
            near = np.maximum(near, np.where(np.isfinite(drift) & ~np.asarray(exact), drift, 0))
        return replace(limits, near=np.fmax(near, limits.bound))

    def may_overflow(self, dtype: DType, divisor: Limit = 1.0) -> Array:
        """Where some order of adding leaves the type's range, before the `divisor` applies."""
        most = extremes(dtype)[1] * (1 - 4 * bounds.roundoff(dtype)) / divisor
        if not (self.magnitude > most).any():
            return np.asarray(False)
        return np.asarray(self.magnitude / 2 + np.abs(self.total) / 2 > most)


def underflows(norm: Array, p: float, terms: int, dtype: DType) -> Array:
    """Where the powers that make up an Lp norm can lose digits below the smallest normal number."""
    least = float(float_info(dtype).smallest_normal) * terms
    # Processors keep the subnormal numbers of float16.
    least /= 1 if dtype == np.float16 else bounds.roundoff(dtype)
    return np.asarray((norm > 0) & (norm < least ** (1 / p)))


def powers_leave_range(norm: Array, p: float, terms: int, dtype: DType, limits: Limits) -> Limits:
    """The text takes the root of a sum of powers, so its overflow or underflow is imprecise."""
    near = np.maximum(limits.near, np.where(underflows(norm, p, terms, dtype), norm, 0))
    overflows = norm > (0.99 * extremes(dtype)[1]) ** (1 / p)
    return bounds.imprecise_where(overflows, norm, [np.inf], replace(limits, near=near))


def row_scale(x: Array, axes: tuple[int, ...]) -> Array | float:
    """Powers of two to divide float64 rows by, so that their sums and squares stay in range."""
    if x.dtype != np.float64 or not x.size:
        return 1.0
    exponent = np.frexp(np.abs(x).max(axes, keepdims=True, initial=0, where=np.isfinite(x)))[1]
    far = np.abs(exponent) > math.log2(1e100)
    return np.where(far, np.ldexp(0.5, np.maximum(exponent, -1000)), 1) if far.any() else 1.0
