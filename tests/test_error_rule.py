"""The limits of a graph hold both ways: no alarm on a correct engine, and none missed."""

from contextlib import closing
from pathlib import Path

import numpy as np
import onnx
import pytest

from models import weight
from opconform.engines.engine_name import parse
from opconform.engines.opening import open_session
from opconform.engines.session import ResourceLimits
from opconform.examine.stored import replay
from opconform.generate.stored_cases import DataSet, StoredCase
from opconform.graph.reading import read
from opconform.model.case import Case
from opconform.model.result import Verdict
from opconform.oracle.compare import compare
from opconform.oracle.expected import case_readings
from random_graphs import compared, expected_of, on_onnxruntime, trial

X = weight(6, 8)
CONVS = """(float[1,3,8,8] x) => (float[1,4,4,4] y) {
    c = Conv(x, v)  r = Relu(c)  y = Conv(r, w) }"""
DISPUTED = """(float[1,1,5] x) => (float[1,1,?] y) {
    p = MaxPool<kernel_shape=[2], strides=[2], auto_pad="VALID", ceil_mode=1>(x)  y = Neg(p) }"""
FILTERS = {"v": weight(4, 3, 3, 3), "w": weight(4, 4, 3, 3)}


def model_of(text, **constants):
    model = onnx.parser.parse_model(f'<ir_version: 9, opset_import: ["" : 19]> g {text}')
    for name, array in constants.items():
        model.graph.initializer.append(onnx.numpy_helper.from_array(np.asarray(array), name))
    return model


def expected(nodes, x=X, **constants):
    return expected_of(
        model_of(f"(float[] x) => (float[] y) {{ {nodes} }}", **constants), {"x": x}
    )[0]


def verdict(actual, output):
    return compare([np.asarray(actual, output.dtype)], [output]).verdict


@pytest.fixture(scope="module")
def trials():
    counts = {"float32": 60, "float16": 30}
    return {dtype: [trial(seed, dtype) for seed in range(n)] for dtype, n in counts.items()}


@pytest.mark.parametrize(("dtype", "share"), [("float32", 0.85), ("float16", 0.2)])
def test_onnx_runtime_raises_no_alarm_on_generated_graphs(trials, dtype, share):
    assert {verdict(*pair) for pair in trials[dtype]} == {Verdict.PASS, Verdict.NOT_RUN}
    assert np.mean([compared(output).mean() for _, output in trials[dtype]]) > share


def test_an_error_of_five_percent_is_wrong_wherever_it_is_compared(trials):
    rng, planted = np.random.default_rng(0), 0
    for actual, output in (*trials["float32"], *trials["float16"]):
        error, cells = 0.05 * np.abs(output.value).max(), np.flatnonzero(compared(output))
        for chosen in (cells, *rng.permutation(cells)[:3]) if error and cells.size else ():
            wrong = actual.copy()
            wrong.flat[chosen] = output.value.flat[chosen] + rng.choice([-1, 1]) * error
            assert verdict(wrong, output) == Verdict.WRONG_VALUE
            planted += 1
    assert planted > 200


def test_a_small_error_is_imprecise_only_where_bfloat16_explains_it():
    general = expected("m = MatMul(x, w) y = Relu(m)", w=weight(8, 8))
    assert verdict(general.value * 1.01, general) == Verdict.IMPRECISE
    whole = expected("m = MatMul(x, w) y = Relu(m)", np.rint(X), w=np.rint(weight(8, 8)))
    assert verdict(whole.value * 1.01, whole) == Verdict.WRONG_VALUE


@pytest.mark.parametrize("nodes", ["t = Transpose(x) y = Relu(t)", "t = Add(x, x) y = Floor(t)"])
def test_a_graph_in_which_nothing_rounds_is_exact(nodes):
    output = expected(nodes, np.rint(4 * X))
    assert verdict(output.value, output) == Verdict.PASS
    assert verdict(np.nextafter(output.value, 99), output) == Verdict.WRONG_VALUE


