"""A mutation: one thing that an optimizer may take for granted, made otherwise."""

import json
import math
import random
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

from opconform.generate.graphs import edits
from opconform.generate.graphs.computed import Calculator, ComputedGraph
from opconform.generate.graphs.examples import Examples, parameter_name
from opconform.graph.graph import Node, Step, Value
from opconform.graph.signature import TYPE_ATTRIBUTES, Parameter, Signature, signature, type_names
from opconform.graph.tensors import Array
from opconform.model.case import Case

T = TypeVar("T")
KINDS = {
    "attribute": "an attribute, or a list such as the axes, has another value",
    "optional": "an optional input or output is present or absent",
    "operands": "operands are swapped, or a node's result goes to another input of its reader",
    "source": "an operand is another tensor than the pattern has, or the same one twice",
    "constant": "a constant is negative, zero, large or a little different",
    "broadcast": "an operand has another shape or rank that still broadcasts",
    "origin": "a constant is fed, computed or a Constant node, or a fed tensor is constant",
    "shared": "an intermediate has a second reader, or is also an output",
    "twin": "two nodes are alike, or alike but for one option",
    "operator": "another operator of the same family stands in a node's place",
    "context": "the nodes have another order, or other nodes around them",
    "type": "the graph has another type",
    "opset": "the graph has another opset",
    "rank": "the input has another rank",
    "sizes": "dimensions are square, larger, of one element, empty or open",
    "values": "the input holds large, small or outlying values",
    "quantization": "scales, zero points or the quantized types are other ones",
}
BROADCASTING = frozenset(
    {"Add", "Sub", "Mul", "Div", "Pow", "Mod", "Max", "Min", "Sum", "Mean", "Where", "PRelu"}
    | {"Equal", "Greater", "GreaterOrEqual", "Less", "LessOrEqual", "And", "Or", "Xor"}
)
MAX_SQUARE = 1500
ALWAYS = math.inf
"""The share of a mutation that each form of a pattern gets, and not only the first."""


@dataclass(frozen=True)
class Mutation:
    """`words` can follow "only when". The first of the `drafts` that can be made valid counts, and
    the inputs that they add are never refitted unless the mutation `refits` them too. The
    default run makes it in this `share` of the places where it applies."""

    kind: str
    words: str
    drafts: Sequence[Case | None]
    refits: bool = False
    share: float = 1

    def applied(self, graph: ComputedGraph, calculator: Calculator) -> ComputedGraph | None:
        for draft in map(edits.pruned, filter(None, self.drafts)):
            changed = (t.name for t in draft.inputs if graph.inputs.get(t.name) is not t)
            found = calculator.computed(draft, graph.shapes, () if self.refits else set(changed))
            if found and (found.is_finite or not graph.is_finite):
                return found
        return None


@dataclass(frozen=True)
class NodePlace:
    """A node of a graph that is to be changed."""

    graph: ComputedGraph
    step: Step
    examples: Examples

    @property
    def case(self) -> Case:
        return self.graph.case

    @property
    def node(self) -> Node:
        return self.step.node

    @cached_property
    def version(self) -> Signature:
        found = signature(self.node.op, self.case.opset)
        assert found
        return found

    @property
    def rank(self) -> int:
        return self.array(0).ndim if self.node.inputs else 0

    @property
    def positions(self) -> list[int]:
        return [position for position, name in enumerate(self.node.inputs) if name]

    def name(self, position: int) -> str:
        return parameter_name(self.node.op, self.case.opset, position)

    def parameter(self, position: int) -> Parameter:
        return self.version.inputs[self.name(position)]

    def words(self, position: int) -> str:
        variadic = self.parameter(position).variadic
        return f"{self.node.op}'s input {position + 1 if variadic else self.name(position)}"

    def array(self, position: int) -> Array:
        return self.graph.values[self.node.inputs[position]]

    def input(self, position: int) -> Value | None:
        """None if a node computes it."""
        return self.graph.inputs.get(self.node.inputs[position])

    def with_node(self, *nodes: Node) -> Case:
        return edits.with_node(self.case, self.step.index, *nodes)

    def with_operand(self, position: int, tensor: Value) -> Case:
        return edits.with_operand(self.case, self.step.index, position, tensor)

    def with_values(self, position: int, array: Array) -> Case:
        tensor = self.input(position)
        constant = tensor is None or tensor.constant
        return self.with_operand(position, edits.holding("", array, constant=constant))

    def some(self, choices: Iterable[T], count: int, *words: object) -> list[T]:
        """The first choice and others, which differ from place to place."""
        listed = list(choices)
        rng = random.Random(edits.seed_of(self.case.op, self.step.index, *words))
        return [*listed[:1], *edits.shuffled(rng, listed[1:])][:count]


def value_text(name: str, value: Any) -> str:
    if name in TYPE_ATTRIBUTES:
        return type_names().get(value, str(value))
    if isinstance(value, list | tuple):
        return f"[{', '.join(value_text('', entry) for entry in value)}]"
    return f"{value:.6g}" if isinstance(value, float) else json.dumps(value)[:60]


def data_inputs(case: Case) -> list[Value]:
    """Those that are fed, and whose values are no option."""
    return [tensor for tensor in case.inputs if tensor.data and not tensor.constant]


def squared(case: Case, only: Collection[Value] | None = None) -> Case:
    """Every axis of more than one element is as long as the first input's last such axis, so that a
    tensor broadcasts along the wrong axis too."""
    size = next((n for t in data_inputs(case) for n in reversed(t.shape) if n > 1), 1)
    changed = []
    for tensor in only or data_inputs(case):
        shape = [size if n > 1 else n for n in tensor.shape]
        if replace(tensor, shape=tuple(shape)).size > MAX_SQUARE:
            shape = [*tensor.shape[:-2], *shape[-2:]]
        changed.append(edits.resized(tensor, shape))
    return edits.with_inputs(case, *changed)
