"""Sparing an engine that gave the answer which its export asks for, and the reference does not."""

from collections.abc import Iterable
from dataclasses import replace

from opconform.engines.recorded import RecordedSession
from opconform.engines.session import Call, Session
from opconform.graph.tensors import Array
from opconform.matrix.export.case_files import bound_around_stored, defined_readings
from opconform.matrix.export.export_folder import Answer, read_case
from opconform.model.data import Data, tensors_of
from opconform.model.outcome import Outcome
from opconform.model.result import OUTDATED, Judgement, Result, Verdict
from opconform.oracle.compare import distance
from opconform_reference.containers import tensors_in


def _is_within(actual: Array, value: Array, bound: Array) -> bool:
    return actual.dtype == value.dtype and not (distance(actual, value) > bound).any()


def _fits(outcome: Outcome, answer: Answer) -> bool:
    """By the rule that an export's README.md gives."""
    if answer is None or outcome.verdict is not None:
        return answer is None and outcome.verdict == Verdict.REFUSED
    return len(outcome.outputs) == len(answer) and all(
        actual.shape == value.shape
        and all(map(_is_within, *map(tensors_in, (actual, value, bound))))
        for actual, (value, bound) in zip(outcome.outputs, answer, strict=True)
    )


def _fits_any(outcome: Outcome, answers: Iterable[Answer]) -> bool:
    return any(_fits(outcome, answer) for answer in answers)


def unless_outdated(result: Result, session: Session) -> Result:
    """A failure stands unless the engine fits the export, and would not fit one written today.

    It does not become a pass: by what is known today, the answer is wrong.
    """
    case, data = result.case, result.judgement.data or Data.EXACT
    if not (isinstance(session, RecordedSession) and result.verdict.is_failure) or case.invalid:
        return result
    if (exported := read_case(session.export, case.source_name, case.id)) is None:
        return result
    run = result.judgement.run
    tensors = tensors_of(case, data, run)
    data_set = (exported.data_sets.get(data) or next(iter(exported.data_sets.values())))[run]
    (outcome,) = session.run([Call(case, tensors, run=run)])
    if not _fits_any(outcome, data_set.answers):
        return result
    today = (
        None if r.outputs is None else [(o.stored(), bound_around_stored(o)) for o in r.outputs]
        for r in defined_readings(case, tensors)
    )
    if _fits_any(outcome, today):
        return result
    judgement = Judgement(Verdict.NOT_RUN, OUTDATED, data=data, run=run)
    return replace(result, judgement=judgement, by_reading=(), reading={})
