"""Random graphs. They grow one node at a time under the reference, towards new pairs."""

import itertools
import random
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np

from opconform.generate.graphs import edits
from opconform.generate.graphs.computed import Calculator, ComputedGraph
from opconform.generate.graphs.converting import at_opset, in_type
from opconform.generate.graphs.edits import pick, shuffled
from opconform.generate.graphs.examples import Examples, parameter_name
from opconform.generate.graphs.mutation import BROADCASTING, data_inputs
from opconform.generate.graphs.refit import Shapes
from opconform.graph.graph import Node, Value
from opconform.graph.signature import signature
from opconform.graph.tensors import Array, Tensors
from opconform.model.case import Case
from opconform_reference.core import NEWEST_OPSET

_COMMON = """Add Sub Mul Div Pow Sqrt Neg Abs Exp Erf Tanh Reciprocal Max Min Clip Where Relu
LeakyRelu PRelu Sigmoid HardSigmoid HardSwish Conv ConvTranspose MatMul Gemm BatchNormalization
InstanceNormalization LayerNormalization Softmax MaxPool AveragePool GlobalAveragePool ReduceMean
ReduceSum ReduceMax Reshape Flatten Transpose Squeeze Unsqueeze Concat Split Slice Gather Expand Pad
Resize Cast Identity"""
COMMON = tuple(_COMMON.split())
"""The operators that most of a real model's nodes have."""
OPSETS = (13, 17, 18, 18, 19, 21, 22)
TYPES = (*["float32"] * 14, "float16", "float64", "int32")
MAX_ELEMENTS, MAX_MAGNITUDE = 1500, 1e4
MAX_FLOAT16 = 64
"""Above this, its steps are too coarse for a node such as Cos to have a result to speak of."""
TRIES_PER_NODE, EXAMPLES_TRIED = 6, 2
READERS_PER_TURN = 23
"""About as many as a common operator gets in one turn's graphs."""
_READ_NO_VALUES = ("Shape", "Size", "EyeLike", "CastLike")
_WITH_WEIGHTS = ("Conv", "ConvTranspose")


@cache
def _positions_taking(op: str, opset: int, dtype: np.dtype[np.generic]) -> list[int]:
    """Among the first two."""
    version = signature(op, opset)
    names = [parameter_name(op, opset, n) for n in (0, 1)] if version and version.inputs else []
    return [
        n for n, name in enumerate(names) if version and str(dtype) in version.inputs[name].dtypes
    ]


def _tells(array: Array) -> bool:
    """Whether a fault before it can still show in it."""
    if not 0 < array.size <= MAX_ELEMENTS or array.dtype.kind == "c":
        return False
    low, high = float(array.min()), float(array.max())
    most = MAX_FLOAT16 if array.dtype == np.float16 else MAX_MAGNITUDE
    return max(-low, high) <= most and (low < high or (array.size == 1 and high != 0))


@dataclass
class _Growing:
    """A graph so far. `ends` are the nodes whose results depend on the data."""

    opset: int
    nodes: list[Node] = field(default_factory=list)
    inputs: list[Value] = field(default_factory=list)
    values: dict[str, Array] = field(default_factory=dict)
    disputes: list[Collection[str]] = field(default_factory=list)
    on_data: set[str] = field(default_factory=set)
    ends: list[Node] = field(default_factory=list)

    def add(self, part: ComputedGraph) -> None:
        self.nodes += part.case.nodes
        self.inputs += part.case.inputs
        self.disputes += part.disputes
        self.values.update(part.values)
        self.on_data.update(tensor.name for tensor in part.case.inputs if not tensor.constant)
        for node in part.case.nodes:
            if not self.on_data.isdisjoint(node.inputs):
                self.on_data.update(filter(None, node.outputs))
                self.ends.append(node)


