"""Which function translates which operator."""

from collections.abc import Collection, Mapping

from opconform_engines.adapter import Node, NotMappedError, Tensor
from opconform_engines.pytorch import conv, layout, pad, pool, resize
from opconform_engines.pytorch.program import Program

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


def translate(
    node: Node, opset: int, tensors: Mapping[str, Tensor], wanted: Collection[str], layout: str
) -> Program:
    """The program for a node, of whose outputs only those in `wanted` are used."""
    if node.op not in _TRANSLATIONS:
        raise NotMappedError(f"the adapter has no mapping for {node.op}")
    program = Program(node, opset, tensors, wanted, layout == "nhwc")
    _TRANSLATIONS[node.op](program)
    return program
