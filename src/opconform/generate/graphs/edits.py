"""Small changes to a drafted graph. None of them asks whether the result is valid."""

import itertools
import math
import random
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from opconform.graph import tensor_attribute
from opconform.graph.graph import Node, Value
from opconform.graph.tensors import Array
from opconform.model.case import Case

T = TypeVar("T")


def pick(rng: random.Random, choices: Sequence[T]) -> T:
    """Only `random()` is used: it is the one method whose sequence Python keeps."""
    return choices[int(rng.random() * len(choices))]


def shuffled(rng: random.Random, choices: Iterable[T]) -> list[T]:
    return sorted(choices, key=lambda _: rng.random())


def seed_of(*words: object) -> int:
    return 1 + zlib.crc32(" ".join(map(str, words)).encode())


def unused_name(draft: Case, stem: str = "n") -> str:
    taken = {*(t.name for t in draft.inputs), *(n for node in draft.nodes for n in node.outputs)}
    return next(name for n in itertools.count(len(taken)) if (name := f"{stem}_{n}") not in taken)


def holding(name: str, array: Array, *, constant: bool = True) -> Value:
    """An input with just these values."""
    values = tuple(tensor_attribute.from_array(array)["values"])
    return Value(name, str(array.dtype), array.shape, constant, values=values)


def resized(tensor: Value, shape: Sequence[int]) -> Value:
    """Given values are repeated or cut off."""
    if tuple(shape) == tensor.shape:
        return tensor
    count, given = math.prod(shape), tensor.values
    values = (
        None if given is None else tuple(itertools.islice(itertools.cycle(given or (1,)), count))
    )
    is_open = len(shape) == tensor.rank
    return replace(tensor, shape=tuple(shape), values=values, symbolic=tensor.symbolic * is_open)


def retyped(tensor: Value, dtype: str) -> Value:
    """Whole numbers stay small, so that nothing overflows, and a fraction does not become zero."""
    if dtype == tensor.dtype:
        return tensor
    if tensor.values is None:
        is_whole = "float" not in dtype and tensor.data != "positive"
        return replace(tensor, dtype=dtype, data="small" if is_whole else tensor.data)
    array = np.array(tensor.values, np.float64)
    if "float" not in dtype:
        array = np.sign(array) * np.ceil(np.minimum(np.abs(np.nan_to_num(array)), 100))
        array = np.abs(array) if dtype.startswith("u") else array
    with np.errstate(all="ignore"):
        return replace(tensor, dtype=dtype, values=holding("", array.astype(dtype)).values)


def with_attributes(node: Node, attributes: Mapping[str, Any]) -> Node:
    """None leaves one out."""
    stated = sorted({**node.attributes, **attributes}.items())
    found = {name: value for name, value in stated if value is not None}
    return node if found == node.attributes else replace(node, attributes=found)


def with_node(draft: Case, index: int, *nodes: Node) -> Case:
    """With these in the place of one node."""
    return replace(draft, nodes=(*draft.nodes[:index], *nodes, *draft.nodes[index + 1 :]))


def with_inputs(draft: Case, *tensors: Value) -> Case:
    """Each replaces its namesake, or else is added."""
    named = {tensor.name: tensor for tensor in (*draft.inputs, *tensors)}
    return replace(draft, inputs=tuple(named.values()))


def with_outputs(draft: Case, names: Iterable[str]) -> Case:
    return replace(draft, outputs=tuple(map(Value.of_rank, dict.fromkeys(names))))


def reading(node: Node, position: int, name: str) -> Node:
    """With this tensor at one position. The name "" leaves that input out."""
    names = [*node.inputs, *[""] * (position + 1 - len(node.inputs))]
    names[position] = name
    while names and not names[-1]:
        names.pop()
    return replace(node, inputs=tuple(names))


def with_operand(draft: Case, index: int, position: int, tensor: Value) -> Case:
    """One node gets a new input of its own, which comes last among the graph's."""
    name = unused_name(draft)
    changed = with_node(draft, index, reading(draft.nodes[index], position, name))
    return with_inputs(changed, replace(tensor, name=name))


def appended(draft: Case, node: Node) -> Case:
    """The node's results become outputs too."""
    longer = replace(draft, nodes=(*draft.nodes, node))
    return with_outputs(longer, [*draft.output_names, *filter(None, node.outputs)])


def redirected(draft: Case, old: str, new: str) -> Case:
    """Whatever read one tensor, or returned it, gets another."""

    def moved(node: Node) -> Node:
        names = tuple(new if name == old else name for name in node.inputs)
        return node if names == node.inputs else replace(node, inputs=names)

    outputs = (new if name == old else name for name in draft.output_names)
    return with_outputs(replace(draft, nodes=tuple(map(moved, draft.nodes))), outputs)


def pruned(draft: Case) -> Case:
    """Without the nodes and the inputs on which no output depends."""
    needed, nodes = set(draft.output_names), []
    for node in reversed(draft.nodes):
        if not needed.isdisjoint(node.outputs):
            needed.update(filter(None, node.inputs))
            nodes.append(node)
    inputs = tuple(tensor for tensor in draft.inputs if tensor.name in needed)
    if (len(nodes), len(inputs)) == (len(draft.nodes), len(draft.inputs)):
        return draft
    return replace(draft, nodes=tuple(reversed(nodes)), inputs=inputs)


def plain_operator(dtype: object) -> str:
    """One that does as little as can be, and that an optimizer still cannot remove."""
    name = str(dtype)
    return "Not" if name == "bool" else "Abs" if name.startswith("u") else "Neg"


def without_constant_nodes(draft: Case) -> Case:
    """Their tensors become initializers."""
    steps = (s for s in draft.steps if s.op == "Constant" and "value" in s.node.attributes)
    arrays = {s.writes[0]: tensor_attribute.to_array(s.node.attributes["value"]) for s in steps}
    arrays = {name: array for name, array in arrays.items() if name not in draft.output_names}
    nodes = tuple(node for node in draft.nodes if node.outputs[0] not in arrays)
    return with_inputs(replace(draft, nodes=nodes), *itertools.starmap(holding, arrays.items()))
