"""The held-out planted faults, each on a node made for it."""

import numpy as np
import pytest
from onnx import helper

from test_planted_kernels import node, normal, outcome, power, with_one


def with_outputs(make, count):
    def make_with_more(op):
        model, runs = make(op)
        for name in (f"y{place}" for place in range(1, count)):
            model.graph.node[0].output.append(name)
            model.graph.output.append(helper.make_empty_tensor_value_info(name))
        return model, runs

    return make_with_more


def full(value, *shape):
    return np.full(shape, value, np.uint8)


def quantized_product(columns):
    one, zero, scales = np.float32(1), np.uint8(0), np.linspace(1, 9, columns, dtype=np.float32)
    b = full(2, 2, columns), scales, full(0, columns)
    return node(full(3, 2, 2), one, zero, *b, one, zero)


def attention(length, *mask, **attributes):
    return node(*[normal(1, 2, length, 4, seed=seed) for seed in range(3)], *mask, **attributes)


def left_padded(keys):
    return attention(40, np.tile(np.arange(40) >= keys, (40, 1)))


def rotary(pairs):
    return node(normal(1, 1, 2, 2 * pairs), normal(1, 2, pairs), normal(1, 2, pairs, seed=1))


def recurrent(gates, steps, **more):
    weights = normal(1, gates * 16, 2), normal(1, gates * 16, 16) / 4
    return node(normal(steps, 1, 2), *weights, hidden_size=16, **more)


def rerun(x, later):
    return node(x, later={"x0": later}, is_open=True)


def same_boxes(count):
    boxes = np.tile(np.float32([0, 0, 1, 1]), (1, count, 1))
    return node(boxes, normal(1, 1, count), np.int64([9]), np.float32([0.5]))


def regions(count):
    return node(
        normal(2, 1, 4, 4),
        np.tile(np.float32([0, 0, 3, 3]), (count, 1)),
        np.arange(count) % 2,
        opset=21,
    )


# For each fault: a function to a node, an argument that shows the fault, and a near miss.
NODES = {
    "ConvTranspose": (
        lambda n: node(normal(1, 16, n, 4), normal(16, 2, 4, 4), strides=[2, 2]),
        17,
        16,
    ),
    "Conv": (lambda n: node(normal(n, 64, 2, 2), normal(4, 64, 1, 1), constant="x1"), 2, 1),
    "ConvInteger": (
        lambda n: node(full(200, 1, n, 3, 3), full(9, 2, n, 3, 3), np.uint8(0), np.uint8(3)),
        32,
        28,
    ),
    "MaxPool": (lambda n: with_outputs(node(normal(1, 1, n, n), kernel_shape=[2, 2]), 2), 224, 112),
    "AveragePool": (
        lambda n: node(with_one(np.inf, (0, 0, 2), (1, 1, 32)), kernel_shape=[n]),
        5,
        3,
    ),
    "GlobalAveragePool": (lambda n: rerun(normal(1, 2, 7, 7), normal(1, 2, n, n)), 5, 9),
    "Resize": (
        lambda n: node(
            normal(2, n, 2, 2), None, np.float32([1, 1, 2, 2]), names=["x", "", "s"], mode="linear"
        ),
        21,
        24,
    ),
    "GridSample": (lambda n: node(normal(2, 1, 4, 4), normal(2, n, 32, 2)), 32, 31),
    "MatMul": (lambda name: node(normal(8, 8), normal(8, 8), names=["a", name]), "a", "b"),
    "Einsum": (lambda n: node(normal(2, n), normal(n, 2), equation="...j,jk->...k"), 513, 520),
    "QLinearMatMul": (quantized_product, 65, 64),
    "Attention.causal": (lambda n: attention(n, is_causal=1), 65, 64),
    "Attention.left": (left_padded, 32, 31),
    "RotaryEmbedding": (rotary, 64, 32),
    "GRU": (lambda n: recurrent(3, n), 33, 32),
    "RNN": (lambda later: recurrent(1, 2, later=later), {}, None),
    "LayerNormalization": (lambda n: node(normal(2, n), normal(n)), 768, 1024),
    "GroupNormalization": (
        lambda n: node(normal(1, n, 8, 8), normal(n), normal(n), num_groups=2),
        20,
        16,
    ),
    "BatchNormalization": (
        lambda n: node(normal(1, 64, n, n), *normal(3, 64), np.abs(normal(64))),
        7,
        8,
    ),
    "RMSNormalization": (
        lambda n: node(with_one(n, 3, 64, "float16"), np.ones(64, np.float16)),
        256,
        255,
    ),
    "Softmax": (lambda n: node(normal(n, 8), axis=0), 150, 128),
    "LogSoftmax": (lambda n: node(with_one(n, 3, 64)), 110, 90),
    "ReduceSum": (lambda n: node(normal(n, 16), np.int64([0])), 49, 52),
    "ReduceMin": (lambda n: node(normal(2, n) + 9, np.int64([1])), 49, 48),
    "CumSum": (lambda n: node(normal(n), np.int64(0)), 513, 512),
    "TopK": (lambda k: with_outputs(node(with_one(2, 3, 64), np.int64([k])), 2), 17, 16),
    "Mul": (lambda n: node(normal(2, 16, n, n), normal(2, 16, 1, 1)), 7, 6),
    "Floor": (lambda n: node(with_one(n, 3, 64)), 3e9, 2e9),
    "Pow": (lambda n: node(normal(n), np.float32(2)), 64, 63),
    "Equal": (lambda name: node(*[with_one(np.nan, 1, 3)] * 2, names=["a", name]), "a", "b"),
    "Where": (lambda n: node(normal(n) > 0, normal(n), np.float32(-np.inf)), 64, 63),
    "ScatterND": (
        lambda n: node(normal(5), np.arange(n)[:, None] % 5, normal(n), reduction="add"),
        64,
        63,
    ),
    "GatherElements": (lambda n: node(normal(9), np.full(n, -1)), 64, 63),
    "Transpose": (lambda n: node(normal(49, n)), 40, 64),
    "Slice": (
        lambda n: node(normal(9), np.int64([0]), np.int64([4]), later={"x1": [n], "x2": [n + 4]}),
        2,
        0,
    ),
    "Expand": (lambda n: node(normal(3), np.int64([4, 3]), later={"x1": [n, 3]}), 5, 3),
    "DynamicQuantizeLinear": (
        lambda n: with_outputs(rerun(normal(2, 8), normal(2, 8) * n), 3),
        0.5,
        2,
    ),
    "DFT": (lambda n: node(normal(1, n, 1)), 400, 512),
    "NonMaxSuppression": (same_boxes, 65, 64),
    "RoiAlign": (regions, 33, 32),
}


@pytest.mark.parametrize("name", power.chosen_faults(["held_out"]))
def test_a_fault_shows_on_its_node_and_leaves_a_near_miss_alone(name, monkeypatch):
    make, hit, miss = NODES.get(name.split(".")[0]) or NODES[name.split("_")[0]]
    *earlier, last = outcome(name, make(hit), monkeypatch)
    assert last == (True, True)
    assert {*earlier, *outcome(name, make(miss), monkeypatch)} == {(False, False)}
