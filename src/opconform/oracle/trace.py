"""Every tensor of a graph under the reference."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from opconform.graph.graph import Node, Value
from opconform.graph.tensors import Array, Tensors
from opconform.model.case import Case
from opconform.model.result import Choices
from opconform.oracle.evaluation import node_readings
from opconform_reference import Output as Computed
from opconform_reference import Reading, UndefinedResultError


@dataclass(frozen=True)
class Trace:
    """`others` are the readings of its disputes that were not taken."""

    tensors: Tensors
    others: Sequence[Choices]


def readings_of(node: Node, opset: int, tensors: Tensors) -> Iterator[Reading]:
    outputs = tuple(Value.of_rank(name, "", 0) for name in node.outputs if name)
    return node_readings(Case(opset, (node,), (), outputs), tensors)


def trace(
    nodes: Sequence[Node],
    opset: int,
    tensors: Tensors,
    choices: Choices | None = None,
    store: Callable[[Node, Computed], Array] = lambda node, output: output.stored(),
) -> Trace:
    """Under `choices`, and otherwise our own readings. `store` rounds each output to its type."""
    known, others = dict(tensors), list[Choices]()
    for node in nodes:
        readings = readings_of(node, opset, known)
        taken = next(readings)
        for reading in readings if taken.choices else ():
            if reading.choices == choices:
                taken = reading
            elif reading.outputs is not None and reading.choices not in others:
                others.append(reading.choices)
        if taken.outputs is None or taken.doubts:
            raise UndefinedResultError(next(iter(taken.doubts), f"{node.op} has no result"))
        names = filter(None, node.outputs)
        known.update({name: store(node, o) for name, o in zip(names, taken.outputs, strict=True)})
    return Trace(known, others)
