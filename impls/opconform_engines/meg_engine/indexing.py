"""The gathers and scatters, Compress and OneHot."""

import math
from collections.abc import Callable

from opconform_engines.adapter import UnsupportedError
from opconform_engines.meg_engine.program import bind_indices, check_dtype, check_rank, compute
from opconform_engines.native.program import Program, source
from opconform_engines.native.rows import forward_indices


def _gather(program: Program) -> None:
    rank = len(program.bind("x", 0))
    check_rank(rank + len(bind_indices(program, "indices", 1)) - 1)
    program.assign("y", f"x[{':, ' * (program.get('axis', 0) % rank)}indices].numpy()")


def _gather_elements(program: Program) -> None:
    shape, indices = program.bind("x", 0), bind_indices(program, "indices", 1)
    axis = program.get("axis", 0) % len(shape)
    forward_indices(program, 1, "F.gather")
    if (*indices[:axis], shape[axis], *indices[axis + 1 :]) != shape or not indices[axis]:
        raise UnsupportedError("F.gather needs an index in every row of the input")
    compute(program, "F.gather", "x", str(axis), "indices")


def _cells(program: Program) -> str:
    """Binds `x` and `indices`, whose last axis holds coordinates."""
    program.bind("x", 0)
    depth = bind_indices(program, "indices", 1)[-1]
    return f"x[{', '.join(f'indices[..., {axis}]' for axis in range(depth)) or '...'}]"


def _gather_nd(program: Program) -> None:
    if program.get("batch_dims"):
        raise UnsupportedError("indexing has no batch_dims")
    program.assign("y", f"{_cells(program)}.numpy()")


def _bind_updates(program: Program) -> tuple[int, ...]:
    if program.get("reduction", "none") != "none":
        raise UnsupportedError("no scatter with a reduction")
    return program.bind("updates", 2)


def _scatter_elements(program: Program) -> None:
    shape, updates = program.bind("x", 0), _bind_updates(program)
    bind_indices(program, "indices", 1)
    forward_indices(program, 1, "F.scatter")
    if any(map(int.__gt__, updates, shape)):
        raise UnsupportedError("F.scatter takes no source that is longer than the input")
    axis = str(program.get("axis", 0) % len(shape))
    compute(program, "F.scatter", "x", axis, "indices", "updates")


def _scatter_nd(program: Program) -> None:
    _bind_updates(program)
    program.assign(_cells(program), "updates")
    program.assign("y", "x.numpy()")


def _compress(program: Program) -> None:
    shape, (length,) = program.bind("x", 0), program.bind("mask", 1)
    axis = program.get("axis")
    if length != (math.prod(shape) if axis is None else shape[axis]):
        raise UnsupportedError("a mask is as long as its axis")
    if axis is None:
        program.assign("y", "F.cond_take(mask.reshape(x.shape), x)[0].numpy()")
    else:
        program.assign("y", f"x[{':, ' * (axis % len(shape))}mask].numpy()")


def _one_hot(program: Program) -> None:
    if program.dtype() not in ("int32", "int64"):
        raise UnsupportedError("F.one_hot takes int32 indices")
    check_dtype(program.dtype(2))
    rank, depth = len(bind_indices(program, "indices", 0)), int(program.values(1)[0])
    if program.get("axis", -1) not in (-1, rank) or program.values(2) != [0, 1]:
        raise UnsupportedError("F.one_hot puts 0 and 1 along a last axis")
    if not all(0 <= index < depth for index in program.values(0)):
        raise UnsupportedError("F.one_hot takes indices from 0 to below num_classes")
    compute(program, f"F.one_hot(indices, {depth}).astype", source(program.dtype(2)))


OPERATORS: dict[str, Callable[[Program], None]] = {
    "Compress": _compress,
    "Gather": _gather,
    "GatherElements": _gather_elements,
    "GatherND": _gather_nd,
    "OneHot": _one_hot,
    "Scatter": _scatter_elements,
    "ScatterElements": _scatter_elements,
    "ScatterND": _scatter_nd,
}
