"""What ONNX's texts leave to an engine, what they do not, and where the reference ends."""

import itertools

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

import models
from opconform.check.node_tester import lenient
from opconform.graph import signature
from opconform.model.outcome import Outcome
from opconform.model.result import Verdict
from opconform.oracle.compare import compare, judge_valid
from opconform_reference import (
    InvalidNodeError,
    Node,
    UndefinedResultError,
    UnknownOperatorError,
    evaluate,
)
from opconform_reference.core import NEWEST_OPSET

f32, i64, u8 = np.float32, np.int64, np.uint8
ONE = np.ones((1, 1, 1), f32)


def ones(*shape):
    return np.ones(shape, f32)


def store(folder, text, opset, inputs, outputs):
    (folder / "test_data_set_0").mkdir(parents=True)
    models.save(folder / "model.onnx", text, opset)
    for kind, arrays in (("input", inputs), ("output", outputs)):
        for n, array in enumerate(arrays):
            path = folder / "test_data_set_0" / f"{kind}_{n}.pb"
            onnx.save_tensor(numpy_helper.from_array(array), path)


def replayed(project, *engines, status=0):
    chosen = [word for engine in engines for word in ("--engine", engine)]
    project.opconform("replay", "cases", *chosen, "--out", "out", status=status)
    return project.results()


def test_the_reference_and_the_schemas_end_at_the_same_opset():
    assert evaluate(Node("Relu", NEWEST_OPSET), [ONE])
    assert signature.signature("Relu", NEWEST_OPSET)
    assert signature.signature("Relu", NEWEST_OPSET + 1) is None
    with pytest.raises(UnknownOperatorError, match=f"only up to {NEWEST_OPSET}"):
        evaluate(Node("Relu", NEWEST_OPSET + 1), [ONE])


def test_replay_does_not_judge_a_later_opset_by_older_rules(project):
    for name, nodes in (("one", "y = Relu(x)"), ("two", "t = Relu(x)\n y = Relu(t)")):
        text = f"g (float[1] x) => (float[1] y) {{ {nodes} }}"
        store(project.folder / "cases" / name, text, 40, [f32([-1])], [f32([7])])
    project.write(
        "later.py",
        """
        import numpy as np
        class prepare:
            def __init__(self, model): pass
            def run(self, inputs): return [np.float32([7])]
        """,
    )
    results = replayed(project, "reference", "backend:later")
    assert [r["verdict"] for r in results] == ["not_run", "pass"] * 2
    assert all(f"only up to {NEWEST_OPSET}" in str(r) for r in results)


def recurrent(activations, x=ONE, **attributes):
    node = Node("RNN", 14, {"activations": activations, **attributes})
    return evaluate(node, [x, ONE, 0 * ONE])


@pytest.mark.parametrize(
    ("activation", "verdict"),
    [("Tanh", "refused"), ("Relu", "refused"), ("Softsign", "unsupported"), ("Elu", "unsupported")],
)
def test_only_an_optional_activation_may_be_refused(activation, verdict):
    (reading,) = recurrent([activation])
    assert judge_valid(Outcome(verdict=Verdict.REFUSED), reading).verdict == verdict
    assert judge_valid(Outcome(verdict=Verdict.CRASH), reading).verdict == "crash"
    assert judge_valid(Outcome([ones(1, 1, 1, 1) * 9]), reading).verdict == "wrong_value"


def test_replay_lets_an_engine_refuse_an_optional_activation_among_several_nodes(project):
    text = """g (float[1,1,1] x) => (float[1,1,1,1] y) {
        t = RNN<hidden_size = 1, activations = ["Softsign"]>(x, x, x)
        y = Relu(t) }"""
    store(project.folder / "cases", text, 14, [ONE], [ones(1, 1, 1, 1) / 2])
    project.write("strict.py", "def prepare(model): raise ValueError('bad activation')")
    assert [r["verdict"] for r in replayed(project, "backend:strict")] == ["unsupported"]


def test_the_recurrent_threshold_has_two_readings_only_where_it_is_reached():
    def results(x):
        found = recurrent(["ThresholdedRelu"], x * ONE, activation_alpha=[1.0])
        return [reading.outputs[0].value.item() for reading in found]

    assert (results(1), results(2), results(0.5)) == ([1, 0], [2], [0])


def test_recurrent_parameters_that_the_text_leaves_open_are_doubted():
    assert recurrent(["Affine"], activation_alpha=[2.0])[0].doubts
    assert recurrent(["ScaledTanh"])[0].doubts
    assert recurrent(["Tanh", "Elu"], activation_alpha=[0.0, 2.0])[0].doubts
    assert not recurrent(["Tanh", "Elu"], activation_alpha=[2.0])[0].doubts
    assert not recurrent(["LeakyRelu"])[0].doubts


