"""Parts of a failing graph, on the tensors that they had in it."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

import numpy as np

from opconform.generate.graphs import edits
from opconform.generate.graphs.computed import ComputedGraph
from opconform.graph.graph import DependsOn, Node, Step
from opconform.model.case import ONE_RUN, Case, Run
from opconform.model.data import Data, tensors_of

PLAIN = ("Neg", "Not")
LONG_GRAPH = 12
_EIGHTHS = ((0, 4), (4, 8), (2, 6), (0, 6), (2, 8), (0, 7), (1, 8))


def on_one_run(case: Case, run: int, data: Data) -> Case:
    """With the tensors of this run, on these data, as its inputs' own values."""
    arrays = tensors_of(case, data, run)
    given = (
        replace(edits.holding(t.name, arrays[t.name], constant=t.constant), symbolic=t.symbolic)
        for t in case.inputs
    )
    return replace(case, inputs=tuple(given), runs=ONE_RUN)


def _with_input(
    graph: ComputedGraph,
    draft: Case,
    name: str,
    *,
    fed: bool,
    opened: bool = False,
    negated: bool = False,
) -> Case:
    """A computed tensor as an input. Its sizes are open where they differ from run to run, and if
    it is `opened` also where shape inference cannot tell them."""
    arrays = [-run[name] if negated else run[name] for run in graph.runs]
    own = f"{name}_from" if negated else name
    tensor = edits.holding(own, arrays[0], constant=not fed)
    if not fed:
        return edits.with_inputs(draft, tensor)
    unknown = graph.unknown_axes[name] if opened else ()
    names = {
        axis: f"n{axis}_" + "_".join(map(str, sizes))
        for axis, sizes in enumerate(zip(*(array.shape for array in arrays), strict=False))
        if len(set(sizes)) > 1 or axis in unknown
    }
    later = [
        Run(
            {**run.sizes, **{symbol: array.shape[axis] for axis, symbol in names.items()}},
            {**run.values, own: edits.holding(own, array).values or ()},
        )
        for run, array in zip(draft.runs[1:], arrays[1:], strict=True)
    ]
    draft = edits.with_inputs(draft, replace(tensor, symbolic=tuple(names.items())))
    return replace(draft, runs=(draft.runs[0], *later))


def cut(
    graph: ComputedGraph,
    steps: Collection[Step],
    outputs: Collection[str],
    *,
    opened: bool = False,
    folded: bool = True,
) -> Case:
    """Just these nodes. What they took from the others is fed. If it is `folded`, what the data do
    not decide is a constant."""
    case = graph.case
    made = {name for step in steps for name in step.writes}
    draft = replace(case, nodes=tuple(step.node for step in case.steps if step in steps))
    for name in dict.fromkeys(name for step in steps for name in step.reads):
        if name not in made and name not in graph.inputs:
            varies = any(
                not np.array_equal(run[name], graph.values[name]) for run in graph.runs[1:]
            )
            fed = varies or not folded or case.depends_on[name] == DependsOn.DATA
            draft = _with_input(graph, draft, name, fed=fed, opened=opened)
    return edits.pruned(edits.with_outputs(draft, outputs))


def _has_unknown_sizes(graph: ComputedGraph, names: Iterable[str]) -> bool:
    return any(graph.unknown_axes.get(name) for name in names)


def alone(graph: ComputedGraph, step: Step) -> Iterator[Case]:
    """One node on its own tensors, in each form in which an engine may have met it in the graph.

    If all its inputs are constants, the first form feeds one: many engines cannot run a model that
    has no input.
    """
    case = graph.case
    outputs = [name for name in step.writes if name in case.used] or step.writes
    draft = cut(graph, [step], outputs)
    if all(tensor.constant for tensor in draft.inputs) and step.reads:
        first = next(tensor for tensor in draft.inputs if tensor.name == step.reads[0])
        yield edits.with_inputs(draft, replace(first, constant=False))
    yield draft
    computed = [name for name in step.reads if name in case.producer]
    if any(
        case.depends_on[n] != DependsOn.DATA and case.producer[n].op != "Constant" for n in computed
    ):
        yield cut(graph, [step], outputs, folded=False)
    if _has_unknown_sizes(graph, computed):
        yield cut(graph, [step], outputs, opened=True)


