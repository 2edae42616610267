"""Meaning and precision are judged apart."""

import ml_dtypes
import numpy as np
import pytest

from opconform.model.case import Case
from opconform.model.recipes import make_data
from opconform.model.result import Judgement, Verdict
from opconform.oracle.compare import compare
from opconform.oracle.readings import best_result, hold_to, readings_taken
from opconform_reference import Node, evaluate


def expected(op, inputs, outputs=1, opset=19, **attributes):
    return evaluate(Node(op, opset, attributes, outputs), inputs)[0].outputs


def verdict(actual, outputs):
    return compare([actual], outputs).verdict


def conv_operands(dtype, channels, exact):
    shapes = {"x": (1, channels, 5, 5), "w": (4, channels, 3, 3)}
    return [make_data("mixed", dtype, shape, name, exact) for name, shape in shapes.items()]


def summed_in(dtype, x, w):
    """The worst order there is: one term after another, rounding each time."""
    y = np.zeros((1, len(w), 3, 3), dtype)
    for c, i, j in np.ndindex(*w.shape[1:]):
        y += x[:, c, None, i : i + 3, j : j + 3].astype(dtype) * w[:, c, i, j, None, None].astype(
            dtype
        )
    return y


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32", "float64"])
@pytest.mark.parametrize("channels", [1, 64, 512])
def test_honest_rounding_passes(dtype, channels):
    x, w = conv_operands(dtype, channels, exact=False)
    # In 16 bits, 4,608 terms that are added in turn drift by more than 1% of the largest result.
    drifts = channels == 512 and dtype.endswith("16")
    found = verdict(summed_in(dtype, x, w), expected("Conv", [x, w]))
    assert found == (Verdict.IMPRECISE if drifts else Verdict.PASS)


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32"])
def test_a_dropped_tap_cannot_hide_on_exact_data(dtype):
    x, w = conv_operands(dtype, 4, exact=True)
    holed = w.copy()
    holed[0, 0, 0, 0] = 0
    assert verdict(summed_in(dtype, x, holed), expected("Conv", [x, w])) == Verdict.WRONG_VALUE


@pytest.mark.parametrize(("exact", "earned"), [(True, Verdict.PASS), (False, Verdict.IMPRECISE)])
def test_bfloat16_inside_float32_is_imprecise(exact, earned):
    x, w = conv_operands("float32", 3, exact)
    y = summed_in(ml_dtypes.bfloat16, x, w).astype(np.float32)
    assert verdict(y, expected("Conv", [x, w])) == earned


def test_a_small_error_on_exact_data_is_wrong():
    x, w = conv_operands("float32", 3, exact=True)
    y = summed_in("float32", x, w) * np.float32(1.001)
    assert verdict(y, expected("Conv", [x, w])) == Verdict.WRONG_VALUE


def test_shape_dtype_and_nan():
    x, w = conv_operands("float32", 1, exact=False)
    outputs, y = expected("Conv", [x, w]), summed_in("float32", x, w)
    assert verdict(y[..., 1:], outputs) == Verdict.WRONG_SHAPE
    assert verdict(y.astype(np.float64), outputs) == Verdict.WRONG_DTYPE
    y[0, 0, 0, 0] = np.nan
    assert verdict(y, outputs) == Verdict.WRONG_VALUE


@pytest.mark.parametrize(
    ("length", "picked", "earned"),
    [
        (14, 7, Verdict.PASS),
        (14, 6, Verdict.IMPRECISE),
        (14, 5, Verdict.WRONG_VALUE),
        (16, 7, Verdict.WRONG_VALUE),
    ],
)
def test_a_tipped_index_is_imprecise_unless_the_scale_is_a_power_of_two(length, picked, earned):
    inputs = [np.arange(length, dtype=np.float32), None, None, np.array([2])]
    outputs = expected(
        "Resize", inputs, coordinate_transformation_mode="asymmetric", nearest_mode="floor"
    )
    assert verdict(np.float32([0, picked]), outputs) == earned


@pytest.mark.parametrize(("second", "passes"), [(12, True), (13, True), (11, False), (14, False)])
def test_integer_interpolation_may_take_either_neighbour(second, passes):
    outputs = expected("Resize", [np.uint8([10, 20]), None, np.float32([2])], mode="linear")
    assert (verdict(np.uint8([10, second, 17, 20]), outputs) == Verdict.PASS) == passes


def test_large_integers_are_compared_exactly():
    x = np.array([2**53 + 1, -(2**63)])
    outputs = expected("Pad", [x, np.array([0, 0])])
    assert verdict(x.astype(np.float64).astype(np.int64), outputs) == Verdict.WRONG_VALUE
    assert verdict(np.array([2**53 + 1, 2**63 - 1]), outputs) == Verdict.WRONG_VALUE


@pytest.mark.parametrize(
    ("index", "earned"), [(0, Verdict.PASS), (2, Verdict.PASS), (1, Verdict.WRONG_VALUE)]
)
def test_any_index_of_a_tied_maximum_passes(index, earned):
    outputs = expected("MaxPool", [np.float32([[[5, 1, 5]]])], 2, kernel_shape=[3])
    assert compare([np.float32([[[5]]]), np.array([[[index]]])], outputs).verdict == earned


def test_an_engine_must_keep_to_one_reading_per_opset():
    def taking(reading, opset):
        judged = [
            Judgement(
                Verdict.PASS if name == reading else Verdict.WRONG_VALUE,
                choices={"pad_order": name},
            )
            for name in ("crop_first", "pad_first")
        ]
        return best_result(Case(opset, (), (), ()), "engine", judged)

    results = [taking("crop_first", 19), taking("crop_first", 21)] + [taking("pad_first", 19)] * 9
    odd, elsewhere, *usual = (hold_to(result, readings_taken(results)) for result in results)
    assert (odd.verdict, odd.mixed) == ("wrong_value", ("pad_order",))
    assert (elsewhere.verdict, elsewhere.reading) == ("pass", {"pad_order": "crop_first"})
    assert all(r.verdict == "pass" and r.reading == {"pad_order": "pad_first"} for r in usual)
