"""Mutations that show a fault only together with a second change, which lets the fusion happen."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from opconform.generate.graphs import graph_mutations as whole
from opconform.generate.graphs import operand_mutations as operands
from opconform.generate.graphs.computed import Calculator, ComputedGraph
from opconform.generate.graphs.converting import QUANTIZERS, at_opset
from opconform.generate.graphs.edits import holding
from opconform.generate.graphs.examples import Examples
from opconform.generate.graphs.mutation import Mutation, NodePlace, squared
from opconform_reference.dtypes import is_float

NEWEST_OPSET = 23
SPELLED_OUT = 4
"""From this many nodes on, a pattern may be an operator that only a new opset has."""
FURTHER_SHARE = 0.35
Made = tuple[ComputedGraph, Mutation, str]


def _in_newest_opset(graph: ComputedGraph, examples: Examples) -> Iterator[Made]:
    """An optimizer makes Gelu or RMSNormalization only where the opset has them."""
    case = graph.case
    if len(case.nodes) < SPELLED_OUT or any(node.op in QUANTIZERS for node in case.nodes):
        return
    draft = at_opset(case, NEWEST_OPSET, examples) if case.opset < NEWEST_OPSET else None
    newest = draft and Calculator().computed(draft, graph.shapes)
    for step in newest.case.steps if newest else ():
        assert newest
        place = NodePlace(newest, step, examples)
        kinds = (operands.shared_results, operands.order_of_operands, operands.constants)
        for kind, share in zip(kinds, (6, 2, 1), strict=True):
            for mutation in kind(place):
                words = f"{mutation.words} at opset {NEWEST_OPSET}"
                share_of_it = min(1, mutation.share * share / len(case.nodes))
                yield newest, replace(mutation, words=words, share=share_of_it), step.op


def _square_ranks(graph: ComputedGraph, examples: Examples) -> Iterator[Made]:
    """At another rank, a matcher may take one axis for another if they are equally long."""
    if not any(
        t.constant and t.rank and t.size > 1 and "float" in t.dtype for t in graph.case.inputs
    ):
        return
    mutation = next(whole.ranks(graph, examples), None)
    for draft in filter(None, mutation.drafts[:1] if mutation else ()):
        square = squared(draft, [t for t in draft.inputs if "float" in t.dtype])
        yield (
            graph,
            Mutation("rank", "the input has a further axis, and all are equally long", [square]),
            "",
        )


def _fed_options(graph: ComputedGraph, examples: Examples) -> Iterator[Made]:
    """A bound or a fill value that is fed may be overlooked, which shows only if it matters."""
    for place in (NodePlace(graph, step, examples) for step in graph.case.steps):
        for position in (n for n in place.positions if place.parameter(n).optional):
            array = place.array(position)
            if place.input(position) and not array.ndim and is_float(array.dtype):
                for said, value in {
                    "positive": abs(array) / 2 + 0.5,
                    "negative": -abs(array) / 2 - 0.5,
                }.items():
                    fed = holding("", value.astype(array.dtype), constant=False)
                    words = f"{place.words(position)} is fed and {said}"
                    yield (
                        graph,
                        Mutation("origin", words, [place.with_operand(position, fed)]),
                        place.node.op,
                    )


def paired_mutations(
    forms: Sequence[ComputedGraph], examples: Examples, rng: random.Random, boost: float = 1
) -> Iterator[Made]:
    """As `single_mutations`. The cheap kinds are made on every form, and the other on the first."""
    for number, graph in enumerate(forms):
        yield from _square_ranks(graph, examples)
        yield from _fed_options(graph, examples)
        share = boost * (FURTHER_SHARE if number else 1)
        newest = _in_newest_opset(graph, examples) if rng.random() < share else ()
        yield from (made for made in newest if rng.random() < made[1].share * boost)
