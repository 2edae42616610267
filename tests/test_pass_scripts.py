"""The scripts in reports/passes/repro show their faults, with nothing of opconform."""

import json
import os
import re
import subprocess

import pytest

import scripts
from conftest import ROOT
from opconform.passes.case_model import model_of
from opconform.scripts.standalone import Copies
from pass_helpers import pass_case_of, workers_of

REPORTS = ROOT / "reports" / "passes"
EVERY = int(os.environ.get("SCRIPTS_EVERY", "10"))
IMPORTS = {"tvm": "tvm.relax.frontend.onnx onnx.parser", "tico": "numpy circle_schema"}
# What a script prints once it has come as far as the fault.
SHOWS = {
    "changes_results": "after: ",
    "changes_signature": "changes: [",
    "leaves_stale_types": "stale: [",
    "emits_invalid_model": "The model is valid before the pass.",
    "raises_crashes_or_hangs": "Without the pass, the optimizer gives a result.",
    "backend_cannot_run": "before: ",
    "harms_origin": "after: ",
}
MAY_RAISE = ("emits_invalid_model", "raises_crashes_or_hangs", "backend_cannot_run")


def shows_fault(reason, evidence, status, output):
    if status == 0 or re.search("NameError|SyntaxError|No module named", output):
        return False
    if (reason, evidence["verdict"]) == ("raises_crashes_or_hangs", "refused"):
        # The last word may have been cut short.
        words = re.findall("[A-Za-z_]{3,}", evidence["detail"].split(": ", 1)[-1])[:-1]
        return bool(words) and all(word in output for word in words)
    ends_well = reason in MAY_RAISE or (status == 1 and "Traceback" not in output)
    return SHOWS[reason] in output and ends_well


@pytest.mark.engines
@pytest.mark.parametrize("path", sorted(REPORTS.glob("optimizers/*.json")), ids=lambda p: p.stem)
def test_the_committed_scripts_of_passes_show_their_faults(path, sessions, tmp_path):
    report = json.loads(path.read_text())
    name = report["optimizer"]
    workers = workers_of(sessions, name)
    if workers.worker.engine.version != report["version"]:
        pytest.skip(f"reports/passes is for {name} {report['version']}")
    faults = {
        REPORTS / evidence["script"]: (finding["reason"], evidence)
        for finding in report["findings"]
        for evidence in finding["evidence"]
        if evidence.get("script")
    }
    assert set(faults) == set(REPORTS.glob(f"repro/{path.stem}_*.py"))
    python = workers.worker.launcher.python
    if name == "tico":
        # Its scripts need onert too, which has an environment of its own.
        asked = "import importlib.util as u; print(*u.find_spec('tico').submodule_search_locations)"
        folder = subprocess.check_output([python, "-c", asked], text=True).strip()
        (tmp_path / "tico").symlink_to(folder)
        python = workers.executor.launcher.python
    chosen = list(faults)[::EVERY]
    imports = IMPORTS.get(name, f"{name} onnxruntime onnx.parser")
    command = [python, "-c", scripts.RUNNER, imports, *chosen]
    done = subprocess.run(command, capture_output=True, check=True, cwd=tmp_path)
    ran = zip(chosen, map(json.loads, done.stdout.splitlines()), strict=True)
    assert {p.name: run for p, run in ran if not shows_fault(*faults[p], *run)} == {}


@pytest.mark.engines
def test_a_scripts_first_call_of_onnxsim_skips_the_passes_that_it_registers_late(project, rewrites):
    pytest.importorskip("onnxsim")
    copies = Copies([("opconform_engines.optimizers.onnx_simplifier", "optimize")])
    model = model_of(pass_case_of(rewrites["arithmetic_into_conv"], arithmetic="Mul"))
    result = f"onnx.load_from_string(optimize({model}, passes))"
    calls = f"for passes in [], ['fuse_mul_into_conv']: print(len({result}.graph.node))"
    script = project.write("script.py", "\n".join([*copies.imports, *copies.definitions, calls]))
    without, with_pass = project.python(script).stdout.split()
    assert without == "2" != with_pass
