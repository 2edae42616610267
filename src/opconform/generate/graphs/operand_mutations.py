"""Mutations of what one node reads, and of who else reads its result."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from opconform.generate.graphs import edits
from opconform.generate.graphs.computed import Calculator
from opconform.generate.graphs.mutation import BROADCASTING, Mutation, NodePlace, squared
from opconform.graph.graph import DependsOn, Node, Value
from opconform.graph.tensors import Array
from opconform.model.case import Case
from opconform_reference.dtypes import is_float

NEARLY = 1 + 2**-6
"""Within the tolerance of a careless matcher, and beyond any rounding."""
_SHARES = {"far below zero": 0.6, "slightly different": 0.6, "zero in its first element": 0.5}
_ADDENDS = {"Gemm": 2, "LayerNormalization": 1, "RMSNormalization": 1}
"""From this position on, their inputs broadcast too."""


def broadcasts(place: NodePlace, position: int) -> bool:
    op = place.node.op
    return (op in BROADCASTING and len(place.positions) > 1) or position >= _ADDENDS.get(op, 99)


def _computed(place: NodePlace, position: int, tensor: Value, *, first: bool = False) -> Case:
    """A node gives the operand these values. It stands just before the reader, or `first`."""
    plain, name = edits.plain_operator(tensor.dtype), edits.unused_name(place.case, "computed")
    if tensor.values is not None and plain != "Abs":
        undone = (not v if plain == "Not" else -v for v in tensor.values)
        tensor = replace(tensor, values=tuple(undone))
    elif tensor.data == "positive":
        plain = "Abs"
    source = replace(tensor, name=f"{name}_from")
    draft = place.with_node(edits.reading(place.node, position, name))
    at = 0 if first else place.step.index
    nodes = (*draft.nodes[:at], Node(plain, (source.name,), (name,), {}), *draft.nodes[at:])
    return edits.with_inputs(replace(draft, nodes=nodes), source)


def order_of_operands(place: NodePlace) -> Iterator[Mutation]:
    node, op = place.node, place.node.op
    pair = place.positions[-2:] if op == "Where" else place.positions[:2]
    if len(pair) == 2 and (op == "Pow" or len({place.parameter(n).type_name for n in pair}) == 1):
        first, second = (node.inputs[n] for n in pair)
        swapped = edits.reading(edits.reading(node, pair[0], second), pair[1], first)
        draft = place.with_node(swapped)
        words = f"the operands of {op} are swapped"
        yield Mutation("operands", words, [draft, squared(draft, draft.inputs)])
        if broadcasts(place, pair[1]) and place.case.depends_on[second] == DependsOn.DATA:
            draft = place.with_node(edits.reading(node, pair[1], first))
            yield Mutation("source", f"{op} reads one tensor twice", [draft])
        if place.parameter(pair[1]).variadic:
            draft = place.with_node(replace(node, inputs=(*node.inputs, first)))
            yield Mutation("operands", f"{op} has one more operand", [draft])


def other_inputs(place: NodePlace) -> Iterator[Mutation]:
    """A matcher may not check which input of a node the pattern's earlier node feeds."""
    case, node = place.case, place.node
    before = case.producer.get(node.inputs[0]) if node.inputs else None
    source = place.graph.inputs.get(before.reads[0]) if before and before.reads else None
    if source is None or not source.data or len(place.graph.readers(source.name)) > 1:
        return
    for position in (n for n in place.positions[1:2] if not broadcasts(place, n)):
        if (weight := place.input(position)) and weight.data and weight.rank == source.rank:
            data = Value("", str(place.array(0).dtype), place.array(0).shape, data="mixed", seed=1)
            moved = edits.with_attributes(
                edits.reading(node, position, node.inputs[0]), {"kernel_shape": None}
            )
            draft = edits.with_inputs(place.with_node(moved), edits.resized(source, weight.shape))
            draft = edits.with_operand(draft, place.step.index, 0, data)
            yield Mutation("operands", f"the node before feeds {place.words(position)}", [draft])


def other_ranks(place: NodePlace) -> Iterator[Mutation]:
    """For an operand that does not simply broadcast, such as that of a MatMul."""
    for position in (n for n in place.positions[1:2] if not broadcasts(place, n)):
        tensor = place.input(position)
        if tensor and tensor.data and tensor.rank and not tensor.symbolic:
            shape = tensor.shape
            for said, other in {
                "less": shape[:-1],
                "of one element more": (1, *shape),
                "more": (2, *shape),
            }.items():
                draft = place.with_operand(position, edits.resized(tensor, other))
                yield Mutation(
                    "rank", f"{place.words(position)} has an axis {said}", [draft], share=3
                )


