"""A generated case's calls, one for each run on each set of data, and its result from them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from opconform.engines.session import Call
from opconform.examine.batches import OPEN_VERDICTS, CaseCalls
from opconform.model.case import Case
from opconform.model.data import Data, data_sets, depends_on_data, tensors_of
from opconform.model.outcome import Outcome
from opconform.model.result import Judgement, Result, Verdict
from opconform.oracle.compare import is_uncompared, judge_invalid, judge_valid
from opconform.oracle.evaluation import NO_RESULT
from opconform.oracle.expected import case_readings
from opconform.oracle.readings import agree, best_result
from opconform_reference import Reading, UndefinedResultError

_JUDGED_BY_READING = (None, Verdict.REFUSED)


def _joined(earlier: Sequence[Judgement], later: Sequence[Judgement]) -> list[Judgement]:
    """The worse verdict under each reading. Which disputes arise can depend on the data."""
    pairs = ((a, b) for a in earlier for b in later if agree(a.choices, b.choices))
    worse = ((b if b.verdict.severity > a.verdict.severity else a, a, b) for a, b in pairs)
    return [
        replace(kept, choices={**a.choices, **b.choices}) if a.choices != b.choices else kept
        for kept, a, b in worse
    ]


class _Attempt:
    """One run of a case on one set of data."""

    def __init__(self, case: Case, data: Data, run: int, follows: Call | None) -> None:
        self.data, self.call = data, Call(case, tensors_of(case, data, run), None, follows, run)

    @cached_property
    def expected(self) -> list[Reading] | Exception | None:
        """Every reading, or our own failure. None if these data leave the result undefined."""
        if self.call.case.invalid:
            return []
        try:
            readings = list(case_readings(self.call.case, self.call.tensors))
        except UndefinedResultError:
            return None
        except (*NO_RESULT, MemoryError) as error:
            return error
        return None if any(reading.doubts for reading in readings) else readings

    @property
    def elements(self) -> int:
        """A small input can have a large output."""
        readings = self.expected
        outputs = readings[0].outputs if isinstance(readings, list) and readings else None
        arrays = (*self.call.tensors.values(), *(output.value for output in outputs or ()))
        return sum(array.size for array in arrays)

    def _judged(self, outcome: Outcome) -> list[Judgement]:
        if self.call.case.invalid:
            return [replace(judge_invalid(outcome), data=self.data)]
        if outcome.verdict not in _JUDGED_BY_READING:
            return [Judgement(outcome.verdict, outcome.message, data=self.data)]
        try:
            if isinstance(self.expected, Exception):
                raise self.expected
            return [judge_valid(outcome, reading, self.data) for reading in self.expected or ()]
        except (*NO_RESULT, MemoryError) as error:
            return [Judgement(Verdict.NOT_RUN, f"our code failed: {error!r}", data=self.data)]

    def judged(self, outcome: Outcome) -> list[Judgement]:
        """One judgement for each reading."""
        judged, run = self._judged(outcome), self.call.run
        if not run:
            return judged
        which = f" (in run {run + 1} of {len(self.call.case.runs)})"
        return [replace(j, detail=j.detail and j.detail + which, run=run) for j in judged]


def _runs(case: Case, data: Data, count: int, follows: Call | None = None) -> list[_Attempt]:
    made: list[_Attempt] = []
    for run in range(count):
        made.append(_Attempt(case, data, run, made[-1].call if made else follows))
    return made


def _are_defined(attempts: Sequence[_Attempt]) -> bool:
    return all(attempt.expected is not None for attempt in attempts)


class CaseData(CaseCalls):
    """The engines share it. To repeat `only` a judgement, the runs before it are not judged."""

    def __init__(self, case: Case, only: Judgement | None = None) -> None:
        self.case, self.only = case, only

    @cached_property
    def attempts(self) -> list[_Attempt]:
        """A case is made only if its general data have a result. Its exact data may have none."""
        case, count = self.case, len(self.case.runs)
        if self.only and self.only.data:
            return _runs(case, self.only.data, self.only.run + 1)
        exact = _runs(case, Data.EXACT, count * (Data.EXACT in data_sets(case)))
        if not (exact and _are_defined(exact)):
            general = _runs(case, Data.GENERAL, count)
            return general if _are_defined(general) else []
        if case.invalid or not any(map(depends_on_data, case.inputs)):
            return exact
        return [*exact, *_runs(case, Data.GENERAL, count, exact[-1].call)]

    @cached_property
    def calls(self) -> list[Call]:
        return [attempt.call for attempt in self.attempts]

    @property
    def elements(self) -> int:
        return sum(attempt.elements for attempt in self.attempts[: len(self.case.runs)])

    def _worse(self, found: Result, attempt: _Attempt, outcome: Outcome) -> Result:
        """An output that cannot be compared gives way to one that can."""
        judged = attempt.judged(outcome)
        if all(map(is_uncompared, judged)):
            return found
        if is_uncompared(found.judgement):
            return best_result(self.case, found.engine, judged)
        if outcome.verdict in _JUDGED_BY_READING or not found.by_reading:
            judged = _joined(found.by_reading or [found.judgement], judged)
        elif judged[0].verdict.severity <= found.verdict.severity:
            return found
        return best_result(self.case, found.engine, judged)

    def result(self, engine: str, outcomes: Sequence[Outcome]) -> Result:
        """The worst of the runs. General data count unless the exact data have settled it."""
        pairs = list(zip(self.attempts, outcomes, strict=False))
        (first, last), *later = pairs[self.only.run if self.only else 0 :]
        found = best_result(self.case, engine, first.judged(last))
        note, workarounds = last.console, last.workarounds
        for attempt, outcome in later:
            run = attempt.call.run
            is_open = found.verdict in OPEN_VERDICTS or is_uncompared(found.judgement)
            has_ended = last.verdict is not None if run else not is_open
            if has_ended or attempt.expected is None:
                break
            found, last = self._worse(found, attempt, outcome), outcome
            note, earlier = outcome.console or note, workarounds if run else ()
            workarounds = tuple(dict.fromkeys((*earlier, *outcome.workarounds)))
        if not (workarounds or last.declared or note):
            return found
        declared = last.declared and not found.verdict.is_failure
        return replace(found, workarounds=workarounds, declared=declared, note=note)
