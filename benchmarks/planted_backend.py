"""ONNX Runtime with one planted fault, as an ONNX backend. PLANTED_FAULT names the fault."""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime
from onnx import numpy_helper

from planted_faults import FAULTS
from planted_node import Node

__version__ = onnxruntime.__version__
onnxruntime.set_default_logger_severity(4)


class Prepared:
    def __init__(self, model):
        self.model, self.earlier = model, []
        self.constants = {t.name: numpy_helper.to_array(t) for t in model.graph.initializer}

    def run(self, inputs):
        # The inputs are kept for later runs, and the caller may write into its arrays.
        fed = zip(self.model.graph.input, inputs, strict=True)
        tensors = self.constants | {port.name: array.copy() for port, array in fed}
        node = Node(self.model, tensors, self.earlier)
        self.earlier.append(node)
        fault = FAULTS.get(os.environ.get("PLANTED_FAULT"))
        if fault is None or not fault.strikes(node):
            return node.run()
        return fault.effect(node)


def prepare(model):
    return Prepared(model)
