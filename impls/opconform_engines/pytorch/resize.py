"""Resize and Upsample, as F.interpolate."""

import math
from fractions import Fraction
from typing import Any

from opconform_engines.adapter import UnsupportedError
from opconform_engines.pytorch.program import Program, call

_NEAREST = {
    ("asymmetric", "floor"): "nearest",
    ("half_pixel", "round_prefer_ceil"): "nearest-exact",
}
_LINEAR = {1: "linear", 2: "bilinear", 3: "trilinear"}


def _target(program: Program, shape: tuple[int, ...]) -> tuple[str, list[Any]]:
    """F.interpolate's keyword, and its value for every axis of the input."""
    scales, sizes = program.values(1 if program.opset < 11 else 2), program.values(3)
    axes = [axis % len(shape) for axis in program.get("axes", range(len(shape)))]
    policy = program.get("keep_aspect_ratio_policy", "stretch")
    if sizes and policy != "stretch":
        ratios = [Fraction(size, shape[axis]) for size, axis in zip(sizes, axes, strict=True)]
        scale = min(ratios) if policy == "not_larger" else max(ratios)
        sizes = [math.floor(scale * shape[axis] + Fraction(1, 2)) for axis in axes]
        program.note("keep_aspect_ratio_policy is turned into sizes")
    given = dict(zip(axes, sizes or scales, strict=True))
    if sizes:
        return "size", [given.get(axis, length) for axis, length in enumerate(shape)]
    return "scale_factor", [given.get(axis, 1.0) for axis in range(len(shape))]


def _mode(program: Program, rank: int, shrinks: bool, to_one: bool) -> dict[str, Any]:
    legacy = program.opset < 11
    transform = program.get(
        "coordinate_transformation_mode", "asymmetric" if legacy else "half_pixel"
    )
    rounding = program.get("nearest_mode", "floor" if legacy else "round_prefer_floor")
    if transform == "pytorch_half_pixel":
        if to_one:
            raise UnsupportedError("an output of size 1 samples the centre, not the first cell")
        transform = "half_pixel"
    mode = program.get("mode", "nearest")
    if mode == "nearest":
        if (transform, rounding) not in _NEAREST:
            raise UnsupportedError(
                "nearest is either asymmetric with floor, or half_pixel with round_prefer_ceil"
            )
        return {"mode": _NEAREST[transform, rounding]}
    if transform not in ("half_pixel", "align_corners"):
        raise UnsupportedError("linear and cubic have only half_pixel and align_corners")
    excludes, a = bool(program.get("exclude_outside")), program.get("cubic_coeff_a", -0.75)
    pillow = (
        transform == "half_pixel" and rank == 2 and excludes and (mode == "linear" or a == -0.5)
    )
    antialias = bool(program.get("antialias")) and (shrinks or pillow)
    if antialias and not pillow:
        raise UnsupportedError(
            "antialias is Pillow's: 2-D, half_pixel, exclude_outside, and cubic_coeff_a of -0.5"
        )
    if mode == "cubic" and not antialias and (rank != 2 or excludes or a != -0.75):
        raise UnsupportedError("bicubic is 2-D, with cubic_coeff_a of -0.75 and no exclude_outside")
    return {
        "mode": "bicubic" if mode == "cubic" else _LINEAR[rank],
        "align_corners": transform == "align_corners",
        "antialias": antialias or None,
    }


def resize(program: Program) -> None:
    shape = program.bind("x", 0)
    keyword, target = _target(program, shape)
    same = list(shape) if keyword == "size" else [1.0] * len(shape)
    changed = [axis for axis in range(len(shape)) if target[axis] != same[axis]]
    front, back = "", ""
    if len(shape) == 4 and 1 in changed and set(changed) <= {1, 2}:
        spatial, front, back = [1, 2], "x.permute(0, 3, 1, 2)", "y.permute(0, 2, 3, 1)"
    else:
        spatial = list(range(min([2 if len(shape) > 2 else 0, *changed]), len(shape)))
        if added := 2 - spatial[0]:
            front, back = f"x[{', '.join(['None'] * added)}]", f"y[{', '.join('0' * added)}]"
    if len(spatial) > 3:
        raise UnsupportedError("no more than three axes can be resized")
    shrinks = any(target[axis] < same[axis] for axis in spatial)
    to_one = any(shape[a] > 1 and target[a] * shape[a] / same[a] < 2 for a in spatial)
    keywords = _mode(program, len(spatial), shrinks, to_one)
    if front:
        program.assign("x", front, "the resized axes are moved behind a batch and a channel axis")
    program.lay_out("x", len(spatial) + 2)
    keywords = {keyword: [target[axis] for axis in spatial], **keywords}
    program.assign("y", call("F.interpolate", "x", **keywords))
    if back:
        program.assign("y", back)
