"""Which function translates which operator."""

from collections.abc import Callable
from functools import partial

from opconform_engines.native.program import translator
from opconform_engines.pytorch import (
    activations,
    attention,
    conv,
    elementwise,
    indexing,
    layout,
    linalg,
    movement,
    normalize,
    pad,
    pool,
    quantization,
    recurrent,
    reduction,
    resize,
    vision,
)
from opconform_engines.pytorch.program import TorchProgram

_TRANSLATIONS: dict[str, Callable[[TorchProgram], None]] = {
    **activations.TRANSLATIONS,
    **attention.TRANSLATIONS,
    **elementwise.TRANSLATIONS,
    **indexing.TRANSLATIONS,
    **linalg.TRANSLATIONS,
    **movement.TRANSLATIONS,
    **normalize.TRANSLATIONS,
    **quantization.TRANSLATIONS,
    **recurrent.TRANSLATIONS,
    **reduction.TRANSLATIONS,
    **vision.TRANSLATIONS,
    "AveragePool": pool.average_pool,
    "Conv": conv.conv,
    "ConvInteger": conv.conv_integer,
    "ConvTranspose": conv.conv_transpose,
    "DepthToSpace": layout.depth_to_space,
    "GlobalAveragePool": partial(pool.global_pool, "avg"),
    "GlobalLpPool": pool.global_lp_pool,
    "GlobalMaxPool": partial(pool.global_pool, "max"),
    "LpPool": pool.lp_pool,
    "MaxPool": pool.max_pool,
    "Pad": pad.pad,
    "QLinearConv": conv.qlinear_conv,
    "Resize": resize.resize,
    "SpaceToDepth": layout.space_to_depth,
    "Upsample": resize.resize,
}
translate = translator(TorchProgram, _TRANSLATIONS)
