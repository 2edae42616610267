"""Linear quantisation per tensor, axis or block, and the quantised matrix products."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from opconform_reference import bounds
from opconform_reference.axes import along, resolve_axis
from opconform_reference.bounds import Limits, Output
from opconform_reference.core import Array, Context, Operator, UndefinedResultError, require
from opconform_reference.dtypes import (
    DType,
    extremes,
    float_info,
    is_float,
    is_tiny,
    numbered,
    numbered_float,
)
from opconform_reference.linalg.products import check_matrices
from opconform_reference.quantization.cast import to_float
from opconform_reference.rounded import FLOAT32, given
from opconform_reference.slices import LARGE, Index, Slices, columns_of

UINT8: DType = np.dtype(np.uint8)


def quantized(
    real: Array,
    zero: Array | float,
    dtype: DType,
    error: Array | float,
    precision: DType = FLOAT32,
    *,
    slack: Array | float = 0.0,
    saturate: int = 1,
) -> Output:
    """Round `real`, add the zero point, and saturate.

    `real` may be off by `error` roundoffs of `precision`, and by `slack`. Every result in that
    range is right, so a tie is strict only where there is no error.
    """

    def store(values: Array) -> Array:
        if is_float(dtype):
            return to_float(values + zero, dtype, saturate)
        return np.asarray(np.clip(np.rint(values) + zero, *extremes(dtype)))

    y = store(real)

    def limits() -> Limits:
        def ends(roundoff: float) -> tuple[list[Array], Array]:
            room = np.nan_to_num(error * roundoff + slack, posinf=0)
            low, high = store(real - room), store(real + room)
            return [low, high], np.nan_to_num(np.maximum(y - low, high - y), posinf=0)

        (low, high), reach = ends(float(float_info(precision).eps) / 2)
        has_between = (high - low > 1) & (not is_float(dtype))
        also = [end for end in (low, high) if not np.array_equal(end, y, equal_nan=True)]
        near = np.maximum(reach, ends(bounds.BFLOAT16_ROUNDOFF)[1])
        # Integers have no NaN, and the versions disagree on infinity in float8.
        free = ~np.isfinite(real) if is_float(dtype) else np.isnan(real)
        return bounds.unspecified_where(free, Limits(np.where(has_between, reach, 0), near, also))

    held = y if is_float(dtype) else np.nan_to_num(y).astype(np.int64)
    return Output(held.astype(dtype), dtype, limits)


def _is_power_of_two(values: Array) -> Array:
    return np.asarray(np.abs(np.frexp(values)[0]) == 0.5)


def _spread(
    context: Context, x: Array, scale: Array, zero: Array | None, axis: int, block_size: int
) -> Callable[[Index], list[Array]]:
    """What gives the scale and the zero point of each element in a slice of x, in float64.

    An empty index stands for all of x.
    """
    zero = np.zeros(scale.shape, UINT8) if zero is None else zero
    single = scale.size == zero.size == 1 and scale.ndim <= 1
    require(single or zero.shape == scale.shape, "zero_point_matches_scale", shape=zero.shape)
    pair = (scale, zero)
    kind = "block" if block_size else "tensor" if single else "axis"
    context.facts.update(granularity=kind, axis=None, given_axis=axis)
    if single:
        if block_size and not (scale.ndim == x.ndim == 1 and x.size <= block_size):
            context.doubt("the text gives a block size no meaning beside a single scale")
        return lambda index: [values.astype(np.float64).reshape(()) for values in pair]
    require(context.node.opset >= 13, "scale_scalar", shape=scale.shape)
    axis = resolve_axis(context, axis, x.ndim)
    if not block_size:
        require(scale.shape == (x.shape[axis],), "scale_per_axis", scale=scale.shape, x=x.shape)
        return lambda index: [
            along(values[index[axis : axis + 1]].astype(np.float64), axis, x.ndim)
            for values in pair
        ]
    blocks = (*x.shape[:axis], -(-x.shape[axis] // block_size), *x.shape[axis + 1 :])
    require(block_size > 0 and scale.shape == blocks, "scale_per_block", scale=scale.shape)
    owners = np.arange(x.shape[axis]) // block_size

    def of_blocks(index: Index) -> list[Array]:
        across = tuple(slice(None) if a == axis else part for a, part in enumerate(index))
        own = owners[index[axis : axis + 1]]
        return [values[across].take(own, axis).astype(np.float64) for values in pair]

    return of_blocks


def quantize_linear(
    context: Context,
    x: Array,
    scale: Array,
    zero_point: Array | None = None,
    *,
    axis: int = 1,
    block_size: int = 0,
    output_dtype: int = 0,
    precision: int = 0,
    saturate: int = 1,
) -> list[Output]:
    named = numbered(output_dtype) if output_dtype else None
    dtype = (named or UINT8) if zero_point is None else zero_point.dtype
    require(named is None or named == dtype, "output_dtype_matches_zero_point")
    if not is_float(scale.dtype):
        raise UndefinedResultError("the text does not say how to divide in the precision of int32")
    divisor, zero = _spread(context, x, scale, zero_point, axis, block_size)(())
    working = numbered_float(precision) if precision else scale.dtype
    working = FLOAT32 if is_tiny(working.name) else working
    wide = x.astype(np.float64)
    real = wide / divisor
    rounded = to_float(real, working)
    exact = _is_power_of_two(divisor) & (rounded == real) & (to_float(wide, working) == wide)
    context.facts.update(ties=bool((np.abs(real) % 1 == 0.5).any()))
    # The zero point may be added before the quotient is rounded.
    error = np.where(exact & (not is_float(dtype) or not zero.any()), 0, 4 * abs(real) + abs(zero))
    real = np.where(np.isfinite(rounded), rounded, real)
    return [quantized(real, zero, dtype, error, working, saturate=saturate)]


def dequantized(x: Array, scale: Array, zero: Array, dtype: DType) -> Output:
    """The difference is formed in the output's type, where it may not fit."""
    centred = given(x) - zero
    free = np.maximum(np.abs(centred.value), np.abs(x.astype(np.float64))) > extremes(dtype)[1]
    return (centred * scale).output(dtype, free=free)


