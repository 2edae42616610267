"""`opconform support`, from the shipped table and from a results folder."""

import json
import shutil

import onnx
import pytest

from conftest import ROOT

WRONG_IF_GROUPED = """
    if any(a.name == "group" and a.i > 1 for a in graph.node[0].attribute):
        outputs = [output + 1 for output in outputs]
    if any(a.name == "mode" and a.s == b"CRD" for a in graph.node[0].attribute):
        raise NotImplementedError("no CRD")
"""
MODEL = """
    <ir_version: 8, opset_import: ["": 17]>
    model (float[n, 8, 6, 6] x, float[8, {width}, 3, 3] w) => (float[n, 2, 8, 8] y) {{
        c = Conv<group = {group}>(x, w)
        r = {last}(c)
        y = DepthToSpace<blocksize = 2, mode = "{mode}">(r)
    }}
"""


@pytest.fixture(scope="module")
def measured(shared_project):
    engine = shared_project.backend("mine", WRONG_IF_GROUPED)
    ops = ("--op", "Conv", "--op", "Relu", "--op", "DepthToSpace")
    shared_project.opconform(
        "run", *ops, "--engine", engine, "--depth", "smoke", "--jobs", 1, "--out", "out"
    )
    return shared_project


def asked(project, *arguments):
    return json.loads(project.opconform("support", *arguments, "--json").stdout)


@pytest.mark.parametrize(
    ("op", "where", "answer", "has_cause"),
    [
        ("relu", None, "works", False),
        ("Conv", None, "works_except", True),
        ("Conv", "group > 1", "fails", True),
        ("Conv", "group == 1 and dtype == 'float32' and opset < 29", "works", False),
        ("Conv", "group == 1234", "not_measured", False),
        ("DepthToSpace", "mode == 'CRD'", "unsupported", False),
        ("Relu", "dtype == 'float64'", "works", False),
        ("Softmax", None, "not_measured", False),
    ],
)
def test_an_operator(measured, op, where, answer, has_cause):
    (found,) = asked(measured, op, "--from", "out", *(("--where", where) if where else ()))
    assert (found["op"].lower(), found["engine"]) == (op.lower(), "backend:mine")
    assert (found["answer"], bool(found["causes"])) == (answer, has_cause)


def test_the_text_has_the_title_and_a_workaround(measured):
    shown = measured.opconform("support", "Conv", "--from", "out").stdout
    assert "works, except" in shown and "gives wrong values in Conv when group is above 1" in shown
    assert "Workaround: use one dense filter" in shown


@pytest.mark.parametrize(
    ("parts", "answers"),
    [
        ({"group": 1, "last": "Relu", "mode": "DCR"}, ["works", "works", "works"]),
        ({"group": 2, "last": "Tanh", "mode": "CRD"}, ["fails", "not_measured", "unsupported"]),
    ],
)
def test_a_model_is_matched_node_by_node(measured, parts, answers):
    text = MODEL.format(width=8 // parts["group"], **parts)
    onnx.save(onnx.parser.parse_model(text), measured.folder / "m.onnx")
    assert [found["answer"] for found in asked(measured, "m.onnx", "--from", "out")] == answers
    assert (
        "opconform check m.onnx" in measured.opconform("support", "m.onnx", "--from", "out").stdout
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("Cnov",), "Did you mean 'Conv'?"),
        (("Conv", "--where", "gruop > 1"), "--where: unknown Conv feature 'gruop'"),
        (("Conv", "--where", "group >"), "--where: cannot read the expression"),
        (("Conv", "--engine", "opnevino"), "Did you mean 'openvino'?"),
        (("gone.onnx",), "gone.onnx"),
        (("Conv", "--from", "gone"), "no such folder"),
    ],
)
def test_bad_input(project, arguments, cause):
    assert cause in project.opconform("support", *arguments, status=2).stderr


def test_a_table_that_was_cut_short_is_refused(measured, project):
    table = shutil.copytree(measured.folder / "out", project.folder / "out") / "support.jsonl"
    table.write_text("".join(table.read_text().splitlines(keepends=True)[:-1]))
    assert "cut short" in project.opconform("support", "Relu", "--from", "out", status=2).stderr


def test_the_shipped_table(project):
    (relu,) = asked(project, "Relu", "--engine", "openvino")
    assert relu["answer"] == "works" and relu["version"]
    (wide,) = asked(project, "Sigmoid", "--engine", "openvino", "--where", "dtype == 'float64'")
    assert wide["causes"] == ["openvino_float64_in_float32_limit"]
    grouped = {
        a["engine"]: a["answer"] for a in asked(project, "ConvTranspose", "--where", "group > 1")
    }
    assert grouped["onnx-reference"] == "fails" and len(grouped) == 14


def test_a_folder_without_a_table_is_answered_from_its_columns(project):
    run = ("run", "--op", "Gather", "--engine", "onnxruntime", "--depth", "smoke", "--out", "out")
    project.opconform(*run, "--jobs", 1)
    now = asked(project, "Gather", "--from", "out")
    record = json.loads((path := project.folder / "out/run.json").read_text())
    del record["digests"]["support.jsonl"], record["digests"]["causes.json"]
    path.write_text(json.dumps(record))
    assert asked(project, "Gather", "--from", "out") == now
    released = ROOT / "tests/released/run"
    done = project.opconform("support", "DepthToSpace", "--from", released, status=2)
    assert "other cases of DepthToSpace than the shipped spec gives" in done.stderr
