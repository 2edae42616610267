"""A small ONNX backend in NumPy. opconform knows it as `backend:small_backend`."""

import numpy as np
from onnx import helper, numpy_helper

__version__ = "1.0"


def div(a, b):
    # The known fault: // rounds down, and ONNX rounds a quotient of integers towards zero.
    return a // b if np.issubdtype(a.dtype, np.integer) else a / b


def relu(x):
    return np.maximum(x, np.zeros_like(x))


def round_(x):
    # The new fault: a half goes away from zero, as in C, and ONNX takes it to the even neighbour.
    return np.where(np.abs(x - np.trunc(x)) == 0.5, x + np.copysign(0.5, x), np.rint(x))


def transpose(x, perm=None):
    if perm is not None and any(axis < 0 for axis in perm):
        raise ValueError(f"perm {perm} has a negative axis")
    return np.transpose(x, perm)


KERNELS = {"Div": div, "Relu": relu, "Round": round_, "Transpose": transpose}


class PreparedModel:
    def __init__(self, graph):
        self.graph = graph
        self.constants = {t.name: numpy_helper.to_array(t) for t in graph.initializer}

    def run(self, inputs):
        names = [port.name for port in self.graph.input]
        tensors = self.constants | dict(zip(names, inputs, strict=True))
        if any(tensor.dtype.name == "bfloat16" for tensor in tensors.values()):
            raise NotImplementedError("bfloat16")
        for node in self.graph.node:
            attributes = {a.name: helper.get_attribute_value(a) for a in node.attribute}
            with np.errstate(all="ignore"):
                result = KERNELS[node.op_type](*(tensors[n] for n in node.input), **attributes)
            tensors[node.output[0]] = np.asarray(result)
        return [tensors[port.name] for port in self.graph.output]


def prepare(model):
    for node in model.graph.node:
        if node.op_type not in KERNELS:
            raise NotImplementedError(node.op_type)
    return PreparedModel(model.graph)
