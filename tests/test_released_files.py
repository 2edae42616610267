"""The files that the release stored, and the programs written against it, used as users do.

Nothing here imports a private name. See `released/README.md`.
"""

import json
import shutil
import sys

import numpy as np
import pytest

import opconform_reference as reference
from conftest import ROOT, Project

RELEASED = ROOT / "tests/released"
OWN = ("--specs", "specs", "--depth", "smoke", "--jobs", 1)
ENGINES = ("--engine", "toy[order=F]", "--engine", "toy-nodes", "--engine", "backend:toy_engine")
FINDING = "toy_nodes_depthtospace_wrong_crd"
MENDED = {"TOY_IS_MENDED": "1"}


@pytest.fixture
def project(tmp_path):
    copy = Project(shutil.copytree(RELEASED, tmp_path / "released"))
    copy.environment = {"PYTHONPATH": str(copy.folder / "engines")}
    return copy


def stored(name):
    return json.loads((RELEASED / name).read_text())


def verdicts(results):
    return {(result["case"], result["engine"]): result["verdict"] for result in results}


def keys(value, place=""):
    """Where a reader of this JSON finds something."""
    if isinstance(value, list):
        return set().union(*(keys(entry, place) for entry in value))
    if isinstance(value, dict):
        return {place}.union(*(keys(entry, f"{place}/{key}") for key, entry in value.items()))
    return {place}


def assert_same_results(project, out):
    before, now = Project(RELEASED).results(out), project.results(out)
    assert verdicts(before).items() <= verdicts(now).items()
    assert keys(before) <= keys(now)


def test_explain_shows_a_finding_and_a_case_with_the_same_data(project):
    assert "mode == 'CRD'" in project.opconform("explain", FINDING, "--out", "run").stdout
    for folder in ("run", "replay"):
        failure = next(r for r in project.results(folder) if r["verdict"] == "wrong_value")
        shown = project.opconform("explain", failure["case"], "--from", folder).stdout
        assert failure["detail"] in shown and failure.get("actual", "") in shown


def test_the_engines_give_the_same_results_and_pass_the_old_expectations(project):
    project.opconform("run", *OWN, *ENGINES, "--out", "run", "--expect", "expectations")
    assert_same_results(project, "run")
    before, now = stored("run/findings.json"), project.findings("run")
    assert {(f["name"], f["when"]) for f in before} == {(f["name"], f["when"]) for f in now}
    assert keys(before) <= keys(now)
    project.opconform("diff", RELEASED / "run", "run")


def test_update_keeps_the_old_columns_and_diff_sees_the_change(project):
    project.opconform("run", *OWN, "--engine", "toy-nodes", "--update", "--out", "run", **MENDED)
    kept = [f for f in stored("run/findings.json") if f["name"] != FINDING]
    assert [f["name"] for f in project.findings("run")] == [f["name"] for f in kept]
    assert all((project.folder / "run" / finding["script"]).exists() for finding in kept)
    assert "CRD" in project.opconform("diff", "run", RELEASED / "run", status=1).stdout


def test_expect_keeps_old_expectations_and_writes_new_ones_from_an_old_run(project):
    def rules(folder):
        files = project.snapshot(folder).items()
        return {name: text.count(b"when: mode == 'CRD'") for name, text in files}

    before = rules("expectations")
    for target in ("expectations", "new"):
        project.opconform("expect", "run", "--into", target, "--prune")
        assert rules(target) == before == dict.fromkeys(before, 1)


def test_pytest_takes_the_old_spec_engine_and_expectations(project):
    given = ("--specs=specs", "--expect=expectations", "--depth=smoke", "--engine=toy-nodes")
    done = project.suite(*given, "--case-seed=0", "--case-timeout=30")
    assert (done.returncode, "2 xfailed" in done.stdout) == (0, True), done.stdout


@pytest.mark.parametrize(
    ("width", "verdict"), [("lacking", "unsupported"), ("unmapped", "not_run")]
)
def test_an_adapter_still_says_what_it_cannot_do(project, width, verdict):
    project.opconform(
        "run", *OWN, "--engine", f"toy-nodes[width={width}]", "--out", "out", **MENDED
    )
    assert sorted(verdicts(project.results()).values()) == sorted([verdict, *["pass"] * 3])


def test_a_saved_script_that_builds_a_request_by_position_runs(project):
    script = f"run/repro/{FINDING}.py"
    assert "Request(13, [node], feeds" in (project.folder / script).read_text()
    failed, mended = project.python(script), project.python(script, **MENDED)
    assert (failed.returncode, failed.stderr, mended.returncode) == (1, "", 0)


