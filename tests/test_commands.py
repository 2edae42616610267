"""run, explain, diff, expect, history and replay, as a user calls them."""

import json
import shutil
import xml.dom.minidom

import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper

from conftest import Project

FAULT = "DepthToSpace.crd_as_dcr_for_blocksize_3"
RUN = ("run", "--op", "depthtospace", "--engine", "backend:planted_backend")


@pytest.fixture(scope="module")
def two_runs(shared_project):
    shared_project.opconform(*RUN, "--out", "good", "--jobs", 1, PLANTED_FAULT="")
    shared_project.opconform(*RUN, "--out", "bad", "--jobs", 1, PLANTED_FAULT=FAULT)
    return shared_project.folder


@pytest.fixture
def runs(two_runs, tmp_path):
    shutil.copytree(two_runs, tmp_path, dirs_exist_ok=True)
    return Project(tmp_path)


def test_the_same_seed_gives_the_same_bytes_whatever_the_jobs(runs):
    command = ("-m", "opconform", *RUN, "--out", "again", "--jobs", 2)
    done = runs.python(*command, PLANTED_FAULT=FAULT, PYTHONHASHSEED="7")
    assert runs.snapshot("again") == runs.snapshot("bad")
    assert "again/README.md" in done.stdout


def test_results_keep_the_public_contract(runs):
    keys = {"case", "op", "opset", "attributes", "engine", "engine_version", "verdict"}
    assert all(keys <= result.keys() for result in runs.results("bad"))
    assert json.loads((runs.folder / "bad/run.json").read_text())["format"] == 1


def test_one_fault_does_not_paint_every_row_red(runs):
    page = (runs.folder / "bad/ops/DepthToSpace.md").read_text()
    rows = page.partition("## Options")[2].partition("## Causes")[0].splitlines()
    red = [row.split("|")[2].strip() for row in rows if "❌" in row]
    red = [value for value in red if value not in ("ordinary", "edge")]
    assert {"CRD", "3"} <= set(red)
    assert len(red) <= 4 < sum("✅" in row for row in rows)
    (finding,) = runs.findings("bad")
    assert (
        xml.dom.minidom.parse(str(runs.folder / "bad" / finding["picture"])).documentElement.tagName
        == "svg"
    )


def test_explain(runs):
    (finding,) = runs.findings("bad")
    text = runs.opconform("explain", finding["name"], "--out", "bad").stdout
    for part in (
        "blocksize == 3",
        "mode == 'CRD'",
        "expected:",
        "actual:",
        "ignores mode",
        "depth-column-row",
    ):
        assert part in text
    assert runs.opconform("explain", f"bad/{finding['script']}").stdout == text
    case = next(r["case"] for r in runs.results("bad") if r["verdict"] == "wrong_value")
    assert finding["name"] in runs.opconform("explain", case, "--out", "bad").stdout
    assert (
        "no case or finding"
        in runs.opconform("explain", "nothing", "--out", "bad", status=2).stderr
    )


def test_diff(runs):
    broke = runs.opconform("diff", "good", "bad", status=1).stdout
    assert "broke DepthToSpace: wrong values" in broke
    assert "1 broke, 0 fixed" in broke
    assert "0 broke, 1 fixed" in runs.opconform("diff", "bad", "good").stdout
    assert "0 broke, 0 fixed, 1 still there" in runs.opconform("diff", "bad", "bad").stdout


def cut_short(folder):
    path = folder / "results.jsonl"
    path.write_text("".join(path.read_text().splitlines(keepends=True)[:20]))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (cut_short, "cut short"),
        (
            lambda f: (f / "results.jsonl").write_text((f / "results.jsonl").read_text()[:999]),
            "results.jsonl:",
        ),
        (lambda f: (f / "results.jsonl").unlink(), "the file is missing"),
        (lambda f: (f / "run.json").unlink(), "not the folder of a finished run"),
        (lambda f: (f / "run.json").write_text('{"format": 1'), "run.json: damaged"),
        (lambda f: (f / "run.json").write_text('{"format": 99}'), "needs a newer opconform"),
        (lambda f: (f / "findings.json").write_text("[{}]"), "findings.json: damaged"),
    ],
)
def test_a_damaged_folder_gets_a_clear_error_and_nothing_is_written(runs, damage, cause):
    damage(runs.folder / "bad")
    before = runs.snapshot(".")
    assert cause in runs.opconform("diff", "good", "bad", status=2).stderr
    assert cause in runs.opconform("expect", "bad", "--into", "known", status=2).stderr
    assert runs.snapshot(".") == before


