"""ONNX's element types, as NumPy and ml_dtypes know them."""

from functools import cache
from typing import Any, TypeAlias

import ml_dtypes
import numpy as np

from opconform_reference.core import UnknownOperatorError, require

DType: TypeAlias = np.dtype[Any]

# In the order of their numbers in TensorProto.DataType, from 1.
_NUMBERED = (
    *("float32", "uint8", "int8", "uint16", "int16", "int32", "int64", "string", "bool"),
    *("float16", "float64", "uint32", "uint64", "complex64", "complex128", "bfloat16"),
    *("float8_e4m3fn", "float8_e4m3fnuz", "float8_e5m2", "float8_e5m2fnuz", "uint4", "int4"),
    *("float4_e2m1fn", "float8_e8m0fnu", "uint2", "int2", "float6_e2m3fn", "float6_e3m2fn"),
)


def numbered(number: int) -> DType:
    require(1 <= number <= len(_NUMBERED), "type_known", number=number)
    if _NUMBERED[number - 1] == "string":
        raise UnknownOperatorError("the reference has no strings")
    return np.dtype(_NUMBERED[number - 1])


def numbered_float(number: int) -> DType:
    dtype = numbered(number)
    require(is_float(dtype), "type_is_float", type=dtype.name)
    return dtype


@cache
def is_float(dtype: DType) -> bool:
    return dtype.kind == "f" or "float" in dtype.name


def bits(name: str) -> int:
    return 8 if name == "bool" else int(name.partition("_")[0].lstrip("bfloatuincmpex"))


def is_tiny(name: str) -> bool:
    """The types that serve for storage only: floats of up to 8 bits, integers of fewer."""
    return bits(name) < 8 or name.startswith("float8")


@cache
def float_info(dtype: DType) -> Any:
    return ml_dtypes.finfo(dtype)  # type: ignore[no-untyped-call]


@cache
def extremes(dtype: DType) -> tuple[Any, Any]:
    """The lowest and the highest finite value."""
    if dtype.kind == "b":
        return False, True
    if is_float(dtype):
        return float(float_info(dtype).min), float(float_info(dtype).max)
    info = ml_dtypes.iinfo(dtype)  # type: ignore[no-untyped-call]
    return int(info.min), int(info.max)
