"""The planted faults of kernels, each on nodes made for it, and how `make power` finds them."""

import sys
from pathlib import Path

import numpy as np
import pytest
from onnx import helper, numpy_helper

from opconform.graph.graph import Node as GraphNode
from opconform.graph.graph import Value
from opconform.model.case import Case, Run

sys.path.append(str(Path(__file__).parent.parent / "benchmarks"))

import planted_backend
import power
from planted_faults import FAULTS


def normal(*shape, seed=0):
    return np.random.default_rng([seed, *shape]).standard_normal(shape, np.float32)


def with_one(value, place, size, dtype="float32"):
    array = np.ones(size, dtype)
    array[place] = value
    return array


def node(*inputs, later=None, names=None, constant=None, is_open=False, opset=23, **attributes):
    """A function from an operator to its model and the inputs of each run."""
    names = names or [f"x{place}" for place in range(len(inputs))]

    def port(name, array):
        shape = [f"{name}_{axis}" for axis in range(array.ndim)] if is_open else array.shape
        return helper.make_tensor_value_info(
            name, helper.np_dtype_to_tensor_dtype(array.dtype), shape
        )

    def make(op):
        given = {name: np.asarray(a) for name, a in zip(names, inputs, strict=True) if name}
        fixed = [numpy_helper.from_array(given.pop(constant), constant)] if constant else []
        graph = helper.make_graph(
            [helper.make_node(op, names, ["y"], **attributes)],
            "one",
            [port(name, array) for name, array in given.items()],
            [helper.make_empty_tensor_value_info("y")],
            fixed,
        )
        model = helper.make_model(
            graph, ir_version=10, opset_imports=[helper.make_opsetid("", opset)]
        )
        runs = [given] if later is None else [given, given | later]
        return model, [[np.asarray(array) for array in run.values()] for run in runs]

    return make


def depthwise(channels):
    x, w = normal(1, channels, 5, 5), normal(channels, 1, 3, 3)
    return node(x, w, group=channels, strides=[2, 2])


def winograd(width, constant="x1"):
    return node(normal(1, 32, 8, width), normal(32, 32, 3, 3), constant=constant)


def bytes_product(terms, value=255):
    return node(np.full((2, terms), value, np.uint8), np.full((terms, 2), 127, np.int8))


def quantized(value, size):
    return node(with_one(value, 3, size), np.float32(1), np.uint16(0))


def resized(*shape):
    inputs = normal(1, 1, 4, 6), None, np.float32([1, 1, 2, 2])
    return node(*inputs, names=["x0", "", "x2"], later={"x0": normal(*shape)}, is_open=True)


def padded(size):
    return node(normal(8), np.int64([1, 1]), later={"x0": normal(size)}, is_open=True)


def lstm(**later):
    return node(normal(3, 1, 2), normal(1, 8, 2), normal(1, 8, 2), later=later, hidden_size=2)


def dequantized(**later):
    return node(np.int8([1, 2]), np.float32(1), later=later)


def attention(heads):
    return node(*[normal(1, 32, heads * 2)] * 3, q_num_heads=heads, kv_num_heads=heads)


# For each fault: a node that shows it, and a near miss that does not meet its trigger.
NODES = {
    "Add.tail_rereads_the_start_of_a_row": [node(normal(2, n), normal(n)) for n in (67, 80)],
    "MatMul.edge_rows_forget_earlier_blocks": [
        node(normal(7, terms), normal(terms, 16)) for terms in (257, 256)
    ],
    "Gemm.misreads_the_last_packed_panel": [
        node(normal(2, 32), normal(67, 32), transB=1, constant=name) for name in ("x1", None)
    ],
    "Conv.depthwise_tail_takes_the_first_filters": [depthwise(35), depthwise(40)],
    "Conv.winograd_edge_tile_loses_a_column": [winograd(9), winograd(9, None)],
    "ArgMax.counts_in_lanes_of_8_bits": [node(with_one(9, -1, n, "int8")) for n in (257, 256)],
    "Gather.narrows_indices_to_16_bits": [
        node(normal(last + 1), np.int64([last])) for last in (2**15, 2**15 - 1)
    ],
    "Concat.second_pass_starts_over": [node(*normal(n, 2), axis=0) for n in (9, 8)],
    "MatMulInteger.saturates_pairs_of_products": [bytes_product(64), bytes_product(63)],
    "Greater.compares_bytes_as_signed": [
        node(with_one(value, 3, 64, "uint8"), np.uint8(5)) for value in (128, 127)
    ],
    "QuantizeLinear.packs_words_as_signed": [quantized(40000, 64), quantized(40000, 63)],
    "Div.divides_integers_as_floats": [
        node(with_one(2**24 + step, 3, 64, "int32"), np.int32(1)) for step in (1, -1)
    ],
    "Max.compares_low_halves_as_signed": [
        node(with_one(value, 3, 64, "int64"), np.int64(5)) for value in (2**31, 2**31 - 1)
    ],
    "Tanh.overflows_in_exp": [node(with_one(value, 3, 64)) for value in (45, 44)],
    "Cast.tail_turns_nan_into_infinity": [node(with_one(np.nan, p, 67), to=10) for p in (64, 63)],
    "ReduceLogSumExp.subtracts_an_infinite_maximum": [
        node(with_one(-np.inf, place, (2, 16)), np.int64([1])) for place in (0, np.s_[0, 1:])
    ],
    "InstanceNormalization.takes_the_variance_in_one_pass": [
        node(normal(1, 2, 64) + mean, normal(2), normal(2)) for mean in (10000, 1)
    ],
    "GlobalMaxPool.starts_from_the_least_positive_number": [
        node(normal(1, 2, 8, 8) - shift) for shift in (9, 0)
    ],
    "Resize.keeps_the_first_strides": [resized(1, 1, 4, 5), resized(2, 1, 4, 6)],
    "Pad.does_not_clear_a_reused_buffer": [padded(5), padded(9)],
    "LSTM.packs_fed_weights_once": [lstm(x2=normal(1, 8, 2, seed=1)), lstm(x0=-normal(3, 1, 2))],
    "DequantizeLinear.keeps_the_table_of_the_first_scale": [
        dequantized(x1=np.float32(2)),
        dequantized(x0=np.int8([3, 4])),
    ],
    "Sum.counts_a_repeated_input_once": [
        node(normal(3), normal(3), names=["a", second]) for second in "ab"
    ],
    "Attention.threads_leave_out_the_last_heads": [attention(6), attention(8)],
}