def test_out_replaces_its_own_files_and_no_others(runs):
    runs.write("bad/repro/mine.py", "mine")
    runs.opconform(*RUN, "--out", "bad", "--jobs", 1, PLANTED_FAULT="")
    assert runs.snapshot("bad") == {**runs.snapshot("good"), "repro/mine.py": b"mine"}
    runs.write("mine/README.md", "mine")
    assert "did not write" in runs.opconform(*RUN, "--out", "mine", status=2).stderr
    assert runs.snapshot("mine") == {"README.md": b"mine"}


def test_expectations_from_writing_to_stale(runs):
    gate = (*RUN, "--out", "now", "--jobs", 1, "--expect", "known")
    runs.opconform("expect", "good", "--into", "known")
    assert "unexpected failure" in runs.opconform(*gate, status=1, PLANTED_FAULT=FAULT).stdout
    assert "1 added" in runs.opconform("expect", "bad", "--into", "known").stdout
    runs.opconform(*gate, PLANTED_FAULT=FAULT)

    (path,) = (runs.folder / "known").iterdir()
    typed = "# Ask first.\n" + path.read_text().replace(
        "It ignores mode.", "Mine.\n    link: https://example.org/1"
    )
    path.write_text(typed.replace("when: ", "when: batched and "))
    assert "0 added, 1 updated" in runs.opconform("expect", "bad", "--into", "known").stdout
    assert path.read_text() == typed

    assert "1 stale" in runs.opconform(*gate, PLANTED_FAULT="").stdout
    assert "stale" not in runs.opconform(*gate, "--depth", "smoke", PLANTED_FAULT="").stdout
    assert "1 stale" in runs.opconform("expect", "good", "--into", "known").stdout
    assert path.read_text() == typed
    runs.opconform("expect", "good", "--into", "known", "--prune")
    assert "Mine." not in path.read_text()


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("{op: DepthToSpace, verdict: wrong, reason: x}", "no failing verdict"),
        ("{op: DepthToSpace, verdict: crash}", "'reason' is missing"),
        (
            "{op: DepthToSpace, verdict: crash, reason: x, when: blocksiz == 3}",
            "Did you mean 'blocksize'?",
        ),
        ("{op: DepthToSpace, verdict: crash, reason: x, versions: new}", "no range"),
        ("{op: DepthToSpace, verdict: crash, reason: [x}", "not valid YAML"),
    ],
)
def test_bad_expectations_get_file_and_line_and_stay_as_they_are(runs, entry, cause):
    runs.write("known.yaml", f"engine: backend:planted_backend\nexpectations:\n  - {entry}\n")
    before = runs.snapshot(".")
    for command in ((*RUN, "--out", "bad", "--expect"), ("expect", "bad", "--into")):
        error = runs.opconform(*command, "known.yaml", status=2).stderr
        assert "known.yaml:3: " in error
        assert cause in error
    assert runs.snapshot(".") == before


def test_history(project):
    for release, body in (
        ("1.0", "pass"),
        ("2.0", "outputs[0] += node.get('blocksize') == 3"),
        ("3.0", "pass"),
    ):
        project.backend(f"v{release[0]}", body)
        with (project.folder / f"v{release[0]}.py").open("a") as file:
            file.write(f"__version__ = '{release}'\n")
    engines = [f"--engine=backend:v{n}" for n in (3, 1, 2)]
    project.opconform("history", *engines, "--op", "DepthToSpace", "--out", "out", "--jobs", 1)
    (row,) = (
        line
        for line in (project.folder / "out/README.md").read_text().splitlines()
        if "blocksize == 3" in line
    )
    cells = [cell.strip() for cell in row.split("|")]
    assert [cell[0] for cell in cells[4:7]] == ["✅", "❌", "✅"]
    assert cells[7:9] == ["2.0", "3.0"]


