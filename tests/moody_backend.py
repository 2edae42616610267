"""ONNX Runtime for models of any size, with the faults that the file MOODS names just now."""

import os
import signal
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime
from onnx import helper

onnxruntime.set_default_logger_severity(4)
OPTIONS = onnxruntime.SessionOptions()
OPTIONS.intra_op_num_threads = 1
OPTIONS.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL


def _get(node, name, default=None):
    return next((helper.get_attribute_value(a) for a in node.attribute if a.name == name), default)


def _drop(node, name):
    node.attribute.remove(next(a for a in node.attribute if a.name == name))


def _strike(mood, node, graph):
    op, producers = node.op_type, {name: n.op_type for n in graph.node for name in n.output}
    is_output = any(port.name in node.output for port in graph.output)
    if mood == f"refuses {op}" or (mood == f"refuses {op} alone" and len(graph.node) == 1):
        raise ValueError(f"no {op} today")
    if mood == f"dies of {op}":
        os.kill(os.getpid(), signal.SIGSEGV)
    if mood == f"lacks {op}":
        raise NotImplementedError(op)
    if mood.startswith("refuses attribute") and _get(node, mood.split()[-1]) not in (None, 1):
        raise ValueError(f"no {mood.split()[-1]} today")
    if mood == "ignores count_include_pad" and _get(node, "count_include_pad"):
        _drop(node, "count_include_pad")
    if mood == "Relu as an output is Abs" and op == "Relu" and is_output:
        node.op_type = "Abs"
    if mood == "Relu is Abs" and op == "Relu":
        node.op_type = "Abs"
    if op == "Relu" and producers.get(node.input[0]) == "Sub":
        if mood == "Sub and Relu lose the Relu":
            node.op_type = "Identity"
        if mood == "refuses Sub and Relu":
            raise ValueError("no fused kernel")


class prepare:
    def __init__(self, model):
        self.moods = Path(os.environ["MOODS"]).read_text().splitlines()
        for mood in self.moods:
            for node in model.graph.node:
                _strike(mood, node, model.graph)
        ports = (port.type.tensor_type.shape.dim for port in model.graph.input)
        if "needs sizes" in self.moods and any(d.dim_param for dims in ports for d in dims):
            raise ValueError("a size is open")
        self.ops = [node.op_type for node in model.graph.node]
        self.session = onnxruntime.InferenceSession(model.SerializeToString(), OPTIONS)

    def run(self, inputs):
        feeds = {port.name: x for port, x in zip(self.session.get_inputs(), inputs, strict=True)}
        if "adds in order" in self.moods and self.ops == ["ReduceSum"]:
            return [np.cumsum(inputs[0], dtype=np.float32)[-1:]]
        if "Conv, Relu and Conv give half" in self.moods and self.ops == ["Conv", "Relu", "Conv"]:
            return [y / 2 for y in self.session.run(None, feeds)]
        return self.session.run(None, feeds)
