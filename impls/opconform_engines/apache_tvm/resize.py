"""Resize and Upsample, as `relax.op.image.resize2d` and `resize3d`."""

from typing import Any

from opconform_engines.adapter import UnsupportedError
from opconform_engines.apache_tvm.window import is_nhwc, layout, run
from opconform_engines.native.program import Program, call
from opconform_engines.native.resizing import Resizing, arrange, by_sizes


def _transform(resizing: Resizing) -> str:
    if resizing.transform == "tf_half_pixel_for_nn" and any(
        1 < length == size for length, size in zip(resizing.lengths, resizing.sizes, strict=True)
    ):
        raise UnsupportedError("tf_half_pixel_for_nn cannot leave one spatial axis as it is")
    if resizing.transform == "half_pixel_symmetric":
        raise UnsupportedError("no half_pixel_symmetric")
    return resizing.transform


def resize(program: Program) -> None:
    resizing = by_sizes(program, 3)
    added = int(len(resizing.spatial) == 1)
    keywords: dict[str, Any] = {
        "size": [*resizing.sizes, *[1] * added],
        "layout": layout(program, len(resizing.spatial) + added),
        "method": "nearest_neighbor" if resizing.mode == "nearest" else resizing.mode,
        "coordinate_transformation_mode": _transform(resizing),
    }
    if resizing.mode == "nearest":
        keywords.update(rounding_method=resizing.rounding)
    if resizing.mode == "cubic":
        keywords.update(cubic_alpha=program.get("cubic_coeff_a", -0.75))
        keywords.update(cubic_exclude=program.get("exclude_outside") or None)
    if resizing.transform == "tf_crop_and_resize":
        starts, ends = zip(*resizing.regions, *[(0.0, 1.0)] * added, strict=True)
        keywords.update(roi=starts + ends, extrapolation_value=program.get("extrapolation_value"))
    if added and resizing.transform in ("align_corners", "tf_crop_and_resize"):
        raise UnsupportedError("no 1-D resize, and these coordinates cannot take an added axis")
    undo = arrange(program, resizing, 2, is_nhwc(program))
    run(program, call(f"op.image.resize{len(keywords['size'])}d", "x", **keywords), "x")
    program.lines += undo