def test_an_engines_words_stay_text(project):
    words = '<script>|*x* ``` \\"\\"\\" \\n import evil'
    engine = project.backend("rude", f'if node.get("blocksize") == 3: raise ValueError("{words}")')
    project.opconform(
        "run", "--op", "DepthToSpace", "--engine", engine, "--depth", "smoke", "--out", "out"
    )
    (finding,) = project.findings()
    script = (project.folder / "out" / finding["script"]).read_text()
    assert "evil" not in script
    page = (project.folder / "out/ops/DepthToSpace.md").read_text()
    before, inside, after = page.split("````")
    assert "<script>" in inside
    assert "<script>" not in before + after


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("run", "--op", "Convv"), "Did you mean 'Conv'?"),
        (("run", "--depth", "abyss"), "abyss"),
        (("run", "--specs", "nowhere"), "no such folder"),
        (("replay", "nowhere"), "no such folder"),
        (("replay", "."), "no model.onnx"),
        (("engines", "install", "reference"), "no releases to install"),
    ],
)
def test_bad_usage_exits_with_2(project, arguments, cause):
    assert cause in project.opconform(*arguments, status=2).stderr


def test_each_command_has_an_example_and_help_imports_no_onnx(project):
    for command in (
        "run",
        "merge",
        "replay",
        "explain",
        "expect",
        "diff",
        "summary",
        "history",
        "engines",
        "engines install",
    ):
        done = project.python("-X", "importtime", "-m", "opconform", *command.split(), "--help")
        assert f"Example: opconform {command}" in done.stdout
        assert "onnx" not in done.stderr and "numpy" not in done.stderr


def stored_case(project, name, op, x, y, **attributes):
    data = project.folder / "cases" / name / "test_data_set_0"
    data.mkdir(parents=True)
    ports = [helper.make_tensor_value_info(n, 1, [None] * np.ndim(x)) for n in "xy"]
    graph = helper.make_graph(
        [helper.make_node(op, ["x"], ["y"], **attributes)], name, ports[:1], ports[1:]
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 19)], ir_version=9)
    onnx.save(model, data.parent / "model.onnx")
    onnx.save_tensor(numpy_helper.from_array(np.float32(x)), data / "input_0.pb")
    onnx.save_tensor(numpy_helper.from_array(np.float32(y)), data / "output_0.pb")
    return data


def test_replay(project):
    stored_case(project, "right", "MaxPool", [[[1, 3, 2]]], [[[3, 3]]], kernel_shape=[2])
    stored_case(project, "certain", "RandomUniformLike", [0, 0], [1, 1.0005], low=1.0, high=1.0)
    engines = (
        "--engine",
        "onnxruntime",
        "--engine",
        "torch",
        "--engine",
        "reference",
        "--out",
        "out",
    )
    assert "ONNX's tolerance" in project.opconform("replay", "cases", *engines).stdout
    stored_case(project, "altered", "MaxPool", [[[1, 3, 2]]], [[[3, 2]]], kernel_shape=[2])
    project.opconform("replay", "cases", *engines, status=1)
    verdicts = {}
    for result in project.results():
        verdicts.setdefault(result["case"], []).append(result["verdict"])
    assert verdicts == {
        "right": ["pass"] * 3,
        "certain": ["pass", "not_run", "not_run"],
        "altered": ["wrong_value"] * 3,
    }


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda d: (d.parent / "model.onnx").write_text("text"), "model.onnx: not an ONNX model"),
        (lambda d: (d / "input_0.pb").write_bytes(b"\xff\xff"), "input_0.pb: not an ONNX tensor"),
        (lambda d: (d / "output_0.pb").unlink(), "1 outputs, but 0 are stored"),
        (
            lambda d: onnx.save_tensor(numpy_helper.from_array(np.int8([1])), d / "input_0.pb"),
            "unlike the model's",
        ),
        (shutil.rmtree, "no test_data_set_0"),
    ],
)
def test_a_damaged_stored_case_is_not_the_engines_fault(project, damage, cause):
    damage(stored_case(project, "case", "Relu", [1], [1]))
    assert cause in project.opconform("replay", "cases", "--engine", "onnxruntime", status=2).stderr
