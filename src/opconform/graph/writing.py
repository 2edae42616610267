"""A graph as an ONNX model."""

from functools import cache, lru_cache
from typing import Any

import numpy as np
from onnx import AttributeProto, GraphProto, ModelProto, NodeProto, TypeProto, helper, numpy_helper

from opconform.graph import tensor_attribute
from opconform.graph.graph import SEQUENCE, Graph, Node, Value
from opconform.graph.signature import domain_and_type, domain_version, type_number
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


def _type(port: Value) -> TypeProto:
    if not port.dtype:
        return TypeProto()
    shape = port.declared_shape if port.has_rank else None
    kind = helper.make_tensor_type_proto(type_number(port.dtype), shape)
    for wrapper in reversed(port.wrappers):
        is_sequence = wrapper == SEQUENCE
        kind = (
            helper.make_sequence_type_proto if is_sequence else helper.make_optional_type_proto
        )(kind)
    return kind


def _subgraph(name: str, graph: Graph) -> GraphProto:
    fed = (port for port in graph.inputs if not port.constant)
    return helper.make_graph(
        list(map(make_node, graph.nodes)),
        name,
        [helper.make_value_info(port.name, _type(port)) for port in fed],
        [helper.make_value_info(port.name, _type(port)) for port in graph.outputs],
        [numpy_helper.from_array(array, own) for own, array in graph.constant_arrays().items()],
    )


def _attribute(name: str, value: Any) -> AttributeProto:
    if isinstance(value, int | float | str) or (
        isinstance(value, list) and value and isinstance(value[0], int | float | str)
    ):
        key = tuple(value) if isinstance(value, list) else value
        return _plain_attribute(name, key, repr(value))
    if isinstance(value, Graph | Value):
        made = _subgraph(name, value) if isinstance(value, Graph) else _type(value)
        return helper.make_attribute(name, made)
    if not isinstance(value, dict):
        return helper.make_attribute(name, value)
    values = numpy_helper.from_array(tensor_attribute.stored_values(value))
    if "indices" not in value:
        return helper.make_attribute(name, values)
    indices = numpy_helper.from_array(np.array(value["indices"], np.int64))
    return helper.make_attribute(name, helper.make_sparse_tensor(values, indices, value["shape"]))


def make_node(node: Node, prefix: str = "") -> NodeProto:
    stated = sorted(item for item in node.attributes.items() if item[1] is not None)
    attributes = [_attribute(name, value) for name, value in stated]
    domain, op_type = domain_and_type(node.op)
    return NodeProto(
        op_type=op_type,
        domain=domain or None,
        input=[name and prefix + name for name in node.inputs],
        output=[name and prefix + name for name in node.outputs],
        attribute=attributes,
    )


def opset_imports(graph: Graph) -> dict[str, int]:
    """The version of each domain that the graph uses."""
    others = (node.op for node in graph.every_node() if not node.is_standard)
    return {"": graph.opset} | {domain_and_type(op)[0]: domain_version(op) for op in others}


@lru_cache(maxsize=4096)
def _tensor_type(dtype: str, shape: tuple[int | str | None, ...]) -> TypeProto:
    return helper.make_tensor_type_proto(type_number(dtype), shape)


def serialize(graph: Graph, tensors: Tensors, prefix: str = "") -> bytes:
    """`tensors` has its constants. The parts that recur are made once, as onnx.helper is slower
    than most engines on a case.

    A `prefix` goes before the name of each tensor, and names the nodes too. It is for a graph
    without subgraphs.
    """
    model = ModelProto(ir_version=ir_version(graph.opset))
    for domain, version in opset_imports(graph).items():
        model.opset_import.add(domain=domain, version=version)
    written = model.graph
    written.name = "case"
    for port in graph.inputs:
        if port.constant:
            constant = numpy_helper.from_array(tensors[port.name], prefix + port.name)
            written.initializer.append(constant)
        else:
            kind = _type(port) if port.wrappers else _tensor_type(port.dtype, port.declared_shape)
            written.input.add(name=prefix + port.name, type=kind)
    for port in graph.outputs:
        kind = _type(port) if port.wrappers else _tensor_type(port.dtype, (None,) * port.rank)
        written.output.add(name=prefix + port.name, type=kind)
    for number, node in enumerate(graph.nodes):
        written.node.append(make_node(node, prefix))
        if prefix:
            written.node[-1].name = f"{prefix}{number}"
    return bytes(model.SerializeToString())
