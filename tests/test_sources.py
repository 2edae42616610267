"""A new source of cases is one file, and everything else works for it unchanged."""

import shutil
import signal
from pathlib import Path

import pytest

import opconform

ROOT = Path(opconform.__file__).parents[2]
BACKEND = """
    import itertools, os, signal
    import onnxruntime

    class prepare:
        def __init__(self, model):
            self.pairs = list(itertools.pairwise(node.op_type for node in model.graph.node))
            self.session = onnxruntime.InferenceSession(model.SerializeToString())
            if len(self.pairs) == 3 and "KILL" in os.environ:
                os.kill(int(open("pid").read()), signal.SIGTERM)

        def run(self, inputs):
            (y,) = self.session.run(None, {"x": inputs[0]})
            return [y + 1 if ("Neg", "Relu") in self.pairs and "MENDED" not in os.environ else y]
"""
RUN = ("run", "--op", "chains", "--engine", "backend:fusing", "--jobs", "1")
NAME = "backend_fusing_chains_wrong_neg_relu"


def command(project, *arguments, status=0, **environment):
    """In a new interpreter, which finds the copy of the package first."""
    done = project.python("-m", "opconform", *arguments, **environment)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def ran(shared_project):
    project, package = shared_project, shared_project.folder / "copy/src/opconform"
    shutil.copytree(ROOT / "src/opconform", package)
    for name in ("specs", "conformance"):
        (project.folder / "copy" / name).symlink_to(ROOT / name)
    shutil.copy(Path(__file__).with_name("chain_source.py"), package / "generate/sources")
    project.environment = {
        "PYTHONPATH": f"{package.parent}:{ROOT / 'impls'}",
        "OPCONFORM_CACHE": str(project.folder / "cache"),
    }
    project.write("fusing.py", BACKEND)
    command(project, *RUN, "--out", "out")
    return project


def test_its_failures_get_a_rule_a_smallest_case_a_script_and_pages(ran):
    (finding,) = ran.findings()
    assert (finding["name"], finding["when"], finding["exact"]) == (NAME, "neg_relu", True)
    assert (finding["op"], finding["source"]) == ("Neg+Relu", "Chains")
    assert "(5,)" in finding["smallest"]["inputs"][0]
    # Two chains give only zeros after a rounding, which cannot be compared, and are left out.
    assert len(ran.results()) == 27 + 81 - 2
    script = f"out/{finding['script']}"
    assert [ran.python(script, **e).returncode for e in ({}, {"MENDED": "1"})] == [1, 0]
    assert f"ops/Chains.md#{NAME}" in (ran.folder / "out/README.md").read_text()
    assert "a Relu follows a Neg" in (ran.folder / "out/ops/Chains.md").read_text()
    failure = next(line["case"] for line in ran.results() if line["verdict"] != "pass")
    said = command(ran, "explain", failure, "--out", "out")
    assert "onnx__Neg.html" in said and "expected: float32 (40,)" in said


def test_expectations_and_pytest_know_it_by_its_name(ran):
    command(ran, "expect", "out", "--into", "known.yaml")
    assert "op: Chains\n    when: neg_relu" in (ran.folder / "known.yaml").read_text()
    suite = ("-m", "pytest", "-p", "opconform.plugin", "--pyargs", "opconform.suite", "-q")
    suite += (*RUN[1:5], "--expect", "known.yaml")
    done = ran.python(*suite, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    failures = ran.findings()[0]["failures"]
    assert done.returncode == 0 and f"{failures} xfailed" in done.stdout, done.stdout


def test_its_shards_merge_into_the_same_report(ran):
    for number in (1, 2):
        command(ran, *RUN, "--shard", f"{number}/2", "--out", f"shard{number}")
    ran.write("none.yaml", "engine: backend:fusing\n")
    gate = ("--expect", "none.yaml", "--jobs", "1")
    assert NAME in command(ran, "merge", "shard1", "shard2", "--out", "merged", *gate, status=1)
    assert ran.snapshot("merged") == ran.snapshot("out")


def test_it_is_resumed_into_the_same_report(ran):
    ran.environment["KILL"] = "1"
    stopped = ran.start(*RUN, "--out", "resumed")
    del ran.environment["KILL"]
    ran.write("pid", str(stopped.pid))
    stopped.communicate()
    assert stopped.returncode == 128 + signal.SIGTERM
    command(ran, *RUN, "--out", "resumed", "--resume")
    assert ran.snapshot("resumed") == ran.snapshot("out")