@pytest.mark.parametrize(
    ("opset", "c", "allowed"),
    [(13, np.nan, [6, np.nan]), (13, np.inf, [6, np.nan]), (13, 5, [6]), (29, np.nan, [6])],
)
def test_gemm_must_drop_c_only_from_opset_29_on(opset, c, allowed):
    found = evaluate(Node("Gemm", opset, {"beta": 0.0}), [f32([[2]]), f32([[3]]), f32([[c]])])
    np.testing.assert_array_equal([r.outputs[0].value.item() for r in found], allowed)


@pytest.mark.parametrize("adapt", [lambda reading: reading, lenient])
@pytest.mark.parametrize("x", [[1, 4, 2, 3], [2, 4, 2, 2]])
def test_unsorted_top_k_passes_just_the_orders_of_the_right_pairs(x, adapt):
    (reading,) = evaluate(Node("TopK", 11, {"sorted": 0}, 2), [f32(x), i64([3])])
    best = sorted(range(4), key=lambda i: -x[i])[:3]
    expected = adapt(reading).outputs
    passing = {
        (values, indices)
        for values in itertools.product({x[i] for i in best}, repeat=3)
        for indices in [*itertools.permutations(range(4), 3), (1, 1, 1), (1, 2, 9)]
        if compare([f32(values), i64(indices)], expected).verdict == "pass"
    }
    assert passing == {(tuple(x[i] for i in p), p) for p in itertools.permutations(best)}


def test_each_line_of_an_unsorted_top_k_has_its_own_order():
    x = f32([[1, 9], [3, 8], [2, 7]])
    (reading,) = evaluate(Node("TopK", 11, {"sorted": 0, "axis": 0}, 2), [x, i64([2])])
    answer = [f32([[2, 9], [3, 8]]), i64([[2, 0], [1, 1]])]
    assert compare(answer, reading.outputs).verdict == "pass"
    assert compare([f32([[2, 9], [2, 8]])], reading.outputs[:1]).verdict == "wrong_value"


UNSORTED = """
if not any(a.name == "sorted" and a.i == 0 for a in graph.node[0].attribute): return outputs
axis = next((a.i for a in graph.node[0].attribute if a.name == "axis"), -1)
outputs = [np.flip(o, axis) if n in {flipped} else o for n, o in enumerate(outputs)]"""


def test_replay_holds_unsorted_values_to_their_indices(project):
    text = """g (float[4] x, int64[1] k) => (float[3] v, int64[3] i) {
        v, i = TopK<sorted = 0>(x, k) }"""
    inputs, outputs = [f32([1, 4, 2, 3]), i64([3])], [f32([4, 2, 3]), i64([1, 2, 3])]
    store(project.folder / "cases", text, 11, inputs, outputs)
    both = project.backend("both", UNSORTED.format(flipped=[0, 1]))
    one = project.backend("one", UNSORTED.format(flipped=[1]))
    assert [r["verdict"] for r in replayed(project, both, one, status=1)] == ["pass", "wrong_value"]


def test_the_script_for_mismatched_pairs_fails_until_they_match(project):
    engine = project.backend("pairs", UNSORTED.format(flipped=[1]))
    options = ("--op", "TopK", "--depth", "smoke", "--jobs", 1, "--out", "out")
    project.opconform("run", "--engine", engine, *options)
    script = next((project.folder / "out" / "repro").glob("*_wrong*.py"))
    failing = project.python(script, PYTHONDONTWRITEBYTECODE="1")
    assert (failing.returncode, failing.stderr) == (1, "")
    project.backend("pairs", UNSORTED.format(flipped=[0, 1]))
    assert project.python(script).returncode == 0


def test_dynamically_quantized_elements_must_fit_the_zero_point_beside_them():
    # The zero point is 127.5 but for the rounding of the scale, so it may be 127 or 128.
    (reading,) = evaluate(Node("DynamicQuantizeLinear", 11, {}, 3), [f32([-1, 0, 1])])
    scale = reading.outputs[1].stored()

    def passes(middle, zero):
        answer = [u8([0, middle, 255]), scale, np.asarray(u8(zero))]
        return compare(answer, reading.outputs).verdict == "pass"

    pairs = itertools.product((127, 128), repeat=2)
    assert [pair for pair in pairs if passes(*pair)] == [(127, 127), (128, 128)]


