"""A generated case's calls, one for each run on each set of data, and its result from them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from opconform.engines.session import Call
from opconform.examine.batches import OPEN_VERDICTS, CaseCalls
from opconform.examine.judgement_cache import KnownRun, KnownRuns, answer_digest
from opconform.graph.tensors import Array
from opconform.model.case import Case
from opconform.model.data import Data, data_sets, depends_on_data, tensors_of
from opconform.model.outcome import Outcome
from opconform.model.result import Judgement, Result, Verdict, is_own_error
from opconform.oracle.compare import is_uncompared, judge_invalid, judge_valid
from opconform.oracle.evaluation import NO_RESULT
from opconform.oracle.expected import case_readings, is_plainly_right
from opconform.oracle.readings import agree, best_result
from opconform.oracle.user_operator import raise_if_users
from opconform_reference import Reading, UndefinedResultError
from opconform_reference.containers import CONTAINERS

_JUDGED_BY_READING = (None, Verdict.REFUSED)
REMEMBERED_ELEMENTS = 1 << 12
"""From this size on, comparing outputs with the last ones is much quicker than judging them."""


def has_gone(failure: Verdict, again: Verdict) -> bool:
    """A steady lack of precision can lie under a fault that comes and goes."""
    return not again.is_failure or (again == Verdict.IMPRECISE != failure)


def _is_identical(first: Array, second: Array) -> bool:
    if (first.dtype, first.shape) != (second.dtype, second.shape):
        return False
    if isinstance(first, CONTAINERS):
        return first.tobytes() == second.tobytes()
    return np.array_equal(first.ravel().view(np.uint8), second.ravel().view(np.uint8))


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

    def __init__(self, call: Call, data: Data, known: KnownRun | None) -> None:
        self.call, self.data, self.known = call, data, known
        self.last: tuple[Sequence[Array], list[Judgement]] = (), []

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
            raise_if_users(error)
            return error
        return None if any(reading.doubts for reading in readings) else readings

    @property
    def is_defined(self) -> bool:
        known = self.known or KnownRun()
        if known.is_defined is None:
            known.is_defined = self.expected is not None
        return known.is_defined

    @property
    def elements(self) -> int:
        """A small input can have a large output."""
        known = self.known or KnownRun()
        if known.elements is None:
            readings = self.expected
            outputs = readings[0].outputs if isinstance(readings, list) and readings else None
            arrays = (*self.call.tensors.values(), *(output.value for output in outputs or ()))
            known.elements = sum(array.size for array in arrays)
        return known.elements

    def _judged(self, outcome: Outcome) -> list[Judgement]:
        if self.call.case.invalid:
            return [replace(judge_invalid(outcome), data=self.data)]
        if outcome.verdict not in _JUDGED_BY_READING:
            return [Judgement(outcome.verdict, outcome.message, data=self.data)]
        try:
            if isinstance(self.expected, Exception):
                raise self.expected
            # Measuring a graph's allowance takes ten times as long as computing the graph.
            for reading in self.expected or () if self.call.case.swept else ():
                if is_plainly_right(outcome.outputs, reading):
                    has_values = any(output.size for output in outcome.outputs)
                    return [Judgement(Verdict.PASS, data=self.data, has_values=has_values)]
            return [judge_valid(outcome, reading, self.data) for reading in self.expected or ()]
        except (*NO_RESULT, MemoryError) as error:
            raise_if_users(error)
            return [Judgement(Verdict.NOT_RUN, f"our code failed: {error!r}", data=self.data)]

    def _judged_or_known(self, outcome: Outcome) -> list[Judgement]:
        needs_reference = outcome.verdict in _JUDGED_BY_READING and not self.call.case.invalid
        if not (self.known and needs_reference and (digest := answer_digest(outcome))):
            return self._judged(outcome)
        if (judged := self.known.judgements(digest)) is None:
            judged = self._judged(outcome)
            # Our own failure may be a lack of memory, which the next run does not have.
            if not any(is_own_error(one.verdict, one.detail) for one in judged):
                self.known.add(digest, judged)
        return judged

    def _judged_once(self, outcome: Outcome) -> list[Judgement]:
        """A rerun, and often another engine, gives the same bits as the call before."""
        outputs = outcome.outputs
        if sum(output.size for output in outputs) < REMEMBERED_ELEMENTS:
            return self._judged_or_known(outcome)
        if len(outputs) != len(self.last[0]) or not all(map(_is_identical, outputs, self.last[0])):
            self.last = outputs, self._judged_or_known(outcome)
        return self.last[1]

    def judged(self, outcome: Outcome) -> list[Judgement]:
        """One judgement for each reading."""
        judged, run = self._judged_once(outcome), self.call.run
        if not run:
            return judged
        return [judgement.in_run(run, len(self.call.case.runs)) for judgement in judged]


def _are_defined(attempts: Sequence[_Attempt]) -> bool:
    return all(attempt.is_defined for attempt in attempts)


class CaseData(CaseCalls):
    """The engines share it. To repeat `only` a judgement, the runs before it are not judged.

    Unless it `repeats`, the case's last run is made just once.
    """

    def __init__(
        self,
        case: Case,
        only: Judgement | None = None,
        *,
        repeats: bool = True,
        known: KnownRuns | None = None,
    ) -> None:
        self.case, self.only, self.repeats = case, only, case.repeats if repeats else 0
        self.known = known

    def _known(self, data: Data, run: int) -> KnownRun | None:
        key = f"{self.case.id} {data} {run}"
        return None if self.known is None else self.known.setdefault(key, KnownRun())

    def _runs(self, data: Data, count: int, follows: Call | None = None) -> list[_Attempt]:
        case, made = self.case, list[_Attempt]()
        for run in range(count):
            repeats = self.repeats if run == len(case.runs) - 1 else 0
            follows = Call(case, tensors_of(case, data, run), None, follows, run, repeats)
            made.append(_Attempt(follows, data, self._known(data, run)))
        return made

    @cached_property
    def attempts(self) -> list[_Attempt]:
        """A case is made only if its general data have a result. Its exact data may have none."""
        case, count = self.case, len(self.case.runs)
        if self.only and self.only.data:
            return self._runs(self.only.data, self.only.run + 1)
        exact = self._runs(Data.EXACT, count * (Data.EXACT in data_sets(case)))
        if not (exact and _are_defined(exact)):
            general = self._runs(Data.GENERAL, count)
            return general if _are_defined(general) else []
        if case.invalid or not any(map(depends_on_data, case.inputs)):
            return exact
        return [*exact, *self._runs(Data.GENERAL, count, exact[-1].call)]

    @cached_property
    def calls(self) -> list[Call]:
        return [attempt.call for attempt in self.attempts]

    @property
    def elements(self) -> int:
        return sum(attempt.elements for attempt in self.attempts[: len(self.case.runs)])

    def _worse(self, found: Result, judged: Sequence[Judgement], outcome: Outcome) -> Result:
        """An output that cannot be compared gives way to one that can."""
        if all(map(is_uncompared, judged)):
            return found
        if is_uncompared(found.judgement):
            return best_result(self.case, found.engine, judged)
        if outcome.verdict in _JUDGED_BY_READING or not found.by_reading:
            judged = _joined(found.by_reading or [found.judgement], judged)
        elif judged[0].verdict.severity <= found.verdict.severity:
            return found
        return best_result(self.case, found.engine, judged)

    def _with(self, found: Result | None, engine: str, attempt: _Attempt, first: Outcome) -> Result:
        """After one more run with its repeats. A failure that only some of them have is flaky."""
        worst, each = found, []
        for outcome in (first, *first.others):
            each.append(judged := attempt.judged(outcome))
            if worst is None:
                worst = best_result(self.case, engine, judged)
            else:
                worst = self._worse(worst, judged, outcome)
        assert worst is not None
        if not (self.repeats and worst.verdict.is_failure):
            return worst
        if found and found.verdict == worst.verdict:
            return replace(worst, flaky=found.flaky)
        verdicts = [best_result(self.case, engine, judged).verdict for judged in each]
        has_varied = len(set(verdicts)) > 1 and any(has_gone(worst.verdict, v) for v in verdicts)
        return replace(worst, flaky=has_varied)

    def result(self, engine: str, outcomes: Sequence[Outcome]) -> Result:
        """The worst of the runs. General data count unless the exact data have settled it."""
        pairs = list(zip(self.attempts, outcomes, strict=False))
        (first, last), *later = pairs[self.only.run if self.only else 0 :]
        found = self._with(None, engine, first, last)
        note, workarounds = last.console, last.workarounds
        for attempt, outcome in later:
            run = attempt.call.run
            is_open = found.verdict in OPEN_VERDICTS or is_uncompared(found.judgement)
            has_ended = last.verdict not in (None, Verdict.NOT_RUN) if run else not is_open
            if has_ended or not attempt.is_defined:
                break
            found, last = self._with(found, engine, attempt, outcome), outcome
            note, earlier = outcome.console or note, workarounds if run else ()
            workarounds = tuple(dict.fromkeys((*earlier, *outcome.workarounds)))
        if not (workarounds or last.declared or note):
            return found
        declared = last.declared and not found.verdict.is_failure
        return replace(found, workarounds=workarounds, declared=declared, note=note)
