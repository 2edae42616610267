"""What `make lowest` runs, where each dependency is at its lower bound.

Old engines have other faults than the shipped expectations name, so these tests ask only that
opconform itself works with them.
"""

import json
from importlib.metadata import version

import numpy as np
import pytest
from packaging.version import Version

import models
from lowest_versions import PYPROJECT, lowest_versions

ENGINES = ("--engine", "torch", "--engine", "onnxruntime")
# The last three need the newest functions of PyTorch that the adapter calls.
OPERATORS = ("Relu", "Conv", "Cast", "TopK", "Attention", "RMSNormalization", "RotaryEmbedding")


def test_the_dependencies_are_at_their_lower_bounds():
    for pin in lowest_versions(PYPROJECT, extras=["dask", "optimizers"]):
        name, _, lowest = pin.partition("==")
        assert Version(Version(version(name)).public) == Version(lowest), name


def test_run_computes_each_operator_on_both_engines(project):
    chosen = [word for op in OPERATORS for word in ("--op", op)]
    # The first case of RotaryEmbedding also imports torch.onnx, which is slow.
    options = ("--depth", "smoke", "--budget", 0, "--timeout", 300, "--out", "out")
    project.opconform("run", *ENGINES, *chosen, *options)
    results = project.results()
    assert not [r for r in results if r["verdict"] == "not_run"]
    passed = {(r["engine"], r["op"]) for r in results if r["verdict"] == "pass"}
    assert passed == {(engine, op) for engine in ("torch", "onnxruntime") for op in OPERATORS}
    rotary = {r["verdict"] for r in results if (r["engine"], r["op"]) == ("torch", OPERATORS[-1])}
    assert rotary <= {"pass", "unsupported"}


def test_check_runs_a_model(project):
    text = "g (float[n,4] x) => (float[n,3] y) { t = MatMul(x, w)\n y = Relu(t) }"
    models.save(project.folder / "m.onnx", text, w=np.ones((4, 3), np.float32))
    project.opconform("check", "m.onnx", "--out", "out")
    assert {r["verdict"] for r in project.results()} == {"pass"}


@pytest.mark.parametrize("optimizer", ["onnxoptimizer", "onnxscript", "onnxsim", "onnxslim"])
def test_passes_tries_an_optimizer(project, optimizer):
    options = ("--rewrite", "clip_chain", "--depth", "smoke", "--out", "out")
    project.opconform("passes", "--optimizer", optimizer, *options)
    assert json.loads((project.folder / "out" / "optimizers" / f"{optimizer}.json").read_text())


def test_the_pytest_plugin_runs_the_suite(project):
    project.write("test_ops.py", "from opconform.suite.test_operators import *")
    options = ("-p", "opconform.plugin", "--op", "Neg", "--depth", "smoke")
    done = project.python("-m", "pytest", "-q", *options, *ENGINES)
    assert done.returncode == 0, done.stdout + done.stderr
    assert " passed" in done.stdout


def test_help_and_usage_errors_print(project):
    assert "--engine" in project.opconform("run", "--help").stdout
    assert "--nothing" in project.opconform("run", "--nothing", status=2).stderr
