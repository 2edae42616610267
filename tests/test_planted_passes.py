"""`opconform passes` on an external command whose faults are known."""

import contextlib
import io
import json
import re
import shlex
import sys
from pathlib import Path

import onnx.parser
import pytest

import scripts
from conftest import ROOT
from opconform.generate.rewrite_cases import RewriteCases
from opconform.passes.pass_case import pass_cases
from opconform.passes.records import DenyList, OptimizerReport
from opconform.passes.trials import Trials
from opconform.spec.rewrites import load_rewrites, select_rewrites
from pass_helpers import run_passes, workers_of

pytestmark = pytest.mark.usefixtures("sessions")

TOOL = "command:" + shlex.join(
    [sys.executable, str(Path(__file__).with_name("planted_optimizer.py"))]
)
STEM = "command_planted_optimizer"
REWRITES = """
    inputs: {x: {shape: [2, 3]}}
    outputs: {y: {}}
    graphs:
      padded: {nodes: {t: {op: Pad, inputs: [x, [0, 1, 0, 1]]}, y: {op: Relu, inputs: [t]}}}
      negated: {nodes: {t: {op: Neg, inputs: [x]}, y: {op: Abs, inputs: [t]}, z: {op: Exp, inputs: [t]}}, outputs: {z: {}}}
      divided: {nodes: {y: {op: Div, inputs: [x, 7]}}}
"""  # noqa: E501
CONVS = """
graphs:
  convs:
    inputs:
      x: {shape: [1, 8, 8, 8]}
      w: {shape: [8, 8, 3, 3], constant: true}
    nodes:
      c: {op: Conv, inputs: [x, w]}
      r: {op: Relu, inputs: [c]}
      y: {op: Conv, inputs: [r, w]}
    outputs: {y: {}}
"""
ORIGIN = """
    origin: camera
    layout: nhwc
    graphs:
      pool:
        inputs: {x: {shape: [1, 4, 4, 3]}}
        nodes: {y: {op: MaxPool, inputs: [x], with: {kernel_shape: [2, 2]}}}
        outputs: {y: {}}
"""
# It lacks LeakyRelu, and is wrong on every model with a Div.
BACKEND = """
    import onnxruntime
    class prepare:
        def __init__(self, model):
            self.ops = {node.op_type for node in model.graph.node}
            if "LeakyRelu" in self.ops:
                raise NotImplementedError("no LeakyRelu")
            self.session = onnxruntime.InferenceSession(model.SerializeToString())
        def run(self, inputs):
            feeds = dict(zip((port.name for port in self.session.get_inputs()), inputs))
            return [y + ("Div" in self.ops) for y in self.session.run(None, feeds)]
"""


def only(*passes):
    return [f"--pass={name}" for name in passes]


def passes_of_tool(project, *arguments, status=0):
    run_passes(project, TOOL, *arguments, status=status)


def stored(project, kind, out="out"):
    return json.loads((project.folder / out / kind / f"{STEM}.json").read_text())


@pytest.fixture(scope="module")
def planted(shared_project, sessions):
    shared_project.write("specs/graphs.yaml", REWRITES)
    shared_project.write("camera.yaml", ORIGIN)
    shared_project.write("picky.py", BACKEND)
    shared_project.write("none.yaml", "optimizer: command")
    chosen = ("--origin", "camera.yaml", "--backend", "backend:picky", "--specs", "specs")
    passes = only("drop_pad", "rename_output", "misdeclare", "to_leaky", "neg_to_mul")
    passes += only("drop_unit_mul", "convert_layout", "reciprocal", "through_half", "never")
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        passes_of_tool(shared_project, *chosen, *passes, "--expect=none.yaml", status=1)
    shared_project.write("printed.txt", printed.getvalue())
    return shared_project


