"""Pad, DepthToSpace and SpaceToDepth."""

from opconform_engines.adapter import UnsupportedError
from opconform_engines.flatbuffer.domains import check_rank
from opconform_engines.flatbuffer.program import int32, only, run
from opconform_engines.native.arranging import channels_last, swap_channels
from opconform_engines.native.padding import growing_pads
from opconform_engines.native.program import Program

_BLOCK_DTYPES = ("float32", "int8", "uint8", "int32", "int64")


def pad(program: Program) -> None:
    shape = program.bind("x", 0)
    mode, pairs = growing_pads(program, shape, ("constant", "reflect"))
    if mode == "constant":
        check_rank(program, "PAD", len(shape))
    inputs = ["x", int32(pairs)]
    padded = [n + sum(pair) for n, pair in zip(shape, pairs, strict=True)]
    if mode == "reflect":
        if any(max(pair) >= n for pair, n in zip(pairs, shape, strict=True)):
            raise UnsupportedError("MIRROR_PAD cannot go round the axis twice")
        program.assign("y", run("MIRROR_PAD", inputs, padded, "MirrorPadOptions", mode="REFLECT"))
    elif program.values(2):
        program.bind("value", 2)
        program.assign("y", run("PADV2", [*inputs, "value.reshape(1)"], padded, "PadV2Options"))
    else:
        program.assign("y", run("PAD", inputs, padded, "PadOptions"))


def depth_to_space(program: Program) -> None:
    only(program, "DEPTH_TO_SPACE", *_BLOCK_DTYPES)
    (n, c, h, w), size = program.bind("x", 0), int(program.get("blocksize"))
    if program.get("mode", "DCR") == "CRD":
        swap_channels(program, "x", (n, c, h, w), c // size**2)
    shape = (n, h * size, w * size, c // size**2)
    with channels_last(program, 2):
        program.assign(
            "y", run("DEPTH_TO_SPACE", ["x"], shape, "DepthToSpaceOptions", blockSize=size)
        )


def space_to_depth(program: Program) -> None:
    only(program, "SPACE_TO_DEPTH", *_BLOCK_DTYPES)
    (n, c, h, w), size = program.bind("x", 0), int(program.get("blocksize"))
    shape = (n, h // size, w // size, c * size**2)
    with channels_last(program, 2):
        program.assign(
            "y", run("SPACE_TO_DEPTH", ["x"], shape, "SpaceToDepthOptions", blockSize=size)
        )
    if program.get("mode", "DCR") == "CRD":
        swap_channels(program, "y", (n, shape[3], *shape[1:3]), size**2)
