"""The gathers and scatters."""

from collections.abc import Callable

from opconform_engines.adapter import UnsupportedError
from opconform_engines.meg_engine.program import bind_indices, check_rank, compute
from opconform_engines.native.program import Program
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


OPERATORS: dict[str, Callable[[Program], None]] = {
    "Gather": _gather,
    "GatherElements": _gather_elements,
    "GatherND": _gather_nd,
    "Scatter": _scatter_elements,
    "ScatterElements": _scatter_elements,
    "ScatterND": _scatter_nd,
}
