import ctypes
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

from opconform.testing import assert_conforms

FLOATS = np.ctypeslib.ndpointer(np.float32, flags="C_CONTIGUOUS")


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    if not shutil.which("cc"):
        pytest.skip("there is no C compiler: cc is not on the PATH")
    source = Path(__file__).with_name("leaky_relu.c")
    built = tmp_path_factory.mktemp("c_kernel") / "leaky_relu.so"
    subprocess.run(["cc", "-O2", "-shared", "-fPIC", source, "-o", built], check=True)
    return ctypes.CDLL(str(built))


def wrapped(kernel):
    kernel.argtypes, kernel.restype = [FLOATS, FLOATS, ctypes.c_size_t, ctypes.c_float], None

    def leaky_relu(x, alpha):
        y = np.empty_like(x)
        kernel(x, y, x.size, alpha)
        return y

    return leaky_relu


def test_leaky_relu(library):
    assert_conforms("LeakyRelu", wrapped(library.leaky_relu), where="dtype == 'float32'")


def test_a_shortcut_in_the_blocks_is_caught(library):
    wrong = wrapped(library.leaky_relu_by_maximum)
    with pytest.raises(AssertionError, match="wrong values"):
        assert_conforms("LeakyRelu", wrong, where="dtype == 'float32'")
