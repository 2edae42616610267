"""Tensors of the types that NumPy lacks, as ONNX lays them out: below 8 bits, several to a byte."""

import math
import re
from collections.abc import Sequence

import numpy as np

from opconform_engines.adapter import Array, Tensor


def _width(dtype: str) -> int:
    narrow = 2 if dtype.endswith("int2") else 4 if re.match(r"u?int4|float4", dtype) else 8
    return 16 if dtype == "bfloat16" else narrow


def byte_count(dtype: str, shape: Sequence[int]) -> int:
    return -(-math.prod(shape) * _width(dtype) // 8)


def packed(tensor: Tensor) -> Array:
    """Flat, in the tensor's carrier type."""
    if (width := _width(tensor.dtype)) >= 8:
        return tensor.data.ravel()
    shifts = np.arange(0, 8, width, dtype=np.uint8)
    codes = np.append(tensor.data.ravel(), np.zeros(-tensor.data.size % len(shifts), np.uint8))
    fields = (codes & (2**width - 1)).reshape(-1, len(shifts)) << shifts
    return np.asarray(fields.sum(1, dtype=np.uint8))


def unpacked(dtype: str, shape: Sequence[int], raw: bytes) -> Tensor:
    if (width := _width(dtype)) < 8:
        fields = np.frombuffer(raw, np.uint8)[:, None] >> np.arange(0, 8, width, dtype=np.uint8)
        raw = (fields & (2**width - 1)).tobytes()[: math.prod(shape)]
    return Tensor.from_bytes(dtype, shape, raw)