@pytest.mark.parametrize(
    ("equation", "shapes", "error", "cause"),
    [
        ("...i->i", [(2, 3)], UndefinedResultError, "leaves out the ellipsis"),
        ("i->ii", [(3,)], UndefinedResultError, "repeated in the output"),
        ("i->j", [(3,)], InvalidNodeError, "output_letters_in_inputs"),
        ("i1->i", [(3, 2)], InvalidNodeError, "terms_are_letters"),
        ("i->i->i", [(3,)], InvalidNodeError, "terms_are_letters"),
        ("...i...", [(3, 2)], InvalidNodeError, "terms_are_letters"),
        ("ii", [(3, 1)], InvalidNodeError, "letter_has_one_size"),
        ("...,...", [(3,), (2,)], InvalidNodeError, "shapes_broadcast"),
    ],
)
def test_a_bad_einsum_names_its_cause(equation, shapes, error, cause):
    with pytest.raises(error, match=cause):
        evaluate(Node("Einsum", 12, {"equation": equation}), [ones(*shape) for shape in shapes])


def test_any_einsum_equation_gives_a_result_or_a_cause():
    rng, computed = np.random.default_rng(0), 0
    for _ in range(3000):
        equation = "".join(rng.choice(["i", "j", "I", "...", ",", "->", " ", "."], rng.integers(7)))
        shapes = [rng.integers(4, size=rng.integers(3)) for _ in range(equation.count(",") + 1)]
        try:
            evaluate(Node("Einsum", 12, {"equation": equation}), [ones(*s) for s in shapes])
        except (InvalidNodeError, UndefinedResultError):
            continue
        computed += 1
    assert computed > 100


HEADS = {"q_num_heads": 1, "kv_num_heads": 1}


@pytest.mark.parametrize(
    ("op", "inputs", "attributes"),
    [
        ("RNN", [ONE, ONE, ONE], {"layout": 3}),
        ("RNN", [ONE, ONE, ONE, None, None, ones(1)], {"layout": 1}),
        ("LinearAttention", [ONE, ONE, ONE, None, ONE, ones(1)], HEADS),
        ("LinearAttention", [ONE, ones(1, 1, 2), ONE, None, ONE, ONE], HEADS),
        ("RotaryEmbedding", [ones(1, 1, 1, 2), ones(2, 1), ones(1, 1), i64([[1]])], {}),
        ("TensorScatter", [ONE, ones()], {}),
        ("Split", [ones(0), i64([])], {}),
        ("MatMulInteger", [u8([1, 2]), u8([[1], [2]]), u8([1, 2])], {}),
        ("RoiAlign", [ones(1, 1, 2, 2), ones(1, 4), i64(0)], {}),
        ("Col2Im", [ONE, i64([-1, 1]), i64([1, 1])], {}),
        ("LayerNormalization", [ONE, ones(1)], {"stash_type": 2}),
        ("DequantizeLinear", [u8([1]), ones()], {"output_dtype": 2}),
    ],
)
def test_a_malformed_node_is_invalid(op, inputs, attributes):
    with pytest.raises(InvalidNodeError):
        evaluate(
            Node(op, NEWEST_OPSET, attributes), [x if x is None else np.asarray(x) for x in inputs]
        )


def test_check_does_not_blame_an_engine_for_refusing_a_node_without_a_result(project):
    text = """g (float[2,3] x) => (float[3] y) {
        r = Relu(x)
        t = Einsum<equation = "...i->i">(r)
        y = Neg(t) }"""
    models.save(project.folder / "m.onnx", text)
    done = project.opconform("check", "m.onnx", "--engine", "onnxruntime", "--out", "out")
    assert "leaves out the ellipsis" in done.stdout
    assert "It does not run the model" in done.stdout


def verdict_of(op, opset, inputs, answer, **attributes):
    (reading,) = evaluate(Node(op, opset, attributes, 1), inputs)
    return compare([answer], reading.outputs).verdict


@pytest.mark.parametrize("fmod", [0, 1])
@pytest.mark.parametrize("dtype", [np.int8, np.int32, np.int64])
def test_minus_one_leaves_no_remainder_of_the_lowest_integer(dtype, fmod):
    inputs = [np.array([np.iinfo(dtype).min, 7], dtype), np.array(-1, dtype)]
    assert verdict_of("Mod", 28, inputs, np.zeros(2, dtype), fmod=fmod) == "pass"
    assert verdict_of("Mod", 28, inputs, np.ones(2, dtype), fmod=fmod) == "wrong_value"
    with pytest.raises(UndefinedResultError):
        evaluate(Node("Div", 14, {}, 1), inputs)


@pytest.mark.parametrize(("opset", "verdict"), [(9, "pass"), (13, "wrong_value")])
def test_normalized_zeros_are_finite_once_the_text_has_an_epsilon(opset, verdict):
    x = np.zeros((2, 2, 2, 2), f32)
    assert verdict_of("MeanVarianceNormalization", opset, [x], x) == "pass"
    assert verdict_of("MeanVarianceNormalization", opset, [x], x + np.nan) == verdict
