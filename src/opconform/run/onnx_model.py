"""A case as an ONNX model."""

import numpy as np
from onnx import helper, numpy_helper

from opconform.model.case import Case
from opconform.model.data import Tensors


def ir_version(opset: int) -> int:
    """The oldest that has this opset, and initializers that are not inputs too."""
    known = (ir for _, ir, newest, *_ in helper.VERSION_TABLE if newest >= opset)
    return max(4, int(next(known)))


def element_type(dtype: str) -> int:
    return int(helper.np_dtype_to_tensor_dtype(np.dtype(dtype)))


def serialize(case: Case, tensors: Tensors) -> bytes:
    """Outputs declare only their rank: a declared size would give the answer away."""
    declare = helper.make_tensor_value_info
    graph = helper.make_graph(
        [helper.make_node(n.op, n.inputs, n.outputs, **n.attributes) for n in case.nodes],
        "case",
        [declare(t.name, element_type(t.dtype), t.shape) for t in case.inputs if not t.constant],
        [declare(t.name, element_type(t.dtype), [None] * t.rank) for t in case.outputs],
        [numpy_helper.from_array(tensors[t.name], t.name) for t in case.inputs if t.constant],
    )
    opsets = [helper.make_opsetid("", case.opset)]
    model = helper.make_model(graph, opset_imports=opsets, ir_version=ir_version(case.opset))
    return bytes(model.SerializeToString())
