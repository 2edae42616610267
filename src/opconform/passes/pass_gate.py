"""What a case without a result counts as, and whether a run says anything at all."""

from collections.abc import Sequence
from typing import Protocol

from opconform.engines.worker_session import TaskError
from opconform.model.result import Verdict
from opconform.passes.optimizer_workers import OptimizerError
from opconform.passes.trial import Reason, Trial


class Tried(Protocol):
    """A trial, or its line in the results."""

    @property
    def verdict(self) -> Verdict: ...

    @property
    def fired(self) -> bool: ...

    @property
    def detail(self) -> str: ...


def untried(error: TaskError) -> Trial:
    """An optimizer may decline a model. To crash or hang on it is a fault, even with no pass."""
    detail = f"with no pass: {error}"
    if isinstance(error, OptimizerError) and error.verdict in (Verdict.CRASH, Verdict.TIMEOUT):
        return Trial((), error.verdict, reason=Reason.FAILS, detail=detail)
    verdict = error.verdict if error.verdict == Verdict.UNSUPPORTED else Verdict.NOT_RUN
    return Trial((), verdict, detail=detail)


def is_judged(outcome: Tried) -> bool:
    return outcome.verdict.is_failure or (outcome.fired and outcome.verdict == Verdict.PASS)


def why_unmeasured(cases: int, declined: Sequence[Tried], tried: Sequence[Tried]) -> str:
    """Why nothing was measured, or nothing if something was.

    `tried` comes from the `cases` that the optimizer took, and `declined` from the others. Passes
    that run and leave every model as it is have been measured.
    """
    if not cases:
        return declined[0].detail if declined else "there is no case for it"
    if any(map(is_judged, tried)):
        return ""
    blocked = (outcome for outcome in tried if outcome.verdict != Verdict.PASS)
    return next((outcome.detail or outcome.verdict for outcome in blocked), "")
