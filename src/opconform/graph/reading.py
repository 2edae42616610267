"""An ONNX model as a graph."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import onnx
import onnx.inliner
from onnx import (
    AttributeProto,
    GraphProto,
    ModelProto,
    NodeProto,
    SparseTensorProto,
    TensorProto,
    TypeProto,
    ValueInfoProto,
    helper,
    numpy_helper,
)

from opconform.errors import InputError
from opconform.graph import tensor_attribute
from opconform.graph.graph import (
    OPEN,
    OPTIONAL,
    SEQUENCE,
    DependsOn,
    Graph,
    Node,
    Value,
    running_order,
)
from opconform.graph.onnx_file import UNREADABLE, fixed_sizes
from opconform.graph.signature import attribute_value, type_names
from opconform.graph.tensors import Array, Tensors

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


@dataclass(frozen=True, eq=False, repr=False)
class _LoadedSubgraph(Graph):
    """Its constants, which can be all of a model's weights, stay in the model until it runs."""

    weights: Mapping[str, TensorProto | SparseTensorProto]

    def constant_arrays(self) -> dict[str, Array]:
        return {name: _array(weight) for name, weight in self.weights.items()}


def _array(weight: TensorProto | SparseTensorProto) -> Array:
    if isinstance(weight, TensorProto):
        return numpy_helper.to_array(weight)
    return tensor_attribute.to_array(attribute_value(helper.make_attribute("", weight)))


def read_port(port: ValueInfoProto) -> Value:
    return _typed(port.name, port.type)


def _typed(name: str, declared: TypeProto) -> Value:
    """The dtype is empty unless its tensors hold numbers."""
    wrappers = []
    for wrapper in (OPTIONAL, SEQUENCE):
        if declared.WhichOneof("value") == f"{wrapper}_type":
            wrappers.append(wrapper)
            declared = getattr(declared, f"{wrapper}_type").elem_type
    kind = declared.tensor_type
    shape = tuple(OPEN if size is None else size for size in fixed_sizes(kind))
    symbolic = tuple(
        (axis, dim.dim_param) for axis, dim in enumerate(kind.shape.dim) if dim.dim_param
    )
    dtype, has_rank = type_names().get(kind.elem_type, ""), kind.HasField("shape")
    return Value(name, dtype, shape, symbolic=symbolic, wrappers=tuple(wrappers), has_rank=has_rank)


def _is_large_constant(proto: NodeProto) -> bool:
    is_tensor = proto.op_type == "Constant" and proto.attribute and proto.attribute[0].HasField("t")
    return bool(is_tensor) and math.prod(proto.attribute[0].t.dims) > LITERAL_ELEMENTS


def read_subgraph(proto: GraphProto, opset: int, *, abridged: bool) -> Graph:
    """A Constant that is too large to write out is among its constants, and has no node.

    Unless it is `abridged`, a graph whose constants are all small has their values.
    """
    weights: dict[str, TensorProto | SparseTensorProto] = {t.name: t for t in proto.initializer}
    weights |= {sparse.values.name: sparse for sparse in proto.sparse_initializer}
    weights |= {n.output[0]: n.attribute[0].t for n in proto.node if _is_large_constant(n)}
    inputs = [read_port(port) for port in proto.input if port.name not in weights]
    for name, weight in weights.items():
        number = (weight if isinstance(weight, TensorProto) else weight.values).data_type
        inputs.append(Value(name, type_names().get(number, ""), tuple(weight.dims), constant=True))
    nodes = [_node(n, opset, abridged=abridged) for n in proto.node if not _is_large_constant(n)]
    made = {name for node in nodes for name in node.outputs}
    given = {name for node in nodes for name in node.reads() if name not in made}
    ordered = tuple(nodes[n] for n in running_order(nodes, given, ()))
    outputs = tuple(map(read_port, proto.output))
    if abridged or any(t.constant and (t.size > LITERAL_ELEMENTS or not t.dtype) for t in inputs):
        return _LoadedSubgraph(opset, ordered, tuple(inputs), outputs, weights)
    values = {name: tensor_attribute.from_array(_array(w))["values"] for name, w in weights.items()}
    given_inputs = (t.given(values[t.name]) if t.constant else t for t in inputs)
    return Graph(opset, ordered, tuple(given_inputs), outputs)


def _attribute(attribute: AttributeProto, opset: int, *, abridged: bool) -> Any:
    if attribute.HasField("g"):
        return read_subgraph(attribute.g, opset, abridged=abridged)
    return _typed("", attribute.tp) if attribute.HasField("tp") else attribute_value(attribute)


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
        {a.name: _attribute(a, opset, abridged=abridged) for a in attributes},
        proto.name,
    )


def read(
    stored: ModelProto, *, abridged: bool = False, apart: Tensors | None = None
) -> LoadedGraph:
    """If `abridged`, a Constant too large to write out is among the `constants`, and its node
    holds a piece of it. `apart` has initializers that were taken out of the model."""
    proto = onnx.inliner.inline_local_functions(stored) if stored.functions else stored
    graph, opset = (
        proto.graph,
        next((o.version for o in stored.opset_import if o.domain in _OWN_DOMAIN), 0),
    )
    constants = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
    constants.update(apart or {})
    for sparse in graph.sparse_initializer:
        plain = attribute_value(helper.make_attribute("", sparse))
        constants[sparse.values.name] = tensor_attribute.to_array(plain)
    ports = [port for port in graph.input if port.name not in constants]
    weights = (Value(name, a.dtype.name, a.shape, constant=True) for name, a in constants.items())
    inputs, outputs = (*map(read_port, ports), *weights), tuple(map(read_port, graph.output))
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


def read_given(
    stored: ModelProto, place: object, *, abridged: bool = False, apart: Tensors | None = None
) -> LoadedGraph:
    """Of a user's model, whose damage is bad input."""
    try:
        return read(stored, abridged=abridged, apart=apart)
    except DAMAGED as error:
        raise InputError(f"{place}: the model is damaged ({error}).") from None
