"""Convolutions and pools for the export to Circle."""

from typing import Any

import numpy as np

from opconform_engines.adapter import Node, NotMappedError
from opconform_engines.formats.circle_builder import Builder

_VALID = 1


def _window(graph: Builder, node: Node) -> tuple[dict[str, Any], list[int], list[int]]:
    """The fields that every window has, the pads and the dilations."""
    given = node.attributes
    if len(graph.shape(node.inputs[0])) != 4 or given.get("auto_pad", "NOTSET") != "NOTSET":
        raise NotMappedError("the export to Circle has only explicit pads in two dimensions")
    down, across = given.get("strides", (1, 1))
    fields = {"padding": _VALID, "strideH": down, "strideW": across}
    return fields, given.get("pads", [0] * 4), given.get("dilations", [1, 1])


def convolution(graph: Builder, node: Node) -> None:
    fields, pads, dilations = _window(graph, node)
    fields["dilationHFactor"], fields["dilationWFactor"] = dilations
    x, w, y = graph.get(node.inputs[0], True), graph.value(node.inputs[1]), node.outputs[0]
    if any(pads):
        pairs = np.array([(0, 0), pads[::2], pads[1::2], (0, 0)])
        dtype, shape = graph.kind(node.inputs[0], True)
        kind = dtype, (shape + pairs.sum(axis=1)).tolist()
        x = graph.add("PAD", [x, graph.constant(pairs, "int32")], kind, "Pad")
    operator, options, order = "CONV_2D", "Conv2D", (0, 2, 3, 1)
    if (group := node.attributes.get("group", 1)) > 1:
        if w.shape[1] > 1:
            raise NotMappedError("the export to Circle has no groups but depthwise ones")
        operator, options, order = "DEPTHWISE_CONV_2D", "DepthwiseConv2D", (1, 2, 3, 0)
        fields["depthMultiplier"] = len(w) // group
    bias = graph.value(node.inputs[2]) if node.inputs[2:] else np.zeros(len(w), w.dtype)
    inputs = [x, graph.constant(w.transpose(order)), graph.constant(bias)]
    graph.held[y, True] = graph.add(operator, inputs, graph.kind(y, True), options, **fields)


def transposed_convolution(graph: Builder, node: Node) -> None:
    fields, pads, dilations = _window(graph, node)
    if max(node.attributes.get("group", 1), *dilations) > 1:
        raise NotMappedError("TRANSPOSE_CONV has no groups and no dilation")
    w, y = graph.value(node.inputs[1]), node.outputs[0]
    dtype, shape = graph.kind(y, True)
    full = [shape[0], shape[1] + sum(pads[::2]), shape[2] + sum(pads[1::2]), shape[3]]
    inputs = [graph.constant(full, "int32"), graph.constant(w.transpose(1, 2, 3, 0))]
    inputs.append(graph.get(node.inputs[0], True))
    made = graph.add("TRANSPOSE_CONV", inputs, (dtype, full), "TransposeConv", **fields)
    if any(pads):
        cut = [graph.constant(sizes, "int32") for sizes in ([0, *pads[:2], 0], shape)]
        made = graph.add("SLICE", [made, *cut], (dtype, shape), "Slice")
    for bias in node.inputs[2:]:
        made = graph.add("ADD", [made, graph.constant(graph.value(bias))], (dtype, shape), "Add")
    graph.held[y, True] = made


def pool(graph: Builder, node: Node) -> None:
    fields, pads, dilations = _window(graph, node)
    if any(pads) or max(dilations) > 1 or node.attributes.get("ceil_mode"):
        raise NotMappedError("the export to Circle has only pools of whole, dense windows")
    fields["filterHeight"], fields["filterWidth"] = node.attributes["kernel_shape"]
    operator, y = "MAX_POOL_2D" if node.op == "MaxPool" else "AVERAGE_POOL_2D", node.outputs[0]
    x = graph.get(node.inputs[0], True)
    graph.held[y, True] = graph.add(operator, [x], graph.kind(y, True), "Pool2D", **fields)
