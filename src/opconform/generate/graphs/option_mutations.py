"""Mutations of one node's options. Their values come from the operator's own spec."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from opconform.generate.graphs import edits
from opconform.generate.graphs.converting import at_opset
from opconform.generate.graphs.examples import siblings
from opconform.generate.graphs.mutation import Mutation, NodePlace, squared, value_text
from opconform.graph.graph import Node, Value
from opconform.graph.signature import TYPE_ATTRIBUTES, signature, versions
from opconform.model.case import Case

VALUES_PER_OPTION, WORDS_PER_OPTION, OPTION_SETS, SIBLINGS = 3, 6, 2, 2
NEWEST_MUTATED_OPSET = 23
# A node may state only one of each pair.
_RIVALS = {"auto_pad": "pads", "pads": "auto_pad"}


def other_values(place: NodePlace, name: str) -> list[Any]:
    op, declared = place.node.op, place.version.attributes[name]
    present = place.node.attributes.get(name, declared.default)
    known = place.examples.attribute_values(op, place.case.opset, name, place.rank)
    return [value for value in known if value != present]


def _stating(place: NodePlace, stated: Mapping[str, Any], *, in_all: bool) -> Case:
    rivals = {_RIVALS[name]: None for name in stated if name in _RIVALS}
    chosen = (n is place.node or (in_all and n.op == place.node.op) for n in place.case.nodes)
    pairs = zip(place.case.nodes, chosen, strict=True)
    nodes = (edits.with_attributes(n, {**rivals, **stated}) if yes else n for n, yes in pairs)
    return replace(place.case, nodes=tuple(nodes))


def _has_later_namesakes(place: NodePlace) -> bool:
    """Whether it is the first of several nodes of one operator."""
    same = [node for node in place.case.nodes if node.op == place.node.op]
    return len(same) > 1 and same[0] is place.node


def attributes(place: NodePlace) -> Iterator[Mutation]:
    """Where the graph's sizes do not allow a value, square ones may."""
    op = place.node.op
    for name, declared in place.version.attributes.items():
        count = WORDS_PER_OPTION if declared.kind == "STRING" else VALUES_PER_OPTION
        values = place.some(other_values(place, name), count, name)
        values += [None] * (name in place.node.attributes and not declared.required)
        for number, value in enumerate(values):
            share = 1 if not number or value is None or isinstance(value, str) else 0.5
            said = f"no {name}" if value is None else f"{name}={value_text(name, value)}"
            for in_all in (False, True)[: 1 + _has_later_namesakes(place)]:
                draft = _stating(place, {name: value}, in_all=in_all)
                words = f"{'every ' * in_all}{op} has {said}"
                yield Mutation(
                    "attribute", words, [draft, squared(draft)], refits=True, share=share
                )


def newer_options(place: NodePlace) -> Iterator[Mutation]:
    """A matcher that is older than an attribute, or than one of its modes, does not look at it."""
    op, opset, examples = place.node.op, place.case.opset, place.examples
    for version in (n for n in versions(op) if opset < n <= NEWEST_MUTATED_OPSET):
        found, older = signature(op, version), signature(op, version - 1)
        for name, declared in found.attributes.items() if found and older else ():
            assert older
            is_new = name not in older.attributes
            values = (
                examples.attribute_values(op, version, name, place.rank)
                if is_new or declared.kind == "STRING"
                else []
            )
            known = examples.attribute_values(op, version - 1, name, place.rank) if values else []
            new = [value for value in values if value != declared.default and value not in known]
            draft = (
                at_opset(place.case, version, examples)
                if new and name not in TYPE_ATTRIBUTES
                else None
            )
            if draft and len(draft.nodes) == len(place.case.nodes):
                index = place.step.index
                drafts = [
                    edits.with_node(
                        draft, index, edits.with_attributes(draft.nodes[index], {name: v})
                    )
                    for v in new[:3]
                ]
                yield Mutation(
                    "attribute", f"{op} has the {name} of opset {version}", drafts, refits=True
                )


def option_sets(place: NodePlace) -> Iterator[Mutation]:
    """Some options, such as ceil_mode, do nothing unless another one is set too."""
    op, examples = place.node.op, place.examples.of(place.node.op, place.case.opset, place.rank)
    rich = (case.attributes for case in reversed(examples) if len(case.attributes) > 2)
    for stated in place.some(rich, OPTION_SETS):
        said = ", ".join(f"{name}={value_text(name, value)}" for name, value in stated.items())
        draft = place.with_node(replace(place.node, attributes=stated))
        yield Mutation("attribute", f"{op} has {said}", [draft], refits=True)


def _is_list(place: NodePlace, position: int) -> bool:
    """Whether an input holds an option, and not numbers to compute with."""
    tensor, first = place.input(position), place.parameter(0)
    is_given = tensor is not None and tensor.values is not None and tensor.size <= 8
    has_own_type = place.parameter(position).type_name != first.type_name
    is_option = has_own_type or place.parameter(position).optional
    return is_given and position > 0 and is_option and "Linear" not in place.node.op


