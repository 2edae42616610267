"""Every mutation of a pattern's graphs, each tried once where it applies."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence

from opconform.generate.graphs import graph_mutations as whole
from opconform.generate.graphs import operand_mutations as operands
from opconform.generate.graphs import option_mutations as options
from opconform.generate.graphs import quantization_mutations as quantization
from opconform.generate.graphs.computed import ComputedGraph
from opconform.generate.graphs.edits import pick
from opconform.generate.graphs.examples import Examples
from opconform.generate.graphs.mutation import Mutation, NodePlace

OF_A_NODE: Sequence[Callable[[NodePlace], Iterator[Mutation]]] = (
    options.attributes,
    options.newer_options,
    options.option_sets,
    options.listed_options,
    options.optional_parts,
    options.operators,
    options.twins,
    operands.order_of_operands,
    operands.other_inputs,
    operands.other_ranks,
    operands.other_tensors,
    operands.constants,
    operands.origins,
    operands.broadcasting,
    operands.broadcasting_in_a_square,
    operands.shared_results,
    operands.shared_constants,
    quantization.of_one_quantizer,
)
OF_A_GRAPH: Sequence[Callable[[ComputedGraph, Examples], Iterator[Mutation]]] = (
    whole.types,
    whole.opsets,
    whole.ranks,
    whole.sizes,
    whole.values,
    whole.contexts,
    quantization.of_all_quantizers,
)
_PLAIN = ("Neg", "Abs")
FURTHER_SHARE = 0.15
"""How many of the mutations that a pattern has had already are made on a further form of it."""


def _identity(place: NodePlace) -> tuple[object, ...]:
    """Two forms of a pattern have the same node if its name, operator and inputs agree."""
    inputs = (t.constant if (t := place.input(n)) else None for n in place.positions)
    return place.node.outputs[0], place.node.op, *inputs


def single_mutations(
    forms: Sequence[ComputedGraph], examples: Examples, rng: random.Random, boost: float = 1
) -> Iterator[tuple[ComputedGraph, Mutation, str]]:
    """Each with the graph and the operator that it changes. `forms` are the structures of one
    pattern, the usual one first.

    Each node gets its mutations in the first form that has it. A further form also gets a share of
    those that the earlier forms had. Every share is multiplied by the `boost`.
    """

    def drawn(found: Iterable[Mutation], share: float) -> Iterator[Mutation]:
        return (mutation for mutation in found if rng.random() < mutation.share * share * boost)

    seen: set[tuple[object, ...]] = set()
    for number, graph in enumerate(forms):
        places = [NodePlace(graph, step, examples) for step in graph.case.steps]
        new = [place for place in places if _identity(place) not in seen]
        seen.update(map(_identity, new))
        touched = {name for place in new for name in (*place.step.reads, *place.step.writes)}
        for place in places:
            is_beside = not touched.isdisjoint((*place.step.reads, *place.step.writes))
            share = 1 if place in new else FURTHER_SHARE * boost * is_beside
            kinds = [operands.shared_results] if place.node.op in _PLAIN else OF_A_NODE
            for kind in (kind for kind in kinds if rng.random() < share):
                yield from ((graph, mutation, place.node.op) for mutation in drawn(kind(place), 1))
        for of_graph in OF_A_GRAPH:
            made = drawn(of_graph(graph, examples), FURTHER_SHARE if number else 1)
            yield from ((graph, mutation, "") for mutation in made)


def any_mutation(graph: ComputedGraph, examples: Examples, rng: random.Random) -> Mutation | None:
    if rng.random() < 0.3:
        found = list(pick(rng, OF_A_GRAPH)(graph, examples))
    else:
        place = NodePlace(graph, pick(rng, graph.case.steps), examples)
        found = list(pick(rng, OF_A_NODE)(place))
    return pick(rng, found) if found else None
