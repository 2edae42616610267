"""`opconform check` on subgraphs, quantised groups, vendor operators and stored outputs."""

import io
import tracemalloc

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from check_fixtures import script_status
from models import save, weight
from opconform.check import tensor_store
from opconform.check.summary import summary
from opconform.errors import InputError
from opconform.graph import large_models
from opconform.graph.onnx_file import read_model
from opconform.graph.reading import read
from opconform.oracle.evaluation import graph_outputs

MERGED = """g (float[b,n] x, bool[1] use_cache) => (float[b,n] y) {
    a = Add(x, k)
    i = If(use_cache) <
        then_branch = t () => (float[b,n] o) {
            s = Sub(a, x)  m = Mul(s, x)  r = Relu(m)  o = Tanh(r) },
        else_branch = e () => (float[b,n] o) <float[1] own = {0.25}> { o = Mul(a, own) }>
    y = Neg(i) }"""
LOOP = """g (float[n] x) => (float[n] y, float[?,n] all) {
    y, all = Loop(trips, , x) <
      body = b (int64 i, bool c, float[n] h) => (bool d, float[n] z, float[n] t) {
        d = Identity(c)  s = Sub(h, k)  r = Relu(s)  t = Tanh(r)  z = Sub(t, x) }> }"""
SCAN = """g (float[n,3] x) => (float[3] y, float[n,3] all) {
    y, all = Scan(start, x) <num_scan_inputs = 1,
      body = b (float[3] h, float[3] e) => (float[3] z, float[3] t) {
        s = Add(h, e)  r = Relu(s)  z = Tanh(r)  t = Neg(r) }> }"""
K = {"k": np.float32([0.3])}
HELD = {
    "If": (MERGED, K, "i/then_branch/r"),
    "Loop": (LOOP, {**K, "trips": np.int64(5)}, "y/body/r"),
    "Scan": (SCAN, {"start": weight(3)}, "y/body/r"),
}


@pytest.mark.parametrize("holder", HELD)
def test_every_node_in_a_subgraph_is_checked(check, model, holder):
    save(model, HELD[holder][0], **HELD[holder][1])
    found = check()
    assert not found.faults and not found.record.unreached
    assert found.checked == found.record.nodes == {"If": 8, "Loop": 6, "Scan": 5}[holder]


@pytest.mark.parametrize("holder", HELD)
@pytest.mark.parametrize("where", ["", " inside {}"], ids=["anywhere", "only there"])
def test_a_fault_in_a_subgraph_is_blamed_on_its_node_alone(check, model, holder, where):
    text, weights, name = HELD[holder]
    save(model, text, **weights)
    found = check("Relu is Abs" + where.format(holder), shapes=["n=6,7"])
    (fault,) = found.faults
    assert found.failing == {name: "wrong_value"} and (holder in fault.only) == bool(where)
    assert where or script_status(found, fault) == 1


@pytest.mark.parametrize(
    ("holder", "mood", "blamed"),
    [
        ("If", "If takes the other branch", {"i": "wrong_value"}),
        ("If", "lacks If", {"i": "unsupported"}),
        ("Loop", "lacks Loop", {"y": "unsupported"}),
        ("If", "refuses Tanh", {"i/then_branch/o": "refused"}),
    ],
)
def test_control_flow_itself_can_be_to_blame(check, model, holder, mood, blamed):
    save(model, HELD[holder][0], **HELD[holder][1])
    assert check(mood, shapes=["n=6,7"]).failing == blamed


def test_other_values_are_tried_for_a_branch_and_one_out_of_reach_is_listed(check, model):
    text = """g (float[40] x, int64 mode) => (float[40] y) {
        top = ReduceMax<keepdims=0>(x)  low = Less(top, zero)  odd = Equal(mode, code)
        a = If(low) <then_branch = t () => (float[40] o) { o = Relu(x) },
            else_branch = e () => (float[40] o) { o = Neg(x) }>
        b = If(odd) <then_branch = t () => (float[40] o) { o = Tanh(a) },
            else_branch = e () => (float[40] o) { o = Neg(a) }>
        never = Less(top, top)
        y = If(never) <then_branch = t () => (float[40] o) { o = Exp(b) },
            else_branch = e () => (float[40] o) { o = Identity(b) }> }"""
    save(model, text, zero=np.float32(0), code=np.int64(77))
    found = check("Relu is Abs")
    assert found.failing == {"a/then_branch/o": "wrong_value"}
    assert found.lines["b/then_branch/o"]["verdict"] == "pass"
    assert found.record.unreached == ["y/then_branch"]
    assert "leads into" in found.lines["y/then_branch/o"]["detail"]
    first = summary(found.record, found.out).splitlines()[0]
    assert "of 13 nodes checked; not checked: " in first and "1 subgraph that no input" in first


