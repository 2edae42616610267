"""`opconform graphs` on engines with planted faults, and the commands around it."""

import json
import signal
import time

import pytest

import scripts

PATTERNS = """
outputs:
  y: {}
graphs:
  scaled_product:
    inputs:
      x: {shape: [3, 4]}
      w: {shape: [4, 5], constant: true}
    nodes:
      a: {op: Tanh, inputs: [x]}
      t: {op: MatMul, inputs: [a, w]}
      u: {op: Mul, inputs: [t, 3]}
      y: {op: Softplus, inputs: [u]}
  activated_sum:
    inputs:
      x: {shape: [3, 4]}
      z: {shape: [3, 4]}
    nodes:
      t: {op: Add, inputs: [x, z]}
      u: {op: LeakyRelu, inputs: [t]}
      y: {op: Sin, inputs: [u]}
"""
# ONNX Runtime without its optimizations. FAULTS has the words of the faults that it has.
ENGINE = """
import os, time
import numpy as np, onnxruntime
from onnx import helper

onnxruntime.set_default_logger_severity(4)
OPTIONS = onnxruntime.SessionOptions()
OPTIONS.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
OPTIONS.intra_op_num_threads = 1

class prepare:
    def __init__(self, model):
        faults, graph = os.environ.get("FAULTS", "").split(), model.graph
        made = {name: node for node in graph.node for name in node.output}
        for node in graph.node:
            before = made.get(node.input[0]) if node.input else None
            pair = before and (before.op_type, node.op_type)
            if "alpha" in faults and pair == ("Add", "LeakyRelu"):
                del node.attribute[:]
            is_output = before and before.output[0] in (port.name for port in graph.output)
            if "raises" in faults and pair == ("MatMul", "Mul") and is_output:
                raise RuntimeError("the fused node has lost an output")
            if "sine" in faults and node.op_type == "Sin":
                node.op_type = "Cos"
            if "lacks" in faults and node.op_type == "Softplus":
                raise (NotImplementedError if len(graph.node) == 1 else RuntimeError)("no Softplus")
            while "waits" in faults and node.op_type == "Sin" and not os.path.exists("go"):
                open("waiting", "w").close()
                time.sleep(0.05)
        self.names = [port.name for port in graph.input]
        self.session = onnxruntime.InferenceSession(model.SerializeToString(), OPTIONS)

    def run(self, inputs):
        return self.session.run(None, dict(zip(self.names, inputs)))
"""
NAMED = ("--rewrite=scaled_product", "--rewrite=activated_sum")
RUN = ("graphs", "--specs=specs", *NAMED, "--engine=backend:fusing", "--jobs=1")
BOTH = {"FAULTS": "alpha raises"}


def prepared(project):
    project.write("specs/rewrites/own.yaml", PATTERNS)
    project.write("fusing.py", ENGINE)
    return project


@pytest.fixture(scope="module")
def faulty(shared_project):
    prepared(shared_project).opconform(*RUN, "--out=out", **BOTH)
    return shared_project


def test_each_faulty_fusion_is_one_finding_with_its_fewest_nodes_and_what_it_needs(faulty):
    found = {finding["op"]: finding for finding in faulty.findings()}
    assert list(found) == ["Add+LeakyRelu", "MatMul+Mul"] and len(faulty.findings()) == 2
    assert found["Add+LeakyRelu"]["in_words"].startswith("only when LeakyRelu has alpha=")
    assert found["MatMul+Mul"]["in_words"] == "only when the result of MatMul is also an output"
    failing = [line for line in faulty.results() if "finding" in line]
    assert {line["finding"] for line in failing} == {f["name"] for f in found.values()}
    assert len(failing) == sum(finding["failures"] for finding in found.values())
    assert all(line["op"].count("+") >= 2 for line in failing)
    assert "Add+LeakyRelu" in (faulty.folder / "out/README.md").read_text()


def test_a_script_shows_its_fault_until_that_is_mended(faulty):
    for finding in faulty.findings():
        script = f"out/{finding['script']}"
        assert faulty.python(script, PYTHONPATH=".", **BOTH).returncode == 1
        assert faulty.python(script, PYTHONPATH=".").returncode == 0
        assert "Each node is right alone" in (faulty.folder / "out" / finding["ticket"]).read_text()


def test_explain_takes_a_finding_or_a_graph(faulty):
    line = next(line for line in faulty.results() if line["verdict"] == "wrong_value")
    for name in (line["finding"], line["case"]):
        assert (
            "only when LeakyRelu has alpha" in faulty.opconform("explain", name, "--out=out").stdout
        )


def test_expectations_cover_the_known_faults_and_no_other(faulty):
    faulty.opconform("expect", "out", "--into=known")
    gate = (*RUN, "--out=gate", "--expect=known")
    assert "Every failure is expected" in faulty.opconform(*gate, "--budget=0", **BOTH).stdout
    new = faulty.opconform(*gate, status=1, FAULTS="raises sine").stdout
    assert "Sin on backend:fusing" in new.partition("unexpected failure")[2]
    changes = faulty.opconform("diff", "out", "gate", status=1).stdout
    assert "broke Sin: wrong values" in changes


