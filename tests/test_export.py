"""`export`, and `judge` on what an engine without opconform wrote back."""

import json
import re
import shutil
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from opconform.errors import InputError
from opconform.graph.graph import Node, Value
from opconform.graph.signature import signature
from opconform.matrix.explain import explain
from opconform.matrix.export import judge as judge_export
from opconform.matrix.export.case_files import case_files
from opconform.matrix.export.write import export
from opconform.matrix.options import RunOptions
from opconform.model import data
from opconform.model.case import Case, identified
from opconform.model.depth import Depth
from opconform.store.folder import StoredRun

RUNNER = Path(__file__).with_name("folder_runner.py")
RELEASED = Path(__file__).with_name("released")
EXPORT = ("export", "--op", "DepthToSpace", "--depth", "smoke", "--jobs", 1)


@pytest.fixture(scope="module")
def answered(shared_project):
    shared_project.opconform(*EXPORT, "--out", "cases")
    assert shared_project.python(RUNNER, "--dcr", "cases").returncode == 0
    return shared_project.folder / "cases"


def judge(exported, out, outputs=None, specs=None):
    engine = judge_export.recorded_engine("mine", "1.0", exported, outputs)
    read = judge_export.read_export(engine, (), specs, 1, lambda *progress: None)
    judge_export.judge(read, out, lambda *progress: None)
    return read


def verdicts_in(out):
    return {result.case: result.verdict for result in StoredRun.open(out).results()}


@pytest.fixture
def old(tmp_path):
    """An export of five cases that no shipped spec gives, and its first valid case."""
    root = shutil.copytree(RELEASED / "export", tmp_path / "old")
    return root, min(root.glob("cases/*/*"))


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
    verdicts = verdicts_in(tmp_path / "out")
    assert [verdicts[folder.name] for folder in folders[:2]] == ["not_run", "crash"]
    (folders[2] / "test_data_set_0/actual_0.pb").write_bytes(b"\xff\xff")
    with pytest.raises(InputError, match=r"actual_0\.pb: not an ONNX tensor"):
        judge(answered, tmp_path / "out", outputs)
    with pytest.raises(InputError, match="no actual_"):
        judge(answered, tmp_path / "out", tmp_path / "out")


def test_other_recipes_and_another_spec_change_no_result(answered, tmp_path, monkeypatch):
    assert judge(answered, tmp_path / "before").options.specs_folder is None
    make_data = data.make_data
    monkeypatch.setattr(data, "make_data", lambda *how: make_data(*how[:3], "other", how[4]))
    # That the cases are not today's keeps expectations from being called stale.
    assert judge(answered, tmp_path / "recipes").options.specs_folder is not None
    monkeypatch.setattr(judge_export, "load_specs", lambda folder: {})
    judge(answered, tmp_path / "no spec")
    before = StoredRun.open(tmp_path / "before")
    failure = next(result.case for result in before.results() if result.verdict == "wrong_value")
    after = [
        explain(failure, tmp_path / name).split("Part of")[0] for name in ("recipes", "no spec")
    ]
    monkeypatch.undo()
    assert after == [explain(failure, tmp_path / "before").split("Part of")[0]] * 2
    for name in ("recipes", "no spec"):
        assert verdicts_in(tmp_path / name) == verdicts_in(tmp_path / "before")
        assert StoredRun.open(tmp_path / name).findings() == before.findings()
    assert "height and width are equal" in (tmp_path / "no spec/ops/DepthToSpace.md").read_text()


def test_imprecise_and_other_readings_are_told_without_a_spec(tmp_path):
    """No stored bound tells `imprecise` from wrong."""
    options = {"kernel_shape": [2], "strides": [2], "ceil_mode": 1, "count_include_pad": 1}
    node, y = Node("AveragePool", ("X",), ("Y",), options), Value.of_rank("Y", "float64", 3)
    features = dict.fromkeys([*signature("AveragePool", 19).attributes, "invalid"])
    features |= {"opset": 19, "dtype": "float64", "rank": 3, "limit": -np.inf}
    root, answers = tmp_path / "cases", {(0.1, 0.2): [np.float32(0.15)], (1, 1, 3): [1, 1.5]}
    for values, answer in answers.items():
        x = Value("X", "float64", (1, 1, len(values)), values=values)
        case = identified(Case(19, (node,), (x,), (y,), features=features), {})
        for path, content in case_files(case):
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes(content)
        actual = root / path.with_name("test_data_set_0") / "actual_0.pb"
        onnx.save_tensor(numpy_helper.from_array(np.array([[answer]], "float64")), actual)
    record = {"format": 1, "opconform": "0", "depth": "smoke", "seed": 0}
    (root / "export.json").write_text(json.dumps({**record, "ops": {"AveragePool": "other"}}))
    read = judge(root, tmp_path / "out", specs=RELEASED / "specs")
    rough, disputed = StoredRun.open(tmp_path / "out").results()
    assert (rough.verdict, disputed.verdict, len(disputed.reading)) == ("imprecise", "pass", 1)
    assert read.operators["AveragePool"].plan.unpacked().cases[0].features["limit"] == -np.inf