def test_each_reason_is_in_its_layer(planted):
    deny = stored(planted, "deny")

    def reasons(layer):
        return {entry["pass"]: entry["reason"] for entry in layer}

    assert reasons(deny["every_model"]) == {
        "drop_pad": "changes_results",
        "through_half": "changes_results",
        "rename_output": "changes_signature",
        "misdeclare": "leaves_stale_types",
        "drop_unit_mul": "conflicts",
    }
    assert [e["beside"] for e in deny["every_model"] if e["beside"]] == [["neg_to_mul"]]
    assert reasons(deny["origins"]["camera"]) == {"convert_layout": "harms_origin"}
    assert reasons(deny["backends"]["backend:picky"]) == {"to_leaky": "backend_cannot_run"}
    (setting,) = deny["settings"]
    layers = (deny["every_model"], *deny["origins"].values(), *deny["backends"].values())
    denied = sorted(entry["pass"] for layer in layers for entry in layer)
    assert re.findall(r"--(\w+)", setting["setting"]) == setting["deny"] == denied


def test_a_pass_that_fires_only_beside_another_has_one_status(planted):
    deny, tallies = stored(planted, "deny"), stored(planted, "optimizers")["passes"]
    assert (deny["not_exercised"], deny["never_fired_alone"]) == (["never"], ["drop_unit_mul"])
    (result,) = (r for r in planted.results() if r["pass"] == "drop_unit_mul")
    assert tallies["drop_unit_mul"]["status"] == result["detail"] == "never fired alone"
    pages = {path: text.decode() for path, text in planted.snapshot("out").items()}
    assert "not known to be safe: `never`." in pages[f"deny/{STEM}.md"]
    assert "`drop_unit_mul` | **never fired alone but denied**" in pages[f"optimizers/{STEM}.md"]
    assert "`to_leaky` | **held alone but denied**" in pages[f"optimizers/{STEM}.md"]
    assert "| 10 | 4 | 4 | 0 | 1 | 1 |" in pages["README.md"]
    line = "4 fails, 2 held, 2 held alone but denied, 1 never fired alone but denied, 1 not exer"
    assert line in (planted.folder / "printed.txt").read_text()


def test_the_committed_records_still_open():
    for kind, record in (("optimizers", OptimizerReport), ("deny", DenyList)):
        paths = list((ROOT / "reports" / "passes" / kind).glob("*.json"))
        assert len(paths) == 7
        for path in paths:
            assert record.model_validate_json(path.read_text()).optimizer == path.stem


def test_every_entry_has_a_script_that_fails_by_itself_and_passes_with_a_right_pass(planted):
    deny = stored(planted, "deny")
    entries = [*deny["every_model"], *deny["origins"]["camera"], *deny["backends"]["backend:picky"]]
    paths = {entry["pass"]: planted.folder / "out" / entry["script"] for entry in entries}
    text = paths["through_half"].read_text()
    fixed = planted.write("fixed.py", text.replace("['through_half']", "['reciprocal']"))
    *ran, mended = scripts.run_scripts("onnxruntime", [*paths.values(), fixed], planted.folder)
    assert mended[0] == 0, mended
    for entry, path, (status, output) in zip(entries, paths.values(), ran, strict=True):
        assert not re.search("(import|from) opconform", path.read_text())
        is_refusal = entry["reason"] == "backend_cannot_run"
        assert (status, "Traceback" in output) == (1, is_refusal), output
        assert re.match("before|changes|stale", output), output


def test_rounding_is_told_from_meaning_and_an_engines_fault_from_the_passes(planted):
    verdicts = {r["pass"]: r["verdict"] for r in planted.results() if r["rewrite"] == "divided"}
    assert (verdicts["reciprocal"], verdicts["through_half"]) == ("pass", "imprecise")


def test_a_result_says_what_went_and_came(planted):
    (result,) = (r for r in planted.results() if r["pass"] == "to_leaky")
    assert (result["op"], result["engine"], result["fired"]) == ("Pad+Relu", TOOL, True)
    assert (result["went"], result["came"]) == (["Relu"], ["LeakyRelu"])
    assert result["held"] == {"values": True, "signature": True, "types": True}


def test_a_pass_that_never_fired_is_not_called_safe(planted):
    assert stored(planted, "optimizers")["passes"]["never"]["status"] == "not exercised"
    (result,) = (r for r in planted.results() if r["pass"] == "never")
    assert (result["verdict"], result["fired"]) == ("not_run", False)


