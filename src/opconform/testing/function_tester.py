"""Trying further cases on a function, within its selection and with little effort."""

import unittest
from collections.abc import Sequence

import pytest

from opconform.explain.case_tester import ELEMENTS_PER_UNIT, CaseTester
from opconform.model.case import Case
from opconform.model.result import Judgement, Result, Verdict
from opconform.oracle.readings import ReadingsTaken
from opconform.testing.function_session import FunctionSession
from opconform.testing.selection import FunctionSelection

SHARE_OF_EFFORT = 0.5
SECONDS = 30
"""Only a slow function reaches this limit before the counted one."""


class FunctionTester(CaseTester):
    def __init__(
        self, chosen: FunctionSelection, session: FunctionSession, taken: ReadingsTaken
    ) -> None:
        super().__init__(chosen.source, chosen.seed, session, taken, SECONDS, cost=1)
        self.chosen = chosen

    def grant(self, effort: int) -> None:
        self.effort = effort * SHARE_OF_EFFORT

    def run(self, cases: Sequence[Case]) -> list[Result]:
        return list(map(self._result, cases))

    def workarounds(self, failures: Sequence[Result]) -> list[str]:
        """A function is given one node, and no graph in its place."""
        return []

    def _result(self, case: Case) -> Result:
        not_run = Result(case, self.session.engine.label, Judgement(Verdict.NOT_RUN))
        if not self.chosen.takes(case):
            self.effort -= 1
            return not_run
        try:
            return next(iter(super().run([case])), not_run)
        except (pytest.skip.Exception, pytest.xfail.Exception, unittest.SkipTest):
            # The test has failed already, and a further case must not turn that into a skip.
            return not_run

    def _price(self, result: Result) -> float:
        """No failure costs a worker."""
        return len(result.case.runs) + result.case.size / ELEMENTS_PER_UNIT
