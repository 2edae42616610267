"""ONNX Runtime's graph optimizer: its levels, its transformers and its rewrite rules."""

import functools
import mmap
import os
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path

import onnx.parser
import onnxruntime

from opconform_engines.formats.onnx_graph import digest
from opconform_engines.optimizers.base import Tool

LEVELS = ("ORT_ENABLE_BASIC", "ORT_ENABLE_EXTENDED", "ORT_ENABLE_ALL")
# The log does not name the rules inside a rule-based transformer.
RULES = """EliminateIdentity EliminateSlice UnsqueezeElimination EliminateDropout ExpandElimination
CastElimination CastChainElimination PreShapeNodeElimination NoopElimination DivMulFusion
FuseReluClip GemmSumFusion GemmTransposeFusion NotWhereFusion ConvAddFusion ConvMulFusion
ConvBNFusion Pad_Fusion MatMul_BatchNormalization_Fusion LabelEncoderFusion ClipQuantRewrite
ReluQuantRewrite"""


@functools.cache
def transformers(level: str) -> list[str]:
    """Those of a level, as the verbose log names them."""
    text = '<ir_version: 7, opset_import: ["" : 13]> g (float[1] x) => (float[1] y) {y = Neg(x)}'
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = getattr(onnxruntime.GraphOptimizationLevel, level)
    options.log_severity_level, options.intra_op_num_threads = 0, 1
    with tempfile.TemporaryFile() as log:
        console = os.dup(2)
        os.dup2(log.fileno(), 2)
        try:
            model = onnx.parser.parse_model(text).SerializeToString()
            onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        finally:
            os.dup2(console, 2)
            os.close(console)
        log.seek(0)
        names = re.findall(r"GraphTransformer (\w+) modified", log.read().decode(errors="replace"))
    return [name for name in dict.fromkeys(names) if "RuleBased" not in name]


def optimize(model: bytes, passes: list[str]) -> bytes:
    level, skipped = LEVELS[-1], []
    if passes and passes[0] in LEVELS:
        level = passes[0]
    else:
        skipped = [name for name in [*RULES.split(), *transformers(level)] if name not in passes]
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = getattr(onnxruntime.GraphOptimizationLevel, level)
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    with tempfile.NamedTemporaryFile(prefix="case-", suffix=".onnx") as file:
        options.optimized_model_filepath = file.name
        onnxruntime.InferenceSession(
            model, options, ["CPUExecutionProvider"], disabled_optimizers=skipped, enable_fallback=0
        )
        return file.read()


def _rules() -> list[str]:
    """Those whose names the installed library holds."""
    library = Path(onnxruntime.capi.onnxruntime_pybind11_state.__file__)
    with library.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as code:
        return [name for name in RULES.split() if code.find(name.encode()) >= 0]


def load(settings: Mapping[str, str]) -> Tool:
    onnxruntime.set_default_logger_severity(4)
    always, rules = transformers("ORT_DISABLE_ALL"), _rules()
    presets = {
        level: [*rules, *(name for name in transformers(level) if name not in always)]
        for level in LEVELS
    }
    left_out = dict.fromkeys(always, "it runs at every level, so it is part of the round trip")
    return Tool(onnxruntime.__version__, presets[LEVELS[-1]], presets, optimize, digest, left_out)
