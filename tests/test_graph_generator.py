"""The graphs that are generated: mutations of patterns, and random graphs."""

import random
from collections import Counter
from dataclasses import replace

import numpy as np
import onnx
import pytest

from opconform.generate.graphs.computed import Calculator, finished
from opconform.generate.graphs.examples import Examples
from opconform.generate.graphs.growth import COMMON
from opconform.generate.graphs.mutation import KINDS
from opconform.generate.graphs.mutations import single_mutations
from opconform.generate.graphs.pattern_part import PatternGraphs
from opconform.generate.graphs.selection import Graphs
from opconform.generate.rewrite_cases import USUAL, RewriteCases
from opconform.graph.graph import Node, Value
from opconform.graph.writing import serialize
from opconform.model.case import Case
from opconform.model.data import Data, tensors_of
from opconform.model.depth import Depth
from opconform.model.graph_selection import GraphSelection
from opconform.oracle.evaluation import NO_RESULT, trace
from opconform.oracle.expected import case_readings, is_plainly_right
from opconform.spec.rewrites import load_rewrites
from opconform_reference import Node as ReferenceNode
from opconform_reference import evaluate


def selected(seed=0, depth=Depth.STANDARD, **selection):
    return list(Graphs(GraphSelection(**selection)).cases(depth, seed))


def fed(name, *shape, dtype="float32"):
    return Value(name, dtype, shape, data="mixed", seed=1 + len(name))


def weight(name, *shape):
    return replace(fed(name, *shape), constant=True)


def graph_of(inputs, *nodes, opset=18):
    made = (Node(op, tuple(reads.split()), (name,), more) for name, op, reads, more in nodes)
    return Case(opset, tuple(made), tuple(inputs), (Value.of_rank(nodes[-1][0]),))


def mutants(draft):
    """By their words. No share leaves one out."""
    calculator = Calculator()
    graph = calculator.computed(draft)
    every = single_mutations([graph], Examples(), random.Random(0), boost=np.inf)
    made = {mutation.words: mutation.applied(graph, calculator) for _, mutation, _ in every}
    return {words: found for words, found in made.items() if found and finished(found)}


@pytest.fixture(scope="module")
def random_graphs():
    source = Graphs(GraphSelection())
    return [list(source.random_part(turn, 60).cases(Depth.STANDARD, 0)) for turn in (0, 1)]


def test_every_shipped_pattern_has_a_usual_graph_that_can_judge_an_engine():
    source = Graphs(GraphSelection())
    for rewrite in source.rewrites:
        usual = [case for _, case in RewriteCases(rewrite).by_level(USUAL)]
        if any(case.nodes[1:] and case.size < 2000 for case in usual):
            assert list(PatternGraphs(source, rewrite).cases(Depth.SMOKE, 0)), rewrite.name


def test_a_pattern_gets_every_kind_of_mutation_and_each_graph_is_valid():
    cases = selected(rewrites=("qdq_conv_transpose", "after_matmul", "swish"))
    assert {case.features["mutation"] for case in cases} == {"", "combined", *KINDS}
    assert len({case.id for case in cases}) == len(cases)
    ids = {case.id for case in cases}
    assert all(case.features["base"] in ids for case in cases if case.features["mutation"])
    for case in cases[::7]:
        for run in range(len(case.runs)):
            tensors = tensors_of(case, Data.GENERAL, run)
            assert not any(reading.doubts for reading in case_readings(case, tensors))
        onnx.checker.check_model(serialize(case, tensors), full_check=True)


def test_weights_are_refitted_to_an_attribute_from_the_operators_spec():
    inputs = [fed("x", 1, 4, 5, 6), weight("w", 6, 4, 2, 2), weight("k", 6, 1, 1)]
    found = mutants(graph_of(inputs, ("t", "Conv", "x w", {}), ("y", "Add", "t k", {})))
    grouped = next(g for words, g in found.items() if words.startswith("Conv has group="))
    assert grouped.shapes["w"][1] * grouped.case.nodes[0].attributes["group"] == 4
    longer = found["the input has a further axis at the end"]
    assert (len(longer.shapes["x"]), len(longer.shapes["w"])) == (5, 5)
    assert len(found["Conv is given B"].case.nodes[0].inputs) == 3
    assert found["Add's input B has one element and a higher rank"].values["y"].ndim == 5
    for words, order in {
        "first of all": "Neg+Conv+Add",
        "just before its use": "Conv+Neg+Add",
    }.items():
        assert found[f"Add's input B broadcasts, and is computed {words}"].case.op == order


def test_an_attribute_that_fits_only_a_square_input_gets_one():
    mean = ("m", "ReduceMean", "x", {"axes": [-1]})
    found = mutants(graph_of([fed("x", 2, 3)], mean, ("y", "Sub", "x m", {}), opset=17))
    assert found["ReduceMean has keepdims=0"].shapes["x"] == (3, 3)
    assert found["the opset is 18"].case.nodes[0].inputs[1:]
    assert [run["y"].shape for run in found["the input's axes are open"].runs] == [(2, 3), (3, 4)]


def test_a_reshape_of_an_empty_tensor_states_its_zero():
    shapes = [
        Value(n, "int64", (2,), True, values=v) for n, v in {"p": (-1, 4), "q": (4, 6)}.items()
    ]
    chain = graph_of(
        [fed("x", 2, 3, 4), *shapes], ("t", "Reshape", "x p", {}), ("y", "Reshape", "t q", {})
    )
    empty = mutants(chain)["the input's axis 0 is empty"]
    assert (empty.case.nodes[1].attributes, empty.shapes["y"]) == ({"allowzero": 1}, (4, 0))


