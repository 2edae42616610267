"""Reductions, the global pools, ArgMax, TopK and CumSum."""

from collections.abc import Callable
from functools import partial

from opconform_engines.adapter import UnsupportedError
from opconform_engines.meg_engine.program import compute, floats_only, read
from opconform_engines.native.arranging import as_2d
from opconform_engines.native.program import Program, call, source
from opconform_engines.native.reading import flattened_sizes, reduced_axes
from opconform_engines.native.rows import axis_last, first_of_ties, widen


def _reduce(function: str, program: Program, takes_integers: bool = True, **more: int) -> None:
    axes = reduced_axes(program, len(program.bind("x", 0)))
    if not takes_integers:
        floats_only(program, function)
    axis = axes[0] if len(axes) == 1 else axes
    compute(program, function, "x", **more, axis=axis, keepdims=bool(program.get("keepdims", 1)))


def _norm(order: int, program: Program) -> None:
    if len(reduced_axes(program, len(program.bind("x", 0)))) != 1:
        raise UnsupportedError("F.norm takes one axis")
    _reduce("F.norm", program, takes_integers=False, ord=order)


def _global_pool(function: str, program: Program) -> None:
    shape = program.bind("x", 0)
    if len(shape) not in (3, 4):
        raise UnsupportedError("pools have one or two spatial axes")
    with as_2d(program, len(shape) == 3, "x"):
        compute(program, function, "x", oshp=(1, 1))


def _arg(function: str, program: Program) -> None:
    first_of_ties(program, function)
    program.bind("x", 0)
    keeps = bool(program.get("keepdims", 1))
    compute(program, function, "x", axis=program.get("axis", 0), keepdims=keeps)
    widen(program, "y")


def _top_k(program: Program) -> None:
    (k,), largest = program.values(1), bool(program.get("largest", 1))
    unsorted = not program.get("sorted", 1) or None
    with axis_last(program, program.bind("x", 0), program.get("axis", -1)) as shape:
        if len(shape) > 2:
            matrix = source(flattened_sizes(shape, -1))
            program.assign("x", f"x.reshape({matrix})", "it runs on the rows of a matrix")
        read(program, call("F.topk", "x", k=k, descending=largest, no_sort=unsorted), "y", "at")
        for variable in program.results if len(shape) > 2 else ():
            program.assign(variable, f"{variable}.reshape({source([*shape[:-1], k])})")
    widen(program, "at")


def _cum_sum(program: Program) -> None:
    if program.get("exclusive") or program.get("reverse"):
        raise UnsupportedError("F.cumsum is neither exclusive nor reversed")
    compute(program, "F.cumsum", "x", axis=program.values(1)[0] % len(program.bind("x", 0)))


OPERATORS: dict[str, Callable[[Program], None]] = {
    "ArgMax": partial(_arg, "F.argmax"),
    "ArgMin": partial(_arg, "F.argmin"),
    "CumSum": _cum_sum,
    "GlobalAveragePool": partial(_global_pool, "F.adaptive_avg_pool2d"),
    "GlobalMaxPool": partial(_global_pool, "F.adaptive_max_pool2d"),
    "ReduceL1": partial(_norm, 1),
    "ReduceL2": partial(_norm, 2),
    "ReduceLogSumExp": partial(_reduce, "F.logsumexp", takes_integers=False),
    "ReduceMax": partial(_reduce, "F.max"),
    "ReduceMean": partial(_reduce, "F.mean", takes_integers=False),
    "ReduceMin": partial(_reduce, "F.min"),
    "ReduceProd": partial(_reduce, "F.prod"),
    "ReduceSum": partial(_reduce, "F.sum"),
    "TopK": _top_k,
}
