"""`opconform.testing`, as the author of a kernel uses it."""

import functools
import math
import re
import subprocess
import sys
import traceback

import numpy as np
import pytest

from opconform.testing import assert_conforms, cases
from opconform_reference import Node, evaluate

FLOAT32 = "dtype == 'float32'"
ERF = np.vectorize(math.erf, [float])
smoke = functools.partial(assert_conforms, depth="smoke")


def relu(x):
    return np.maximum(x, x.dtype.type(0))


def leaky_relu(x, alpha):
    return np.where(x < 0, x * x.dtype.type(alpha), x)


def softmax(x, axis):
    powers = np.exp(x - x.max(axis, keepdims=True, initial=-np.inf))
    return powers / powers.sum(axis, keepdims=True)


def failure(op, function, **options):
    with pytest.raises(AssertionError) as caught:
        assert_conforms(op, function, **{"depth": "smoke", **options})
    return caught.value


def calls_of(op, **options):
    """The arguments that a function gets if it takes everything."""
    seen = []

    def record(*inputs, **attributes):
        seen.append((inputs, attributes))
        raise NotImplementedError

    failure(op, record, **options)
    return seen


def pasted(error, **names):
    """Run the first call of a message. Returns its result, and the names that it has made."""
    block = re.search(r"^  The (?:smallest )?case.*\n((?:    .*\n)+)", str(error), re.MULTILINE)
    *lines, last = (line.strip() for line in block[1].splitlines())
    exec("\n".join(lines), names)
    return eval(last, names), names


class Relu:
    def __call__(self, anything, block=64):
        return relu(anything)


@pytest.mark.parametrize(
    ("op", "function"),
    [
        ("relu", Relu()),
        ("Tanh", np.tanh),
        ("LeakyRelu", leaky_relu),
        ("LeakyRelu", lambda x, /, *, alpha=100.0: leaky_relu(x, alpha)),
        ("LeakyRelu", lambda x, **attributes: leaky_relu(x, **attributes)),
        ("Sum", lambda *terms: functools.reduce(np.add, terms)),
        ("Transpose", lambda x, perm: x.transpose(*perm) if perm else x),
        ("Size", lambda x: x.size),
        ("Relu", lambda x: [relu(x)]),
        ("Relu", lambda x: relu(x).tolist() if x.size else x),
        ("Identity", lambda x: x),
        ("Clip", lambda x, low=-np.inf, high=np.inf: np.minimum(np.maximum(x, low), high)),
        ("com.microsoft.Gelu", lambda x: x / 2 * (1 + ERF(x / 2**0.5)).astype(x.dtype)),
    ],
)
def test_a_right_function_passes_every_case(op, function):
    counts = smoke(op, function, where=f"{FLOAT32} and opset >= 11")
    assert counts.ran > 0
    assert counts.left_out == 0


def test_the_signature_chooses_the_cases():
    every = smoke("LeakyRelu", leaky_relu, where=FLOAT32)
    some = smoke("LeakyRelu", lambda x: leaky_relu(x, 0.01), where=FLOAT32)
    assert 0 < some.ran == every.ran - some.left_out < every.ran
    assert some.reasons == {"the function does not name the attribute alpha": some.left_out}
    assert smoke("Sum", np.add, where=FLOAT32).left_out > 0


def test_a_keyword_of_a_partial_stays_fixed():
    counts = smoke("LeakyRelu", functools.partial(leaky_relu, alpha=0.01), where=FLOAT32)
    assert list(counts.reasons) == ["the function has alpha fixed at 0.01"]


@pytest.mark.parametrize(("opset", "default"), [(11, 1), (13, -1)])
def test_a_default_is_that_of_the_opset(opset, default):
    chosen = cases("Softmax", lambda x: x, where=f"opset == {opset}")
    assert {case.features["axis"] for case in chosen} == {default}


def test_defaults_that_onnx_gives_in_prose_are_passed():
    for (x, w, *_), given in calls_of("Conv"):
        assert given["kernel_shape"] == list(w.shape[2:])
        assert len(given["strides"]) == x.ndim - 2
        assert len(given.get("pads", ())) == 2 * (x.ndim - 2) * (given["auto_pad"] == "NOTSET")


def test_an_attribute_that_restates_the_weights_leaves_nothing_out():
    def without(x, w, b=None, *, auto_pad, dilations, group, pads, strides): ...

    every = cases("Conv", lambda *inputs, **attributes: None, depth="smoke")
    assert len(cases("Conv", without, depth="smoke")) == len(every)


def test_a_misspelt_attribute_is_not_taken_for_an_optional_input():
    chosen = cases("Conv", lambda x, w, stride=1: None, depth="smoke")
    assert not any(case.features["bias"] for case in chosen)
    with pytest.raises(TypeError, match=r"'stride' is neither .* 'strides'\? Inputs of Conv: X, W"):
        cases("Conv", lambda x, w, stride: None, depth="smoke")


