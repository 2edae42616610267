"""A case that shows a fault without the user's weights, names or inputs."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from opconform.check.alone import Bench
from opconform.check.graph import Graph, Source, Step
from opconform.check.locate import Spot
from opconform.check.twins import Lone, is_setting
from opconform.check.whole import Stage
from opconform.check.yardstick import CLOSE, NEAR, Standing, gap
from opconform.judge.compare import compare_output
from opconform.judge.examine import examine
from opconform.model.case import Case, Input, Output
from opconform.model.data import NO_RESULT, Array, Data, Tensors, graph_outputs, tensors_of
from opconform.model.result import Judgement, Result, Verdict
from opconform.run.session import Call
from opconform_reference import Output as Expected

RECIPES = ("mixed", "positive", "negative", "lowest", "special", "large")
MAX_NODES = 40
SHORT = (1, 2, 4, 5, 6)


@dataclass(frozen=True)
class Proof:
    """For several nodes, `expected` is their result, and `share` the tolerance beside its size."""

    result: Result
    has_own_data: bool = False
    expected: Array | None = None
    share: float = 0.0


def _candidates(case: Case, tensors: Tensors, own_data: bool) -> Iterator[tuple[Case, bool]]:
    """Generated data first. A Constant is nothing but the user's data."""
    holds_weights = any(node.op == "Constant" for node in case.nodes)
    for recipe in () if holds_weights else RECIPES:
        inputs = (t if t.values is not None else replace(t, data=recipe) for t in case.inputs)
        yield replace(case, inputs=tuple(inputs), id=f"{case.id}-{recipe}"), False
    if own_data:
        inputs = (
            replace(t, data=None, values=tuple(tensors[t.name].ravel().tolist()))
            for t in case.inputs
        )
        yield replace(case, inputs=tuple(inputs)), True


def _is_alike(first: Verdict, second: Verdict) -> bool:
    return first == second or {first, second} == {Verdict.WRONG_VALUE, Verdict.IMPRECISE}


def _failing(case: Case, verdict: Verdict, bench: Bench) -> Result | None:
    for result in map(bench.held, examine([case], [bench.session])):
        if result.by_reading and not verdict.is_computed:
            # A reading may allow the refusal, but the model does not run.
            result = replace(result, judgement=result.by_reading[0])
        if _is_alike(result.verdict, verdict):
            return result
    return None


def _shorter(case: Case, axis: int) -> Iterator[Case]:
    """With this axis of the first input cut, alone or with those of the others that equal it."""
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
                if not Lone.of(smaller, tensors_of(smaller, Data.GENERAL)).first.doubts:
                    yield smaller
                    break


def _shrunk(result: Result, bench: Bench) -> Result:
    """Only for a wrong result: an error on another shape may have another cause."""
    first = result.case.lead
    for axis in range(len(first.shape)) if first.data and result.verdict.is_computed else ():
        tried = (_failing(case, result.verdict, bench) for case in _shorter(result.case, axis))
        result = next(filter(None, tried), result)
    return result


def of_node(lone: Lone, verdict: Verdict, bench: Bench, own_data: bool) -> Proof | None:
    for case, is_own in _candidates(lone.case, lone.tensors, own_data):
        if result := _failing(case, verdict, bench):
            return Proof(_shrunk(result, bench), is_own)
    return None


def _anonymous(
    graph: Graph, values: Tensors, steps: Sequence[Step], tensor: str
) -> tuple[Case, Tensors]:
    names, inputs, nodes = {"": ""}, list[Input](), []
    for step in steps:
        for position, name in enumerate(step.node.inputs):
            if name not in names:
                array, source, names[name] = values[name], graph.source[name], f"X{len(inputs)}"
                fixed = is_setting(step, position, array, source)
                written = tuple(array.ravel().tolist()) if fixed else None
                inputs.append(
                    Input(
                        names[name],
                        array.dtype.name,
                        array.shape,
                        source != Source.DATA,
                        values=written,
                    )
                )
        names |= {name: f"T{len(names) + n}" for n, name in enumerate(step.writes)}
        renamed = (
            tuple(map(names.__getitem__, part)) for part in (step.node.inputs, step.node.outputs)
        )
        nodes.append(replace(step.node, inputs=next(renamed), outputs=next(renamed)))
    output = Output(names[tensor], values[tensor].dtype.name, values[tensor].ndim)
    case = Case(graph.opset, tuple(nodes), tuple(inputs), (output,), id="graph")
    return case, {ours: values[name] for name, ours in names.items() if name in values}


def _shown_by(case: Case, is_own: bool, symptom: Standing, bench: Bench) -> Proof | None:
    tensors, verdict = tensors_of(case, Data.GENERAL), symptom.verdict
    (expected,) = graph_outputs(case, tensors)
    (outcome,) = bench.session.run([Call(case, tensors)])
    judgement = Judgement(verdict, outcome.message, data=Data.GENERAL)
    share = 2 * CLOSE.get(expected.dtype.name, CLOSE["float32"])
    if outcome.verdict is None:
        actual = outcome.outputs[0]
        # Half of what is seen, so that other rounding does not keep the script failing.
        off = min(NEAR, gap(actual, expected) / 2)
        if not verdict.is_computed or (actual.dtype == expected.dtype and off <= share):
            return None
        cells = compare_output(actual, Expected(expected, expected.dtype)).cells
        judgement, share = replace(judgement, cells=cells), max(share, off)
    elif outcome.verdict != verdict:
        return None
    return Proof(Result(case, bench.session.engine.label, judgement), is_own, expected, share)


def scripted(stage: Stage, spot: Spot) -> list[Step]:
    """The nodes for a script: none if they are too many, or if the reference lacks one."""
    steps = [step for step in spot.steps if step.op != "Constant" or step is spot.steps[-1]]
    if len(steps) > MAX_NODES:
        steps = [step for step in steps if stage.graph.on_data(step) or step is steps[-1]]
    is_known = all(step.index not in stage.trace.unchecked for step in steps)
    return steps if is_known and len(steps) <= MAX_NODES else []


def of_nodes(stage: Stage, spot: Spot, bench: Bench, own_data: bool) -> Proof | None:
    if not (steps := scripted(stage, spot)):
        return None
    anonymous = _anonymous(stage.graph, stage.trace.values, steps, spot.tensor)
    for case, is_own in _candidates(*anonymous, own_data):
        with contextlib.suppress(*NO_RESULT):
            if found := _shown_by(case, is_own, spot.standing, bench):
                return found
    return None
