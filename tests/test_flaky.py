"""A stall or a chance fault is not told as a rule."""

import random
import shutil

import pytest

from conftest import Project
from opconform.engines.session import ReferenceSession
from opconform.examine import flaky
from opconform.examine.examine import examine
from opconform.model.outcome import Outcome
from opconform.model.result import Engine, Verdict

SMOKE = ("run", "--op", "DepthToSpace", "--depth", "smoke", "--out", "out", "--jobs", 1)
BY_CHANCE = """
    import random
    fault, chance = os.environ["FAULT"], sys.__dict__.setdefault("chance", random.Random(1))
    if "chance" in fault and chance.random() < 0.3:
        outputs[0] = outputs[0] + 1
    if "steady" in fault and node.get("blocksize") == 3:
        outputs[0] = outputs[0] * 0
"""


def test_a_stall_gives_no_finding(project):
    stall = "if not os.path.exists('stalled'): open('stalled', 'w').close(), time.sleep(600)"
    engine = project.backend("stalling", stall)
    done = project.opconform(*SMOKE, "--engine", engine, "--timeout", 1)
    assert project.findings() == []
    assert {result["verdict"] for result in project.results()} == {"pass", "unsupported"}
    assert "and a fresh one was not" in done.stdout


@pytest.fixture(scope="module")
def chance_run(shared_project):
    shared_project.backend("dice", BY_CHANCE)
    shared_project.opconform(*SMOKE, "--engine", "backend:dice", FAULT="chance")
    return shared_project.folder


@pytest.fixture
def dice(chance_run, tmp_path):
    shutil.copytree(chance_run, tmp_path, dirs_exist_ok=True)
    return Project(tmp_path)


def test_a_chance_fault_is_marked_and_claims_no_rule(dice):
    failures = [result for result in dice.results() if result["verdict"] == "wrong_value"]
    assert len(failures) > 3
    assert [result.get("flaky") for result in failures] == [True] * len(failures)
    assert sum("flaky" in result for result in dice.results()) == len(failures)
    (finding,) = dice.findings()
    assert (finding["flaky"], finding["when"], finding["exact"]) == (True, "true", False)
    for page in ("README.md", "ops/DepthToSpace.md", finding["ticket"]):
        text = (dice.folder / "out" / page).read_text()
        assert ("flaky" in text, "always" in text, "whenever" in text) == (True, False, False)
    assert dice.python(f"out/{finding['script']}", FAULT="chance").returncode == 1
    assert dice.python(f"out/{finding['script']}", FAULT="").returncode == 0


def test_a_flaky_expectation_is_never_stale_and_hides_no_steady_fault(dice):
    dice.opconform("expect", "out", "--into", "known.yaml")
    assert "flaky: true" in (dice.folder / "known.yaml").read_text()
    chosen = ("--op", "DepthToSpace", "--depth=smoke", "--engine=backend:dice")
    for fault, status in (("chance", 0), ("", 0), ("steady", 1)):
        gate = (*SMOKE, "--engine", "backend:dice", "--budget", 0, "--expect", "known.yaml")
        assert "stale" not in dice.opconform(*gate, status=status, FAULT=fault).stdout
        assert dice.suite(*chosen, "--expect=known.yaml", FAULT=fault).returncode == status


def test_a_steady_fault_keeps_its_rule_beside_a_chance_fault(dice):
    dice.opconform(*SMOKE, "--engine", "backend:dice", FAULT="chance steady")
    found = {(finding["when"], finding["flaky"]) for finding in dice.findings()}
    assert found == {("blocksize == 3", False), ("true", True)}


def test_diff_does_not_take_chance_for_a_change(dice):
    (dice.folder / "out").rename(dice.folder / "before")
    dice.backend("dice", BY_CHANCE.replace("Random(1)", "Random(2)"))
    dice.opconform(*SMOKE, "--engine", "backend:dice", FAULT="chance")
    assert "0 broke, 0 fixed" in dice.opconform("diff", "before", "out").stdout


def test_replay_marks_a_chance_fault_too(dice):
    dice.opconform("export", "--op", "DepthToSpace", "--depth", "smoke", "--out", "cases")
    replay = ("replay", "cases", "--engine", "backend:dice", "--out", "replayed", "--jobs", 1)
    for fault, marks in (("chance", {True}), ("steady", {None})):
        dice.opconform(*replay, status=1, FAULT=fault)
        wrong = [r for r in dice.results("replayed") if r["verdict"] == "wrong_value"]
        assert {result.get("flaky") for result in wrong} == marks


class Unsteady(ReferenceSession):
    """The reference, which fails a `share` of its calls with a `verdict`."""

    can_vary = True

    def __init__(self, verdict, share):
        self.known = Engine("unsteady", "reference", "1", {}, True)
        self.verdict, self.share, self.chance = verdict, share, random.Random(0)

    def _evaluate(self, call):
        outcome = super()._evaluate(call)
        if self.chance.random() >= self.share:
            return outcome
        if self.verdict == Verdict.WRONG_SHAPE:
            return Outcome([outcome.outputs[0][None]])
        return Outcome(verdict=self.verdict, message="no")


@pytest.mark.parametrize("verdict", ["wrong_shape", "refused", "crash", "timeout"])
def test_nine_in_ten_are_recognised_one_by_one_and_no_steady_failure_is(smoke, verdict):
    cases = [case for case in smoke("Relu") if not case.invalid] * 8
    for share, lowest, highest in ((0.3, 0.9, 1), (1, 0, 0)):
        # A timeout counts only the second time, so it is reported on 9% of the calls.
        session = Unsteady(Verdict(verdict), share**2 if verdict == "timeout" else share)
        failures = [r for case in cases for r in examine([case], [session]) if r.verdict == verdict]
        marks = [flaky.marked([failure], session, {})[0].flaky for failure in failures]
        assert lowest <= sum(marks) / len(marks) <= highest
