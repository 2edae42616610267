"""Trying further cases on an engine, within a budget."""

import math
import time
from collections.abc import Sequence

from opconform.engines import registry
from opconform.engines.session import Session
from opconform.examine import flaky
from opconform.examine.examine import examine
from opconform.explain.workarounds import workarounds
from opconform.generate.sampler import Sampler
from opconform.generate.source import Source
from opconform.model.case import Case
from opconform.model.result import Result, Verdict
from opconform.oracle.readings import ReadingsTaken, hold_to

# Effort is counted, so that a report does not depend on the machine's speed. One unit is one
# small case on a quick engine; a lost worker costs its restart, and a hang its time limit.
_EFFORT = {Verdict.CRASH: 50, Verdict.TIMEOUT: 1000}
ELEMENTS_PER_UNIT = 10_000


class CaseTester:
    """`seconds` is a limit on top of the counted effort. Reaching it sets `cut_short`.

    An engine that the registry does not know states its `cost`.
    """

    def __init__(
        self,
        source: Source,
        seed: int,
        session: Session,
        readings_taken: ReadingsTaken,
        seconds: float,
        cost: int | None = None,
    ) -> None:
        self.source, self.session, self.readings_taken = source, session, readings_taken
        self.sampler = Sampler(source.spec, f"fresh/{seed}") if source.spec else None
        self.deadline = self.step_deadline = time.monotonic() + seconds
        self.effort, self.cost = 0.0, cost or registry.entry(session.engine.name).cost
        self.cut_short = False
        self.has_flaky = False
        """Whether the run had a flaky failure. Those of further cases are then run again too."""
        self.known: dict[str, Result] = {}

    def remember(self, results: Sequence[Result]) -> None:
        self.known.update({result.case.id: result for result in results})
        self.has_flaky |= any(result.flaky for result in results)

    def grant(self, effort: int) -> None:
        self.effort = effort

    def allot(self, share: float) -> None:
        """The next step gets this share of the time that is left, so that later ones get some."""
        now = time.monotonic()
        self.step_deadline = now + share * (self.deadline - now)

    def can_work(self) -> bool:
        is_late = time.monotonic() >= self.step_deadline
        self.cut_short |= is_late
        return self.effort > 0 and not is_late

    def test(self, case: Case) -> Result:
        if case.id not in self.known:
            self.remember(self.run([case]))
        return self.known[case.id]

    def run(self, cases: Sequence[Case]) -> list[Result]:
        results = [
            hold_to(result, self.readings_taken) for result in examine(cases, [self.session])
        ]
        if self.has_flaky:
            results = flaky.marked(results, self.session, self.readings_taken)
        for result in results:
            self.effort -= self._price(result)
        return results

    def workarounds(self, failures: Sequence[Result]) -> list[str]:
        is_late = self.cut_short and time.monotonic() >= self.deadline
        return [] if is_late else workarounds(failures, self.session)

    def _price(self, result: Result) -> float:
        # By the root, a slow engine takes more time than a quick one, but does fewer cases.
        usual = math.sqrt(self.cost) if result.verdict.is_computed else 1
        return (
            _EFFORT.get(result.verdict, usual * len(result.case.runs))
            + result.case.size / ELEMENTS_PER_UNIT
        )
