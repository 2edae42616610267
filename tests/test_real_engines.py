"""What is known to be in the real engines, and the scripts that show it."""

import json
import subprocess
import sys

import pytest

from conftest import ROOT
from opconform.judge.examine import examine
from opconform.model.result import Verdict
from opconform.report.machine import cpu
from opconform.run.engine_name import parse
from opconform.run.session import Limits, open_session

REPORTS = ROOT / "reports"

# Each script gets a process of its own, forked from one that has the engine imported already.
RUNNER = """
import importlib, json, os, runpy, sys
importlib.import_module(sys.argv[1]), importlib.import_module("onnx.parser")
for script in sys.argv[2:]:
    log = os.open("log", os.O_RDWR | os.O_CREAT | os.O_TRUNC)
    if not (child := os.fork()):
        os.dup2(log, 1), os.dup2(log, 2)
        runpy.run_path(script, run_name="__main__")
        sys.exit(0)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    print(json.dumps([status, os.pread(log, 1 << 20, 0).decode(errors="replace")]), flush=True)
"""


def assert_scripts_show_their_faults(folder, findings, module, cwd):
    scripts = [str(folder / finding["script"]) for finding in findings]
    done = subprocess.run(
        [sys.executable, "-c", RUNNER, module, *scripts], capture_output=True, check=True, cwd=cwd
    )
    assert findings
    for finding, line in zip(findings, done.stdout.splitlines(), strict=True):
        status, output = json.loads(line)
        assert status != 0, finding["name"]
        assert "expected:" in output, output
        # It must fail for the finding's reason, and not through a mistake of its own.
        if finding["verdicts"][0] == "refused":
            assert finding["message"].split()[-1] in " ".join(output.split()), output
        elif finding["verdicts"][0] not in ("crash", "timeout"):
            assert "actual:" in output, output
            assert "Traceback" not in output, output


@pytest.mark.parametrize(
    ("name", "module"),
    [("torch", "torch"), ("onnxruntime", "onnxruntime"), ("onnx-reference", "onnx.reference")],
)
def test_every_committed_script_shows_its_fault(name, module, tmp_path):
    findings = [
        f
        for f in json.loads((REPORTS / "findings.json").read_text())
        if f["engine"].partition("[")[0] == name
    ]
    session = open_session(parse(name), Limits())
    version = session.engine.version
    session.close()
    if version.partition("+")[0] != findings[0]["engine_version"].partition("+")[0]:
        pytest.skip(f"reports/ is for {name} {findings[0]['engine_version']}")
    if (recorded := json.loads((REPORTS / "run.json").read_text())["cpu"]) != cpu():
        pytest.skip(f"reports/ is from another CPU: {recorded}")
    assert_scripts_show_their_faults(REPORTS, findings, module, tmp_path)


@pytest.mark.parametrize(
    ("name", "module"), [("torch[layout=nhwc]", "torch"), ("onnxruntime", "onnxruntime")]
)
def test_every_freshly_generated_script_shows_its_fault(project, name, module):
    ops = ("--op", "Resize", "--op", "LpPool", "--op", "SpaceToDepth")
    project.opconform(
        "run", *ops, "--depth", "smoke", "--engine", name, "--out", "out", "--jobs", 1
    )
    assert_scripts_show_their_faults(
        project.folder / "out", project.findings(), module, project.folder
    )
    assert "not_run" not in {result["verdict"] for result in project.results()}


@pytest.mark.parametrize(
    ("engine", "op", "chosen", "verdict"),
    [
        (
            "onnxruntime",
            "Conv",
            lambda f: f["auto_pad"] == "SAME_UPPER" and f["dilated"],
            Verdict.REFUSED,
        ),
        ("onnxruntime", "Resize", lambda f: f["cropped"] and f["same_shape"], Verdict.WRONG_VALUE),
        (
            "onnxruntime",
            "Resize",
            lambda f: f["nearest_mode"] == "floor" and f["float32_misses"],
            Verdict.IMPRECISE,
        ),
        (
            "onnx-reference",
            "ConvTranspose",
            lambda f: f["grouped"] and f["several_maps_per_group"],
            Verdict.REFUSED,
        ),
    ],
)
def test_generated_cases_find_the_known_faults(standard, engine, op, chosen, verdict):
    cases = [c for c in standard[op].cases if not (c.invalid or c.pinned) and chosen(c.features)]
    session = open_session(parse(engine), Limits())
    verdicts = [result.verdict for result in examine(cases[:60], [session])]
    session.close()
    assert verdicts.count(verdict) >= 3


def test_the_reference_passes_as_an_engine_and_torch_runs_no_invalid_case(project):
    project.opconform(
        "run",
        "--depth",
        "smoke",
        "--engine",
        "reference",
        "--engine",
        "torch",
        "--out",
        "out",
        "--budget",
        0,
    )
    by_engine = {
        name: [r for r in project.results() if r["engine"] == name]
        for name in ("reference", "torch")
    }
    assert {result["verdict"] for result in by_engine["reference"]} == {"pass"}
    assert not any("-invalid-" in result["case"] for result in by_engine["torch"])
    assert all("widened" in r["workaround"] for r in by_engine["torch"] if r["op"] == "ConvInteger")
