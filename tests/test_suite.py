"""The pytest suite, run from another folder as an engine's maintainers would."""

import xml.etree.ElementTree as ET

import pytest

FAULT = "DepthToSpace.crd_as_dcr_for_blocksize_3"
RULE = "{op: DepthToSpace, when: blocksize == 3, verdict: wrong_value, reason: Known%s}"


def suite(project, *options, rule=None, fault=FAULT):
    if rule is not None:
        project.write(
            "known.yaml", f"engine: backend:planted_backend\nexpectations:\n  - {RULE % rule}"
        )
        options = ("--expect=known.yaml", *options)
    chosen = ("--engine", "backend:planted_backend", "--op", "depthtospace")
    return project.suite(*chosen, *options, PLANTED_FAULT=fault)


def test_an_unknown_fault_fails_with_its_values(project):
    done = suite(project, "--junitxml=junit.xml", "-n", "2")
    assert done.returncode == 1
    failed = [
        c
        for c in ET.parse(project.folder / "junit.xml").iter("testcase")
        if c.find("failure") is not None
    ]
    assert failed
    for case in failed:
        assert "backend:planted_backend-DepthToSpace-v" in case.get("name")
        assert "blocksize3-CRD" in case.get("name")
        assert "expected:" in case.find("failure").text


def test_a_known_fault_is_an_xfail(project):
    done = suite(project, rule="")
    assert (done.returncode, "xfailed" in done.stdout) == (0, True)


def test_a_stale_rule_fails_the_run(project):
    done = suite(project, "--depth", "smoke", rule="", fault="")
    assert (done.returncode, "known.yaml:3: stale" in done.stdout) == (1, True)


@pytest.mark.parametrize(
    "options", [("-k", "not blocksize3"), ("--depth", "smoke"), ("--case-seed", "5")]
)
def test_a_partial_selection_makes_no_rule_stale(project, options):
    assert suite(project, *options, rule="").returncode == 0


def test_a_fault_of_some_cpus_is_never_stale(project):
    assert suite(project, rule=", cpu_dependent: true", fault="").returncode == 0


def test_a_rule_for_other_versions_does_not_apply(project):
    assert suite(project, rule=", versions: '<1'").returncode == 1
    assert suite(project, rule=", versions: '<1'", fault="").returncode == 0


def test_a_misspelt_operator_gets_a_suggestion(project):
    done = suite(project, "--op", "Convv")
    assert done.returncode == 2
    assert "Did you mean 'Conv'?" in done.stdout
    assert "Traceback" not in done.stdout
