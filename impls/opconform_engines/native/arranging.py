"""Lines that put tensors into an engine's layout, for NumPy arrays and tensors that act alike."""

import contextlib
from collections.abc import Iterator, Sequence

from opconform_engines.native.program import Program, source

AS_2D = "1-D runs as 2-D, with an axis of one cell"
REORDERED = "the channels are reordered between DCR and CRD"


def transpose(program: Program, variable: str, order: Sequence[int]) -> None:
    program.assign(variable, f"{variable}.transpose{source(order)}")


@contextlib.contextmanager
def as_2d(program: Program, lift: bool, *variables: str) -> Iterator[None]:
    """If `lift`, the variables get a last axis of one cell, and `y` loses it afterwards."""
    for variable in variables if lift else ():
        program.assign(variable, f"{variable}.reshape(*{variable}.shape, 1)", AS_2D)
    yield
    if lift:
        program.assign("y", "y[:, :, :, 0]")


@contextlib.contextmanager
def channels_last(program: Program, rank: int, wanted: bool = True) -> Iterator[None]:
    """`x` has its channels last inside the block, and `y` has them second afterwards."""
    if wanted:
        transpose(program, "x", [0, *range(2, rank + 2), 1])
    yield
    if wanted:
        transpose(program, "y", [0, rank + 1, *range(1, rank + 1)])


def swap_channels(program: Program, variable: str, shape: Sequence[int], groups: int) -> None:
    """Channel (g, c) of `groups` becomes channel (c, g)."""
    split = source([shape[0], groups, shape[1] // groups, *shape[2:]])
    swapped = f"{variable}.reshape{split}.transpose(0, 2, 1, 3, 4).reshape{source(shape)}"
    program.assign(variable, swapped, REORDERED)
