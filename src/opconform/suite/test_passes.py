"""One test for each rewrite case on each optimizer, and one for each expectation."""

import contextlib
from collections.abc import Iterator, Sequence

import pytest

from opconform.engines.worker_session import TaskError
from opconform.generate.rewrite_cases import LEVELS, RewriteCases
from opconform.model.depth import Depth
from opconform.passes import pass_gate
from opconform.passes.pass_case import PassCase, pass_cases
from opconform.passes.pass_expectations import PassExpectation
from opconform.passes.pass_wording import culprit
from opconform.passes.tasks import integration_model
from opconform.passes.trial import Trial
from opconform.passes.trials import Trials
from opconform.suite.pass_selection import PassSelection, pass_selection
from opconform_engines.optimizers.catalog import ONNX

__all__ = ["TestPasses"]


def _cases(chosen: PassSelection, label: str) -> Iterator[tuple[str, PassCase, int]]:
    tested = chosen.tested[label]
    for generator in chosen.generators.values():
        found = pass_cases(generator, tested.level, forms=tested.workers.name.entry.format == ONNX)
        yield from ((label, pass_case, stage) for stage, pass_case in found)


def _hold(rules: Sequence[PassExpectation], pass_case: PassCase, trials: Sequence[Trial]) -> None:
    known, unknown = list[str](), list[str]()
    for t in (trial for trial in trials if trial.is_cause):
        facts = t.passes, pass_case.rewrite, pass_case.case.features, t.verdict
        rule = next((rule for rule in rules if rule.expects(*facts)), None)
        line = f"{culprit(t.passes)}: {t.verdict}: {rule.reason if rule else t.detail}"
        (known if rule else unknown).append(line)
    if unknown:
        pytest.fail("\n".join(unknown), pytrace=False)
    if known:
        raise pytest.xfail.Exception("; ".join(known), pytrace=False)
    if not any(trial.fired for trial in trials):
        details = (trial.detail for trial in trials if trial.detail)
        pytest.skip(next(details, "not exercised: no pass fired"))


class TestPasses:
    """A class, so that its hook can stand beside that of the operators in one module."""

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        chosen = pass_selection(metafunc.config)
        if "pass_case" in metafunc.fixturenames:
            cases = [case for label in chosen.tested for case in _cases(chosen, label)]
            names = [f"{label}-{pass_case.case.id}" for label, pass_case, _ in cases]
            metafunc.parametrize(["optimizer", "pass_case", "stage"], cases, ids=names)
        elif "known_fault" in metafunc.fixturenames:
            rules = [(label, rule) for label, found in chosen.rules.items() for rule in found]
            rules = [
                (o, r) for o, r in rules if not r.rewrites or chosen.generators.keys() & r.rewrites
            ]
            names = [
                f"{label}-{rule.place.path.stem}-line{rule.place.line}" for label, rule in rules
            ]
            metafunc.parametrize(["optimizer", "known_fault"], rules, ids=names)
        else:
            metafunc.parametrize("optimizer", list(chosen.tested))

    def test_case(
        self, pytestconfig: pytest.Config, optimizer: str, pass_case: PassCase, stage: int
    ) -> None:
        chosen = pass_selection(pytestconfig)
        tested = chosen.tested[optimizer]
        try:
            trials = Trials(tested.workers, pass_case)
        except TaskError as error:
            found = [pass_gate.untried(error)]
        else:
            found = tested.search(pass_case.rewrite).examine(trials, stage, tested.level)
        _hold(chosen.rules[optimizer], pass_case, found)

    def test_something_is_measured(self, pytestconfig: pytest.Config, optimizer: str) -> None:
        """Else a broken optimizer would only be skipped. The first judged pass ends the test."""
        chosen = pass_selection(pytestconfig)
        tested = chosen.tested[optimizer]
        cases, declined, tried = 0, list[Trial](), list[Trial]()
        for _, pass_case, stage in _cases(chosen, optimizer):
            try:
                trials = Trials(tested.workers, pass_case)
            except TaskError as error:
                declined.append(pass_gate.untried(error))
                continue
            cases += 1
            found = tested.search(pass_case.rewrite).examine(trials, stage, tested.level)
            tried += found
            if any(map(pass_gate.is_judged, found)):
                break
        if why := pass_gate.why_unmeasured(cases, declined, tried):
            pytest.fail(f"nothing was measured for {optimizer}: {why}", pytrace=False)

    def test_integration(self, pytestconfig: pytest.Config, optimizer: str) -> None:
        chosen = pass_selection(pytestconfig)
        tested = chosen.tested[optimizer]
        if (built := integration_model(tested.workers, chosen.rewrites)) is None:
            pytest.skip("there are fewer than two graphs to join")
        trials = Trials(tested.workers, built[0])
        search = tested.search("")
        found = search.pipelines(trials, ())
        _hold(chosen.rules[optimizer], built[0], [*found, *search.hangs(trials, found)])

    def test_expectation_is_not_stale(
        self, pytestconfig: pytest.Config, optimizer: str, known_fault: PassExpectation
    ) -> None:
        """It runs the standard cases that the rule covers, whatever the run's depth and seed."""
        chosen, rule = pass_selection(pytestconfig), known_fault
        for name in rule.rewrites or chosen.known:
            generator = RewriteCases(chosen.known[name])
            for level in (LEVELS[Depth.SMOKE], LEVELS[Depth.STANDARD]):
                found = [pass_case for _, pass_case in pass_cases(generator, level)]
                for pass_case in (s for s in found if rule.covers(name, s.case.features)):
                    with contextlib.suppress(TaskError):
                        trials = Trials(chosen.tested[optimizer].workers, pass_case)
                        if trials.trial(rule.passes).verdict in rule.verdicts:
                            return
        pytest.fail(f"{rule.place}: stale: no case fails so any more. Remove it.", pytrace=False)
