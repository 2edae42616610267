"""Values that ONNX's node tests leave open, each worked out from the text."""

import math

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given as for_all
from hypothesis import strategies as st

from opconform.oracle.compare import compare_output
from opconform_reference import InvalidNodeError, Node, UndefinedResultError, evaluate
from opconform_reference.quantization.cast import to_float

INF, NAN = math.inf, math.nan
f32, i32, i64, u8 = np.float32, np.int32, np.int64, np.uint8


def outputs(op, opset, *inputs, count=1, **attributes):
    arrays = [None if x is None else np.asarray(x) for x in inputs]
    return evaluate(Node(op, opset, attributes, count), arrays)[0].outputs


@pytest.mark.parametrize(
    ("op", "opset", "inputs", "attributes", "expected"),
    [
        ("Div", 14, [i32([7, -7, 7, -7]), i32([2, 2, -2, -2])], {}, [3, -3, -3, 3]),
        ("Mod", 13, [i32([7, -7, 7, -7]), i32([3, 3, -3, -3])], {}, [1, 2, -2, -1]),
        ("Mod", 28, [i32([7, -7]), i32([-3, 3])], {"fmod": 1}, [1, -1]),
        ("Mod", 28, [f32([-1, 1]), f32([INF, INF])], {}, [INF, 1]),
        ("Add", 14, [i64([2**62]), i64([1])], {}, [2**62 + 1]),
        ("Pow", 15, [i64([3]), i64([39])], {}, [3**39]),
        ("BitShift", 28, [np.int8([-8, 8]), np.int8([9, -1])], {"direction": "RIGHT"}, [-1, 0]),
        ("Clip", 13, [f32([0, 9]), f32(5), f32(1)], {}, [1, 1]),
        ("ThresholdedRelu", 22, [f32([0.5, 1, 1.5])], {}, [0, 0, 1.5]),
        ("Softmax", 11, [f32([[[0, 0], [0, 0]]])], {}, [[[0.25, 0.25], [0.25, 0.25]]]),
        ("Softmax", 13, [f32([1000, -INF, 1000])], {}, [0.5, 0, 0.5]),
        ("ReduceMax", 18, [np.zeros((0, 1), np.int8)], {}, [[-128]]),
        ("ReduceSumSquare", 18, [f32([2, 3])], {"noop_with_empty_axes": 1}, [4, 9]),
        ("ArgMin", 13, [u8([4, 1, 1])], {"select_last_index": 1}, [2]),
        ("CumSum", 14, [i32([1, 2, 3]), i64(0)], {"exclusive": 1, "reverse": 1}, [5, 3, 0]),
        ("Slice", 13, [i32([1, 2]), [-9], [-9], [0], [-1]], {}, [1]),
        ("CenterCropPad", 18, [i32([[1, 2, 3, 4]]), [2, 1]], {}, [[2], [0]]),
        ("ScatterND", 29, [i32([0]), [[0], [-1]], i32([-1, -3])], {"reduction": "mean"}, [-2]),
        ("Cast", 13, [np.int16([200, -129])], {"to": 3}, [-56, 127]),
        ("Cast", 19, [f32([464, 465, -1e9])], {"to": 17, "saturate": 0}, [448, NAN, NAN]),
        ("Cast", 24, [f32([1.5, 1.25, 0.75])], {"to": 24, "round_mode": "nearest"}, [2, 1, 1]),
        ("QuantizeLinear", 13, [f32([0.5, 1.5, 2.5, 1e9]), f32(1), u8(1)], {}, [1, 3, 3, 255]),
        (
            "LRN",
            13,
            [f32([[[1], [2]]])],
            {"size": 2, "alpha": 2.0, "beta": 1.0, "bias": 3.0},
            [[[1 / 8], [2 / 7]]],
        ),
        ("GlobalLpPool", 22, [f32([[[3, -4]]])], {}, [[[5]]]),
        (
            "MaxRoiPool",
            22,
            [f32([[[[1, 5, 2], [7, 3, 4]]]]), f32([[0, 0, 0, 4, 2]])],
            {"pooled_shape": [1, 2], "spatial_scale": 0.5},
            [[[[7, 5]]]],
        ),
    ],
)
def test_a_value(op, opset, inputs, attributes, expected):
    y = outputs(op, opset, *inputs, **attributes)[0].value
    np.testing.assert_array_equal(y if y.dtype.kind in "iu" else y.astype(float), expected)


def test_top_k_puts_the_lower_index_first():
    for largest, expected in ((1, [1, 3, 0]), (0, [0, 2, 1])):
        _, indices = outputs("TopK", 11, np.int8([-128, 5, -128, 5]), [3], largest=largest)
        assert indices.value.tolist() == expected


