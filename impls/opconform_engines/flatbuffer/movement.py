"""Operators that give a tensor another shape, join, cut or make one."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction

import numpy as np

from opconform_engines.adapter import UnsupportedError
from opconform_engines.flatbuffer.domains import check_dtype, operand
from opconform_engines.flatbuffer.program import CircleProgram, int32, run
from opconform_engines.flatbuffer.reduction import reduced_shape
from opconform_engines.native.program import Program, source
from opconform_engines.native.reading import (
    flattened_sizes,
    listed,
    reshape_sizes,
    slice_ranges,
    split_sizes,
)


def _reshaped(program: Program, sizes: Callable[[tuple[int, ...]], Sequence[int]]) -> None:
    shape = operand(program, "RESHAPE")
    target = sizes(shape)
    known = math.prod(n for n in target if n != -1)
    result = [math.prod(shape) // known if n == -1 else n for n in target]
    program.assign("y", run("RESHAPE", ["x", int32(target)], result))


def _squeeze(program: Program) -> None:
    shape, axes = operand(program, "SQUEEZE"), listed(program, "axes", 1)
    if axes == []:
        raise UnsupportedError("SQUEEZE reads an empty list as all axes")
    sizes = reduced_shape(shape, axes, False) if axes else [n for n in shape if n != 1]
    program.assign("y", run("SQUEEZE", ["x"], sizes, "SqueezeOptions", squeezeDims=axes or []))


def _unsqueeze(program: Program) -> None:
    sizes, axes = list(operand(program, "EXPAND_DIMS")), listed(program, "axes", 1) or []
    if not axes:
        raise UnsupportedError("EXPAND_DIMS needs an axis")
    if len(axes) > 1:
        program.note("EXPAND_DIMS adds one axis at a time")
        axes = sorted(axis % (len(sizes) + len(axes)) for axis in axes)
    for n, axis in enumerate(axes):
        sizes.insert(axis % (len(sizes) + 1), 1)
        program.assign("y", run("EXPAND_DIMS", ["y" if n else "x", int32(axis)], sizes))


def _transpose(program: Program) -> None:
    shape = operand(program, "TRANSPOSE")
    order = program.get("perm", list(reversed(range(len(shape)))))
    program.assign("y", run("TRANSPOSE", ["x", int32(order)], [shape[axis] for axis in order]))


def _expand(program: Program) -> None:
    sizes = np.broadcast_shapes(operand(program, "BROADCAST_TO"), tuple(program.values(1)))
    # Version 1 was withdrawn.
    program.assign("y", run("BROADCAST_TO", ["x", int32(sizes)], sizes, version=2))


def _tile(program: Program) -> None:
    shape, repeats = operand(program, "TILE"), program.values(1)
    sizes = [n * times for n, times in zip(shape, repeats, strict=True)]
    program.assign("y", run("TILE", ["x", int32(repeats)], sizes))


def _concat(program: Program) -> None:
    check_dtype(program, "CONCATENATION")
    shapes = {f"x{n}": program.bind(f"x{n}", n) for n in range(len(program.node.inputs))}
    sizes, axis = list(shapes["x0"]), program.get("axis")
    sizes[axis] = sum(shape[axis] for shape in shapes.values())
    fields = {"fed": list(range(len(shapes))), "axis": axis}
    program.assign("y", run("CONCATENATION", list(shapes), sizes, "ConcatenationOptions", **fields))


def _split(program: Program) -> None:
    shape, axis = operand(program, "SPLIT"), program.get("axis", 0)
    lengths, at = split_sizes(program, shape), axis % len(shape)
    first, *others = ([*shape[:at], n, *shape[at + 1 :]] for n in lengths)
    fields = {"more": [(part, program.dtype()) for part in others], "numSplits": len(lengths)}
    if len(set(lengths)) == 1:
        parts = run("SPLIT", [int32(axis), "x"], first, "SplitOptions", fed=[1], **fields)
    else:
        parts = run("SPLIT_V", ["x", int32(lengths), int32(axis)], first, "SplitVOptions", **fields)
    program.results = [f"y{n}" for n in range(len(lengths))]
    program.assign(", ".join(program.results), parts)


def _slice(program: Program) -> None:
    shape = operand(program, "STRIDED_SLICE")
    given = slice_ranges(program, shape)
    ranges = [given.get(axis, range(n)) for axis, n in enumerate(shape)]
    # A step beyond the axis takes one cell, and may not fit into int32.
    steps = [max(-n - 1, min(r.step, n + 1)) for r, n in zip(ranges, shape, strict=True)]
    # An end of -1 would be the last cell, so the mask says "through the first".
    mask = sum(1 << axis for axis, r in enumerate(ranges) if r.stop < 0)
    ends = [[max(r.start, 0) for r in ranges], [max(r.stop, 0) for r in ranges], steps]
    inputs, sizes = ["x", *map(int32, ends)], list(map(len, ranges))
    cut = run("STRIDED_SLICE", inputs, sizes, "StridedSliceOptions", endMask=mask or None)
    program.assign("y", cut)


def _shape(program: Program) -> None:
    shape = operand(program, "SHAPE")
    if shape[program.get("start") : program.get("end")] != shape:
        raise UnsupportedError("SHAPE has no start and no end")
    sizes = run("SHAPE", ["x"], [len(shape)], "ShapeOptions", dtype="int64", outType="INT64")
    program.assign("y", sizes)


def _range(program: Program) -> None:
    check_dtype(program, "RANGE")
    start, limit, delta = (program.values(n)[0] for n in range(3))
    if (limit - start) * delta < 0:
        raise UnsupportedError("RANGE takes no step that leads away from the limit")
    inputs = ["start", "limit", "delta"]
    for n, name in enumerate(inputs):
        if program.bind(name, n):
            program.assign(name, f"{name}.reshape(())")
    # onert's Python interface cannot return an output whose length the model leaves open.
    steps = Fraction(limit - start, delta) if isinstance(delta, int) else (limit - start) / delta
    length = math.ceil(steps) if isinstance(program, CircleProgram) else -1
    program.assign("y", run("RANGE", inputs, [length], fed=[0, 1, 2]))


def _constant_of_shape(program: Program) -> None:
    fill, sizes = program.get("value", {"dtype": "float32", "values": [0.0]}), program.values(0)
    check_dtype(program, "FILL", fill["dtype"])
    value = f"np.array({source(fill['values'][0])}, {source(fill['dtype'])})"
    program.assign("y", run("FILL", [int32(sizes), value], sizes, fed=[1]))


OPERATORS: dict[str, Callable[[Program], None]] = {
    "Concat": _concat,
    "ConstantOfShape": _constant_of_shape,
    "Expand": _expand,
    "Flatten": lambda p: _reshaped(p, lambda shape: flattened_sizes(shape, p.get("axis", 1))),
    "Identity": lambda p: _reshaped(p, list),
    "Range": _range,
    "Reshape": lambda p: _reshaped(p, lambda shape: reshape_sizes(p, shape)),
    "Shape": _shape,
    "Slice": _slice,
    "Split": _split,
    "Squeeze": _squeeze,
    "Tile": _tile,
    "Transpose": _transpose,
    "Unsqueeze": _unsqueeze,
}
