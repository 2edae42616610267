"""DepthToSpace and SpaceToDepth. PyTorch's own order is CRD."""

from opconform_engines.pytorch.program import Program

_REORDER = "DCR needs its channels reordered"


def _swap_channels(program: Program, variable: str, groups: int) -> None:
    if program.get("mode", "DCR") == "DCR":
        swapped = f"{variable}.unflatten(1, ({groups}, -1)).transpose(1, 2).flatten(1, 2)"
        program.assign(variable, swapped, _REORDER)


def depth_to_space(program: Program) -> None:
    program.bind("x", 0)
    size = int(program.get("blocksize"))
    _swap_channels(program, "x", size**2)
    program.lay_out("x", 4)
    program.assign("y", f"F.pixel_shuffle(x, {size})")


def space_to_depth(program: Program) -> None:
    shape, size = program.bind("x", 0), int(program.get("blocksize"))
    program.lay_out("x", 4)
    program.assign("y", f"F.pixel_unshuffle(x, {size})")
    _swap_channels(program, "y", shape[1])
