"""Telling the failures that come and go on the same input from those that stay."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from opconform.engines.session import Session
from opconform.examine.case_data import has_gone
from opconform.examine.examine import run_again
from opconform.model.result import Result, Verdict
from opconform.oracle.readings import ReadingsTaken, hold_to

RERUNS = 4
"""A fault that strikes 30% of the calls stays through these in one case of 120."""
MORE_RERUNS = 30
"""Where one failure is flaky, the others get these too: one that is missed would get a rule."""
HANG_RERUNS = 2
"""For all the hangs of an operator together, as each rerun costs twice the time limit."""


def with_reruns(result: Result, session: Session, again: Callable[[], Result]) -> Result:
    """For a result on tensors that are not generated. `again` runs and judges them once more."""
    times = HANG_RERUNS if result.verdict == Verdict.TIMEOUT else RERUNS
    if not (result.verdict.is_failure and session.can_vary):
        return result
    if not any(has_gone(result.verdict, again().verdict) for _ in range(times)):
        return result
    return as_flaky(result)


def as_flaky(result: Result) -> Result:
    detail = f"in some calls only (flaky): {result.judgement.detail}"
    return replace(result, judgement=replace(result.judgement, detail=detail), flaky=True)


def marked(
    results: Sequence[Result],
    session: Session,
    readings_taken: ReadingsTaken,
    *,
    suspected: bool = False,
) -> list[Result]:
    """The `results` of one engine on one operator, with `flaky` set where a failure is so.

    They are held to the `readings_taken`. A fault that comes and goes may be `suspected` already.
    """
    steady = {r.case.id: r for r in results if r.verdict.is_failure and not r.flaky}
    if not session.can_vary or not steady:
        return list(results)
    flaky = {result.case.id for result in results if result.flaky}

    def rerun(failures: Sequence[Result], times: int) -> set[str]:
        def ends(again: Result) -> bool:
            return has_gone(steady[again.case.id].verdict, hold_to(again, readings_taken).verdict)

        return run_again((r for r in failures if r.case.id not in flaky), session, times, ends)

    hangs = [result for result in steady.values() if result.verdict == Verdict.TIMEOUT]
    others = [result for result in steady.values() if result.verdict != Verdict.TIMEOUT]
    flaky |= rerun(others, RERUNS)
    if flaky or suspected:
        flaky |= rerun(others, MORE_RERUNS)
    if passing := rerun(hangs[:HANG_RERUNS], 1 if hangs[1:] else HANG_RERUNS):
        flaky |= passing
        flaky |= rerun(hangs, RERUNS)
    return [replace(r, flaky=True) if r.case.id in flaky else r for r in results]
