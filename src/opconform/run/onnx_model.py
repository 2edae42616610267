"""A case as an ONNX model."""

from typing import Any

import numpy as np
from onnx import NodeProto, helper, numpy_helper

from opconform.model import tensor_attribute
from opconform.model.case import Case, Node
from opconform.model.data import Tensors
from opconform.spec.signature import type_number


def ir_version(opset: int) -> int:
    """The oldest that has this opset, and initializers that are not inputs too."""
    known = (ir for _, ir, newest, *_ in helper.VERSION_TABLE if newest >= opset)
    return max(4, int(next(known)))


def _attribute(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    values = numpy_helper.from_array(tensor_attribute.stored_values(value))
    if "indices" not in value:
        return values
    indices = numpy_helper.from_array(np.array(value["indices"], np.int64))
    return helper.make_sparse_tensor(values, indices, value["shape"])


def make_node(node: Node) -> NodeProto:
    attributes = {name: _attribute(value) for name, value in node.attributes.items()}
    return helper.make_node(node.op, node.inputs, node.outputs, **attributes)


def serialize(case: Case, tensors: Tensors) -> bytes:
    """Outputs declare only their rank: a declared size would give the answer away."""
    declare = helper.make_tensor_value_info
    graph = helper.make_graph(
        list(map(make_node, case.nodes)),
        "case",
        [declare(t.name, type_number(t.dtype), t.shape) for t in case.inputs if not t.constant],
        [declare(t.name, type_number(t.dtype), [None] * t.rank) for t in case.outputs],
        [numpy_helper.from_array(tensors[t.name], t.name) for t in case.inputs if t.constant],
    )
    opsets = [helper.make_opsetid("", case.opset)]
    model = helper.make_model(graph, opset_imports=opsets, ir_version=ir_version(case.opset))
    return bytes(model.SerializeToString())
