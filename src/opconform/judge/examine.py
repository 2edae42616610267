"""One generated case on one or more engines, from its data to its results."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property, partial

from opconform.judge.compare import judge_invalid, judge_valid
from opconform.judge.readings import best_result
from opconform.model.case import Case
from opconform.model.data import Data, node_readings, tensors_of
from opconform.model.result import Judgement, Result, Verdict
from opconform.run import onnx_model
from opconform.run.session import Session
from opconform_reference import Reading

KEPT_ELEMENTS = 100_000


class Trial:
    """A case with one set of data. What it computes is shared by all engines."""

    def __init__(self, case: Case, data: Data) -> None:
        self.case, self.data = case, data
        self.tensors = tensors_of(case, data)
        self.model = cache(partial(onnx_model.serialize, case, self.tensors))

    @cached_property
    def readings(self) -> list[Reading]:
        return list(node_readings(self.case, self.tensors))


_recent: dict[Data, Trial] = {}


def _trial(case: Case, data: Data) -> Trial:
    """The last small trial is kept, for callers that take a case to one engine after another."""
    if data in _recent and _recent[data].case is case:
        return _recent[data]
    trial = Trial(case, data)
    if case.size <= KEPT_ELEMENTS:
        _recent[data] = trial
    return trial


def _worse(first: Judgement, second: Judgement) -> Judgement:
    return second if second.verdict.severity > first.verdict.severity else first


def _invalid(case: Case, sessions: Sequence[Session]) -> list[Result]:
    trial, results = _trial(case, Data.EXACT), []
    for session in sessions:
        outcome = session.run(case, trial.tensors, trial.model)
        judgement = replace(judge_invalid(outcome), data=trial.data)
        results.append(Result(case, session.engine.label, judgement, note=outcome.console))
    return results


def _valid(case: Case, sessions: Sequence[Session]) -> list[Result]:
    results: dict[int, Result] = {}
    has_recipes = any(tensor.data for tensor in case.inputs)
    for data in Data if has_recipes else [Data.EXACT]:
        # Once an engine is wrong or gives no answer, more data cannot make it better.
        undecided = [
            number
            for number in range(len(sessions))
            if number not in results or results[number].verdict in (Verdict.PASS, Verdict.IMPRECISE)
        ]
        if not undecided:
            break
        trial = _trial(case, data)
        for number in undecided:
            session = sessions[number]
            outcome = session.run(case, trial.tensors, trial.model)
            judged = [replace(judge_valid(outcome, r), data=data) for r in trial.readings]
            if earlier := results.get(number):
                judged = list(map(_worse, earlier.by_reading or [earlier.judgement], judged))
            results[number] = replace(
                best_result(case, session.engine.label, judged),
                workarounds=outcome.workarounds,
                declared=outcome.declared,
                note=outcome.console,
            )
    return list(results.values())


def runs_on(case: Case, session: Session) -> bool:
    """An invalid case has no meaning for an engine that does not read ONNX."""
    return not case.invalid or session.engine.reads_onnx


def examine(case: Case, sessions: Sequence[Session]) -> list[Result]:
    """A result for each engine that the case runs on, each under the reading that suits it."""
    sessions = [session for session in sessions if runs_on(case, session)]
    try:
        return (_invalid if case.invalid else _valid)(case, sessions)
    except (ArithmeticError, LookupError, MemoryError, TypeError, ValueError) as error:
        ours = Judgement(Verdict.NOT_RUN, f"our code failed: {error!r}")
        return [Result(case, session.engine.label, ours) for session in sessions]
