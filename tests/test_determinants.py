"""The bound of Det admits elimination in float32, and still tells at many rows."""

import numpy as np
import pytest

from opconform_reference import Node, evaluate


def eliminated(matrix):
    """With partial pivoting, and each step rounded to the matrix's type."""
    a, result = matrix.copy(), matrix.dtype.type(1)
    for n in range(len(a)):
        pivot = n + np.abs(a[n:, n]).argmax()
        a[[n, pivot]] = a[[pivot, n]]
        result *= a[n, n] if pivot == n else -a[n, n]
        a[n + 1 :] -= np.outer(a[n + 1 :, n] / (a[n, n] or 1), a[n])
    return result


def reference(x):
    (output,) = evaluate(Node("Det", 11), [x])[0].outputs
    return output.value, output.limits.bound


@pytest.mark.parametrize("order", [5, 9, 33, 64])
def test_elimination_is_right_and_a_tenth_off_is_not(order):
    x = np.random.default_rng(order).uniform(-1, 1, (20, order, order)).astype(np.float32)
    value, bound = reference(x)
    assert (np.abs([*map(eliminated, x)] - value) <= bound).all()
    assert np.median(bound / np.abs(value)) < 0.1


@pytest.mark.parametrize("rank", [3, 7])
def test_a_singular_matrix_may_give_what_rounding_leaves(rank):
    rng = np.random.default_rng(rank)
    x = (rng.integers(-3, 4, (20, 8, rank)) @ rng.integers(-3, 4, (20, rank, 8))).astype(np.float32)
    value, bound = reference(x)
    assert (np.abs([*map(eliminated, x)] - value) <= bound).all()
