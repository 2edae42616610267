"""RoiAlign and MaxRoiPool."""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from opconform_reference import bounds, disputes
from opconform_reference.arithmetic import extreme
from opconform_reference.bounds import Limits, Output
from opconform_reference.core import Array, Context, Operator, UndefinedResultError, require
from opconform_reference.dtypes import float_info
from opconform_reference.rounded import Rounded
from opconform_reference.vision.sampling import corners, linear_taps, sampling_error

BLOCK_ELEMENTS = 1 << 16


def _check(x: Array, rois: Array, columns: int, items: Array, bins: Sequence[int]) -> None:
    require(x.ndim == 4, "input_is_4d", x=x.shape)
    require(items.ndim == 1 and rois.shape == (len(items), columns), "rois_shape", rois=rois.shape)
    require(len(bins) == 2 and min(bins) >= 1, "output_size_positive", size=bins)
    if 0 in x.shape[2:] or ((items < 0) | (items >= len(x))).any():
        raise UndefinedResultError("a region is in no image")


def _alike_regions(
    items: Array, lengths: Array, bins: Sequence[int], ratio: int, channels: int
) -> Iterator[tuple[int, list[int], list[int]]]:
    """An item, the samples of a bin along each axis, and a block of the regions that have both."""
    found = defaultdict(list)
    for number, (item, sides) in enumerate(zip(items.tolist(), lengths / bins, strict=True)):
        found[item, *(ratio or max(1, math.ceil(side)) for side in sides)].append(number)
    for (item, *counts), numbers in found.items():
        step = max(1, BLOCK_ELEMENTS // max(1, channels * math.prod([*bins, *counts])))
        yield from ((item, counts, numbers[n : n + step]) for n in range(0, len(numbers), step))


def _sample_places(starts: Array, lengths: Array, bins: int, count: int) -> Array:
    """(regions, bins, samples) along one axis."""
    steps = np.arange(bins)[:, None] + (np.arange(count) + 0.5) / count
    return np.asarray(starts[:, None, None] + steps * lengths[:, None, None] / bins)


def _pool_regions(
    context: Context, image: Array, lines: list[Array], mode: str, roundoff: float
) -> tuple[Rounded, Array]:
    """The bins (C, regions, height, width), and those that rounding could tip outside."""
    rows, columns = np.broadcast_arrays(lines[0][:, :, None, :, None], lines[1][:, None, :, None])
    places, taps, tips = [rows.reshape(1, -1), columns.reshape(1, -1)], [], False
    for at, size in zip(places, image.shape[2:], strict=True):
        beyond = ((at < 0) | (at > size - 1)).any()
        context.facts["outside"] |= bool(beyond)
        if beyond and context.choose(disputes.ROI_BORDER) == "clamped":
            tips |= np.minimum(abs(at + 1), abs(at - size)) < 8 * roundoff * size
            at = np.where((at < -1) | (at > size), -2, np.clip(at, 0, size - 1))
        taps.append(linear_taps(at))
    parts = list(corners(image, taps))
    by_corner = mode == "max" and context.choose(disputes.ROI_MAX) == "weighted_corner"
    values = np.max(parts, 0) if by_corner else np.sum(parts, 0)
    samples = Rounded(values, sampling_error(image, places, 4)).reshape(image.shape[1], *rows.shape)
    pooled = (
        samples.mean((4, 5))[..., 0, 0] if mode == "avg" else samples.moved(lambda v: v.max((4, 5)))
    )
    tipping = np.broadcast_to(tips, (1, rows.size)).reshape(rows.shape)
    return pooled, np.asarray(tipping.any((3, 4)))


def roi_align(
    context: Context,
    x: Array,
    rois: Array,
    items: Array,
    *,
    coordinate_transformation_mode: str | None = None,
    mode: str = "avg",
    output_height: int = 1,
    output_width: int = 1,
    sampling_ratio: int = 0,
    spatial_scale: float = 1.0,
) -> list[Output]:
    usual = "half_pixel" if context.node.opset >= 16 else "output_half_pixel"
    transform, bins = coordinate_transformation_mode or usual, (output_height, output_width)
    require(transform in ("half_pixel", "output_half_pixel"), "coordinate_mode_known")
    require(mode in ("avg", "max"), "mode_known", mode=mode)
    require(sampling_ratio >= 0, "sampling_ratio_not_negative", sampling_ratio=sampling_ratio)
    _check(x, rois, 4, items, bins)
    boxes = rois.astype(np.float64) * spatial_scale - (transform == "half_pixel") / 2
    starts, lengths = boxes[:, 1::-1], boxes[:, :1:-1] - boxes[:, 1::-1]
    context.facts.update(outside=False, small=bool((lengths < 1).any()))
    legacy = context.facts["small"] and transform == "output_half_pixel"
    if legacy and context.choose(disputes.SMALL_ROI) == "one_cell":
        lengths = np.maximum(lengths, 1)
    wide, shape = x.astype(np.float64), (len(rois), x.shape[1], *bins)
    y, error, free = np.zeros(shape), np.zeros(shape), np.zeros(shape, bool)
    if (lengths <= 0).any():
        context.doubt("a region is empty or inside out")
    roundoff = float(float_info(x.dtype).eps)
    for item, counts, some in _alike_regions(items, lengths, bins, sampling_ratio, x.shape[1]):
        axes = zip(starts[some].T, lengths[some].T, bins, counts, strict=True)
        lines = [_sample_places(*axis) for axis in axes]
        pooled, tips = _pool_regions(context, wide[item : item + 1], lines, mode, roundoff)
        y[some], error[some] = pooled.value.swapaxes(0, 1), pooled.error.swapaxes(0, 1)
        free[some] = tips[:, None]
    return [Rounded(y, error).output(x.dtype, free=free)]


def _bins(first: int, last: int, count: int, size: int, nudge: float) -> list[slice]:
    """Where a bin's length is not dyadic, rounding can move a whole edge by a cell."""
    length = max(last - first + 1, 1) / count
    nudge *= (length * 1024) % 1 != 0
    edges = np.arange(count + 1) * max(last - first + 1, 1) / count * (1 + nudge)
    starts, ends = (
        np.clip(first + e, 0, size).astype(int) for e in (np.floor(edges), np.ceil(edges))
    )
    return list(map(slice, starts[:-1], ends[1:]))


def max_roi_pool(
    context: Context,
    x: Array,
    rois: Array,
    *,
    pooled_shape: Sequence[int],
    spatial_scale: float = 1.0,
) -> list[Output]:
    """The text does not define the bins. They are Fast R-CNN's, where the operator comes from."""
    require(rois.ndim == 2 and rois.shape[1] == 5, "rois_shape", rois=rois.shape)
    wide, items = x.astype(np.float64), rois[:, 0].astype(np.int64)
    _check(x, rois, 5, items, pooled_shape)
    scaled = rois[:, 1:].astype(np.float64) * spatial_scale
    if (scaled % 1 == 0.5).any():
        context.doubt("a corner lies between two cells")
    boxes = np.rint(scaled).astype(int)

    def bins(nudges: tuple[float, ...]) -> list[list[list[slice]]]:
        return [
            [
                _bins(*a)
                for a in zip(b[1::-1], b[:1:-1], pooled_shape, x.shape[2:], nudges, strict=True)
            ]
            for b in boxes
        ]

    def pooled(regions: list[list[list[slice]]], pick: np.ufunc) -> Array:
        y = np.zeros((len(rois), x.shape[1], *pooled_shape))
        for n, (row_bins, column_bins) in enumerate(regions):
            for i, rows in enumerate(row_bins):
                if rows.start < rows.stop:
                    line = pick.reduce(wide[items[n], :, rows], 1)
                    for j, columns in enumerate(column_bins):
                        if columns.start < columns.stop:
                            y[n, :, i, j] = pick.reduce(line[:, columns], 1)
        return y

    ours = bins((0, 0))
    y = extreme(np.maximum, partial(pooled, ours), x.dtype)

    def with_moved_edges(limits: Limits) -> Limits:
        also, seen = list(limits.also), [ours]
        for regions in map(bins, itertools.product((-1e-6, 0, 1e-6), repeat=2)):
            if regions not in seen:
                seen.append(regions)
                other = extreme(np.maximum, partial(pooled, regions), x.dtype)
                also += [other.value, *other.limits.also]
        also = [other for other in also if other.tobytes() != y.value.tobytes()]
        empty = [
            [[r.start >= r.stop or c.start >= c.stop for c in cs] for r in rs] for rs, cs in ours
        ]
        free = np.array(empty, bool).reshape(len(rois), 1, *pooled_shape)
        return bounds.unspecified_where(free, replace(limits, also=also))

    return [bounds.with_limits(y, with_moved_edges)]


OPERATORS = {"MaxRoiPool": Operator(max_roi_pool), "RoiAlign": Operator(roi_align, since=10)}
