"""NumPy's threads spin, and beside other jobs that can triple the time of the reference."""

import importlib
import os

_THREADS = "OPENBLAS_NUM_THREADS"


def load_numpy_on_one_thread() -> None:
    """Unless the user has chosen a number. Engines keep their own."""
    if _THREADS not in os.environ:
        os.environ[_THREADS] = "1"
        importlib.import_module("numpy")
        del os.environ[_THREADS]
