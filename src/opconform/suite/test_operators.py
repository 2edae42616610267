"""One test for each case on each engine, and one for each engine, and one for each expectation.

With `--graphs`, the cases are generated graphs.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NoReturn

import pytest

from opconform.examine.expectations import Expectation
from opconform.examine.unsupported import has_computed
from opconform.model.case import Case
from opconform.model.result import Result, Verdict, is_own_error
from opconform.suite.selection import selection

__all__ = [
    "pytest_generate_tests",
    "test_case",
    "test_engine_computes",
    "test_expectation_is_not_stale",
]


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "case" in metafunc.fixturenames:
        cases = list(selection(metafunc.config).cases())
        metafunc.parametrize(["engine", "case"], cases, ids=[f"{e}-{case.id}" for e, case in cases])
    elif "rule" in metafunc.fixturenames:
        rules = [
            (e, rule) for e, found in selection(metafunc.config).rules.items() for rule in found
        ]
        names = [f"{e}-{rule.op}-{rule.place.path.stem}-line{rule.place.line}" for e, rule in rules]
        metafunc.parametrize(["engine", "rule"], rules, ids=names)
    elif metafunc.function is test_engine_computes:
        metafunc.parametrize("engine", list(selection(metafunc.config).sessions))


def _left_out(config: pytest.Config, engine: str, result: Result) -> NoReturn:
    case, verdict, detail = result.case, result.verdict, result.judgement.detail
    if (
        selection(config)
        .unsupported[engine]
        .is_lost(case.source_name, case.id, case.features, verdict, detail)
    ):
        pytest.fail(f"newly {verdict} on {engine}, against the expectations: {detail}", False)
    if config.option.fail_on_own_error and is_own_error(verdict, detail):
        pytest.fail(f"no fault of {engine}: {detail}", pytrace=False)
    pytest.skip(f"{verdict}: {detail}")


def _xfail_if_expected(rules: Sequence[Expectation], result: Result) -> None:
    for rule in rules:
        if rule.expects(
            result.case.source_name, result.case.features, result.verdict, result.flaky
        ):
            # A traceback costs more than the case did.
            raise pytest.xfail.Exception(f"{result.verdict}: {rule.reason}", pytrace=False)


def test_case(pytestconfig: pytest.Config, engine: str, case: Case) -> None:
    chosen = selection(pytestconfig)
    result, rules = chosen.result(engine, case), chosen.rules[engine]
    if result.verdict == Verdict.PASS:
        return
    _xfail_if_expected(rules, result)
    if not result.verdict.is_failure:
        _left_out(pytestconfig, engine, result)
    result = chosen.run_again(engine, result)
    _xfail_if_expected(rules, result)
    verdict = f"{result.verdict}{' (flaky)' * result.flaky}"
    shown = chosen.shown(engine, result)
    pytest.fail(f"{verdict} on {engine}: {result.judgement.detail}\n{shown}", pytrace=False)


def test_engine_computes(pytestconfig: pytest.Config, engine: str) -> None:
    """No expectation excuses an engine that computes nothing. It runs cases itself."""
    chosen, said = selection(pytestconfig), Counter[str]()
    for case in (case for case in chosen.each_case() if not case.invalid):
        result = chosen.result(engine, case)
        if has_computed(result.verdict, result.judgement.detail, case.features):
            return
        said[f"{result.verdict}: {result.judgement.detail}"] += 1
    reasons = "".join(f"\n  {words} ({number})" for words, number in said.most_common(3))
    pytest.fail(f"{engine} computed no case at all.{reasons}", pytrace=False)


def test_expectation_is_not_stale(
    pytestconfig: pytest.Config, engine: str, rule: Expectation
) -> None:
    """It runs the cases that the rule covers itself, so no selection of tests can mislead it."""
    chosen, covered = selection(pytestconfig), 0
    if reason := chosen.why_never_stale(rule):
        pytest.skip(reason)
    for result in chosen.covered(engine, rule):
        if result.verdict in rule.verdicts and rule.holds(result.case.features):
            return
        covered += 1
    pytest.fail(
        f"{rule.place}: stale: none of the {covered} cases of {rule.op} with "
        f"'{rule.when.text}' is {' or '.join(sorted(rule.verdicts))} any more. Remove it.",
        pytrace=False,
    )
