"""The size of a tensor, and how far another is from it as a share of that."""

import numpy as np

from opconform.graph.tensors import Array
from opconform.oracle.compare import distance
from opconform_reference.bounds import Limit
from opconform_reference.dtypes import is_float

HUGE = 1e30
MASKED = -9000


def magnitudes(array: Array) -> Array:
    """Zero for an infinity or NaN."""
    wide = np.abs(array if array.dtype.kind == "c" else array.astype(np.float64))
    return np.where(np.isfinite(wide), wide, 0.0)


def largest(array: Array) -> float:
    return float(magnitudes(array).max(initial=0))


def size_without_masks(array: Array, most: float = np.inf) -> Limit:
    """The largest value but for masks, up to `most`. An element beyond that is its own size."""
    if not is_float(array.dtype):
        return largest(array)
    sizes = magnitudes(array)
    is_data = (sizes < HUGE) & (array.astype(np.float64) > MASKED)
    usual = min(float(sizes.max(initial=0, where=is_data)) or 1, most)
    return usual if sizes.max(initial=0) <= usual else np.maximum(sizes, usual)


def gap(actual: Array, expected: Array, most: float = np.inf) -> float:
    """The share of elements that differ. For floats, the largest difference as a share of
    `size_without_masks`."""
    if actual.shape != expected.shape:
        return np.inf
    off = distance(actual, expected)
    if not (is_float(expected.dtype) and expected.size):
        return np.count_nonzero(off) / max(1, expected.size)
    with np.errstate(over="ignore"):
        return float(np.max(off / size_without_masks(expected, most)))
