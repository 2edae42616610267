"""onnxoptimizer."""

from collections.abc import Mapping

import onnx
import onnxoptimizer

from opconform_engines.formats.onnx_graph import digest
from opconform_engines.optimizers.base import Tool


def optimize(model: bytes, passes: list[str]) -> bytes:
    chosen = None if passes == ["default"] else passes
    return bytes(onnxoptimizer.optimize(onnx.load_from_string(model), chosen).SerializeToString())


def load(settings: Mapping[str, str]) -> Tool:
    halves = dict.fromkeys(("split_init", "split_predict"), "it returns half of a model by design")
    passes = [name for name in onnxoptimizer.get_available_passes() if name not in halves]
    presets = {"default": onnxoptimizer.get_fuse_and_elimination_passes()}
    return Tool(onnxoptimizer.__version__, passes, presets, optimize, digest, halves)
