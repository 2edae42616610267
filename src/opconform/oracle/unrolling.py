"""If, Loop, Scan and SequenceMap, computed by writing out the nodes that they run.

What is written out is a graph without subgraphs, to which the error rule applies as to any other.
"""

import itertools
from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from opconform.graph.graph import OPEN, Graph, Node, Step, Value
from opconform.graph.tensors import Array, Tensors
from opconform_reference import Reading, UndefinedResultError, UnknownOperatorError
from opconform_reference.containers import CONTAINERS, TensorSequence, tensors_in
from opconform_reference.core import require

MOST_NODES = 200_000
"""A Loop may never end."""
Names = Sequence[str]
Scope = Mapping[str, str]
"""For each name that a node can read, the name that its value has in the unrolled graph."""


class Unrolling:
    """One computation of some nodes. `compute` gives the reading of a node without subgraphs.

    `conditions` name the tensors that have decided which nodes run. `facts` tell what the last
    node with subgraphs did.
    """

    def __init__(
        self, opset: int, tensors: Tensors, compute: Callable[[Step, Tensors], Reading]
    ) -> None:
        self.opset, self._compute = opset, compute
        self.values: dict[str, Array] = {}
        self.nodes: list[Node] = []
        self.given: list[str] = []
        self.conditions: list[str] = []
        self.choices: dict[str, str] = {}
        self.doubts: list[str] = []
        self.any_order: dict[str, int] = {}
        self.facts: dict[str, Any] = {}
        self.scope = {name: self._give(value) for name, value in tensors.items()}
        self._constants: dict[int, Scope] = {}

    def _keep(self, value: Any) -> str:
        name = f"t{len(self.values)}"
        self.values[name] = np.asarray(value) if isinstance(value, np.generic) else value
        return name

    def _give(self, value: Any) -> str:
        self.given.append(self._keep(value))
        return self.given[-1]

    def _add(self, node: Node) -> Names:
        """It has the unrolled graph's names for its inputs, and gets those for its outputs."""
        if len(self.nodes) >= MOST_NODES:
            raise UnknownOperatorError(f"the reference unrolls at most {MOST_NODES:,} nodes")
        step = Step(len(self.nodes), node, [*node.reads()], [*filter(None, node.outputs)])
        reading = self._compute(step, self.values)
        self.choices.update(reading.choices)
        self.doubts += reading.doubts
        made = iter(reading.outputs or ())
        names = tuple(name and self._keep(next(made).stored()) for name in node.outputs)
        for name, output in zip(filter(None, names), reading.outputs or (), strict=True):
            if output.any_order is not None:
                self.any_order[name] = output.any_order
        self.nodes.append(Node(node.op, node.inputs, names, node.attributes))
        return names

    def _apply(self, op: str, *inputs: str, **attributes: Any) -> str:
        return self._add(Node(op, inputs, ("y",), attributes))[0]

    def _number(self, number: int) -> str:
        return self._give(np.array(number, np.int64))

    def _decides(self, name: str, constraint: str) -> Any:
        value = self.values[name]
        require(value.size == 1, constraint, shape=value.shape)
        self.conditions.append(name)
        return value.item()

    def graph(self, outputs: Names) -> Graph:
        """The nodes that have run."""
        inputs = tuple(map(Value.of_rank, self.given))
        return Graph(self.opset, tuple(self.nodes), inputs, tuple(map(Value.of_rank, outputs)))

    def taken_out(self, name: str) -> Names:
        """The names of the tensors in a value."""
        value: Any = self.values[name]
        if not isinstance(value, CONTAINERS):
            return [name]
        places = range(len(tensors_in(value)))
        return [self._apply("SequenceAt", name, self._number(place)) for place in places]

    def run(self, node: Node, scope: Scope) -> Scope:
        """The names of the node's outputs."""
        inputs = tuple(name and scope[name] for name in node.inputs)
        if not node.subgraphs:
            names = self._add(Node(node.op, inputs, node.outputs, node.attributes))
        elif node.op in _OPERATORS and self.opset >= _OPERATORS[node.op][0]:
            names = _OPERATORS[node.op][1](self, scope, *inputs, **node.attributes)
            require(len(names) >= len(node.outputs), "body_fits_node")
        else:
            raise UnknownOperatorError(f"the reference has no {node.op} at opset {self.opset}")
        return {own: name for own, name in zip(node.outputs, names, strict=False) if own}

    def _call(self, graph: Graph, outer: Scope, inputs: Names) -> Names:
        ports = [port.name for port in graph.inputs if not port.constant]
        require(len(ports) == len(inputs), "body_fits_node")
        if id(graph) not in self._constants:
            arrays = graph.constant_arrays().items()
            self._constants[id(graph)] = {name: self._give(array) for name, array in arrays}
        own = {**self._constants[id(graph)], **dict(zip(ports, inputs, strict=True))}
        scope = ChainMap(own, outer)  # type: ignore[arg-type]
        for index in sorted(graph.live):
            own.update(self.run(graph.nodes[index], scope))
        return [scope[name] for name in graph.output_names]

    def _one_shape(self, names: Names, constraint: str) -> None:
        require(len({(self.values[n].shape, self.values[n].dtype) for n in names}) < 2, constraint)

    def _stack(self, names: Names, port: Value, axis: int = 0) -> str:
        """Without a trip, only the body's declaration of `port` tells the shape."""
        self._one_shape(names, "scan_outputs_keep_shape")
        rank = (self.values[names[0]].ndim if names else port.rank) + 1
        require(-rank <= axis < rank, "axis_in_range", axis=axis, rank=rank)
        axis %= rank
        if names:
            parts = [self._apply("Unsqueeze", name, axes=[axis]) for name in names]
            return self._apply("Concat", *parts, axis=axis)
        if OPEN in port.shape or not port.has_rank:
            self.doubts.append("no trip is made, and the body leaves a scan output's shape open")
        sizes = [max(size, 0) for size in port.shape]
        return self._give(np.zeros((*sizes[:axis], 0, *sizes[axis:]), _declared_type(port)))

    def _if(self, scope: Scope, cond: str, *, then_branch: Graph, else_branch: Graph) -> Names:
        require(len(then_branch.outputs) == len(else_branch.outputs), "branches_match")
        holds = bool(self._decides(cond, "condition_single"))
        names = self._call(then_branch if holds else else_branch, scope, ())
        self.facts = {"taken": "then" if holds else "else"}
        return names

    def _loop(
        self, scope: Scope, count: str = "", cond: str = "", *state: str, body: Graph
    ) -> Names:
        """Without `cond`, the text ignores the condition that the body gives."""
        if not (count or cond):
            raise UndefinedResultError("a Loop with no trip count and no condition never ends")
        require(len(body.outputs) > len(state), "body_fits_node")
        most = self._decides(count, "trip_count_single") if count else np.inf
        going, carried = cond or self._give(np.array(True)), list(state)
        rows: list[Names] = []
        ignored = False
        while len(rows) < most and (not cond or self._decides(going, "condition_single")):
            ignored |= not self.values[going].all()
            going, *made = self._call(body, scope, [self._number(len(rows)), going, *carried])
            carried = made[: len(state)]
            rows.append(made[len(state) :])
        ports = enumerate(body.outputs[1 + len(state) :])
        stacked = [self._stack([row[n] for row in rows], port) for n, port in ports]
        self.facts = {
            "trips": len(rows),
            "ended_by_condition": len(rows) < most,
            "ignores_condition": ignored,
        }
        return [*carried, *stacked]

    def _scan(self, scope: Scope, *inputs: str, **attributes: Any) -> Names:
        scan = self._scan_batches if self.opset < 9 else self._scan_once
        return scan(scope, *inputs, **attributes)

    def _scan_once(
        self,
        scope: Scope,
        *inputs: str,
        body: Graph,
        num_scan_inputs: int,
        scan_input_axes: Sequence[int] | None = None,
        scan_input_directions: Sequence[int] | None = None,
        scan_output_axes: Sequence[int] | None = None,
        scan_output_directions: Sequence[int] | None = None,
    ) -> Names:
        states = len(inputs) - num_scan_inputs
        require(num_scan_inputs > 0 and 0 <= states <= len(body.outputs), "body_fits_node")
        scanned, ports = inputs[states:], body.outputs[states:]
        read = _flags(scanned, scan_input_axes, scan_input_directions)
        shapes = [(self.values[name].shape, axis) for name, axis, _ in read]
        require(all(-len(shape) <= axis < len(shape) for shape, axis in shapes), "axis_in_range")
        length, *others = {shape[axis] for shape, axis in shapes}
        require(not others, "scan_inputs_of_one_length")
        rows: list[Names] = [inputs[:states]]
        for trip in range(length):
            elements = [
                self._apply(
                    "Gather", name, self._number(length - 1 - trip if back else trip), axis=a
                )
                for name, a, back in read
            ]
            rows.append(self._call(body, scope, [*rows[-1][:states], *elements]))
        for number in range(states):
            self._one_shape([row[number] for row in rows], "states_keep_shape")
        written = enumerate(_flags(ports, scan_output_axes, scan_output_directions), states)
        stacked = [
            self._stack([row[number] for row in rows[1:]][:: -1 if back else 1], port, axis)
            for number, (port, axis, back) in written
        ]
        self.facts = {"trips": length}
        return [*rows[-1][:states], *stacked]

    def _scan_batches(
        self,
        scope: Scope,
        lengths: str,
        *inputs: str,
        body: Graph,
        num_scan_inputs: int,
        directions: Sequence[int] | None = None,
    ) -> Names:
        """At opset 8 every tensor has a batch axis, which is first."""
        batch, longest = self.values[inputs[-1]].shape[:2]
        if not batch or (lengths and (self.values[lengths] != longest).any()):
            raise UndefinedResultError("the padding of a Scan's shorter sequences has no values")
        rows = [
            self._scan_once(
                scope,
                *(self._apply("Gather", name, self._number(sample)) for name in inputs),
                body=body,
                num_scan_inputs=num_scan_inputs,
                scan_input_directions=directions,
            )
            for sample in range(batch)
        ]
        return list(map(self._stack, zip(*rows, strict=True), body.outputs))

    def _sequence_map(self, scope: Scope, *inputs: str, body: Graph) -> Names:
        values: dict[str, Any] = {name: self.values[name] for name in inputs}
        lengths = {name: len(v) for name, v in values.items() if isinstance(v, TensorSequence)}
        if len(set(lengths.values())) != 1:
            raise UndefinedResultError("the sequences should have one length")
        rows = []
        for position in map(self._number, range(lengths[inputs[0]])):
            samples = [
                self._apply("SequenceAt", n, position) if n in lengths else n for n in inputs
            ]
            rows.append(self._call(body, scope, samples))
        self.facts = {"trips": len(rows)}
        if not rows:
            return [self._give(TensorSequence((), _declared_type(port))) for port in body.outputs]
        return [self._apply("SequenceConstruct", *names) for names in zip(*rows, strict=True)]


def _declared_type(port: Value) -> str:
    if not port.dtype:
        raise UndefinedResultError(f"no trip is made, and the body gives {port.name!r} no type")
    return port.dtype


def _flags(
    parts: Sequence[Any], axes: Sequence[int] | None, directions: Sequence[int] | None
) -> list[tuple[Any, int, int]]:
    """Each scan input, or each scan output, with its axis and its direction."""
    require(all(f is None or len(f) == len(parts) for f in (axes, directions)), "flag_for_each")
    require(set(directions or ()) <= {0, 1}, "direction_known", directions=directions)
    zeros = itertools.repeat(0)
    return list(zip(parts, axes or zeros, directions or zeros, strict=False))


_OPERATORS: dict[str, tuple[int, Callable[..., Names]]] = {
    "If": (1, Unrolling._if),
    "Loop": (1, Unrolling._loop),
    "Scan": (8, Unrolling._scan),
    "SequenceMap": (17, Unrolling._sequence_map),
}
CONTROL_FLOW = {op: since for op, (since, _) in _OPERATORS.items()}
"""Each with the first opset at which it is computed."""
