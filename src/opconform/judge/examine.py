"""Generated cases on one or more engines, from their data to their results."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from opconform.judge.compare import judge_invalid, judge_valid
from opconform.judge.readings import agree, best_result
from opconform.model.case import Case
from opconform.model.data import NO_RESULT, Data, node_readings, tensors_of
from opconform.model.result import Judgement, Result, Verdict
from opconform.run.session import Call, Outcome, Session
from opconform_reference import Reading, UndefinedResultError

BATCH_CASES = 50
BATCH_ELEMENTS = 100_000
Expected = list[Reading] | Exception | None


def runs_on(case: Case, session: Session) -> bool:
    """An invalid case has no meaning for an engine that does not read ONNX."""
    return not case.invalid or session.engine.reads_onnx


def _batches(cases: Sequence[Case]) -> Iterator[list[Case]]:
    """Valid and invalid cases stay apart, as a worker is replaced between them."""
    batch: list[Case] = []
    elements = 0
    for case in cases:
        full = len(batch) == BATCH_CASES or elements + case.size > BATCH_ELEMENTS
        if batch and (full or bool(case.invalid) != bool(batch[0].invalid)):
            yield batch
            batch, elements = [], 0
        batch.append(case)
        elements += case.size
    if batch:
        yield batch


def _needs(case: Case, earlier: Result | None) -> bool:
    """Once an engine is wrong or gives no answer, more data cannot make it better."""
    if earlier is None:
        return True
    varies = not case.invalid and any(tensor.data for tensor in case.inputs)
    return varies and earlier.verdict in (Verdict.PASS, Verdict.IMPRECISE)


def _joined(earlier: Sequence[Judgement], later: Sequence[Judgement]) -> list[Judgement]:
    """The worse verdict under each reading. Which disputes arise can depend on the data."""
    return [
        replace(max(a, b, key=lambda j: j.verdict.severity), choices={**a.choices, **b.choices})
        for a in earlier
        for b in later
        if agree(a.choices, b.choices)
    ]


def _expected(call: Call) -> Expected:
    """Every reading, or our own failure. None if these data leave the result undefined."""
    if call.case.invalid:
        return []
    try:
        readings = list(node_readings(call.case, call.tensors))
    except UndefinedResultError:
        return None
    except (*NO_RESULT, MemoryError) as error:
        return error
    return None if any(reading.doubts for reading in readings) else readings


def _judged(call: Call, outcome: Outcome, expected: Expected) -> list[Judgement]:
    """One judgement for each reading."""
    if call.case.invalid:
        return [judge_invalid(outcome)]
    if outcome.verdict not in (None, Verdict.REFUSED):
        return [Judgement(outcome.verdict, outcome.message)]
    try:
        if isinstance(expected, Exception):
            raise expected
        return [judge_valid(outcome, reading) for reading in expected or ()]
    except (*NO_RESULT, MemoryError) as error:
        return [Judgement(Verdict.NOT_RUN, f"our code failed: {error!r}")]


def _examine_batch(cases: Sequence[Case], sessions: Sequence[Session]) -> list[Result]:
    results: list[dict[str, Result]] = [{} for _ in sessions]
    for data in Data:
        calls: dict[str, Call] = {}
        known: dict[str, Expected] = {}
        for session, found in zip(sessions, results, strict=True):
            due = [c for c in cases if runs_on(c, session) and _needs(c, found.get(c.id))]
            calls.update({c.id: Call(c, tensors_of(c, data)) for c in due if c.id not in calls})
            known.update({c.id: _expected(calls[c.id]) for c in due if c.id not in known})
            # A case is made only if its general data have a result. Its exact data may have none.
            due = [case for case in due if known[case.id] is not None]
            for case, outcome in zip(due, session.run([calls[c.id] for c in due]), strict=True):
                judged = _judged(calls[case.id], outcome, known[case.id])
                judged = [replace(judgement, data=data) for judgement in judged]
                earlier = found.get(case.id)
                if earlier and outcome.verdict in (None, Verdict.REFUSED):
                    judged = _joined(earlier.by_reading or [earlier.judgement], judged)
                elif earlier and not earlier.by_reading:
                    judged = _joined([earlier.judgement], judged)
                found[case.id] = replace(
                    best_result(case, session.engine.label, judged),
                    workarounds=outcome.workarounds,
                    declared=outcome.declared,
                    note=outcome.console or (earlier.note if earlier else ""),
                )
    return [found[case.id] for case in cases for found in results if case.id in found]


def examine(cases: Sequence[Case], sessions: Sequence[Session]) -> list[Result]:
    """A result for each case and each engine that it runs on, under the reading that suits it."""
    return [result for batch in _batches(cases) for result in _examine_batch(batch, sessions)]
