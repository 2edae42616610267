"""An ONNX graph as a Circle model, as a converter would write it.

No pass is judged on a model that does not compute what the reference does.
"""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from opconform_engines.adapter import Array, Node, NotMappedError
from opconform_engines.formats import circle_windows
from opconform_engines.formats.circle_builder import TO_FIRST, TO_LAST, Builder

_ELEMENTWISE = {
    **{op: (op.upper(), op) for op in ("Add", "Sub", "Mul", "Div", "Abs", "Neg", "Exp", "Pow")},
    **{op: (op.upper(), "") for op in ("Relu", "Sqrt", "Tanh")},
    "Sigmoid": ("LOGISTIC", ""),
    "Cast": ("CAST", ""),
    "Log": ("LOG", ""),
    "Max": ("MAXIMUM", "MaximumMinimum"),
    "Min": ("MINIMUM", "MaximumMinimum"),
}


def _layout(graph: Builder, node: Node) -> bool:
    """An operator that minds no layout follows its inputs."""
    fed = [name for name in node.inputs if name and name not in graph.constants]
    return any(map(graph.is_last, fed)) and all(len(graph.shape(name)) == 4 for name in fed)


def _elementwise(graph: Builder, node: Node) -> None:
    (operator, options), last = _ELEMENTWISE[node.op], _layout(graph, node)
    if node.op in ("Max", "Min") and len(node.inputs) != 2:
        raise NotMappedError(f"the export to Circle has {node.op} of two inputs only")
    inputs, y = [graph.get(name, last) for name in node.inputs], node.outputs[0]
    graph.held[y, last] = graph.add(operator, inputs, graph.kind(y, last), options)


def _clip(graph: Builder, node: Node) -> None:
    last, y = _layout(graph, node), node.outputs[0]
    made = graph.get(node.inputs[0], last)
    for name, operator in zip(node.inputs[1:], ("MAXIMUM", "MINIMUM"), strict=False):
        if name:
            inputs = [made, graph.constant(graph.value(name))]
            made = graph.add(operator, inputs, graph.kind(y, last), "MaximumMinimum")
    graph.held[y, last] = made


def _batch_normalization(graph: Builder, node: Node) -> None:
    gamma, beta, mean, variance = map(graph.value, node.inputs[1:])
    scale = gamma / np.sqrt(variance + np.float32(node.attributes.get("epsilon", 1e-5)))
    x, y = node.inputs[0], node.outputs[0]
    last = len(graph.shape(x)) == 4
    shape, made = (-1,) + (1,) * (0 if last else len(graph.shape(x)) - 2), graph.get(x, last)
    for options, values in (("Mul", scale), ("Add", beta - mean * scale)):
        inputs = [made, graph.constant(values.reshape(shape))]
        made = graph.add(options.upper(), inputs, graph.kind(y, last), options)
    graph.held[y, last] = made


def _transpose(graph: Builder, node: Node) -> None:
    x, y = node.inputs[0], node.outputs[0]
    order = tuple(node.attributes.get("perm") or range(len(graph.shape(x)))[::-1])
    if order == TO_LAST and graph.is_last(x):
        graph.held[y, False] = graph.get(x, True)
    else:
        inputs = [graph.get(x), graph.constant(order, "int32")]
        graph.held[y, False] = graph.add("TRANSPOSE", inputs, graph.kind(y), "Transpose")


def _pad(graph: Builder, node: Node) -> None:
    x, y, last = node.inputs[0], node.outputs[0], _layout(graph, node)
    pairs = graph.value(node.inputs[1]).reshape(2, -1).T
    if node.attributes.get("mode", "constant") != "constant" or node.inputs[3:] or pairs.min() < 0:
        raise NotMappedError("the export to Circle has only constant pads on all axes")
    inputs = [graph.get(x, last), graph.constant(pairs[list(TO_LAST)] if last else pairs, "int32")]
    inputs += [graph.constant(graph.value(name).reshape(1)) for name in node.inputs[2:]]
    options = "PadV2" if inputs[2:] else "Pad"
    graph.held[y, last] = graph.add(options.upper(), inputs, graph.kind(y, last), options)


def _product(graph: Builder, node: Node) -> None:
    (a, b, *bias), y, given = node.inputs, node.outputs[0], node.attributes
    scaled = given.get("alpha", 1) != 1 or given.get("beta", 1) != 1 or given.get("transA")
    if scaled or (len(graph.shape(a)), len(graph.shape(b))) != (2, 2):
        raise NotMappedError("the export to Circle has only plain products of two matrices")
    if given.get("transB"):
        weights = graph.get(b)
    elif b in graph.constants:
        weights = graph.constant(graph.value(b).T)
    else:
        kind = graph.types[b][0], graph.shape(b)[::-1]
        weights = graph.add("TRANSPOSE", [graph.get(b), graph.constant([1, 0], "int32")], kind)
    inputs = [graph.get(a), weights, graph.constant(np.zeros(graph.shape(y)[1], "float32"))]
    made = graph.add("FULLY_CONNECTED", inputs, graph.kind(y), "FullyConnected")
    for name in bias:
        made = graph.add("ADD", [made, graph.get(name)], graph.kind(y), "Add")
    graph.held[y, False] = made


