"""DeformConv: a convolution whose taps are sampled at moved places."""

import math
from typing import Any

import numpy as np

from opconform_reference import disputes
from opconform_reference.axes import along
from opconform_reference.bounds import Output
from opconform_reference.conv import check_bias, conv_geometry
from opconform_reference.core import Array, Context, Operator, require
from opconform_reference.rounded import Rounded, given
from opconform_reference.vision.sampling import linear_taps, sample, sampling_error
from opconform_reference.window import Window


def _places(geometry: Window, offset: Array) -> list[Array]:
    """(planes, taps * windows) along each axis, for an `offset` (planes, taps, rank, windows)."""
    taps = np.indices([axis.kernel for axis in geometry]).reshape(len(geometry), -1, 1)
    windows = np.indices([axis.count for axis in geometry]).reshape(len(geometry), 1, -1)
    moved = (
        axis.positions()[windows[a], taps[a]] + offset[:, :, a] for a, axis in enumerate(geometry)
    )
    return [at.reshape(len(offset), taps.shape[1] * windows.shape[2]) for at in moved]


def deform_conv(
    context: Context,
    x: Array,
    w: Array,
    offset: Array,
    bias: Array | None = None,
    mask: Array | None = None,
    *,
    group: int = 1,
    offset_group: int = 1,
    **attributes: Any,
) -> list[Output]:
    geometry = conv_geometry(context, x, w, group, **attributes)
    check_bias(bias, len(w))
    (batch, channels), counts = x.shape[:2], [axis.count for axis in geometry]
    rank, taps, windows = len(geometry), math.prod(w.shape[2:]), math.prod(counts)
    require(offset_group >= 1 and channels % offset_group == 0, "offset_groups_divide_channels")
    require(offset.shape == (batch, offset_group * taps * rank, *counts), "offset_per_tap")
    require(mask is None or mask.shape == (batch, offset_group * taps, *counts), "mask_per_tap")
    planes = batch * offset_group
    wide = x.astype(np.float64).reshape(planes, channels // offset_group, *x.shape[2:])
    places = _places(geometry, offset.astype(np.float64).reshape(planes, taps, rank, windows))
    values = sample(wide, [linear_taps(at) for at in places])
    pairs = zip(places, geometry, strict=True)
    outside = np.any([(at < -a.begin) | (at > a.size - 1 + a.end) for at, a in pairs], 0)[:, None]
    context.facts.update(outside=bool(outside.any()))
    if (outside & (values != 0)).any() and context.choose(disputes.DEFORM_BORDER) == "whole_sample":
        values = np.where(outside, 0, values)
    columns = Rounded(values, sampling_error(wide, places, 2**rank))
    columns = columns if mask is None else columns * mask.reshape(planes, 1, taps * windows)
    filters = given(w).reshape(group, len(w) // group, w.shape[1] * taps)
    y = (filters @ columns.reshape(batch, group, w.shape[1] * taps, windows)).reshape(
        batch, len(w), *counts
    )
    return [(y if bias is None else y + along(bias, 1, x.ndim)).output(x.dtype)]


OPERATORS = {"DeformConv": Operator(deform_conv, since=19)}
