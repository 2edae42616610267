"""What the limits admit beside a NaN, in norms and long sums, and at the ends of a type's range."""

import math

import numpy as np
import pytest

from opconform.oracle.compare import compare
from opconform_reference import Node, evaluate

f16, f32, f64, i64 = np.float16, np.float32, np.float64, np.int64
NAN, INF = np.nan, np.inf
ROW = f32([1, NAN, 3, 9, 2])
LOWEST = np.finfo(f32).min


def expected(op, inputs, outputs=1, **attributes):
    return evaluate(Node(op, 23, attributes, outputs), inputs)[0].outputs


def verdict(outputs, *answers):
    shaped = [
        np.broadcast_to(np.asarray(answer).astype(y.dtype), y.value.shape)
        for answer, y in zip(answers, outputs, strict=False)
    ]
    return compare(shaped, outputs[: len(shaped)]).verdict


def mixed(*shape):
    rng = np.random.default_rng(shape)
    return rng.uniform(0.25, 2, shape) * rng.choice([-1, 1], shape)


SCATTERED = [f32([1]), i64([0] * 4), ROW[1:]]
REGION = [ROW.reshape(1, 1, 1, 5), f32([[0, 0, 0, 4, 0]])]


@pytest.mark.parametrize(
    ("op", "inputs", "attributes", "right", "wrong"),
    [
        ("ReduceMax", [ROW], {}, [NAN, 9], [3, INF]),
        ("ReduceMin", [f32([1, 9, NAN, 4, 7])], {}, [NAN, 1], [4]),
        ("ReduceMax", [f32([NAN, NAN])], {}, [NAN, -INF, LOWEST], [0]),
        ("GlobalMaxPool", [ROW[None, None]], {}, [NAN, 9], [3]),
        ("MaxPool", [ROW[None, None]], {"kernel_shape": [5]}, [NAN, 9], [3]),
        ("MaxRoiPool", REGION, {"pooled_shape": [1, 1]}, [NAN, 9], [3, 0]),
        ("Max", [f32([9]), f32([NAN]), f32([3])], {}, [NAN, 9], [3]),
        ("ScatterElements", SCATTERED, {"reduction": "max"}, [NAN, 9], [3]),
        ("ArgMax", [f32([1, NAN, 3, 9, NAN])], {}, [1, 3, 4], [0, 2]),
        ("ArgMin", [ROW], {"keepdims": 0}, [0, 1], [4]),
        ("Hardmax", [ROW], {}, [np.eye(5)[1], np.eye(5)[3]], [np.eye(5)[2]]),
        ("Clip", [f32([NAN]), f32(-1), f32(6)], {}, [NAN, -1, 6], [0]),
        ("Clip", [f32([9]), f32(NAN), f32(6)], {}, [NAN, 6], [9]),
        ("Relu", [f32([NAN])], {}, [NAN, 0], [1]),
        ("HardSigmoid", [f32([NAN])], {}, [NAN, 0, 1], [2]),
        ("ReduceLogSumExp", [ROW], {}, [NAN], [INF, 9]),
        ("Softmax", [ROW], {}, [NAN], [0.2]),
    ],
)
def test_an_answer_beside_nan_follows_a_convention(op, inputs, attributes, right, wrong):
    outputs = expected(op, list(map(np.asarray, inputs)), **attributes)
    assert {verdict(outputs, answer) for answer in right} == {"pass"}
    assert {verdict(outputs, answer) for answer in wrong} == {"wrong_value"}


def test_indices_beside_nan_follow_a_convention():
    top = expected("TopK", [ROW, i64([2])], 2)
    assert verdict(top, [NAN, 9], [1, 3]) == verdict(top, [9, 3], [3, 2]) == "pass"
    assert verdict(top, [3, 2], [2, 4]) == verdict(top, [9, 3], [3, 4]) == "wrong_value"
    pooled = expected("MaxPool", [ROW[None, None]], 2, kernel_shape=[5])
    assert [verdict(pooled, 9, at) for at in (1, 3, 2)] == ["pass", "pass", "wrong_value"]


def in_two_passes(x):
    centred = x - x.cumsum(-1)[..., -1:] / f32(x.shape[-1])
    return centred / np.sqrt((centred**2).cumsum(-1)[..., -1:] / f32(x.shape[-1]) + f32(1e-5))


def as_welford(x):
    mean, squares = np.zeros((2, len(x), 1), f32)
    for count, column in enumerate(x.T[..., None], 1):
        step = column - mean
        mean += step / f32(count)
        squares += step * (column - mean)
    return (x - mean) / np.sqrt(squares / f32(x.shape[-1]) + f32(1e-5))


@pytest.mark.parametrize("length", [16, 1000])
@pytest.mark.parametrize(("mean", "spread"), [(0.7, 0), (1e3, 0), (7.3e8, 0), (1e2, 1), (1e4, 1)])
def test_a_norm_may_take_two_passes_or_welfords_steps(length, mean, spread):
    x = f32(mean + spread * mixed(3, length))
    outputs = expected("LayerNormalization", [x, np.ones(length, f32)])
    assert verdict(outputs, in_two_passes(x)) == verdict(outputs, as_welford(x)) == "pass"
    assert verdict(outputs, NAN) == verdict(outputs, 30) == "wrong_value"


