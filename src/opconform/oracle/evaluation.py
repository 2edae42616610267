"""A node, and a graph of any size, under the reference."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

import numpy as np

from opconform.graph import tensor_attribute
from opconform.graph.graph import Graph, Node, Step
from opconform.graph.tensors import Array, Tensors
from opconform.model.case import Case
from opconform.model.result import Choices
from opconform.oracle.readings import agree
from opconform_reference import InvalidNodeError, Reading, UndefinedResultError, evaluation
from opconform_reference import Node as ReferenceNode
from opconform_reference.core import NAN_ORDER

NO_RESULT = (ArithmeticError, LookupError, TypeError, ValueError)
"""What the reference raises for a node that is invalid, undefined, unknown or malformed."""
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

    `any_order` has the axis of each tensor whose order ONNX leaves open.
    """

    values: dict[str, Array]
    choices: dict[str, str] = field(default_factory=dict)
    doubts: list[str] = field(default_factory=list)
    any_order: dict[str, int] = field(default_factory=dict)


def _readings(node: Node, opset: int, tensors: Tensors, names: Sequence[str]) -> Iterator[Reading]:
    wanted = list(map(node.outputs.index, names))
    attributes = {
        name: tensor_attribute.to_array(value) if isinstance(value, dict) else value
        for name, value in node.attributes.items()
    }
    call = ReferenceNode(node.op, opset, attributes, len(node.outputs))
    for reading in evaluation.readings(call, [tensors[n] if n else None for n in node.inputs]):
        if reading.outputs is None or wanted == list(range(len(reading.outputs))):
            yield reading
        else:
            yield replace(reading, outputs=[reading.outputs[i] for i in wanted])


def node_readings(case: Graph, tensors: Tensors) -> Iterator[Reading]:
    """Every reading of a graph of one node, ours first, cut down to the graph's outputs."""
    (node,) = case.nodes
    readings = _readings(node, case.opset, tensors, [output.name for output in case.outputs])
    if not (isinstance(case, Case) and case.swept):
        return readings
    # Only sweeps make cases that are judged by a convention, so that a spec's axes keep theirs.
    return (replace(r, doubts=[d for d in r.doubts if d != NAN_ORDER]) for r in readings)


def optional_part(graph: Graph) -> str:
    """What any node of a graph asks for that an engine need not have."""
    calls = (ReferenceNode(node.op, graph.opset, node.attributes) for node in graph.nodes)
    return next(filter(None, map(evaluation.optional_part, calls)), "")


def step_reading(step: Step, opset: int, known: Tensors, choices: Choices) -> Reading:
    """Under `choices`, and otherwise our own readings. It has an output for each one written."""
    readings = _readings(step.node, opset, known, step.writes)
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
            known.setdefault(name, np.asarray(array))
            if output.any_order is not None:
                found.any_order[name] = output.any_order
    return found


def graph_outputs(graph: Graph, tensors: Tensors) -> list[Array]:
    """The outputs of any graph under our own readings."""
    return list(map(trace(graph, tensors).values.__getitem__, graph.output_names))
