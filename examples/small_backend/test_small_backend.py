"""The right version passes the gate, and the workflow's own commands catch the wrong one."""

import os
import shutil
import subprocess
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

from ruamel.yaml import YAML

HERE = Path(__file__).parent
WORKFLOW = YAML(typ="safe").load(HERE / ".github/workflows/conformance.yml")
PATH = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])


def set_up(folder, backend):
    shutil.copy(HERE / backend, folder)
    shutil.copytree(HERE / "expectations", folder / "expectations")


def run_step(command, folder, variables):
    """As GitHub runs a step under `shell: bash`, but at the smallest depth."""
    assert WORKFLOW["defaults"]["run"]["shell"] == "bash"
    own = {"PATH": PATH, "DEPTH": "smoke", "GITHUB_STEP_SUMMARY": "summary.md"}
    environment = os.environ | WORKFLOW["env"] | variables | own
    return subprocess.call(["bash", "-eo", "pipefail", "-c", command], cwd=folder, env=environment)


def run_job(name, folder, expressions):
    """The exit status of each `opconform` step. `expressions` has what GitHub would fill in."""
    job = WORKFLOW["jobs"][name]
    variables = {key: expressions.get(text, text) for key, text in job.get("env", {}).items()}
    commands = [step["run"] for step in job["steps"] if step.get("run", "").startswith("opconform")]
    return [run_step(command, folder, variables) for command in commands]


def test_the_right_version_passes_with_its_known_fault(tmp_path, capfd):
    set_up(tmp_path, "small_backend.py")
    gate = "opconform run --engine $ENGINE $OPERATORS --depth $DEPTH --jobs 1 --expect expectations"
    assert run_step(gate, tmp_path, {}) == 0
    printed = capfd.readouterr().out
    assert "wrong_value" in printed and "stale" not in printed


def test_the_workflow_catches_halves_that_go_away_from_zero(tmp_path):
    set_up(tmp_path, "wrong/small_backend.py")
    shards = WORKFLOW["jobs"]["shard"]["strategy"]["matrix"]["shard"]
    total = {"${{ strategy.job-total }}": str(len(shards))}
    for shard in shards:
        assert run_job("shard", tmp_path, total | {"${{ matrix.shard }}": str(shard)}) == [0]
    assert run_job("gate", tmp_path, {}) == [0, 1]

    summary = (tmp_path / "summary.md").read_text()
    assert summary.startswith("## The conformance gate fails")
    assert "**Round**" in summary and "**Div**" not in summary
    failed = ElementTree.parse(tmp_path / "results/junit.xml").findall(".//testcase[failure]")
    assert {test.get("classname") for test in failed} == {"backend:small_backend.Round"}