def test_a_tensor_attribute_is_an_array():
    assert smoke("ConstantOfShape", lambda shape, value: np.full(shape, value[0], value.dtype)).ran


def test_split_is_told_its_number_of_outputs_and_held_to_it():
    def split(x, *, axis, num_outputs):
        return np.split(x, num_outputs, axis)

    where = f"{FLOAT32} and opset == 13"
    assert smoke("Split", split, where=where).ran
    error = failure("Split", lambda x, axis, num_outputs: x[None], where=where)
    assert "wrong shape" in str(error)


def test_a_gap_among_the_inputs_is_none():
    assert any(inputs[1:] and inputs[1] is None for inputs, _ in calls_of("Clip"))


def test_axes_may_be_an_attribute_or_an_input():
    kinds = set()

    def unsqueeze(x, axes):
        kinds.add(type(axes))
        return np.expand_dims(x, tuple(axes))

    assert smoke("Unsqueeze", unsqueeze).left_out == 0
    assert kinds == {list, np.ndarray}


def test_a_case_that_asks_for_a_further_output_is_left_out():
    counts = smoke("Dropout", lambda x: x, where=FLOAT32)
    assert counts.reasons["the function does not return the output mask"] > 0


def test_a_result_may_lie_in_a_buffer_that_is_used_again():
    buffers = {}

    def reusing(x):
        return np.maximum(x, 0, out=buffers.setdefault(x.shape, np.empty_like(x)))

    assert smoke("Relu", reusing, where=FLOAT32).ran


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda x: np.maximum(x, 0, out=x), "changes its input X"),
        (lambda x: None, "returns nothing"),
        (lambda x: {"Y": x}, "returns a dict"),
        (lambda x: relu(x).astype("float64"), "expected float32, got float64"),
        (lambda x: relu(x)[None], "wrong shape"),
    ],
)
def test_a_fault_is_named(function, words):
    assert words in str(failure("Relu", function, where=FLOAT32))


def test_an_exception_keeps_its_traceback():
    def limited(x):
        if x.ndim > 2:
            raise IndexError("too many axes")
        return relu(x)

    error = failure("Relu", limited, where=FLOAT32)
    assert "raises IndexError" in str(error)
    assert [f.name for f in traceback.extract_tb(error.__cause__.__traceback__)] == ["limited"]
    with pytest.raises(IndexError):
        pasted(error, limited=limited)


def test_what_a_function_does_not_implement_is_counted():
    def partly(x):
        if x.dtype != np.float32:
            raise NotImplementedError("float32 only")
        return relu(x)

    counts = smoke("Relu", partly)
    assert counts.left_out > 0
    assert "NotImplementedError: float32 only" in str(counts)
    assert "on no case" in str(failure("Relu", partly, where="dtype == 'float64'"))


@pytest.mark.parametrize("kind", [KeyboardInterrupt, pytest.skip.Exception])
def test_an_interruption_gets_through(kind):
    def interrupted(x):
        raise kind("stop")

    with pytest.raises(kind):
        smoke("Relu", interrupted)


def test_a_skip_during_shrinking_does_not_hide_the_failure():
    calls = []

    def wrong(x):
        calls.append(x)
        if len(calls) > limit:
            pytest.skip("enough")
        return x

    limit = np.inf
    smoke("Identity", wrong, where=FLOAT32)
    limit, calls[:] = len(calls), []
    with pytest.raises((AssertionError, pytest.skip.Exception)) as caught:
        smoke("Identity", lambda x: wrong(x)[None], where=FLOAT32)
    assert len(calls) > limit
    assert caught.type is AssertionError


def test_where_holds_in_every_run_and_while_shrinking():
    lengths = []

    def wrong(x, axis):
        lengths.append(x.shape[axis])
        return softmax(x, axis) * np.float32(1.01)

    where = f"{FLOAT32} and opset >= 13 and 600 < length < 3000"
    error = failure("Softmax", wrong, where=where, depth="standard")
    assert 600 < min(lengths) <= max(lengths) < 3000
    result, names = pasted(error, wrong=wrong)
    assert "make_data" in names
    got = re.search(r"at (\(.*\)) expected \S+, got (\S+)", str(error))
    assert result[eval(got[1])] == np.float32(got[2])


def test_a_function_is_held_to_one_reading():
    def upsample(is_first):
        def function(x, scales, mode):
            readings = evaluate(Node("Upsample", 9, {"mode": mode}), [x, scales])
            return readings[0 if is_first(x) else -1].outputs[0].stored()

        return function

    options = {"where": f"{FLOAT32} and opset == 9", "depth": "standard"}
    assert assert_conforms("Upsample", upsample(lambda x: False), **options).ran
    error = failure("Upsample", upsample(lambda x: x.size % 3), **options)
    assert "mixed readings" in str(error)
    assert "In contrast" in str(error)


