"""From the names that hold for one row of a rewrite spec to a concrete graph."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from opconform.errors import suggestion
from opconform.graph import signature, tensor_attribute
from opconform.graph.graph import Graph, Node, Value
from opconform.graph.tensors import Array
from opconform.model.data import Data, tensor_of
from opconform.oracle.evaluation import trace
from opconform.spec import graph_parts
from opconform.spec.build import NotAtThisOpsetError, is_present
from opconform.spec.expression import Scope
from opconform.spec.rewrites import NodeSpec, Rewrite
from opconform.spec.yaml_file import Place
from opconform_reference import UndefinedResultError

LAYOUTS = ("nchw", "nhwc", "nchw-over-nhwc")
CHANNELS_FIRST = frozenset(
    {"Conv", "ConvInteger", "ConvTranspose", "QLinearConv", "BatchNormalization"}
    | {"MaxPool", "AveragePool", "LpPool", "GlobalAveragePool", "GlobalMaxPool"}
    | {"Resize", "DepthToSpace", "SpaceToDepth", "InstanceNormalization"}
)


class _GraphBuilder:
    """Each tensor is made when it is first needed, and computed at once, to learn its type."""

    def __init__(self, rewrite: Rewrite, scope: Scope) -> None:
        self.rewrite, self.scope, self.opset = rewrite, scope, scope["opset"]
        self.makers = {n: key for key, node in rewrite.nodes.items() for n in (key, *node.also)}
        self.inputs: dict[str, Value] = {}
        self.nodes: list[Node] = []
        self.arrays: dict[str, Array] = {}
        self.resolved: dict[str, str | None] = {"": ""}

    def resolve(self, name: object, place: Place) -> str:
        """The tensor that a name stands for, or "" for an input that is left out."""
        if not isinstance(name, str) or name not in {"", *self.makers, *self.rewrite.inputs}:
            known = [*self.makers, *self.rewrite.inputs]
            raise place.error(f"unknown tensor '{name}'. {suggestion(str(name), known)}")
        if name not in self.resolved:
            self.resolved[name] = None
            self.resolved[name] = self._make(name, place)
        if (found := self.resolved[name]) is None:
            raise place.error(f"'{name}' depends on itself.")
        return found

    def _make(self, name: str, place: Place) -> str:
        if slot := self.rewrite.inputs.get(name):
            present = is_present(slot, self.scope)
            return (
                self._add_input(graph_parts.graph_input(name, slot, self.scope)) if present else ""
            )
        if (key := self.makers[name]) != name:
            return name if self.resolve(key, place) == key else ""
        node = self.rewrite.nodes[name]
        if not node.when(self.scope):
            first = self._listed(node, 1)
            return self.resolve(first[0], node.place) if first else ""
        self._add_spec(name, node)
        return name

    def _listed(self, node: NodeSpec, limit: int | None = None) -> list[Any]:
        if isinstance(node.inputs, tuple):
            return [entry(self.scope) for entry in node.inputs[:limit]]
        if not isinstance(listed := node.inputs(self.scope), list):
            raise node.inputs.place.error(f"the inputs must be a list, not {listed!r:.60}.")
        return listed[:limit]

    def _add_input(self, tensor: Value) -> str:
        array = tensor_of(tensor, tensor.name, Data.EXACT)
        if tensor.constant and tensor.values is not None and self.scope["constant_nodes"]:
            value = {"value": tensor_attribute.from_array(array)}
            self.nodes.append(Node("Constant", (), (tensor.name,), value))
        else:
            self.inputs[tensor.name] = tensor
        self.arrays[tensor.name] = array
        return tensor.name

    def _add_node(self, node: Node) -> str:
        found = trace(Graph(self.opset, (node,), (), ()), self.arrays)
        if found.doubts:
            raise UndefinedResultError(found.doubts[0])
        self.arrays = found.values
        self.nodes.append(node)
        return node.outputs[0]

    def _turned(self, source: str, target: str, *, last: bool) -> str:
        axes = list(range(self.arrays[source].ndim))
        order = [0, *axes[2:], 1] if last else [0, axes[-1], *axes[1:-1]]
        return self._add_node(Node("Transpose", (source,), (target,), {"perm": order}))

    def _operands(self, name: str, node: NodeSpec, op: str, given: Mapping[int, Any]) -> list[str]:
        """Constants take the type of the tensor that ONNX ties them to."""
        version = graph_parts.version_of(op, self.opset, node.place)
        parameters = list(version.inputs.values())
        if given and max(given) >= len(parameters) and not any(p.variadic for p in parameters):
            raise node.place.error(f"{op}-{self.opset} has only {len(parameters)} inputs.")
        kinds = {n: parameters[min(n, len(parameters) - 1)] for n in given}
        names = {n: self.resolve(v, node.place) for n, v in given.items() if isinstance(v, str)}
        bound = {kinds[n].type_name: self.arrays[v].dtype.name for n, v in names.items() if v}
        for n, value in given.items():
            if n not in names and value is not None:
                dtype = bound.get(kinds[n].type_name) or graph_parts.usual_dtype(
                    kinds[n], self.scope
                )
                made = graph_parts.constant(f"{name}__{n}", value, dtype, node.place)
                names[n] = self._add_input(made)
        present = {n: tensor for n, tensor in names.items() if tensor}
        for n, tensor in present.items():
            if (dtype := self.arrays[tensor].dtype.name) not in kinds[n].dtypes:
                raise NotAtThisOpsetError(node.place, f"{op}-{self.opset} takes no {dtype}")
        return [present.get(n, "") for n in range(max(present, default=-1) + 1)]

    def _add_spec(self, name: str, node: NodeSpec) -> None:
        op = node.op(self.scope)
        attributes, constants = graph_parts.options(op, self.opset, node, self.scope)
        inputs = self._operands(name, node, op, dict(enumerate(self._listed(node))) | constants)
        layout = self.scope["layout"] if op in CHANNELS_FIRST and inputs else "nchw"
        if layout not in LAYOUTS:
            raise self.rewrite.space.place.error(f"no layout '{layout}'. Known: {LAYOUTS}.")
        is_nested, result = layout == "nchw-over-nhwc", name
        if is_nested:
            inputs[0] = self._turned(inputs[0], f"{name}__in", last=True)
        if layout != "nchw":
            inputs[0], result = self._turned(inputs[0], f"{name}__x", last=False), f"{name}__y"
        made = Node(op, tuple(inputs), (result, *node.also), attributes)
        graph_parts.check_node(made, self.opset, node.place)
        self._add_node(made)
        if layout != "nchw":
            result = self._turned(result, f"{name}__out" if is_nested else name, last=True)
        if is_nested:
            self._turned(result, name, last=False)

    def graph(self) -> Graph:
        rewrite, scope = self.rewrite, self.scope
        for name, node in rewrite.nodes.items():
            if node.when(scope):
                self.resolve(name, node.place)
        for name, slot in rewrite.inputs.items():
            if "keep" in slot.fields and slot.fields["keep"](scope):
                self.resolve(name, slot.place)
        names = [
            self.resolve(
                slot.fields["tensor"](scope) if "tensor" in slot.fields else key, slot.place
            )
            for key, slot in rewrite.outputs.items()
            if is_present(slot, scope)
        ]
        if not names or not set(names) <= {name for node in self.nodes for name in node.outputs}:
            raise UndefinedResultError("an output is made by no node")
        arrays = {name: self.arrays[name] for name in names}
        outputs = tuple(Value.of_rank(name, a.dtype.name, np.ndim(a)) for name, a in arrays.items())
        inputs = tuple(map(self._with_open_sizes, self.inputs.values()))
        return Graph(self.opset, tuple(self.nodes), inputs, outputs)

    def _with_open_sizes(self, tensor: Value) -> Value:
        if tensor.constant:
            return tensor
        axes = graph_parts.symbolic_axes(tensor, self.rewrite.inputs[tensor.name], self.scope)
        return replace(tensor, symbolic=tuple((a, f"n{a}_{tensor.shape[a]}") for a in axes))


def build_graph(rewrite: Rewrite, scope: Scope) -> Graph:
    if type(scope["opset"]) is not int or signature.signature("Identity", scope["opset"]) is None:
        raise rewrite.space.place.error(f"ONNX has no opset {scope['opset']}.")
    return _GraphBuilder(rewrite, scope).graph()
