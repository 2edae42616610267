"""Which function translates which operator."""

from opconform_engines.meg_engine import (
    conv,
    elementwise,
    indexing,
    linalg,
    movement,
    normalization,
    pad,
    pool,
    quantization,
    reduction,
    resize,
)
from opconform_engines.meg_engine.program import MegProgram, compute
from opconform_engines.native.arranging import swap_channels
from opconform_engines.native.program import Program, lacking, translator

_WITHOUT_CALL = """
    AffineGrid BitCast BitwiseAnd BitwiseNot BitwiseOr BitwiseXor BlackmanWindow CausalConvWithState
    Celu CenterCropPad CumProd DFT DequantizePacked Det DynamicQuantizeLinear Einsum Elu Erf GeGLU
    GlobalLpPool GroupedMatMul HammingWindow HannWindow Hardmax LinearAttention LogCumSumExp
    MaxUnpool Mean MeanVarianceNormalization MelWeightMatrix Mish NegativeLogLikelihoodLoss NonZero
    Pack RMSNormalization ReduceLogSum ReduceSumSquare ReverseSequence RotaryEmbedding STFT Selu
    Shrink Softsign SwiGLU TensorScatter ThresholdedRelu Trilu Unique Unpack
"""


def _depth_to_space(program: Program) -> None:
    shape, size = program.bind("x", 0), int(program.get("blocksize"))
    if program.get("mode", "DCR") == "DCR":
        swap_channels(program, "x", shape, size**2)
    compute(program, "F.pixel_shuffle", "x", str(size))


translate = translator(
    MegProgram,
    {
        **{op: lacking(f"no function for {op}") for op in _WITHOUT_CALL.split()},
        **elementwise.OPERATORS,
        **indexing.OPERATORS,
        **linalg.OPERATORS,
        **movement.OPERATORS,
        **normalization.OPERATORS,
        **quantization.OPERATORS,
        **reduction.OPERATORS,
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
        "Shape": lacking("a shape is a Python tuple"),
        "Size": lacking("a size is a Python integer"),
        "SpaceToDepth": lacking("no pixel_unshuffle"),
        "Upsample": resize.resize,
    },
)