def test_only_the_elements_that_can_tip_a_step_are_allowed_to():
    x, scale = np.float32([0.25, 0.35, 7.01, 0.52, 1.03, 2.04]), np.float32(0.1)
    output = expected("q = QuantizeLinear(x, s) y = DequantizeLinear(q, s)", x, s=scale)
    assert (output.limits.bound > 1e-4).tolist() == [True, True, False, False, False, False]
    assert verdict([0.3, 0.3, 7, 0.5, 1, 2], output) == Verdict.PASS
    assert verdict([0.3, 0.3, 7, 0.6, 1, 2], output).is_failure


def test_tips_that_cancel_in_a_sum_are_still_allowed():
    x = np.tile(np.float32([2.4999998, 2.5000002]), (40, 1)) / np.float32(3)
    output = expected("t = Mul(x, k) r = Round(t) y = ReduceSum(r, a)", x, k=np.float32(3), a=[1])
    assert not compared(output).any()


def test_an_output_lost_in_cancellation_is_not_run_even_if_it_is_ours():
    output = expected("t = Add(x, k) y = Sub(t, k)", k=np.float32(1e6))
    assert np.isinf(output.limits.bound).all()
    assert {verdict(actual, output) for actual in (X, output.value)} == {Verdict.NOT_RUN}
    assert verdict(X.T, output) == Verdict.WRONG_SHAPE


def test_a_few_elements_lost_in_cancellation_leave_the_others_compared():
    output = expected("t = Add(x, k) y = Sub(t, k)", k=np.float32([1e6, 1, 1, 1, 1, 1, 1, 1]))
    assert compared(output).sum(0).tolist() == [0, 6, 6, 6, 6, 6, 6, 6]
    assert verdict(X, output) == Verdict.PASS


def test_a_shape_that_rounding_can_change_is_not_compared():
    x = np.float32([0.5, 1, 2])
    output = expected(
        "t = Div(x, k) g = Greater(t, h) y = NonZero(g)", x, k=np.float32(10), h=np.float32(0.1)
    )
    assert verdict([[1, 2]], output) == Verdict.NOT_RUN


def test_an_unsorted_top_k_may_come_in_any_order():
    top = "e = Tanh(x) {}, i = TopK<sorted=0>(e, k)"
    direct = expected(top.format("y"), k=[4])
    assert verdict(direct.value[:, ::-1], direct) == Verdict.PASS
    assert verdict(direct.value[::-1], direct) == Verdict.WRONG_VALUE
    behind = expected(top.format("v") + " y = Neg(v)", k=[4])
    assert verdict(behind.value[:, [1, 0, 3, 2]], behind) == Verdict.NOT_RUN
    summed = expected(top.format("v") + " y = ReduceSum(v, a)", k=[4], a=[1])
    assert verdict(summed.value, summed) == Verdict.PASS


def test_a_graph_has_the_readings_of_its_nodes():
    ours, other = case_readings(read(model_of(DISPUTED)), {"x": weight(1, 1, 5)})
    assert ours.choices.keys() == other.choices.keys() and ours.choices != other.choices
    assert {reading.outputs[0].value.size for reading in (ours, other)} == {2, 3}


def test_replay_holds_several_nodes_to_the_reading_that_is_stored():
    graph, feeds = read(model_of(DISPUTED)), {"x": weight(1, 1, 5)}
    reference, verdicts = open_session(parse("reference"), ResourceLimits()), []
    for reading in case_readings(graph, feeds):
        stored = StoredCase(Case.of(graph), b"", [DataSet(feeds, [reading.outputs[0].value])])
        verdicts += [result.verdict for result in replay(stored, [reference])]
    assert verdicts == [Verdict.PASS, Verdict.WRONG_SHAPE]


def test_replay_holds_several_nodes_to_the_rule(tmp_path, monkeypatch):
    monkeypatch.setenv("MOODS", str(moods := tmp_path / "moods"))
    monkeypatch.syspath_prepend(Path(__file__).parent)
    model, feeds = model_of(CONVS, **FILTERS), {"x": weight(1, 3, 8, 8)}
    data = DataSet(FILTERS | feeds, on_onnxruntime(model, feeds))
    stored = StoredCase(Case.of(read(model)), model.SerializeToString(), [data])
    with closing(open_session(parse("backend:moody_backend"), ResourceLimits())) as session:
        for mood, earned in (("", "pass"), ("Conv, Relu and Conv give half", "wrong_value")):
            moods.write_text(mood)
            (result,) = replay(stored, [session])
            assert (result.verdict, result.note) == (earned, "")