@pytest.mark.parametrize(
    ("op", "function", "options", "words"),
    [
        ("Rellu", relu, {}, "unknown operator 'Rellu'. Did you mean 'Relu'"),
        ("Loop", relu, {}, "Loop has subgraphs, sequences or optionals"),
        ("Relu", 3, {}, "function must be callable"),
        ("Relu", relu, {"where": "dtype = 1"}, "where: cannot read the expression"),
        ("Relu", relu, {"where": "dtyp == 1"}, "unknown feature 'dtyp'. Did you mean 'dtype'"),
        ("Relu", relu, {"tensors": "jax"}, "Known: numpy, torch"),
        ("Relu", relu, {"specs": "no/such/folder"}, "no/such/folder"),
        ("Sum", lambda: 0, {}, "takes 0 inputs by position, and Sum needs 1"),
        ("LeakyRelu", lambda x, slope: x, {}, "Inputs of LeakyRelu: X. Attributes: alpha."),
    ],
)
def test_a_bad_argument_gets_a_clear_error(op, function, options, words):
    with pytest.raises(ValueError, match=re.escape(words)):
        smoke(op, function, **options)


def test_an_empty_selection_fails_and_shows_the_values():
    assert "'float32'" in str(failure("Relu", relu, where="dtype == 'flaot32'"))
    with pytest.raises(AssertionError, match="no case"):
        cases("Relu", relu, where="rank > 99", depth="smoke")


def test_a_folder_of_specs_goes_before_the_shipped_ones(tmp_path):
    spec = "op: Relu\naxes: {opset: [14], dtype: [float32]}\ninputs: {X: {shape: [7, 11]}}\n"
    (tmp_path / "Relu.yaml").write_text(spec)
    assert {inputs[0].shape for inputs, _ in calls_of("Relu", specs=str(tmp_path))} == {(7, 11)}
    assert smoke("Tanh", np.tanh, where=FLOAT32, specs=tmp_path).ran


def test_another_seed_gives_other_cases():
    first, second = ({repr(c) for c in cases("Softmax", softmax, seed=n)} for n in (0, 1))
    assert first != second


@pytest.mark.parametrize("case", cases("Relu", relu, where="rank == 0", depth="smoke"))
def test_each_case_can_be_a_test(case, request):
    assert "[Relu-v" in request.node.name
    case.check()


def test_a_single_case_fails_with_its_call():
    case = cases("Relu", abs, where=f"{FLOAT32} and has_negative", depth="smoke")[0]
    with pytest.raises(AssertionError, match="abs does not conform to Relu") as caught:
        case.check()
    result, names = pasted(caught.value)
    np.testing.assert_array_equal(result, abs(names["x"]))


def test_pytorch_functions_and_modules():
    import torch

    def with_gradient(x):
        return torch.relu(x.requires_grad_())

    for function in (torch.relu, torch.nn.ReLU(), with_gradient):
        assert smoke("Relu", function, where="'float' in dtype", tensors="torch").left_out == 0
    counts = smoke("Identity", torch.clone, tensors="torch")
    assert "PyTorch has no tensors of int4" in counts.reasons
    assert "changes its input" in str(failure("Relu", torch.relu_, where=FLOAT32, tensors="torch"))
    error = failure("Relu", lambda x: x + 1, where="dtype == 'bfloat16'", tensors="torch")
    assert pasted(error, function=lambda x: x)[0].dtype == torch.bfloat16


def test_no_engine_is_loaded_and_no_process_is_started():
    program = """if True:
        import sys, numpy
        from opconform.testing import assert_conforms
        started = []
        sys.addaudithook(lambda e, _: e in ("subprocess.Popen", "os.fork") and started.append(e))
        assert_conforms("Tanh", numpy.tanh, where="dtype == 'float32'", depth="smoke")
        assert not started and not {"torch", "onnxruntime"} & set(sys.modules)
    """
    subprocess.run([sys.executable, "-c", program], check=True)


def test_the_textbook_softmax_passes_though_numpy_has_no_maximum_of_an_empty_axis():
    def textbook(x, axis):
        powers = np.exp(x - x.max(axis, keepdims=True))
        return powers / powers.sum(axis, keepdims=True)

    counts = assert_conforms("Softmax", textbook, where=f"{FLOAT32} and opset >= 13")
    assert counts.ran > 100 and counts.left_out == 1
    with pytest.raises(AssertionError, match="zero-size array"):
        smoke("Relu", lambda x: relu(x) + np.zeros(0).max(), where=FLOAT32)
