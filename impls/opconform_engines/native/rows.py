"""Lines for calls that work along one fixed axis, or that give narrower indices than ONNX."""

import contextlib
from collections.abc import Iterator, Sequence

from opconform_engines.adapter import UnsupportedError
from opconform_engines.native.program import Program, source
from opconform_engines.native.reading import flattened_sizes


@contextlib.contextmanager
def axis_last(program: Program, shape: Sequence[int], axis: int) -> Iterator[list[int]]:
    """Inside the block `x` has `axis` last, and the shape given. The results are turned back."""
    order, axis = list(range(len(shape))), axis % len(shape)
    order[axis], order[-1] = order[-1], order[axis]
    moves = axis < len(shape) - 1
    if moves:
        program.assign("x", f"x.transpose{source(order)}", "the axis is swapped with the last")
    yield [shape[n] for n in order]
    for variable in program.results if moves else ():
        program.assign(variable, f"{variable}.transpose{source(order)}")


@contextlib.contextmanager
def reshaped(
    program: Program, shape: Sequence[int], inner: Sequence[int], workaround: str
) -> Iterator[None]:
    """`x` has the shape `inner` inside the block, and `y` has `shape` afterwards."""
    differs = list(shape) != list(inner)
    if differs:
        program.assign("x", f"x.reshape({source(inner)})", workaround)
    yield
    if differs:
        program.assign("y", f"y.reshape({source(shape)})")


@contextlib.contextmanager
def softmax_axis(program: Program) -> Iterator[tuple[Sequence[int], int]]:
    """Binds `x`. Gives its shape inside the block, and the one axis to work along."""
    shape = program.bind("x", 0)
    if program.opset >= 13:
        yield shape, program.get("axis", -1)
        return
    matrix = flattened_sizes(shape, program.get("axis", 1))
    with reshaped(program, shape, matrix, "before opset 13 the input is flattened to a matrix"):
        yield matrix, 1


def widen(program: Program, variable: str) -> None:
    program.assign(variable, f'{variable}.astype("int64")', "its int32 indices are widened")


def first_of_ties(program: Program, name: str) -> None:
    if program.get("select_last_index"):
        raise UnsupportedError(f"{name} cannot take the last of equal values")


def forward_indices(program: Program, position: int, name: str) -> None:
    if min(program.values(position), default=0) < 0:
        raise UnsupportedError(f"{name} takes no negative indices")
