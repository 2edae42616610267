"""DepthToSpace and SpaceToDepth. PyTorch's own order is CRD."""

from opconform_engines.native.arranging import REORDERED
from opconform_engines.pytorch.program import TorchProgram


def _swap_channels(program: TorchProgram, variable: str, groups: int) -> None:
    if program.get("mode", "DCR") == "DCR":
        swapped = f"{variable}.unflatten(1, ({groups}, -1)).transpose(1, 2).flatten(1, 2)"
        program.assign(variable, swapped, REORDERED)


def depth_to_space(program: TorchProgram) -> None:
    program.bind("x", 0)
    size = int(program.get("blocksize"))
    _swap_channels(program, "x", size**2)
    program.lay_out("x", 4)
    program.assign("y", f"F.pixel_shuffle(x, {size})")


def space_to_depth(program: TorchProgram) -> None:
    shape, size = program.bind("x", 0), int(program.get("blocksize"))
    program.lay_out("x", 4)
    program.assign("y", f"F.pixel_unshuffle(x, {size})")
    _swap_channels(program, "y", shape[1])
