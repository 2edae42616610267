"""Col2Im and MaxUnpool, which put the contents of windows back into an image."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from opconform_reference import window
from opconform_reference.arithmetic import multilinear
from opconform_reference.bounds import Output
from opconform_reference.core import Array, Context, Operator, UndefinedResultError, require
from opconform_reference.movement.scatter import written


def col2im(
    context: Context, x: Array, image: Array, block: Array, **attributes: Any
) -> list[Output]:
    require(x.ndim == 3, "input_is_3d", x=x.shape)
    require(image.ndim == 1 and image.size >= 2, "image_has_two_axes", image_shape=image)
    require(block.shape == image.shape, "block_per_axis", block_shape=block)
    require((image >= 0).all(), "sizes_not_negative", image_shape=image)
    if x.dtype.kind == "b":
        raise UndefinedResultError("the text has no arithmetic on truth values")
    sizes, kernel = tuple(image.tolist()), block.tolist()
    given = window.options(np.empty((0, 0, *sizes)), kernel, **attributes)
    geometry = window.slide(context, sizes, given)
    counts, (channels, spare) = [a.count for a in geometry], divmod(x.shape[1], math.prod(kernel))
    require(not spare and x.shape[2] == math.prod(counts), "columns_match_blocks", x=x.shape)

    def fold(columns: Array) -> Array:
        blocks = columns.reshape(len(x), channels, math.prod(kernel), *counts)
        return window.overlap_add(
            lambda tap: blocks[:, :, np.ravel_multi_index(tap, kernel)],
            blocks.shape[:2],
            geometry,
            blocks.dtype,
        )

    return [multilinear(fold, [x], math.prod(kernel))]


def max_unpool(
    context: Context,
    x: Array,
    indices: Array,
    output_shape: Array | None = None,
    *,
    kernel_shape: Sequence[int],
    **attributes: Any,
) -> list[Output]:
    given, rank = window.options(x, kernel_shape, **attributes), x.ndim - 2
    require(indices.shape == x.shape, "indices_match_input", indices=indices.shape, x=x.shape)
    axes = zip(
        x.shape[2:], given.strides, given.kernel, given.pads, given.pads[rank:], strict=False
    )
    shape = [
        *x.shape[:2],
        *((n - 1) * stride + k - begin - end for n, stride, k, begin, end in axes),
    ]
    context.facts.update(inferred=shape)
    if output_shape is not None:
        require(output_shape.shape == (x.ndim,), "output_shape_per_axis", shape=output_shape)
        shape = output_shape.tolist()
        if tuple(shape[:2]) != x.shape[:2]:
            context.doubt("the text does not say what other batches or channels would hold")
    if min(shape) < 0 or ((indices < 0) | (indices >= math.prod(shape))).any():
        raise UndefinedResultError("an index is outside the output")
    return [written(context, np.zeros(shape, x.dtype), indices, x)]


OPERATORS = {"Col2Im": Operator(col2im, since=18), "MaxUnpool": Operator(max_unpool, since=9)}
