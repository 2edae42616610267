"""A program for MegEngine. Its lines see `np`, `F`, `Tensor`, and `dtype`, its module of types.

They start from tensors, and end with NumPy arrays.
"""

from typing import Any

from opconform_engines.native.program import Program, call

# It narrows float64 and int64 without a word, so they count as missing.
_DTYPES = ("float32", "float16", "int8", "uint8", "int16", "uint16", "int32", "bool")


class MegProgram(Program):
    def has_tensors_of(self, dtype: str) -> bool:
        return dtype in _DTYPES


def compute(program: Program, function: str, *arguments: str, **keywords: Any) -> None:
    """The result is read at once: an error surfaces only then, and a further call could hang."""
    program.assign("y", call(function, *arguments, **keywords) + ".numpy()")
