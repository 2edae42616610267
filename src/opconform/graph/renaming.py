"""A copy of an ONNX node with other names for its tensors, also inside its subgraphs."""

from collections.abc import Mapping

from onnx import GraphProto, NodeProto

from opconform.graph.onnx_file import subgraphs


def _rename_outer(graph: GraphProto, names: Mapping[str, str]) -> None:
    own = {port.name for port in graph.input} | {tensor.name for tensor in graph.initializer}
    own.update(name for node in graph.node for name in node.output)
    outer = {old: new for old, new in names.items() if old not in own}
    for node in graph.node:
        _rename_reads(node, outer)
    for port in graph.output:
        port.name = outer.get(port.name, port.name)


def _rename_reads(node: NodeProto, names: Mapping[str, str]) -> None:
    node.input[:] = [names.get(name, name) for name in node.input]
    for graph in subgraphs(node):
        _rename_outer(graph, names)


def renamed_node(node: NodeProto, names: Mapping[str, str]) -> NodeProto:
    copy = NodeProto()
    copy.CopyFrom(node)
    _rename_reads(copy, names)
    copy.output[:] = [names.get(name, name) for name in copy.output]
    return copy