def test_replay_runs_the_old_export_into_its_old_folder(project):
    engine = ("--engine", "backend:toy_engine")
    project.opconform("replay", "export", *engine, "--jobs", 1, "--out", "replay", status=1)
    assert_same_results(project, "replay")


def test_check_replaces_its_old_folder_with_one_of_the_same_form(project):
    (model,) = project.folder.glob("export/cases/*/*pinned*/model.onnx")
    project.opconform("check", model, "--engine", "backend:toy_engine", "--out", "check", status=1)
    now = json.loads((project.folder / "check/check.json").read_text())
    assert keys(stored("check/check.json")) <= keys(now)
    assert [fault["options"] for fault in now["engines"][0]["faults"]] == [["mode=CRD"]]


def test_passes_takes_the_old_rewrite_origin_and_expectations(project):
    project.opconform(
        *("passes", "--optimizer", "onnxoptimizer", "--pass", "fuse_pad_into_pool"),
        *("--specs", "rewrites", "--origin", "origin.yaml", "--rewrite", "pad_then_pool"),
        *("--depth", "smoke", "--jobs", 1, "--expect", "pass-expectations.yaml", "--out", "passes"),
    )
    assert_same_results(project, "passes")
    for name in ("passes/optimizers/onnxoptimizer.json", "passes/deny/onnxoptimizer.json"):
        assert keys(stored(name)) <= keys(now := json.loads((project.folder / name).read_text()))
    assert [denial["pass"] for denial in now["every_model"]] == ["fuse_pad_into_pool"]


def change_the_spec(project):
    spec = project.folder / "specs/DepthToSpace.yaml"
    text = spec.read_text().replace("narrow: 1, wide: 2", "narrow: 4, wide: 5, wider: 6")
    spec.write_text(text.replace("one_column", "slim").replace("distinct", "varied"))
    return "--specs", "specs"


def drop_the_operator(project):
    project.write("others/Relu.yaml", "op: Relu\ninputs: {X: {shape: [2]}}\n")
    return "--specs", "others"


@pytest.mark.parametrize(
    "specs",
    [lambda project: ("--specs", "specs"), change_the_spec, drop_the_operator, lambda project: ()],
    ids=["same spec", "changed spec", "no spec", "shipped spec"],
)
def test_the_old_export_is_judged_alike_whatever_the_specs(project, specs):
    project.write(
        "recorded.yaml",
        """
        engine: recorded
        expectations:
          - {op: DepthToSpace, when: "mode == 'CRD'", verdict: wrong_value, reason: known}
          - {op: DepthToSpace, when: one_column, verdict: crash, depth: smoke, reason: elsewhere}
        """,
    )
    judge = ("judge", "export", "--name", "mine", "--jobs", 1, "--expect", "recorded.yaml")
    assert "stale" not in project.opconform(*judge, *specs(project), "--out", "out").stdout
    before, now = Project(RELEASED).results("judged"), project.results()
    assert verdicts(now) == verdicts(before)
    for result in now:
        del result["features"]["tier"], result["features"]["unusual"]
    assert {r["case"]: r["features"] for r in now} == {r["case"]: r["features"] for r in before}
    (old,), (new,) = stored("judged/findings.json"), project.findings()
    assert (new["name"], new["smallest"]) == (old["name"], old["smallest"])


def test_the_environment_names_the_cache_and_the_home_of_engines(project):
    python = project.write(
        "home/engines/onnx-reference==1.0/bin/python",
        f'#!/bin/sh\ntouch "$0.ran"\nexec "{sys.executable}" "$@"\n',
    )
    python.chmod(0o755)
    (python.parent.parent / "opconform-ready").touch()
    places = {f"OPCONFORM_{name.upper()}": str(project.folder / name) for name in ("cache", "home")}
    project.opconform("run", *OWN, "--engine", "onnx-reference==1.0", "--budget", 0, **places)
    assert python.with_suffix(".ran").exists() and project.snapshot("cache")


def test_the_reference_answers_as_it_did():
    x = np.array([0.5, 2], "float32")
    (reading,) = reference.evaluate(reference.Node("Exp", 13, {}), [x])
    (output,) = reading.outputs
    assert (reading.choices, output.dtype) == ({}, np.float32)
    assert np.all(abs(output.value - np.exp(x)) <= output.limits.bound)
    assert np.all(output.limits.bound < output.limits.near)
    with pytest.raises(reference.InvalidNodeError) as refusal:
        reference.evaluate(
            reference.Node("DepthToSpace", 13, {"blocksize": 0}, 1), [x[None, :, None, None]]
        )
    assert refusal.value.constraint == "blocksize_positive"
    with pytest.raises(reference.UnknownOperatorError):
        reference.evaluate(reference.Node("NoSuchOperator", 13, {}), [x])
