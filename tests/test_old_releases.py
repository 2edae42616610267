"""Faults of ONNX Runtime's earlier releases, which `make test-engines` installs."""

import subprocess

import pytest

import scripts
from conftest import ROOT
from opconform.engines import installs
from opconform.engines.engine_name import parse
from opconform.engines.opening import open_session
from opconform.engines.session import ResourceLimits
from opconform.examine.examine import examine
from opconform.store.folder import StoredRun
from opconform.store.machine import cpu

HISTORY = StoredRun.open(ROOT / "reports/history")
RELEASES = [engine.label for engine in HISTORY.run.engines]

pytestmark = pytest.mark.engines


def python_of(version):
    if f"onnxruntime=={version}" not in installs.installed():
        scripts.absent(f"run: opconform engines install onnxruntime=={version}")
    return installs.interpreter("onnxruntime", version)


@pytest.mark.parametrize("label", RELEASES)
def test_the_scripts_of_the_history_fail_on_their_release(label, tmp_path):
    scripts.installed(label)
    titles = {name: text.partition("\n")[0] for name, text in HISTORY.packed.items()}
    own = sorted(name for name, title in titles.items() if f" on {label} " in title)
    (tmp_path / "repro").mkdir()
    for name in own:
        (tmp_path / name).write_text(HISTORY.packed[name])
    passing = []
    for name, (status, output) in zip(own, scripts.run_scripts(label, own, tmp_path), strict=True):
        assert "expected:" in output, name
        assert "NameError" not in output, name
        passing += [name] * (status == 0 and "flaky" not in titles[name])
    assert own
    if cpu().startswith(HISTORY.run.cpu):
        assert passing == []
    # Rounding and the saturation of 8-bit products go with the kernels, as do a few other faults.
    wrong = [name for name in passing if ": imprecise " not in titles[name]]
    assert len(wrong) <= len(own) / 5, wrong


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
    changes = project.python("-m", "opconform", "diff", "old", "new")
    assert "fixed QLinearConv: refused whenever w_offsets_differ" in changes.stdout
    # Without VNNI, some cases that were refused now saturate, which is worse.
    broke = [line for line in changes.stdout.splitlines() if line.startswith("  broke")]
    assert all("full_range" in line for line in broke) and changes.returncode == bool(broke)


@pytest.mark.parametrize("version", ["1.16.3", "1.20.1", "1.24.4"])
def test_an_installed_release_computes(project, version):
    python_of(version)
    chosen = ("--op", "DepthToSpace", "--depth", "smoke", "--engine", f"onnxruntime=={version}")
    project.opconform("run", *chosen, "--out", "out", "--jobs", 1, "--budget", 0)
    results = [result for result in project.results() if not result["features"]["invalid"]]
    assert {result["verdict"] for result in results} == {"pass", "unsupported"}
    assert {result["engine_version"] for result in results} == {version}


def test_generated_cases_find_the_tie_that_was_rounded_down(standard):
    python_of("1.24.4")
    valid = (case for case in standard["Resize"].cases if not case.invalid)
    ties = [c for c in valid if c.features["nearest_mode"] == "round_prefer_ceil"]
    ties = [case for case in ties if case.features["on_tie"] and case.features["float32_misses"]]
    sessions = [
        open_session(parse(e), ResourceLimits()) for e in ("onnxruntime==1.24.4", "onnxruntime")
    ]
    results = examine(ties, sessions)
    for session in sessions:
        session.close()
    pairs = [
        (old.verdict, new.verdict) for old, new in zip(results[::2], results[1::2], strict=True)
    ]
    assert pairs.count(("imprecise", "pass")) >= 3
