"""Judging an engine against stored outputs, with the reference's limits where it has them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from opconform.engines.session import Call, Session
from opconform.examine import flaky
from opconform.examine.case_data import has_gone
from opconform.generate.stored_cases import DataSet, StoredCase
from opconform.graph.tensors import Array
from opconform.model.case import ONE_RUN, Case
from opconform.model.outcome import Outcome
from opconform.model.result import Judgement, Result, Verdict
from opconform.oracle.compare import ContainerOutput, compare, judge_valid, narrowed, parts_of
from opconform.oracle.evaluation import NO_RESULT, optional_part
from opconform.oracle.expected import case_readings
from opconform.oracle.fixed_tolerance import ONNX_TOLERANCE, around_stored
from opconform.oracle.readings import best_result
from opconform_reference import (
    InvalidNodeError,
    Limits,
    Output,
    Reading,
    UndefinedResultError,
    UnknownOperatorError,
)
from opconform_reference.containers import CONTAINERS, tensors_in
from opconform_reference.core import unknown_opset

Accepted = tuple[list[Reading], str]
"""The readings that an engine may take, and a note if the reference has none of them."""


def _with_limits_of(stored: Array, computed: Output) -> Output:
    """The stored value as the target, with the error that the same arithmetic may have."""

    def limits() -> Limits:
        return replace(computed.limits, also=(), tipped=())

    if stored.shape != computed.value.shape or stored.dtype != computed.dtype:
        return around_stored(stored)
    if isinstance(stored, CONTAINERS):
        parts = list(map(_with_limits_of, tensors_in(stored), parts_of(computed)))
        return ContainerOutput(stored, stored.dtype, parts=parts)
    return replace(computed, value=stored, derive_limits=limits, any_order=None, depends=None)


def _is_stored(reading: Reading, stored: Sequence[Array]) -> bool:
    """Stored values are often rounded to a few digits, so ONNX's tolerance counts too."""
    if reading.outputs is None:
        return False
    digits = list(map(around_stored, stored))
    judged = (
        compare(stored, reading.outputs),
        compare([o.stored() for o in reading.outputs], digits),
    )
    return not all(judgement.verdict.is_failure for judgement in judged)


def _accepted(case: Case, data: DataSet) -> Accepted:
    def alone(outputs: Sequence[Output]) -> list[Reading]:
        return [Reading({}, outputs, {}, (), optional_part(case))]

    def without_reference(reason: object) -> Accepted:
        outputs = list(map(around_stored, data.outputs))
        return alone(outputs), f"judged with {ONNX_TOLERANCE}: {reason}"

    if reason := unknown_opset(case.opset):
        return without_reference(reason)
    if any(array.dtype == object for array in data.tensors.values()):
        return without_reference("the reference has no strings")
    try:
        readings = list(case_readings(case, data.tensors))
    except (InvalidNodeError, UndefinedResultError, UnknownOperatorError) as error:
        return without_reference(error)
    except MemoryError:
        return without_reference("the reference ran out of memory")
    except (*NO_RESULT, AttributeError):
        return without_reference("a node does not fit its schema")
    matching = [reading for reading in readings if _is_stored(reading, data.outputs)]
    computed = narrowed(data.outputs, (matching or readings)[0].outputs or ())
    as_stored = list(map(_with_limits_of, data.outputs, computed))
    if not matching:
        return alone(as_stored), "the stored output is not the reference's"
    others = [reading for reading in readings if all(reading is not m for m in matching)]
    own = replace(matching[0], outputs=as_stored)
    if len(case.nodes) == 1 and not case.has_subgraphs:
        return [*matching, *others, own], ""
    # In a graph, another reading may come from an optimizer that contradicts the engine's kernels.
    return [replace(reading, choices={}) for reading in (*matching, own)], ""


def _outcomes(stored: StoredCase, session: Session, last: int) -> list[Outcome]:
    """Of the runs up to the `last`, on one prepared model. After an error it is prepared anew."""
    case, model, sets = stored.case, stored.model, stored.data_sets
    calls = [
        Call(case, data.tensors, model, None, run, case.repeats if run == len(sets) - 1 else 0)
        for run, data in enumerate(sets[: last + 1])
    ]
    outcomes = session.run(calls)
    if len(sets) == 1 or stored.states_runs:
        return outcomes
    # Some adapters build values into their model. Data sets that need no order can do without it.
    return [
        session.run([Call(_alone(case, call.run), call.tensors, model)])[0]
        if outcome.declared or outcome.verdict == Verdict.NOT_RUN
        else outcome
        for call, outcome in zip(calls, outcomes, strict=True)
    ]


def _alone(case: Case, run: int) -> Case:
    inputs = tuple(replace(tensor, symbolic=()) for tensor in case.inputs_at(run))
    return replace(case, inputs=inputs, runs=ONE_RUN)


def _worst(results: Iterable[Result]) -> Result:
    return max(results, key=lambda result: result.verdict.severity)


def _judged(case: Case, accepted: Accepted, engine: str, outcome: Outcome, run: int) -> Result:
    readings, note = accepted
    result = best_result(case, engine, [judge_valid(outcome, reading) for reading in readings])
    note = note if result.verdict.is_computed else unknown_opset(case.opset) or outcome.console
    judgement = result.judgement.in_run(run, len(case.runs))
    workarounds, declared = outcome.workarounds, outcome.declared
    return replace(
        result, judgement=judgement, workarounds=workarounds, declared=declared, note=note
    )


class _Replay:
    """One folder. The engines share the readings of a run, and only one run's are kept."""

    def __init__(self, stored: StoredCase) -> None:
        self.stored, self.kept = stored, dict[int, Accepted]()

    def judged(self, session: Session, outcome: Outcome, run: int) -> Result:
        case, label = self.stored.case, session.engine.label
        if run not in self.kept:
            self.kept = {run: _accepted(case, self.stored.data_sets[run])}
        each = [
            _judged(case, self.kept[run], label, own, run) for own in (outcome, *outcome.others)
        ]
        worst = _worst(each)
        comes_and_goes = worst.verdict.is_failure and any(
            has_gone(worst.verdict, result.verdict) for result in each
        )
        return flaky.as_flaky(worst) if comes_and_goes else worst

    def _again(self, session: Session, run: int) -> Result:
        return self.judged(session, _outcomes(self.stored, session, run)[run], run)

    def results(self, sessions: Sequence[Session]) -> list[Result]:
        count = len(self.stored.data_sets)
        outcomes = [_outcomes(self.stored, session, count - 1) for session in sessions]
        by_run = [
            [self.judged(s, own[run], run) for s, own in zip(sessions, outcomes, strict=True)]
            for run in range(count)
        ]
        return [
            worst
            if worst.flaky
            else flaky.with_reruns(worst, s, partial(self._again, s, worst.judgement.run))
            for s, worst in zip(sessions, map(_worst, zip(*by_run, strict=True)), strict=True)
        ]


def _obstacle(stored: StoredCase, session: Session) -> str | None:
    # Our translation for an engine that does not read ONNX would follow an older text.
    too_new = None if session.engine.reads_onnx else unknown_opset(stored.case.opset)
    return stored.obstacle or too_new


def replay(stored: StoredCase, sessions: Sequence[Session]) -> list[Result]:
    """Each folder stands alone: any reading passes, whichever the engine takes elsewhere."""
    able = [session for session in sessions if not _obstacle(stored, session)]
    found = iter(_Replay(stored).results(able))
    return [
        Result(stored.case, session.engine.label, Judgement(Verdict.NOT_RUN, obstacle))
        if (obstacle := _obstacle(stored, session))
        else next(found)
        for session in sessions
    ]