def test_a_branch_that_only_a_late_trip_takes_is_checked(check, model):
    text = """g (float[4] x) => (float[4] y) {
        y = Loop(trips, , x) <body = b (int64 i, bool c, float[4] h) => (bool d, float[4] z) {
            d = Identity(c)  late = Equal(i, nine)
            z = If(late) <then_branch = t () => (float[4] o) { o = Relu(h) },
            else_branch = e () => (float[4] o) { o = Sub(h, k) }> }> }"""
    save(model, text, trips=np.int64(20), nine=np.int64(9), **K)
    assert check().checked == 6
    assert check("Relu is Abs").failing == {"y/body/z/then_branch/o": "wrong_value"}


def test_nodes_on_sequences_are_checked(check, model):
    text = """g (float[n,3] x) => (float[?,3] y) {
        empty = SequenceEmpty()
        list = Loop(trips, , empty) <
          body = b (int64 i, bool c, seq(float[n,3]) s) => (bool d, seq(float[n,3]) z) {
            d = Identity(c)  f = Cast<to=1>(i)  t = Add(x, f)  z = SequenceInsert(s, t) }>
        one = SequenceAt(list, first)  y = Tanh(one) }"""
    save(model, text, trips=np.int64(3), first=np.int64(0))
    found = check(shapes=["n=2,5"])
    assert not found.faults and found.checked == found.record.nodes == 8
    assert check("SequenceAt is off by one", shapes=["n=2"]).failing == {"one": "wrong_value"}


def quantized_chain(path, full_range=False):
    """Four convolutions of equal shapes, of which the second is dilated."""
    rng, lines, weights = np.random.default_rng(0), [], {}
    for n in range(4):
        options = "pads=[2,2,2,2], dilations=[2,2]" if n == 1 else "pads=[1,1,1,1]"
        lines += [
            f"q{n} = QuantizeLinear(c{n}, s, zero)  d{n} = DequantizeLinear(q{n}, s, zero)",
            f"w{n} = DequantizeLinear(v{n}, ws, z{n})  b{n} = DequantizeLinear(a{n}, bs)",
            f"c{n + 1} = Conv<{options}>(d{n}, w{n}, b{n})",
        ]
        most = 127 if full_range else 60
        weights[f"v{n}"] = rng.integers(-most, most + 1, (8, 8, 3, 3)).astype(np.int8)
        # With x64quantprecision, ONNX Runtime 1.32 refuses weights that share a zero point.
        weights[f"z{n}"] = np.int8(0)
        weights[f"a{n}"] = rng.integers(-9000, 9000, 8).astype(np.int32)
    last = "q = QuantizeLinear(c4, s, zero)  y = DequantizeLinear(q, s, zero)"
    s, ws = np.float32(0.023), np.float32(0.19 / most)
    text = f"g (float[1,8,n,n] c0) => (float[1,8,n,n] y) {{ {' '.join(lines)} {last} }}"
    save(path, text, s=s, ws=ws, bs=s * ws, zero=np.uint8(128), **weights)


def test_one_of_many_quantised_groups_is_blamed_alone(check, model):
    quantized_chain(model)
    assert not check(shapes=["n=9,40"]).faults
    assert not check(engine="onnxruntime", shapes=["n=9,40"]).faults
    found = check("a quantised dilated Conv has no bias", shapes=["n=9"])
    (fault,) = found.faults
    assert found.failing == {"c2": "wrong_value"} and "quantised group" in fault.only
    assert " steps" in fault.detail and script_status(found, fault) == 1


def test_saturation_is_blamed_on_the_groups_and_gets_its_remedy(check, model):
    quantized_chain(model, full_range=True)
    assert not check(engine="onnxruntime[x64quantprecision=1]", shapes=["n=9"]).faults
    found = check(engine="onnxruntime", shapes=["n=9"])
    if not found.faults:
        pytest.skip("8-bit products do not saturate on this CPU")
    assert set(found.failing) <= {"c1", "c2", "c3", "c4"} and "c1" in found.failing
    assert all("session.x64quantprecision=1" in fault.remedy for fault in found.faults)
    assert script_status(found, found.faults[0]) == 1


def test_a_fault_in_a_vendor_operator_is_blamed_on_it(check, model):
    text = """g (float[b,n,8] x) => (float[b,n,8] y) {
        m = MatMul(x, w)  g = com.microsoft.BiasGelu(m, bias)
        s = com.microsoft.SkipLayerNormalization<epsilon=1e-5>(g, x, gamma, bias)
        y = SimplifiedLayerNormalization<epsilon=1e-5>(s, gamma) }"""
    save(
        model,
        text,
        domains=', "com.microsoft" : 1',
        w=weight(8, 8),
        bias=weight(8),
        gamma=weight(8) + 2,
    )
    found = check()
    assert not found.faults and found.checked == 4
    found = check("SkipLayerNormalization has a large epsilon", shapes=["n=5"])
    assert found.failing == {"s": "wrong_value"} and script_status(found, found.faults[0]) == 1


