"""Running error analysis: a formula written on `Rounded` values gives its own error bound.

Each value carries, to first order, how many roundoffs an engine may be off if it evaluates the
same formula in a narrower type. `docs/error-bounds.md` lists the rules.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

import numpy as np

from opconform_reference import bounds
from opconform_reference.bounds import Limits, Output
from opconform_reference.core import Array, Ints
from opconform_reference.dtypes import DType, extremes, float_info, is_float
from opconform_reference.sums import Sums

FUNCTION_ROUNDOFFS = 4
"""What a library's exp or tanh may add. Vectorised ones promise 1 to 3.5 ulp."""
MARGIN = 2
"""For terms of second order, and for formulas that are arranged in another way."""
NEAR_SHARE = 1 / 32
FLOAT32: DType = np.dtype(np.float32)
_OVERFLOWED_ROUNDOFFS = 2**13
_PROBE = bounds.FLOAT32_ROUNDOFF

Operand: TypeAlias = "Rounded | Array | float"


class Rounded:
    """The `error` may be a rule, which takes those of the `operands` when it is first needed.

    `roundoff` is that of the narrowest input that the value comes from.
    """

    def __init__(
        self,
        value: Array,
        error: Array | Callable[..., Array],
        *operands: "Rounded",
        roundoff: float = 0.0,
    ) -> None:
        self.value, self._operands = np.asarray(value), operands
        self._rule: Callable[..., Array] = error if callable(error) else lambda: error
        self._error: Array | None = None
        self._waiting = 0
        self.roundoff: float = roundoff
        for operand in operands:
            operand._waiting += 1
            self.roundoff = max(self.roundoff, operand.roundoff)

    @property
    def shape(self) -> Ints:
        return self.value.shape

    @property
    def ndim(self) -> int:
        return self.value.ndim

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *operands: Any, **options: Any) -> Any:
        """NumPy's arithmetic and its common functions, also with an array on the left."""
        if method != "__call__" or options:
            return NotImplemented
        if ufunc in _FLOORS:
            return self.through(ufunc, _FLOORS[ufunc])
        if ufunc is np.power and operands[0] is self:
            return self ** operands[1]
        return _RULES[ufunc](*map(given, operands)) if ufunc in _RULES else NotImplemented

    @property
    def error(self) -> Array:
        """Without recursion, since a recurrent layer's formula is thousands of steps deep."""
        pending = [self]
        with np.errstate(all="ignore"):
            while self._error is None:
                step = pending[-1]
                if step._error is not None:
                    pending.pop()
                elif missing := [part for part in step._operands if part._error is None]:
                    pending += missing
                else:
                    step._derive()
        return self._error

    def _derive(self) -> None:
        """An infinity or NaN is exact, and so is what it has wiped out."""
        error = np.asarray(self._rule(*(part._error for part in self._operands)))
        known = np.isfinite(self.value) & (error == error)
        self._error = error if known.all() else np.where(known, error, 0.0)
        for part in self._operands:
            part._waiting -= 1
            if not part._waiting:
                part._error = None

    def __add__(self, other: Operand) -> "Rounded":
        other = given(other)
        total = self.value + other.value
        return Rounded(total, lambda a, b: np.abs(total) + a + b, self, other)

    def __mul__(self, other: Operand) -> "Rounded":
        other = given(other)
        x, y = self.value, other.value
        product = x * y
        return Rounded(
            product, lambda a, b: np.abs(x) * b + np.abs(y) * a + np.abs(product), self, other
        )

    def __truediv__(self, other: Operand) -> "Rounded":
        """Two roundings, since it may be a product with the reciprocal."""
        other = given(other)
        divisor = other.value
        quotient = self.value / divisor

        def error(a: Array, b: Array) -> Array:
            size = np.abs(divisor)
            return np.asarray(a / size + np.abs(quotient) * (b / size + 2))

        return Rounded(quotient, error, self, other)

    def __matmul__(self, other: "Rounded") -> "Rounded":
        x, y, roundoff = self.value, other.value, max(self.roundoff, other.roundoff)
        product = x @ y

        def error(a: Array, b: Array) -> Array:
            left, right = np.abs(x), np.abs(y)
            sums = Sums(product, left @ right, lambda: (x * x) @ (y * y), x.shape[-1])
            return np.asarray(left @ b + a @ right + sums.error(roundoff, MARGIN))

        return Rounded(product, error, self, other)

    def __pow__(self, exponent: float) -> "Rounded":
        if isinstance(exponent, Rounded):
            raise TypeError("the exponent of a Rounded value must be a plain number")
        return self * self if np.all(exponent == 2) else self.through(lambda v: v**exponent)

    def __neg__(self) -> "Rounded":
        return Rounded(-self.value, np.asarray, self)

    def __abs__(self) -> "Rounded":
        return Rounded(np.abs(self.value), np.asarray, self)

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
        return Rounded(arrange(self.value), arrange, self)

    def scaled(self, power_of_two: Array | float) -> "Rounded":
        """Which rounds nothing either."""
        return self if np.all(power_of_two == 1) else self.moved(lambda v: v * power_of_two)

    def reshape(self, *shape: int) -> "Rounded":
        return self.moved(lambda array: array.reshape(shape))

    def swapped(self, first: int = -1, second: int = -2) -> "Rounded":
        return self.moved(lambda array: array.swapaxes(first, second))

    def added(self, add: Callable[[Array], Array], terms: int) -> "Rounded":
        """Any sums of up to `terms` elements."""
        x, total, roundoff = self.value, add(self.value), self.roundoff

        def error(carried: Array) -> Array:
            sums = Sums(total, add(np.abs(x)), lambda: add(x * x), terms)
            return np.asarray(add(carried) + sums.error(roundoff, MARGIN))

        return Rounded(total, error, self)

    def sum(self, axes: Ints) -> "Rounded":
        return self.added(lambda array: array.sum(axes, keepdims=True), self._count(axes))

    def mean(self, axes: Ints) -> "Rounded":
        return self.sum(axes) / self._count(axes)

    def _count(self, axes: Ints) -> int:
        return math.prod(self.value.shape[axis] for axis in axes)

    def through(self, function: Callable[[Array], Array], floor: float = 0) -> "Rounded":
        """With a `floor` of 1, the function may be computed from terms of that size."""
        x, y = self.value, function(self.value)

        def error(carried: Array) -> Array:
            step = carried * _PROBE
            moved = np.fmax(np.abs(function(x + step) - y), np.abs(function(x - step) - y))
            return np.asarray(moved / _PROBE + FUNCTION_ROUNDOFFS * (np.abs(y) + floor))

        return Rounded(y, error, self)

    def limits(self, dtype: DType, *precisions: DType) -> Limits:
        """`precisions` are other types in which the text lets the formula be evaluated."""
        roundoff = MARGIN * max(map(bounds.roundoff, (dtype, *precisions)))
        # Results below the smallest normal number may be flushed to zero.
        flushed = 2 * max(float(float_info(kind).smallest_normal) for kind in (dtype, *precisions))
        error, size, finite = self.error, np.abs(self.value), np.isfinite(self.value)
        scale, most = size.max(initial=0, where=finite), extremes(dtype)[1]
        bound = error * roundoff + flushed
        # At bfloat16's roundoff a long formula could excuse anything, so nearness has a limit.
        ceiling = np.maximum(scale * NEAR_SHARE, error * (MARGIN * _PROBE / NEAR_SHARE))
        near = np.minimum(error * (MARGIN * bounds.BFLOAT16_ROUNDOFF), ceiling)
        if dtype == np.float64 and (lost := np.isinf(error)).any():
            # Near the largest float64, an error that is counted in roundoffs overflows.
            bound = np.where(lost, size * (_OVERFLOWED_ROUNDOFFS * roundoff) + flushed, bound)
            near = np.where(lost, size * NEAR_SHARE, near)
        found = Limits(bound, np.maximum(bound, near))
        if not finite.all():
            found = Limits(np.where(finite, found.bound, 0), np.where(finite, found.near, 0))
        if scale + np.max(found.bound, initial=0) <= most:
            return found
        overflows = finite & (size + bound > most)
        return bounds.right_where(overflows, self.value, [self.value * np.inf], found)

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


