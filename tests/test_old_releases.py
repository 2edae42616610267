"""Faults of ONNX Runtime's earlier releases, which `make history` installs."""

import subprocess

import pytest

from opconform.run import installs


def python_of(version):
    if f"onnxruntime=={version}" not in installs.installed():
        pytest.skip(f"run: opconform engines install onnxruntime=={version}")
    return installs.interpreter("onnxruntime", version)


def test_a_script_exits_with_0_on_the_release_that_fixed_the_fault(project):
    old = python_of("1.24.4")
    project.opconform(
        "run", "--op", "QLinearConv", "--engine", "onnxruntime==1.24.4", "--out", "old"
    )
    (finding,) = (f for f in project.findings("old") if f["when"] == "w_offsets_differ")
    script = project.folder / "old" / finding["script"]
    done = subprocess.run([old, script], capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert "zero point of per-channel filter must be same" in done.stderr
    assert project.python(script).returncode == 0

    project.opconform("run", "--op", "QLinearConv", "--engine", "onnxruntime", "--out", "new")
    assert (
        "fixed QLinearConv: refused whenever w_offsets_differ"
        in project.opconform("diff", "old", "new").stdout
    )


@pytest.mark.parametrize("version", ["1.16.3", "1.20.1", "1.24.4"])
def test_an_installed_release_computes(project, version):
    python_of(version)
    chosen = ("--op", "DepthToSpace", "--depth", "smoke", "--engine", f"onnxruntime=={version}")
    project.opconform("run", *chosen, "--out", "out", "--jobs", 1, "--budget", 0)
    results = [result for result in project.results() if not result["features"]["invalid"]]
    assert {result["verdict"] for result in results} == {"pass", "unsupported"}
    assert {result["engine_version"] for result in results} == {version}
