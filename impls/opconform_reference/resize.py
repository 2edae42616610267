"""Resize and Upsample: the output's size and each axis's line through the input."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

import numpy as np

from opconform_reference import coordinates, disputes, interpolate
from opconform_reference.axes import normalize_axes
from opconform_reference.bounds import Output
from opconform_reference.coordinates import HALF, Line
from opconform_reference.core import Array, Context, UndefinedResultError, require
from opconform_reference.dtypes import is_float

CROP = "tf_crop_and_resize"
Roi = tuple[Fraction, Fraction]
WHOLE: Roi = (Fraction(0), Fraction(1))
_fraction = lru_cache(maxsize=1024)(Fraction)


@dataclass(frozen=True)
class Target:
    """One axis's new size, that size before rounding, and the scale for its coordinates."""

    resized: int
    width: Fraction
    scale: Fraction


def _coordinate_modes(opset: int) -> list[str]:
    exists = {"tf_half_pixel_for_nn": opset < 13, "half_pixel_symmetric": opset >= 19}
    return [mode for mode in coordinates.MODES if exists.get(mode, True)]


def _regions(context: Context, roi: Array | None, count: int) -> list[Roi]:
    if roi is None or not roi.size:
        context.doubt(f"{CROP} has no roi")
        return [WHOLE] * count
    require(roi.shape == (2 * count,), "roi_per_axis", roi=roi.shape, axes=count)
    edges = roi.astype(np.float64).tolist()
    if not all(map(math.isfinite, edges)):
        raise UndefinedResultError("the roi is not finite")
    return [(_fraction(edges[i]), _fraction(edges[i + count])) for i in range(count)]


def _from_scale(context: Context, length: int, given: float, roi: Roi) -> Target:
    require(0 < given < math.inf, "scales_positive", scale=given)
    scale = _fraction(given)
    width = length * scale
    if roi != WHOLE and roi[1] - roi[0] != 1 and context.choose(disputes.CROP_SIZE) == "times_roi":
        width *= roi[1] - roi[0]
    if width.denominator == 1 and width > 0 and roi == WHOLE:
        return Target(int(width), width, scale)
    resized, rounded = math.floor(width), math.floor(np.float32(float(width)))
    if resized != rounded and context.choose(disputes.SIZE_ROUNDING) == "float32":
        resized = rounded
    if resized < 0:
        raise UndefinedResultError("the roi gives a negative size")
    if length and not resized:
        context.doubt("the scale leaves no output")
    elif resized != length * scale and context.choose(disputes.RESIZE_SCALE) == "size_ratio":
        scale = Fraction(resized, length)
    return Target(resized, width, scale)


def _from_sizes(
    context: Context, lengths: list[int], sizes: list[int], policy: str
) -> list[Target]:
    require(min(sizes) >= 0, "sizes_not_negative", sizes=sizes)
    pairs = list(zip(sizes, lengths, strict=True))
    if any(size and not length for size, length in pairs):
        raise UndefinedResultError("an empty axis has nothing to sample")
    if not all(sizes):
        context.doubt("a size of 0 gives no scale")
    ratios = [Fraction(size, length) if size else Fraction(1) for size, length in pairs]
    if policy == "stretch":
        return [Target(n, Fraction(n), ratio) for n, ratio in zip(sizes, ratios, strict=True)]
    common = min(ratios) if policy == "not_larger" else max(ratios)
    targets = []
    for length in lengths:
        width, scale = common * length, common
        resized = math.floor(width + HALF)
        if width.denominator == 2 and common.denominator.bit_count() != 1:
            context.doubt("the policy's size is a tie that no binary fraction can hit")
        if not resized:
            context.doubt("the policy leaves no output")
        elif resized != width and context.choose(disputes.ASPECT_SCALE) == "size_ratio":
            scale = Fraction(resized, length)
        targets.append(Target(resized, width, scale))
    return targets


def _line(context: Context, mode: str, axis: int, length: int, target: Target, roi: Roi) -> Line:
    if mode == "align_corners" and target.resized == 1 < length:
        context.doubt("align_corners divides by zero for an output of size 1")
    if mode == "tf_half_pixel_for_nn" and target.scale == 1 and length > 1:
        reading = context.choose(disputes.UNIT_SCALE_AXIS)
        if reading == "untouched" or (reading == "spatial" and axis < 2):
            mode = "asymmetric"
    return coordinates.line(mode, length, target.resized, target.scale, target.width, roi)


