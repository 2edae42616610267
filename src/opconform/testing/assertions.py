"""The ways to test a function: on all its cases at once, or with one test for each case."""

from collections import Counter
from collections.abc import Sequence

import pytest

from opconform.errors import InputError
from opconform.examine.examine import examine
from opconform.examine.examiner import Examiner
from opconform.explain.investigate import investigate
from opconform.model.case import Case
from opconform.model.finding import Finding
from opconform.model.result import Verdict
from opconform.oracle.readings import hold_to, readings_taken
from opconform.testing import failure_text
from opconform.testing.counts import CaseCounts, why_unjudged
from opconform.testing.function_session import FunctionSession
from opconform.testing.function_tester import FunctionTester
from opconform.testing.parameters import Function
from opconform.testing.selection import FunctionSelection, SpecFolder, select

__tracebackhide__ = True
EXPLAINED_CAUSES = 3


class ArgumentError(InputError, TypeError, ValueError):
    """Bad arguments. Callers catch it as one of Python's own errors, so its name stays private."""


def _selected(
    op: str,
    function: Function,
    where: str | None,
    depth: str,
    tensors: str,
    specs: SpecFolder,
    seed: int,
) -> FunctionSelection:
    try:
        chosen = select(op, function, where, depth, tensors, specs, seed)
    except InputError as error:
        raise ArgumentError(str(error)) from None
    if not chosen.cases:
        raise AssertionError(failure_text.no_case_text(chosen, chosen.left_out))
    return chosen


def _exception(
    tester: FunctionTester, session: FunctionSession, findings: Sequence[Finding]
) -> Exception | None:
    """That of the first case in the message that raises one."""
    for finding in findings:
        if finding.verdict == Verdict.REFUSED:
            tester.run([finding.smallest.case])
            return session.error
    return None


def assert_conforms(
    op: str,
    function: Function,
    *,
    where: str | None = None,
    depth: str = "standard",
    tensors: str = "numpy",
    specs: SpecFolder = None,
    seed: int = 0,
) -> CaseCounts:
    """Call `function` on the valid cases of the operator `op`, and check each result.

    Inputs go by position. Attributes that the function's signature names go by keyword, and cases
    are chosen in which all others have their default.

    Args:
        op: The operator, such as "Softmax" or "com.microsoft.FastGelu".
        function: It returns a tensor, or a tuple of them, and leaves its inputs unchanged.
        where: An expression over the features of a case, such as "dtype == 'float32'".
        depth: "smoke", "standard" or "deep".
        tensors: "numpy" passes arrays, and "torch" passes PyTorch tensors.
        specs: A folder of specs. An operator that it lacks has its shipped spec.
        seed: Another seed gives other cases.

    Returns:
        How many cases ran, and how many were left out and why.

    Raises:
        AssertionError: A case failed, or no case ran.
        ValueError: An argument is wrong, or the function's signature does not fit the operator.
    """
    chosen = _selected(op, function, where, depth, tensors, specs, seed)
    session = FunctionSession(chosen.binding)
    alone = examine(chosen.cases, [session])
    taken = readings_taken(alone)
    results = [hold_to(result, taken) for result in alone]
    unjudged = Counter(filter(None, map(why_unjudged, results)))
    reasons = unjudged + Counter(chosen.left_out)
    counts = CaseCounts(len(results) - unjudged.total(), reasons.total(), dict(reasons))
    if not counts.ran:
        raise AssertionError(failure_text.no_case_text(chosen, reasons))
    if not (failed := sum(result.verdict.is_failure for result in results)):
        return counts
    tester = FunctionTester(chosen, session, taken)
    findings = investigate(tester, results, EXPLAINED_CAUSES)
    message = failure_text.findings_text(chosen, counts, failed, findings)
    raise AssertionError(message) from _exception(tester, session, findings)


class FunctionCase:
    """One case with the function that it tests. pytest takes `__name__` as the test's id."""

    def __init__(
        self, case: Case, chosen: FunctionSelection, examiner: Examiner, session: FunctionSession
    ) -> None:
        self.__name__, self.features = case.id, case.features
        self._case, self._chosen, self._examiner, self._session = case, chosen, examiner, session

    def __repr__(self) -> str:
        return self.__name__

    def check(self) -> None:
        """Raises AssertionError if the function fails, and skips if it leaves the case out."""
        # Each check calls the function, so that its output and its exception belong to this test.
        (alone,) = examine([self._case], [self._session])
        error, self._examiner.alone[self._case.id] = self._session.error, alone
        result = self._examiner.result(self._case, self._chosen.cases)
        if reason := why_unjudged(result):
            pytest.skip(reason)
        if result.verdict.is_failure:
            message = failure_text.case_text(self._chosen.binding, result)
            raise AssertionError(message) from (
                error if result.verdict == Verdict.REFUSED else None
            )


def cases(
    op: str,
    function: Function,
    *,
    where: str | None = None,
    depth: str = "standard",
    tensors: str = "numpy",
    specs: SpecFolder = None,
    seed: int = 0,
) -> list[FunctionCase]:
    """The cases that `assert_conforms` would run, for `pytest.mark.parametrize`.

    The function is not called until a case's `check()` is.
    """
    chosen = _selected(op, function, where, depth, tensors, specs, seed)
    session = FunctionSession(chosen.binding)
    examiner = Examiner(session)
    return [FunctionCase(case, chosen, examiner, session) for case in chosen.cases]
