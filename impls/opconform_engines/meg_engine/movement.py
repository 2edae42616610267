"""Operators that give a tensor another shape, join, cut or make one."""

import itertools
from collections.abc import Callable

import numpy as np

from opconform_engines.adapter import UnsupportedError
from opconform_engines.meg_engine.program import check_dtype, check_rank, compute, read
from opconform_engines.native.program import Program, call, source
from opconform_engines.native.reading import (
    flattened_sizes,
    listed,
    reshape_sizes,
    slice_ranges,
    split_sizes,
    type_name,
)


def _reshape(program: Program) -> None:
    sizes = reshape_sizes(program, program.bind("x", 0))
    check_rank(len(sizes))
    compute(program, "F.reshape", "x", source(sizes))


def _flatten(program: Program) -> None:
    sizes = flattened_sizes(program.bind("x", 0), program.get("axis", 1))
    compute(program, "F.reshape", "x", source(sizes))


def _identity(program: Program) -> None:
    program.bind("x", 0)
    compute(program, "F.copy", "x")


def _squeeze(program: Program) -> None:
    program.bind("x", 0)
    axes = listed(program, "axes", 1)
    if axes == []:
        raise UnsupportedError("F.squeeze reads an empty list as all axes")
    compute(program, "F.squeeze", "x", axis=axes)


def _unsqueeze(program: Program) -> None:
    axes = listed(program, "axes", 1) or []
    check_rank(len(program.bind("x", 0)) + len(axes))
    compute(program, "F.expand_dims", "x", axis=axes)


def _transpose(program: Program) -> None:
    backward = list(reversed(range(len(program.bind("x", 0)))))
    compute(program, "F.transpose", "x", source(program.get("perm", backward)))


def _expand(program: Program) -> None:
    sizes = np.broadcast_shapes(program.bind("x", 0), tuple(program.values(1)))
    check_rank(len(sizes))
    compute(program, "F.broadcast_to", "x", source(sizes))


def _tile(program: Program) -> None:
    program.bind("x", 0)
    compute(program, "F.tile", "x", source(program.values(1)))


def _concat(program: Program) -> None:
    shapes = {f"x{n}": program.bind(f"x{n}", n) for n in range(len(program.node.inputs))}
    compute(program, "F.concat", f"[{', '.join(shapes)}]", axis=program.get("axis"))


def _split(program: Program) -> None:
    lengths = split_sizes(program, program.bind("x", 0))
    cuts = source(list(itertools.accumulate(lengths[:-1])) or 1)
    parts = call("F.split", "x", cuts, axis=program.get("axis", 0))
    read(program, parts, *(f"y{n}" for n in range(len(lengths))))


def _cut(cells: range, size: int) -> str:
    """A step beyond the axis takes one cell, and may not fit into int32."""
    step = max(-size - 1, min(cells.step, size + 1))
    return f"{max(cells.start, 0)}:{cells.stop if cells.stop >= 0 else ''}:{step}"


def _slice(program: Program) -> None:
    shape = program.bind("x", 0)
    ranges = slice_ranges(program, shape)
    cuts = [_cut(ranges[axis], n) if axis in ranges else ":" for axis, n in enumerate(shape)]
    program.assign("y", f"x[{', '.join(cuts) or '...'}].numpy()")


def _constant_of_shape(program: Program) -> None:
    fill, sizes = program.get("value", {"dtype": "float32", "values": [0.0]}), program.values(0)
    check_dtype(fill["dtype"])
    check_rank(len(sizes))
    compute(program, "F.full", source(sizes), source(fill["values"][0]), dtype=fill["dtype"])


def _eye_like(program: Program) -> None:
    if program.get("k"):
        raise UnsupportedError("F.eye has only the main diagonal")
    dtype = type_name(program.get("dtype")) if program.get("dtype") else program.dtype()
    check_dtype(dtype)
    compute(program, "F.eye", *map(str, program.bind("x", 0)), dtype=dtype)


def _range(program: Program) -> None:
    check_dtype(program.dtype())
    numbers = (source(program.values(n)[0]) for n in range(3))
    compute(program, "F.arange", *numbers, dtype=program.dtype())


OPERATORS: dict[str, Callable[[Program], None]] = {
    "Concat": _concat,
    "ConstantOfShape": _constant_of_shape,
    "Expand": _expand,
    "EyeLike": _eye_like,
    "Flatten": _flatten,
    "Identity": _identity,
    "Range": _range,
    "Reshape": _reshape,
    "Slice": _slice,
    "Split": _split,
    "Squeeze": _squeeze,
    "Tile": _tile,
    "Transpose": _transpose,
    "Unsqueeze": _unsqueeze,
}
