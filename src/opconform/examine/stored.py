"""Judging an engine against stored outputs, with the reference's limits where it has them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from opconform.engines.session import Call, Session
from opconform.examine import flaky
from opconform.generate.stored_cases import DataSet, StoredCase
from opconform.graph.tensors import Array
from opconform.model.case import Case
from opconform.model.result import Judgement, Result, Verdict
from opconform.oracle.compare import compare, judge_valid, narrowed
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
from opconform_reference.core import unknown_opset


def _with_limits_of(stored: Array, computed: Output) -> Output:
    """The stored value as the target, with the error that the same arithmetic may have."""

    def limits() -> Limits:
        return replace(computed.limits, also=(), tipped=())

    if stored.shape != computed.value.shape or stored.dtype != computed.dtype:
        return around_stored(stored)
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


def _accepted(case: Case, data: DataSet) -> tuple[list[Reading], str]:
    """The readings that an engine may take, and a note if the reference has none of them."""

    def alone(outputs: Sequence[Output]) -> list[Reading]:
        return [Reading({}, outputs, {}, (), optional_part(case))]

    def without_reference(reason: object) -> tuple[list[Reading], str]:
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
    if len(case.nodes) == 1:
        return [*matching, *others, own], ""
    # In a graph, another reading may come from an optimizer that contradicts the engine's kernels.
    return [replace(reading, choices={}) for reading in (*matching, own)], ""


def _result(
    stored: StoredCase, data: DataSet, readings: Sequence[Reading], note: str, session: Session
) -> Result:
    case, engine = stored.case, session.engine
    too_new = unknown_opset(case.opset)
    if too_new and not engine.reads_onnx:
        # Our translation for such an engine would follow an older text.
        return Result(case, engine.label, Judgement(Verdict.NOT_RUN, too_new))
    outcome = session.run([Call(case, data.tensors, stored.model)])[0]
    judged = [judge_valid(outcome, reading) for reading in readings]
    result = best_result(case, engine.label, judged)
    note = note if result.verdict.is_computed else too_new or outcome.console
    return replace(result, workarounds=outcome.workarounds, declared=outcome.declared, note=note)


def replay(stored: StoredCase, sessions: Sequence[Session]) -> list[Result]:
    """Each folder stands alone: any reading passes, whichever the engine takes elsewhere."""
    case = stored.case
    if stored.obstacle:
        skipped = Judgement(Verdict.NOT_RUN, stored.obstacle)
        return [Result(case, session.engine.label, skipped) for session in sessions]
    found: list[list[Result]] = [[] for _ in sessions]
    for data in stored.data_sets:
        readings, note = _accepted(case, data)
        for session, results in zip(sessions, found, strict=True):
            run = partial(_result, stored, data, readings, note, session)
            results.append(flaky.with_reruns(run(), session, run))
    return [max(results, key=lambda result: result.verdict.severity) for results in found]
