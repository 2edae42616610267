"""The attributes of a case as a function gets them, with the defaults that ONNX gives in prose."""

from typing import Any

import numpy as np

from opconform.graph import signature, tensor_attribute
from opconform.model.case import Case
from opconform.spec.features import default_of
from opconform.spec.spec import Spec

_FILTER_POSITION = {
    "Conv": 1,
    "ConvInteger": 1,
    "ConvTranspose": 1,
    "DeformConv": 1,
    "QLinearConv": 3,
}
_ACTIVATIONS = {"RNN": ["Tanh"], "GRU": ["Sigmoid", "Tanh"], "LSTM": ["Sigmoid", "Tanh", "Tanh"]}


def version_of(spec: Spec, opset: int) -> signature.Signature:
    return signature.signature(spec.op, opset) or spec.signature


def _inferred(case: Case, run: int) -> dict[str, Any]:
    """The defaults that follow from the inputs or from other attributes, which no spec states."""
    op, node = case.op, case.node
    shapes = {tensor.name: tensor.shape for tensor in case.inputs_at(run)}
    axes = list(range(len(case.lead.shape)))
    if op in _FILTER_POSITION:
        return {"kernel_shape": list(shapes[node.inputs[_FILTER_POSITION[op]]][2:])}
    if op in _ACTIVATIONS:
        ways = 1 + (node.attributes.get("direction") == "bidirectional")
        return {"hidden_size": shapes[node.inputs[2]][-1], "activations": _ACTIVATIONS[op] * ways}
    by_operator: dict[str, dict[str, Any]] = {
        "CenterCropPad": {"axes": axes},
        "ConstantOfShape": {"value": tensor_attribute.from_array(np.zeros(1, np.float32))},
        "DFT": {"axis": -2} if case.opset >= 20 else {},
        "EyeLike": {"dtype": signature.type_number(case.lead.dtype)},
        "Resize": {"axes": axes},
        "Transpose": {"perm": axes[::-1]},
    }
    return by_operator.get(op, {})


def defaults(spec: Spec, case: Case, run: int) -> dict[str, Any]:
    """For each attribute of any version of the operator. None means that it has no default."""
    features = case.features_at(run)
    known = {n: default_of(spec, n, case.opset, features) for n in spec.signature.attributes}
    return known | _inferred(case, run)


def stated(case: Case) -> dict[str, Any]:
    """Before `num_outputs`, only a node's outputs told Split how many parts to make."""
    node = case.node
    is_even_split = case.op == "Split" and "split" not in node.attributes and not node.inputs[1:]
    return {**({"num_outputs": len(node.outputs)} if is_even_split else {}), **node.attributes}


def are_equal(first: Any, second: Any) -> bool:
    """A node holds its floats as float32."""
    if isinstance(first, list | tuple) and isinstance(second, list | tuple):
        return len(first) == len(second) and all(map(are_equal, first, second))
    if isinstance(first, float) and isinstance(second, float):
        return bool(np.float32(first) == np.float32(second))
    return bool(np.array_equal(first, second))
