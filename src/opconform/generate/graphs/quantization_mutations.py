"""Mutations of scales, zero points and quantized types."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from opconform.generate.graphs import edits
from opconform.generate.graphs.computed import ComputedGraph
from opconform.generate.graphs.converting import QUANTIZERS, at_opset
from opconform.generate.graphs.examples import Examples
from opconform.generate.graphs.mutation import ALWAYS, Mutation, NodePlace
from opconform.graph.graph import DependsOn, Value
from opconform.graph.signature import type_number
from opconform.model.case import Case
from opconform_reference.dtypes import extremes

STORAGE = ("uint8", "int8", "uint16", "int16", "uint4", "int4")
WIDER_STORAGE_FROM = 21
_SPREAD = (1, 1.5, 0.75, 1.25)
Change = Callable[[NodePlace, Case], Case]


def quantizers(graph: ComputedGraph, examples: Examples) -> list[NodePlace]:
    return [NodePlace(graph, step, examples) for step in graph.case.steps if step.op in QUANTIZERS]


def stored_type(place: NodePlace) -> str:
    name = place.step.writes[0] if place.node.op == "QuantizeLinear" else place.node.inputs[0]
    return str(place.graph.values[name].dtype)


def is_weight(place: NodePlace) -> bool:
    return place.case.depends_on[place.step.writes[0]] == DependsOn.CONSTANT


def in_each(places: Sequence[NodePlace], change: Change) -> Case:
    draft = places[0].case
    for place in places:
        draft = change(place, draft)
    return draft


def with_parameter(place: NodePlace, draft: Case, position: int, values: object) -> Case:
    dtype = stored_type(place) if position == 2 else place.array(1).dtype
    tensor = edits.holding("", np.asarray(values).astype(dtype))
    return edits.with_operand(draft, place.step.index, position, tensor)


def _per_axis(axis: int) -> Change:
    def change(place: NodePlace, draft: Case) -> Case:
        if place.array(1).size > 1 or not -place.rank <= axis < place.rank:
            return draft
        size, index = place.array(0).shape[axis], place.step.index
        draft = edits.with_node(
            draft, index, edits.with_attributes(draft.nodes[index], {"axis": axis})
        )
        draft = with_parameter(place, draft, 1, place.array(1).item() * np.resize(_SPREAD, size))
        if 2 in place.positions:
            draft = with_parameter(place, draft, 2, np.resize(place.array(2), size))
        return draft

    return change


def _in_vectors(place: NodePlace, draft: Case) -> Case:
    for position in place.positions[1:] if not place.array(1).ndim else ():
        draft = with_parameter(place, draft, position, place.array(position).reshape(-1))
    return draft


def negated(place: NodePlace, draft: Case) -> Case:
    return with_parameter(place, draft, 1, -place.array(1))


def _without_zero_point(place: NodePlace, draft: Case) -> Case:
    """From opset 21 on, an attribute can keep the type that the zero point gave."""
    node = edits.reading(draft.nodes[place.step.index], 2, "")
    if node.op == "QuantizeLinear" and draft.opset >= WIDER_STORAGE_FROM:
        node = edits.with_attributes(node, {"output_dtype": type_number(stored_type(place))})
    return edits.with_node(draft, place.step.index, node)


def _zero_point_at(share: float) -> Change:
    def change(place: NodePlace, draft: Case) -> Case:
        if (dtype := stored_type(place)) not in STORAGE:
            return draft
        (low, high), shape = extremes(np.dtype(dtype)), place.array(1).shape
        # Each channel gets one of its own, as a kernel may read just the first.
        own = (np.arange(place.array(1).size) % 3).reshape(shape) * (0 < share < 1)
        return with_parameter(place, draft, 2, int(low + share * (high - low)) + own)

    return change


def _middle(dtype: str) -> int:
    return (int(extremes(np.dtype(dtype))[1]) + 1) // 2 * dtype.startswith("u")


def _stored_as(tensor: Value, dtype: str) -> Value:
    if tensor.values is None:
        return replace(tensor, dtype=dtype, data="varied" if "16" in dtype else tensor.data)
    shift = _middle(dtype) - _middle(tensor.dtype)
    shift = 0 if "16" in dtype and tensor.dtype[0] == dtype[0] else shift
    values = np.clip(np.array(tensor.values) + shift, *extremes(np.dtype(dtype))).astype(int)
    return replace(tensor, dtype=dtype, values=tuple(values.tolist()))


def in_storage(places: Sequence[NodePlace], dtype: str) -> Case | None:
    case, inputs = places[0].case, places[0].graph.inputs
    changed = [place for place in places if stored_type(place) in STORAGE]
    read = [place.node.inputs[n] for place in changed for n in place.positions if n != 1]
    for step in case.steps:
        # The quantized tensor may reach its dequantizer through nodes that only move it.
        read += step.reads[:1] if not set(step.writes).isdisjoint(read) else ()
    stored = (inputs[n] for n in read if n in inputs and inputs[n].dtype in STORAGE)
    draft = edits.with_inputs(case, *(_stored_as(tensor, dtype) for tensor in stored))
    if all(stored_type(place) == dtype for place in changed):
        return None
    if "8" in dtype or case.opset >= WIDER_STORAGE_FROM:
        return draft
    return at_opset(draft, WIDER_STORAGE_FROM, places[0].examples)


def of_one_quantizer(place: NodePlace) -> Iterator[Mutation]:
    """A scale that is unequal, negative or fed is a mutation of any constant."""
    if (op := place.node.op) not in QUANTIZERS:
        return
    for axis in (0, 1, -1) if is_weight(place) else (1,):
        if (draft := _per_axis(axis)(place, place.case)) is not place.case:
            yield Mutation(
                "quantization", f"{op} has a scale for each index of axis {axis}", [draft]
            )
    if (draft := _zero_point_at(0.4)(place, place.case)) is not place.case:
        yield Mutation("quantization", f"{op} has a zero point of its own", [draft])


def of_all_quantizers(graph: ComputedGraph, examples: Examples) -> Iterator[Mutation]:
    """An optimizer that asks for equal parameters on both sides still finds them equal."""
    if not (places := quantizers(graph, examples)):
        return
    weights = [place for place in places if is_weight(place)]
    data = [place for place in places if not is_weight(place)]
    changes = {
        "every scale of the data is negative": negated,
        "the data have a scale for each channel": _per_axis(1),
        "the data have a scale for each index of the last axis": _per_axis(-1),
        "the data's scales are vectors of one element": _in_vectors,
        "the data have no zero points": _without_zero_point,
        "the data's zero points are the type's lowest value": _zero_point_at(0),
        "the data's zero points are the type's highest value": _zero_point_at(1),
    }
    for words, change in changes.items() if data else ():
        share = ALWAYS if "negative" in words or "channel" in words else 1
        yield Mutation("quantization", words, [in_each(data, change)], share=share)
    for noun, group in {"data": data, "weights": weights}.items():
        for dtype in STORAGE if group else ():
            yield Mutation("quantization", f"the {noun} are {dtype}", [in_storage(group, dtype)])
    narrow = [t for t in graph.case.inputs if t.dtype in STORAGE and t.data not in (None, "mixed")]
    draft = edits.with_inputs(graph.case, *(replace(tensor, data="mixed") for tensor in narrow))
    yield Mutation("quantization", "the integers fill their type", [draft] * bool(narrow))