def _describe(
    x: Array, lines: dict[int, Line], rois: dict[int, Roi], rounding: str | None
) -> dict[str, Any]:
    """One entry per axis of x, for a spec's traits. Each list is made when it is called for."""

    def per_axis(fact: Callable[[Line], Any], default: Any = False) -> Callable[[], list[Any]]:
        return lambda: [fact(lines[a]) if a in lines else default for a in range(x.ndim)]

    return {
        "scale": per_axis(lambda line: float(line.scale), 1.0),
        "tie": per_axis(lambda line: bool((line.halves == 1).any())),
        "outside": per_axis(lambda line: bool(coordinates.outside(line).any())),
        "moved": per_axis(lambda line: x.size > 0 and interpolate.moves(line, rounding)),
        "fragile": per_axis(lambda line: bool(interpolate.nudges(line, rounding))),
        "missed": per_axis(lambda line: interpolate.float32_misses(line, rounding)),
        "roi": lambda: [[float(edge) for edge in rois.get(a, WHOLE)] for a in range(x.ndim)],
    }


def _resize(
    context: Context,
    x: Array,
    roi: Array | None = None,
    scales: Array | None = None,
    sizes: Array | None = None,
    *,
    antialias: int = 0,
    axes: Sequence[int] | None = None,
    coordinate_transformation_mode: str = "half_pixel",
    cubic_coeff_a: float = -0.75,
    exclude_outside: int = 0,
    extrapolation_value: float = 0.0,
    keep_aspect_ratio_policy: str = "stretch",
    mode: str = "nearest",
    nearest_mode: str = "round_prefer_floor",
) -> list[Output]:
    transform, policy = coordinate_transformation_mode, keep_aspect_ratio_policy
    require(mode in ("nearest", "linear", "cubic"), "mode_known", mode=mode)
    require(nearest_mode in coordinates.ROUNDINGS, "nearest_mode_known", value=nearest_mode)
    known = transform in _coordinate_modes(context.node.opset)
    require(known, "coordinate_mode_known", value=transform)
    require(policy in ("stretch", "not_larger", "not_smaller"), "policy_known", value=policy)
    given = [tensor for tensor in (scales, sizes) if tensor is not None and tensor.size]
    require(len(given) == 1, "scales_or_sizes")
    listed = normalize_axes(axes, x.ndim)
    name = "scales" if given[0] is scales else "sizes"
    require(given[0].shape == (len(listed),), f"{name}_per_axis", shape=given[0].shape)
    lengths = [x.shape[axis] for axis in listed]
    rois = _regions(context, roi, len(listed)) if transform == CROP else [WHOLE] * len(listed)
    if name == "sizes":
        targets = _from_sizes(context, lengths, given[0].tolist(), policy)
    else:
        if policy != "stretch":
            context.doubt("keep_aspect_ratio_policy is not applicable to scales")
        entries = zip(lengths, given[0].tolist(), rois, strict=True)
        targets = [_from_scale(context, *entry) for entry in entries]
    every = {
        axis: _line(context, transform, axis, length, target, region)
        for axis, length, target, region in zip(listed, lengths, targets, rois, strict=True)
    }
    stretched = antialias and mode != "nearest"
    lines = {a: n for a, n in every.items() if not n.is_identity or (stretched and n.scale < 1)}
    rounding = nearest_mode if mode == "nearest" else None
    context.facts.update(_describe(x, every, dict(zip(listed, rois, strict=True)), rounding))
    if any(interpolate.barely_misses(line, rounding) for line in lines.values()):
        context.doubt("a rounded scale or roi puts a point within float32 rounding of a boundary")
    if mode == "nearest":
        if antialias or exclude_outside:
            context.doubt("antialias and exclude_outside speak of weights, and nearest has none")
        roundings = {axis: _rounding(context, line, nearest_mode) for axis, line in lines.items()}
        return [interpolate.pick_nearest(x, lines, roundings, extrapolation_value)]
    if not (is_float(x.dtype) or x.dtype.kind in "iu"):
        raise UndefinedResultError(f"{x.dtype} cannot be interpolated")
    if not np.isfinite(x).all():
        context.doubt("the text does not say whether a weight of zero hides an infinity or NaN")
    kernel = interpolate.Filter(
        mode == "cubic", cubic_coeff_a, bool(antialias), bool(exclude_outside)
    )
    return [interpolate.interpolate(x, lines, kernel, extrapolation_value)]


def _rounding(context: Context, line: Line, nearest_mode: str) -> str:
    if context.node.opset < 11 and line.scale < 1:
        return context.choose(disputes.LEGACY_DOWNSAMPLE)
    return nearest_mode


def _legacy(context: Context, x: Array, scales: Array, *, mode: str = "nearest") -> list[Output]:
    """Before opset 11 there was one coordinate mapping, later named asymmetric with floor."""
    require(mode in ("nearest", "linear"), "mode_known", mode=mode)
    return _resize(
        context,
        x,
        scales=scales,
        mode=mode,
        coordinate_transformation_mode="asymmetric",
        nearest_mode="floor",
    )


def resize(context: Context, *inputs: Any, **attributes: Any) -> list[Output]:
    return (_legacy if context.node.opset < 11 else _resize)(context, *inputs, **attributes)


def upsample(context: Context, x: Array, scales: Array, *, mode: str = "nearest") -> list[Output]:
    require((scales >= 1).all(), "scales_at_least_one", scales=scales.tolist())
    return _legacy(context, x, scales, mode=mode)
