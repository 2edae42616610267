"""Which function translates which operator."""

from opconform_engines.native.program import translator
from opconform_engines.pytorch import conv, layout, pad, pool, resize
from opconform_engines.pytorch.program import TorchProgram

_TRANSLATIONS = {
    "AveragePool": pool.average_pool,
    "Conv": conv.conv,
    "ConvInteger": conv.conv_integer,
    "ConvTranspose": conv.conv_transpose,
    "DepthToSpace": layout.depth_to_space,
    "LpPool": pool.lp_pool,
    "MaxPool": pool.max_pool,
    "Pad": pad.pad,
    "QLinearConv": conv.qlinear_conv,
    "Resize": resize.resize,
    "SpaceToDepth": layout.space_to_depth,
    "Upsample": resize.resize,
}
translate = translator(TorchProgram, _TRANSLATIONS)
