"""What the shipped sweeps of the elementwise operators reach."""

import numpy as np

from opconform.generate.sampler import Sampler
from opconform.generate.sweep_plan import swept_cases
from opconform.model.data import Data, tensors_of
from opconform.model.depth import Depth


def swept(specs, op):
    cases, gaps = swept_cases(Sampler(specs[op], 0), Depth.STANDARD, 0)
    assert not gaps
    return [case for case in cases if case.features["dtype"] == "float32"]


def test_sinh_meets_whole_vectors_that_it_can_hold_and_exp_cannot(specs):
    inputs = (tensors_of(case, Data.GENERAL)["input"] for case in swept(specs, "Sinh"))
    edge = np.log(float(np.finfo(np.float32).max))
    sizes = (np.abs(x.astype(np.float64)) for x in inputs if x.size >= 64)
    assert any(((edge < x) & (x < edge + np.log(2))).all() for x in sizes)


def test_each_operand_is_broadcast_in_each_way_and_is_empty(specs):
    shapes = [[t.shape for t in case.inputs] for case in swept(specs, "Less") if case.inputs[1:]]
    for pairs in (shapes, [pair[::-1] for pair in shapes]):
        real = [(large, small) for large, small in pairs if np.prod(large) >= 64]
        assert any(small == () for _, small in real)
        assert any(small == large[-1:] != large for large, small in real)
        assert any(small == (*large[:-1], 1) != large for large, small in real)
        assert any(len(large) == 4 and small == (large[1], 1, 1) for large, small in real)
        assert any(0 in first and np.prod(second) == 1 for first, second in pairs)


def test_a_sum_has_dozens_of_inputs(specs):
    assert {12, 17, 33, 64} <= {len(case.inputs) for case in swept(specs, "Sum")}
