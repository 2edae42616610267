"""Generated cases on one or more engines, from their data to their results."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from opconform.engines.session import Session
from opconform.examine.batches import batches, run_alone, run_batch
from opconform.examine.case_data import CaseData
from opconform.examine.judgement_cache import KnownRuns
from opconform.model.case import Case
from opconform.model.result import Result

Keep = Callable[[Sequence[Result]], None]
RERUN_CASES = 50
"""So many take turns. A worker `keeps` more models than that, and so compiles each just once."""
RERUN_ELEMENTS = 1 << 24
"""The reruns of a case end when their inputs have had so many elements."""


def runs_on(case: Case, session: Session) -> bool:
    """An invalid case has no meaning for an engine that does not read ONNX."""
    return not case.invalid or session.engine.reads_onnx


def examine(
    cases: Sequence[Case],
    sessions: Sequence[Session],
    due: Sequence[Collection[str]] | None = None,
    keep: Keep | None = None,
    known: KnownRuns | None = None,
) -> list[Result]:
    """A result for each case and each engine that it runs on, under the reading that suits it.

    `due` limits each engine to some ids. `keep` gets the results of one engine at a time, as soon
    as they are known. The reference does not judge again what is `known`.
    """
    found: dict[tuple[str, str], Result] = {}

    def note(results: Mapping[CaseData, Result]) -> None:
        found.update({(result.case.id, result.engine): result for result in results.values()})
        if keep and results:
            keep(list(results.values()))

    wanted = (c for c in cases if due is None or any(c.id in ids for ids in due))
    for batch in batches(CaseData(case, known=known) for case in wanted):
        for number, session in enumerate(sessions):
            own = (item for item in batch if due is None or item.case.id in due[number])
            run_batch([i for i in own if runs_on(i.case, session) and i.calls], session, note)
        # Its tensors must be gone before those of the next batch are made.
        batch.clear()
    keys = ((case.id, session.engine.label) for case in cases for session in sessions)
    return [found[key] for key in keys if key in found]


def run_again(
    failures: Iterable[Result], session: Session, times: int, ends: Callable[[Result], bool]
) -> set[str]:
    """Run each failure again on its input, up to `times` times or until a result `ends` it.

    Returns the ids of the cases that were ended. Readings are judged on all data and runs together,
    so a disputed case runs whole. A case's repeats are left out: a failure that came and went in
    them is known to be flaky.
    """
    ended: set[str] = set()

    def note(results: Mapping[CaseData, Result]) -> None:
        ended.update(result.case.id for result in results.values() if ends(result))

    every = (
        CaseData(r.case, None if r.by_reading else r.judgement, repeats=False) for r in failures
    )
    for batch in batches(every, RERUN_CASES):
        for turn in range(times):
            due = (item for item in batch if turn * item.case.size < RERUN_ELEMENTS)
            run_alone([item for item in due if item.case.id not in ended], session, note)
        batch.clear()
    return ended
