"""Comparing what an engine returned with one reading."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from opconform.graph.tensors import Array
from opconform.model.data import Data
from opconform.model.outcome import Outcome
from opconform.model.result import Judgement, Verdict
from opconform_reference import Output, Reading
from opconform_reference.bounds import Limit, copied
from opconform_reference.containers import CONTAINERS, EmptyOptional, TensorSequence, tensors_in
from opconform_reference.dtypes import is_float

WORST_CELLS = 12
KEPT_ELEMENTS = 512
_PASS = Judgement(Verdict.PASS)
UNCOMPARED = "rounding alone can change"


@dataclass(frozen=True)
class MeasuredOutput(Output):
    """An output of several nodes. An element with an infinite bound is not compared.

    `changes_shape` tells whether rounding alone can give it another shape. `surely_allows`
    tells whether every element may be off by a share of the largest value, and measures no more
    than it must for that.
    """

    changes_shape: Callable[[], bool] = bool
    surely_allows: Callable[[float], bool] = lambda share: False

    @property
    def is_comparable(self) -> bool:
        skipped = np.broadcast_to(np.isinf(self.limits.bound), self.value.shape)
        return 2 * int(np.count_nonzero(skipped)) <= skipped.size


@dataclass(frozen=True)
class ContainerOutput(Output):
    """A sequence or an empty optional, with what is expected of each of its tensors."""

    parts: Sequence[Output] = ()


def parts_of(output: Output) -> Sequence[Output]:
    """One for each tensor in it."""
    if isinstance(output, ContainerOutput):
        return output.parts
    is_container = isinstance(output.value, CONTAINERS)
    return list(map(copied, tensors_in(output.value))) if is_container else [output]


def is_comparable(reading: Reading) -> bool:
    parts = (part for output in reading.outputs or () for part in parts_of(output))
    return all(part.is_comparable for part in parts if isinstance(part, MeasuredOutput))


def kind_text(value: Any) -> str:
    if isinstance(value, TensorSequence):
        return f"a sequence of {len(value)} tensor{'s' * (len(value) != 1)}"
    return "an empty optional" if isinstance(value, EmptyOptional) else "a tensor"


def is_uncompared(judgement: Judgement) -> bool:
    """Whether the engine gave a result, which is neither known to be right nor to be wrong."""
    return judgement.verdict == Verdict.NOT_RUN and judgement.detail.startswith(UNCOMPARED)


def distance(actual: Array, expected: Array) -> Array:
    """Zero for equal values, NaN beside NaN included. Large integers are compared exactly."""
    if actual.dtype == expected.dtype and actual.dtype.kind in "iu":
        gap = np.subtract(np.maximum(actual, expected), np.minimum(actual, expected))
        return np.asarray(gap).astype(f"u{actual.itemsize}")
    wide = np.complex128 if "c" in (actual.dtype.kind, expected.dtype.kind) else np.float64
    with np.errstate(all="ignore"):
        a, e = actual.astype(wide, copy=False), expected.astype(wide, copy=False)
        gap = np.asarray(np.abs(a - e))
    if not (odd := np.isnan(gap)).any():
        return gap
    return np.where((a == e) | (np.isnan(a) & np.isnan(e)), 0.0, np.where(odd, np.inf, gap))


def _beyond(actual: Array, candidates: Sequence[Array], limit: Limit) -> Array:
    missed = np.ones(actual.shape, bool)
    for candidate in candidates:
        missed &= distance(actual, candidate) > limit
        if not missed.any():
            break
    return missed


def _flipped_zeros(actual: Array, expected: Array, signed: Array | bool) -> Array:
    if signed is False or not np.any(signed):
        return np.zeros(actual.shape, bool)
    a, e = actual.astype(np.float64), expected.astype(np.float64)
    return np.asarray(signed & (a == 0) & (e == 0) & (np.signbit(a) != np.signbit(e)))


def _compare_elements(actual: Array, expected: Output) -> Judgement:
    if actual.shape != expected.value.shape:
        detail = f"expected the shape {expected.value.shape}, got {actual.shape}"
        return Judgement(Verdict.WRONG_SHAPE, detail)
    if actual.dtype != expected.dtype:
        return Judgement(Verdict.WRONG_DTYPE, f"expected {expected.dtype}, got {actual.dtype}")
    if expected.any_order is not None:
        expected = expected.ordered_by(actual)
    stored = expected.stored()
    if actual.tobytes() == stored.tobytes():
        return _PASS if actual.size else Judgement(Verdict.PASS, has_values=False)
    limits = expected.limits
    # The rounded value is right by definition, even where it overflows to infinity.
    right = [expected.value, *limits.also]
    missed = _beyond(actual, right, limits.bound)
    if missed.any():
        missed &= _beyond(actual, [stored], 0.0)
    flipped = _flipped_zeros(actual, stored, limits.signed)
    if not (missed | flipped).any():
        return _PASS
    wrong = flipped | missed & _beyond(actual, [*right, *limits.tipped], limits.near)
    verdict, blamed = (Verdict.WRONG_VALUE, wrong) if wrong.any() else (Verdict.IMPRECISE, missed)
    cells = np.flatnonzero(blamed)
    gaps = distance(actual, expected.value).ravel()[cells].astype(np.float64)
    worst = cells[np.argsort(-gaps, kind="stable")[:WORST_CELLS]].tolist()
    where = tuple(map(int, np.unravel_index(worst[0], actual.shape)))
    shown = (expected.value[where], actual[where])
    digits = 17 if actual.dtype == np.float64 else 9
    want, got = (f"{float(v):.{digits}g}" if is_float(v.dtype) else str(v) for v in shown)
    detail = f"{len(cells)} of {actual.size} values differ; at {where} expected {want}, got {got}"
    return Judgement(verdict, detail, cells=tuple(worst), gap=float(gaps.max()))


def _compare_containers(actual: Array, expected: Output) -> Judgement:
    """An engine's interface does not tell the type of one that is empty."""
    if (wanted := kind_text(expected.value)) != kind_text(actual):
        return Judgement(Verdict.WRONG_SHAPE, f"expected {wanted}, got {kind_text(actual)}")
    judged = list(map(compare_output, tensors_in(actual), parts_of(expected)))
    if all(judgement.verdict == Verdict.PASS for judgement in judged):
        return _PASS if actual.size else Judgement(Verdict.PASS, has_values=False)
    number, worst = max(enumerate(judged), key=lambda pair: pair[1].verdict.severity)
    return replace(worst, detail=f"{worst.detail}, in tensor {number} of the sequence", cells=())


