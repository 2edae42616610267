"""A graph of ONNX nodes, and what can be known of it before it runs."""

import heapq
import math
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from typing import Any

import numpy as np

from opconform.graph.tensors import Array

OPEN = -1
"""Stands for a size that is not declared."""
SEQUENCE, OPTIONAL = "sequence", "optional"
UNWRITTEN = ("<TypeProto>", "<GraphProto>")
"""What stands for a type and for a subgraph where attributes must be plain values."""
_RANDOM = ("Random", "Multinomial", "Bernoulli")


@dataclass(frozen=True)
class Value:
    """An input or an output of a graph.

    An input has the flat `values` given, or is made by the recipe `data`, or has its exact and
    its general data `stored` in base64. `symbolic` lists the axes whose sizes the model leaves
    open, each with the name of its dimension; `shape` has the sizes that they usually get. With a
    `seed`, the recipe gives the same data in whichever case the input stands.

    `wrappers` put the tensor into a sequence, an optional or both, from the outside in. Without
    `has_rank`, the model does not even declare the number of axes.
    """

    name: str
    dtype: str
    shape: tuple[int, ...]
    constant: bool = False
    data: str | None = None
    values: tuple[Any, ...] | None = None
    symbolic: tuple[tuple[int, str], ...] = ()
    stored: tuple[str, ...] = ()
    seed: int = 0
    wrappers: tuple[str, ...] = ()
    has_rank: bool = True

    @staticmethod
    def of_rank(
        name: str, dtype: str = "", rank: int = 0, wrappers: tuple[str, ...] = ()
    ) -> "Value":
        """An output. It declares no size, as that would give the answer away. The tensors of a
        container declare no rank either."""
        if wrappers:
            return Value(name, dtype, (), wrappers=wrappers, has_rank=False)
        return Value(name, dtype, (OPEN,) * rank)

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def sized(self, sizes: Mapping[str, int]) -> "Value":
        """With these sizes for its symbolic dimensions."""
        given = {axis: sizes[name] for axis, name in self.symbolic if name in sizes}
        return replace(self, shape=tuple(given.get(a, n) for a, n in enumerate(self.shape)))

    def given(self, values: Sequence[Any]) -> "Value":
        """With other `values`, or with other `stored` data if it has those."""
        if self.stored:
            return replace(self, stored=tuple(values))
        return replace(self, values=tuple(values))

    @property
    def declared_shape(self) -> tuple[int | str | None, ...]:
        names = dict(self.symbolic)
        return tuple(names.get(a, None if n == OPEN else n) for a, n in enumerate(self.shape))


@dataclass(frozen=True)
class Node:
    """An ONNX node. An empty name among its inputs or outputs stands for one that is left out.

    An `op` outside ONNX's own domain is named in full, as in `com.microsoft.Gelu`. A subgraph is
    an attribute whose value is a `Graph`, and a type is one whose value is a `Value`. Only a node
    that was read from a model has a `name`, which is not written again.
    """

    op: str
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    attributes: Mapping[str, Any]
    name: str = field(default="", compare=False, repr=False)

    @property
    def subgraphs(self) -> tuple["Graph", ...]:
        return tuple([value for value in self.attributes.values() if isinstance(value, Graph)])

    def to_json(self) -> dict[str, Any]:
        """Ids are digests of this, and adapters build their own Node from it."""
        attributes = self.plain_attributes
        return {
            "op": self.op,
            "inputs": self.inputs,
            "outputs": self.outputs,
            "attributes": attributes,
        }

    @property
    def plain_attributes(self) -> Mapping[str, Any]:
        """With the name of its kind in place of a subgraph or a type."""
        found = self.attributes
        for name, value in self.attributes.items():
            if isinstance(value, (Graph, Value)):
                found = {**found, name: UNWRITTEN[isinstance(value, Graph)]}
        return found

    @property
    def is_standard(self) -> bool:
        return "." not in self.op

    @property
    def is_random(self) -> bool:
        inner = (node for graph in self.subgraphs for node in graph.nodes)
        return self.op.rpartition(".")[2].startswith(_RANDOM) or any(n.is_random for n in inner)

    def reads(self) -> Iterator[str]:
        """Its inputs, and the tensors that its subgraphs take from outside."""
        yield from filter(None, self.inputs)
        for graph in self.subgraphs:
            own = {port.name for port in graph.inputs} | graph.producer.keys()
            used = [*(name for step in graph.steps for name in step.reads), *graph.output_names]
            yield from (name for name in used if name not in own)


