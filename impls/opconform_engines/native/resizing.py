"""The attributes and inputs of Resize and Upsample as the numbers that engines take."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from opconform_engines.adapter import UnsupportedError
from opconform_engines.native.arranging import AS_2D
from opconform_engines.native.program import Program, source

MOVED = "the resized axes are moved behind a batch and a channel axis"


def _axes(program: Program, ndim: int) -> list[int]:
    return [axis % ndim for axis in program.get("axes", range(ndim))]


def read_target(program: Program, shape: tuple[int, ...]) -> tuple[str, list[Any]]:
    """`size` or `scale_factor`, and its value for every axis of the input."""
    scales, sizes = program.values(1 if program.opset < 11 else 2), program.values(3)
    axes = _axes(program, len(shape))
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


def coordinates(program: Program) -> tuple[str, str]:
    """The coordinate transformation and the rounding of nearest, with their defaults."""
    legacy = program.opset < 11
    return (
        program.get("coordinate_transformation_mode", "asymmetric" if legacy else "half_pixel"),
        program.get("nearest_mode", "floor" if legacy else "round_prefer_floor"),
    )


def spatial_axes(ndim: int, changed: Sequence[int], most: int) -> list[int]:
    """The axes to hand over as spatial ones: those of an NHWC image, or else the last ones."""
    if ndim == 4 and 1 in changed and set(changed) <= {1, 2}:
        return [1, 2]
    spatial = list(range(min([2 if ndim > 2 else 0, *changed]), ndim))
    if len(spatial) > most:
        raise UnsupportedError(f"no more than {most} axes can be resized")
    return spatial


@dataclass(frozen=True)
class Resizing:
    """A resize for an engine that takes sizes alone. The lists have an entry per spatial axis."""

    shape: tuple[int, ...]
    spatial: Sequence[int]
    lengths: Sequence[int]
    sizes: Sequence[int]
    regions: Sequence[tuple[float, float]]
    mode: str
    transform: str
    rounding: str

    @property
    def is_nhwc(self) -> bool:
        return self.spatial[-1] < len(self.shape) - 1

    @property
    def outer(self) -> tuple[int, int]:
        """The lengths of the batch and the channel axis."""
        others = [1, 1, *(n for axis, n in enumerate(self.shape) if axis not in self.spatial)]
        return others[-2], others[-1]


def by_sizes(program: Program, most: int) -> Resizing:
    """Binds `x`. Coordinates then follow the ratio of the sizes, one of ONNX's readings."""
    shape = program.bind("x", 0)
    (keyword, sizes), (transform, rounding) = read_target(program, shape), coordinates(program)
    if keyword != "size":
        sizes = [math.floor(n * Fraction(scale)) for n, scale in zip(shape, sizes, strict=True)]
        program.note("scales are turned into sizes")
    regions = dict.fromkeys(range(len(shape)), (0.0, 1.0))
    if transform == "tf_crop_and_resize":
        roi, axes = program.values(1), _axes(program, len(shape))
        regions.update({axis: (roi[i], roi[i + len(axes)]) for i, axis in enumerate(axes)})
    changed = [a for a, n in enumerate(shape) if sizes[a] != n or regions[a] != (0, 1)]
    spatial = spatial_axes(len(shape), changed, most)
    if program.get("antialias") and any(sizes[axis] < shape[axis] for axis in spatial):
        raise UnsupportedError("no antialias")
    to_one = any(sizes[axis] == 1 < shape[axis] for axis in spatial)
    if transform == "pytorch_half_pixel" and not to_one:
        transform = "half_pixel"
    picked = ([values[axis] for axis in spatial] for values in (shape, sizes))
    boxes, mode = [regions[axis] for axis in spatial], program.get("mode", "nearest")
    return Resizing(shape, spatial, next(picked), next(picked), boxes, mode, transform, rounding)


def arrange(program: Program, resizing: Resizing, least: int, channels_last: bool) -> list[str]:
    """Give `x` a batch, a channel and `least` spatial axes. Returns the lines that undo it."""
    undo, rank = [], max(least, len(resizing.spatial))
    if not resizing.is_nhwc and len(resizing.shape) != rank + 2:
        added = [1] * (rank - len(resizing.spatial))
        framed = source([*resizing.outer, *resizing.lengths, *added])
        program.assign("x", f"x.reshape{framed}", AS_2D if added else MOVED)
        index = ["0" if a < 2 - resizing.spatial[0] else ":" for a in range(rank + 2 - len(added))]
        undo.append(f"y = y[{', '.join(index + ['0'] * len(added))}]")
    if resizing.is_nhwc != channels_last:
        last, first = (0, *range(2, rank + 2), 1), (0, rank + 1, *range(1, rank + 1))
        there, back = (last, first) if channels_last else (first, last)
        program.assign("x", f"x.transpose{there}", None if channels_last else MOVED)
        undo.insert(0, f"y = y.transpose{back}")
    return undo
