"""Reductions, cumulative operators, ranking, the softmax family and the losses."""

from collections.abc import Callable
from functools import partial

import numpy as np

from opconform_engines.adapter import UnsupportedError
from opconform_engines.native.program import call, lacking
from opconform_engines.native.reading import reduced_axes
from opconform_engines.pytorch.program import TorchProgram, torch_type


def _same_type(program: TorchProgram) -> list[str]:
    """Sums and products of integers are int64 unless a type is named."""
    return [] if program.is_float() else [f"dtype={torch_type(program.dtype())}"]


def _axes(program: TorchProgram) -> tuple[list[int], list[int], bool]:
    """Binds `x`. Returns the axes to reduce, their sizes, and whether they stay."""
    shape = program.bind("x", 0)
    if axes := reduced_axes(program, len(shape)):
        program.lay_out("x", len(shape))
        return axes, [shape[axis] for axis in axes], bool(program.get("keepdims", 1))
    program.assign("x", "x[None]", "as no axes would mean all, an axis of one cell is reduced")
    return [0], [1], False


def _reduce(name: str, program: TorchProgram, *arguments: str) -> None:
    axes, sizes, keeps = _axes(program)
    if name in ("amax", "amin") and 0 in sizes:
        raise UnsupportedError(f"{name} has no value for an empty set")
    program.assign("y", call(f"torch.{name}", "x", *arguments, dim=axes, keepdim=keeps))


def _reduce_floats(name: str, program: TorchProgram, order: int | None = None) -> None:
    program.floats_only(name)
    _reduce(name, program, *([f"ord={order}"] if order else []))


def reduce_sum(program: TorchProgram) -> None:
    _reduce("sum", program, *_same_type(program))


def reduce_prod(program: TorchProgram) -> None:
    axes, _, keeps = _axes(program)
    if len(axes) > 1:
        program.note("prod takes one axis at a time")
    # From the last axis on, so that the others keep their numbers.
    ndim = len(program.bind("x", 0))
    ordered = axes if len(axes) == 1 else sorted((axis % ndim for axis in axes), reverse=True)
    for step, axis in enumerate(ordered):
        operand = "y" if step else "x"
        program.assign(
            "y", call("torch.prod", operand, *_same_type(program), dim=axis, keepdim=keeps)
        )


def _cumulative(name: str, program: TorchProgram) -> None:
    if program.get("exclusive"):
        raise UnsupportedError(f"{name} includes each element")
    program.bind("x", 0)
    (axis,) = program.values(1)
    flip = f".flip({axis})" if program.get("reverse") else ""
    result = call(f"torch.{name}", f"x{flip}", *_same_type(program), dim=axis) + flip
    program.assign("y", result, flip and "the axis is flipped before and after")


def log_cum_sum_exp(program: TorchProgram) -> None:
    program.bind("x", 0)
    program.assign("y", call("torch.logcumsumexp", "x", dim=program.get("axis", 0)))


def _arg(name: str, program: TorchProgram) -> None:
    shape, axis = program.bind("x", 0), int(program.get("axis", 0))
    if last := program.get("select_last_index"):
        program.assign("x", f"x.flip({axis})", "the last index is found on the flipped axis")
    program.lay_out("x", len(shape))
    found = call(f"torch.{name}", "x", dim=axis, keepdim=bool(program.get("keepdims", 1)))
    program.assign("y", f"{shape[axis] - 1} - {found}" if last else found)


def _has_ties(program: TorchProgram, axis: int) -> bool:
    keys = program.tensors[program.node.inputs[0]].data
    if program.dtype() == "bfloat16":
        keys = (keys.astype(np.uint32) << 16).view(np.float32)
    ordered = np.moveaxis(np.sort(keys, axis), axis, 0)
    return bool((ordered[1:] == ordered[:-1]).any())


def top_k(program: TorchProgram) -> None:
    program.bind("x", 0)
    (k,), axis, largest = (
        program.values(1),
        program.get("axis", -1),
        bool(program.get("largest", 1)),
    )
    program.results = ("y", "indices")
    if _has_ties(program, axis):
        ordered = call("torch.sort", "x", dim=axis, descending=largest, stable=True)
        found = f"[{call('part.narrow', dim=axis, start=0, length=k)} for part in {ordered}]"
        program.note("topk promises no order among equal values, so those get a stable sort")
    else:
        in_order = bool(program.get("sorted", 1))
        found = call("torch.topk", "x", k=k, dim=axis, largest=largest, sorted=in_order)
    program.assign("y, indices", found)


def unique(program: TorchProgram) -> None:
    if not program.get("sorted", 1):
        raise UnsupportedError("unique has no order of first occurrence")
    if program.wants(1):
        raise UnsupportedError("unique returns no first occurrences")
    program.bind("x", 0)
    found = call(
        "torch.unique", "x", return_inverse=True, return_counts=True, dim=program.get("axis")
    )
    program.assign("y, inverse, counts", found)
    if program.wants(2):
        program.assign("inverse", "inverse.flatten()")
    program.results = ("y", "y", "inverse", "counts")


def _softmax(name: str, program: TorchProgram) -> None:
    ndim = len(program.bind("x", 0))
    axis = int(program.get("axis", 1 if program.opset < 13 else -1))
    program.lay_out("x", ndim)
    if program.opset < 13 and axis % ndim < ndim - 1:
        rows = f"F.{name}(x.flatten({axis}), dim=-1).reshape(x.shape)"
        program.assign("y", rows, "before opset 13, the axes from `axis` on are flattened")
    else:
        program.assign("y", call(f"F.{name}", "x", dim=axis))


def _loss(name: str, program: TorchProgram) -> None:
    ndim = len(program.bind("x", 0))
    program.bind("target", 1)
    if program.dtype(1) != "int64":
        program.assign("target", "target.long()", "targets are widened to int64")
    program.lay_out("x", ndim)
    options = {option: program.get(option) for option in ("ignore_index", "reduction")}
    program.assign("y", call(f"F.{name}", "x", "target", *program.optional("weight", 2), **options))
    if program.wants(1):
        program.results = ("y", "logs")
        program.assign("logs", "F.log_softmax(x, dim=1)", "log_prob comes from a call of its own")


TRANSLATIONS: dict[str, Callable[[TorchProgram], None]] = {
    "ArgMax": partial(_arg, "argmax"),
    "ArgMin": partial(_arg, "argmin"),
    "CumProd": partial(_cumulative, "cumprod"),
    "CumSum": partial(_cumulative, "cumsum"),
    "Hardmax": lacking("no hardmax"),
    "LogCumSumExp": log_cum_sum_exp,
    "LogSoftmax": partial(_softmax, "log_softmax"),
    "NegativeLogLikelihoodLoss": partial(_loss, "nll_loss"),
    "ReduceL1": partial(_reduce_floats, "linalg.vector_norm", order=1),
    "ReduceL2": partial(_reduce_floats, "linalg.vector_norm", order=2),
    "ReduceLogSum": lacking("no call for the logarithm of a sum"),
    "ReduceLogSumExp": partial(_reduce_floats, "logsumexp"),
    "ReduceMax": partial(_reduce, "amax"),
    "ReduceMean": partial(_reduce_floats, "mean"),
    "ReduceMin": partial(_reduce, "amin"),
    "ReduceProd": reduce_prod,
    "ReduceSum": reduce_sum,
    "ReduceSumSquare": lacking("no call for a sum of squares"),
    "Softmax": partial(_softmax, "softmax"),
    "SoftmaxCrossEntropyLoss": partial(_loss, "cross_entropy"),
    "TopK": top_k,
    "Unique": unique,
}
