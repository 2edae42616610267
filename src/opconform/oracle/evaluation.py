"""One node under the reference."""

from collections.abc import Iterator
from dataclasses import replace

from opconform.graph import tensor_attribute
from opconform.graph.graph import Node
from opconform.graph.tensors import Array, Tensors
from opconform.model.case import Case
from opconform_reference import Node as ReferenceNode
from opconform_reference import Reading, UndefinedResultError, evaluation

NO_RESULT = (ArithmeticError, LookupError, TypeError, ValueError)
"""What the reference raises for a node that is invalid, undefined, unknown or malformed."""


def _node_readings(node: Node, opset: int, tensors: Tensors) -> Iterator[Reading]:
    attributes = {
        name: tensor_attribute.to_array(value) if isinstance(value, dict) else value
        for name, value in node.attributes.items()
    }
    call = ReferenceNode(node.op, opset, attributes, len(node.outputs))
    return evaluation.readings(call, [tensors[name] if name else None for name in node.inputs])


def node_readings(case: Case, tensors: Tensors) -> Iterator[Reading]:
    """Every reading of a one-node case, ours first, cut down to the graph's outputs."""
    (node,) = case.nodes
    wanted = [node.outputs.index(output.name) for output in case.outputs]
    for reading in _node_readings(node, case.opset, tensors):
        if reading.outputs is None or wanted == list(range(len(reading.outputs))):
            yield reading
        else:
            yield replace(reading, outputs=[reading.outputs[i] for i in wanted])


def optional_part(case: Case) -> str:
    """What any node of a graph asks for that an engine need not have."""
    calls = (ReferenceNode(node.op, case.opset, node.attributes) for node in case.nodes)
    return next(filter(None, map(evaluation.optional_part, calls)), "")


def graph_outputs(case: Case, tensors: Tensors) -> list[Array]:
    """The outputs of any graph under our own readings, each node rounded to its type."""
    known = dict(tensors)
    for node in case.nodes:
        outputs = next(_node_readings(node, case.opset, known)).outputs
        if outputs is None:
            raise UndefinedResultError(f"{node.op} has no result")
        known.update(zip(node.outputs, (output.stored() for output in outputs), strict=True))
    return [known[output.name] for output in case.outputs]
