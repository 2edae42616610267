"""The pytest suite with `--graphs`, on an engine with a faulty rewrite."""

import os
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest

from graph_patterns import NAMED, write_patterns

ENGINE = "backend:moody_backend"
FAULT = "Sub and Relu lose the Relu"
OWN = ("--specs=specs", *NAMED)
RULE = "{op: graphs, when: shrunk == 'Relu+Sub', verdict: wrong_value, reason: Known, depth: %s}"
# The whole default selection, made small. Reading the shipped patterns alone takes seconds.
FEW_GRAPHS = """
from pathlib import Path
from opconform.generate.graphs import selection
from opconform.spec import rewrites
selection.load_rewrites = lambda folder: rewrites._under(Path("specs"))
selection.RANDOM_GRAPHS = dict.fromkeys(selection.RANDOM_GRAPHS, 0)
"""


@pytest.fixture
def suite(project):
    write_patterns(project)
    project.write("few_graphs.py", FEW_GRAPHS)
    folders = (Path(__file__).parent, project.folder)
    project.environment = {"PYTHONPATH": os.pathsep.join(map(str, folders)), "MOODS": "moods"}

    def run(*options, moods=FAULT, rule_depth=None):
        project.write("moods", moods)
        if rule_depth:
            project.write("known.yaml", f"engine: {ENGINE}\nexpectations: [{RULE % rule_depth}]")
            options = (*options, "--expect=known.yaml")
        return project.suite("-p", "few_graphs", "--graphs", "--engine", ENGINE, *options)

    return run


def test_the_graphs_fail_that_the_command_fails_and_show_their_cause(project, suite):
    assert suite(*OWN, "--graph-count=24", "--junitxml=junit.xml").returncode == 1
    project.opconform("graphs", *OWN, "--count=24", "--engine", ENGINE, "--out=out", "--jobs=1")
    tests = {t.get("name"): t for t in ET.parse(project.folder / "junit.xml").iter("testcase")}
    shown = {name: t.findtext("failure") for name, t in tests.items()}
    lines = {f"test_case[{ENGINE}-{line['case']}]": line for line in project.results()}
    assert len(lines) == 24 and not any("Passes" in t.get("classname") for t in tests.values())
    assert {name for name in tests if name.startswith("test_case")} == lines.keys()
    failing = {name for name, line in lines.items() if "finding" in line}
    assert failing and failing == {name for name, text in shown.items() if text}
    for name in failing:
        assert shown[name].startswith(lines[name]["verdict"])
        assert "It shrinks to Sub+Relu." in shown[name] and "expected" in shown[name]


def test_a_rule_over_the_cause_is_an_xfail_until_it_is_stale(suite):
    known = suite("--depth=smoke", rule_depth="smoke")
    assert known.returncode == 0 and "1 xfailed" in known.stdout and "skipped" not in known.stdout
    fixed = suite("--depth=smoke", rule_depth="smoke", moods="")
    assert (fixed.returncode, "known.yaml:2: stale" in fixed.stdout) == (1, True)


@pytest.mark.parametrize(
    ("options", "rule_depth"), [((), "standard"), (NAMED, "smoke"), (("--case-seed=1",), "smoke")]
)
def test_a_partial_selection_makes_no_rule_stale(suite, options, rule_depth):
    done = suite("--depth=smoke", *options, rule_depth=rule_depth, moods="")
    assert (done.returncode, "1 skipped" in done.stdout) == (0, True)


def test_an_engine_that_computes_nothing_fails_whatever_is_selected(suite):
    done = suite(*OWN, "--depth=smoke", "-k", "activated_sum", moods="lacks Add\nlacks Sub")
    assert (done.returncode, "computed no case at all" in done.stdout) == (1, True)


def test_a_count_needs_graphs(project):
    done = project.suite("--graph-count=5", "--op=Relu", "--engine=reference")
    assert (done.returncode, "Add --graphs" in done.stdout) == (2, True)