def _fewer_outputs(graph: ComputedGraph) -> Iterator[Case]:
    case, names = graph.case, graph.case.output_names
    if len(names) > 1:
        yield from (edits.with_outputs(case, [name]) for name in names)
    if len(names) > 2:
        yield from (edits.with_outputs(case, [n for n in names if n != name]) for name in names)
    if len(case.live) < len(case.nodes):
        yield case


def _stretches(graph: ComputedGraph) -> Iterator[Case]:
    """A part of a long graph, with whatever no node in it reads as its outputs."""
    steps = graph.case.steps
    for start, end in _EIGHTHS if len(steps) >= LONG_GRAPH else ():
        some = steps[len(steps) * start // 8 : len(steps) * end // 8]
        read = {name for step in some for name in step.reads}
        yield cut(graph, some, [s.writes[0] for s in some if read.isdisjoint(s.writes)])


def _earlier_ends(graph: ComputedGraph) -> Iterator[Case]:
    case, names = graph.case, graph.case.output_names
    inner = [name for step in case.steps for name in step.writes[:1] if name not in names]
    yield from (edits.with_outputs(case, [name]) for name in inner)
    for last in names if len(names) > 1 else ():
        for name in (name for name in case.producer[last].reads if name in case.producer):
            yield edits.with_outputs(case, [name if own == last else own for own in names])


def _later_starts(graph: ComputedGraph) -> Iterator[Case]:
    case = graph.case
    for step in reversed(case.steps):
        if set(step.writes).isdisjoint(case.output_names):
            others = [other for other in case.steps if other is not step]
            yield cut(graph, others, case.output_names)
            if _has_unknown_sizes(graph, step.writes):
                yield cut(graph, others, case.output_names, opened=True)


def _shortcuts(graph: ComputedGraph) -> Iterator[Case]:
    """The readers of a node take one of its inputs, or do without an optional input."""
    case = graph.case
    for step in case.steps:
        result = graph.values[step.writes[0]]
        for name in step.reads[:2]:
            is_alike = graph.values[name].dtype == result.dtype
            if is_alike and case.depends_on[name] == case.depends_on[step.writes[0]]:
                yield edits.redirected(case, step.writes[0], name)
        for position, name in enumerate(step.node.inputs):
            if position > 1 and name in case.producer:
                yield edits.with_node(case, step.index, edits.reading(step.node, position, ""))


def drafts(graph: ComputedGraph) -> Iterator[Case]:
    """Each has fewer nodes or fewer outputs. The largest steps come first."""
    for move in (_stretches, _fewer_outputs, _earlier_ends, _later_starts, _shortcuts):
        yield from map(edits.pruned, move(graph))


def with_plain_nodes(graph: ComputedGraph) -> Iterator[Case]:
    """A fault may need some node before or behind the others, whichever it is. That becomes Neg, so
    that the same fault always shrinks to the same graph."""
    case = graph.case
    for step in case.steps:
        if step.op in PLAIN or not step.reads or not case.used.isdisjoint(step.writes[1:]):
            continue
        name, result = step.writes[0], graph.values[step.writes[0]]
        data = next((n for n in step.reads if n in case.producer), step.reads[0])
        plain = Node(edits.plain_operator(graph.values[data].dtype), (data,), (name,), {})
        if plain.op != step.op:
            yield edits.pruned(edits.with_node(case, step.index, plain))
        if name not in case.output_names and edits.plain_operator(result.dtype) == "Neg":
            draft = edits.with_node(case, step.index, Node("Neg", (f"{name}_from",), (name,), {}))
            fed = case.depends_on[name] == DependsOn.DATA
            yield edits.pruned(_with_input(graph, draft, name, fed=fed, negated=True))
