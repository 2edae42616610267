"""The planted rewrites, each on the two graphs beside it, and how `make power` chooses them."""

import sys
from pathlib import Path

import numpy as np
import onnx
import pytest
from onnx import helper

sys.path.append(str(Path(__file__).parent.parent / "benchmarks"))

import planted_rewrite_backend
import power
import power_graphs
from planted_rewrite_backend import REWRITES

HEADER = '<ir_version: 10, opset_import: ["" : 21]>'
OPEN_SIZE = 3


def parsed(text):
    model = onnx.parser.parse_model(text if text.lstrip().startswith("<") else HEADER + text)
    onnx.checker.check_model(model, full_check=True)
    return model


def inputs_of(model):
    rng = np.random.default_rng(0)
    for kind in (port.type.tensor_type for port in model.graph.input):
        shape = [d.dim_value if d.HasField("dim_value") else OPEN_SIZE for d in kind.shape.dim]
        dtype = helper.tensor_dtype_to_np_dtype(kind.elem_type)
        values = rng.uniform(0 if dtype.kind == "u" else -9, 9, shape)
        yield np.asarray(values > 0 if dtype.kind == "b" else values).astype(dtype)


def is_right(name, text, monkeypatch):
    """The rewrite must change the graph, and the graph must run without it."""
    model = parsed(text)
    assert REWRITES[name].matcher.may_match([node.op_type for node in model.graph.node])
    assert REWRITES[name].applied(model)
    inputs = list(inputs_of(model))
    monkeypatch.setenv("PLANTED_FAULT", "")
    expected = planted_rewrite_backend.prepare(model).run(inputs)
    monkeypatch.setenv("PLANTED_FAULT", name)
    try:
        actual = planted_rewrite_backend.prepare(model).run(inputs)
    except Exception as error:
        # ONNX Runtime's errors have no common class.
        if "ONNXRuntimeError" not in str(error):
            raise
        return False
    return all(
        (a.shape, a.dtype) == (e.shape, e.dtype) and np.allclose(a, e, 1e-4, 1e-4, equal_nan=True)
        for a, e in zip(actual, expected, strict=True)
    )


@pytest.mark.parametrize("name", REWRITES)
def test_a_rewrite_is_right_on_its_usual_graph_and_wrong_on_its_near_miss(name, monkeypatch):
    assert is_right(name, REWRITES[name].usual, monkeypatch)
    assert not is_right(name, REWRITES[name].near_miss, monkeypatch)


def test_words_choose_among_operators_and_rewrites():
    def rewrites(*words):
        return power_graphs.chosen_rewrites(*power.split_words(words))

    assert rewrites() == list(REWRITES)
    assert rewrites("rewrites", "factors") == ["rewrites.factors_merged"]
    assert rewrites("kernels") == power.chosen_faults(["rewrites"]) == []