# These take the faulty kernel, with data on which it is right.
UNTELLING = {
    "Add.tail_rereads_the_start_of_a_row": node(normal(2, 67), np.ones(67, np.float32)),
    "Conv.winograd_edge_tile_loses_a_column": winograd(10),
    "ArgMax.counts_in_lanes_of_8_bits": node(with_one(9, 255, 300, "int8")),
    "Gather.narrows_indices_to_16_bits": node(normal(40000), np.int64([2**15 - 1, -1])),
    "MatMulInteger.saturates_pairs_of_products": bytes_product(64, 127),
    "QuantizeLinear.packs_words_as_signed": quantized(2**15 - 1, 64),
    "Div.divides_integers_as_floats": node(with_one(2**25, 3, 64, "int32"), np.int32(2)),
    "Max.compares_low_halves_as_signed": node(with_one(2**40, 3, 64, "int64"), np.int64(5)),
    "Tanh.overflows_in_exp": node(with_one(45, -1, 65)),
}


def is_same(faulty, right):
    assert faulty.dtype == right.dtype
    if faulty.shape == right.shape and right.dtype.kind == "f":
        return np.allclose(faulty, right, 1e-2, 1e-3, True)
    return np.array_equal(faulty, right)


def outcome(name, make, monkeypatch):
    """For each run, whether the fault strikes, and whether it changes the result."""
    model, runs = make(FAULTS[name].op)
    monkeypatch.setenv("PLANTED_FAULT", name)
    prepared, found = planted_backend.prepare(model), []
    for inputs in runs:
        outputs, seen = prepared.run(inputs), prepared.earlier[-1]
        if seen.op != "NonMaxSuppression":  # Its values decide its shape.
            assert [a.shape for a in outputs] == [a.shape for a in seen.run()]
        same = [is_same(*pair) for pair in zip(outputs, seen.run(), strict=True)]
        found.append((FAULTS[name].strikes(seen), not all(same)))
    return found


@pytest.mark.parametrize("name", power.chosen_faults(["kernels"]))
def test_a_fault_shows_on_its_node_and_leaves_a_near_miss_alone(name, monkeypatch):
    hit, miss = NODES[name]
    *earlier, last = outcome(name, hit, monkeypatch)
    assert last == (True, True)
    assert {*earlier, *outcome(name, miss, monkeypatch)} == {(False, False)}


@pytest.mark.parametrize("name", UNTELLING)
def test_only_telling_data_show_a_fault(name, monkeypatch):
    assert outcome(name, UNTELLING[name], monkeypatch) == [(True, False)]


def test_a_case_is_struck_in_the_runs_that_meet_the_trigger():
    name = "Pad.does_not_clear_a_reused_buffer"
    x = Value("x", "float32", (4,), data="mixed", symbolic=((0, "n"),))
    pads = Value("pads", "int64", (2,), constant=True, values=(1, 1))

    def case(label, *sizes):
        nodes, runs = (GraphNode("Pad", ("x", "pads"), ("y",), {}),), [Run({"n": n}) for n in sizes]
        return Case(21, nodes, (x, pads), (Value.of_rank("y", "float32", 1),), id=label, runs=runs)

    cases = [case("grows", 4, 8), case("shrinks", 4, 8, 2, 2)]
    assert power.struck_runs(cases, [name]) == {name: {"shrinks": {2}}}


def test_words_choose_a_group_and_parts_of_names():
    assert power.chosen_faults(["kernels", "Gemm."]) == ["Gemm.misreads_the_last_packed_panel"]
    assert power.chosen_faults(["options", "Gemm."]) == ["Gemm.ignores_beta_with_trans_a"]
    assert power.chosen_faults([]) == list(FAULTS)
