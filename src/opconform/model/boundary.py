"""Sequences and optionals among the inputs of a case.

The inputs of a generated case are always tensors, and its first nodes put them into containers.
Where the case names those among its `containers`, the engine gets a model without these nodes,
and is fed the containers instead.
"""

from dataclasses import replace
from typing import Any

import numpy as np

from opconform.graph.graph import OPEN, OPTIONAL, SEQUENCE, Graph, Node, Value
from opconform.graph.signature import type_names, type_number
from opconform.graph.tensors import Tensors
from opconform.model.case import Case
from opconform_reference.containers import EmptyOptional, TensorSequence

Members = list[str] | None
"""The names of a container's tensors. None stands for an empty optional."""


def packing(port: Value, members: Members) -> list[Node]:
    """The nodes that make a container."""
    name, (outer, *inner) = port.name, port.wrappers
    if outer == SEQUENCE and members:
        return [Node("SequenceConstruct", tuple(members), (name,), {})]
    if outer == SEQUENCE:
        return [Node("SequenceEmpty", (), (name,), {"dtype": type_number(port.dtype)})]
    held = Value("", port.dtype, (), wrappers=tuple(inner), has_rank=False)
    if members is None:
        return [Node("Optional", (), (name,), {"type": held})]
    before = packing(replace(held, name=f"{name}_sequence"), members) if inner else []
    return [*before, Node("Optional", before[0].outputs if inner else tuple(members), (name,), {})]


def contents(case: Graph, name: str) -> tuple[Value, Members]:
    """An input of the case or what `packing` has made, as a port. A container declares no size."""
    given = {tensor.name: tensor for tensor in case.inputs}
    if name in given:
        return given[name], [name]
    node = case.producer[name].node
    if "type" in node.attributes:
        held = node.attributes["type"]
        return replace(held, name=name, wrappers=(OPTIONAL, *held.wrappers)), None
    if not node.inputs:
        dtype = type_names()[node.attributes["dtype"]]
        return Value(name, dtype, (), wrappers=(SEQUENCE,), has_rank=False), []
    (first, members), *rest = (contents(case, own) for own in node.inputs)
    has_rank = first.has_rank and all(other.rank == first.rank for other, _ in rest)
    shape = (OPEN,) * first.rank * has_rank
    wrappers = (OPTIONAL, *first.wrappers) if node.op == "Optional" else (SEQUENCE,)
    port = Value(name, first.dtype, shape, wrappers=wrappers, has_rank=has_rank)
    return port, members if node.op == "Optional" else list(node.inputs)


def as_fed(case: Case) -> Case:
    """The model that an engine gets."""
    if not case.containers:
        return case
    packers = case.upstream(case.containers)
    packed = {name for number in packers for name in case.nodes[number].inputs}
    ports = (contents(case, name)[0] for name in case.containers)
    inputs = (*ports, *(tensor for tensor in case.inputs if tensor.name not in packed))
    nodes = tuple(node for number, node in enumerate(case.nodes) if number not in packers)
    return replace(case, nodes=nodes, inputs=inputs, containers=())


def with_containers(case: Case, tensors: Tensors) -> Tensors:
    """The `tensors`, and the containers that an engine is fed."""
    found: dict[str, Any] = dict(tensors)
    for port, members in (contents(case, name) for name in case.containers):
        if members is None:
            found[port.name] = EmptyOptional(np.dtype(port.dtype), SEQUENCE in port.wrappers)
        elif SEQUENCE in port.wrappers:
            found[port.name] = TensorSequence((tensors[name] for name in members), port.dtype)
        else:
            found[port.name] = tensors[members[0]]
    return found