def test_nothing_is_quantized_to_a_scale_of_zero():
    scale = Value("s", "float32", (), True, values=(0.1,))
    pair = ("t", "QuantizeLinear", "x s", {}), ("y", "DequantizeLinear", "t s", {})
    found = mutants(graph_of([fed("x", 2, 3), scale], *pair))
    assert "every scale of the data is negative" in found
    assert all(
        g.values[n.inputs[1]].all()
        for g in found.values()
        for n in g.case.nodes
        if "Linear" in n.op
    )


def test_two_sizes_for_one_open_dimension_are_no_graph():
    x, z = (replace(fed(n, size, 3), symbolic=((0, "n"),)) for n, size in {"x": 2, "zz": 1}.items())
    draft = graph_of([x, z], ("t", "Add", "x zz", {}), ("y", "Neg", "t", {}))
    assert finished(Calculator().computed(draft)) is None


@pytest.mark.parametrize(
    ("node", "inputs"),
    [
        (ReferenceNode("Split", 18, {"num_outputs": 4}, 2), [np.ones(4, "f")]),
        (
            ReferenceNode("MaxUnpool", 18, {"kernel_shape": [1]}),
            [np.ones((1, 1, 1), "f"), np.zeros((1, 1, 1), int), np.array([1, 2, 1])],
        ),
        (ReferenceNode("Dropout", 18), [np.ones(4, "f"), np.array(-0.5, "f")]),
        (
            ReferenceNode("DequantizeLinear", 21, {"block_size": 2}),
            [np.ones(4, "u1"), np.ones((), "f")],
        ),
    ],
)
def test_the_reference_doubts_what_a_mutation_can_make_and_the_text_does_not_define(node, inputs):
    assert evaluate(node, inputs)[0].doubts


@pytest.mark.parametrize("count", [1, 7, 53])
def test_a_count_gives_just_so_many_graphs(count):
    assert len({case.id for case in selected(count=count)}) == count


def test_the_same_seed_and_count_give_the_same_graphs_and_another_seed_others():
    first, again, other = (selected(seed, count=12) for seed in (0, 0, 1))
    assert repr(first) == repr(again)
    assert not {case.id for case in first} & {case.id for case in other}


def test_an_operator_selects_the_graphs_that_have_it():
    source = Graphs(GraphSelection(count=16, ops=("hardswish",), rewrites=("convolution_fusions",)))
    cases = [*source.cases(Depth.STANDARD, 0), *source.random_part(0, 5).cases(Depth.STANDARD, 0)]
    assert len(cases) > 10 and all("HardSwish" in case.op.split("+") for case in cases)


def test_random_graphs_have_branches_constants_patterns_and_several_outputs(random_graphs):
    cases = [case for part in random_graphs for case in part]
    sizes = {len(case.nodes) for case in cases}
    assert min(sizes) == 2 and 18 <= max(sizes) <= 20
    readers = [Counter(n for step in c.steps for n in step.reads if n in c.producer) for c in cases]
    assert sum(max(own.values(), default=0) > 1 for own in readers) > len(cases) / 3
    assert sum(len(case.outputs) > 1 for case in cases) > len(cases) / 3
    assert any(tensor.constant for case in cases for tensor in case.inputs)
    assert all(len(case.live) == len(case.nodes) for case in cases)


def test_the_nodes_of_a_random_graph_affect_its_outputs(random_graphs):
    def shows(case, tensors, values, name):
        changed = values[name] * np.float32(-1.5) + np.float32(0.75)
        try:
            after = trace(case, {**tensors, name: changed.astype(values[name].dtype)}).values
        except NO_RESULT:
            return True
        return any(not np.array_equal(after[n], values[n]) for n in case.output_names)

    shown = []
    for case in random_graphs[0][:30]:
        tensors = tensors_of(case, Data.GENERAL)
        values = trace(case, tensors).values
        assert all(np.isfinite(values[name].astype(float)).all() for name in case.producer)
        floats = (name for name in case.producer if values[name].dtype.kind == "f")
        shown += [shows(case, tensors, values, name) for name in floats]
    assert np.mean(shown) > 0.97


def test_another_turn_goes_on_to_other_pairs_and_common_operators_come_first(random_graphs):
    first, second = ({p for case in part for p in case.features["pairs"]} for part in random_graphs)
    assert len(first & second) < len(first) / 4
    assert sum(pair.partition(">")[2] in COMMON for pair in first) > 0.8 * len(first)


def test_a_close_answer_passes_at_once_only_where_something_rounds():
    def is_right(case, factor):
        case = finished(Calculator().computed(case))
        reading = next(case_readings(case, tensors_of(case, Data.GENERAL)))
        return is_plainly_right([reading.outputs[0].value * np.float32(factor)], reading)

    rounding = graph_of([fed("x", 9)], ("t", "Exp", "x", {}), ("y", "Neg", "t", {}))
    exact = graph_of([fed("x", 9)], ("t", "Abs", "x", {}), ("y", "Transpose", "t", {}))
    step = 1 + 2**-22
    assert [is_right(rounding, factor) for factor in (1, step, 1.001)] == [True, True, False]
    assert [is_right(exact, factor) for factor in (1, step)] == [True, False]


def test_passes_takes_the_further_patterns_only_at_deep_or_by_name():
    from opconform.spec.rewrites import select_rewrites

    known = load_rewrites()
    names = [{r.name for r in select_rewrites(known, (), depth)} for depth in Depth]
    assert names[0] == names[1] < names[2] and "qdq_conv" not in names[1]
    assert select_rewrites(known, ["qdq_conv"], Depth.SMOKE)
