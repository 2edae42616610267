"""onnxsim: the passes that it runs by default, and its constant folding."""

import functools
from collections.abc import Mapping

import onnx
import onnx.parser
import onnxsim
from onnxsim.onnxsim_cpp2py_export import _list_optimizers

from opconform_engines.formats.onnx_graph import digest
from opconform_engines.optimizers.base import Tool


@functools.cache
def optimizers() -> list[str]:
    """It registers passes of its own when it first runs."""
    text = '<ir_version: 7, opset_import: ["" : 13]> g (float[1] x) => (float[1] y) {y = Neg(x)}'
    onnxsim.simplify(onnx.parser.parse_model(text))
    return list(_list_optimizers())


def optimize(model: bytes, passes: list[str]) -> bytes:
    skipped = {
        "skipped_optimizers": [name for name in optimizers() if name not in passes],
        "skip_constant_folding": "constant_folding" not in passes,
    }
    options = {} if passes == ["default"] else skipped
    return bytes(onnxsim.simplify(onnx.load_from_string(model), **options)[0].SerializeToString())


def load(settings: Mapping[str, str]) -> Tool:
    passes = [*optimizers(), "constant_folding"]
    return Tool(onnxsim.__version__, passes, {"default": passes}, optimize, digest)
