"""What the sweeps of the operators that move elements must reach."""

from functools import cache

import numpy as np
import pytest

from opconform.generate.cache import plan_for
from opconform.model.data import Data, tensors_of
from opconform.model.depth import Depth
from opconform_engines.adapter import Node, Tensor
from test_translations import programs


@pytest.fixture(scope="module")
def plan(sources):
    return cache(lambda op: plan_for(sources[op], Depth.STANDARD, 0).unpacked())


def valid(plan):
    return [case for case in plan.cases if not case.invalid]


def test_the_pad_value_matters_in_every_whole_byte_type(plan):
    shown = {
        f["dtype"]
        for f in (case.features for case in valid(plan("Pad")))
        if f["mode"] == "constant" and f["nonzero_value"] and f["pads_added"]
    }
    assert shown >= {f"{kind}{bits}" for kind in ("int", "uint") for bits in (8, 16, 32, 64)}
    assert shown >= {"float16", "bfloat16", "float32", "float64", "bool"}


@pytest.mark.parametrize("op", ["Pad", "Reshape", "Gather"])
def test_nothing_is_unreached(plan, op):
    assert not plan(op).coverage.unreached


def test_gather_looks_up_entries_past_each_narrow_index(plan):
    tables = [c for c in valid(plan("Gather")) if c.features["length"] > 65536]
    found = np.concatenate([tensors_of(c, Data.GENERAL)["indices"].ravel() for c in tables])
    assert {256, 32768, 65536} <= set(found.tolist())


def test_concat_has_an_empty_input_first_inside_and_last_among_a_dozen(plan):
    dozens = [case for case in valid(plan("Concat")) if len(case.inputs) > 12]
    empties = [[tensor.size == 0 for tensor in case.inputs] for case in dozens]
    assert all(any(any(row[part]) for row in empties) for part in np.s_[:1, 1:-1, -1:])


def test_a_sum_of_many_updates_is_repeated_at_a_size_that_starts_threads(plan):
    racing = [c for c in valid(plan("ScatterND")) if c.repeats and c.features["reduction"] == "add"]
    assert {c.features["dtype"] for c in racing if c.size > 250000} >= {"float32", "int64"}


@pytest.mark.parametrize(("rank", "count"), [(5, 1), (6, 0)])
def test_litert_pads_up_to_five_axes(rank, count):
    given = {"x": np.ones([2] * rank, np.float32), "pads": np.ones(2 * rank, np.int64)}
    node = Node("Pad", ["x", "pads"], ["y"], {})
    arguments = (node, 19, {name: Tensor.of(array) for name, array in given.items()}, ["y"])
    assert len(list(programs("litert", [(None, given, arguments)]))) == count


def test_unique_has_each_set_of_optional_outputs(plan):
    assert len({case.nodes[0].outputs for case in valid(plan("Unique"))}) == 8


@pytest.mark.parametrize("op", ["Pad", "Reshape", "Gather"])
def test_a_node_of_constants_is_folded_in_floats_and_integers(plan, op):
    folded = [case for case in valid(plan(op)) if all(t.constant for t in case.inputs)]
    assert {case.features["dtype"] for case in folded} == {"float32", "int64"}
