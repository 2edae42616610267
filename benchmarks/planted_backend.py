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
        self.model = model

    def run(self, inputs):
        graph = self.model.graph
        tensors = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
        tensors.update(zip((port.name for port in graph.input), inputs, strict=True))
        node, fault = Node(self.model, tensors), FAULTS.get(os.environ.get("PLANTED_FAULT"))
        if fault is None or not fault.strikes(node):
            return node.run()
        return fault.effect(node)


def prepare(model):
    return Prepared(model)