def other_tensors(place: NodePlace) -> Iterator[Mutation]:
    """A matcher may not check that two nodes read the same tensor."""
    for position in place.positions:
        name, array = place.node.inputs[position], place.array(position)
        readers = place.graph.readers(name)
        is_second = readers[0] is not place.step or name in place.node.inputs[:position]
        if is_second and is_float(array.dtype) and place.case.depends_on[name] == DependsOn.DATA:
            seed = edits.seed_of(name, position)
            other = Value("", str(array.dtype), array.shape, data="mixed", seed=seed)
            words = f"{place.words(position)} is another tensor"
            yield Mutation("source", words, [place.with_operand(position, other)])


def _other_numbers(array: Array) -> Iterator[tuple[str, Array]]:
    if not is_float(array.dtype):
        yield from {"negative": -abs(array), "zero": array * 0, "larger": array + 1}.items()
        return
    yield "of the other sign", -array
    yield "zero", array * 0
    if array.size == 1:
        yield "half as large again", array * 1.5 + (array == 0)
        yield "far below zero", array * 0 - 40
        yield "slightly different", array * NEARLY + (array == 0) * (NEARLY - 1)
    else:
        yield "one", array * 0 + 1
        yield "zero in its first element", array * (np.arange(array.size) > 0).reshape(array.shape)


def constants(place: NodePlace) -> Iterator[Mutation]:
    for position in place.positions:
        tensor, words = place.input(position), place.words(position)
        if tensor is None or not tensor.constant or tensor.dtype == "bool":
            continue
        is_list = tensor.dtype == "int64" and not broadcasts(place, position)
        is_weight = tensor.rank > 1 and not broadcasts(place, position)
        array, is_scale = place.array(position), place.name(position).endswith("_scale")
        with np.errstate(all="ignore"):
            others = [] if is_list or is_weight else list(_other_numbers(array))
            for said, other in others:
                other = np.asarray(other).astype(array.dtype)
                # Nothing can be quantized to a scale of zero.
                if not np.array_equal(other, array) and (other.all() or not is_scale):
                    draft = place.with_values(position, other)
                    yield Mutation(
                        "constant", f"{words} is {said}", [draft], share=_SHARES.get(said, 1)
                    )


def origins(place: NodePlace) -> Iterator[Mutation]:
    fed = [tensor for tensor in place.case.inputs if not tensor.constant]
    for position in place.positions:
        if (tensor := place.input(position)) is None:
            continue
        words = place.words(position)
        if tensor.constant:
            draft = place.with_operand(position, replace(tensor, constant=False))
            yield Mutation("origin", f"{words} is fed", [draft], share=0.5 if tensor.values else 1)
            if tensor.dtype != "uint8" and "zero_point" not in place.name(position):
                draft = _computed(place, position, tensor)
                yield Mutation("origin", f"{words} is computed from constants", [draft], share=0.4)
        elif tensor is not fed[0] and not tensor.symbolic:
            draft = place.with_operand(position, replace(tensor, constant=True))
            yield Mutation("origin", f"{words} is a constant", [draft])


def _broadcasting_shapes(full: tuple[int, ...]) -> dict[str, tuple[int, ...]]:
    ones, rank = (1,) * len(full), len(full)
    shapes = {
        "is a scalar": (),
        "has one element and a higher rank": (1, *ones),
        "has a value for each channel": full[1:2] + ones[2:],
        "has a value for each channel, at the full rank": (1, *full[1:2], *ones[2:]),
        "lies along the last axis": full[-1:],
        "lies along the axis before the last": (*full[-2:-1], 1),
        "lies along the last two axes": (*ones[2:], *full[-2:]),
        "lies along the first axis": full[:1] + ones[1:],
        "has the whole shape": full,
        "adds an axis": (2, *ones),
        "is a row of a higher rank": (*ones, *full[-1:]),
    }
    return shapes if rank > 1 else {k: v for k, v in shapes.items() if "channel" not in k}


