"""Which function translates which operator."""

from opconform_engines.meg_engine import conv, pad, pool, resize
from opconform_engines.meg_engine.program import MegProgram, compute
from opconform_engines.native.arranging import swap_channels
from opconform_engines.native.program import Program, lacking, translator


def _depth_to_space(program: Program) -> None:
    shape, size = program.bind("x", 0), int(program.get("blocksize"))
    if program.get("mode", "DCR") == "DCR":
        swap_channels(program, "x", shape, size**2)
    compute(program, "F.pixel_shuffle", "x", str(size))


translate = translator(
    MegProgram,
    {
        "AveragePool": pool.average_pool,
        "Conv": conv.conv,
        "ConvInteger": conv.conv_integer,
        "ConvTranspose": conv.conv_transpose,
        "DepthToSpace": _depth_to_space,
        "LpPool": lacking("no Lp pool"),
        "MaxPool": pool.max_pool,
        "Pad": pad.pad,
        "QLinearConv": conv.qlinear_conv,
        "Resize": resize.resize,
        "SpaceToDepth": lacking("no pixel_unshuffle"),
        "Upsample": resize.resize,
    },
)
