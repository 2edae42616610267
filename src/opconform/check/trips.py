"""The inputs that the body of a Loop, Scan or SequenceMap gets on some of its trips."""

import contextlib
from collections.abc import Hashable, Sequence
from functools import partial

from opconform.graph.graph import Graph, Node, Step
from opconform.graph.tensors import Array, Tensors
from opconform.oracle.evaluation import NO_RESULT, step_reading
from opconform.oracle.unrolling import Names, Scope, Unrolling
from opconform_reference import Reading

FIRST_TRIPS, MOST_TRIPS = 2, 8


def _reading(opset: int, step: Step, known: Tensors) -> Reading:
    return step_reading(step, opset, known, {})


class _TripRecorder(Unrolling):
    """`trips` has the inputs of each trip that has begun, and the subgraphs that it entered."""

    def __init__(self, opset: int, tensors: Tensors, body: Graph) -> None:
        super().__init__(opset, tensors, partial(_reading, opset))
        self.body = body
        self.trips: list[tuple[Names, set[int]]] = []

    def _call(self, graph: Graph, outer: Scope, inputs: Names) -> Names:
        if graph is self.body:
            self.trips.append((inputs, set()))
        self.trips[-1][1].add(id(graph))
        return super()._call(graph, outer, inputs)


def telling_trips(node: Node, opset: int, tensors: Tensors) -> list[Sequence[Array]]:
    """The first two and the last, and any that takes a new way or has new shapes.

    Where the reference cannot compute the body, the trips until then are still known.
    """
    recorder = _TripRecorder(opset, tensors, node.subgraphs[0])
    with contextlib.suppress(*NO_RESULT, AttributeError, MemoryError):
        recorder.run(node, recorder.scope)
    trips = [[recorder.values[name] for name in names] for names, _ in recorder.trips]
    ways: dict[Hashable, int] = {}
    shapes: dict[Hashable, int] = {}
    for number, (inputs, (_, entered)) in enumerate(zip(trips, recorder.trips, strict=True)):
        ways.setdefault(frozenset(entered), number)
        shapes.setdefault(tuple(getattr(value, "shape", None) for value in inputs), number)
    numbers = range(len(trips))
    chosen = dict.fromkeys(
        [*numbers[:FIRST_TRIPS], *numbers[-1:], *ways.values(), *shapes.values()]
    )
    return [trips[number] for number in sorted(list(chosen)[:MOST_TRIPS])]
