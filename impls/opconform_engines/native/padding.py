"""Pad's inputs as the numbers that engines take."""

from collections.abc import Collection
from typing import Any

from opconform_engines.adapter import NotMappedError, UnsupportedError
from opconform_engines.native.program import Program


def read_pads(program: Program, ndim: int) -> tuple[list[int], list[int]]:
    """The pad at the start and at the end of every axis."""
    if program.opset < 11:
        raise NotMappedError("the adapter has no Pad before opset 11")
    pads, axes = program.values(1), program.values(3) or range(ndim)
    begins, ends = [0] * ndim, [0] * ndim
    for i, axis in enumerate(axes):
        begins[axis], ends[axis] = pads[i], pads[i + len(axes)]
    return begins, ends


def growing_pads(
    program: Program, shape: tuple[int, ...], modes: Collection[str]
) -> tuple[str, list[tuple[int, int]]]:
    """The mode and a pair for each axis, for an engine that has `modes` and cannot crop."""
    mode, pairs = program.get("mode", "constant"), read_pads(program, len(shape))
    if mode not in modes:
        raise UnsupportedError(f"no pad of mode {mode}")
    if min(pairs[0] + pairs[1], default=0) < 0:
        raise UnsupportedError("no negative pads")
    return mode, list(zip(*pairs, strict=True))


def fill_value(program: Program, held_as: str) -> Any:
    """constant_value, for an engine that takes it as a float of the type `held_as`."""
    tensor = program.input(2)
    if tensor is None or not tensor.data.size:
        return 0.0
    given = tensor.array().ravel()[0]
    value = float(given.astype(held_as))
    if value == value and value != (int(given) if "int" in tensor.dtype else float(given)):
        raise UnsupportedError(f"the value is a {held_as}, which cannot hold this number")
    return value
