"""Generated cases on one or more engines, from their data to their results."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from opconform.engines.session import Call, Session
from opconform.model.case import Case
from opconform.model.data import Data, tensors_of
from opconform.model.outcome import Outcome
from opconform.model.result import Judgement, Result, Verdict
from opconform.oracle.compare import judge_invalid, judge_valid
from opconform.oracle.evaluation import NO_RESULT
from opconform.oracle.expected import case_readings
from opconform.oracle.readings import agree, best_result
from opconform_reference import Reading, UndefinedResultError

BATCH_CASES = 50
BATCH_ELEMENTS = 200_000
MIN_PACK = 3
_OPEN = (Verdict.PASS, Verdict.IMPRECISE)
"""After these, more data can still change a verdict."""
Expected = list[Reading] | Exception | None
Keep = Callable[[Sequence[Result]], None]


def runs_on(case: Case, session: Session) -> bool:
    """An invalid case has no meaning for an engine that does not read ONNX."""
    return not case.invalid or session.engine.reads_onnx


def _joined(earlier: Sequence[Judgement], later: Sequence[Judgement]) -> list[Judgement]:
    """The worse verdict under each reading. Which disputes arise can depend on the data."""
    pairs = ((a, b) for a in earlier for b in later if agree(a.choices, b.choices))
    worse = ((b if b.verdict.severity > a.verdict.severity else a, a, b) for a, b in pairs)
    return [
        replace(kept, choices={**a.choices, **b.choices}) if a.choices != b.choices else kept
        for kept, a, b in worse
    ]


class _Attempt:
    """A case on one set of data."""

    def __init__(self, case: Case, data: Data, follows: Call | None) -> None:
        self.data, self.call = data, Call(case, tensors_of(case, data), follows=follows)

    @cached_property
    def expected(self) -> Expected:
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

    def judged(self, outcome: Outcome) -> list[Judgement]:
        """One judgement for each reading."""
        if self.call.case.invalid:
            return [replace(judge_invalid(outcome), data=self.data)]
        if outcome.verdict not in (None, Verdict.REFUSED):
            return [Judgement(outcome.verdict, outcome.message, data=self.data)]
        try:
            if isinstance(self.expected, Exception):
                raise self.expected
            return [judge_valid(outcome, reading, self.data) for reading in self.expected or ()]
        except (*NO_RESULT, MemoryError) as error:
            return [Judgement(Verdict.NOT_RUN, f"our code failed: {error!r}", data=self.data)]


class _CaseData:
    """A case with its sets of data, which the engines share."""

    def __init__(self, case: Case, only: Data | None = None) -> None:
        self.case, self.only = case, only

    @cached_property
    def attempts(self) -> list[_Attempt]:
        """A case is made only if its general data have a result. Its exact data may have none."""
        if self.only:
            return [_Attempt(self.case, self.only, None)]
        exact = _Attempt(self.case, Data.EXACT, None)
        if exact.expected is None:
            general = _Attempt(self.case, Data.GENERAL, None)
            return [] if general.expected is None else [general]
        if self.case.invalid or not any(tensor.data for tensor in self.case.inputs):
            return [exact]
        return [exact, _Attempt(self.case, Data.GENERAL, exact.call)]

    @property
    def output_size(self) -> int:
        """A small input can have a large output."""
        readings = self.attempts[0].expected if self.attempts else None
        outputs = readings[0].outputs if isinstance(readings, list) and readings else None
        return sum(output.value.size for output in outputs or ())

    def result(self, engine: str, outcomes: Sequence[Outcome]) -> Result:
        outcome, *later = outcomes
        found = best_result(self.case, engine, self.attempts[0].judged(outcome))
        note = outcome.console
        if later and found.verdict in _OPEN and self.attempts[1].expected is not None:
            outcome, note = later[0], later[0].console or note
            judged = self.attempts[1].judged(outcome)
            if outcome.verdict in (None, Verdict.REFUSED) or not found.by_reading:
                judged = _joined(found.by_reading or [found.judgement], judged)
            found = best_result(self.case, engine, judged)
        if not (outcome.workarounds or outcome.declared or note):
            return found
        return replace(found, workarounds=outcome.workarounds, declared=outcome.declared, note=note)


def _batches(trials: Iterable[_CaseData]) -> Iterator[list[_CaseData]]:
    """Valid and invalid cases stay apart, as a worker is replaced between them."""
    batch: list[_CaseData] = []
    elements = 0
    for trial in trials:
        case = trial.case
        full = len(batch) == BATCH_CASES or elements + case.size > BATCH_ELEMENTS
        if batch and (full or bool(case.invalid) != bool(batch[0].case.invalid)):
            yield batch
            batch, elements = [], 0
        batch.append(trial)
        elements += case.size + trial.output_size
    if batch:
        yield batch


def _calls(trials: Sequence[_CaseData]) -> list[Call]:
    return [attempt.call for trial in trials for attempt in trial.attempts]


def _packed(trials: Sequence[_CaseData], session: Session) -> dict[_CaseData, Result]:
    """Results by way of one model for all. A failure in it counts only if it repeats alone."""
    if not session.packs or len(trials) < MIN_PACK or trials[0].case.invalid:
        return {}
    outcomes, settled = iter(session.run_packed(_calls(trials))), dict[_CaseData, Result]()
    label, suspects = session.engine.label, list[_CaseData]()
    for trial in trials:
        own = list(filter(None, [next(outcomes) for _ in trial.attempts]))
        if len(own) < len(trial.attempts):
            continue
        if (result := trial.result(label, own)).verdict == Verdict.PASS:
            settled[trial] = result
        elif result.verdict not in _OPEN and result.judgement.data == trial.attempts[0].data:
            suspects.append(trial)
    # If these fail alone too, the model for their other data need not be compiled.
    alone = session.run([trial.attempts[0].call for trial in suspects])
    for trial, outcome in zip(suspects, alone, strict=True):
        if (result := trial.result(label, [outcome])).verdict not in _OPEN:
            settled[trial] = result
    return settled


def _alone(trials: Sequence[_CaseData], session: Session, keep: Keep) -> None:
    done = taken = 0

    def judge(outcomes: Sequence[Outcome]) -> None:
        nonlocal done, taken
        results = []
        while done < len(trials) and (end := taken + len(trials[done].attempts)) <= len(outcomes):
            results.append(trials[done].result(session.engine.label, outcomes[taken:end]))
            done, taken = done + 1, end
        keep(results)

    judge(session.run(_calls(trials), judge))


def examine(
    cases: Sequence[Case],
    sessions: Sequence[Session],
    due: Sequence[Collection[str]] | None = None,
    keep: Keep | None = None,
) -> list[Result]:
    """A result for each case and each engine that it runs on, under the reading that suits it.

    `due` limits each engine to some ids. `keep` gets the results of one engine at a time, as soon
    as they are known.
    """
    found: dict[tuple[str, str], Result] = {}

    def note(results: Sequence[Result]) -> None:
        found.update({(result.case.id, result.engine): result for result in results})
        if keep and results:
            keep(results)

    wanted = (c for c in cases if due is None or any(c.id in ids for ids in due))
    for trials in _batches(map(_CaseData, wanted)):
        for number, session in enumerate(sessions):
            own = [t for t in trials if due is None or t.case.id in due[number]]
            own = [trial for trial in own if runs_on(trial.case, session) and trial.attempts]
            settled = _packed(own, session)
            note(list(settled.values()))
            _alone([trial for trial in own if trial not in settled], session, note)
    keys = ((case.id, session.engine.label) for case in cases for session in sessions)
    return [found[key] for key in keys if key in found]


def run_again(
    failures: Iterable[Result], session: Session, times: int, ends: Callable[[Result], bool]
) -> set[str]:
    """Run each failure again on its input, up to `times` times or until a result `ends` it.

    Returns the ids of the cases that were ended. Readings are judged on all data together, so a
    disputed case runs whole.
    """
    ended: set[str] = set()

    def note(results: Sequence[Result]) -> None:
        ended.update(result.case.id for result in results if ends(result))

    every = (_CaseData(r.case, None if r.by_reading else r.judgement.data) for r in failures)
    for trials in _batches(every):
        for _ in range(times):
            _alone([trial for trial in trials if trial.case.id not in ended], session, note)
    return ended
