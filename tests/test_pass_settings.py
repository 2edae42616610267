"""The settings that deny-lists offer are run as a user would paste them."""

import importlib
import json
import shlex
import subprocess
from collections import Counter

import onnx.parser
import pytest

from conftest import ROOT
from opconform.passes.deny_lists import setting_text
from opconform.passes.optimizer_workers import Listing
from opconform.passes.original import Original
from opconform_engines.formats.onnx_graph import digest, operators
from opconform_engines.optimizers.catalog import OPTIMIZERS
from pass_helpers import pass_case_of, workers_of

MODEL = """
    <ir_version: 8, opset_import: ["" : 18]>
    g (float[1, 1, 2, 2] x, float[2, 2] m) => (float[1, 1, 2, 2] y, float[2, 2] z)
    <float[1, 1, 1, 1] w = {2}, float[1] scale = {3}, float[1] bias = {4}, float[1] mean = {5},
     float[1] var = {6}, float zero = {0}, float[2, 2] k = {1, 2, 3, 4}, float[2] b = {7, 8}> {
        c = Conv(x, w)
        y = BatchNormalization(c, scale, bias, mean, var)
        there = Transpose<perm = [1, 0]>(m)
        back = Transpose<perm = [1, 0]>(there)
        same = Add(zero, back)
        one = Exp(same)
        twin = Exp(same)
        nine = Constant<value = float {9}>()
        root = Sqrt(nine)
        all = Sum(one, twin, root)
        product = MatMul(all, k)
        z = Add(product, b)
    }"""
BATCHNORM = {
    "onnxruntime": "ConvBNFusion",
    "onnxoptimizer": "fuse_bn_into_conv",
    "onnxslim": "FusionConvBN",
    "onnxsim": "fuse_bn_into_conv",
    "onnxscript": "fuse_batchnorm_into_conv_rule",
}


class Pasted:
    """An optimizer of ONNX models, in this process."""

    def __init__(self, name, folder):
        pytest.importorskip(name)
        self.name, self.folder = name, folder
        tool = importlib.import_module(OPTIMIZERS[name].adapter).load({})
        self.listing = Listing.of(tool.version, tool.listing()[0])
        self.model = onnx.shape_inference.infer_shapes(onnx.parser.parse_model(MODEL))
        self.default = tool.optimize(self.model.SerializeToString(), list(tool.presets)[-1:])

    def without(self, *deny):
        names = {"model": onnx.load_from_string(self.model.SerializeToString())}
        text = setting_text(self.name, self.listing, deny)
        if self.name != "onnxruntime":
            exec(text, names)
            return names["model"].SerializeToString()
        options = importlib.import_module("onnxruntime").SessionOptions()
        options.optimized_model_filepath = str(self.folder / "optimized.onnx")
        onnx.save(self.model, path := self.folder / "model.onnx")
        exec(text.replace("(path,", "(path, options,"), {"path": path, "options": options})
        return (self.folder / "optimized.onnx").read_bytes()


@pytest.mark.parametrize("name", BATCHNORM)
def test_a_setting_is_the_default_but_for_what_is_denied(name, tmp_path):
    pasted = Pasted(name, tmp_path)
    usual = Counter(operators(pasted.default))
    assert "BatchNormalization" not in usual
    assert Counter(operators(pasted.without())) == usual
    # On some CPUs, ONNX Runtime would go on to turn the normalisation into a convolution.
    further = ["NchwcTransformer"] if name == "onnxruntime" else []
    kept = Counter(operators(pasted.without(BATCHNORM[name], *further)))
    assert kept.pop("BatchNormalization") == 1
    assert kept.total() < len(pasted.model.graph.node) - 2
    assert (kept["Exp"], kept["Transpose"]) == (usual["Exp"], usual["Transpose"])
    everything = Counter(operators(pasted.without(*pasted.listing.passes)))
    assert (everything["Exp"], everything["Transpose"], everything["Sqrt"]) == (2, 2, 1)
    for chosen in pasted.listing.passes:
        narrowed = pasted.listing.narrowed([chosen])
        assert setting_text(name, narrowed, ["x"]) == setting_text(name, pasted.listing, ["x"])


