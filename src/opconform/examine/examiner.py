"""Judging cases one at a time, in any order, with the verdicts that a whole run would give."""

from collections.abc import Sequence

from opconform.engines.session import Session
from opconform.examine import flaky
from opconform.examine.examine import examine
from opconform.generate.packed import BATCH
from opconform.model.case import Case
from opconform.model.result import Result
from opconform.oracle.readings import ReadingsTaken, hold_to, readings_taken


class Examiner:
    """One engine. It runs each case once, and learns its readings when a case needs them."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.alone: dict[str, Result] = {}
        self.readings_taken: dict[int, ReadingsTaken] = {}

    def _examine(self, cases: Sequence[Case]) -> None:
        for result in examine(cases, [self.session]):
            self.alone.setdefault(result.case.id, result)

    def _on_their_own(self, cases: Sequence[Case], siblings: Sequence[Case]) -> list[Result]:
        """A case that can be packed gets the same neighbours as in a whole run."""
        new = [case for case in cases if case.id not in self.alone]
        packed = {case.id for case in new if self.session.can_pack(case)}
        batches = (siblings[n : n + BATCH] for n in range(0, len(siblings) if packed else 0, BATCH))
        for batch in (batch for batch in batches if any(case.id in packed for case in batch)):
            self._examine(batch)
        self._examine([case for case in new if case.id not in self.alone])
        return [self.alone[case.id] for case in cases]

    def result(self, case: Case, siblings: Sequence[Case]) -> Result:
        """`siblings` are all the cases of the plan that this one is in."""
        result, key = self._on_their_own([case], siblings)[0], id(siblings)
        if result.reading and key not in self.readings_taken:
            disputed = [other for other in siblings if other.disputes]
            self.readings_taken[key] = readings_taken(self._on_their_own(disputed, siblings))
        return hold_to(result, self.readings_taken.get(key, {}))

    def run_again(self, failure: Result, siblings: Sequence[Case], *, suspected: bool) -> Result:
        """The failure, marked if it is flaky."""
        taken = self.readings_taken.get(id(siblings), {})
        return flaky.marked([failure], self.session, taken, suspected=suspected)[0]
