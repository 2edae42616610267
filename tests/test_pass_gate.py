"""An optimizer of which nothing was measured, or that hangs, does not pass a gate."""

import shlex
import sys
from types import SimpleNamespace

import pytest

from opconform.engines.worker_session import TaskError
from opconform.model.result import Verdict
from opconform.passes import pass_gate
from opconform.passes.optimizer_workers import Listing, OptimizerError, OptimizerWorkers
from opconform.passes.pass_expectations import load_rules
from opconform.passes.search import PassSearch
from opconform.passes.trial import Reason, Trial
from opconform.spec.rewrites import INTEGRATION
from opconform.suite import pass_selection, test_passes
from pass_helpers import run_passes

TOOL = """
    import shutil, sys
    if sys.argv[1] == "--help":
        print("--fuse")
    elif sys.argv[0].endswith("broken.py"):
        sys.exit("driver version 535 is not supported")
    else:
        shutil.copy(*sys.argv[2:])
"""
CHOSEN = ("--rewrite=log_of_softmax", "--depth=smoke", "--expect=none.yaml")


@pytest.fixture(scope="module")
def tools(shared_project, sessions):
    shared_project.write("none.yaml", "optimizer: command")
    paths = {name: shared_project.write(f"{name}.py", TOOL) for name in ("broken", "copying")}
    return {n: f"command:{shlex.join([sys.executable, '-IS', str(p)])}" for n, p in paths.items()}


def test_a_tool_that_declines_every_model_fails_the_gate(shared_project, tools, capsys):
    run_passes(shared_project, tools["broken"], *CHOSEN, status=1)
    printed = capsys.readouterr().out
    assert "nothing was measured: " in printed and "driver version 535" in printed
    pages = [text for path, text in shared_project.snapshot("out").items() if path.endswith(".md")]
    assert [b"Nothing was measured" in page for page in pages] == [True] * 3


def test_a_tool_that_runs_and_changes_nothing_passes_it(shared_project, tools):
    run_passes(shared_project, tools["copying"], *CHOSEN)


def raising(verdict):
    def apply(*arguments):
        raise OptimizerError(verdict, "it gave up")

    return apply


@pytest.mark.parametrize(
    ("verdict", "stored"), [(Verdict.REFUSED, "not_run"), (Verdict.TIMEOUT, "timeout")]
)
def test_an_optimizer_that_takes_no_case_fails_the_gate_whatever_is_expected(
    shared_project, tools, monkeypatch, verdict, stored
):
    monkeypatch.setattr(OptimizerWorkers, "apply", raising(verdict))
    rule = "{pass: [], verdict: timeout, reason: Known}"
    shared_project.write("known.yaml", f"{{optimizer: command, expectations: [{rule}]}}")
    run_passes(shared_project, tools["copying"], *CHOSEN, "--expect=known.yaml", status=1)
    assert {r["verdict"] for r in shared_project.results() if not r["pass"]} == {stored}


def test_pytest_is_not_all_skips_for_such_a_tool(tools, sessions, monkeypatch):
    monkeypatch.setattr(pass_selection, "WorkerSession", sessions)
    option = SimpleNamespace(
        optimizer=list(tools.values()),
        rewrite=["log_of_softmax"],
        pass_depth="smoke",
        case_timeout=10,
        case_seed=0,
        specs=None,
        expect_passes=None,
        graphs=False,
    )
    config = SimpleNamespace(option=option, stash=pytest.Stash(), add_cleanup=lambda close: None)
    test = test_passes.TestPasses().test_something_is_measured
    test(config, tools["copying"])
    with pytest.raises(pytest.fail.Exception, match=r"nothing was measured .* version 535"):
        test(config, tools["broken"])
    monkeypatch.setattr(OptimizerWorkers, "apply", raising(Verdict.REFUSED))
    with pytest.raises(pytest.fail.Exception, match="with no pass: it gave up"):
        test(config, tools["copying"])


def test_only_the_optimizers_own_hang_is_held_against_it():
    assert pass_gate.untried(OptimizerError(Verdict.TIMEOUT, "")).is_cause
    assert pass_gate.untried(TaskError(Verdict.TIMEOUT, "")).verdict == Verdict.NOT_RUN


class HangsTogether:
    """No pass changes the model. With both `b` and `c`, the optimizer hangs."""

    workers = SimpleNamespace(name=SimpleNamespace(entry=SimpleNamespace(grouped=True)))
    pass_case = SimpleNamespace(case=SimpleNamespace(pinned=None), origin=None)
    round_trip = Trial(())

    def __init__(self):
        self.results = {}

    def digest(self, passes):
        return self.results.setdefault(passes, None if {"b", "c"} <= set(passes) else "same")

    def trial(self, passes):
        if self.digest(passes):
            return Trial(passes)
        return Trial(passes, Verdict.TIMEOUT, reason=Reason.FAILS, blamed=passes)


def test_a_hang_of_a_group_is_kept_though_neither_half_hangs():
    search = PassSearch(Listing("1", list("abcd"), {"default": ["a"]}))
    found = search.examine(HangsTogether(), 0, 1)
    assert [(t.passes, t.verdict) for t in found if t.is_cause] == [(("b", "c"), "timeout")]


def test_a_known_wrong_value_does_not_cover_a_hang_on_the_integration_model(project):
    rule = "{pass: fuse, verdict: wrong_value, reason: Known}"
    path = project.write("known.yaml", f"{{optimizer: command, expectations: [{rule}]}}")
    (rule,) = load_rules(path, {})
    assert rule.expects(("fuse",), INTEGRATION, {}, Verdict.WRONG_SHAPE)
    assert not rule.expects(("fuse",), INTEGRATION, {}, Verdict.TIMEOUT)
