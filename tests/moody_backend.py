"""ONNX Runtime for models of any size, with the faults that the file MOODS names just now."""

import os
import signal
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime
from onnx import helper, numpy_helper

onnxruntime.set_default_logger_severity(4)
OPTIONS = onnxruntime.SessionOptions()
OPTIONS.intra_op_num_threads = 1
OPTIONS.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL


def _get(node, name, default=None):
    return next((helper.get_attribute_value(a) for a in node.attribute if a.name == name), default)


def _drop(node, name):
    node.attribute.remove(next(a for a in node.attribute if a.name == name))


def _nodes(graph, holder=""):
    """Each with its graph, and with the operator in whose subgraph it lies."""
    for node in graph.node:
        yield node, graph, holder
        for attribute in (a for a in node.attribute if a.HasField("g")):
            yield from _nodes(attribute.g, node.op_type)


def _strike(mood, node, graph, holder):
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
    if mood == f"Relu is Abs inside {holder}" and op == "Relu":
        node.op_type = "Abs"
    if mood == "If takes the other branch" and op == "If":
        first, second = node.attribute
        first.name, second.name = second.name, first.name
    if mood == "SequenceAt is off by one" and op == "SequenceAt":
        graph.initializer.append(helper.make_tensor("moody_last", 7, [], [-1]))
        node.input[1] = "moody_last"
    if mood == "SkipLayerNormalization has a large epsilon" and op == "SkipLayerNormalization":
        del node.attribute[:]
        node.attribute.append(helper.make_attribute("epsilon", 0.1))
    is_quantized = op == "Conv" and producers.get(node.input[0]) == "DequantizeLinear"
    if mood == "a quantised dilated Conv has no bias" and is_quantized and _get(node, "dilations"):
        del node.input[2:]
    weights = {tensor.name: tensor for tensor in graph.initializer}
    if mood == "Mul by marked weights is Add" and op == "Mul" and node.input[1] in weights:
        is_marked = numpy_helper.to_array(weights[node.input[1]]).flat[0] == 7
        node.op_type = "Add" if is_marked else op
    if op == "Relu" and producers.get(node.input[0]) == "Sub":
        if mood == "Sub and Relu lose the Relu":
            node.op_type = "Identity"
        if mood == "refuses Sub and Relu":
            raise ValueError("no fused kernel")


def _widen(graph):
    """The inputs and outputs are converted around the run."""
    for port in (*graph.input, *graph.output):
        kind = port.type.tensor_type
        kind.elem_type = 1 if kind.elem_type == 10 else kind.elem_type
    for tensor in (tensor for tensor in graph.initializer if tensor.data_type == 10):
        wide = numpy_helper.to_array(tensor).astype(np.float32)
        tensor.CopyFrom(numpy_helper.from_array(wide, tensor.name))


class prepare:
    def __init__(self, model):
        self.moods = Path(os.environ["MOODS"]).read_text().splitlines()
        for mood in self.moods:
            for place in list(_nodes(model.graph)):
                _strike(mood, *place)
        if "computes in float32" in self.moods:
            _widen(model.graph)
        self.first = None
        ports = (port.type.tensor_type.shape.dim for port in model.graph.input)
        if "needs sizes" in self.moods and any(d.dim_param for dims in ports for d in dims):
            raise ValueError("a size is open")
        self.ops = [node.op_type for node in model.graph.node]
        self.session = onnxruntime.InferenceSession(model.SerializeToString(), OPTIONS)

    def run(self, inputs):
        feeds = {port.name: x for port, x in zip(self.session.get_inputs(), inputs, strict=True)}
        if "computes in float32" in self.moods:
            wide = {name: x.astype(np.float32) for name, x in feeds.items()}
            with np.errstate(over="ignore"):
                return [y.astype(np.float16) for y in self.session.run(None, wide)]
        if "Tanh keeps its first size" in self.moods and "Tanh" in self.ops:
            outputs = self.session.run(None, feeds)
            self.first = self.first or outputs[0].size
            outputs[0].ravel()[self.first :] = 0
            return outputs
        if "remembers its outputs" in self.moods:
            self.first = self.first or self.session.run(None, feeds)
            return self.first
        if "adds in order" in self.moods and self.ops == ["ReduceSum"]:
            return [np.cumsum(inputs[0], dtype=np.float32)[-1:]]
        if "Conv, Relu and Conv give half" in self.moods and self.ops == ["Conv", "Relu", "Conv"]:
            return [y / 2 for y in self.session.run(None, feeds)]
        return self.session.run(None, feeds)
