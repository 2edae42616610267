"""Resize and Upsample, as RESIZE_NEAREST_NEIGHBOR and RESIZE_BILINEAR."""

from opconform_engines.adapter import UnsupportedError
from opconform_engines.flatbuffer.program import int32, only, run
from opconform_engines.native.program import Program
from opconform_engines.native.resizing import arrange, by_sizes

_FLAGS: dict[str, dict[str, bool]] = {
    "asymmetric": {},
    "align_corners": {"alignCorners": True},
    "half_pixel": {"halfPixelCenters": True},
    "tf_half_pixel_for_nn": {"halfPixelCenters": True},
}
_ROUNDING = {
    "asymmetric": "floor",
    "align_corners": "round_prefer_ceil",
    "half_pixel": "round_prefer_ceil",
    "tf_half_pixel_for_nn": "floor",
}


def resize(program: Program) -> None:
    resizing = by_sizes(program, 2)
    if resizing.mode == "nearest":
        operator, options = "RESIZE_NEAREST_NEIGHBOR", "ResizeNearestNeighborOptions"
        if _ROUNDING.get(resizing.transform) != resizing.rounding:
            raise UnsupportedError(f"{operator} has no such pair of coordinates and rounding")
    elif resizing.mode == "linear":
        operator, options = "RESIZE_BILINEAR", "ResizeBilinearOptions"
        if resizing.transform not in ("asymmetric", "align_corners", "half_pixel"):
            raise UnsupportedError(f"{operator} has only asymmetric, align_corners and half_pixel")
    else:
        raise UnsupportedError("no cubic resize")
    only(program, operator, "float32", "int8", "uint8", "int16")
    undo = arrange(program, resizing, 2, channels_last=True)
    (batch, channels), sizes = resizing.outer, [*resizing.sizes, 1][:2]
    shape, flags = [batch, *sizes, channels], _FLAGS[resizing.transform]
    program.assign("y", run(operator, ["x", int32(sizes)], shape, options, **flags))
    program.lines += undo
