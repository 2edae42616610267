"""An ONNX model as a graph."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import onnx
import onnx.inliner
from onnx import GraphProto, ModelProto, NodeProto, TypeProto, ValueInfoProto, helper, numpy_helper

from opconform.errors import InputError
from opconform.graph import tensor_attribute
from opconform.graph.graph import OPEN, DependsOn, Graph, Node, Value, running_order
from opconform.graph.onnx_file import UNREADABLE, fixed_sizes, subgraphs
from opconform.graph.signature import attribute_value, type_names
from opconform.graph.tensors import Array

LITERAL_ELEMENTS = 1024
DAMAGED = (*UNREADABLE, RuntimeError)
"""What `read` raises."""
_OWN_DOMAIN = ("", "ai.onnx")
# From this input on, values decide the size of the result.
_SIZING = dict.fromkeys(("Range", "ConstantOfShape", "NonZero", "Unique", "NonMaxSuppression"), 0)
_SIZING |= dict.fromkeys(("Reshape", "Expand", "Slice", "Pad", "Tile", "Resize", "Upsample"), 1)
_SIZING |= dict.fromkeys(("TopK", "Split", "Compress", "CenterCropPad", "SplitToSequence"), 1)


@dataclass(frozen=True, eq=False, repr=False)
class LoadedGraph(Graph):
    """A graph with the model that it was read from, and with the values of its `constants`.

    `stored` is the model as it was given, and in `proto` its own functions are inlined. `protos`
    has one for each node, and `ports` are the inputs that must be fed.
    """

    stored: ModelProto
    proto: ModelProto
    protos: Sequence[NodeProto]
    ports: Sequence[ValueInfoProto]
    constants: dict[str, Array]

    @cached_property
    def types(self) -> dict[str, TypeProto]:
        """What is declared or can be inferred. Inference does not need the weights."""
        graph = self.proto.graph
        large = {name: a for name, a in self.constants.items() if a.size > LITERAL_ELEMENTS}
        ports = [
            helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(a.dtype), a.shape)
            for name, a in large.items()
        ]
        light = helper.make_graph(
            [
                self.protos[step.index]
                for step in self.steps
                if large.keys().isdisjoint(step.writes)
            ],
            "light",
            [*self.ports, *ports],
            graph.output,
            [tensor for tensor in graph.initializer if tensor.name not in large],
            value_info=graph.value_info,
        )
        try:
            model = helper.make_model(light, opset_imports=self.proto.opset_import)
            light = onnx.shape_inference.infer_shapes(model).graph
        except (onnx.shape_inference.InferenceError, *UNREADABLE, RuntimeError):
            light = graph
        return {info.name: info.type for info in (*light.value_info, *light.output, *light.input)}

    @cached_property
    def is_dynamic(self) -> bool:
        kinds = [port.type.tensor_type for port in self.ports]
        return any(not k.HasField("shape") or None in fixed_sizes(k) for k in kinds)

    @cached_property
    def is_rigid(self) -> bool:
        """Whether every tensor has one size on every run. Inference gives up sooner."""
        sizing = (s.node.inputs[_SIZING[s.op] :] for s in self.steps if s.op in _SIZING)
        by_data = any(
            self.depends_on.get(name) == DependsOn.DATA for names in sizing for name in names
        )
        unknown = any(not node.is_standard or node.subgraphs for node in self.nodes)
        return not (self.is_dynamic or by_data or unknown)


def _value(port: ValueInfoProto) -> Value:
    """The dtype is empty unless it is a tensor of numbers."""
    kind = port.type.tensor_type
    shape = tuple(OPEN if size is None else size for size in fixed_sizes(kind))
    symbolic = tuple(
        (axis, dim.dim_param) for axis, dim in enumerate(kind.shape.dim) if dim.dim_param
    )
    return Value(port.name, type_names().get(kind.elem_type, ""), shape, symbolic=symbolic)


def _is_large_constant(proto: NodeProto) -> bool:
    is_tensor = proto.op_type == "Constant" and proto.attribute and proto.attribute[0].HasField("t")
    return bool(is_tensor) and math.prod(proto.attribute[0].t.dims) > LITERAL_ELEMENTS


def _subgraph(proto: GraphProto, opset: int) -> Graph:
    """For its structure. Its constants have no values."""
    constants = (Value(t.name, "", tuple(t.dims), constant=True) for t in proto.initializer)
    nodes = tuple(_node(node, opset, abridged=True) for node in proto.node)
    inputs = (*map(_value, proto.input), *constants)
    return Graph(opset, nodes, inputs, tuple(map(_value, proto.output)))


def _node(proto: NodeProto, opset: int, *, abridged: bool) -> Node:
    outputs, attributes = list(proto.output), list(proto.attribute)
    while outputs and not outputs[-1]:
        outputs.pop()
    if abridged and _is_large_constant(proto):
        piece = numpy_helper.to_array(attributes[0].t).ravel()[:LITERAL_ELEMENTS]
        attributes = [helper.make_attribute("value", numpy_helper.from_array(piece))]
    return Node(
        proto.op_type if proto.domain in _OWN_DOMAIN else f"{proto.domain}.{proto.op_type}",
        tuple(proto.input),
        tuple(outputs),
        {attribute.name: attribute_value(attribute) for attribute in attributes},
        proto.name,
        tuple(_subgraph(graph, opset) for graph in subgraphs(proto)),
    )


def read(stored: ModelProto, *, abridged: bool = False) -> LoadedGraph:
    """If `abridged`, a Constant too large to write out is among the `constants`, and its node
    holds a piece of it."""
    proto = onnx.inliner.inline_local_functions(stored) if stored.functions else stored
    graph, opset = (
        proto.graph,
        next((o.version for o in stored.opset_import if o.domain in _OWN_DOMAIN), 0),
    )
    constants = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
    for sparse in graph.sparse_initializer:
        plain = attribute_value(helper.make_attribute("", sparse))
        constants[sparse.values.name] = tensor_attribute.to_array(plain)
    ports = [port for port in graph.input if port.name not in constants]
    weights = (Value(name, a.dtype.name, a.shape, constant=True) for name, a in constants.items())
    inputs, outputs = (*map(_value, ports), *weights), tuple(map(_value, graph.output))
    nodes = [_node(node, opset, abridged=abridged) for node in graph.node]
    names = [port.name for port in (*inputs, *outputs)]
    names += [name for n in nodes for name in (n.name, n.op, *n.inputs, *n.outputs)]
    if not all(isinstance(name, str) for name in names):
        raise ValueError("a name is not UTF-8")
    order = running_order(nodes, {port.name for port in inputs}, (port.name for port in outputs))
    for node in filter(_is_large_constant, graph.node if abridged else ()):
        constants[node.output[0]] = numpy_helper.to_array(node.attribute[0].t)
    ordered, protos = tuple(nodes[n] for n in order), [graph.node[n] for n in order]
    return LoadedGraph(opset, ordered, inputs, outputs, stored, proto, protos, ports, constants)


def read_given(stored: ModelProto, place: object, *, abridged: bool = False) -> LoadedGraph:
    """Of a user's model, whose damage is bad input."""
    try:
        return read(stored, abridged=abridged)
    except DAMAGED as error:
        raise InputError(f"{place}: the model is damaged ({error}).") from None
