"""Seeded graphs of 2 to 20 nodes, and what ONNX Runtime makes of them with no optimization.

`python tests/random_graphs.py COUNT` counts the verdicts of the error rule on that many.
"""

import sys
from collections import Counter

import numpy as np
import onnxruntime
from onnx import helper, numpy_helper

from opconform.graph.reading import read
from opconform.oracle.compare import compare
from opconform.oracle.expected import case_readings

CHANNELS = 4


class Builder:
    """Every tensor that a layer returns has four axes and `CHANNELS` channels."""

    def __init__(self, seed, dtype):
        self.rng, self.dtype = np.random.default_rng(seed), np.dtype(dtype)
        self.nodes, self.constants = [], {}

    def pick(self, *options):
        return options[self.rng.integers(len(options))]

    def constant(self, values, dtype=None):
        name = f"c{len(self.constants)}"
        self.constants[name] = np.asarray(values, dtype or self.dtype)
        return name

    def weight(self, *shape, scale=1.0):
        return self.constant(scale * self.rng.standard_normal(shape))

    def node(self, op, *inputs, **attributes):
        self.nodes.append(helper.make_node(op, inputs, [f"t{len(self.nodes)}"], **attributes))
        return self.nodes[-1].output[0]

    def conv(self, x):
        w = self.weight(CHANNELS, CHANNELS, 3, 3, scale=0.2)
        return self.node("Conv", x, w, self.weight(CHANNELS), pads=[1] * 4)

    def matmul(self, x):
        product = self.node(
            "MatMul", self.node("Transpose", x, perm=[0, 2, 3, 1]), self.weight(4, 4, scale=0.5)
        )
        return self.node("Transpose", product, perm=[0, 3, 1, 2])

    def activation(self, x):
        return self.node(self.pick("Relu", "Relu", "Tanh", "Sigmoid", "LeakyRelu", "Erf", "Neg"), x)

    def softmax(self, x):
        return self.node(self.pick("Softmax", "LogSoftmax"), x, axis=1)

    def normalization(self, x):
        scale, bias = self.weight(CHANNELS), self.weight(CHANNELS)
        op = self.pick("BatchNormalization", "InstanceNormalization", "LayerNormalization")
        if op == "LayerNormalization":
            return self.node(op, x, self.constant([1.5]), axis=1)
        variance = self.constant(self.rng.uniform(0.5, 2, CHANNELS))
        statistics = [self.weight(CHANNELS), variance] if op == "BatchNormalization" else []
        return self.node(op, x, scale, bias, *statistics)

    def reduction(self, x):
        reduced = self.node(self.pick("ReduceMean", "ReduceMax", "ReduceL2"), x, axes=[3])
        return self.node(self.pick("Sub", "Add"), x, reduced)

    def pool(self, x):
        return self.node(self.pick("MaxPool", "AveragePool"), x, kernel_shape=[3, 3], pads=[1] * 4)

    def residual(self, x):
        return self.node(self.pick("Add", "Mul", "Max"), x, self.activation(x))

    def cancellation(self, x):
        large = self.weight(CHANNELS, 1, 1, scale=self.pick(10, 100, 1000, 1e4))
        return self.node("Sub", self.node("Add", x, large), large)

    def quantization(self, x):
        if self.dtype != np.float32:
            return self.activation(x)
        parameters = self.constant(self.pick(0.03, 0.0625)), self.constant(128, np.uint8)
        return self.node(
            "DequantizeLinear", self.node("QuantizeLinear", x, *parameters), *parameters
        )

    def step(self, x):
        return self.node(
            self.pick("Floor", "Round", "Ceil"), self.node("Mul", x, self.constant(7.3))
        )

    def selection(self, x):
        return self.node("Where", self.node("Greater", x, self.weight(1)), x, self.constant(-1))

    def model(self):
        """With its inputs. One in five has whole numbers, on which steps meet ties."""
        layers = [self.conv, self.conv, self.matmul, self.activation, self.activation, self.softmax]
        layers += [self.normalization, self.reduction, self.pool, self.residual, self.cancellation]
        layers += [self.quantization, self.step, self.selection]
        x, y = self.rng.standard_normal((1, CHANNELS, 5, 6)), "x"
        x = (np.rint(3 * x) if self.rng.random() < 0.2 else x).astype(self.dtype)
        count = self.rng.integers(2, 18 if self.dtype == np.float32 else 6)
        while len(self.nodes) < count:
            y = self.pick(*layers)(y)
        if self.rng.random() < 0.2:
            y = self.node(self.pick("ReduceMean", "ReduceL1", "ReduceMax"), y)
        kind = helper.np_dtype_to_tensor_dtype(self.dtype)
        graph = helper.make_graph(
            self.nodes,
            "g",
            [helper.make_tensor_value_info("x", kind, x.shape)],
            [helper.make_tensor_value_info(y, kind, [None] * 4)],
            [numpy_helper.from_array(array, name) for name, array in self.constants.items()],
        )
        opsets = [helper.make_opsetid("", 17)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=9), {"x": x}


def on_onnxruntime(model, feeds):
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads, options.log_severity_level = 1, 3
    return onnxruntime.InferenceSession(model.SerializeToString(), options).run(None, feeds)


def expected_of(model, feeds):
    graph = read(model)
    return next(case_readings(graph, graph.constants | feeds)).outputs


def compared(output):
    return np.isfinite(np.broadcast_to(output.limits.bound, output.value.shape))


def trial(seed, dtype):
    """What ONNX Runtime gives, and what is expected of it."""
    model, feeds = Builder(seed, dtype).model()
    return on_onnxruntime(model, feeds)[0], expected_of(model, feeds)[0]


if __name__ == "__main__":
    for dtype in ("float32", "float16"):
        counts = Counter()
        for seed in range(int(sys.argv[1])):
            actual, expected = trial(seed, dtype)
            judgement = compare([actual], [expected])
            counts.update({str(judgement.verdict): 1, "elements": actual.size})
            counts["compared"] += int(compared(expected).sum())
            if judgement.verdict.is_failure:
                print(dtype, seed, judgement.verdict, judgement.detail)
        print(dtype, dict(counts))
