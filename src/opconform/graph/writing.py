"""A graph as an ONNX model."""

from functools import cache, lru_cache
from typing import Any

import numpy as np
from onnx import AttributeProto, GraphProto, ModelProto, NodeProto, helper, numpy_helper

from opconform.graph import tensor_attribute
from opconform.graph.graph import Graph, Node
from opconform.graph.signature import type_number
from opconform.graph.tensors import Tensors


@cache
def ir_version(opset: int) -> int:
    """The oldest that has this opset, and initializers that are not inputs too."""
    known = (ir for _, ir, newest, *_ in helper.VERSION_TABLE if newest >= opset)
    return max(4, int(next(known)))


@lru_cache(maxsize=4096)
def _plain_attribute(name: str, value: Any, text: str) -> AttributeProto:
    """`text` keeps apart the values that Python takes for equal, such as 1 and 1.0."""
    return helper.make_attribute(name, value)


def _attribute(name: str, value: Any) -> AttributeProto:
    if isinstance(value, int | float | str) or (
        isinstance(value, list) and value and isinstance(value[0], int | float | str)
    ):
        key = tuple(value) if isinstance(value, list) else value
        return _plain_attribute(name, key, repr(value))
    if not isinstance(value, dict):
        return helper.make_attribute(name, value)
    values = numpy_helper.from_array(tensor_attribute.stored_values(value))
    if "indices" not in value:
        return helper.make_attribute(name, values)
    indices = numpy_helper.from_array(np.array(value["indices"], np.int64))
    return helper.make_attribute(name, helper.make_sparse_tensor(values, indices, value["shape"]))


def make_node(node: Node) -> NodeProto:
    stated = sorted(item for item in node.attributes.items() if item[1] is not None)
    attributes = [_attribute(name, value) for name, value in stated]
    return NodeProto(op_type=node.op, input=node.inputs, output=node.outputs, attribute=attributes)


@lru_cache(maxsize=4096)
def _port(field: str, name: str, dtype: str, shape: tuple[int | str | None, ...]) -> bytes:
    port = helper.make_tensor_value_info(name, type_number(dtype), shape)
    return bytes(GraphProto(**{field: [port]}).SerializeToString())  # type: ignore[arg-type]


def serialize(graph: Graph, tensors: Tensors) -> bytes:
    """`tensors` has its constants. The parts that recur are made once, as onnx.helper is slower
    than most engines on a case."""
    model = ModelProto(ir_version=ir_version(graph.opset))
    model.opset_import.add(domain="", version=graph.opset)
    fed = (tensor for tensor in graph.inputs if not tensor.constant)
    ports = [_port("input", t.name, t.dtype, t.declared_shape) for t in fed]
    ports += [_port("output", t.name, t.dtype, (None,) * t.rank) for t in graph.outputs]
    written = model.graph
    written.MergeFromString(b"".join(ports))
    written.name = "case"
    written.node.extend(map(make_node, graph.nodes))
    constants = (t.name for t in graph.inputs if t.constant)
    written.initializer.extend(numpy_helper.from_array(tensors[name], name) for name in constants)
    return bytes(model.SerializeToString())