def broadcasting_in_a_square(place: NodePlace) -> Iterator[Mutation]:
    """A matcher that counts an operand's elements cannot tell which axis they lie along."""
    leaves = (place.input(n) for n in place.positions if broadcasts(place, n))
    if not any(tensor and tensor.constant and tensor.data for tensor in leaves):
        return
    case = place.case
    weights = [tensor for tensor in case.inputs if tensor.data]
    square = Calculator().computed(squared(case, weights), place.graph.shapes)
    if square and square.shapes != place.graph.shapes:
        made = broadcasting(NodePlace(square, square.case.steps[place.step.index], place.examples))
        for mutation in (m for m in made if "lies along" in m.words):
            (draft,), words = mutation.drafts, f"{mutation.words} of a square tensor"
            yield replace(mutation, words=words)
            # A scale and a bias may have to agree before they are fused.
            own = (
                square.inputs[place.node.inputs[place.positions[-1]]]
                if place.input(place.positions[-1])
                else None
            )
            alike = [
                t
                for t in square.case.inputs
                if own and t.constant and t.data and t.shape == own.shape
            ]
            if draft and alike[1:] and own is alike[0]:
                each = (edits.resized(tensor, draft.inputs[-1].shape) for tensor in alike)
                yield Mutation(
                    "broadcast",
                    f"{words}, as do the other such constants",
                    [edits.with_inputs(draft, *each)],
                )


def broadcasting(place: NodePlace) -> Iterator[Mutation]:
    """The operand keeps its values, as far as they go, and so still looks like the pattern's."""
    full = place.graph.shapes[place.step.writes[0]]
    leaves = [n for n in place.positions if place.input(n) and broadcasts(place, n)]
    for position in leaves[-1:] if place.node.op in BROADCASTING else leaves:
        tensor, words = place.graph.inputs[place.node.inputs[position]], place.words(position)
        if not tensor.constant and len(place.graph.readers(tensor.name)) > 1:
            continue
        shapes = {shape: said for said, shape in reversed(_broadcasting_shapes(full).items())}
        is_number = tensor.size == 1 and tensor.values is not None
        for shape, said in shapes.items():
            other = edits.resized(replace(tensor, symbolic=()), shape)
            if is_number and other.size > 1:
                if "whole" not in said and "last axis" not in said and "adds" not in said:
                    continue
                # A matcher may read the first element alone.
                rest = (value * 2 + (not value) for value in (other.values or ())[1:])
                other = replace(other, values=(*(other.values or ())[:1], *rest))
            if shape != tensor.shape:
                yield Mutation(
                    "broadcast", f"{words} {said}", [place.with_operand(position, other)]
                )
        if is_number:
            continue
        partial = (*full[:2], *(1,) * len(full[2:])) if len(full) > 2 else (1, *full[1:])
        for shape, said in {full: "is", partial: "broadcasts, and is"}.items():
            other = edits.resized(replace(tensor, constant=False, symbolic=()), shape)
            for first, where in {True: "first of all", False: "just before its use"}.items():
                draft = _computed(place, position, other, first=first)
                yield Mutation("broadcast", f"{words} {said} computed {where}", [draft])


def shared_results(place: NodePlace) -> Iterator[Mutation]:
    case, name, op = place.case, place.step.writes[0], place.node.op
    if name in case.output_names:
        return
    draft = edits.with_outputs(case, [*case.output_names, name])
    yield Mutation("shared", f"the result of {op} is also an output", [draft])
    plain = edits.plain_operator(place.graph.values[name].dtype)
    draft = edits.appended(case, Node(plain, (name,), (edits.unused_name(case),), {}))
    yield Mutation("shared", f"the result of {op} has a second reader", [draft])


def shared_constants(place: NodePlace) -> Iterator[Mutation]:
    """An optimizer that folds something into a weight must not change it for its other reader."""
    case = place.case
    weights = (t for n in place.positions if (t := place.input(n)) and t.constant and t.data)
    data = place.node.inputs[:1]
    if data and case.depends_on[data[0]] == DependsOn.DATA and any(weights):
        name = edits.unused_name(case)
        plain = Node(edits.plain_operator(place.array(0).dtype), data, (f"{name}_from",), {})
        second = replace(edits.reading(place.node, 0, plain.outputs[0]), outputs=(name,))
        draft = edits.appended(replace(case, nodes=(*case.nodes, plain)), second)
        yield Mutation("shared", f"a second {place.node.op} has the same weights", [draft])