def test_the_pipeline_is_reduced_to_its_smallest_failing_sets(planted):
    (pipeline,) = stored(planted, "optimizers")["integration"]
    assert sorted(pipeline["causes"]) == [
        ["drop_pad"],
        ["misdeclare"],
        ["neg_to_mul", "drop_unit_mul"],
        ["rename_output"],
    ]
    assert (pipeline["graphs"], pipeline["rest"]) == (3, "pass")


def test_a_pad_that_is_dropped_from_the_pinned_stem_fails_both_checks(sessions, rewrites):
    stems = select_rewrites(rewrites, ["stem"])
    usual = (pass_case for stem in stems for _, pass_case in pass_cases(RewriteCases(stem), 0))
    (pass_case,) = (pass_case for pass_case in usual if pass_case.case.pinned == "int8_224")
    trial = Trials(workers_of(sessions, TOOL), pass_case).trial(("drop_pad",))
    assert trial.held == {"values": False, "signature": True, "types": False}
    assert "expected the shape (1, 224, 224, 64), got (1, 218, 218, 64)" in trial.detail
    assert "is stored as" in trial.detail


def test_an_error_of_a_half_behind_two_convolutions_is_a_wrong_value(sessions, tmp_path):
    (tmp_path / "convs.yaml").write_text(CONVS)
    ((_, pass_case),) = pass_cases(RewriteCases(load_rewrites(tmp_path)["convs"]), 0)
    trial = Trials(workers_of(sessions, TOOL), pass_case).trial(("halve_relu",))
    assert (trial.verdict, trial.reason) == ("wrong_value", "changes_results")


def test_a_crash_or_a_hang_costs_one_case(project):
    project.write(
        "specs/graphs.yaml",
        """
        graphs:
          activation:
            axes: {op: [Sigmoid, Tanh, Relu]}
            inputs: {x: {shape: [2]}}
            nodes: {t: {op: op, inputs: [x]}, y: {op: Relu, inputs: [t]}}
            outputs: {y: {}}
        """,
    )
    project.write(
        "known.yaml",
        """
        optimizer: command
        expectations:
          - {pass: crash, when: op == 'Sigmoid', verdict: crash, reason: Planted}
          - {pass: hang, rewrite: activation, verdict: timeout, reason: Planted}
        """,
    )
    chosen = ("--specs=specs", "--rewrite=activation", "--depth=smoke", "--expect=known.yaml")
    passes = only("crash", "hang", "to_leaky")
    passes_of_tool(
        project,
        *chosen,
        *passes,
        "--timeout=2",
    )
    results = [r for r in project.results() if r["rewrite"] == "activation"]
    failed = [(r["pass"], r["op"], r["verdict"]) for r in results if r["verdict"] != "pass"]
    assert failed == [("crash", "Sigmoid+Relu", "crash"), ("hang", "Tanh+Relu", "timeout")]
    assert sum(r["pass"] == "to_leaky" and r["fired"] for r in results) == 3


def test_a_users_model_with_an_operator_beyond_the_reference(project):
    model = onnx.parser.parse_model("""
        <ir_version: 8, opset_import: ["" : 18, "com.microsoft" : 1]>
        g (float[N, 3] "in put") => (float[N, 5] y) <int64[4] pads = {0, 1, 0, 1}> {
            t = com.microsoft.Gelu("in put")
            u = Pad(t, pads)
            y = Relu(u)
        }""")
    onnx.save(model, project.folder / "it's mine.onnx")
    chosen = ("--model", "it's mine.onnx", "--shape", "in put=4,3", *only("drop_pad", "to_leaky"))
    passes_of_tool(
        project,
        *chosen,
    )
    deny = stored(project, "deny")
    (entry,) = deny["origins"]["model"]
    assert (entry["pass"], deny["every_model"]) == ("drop_pad", None)
    page = (project.folder / "out" / "deny" / f"{STEM}.md").read_text()
    assert re.findall("^## Denied.*", page, re.M) == ["## Denied for this model"]
    assert "Nothing more is denied for the backend `onnxruntime`." in page
    assert "This run left 11 of the optimizer's passes untested" in page
    done = project.python(project.folder / "out" / entry["script"])
    assert (done.returncode, done.stderr) == (1, "")
    assert "(4, 5)" in done.stdout
