"""Sampling from images, and putting windows back into them."""

import math
from collections.abc import Callable

from opconform_engines.adapter import UnsupportedError
from opconform_engines.native.program import call, lacking, source
from opconform_engines.native.window import CROPPED, even_padding, explicit_window, unless_all
from opconform_engines.pytorch.program import TorchProgram, pad_list


def grid_sample(program: TorchProgram) -> None:
    ndim, mode = len(program.bind("x", 0)), program.get("mode", "linear")
    program.bind("grid", 1)
    mode = {"linear": "bilinear", "cubic": "bicubic"}.get(mode, mode)
    if ndim != 4 and (ndim != 5 or mode == "bicubic"):
        raise UnsupportedError("grid_sample is 2-D or 3-D, and bicubic is 2-D")
    program.one_type("grid_sample", 0, 1)
    program.lay_out("x", ndim)
    padding, aligns = program.get("padding_mode"), bool(program.get("align_corners"))
    y = call("F.grid_sample", "x", "grid", mode=mode, padding_mode=padding, align_corners=aligns)
    program.assign("y", y)


def affine_grid(program: TorchProgram) -> None:
    program.bind("theta", 0)
    size, aligns = program.values(1), bool(program.get("align_corners"))
    program.assign("y", call("F.affine_grid", "theta", size=size, align_corners=aligns))


def col2im(program: TorchProgram) -> None:
    program.bind("x", 0)
    if len(program.values(1)) != 2:
        raise UnsupportedError("fold is 2-D")
    window = explicit_window(program, [0, 0, *program.values(1)], program.values(2))
    padding, begins, ends = even_padding(window)
    folded = call(
        "F.fold",
        "x",
        output_size=list(map(sum, zip(window.sizes, begins, ends, strict=True))),
        kernel_size=window.kernel,
        dilation=unless_all(window.dilations, 1),
        padding=unless_all(padding, 0),
        stride=unless_all(window.strides, 1),
    )
    program.assign("y", folded)
    if any(begins + ends):
        program.assign("y", call("F.pad", "y", pad=[-n for n in pad_list(begins, ends)]), CROPPED)


def max_unpool(program: TorchProgram) -> None:
    shape = program.bind("x", 0)
    program.bind("indices", 1)
    w = explicit_window(program, shape, program.get("kernel_shape"))
    full = [(n - 1) * s + k for n, s, k in zip(w.sizes, w.strides, w.kernel, strict=True)]
    inferred = [n - begin - end for n, begin, end in zip(full, w.begins, w.ends, strict=True)]
    target = program.values(2) or [*shape[:2], *inferred]
    sizes = target[2:]
    is_plain = w.is_symmetric and sizes == inferred
    padding = [max(0, n - size + 1) // 2 for n, size in zip(full, sizes, strict=True)]
    axes = zip(full, padding, sizes, w.strides, strict=True)
    if any(abs(n - 2 * pad - size) >= stride for n, pad, size, stride in axes):
        raise UnsupportedError("no output size that is a stride or more from the inferred one")
    cells, given = math.prod(sizes), math.prod(w.sizes)
    if tuple(target[:2]) != shape[:2] or any(
        index // cells != place // given for place, index in enumerate(program.values(1))
    ):
        raise UnsupportedError("an index stays within its own plane")
    program.assign("indices", f"indices % {cells}", "each plane's offset is taken off the indices")
    program.lay_out("x", len(shape))
    y = call(
        f"F.max_unpool{w.rank}d",
        *("x", "indices", source(w.kernel), source(w.strides)),
        padding=unless_all(padding, 0),
        output_size=None if is_plain else sizes,
    )
    program.assign("y", y)


TRANSLATIONS: dict[str, Callable[[TorchProgram], None]] = {
    "AffineGrid": affine_grid,
    "Col2Im": col2im,
    "DeformConv": lacking("deform_conv2d is in torchvision"),
    "GridSample": grid_sample,
    "MaxRoiPool": lacking("roi_pool is in torchvision"),
    "MaxUnpool": max_unpool,
    "NonMaxSuppression": lacking("nms is in torchvision"),
    "RoiAlign": lacking("roi_align is in torchvision"),
}
