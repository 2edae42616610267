"""The optimizers' adapters, on the faults that their pinned releases are known to have."""

import shlex
from dataclasses import replace

import onnx
import pytest

from opconform.engines import registry
from opconform.passes.case_model import graph_of, model_of
from opconform.passes.optimizer_workers import OptimizerWorkers
from opconform.passes.trials import Trials
from pass_helpers import pass_case_of, run_passes, workers_of

DROP_PAD = """
    import sys, flatbuffers
    from circle_schema import circle
    model = circle.Model.ModelT.InitFromPackedBuf(open(sys.argv[2], "rb").read(), 0)
    pad, *rest = model.subgraphs[0].operators
    rest[0].inputs, model.subgraphs[0].operators = [pad.inputs[0], *rest[0].inputs[1:]], rest
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"CIR0")
    open(sys.argv[3], "wb").write(builder.Output())
"""


@pytest.mark.parametrize(
    ("optimizer", "name", "rewrite", "went"),
    [
        ("onnxruntime", "ConvBNFusion", "batchnorm_into_conv", "BatchNormalization"),
        ("onnxoptimizer", "fuse_bn_into_conv", "batchnorm_into_conv", "BatchNormalization"),
        ("onnxslim", "FusionConvBN", "batchnorm_into_conv", "BatchNormalization"),
        ("onnxsim", "fuse_bn_into_conv", "batchnorm_into_conv", "BatchNormalization"),
        (
            "onnxscript",
            "fuse_batchnorm_into_conv_rule",
            "batchnorm_into_conv",
            "BatchNormalization",
        ),
        pytest.param(
            *("tvm", "DecomposeOpsForInference", "batchnorm_into_conv", "nn.batch_norm"),
            marks=pytest.mark.engines,
        ),
        pytest.param(
            "tico", "fuse-composite-ops", "activation_after_conv", "RELU", marks=pytest.mark.engines
        ),
    ],
)
def test_one_pass_runs_alone_and_its_rounding_is_no_fault(
    sessions, rewrites, optimizer, name, rewrite, went
):
    workers = workers_of(sessions, optimizer)
    listing = workers.listing()
    assert name in listing.passes
    assert all(set(members) <= set(listing.passes) for members in listing.presets.values())
    trials = Trials(workers, pass_case_of(rewrites[rewrite]))
    trial = trials.trial((name,))
    assert (trial.fired, went in trial.went) == (True, True)
    assert trial.held == {"values": True, "signature": True, "types": True}
    assert went in trials.view.operators


def test_the_pad_of_a_pool_is_found_and_the_setting_avoids_it(project, sessions, rewrites, capsys):
    onnxoptimizer = pytest.importorskip("onnxoptimizer")
    if onnxoptimizer.__version__ != registry.shipped("onnxoptimizer").release:
        pytest.skip("the fault is known for the pinned release")
    run_passes(
        project, "onnxoptimizer", "--rewrite=pad_into_pool", "--depth=smoke", "--pass=default"
    )
    printed = capsys.readouterr().out
    failed = [r for r in project.results() if r["verdict"] == "wrong_value"]
    assert {("fuse_pad_into_pool", "Pad+MaxPool")} <= {(r["pass"], r["op"]) for r in failed}
    assert all(r["blamed"] == ["fuse_pad_into_pool"] for r in failed)
    model = onnx.load_from_string(model_of(pass_case_of(rewrites["pad_into_pool"])))
    names = {"model": model}
    exec(printed[printed.index("import ") : printed.index("Open ")], names)
    assert [node.op for node in graph_of(names["model"].SerializeToString()).nodes] == [
        "Pad",
        "MaxPool",
    ]


@pytest.mark.engines
def test_a_command_on_circle_files_that_drops_a_pad_fails_both_checks(project, sessions, rewrites):
    workers = workers_of(sessions, "tico")
    python = workers.executor.launcher.python
    tool = shlex.join([python, str(project.write("tool.py", DROP_PAD))])
    workers = workers_of(sessions, f"circle-command:{tool}")
    pass_case = pass_case_of(rewrites["pad_before_nhwc_conv"], op="Conv")
    trial = Trials(workers, pass_case).trial(("drop_pad",))
    assert (trial.went, trial.held["values"], trial.held["types"]) == (("PAD",), False, False)


def test_an_executor_that_is_wrong_before_any_pass_is_no_witness(sessions, rewrites, monkeypatch):
    execute = OptimizerWorkers.execute

    def wrong(*arguments, **options):
        found = execute(*arguments, **options)
        return replace(found, outputs=[array + 1 for array in found.outputs])

    monkeypatch.setattr(OptimizerWorkers, "execute", wrong)
    workers = workers_of(sessions, "onnxruntime")
    trials = Trials(workers, pass_case_of(rewrites["activation_after_conv"]))
    trial = trials.trial(("ConvActivationFusion",))
    assert trial.came == ("com.microsoft.FusedConv",)
    assert (trial.verdict, trial.reason) == ("not_run", None)
