"""Whether an engine is right with its optimizations off, and which pass has to be left out."""

import bisect
from collections.abc import Sequence
from dataclasses import dataclass

from opconform.engines.session import Session
from opconform.examine.examine import examine
from opconform.model.case import Case
from opconform.model.result import Result, Verdict
from opconform_engines.catalog import EVERY_PASS


@dataclass(frozen=True)
class Cure:
    """Whether the graph `passes` with the optimizations off, and the one pass to leave out, if
    that is enough."""

    passes: bool
    name: str = ""


def _passing(session: Session, cases: Sequence[Case], without: Sequence[str]) -> set[str]:
    session.disabled = without
    try:
        return {r.case.id for r in examine(cases, [session]) if r.verdict == Verdict.PASS}
    finally:
        session.disabled = ()


def passes_unoptimized(session: Session, results: Sequence[Result]) -> list[Result]:
    """None of them, if the engine cannot switch its optimizations off."""
    cases = [result.case for result in results] if results and session.passes else []
    passing = _passing(session, cases, [EVERY_PASS])
    return [result for result in results if result.case.id in passing]


def cure_of(session: Session, case: Case) -> Cure | None:
    """Leaving out a pass that only prepares for the faulty one cures it too, so the last is named.
    None if the engine cannot switch its optimizations off."""
    if not (names := session.passes):
        return None
    if not _passing(session, [case], [EVERY_PASS]):
        return Cure(False)
    starts = range(len(names))
    end = bisect.bisect(
        starts, False, key=lambda start: not _passing(session, [case], names[start:])
    )
    culprit = names[end - 1 : end] if end else []
    return Cure(True, culprit[0] if culprit and _passing(session, [case], culprit) else "")