def compare_output(actual: Array, expected: Output) -> Judgement:
    if isinstance(actual, CONTAINERS) or isinstance(expected.value, CONTAINERS):
        return _compare_containers(actual, expected)
    found = _compare_elements(actual, expected)
    if isinstance(expected, MeasuredOutput):
        if found.verdict == Verdict.WRONG_SHAPE and expected.changes_shape():
            return Judgement(Verdict.NOT_RUN, f"{UNCOMPARED} its shape")
        if found.verdict == Verdict.PASS and not expected.is_comparable:
            return Judgement(Verdict.NOT_RUN, f"{UNCOMPARED} most of its elements")
    return found


def narrowed(outputs: Sequence[Array], expected: Sequence[Output]) -> list[Output]:
    """What is expected of each output, given the right answers among those that it depends on."""

    found = list(expected)
    for number, output in enumerate(expected):
        if output.depends is None:
            continue
        for actual, other in zip(outputs, expected, strict=False):
            is_leader = other is output.depends.leader
            if is_leader and compare_output(actual, other).verdict == Verdict.PASS:
                found[number] = output.depends.given(actual)
    return found


def compare(outputs: Sequence[Array], expected: Sequence[Output]) -> Judgement:
    """The worst of the outputs' judgements."""
    if len(outputs) != len(expected):
        detail = f"expected {len(expected)} outputs, got {len(outputs)}"
        return Judgement(Verdict.WRONG_SHAPE, detail)
    judged = list(map(compare_output, outputs, narrowed(outputs, expected)))
    number, worst = max(enumerate(judged), key=lambda pair: pair[1].verdict.severity)
    if worst.verdict == Verdict.PASS:
        return worst
    is_tensor = not any(
        isinstance(v, CONTAINERS) for v in (outputs[number], expected[number].value)
    )
    kept = outputs[number] if is_tensor and outputs[number].size <= KEPT_ELEMENTS else None
    return replace(worst, output=number, actual=kept)


def judge_valid(outcome: Outcome, reading: Reading, data: Data | None = None) -> Judgement:
    if reading.outputs is None and outcome.verdict in (None, Verdict.REFUSED):
        judgement = judge_invalid(outcome)
    elif outcome.verdict == Verdict.REFUSED and reading.optional:
        detail = f"ONNX calls {reading.optional} optional: {outcome.message}"
        judgement = Judgement(Verdict.UNSUPPORTED, detail)
    elif outcome.verdict is not None:
        judgement = Judgement(outcome.verdict, outcome.message)
    else:
        judgement = compare(outcome.outputs, reading.outputs or ())
    if judgement is _PASS:
        # By far the most common, and `replace` takes as long as the comparison did.
        return Judgement(Verdict.PASS, "", reading.choices, data)
    return replace(judgement, choices=reading.choices, data=data)


def judge_invalid(outcome: Outcome) -> Judgement:
    if outcome.verdict is None:
        return Judgement(Verdict.ACCEPTED_INVALID, "it returned a result")
    refused = outcome.raised or outcome.verdict in (Verdict.REFUSED, Verdict.UNSUPPORTED)
    return Judgement(Verdict.PASS if refused else outcome.verdict, outcome.message)