def test_a_norm_may_not_lose_its_spread_to_the_mean():
    one, zero = np.ones(2, f32), np.zeros(2, f32)
    inputs = [np.full((2, 2, 5, 5), 7.3e8, f32), one, zero, zero, one]
    outputs = expected("BatchNormalization", inputs, 3, training_mode=1)
    assert (verdict(outputs, 0), verdict(outputs, -7931.551)) == ("pass", "wrong_value")
    x = f32(3000 + mixed(3, 16) / 2)
    outputs = expected("LayerNormalization", [x, np.ones(16, f32)])
    assert verdict(outputs, outputs[0].value * 1.5) == "wrong_value"


@pytest.mark.parametrize("terms", [100, 1000, 4099])
@pytest.mark.parametrize("signs", [np.abs, np.positive])
def test_a_dropped_term_is_wrong(terms, signs):
    a, b = f32(signs(mixed(4, terms))), f32(signs(mixed(terms, 4)))
    outputs = expected("MatMul", [a, b])
    assert verdict(outputs, (a[..., None] * b).cumsum(1)[:, -1]) == "pass"
    assert verdict(outputs, a[:, :-1] @ b[:-1]) == "wrong_value"
    dropped = a[:, :-1].sum(1, keepdims=True) / terms
    assert verdict(expected("ReduceMean", [a, i64([1])]), dropped) == "wrong_value"


def test_a_long_sum_that_drifts_is_imprecise():
    x = np.full((1, 1, 2048, 2048), 0.7, f32)
    assert verdict(expected("ReduceSum", [x]), 2927492.5) == "imprecise"
    assert verdict(expected("GlobalAveragePool", [x]), 0.6927343) == "imprecise"


@pytest.mark.parametrize("term", [0.1, 0.7, 1.0002441, 1000.3])
def test_thousands_of_equal_terms_may_be_added_in_turn(term):
    x = np.full(4096, term, f32)
    assert verdict(expected("CumSum", [x, np.array(0)]), x.cumsum()) == "pass"
    assert verdict(expected("ReduceMean", [x]), x.cumsum()[-1] / 4096) == "pass"


@pytest.mark.parametrize("op", ["ReduceSum", "ReduceMean", "ReduceL1"])
def test_a_long_sum_in_float16_still_tells(op):
    outputs = expected(op, [f16(abs(mixed(4096)))])
    found = [verdict(outputs, outputs[0].value * share) for share in (1.001, 0.99, 0.8)]
    assert found == ["pass", "imprecise", "wrong_value"]


def test_a_dropped_block_in_float16_is_wrong():
    a, b = f16(mixed(8, 2056)), f16(mixed(2056, 8))
    assert verdict(expected("MatMul", [a, b]), f32(a[:, :-8]) @ f32(b[:-8])) == "wrong_value"


@pytest.mark.parametrize(
    ("op", "inputs", "right", "imprecise", "wrong"),
    [
        ("Sinh", [f32([89])], math.sinh(89), [], [INF]),
        ("Sinh", [f64([710])], math.sinh(710), [], [INF, 1e308]),
        ("Sin", [f16([60000])], math.sin(60000), [], [0, NAN]),
        ("HardSigmoid", [f32([1e38])], 1, [], [0]),
        ("Softmax", [f32([3e38, 2e38])], [1, 0], [], [0.5]),
        ("LogSoftmax", [f32([3e38, 3e38])], -math.log(2), [], [0]),
        ("ReduceSum", [f64([1e308, 1e308, -1e308])], 1e308, [INF], [0]),
        ("ReduceMean", [f64([1e308, 1e308])], 1e308, [INF], [0]),
        ("Mean", [f64([1e308]), f64([1e308])], 1e308, [INF], [0]),
        ("ReduceL2", [f64([3e200, 4e200])], 5e200, [INF], [4e200]),
        ("ReduceL2", [f64([3e-200, 4e-200])], 5e-200, [0], [1e-100]),
        ("ReduceL2", [f32([3e20, 4e20])], 5e20, [INF], [4e20]),
        ("ReduceLogSumExp", [f32([-INF, -INF])], -INF, [], [NAN]),
        ("LpNormalization", [f64([3e200, 4e200])], [0.6, 0.8], [0], [1]),
        ("LayerNormalization", [f64([1e300, 3e300]), f64([1, 1])], [-1, 1], [0, NAN], [1]),
        ("RMSNormalization", [f32([1e20, -1e20]), f32([1, 1])], [1, -1], [0], [1]),
    ],
)
def test_the_ends_of_the_range(op, inputs, right, imprecise, wrong):
    outputs = expected(op, inputs)
    np.testing.assert_allclose(outputs[0].value, right, rtol=1e-6)
    found = [verdict(outputs, answer) for answer in (right, *imprecise, *wrong)]
    assert found == ["pass", *["imprecise"] * len(imprecise), *["wrong_value"] * len(wrong)]


def test_a_subnormal_input_may_be_taken_for_zero():
    assert verdict(expected("Log", [f32([1e-40])]), -INF) == "pass"
    assert verdict(expected("Log", [f32([1e-37])]), -INF) == "wrong_value"


def test_a_long_and_wide_recurrence_still_tells():
    inputs = [f32(mixed(300, 1, 8)), f32(mixed(1, 256, 8) / 3), f32(mixed(1, 256, 64) / 8)]
    (y,) = expected("LSTM", inputs)
    off = y.value.copy()
    off[-1] += 0.01
    assert verdict([y], y.value * (1 + 2e-7)) == "pass" != verdict([y], off)


def test_erf_has_the_digits_of_float64():
    x = np.concatenate([np.linspace(-7, 7, 9001), np.geomspace(1e-300, 1, 999), [NAN, INF, -INF]])
    np.testing.assert_allclose(expected("Erf", [x])[0].value, list(map(math.erf, x)), rtol=7e-16)