def dequantize_linear(
    context: Context,
    x: Array,
    scale: Array,
    zero_point: Array | None = None,
    *,
    axis: int = 1,
    block_size: int = 0,
    output_dtype: int = 0,
) -> list[Output]:
    spread = _spread(context, x, scale, zero_point, axis, block_size)
    dtype = numbered_float(output_dtype) if output_dtype else scale.dtype
    require(not is_tiny(dtype.name), "output_dtype_is_wide", dtype=dtype)
    if x.dtype == np.int32 and zero_point is not None and zero_point.any():
        context.doubt("the text gives int32 no zero point")
    if x.size <= LARGE:
        factor, zero = spread(())
        return [dequantized(x, factor, zero, dtype)]

    def part(index: Index) -> Output:
        factor, zero = spread(index)
        return bounds.in_float32(dequantized(x[index], factor, zero, dtype))

    return [bounds.in_slices(Slices.of(x.shape), part, dtype)]


def dynamic_quantize_linear(context: Context, x: Array) -> list[Output]:
    wide = x.astype(np.float64)
    if not x.size or not np.isfinite(wide).all():
        raise UndefinedResultError("the input has no finite range")
    low, high = np.asarray(wide.min(initial=0)), np.asarray(wide.max(initial=0))
    scale = (given(high) - low) / 255.0 if high > low else given(1.0)
    step = to_float(scale.value, FLOAT32)
    roundings = 0 if _is_power_of_two(scale.value) else 6
    context.facts.update(ties=not roundings and bool((abs(wide / step) % 1 == 0.5).any()))
    zero = quantized(-low / step, 0.0, UINT8, roundings * -low / step)

    def shifted(point: Array, slack: float = 0.0) -> Output:
        error = roundings * abs(wide / step)
        return quantized(wide / step, float(point), UINT8, error, slack=slack)

    if zero.limits.also:
        # Where the zero point can tip, every element goes with it.
        y = replace(shifted(zero.value, slack=1.0), depends=bounds.Dependence(zero, shifted))
    else:
        y = shifted(zero.value)
    return [y, scale.output(FLOAT32), zero]


