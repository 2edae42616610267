"""What a case must compute, whatever the number of its nodes."""

from collections.abc import Iterator, Sequence
from functools import partial

from opconform.graph.graph import Graph, Step
from opconform.graph.tensors import Array, Tensors
from opconform.model.result import Choices
from opconform.oracle.compare import ContainerOutput, MeasuredOutput, distance
from opconform.oracle.error_rule import Oracle
from opconform.oracle.evaluation import (
    NO_RESULT,
    Trace,
    Watcher,
    node_readings,
    optional_part,
    trace,
    unrolling,
)
from opconform.oracle.gap import largest
from opconform.oracle.perturbation import is_stepped
from opconform_reference import Output, Reading, UndefinedResultError
from opconform_reference.containers import CONTAINERS
from opconform_reference.disputes import DISPUTES
from opconform_reference.dtypes import is_float


class _LeftOut:
    """A fallback for perturbed tensors, on which a node may have no result."""

    def takes(self, step: Step, known: Tensors) -> bool:
        return False

    def compute(self, step: Step, known: Tensors, error: Exception | None) -> Tensors:
        return {}


def _note_rounding(rounded: set[str], step: Step, known: Tensors, reading: Reading) -> None:
    for name, output in zip(step.writes, reading.outputs or (), strict=True):
        if isinstance(output.value, CONTAINERS):
            rounded.update([name] * (not rounded.isdisjoint(step.reads)))
        elif not is_stepped(step, known, output) and (
            not rounded.isdisjoint(step.reads) or (output.stored() != output.value).any()
        ):
            rounded.add(name)


def traces(graph: Graph, tensors: Tensors) -> Iterator[Trace]:
    """One for each reading, which all nodes take. Ours is first, and then the nearest to it.

    Under a reading that gives some node no result, it has no values.
    """
    pending: list[Choices] = [{}]
    while pending:
        forced = pending.pop(0)
        try:
            rounded: set[str] = set()
            found = trace(graph, tensors, forced, partial(_note_rounding, rounded))
            found.rounded = rounded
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


def _oracle(graph: Graph, tensors: Tensors, found: Trace) -> Oracle:
    def compute(watcher: Watcher) -> Tensors:
        return trace(graph, tensors, found.choices, watcher, _LeftOut()).values

    return Oracle(graph, found, graph.output_names, compute)


def _unrolled_outputs(graph: Graph, tensors: Tensors, choices: Choices) -> list[Output]:
    """The error rule, on the nodes that run and for each tensor of a container."""
    ran = unrolling(graph.opset, tensors, choices)
    scope = dict(ran.scope)
    for node in graph.nodes:
        scope.update(ran.run(node, scope))
    parts = {scope[name]: ran.taken_out(scope[name]) for name in graph.output_names}
    flat = ran.graph([*(name for names in parts.values() for name in names), *ran.conditions])
    given = {name: ran.values[name] for name in ran.given}
    oracle = _oracle(flat, given, Trace(ran.values, dict(choices), any_order=ran.any_order))
    deciding = (name for n in flat.upstream(ran.conditions) for name in flat.steps[n].writes)
    can_tip = any(is_float(ran.values[name].dtype) for name in deciding)
    if can_tip and not all(map(oracle.is_steady, ran.conditions)):
        raise UndefinedResultError("rounding alone can change which nodes run")

    def expected(name: str) -> Output:
        value, own = ran.values[name], list(map(oracle.expected, parts[name]))
        is_container = isinstance(value, CONTAINERS)
        return ContainerOutput(value, value.dtype, parts=own) if is_container else own[0]

    return [expected(scope[name]) for name in graph.output_names]


def _reading(graph: Graph, tensors: Tensors, found: Trace) -> Reading:
    outputs: list[Output] | None
    if not found.values:
        outputs = None
    elif graph.has_subgraphs or any(
        isinstance(found.values[n], CONTAINERS) for n in graph.output_names
    ):
        outputs = _unrolled_outputs(graph, tensors, found.choices)
    else:
        outputs = list(map(_oracle(graph, tensors, found).expected, graph.output_names))
    return Reading(found.choices, outputs, {}, found.doubts, optional_part(graph))


def case_readings(case: Graph, tensors: Tensors) -> Iterator[Reading]:
    """Every reading, ours first. Each has the case's outputs, with their limits."""
    is_single = len(case.nodes) == 1 and not case.nodes[0].subgraphs
    if is_single and all(port.name in case.nodes[0].outputs for port in case.outputs):
        return node_readings(case, tensors)
    return (_reading(case, tensors, found) for found in traces(case, tensors))


def is_plainly_right(outputs: Sequence[Array], reading: Reading) -> bool:
    """Whether a graph's outputs are right, as far as that shows without measuring in full."""

    def fits(actual: Array, expected: Output) -> bool:
        value = expected.value
        if not isinstance(expected, MeasuredOutput) or (actual.dtype, actual.shape) != (
            value.dtype,
            value.shape,
        ):
            return False
        if actual.tobytes() == value.tobytes():
            return True
        size = largest(value)
        return size > 0 and expected.surely_allows(float(distance(actual, value).max()) / size)

    expected = reading.outputs or ()
    return len(outputs) == len(expected) > 0 and all(map(fits, outputs, expected))