@pytest.mark.parametrize(
    ("op", "opset", "inputs", "attributes", "answer", "verdict"),
    [
        # Where the text gives no result, any is right; beside it, the check goes on.
        ("Add", 14, [np.int8([127, 1]), np.int8([1, 1])], {}, np.int8([127, 2]), "pass"),
        ("Add", 14, [np.int8([127, 1]), np.int8([1, 1])], {}, np.int8([-128, 3]), "wrong_value"),
        ("Relu", 14, [f32([NAN, -1])], {}, f32([0, 0]), "pass"),
        ("Log", 13, [f32([-1])], {}, f32([-INF]), "pass"),
        ("Sqrt", 13, [f32([-1])], {}, f32([0]), "wrong_value"),
        ("Exp", 13, [f32([NAN])], {}, f32([0]), "wrong_value"),
        ("Cast", 13, [f32([300, 1])], {"to": 2}, u8([255, 1]), "pass"),
        ("ReduceMean", 13, [i32([1, 2])], {}, i32([1]), "pass"),
        ("ReduceMean", 13, [i32([1, 3])], {}, i32([1]), "wrong_value"),
        ("TopK", 11, [f32([1, 3, 2]), [2]], {"sorted": 0}, f32([2, 3]), "pass"),
        ("TopK", 11, [f32([1, 3, 2]), [2]], {}, f32([2, 3]), "wrong_value"),
        # The sign of zero counts only where the text names it.
        ("Floor", 13, [f32([-0.0])], {}, f32([0]), "wrong_value"),
        ("Floor", 11, [f32([-0.0])], {}, f32([0]), "pass"),
        ("Ceil", 13, [f32([-0.5])], {}, f32([0]), "pass"),
        # A coarse approximation is imprecise, and another function is wrong.
        ("Tanh", 13, [f32([1])], {}, f32([0.7615943]), "pass"),
        ("Tanh", 13, [f32([1])], {}, f32([0.7616]), "imprecise"),
        ("Tanh", 13, [f32([1])], {}, f32([0.7311]), "wrong_value"),
        ("Expm1", 29, [f32([1e-8])], {}, f32([0]), "wrong_value"),
        # A tie is strict only if nothing rounds on the way to it.
        ("QuantizeLinear", 13, [f32([1.25]), f32(0.5)], {}, u8([3]), "wrong_value"),
        ("QuantizeLinear", 13, [f32([0.25]), f32(0.1)], {}, u8([3]), "pass"),
    ],
)
def test_a_verdict(op, opset, inputs, attributes, answer, verdict):
    assert compare_output(answer, outputs(op, opset, *inputs, **attributes)[0]).verdict == verdict


@pytest.mark.parametrize(
    ("op", "inputs", "error"),
    [
        ("Div", [i32([1]), i32([0])], UndefinedResultError),
        ("Div", [i32([-(2**31)]), i32([-1])], UndefinedResultError),
        ("ReduceMean", [f32([])], UndefinedResultError),
        ("Gather", [f32([1]), [1]], InvalidNodeError),
        ("Mod", [f32([1]), f32([1])], InvalidNodeError),
    ],
)
def test_no_result(op, inputs, error):
    with pytest.raises(error):
        outputs(op, 18, *inputs)


@for_all(
    st.floats(-1e5, 1e5, width=32),
    st.sampled_from(["float16", "bfloat16", "float8_e4m3fn", "float8_e5m2", "float8_e4m3fnuz"]),
)
def test_rounding_to_a_float_agrees_with_ml_dtypes(x, name):
    dtype = np.dtype(getattr(ml_dtypes, name, name))
    with np.errstate(all="ignore"):
        np.testing.assert_array_equal(
            to_float(np.array(x), dtype), f32(x).astype(dtype).astype(float)
        )


def layer_norm(x, w):
    mean = x.mean(-1, keepdims=True)
    return (x - mean) / np.sqrt((x * x).mean(-1, keepdims=True) - mean * mean + f32(1e-5)) * w


FORMULAS = {
    "Softmax": lambda x, w: np.exp(x) / np.exp(x).sum(-1, keepdims=True),
    "Softplus": lambda x, w: np.log(np.exp(x) + 1),
    "Mish": lambda x, w: x * np.tanh(np.log(1 + np.exp(x))),
    "Sinh": lambda x, w: (np.exp(x) - np.exp(-x)) / 2,
    "LayerNormalization": layer_norm,
}


@for_all(st.sampled_from(sorted(FORMULAS)), st.integers(0, 2**32), st.sampled_from([0.1, 1, 8]))
def test_the_bound_holds_the_texts_formula_in_float32_and_little_more(op, seed, scale):
    x, w = (np.random.default_rng(seed).standard_normal((2, 3, 40)) * scale).astype(f32)
    (expected,) = outputs(op, 20, *([x, w] if op == "LayerNormalization" else [x]))
    y = FORMULAS[op](x, w)
    assert compare_output(y, expected).verdict == "pass"
    assert compare_output(y * f32(1.001), expected).verdict == "imprecise"
    assert compare_output(y * f32(1.5), expected).verdict == "wrong_value"
