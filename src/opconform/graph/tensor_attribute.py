"""A tensor as the value of an attribute, in a form that JSON can hold.

It is a mapping with `dtype`, `shape` and the flat `values`. A sparse one also has the flat
`indices` at which those values stand.
"""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from opconform.graph.tensors import Array

TensorAttribute = Mapping[str, Any]


def from_array(array: Array) -> dict[str, Any]:
    plain = array.astype(np.float64) if "float" in array.dtype.name else array
    return {"dtype": array.dtype.name, "shape": list(array.shape), "values": plain.ravel().tolist()}


def sparse(values: Array, indices: Sequence[int], shape: Sequence[int]) -> dict[str, Any]:
    return {**from_array(values), "shape": list(shape), "indices": list(indices)}


def stored_values(tensor: TensorAttribute) -> Array:
    """The values that are written out: with their shape, or flat if the tensor is sparse."""
    values = np.array(tensor["values"], tensor["dtype"])
    return values if "indices" in tensor else values.reshape(tensor["shape"])


def to_array(tensor: TensorAttribute) -> Array:
    if "indices" not in tensor:
        return stored_values(tensor)
    dense = np.zeros(math.prod(tensor["shape"]), tensor["dtype"])
    dense[np.array(tensor["indices"], np.int64)] = stored_values(tensor)
    return dense.reshape(tensor["shape"])
