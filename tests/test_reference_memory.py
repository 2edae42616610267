"""Large weights are taken in slices: the peak stays low, and the results are those of the whole."""

import tracemalloc

import ml_dtypes
import numpy as np
import pytest

from opconform_reference import Node, bounds, evaluate, slices
from opconform_reference.linalg import products
from opconform_reference.quantization import cast, linear

ROWS, WIDTH = 16384, 256
MIB = 2**20


def output_of(op, inputs, **attributes):
    return evaluate(Node(op, 21, attributes), inputs)[0].outputs[0]


@pytest.fixture(scope="module")
def table():
    """16 MiB, which are 32 in float64."""
    return np.random.default_rng(0).random((ROWS, WIDTH), np.float32) - np.float32(0.5)


def codes(table):
    return (table * 255).astype(np.int8)


# Each has the MiB that its value and its limits take.
LARGE_NODES = {
    "MatMul": (3, lambda t: ([t[:8], t.T], {})),
    "Gemm": (3, lambda t: ([t[:8], t, t[:, 0]], {"transB": 1})),
    "MatMulInteger": (1, lambda t: ([codes(t[:8]), codes(t).T], {})),
    "Gather": (1, lambda t: ([t, np.arange(8)], {})),
    "Identity": (16, lambda t: ([t], {})),
    "Transpose": (16, lambda t: ([t], {})),
    "Cast": (24, lambda t: ([t], {"to": 10})),
    "DequantizeLinear": (48, lambda t: ([codes(t), t[:, ::32]], {"block_size": 32})),
}


@pytest.mark.parametrize("op", LARGE_NODES)
def test_a_large_weight_is_never_whole_in_float64(table, op):
    result_size, make = LARGE_NODES[op]
    inputs, attributes = make(table)
    tracemalloc.start()
    try:
        output = output_of(op, inputs, **attributes)
        assert np.all(output.limits.bound >= 0)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < (result_size + 16) * MIB


def small_nodes():
    rng = np.random.default_rng(1)

    def floats(*shape, dtype=np.float32):
        return rng.normal(size=shape).astype(dtype)

    def integers(*shape, dtype=np.int8):
        return rng.integers(-100, 100, shape).astype(dtype)

    special = floats(9, 40)
    special[7, :4] = np.nan, np.inf, -0.0, 1e30
    overflowing = floats(200, 37, dtype=np.float16)
    overflowing[:, 20] = 30000
    wide = integers(20, 37, dtype=np.int32)
    wide[:, 30] = 2**30
    yield "MatMul", [floats(3, 200, dtype=np.float16), overflowing], {}
    yield "MatMul", [floats(2, 1, 3, 9), np.stack([special] * 3)], {}
    yield "MatMul", [floats(9), floats(2, 9, 40)], {}
    yield "MatMul", [floats(0, 9), special], {}
    yield "MatMul", [floats(3, 200), floats(200)], {}
    yield "MatMul", [integers(3, 20, dtype=np.int32), wide], {}
    for bias in (floats(37), floats(3, 1), floats(3, 37), None):
        yield "Gemm", [floats(3, 20), floats(37, 20), bias], {"transB": 1, "alpha": 0.3}
    yield "Gemm", [wide[:3, :20], wide, wide[0]], {"beta": 2.0}
    yield "MatMulInteger", [integers(3, 20), integers(20, 37), integers(3), integers(37)], {}
    yield "Transpose", [special], {}
    yield "Identity", [special.astype(ml_dtypes.bfloat16)], {}
    for to in (3, 9, 10, 11, 16, 17):
        yield "Cast", [special], {"to": to}
    yield "Cast", [special.astype(np.float64) * 1e20], {"to": 1}
    x = integers(21, 20)
    yield "DequantizeLinear", [x, floats(), integers()], {}
    for axis, blocks in ((0, (5, 20)), (1, (21, 4))):
        yield "DequantizeLinear", [x, floats(x.shape[axis], dtype=np.float16)], {"axis": axis}
        pair = [floats(*blocks), integers(*blocks)]
        yield "DequantizeLinear", [x, *pair], {"axis": axis, "block_size": 5}


@pytest.mark.parametrize(("op", "inputs", "attributes"), list(small_nodes()))
def test_slices_give_what_the_whole_gives(monkeypatch, op, inputs, attributes):
    whole = output_of(op, inputs, **attributes)
    expected = whole.limits
    for module in (slices, bounds, products, cast, linear):
        monkeypatch.setattr(module, "LARGE", 100)
    monkeypatch.setattr(slices, "SLICE", 64)
    monkeypatch.setattr(slices, "PRODUCT_SLICE", 64)
    sliced = output_of(op, inputs, **attributes)
    assert (sliced.dtype, sliced.value.shape) == (whole.dtype, whole.value.shape)
    assert sliced.stored().tobytes() == whole.stored().tobytes()
    # DequantizeLinear's bound grows by the rounding of its value.
    growth = 1.2 if op == "DequantizeLinear" else 1
    least, found = np.broadcast_arrays(expected.bound, sliced.limits.bound)
    assert np.all((found >= least * (1 - 1e-6)) & (found <= least * (growth + 1e-6)))
    if op != "DequantizeLinear":
        np.testing.assert_allclose(*np.broadcast_arrays(sliced.limits.near, expected.near), 1e-6)
    assert np.all(sliced.limits.signed == expected.signed)
    for name in ("also", "tipped"):
        for ours, theirs in zip(getattr(sliced.limits, name), getattr(expected, name), strict=True):
            np.testing.assert_allclose(ours.astype(np.float64), theirs.astype(np.float64), 1e-6)
