"""Both kernels of the backend under `opconform run`, with the operator's spec and reference."""

import functools
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import scaled_rms_reference  # noqa: F401 - importing it registers the reference.
from scaled_rms_backend import sum_of_squares, sum_of_squares_without_tail

from opconform.testing import assert_conforms

RIGHT, WRONG = "backend:scaled_rms_backend.Right", "backend:scaled_rms_backend.Wrong"


def test_the_right_kernel_passes_and_the_wrong_one_is_caught(tmp_path):
    command = [sys.executable, "-m", "opconform", "run", "--jobs", "1", "--out", tmp_path]
    command += ["--specs", "specs", "--reference", "scaled_rms_reference"]
    command += ["--engine", RIGHT, "--engine", WRONG]
    subprocess.run(command, cwd=Path(__file__).parent, check=True)

    results = [json.loads(line) for line in (tmp_path / "results.jsonl").read_text().splitlines()]
    assert {result["verdict"] for result in results if result["engine"] == RIGHT} == {"pass"}
    wrong = [result for result in results if result["verdict"] == "wrong_value"]
    assert wrong
    assert all(result["features"]["width"] > 16 for result in wrong)


def test_one_function_against_the_operator():
    def kernel(x, scale=None, *, epsilon, reduce=sum_of_squares):
        y = x / np.sqrt(reduce(x) / x.shape[-1] + np.float32(epsilon))
        return y if scale is None else y * scale

    options = {"where": "dtype == 'float32'", "specs": Path(__file__).parent / "specs"}
    assert_conforms("com.example.ScaledRms", kernel, **options)
    wrong = functools.partial(kernel, reduce=sum_of_squares_without_tail)
    with pytest.raises(AssertionError, match="width"):
        assert_conforms("com.example.ScaledRms", wrong, **options)