@dataclass(frozen=True, eq=False)
class Step:
    """A node at its place in a graph."""

    index: int
    node: Node
    reads: Sequence[str]
    writes: Sequence[str]

    @property
    def name(self) -> str:
        return self.node.name or next(iter(self.writes), f"#{self.index}")

    @property
    def op(self) -> str:
        return self.node.op


class DependsOn(IntEnum):
    """The most that a tensor's values depend on."""

    CONSTANT = 0
    SHAPES = 1
    DATA = 2


@dataclass(frozen=True)
class Graph:
    """Its `nodes` are in an order in which they can run, and its `inputs` include its constants."""

    opset: int
    nodes: tuple[Node, ...]
    inputs: tuple[Value, ...]
    outputs: tuple[Value, ...]

    def constant_arrays(self) -> dict[str, Array]:
        """Of a subgraph, whose constants have their `values`."""
        constants = (port for port in self.inputs if port.constant)
        return {t.name: np.array(t.values, t.dtype).reshape(t.shape) for t in constants}

    def every_node(self) -> Iterator[Node]:
        """With those of the subgraphs, at any depth."""
        for node in self.nodes:
            yield node
            for graph in node.subgraphs:
                yield from graph.every_node()

    @property
    def has_subgraphs(self) -> bool:
        return any(node.subgraphs for node in self.nodes)

    @property
    def wrappers(self) -> dict[str, tuple[str, ...]]:
        """Of the inputs and outputs that are sequences or optionals."""
        return {p.name: p.wrappers for p in (*self.inputs, *self.outputs) if p.wrappers}

    @cached_property
    def output_names(self) -> list[str]:
        return [port.name for port in self.outputs]

    @cached_property
    def steps(self) -> list[Step]:
        return [
            Step(index, node, list(dict.fromkeys(node.reads())), list(filter(None, node.outputs)))
            for index, node in enumerate(self.nodes)
        ]

    @cached_property
    def producer(self) -> dict[str, Step]:
        return {name: step for step in self.steps for name in step.writes}

    @cached_property
    def used(self) -> set[str]:
        return {*self.output_names, *(name for step in self.steps for name in step.reads)}

    @cached_property
    def live(self) -> set[int]:
        """The nodes that feed an output."""
        return self.upstream(self.output_names)

    @cached_property
    def depends_on(self) -> dict[str, DependsOn]:
        found = {t.name: DependsOn.CONSTANT if t.constant else DependsOn.DATA for t in self.inputs}
        for step in self.steps:
            most = max(map(found.__getitem__, step.reads), default=DependsOn.CONSTANT)
            if step.op in ("Shape", "Size"):
                most = min(most, DependsOn.SHAPES)
            found.update(
                dict.fromkeys(step.writes, DependsOn.DATA if step.node.is_random else most)
            )
        return found

    def on_data(self, step: Step) -> bool:
        return any(self.depends_on[name] == DependsOn.DATA for name in step.writes)

    def upstream(self, names: Iterable[str], within: Collection[int] | None = None) -> set[int]:
        """The nodes that these tensors come from, as far as a path stays `within`."""
        found: set[int] = set()
        pending = list(names)
        while pending:
            step = self.producer.get(pending.pop())
            if step and step.index not in found and (within is None or step.index in within):
                found.add(step.index)
                pending.extend(step.reads)
        return found


def running_order(
    nodes: Sequence[Node], given: Collection[str], wanted: Iterable[str]
) -> list[int]:
    """ONNX asks for sorted nodes, but engines sort them themselves. Raises ValueError if some
    node, or one of the `wanted` tensors, cannot be computed from the `given` ones."""
    waiting = [set(node.reads()).difference(given) for node in nodes]
    readers: dict[str, list[int]] = {}
    for number, names in enumerate(waiting):
        for name in names:
            readers.setdefault(name, []).append(number)
    ready, order = [n for n, names in enumerate(waiting) if not names], list[int]()
    while ready:
        order.append(heapq.heappop(ready))
        for name in nodes[order[-1]].outputs:
            for reader in readers.pop(name, ()):
                waiting[reader].remove(name)
                if not waiting[reader]:
                    heapq.heappush(ready, reader)
    made = {name for number in order for name in nodes[number].outputs}.union(given)
    if lost := [*readers, *(name for name in wanted if name not in made)]:
        raise ValueError(f"nothing computes {lost[0]!r}")
    return order
