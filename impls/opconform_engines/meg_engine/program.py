"""A program for MegEngine. Its lines see `np`, `F`, `Tensor`, and `dtype`, its module of types.

They start from tensors, and end with NumPy arrays.
"""

from typing import Any

from opconform_engines.adapter import UnsupportedError
from opconform_engines.native.program import Program, call

# It narrows float64 and int64 without a word, so they count as missing.
_DTYPES = ("float32", "float16", "int8", "uint8", "int16", "uint16", "int32", "bool")
_MOST_AXES = 7


class MegProgram(Program):
    def has_tensors_of(self, dtype: str) -> bool:
        return dtype in _DTYPES

    def bind(self, variable: str, position: int) -> tuple[int, ...]:
        shape = super().bind(variable, position)
        check_rank(len(shape))
        return shape


def check_dtype(dtype: str) -> None:
    if dtype not in _DTYPES:
        raise UnsupportedError(f"no {dtype} tensors")


def check_rank(rank: int) -> None:
    if rank > _MOST_AXES:
        raise UnsupportedError(f"no tensors of more than {_MOST_AXES} axes")


def bind_indices(program: Program, variable: str, position: int) -> tuple[int, ...]:
    """Indices lose nothing when they are narrowed."""
    name = program.variables[variable] = program.node.inputs[position]
    if program.dtype(position) == "int64":
        program.note("indices are narrowed to int32")
    return tuple(program.tensors[name].data.shape)


def floats_only(program: Program, function: str) -> None:
    if "int" in program.dtype():
        raise UnsupportedError(f"{function} of integers gives floats")


def compute(program: Program, function: str, *arguments: str, **keywords: Any) -> None:
    """The result is read at once: an error surfaces only then, and a further call could hang."""
    program.assign("y", call(function, *arguments, **keywords) + ".numpy()")


def keep_half(program: Program) -> None:
    if program.dtype() == "float16":
        program.assign("y", 'y.astype("float16")', "float16 comes back as float32, and is cast")


def read(program: Program, expression: str, *results: str) -> None:
    """`compute`, for an expression that gives a tensor for each of the `results`."""
    program.results = results
    names = ", ".join(results) + "," * (len(results) == 1)
    program.assign(names, f"(tensor.numpy() for tensor in {expression})")
