"""One test for each case on each engine, and one for each expectation."""

import pytest

from opconform.judge.expectations import Expectation
from opconform.model.case import Case, Depth
from opconform.model.result import Verdict
from opconform.report import wording
from opconform.suite.selection import selection

__all__ = ["pytest_generate_tests", "test_case", "test_expectation_is_not_stale"]


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "case" in metafunc.fixturenames:
        cases = list(selection(metafunc.config).cases())
        metafunc.parametrize(["engine", "case"], cases, ids=[f"{e}-{case.id}" for e, case in cases])
    if "rule" in metafunc.fixturenames:
        rules = [
            (e, rule) for e, found in selection(metafunc.config).rules.items() for rule in found
        ]
        names = [f"{e}-{rule.op}-{rule.place.path.stem}-line{rule.place.line}" for e, rule in rules]
        metafunc.parametrize(["engine", "rule"], rules, ids=names)


def test_case(pytestconfig: pytest.Config, engine: str, case: Case) -> None:
    chosen = selection(pytestconfig)
    result = chosen.examiners[engine].result(case, chosen.plans[case.op].cases)
    if result.verdict == Verdict.PASS:
        return
    if not result.verdict.is_failure:
        pytest.skip(f"{result.verdict}: {result.judgement.detail}")
    for rule in chosen.rules[engine]:
        if rule.expects(case.op, case.features, result.verdict):
            # A traceback costs more than the case did.
            raise pytest.xfail.Exception(f"{result.verdict}: {rule.reason}", pytrace=False)
    shown = wording.example_text(wording.example_of(result))
    pytest.fail(f"{result.verdict} on {engine}: {result.judgement.detail}\n{shown}", pytrace=False)


def test_expectation_is_not_stale(
    pytestconfig: pytest.Config, engine: str, rule: Expectation
) -> None:
    """It runs the cases that the rule covers itself, so no selection of tests can mislead it."""
    chosen = selection(pytestconfig)
    if rule.cpu_dependent:
        pytest.skip("the fault depends on the CPU, so it is never stale")
    if rule.depth == Depth.DEEP and chosen.depth != Depth.DEEP:
        pytest.skip("the fault shows only at depth deep")
    cases = chosen.plan_for_rule(rule.op, rule.depth).cases
    covered = [case for case in cases if rule.covers(case.op, case.features)]
    if not any(chosen.examiners[engine].result(c, cases).verdict in rule.verdicts for c in covered):
        pytest.fail(
            f"{rule.place}: stale: none of the {len(covered)} cases of {rule.op} with "
            f"'{rule.when.text}' is {' or '.join(sorted(rule.verdicts))} any more. Remove it.",
            pytrace=False,
        )
