"""A case that shows a fault without the user's weights, names or inputs."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from opconform.check.distinct_nodes import NodeCase, is_setting, with_recipe
from opconform.check.locate import FailingSubgraph
from opconform.check.node_tester import NodeTester
from opconform.check.pieces import taken
from opconform.check.subgraph_runner import SubgraphRunner
from opconform.examine.examine import examine
from opconform.explain.reduce import reduce
from opconform.graph.graph import DependsOn, Step, Value
from opconform.graph.reading import LoadedGraph
from opconform.graph.tensors import Tensors
from opconform.model.case import Case
from opconform.model.data import Data, tensors_of
from opconform.model.result import Result, Verdict
from opconform.oracle.evaluation import NO_RESULT, trace

RECIPES = ("mixed", "positive", "negative", "lowest", "special", "large")
MAX_NODES = 40
SHORT = (1, 2, 4, 5, 6)


@dataclass(frozen=True)
class Reproducer:
    result: Result
    has_own_data: bool = False


def _candidates(
    case: Case, tensors: Tensors, own_data: bool, generated: Callable[[str], Case]
) -> Iterator[tuple[Case, bool]]:
    """Generated data first. A Constant is nothing but the user's data."""
    holds_weights = any(node.op == "Constant" for node in case.nodes)
    for recipe in () if holds_weights else RECIPES:
        with contextlib.suppress(*NO_RESULT):
            yield generated(recipe), False
    if own_data:
        inputs = (
            replace(t, data=None, values=tuple(tensors[t.name].ravel().tolist()))
            for t in case.inputs
        )
        yield replace(case, inputs=tuple(inputs)), True


def _is_alike(first: Verdict, second: Verdict) -> bool:
    return first == second or {first, second} == {Verdict.WRONG_VALUE, Verdict.IMPRECISE}


def _failing(case: Case, verdict: Verdict, tester: NodeTester) -> Result | None:
    for result in map(tester.held, examine([case], [tester.session])):
        if result.by_reading and not verdict.is_computed:
            # A reading may allow the refusal, but the model does not run.
            result = replace(result, judgement=result.by_reading[0])
        if _is_alike(result.verdict, verdict):
            return result
    return None


def _shorter(axis: int, failure: Result) -> Iterator[Case]:
    """With this axis of the first input cut, alone or with those of the others that equal it."""
    case = failure.case
    first, *others = case.inputs
    old = first.shape[axis]
    for new in (size for size in SHORT if size < old):
        cut = replace(first, shape=(*first.shape[:axis], new, *first.shape[axis + 1 :]))
        along = [
            replace(t, shape=tuple(new if n == old else n for n in t.shape)) if t.data else t
            for t in others
        ]
        for inputs in dict.fromkeys([(cut, *others), (cut, *along)]):
            smaller = replace(case, inputs=inputs)
            with contextlib.suppress(*NO_RESULT):
                if not trace(smaller, tensors_of(smaller, Data.GENERAL)).doubts:
                    yield smaller
                    break


def _shrunk(result: Result, tester: NodeTester) -> Result:
    """Only for a wrong result: an error on another shape may have another cause."""
    first = result.case.lead
    axes = range(first.rank) if first.data and result.verdict.is_computed else ()
    moves = [partial(_shorter, axis) for axis in axes]
    return reduce(result, moves, lambda case: _failing(case, result.verdict, tester))


def of_node(
    node_case: NodeCase, verdict: Verdict, tester: NodeTester, own_data: bool
) -> Reproducer | None:
    for case, is_own in _candidates(
        node_case.case, node_case.tensors, own_data, node_case.with_recipe
    ):
        if result := _failing(case, verdict, tester):
            return Reproducer(_shrunk(result, tester), is_own)
    return None


def _anonymous(
    graph: LoadedGraph, values: Tensors, steps: Sequence[Step], tensor: str
) -> tuple[Case, Tensors]:
    names, inputs, nodes = {"": ""}, list[Value](), []
    for step in steps:
        for position, name in enumerate(step.node.inputs):
            if name not in names:
                array, source, names[name] = values[name], graph.depends_on[name], f"X{len(inputs)}"
                fixed = is_setting(step, position, array, source)
                written = tuple(array.ravel().tolist()) if fixed else None
                inputs.append(
                    Value(
                        names[name],
                        array.dtype.name,
                        array.shape,
                        source != DependsOn.DATA,
                        values=written,
                    )
                )
        names |= {name: f"T{len(names) + n}" for n, name in enumerate(step.writes)}
        renamed = (
            tuple(map(names.__getitem__, part)) for part in (step.node.inputs, step.node.outputs)
        )
        nodes.append(replace(step.node, inputs=next(renamed), outputs=next(renamed)))
    output = Value.of_rank(names[tensor], values[tensor].dtype.name, values[tensor].ndim)
    case = Case(graph.opset, tuple(nodes), tuple(inputs), (output,), id="graph")
    fed = {port.name for port in inputs}
    return case, {ours: values[name] for name, ours in names.items() if ours in fed}


def scripted(runner: SubgraphRunner, subgraph: FailingSubgraph) -> list[Step]:
    """The nodes for a script: none if they are too many, if the reference lacks one, or if they
    need a subgraph, a sequence from outside or an earlier run."""
    steps = [step for step in subgraph.steps if step.op != "Constant" or step is subgraph.steps[-1]]
    if len(steps) > MAX_NODES:
        steps = [step for step in steps if runner.graph.on_data(step) or step is steps[-1]]
    is_known = all(step.index not in runner.fallback.unchecked for step in steps)
    is_plain = not (runner.inside or runner.after or any(step.node.subgraphs for step in steps))
    is_fed = taken(steps) <= runner.outlines.keys()
    return steps if is_known and is_plain and is_fed and len(steps) <= MAX_NODES else []


def of_nodes(
    runner: SubgraphRunner, subgraph: FailingSubgraph, tester: NodeTester, own_data: bool
) -> Reproducer | None:
    if not (steps := scripted(runner, subgraph)):
        return None
    anonymous = _anonymous(runner.graph, runner.values, steps, subgraph.tensor)
    for case, is_own in _candidates(*anonymous, own_data, partial(with_recipe, anonymous[0])):
        if result := _failing(case, subgraph.judgement.verdict, tester):
            return Reproducer(result, is_own)
    return None
