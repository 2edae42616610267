"""TVM's Relax passes.

A module cannot be sent to another process, so what stands for one is a recipe: the ONNX model
that it is imported from, and the passes that it has been through.
"""

import contextlib
import functools
import json
import warnings
from collections.abc import Mapping
from typing import Any

import tvm
from tvm import relax

from opconform_engines.formats.relax_import import imported
from opconform_engines.optimizers.base import Tool

ZERO = ("LegalizeOps", "AnnotateTIROpPattern", "FoldConstant", "FuseOps", "FuseTIR")
LAYOUTS = {"ConvertLayout:NHWC": ["NHWC", "HWIO"], "ConvertLayout:NCHW": ["NCHW", "OIHW"]}
_GENERAL = """AnnotateTIROpPattern AttachAttrLayoutFreeBuffers CanonicalizeBindings
ConvertToDataflow DataflowUseInplaceCalls ExpandTupleArguments FuseOps FuseTIR LegalizeOps
RemoveUnusedOutputs SplitLayoutRewritePreproc ToMixedPrecision TopologicalSort"""
_LEFT_OUT = {
    "it is a step of the build, which every case goes through": """AttachGlobalSymbol
        CallTIRRewrite ComputePrimValue KillAfterLastUse LowerAllocTensor LowerGPUIPCAllocStorage
        LowerRuntimeBuiltin RemovePurityChecking RewriteCUDAGraph RewriteDataflowReshape
        StaticPlanBlockMemory ToNonDataflow VMBuiltinLower VMShapeLower""",
    "it changes how the function is called by design": """BundleModelParams LazyGetInput
        LazySetOutput LazyTransformParams LiftTransformParams""",
    "it is for training": "DecomposeOpsForTraining",
    "it needs a tuning database or an external code generator": """AllocateWorkspace
        MergeCompositeFunctions MetaScheduleApplyDatabase RunCodegen""",
}


def optimize(module: Any, passes: list[str]) -> Any:
    for name in passes:
        if name == "zero":
            module = relax.get_pipeline("zero")(module)
        elif name in LAYOUTS:
            module = relax.transform.ConvertLayout({"relax.nn.conv2d": LAYOUTS[name]})(module)
        else:
            # The passes on TIR have nothing to work on without the steps before them.
            needs = ZERO[: ZERO.index(name)] if name in ZERO and name != "FoldConstant" else ()
            ready = module
            for step in (step for step in needs if step != "FoldConstant"):
                ready = getattr(relax.transform, step)()(ready)
            made = getattr(relax.transform, name)()(ready)
            module = module if needs and made.script() == ready.script() else made
    return module


def recipe(model: bytes, passes: list[str]) -> bytes:
    return json.dumps(passes).encode() + b"\n" + model


@functools.lru_cache(maxsize=4)
def module_of(source: bytes) -> Any:
    passes, _, model = source.partition(b"\n")
    # A pass may change the module that it is given.
    return optimize(_imported(model).clone(), json.loads(passes))


_imported = functools.lru_cache(maxsize=2)(imported)


def _digest(source: bytes) -> str:
    import tvm_ffi

    return str(tvm_ffi.structural_hash(module_of(source)))


def _takes_no_arguments(name: str) -> bool:
    with contextlib.suppress(Exception):
        return isinstance(getattr(relax.transform, name)(), tvm.transform.Pass)
    return False


def load(settings: Mapping[str, str]) -> Tool:
    warnings.simplefilter("ignore")
    found = [n for n in dir(relax.transform) if n[0].isupper() and _takes_no_arguments(n)]
    reasons = {name: why for why, names in _LEFT_OUT.items() for name in names.split()}
    return Tool(
        tvm.__version__,
        [*(name for name in found if name not in reasons), *LAYOUTS],
        {"zero": ZERO},
        lambda source, passes: recipe(source.partition(b"\n")[2], passes),
        _digest,
        {name: reasons[name] for name in found if name in reasons},
        _GENERAL.split(),
    )
