"""onnxslim: its fusion patterns, and its other stages."""

from collections.abc import Mapping

import onnx
import onnxslim
from onnxslim.core.optimization import OptimizationSettings
from onnxslim.core.pattern.registry import get_fusion_patterns

from opconform_engines.formats.onnx_graph import digest
from opconform_engines.optimizers.base import Tool


def stages() -> list[str]:
    """graph_fusion stays on, as it is what runs the patterns."""
    return [name for name in OptimizationSettings.keys() if name != "graph_fusion"]  # noqa: SIM118


def optimize(model: bytes, passes: list[str]) -> bytes:
    skipped = {
        "skip_optimizations": [name for name in stages() if name not in passes],
        "skip_fusion_patterns": [name for name in get_fusion_patterns() if name not in passes],
    }
    slim = onnxslim.slim(onnx.load_from_string(model), **({} if passes == ["default"] else skipped))
    return bytes(slim.SerializeToString())


def load(settings: Mapping[str, str]) -> Tool:
    passes = [*get_fusion_patterns(), *stages()]
    return Tool(onnxslim.__version__, passes, {"default": passes}, optimize, digest)
