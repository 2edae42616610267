"""Resize and Upsample, as F.vision.interpolate."""

from opconform_engines.adapter import UnsupportedError
from opconform_engines.meg_engine.program import compute, keep_half
from opconform_engines.native.program import Program
from opconform_engines.native.resizing import Resizing, arrange, by_sizes

_LINEAR = {1: "linear", 2: "bilinear", 3: "trilinear"}


def _mode(program: Program, resizing: Resizing) -> str:
    rank = len(resizing.spatial)
    if resizing.mode == "linear":
        if resizing.transform not in ("half_pixel", "align_corners"):
            raise UnsupportedError("linear has only half_pixel and align_corners")
        return _LINEAR[rank]
    if rank > 2:
        raise UnsupportedError("only linear resizes three axes")
    if resizing.mode == "nearest":
        if (resizing.transform, resizing.rounding) != ("asymmetric", "floor"):
            raise UnsupportedError("nearest is asymmetric with floor")
        return "nearest"
    plain = program.get("cubic_coeff_a", -0.75) == -0.75 and not program.get("exclude_outside")
    if resizing.transform != "half_pixel" or not plain:
        raise UnsupportedError("bicubic is half_pixel, with cubic_coeff_a of -0.75, edges repeated")
    return "bicubic"


def resize(program: Program) -> None:
    resizing = by_sizes(program, 3)
    mode = _mode(program, resizing)
    undo = arrange(program, resizing, 1 if mode == "linear" else 2, channels_last=False)
    sizes = [*resizing.sizes, 1][: max(2, len(resizing.sizes))]
    size = sizes[0] if mode == "linear" else sizes
    aligns = resizing.transform == "align_corners" or None
    compute(program, "F.vision.interpolate", "x", size=size, mode=mode, align_corners=aligns)
    keep_half(program)
    program.lines += undo
