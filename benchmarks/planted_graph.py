"""A model that a planted rewrite can look at and change, and the matchers that find its nodes."""

import itertools
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import onnx
from onnx import helper, numpy_helper

CONSTANT_TYPES = {"float": "float32", "floats": "float32", "int": "int64", "ints": "int64"}


@dataclass(eq=False)
class Node:
    """An attribute that is a string has it as bytes."""

    op: str
    inputs: list[str]
    outputs: list[str]
    attributes: dict

    @property
    def output(self):
        return self.outputs[0]

    def get(self, name, default=None):
        return self.attributes.get(name, default)

    def input(self, position):
        """Empty for one that is left out."""
        return self.inputs[position] if position < len(self.inputs) else ""

    def other(self, name):
        """Of its two operands."""
        return self.inputs[self.inputs[0] == name]

    def proto(self):
        made = helper.make_node(self.op, self.inputs, self.outputs)
        for name, value in self.attributes.items():
            kind = onnx.AttributeProto.INTS if value == [] else None
            made.attribute.append(helper.make_attribute(name, value, attr_type=kind))
        return made


class Graph:
    """Its nodes and `constants` may be changed in place. What nothing reads is dropped in the end,
    so a rewrite that only replaces the last of its nodes is safe from second readers."""

    def __init__(self, model):
        self.model, self.opset = model, model.opset_import[0].version
        self.outputs = [port.name for port in model.graph.output]
        self.constants = {t.name: numpy_helper.to_array(t) for t in model.graph.initializer}
        self.nodes = []
        for proto in model.graph.node:
            attributes = {a.name: helper.get_attribute_value(a) for a in proto.attribute}
            node = Node(proto.op_type, list(proto.input), list(proto.output), attributes)
            if node.op == "Constant" and (value := _value_of(node)) is not None:
                self.constants[node.output] = value
            else:
                self.nodes.append(node)
        self.numbers = itertools.count()

    @cached_property
    def _types(self):
        graph = onnx.shape_inference.infer_shapes(self.model, data_prop=True).graph
        return {
            p.name: p.type.tensor_type for p in (*graph.input, *graph.value_info, *graph.output)
        }

    def shape(self, name):
        """With None for an open dimension. None if not even the rank is known."""
        if name in self.constants:
            return self.constants[name].shape
        if name not in self._types or not self._types[name].HasField("shape"):
            return None
        return tuple(
            d.dim_value if d.HasField("dim_value") else None for d in self._types[name].shape.dim
        )

    def dtype(self, name):
        if name in self.constants:
            return self.constants[name].dtype
        number = self._types[name].elem_type if name in self._types else 0
        return helper.tensor_dtype_to_np_dtype(number) if number else None

    def constant(self, name, default=None):
        """None if it is no constant, and the `default` if it is left out."""
        return self.constants.get(name) if name else default

    def producer(self, name):
        return next((node for node in self.nodes if name and name in node.outputs), None)

    def readers(self, name):
        """A node is there once for each time that it reads the tensor."""
        return [node for node in self.nodes for read in node.inputs if read == name]

    def new_name(self):
        return f"planted_{next(self.numbers)}"

    def add_constant(self, values, dtype):
        self.constants[name := self.new_name()] = np.asarray(values).astype(dtype)
        return name

    def insert(self, before, op, inputs, /, **attributes):
        """Returns the name of the new node's output."""
        node = Node(op, list(inputs), [self.new_name()], attributes)
        self.nodes.insert(self.nodes.index(before), node)
        return node.output

    def replace(self, node, op, inputs, /, **attributes):
        """The new node has the place and the outputs of the old one."""
        self.nodes[self.nodes.index(node)] = Node(op, list(inputs), node.outputs, attributes)

    def to_model(self):
        live, nodes = set(self.outputs), []
        for node in reversed(self.nodes):
            if live.intersection(node.outputs):
                live.update(filter(None, node.inputs))
                nodes.insert(0, node.proto())
        constants = [numpy_helper.from_array(a, n) for n, a in self.constants.items() if n in live]
        old = self.model.graph
        graph = helper.make_graph(nodes, old.name, old.input, old.output, constants)
        versions = {"ir_version": self.model.ir_version, "opset_imports": self.model.opset_import}
        return helper.make_model(graph, **versions)


def _value_of(constant):
    """None for strings and sparse tensors."""
    ((name, value),) = constant.attributes.items()
    if name == "value":
        return numpy_helper.to_array(value)
    dtype = CONSTANT_TYPES.get(name.removeprefix("value_"))
    return dtype and np.array(value, dtype)


class Chain:
    """Nodes of which each reads the first output of the one before, as any of its inputs. A step
    is an operator, or several as in "Add|Sub"."""

    def __init__(self, *steps):
        self.steps = [step.split("|") for step in steps]

    def may_match(self, ops):
        rest = iter(ops)
        return all(any(op in step for op in rest) for step in self.steps)

    def matches(self, graph):
        chains = [(node,) for node in graph.nodes if node.op in self.steps[0]]
        for step in self.steps[1:]:
            chains = [
                (*chain, reader)
                for chain in chains
                for reader in dict.fromkeys(graph.readers(chain[-1].output))
                if reader.op in step
            ]
        return chains


class Twins:
    """Two nodes of one of these operators that have the same inputs."""

    def __init__(self, *ops):
        self.ops = ops

    def may_match(self, ops):
        return any(count > 1 and op in self.ops for op, count in Counter(ops).items())

    def matches(self, graph):
        pairs = itertools.combinations((node for node in graph.nodes if node.op in self.ops), 2)
        return [(a, b) for a, b in pairs if (a.op, a.inputs) == (b.op, b.inputs)]


@dataclass(frozen=True)
class Rewrite:
    """`change` takes the graph and the nodes of a match, and returns True if it has changed them.

    It is right on the `usual` graph and wrong on the `near_miss`. Both are in ONNX's text syntax,
    and have opset 21 unless they begin with a header of their own.
    """

    change: Callable
    matcher: Chain | Twins
    usual: str
    near_miss: str

    def applied(self, model):
        """One pass, in which no node is in two changes. None if it changes nothing."""
        graph, changed = Graph(model), set()
        for nodes in self.matcher.matches(graph):
            if changed.isdisjoint(nodes) and self.change(graph, *nodes):
                changed.update(nodes)
        return graph.to_model() if changed else None


def rewrite(matcher, usual, near_miss):
    """A function with this decorator is a faulty rewrite of its module's group."""
    return lambda change: Rewrite(change, matcher, usual, near_miss)
