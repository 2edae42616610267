"""Generated cases find reported faults that need a real size, a telling value or an open shape."""

import pytest

import scripts
from opconform.engines.engine_name import parse
from opconform.engines.opening import open_session
from opconform.engines.session import ResourceLimits
from opconform.examine.examine import examine
from opconform.model.result import Verdict

WRONG, DRIFTS = Verdict.WRONG_VALUE, Verdict.IMPRECISE


def holds(pattern, least=0):
    return lambda case: case.features["pattern"] == pattern and case.size >= least


def verdicts(standard, label, op, is_of_the_kind):
    swept = (c for c in standard[op].cases if c.swept and c.features["dtype"] == "float32")
    session = open_session(parse(label), ResourceLimits())
    try:
        return {
            result.verdict for result in examine(list(filter(is_of_the_kind, swept)), [session])
        }
    finally:
        session.close()


@pytest.mark.parametrize(
    ("label", "op", "kind", "verdict"),
    [
        ("onnxruntime", "ReduceMax", holds("nan"), WRONG),
        ("onnxruntime", "ReduceSum", holds("equal", 2**21), DRIFTS),
        ("onnxruntime", "GlobalAveragePool", holds("equal", 2**21), DRIFTS),
        ("torch", "BatchNormalization", holds("constant"), WRONG),
    ],
)
def test_on_the_default_engines(standard, label, op, kind, verdict):
    assert verdict in verdicts(standard, label, op, kind)


def test_the_overflow_of_sinh_lies_in_a_vector_body(standard):
    """Only PyTorch's vector kernels have it, so the test asks for the case and not the verdict."""
    cases = [c for c in standard["Sinh"].cases if c.features.get("pattern") == "cosh_limit"]
    assert any(case.size >= 64 and case.features["dtype"] == "float32" for case in cases)


def test_a_scatter_that_can_race_is_repeated(standard):
    repeated = [case for case in standard["ScatterND"].cases if case.repeats >= 10]
    assert any(c.features["reduction"] == "add" and c.inputs[2].size > 250_000 for c in repeated)


def is_lone_sum(case):
    return case.features["operands"] == 1 and case.features["sums"] and case.features["rank"] == 3


def has_constant_stack(case):
    is_open = case.features["open_sizes"] and case.features["constant_right"]
    return is_open and case.features["right_rank"] > case.features["rank"]


@pytest.mark.engines
@pytest.mark.parametrize(
    ("label", "op", "kind", "verdict"),
    [
        ("onnxruntime==1.24.4", "Einsum", is_lone_sum, Verdict.REFUSED),
        ("onnxruntime==1.24.4", "LayerNormalization", holds("large_mean"), WRONG),
        ("openvino", "ReduceMin", holds("nan"), WRONG),
        ("openvino", "ReduceLogSumExp", holds("nan"), WRONG),
        ("openvino", "MatMul", has_constant_stack, Verdict.REFUSED),
    ],
)
def test_on_other_engines(standard, label, op, kind, verdict):
    scripts.installed(label)
    assert verdict in verdicts(standard, label, op, kind)
