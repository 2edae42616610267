"""How far one tensor is from another, as a share of its size."""

import numpy as np

from opconform.graph.tensors import Array
from opconform.oracle.compare import distance
from opconform_reference.dtypes import is_float

HUGE = 1e30
MASKED = -9000


def gap(actual: Array, expected: Array, most: float = np.inf) -> float:
    """The share of elements that differ. For floats, the largest difference as a share of the
    largest value but for masks. Beyond `most`, only an element's own value counts."""
    if actual.shape != expected.shape:
        return np.inf
    off = distance(actual, expected)
    if not (is_float(expected.dtype) and expected.size):
        return np.count_nonzero(off) / max(1, expected.size)
    wide = np.nan_to_num(expected.astype(np.float64), posinf=0, neginf=0)
    largest = np.abs(wide[(wide > MASKED) & (wide < HUGE)]).max(initial=0) or 1
    with np.errstate(over="ignore"):
        return float((off / np.maximum(np.abs(wide), min(largest, most))).max())
