"""MatMulNBits and GatherBlockQuantized, whose weights have a scale for each block."""

import math
from dataclasses import replace
from functools import cache

import numpy as np

from opconform_reference import bounds
from opconform_reference.arithmetic import column_products
from opconform_reference.axes import along
from opconform_reference.bounds import Limits, Output
from opconform_reference.core import Array, Context, Operator, UndefinedResultError, require
from opconform_reference.dtypes import is_float
from opconform_reference.microsoft.coarse_activations import BFLOAT16, FLOAT16, Coarse
from opconform_reference.quantization.linear import dequantized
from opconform_reference.quantization.packing import digits_of
from opconform_reference.slices import Slices

_BITS = (2, 4, 8)


@cache
def _codes_of_bytes(bits: int) -> Array:
    return digits_of(np.arange(256)[:, None], 2**bits, 8 // bits).astype(np.float64)


def _unpacked(packed: Array, bits: int) -> Array:
    """The codes along the last axis, in float64. A byte's lowest bits come first."""
    length = packed.shape[-1] * 8 // bits
    return _codes_of_bytes(bits).take(packed, 0).reshape(*packed.shape[:-1], length)


def _require_block_size(block_size: int) -> None:
    fits = block_size >= 16 and block_size & (block_size - 1) == 0
    require(fits, "block_size_power_of_two", block_size=block_size)


def _by_column(values: Array, columns: int, each: int, constraint: str) -> Array:
    """Earlier versions of the text made these tensors flat, and many models still have them so."""
    require(values.size == columns * each, constraint, shape=values.shape)
    return values.reshape(columns, each)


def _coarse(a: Array, accuracy_level: int, block_size: int) -> Coarse | None:
    if accuracy_level == 4:
        return Coarse.as_int8(a, block_size)
    narrow = {2: FLOAT16, 3: BFLOAT16}.get(accuracy_level)
    return None if narrow is None else Coarse.as_float(a, narrow)


def matmul_nbits(
    context: Context,
    a: Array,
    b: Array,
    scales: Array,
    zero_points: Array | None = None,
    g_idx: Array | None = None,
    bias: Array | None = None,
    *,
    K: int,
    N: int,
    block_size: int,
    bits: int = 4,
    accuracy_level: int = 0,
    weight_prepacked: int = 0,
) -> list[Output]:
    if weight_prepacked:
        raise UndefinedResultError("the text does not give the layout of prepacked weights")
    if bits not in _BITS:
        raise UndefinedResultError("the text gives a packing only for 2, 4 and 8 bits")
    if not 0 <= accuracy_level <= 4:
        raise UndefinedResultError("the text has no such accuracy level")
    _require_block_size(block_size)
    require(a.ndim and a.shape[-1] == K, "inner_sizes_match", a=a.shape, K=K)
    require(bias is None or bias.shape == (N,), "bias_per_column", N=N)
    offset = np.zeros(()) if bias is None else bias.astype(np.float64)
    blocks, blob = -(-K // block_size), block_size * bits // 8
    if not b.size:
        fits = b.ndim == 3 and all(
            given in (0, usual) for given, usual in zip(b.shape, (N, blocks, blob), strict=True)
        )
        require(fits, "weights_per_block", shape=b.shape)
        return [bounds.copied(np.broadcast_to(offset, (*a.shape[:-1], N)).astype(a.dtype))]
    packed = _by_column(b, N, blocks * blob, "weights_per_block")
    scales = _by_column(scales, N, blocks, "scale_per_block")
    if zero_points is not None:
        each = blocks if is_float(zero_points.dtype) else -(-blocks * bits // 8)
        zero_points = _by_column(zero_points, N, each, "zero_point_per_block")
    # The text only names g_idx. In matmul_nbits_impl.cc, it gives each term's block.
    owners = np.arange(K) // block_size if g_idx is None else g_idx.ravel()[:K]
    if len(owners) < K or ((owners < 0) | (owners >= blocks)).any():
        raise UndefinedResultError("g_idx does not give each term a block")
    left = a.astype(np.float64).reshape(-1, K)

    def parameters(columns: slice) -> tuple[Array, Array]:
        scale = scales[columns].astype(np.float64)
        if zero_points is None:
            return scale, np.full(scale.shape, 2.0 ** (bits - 1))
        if is_float(zero_points.dtype):
            return scale, zero_points[columns].astype(np.float64)
        return scale, _unpacked(zero_points[columns], bits)[:, :blocks]

    def operands(columns: slice) -> list[Array]:
        scale, zero = parameters(columns)
        weights = _unpacked(packed[columns], bits)[:, :K] - zero.take(owners, 1)
        weights *= scale.take(owners, 1)
        return [left, weights.T]

    @cache
    def of_left() -> tuple[Array, Coarse | None]:
        """The magnitudes that each block multiplies, and how the left operand may be narrowed."""
        sizes = np.zeros((blocks, len(left)))
        np.add.at(sizes, owners, np.abs(left).T)
        return sizes.T, _coarse(left, accuracy_level, block_size)

    def widened(limits: Limits, columns: slice, right: Array) -> Limits:
        (scale, zero), (sizes, coarse) = parameters(columns), of_left()
        # Kernels add up the products with the codes, and take off those with the zero points.
        # Both sums are in float32, and can be much larger than their difference.
        cancelled = sizes @ np.abs(zero * scale).T
        more = cancelled * (bounds.summation_steps(K) * bounds.FLOAT32_ROUNDOFF)
        more = np.where(np.isfinite(more), more, 0)
        if coarse is not None:
            more += coarse.movement(right, y.value[:, columns])
        return replace(limits, bound=limits.bound + more, near=limits.near + more)

    slices = Slices.of_columns(left.shape, (K, N))
    y = column_products(slices, np.matmul, operands, offset, a.dtype, widened)
    return [y.reshaped((*a.shape[:-1], N))]


def gather_block_quantized(
    context: Context,
    data: Array,
    indices: Array,
    scales: Array,
    zero_points: Array | None = None,
    *,
    bits: int = 4,
    block_size: int = 128,
    gather_axis: int = 0,
    quantize_axis: int = 1,
) -> list[Output]:
    rank, is_bytes, of_floats = data.ndim, data.dtype == np.uint8, is_float(data.dtype)
    require(all(-rank <= axis < rank for axis in (gather_axis, quantize_axis)), "axis_in_range")
    picked, blocked = gather_axis % rank, quantize_axis % rank
    context.facts.update(gather_axis=picked, quantize_axis=blocked)
    if not of_floats or block_size:
        _require_block_size(block_size)
    require(not of_floats or zero_points is None, "floats_have_no_zero_point")
    require(of_floats or bits in _BITS, "bits_known", bits=bits)
    if not (of_floats or is_bytes or bits == 4):
        raise UndefinedResultError("the text does not say what other bits mean for a type of 4")
    require(not is_bytes or picked == 0, "bytes_gathered_on_first_axis", axis=gather_axis)
    per_byte = 8 // bits if is_bytes else 1
    require(per_byte == 1 or picked != blocked, "packed_axes_differ")
    if per_byte > 1 and blocked != rank - 1:
        raise UndefinedResultError("the text does not shape the scales of blocks across bytes")
    shape = (*data.shape[:-1], data.shape[-1] * per_byte)
    block_size = block_size or max(1, shape[blocked])
    grid = (*shape[:blocked], -(-shape[blocked] // block_size), *shape[blocked + 1 :])
    fits = scales.ndim == rank and all(
        given == usual or (of_floats and given == 1 and axis != blocked)
        for axis, (given, usual) in enumerate(zip(scales.shape, grid, strict=True))
    )
    require(fits, "scale_per_block", scales=scales.shape, data=data.shape)
    # gather_block_quantized.cc packs the zero points of bytes like the data, each row on its own.
    fits = zero_points is None or zero_points.shape == (*grid[:-1], -(-grid[-1] // per_byte))
    require(fits, "zero_point_per_block", scales=scales.shape)
    result = (*shape[:picked], *indices.shape, *shape[picked + 1 :])
    if not shape[picked] or not math.prod(result):
        return [bounds.copied(np.zeros(result, scales.dtype))]
    flat = indices.astype(np.int64).ravel()
    inside = (flat >= -shape[picked]) & (flat < shape[picked])
    places = flat % shape[picked]

    def looked_up(values: Array, where: Array) -> Array:
        # Indexing, unlike `take`, does not copy a table that is a view.
        found = values[(slice(None),) * picked + (where,)]
        return _unpacked(found, bits) if values.dtype == np.uint8 else found.astype(np.float64)

    def for_each_element(values: Array) -> Array:
        if picked == blocked:
            return looked_up(values, places // block_size)
        return looked_up(values, places).take(np.arange(shape[blocked]) // block_size, blocked)

    usual_zero = np.array(2.0 ** (bits - 1) if is_bytes else 0.0)
    zero = usual_zero if zero_points is None else for_each_element(zero_points)
    scale = for_each_element(np.broadcast_to(scales, grid))
    kept = along(inside, picked, rank)
    codes, scale = (np.where(kept, part, 0.0) for part in (looked_up(data, places), scale))
    return [dequantized(codes, scale, zero, scales.dtype).reshaped(result)]


OPERATORS = {
    "com.microsoft.GatherBlockQuantized": Operator(gather_block_quantized),
    "com.microsoft.MatMulNBits": Operator(matmul_nbits),
}
