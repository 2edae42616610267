"""The commands, on cases with subgraphs, sequences and optionals."""

import json
import shutil
import sys

import numpy as np
import onnx.parser
import pytest
from onnx import numpy_helper

from conftest import ROOT
from scripts import complaints, run_scripts

RUNTIME = """
import numpy as np, onnx, onnxruntime
onnxruntime.set_default_logger_severity(4)

class prepare:
    def __init__(self, model):
        self.ops = [node.op_type for node in model.graph.node]
        self.session = onnxruntime.InferenceSession(model.SerializeToString())
        self.first = {{}}

    def run(self, inputs):
        feeds = dict(zip((port.name for port in self.session.get_inputs()), inputs))
        {before}
        outputs = self.session.run(None, feeds)
        {after}
        return outputs
"""
QUICK = ("--jobs", 1, "--out", "out")


def backend(project, before="", after=""):
    project.write("mine.py", RUNTIME.format(before=before, after=after))
    return "backend:mine"


def ops(*names):
    return [word for name in names for word in ("--op", name)]


def test_a_fault_in_a_sequence_gets_a_rule_and_a_script(project):
    engine = backend(
        project,
        after="if self.ops == ['SequenceErase']: outputs[0].reverse()",
    )
    project.opconform("run", *ops("SequenceErase"), "--engine", engine, "--budget", 3, *QUICK)
    (finding,) = project.findings()
    assert "container_ports" in finding["when"]
    assert "input_sequence: seq(float" in " ".join(finding["smallest"]["inputs"])
    assert complaints(project.folder / "out", [finding], project.folder) == []
    failure = next(r for r in project.results() if r["verdict"] == "wrong_value")
    assert (
        "a sequence of 2 tensors"
        in project.opconform("explain", failure["case"], "--out", "out").stdout
    )
    backend(project)
    assert (
        run_scripts(engine, [project.folder / "out" / finding["script"]], project.folder)[0][0] == 0
    )


def test_an_engine_that_keeps_its_first_branch_fails_a_later_run(project):
    stale = "feeds['cond'] = self.first.setdefault('cond', feeds['cond'])"
    engine = backend(project, before=f"if 'cond' in feeds: {stale}")
    project.opconform("run", *ops("If"), "--engine", engine, "--budget", 0, *QUICK)
    failures = [r for r in project.results() if r["verdict"] != "pass"]
    assert failures
    assert all(r["run"] > 0 for r in failures)
    assert complaints(project.folder / "out", project.findings()[:1], project.folder) == []


@pytest.mark.parametrize(
    "change",
    [
        {"before": "feeds = {name: x.astype(x.dtype) for name, x in feeds.items()}"},
        {"after": "outputs = [np.zeros(0) if y is None else np.array(y) for y in outputs]"},
    ],
)
def test_an_interface_without_containers_is_not_blamed(project, change):
    chosen = ops("SequenceConstruct", "SequenceLength", "SequenceEmpty", "Optional")
    project.opconform(
        "run", *chosen, "--depth", "smoke", "--engine", backend(project, **change), *QUICK
    )
    for result in project.results():
        allowed = {"pass", "unsupported"} if result["features"]["container_ports"] else {"pass"}
        assert result["verdict"] in allowed
    assert any("its interface" in r.get("detail", "") for r in project.results())


def test_an_older_plugin_never_meets_a_container_or_a_subgraph(project):
    shutil.copytree(ROOT / "tests" / "released" / "engines", project.folder / "engines")
    project.environment["PYTHONPATH"] = str(project.folder / "engines")
    chosen = (*ops("SequenceLength", "If"), "--depth", "smoke", "--budget", 0)
    project.opconform("run", *chosen, "--engine", "toy", "--engine", "toy-nodes", *QUICK)
    for result in project.results():
        whole = result["features"].get("container_ports")
        if whole or (result["engine"], result["op"]) == ("toy-nodes", "If"):
            assert result["verdict"] == "not_run"
            assert result["detail"].startswith(("the adapter hands no", "the adapter translates"))