@pytest.mark.parametrize("content", [None, b"", b"\xff\xff"])
@pytest.mark.parametrize(
    "name",
    [
        "case.json",
        "model.onnx",
        *(f"test_data_set_1/{n}_0.pb" for n in ("input", "output", "bound")),
    ],
)
def test_a_missing_or_damaged_file_is_named(old, tmp_path, name, content):
    root, case = old
    (case / name).unlink() if content is None else (case / name).write_bytes(content)
    cause = "the file is missing" if content is None else "damaged"
    with pytest.raises(InputError, match=re.escape(f"{case / name}: {cause}")):
        judge(root, tmp_path / "out")


def test_a_model_of_another_case_is_named(old, tmp_path):
    root, case = old
    shutil.copy(next(root.glob("cases/*/*CRD*/model.onnx")), case)
    with pytest.raises(InputError, match=re.escape(f"{case / 'model.onnx'}: damaged")):
        judge(root, tmp_path / "out")


def test_a_missing_folder_is_named_and_not_run(answered, tmp_path):
    root = shutil.copytree(answered, tmp_path / "copy")
    shutil.rmtree(case := min(root.glob("cases/*/*")))
    (remark,) = judge(root, tmp_path / "out").remarks
    assert remark.startswith(f"{case}: the folder is missing")
    assert verdicts_in(tmp_path / "out")[case.name] == "not_run"
    assert StoredRun.open(tmp_path / "out").run.own_specs


@pytest.mark.parametrize(
    ("offset", "verdict"), [(0, "pass"), (1, "not_run"), (2, "wrong_value")], ids=str
)
def test_an_answer_that_the_reference_has_corrected_blames_no_engine(
    old, tmp_path, offset, verdict
):
    root, case = old
    folder = case / "test_data_set_0"
    right = numpy_helper.to_array(onnx.load_tensor(folder / "output_0.pb"))
    onnx.save_tensor(numpy_helper.from_array(right + 1), folder / "output_0.pb")
    onnx.save_tensor(numpy_helper.from_array(right + offset), folder / "actual_0.pb")
    judge(root, tmp_path / "out")
    assert verdicts_in(tmp_path / "out")[case.name] == verdict


def test_a_node_that_is_no_longer_invalid_is_left_out(old, tmp_path):
    root, case = old
    record = json.loads((case / "case.json").read_text())
    case = case.rename(root / "invalid/DepthToSpace" / case.name)
    (case / "model.onnx").rename(case / "invalid.onnx")
    (case / "case.json").write_text(json.dumps({**record, "invalid": "a_rule_that_was_dropped"}))
    (remark,) = judge(root, tmp_path / "out").remarks
    assert remark.startswith(f"{case}: the reference no longer")
    assert case.name not in verdicts_in(tmp_path / "out")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_an_error_is_read_as_any_shell_saves_it(old, tmp_path, encoding):
    root, case = old
    (case / "error.txt").write_bytes("unsupported: Größe\r\n".encode(encoding))
    judge(root, tmp_path / "out")
    (found,) = (r for r in StoredRun.open(tmp_path / "out").results() if r.case == case.name)
    assert (found.verdict, found.detail) == ("unsupported", "Größe")


def test_an_export_replaces_only_its_own_files(answered, sources, tmp_path):
    def write(op, out):
        export(RunOptions({op: sources[op]}, [], Depth.SMOKE), out, lambda *done: None)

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
    case = Case(19, (node,), inputs, tuple(Value.of_rank(*port, 3) for port in outputs), id="case")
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
    x = Value("X", "float32", (1, 1, 3), values=(0.1, 0.1, 3))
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
    x, w = (Value(name, "float32", (1, 1, 3), name == "W", data="mixed") for name in "XW")
    found = tensors(Node("Conv", ("X", "W"), ("Y",), {}), x, w)
    exact, general = (
        found[f"{name}/test_data_set_0/input_0.pb"] for name in ("case", "case-general")
    )
    assert np.array_equal(exact, exact.round()) and not np.array_equal(general, general.round())