def test_onnxscript_keeps_every_step_that_is_not_denied(tmp_path):
    pasted = Pasted("onnxscript", tmp_path)
    assert digest(pasted.without("min_min_rule")) == digest(pasted.default)
    usual = Counter(operators(pasted.default))
    for name, left in (("CommonSubexpressionEliminationPass", "Exp"), ("add_0_rule", "Add")):
        assert Counter(operators(pasted.without(name))) - usual == {left: 1}
    unfolded = Counter(operators(pasted.without("fold_constants")))
    assert (unfolded["Sqrt"], unfolded["Constant"], unfolded["Exp"]) == (1, 0, 1)


ON_TVM = """
import json, sys
from opconform_engines.optimizers.tvm_relax import LAYOUTS, imported, relax, tvm
for path, name, setting in json.load(sys.stdin):
    module = imported(open(path, "rb").read())
    if name in LAYOUTS:
        one = relax.transform.ConvertLayout({"relax.nn.conv2d": LAYOUTS[name]})
    else:
        one = getattr(relax.transform, name)()
    names = {"module": module.clone(), "passes": [tvm.transform.Sequential([one])]}
    exec(setting, names)
    print(names["module"].script() != module.script())
"""


@pytest.mark.engines
def test_the_setting_of_tvm_disables_the_denied_passes_alone(sessions, rewrites, tmp_path):
    workers, runs = workers_of(sessions, "tvm"), []
    listing = workers.listing()
    firing = {
        "DecomposeOpsForInference": "batchnorm_into_conv",
        "ConvertLayout:NHWC": "plain_conv",
        "FoldConstant": "batchnorm_into_conv",
        "ToMixedPrecision": "plain_conv",
    }
    for name, rewrite in firing.items():
        path = tmp_path / rewrite
        path.write_bytes(Original(workers, pass_case_of(rewrites[rewrite])).source)
        others = [other for other in listing.passes if other[:13] != name[:13]]
        runs += [(str(path), name, setting_text("tvm", listing, deny)) for deny in (others, [name])]
    script = f"import sys; sys.path.append({str(ROOT / 'impls')!r})\n{ON_TVM}"
    command = [workers.worker.launcher.python, "-c", script]
    done = subprocess.run(command, input=json.dumps(runs), capture_output=True, text=True)
    assert done.stdout.split() == ["True", "False"] * len(firing), done.stderr


# tico/__init__.py imports PyTorch, which our installation of it lacks.
AS_MODULE = """
import importlib.util, runpy, sys
sys.modules["tico"] = importlib.util.module_from_spec(importlib.util.find_spec("tico"))
runpy.run_module(sys.argv.pop(1), run_name="__main__")
"""


@pytest.mark.engines
def test_the_setting_of_tico_is_its_preset_but_for_what_is_denied(sessions, rewrites, tmp_path):
    workers = workers_of(sessions, "tico")
    listing = workers.listing()
    model = Original(workers, pass_case_of(rewrites["activation_after_conv"])).model
    (tmp_path / "in.circle").write_bytes(model)

    def without(*deny):
        python, option, *words = shlex.split(setting_text("tico", listing, deny))
        assert (python, option) == ("python", "-m")
        command = [workers.worker.launcher.python, "-c", AS_MODULE, *words]
        subprocess.run(command, cwd=tmp_path, check=True)
        return workers.view((tmp_path / "out.circle").read_bytes()).operators

    usual = workers.view(workers.apply(model, ("o1",)).model).operators
    assert "RELU" not in usual
    assert without() == without("simplify-arithmetic") == usual
    assert "RELU" in without("fuse-composite-ops")
    assert not shlex.split(setting_text("tico", listing, listing.passes), comments=True)