@pytest.mark.parametrize("marked", ["u", "v"])
def test_of_two_equal_nodes_only_the_wrong_one_is_blamed(check, model, marked):
    weights = {"u": weight(9), "v": weight(9) + 1}
    weights[marked][0] = 7
    save(model, "g (float[9] x) => (float[9] y) { a = Mul(x, u)  y = Mul(a, v) }", **weights)
    assert set(check("Mul by marked weights is Add").failing) == {{"u": "a", "v": "y"}[marked]}


def test_stale_state_shows_on_one_prepared_model(check, model):
    save(model, "g (float[n] x) => (float[n] y) { a = Add(x, k)  t = Tanh(a)  y = Neg(t) }", **K)
    found = check("Tanh keeps its first size")
    assert found.failing == {"t": "wrong_value"} and "same prepared model" in found.faults[0].only
    assert {whole.verdict for whole in found.whole} == {"pass"}
    save(model, "g (float[20] x) => (float[20] y) { y = Tanh(x) }")
    assert check("remembers its outputs").record.has_failure


SCALED = "g (float[2,3] x) => (float[2,3] y, float[2,3] z) { y = Mul(x, k)  z = Neg(x) }"


@pytest.mark.parametrize(("factor", "differs"), [(1, False), (1.0005, False), (1.27, True)])
def test_stored_outputs_are_compared_and_no_engine_is_blamed(
    check, model, tmp_path, factor, differs
):
    save(model, SCALED, **K)
    (folder := tmp_path / "test_data_set_0").mkdir()
    x = weight(2, 3)
    for name, array in {
        "input_0": x,
        "output_0": x * np.float32(0.3 * factor),
        "output_1": -x,
    }.items():
        onnx.save_tensor(numpy_helper.from_array(array), folder / f"{name}.pb")
    np.savez(tmp_path / "x.npz", x)
    np.save(tmp_path / "y.npy", x.astype(np.float64) * 0.3 * factor)
    for options in (
        {"inputs": [str(folder)]},
        {"inputs": [str(tmp_path / "x.npz")], "expected": [f"y={tmp_path / 'y.npy'}"]},
    ):
        found = check(**options)
        assert not found.faults and found.record.has_failure == differs
        assert [output.output for output in found.record.differing_outputs] == ["y"] * differs
        assert ("its export" in summary(found.record, found.out)) == differs


def test_a_gross_difference_shows_behind_quantisers_too(check, model, tmp_path):
    quantized_chain(model)
    np.save(tmp_path / "x.npy", x := weight(1, 8, 12, 12))
    (y,) = graph_outputs(graph := read(onnx.load(model)), graph.constants | {"c0": x})
    for factor, differs in ((1, False), (1.27, True)):
        np.save(tmp_path / "y.npy", y * factor)
        found = check(inputs=[str(tmp_path / "x.npy")], expected=[str(tmp_path / "y.npy")])
        assert found.record.has_failure == differs and not found.faults


def test_an_expected_output_needs_its_inputs_and_a_known_name(check, model, tmp_path):
    save(model, SCALED, **K)
    np.save(file := tmp_path / "x.npy", weight(2, 3))
    with pytest.raises(InputError, match="Give 'x' with --input"):
        check(expected=[str(file)])
    with pytest.raises(InputError, match="no output 'yy'"):
        check(inputs=[str(file)], expected=[f"yy={file}"])


@pytest.mark.parametrize("moods", [(), ("computes in float32",)])
def test_the_models_own_overflow_is_told_and_blames_no_node(check, model, moods):
    text = """g (float16[4,8] x) => (float16[4,8] y) {
        a = Mul(x, large)  p = Mul(a, a)
        m = ReduceMean<axes=[1]>(p)  r = Sqrt(m)  y = Div(a, r) }"""
    save(model, text, large=np.float16(400))
    found = check(*moods)
    (overflow,) = found.record.overflows
    assert not found.record.has_failure and (overflow.node, overflow.changes_outputs) == ("p", True)
    assert "overflows float16 in Mul 'p'" in summary(found.record, found.out)


