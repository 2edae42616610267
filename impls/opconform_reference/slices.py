"""Cutting a large tensor into slices, so that float64 copies are made of a few MB at a time."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from opconform_reference.core import Array, Ints

LARGE = 2**20
"""A tensor of more elements is taken in slices."""
SLICE = 2**16
"""About so many elements are in a slice. A formula with its bound makes a dozen such arrays."""
PRODUCT_SLICE = 2**18
"""The same for a product, which makes fewer arrays and is quicker on wider ones."""
_FEWEST_COLUMNS = 16
"""A product with fewer columns would spend its time on reading the left operand."""

Index: TypeAlias = tuple[slice, ...]


@dataclass(frozen=True)
class Slices:
    """The slices of `step` along one axis of a result of this `shape`."""

    shape: Ints
    axis: int
    step: int

    @staticmethod
    def of(shape: Ints) -> "Slices":
        """Along the outermost axis that is long enough, which keeps a slice together in memory."""
        size = math.prod(shape)
        enough = (axis for axis, length in enumerate(shape) if size <= length * SLICE)
        axis = next(enough, shape.index(max(shape)))
        return Slices(shape, axis, max(1, SLICE * shape[axis] // size))

    @staticmethod
    def of_columns(left: Ints, right: Ints) -> "Slices":
        """For the product of operands of these shapes. A small right operand stays whole."""
        stacks = np.broadcast_shapes(left[:-2], right[:-2])
        shape = (*stacks, *left[-2:-1], right[-1])
        height = max(1, math.prod(shape[:-1]), math.prod(right[:-1]))
        step = (
            max(_FEWEST_COLUMNS, PRODUCT_SLICE // height) if math.prod(right) > LARGE else right[-1]
        )
        return Slices(shape, len(shape) - 1, max(1, step))

    @property
    def indices(self) -> Sequence[Index]:
        """Each has a slice for every axis. An empty result has one too."""
        before, after = (
            (slice(None),) * self.axis,
            (slice(None),) * len(self.shape[self.axis + 1 :]),
        )
        starts = range(0, max(1, self.shape[self.axis]), self.step)
        return [(*before, slice(start, start + self.step), *after) for start in starts]

    def joined(self, compute: Callable[[Index], Array]) -> Array:
        """The whole result, from that of each slice."""
        first, *others = self.indices
        part = compute(first)
        if not others:
            return part
        whole = np.empty(self.shape, part.dtype)
        whole[first] = part
        for index in others:
            whole[index] = compute(index)
        return whole


def columns_of(values: Array, columns: slice) -> Array:
    """Those of a tensor that may have one column for all."""
    return values[..., columns] if values.ndim and values.shape[-1] != 1 else values
