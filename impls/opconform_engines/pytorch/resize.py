"""Resize and Upsample, as F.interpolate."""

from typing import Any

from opconform_engines.adapter import UnsupportedError
from opconform_engines.native.program import call
from opconform_engines.native.resizing import MOVED, coordinates, read_target, spatial_axes
from opconform_engines.pytorch.program import TorchProgram

_NEAREST = {
    ("asymmetric", "floor"): "nearest",
    ("half_pixel", "round_prefer_ceil"): "nearest-exact",
}
_LINEAR = {1: "linear", 2: "bilinear", 3: "trilinear"}


def _mode(program: TorchProgram, rank: int, shrinks: bool, to_one: bool) -> dict[str, Any]:
    transform, rounding = coordinates(program)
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


def resize(program: TorchProgram) -> None:
    shape = program.bind("x", 0)
    keyword, target = read_target(program, shape)
    same = list(shape) if keyword == "size" else [1.0] * len(shape)
    changed = [axis for axis in range(len(shape)) if target[axis] != same[axis]]
    spatial, front, back = spatial_axes(len(shape), changed, 3), "", ""
    if spatial[-1] < len(shape) - 1:
        front, back = "x.permute(0, 3, 1, 2)", "y.permute(0, 2, 3, 1)"
    elif added := 2 - spatial[0]:
        front, back = f"x[{', '.join(['None'] * added)}]", f"y[{', '.join('0' * added)}]"
    shrinks = any(target[axis] < same[axis] for axis in spatial)
    to_one = any(shape[a] > 1 and target[a] * shape[a] / same[a] < 2 for a in spatial)
    keywords = _mode(program, len(spatial), shrinks, to_one)
    if front:
        program.assign("x", front, MOVED)
    program.lay_out("x", len(spatial) + 2)
    keywords = {keyword: [target[axis] for axis in spatial], **keywords}
    program.assign("y", call("F.interpolate", "x", **keywords))
    if back:
        program.assign("y", back)
