"""A node, and a graph of any size, under the reference."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

import numpy as np

from opconform.graph import tensor_attribute
from opconform.graph.graph import SEQUENCE, Graph, Node, Step, Value
from opconform.graph.tensors import Array, Tensors
from opconform.model.case import Case
from opconform.model.result import Choices
from opconform.oracle.readings import agree
from opconform.oracle.unrolling import CONTROL_FLOW, Unrolling
from opconform.oracle.user_operator import user_operator
from opconform_reference import (
    InvalidNodeError,
    Reading,
    UndefinedResultError,
    containers,
    evaluation,
)
from opconform_reference import Node as ReferenceNode
from opconform_reference.containers import CONTAINERS, EmptyOptional, passed_on
from opconform_reference.core import NAN_ORDER

NO_RESULT = (ArithmeticError, LookupError, TypeError, ValueError)
"""What the reference raises for a node that is invalid, undefined, unknown or malformed."""
NESTED = frozenset({*CONTROL_FLOW, *containers.OPERATORS} - {"Identity"})
"""The operators that cannot do without subgraphs, sequences or optionals."""
Watcher = Callable[[Step, Tensors, Reading], Sequence[Array] | None]
"""Sees each node that the reference computes, and may put other outputs in their place."""


class Fallback(Protocol):
    """What computes a node in the reference's place."""

    def takes(self, step: Step, known: Tensors) -> bool:
        """Whether the reference is not even asked."""

    def compute(self, step: Step, known: Tensors, error: Exception | None) -> Tensors:
        """As many of the node's outputs as it can give. `error` is the reference's."""


@dataclass
class Trace:
    """Every tensor of a graph, with the `choices` and the `doubts` of its nodes' readings.

    A sequence is a `TensorSequence`. An optional is what it holds, or else an `EmptyOptional`.
    `any_order` has the axis of each tensor whose order ONNX leaves open. `rounded` has tensors that
    are known to come from a rounding, with no step in between.
    """

    values: dict[str, Array]
    choices: dict[str, str] = field(default_factory=dict)
    doubts: list[str] = field(default_factory=list)
    any_order: dict[str, int] = field(default_factory=dict)
    rounded: set[str] = field(default_factory=set)


def first_opset(op: str) -> int | None:
    """From which opset on an operator can be computed, if at all."""
    operator = evaluation.OPERATORS.get(op) or user_operator(op)
    return operator.since if operator else CONTROL_FLOW.get(op)


def unrolling(opset: int, tensors: Tensors, choices: Choices) -> Unrolling:
    return Unrolling(opset, tensors, lambda step, known: step_reading(step, opset, known, choices))


def _unrolled_reading(
    node: Node, opset: int, tensors: Tensors, names: Sequence[str], choices: Choices
) -> Reading:
    """Of a node with subgraphs. It has the values alone, and `case_readings` has their limits."""
    found = unrolling(opset, {name: tensors[name] for name in node.reads()}, choices)
    made = found.run(node, found.scope)
    outputs = [passed_on(found.values[made[name]]) for name in names]
    return Reading(found.choices, outputs, found.facts, found.doubts)


def _reference_attribute(value: Any) -> Any:
    if isinstance(value, Value):
        return EmptyOptional(np.dtype(value.dtype), SEQUENCE in value.wrappers)
    return tensor_attribute.to_array(value) if isinstance(value, dict) else value


def _readings(
    node: Node, opset: int, tensors: Tensors, names: Sequence[str], choices: Choices | None = None
) -> Iterator[Reading]:
    if node.subgraphs:
        yield _unrolled_reading(node, opset, tensors, names, choices or {})
        return
    wanted = list(map(node.outputs.index, names))
    attributes = {name: _reference_attribute(value) for name, value in node.attributes.items()}
    call = ReferenceNode(node.op, opset, attributes, len(node.outputs))
    inputs = [tensors[name] if name else None for name in node.inputs]
    for reading in evaluation.readings(call, inputs, user_operator(node.op)):
        if reading.outputs is None or wanted == list(range(len(reading.outputs))):
            yield reading
        else:
            yield replace(reading, outputs=[reading.outputs[i] for i in wanted])


def _tested_reading(case: Case, tensors: Tensors) -> Iterator[Reading]:
    """With the facts of the tested node."""
    facts: dict[str, Any] = {}

    def note(step: Step, known: Tensors, reading: Reading) -> None:
        facts.update(reading.facts if step.op == case.tested else {})

    try:
        found = trace(case, tensors, watcher=note)
    except AttributeError as error:
        # The reference checks no types, and so meets a container where it needs a tensor.
        raise InvalidNodeError("kinds_match", str(error)) from None
    outputs = [passed_on(found.values[name]) for name in case.output_names]
    yield Reading(found.choices, outputs, facts, found.doubts)


def node_readings(case: Graph, tensors: Tensors) -> Iterator[Reading]:
    """Every reading of a case of one operator, ours first, cut down to the case's outputs."""
    if isinstance(case, Case) and case.tested:
        return _tested_reading(case, tensors)
    (node,) = case.nodes
    readings = _readings(node, case.opset, tensors, [output.name for output in case.outputs])
    if not (isinstance(case, Case) and case.swept):
        return readings
    # Only sweeps make cases that are judged by a convention, so that a spec's axes keep theirs.
    return (replace(r, doubts=[d for d in r.doubts if d != NAN_ORDER]) for r in readings)


def optional_part(graph: Graph) -> str:
    """What any node of a graph asks for that an engine need not have."""
    calls = (ReferenceNode(node.op, graph.opset, node.attributes) for node in graph.every_node())
    return next(filter(None, map(evaluation.optional_part, calls)), "")


def step_reading(step: Step, opset: int, known: Tensors, choices: Choices) -> Reading:
    """Under `choices`, and otherwise our own readings. It has an output for each one written."""
    readings = _readings(step.node, opset, known, step.writes, choices)
    reading = next(reading for reading in readings if agree(reading.choices, choices))
    if reading.outputs is not None:
        return reading
    if reading.doubts:
        raise UndefinedResultError(reading.doubts[0])
    raise InvalidNodeError(", ".join(reading.choices))


def trace(
    graph: Graph,
    tensors: Tensors,
    choices: Choices | None = None,
    watcher: Watcher | None = None,
    fallback: Fallback | None = None,
) -> Trace:
    """Each node's outputs are rounded to their types, and replace none of the `tensors` given.

    Without a `fallback`, it raises what the reference raises.
    """
    found = Trace(dict(tensors))
    known = found.values
    for step in graph.steps:
        reading, error = None, None
        try:
            if not (fallback and fallback.takes(step, known)):
                reading = step_reading(step, graph.opset, known, choices or {})
        except (*NO_RESULT, AttributeError, MemoryError) as raised:
            if not fallback:
                raise
            error = raised
        if reading is None:
            known.update(fallback.compute(step, known, error) if fallback else {})
            continue
        found.choices.update(reading.choices)
        found.doubts += reading.doubts
        outputs = reading.outputs or ()
        arrays = (watcher and watcher(step, known, reading)) or [o.stored() for o in outputs]
        for name, output, array in zip(step.writes, outputs, arrays, strict=True):
            known.setdefault(name, array if isinstance(array, CONTAINERS) else np.asarray(array))
            if output.any_order is not None:
                found.any_order[name] = output.any_order
    return found


def graph_outputs(graph: Graph, tensors: Tensors) -> list[Array]:
    """The outputs of any graph under our own readings."""
    return list(map(trace(graph, tensors).values.__getitem__, graph.output_names))
