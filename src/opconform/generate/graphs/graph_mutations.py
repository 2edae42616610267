"""Mutations of a whole graph: its type, its opset, its sizes, its data and its surroundings."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from opconform.generate.graphs import edits
from opconform.generate.graphs.computed import ComputedGraph
from opconform.generate.graphs.converting import at_opset, in_type
from opconform.generate.graphs.examples import Examples
from opconform.generate.graphs.mutation import ALWAYS, Mutation, data_inputs, squared
from opconform.graph import tensor_attribute
from opconform.graph.graph import Node, running_order
from opconform.model.case import Case, Run

TYPES = ("float16", "float64", "int32", "int64")
OPSETS = (11, 13, 17, 18, 21, 23)
SHORT_PATTERN = 4
_VALUES = {
    "some of its values lie far out": "mixed+spikes@-1",
    "its values are large": "large",
    "its values are small": "mixed+scaled=0.002@-1",
}


def types(graph: ComputedGraph, examples: Examples) -> Iterator[Mutation]:
    for dtype in TYPES if any(t.dtype == "float32" for t in graph.case.inputs) else ():
        share = 0.5 if dtype == "int64" else ALWAYS if len(graph.case.nodes) <= SHORT_PATTERN else 1
        yield Mutation(
            "type", f"the type is {dtype}", [in_type(graph.case, "float32", dtype)], share=share
        )


def opsets(graph: ComputedGraph, examples: Examples) -> Iterator[Mutation]:
    for opset in (opset for opset in OPSETS if opset != graph.case.opset):
        yield Mutation(
            "opset",
            f"the opset is {opset}",
            [at_opset(graph.case, opset, examples)],
            share=1 if opset in (11, 21) else 0.3,
        )


def reshaped(case: Case, shape_of: Callable[[list[int]], Sequence[int]]) -> list[Case]:
    """With the first input changed, and at first with every other input of its shape too."""
    first, *others = data_inputs(case)
    changed = [
        edits.resized(t, shape_of(list(t.shape)))
        for t in (first, *others)
        if t.shape == first.shape
    ]
    if changed[0] is first:
        return []
    return [edits.with_inputs(case, *some) for some in (changed, changed[:1])][: len(changed)]


def with_size(case: Case, axis: int, size: int) -> list[Case]:
    return reshaped(case, lambda shape: [*shape[:axis], size, *shape[axis + 1 :]])


def ranks(graph: ComputedGraph, examples: Examples) -> Iterator[Mutation]:
    changes: dict[str, Callable[[list[int]], Sequence[int]]] = {
        "a further axis in front": lambda shape: [2, *shape],
        "a further axis at the end": lambda shape: [*shape, 2],
        "one axis less in front": lambda shape: shape[1:],
        "one axis less at the end": lambda shape: shape[:-1],
        "just its last axis": lambda shape: shape[-1:] if shape[2:] else shape,
    }
    for words, change in changes.items() if data_inputs(graph.case) else ():
        yield Mutation("rank", f"the input has {words}", reshaped(graph.case, change))


def _opened(case: Case, axes: Sequence[int]) -> list[Case]:
    """A second run at larger sizes shows what was folded too early, where the graph allows one."""
    first = data_inputs(case)[0]
    sizes = {axis: first.shape[axis] for axis in axes}
    inputs = []
    for tensor in data_inputs(case):
        shift = first.rank - tensor.rank
        own = (a for a, size in sizes.items() if a >= shift and tensor.shape[a - shift] == size)
        inputs.append(replace(tensor, symbolic=tuple((a - shift, f"n{a}") for a in own)))
    draft = edits.with_inputs(case, *inputs)
    grown = [sizes, *({axis: size} for axis, size in sizes.items())]
    later = (Run({f"n{axis}": size + 1 for axis, size in some.items()}) for some in grown)
    return [*(replace(draft, runs=(Run(), run)) for run in later), draft]


def sizes(graph: ComputedGraph, examples: Examples) -> Iterator[Mutation]:
    case = graph.case
    if not data_inputs(case) or not (rank := data_inputs(case)[0].rank):
        return
    recipes = [tensor for tensor in case.inputs if tensor.data]
    yield Mutation(
        "sizes", "the axes are equally long", [squared(case, recipes), squared(case)], share=3
    )
    if not any(tensor.symbolic for tensor in case.inputs):
        for words, axes in {"first axis is": [0], "axes are": range(rank)}.items():
            yield Mutation("sizes", f"the input's {words} open", _opened(case, axes), share=2)
    for axis in range(rank):
        yield Mutation(
            "sizes",
            f"the input's axis {axis} has one element",
            with_size(case, axis, 1),
            share=0.75,
        )
    for axis in sorted({0, min(1, rank - 1), rank - 1}):
        yield Mutation(
            "sizes", f"the input's axis {axis} is empty", with_size(case, axis, 0), share=0.75
        )
    for axis, size in {0: 3, min(1, rank - 1): 16, rank - 1: 17}.items():
        words = f"the input's axis {axis} has {size} elements"
        yield Mutation("sizes", words, with_size(case, axis, size), share=0.6)
    yield Mutation("sizes", "the input has one element", reshaped(case, lambda s: [1] * len(s)))


def values(graph: ComputedGraph, examples: Examples) -> Iterator[Mutation]:
    floats = [t for t in data_inputs(graph.case) if t.dtype == "float32" and t.rank]
    for words, data in _VALUES.items() if floats else ():
        draft = edits.with_inputs(graph.case, replace(floats[0], data=data))
        yield Mutation("values", words.replace("its", "the input's"), [draft], share=0.6)


def in_other_order(case: Case) -> Case | None:
    """Of two nodes that could run in either order, the later one now comes first."""
    backwards = case.nodes[::-1]
    order = running_order(backwards, [tensor.name for tensor in case.inputs], ())
    nodes = tuple(backwards[number] for number in order)
    return None if nodes == case.nodes else replace(case, nodes=nodes)


def _surrounded(graph: ComputedGraph) -> Case:
    """Many optimizers leave alone what touches an input or an output of the graph."""
    draft = graph.case
    for tensor in data_inputs(draft):
        plain = "Abs" if tensor.data == "positive" else edits.plain_operator(tensor.dtype)
        draft = edits.redirected(draft, tensor.name, name := edits.unused_name(draft))
        draft = replace(draft, nodes=(Node(plain, (tensor.name,), (name,), {}), *draft.nodes))
    for output in graph.case.output_names:
        plain = edits.plain_operator(graph.values[output].dtype)
        draft = edits.appended(draft, Node(plain, (output,), (edits.unused_name(draft),), {}))
    return edits.with_outputs(draft, draft.output_names[len(graph.case.outputs) :])


def _with_constant_nodes(graph: ComputedGraph) -> Case | None:
    small = [t.name for t in graph.case.inputs if t.constant and t.values is not None]
    stated = ((n, {"value": tensor_attribute.from_array(graph.values[n])}) for n in small)
    nodes = [Node("Constant", (), (name,), value) for name, value in stated]
    inputs = tuple(tensor for tensor in graph.case.inputs if tensor.name not in small)
    return replace(graph.case, nodes=(*nodes, *graph.case.nodes), inputs=inputs) if small else None


def contexts(graph: ComputedGraph, examples: Examples) -> Iterator[Mutation]:
    yield Mutation("context", "other nodes stand before and behind it", [_surrounded(graph)])
    yield Mutation("context", "the nodes have another order", [in_other_order(graph.case)])
    yield Mutation("origin", "the constants are Constant nodes", [_with_constant_nodes(graph)])
