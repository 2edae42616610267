"""Which function translates which operator."""

from collections.abc import Callable
from functools import partial

from opconform_engines.flatbuffer import (
    conv,
    elementwise,
    indexing,
    layout,
    linalg,
    movement,
    normalization,
    pool,
    quantization,
    reduction,
    resize,
)
from opconform_engines.flatbuffer.program import CircleProgram
from opconform_engines.native.program import Program, lacking, translator

# A converter may build these from several operators. That would test the converter.
_WITHOUT_BUILTIN = """
    Acos Acosh AffineGrid Asin Asinh Atanh BatchNormalization BitwiseAnd BitwiseNot BitwiseOr
    BlackmanWindow CausalConvWithState Celu CenterCropPad Col2Im Compress Cosh CumProd DeformConv
    DequantizePacked Det Dropout DynamicQuantizeLinear Einsum Erf Expm1 EyeLike GatherElements GeGLU
    GlobalLpPool GridSample GroupNormalization GroupedMatMul HammingWindow HannWindow HardSigmoid
    Hardmax IsInf IsNaN LayerNormalization LinearAttention Log1p LogCumSumExp MaxRoiPool MaxUnpool
    Mean MeanVarianceNormalization MelWeightMatrix Mish NegativeLogLikelihoodLoss Pack ReduceL1
    ReduceL2 ReduceLogSum ReduceLogSumExp ReduceSumSquare RoiAlign STFT Scatter ScatterElements Selu
    Shrink Sinh Size SoftmaxCrossEntropyLoss Softplus Softsign SwiGLU Swish Tan ThresholdedRelu
    Trilu Unpack
"""
_CIRCLE_ALONE = "Attention GRU InstanceNormalization RMSNormalization RotaryEmbedding"


def _without_builtin(ops: str) -> dict[str, Callable[[Program], None]]:
    return {op: lacking(f"no builtin operator for {op}") for op in ops.split()}


_SHARED: dict[str, Callable[[Program], None]] = {
    **_without_builtin(_WITHOUT_BUILTIN),
    **elementwise.OPERATORS,
    **indexing.OPERATORS,
    **linalg.OPERATORS,
    **movement.OPERATORS,
    **normalization.OPERATORS,
    **quantization.OPERATORS,
    **reduction.OPERATORS,
    "AveragePool": pool.average_pool,
    "Constant": lacking("a constant is a tensor of the model, and no operator"),
    "Conv": conv.conv,
    "ConvInteger": lacking("no convolution returns its int32 sums"),
    "DepthToSpace": layout.depth_to_space,
    "LpPool": lacking("L2_POOL_2D takes the root of the mean, not of the sum"),
    "MaxPool": pool.max_pool,
    "Pad": layout.pad,
    "QLinearConv": conv.qlinear_conv,
    "Resize": resize.resize,
    "SpaceToDepth": layout.space_to_depth,
    "Upsample": resize.resize,
}
to_tflite = translator(
    Program,
    {
        **_SHARED,
        **_without_builtin(_CIRCLE_ALONE),
        "ConvTranspose": partial(conv.conv_transpose, takes_bias=True),
    },
)
to_circle = translator(
    CircleProgram,
    {
        **_SHARED,
        **normalization.CIRCLE_OPERATORS,
        # onert's loader takes TRANSPOSE_CONV only in its older form, without a bias.
        "ConvTranspose": partial(conv.conv_transpose, takes_bias=False),
    },
)
