"""What a case must compute, whatever the number of its nodes."""

from collections.abc import Iterator

from opconform.graph.graph import Graph, Step
from opconform.graph.tensors import Tensors
from opconform.model.result import Choices
from opconform.oracle.error_rule import Oracle
from opconform.oracle.evaluation import (
    NO_RESULT,
    Trace,
    Watcher,
    node_readings,
    optional_part,
    trace,
)
from opconform_reference import Reading, UndefinedResultError
from opconform_reference.disputes import DISPUTES


class _LeftOut:
    """A fallback for perturbed tensors, on which a node may have no result."""

    def takes(self, step: Step, known: Tensors) -> bool:
        return False

    def compute(self, step: Step, known: Tensors, error: Exception | None) -> Tensors:
        return {}


def traces(graph: Graph, tensors: Tensors) -> Iterator[Trace]:
    """One for each reading, which all nodes take. Ours is first, and then the nearest to it.

    Under a reading that gives some node no result, it has no values.
    """
    pending: list[Choices] = [{}]
    while pending:
        forced = pending.pop(0)
        try:
            found = trace(graph, tensors, forced)
        except NO_RESULT as error:
            if not forced:
                raise
            doubts = [str(error)] if isinstance(error, UndefinedResultError) else []
            found = Trace({}, dict(forced), doubts)
        yield found
        for name in [name for name in found.choices if name not in forced]:
            ours, *others = DISPUTES[name].readings
            pending.extend({**forced, name: other} for other in others)
            forced = {**forced, name: ours}


def _reading(graph: Graph, tensors: Tensors, found: Trace) -> Reading:
    def compute(watcher: Watcher) -> Tensors:
        return trace(graph, tensors, found.choices, watcher, _LeftOut()).values

    oracle = Oracle(graph, found, graph.output_names, compute)
    outputs = list(map(oracle.expected, graph.output_names)) if found.values else None
    return Reading(found.choices, outputs, {}, found.doubts, optional_part(graph))


def case_readings(case: Graph, tensors: Tensors) -> Iterator[Reading]:
    """Every reading, ours first. Each has the case's outputs, with their limits."""
    if len(case.nodes) == 1 and all(port.name in case.nodes[0].outputs for port in case.outputs):
        return node_readings(case, tensors)
    return (_reading(case, tensors, found) for found in traces(case, tensors))