def test_a_mask_that_overflows_hides_no_fault(check, model):
    text = """g (float16[4,8] x) => (float16[4,8] y) {
        twice = Add(mask, mask)  a = Add(x, twice)  d = Sub(a, k)  r = Relu(d)  y = Neg(r) }"""
    save(model, text, mask=np.float16([0] * 7 + [-65504]), k=np.float16(0.3))
    found = check("Sub and Relu lose the Relu")
    assert not found.record.overflows and set(found.failing) == {"r"}


def test_a_fault_of_the_whole_model_names_no_node(check, model):
    stored = save(model, "g (float[4] x) => (float[4] y) { t = Relu(x)  y = Neg(t) }")
    stored.ir_version = 99
    onnx.save(stored, model)
    (fault,) = check(engine="onnxruntime").faults
    assert (fault.op, fault.nodes) == ("model", [])


def test_a_tensor_too_large_to_make_is_named_and_the_rest_is_checked(check, model):
    text = """g (float[1] x) => (float y) {
        r = Relu(x)  e = Expand(r, shape)  p = Exp(e)  s = ReduceSum<keepdims=0>(p)  y = Neg(s) }"""
    save(model, text, shape=[10**6, 10**6])
    found = check()
    assert "(1000000, 1000000)" in found.lines["e"]["detail"] and not found.faults
    assert found.lines["r"]["verdict"] == found.lines["y"]["verdict"] == "pass"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n", "git lfs pull"),
        (b"\x14\0\0\0ORTM" + bytes(40), "the .onnx file that it was made from"),
        (b"<!DOCTYPE html>\n<html></html>", "a web page"),
    ],
)
def test_a_file_of_another_kind_is_named(model, content, words):
    model.write_bytes(content)
    with pytest.raises(InputError, match=words):
        read_model(model)


@pytest.mark.parametrize("suffix", [".onnxtxt", ".json", ".textproto"])
def test_a_model_saved_as_text_is_checked(check, model, suffix):
    stored = save(
        model, "g (float[1,40] x) => (float[1,30] y) { y = MatMul(x, w) }", w=weight(40, 30)
    )
    onnx.save(stored, model.with_suffix(suffix))
    found = check(path=model.with_suffix(suffix))
    assert not found.faults and found.whole[0].verdict == "pass"


def long_chain(path, length):
    lines = " ".join(f"t{n + 1} = {'Tanh' if n % 2 else 'Neg'}(t{n})" for n in range(length))
    lines += f" d = Sub(t{length}, t3)  r = Relu(d)  y = Add(r, t0)"
    save(path, f"g (float[64,1024] t0) => (float[64,1024] y) {{ {lines} }}")


def test_tensors_are_freed_and_computed_again_for_a_search(check, model, monkeypatch):
    monkeypatch.setattr(tensor_store, "SPARE_BYTES", 1 << 20)
    long_chain(model, 300)
    check()
    tracemalloc.start()
    assert not check().faults
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 300 * 64 * 1024 * 4 / 4
    long_chain(model, 20)
    assert check("Sub and Relu lose the Relu").faults[0].among == ["d", "r"]


@pytest.mark.parametrize("dtype", ["float32", "int4", "bfloat16", "bool"])
def test_weights_that_are_held_apart_are_written_back_the_same(model, dtype):
    array = (3 * weight(41, 77)).astype(dtype)
    stored = save(model, "g (float[1] x) => (float[1] y) { y = Neg(x) }", k=weight(2), w=array)
    whole = onnx.load(model)
    light, weights = large_models.without_weights(stored)
    large_models.write(light, weights, file := io.BytesIO())
    assert list(weights) == ["w"] and onnx.load_from_string(file.getvalue()) == whole


def test_a_large_model_goes_to_the_engine_as_a_file(check, model, monkeypatch):
    monkeypatch.setattr("opconform.check.pieces.FILE_BYTES", 1)
    text = "g (float[1,40] x) => (float[1,30] y) { m = MatMul(x, w)  d = Sub(m, k)  y = Relu(d) }"
    save(model, text, w=weight(40, 30), **K)
    assert check(engine="onnxruntime").checked == 3
    assert check("Sub and Relu lose the Relu").faults[0].among == ["d", "y"]


def test_all_engines_end_in_one_table(project, monkeypatch):
    save(project.folder / "m.onnx", "g (float[4] x) => (float[4] y) { y = Relu(x) }")
    monkeypatch.setenv("OPCONFORM_HOME", str(project.folder / "none"))
    lines = project.opconform("check", "m.onnx", "--engine", "all").stdout.splitlines()
    assert lines[0] == "m.onnx: 1 of 1 node checked"
    table = lines[next(n for n, line in enumerate(lines) if "runs the model" in line) + 2 :]
    answers = {line.split()[0]: line for line in table}
    assert " yes " in answers["onnxruntime"] and "only its nodes" in answers["torch"]
