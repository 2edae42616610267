"""The telling values that are laid over data."""

import numpy as np
import pytest

from opconform.graph.graph import Value
from opconform.model import patterns, recipes
from opconform.model.data import Data, tensor_of
from opconform.scripts.literals import input_array


def made(pattern, shape, dtype="float32", axes="1"):
    return tensor_of(Value("x", dtype, shape, data=f"mixed+{pattern}@{axes}"), 7, Data.GENERAL)


@pytest.mark.parametrize("dtype", ["float32", "float16", "int8", "uint8", "int64"])
@pytest.mark.parametrize(("pattern", "find"), [("peaks", np.argmax), ("troughs", np.argmin)])
def test_extremes_lie_in_the_tail_and_beyond_narrow_indices(pattern, find, dtype):
    assert find(made(pattern, (4, 40002), dtype), 1).tolist() == [40001, 32768, 40000, 256]


@pytest.mark.parametrize("dtype", ["float32", "float16", "int8", "uint8"])
@pytest.mark.parametrize("length", [1, 300])
def test_rows_have_different_extremes(dtype, length):
    assert len(set(made("peaks", (40, length), dtype).max(1).tolist())) > 10
    assert len(set(made("troughs", (40, length), dtype).min(1).tolist())) > 10


@pytest.mark.parametrize(("pattern", "height"), [("peaks=30", 30), ("outliers", 20000)])
def test_a_peak_has_its_height(pattern, height):
    second, largest = np.sort(made(pattern, (6, 50)), 1)[:, -2:].T
    assert ((height <= largest - second) & (largest - second < height + 4)).all()


def test_scaled_data_are_the_recipe_times_a_factor():
    assert (made("scaled=0.25", (3, 5)) * 4 == made("offset=0", (3, 5))).all()


def test_a_pattern_follows_the_axes_that_it_is_given():
    assert made("peaks", (9, 2), axes="0").argmax(0).tolist() == [8, 7]


def test_indices_reach_the_last_entry_and_pass_narrow_types():
    values = made("indices=70001", (8,), "int64", "0")
    assert {70000, 65536, 32768, 256, 128, 0} <= set(values.tolist())
    backward = made("backward_indices=300", (40,), "int32", "0")
    assert -300 <= backward.min() < 0 < backward.max() < 300


@pytest.mark.parametrize("limit", [1, 2, 12, 300])
def test_distinct_indices_never_repeat_in_a_row(limit):
    values = made(f"distinct_indices={limit}", (3, limit), "int64")
    assert (np.sort(values, 1) == np.arange(limit)).all()


def test_tuples_of_indices_keep_to_each_limit():
    values = made("distinct_indices=3,50", (150, 2), "int64", "0,1")
    assert set(map(tuple, values.tolist())) == set(np.ndindex(3, 50))


@pytest.mark.parametrize("dtype", ["float16", "float32", "float64"])
def test_bands_end_at_the_last_inputs_before_an_overflow(dtype):
    def fits(function, band):
        x = np.abs(made(band, (1, 67), dtype)).astype(np.longdouble)
        return function(x) <= np.finfo(dtype).max

    assert fits(np.exp, "exp_limit").all()
    assert not fits(lambda x: np.exp(x * 1.004), "exp_limit").all()
    assert fits(np.cosh, "cosh_limit").all()
    assert not fits(np.exp, "cosh_limit").any()
    assert all(np.isfinite(made(b, (1, 67), dtype)).all() for b in patterns.GROUPS["bands"])


def test_integers_lie_beside_powers_of_two_and_at_the_ends():
    near = {2**n + step for n in (7, 8, 15, 16, 24, 31) for step in (-1, 0, 1)}
    assert set(made("powers", (1, 400), "uint32").ravel().tolist()) == near
    assert set(made("ends", (1, 99), "int8").ravel().tolist()) == {-128, -127, 126, 127}


@pytest.mark.parametrize(
    "pattern", ["nan_last", "exp_limit", "offset=1e4", "spikes", "constant=0.7"]
)
def test_a_script_makes_the_same_data_from_the_seed(pattern):
    tensor = Value("x", "float32", (5, 900), data=f"mixed+{pattern}@1")
    text = input_array(tensor, 7, Data.GENERAL)
    assert len(text) < 120
    again = eval(text, {**vars(recipes), **vars(patterns)})
    assert again.tobytes() == tensor_of(tensor, 7, Data.GENERAL).tobytes()


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32", "float64"])
def test_halves_come_with_the_floats_on_both_sides(dtype):
    found = made("beside_halves", (3, 400), dtype).ravel()
    halves = np.array([n / 2 for n in range(-12, 13) if n], dtype)
    beside = [np.nextafter(halves, np.array(end, dtype)) for end in (-9, 9)]
    assert set(found.tolist()) == set(np.concatenate([halves, *beside]).tolist())


def test_orthogonal_rows_have_length_one_and_are_at_right_angles():
    rows = made("orthogonal", (37, 37), "float64")
    np.testing.assert_allclose(rows @ rows.T, np.eye(37), atol=1e-12)
