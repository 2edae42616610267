"""A model at one set of inputs, with the nodes of its subgraphs written out among the others."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from onnx import GraphProto, NodeProto, ValueInfoProto, helper, numpy_helper

from opconform.check.model_trace import Tracer
from opconform.check.tensor_store import SPARE_BYTES
from opconform.check.trips import telling_trips
from opconform.check.user_model import UserModel, named_subgraphs
from opconform.engines.session import Session
from opconform.graph import cutting
from opconform.graph.graph import Graph, Step
from opconform.graph.large_models import is_large
from opconform.graph.reading import LoadedGraph, read
from opconform.graph.renaming import renamed_node
from opconform.graph.signature import type_number
from opconform.graph.tensors import Array, Tensors
from opconform.oracle.unrolling import CONTROL_FLOW

MOST_NODES = 20_000
"""Beyond this, a loop has only one of its trips written out."""
Names = Mapping[str, str]


@dataclass(frozen=True, eq=False)
class FlatModel:
    """An If is replaced by the branch that it takes. A Loop, Scan or SequenceMap stays, and beside
    it stand copies of its body for some trips, whose inputs are among the `inputs`.

    For each step of the `graph`, `numbers` has that of its node in the `model`, and `loops` the
    steps in whose bodies it lies. The Identity nodes in `added` pass on a branch's outputs, and
    have the number of their If. `reached` has each node's number with a subgraph that it has run.
    The `conditions` of those If nodes and the results of the trips are outputs of the graph.
    """

    model: UserModel
    graph: LoadedGraph
    inputs: Tensors
    numbers: Sequence[int]
    loops: Sequence[Sequence[int]]
    added: frozenset[int] = frozenset()
    reached: frozenset[tuple[int, str]] = frozenset()
    conditions: Sequence[str] = ()

    @property
    def branching(self) -> list[int]:
        """The numbers of the If nodes that were replaced."""
        return sorted({number for number, _ in self.reached if self.model.nodes[number].op == "If"})


@dataclass(eq=False)
class _FlatNode:
    """A node as it is written out."""

    proto: NodeProto
    reads: Sequence[str]
    number: int
    loops: Sequence["_FlatNode"]
    is_added: bool = False

    @property
    def writes(self) -> list[str]:
        return list(filter(None, self.proto.output))


def _weights_last(lines: Sequence[_FlatNode], constants: Tensors) -> list[_FlatNode]:
    """A node that converts a large weight comes just before its first reader, and not sooner."""
    waiting: dict[str, _FlatNode] = {}
    found: list[_FlatNode] = []

    def add(line: _FlatNode) -> None:
        for name in line.writes:
            waiting.pop(name, None)
        for name in line.reads:
            if name in waiting:
                add(waiting[name])
        found.append(line)

    for line in lines:
        own = [constants[name] for name in line.reads if name not in waiting and name in constants]
        before = sum(name in waiting for name in line.reads)
        if len(own) + before == len(line.reads) and (before or any(map(is_large, own))):
            waiting.update(dict.fromkeys(line.writes, line))
        else:
            add(line)
    return [*found, *dict.fromkeys(waiting.values())]


def _port(name: str, value: Array) -> ValueInfoProto:
    if not isinstance(value, np.ndarray):
        return helper.make_empty_tensor_value_info(name)
    return helper.make_tensor_value_info(name, type_number(value.dtype.name), value.shape)


@dataclass
class _Writer:
    """It computes no more of the model than its conditions and its loops need."""

    model: UserModel
    runners: Sequence[Session]
    inputs: dict[str, Array]
    constants: dict[str, Array]
    lines: list[_FlatNode] = field(default_factory=list)
    producers: dict[str, _FlatNode] = field(default_factory=dict)
    known: dict[str, Array] = field(default_factory=dict)
    declared: list[ValueInfoProto] = field(default_factory=list)
    outputs: list[ValueInfoProto] = field(default_factory=list)
    reached: set[tuple[int, str]] = field(default_factory=set)
    conditions: list[str] = field(default_factory=list)
    scopes: Iterator[int] = field(default_factory=itertools.count)

    def graph(
        self,
        lines: Sequence[_FlatNode],
        ports: Iterable[ValueInfoProto],
        outputs: Iterable[ValueInfoProto],
    ) -> LoadedGraph:
        outputs = list(outputs)
        read_names = {name for line in lines for name in line.reads} | {p.name for p in outputs}
        used = {name: array for name, array in self.constants.items() if name in read_names}
        apart = {name: array for name, array in used.items() if is_large(array)}
        small = [numpy_helper.from_array(a, name) for name, a in used.items() if name not in apart]
        protos = [line.proto for line in lines]
        graph = helper.make_graph(
            protos, "flat", list(ports), outputs, small, value_info=self.declared
        )
        return read(cutting.like(self.model.graph.proto, graph), abridged=True, apart=apart)

    def _values(self, names: Sequence[str]) -> Tensors | None:
        """None if one cannot be computed."""
        given = {**self.known, **self.inputs}
        pending, needed = list(names), set[_FlatNode]()
        while pending:
            name = pending.pop()
            if name not in given and (line := self.producers.get(name)) and line not in needed:
                needed.add(line)
                pending += line.reads
        if needed:
            lines = _weights_last([line for line in self.lines if line in needed], self.constants)
            made = {name for line in lines for name in line.writes}
            taken = {n for line in lines for n in line.reads} - made - self.constants.keys()
            fed = {name: given[name] for name in sorted(taken) if name in given}
            ports = [
                _port(name, fed[name]) if name in fed else helper.make_empty_tensor_value_info(name)
                for name in sorted(taken)
            ]
            wanted = (helper.make_empty_tensor_value_info(name) for name in names if name in made)
            held = Tracer(self.graph(lines, ports, wanted), self.runners, fed).trace().store.held
            given |= (new := {name: held[name] for name in held if name in made})
            self.known |= new
            while sum(array.nbytes for array in self.known.values()) > SPARE_BYTES:
                del self.known[max(self.known, key=lambda name: self.known[name].nbytes)]
        given |= {name: self.constants[name] for name in names if name in self.constants}
        return {name: given[name] for name in names} if given.keys() >= {*names} else None

    def _add(self, line: _FlatNode) -> _FlatNode:
        self.lines.append(line)
        self.producers.update(dict.fromkeys(line.writes, line))
        return line

    def _enter(
        self, number: int, attribute: str, proto: GraphProto, outer: Names, wanted: Names
    ) -> dict[str, str]:
        """The names in one copy of a subgraph. Some of its results have the names `wanted`."""
        graph = dict(named_subgraphs(self.model.nodes[number].step))[attribute]
        prefix = f"opconform{next(self.scopes)}/"
        own = {name: wanted.get(name, prefix + name) for name in graph.producer}
        own |= {port.name: prefix + port.name for port in graph.inputs}
        self.constants |= {own[n]: array for n, array in self.model.constants_of(graph).items()}
        self.declared += (
            ValueInfoProto(name=own[info.name], type=info.type)
            for info in proto.value_info
            if info.name in own
        )
        self.reached.add((number, attribute))
        return {**outer, **own}

    def _branch(
        self, step: Step, proto: NodeProto, names: Names, loops: Sequence[_FlatNode]
    ) -> bool:
        """Writes out the branch that an If takes, if that can be told."""
        values = self._values([names.get(name, name) for name in step.node.inputs])
        if not values or len(values) != 1 or (condition := next(iter(values.values()))).size != 1:
            return False
        attribute, number = (
            "then_branch" if condition.item() else "else_branch",
            self.model.numbers[step],
        )
        branch = dict(named_subgraphs(step)).get(attribute)
        if branch is None or len(branch.outputs) < len(step.node.outputs):
            return False
        pairs = [
            (inner, names.get(outer, outer))
            for inner, outer in zip(branch.output_names, step.node.outputs, strict=False)
            if outer
        ]
        subgraph = next(a.g for a in proto.attribute if a.name == attribute)
        own = self._enter(number, attribute, subgraph, names, dict(pairs))
        self.conditions += (name for name in values if name in self.producers)
        self.write(branch, subgraph.node, own, loops)
        for inner, outer in pairs:
            if (source := own.get(inner, inner)) != outer:
                passing = helper.make_node("Identity", [source], [outer])
                self._add(_FlatNode(passing, [source], number, loops, is_added=True))
        return True

    def _trips(self, step: Step, line: _FlatNode, proto: NodeProto, names: Names) -> None:
        if (values := self._values(line.reads)) is None:
            return
        tensors = {name: values[names.get(name, name)] for name in step.reads}
        attribute, body = next(named_subgraphs(step))
        subgraph = next(a.g for a in proto.attribute if a.name == attribute)
        for trip in telling_trips(step.node, self.model.graph.opset, tensors):
            own = self._enter(line.number, attribute, subgraph, names, {})
            ports = (port.name for port in body.inputs if not port.constant)
            self.inputs.update(zip(map(own.__getitem__, ports), trip, strict=False))
            self.write(body, subgraph.node, own, (*line.loops, line))
            results = (port for port in subgraph.output if port.name in body.producer)
            self.outputs += (ValueInfoProto(name=own[p.name], type=p.type) for p in results)
            if len(self.lines) > MOST_NODES:
                break

    def write(
        self, graph: Graph, protos: Iterable[NodeProto], names: Names, loops: Sequence[_FlatNode]
    ) -> None:
        by_output = {name: proto for proto in protos for name in proto.output if name}
        for step in (step for step in graph.steps if step.writes):
            proto, number = by_output[step.writes[0]], self.model.numbers[step]
            runs = step.op in CONTROL_FLOW and step.node.subgraphs and step.index in graph.live
            if runs and step.op == "If" and self._branch(step, proto, names, loops):
                continue
            written = renamed_node(proto, names) if names else proto
            if names:
                # Engines refuse two nodes of one name.
                written.name = self.model.nodes[number].name + f"#{len(self.lines)}" * bool(loops)
            line = self._add(
                _FlatNode(written, [names.get(n, n) for n in step.reads], number, loops)
            )
            if runs and step.op != "If":
                self._trips(step, line, proto, names)


def flat_model(
    model: UserModel, runners: Sequence[Session], inputs: Tensors, last: FlatModel | None = None
) -> FlatModel:
    """A model without subgraphs has the graph of the `last` one at every size."""
    base = model.graph
    if last and not any(node.subgraphs for node in base.nodes):
        return replace(last, inputs=inputs)
    constants = {port.name: base.constants[port.name] for port in base.inputs if port.constant}
    writer = _Writer(model, runners, dict(inputs), constants)
    writer.declared += base.proto.graph.value_info
    writer.write(base, base.protos, {}, ())
    lines = _weights_last(writer.lines, writer.constants)
    if not writer.reached and lines == writer.lines:
        return FlatModel(model, base, inputs, range(len(base.steps)), [()] * len(base.steps))
    ports = [*base.ports, *(_port(n, v) for n, v in writer.inputs.items() if n not in inputs)]
    conditions = map(helper.make_empty_tensor_value_info, writer.conditions)
    graph = writer.graph(lines, ports, [*base.proto.graph.output, *writer.outputs, *conditions])
    places = {line: index for index, line in enumerate(lines)}
    return FlatModel(
        model,
        graph,
        writer.inputs,
        [line.number for line in lines],
        [[places[loop] for loop in line.loops] for line in lines],
        frozenset(places[line] for line in lines if line.is_added),
        frozenset(writer.reached),
        writer.conditions,
    )
