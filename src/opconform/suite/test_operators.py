"""One test for each case on each engine, and one for each engine, and one for each expectation."""

from collections import Counter
from collections.abc import Sequence
from typing import NoReturn

import pytest

from opconform.examine.expectations import Expectation
from opconform.examine.unsupported import has_computed
from opconform.model.case import Case, Depth
from opconform.model.result import Result, Verdict, is_own_error
from opconform.scripts import wording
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
        metafunc.parametrize("engine", list(selection(metafunc.config).examiners))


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
    examiner, siblings, rules = (
        chosen.examiners[engine],
        chosen.plans[case.source_name].cases,
        chosen.rules[engine],
    )
    result = examiner.result(case, siblings)
    if result.verdict == Verdict.PASS:
        return
    _xfail_if_expected(rules, result)
    if not result.verdict.is_failure:
        _left_out(pytestconfig, engine, result)
    suspected = any(rule.only_flaky and rule.op == case.source_name for rule in rules)
    result = examiner.run_again(result, siblings, suspected=suspected)
    _xfail_if_expected(rules, result)
    verdict = f"{result.verdict}{' (flaky)' * result.flaky}"
    shown = wording.example_text(wording.example_of(result))
    pytest.fail(f"{verdict} on {engine}: {result.judgement.detail}\n{shown}", pytrace=False)


def test_engine_computes(pytestconfig: pytest.Config, engine: str) -> None:
    """No expectation excuses an engine that computes nothing. It runs cases itself."""
    chosen, said = selection(pytestconfig), Counter[str]()
    for plan in chosen.plans.values():
        for case in (case for case in plan.cases if not case.invalid):
            result = chosen.examiners[engine].result(case, plan.cases)
            if has_computed(result.verdict, result.judgement.detail, case.features):
                return
            said[f"{result.verdict}: {result.judgement.detail}"] += 1
    reasons = "".join(f"\n  {words} ({number})" for words, number in said.most_common(3))
    pytest.fail(f"{engine} computed no case at all.{reasons}", pytrace=False)


def test_expectation_is_not_stale(
    pytestconfig: pytest.Config, engine: str, rule: Expectation
) -> None:
    """It runs the cases that the rule covers itself, so no selection of tests can mislead it."""
    chosen = selection(pytestconfig)
    if rule.need_not_show:
        pytest.skip(f"the fault depends on {'chance' if rule.flaky else 'the CPU'}: never stale")
    if rule.depth == Depth.DEEP and chosen.depth != Depth.DEEP:
        pytest.skip("the fault shows only at depth deep")
    cases = chosen.plan_for_rule(rule.op, rule.depth).cases
    covered = [
        case
        for case in cases
        if any(rule.covers(rule.op, case.features_at(run)) for run in range(len(case.runs)))
    ]
    results = (chosen.examiners[engine].result(case, cases) for case in covered)
    if not any(r.verdict in rule.verdicts and rule.holds(r.case.features) for r in results):
        pytest.fail(
            f"{rule.place}: stale: none of the {len(covered)} cases of {rule.op} with "
            f"'{rule.when.text}' is {' or '.join(sorted(rule.verdicts))} any more. Remove it.",
            pytrace=False,
        )