def _operand(place: NodePlace, position: int, example: Case, tensor: Value) -> Value:
    """An example's input, as a constant in the type that the node ties it to."""
    tied = (
        n
        for n in place.positions
        if place.parameter(n).type_name == place.parameter(position).type_name
    )
    dtype = next((str(place.array(n).dtype) for n in tied), tensor.dtype)
    seed = edits.seed_of(example.op, tensor.name) if tensor.data else 0
    return replace(edits.retyped(tensor, dtype), constant=True, seed=seed)


def listed_options(place: NodePlace) -> Iterator[Mutation]:
    op, opset = place.node.op, place.case.opset
    for position in (n for n in place.positions if _is_list(place, n)):
        present, name = place.array(position), place.name(position)
        known = place.examples.inputs_at(op, opset, position, place.rank)
        fitting = {
            tensor.values: _operand(place, position, case, tensor)
            for case, tensor in known
            if tensor.values not in (None, tuple(present.ravel().tolist()))
            and (name == "axes" or tensor.shape == present.shape)
            and (case.lead.rank == place.rank or not present.ndim)
        }
        for tensor in place.some(fitting.values(), VALUES_PER_OPTION, name):
            draft = place.with_operand(position, tensor)
            said = value_text("", tensor.values if tensor.rank else (tensor.values or ())[0])
            yield Mutation("attribute", f"{op} has {name}={said}", [draft, squared(draft)])
        if name == "axes" and present.size:
            rank = place.rank + present.size * (op == "Unsqueeze")
            turned = (present - rank * (present >= 0) + rank * (present < 0))[::-1]
            words = f"{op} has axes={turned.tolist()}"
            yield Mutation("attribute", words, [place.with_values(position, turned)])


def optional_parts(place: NodePlace) -> Iterator[Mutation]:
    node, opset = place.node, place.case.opset
    for position, (name, parameter) in enumerate(place.version.inputs.items()):
        if parameter.optional and position in place.positions:
            draft = place.with_node(edits.reading(node, position, ""))
            yield Mutation("optional", f"{node.op} is given no {name}", [draft])
        elif parameter.optional:
            known = place.examples.inputs_at(node.op, opset, position, place.rank)[:3]
            drafts = [place.with_operand(position, _operand(place, position, *k)) for k in known]
            yield Mutation("optional", f"{node.op} is given {name}", drafts, refits=True)
    for name in list(place.version.outputs)[len(node.outputs) :][:1]:
        made = edits.unused_name(place.case)
        draft = place.with_node(replace(node, outputs=(*node.outputs, made)))
        draft = edits.with_outputs(draft, [*draft.output_names, made])
        yield Mutation("optional", f"{node.op} returns {name} too", [draft])


def as_operator(node: Node, op: str, opset: int) -> Node:
    """With those of its attributes that the other operator has."""
    known = version.attributes if (version := signature(op, opset)) else {}
    return replace(node, op=op, attributes={k: v for k, v in node.attributes.items() if k in known})


def operators(place: NodePlace) -> Iterator[Mutation]:
    op, opset = place.node.op, place.case.opset
    others = [other for other in siblings(op) if signature(other, opset)]
    others = place.some([op, *others], len(others) + 1)[1:]
    for turn in range(SIBLINGS):
        drafts = [
            place.with_node(as_operator(place.node, o, opset)) for o in others[turn::SIBLINGS][:3]
        ]
        yield Mutation("operator", f"another operator stands for {op}", drafts, share=0.6)


def twins(place: NodePlace) -> Iterator[Mutation]:
    """Each twin has a reader of its own, as an optimizer may leave the graph's outputs alone."""
    node, case = place.node, place.case
    if not node.inputs:
        return
    name, last = edits.unused_name(case, "twin"), edits.unused_name(case, "last")
    plain = edits.plain_operator(place.graph.values[place.step.writes[0]].dtype)

    def beside(twin: Node, draft: Case = case) -> Case:
        outputs = (name, *(f"{name}_{n}" for n in range(1, len(node.outputs))))
        draft = replace(draft, nodes=(*draft.nodes, replace(twin, outputs=outputs)))
        if node.outputs[0] in case.output_names:
            draft = edits.with_outputs(
                draft, [n for n in case.output_names if n != node.outputs[0]]
            )
            draft = edits.appended(draft, Node(plain, node.outputs[:1], (f"{last}_0",), {}))
        return edits.appended(draft, Node(plain, (name,), (last,), {}))

    options = [(k, v) for k in place.version.attributes for v in other_values(place, k)[:1]]
    for option, value in place.some(options, 3):
        words = f"a second {node.op} differs only in {option}"
        draft = beside(edits.with_attributes(node, {option: value}))
        recipes = [tensor for tensor in case.inputs if tensor.data]
        yield Mutation("twin", words, [draft, squared(draft, recipes)])
    constants = (n for n in place.positions if (t := place.input(n)) and t.constant and t.data)
    for position in list(constants)[:1]:
        tensor = place.graph.inputs[node.inputs[position]]
        other = replace(tensor, name=f"{name}_constant", seed=tensor.seed + 1)
        draft = beside(edits.reading(node, position, other.name), edits.with_inputs(case, other))
        yield Mutation(
            "twin", f"a second {node.op} differs only in {place.name(position)}", [draft]
        )
    if options:
        yield Mutation("twin", f"{node.op} stands twice", [beside(node)], share=0.15)
