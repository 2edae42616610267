"""ONNX Runtime with its optimizations off and one faulty rewrite, as an ONNX backend.

PLANTED_FAULT names the rewrite. The rewrites are written against ONNX models, and use nothing of
opconform.
"""

import os
from importlib import import_module

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime
from onnx import helper

from planted_graph import Rewrite

GROUPS = {
    "rewrites": "planted_rewrites",
    "rewrites_held_out": "planted_rewrites_held_out",
}
"""The module of each group that is scored apart."""

REWRITES = {
    f"{group}.{name}": value
    for group, module in GROUPS.items()
    for name, value in vars(import_module(module)).items()
    if isinstance(value, Rewrite)
}

__version__ = onnxruntime.__version__
onnxruntime.set_default_logger_severity(4)
OPTIONS = onnxruntime.SessionOptions()
OPTIONS.intra_op_num_threads = 1
OPTIONS.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL


class Prepared:
    def __init__(self, model):
        ports = (*model.graph.input, *model.graph.output)
        dtypes = (helper.tensor_dtype_to_np_dtype(p.type.tensor_type.elem_type) for p in ports)
        if not all(issubclass(dtype.type, np.number | np.bool_) for dtype in dtypes):
            raise NotImplementedError("NumPy lacks this dtype")
        self.names = [port.name for port in model.graph.input]
        self.session = onnxruntime.InferenceSession(model.SerializeToString(), OPTIONS)

    def run(self, inputs):
        return self.session.run(None, dict(zip(self.names, inputs, strict=True)))


def prepare(model):
    name = os.environ.get("PLANTED_FAULT")
    return Prepared((name and REWRITES[name].applied(model)) or model)
