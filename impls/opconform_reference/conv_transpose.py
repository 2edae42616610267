"""ConvTranspose: each input cell is scattered through the window that Conv gathers from."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from opconform_reference import disputes, window
from opconform_reference.bounds import Output
from opconform_reference.conv import check_bias, check_filter, with_bias
from opconform_reference.core import Array, Context, Ints, UndefinedResultError, require
from opconform_reference.window import SAME, Window, WindowAxis


def scatter(x: Array, w: Array, geometry: Window, group: int) -> Array:
    """The adjoint of `correlate`, for x (N, C, *count) and w (C, M / group, *kernel)."""
    batch, per_group, maps = len(x), x.shape[1] // group, w.shape[1] * group
    cells = np.asarray(x, np.float64).reshape(batch, group, per_group, math.prod(x.shape[2:]))
    filters = w.astype(np.float64).reshape(group, per_group, *w.shape[1:])
    by_tap = np.ascontiguousarray(filters.transpose(*range(3, filters.ndim), 0, 2, 1))

    def spread(tap: Ints) -> Array:
        return np.asarray(by_tap[tap] @ cells).reshape(batch, maps, *x.shape[2:])

    return window.overlap_add(spread, (batch, maps), geometry, np.float64)


def _generated_pads(total: int, auto_pad: str, reading: str) -> tuple[int, int]:
    """The equations in the text: the odd cell is at the end only for SAME_UPPER."""
    if reading in ("at_end", "omitted"):
        return 0, (total if reading == "at_end" else 0)
    half = window.half_toward_zero(total) if reading == "split_toward_zero" else total // 2
    return window.split(total, half, rest_at_end=auto_pad == "SAME_UPPER")


def _geometry(
    context: Context,
    counts: Sequence[int],
    given: window.Options,
    output_padding: Sequence[int],
    output_shape: Sequence[int] | None,
) -> Window:
    axes, totals = [], []
    for i, count in enumerate(counts):
        kernel, stride, dilation = given.kernel[i], given.strides[i], given.dilations[i]
        extra = output_padding[i]
        require(0 <= extra < max(stride, dilation), "output_padding_below_stride", value=extra)
        if extra >= stride:
            allowed = context.choose(disputes.OUTPUT_PADDING_LIMIT) == "either"
            require(allowed, "output_padding_below_stride", value=extra)
        full = stride * (count - 1) + extra + window.extent(kernel, dilation)
        begin, end = given.pads[i], given.pads[i + len(counts)]
        total = begin + end
        if output_shape is not None or given.auto_pad in SAME:
            if output_shape is not None:
                total, dispute = full - output_shape[i], disputes.OUTPUT_SHAPE_EXCESS
                if total < 0 and extra - total >= stride:
                    context.doubt("output_shape asks for more than output_padding could add")
            else:
                total, dispute = full - count * stride, disputes.SAME_SHORTFALL
                if extra and context.choose(disputes.SAME_OUTPUT_PADDING) == "added":
                    total -= extra
            reading = context.choose(dispute) if total < 0 else "split_floor"
            begin, end = _generated_pads(total, given.auto_pad, reading)
        if count < 1 or full - begin - end < 1:
            raise UndefinedResultError("the pads leave no output")
        totals.append(total)
        axes.append(WindowAxis(full - begin - end, kernel, stride, dilation, begin, end, count))
    context.facts.update(window.describe(tuple(axes)), total_pad=totals)
    return tuple(axes)


def conv_transpose(
    context: Context,
    x: Array,
    w: Array,
    bias: Array | None = None,
    *,
    group: int = 1,
    kernel_shape: Sequence[int] | None = None,
    output_padding: Sequence[int] | None = None,
    output_shape: Sequence[int] | None = None,
    **attributes: Any,
) -> list[Output]:
    check_filter(x, w, group, kernel_shape)
    divided = x.shape[1] == w.shape[0] and x.shape[1] % group == 0
    require(divided, "channels_match_groups", x=x.shape, w=w.shape, group=group)
    check_bias(bias, w.shape[1] * group)
    rank = x.ndim - 2
    output_padding = [0] * rank if output_padding is None else output_padding
    require(len(output_padding) == rank, "output_padding_per_axis", values=output_padding)
    spatial_only = output_shape is None or len(output_shape) == rank
    require(spatial_only, "output_shape_per_axis", values=output_shape)
    given = window.options(x, w.shape[2:], **attributes)
    geometry = _geometry(context, x.shape[2:], given, output_padding, output_shape)
    terms = x.shape[1] // group * math.prod(w.shape[2:])
    return [with_bias(lambda a, b: scatter(a, b, geometry, group), x, w, bias, terms)]