def _axes(graph: Builder, node: Node) -> list[int]:
    given = graph.value(node.inputs[1]).tolist() if node.inputs[1:] else None
    return list(given or node.attributes.get("axes") or ())


def _rearranged(graph: Builder, node: Node) -> None:
    x, y, given = graph.get(node.inputs[0]), node.outputs[0], node.attributes
    kind, rank = graph.kind(y), len(graph.shape(node.inputs[0]))
    if node.op == "Concat":
        inputs = [graph.get(name) for name in node.inputs]
        made = graph.add("CONCATENATION", inputs, kind, "Concatenation", axis=given["axis"] % rank)
    elif node.op == "ReduceMean":
        inputs = [x, graph.constant(_axes(graph, node) or range(rank), "int32")]
        made = graph.add("MEAN", inputs, kind, "Reducer", keepDims=bool(given.get("keepdims", 1)))
    elif node.op == "Softmax" and given.get("axis", -1) in (-1, rank - 1):
        made = graph.add("SOFTMAX", [x], kind, "Softmax", beta=1.0)
    elif node.op == "Squeeze":
        axes = [axis % rank for axis in _axes(graph, node)]
        made = graph.add("SQUEEZE", [x], kind, "Squeeze", squeezeDims=axes)
    elif node.op == "Unsqueeze" and len(axes := _axes(graph, node)) == 1:
        made = graph.add("EXPAND_DIMS", [x, graph.constant(axes[0], "int32")], kind, "ExpandDims")
    elif node.op == "Slice" and all((graph.value(name) == 1).all() for name in node.inputs[4:]):
        begins, sizes = [0] * rank, graph.shape(node.inputs[0])
        axes = graph.value(node.inputs[3]).tolist() if node.inputs[3:] else list(range(rank))
        for axis, start in zip(axes, graph.value(node.inputs[1]).tolist(), strict=False):
            begins[axis] = slice(start, None).indices(sizes[axis])[0]
        inputs = [x, graph.constant(begins, "int32"), graph.constant(kind[1], "int32")]
        made = graph.add("SLICE", inputs, kind, "Slice")
    elif node.op in ("Reshape", "Flatten", "Unsqueeze", "Identity"):
        inputs = [x, graph.constant(kind[1], "int32")]
        made = graph.add("RESHAPE", inputs, kind, "Reshape", newShape=kind[1])
    else:
        raise NotMappedError(f"the export to Circle has no such {node.op}")
    graph.held[y, False] = made


_WINDOWS: Mapping[str, Callable[[Builder, Node], None]] = {
    "Conv": circle_windows.convolution,
    "ConvTranspose": circle_windows.transposed_convolution,
    "MaxPool": circle_windows.pool,
    "AveragePool": circle_windows.pool,
}
_EXPORTS: Mapping[str, Callable[[Builder, Node], None]] = {
    **_WINDOWS,
    **dict.fromkeys(_ELEMENTWISE, _elementwise),
    "BatchNormalization": _batch_normalization,
    "Clip": _clip,
    "Gemm": _product,
    "MatMul": _product,
    "Pad": _pad,
    "Transpose": _transpose,
}


def export(described: Mapping[str, Any], constants: Mapping[str, Array]) -> bytes:
    """`described` has the `nodes`, the names of the `inputs` and `outputs`, and all `types`."""
    graph, nodes = Builder(described["types"], constants), [Node(**n) for n in described["nodes"]]
    for name in described["inputs"]:
        graph.held[name, False] = graph.tensor(*graph.kind(name))
    windowed = {node.inputs[0] for node in nodes if node.op in _WINDOWS}
    filters = {name for node in nodes if node.op in _WINDOWS for name in node.inputs[1:]}
    for node in nodes:
        turns = node.op == "Transpose" and tuple(node.attributes.get("perm", ())) == TO_FIRST
        if turns and node.outputs[0] in windowed:
            graph.held[node.outputs[0], True] = graph.get(node.inputs[0])
        elif node.op == "Transpose" and node.outputs[0] in filters:
            order = node.attributes.get("perm")
            graph.constants[node.outputs[0]] = graph.value(node.inputs[0]).transpose(order)
        elif not node.inputs or node.outputs[1:]:
            raise NotMappedError(f"the export to Circle has no such {node.op}")
        else:
            _EXPORTS.get(node.op, _rearranged)(graph, node)
    return graph.finish(described["inputs"], described["outputs"])
