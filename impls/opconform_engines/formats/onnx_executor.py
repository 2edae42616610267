"""ONNX models on ONNX Runtime, with its own optimizer switched off."""

from collections.abc import Mapping

import numpy as np
import onnx
import onnxruntime

from opconform_engines.adapter import Array
from opconform_engines.formats.comparing import Types
from opconform_engines.formats.executor import Executor
from opconform_engines.formats.onnx_graph import (
    inferred_types,
    operators,
    signature,
    stored_types,
    without_types,
)


def run(model: bytes, feeds: dict[str, Array]) -> tuple[list[Array], Types]:
    """The outputs, and the type of every tensor that was computed."""
    bare = without_types(model)
    outputs = [output.name for output in bare.graph.output]
    inner = [n for node in bare.graph.node for n in node.output if n and n not in outputs]
    bare.graph.output.extend(onnx.ValueInfoProto(name=name) for name in inner)
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    session = onnxruntime.InferenceSession(
        bare.SerializeToString(), options, ["CPUExecutionProvider"], enable_fallback=0
    )
    found = dict(zip(outputs + inner, session.run(outputs + inner, feeds), strict=True))
    types = {n: (a.dtype.name, a.shape) for n, a in found.items() if isinstance(a, np.ndarray)}
    return [found[name] for name in outputs], types


def load(settings: Mapping[str, str]) -> Executor:
    onnxruntime.set_default_logger_severity(4)
    return Executor(
        onnxruntime.__version__,
        lambda model, graph, constants: model,
        bytes,
        signature,
        operators,
        stored_types,
        inferred_types,
        run,
    )
