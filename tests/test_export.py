"""`export`, and `judge` on what an engine without opconform wrote back."""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from opconform.model.case import Case, Depth, Input, Node, Output
from opconform.model.errors import InputError
from opconform.report.case_files import case_files
from opconform.report.folder import StoredRun
from opconform.workflows import export, run
from opconform.workflows.request import Request

RUNNER = Path(__file__).with_name("folder_runner.py")
EXPORT = ("export", "--op", "DepthToSpace", "--depth", "smoke", "--jobs", 1)


@pytest.fixture(scope="module")
def answered(shared_project):
    shared_project.opconform(*EXPORT, "--out", "cases")
    assert shared_project.python(RUNNER, "--dcr", "cases").returncode == 0
    return shared_project.folder / "cases"


def judge(exported, out, outputs=None):
    engine = export.recorded_engine("mine", "1.0", exported, outputs)
    request = export.judging_request(engine, ["DepthToSpace"], None)
    return run.run(request, out, lambda *progress: None)


def test_replay_passes_an_export_on_the_reference(shared_project, answered):
    shared_project.opconform(
        "replay", "cases", "--engine", "reference", "--out", "out", "--jobs", 1
    )
    results = shared_project.results()
    assert len(results) == len(list(answered.rglob("model.onnx"))) > 10
    assert all(r["verdict"] == "pass" and "note" not in r for r in results)


def test_outputs_that_were_written_back_are_reported_like_a_run(shared_project, answered):
    shared_project.opconform("judge", "cases", "--name", "mine", "--out", "judged", "--jobs", 1)
    assert "not_run" not in {result["verdict"] for result in shared_project.results("judged")}
    (finding,) = (f for f in shared_project.findings("judged") if f["op"] == "DepthToSpace")
    assert "mode == 'CRD'" in finding["when"] and finding["engine"] == "mine"
    script = ("judged/" + finding["script"], sys.executable, RUNNER)
    assert shared_project.python(*script, "--dcr").returncode == 1
    assert shared_project.python(*script).returncode == 0


def test_missing_damaged_and_fatal_answers(answered, tmp_path):
    outputs = shutil.copytree(answered, tmp_path / "outputs")
    folders = sorted({p.parent.parent for p in outputs.glob("cases/Depth*/*/*/actual_0.pb")})
    shutil.rmtree(folders[0])
    (folders[1] / "error.txt").write_text("crash: SIGSEGV\n")
    judge(answered, tmp_path / "out", outputs)
    verdicts = {r.case: r.verdict for r in StoredRun.open(tmp_path / "out").results()}
    assert [verdicts[folder.name] for folder in folders[:2]] == ["not_run", "crash"]
    (folders[2] / "test_data_set_0/actual_0.pb").write_bytes(b"\xff\xff")
    with pytest.raises(InputError, match=r"actual_0\.pb: not an ONNX tensor"):
        judge(answered, tmp_path / "out", outputs)
    with pytest.raises(InputError, match="no actual_"):
        judge(answered, tmp_path / "out", tmp_path / "out")


def test_cases_of_another_release_are_refused(answered, tmp_path):
    record = json.loads((answered / "export.json").read_text())
    (tmp_path / "export.json").write_text(json.dumps({**record, "ops": {"DepthToSpace": "other"}}))
    with pytest.raises(InputError, match="not today's"):
        judge(tmp_path, tmp_path / "out", answered)


def test_an_export_replaces_only_its_own_files(answered, specs, tmp_path):
    def write(op, out):
        export.export(Request({op: specs[op]}, [], Depth.SMOKE), out, lambda *done: None)

    with pytest.raises(InputError, match="did not write this"):
        write("LpPool", answered)
    for op in ("SpaceToDepth", "DepthToSpace"):
        write(op, tmp_path)
    assert [path.name for path in (tmp_path / "cases").iterdir()] == ["DepthToSpace"]
    case = next((tmp_path / "cases/DepthToSpace").iterdir())
    mine = shutil.copytree(case, case.with_name("my copy"))
    with pytest.raises(InputError, match=r"my copy/.* did not write this"):
        write("SpaceToDepth", tmp_path)
    assert (mine / "model.onnx").exists()


def tensors(node, *inputs, outputs=(("Y", "float32"),)):
    case = Case(19, (node,), inputs, tuple(Output(*port, 3) for port in outputs), id="case")
    files = (
        (path.relative_to(f"cases/{node.op}").as_posix(), raw) for path, raw in case_files(case)
    )
    return {
        n: numpy_helper.to_array(onnx.load_tensor_from_string(raw))
        for n, raw in files
        if n.endswith(".pb")
    }


def test_bounds_hold_rounding_and_ties_and_other_readings_stand_beside():
    options = {"kernel_shape": [2], "strides": [2], "ceil_mode": 1, "count_include_pad": 1}
    x = Input("X", "float32", (1, 1, 3), values=(0.1, 0.1, 3))
    found = tensors(Node("AveragePool", ("X",), ("Y",), options), x)
    assert 0 < found["case/test_data_set_0/bound_0.pb"].max() < 1e-5
    assert [found[f"case/test_data_set_0/{n}output_0.pb"][0, 0, 1] for n in ("", "reading_1/")] == [
        3,
        1.5,
    ]
    node = Node("MaxPool", ("X",), ("Y", "I"), {"kernel_shape": [2]})
    found = tensors(node, x, outputs=(("Y", "float32"), ("I", "int64")))
    assert found["case/test_data_set_0/bound_1.pb"].tolist() == [[[1, 0]]]


def test_a_model_that_holds_data_gets_a_folder_for_each_set():
    x, w = (Input(name, "float32", (1, 1, 3), name == "W", data="mixed") for name in "XW")
    found = tensors(Node("Conv", ("X", "W"), ("Y",), {}), x, w)
    exact, general = (
        found[f"{name}/test_data_set_0/input_0.pb"] for name in ("case", "case-general")
    )
    assert np.array_equal(exact, exact.round()) and not np.array_equal(general, general.round())
