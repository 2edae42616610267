"""The axes, ranges, sizes and types of a node as the plain values that engines take."""

import math
from collections.abc import Sequence

from opconform_engines.native.program import Program

# In the order of their numbers in TensorProto.DataType, from 1.
_TYPES = (
    *("float32", "uint8", "int8", "uint16", "int16", "int32", "int64", "string", "bool"),
    *("float16", "float64", "uint32", "uint64", "complex64", "complex128", "bfloat16"),
    *("float8_e4m3fn", "float8_e4m3fnuz", "float8_e5m2", "float8_e5m2fnuz", "uint4", "int4"),
    *("float4_e2m1fn", "float8_e8m0fnu", "uint2", "int2", "float6_e2m3fn", "float6_e3m2fn"),
)


def type_name(number: int) -> str:
    return _TYPES[number - 1]


def listed(program: Program, attribute: str, position: int) -> list[int] | None:
    """Integers that an older version has as an attribute, and a newer one as an input."""
    given = program.get(attribute) if program.input(position) is None else program.values(position)
    return None if given is None else list(given)


def reduced_axes(program: Program, ndim: int) -> list[int]:
    """The axes of a Reduce node, as it spells them. None are left by noop_with_empty_axes."""
    every = [] if program.get("noop_with_empty_axes") else list(range(ndim))
    return listed(program, "axes", 1) or every


def slice_ranges(program: Program, shape: Sequence[int]) -> dict[int, range]:
    """The cells that Slice takes along each axis that it names, counted from the front.

    A backward range that includes the first cell stops at -1.
    """
    starts, ends = program.values(1), program.values(2)
    axes, steps = program.values(3) or range(len(starts)), program.values(4) or [1] * len(starts)
    ranges = {}
    for axis, start, end, step in zip(axes, starts, ends, steps, strict=True):
        size, back = shape[axis], int(step < 0)
        first, last = (n + size if n < 0 else n for n in (start, end))
        ranges[axis % len(shape)] = range(
            min(max(first, 0), size - back), min(max(last, -back), size - back), step
        )
    return ranges


def reshape_sizes(program: Program, shape: Sequence[int]) -> list[int]:
    """Reshape's target, in which 0 means an empty axis. A -1 is left for the engine."""
    copies = not program.get("allowzero")
    return [shape[axis] if copies and not n else n for axis, n in enumerate(program.values(1))]


def flattened_sizes(shape: Sequence[int], axis: int) -> list[int]:
    """The matrix that Flatten makes, as does the Softmax family before opset 13."""
    return [math.prod(shape[:axis]), math.prod(shape[axis:])]


def split_sizes(program: Program, shape: Sequence[int]) -> list[int]:
    sizes = listed(program, "split", 1)
    if sizes is not None:
        return sizes
    length, parts = shape[program.get("axis", 0)], len(program.node.outputs)
    chunk = -(-length // parts)
    return [chunk] * (parts - 1) + [length - chunk * (parts - 1)]