def test_export_judge_and_replay(project):
    chosen = ops("SequenceInsert", "Optional", "OptionalHasElement", "SequenceMap")
    project.opconform("export", *chosen, "--jobs", 1, "--out", "cases")
    assert json.loads((project.folder / "cases" / "export.json").read_text())["format"] == 4
    project.opconform("replay", "cases/cases", "--engine", "reference", *QUICK)
    assert {(r["verdict"], r.get("note")) for r in project.results()} == {("pass", None)}
    assert project.python(ROOT / "tests" / "folder_runner.py", "cases").returncode == 0
    project.opconform("judge", "cases", "--out", "judged")
    verdicts = [result["verdict"] for result in project.results("judged")]
    assert set(verdicts) <= {"pass", "unsupported"}
    assert verdicts.count("pass") > 100
    # The cases that were read back are the specs' own, or the coverage would not be known.
    assert "| pairs |" in (project.folder / "judged" / "ops" / "SequenceInsert.md").read_text()

    folders = sorted((project.folder / "cases" / "cases" / "SequenceInsert").iterdir())
    records = {here: json.loads((here / "case.json").read_text()) for here in folders}
    here = next(
        h for h, record in records.items() if record.get("containers", {}).get("input_sequence")
    )
    data_set = here / "test_data_set_0"
    shutil.copy(data_set / "input_0.pb", data_set / "actual_0.pb")
    project.opconform("judge", "cases", "--op", "SequenceInsert", "--out", "judged")
    (finding,) = project.findings("judged")
    assert finding["verdicts"] == ["wrong_shape"]
    script, runner = (
        project.folder / "judged" / finding["script"],
        ROOT / "tests" / "folder_runner.py",
    )
    done = project.python(script, sys.executable, runner)
    assert done.returncode == 0, done.stdout + done.stderr

    shutil.copy(data_set / "input_1.pb", data_set / "input_0.pb")
    done = project.opconform(
        "judge", "cases", "--op", "SequenceInsert", "--out", "judged", status=2
    )
    assert "input_0.pb: damaged" in done.stderr


def test_replay_tells_a_file_of_another_kind_and_a_wrong_tensor_in_a_sequence(project):
    model = onnx.parser.parse_model("""<ir_version: 8, opset_import: ["": 17]>
        g (seq(float[?]) xs) => (seq(float[?]) ys) {
            ys = SequenceMap<body = b (float[?] x) => (float[?] y) { y = Exp(x) }>(xs)
        }""")
    xs = [np.float32([0.5, 1]), np.float32([2])]
    ys = numpy_helper.from_list([np.exp(x) for x in xs])
    stored = {
        "right": (numpy_helper.from_list(xs), ys),
        "wrong": (numpy_helper.from_list(xs), numpy_helper.from_list([np.exp(xs[0]), xs[1]])),
        "tensor": (numpy_helper.from_array(xs[0]), ys),
        "integers": (numpy_helper.from_list([np.int64([1])]), ys),
    }
    for name, protos in stored.items():
        data = project.folder / "cases" / name / "test_data_set_0"
        data.mkdir(parents=True)
        onnx.save(model, data.parent / "model.onnx")
        for kind, proto in zip(("input", "output"), protos, strict=True):
            (data / f"{kind}_0.pb").write_bytes(proto.SerializeToString())
    project.opconform("replay", "cases", "--engine", "onnxruntime", *QUICK, status=1)
    results = {result["case"]: result for result in project.results()}
    assert results["right"]["verdict"] == "pass"
    assert results["wrong"]["detail"].endswith("in tensor 1 of the sequence")
    assert "not the SequenceProto that 'xs' needs" in results["tensor"]["detail"]
    assert "is int64 (1,), unlike the model's float32" in results["integers"]["detail"]


def test_the_suite_runs_them_under_pytest(project):
    done = project.suite("--engine", "onnxruntime", *ops("Scan", "SequenceAt"), "--depth", "smoke")
    assert done.returncode == 0, done.stdout
    assert "16 passed, 4 skipped" in done.stdout


def test_graphs_leave_out_a_users_spec_with_subgraphs(project):
    for name in ("control/If.yaml", "containers/SequenceAt.yaml", "shape/Split.yaml"):
        text = (ROOT / "specs" / "ops" / name).read_text()
        project.write(f"specs/mine/{name.partition('/')[2]}", text)
    project.opconform("graphs", "--specs", "specs", "--count", 40, "--engine", "reference", *QUICK)
    used = {op for result in project.results() for op in result["op"].split("+")}
    assert "Split" in used
    assert not used & {"If", "SequenceAt", "SequenceConstruct"}
    done = project.opconform("graphs", "--op", "If", "--engine", "reference", *QUICK, status=2)
    assert "and so no If" in done.stderr
