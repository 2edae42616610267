"""Ordinary, edge and invalid cases, and the marks that follow from them."""

import ml_dtypes
import numpy as np
import pytest

from opconform.matrix.answer import BAD, GOOD, MILD, NONE, PARTIAL, Standing, SupportAnswer
from opconform.model.result import Verdict
from opconform.model.tier import unusual_in

PASS, LEFT, WRONG = Verdict.PASS, Verdict.UNSUPPORTED, Verdict.WRONG_VALUE


@pytest.mark.parametrize(
    ("array", "unusual"),
    [
        (np.float32([3e38, 1e-45]), set()),
        (np.ones((1,) * 5, np.float16), set()),
        (np.int64([2**24, -(2**24)]), set()),
        (np.array(True), set()),
        (np.int64([-(2**24) - 1]), {"large_integers"}),
        (np.int64([np.iinfo(np.int64).min]), {"large_integers"}),
        (np.uint64([2**64 - 1]), {"large_integers"}),
        (np.float32([1, np.nan]), {"not_finite"}),
        (np.ones((1,) * 6, np.uint8), {"high_rank"}),
        (np.zeros((2, 0)), {"float64", "empty"}),
        (np.ones(1, ml_dtypes.bfloat16), {"bfloat16"}),
        (np.ones(1, ml_dtypes.int4), {"narrow_bits"}),
        (np.array([np.nan], ml_dtypes.float8_e4m3fn), {"float8", "not_finite"}),
    ],
)
def test_what_is_unusual_in_a_tensor(array, unusual):
    assert unusual_in(array) == unusual


def test_a_spec_widens_only_what_it_names():
    assert not unusual_in(np.float32([0, -np.inf]), ["minus_infinity"])
    assert unusual_in(np.float32([np.inf, -np.inf]), ["minus_infinity"]) == {"not_finite"}
    assert not unusual_in(np.ones(1, ml_dtypes.uint4), ["four_bit_integers"])
    assert unusual_in(np.ones(1, ml_dtypes.float4_e2m1fn), ["four_bit_integers"])


def test_an_open_end_of_a_slice_is_ordinary(smoke):
    def is_open(case):
        return any(t.name == "ends" and 2**63 - 1 in (t.values or ()) for t in case.inputs)

    plain = [case for case in smoke("Slice") if case.lead.dtype == "float32" and is_open(case)]
    assert "ordinary" in {case.features["tier"] for case in plain}


def test_an_output_counts_too(smoke):
    widening = [c for c in smoke("Cast") if c.features["to"] == "float64"]
    assert widening and all("float64" in case.unusual for case in widening)


def test_every_operator_has_ordinary_cases_in_its_everyday_integer_types(sources, smoke):
    for op in sources:
        cases = [case for case in smoke(op) if not case.invalid]
        ordinary = {case.lead.dtype for case in cases if case.tier == "ordinary"}
        assert ordinary, op
        assert {case.lead.dtype for case in cases} & {"int32", "int64"} <= ordinary, op
        assert all(case.features["tier"] == case.tier for case in smoke(op))


def judged(*groups):
    return Standing.of(
        (verdict, {"dtype": dtype, "opset": 13}) for verdict, dtype, n in groups for _ in range(n)
    )


@pytest.mark.parametrize(
    ("groups", "answer", "mark"),
    [
        ([(PASS, "float32", 9), (LEFT, "int8", 2)], SupportAnswer.WORKS, GOOD),
        ([(PASS, "float32", 9), (LEFT, "float32", 1)], SupportAnswer.WORKS_EXCEPT, PARTIAL),
        ([(PASS, "float32", 2), (LEFT, "int8", 3)], SupportAnswer.WORKS_EXCEPT, PARTIAL),
        ([(PASS, "int8", 9), (LEFT, "float32", 3)], SupportAnswer.WORKS_EXCEPT, PARTIAL),
        ([(PASS, "float32", 9), (Verdict.REFUSED, "int8", 1)], SupportAnswer.WORKS_EXCEPT, MILD),
        ([(PASS, "float32", 1), (WRONG, "float32", 2)], SupportAnswer.FAILS, BAD),
        ([(LEFT, "float32", 2)], SupportAnswer.UNSUPPORTED, NONE),
        ([(Verdict.NOT_RUN, "float32", 2)], SupportAnswer.NOT_MEASURED, NONE),
        ([], SupportAnswer.NOT_MEASURED, NONE),
    ],
)
def test_the_answer_and_its_mark(groups, answer, mark):
    assert (judged(*groups).answer, judged(*groups).mark) == (answer, mark)