# The functions with a floor of 1 are commonly computed from terms of that size.
_FLOORS: dict[np.ufunc, float] = dict.fromkeys((np.exp, np.exp2, np.sqrt, np.cosh), 0)
_FLOORS |= dict.fromkeys((np.tanh, np.log, np.log2, np.log1p, np.expm1, np.sin, np.cos, np.sinh), 1)
_RULES: dict[np.ufunc, Callable[..., Rounded]] = {
    np.add: lambda a, b: b + a,
    np.subtract: lambda a, b: -b + a,
    np.multiply: lambda a, b: b * a,
    np.divide: lambda a, b: a / b,
    np.matmul: lambda a, b: a @ b,
    np.negative: lambda a: -a,
    np.absolute: abs,
    np.square: lambda a: a * a,
    np.maximum: lambda a, b: Rounded(np.maximum(a.value, b.value), np.maximum, a, b),
    np.minimum: lambda a, b: Rounded(np.minimum(a.value, b.value), np.maximum, a, b),
}


def given(values: Operand, most: float = np.inf) -> Rounded:
    """An input or a constant, which an engine may round once on its way in.

    That excuses at most `most` roundoffs, where a huge input would else excuse any result.
    """
    if isinstance(values, Rounded):
        return values
    array = np.asarray(values)
    wide = array.astype(np.float64, copy=False)

    def error() -> Array:
        return np.asarray(np.abs(wide) if most == np.inf else np.minimum(np.abs(wide), most))

    roundoff = bounds.roundoff(array.dtype) if is_float(array.dtype) else 0.0
    return Rounded(wide, error, roundoff=roundoff)


def exactly(values: Array | float) -> Rounded:
    wide = np.asarray(values, np.float64)
    return Rounded(wide, np.zeros(wide.shape))


def where(condition: Any, chosen: Operand, other: Operand) -> Rounded:
    a, b = given(chosen), given(other)
    return Rounded(
        np.where(condition, a.value, b.value), lambda *errors: np.where(condition, *errors), a, b
    )


def joined(parts: Sequence[Rounded], join: Callable[..., Array], axis: int) -> Rounded:
    """`join` is np.stack or np.concatenate."""
    return Rounded(join([p.value for p in parts], axis), lambda *errors: join(errors, axis), *parts)
