"""Reducing a case to the smallest one that still shows the same thing.

The moves are made on the spec's names and not on the node, so that what must agree, such as the
channels of an input and its filter, still does.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from opconform.explain.case_tester import CaseTester
from opconform.generate.sampler import NO_CASE, Sampler
from opconform.graph.graph import Value
from opconform.model.case import Case, Origin
from opconform.model.data import Data, data_key, tensor_of
from opconform.model.result import Result
from opconform.spec.draft_case import finish
from opconform.spec.features import default_of
from opconform.spec.spec import Spec

EFFORT = 600
MAX_WRITTEN_VALUES = 512


def complexity(spec: Spec, case: Case) -> tuple[float, ...]:
    """Options off their defaults count first, then shapes, then the size of the numbers."""
    (node,), first = case.nodes, case.lead
    scope = {"opset": case.opset, "rank": len(first.shape) - 2}
    options = sum(
        v != default_of(spec, name, case.opset, scope) for name, v in node.attributes.items()
    )
    options += sum(bool(tensor.data or tensor.size) for tensor in case.inputs) + len(node.outputs)
    options += sum(tensor.shape.count(0) for tensor in case.inputs if tensor.data)
    takes_float32 = any("float32" in p.dtypes for p in list(spec.signature.inputs.values())[:1])
    options += first.dtype != "float32" and takes_float32
    options += first.data not in (None, "mixed", "varied", "distinct", "narrow", "small")
    lists = [v if isinstance(v, list) else [v] for v in node.attributes.values()]
    lists += [list(tensor.values) for tensor in case.inputs if tensor.values]
    numbers = [
        abs(n) for values in lists for n in values if isinstance(n, int | float) and abs(n) < 1e4
    ]
    elements = sum(tensor.size or sum(tensor.shape) for tensor in case.inputs if tensor.data)
    fed = sum(not tensor.constant for tensor in case.inputs)
    written = len(node.attributes) + len(case.inputs)
    return options, elements, len(first.shape), written, sum(numbers), fed, case.opset


def is_empty(case: Case) -> bool:
    return any(tensor.size == 0 for tensor in case.inputs if tensor.data)


def _lower(number: int) -> list[int]:
    """Smaller numbers of the same sign, the smallest first."""
    size = abs(number)
    sizes = sorted({*range(9), size // 4, size // 2, size - 2, size - 1})
    return [n if number > 0 else -n for n in sizes if 0 <= n < size]


def _smaller(value: Any) -> Iterator[Any]:
    if type(value) is int:
        yield from _lower(value)
    elif isinstance(value, list) and all(type(item) is int for item in value):
        for i, item in enumerate(value):
            yield from ([*value[:i], lower, *value[i + 1 :]] for lower in _lower(item))


def _adjustable(spec: Spec, origin: Origin) -> list[str]:
    on_axes = [name for axis in spec.axes for name in axis.values[0].names if name != "opset"]
    return list(dict.fromkeys([*on_axes, *spec.random, *origin.names]))


def _rotated(sampler: Sampler, origin: Origin) -> dict[str, Any]:
    """Lists have an entry per axis, and a lower rank keeps the first: bring the next one there."""
    scope = sampler.scope(origin)
    values = {name: scope[name] for name in _adjustable(sampler.spec, origin)}
    return {**origin.names, **{n: v[1:] + v[:1] for n, v in values.items() if isinstance(v, list)}}


def _moves(sampler: Sampler, current: Callable[[], Origin]) -> Iterator[Origin]:
    """Each move starts from the best origin so far."""
    spec = sampler.spec
    for number, axis in enumerate(spec.axes):
        for value in sorted(range(len(axis.values)), key=lambda v: v != axis.usual):
            origin = current()
            row = sampler.moved(origin.row, {number: value})
            if row is not None and row != origin.row:
                kept = {n: v for n, v in origin.names.items() if n not in axis.values[0].names}
                yield Origin(row, kept, origin.variant)
                if axis.name == "rank":
                    yield Origin(row, _rotated(sampler, origin), origin.variant)
    variant = next((v for v in spec.variants if v.name == current().variant), None)
    if variant and not variant.constraint:
        yield Origin(current().row, {**variant.names, **current().names})
    for name in _adjustable(spec, current()):
        origin = current()
        for value in _smaller(sampler.scope(origin)[name]):
            if current() is not origin:
                break
            yield replace(origin, names={**origin.names, name: value})


def _written_out(case: Case, data: Data | None) -> Iterator[tuple[Value, ...]]:
    """Inputs with explicit values: counting up, counting down, and then the data that failed."""

    def counted(tensor: Value, sign: int) -> Value:
        values = tuple(sign * (n % 100 + 1) for n in range(tensor.size))
        return replace(tensor, data=None, values=values)

    def frozen(tensor: Value) -> Value:
        array = tensor_of(tensor, data_key(case, tensor), data or Data.EXACT)
        plain = array.astype(float) if "float" in tensor.dtype else array
        return replace(tensor, data=None, values=tuple(plain.ravel().tolist()))

    dtypes = {tensor.dtype for tensor in case.inputs if tensor.data}
    if dtypes <= {"float16", "float32", "float64", "int8", "uint8", "int16", "int32", "int64"}:
        for sign in (1,) if "uint8" in dtypes else (1, -1):
            yield tuple(counted(t, sign) if t.data else t for t in case.inputs)
    yield tuple(frozen(t) if t.data else t for t in case.inputs)


def _with_plain_values(tester: CaseTester, best: Result, keeps: Callable[[Result], bool]) -> Result:
    spec = tester.sampler.spec
    for inputs in _written_out(best.case, best.judgement.data):
        if not tester.can_work() or best.case.size > MAX_WRITTEN_VALUES:
            break
        draft = replace(best.case, inputs=inputs, origin=None, pinned=None)
        try:
            case = finish(spec, draft, spec.place)
        except NO_CASE:
            continue
        if keeps(result := tester.test(case)):
            return result
    return best


def shrink(
    tester: CaseTester, start: Result, fits: Callable[[Case], bool], keeps: Callable[[Result], bool]
) -> Result:
    """The simplest result found that `keeps` the point. Only cases that `fits` takes are run."""
    sampler, best = tester.sampler, start
    tester.grant(EFFORT)

    improved = best.case.origin is not None
    while improved and tester.can_work():
        improved = False
        for origin in _moves(sampler, lambda: best.case.origin or Origin(())):  # noqa: B023
            draft = sampler.draft(origin)
            if draft is None or (is_empty(draft) and not is_empty(best.case)):
                continue
            if complexity(sampler.spec, draft) >= complexity(sampler.spec, best.case):
                continue
            if not tester.can_work():
                break
            # An invalid case must go on breaking its one constraint and no other.
            sound = not draft.invalid or sampler.attempt(replace(origin, variant=None))
            case = sampler.attempt(origin) if sound else None
            if case and fits(case) and keeps(result := tester.test(case)):
                best, improved = replace(result, case=case), True
    tester.grant(EFFORT)
    return _with_plain_values(tester, best, lambda result: fits(result.case) and keeps(result))