class Grower:
    """The graphs of one `turn` go on in each operator's list of readers where the turn before has
    ended, so that turns which know nothing of each other cover other pairs."""

    def __init__(self, examples: Examples, patterns: Sequence[Case], seed: int, turn: int) -> None:
        self.examples, self.patterns, self.seed, self.turn = examples, patterns, seed, turn
        self.rng = random.Random(f"graphs/{seed}/{turn}")
        often = {*COMMON, *examples.added}
        self.common = [op for op in examples.operators if op in often] or examples.operators
        self.rare = [op for op in examples.operators if op not in self.common]
        self.readers: dict[str, Iterator[str]] = {}
        self.numbers = itertools.count()

    def _next_reader(self, producer: str) -> str:
        """Common operators come first, and again between the rare ones."""
        if producer not in self.readers:
            rng = random.Random(f"readers/{self.seed}/{producer}")
            common, rare = shuffled(rng, self.common), shuffled(rng, self.rare)
            order = [*common, *common, *itertools.chain(*zip(rare, itertools.cycle(common)))]
            start = self.turn * READERS_PER_TURN % len(order)
            self.readers[producer] = itertools.cycle(order[start:] + order[:start])
        return next(self.readers[producer])

    def _copy(self, part: Case, opset: int, joined: Mapping[str, str]) -> Case:
        """With names and data of its own, but for the inputs that are `joined` to other tensors.
        Most further operands of a single node become constants, as in real models."""
        prefix, rng, inputs = f"p{next(self.numbers)}_", self.rng, []
        for number, t in enumerate(part.inputs):
            if t.name not in joined:
                is_operand = number > 0 and len(part.nodes) == 1
                constant = (
                    (not t.data or rng.random() < 0.7) if is_operand else t.constant and number > 0
                )
                seed = 1 + int(rng.random() * 2**31) if t.data else 0
                own = (prefix + t.name, t.dtype, t.shape, constant, t.data, t.values)
                inputs.append(Value(*own, seed=seed))

        def names(given: Sequence[str]) -> tuple[str, ...]:
            return tuple([name and joined.get(name, prefix + name) for name in given])

        nodes = (Node(n.op, names(n.inputs), names(n.outputs), n.attributes) for n in part.nodes)
        return Case(opset, tuple(nodes), tuple(inputs), ())

    def _computed(self, part: Case, before: Shapes, given: Tensors) -> ComputedGraph | None:
        found = Calculator(given).computed(part, before)
        for node in found.case.nodes if found else ():
            assert found
            made = (found.values[name] for name in node.outputs if name)
            if node.op not in ("Shape", "Size") and not all(map(_tells, made)):
                return None
        return found

    def _join(self, graph: _Growing, part: Case, port: Value, name: str) -> bool:
        """The `part` reads the tensor `name` in the place of its input `port`. A second operand of
        that form may be another tensor of the graph, or now and then the same one."""
        array, joined = graph.values[name], {port.name: name}
        if array.dtype != port.dtype:
            part = in_type(part, port.dtype, str(array.dtype))
        other = next((t for t in part.inputs[:3] if t.name != port.name and t.data), None)
        is_open = other and other.rank == port.rank and part.op not in _WITH_WEIGHTS
        if other and is_open and len(part.nodes) == 1 and self.rng.random() < 0.5:
            alike = [
                n
                for n, a in graph.values.items()
                if a.shape == array.shape and a.dtype == other.dtype
            ]
            alike = [own for own in alike if own != name or self.rng.random() < 0.2]
            joined |= {other.name: pick(self.rng, alike)} if alike else {}
        given = {own: graph.values[own] for own in joined.values()}
        found = self._computed(self._copy(part, graph.opset, joined), {name: port.shape}, given)
        if found:
            graph.add(found)
        return found is not None

    def _add_reader(self, graph: _Growing, name: str, op: str) -> None:
        array = graph.values[name]
        examples = self.examples.of(op, graph.opset, array.ndim)
        positions = _positions_taking(op, graph.opset, array.dtype)
        if not examples and positions:
            # A node without options, such as Relu, is the same at any rank.
            every = self.examples.of(op, graph.opset)
            examples = [e for e in every[:3] if len(e.inputs) == 1 or op in BROADCASTING]
        for _ in range(EXAMPLES_TRIED if examples and positions else 0):
            part = examples[0] if self.rng.random() < 0.2 else pick(self.rng, examples)
            read = [own for n, own in enumerate(part.nodes[0].inputs) if n in positions]
            if not (ports := [t for t in part.inputs if t.name in read and t.data]):
                return
            is_swapped = ports[-1].shape == ports[0].shape and self.rng.random() < 0.3
            if self._join(graph, part, ports[-1 if is_swapped else 0], name):
                return

    def _pattern(self, opset: int | None) -> Case | None:
        found = pick(self.rng, self.patterns) if self.patterns else None
        if found is None or opset in (None, found.opset):
            return found
        return at_opset(found, opset or found.opset, self.examples)

    def _grow(self, graph: _Growing, room: int) -> None:
        nodes = graph.ends or graph.nodes
        node = nodes[-1] if self.rng.random() < 0.6 else pick(self.rng, nodes)
        made = list(filter(None, node.outputs))
        name = pick(self.rng, made) if self.rng.random() < 0.2 else made[0]
        if self.rng.random() > 0.04:
            self._add_reader(graph, name, self._next_reader(node.op))
        elif (part := self._pattern(graph.opset)) and len(part.nodes) <= room:
            for port in data_inputs(part)[:1]:
                self._join(graph, part, port, name)

    def _with_producer(self, part: Case) -> Case:
        """An operator that takes only the shapes of its own examples gets a producer this way."""
        port = pick(self.rng, data_inputs(part))
        examples = self.examples.of(pick(self.rng, self.common), part.opset, port.rank)
        first = self._copy(pick(self.rng, examples), part.opset, {}) if examples else None
        if first is None or not any(t.data and t.dtype == port.dtype for t in first.inputs[:1]):
            return part
        nodes = edits.redirected(part, port.name, first.nodes[0].outputs[0]).nodes
        others = (tensor for tensor in part.inputs if tensor is not port)
        inputs = (edits.resized(first.lead, port.shape), *first.inputs[1:], *others)
        return Case(part.opset, (*first.nodes, *nodes), inputs, ())

    def _start(self, op: str | None) -> ComputedGraph | None:
        chance, opset = self.rng.random(), pick(self.rng, OPSETS)
        part = self._pattern(None) if chance < 0.3 and not op else None
        if part is None:
            op = op or pick(self.rng, self.rare if chance > 0.75 and self.rare else self.common)
            opset = next((n for n in range(opset, NEWEST_OPSET + 1) if self.examples.of(op, n)), 0)
            if not opset:
                return None
            part = replace(pick(self.rng, self.examples.of(op, opset)), opset=opset)
        part = self._copy(part, part.opset, {})
        part = self._with_producer(part) if data_inputs(part) and self.rng.random() < 0.5 else part
        if (dtype := pick(self.rng, TYPES)) != "float32":
            part = in_type(part, "float32", dtype)
        return self._computed(part, {}, {})

    def graph(self, nodes: int, op: str | None = None) -> ComputedGraph | None:
        """One of just so many `nodes`, which has the operator `op`. None if this try fails.

        Whatever no node computes with is an output, and now and then another tensor too.
        """
        if (start := self._start(op)) is None:
            return None
        graph = _Growing(start.case.opset)
        graph.add(start)
        for _ in range(TRIES_PER_NODE * nodes):
            if len(graph.nodes) < nodes:
                self._grow(graph, nodes - len(graph.nodes))
        if len(graph.nodes) != nodes or not graph.on_data:
            return None
        read = {n for node in graph.nodes if node.op not in _READ_NO_VALUES for n in node.inputs}
        made = (name for node in graph.nodes for name in node.outputs if name)
        outputs = (n for n in made if n not in read or self.rng.random() < 0.05)
        ports = tuple(graph.inputs), tuple(map(Value.of_rank, outputs))
        return ComputedGraph(
            Case(graph.opset, tuple(graph.nodes), *ports), [graph.values], graph.disputes
        )
