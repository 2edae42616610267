"""Reductions, the global pools, ArgMax, TopK and CumSum."""

from collections.abc import Callable
from functools import partial

import numpy as np

from opconform_engines.adapter import UnsupportedError
from opconform_engines.meg_engine.program import compute, floats_only, keep_half, read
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


def _mean(program: Program) -> None:
    _reduce("F.mean", program, takes_integers=False)
    keep_half(program)


def _with_extreme(function: str, program: Program, takes_integers: bool = True) -> None:
    shape = program.bind("x", 0)
    if not all(shape[axis] for axis in reduced_axes(program, len(shape))):
        raise UnsupportedError(f"{function} has no result for an empty axis")
    _reduce(function, program, takes_integers)


def _log_sum_exp(program: Program) -> None:
    if not reduced_axes(program, len(program.bind("x", 0))):
        raise UnsupportedError("F.logsumexp needs an axis")
    _with_extreme("F.logsumexp", program, takes_integers=False)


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
    given, axis = program.bind("x", 0), program.get("axis", -1)
    ordered = np.moveaxis(np.sort(program.tensors[program.variables["x"]].data, axis), axis, 0)
    if program.wants(1) and (ordered[1:] == ordered[:-1]).any():
        raise UnsupportedError("F.topk promises no order among equal values")
    (k,), largest = program.values(1), bool(program.get("largest", 1))
    unsorted = not program.get("sorted", 1) or None
    with axis_last(program, given, axis) as shape:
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
    "ReduceLogSumExp": _log_sum_exp,
    "ReduceMax": partial(_with_extreme, "F.max"),
    "ReduceMean": _mean,
    "ReduceMin": partial(_with_extreme, "F.min"),
    "ReduceProd": partial(_reduce, "F.prod"),
    "ReduceSum": partial(_reduce, "F.sum"),
    "TopK": _top_k,
}
