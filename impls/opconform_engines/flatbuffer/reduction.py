"""Reductions, the global pools, ArgMax, TopK and CumSum."""

from collections.abc import Callable, Sequence
from functools import partial

from opconform_engines.adapter import UnsupportedError
from opconform_engines.flatbuffer.domains import operand
from opconform_engines.flatbuffer.program import CircleProgram, int32, run
from opconform_engines.native.program import Program, source
from opconform_engines.native.reading import reduced_axes
from opconform_engines.native.rows import axis_last, first_of_ties, widen

_OF_BOOL = {"REDUCE_MAX": "REDUCE_ANY", "REDUCE_MIN": "REDUCE_ALL"}


def reduced_shape(shape: Sequence[int], axes: Sequence[int], keeps: bool) -> list[int]:
    gone = {axis % len(shape) for axis in axes}
    return [1 if axis in gone else n for axis, n in enumerate(shape) if keeps or axis not in gone]


def _check_dropped(axes: set[int]) -> None:
    """onert's validator says so in a comment, and refuses with a line number."""
    if axes not in ({1, 2}, {3}):
        raise UnsupportedError("of four axes it can drop the middle two, or the last")


def _reduce(operator: str, program: Program, spatial: bool = False) -> None:
    if program.dtype() == "bool":
        operator = _OF_BOOL[operator]
    shape, keeps = operand(program, operator), bool(program.get("keepdims", 1))
    axes = list(range(2, len(shape))) if spatial else reduced_axes(program, len(shape))
    inputs, sizes = ["x", int32(axes)], reduced_shape(shape, axes, keeps)
    if isinstance(program, CircleProgram) and len(shape) == 4 and len(sizes) in (2, 3):
        _check_dropped({axis % 4 for axis in axes})
    program.assign("y", run(operator, inputs, sizes, "ReducerOptions", keepDims=keeps))


def _arg(operator: str, program: Program) -> None:
    first_of_ties(program, operator)
    shape, axis = operand(program, operator), program.get("axis", 0)
    inputs, sizes = ["x", int32(axis)], reduced_shape(shape, [axis], False)
    options = f"{program.node.op}Options"
    program.assign("y", run(operator, inputs, sizes, options, dtype="int64", outputType="INT64"))
    if program.get("keepdims", 1):
        kept = source(reduced_shape(shape, [axis], True))
        program.assign("y", f"y.reshape({kept})", "the kept axis is put back afterwards")


def _top_k(program: Program) -> None:
    if not program.get("largest", 1):
        raise UnsupportedError("TOPK_V2 takes only the largest")
    (k,), program.results = program.values(1), ("y", "indices")
    with axis_last(program, operand(program, "TOPK_V2"), program.get("axis", -1)) as shape:
        sizes = [*shape[:-1], k]
        top = run("TOPK_V2", ["x", int32(k)], sizes, more=[(sizes, "int32")])
        program.assign("y, indices", top)
    widen(program, "indices")


def _cum_sum(program: Program) -> None:
    shape, (axis,) = operand(program, "CUMSUM"), program.values(1)
    flags = {name: bool(program.get(name)) or None for name in ("exclusive", "reverse")}
    program.assign("y", run("CUMSUM", ["x", int32(axis)], shape, "CumsumOptions", **flags))


OPERATORS: dict[str, Callable[[Program], None]] = {
    "ArgMax": partial(_arg, "ARG_MAX"),
    "ArgMin": partial(_arg, "ARG_MIN"),
    "CumSum": _cum_sum,
    "GlobalAveragePool": partial(_reduce, "MEAN", spatial=True),
    "GlobalMaxPool": partial(_reduce, "REDUCE_MAX", spatial=True),
    "ReduceMax": partial(_reduce, "REDUCE_MAX"),
    "ReduceMean": partial(_reduce, "MEAN"),
    "ReduceMin": partial(_reduce, "REDUCE_MIN"),
    "ReduceProd": partial(_reduce, "REDUCE_PROD"),
    "ReduceSum": partial(_reduce, "SUM"),
    "TopK": _top_k,
}
