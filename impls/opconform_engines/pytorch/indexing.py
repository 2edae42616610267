"""Reading and writing by index."""

import math
from collections.abc import Callable

from opconform_engines.adapter import UnsupportedError
from opconform_engines.native.program import call, lacking, source
from opconform_engines.pytorch.program import TorchProgram

_REDUCTIONS = {"add": "sum", "mul": "prod", "max": "amax", "min": "amin", "mean": "mean"}


def _bind_index(program: TorchProgram, position: int, sizes: str) -> None:
    """For the calls that take int64, counted from the front."""
    program.bind("index", position)
    if program.dtype(position) != "int64":
        program.assign("index", "index.long()", "indices are converted to int64")
    if min(program.values(position), default=0) < 0:
        program.assign("index", f"index % {sizes}", "negative indices are counted from the front")


def _index_along(axis: int, index: str) -> str:
    return f"x[{':, ' * axis}{index}]"


def gather(program: TorchProgram) -> None:
    axis = program.get("axis", 0) % len(program.bind("x", 0))
    program.bind("index", 1)
    program.assign("y", _index_along(axis, "index"))


def gather_elements(program: TorchProgram) -> None:
    shape, axis = program.bind("x", 0), program.get("axis", 0)
    _bind_index(program, 1, source(shape[axis]))
    program.assign("y", call("torch.gather", "x", source(axis), "index"))


def gather_nd(program: TorchProgram) -> None:
    program.bind("x", 0)
    leading, batches = program.bind("index", 1)[:-1], []
    for axis in range(program.get("batch_dims", 0)):
        frame = [leading[axis]] + [1] * (len(leading) - axis - 1)
        batches.append(f"torch.arange({leading[axis]}).reshape{source(frame)}, ")
        program.note("batch axes get indices of their own")
    program.assign("y", f"x[({''.join(batches)}*index.unbind(-1),)]")


def compress(program: TorchProgram) -> None:
    shape, (length,) = program.bind("x", 0), program.bind("mask", 1)
    if program.get("axis") is None:
        program.assign("x", "x.flatten()")
        shape = (math.prod(shape),)
    axis = program.get("axis", 0) % len(shape)
    if length < shape[axis]:
        program.assign(
            "x", _index_along(axis, f":{length}"), "the axis is cut to the mask's length"
        )
    program.assign("y", _index_along(axis, "mask"))


def non_zero(program: TorchProgram) -> None:
    program.bind("x", 0)
    program.assign("y", "torch.nonzero(x).T")


def scatter_elements(program: TorchProgram) -> None:
    shape, axis = program.bind("x", 0), program.get("axis", 0)
    _bind_index(program, 1, source(shape[axis]))
    program.bind("updates", 2)
    reduction = _REDUCTIONS.get(program.get("reduction"))
    function = "torch.scatter_reduce" if reduction else "torch.scatter"
    program.assign("y", call(function, "x", source(axis), "index", "updates", reduce=reduction))


def scatter_nd(program: TorchProgram) -> None:
    shape, indices = program.bind("x", 0), program.bind("index", 1)
    program.bind("updates", 2)
    depth, reduction = indices[-1], _REDUCTIONS.get(program.get("reduction"))
    if not depth:
        raise UnsupportedError("index_put needs an index for at least one axis")
    if reduction in (None, "sum"):
        operands = ["x", "index.unbind(-1)", "updates"]
        program.assign("y", call("torch.index_put", *operands, accumulate=bool(reduction) or None))
        return
    program.floats_only("index_reduce")
    _bind_index(program, 1, f"torch.tensor({source(shape[:depth])})")
    steps = source([math.prod(shape[axis + 1 : depth]) for axis in range(depth)])
    rows = f"(index * torch.tensor({steps})).sum(-1).flatten()"
    program.assign("index", rows, "the indexed axes are flattened for index_reduce")
    updates = f"updates.reshape{source([math.prod(indices[:-1]), *shape[depth:]])}"
    operands = [f"x.flatten(0, {depth - 1})", "0", "index", updates, source(reduction)]
    program.assign("y", call("torch.index_reduce", *operands) + ".reshape(x.shape)")


def one_hot(program: TorchProgram) -> None:
    depth = int(program.values(1)[0])
    lowest = -depth if program.opset >= 11 else 0
    if not all(lowest <= int(index) < depth for index in program.values(0)):
        raise UnsupportedError("one_hot takes no index beyond the classes")
    _bind_index(program, 0, source(depth))
    program.bind("values", 2)
    hot = f"values[F.one_hot(index, {depth})].movedim(-1, {source(program.get('axis', -1))})"
    program.assign("y", hot, "the zeros and ones of one_hot pick from the values")


TRANSLATIONS: dict[str, Callable[[TorchProgram], None]] = {
    "Compress": compress,
    "Gather": gather,
    "GatherElements": gather_elements,
    "GatherND": gather_nd,
    "NonZero": non_zero,
    "OneHot": one_hot,
    "Scatter": scatter_elements,
    "ScatterElements": scatter_elements,
    "ScatterND": scatter_nd,
    "TensorScatter": lacking("no call that writes at an offset for each item of a batch"),
}
