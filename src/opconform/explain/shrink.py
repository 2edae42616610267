"""Reducing a case to the smallest one that still shows the same thing."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from opconform.explain.case_tester import ELEMENTS_PER_UNIT, CaseTester
from opconform.explain.reduce import reduce
from opconform.explain.spec_moves import Move, spec_moves
from opconform.generate.sampler import NO_CASE, Sampler
from opconform.generate.source import Source
from opconform.graph.graph import Value
from opconform.graph.signature import type_names
from opconform.model.case import Case
from opconform.model.data import Data, data_key, tensor_of
from opconform.model.patterns import pattern_name
from opconform.model.result import Result, Verdict
from opconform.spec.draft_case import with_id
from opconform.spec.features import default_of

EFFORT = 600
MAX_WRITTEN_VALUES = 512
_PLAIN = ("mixed", "varied", "distinct", "narrow", "small")


def _nested_options(case: Case) -> int:
    """Each further node counts, and a type other than float32 that no tensor shows."""
    nodes = list(case.every_node())
    types = [node.attributes["type"].dtype for node in nodes if "type" in node.attributes]
    types += [type_names()[n.attributes.get("dtype", 1)] for n in nodes if n.op == "SequenceEmpty"]
    return len(nodes) + any(dtype != "float32" for dtype in types)


def complexity(source: Source, case: Case) -> tuple[float, ...]:
    """Options off their defaults count first, then shapes, then the size of the numbers."""
    if (spec := source.spec) is None:
        return len(case.nodes), len(case.runs), case.size
    node, first = case.node, case.lead
    scope = {"opset": case.opset, "rank": len(first.shape) - 2}
    options = sum(
        v != default_of(spec, name, case.opset, scope) for name, v in node.attributes.items()
    )
    options += sum(bool(tensor.data or tensor.size) for tensor in case.inputs) + len(node.outputs)
    options += sum(tensor.shape.count(0) for tensor in case.inputs if tensor.data)
    takes_float32 = any("float32" in p.dtypes for p in list(spec.signature.inputs.values())[:1])
    options += first.dtype != "float32" and takes_float32
    options += (first.data or "mixed").partition("+")[0] not in _PLAIN or bool(
        pattern_name(first.data)
    )
    options += sum(bool(pattern_name(tensor.data)) for tensor in case.inputs[1:])
    options += len(case.runs) - 1 + len({name for t in case.inputs for _, name in t.symbolic})
    shared = len(list(filter(None, node.inputs))) - len(case.inputs)
    options += (_nested_options(case) if case.tested else shared) + bool(case.repeats)
    lists = [v if isinstance(v, list) else [v] for v in node.attributes.values()]
    lists += [list(tensor.values) for tensor in case.inputs if tensor.values]
    numbers = [
        abs(n) for values in lists for n in values if isinstance(n, int | float) and abs(n) < 1e4
    ]
    every = (tensor for run in range(len(case.runs)) for tensor in case.inputs_at(run))
    elements = sum(tensor.size or sum(tensor.shape) for tensor in every if tensor.data)
    fed = sum(not tensor.constant for tensor in case.inputs)
    written = len(node.attributes) + len(case.inputs)
    return options, elements, len(first.shape), written, sum(numbers), fed, case.opset, case.swept


def is_empty(case: Case) -> bool:
    return any(tensor.size == 0 for tensor in case.inputs if tensor.data)


def _written_out(case: Case, data: Data | None) -> Iterator[tuple[Value, ...]]:
    """Inputs with explicit values: counting up, counting down, and then the data that failed."""

    def counted(tensor: Value, sign: int) -> Value:
        values = tuple(sign * (n % 100 + 1) for n in range(tensor.size))
        return replace(tensor, data=None, values=values)

    def frozen(tensor: Value) -> Value:
        array = tensor_of(tensor, data_key(case, tensor), data or Data.EXACT)
        plain = array.astype(float) if "float" in tensor.dtype else array
        return replace(tensor, data=None, values=tuple(plain.ravel().tolist()))

    # Written values would be the same in each run.
    if len(case.runs) > 1 or case.size > MAX_WRITTEN_VALUES:
        return
    dtypes = {tensor.dtype for tensor in case.inputs if tensor.data}
    if dtypes <= {"float16", "float32", "float64", "int8", "uint8", "int16", "int32", "int64"}:
        for sign in (1,) if "uint8" in dtypes else (1, -1):
            yield tuple(counted(t, sign) if t.data else t for t in case.inputs)
    yield tuple(frozen(t) if t.data else t for t in case.inputs)


def _with_plain_values(tester: CaseTester, best: Result, keeps: Callable[[Result], bool]) -> Result:
    for inputs in _written_out(best.case, best.judgement.data):
        if not tester.can_work():
            break
        draft = replace(best.case, inputs=inputs, origin=None, pinned=None, swept=False)
        try:
            case = tester.source.finished(draft)
        except NO_CASE:
            continue
        if keeps(result := tester.test(case)):
            return result
    return best


def _along_axes(
    tester: CaseTester, sampler: Sampler, tried: set[str], move: Move, best: Result
) -> Iterator[Case]:
    source = tester.source
    for origin in move(best.case.origin) if best.case.origin else ():
        draft = sampler.draft(origin)
        if draft is None or (is_empty(draft) and not is_empty(best.case)):
            continue
        if complexity(source, draft) >= complexity(source, best.case):
            continue
        if draft.size > MAX_WRITTEN_VALUES:
            # The reference takes as long as the engine does, also for a case that is not run.
            if (key := with_id(sampler.spec, draft).id) in tried or not tester.can_work():
                continue
            tried.add(key)
            tester.effort -= draft.size / ELEMENTS_PER_UNIT / 2
        # An invalid case must go on breaking its one constraint and no other.
        sound = not draft.invalid or sampler.attempt(replace(origin, variant=None))
        if sound and (case := sampler.attempt(origin)):
            yield case


def _simpler(source: Source, best: Result) -> Iterator[Case]:
    for draft in source.simpler(best.case):
        with contextlib.suppress(*NO_CASE):
            yield source.finished(draft)


def shrink(
    tester: CaseTester, start: Result, fits: Callable[[Case], bool], keeps: Callable[[Result], bool]
) -> Result:
    """The simplest result found that `keeps` the point. Only cases that `fits` takes are run."""
    source, sampler, origin = tester.source, tester.sampler, start.case.origin

    def attempt(case: Case) -> Result | None:
        # Even a known case costs something, so that moves which go round in a circle end.
        tester.effort -= not sampler
        return (
            replace(found, case=case) if fits(case) and keeps(found := tester.test(case)) else None
        )

    moves = [partial(_simpler, source)]
    if sampler and origin:
        along = partial(_along_axes, tester, sampler, set())
        moves += [partial(along, move) for move in spec_moves(sampler, origin)]
    # A drift has no sharp threshold, so its exact smallest size tells little.
    tester.grant(EFFORT // 5 if start.case.swept and start.verdict == Verdict.IMPRECISE else EFFORT)
    best = reduce(start, moves, attempt, tester.can_work)
    tester.grant(EFFORT)
    return _with_plain_values(tester, best, lambda result: fits(result.case) and keeps(result))
