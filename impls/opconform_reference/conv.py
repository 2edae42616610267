"""Conv, ConvInteger and QLinearConv: one convolution serves all three."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from opconform_reference import bounds, window
from opconform_reference.arithmetic import dot_products
from opconform_reference.axes import along
from opconform_reference.bounds import Output
from opconform_reference.core import Array, Context, require
from opconform_reference.quantization.linear import quantized
from opconform_reference.window import Window

# A block that stays in the CPU's cache is quicker than a larger one.
BLOCK_ELEMENTS = 1 << 16


def correlate(x: Array, w: Array, geometry: Window, group: int) -> Array:
    """Cross-correlate x (N, C, *spatial) with w (M, C / group, *kernel), in float64."""
    rank, maps, terms = len(geometry), w.shape[0], math.prod(w.shape[1:])
    counts = [axis.count for axis in geometry]
    taps_first = (0, 1, *range(2 + rank, 2 + 2 * rank), *range(2, 2 + rank))
    patches = window.patches(x, geometry).transpose(taps_first)
    filters = w.astype(np.float64).reshape(group, maps // group, terms)
    row = math.prod(counts[1:])
    y = np.empty((len(x), group, maps // group, counts[0] * row))
    rows = max(1, BLOCK_ELEMENTS // max(1, len(x) * group * terms * row))
    for start in range(0, counts[0], rows):
        target = y[..., start * row : (start + rows) * row]
        block = patches[(slice(None),) * (2 + rank) + (slice(start, start + rows),)]
        columns = block.astype(np.float64, order="C")
        np.matmul(filters, columns.reshape(len(x), group, terms, target.shape[-1]), out=target)
    return y.reshape(len(x), maps, *counts)


def per_channel(values: Array, ndim: int, axis: int) -> Array:
    return along(values.astype(np.float64), axis, ndim)


def check_filter(x: Array, w: Array, group: int, kernel_shape: Sequence[int] | None) -> None:
    require(w.ndim == x.ndim, "filter_rank_matches_input", x=x.shape, w=w.shape)
    require(x.ndim >= 3, "input_has_spatial_axes", x=x.shape)
    require(group >= 1, "group_positive", group=group)
    matches = kernel_shape is None or tuple(kernel_shape) == w.shape[2:]
    require(matches, "kernel_shape_matches_filter", kernel_shape=kernel_shape, w=w.shape)


def check_bias(bias: Array | None, maps: int) -> None:
    if bias is not None:
        require(bias.shape == (maps,), "bias_per_map", bias=bias.shape, maps=maps)


def conv_geometry(
    context: Context,
    x: Array,
    w: Array,
    group: int,
    kernel_shape: Sequence[int] | None = None,
    **attributes: Any,
) -> Window:
    check_filter(x, w, group, kernel_shape)
    require(x.shape[1] == group * w.shape[1], "channels_match_groups", x=x.shape, w=w.shape)
    require(w.shape[0] % group == 0, "maps_match_groups", w=w.shape, group=group)
    return window.slide(context, x.shape[2:], window.options(x, w.shape[2:], **attributes))


def with_bias(
    apply: Callable[[Array, Array], Array], x: Array, w: Array, bias: Array | None, terms: int
) -> Output:
    offset = per_channel(np.zeros(1) if bias is None else bias, x.ndim, 1)
    return dot_products(apply, [x, w], terms, offset, x.dtype)


def conv(
    context: Context,
    x: Array,
    w: Array,
    bias: Array | None = None,
    *,
    group: int = 1,
    **attributes: Any,
) -> list[Output]:
    geometry = conv_geometry(context, x, w, group, **attributes)
    check_bias(bias, w.shape[0])
    terms = math.prod(w.shape[1:])
    return [with_bias(lambda a, b: correlate(a, b, geometry, group), x, w, bias, terms)]


def _check_quantization(name: str, values: Array | None, maps: int = 1) -> None:
    if values is not None:
        constraint = f"{name}_scalar" if name[0] != "w" else f"{name}_scalar_or_per_map"
        require(values.shape in ((), (1,), (maps,)), constraint, shape=values.shape)


def _centred(values: Array, zero_point: Array | None) -> Array:
    """Subtract the zero point first, so that padding stands for a real zero."""
    wide = values.astype(np.float64)
    return wide if zero_point is None else wide - per_channel(zero_point, values.ndim, 0)


def conv_integer(
    context: Context,
    x: Array,
    w: Array,
    x_zero_point: Array | None = None,
    w_zero_point: Array | None = None,
    *,
    group: int = 1,
    **attributes: Any,
) -> list[Output]:
    geometry = conv_geometry(context, x, w, group, **attributes)
    _check_quantization("x_zero_point", x_zero_point)
    _check_quantization("w_zero_point", w_zero_point, w.shape[0])
    # float64 holds every sum of up to 2^37 such products exactly.
    sums = correlate(_centred(x, x_zero_point), _centred(w, w_zero_point), geometry, group)
    return [bounds.copied(sums.astype(np.int64).astype(np.int32))]


def qlinear_conv(
    context: Context,
    x: Array,
    x_scale: Array,
    x_zero_point: Array,
    w: Array,
    w_scale: Array,
    w_zero_point: Array,
    y_scale: Array,
    y_zero_point: Array,
    bias: Array | None = None,
    **attributes: Any,
) -> list[Output]:
    sums = conv_integer(context, x, w, x_zero_point, w_zero_point, **attributes)[0].value
    check_bias(bias, w.shape[0])
    _check_quantization("x_scale", x_scale)
    _check_quantization("w_scale", w_scale, w.shape[0])
    _check_quantization("y_scale", y_scale)
    _check_quantization("y_zero_point", y_zero_point)
    if w_scale.shape != w_zero_point.shape:
        context.doubt("the text wants one shape for a scale and its zero point; exporters do not")
    multiplier = per_channel(w_scale, x.ndim, 1) * x_scale.item() / y_scale.item()
    offset = per_channel(np.zeros(1) if bias is None else bias, x.ndim, 1)
    error = 8 * ((np.abs(sums) + np.abs(offset)) * np.abs(multiplier))
    real, zero = (sums + offset) * multiplier, y_zero_point.item()
    # The text names no rounding: next to a tie, either integer is right.
    return [quantized(real, zero, y_zero_point.dtype, error, slack=256 * bounds.FLOAT32_ROUNDOFF)]
