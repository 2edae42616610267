"""Subgraphs, sequences and optionals: the reference, the error rule and the cases."""

import re
import tracemalloc

import numpy as np
import onnx.parser
import pytest
from onnx import numpy_helper

from conftest import ROOT
from opconform.generate.cache import plan_for
from opconform.generate.plan import generate
from opconform.graph import writing
from opconform.graph.reading import read
from opconform.model.boundary import as_fed
from opconform.model.case import Case
from opconform.model.depth import Depth
from opconform.model.result import Verdict
from opconform.oracle import unrolling
from opconform.oracle.compare import compare
from opconform.oracle.evaluation import NESTED, graph_outputs, trace
from opconform.oracle.expected import case_readings
from opconform.scripts import literals
from opconform.spec.loader import load_specs
from opconform_reference import (
    InvalidNodeError,
    Node,
    UndefinedResultError,
    UnknownOperatorError,
    evaluate,
)
from opconform_reference.containers import EmptyOptional, TensorSequence


def graph_of(text, opset=17):
    return read(onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": {opset}]> g {text}'))


def computed(text, opset=17, **tensors):
    arrays = {n: v if isinstance(v, TensorSequence) else np.asarray(v) for n, v in tensors.items()}
    return graph_outputs(graph_of(text, opset), arrays)


COUNTING = """(int64 most, bool start, int64 stop) => (int64[?] trips) {
    trips = Loop<body = b (int64 i, bool going) => (bool more, int64 trip) {
        more = Less(i, stop)
        trip = Identity(i)
    }>(%s)
}"""


@pytest.mark.parametrize(
    ("inputs", "most", "start", "trips"),
    [
        ("most, start", 5, True, 3),
        ("most, start", 2, True, 2),
        ("most, start", 5, False, 0),
        ("most, start", -1, True, 0),
        ('"", start', 0, True, 3),
        # The text's table has the body's condition "ignored" here.
        ('most, ""', 5, False, 5),
    ],
)
def test_the_modes_of_a_loop(inputs, most, start, trips):
    (found,) = computed(COUNTING % inputs, most=most, start=start, stop=2)
    assert (found.tolist(), found.dtype) == (list(range(trips)), np.int64)


def test_a_loop_that_never_ends_has_no_result(monkeypatch):
    with pytest.raises(UndefinedResultError, match="never ends"):
        computed(COUNTING % '"", ""', most=0, start=True, stop=2)
    monkeypatch.setattr(unrolling, "MOST_NODES", 50)
    with pytest.raises(UnknownOperatorError, match="at most 50 nodes"):
        computed(COUNTING % '"", start', most=0, start=True, stop=2**62)


@pytest.mark.parametrize(("declared", "doubts"), [("[2,3]", 0), ("[2,n]", 1), ("[]", 1)])
def test_without_a_trip_only_a_declared_shape_is_certain(declared, doubts):
    graph = graph_of(f"""(int64 most, float[2,3] x) => (float[?,?,?] rows) {{
        rows = Loop<body = b (int64 i, bool c) => (bool d, float{declared} row) {{
            d = Identity(c)  row = Neg(x)
        }}>(most, "")
    }}""")
    found = trace(graph, {"most": np.array(0), "x": np.ones((2, 3), np.float32)})
    assert len(found.doubts) == doubts
    assert doubts or found.values["rows"].shape == (0, 2, 3)


@pytest.mark.parametrize("axes", [(0, 0), (1, -1), (-1, 1)])
@pytest.mark.parametrize("directions", [(0, 0), (0, 1), (1, 0), (1, 1)])
def test_a_scan_that_adds_is_a_cumulative_sum(axes, directions):
    x = np.arange(24).reshape(2, 3, 4) ** 2
    rows = np.moveaxis(x, axes[0], 0)[:: 1 - 2 * directions[0]]
    total, sums = computed(
        f"""(int64[?,?] zero, int64[2,3,4] x) => (int64[?,?] total, int64[?,?,?] sums) {{
            total, sums = Scan<
                num_scan_inputs = 1, scan_input_axes = [{axes[0]}], scan_output_axes = [{axes[1]}],
                scan_input_directions = [{directions[0]}],
                scan_output_directions = [{directions[1]}],
                body = b (old, row) => (new, copy) {{ new = Add(old, row)  copy = Identity(new) }}
            >(zero, x)
        }}""",
        zero=np.zeros_like(rows[0]),
        x=x,
    )
    assert np.array_equal(total, rows.sum(0))
    assert np.array_equal(sums, np.moveaxis(rows.cumsum(0)[:: 1 - 2 * directions[1]], 0, axes[1]))


def test_names_belong_to_their_scope_and_only_one_branch_runs():
    text = """(bool c, int64[2] x) => (int64[?] y) {
        w = Neg(x)
        y = If<
            then_branch = t () => (r) <int64[2] k = {10, 20}> {
                r = If<then_branch = tt () => (s) { s = Add(own, w) },
                       else_branch = te () => (s) { s = Identity(k) }>(c)
                own = Mul(k, x)
            },
            else_branch = e () => (r) <int64[1] k = {7}> { r = Gather(x, k) }
        >(c)
    }"""
    assert computed(text, c=True, x=[1, 2])[0].tolist() == [9, 38]
    with pytest.raises(InvalidNodeError):
        computed(text, c=False, x=[1, 2])


def test_an_abridged_model_leaves_the_weights_of_its_subgraphs_where_they_are():
    model = graph_of("""(bool c) => (float y) {
        y = If<then_branch = t () => (r) <float w = {0}> { r = ReduceSum<keepdims = 0>(w) },
               else_branch = e () => (r) { r = Constant<value = float {1}>() }>(c)
    }""").stored
    weights = numpy_helper.from_array(np.ones(1 << 20, np.float32), "w")
    model.graph.node[0].attribute[0].g.initializer[0].CopyFrom(weights)
    tracemalloc.start()
    graph = read(model, abridged=True)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1 << 20
    assert graph_outputs(graph, {"c": np.array(True)})[0] == 1 << 20


def test_the_operators_of_sequences_are_those_of_lists():
    def result(op, *inputs, **attributes):
        return evaluate(Node(op, 18, attributes), inputs)[0].outputs[0].value

    items = [np.float32([n] * n) for n in (1, 2, 3)]
    sequence, new = result("SequenceConstruct", *items), np.float32([9])
    for position in range(-3, 3):
        at, inserted, erased = np.array(position), list(items), list(items)
        inserted.insert(position, new)
        assert result("SequenceAt", sequence, at) is erased.pop(position)
        assert list(map(id, result("SequenceErase", sequence, at))) == list(map(id, erased))
        assert list(map(id, result("SequenceInsert", sequence, new, at))) == list(map(id, inserted))
    joined = result("ConcatFromSequence", sequence, axis=0)
    parts = result("SplitToSequence", joined, np.array([1, 2, 3]))
    assert [part.tolist() for part in parts] == [item.tolist() for item in items]
    assert result("SequenceEmpty", dtype=7).dtype == np.int64
    with pytest.raises(InvalidNodeError, match="position_in_range"):
        result("SequenceAt", sequence, np.array(3))
    with pytest.raises(UndefinedResultError):
        result("OptionalGetElement", EmptyOptional(np.dtype("float32")))


MAPPED = """(seq(float[?]) xs) => (seq(float[?]) ys) {
    ys = SequenceMap<body = b (float[?] x) => (float[?] y) { y = %s(x) }>(xs)
}"""


@pytest.mark.parametrize(
    ("op", "error", "verdict"),
    [
        ("Exp", 1e-7, Verdict.PASS),
        ("Exp", 1e-3, Verdict.IMPRECISE),
        ("Exp", 0.05, Verdict.WRONG_VALUE),
        ("Neg", 2e-7, Verdict.IMPRECISE),
    ],
)
def test_each_tensor_of_a_body_follows_the_rule_for_graphs(op, error, verdict):
    xs = TensorSequence(
        [np.linspace(-1, n, 9 * n, dtype=np.float32) / 3 for n in (1, 2)], "float32"
    )
    (reading,) = case_readings(graph_of(MAPPED % op), {"xs": xs})
    first, second = reading.outputs[0].value
    answer = TensorSequence([first, second * np.float32(1 + error)], "float32")
    assert compare([answer], reading.outputs).verdict == verdict
    for other in (TensorSequence([first], "float32"), first, EmptyOptional(first.dtype)):
        assert compare([other], reading.outputs).verdict == Verdict.WRONG_SHAPE


def test_a_condition_that_rounding_can_tip_judges_no_engine():
    graph = graph_of("""(float x, float limit) => (float y) {
        e = Exp(x)  c = Less(e, limit)
        y = If<then_branch = t () => (float r) { r = Neg(x) },
               else_branch = f () => (float r) { r = Identity(x) }>(c)
    }""")
    x = np.array(1, np.float32)
    (reading,) = case_readings(graph, {"x": x, "limit": 3 * x})
    assert compare([np.array(-x)], reading.outputs).verdict == Verdict.PASS
    with pytest.raises(UndefinedResultError, match="which nodes run"):
        list(case_readings(graph, {"x": x, "limit": np.array(np.exp(x))}))


@pytest.fixture(scope="module")
def cases(sources):
    return {op: plan_for(sources[op], Depth.STANDARD, 0).unpacked().cases for op in sorted(NESTED)}


def test_the_cases_are_few_and_need_no_container_at_the_boundary(cases, smoke):
    assert sum(map(len, cases.values())) < 1300
    for op, own in cases.items():
        assert len(smoke(op)) <= 10
        assert {case.id for case in smoke(op)} <= {case.id for case in own}
        assert {bool(as_fed(case).wrappers) for case in own} == {False, op != "Scan"}
        assert {case.op for case in own} == {op}


def test_later_runs_take_the_other_branch_and_make_other_trips(cases):
    def given(op, name):
        for case in cases[op]:
            runs = map(case.inputs_at, range(len(case.runs)))
            yield {t.values for inputs in runs for t in inputs if t.name == name}

    for op, name in [("If", "cond"), ("Loop", "M"), ("Loop", "cond"), ("SequenceAt", "position")]:
        assert max(map(len, given(op, name))) > 1


def test_the_example_in_the_manual_gives_cases_of_both_kinds(tmp_path):
    page = (ROOT / "docs" / "control-flow.md").read_text()
    (tmp_path / "Loop.yaml").write_text(re.search(r"```yaml\n(.*?)```", page, re.S)[1])
    found = generate(load_specs(tmp_path)["Loop"], Depth.SMOKE, 0).cases
    assert {case.containers for case in found} == {(), ("rows",)}


def test_a_case_keeps_its_model_in_json_and_in_the_text_of_a_script(cases):
    for case in (case for own in cases.values() for case in own[::3]):
        assert Case.from_json(case.to_json()).nodes == case.nodes
        fed = as_fed(case)
        parsed = onnx.parser.parse_model("\n".join(literals.onnx_text(fed)))
        zeros = {t.name: np.zeros(t.shape, t.dtype) for t in fed.inputs if t.constant}
        written = onnx.load_from_string(writing.serialize(fed, zeros))
        parsed.graph.initializer.extend(written.graph.initializer)
        first, second = read(parsed), read(written)
        assert (first.inputs, first.nodes, first.outputs) == (
            second.inputs,
            second.nodes,
            second.outputs,
        )
        assert second.nodes == fed.nodes
