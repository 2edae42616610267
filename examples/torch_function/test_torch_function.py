import pytest
from grouped_conv import conv, conv_dropping_dilation

from opconform.testing import assert_conforms

# The function does not name `auto_pad`, so the cases that set it are left out.
WHERE = "dtype == 'float32' and rank == 2 and not empty and in_channels <= 8"


def test_conv():
    assert_conforms("Conv", conv, where=WHERE, tensors="torch")


def test_a_dropped_dilation_is_caught():
    with pytest.raises(AssertionError, match=r"rule: .*dilat"):
        assert_conforms("Conv", conv_dropping_dilation, where=WHERE, tensors="torch")
