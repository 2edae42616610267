"""What is unusual about a graph, each with the same graph without it.

This undoes mutations, but looks only at the graph, and so serves a random one too.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from opconform.generate.graphs import edits
from opconform.generate.graphs import quantization_mutations as quantization
from opconform.generate.graphs.computed import ComputedGraph
from opconform.generate.graphs.converting import QUANTIZERS, at_opset, in_type
from opconform.generate.graphs.examples import Examples
from opconform.generate.graphs.graph_mutations import in_other_order, with_size
from opconform.generate.graphs.mutation import NodePlace, data_inputs, value_text
from opconform.generate.graphs.operand_mutations import broadcasts
from opconform.graph.graph import DependsOn, Value
from opconform.model.case import ONE_RUN, Case
from opconform_reference.dtypes import is_float

USUAL_OPSET, NEWER_OPSET = 18, 21
_PRODUCTS = ("Conv", "ConvTranspose", "Gemm", "MatMul")
_COMMUTING = ("Add", "Mul", "Max", "Min", "Sum")
_NO_OPTIONS = ("axes", "perm", "kernel_shape", "split", "num_outputs", "scales", "sizes", "roi")
"""A node without one of these is another node, and not a plainer one."""


@dataclass(frozen=True)
class Trait:
    """`words` can follow "only when". One without a `name` is no reason for a fault, but worth
    losing all the same. The first of the `drafts` that can be made valid lacks the trait."""

    name: str
    words: str
    drafts: Sequence[Case | None]


def _options(place: NodePlace) -> Iterator[Trait]:
    node, op = place.node, place.node.op
    for name, value in node.attributes.items():
        declared, words = (
            place.version.attributes[name],
            f"{op} has {name}={value_text(name, value)}",
        )
        without = place.with_node(edits.with_attributes(node, {name: None}))
        if name == "axis" and op not in QUANTIZERS and value not in (-1, place.rank - 1):
            yield Trait(
                f"{op}.axis", words, [place.with_node(edits.with_attributes(node, {name: -1}))]
            )
        elif not declared.required:
            is_idle = name in (*_NO_OPTIONS, "axis") or value == declared.default
            yield Trait("" if is_idle else f"{op}.{name}", words, [without])
    for position in (n for n in place.positions if place.input(n) and op not in QUANTIZERS):
        name, listed = place.name(position), place.array(position).ravel().tolist()
        if name == "axes" and op.startswith("Reduce") and listed not in ([-1], [place.rank - 1]):
            last = place.with_values(position, np.array([-1]))
            yield Trait(f"{op}.axis", f"{op} has axes={listed}", [last])
        elif place.parameter(position).optional:
            without = place.with_node(edits.reading(node, position, ""))
            yield Trait(
                "" if name in _NO_OPTIONS else f"{op}.{name}", f"{op} is given {name}", [without]
            )


def _operands(place: NodePlace) -> Iterator[Trait]:
    node, op, depends_on = place.node, place.node.op, place.case.depends_on
    on_data = [depends_on[name] == DependsOn.DATA for name in node.inputs if name]
    if op in _COMMUTING and on_data == [False, True]:
        swapped = place.with_node(replace(node, inputs=node.inputs[::-1]))
        yield Trait(f"{op}.swapped", f"the constant is {op}'s first operand", [swapped])
    fed = [tensor for tensor in place.case.inputs if not tensor.constant]
    for position in place.positions:
        tensor, words, array = place.input(position), place.words(position), place.array(position)
        is_operand = tensor and not tensor.constant and tensor is not fed[0] and op != "Neg"
        if tensor and is_operand and len(place.graph.runs) == 1:
            constant = edits.with_inputs(place.case, replace(tensor, constant=True, symbolic=()))
            yield Trait(f"{op}.fed", f"{words} is not a constant", [constant])
        if broadcasts(place, position):
            yield from _broadcasting(place, position)
        is_number = tensor and tensor.constant and tensor.values and is_float(array.dtype)
        if is_number and op not in QUANTIZERS and (array < 0).all():
            yield Trait(
                f"{op}.negative", f"{words} is negative", [place.with_values(position, -array)]
            )
        elif is_number and not array.any() and op != "Clip":
            yield Trait(
                f"{op}.zero", f"{words} is zero", [place.with_values(position, array + 1.5)]
            )


def _broadcasting(place: NodePlace, position: int) -> Iterator[Trait]:
    name, shape = place.node.inputs[position], place.array(position).shape
    others = [place.array(n).ndim for n in place.positions if n != position]
    full, words = place.graph.shapes[place.step.writes[0]], place.words(position)
    step = place.case.producer.get(name)
    tensor = place.graph.inputs.get(step.reads[0] if step and step.op == "Neg" else name)
    if tensor is None:
        return

    def with_shape(*shapes: Sequence[int]) -> list[Case]:
        assert tensor
        return [edits.with_inputs(place.case, edits.resized(tensor, own)) for own in shapes]

    on_data = [n for n in place.node.inputs if place.case.depends_on.get(n) == DependsOn.DATA]
    if tensor.constant and len(shape) > max(others):
        lower = with_shape(shape[len(shape) - max(others) :])
        yield Trait(
            f"{place.node.op}.higher_rank", f"{words} has a higher rank than the data", lower
        )
    elif tensor.constant and tensor.size > 1:
        yield Trait("", f"{words} has the shape {shape}", with_shape(()))
    elif not tensor.constant and shape != full and len(on_data) > 1:
        yield Trait(f"{place.node.op}.broadcast", f"{words} broadcasts", with_shape(full))


def _bias_scales(graph: ComputedGraph, examples: Examples) -> Iterator[Trait]:
    for step in (step for step in graph.case.steps if step.op in _PRODUCTS and step.reads[2:]):
        before = [graph.case.producer.get(name) for name in step.node.inputs]
        places = [NodePlace(graph, s, examples) for s in before if s and s.op == "DequantizeLinear"]
        if len(places) < 3 or places[0].array(1).size > 1:
            continue
        data, weights, own = (place.array(1).ravel() for place in places)
        if weights.size in (1, places[2].array(0).size) and not np.allclose(data * weights, own):
            product = data * (weights if weights.size > 1 else weights.reshape(()))
            draft = quantization.with_parameter(places[2], graph.case, 1, product.squeeze())
            plain = edits.with_node(
                draft, places[2].step.index, edits.reading(draft.nodes[places[2].step.index], 2, "")
            )
            yield Trait("bias_scale", "the bias has a scale of its own", [plain])


def _quantizers(graph: ComputedGraph, examples: Examples) -> Iterator[Trait]:
    every = quantization.quantizers(graph, examples)
    places = [p for p in every if all(p.input(n) for n in p.positions[1:])]

    def each(some: Sequence[NodePlace], change: quantization.Change) -> list[Case]:
        """A change of all together keeps equal parameters equal."""
        return [quantization.in_each(some, change)]

    def first_scale(place: NodePlace, draft: Case) -> Case:
        index = place.step.index
        draft = edits.with_node(draft, index, replace(draft.nodes[index], attributes={}))
        for position in place.positions[1:]:
            draft = quantization.with_parameter(
                place, draft, position, place.array(position).flat[0]
            )
        return draft

    if negative := [place for place in places if (place.array(1) < 0).all()]:
        yield Trait("negative_scale", "a scale is negative", each(negative, quantization.negated))
    for noun, is_weight in {"data": False, "weights": True}.items():
        own = [place for place in places if quantization.is_weight(place) == is_weight]
        if several := [place for place in own if place.array(1).size > 1]:
            words = f"the {noun} have more than one scale"
            yield Trait(f"{noun}_scales", words, each(several, first_scale))
        for dtype in sorted(set(map(quantization.stored_type, own)) & {*quantization.STORAGE[2:]}):
            byte = quantization.in_storage(own, dtype.rstrip("146") + "8")
            yield Trait(f"{noun}_{dtype.lstrip('uint')}_bits", f"the {noun} are {dtype}", [byte])
    scalar = [p for p in places if not quantization.is_weight(p) and not p.array(1).ndim]
    has_product = any(node.op in _PRODUCTS for node in graph.case.nodes)
    for position, noun in {1: "scales", 2: "zero points"}.items() if not has_product else ():
        given = [place for place in scalar if position in place.positions]
        if len({place.array(position).tobytes() for place in given}) > 1:
            draft = graph.case
            for place in given:
                draft = quantization.with_parameter(
                    place, draft, position, given[0].array(position)
                )
            yield Trait(f"unequal_{noun.replace(' ', '_')}", f"the {noun} differ", [draft])
    full = [
        t
        for t in graph.case.inputs
        if t.dtype in quantization.STORAGE[:2] and t.constant and t.rank > 1
    ]
    if has_product and any(np.ptp(graph.values[t.name].astype(int)) > 127 for t in full if t.size):
        halved = (edits.holding(t.name, graph.values[t.name] // 2) for t in full)
        yield Trait(
            "full_range", "the weights fill their 8 bits", [edits.with_inputs(graph.case, *halved)]
        )


def _whole(graph: ComputedGraph, examples: Examples) -> Iterator[Trait]:
    case = graph.case
    if len(case.runs) > 1:
        yield Trait(
            "later_run", "the model runs again at other sizes", [replace(case, runs=ONE_RUN)]
        )
    elif any(tensor.symbolic for tensor in case.inputs):
        fixed = edits.with_inputs(case, *(replace(t, symbolic=()) for t in case.inputs))
        yield Trait("open_sizes", "the model has open dimensions", [fixed])
    if empty := [t for t in case.inputs if not t.size and not t.constant]:
        filled = (with_recipe(edits.resized(t, [n or 2 for n in t.shape])) for t in empty)
        yield Trait("empty", "a tensor is empty", [edits.with_inputs(case, *filled)])
    is_quantized = any(node.op in QUANTIZERS for node in case.nodes)
    for dtype in ("float16", "float64", *(() if is_quantized else ("int32", "int64"))):
        if dtype == case.lead.dtype or (
            "float" in dtype and any(t.dtype == dtype for t in case.inputs)
        ):
            yield Trait("dtype", f"the type is {dtype}", [in_type(case, dtype, "float32")])
    if case.opset != USUAL_OPSET:
        usual = (USUAL_OPSET, NEWER_OPSET)[: 1 + (case.opset > NEWER_OPSET)]
        yield Trait(
            "opset", f"the opset is {case.opset}", [at_opset(case, n, examples) for n in usual]
        )
    if len((plain := edits.without_constant_nodes(case)).nodes) < len(case.nodes):
        yield Trait("constant_nodes", "the constants are Constant nodes", [plain])


def traits(graph: ComputedGraph, examples: Examples) -> Iterator[Trait]:
    yield from _whole(graph, examples)
    yield from _bias_scales(graph, examples)
    yield from _quantizers(graph, examples)
    for place in (NodePlace(graph, step, examples) for step in graph.case.steps):
        yield from _options(place)
        yield from _operands(place)


def shared(graph: ComputedGraph) -> Iterator[Trait]:
    """In a graph that has shrunk, a second output shows that some tensor is needed twice."""
    case = graph.case
    for step in case.steps if len(case.outputs) > 1 else ():
        readers = graph.readers(step.writes[0])
        if readers and step.writes[0] in case.output_names:
            yield Trait("shared", f"the result of {step.op} is also an output", [])
        elif len(readers) > 1 and any(reader.op == "Neg" for reader in readers):
            yield Trait("shared", f"the result of {step.op} has a second reader", [])
    alike = [
        (node.op, node.inputs[:1]) for node in case.nodes if node.op not in ("Neg", "Constant")
    ]
    for op, _ in dict.fromkeys(twin for twin in alike if alike.count(twin) > 1):
        yield Trait("twins", f"two {op} nodes read one tensor", [])


def contrasts(graph: ComputedGraph) -> Iterator[Trait]:
    """These have a counterpart that is no plainer. They tell a reader more, and group nothing."""
    case = graph.case
    yield Trait("", "the nodes stand in this order", [in_other_order(case)])
    for step in (step for step in case.steps if step.op == "Neg"):
        readers = [reader for reader in graph.readers(step.writes[0]) if reader.op != "Neg"]
        if readers and step.reads[0] in graph.inputs:
            position = readers[0].node.inputs.index(step.writes[0]) + 1
            draft = edits.redirected(case, step.writes[0], step.reads[0])
            yield Trait("", f"a node computes input {position} of {readers[0].op}", [draft])
    shape = data_inputs(case)[0].shape if data_inputs(case) and len(case.runs) == 1 else ()
    if len(shape) > 1 and shape[-1] == shape[-2] > 1:
        yield Trait("", "the input is square", with_size(case, len(shape) - 2, shape[-2] + 1))


def with_recipe(tensor: Value) -> Value:
    return replace(tensor, values=None, data="mixed", seed=edits.seed_of(tensor.name))


def smaller(graph: ComputedGraph) -> Iterator[Case]:
    """With data from a recipe, and then with fewer elements."""
    case = graph.case
    if len(case.runs) > 1:
        return
    given = [
        t for t in case.inputs if t.values and t.size > 4 and "float" in t.dtype and not t.constant
    ]
    unusual = [t for t in case.inputs if "+" in (t.data or "") or t.data == "large"]
    yield from (edits.with_inputs(case, with_recipe(tensor)) for tensor in (*given, *unusual))
    for axis, size in enumerate(data_inputs(case)[0].shape if data_inputs(case) else ()):
        # An axis of one element hides what goes wrong along it, but the batch seldom matters.
        least = 1 if not axis and case.lead.rank > 2 else 2
        for less in (less for less in dict.fromkeys((least, size // 2)) if least <= less < size):
            yield from with_size(case, axis, less)[:1]
