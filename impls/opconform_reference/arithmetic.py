"""Sums and products of any arrangement, on floats and on integers, with their bounds."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from opconform_reference import bounds
from opconform_reference.bounds import Limit, Limits, Output
from opconform_reference.core import Array
from opconform_reference.dtypes import DType, extremes, float_info, is_float
from opconform_reference.rounded import Rounded
from opconform_reference.slices import Index, Slices, columns_of
from opconform_reference.sums import Sums

Apply = Callable[..., Array]


def comparable(x: Array) -> Array:
    """In a type that NumPy can order, and that holds every value."""
    if x.dtype.kind in "biu":
        return x
    return x.astype(np.float64 if is_float(x.dtype) else np.int64, copy=False)


def is_nan(x: Array) -> Array:
    return np.asarray(np.isnan(x if x.dtype.kind == "f" else comparable(x)))


def whole(apply: Apply, *operands: Array) -> Output:
    """Exact integers. The text does not say what an overflow gives."""
    dtype = operands[0].dtype
    wrapped = np.asarray(apply(*operands)).astype(dtype)

    def limits() -> Limits:
        true = apply(*(operand.astype(np.float64) for operand in operands))
        overflowed = ~(np.abs(true - wrapped) < 256.0**dtype.itemsize / 4)
        return bounds.unspecified_where(overflowed, Limits())

    return Output(wrapped, dtype, limits)


def either_integer(real: Array, dtype: DType, slack: bounds.Limit = 0.0) -> Output:
    """For integer results of real formulas, where the text names no rounding."""
    low, high = extremes(dtype)
    held = (real >= low) & (real <= high)
    y = np.where(held, real, 0.0)

    def limits() -> Limits:
        reach = bounds.farther_neighbour(y, slack)
        near = reach + np.abs(y) * bounds.FLOAT32_ROUNDOFF * 16
        return bounds.unspecified_where(~held, Limits(reach, near))

    return Output(y, dtype, limits)


def _added_products(apply: Apply, operands: Sequence[Array], offset: Array) -> Array:
    y = np.asarray(apply(*operands))
    if offset.any():
        y += offset
    return y


def _product_limits(
    y: Array, apply: Apply, operands: Sequence[Array], terms: int, offset: Array, dtype: DType
) -> Limits:
    def step(quantum: Callable[[Array], float]) -> float:
        of_products = math.prod(map(quantum, operands))
        return min(of_products, quantum(offset)) if offset.any() else of_products

    def squares() -> Array:
        return np.asarray(apply(*(np.square(x, dtype=np.float64) for x in operands)) + offset**2)

    magnitude = np.asarray(apply(*map(np.abs, operands)))
    if offset.any():
        magnitude += np.abs(offset)
    sums, factors = Sums(y, magnitude, squares, terms + 1), max(0, len(operands) - 2)
    more = 2 * factors * magnitude if factors else 0.0
    found = sums.limits(dtype, bounds.exact_sums(magnitude, step), more)
    overflows = sums.may_overflow(dtype)
    finite = bool(overflows.any()) and all(np.isfinite(x).all() for x in (*operands, offset))
    return bounds.overflowing_where(overflows, y, found, finite)


def dot_products(
    apply: Apply, operands: Sequence[Array], terms: int, offset: Array, dtype: DType
) -> Output:
    """`apply(*operands) + offset` in float64, bounded through the same on the magnitudes."""
    y = _added_products(apply, operands, offset)
    return Output(y, dtype, lambda: _product_limits(y, apply, operands, terms, offset, dtype))


def column_products(
    slices: Slices,
    apply: Apply,
    operands_of: Callable[[slice], Sequence[Array]],
    offset: Array,
    dtype: DType,
    widened: Callable[[Limits, slice, Array], Limits] = lambda limits, columns, right: limits,
) -> Output:
    """`dot_products` of matrices, where `operands_of` makes the operands for some columns.

    `widened` may add to the limits of those columns, and gets their right operand.
    """

    def value(index: Index) -> Array:
        return _added_products(apply, operands_of(index[-1]), columns_of(offset, index[-1]))

    def limits(index: Index) -> Limits:
        operands, added = operands_of(index[-1]), columns_of(offset, index[-1])
        found = _product_limits(y[index], apply, operands, operands[0].shape[-1], added, dtype)
        return widened(found, index[-1], operands[1])

    y = slices.joined(value)
    return Output(y, dtype, lambda: bounds.joined_limits(slices, y, limits))


def multilinear(apply: Apply, operands: Sequence[Array], terms: int) -> Output:
    """Sums of up to `terms` products, each of one element of every operand."""
    dtype = operands[0].dtype
    if not is_float(dtype):
        return whole(apply, *operands)
    wide = [operand.astype(np.float64) for operand in operands]
    return dot_products(apply, wide, terms, np.zeros(()), dtype)


def products(multiply: Apply, x: Array, factors: int) -> Output:
    """Products of up to `factors` elements, in any order."""
    if not is_float(x.dtype):
        return whole(multiply, x)
    wide, info = x.astype(np.float64), float_info(x.dtype)
    y, sizes = np.asarray(multiply(wide)), np.where(np.isfinite(wide) & (wide != 0), abs(wide), 1)
    # In some order, a partial product leaves the type's range.
    strays = multiply(np.maximum(sizes, 1)) > float(info.max)
    strays |= multiply(np.minimum(sizes, 1)) < float(info.smallest_normal)
    error = np.where(np.isfinite(y), bounds.summation_steps(2 * factors) * np.abs(y), 0)
    return Rounded(y, error).output(x.dtype, free=strays)


def selected(y: Array, dtype: DType, free: Array | bool = False) -> Output:
    """Values that were chosen by comparing. The text gives none where `free` is set."""
    value = np.asarray(y).astype(dtype)
    return Output(
        value, dtype, lambda: bounds.unspecified_where(np.asarray(free), bounds.copy_limits(value))
    )


def or_at_nan(output: Output, at_nan: Array, others: Callable[[], Sequence[Limit]]) -> Output:
    """ONNX does not order NaN. Where one was compared, `others` gives what ignoring it leads to."""
    if not at_nan.any():
        return output
    return bounds.with_limits(
        output, lambda limits: bounds.right_where(at_nan, output.value, others(), limits)
    )


def extreme(pick: np.ufunc, apply: Callable[[np.ufunc], Array], dtype: DType) -> Output:
    """Maxima or minima, which `apply` takes with a ufunc. NaN is handed on, or else ignored.

    A kernel that ignores it and meets no number returns the end of the range that it began with.
    """
    y = np.asarray(apply(pick))

    def ignoring() -> list[Array]:
        skip, end = (np.fmax, -np.inf) if pick is np.maximum else (np.fmin, np.inf)
        rest = skip(apply(skip), end)
        return [rest, np.where(rest == end, np.clip(end, *extremes(dtype)), rest)]

    return or_at_nan(selected(y, dtype), np.isnan(y), ignoring)
