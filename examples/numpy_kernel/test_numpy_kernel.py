import pytest
from softmax_kernel import softmax, softmax_without_maximum, softmax_without_tail

from opconform.testing import assert_conforms

# Before opset 13, Softmax flattens its input to a matrix, which is another function.
WHERE = "dtype == 'float32' and opset >= 13"


def test_softmax():
    assert_conforms("Softmax", softmax, where=WHERE)


def test_a_lost_tail_is_caught():
    with pytest.raises(AssertionError, match=r"rule: .*length"):
        assert_conforms("Softmax", softmax_without_tail, where=WHERE)


def test_an_overflow_is_caught():
    with pytest.raises(AssertionError, match=r"actual: .*nan"):
        assert_conforms("Softmax", softmax_without_maximum, where=WHERE)