def test_a_node_that_fails_alone_is_no_fusion_and_one_that_is_lacking_no_failure(project):
    prepared(project).opconform(*RUN, "--out=out", "--count=40", FAULTS="sine lacks")
    (finding,) = project.findings()
    assert (finding["op"], finding["graph"]["nodes"]) == ("Sin", 1)
    lines = project.results()
    assert len(lines) == 40
    assert {line["verdict"] for line in lines if "Softplus" in line["op"]} == {"unsupported"}


def test_merged_shards_give_the_bytes_of_one_run(faulty):
    for number in (1, 2):
        faulty.opconform(*RUN, f"--shard={number}/2", f"--out=shard{number}", **BOTH)
    faulty.opconform("merge", "shard1", "shard2", "--out=merged", "--jobs=1")
    assert faulty.snapshot("merged") == faulty.snapshot("out")


def test_a_killed_run_is_resumed_to_the_same_bytes(faulty):
    faulty.environment["FAULTS"] = "alpha raises waits"
    run = faulty.start(*RUN, "--out=resumed", "--timeout=600")
    del faulty.environment["FAULTS"]
    while not (faulty.folder / "waiting").exists():
        assert run.poll() is None, run.communicate()
        time.sleep(0.05)
    run.send_signal(signal.SIGKILL)
    run.communicate()
    again = (*RUN, "--out=resumed", "--timeout=600", "--resume")
    assert "other graphs" in faulty.opconform(*again, "--count=5", status=2).stderr
    faulty.opconform(*again, **BOTH)
    assert faulty.snapshot("resumed") == faulty.snapshot("out")


def test_update_keeps_the_other_engines_which_ran_the_same_graphs(project):
    short = ("graphs", "--specs=specs", *NAMED, "--count=20", "--jobs=1", "--out=out")
    prepared(project).opconform(*short, "--engine=backend:fusing", FAULTS="sine")
    before = project.results(), project.findings()
    project.opconform(*short, "--engine=reference", "--update")
    assert (project.results()[:20], project.findings()) == before
    assert [line["case"] for line in project.results()[20:]] == [line["case"] for line in before[0]]
    assert "--update needs" in project.opconform(*short, "--update", "--seed=1", status=2).stderr


def test_a_time_ends_a_search_that_has_no_other_end(project):
    prepared(project).opconform(*RUN, "--out=out", "--time=0.001")
    assert json.loads((project.folder / "out/run.json").read_text())["graphs"]["endless"]
    assert {line["verdict"] for line in project.results()} <= {"pass", "unsupported", "not_run"}


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--time=nan", "--time takes a number of seconds above 0"),
        ("--time=0", "--time takes a number of seconds above 0"),
        ("--count=0", "--count"),
        ("--op=Rellu", "Did you mean 'Relu'"),
        ("--rewrite=gleu", "Did you mean 'gelu'"),
        ("--specs=nowhere", "nowhere: no such folder"),
    ],
)
def test_a_bad_option_is_named(project, option, message):
    assert message in project.opconform("graphs", option, status=2).stderr


def test_onnxruntime_is_right_without_its_optimizations_and_the_pass_is_named(project):
    engines = ("--engine=onnxruntime", "--engine=onnxruntime[optimizations=off]")
    project.opconform("graphs", "--rewrite=times_reciprocal", *engines, "--out=out", "--jobs=1")
    fused = [finding for finding in project.findings() if "+" in finding["op"]]
    assert {finding["engine"] for finding in fused} == {"onnxruntime"}
    (shape,) = (finding for finding in fused if "higher rank" in finding["in_words"])
    assert (shape["op"], shape["verdicts"][0]) == ("Div+Mul", "wrong_shape")
    assert (shape["graph"]["right_unoptimized"], shape["graph"]["faulty_pass"]) == (
        True,
        "DivMulFusion",
    )
    assert project.python(f"out/{shape['script']}").returncode == 1


@pytest.mark.engines
@pytest.mark.parametrize(
    ("engine", "rewrite", "nodes", "words"),
    [
        ("onnxruntime==1.24.4", "reshape_chain", ["Reshape", "Reshape"], "a tensor is empty"),
        ("opencv", "after_matmul", ["MatMul", "Mul"], "a higher rank"),
    ],
)
def test_the_faults_of_real_fusions_are_found(project, engine, rewrite, nodes, words):
    scripts.installed(engine)
    project.opconform(
        "graphs", f"--rewrite={rewrite}", f"--engine={engine}", "--out=out", "--jobs=1"
    )
    found = [
        f for f in project.findings() if [op for op in f["op"].split("+") if op != "Neg"] == nodes
    ]
    assert any(words in finding["in_words"] for finding in found)
