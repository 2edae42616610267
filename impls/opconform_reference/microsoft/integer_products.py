"""MatMulIntegerToFloat and DynamicQuantizeMatMul: products of 8-bit matrices that end as floats.

Their texts describe only the inputs. The formulas are those of the nodes that ONNX Runtime replaces
by them, in matmul_integer_to_float.cc and dynamic_quantize_matmul_fusion.cc.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

import numpy as np

from opconform_reference import bounds
from opconform_reference.arithmetic import column_products
from opconform_reference.bounds import Limits, Output
from opconform_reference.core import Array, Context, Operator, UndefinedResultError, require
from opconform_reference.linalg.products import check_matrices
from opconform_reference.microsoft.coarse_activations import Coarse
from opconform_reference.quantization.linear import dynamic_quantize_linear, per_line
from opconform_reference.slices import Slices, columns_of

_SCALE_ROUNDOFFS = 4
"""Finding the left operand's scale: a difference, a quotient, and a product with the other one."""


def _product(
    left: Array,
    b: Array,
    b_scale: Array,
    b_zero: Array | None,
    bias: Array | None,
    widened: Callable[[Limits, slice, Array], Limits] = lambda limits, columns, right: limits,
) -> Output:
    """The bound is that of a product of floats, so an engine may dequantise first or last."""
    check_matrices(left, b)
    if b.ndim == 1:
        raise UndefinedResultError("the text speaks of the columns of B, and a vector has none")
    scale, zero = per_line(b, b_scale, -1, "scale"), per_line(b, b_zero, -1, "zero_point")
    # The fusion also hands on a bias with leading axes of size 1.
    fits = bias is None or bias.shape[-1:] == (bias.size,) == b.shape[-1:]
    require(fits, "bias_per_column", b=b.shape)
    offset = np.zeros(()) if bias is None else bias.astype(np.float64).ravel()

    def operands(columns: slice) -> list[Array]:
        centred = b[..., columns].astype(np.float64) - columns_of(zero, columns)
        return [left, centred * columns_of(scale, columns)]

    slices = Slices.of_columns(left.shape, b.shape)
    return column_products(slices, np.matmul, operands, offset, b_scale.dtype, widened)


def matmul_integer_to_float(
    context: Context,
    a: Array,
    b: Array,
    a_scale: Array,
    b_scale: Array,
    a_zero: Array | None = None,
    b_zero: Array | None = None,
    bias: Array | None = None,
) -> list[Output]:
    check_matrices(a, b)
    is_swapped = a_scale.shape == b.shape[-1:] != a.shape[-1:] and b_scale.size == 1
    if is_swapped:
        # The fusion cannot always tell the scales apart, and dynamic_quantize_matmul.cc undoes it.
        a_scale, b_scale = b_scale, a_scale
    if any(x is not None and x.ndim == 1 and x.size != 1 for x in (a_scale, a_zero)):
        raise UndefinedResultError(
            "the text lays a vector of A's scales or zero points along its columns, "
            "and the nodes that this one replaces do not"
        )
    centred = a.astype(np.float64) - per_line(a, a_zero, -2, "zero_point")
    return [_product(centred * per_line(a, a_scale, -2, "scale"), b, b_scale, b_zero, bias)]


def _tipping(codes: Output, zero: Output) -> Array:
    """By how many steps each code, less the zero point, can differ where a rounding is close."""
    ours, steps = codes.value - zero.value.astype(np.float64), np.zeros(codes.value.shape)
    for point in (zero.value, *zero.limits.also):
        given = codes if codes.depends is None else codes.depends.given(point)
        for other in (given.value, *given.limits.also):
            steps = np.maximum(steps, np.abs(other - point.astype(np.float64) - ours))
    return steps


def dynamic_quantize_matmul(
    context: Context,
    a: Array,
    b: Array,
    b_scale: Array,
    b_zero: Array | None = None,
    bias: Array | None = None,
) -> list[Output]:
    """A goes through DynamicQuantizeLinear.

    The text calls the result just A * B, so the product of A as it is counts as right too. Any
    other rounding of A to such steps is imprecise.
    """
    codes, scale, zero = dynamic_quantize_linear(context, a)
    step, wide = scale.stored().astype(np.float64), a.astype(np.float64)
    left = (codes.value - zero.value.astype(np.float64)) * step

    @cache
    def of_left() -> tuple[Array, Coarse]:
        slack = _tipping(codes, zero) * step
        slack += np.abs(left) * (_SCALE_ROUNDOFFS * bounds.FLOAT32_ROUNDOFF)
        # The product of A as it is has terms, and so roundings, where ours has zeros.
        slack += np.abs(wide - left) * (
            bounds.summation_steps(a.shape[-1]) * bounds.FLOAT32_ROUNDOFF
        )
        return slack, Coarse.in_steps(wide, step, left)

    def widened(limits: Limits, columns: slice, right: Array) -> Limits:
        (slack, coarse), ours = of_left(), y.value[..., columns]
        more = np.nan_to_num(slack @ np.abs(right), posinf=0)
        moved = np.nan_to_num(coarse.movement(right, ours), posinf=0)
        unrounded = ours - coarse.shift @ right
        bound, near = limits.bound + more, limits.near + more + moved
        return replace(limits, bound=bound, near=near, also=[*limits.also, unrounded])

    y = _product(left, b, b_scale, b_zero, bias, widened)
    return [y]


OPERATORS = {
    "com.microsoft.DynamicQuantizeMatMul": Operator(dynamic_quantize_matmul),
    "com.microsoft.MatMulIntegerToFloat": Operator(matmul_integer_to_float),
}
