"""Running error analysis: a formula written on `Rounded` values gives its own error bound.

Each value carries, to first order, how many roundoffs an engine may be off if it evaluates the
same formula in a narrower type. `docs/error-bounds.md` lists the rules.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import numpy as np

from opconform_reference import bounds
from opconform_reference.bounds import Limits, Output
from opconform_reference.core import Array, Ints
from opconform_reference.dtypes import DType, extremes, float_info

FUNCTION_ROUNDOFFS = 4
"""What a library's exp or tanh may add. Vectorised ones promise 1 to 3.5 ulp."""
MARGIN = 2
"""For terms of second order, and for formulas that are arranged in another way."""
NEAR_SHARE = 1 / 32
FLOAT32: DType = np.dtype(np.float32)
_PROBE = bounds.FLOAT32_ROUNDOFF

Operand: TypeAlias = "Rounded | Array | float"


@dataclass(frozen=True)
class Rounded:
    value: Array
    error: Array
    __array_ufunc__ = None

    def __add__(self, other: Operand) -> "Rounded":
        other = given(other)
        total = self.value + other.value
        return _checked(total, self.error + other.error + np.abs(total))

    def __mul__(self, other: Operand) -> "Rounded":
        other = given(other)
        product = self.value * other.value
        carried = np.abs(self.value) * other.error + np.abs(other.value) * self.error
        return _checked(product, carried + np.abs(product))

    def __truediv__(self, other: Operand) -> "Rounded":
        """Two roundings, since it may be a product with the reciprocal."""
        other = given(other)
        quotient = self.value / other.value
        size = np.abs(quotient)
        return _checked(
            quotient, (self.error + size * other.error) / np.abs(other.value) + 2 * size
        )

    def __matmul__(self, other: "Rounded") -> "Rounded":
        left, right = np.abs(self.value), np.abs(other.value)
        steps = bounds.summation_steps(left.shape[-1])
        error = left @ (other.error + steps * right) + self.error @ right
        return _checked(self.value @ other.value, error)

    def __neg__(self) -> "Rounded":
        return Rounded(-self.value, self.error)

    def __abs__(self) -> "Rounded":
        return Rounded(np.abs(self.value), self.error)

    def __sub__(self, other: Operand) -> "Rounded":
        return self + -given(other)

    def __rsub__(self, other: Operand) -> "Rounded":
        return -self + other

    def __rtruediv__(self, other: Operand) -> "Rounded":
        return given(other) / self

    __radd__, __rmul__ = __add__, __mul__

    def __getitem__(self, index: Any) -> "Rounded":
        return self.moved(lambda array: array[index])

    def moved(self, arrange: Callable[[Array], Array]) -> "Rounded":
        """Reshaped, transposed or selected, which rounds nothing."""
        return Rounded(np.asarray(arrange(self.value)), np.asarray(arrange(self.error)))

    def reshape(self, *shape: int) -> "Rounded":
        return self.moved(lambda array: array.reshape(shape))

    def swapped(self, first: int = -1, second: int = -2) -> "Rounded":
        return self.moved(lambda array: array.swapaxes(first, second))

    def added(self, add: Callable[[Array], Array], terms: int) -> "Rounded":
        """Any sums of up to `terms` elements."""
        steps = bounds.summation_steps(terms)
        return _checked(add(self.value), add(self.error + steps * np.abs(self.value)))

    def sum(self, axes: Ints) -> "Rounded":
        return self.added(lambda array: array.sum(axes, keepdims=True), self._count(axes))

    def mean(self, axes: Ints) -> "Rounded":
        return self.sum(axes) / self._count(axes)

    def _count(self, axes: Ints) -> int:
        return math.prod(self.value.shape[axis] for axis in axes)

    def through(self, function: Callable[[Array], Array], floor: float = 0) -> "Rounded":
        """With a `floor` of 1, the function may be computed from terms of that size."""
        y, step = function(self.value), self.error * _PROBE
        moved = np.fmax(*(np.abs(function(self.value + way) - y) for way in (step, -step)))
        own = FUNCTION_ROUNDOFFS * (np.abs(y) + floor)
        return _checked(y, np.where(step > 0, moved / _PROBE, 0) + own)

    def limits(self, dtype: DType, *precisions: DType) -> Limits:
        """`precisions` are other types in which the text lets the formula be evaluated."""
        coarsest = max(float_info(kind).eps for kind in (dtype, *precisions))
        # Results below the smallest normal number may be flushed to zero.
        flushed = 2 * max(float(float_info(kind).smallest_normal) for kind in (dtype, *precisions))
        error, finite = MARGIN * self.error, np.isfinite(self.value)
        bound = error * (float(coarsest) / 2 + bounds.FLOAT64_ROUNDOFF) + flushed
        # At bfloat16's roundoff a long formula could excuse anything, so nearness has a limit.
        scale = np.abs(self.value[finite]).max(initial=0)
        ceiling = np.maximum(scale * NEAR_SHARE, error * _PROBE / NEAR_SHARE)
        near = np.maximum(bound, np.minimum(error * bounds.BFLOAT16_ROUNDOFF, ceiling))
        overflows = finite & (np.abs(self.value) + bound > extremes(dtype)[1])
        also = [np.where(overflows, self.value * np.inf, self.value)] if overflows.any() else []
        return Limits(np.where(finite, bound, 0), np.where(finite, near, 0), also)

    def output(
        self,
        dtype: DType,
        *precisions: DType,
        free: Array | bool = False,
        signed: Array | bool = False,
    ) -> Output:
        """The text gives no result where `free` is set, and a zero's sign where `signed` is."""

        def limits() -> Limits:
            found = replace(self.limits(dtype, *precisions), signed=signed)
            return bounds.unspecified_where(np.asarray(free), found)

        return Output(self.value, dtype, limits)


def _checked(value: Array, error: Array) -> Rounded:
    """An infinity or NaN is exact, and so is what it has wiped out."""
    known = np.isfinite(value) & (error == error)
    return Rounded(np.asarray(value), np.where(known, error, 0.0))


def given(values: Operand) -> Rounded:
    """An input or a constant, which an engine may round once on its way in."""
    if isinstance(values, Rounded):
        return values
    wide = np.asarray(values).astype(np.float64)
    return _checked(wide, np.abs(wide))


def exactly(values: Array | float) -> Rounded:
    wide = np.asarray(values, np.float64)
    return Rounded(wide, np.zeros(wide.shape))


def where(condition: Any, chosen: Operand, other: Operand) -> Rounded:
    a, b = given(chosen), given(other)
    return Rounded(np.where(condition, a.value, b.value), np.where(condition, a.error, b.error))


def joined(parts: Sequence[Rounded], join: Callable[..., Array], axis: int) -> Rounded:
    """`join` is np.stack or np.concatenate."""
    return Rounded(join([p.value for p in parts], axis), join([p.error for p in parts], axis))