def per_line(matrix: Array, values: Array | None, axis: int, name: str) -> Array:
    """A scale or a zero point: one in all, or one for each row (-2) or column (-1)."""
    if values is None or values.size == 1:
        return np.zeros(()) if values is None else values.astype(np.float64).reshape(())
    require(matrix.ndim >= 2, f"{name}_per_line", shape=values.shape)
    inner = -3 - axis
    shapes = [
        (matrix.shape[axis],),
        tuple(np.where(np.arange(-matrix.ndim, 0) == inner, 1, matrix.shape)),
    ]
    require(values.shape in shapes, f"{name}_per_line", shape=values.shape)
    wide = values.astype(np.float64)
    return wide[:, None] if wide.ndim == 1 and axis == -2 else wide


def _centred(a: Array, b: Array, a_zero: Array | None, b_zero: Array | None) -> list[Array]:
    check_matrices(a, b)
    operands = ((a, a_zero, -2), (b, b_zero, -1))
    return [m.astype(np.float64) - per_line(m, z, axis, "zero_point") for m, z, axis in operands]


def matmul_integer(
    context: Context, a: Array, b: Array, a_zero: Array | None = None, b_zero: Array | None = None
) -> list[Output]:
    def wrapped(left: Array, right: Array) -> Array:
        return np.asarray(left @ right).astype(np.int64).astype(np.int32)

    if b.size <= LARGE or b.ndim == 1:
        return [bounds.copied(wrapped(*_centred(a, b, a_zero, b_zero)))]
    check_matrices(a, b)
    left = a.astype(np.float64) - per_line(a, a_zero, -2, "zero_point")
    zero = per_line(b, b_zero, -1, "zero_point")

    def part(index: Index) -> Array:
        return wrapped(left, b[..., index[-1]].astype(np.float64) - columns_of(zero, index[-1]))

    return [bounds.copied(Slices.of_columns(a.shape, b.shape).joined(part))]


def qlinear_matmul(
    context: Context,
    a: Array,
    a_scale: Array,
    a_zero: Array,
    b: Array,
    b_scale: Array,
    b_zero: Array,
    y_scale: Array,
    y_zero: Array,
) -> list[Output]:
    require(y_scale.size == y_zero.size == 1, "y_scale_scalar", shape=y_scale.shape)
    same = a_scale.shape == a_zero.shape and b_scale.shape == b_zero.shape
    require(
        same or a_scale.size == a_zero.size == b_scale.size == b_zero.size,
        "zero_point_matches_scale",
    )
    left, right = _centred(a, b, a_zero, b_zero)
    scales = [per_line(a, a_scale, -2, "scale"), per_line(b, b_scale, -1, "scale")]
    divisor = y_scale.astype(np.float64).reshape(())
    left, right = left * scales[0] / divisor, right * scales[1]
    integers = not (is_float(a.dtype) or is_float(b.dtype)) and y_scale.dtype == FLOAT32
    exact = integers and all(_is_power_of_two(s).all() for s in (*scales, divisor))
    error = 0.0 if exact else (bounds.summation_steps(a.shape[-1]) + 5) * (abs(left) @ abs(right))
    zero = float(y_zero.astype(np.float64).item())
    real = np.asarray(left @ right)
    y = quantized(real, zero, y_zero.dtype, error, y_scale.dtype)
    # Fixed-point requantisation rounds twice, and so can be off by one.
    return [Output(y.value, y.dtype, lambda: replace(y.limits, near=np.maximum(y.limits.near, 1)))]


OPERATORS = {
    "DequantizeLinear": Operator(dequantize_linear, since=10),
    "DynamicQuantizeLinear": Operator(dynamic_quantize_linear, since=11, outputs=3),
    "MatMulInteger": Operator(matmul_integer, since=10),
    "QLinearMatMul": Operator(qlinear_matmul, since=10),
    "QuantizeLinear": Operator(quantize_linear, since=10),
}
