"""`opconform check`: who is blamed, who is not, and what is said to be unchecked."""

from pathlib import Path

import numpy as np
import onnx
import pytest

from check_fixtures import script_status
from models import export_decoder, save, weight
from opconform.check.summary import summary
from opconform.errors import InputError
from scripts import installed

CHAIN = """g (float[1,2,n,n] x) => (float[1,3,?,?] y) {
    c = Conv<pads=[1,1,1,1]>(x, w)  t = Tanh(c)  d = Sub(t, c)  r = Relu(d)  y = Add(r, t) }"""
POOL = """g (float[1,2,n,n] x) => (float[1,3,?,?] y) {
    c = Conv<pads=[1,1,1,1]>(x, w)
    p = AveragePool<kernel_shape=[3,3], strides=[2,2], pads=[1,1,1,1], count_include_pad=1>(c)
    y = Relu(p) }"""
W = weight(3, 2, 3, 3)


def test_a_sound_engine_passes_at_every_size(check, model):
    save(model, CHAIN, w=W)
    found = check()
    assert not found.record.has_failure and found.checked == 5
    assert [whole.verdict for whole in found.whole] == ["pass"] * 7
    assert "n=224" in found.record.sizes and found.one_session == found.record.sizes


def test_equal_nodes_run_once_and_are_blamed_together(check, model):
    save(
        model,
        "g (float[4] x) => (float[4] y) { a = Relu(x) b = Sub(x, a) c = Sub(b, a) y = Relu(c) }",
    )
    found = check("refuses Sub")
    assert found.cases == 2
    assert [fault.nodes for fault in found.faults] == [["b", "c"]]


def test_a_wrong_node_is_named_with_its_options_and_fixed(check, model, tmp_path, workers):
    save(model, POOL, w=W)
    before = model.read_bytes()
    found = check("ignores count_include_pad", fix=tmp_path / "fixed.onnx", shapes=["n=5,6"])
    (fault,) = found.faults
    assert found.failing == {"p": "wrong_value"} and fault.fails_at == ["n=5", "n=6"]
    assert set(fault.options) == {"count_include_pad=1", "pads=[1, 1, 1, 1]"}
    assert script_status(found, fault) == 1
    assert model.read_bytes() == before
    onnx.checker.check_model(tmp_path / "fixed.onnx", full_check=True)
    assert not check("ignores count_include_pad", path=tmp_path / "fixed.onnx").faults


@pytest.mark.parametrize("mood", ["refuses Relu alone", "Relu as an output is Abs"])
def test_a_node_that_fails_only_alone_is_not_blamed(check, model, mood):
    save(model, CHAIN, w=W)
    found = check(mood)
    assert not found.faults and "alone it is" in found.lines["r"]["note"]


@pytest.mark.parametrize("mood", ["refuses Tanh", "dies of Tanh"])
def test_nor_is_it_blamed_beside_one_that_stops_the_model(check, model, mood):
    save(model, CHAIN, w=W)
    found = check(mood, "refuses Relu alone", shapes=["n=4"])
    assert set(found.failing) == {"t"} and found.record.has_failure


def test_a_wrong_value_that_the_outputs_hide_is_still_blamed(check, model):
    save(model, "g (float[9] x) => (float[9] y) { r = Relu(x) n = Sub(r, r) y = Add(n, x) }")
    found = check("Relu is Abs")
    assert found.failing == {"r": "wrong_value"} and found.whole[0].verdict == "pass"


@pytest.mark.parametrize(
    ("mood", "verdict"),
    [("Sub and Relu lose the Relu", "wrong_value"), ("refuses Sub and Relu", "refused")],
)
def test_a_fault_of_the_graph_is_found_and_narrowed(check, model, workers, mood, verdict):
    save(model, CHAIN, w=W)
    found = check(mood)
    (fault,) = found.faults
    assert (
        found.failing == {"r": verdict} and fault.among == ["d", "r"] and len(fault.fails_at) == 7
    )
    assert script_status(found, fault) == 1
    workers.write_text("")
    assert script_status(found, fault) == 0


def test_an_error_of_a_half_behind_two_convolutions_is_a_wrong_value(check, model):
    text = """g (float[1,2,8,8] x) => (float[1,3,4,4] y) {
        c = Conv(x, w)  r = Relu(c)  y = Conv(r, v) }"""
    save(model, text, w=W, v=weight(3, 3, 3, 3))
    found = check("Conv, Relu and Conv give half")
    assert found.failing == {"y": "wrong_value"} and found.faults[0].among == ["c", "r", "y"]


def test_an_engine_may_need_the_sizes(check, model):
    save(model, CHAIN, w=W)
    found = check("needs sizes")
    assert not found.faults and "a size is open" in found.notes[0]


def test_equal_terms_raise_no_alarm(check, model, tmp_path):
    save(model, "g (float[n] x) => (float[1] y) { y = ReduceSum(x) }")
    np.save(tmp_path / "x.npy", np.full(400_000, 0.1, np.float32))
    found = check("adds in order", inputs=[str(tmp_path / "x.npy")])
    assert not found.faults and "equal terms" in found.lines["y"]["note"]


def test_rounding_that_tips_a_step_raises_no_alarm(check, model, tmp_path):
    text = """g (float[64,300] x) => (float[64,1] y) {
        a = MatMul(x, w)  m = Mul(x, row)  b = ReduceSum(m, one)  d = Sub(a, b)  y = Sign(d) }"""
    save(model, text, w=weight(300, 1), row=weight(300, 1).T, one=[1])
    found = check(engine="onnxruntime")
    assert not found.faults and found.whole[0].verdict == "not_run"


@pytest.mark.parametrize("lowest", [-np.inf, np.finfo(np.float32).min, -1e4])
def test_masks_and_token_ids_get_values_that_work(check, model, lowest):
    text = """g (int64[b,n] ids, bool[b,n] mask) => (float[b,n] y) {
        e = Gather(table, ids)  s = Mul(e, big)  m = Where(mask, s, lowest)  y = Softmax(m) }"""
    save(model, text, table=weight(3), big=np.float32(60), lowest=np.float32(lowest))
    found = check(engine="onnxruntime")
    assert not found.faults and found.checked == 4 and len(found.record.sizes) == 7


def test_sizes_that_the_model_does_not_take_are_listed_and_replaced(check, model):
    text = """g (float[1,1,n,n] x) => (float[1,1,n,n] y) {
        p = MaxPool<kernel_shape=[16,16], strides=[16,16]>(x)  u = Resize(p, , s)
        y = Add(u, x) }"""
    save(model, text, s=np.float32([1, 1, 16, 16]))
    record = check().record
    assert record.sizes == ["n=16", "n=224", "n=32", "n=48"]
    assert "n=17" in record.rejected_sizes
    with pytest.raises(InputError, match=r"does not run at n=17: the node 'y'"):
        check(shapes=["n=17"])


def test_what_is_not_checked_is_listed_and_the_rest_goes_on(check, model):
    text = """g (float[4] x, bool c) => (float[4] y) <float[4] k> {
        n = RandomNormalLike(x)  a = Add(n, x)
        i = If(c) <then_branch = t () => (float[4] o) { o = Neg(a) },
                   else_branch = e () => (float[4] o) { o = Abs(a) }>
        s = SequenceConstruct(i, x)  j = ConcatFromSequence<axis=0>(s)  h = Slice(j, two, six)
        k = acme.Secret<weights=[1.25, 7.75]>(h)  y = Relu(k)  dead = Exp(x) }"""
    save(model, text, domains=', "acme" : 1', two=[2], six=[6])
    found = check("Relu is Abs")
    reasons = {name: group.reason for group in found.unchecked for name in group.nodes}
    words = {"n": "random", "k": "custom", "dead": "no output"}
    assert reasons.keys() == words.keys() and all(words[n] in reasons[n] for n in words)
    assert found.failing == {"y": "wrong_value"}
    assert "7.75" not in (found.out / "results.jsonl").read_text()
    assert not check().faults


def test_a_random_node_that_the_engine_lacks_is_blamed(check, model):
    save(model, "g (float[4] x) => (float[4] y) { n = RandomNormalLike(x) y = Add(n, x) }")
    assert check().whole[0].verdict == "pass"
    assert check("lacks RandomNormalLike").failing == {"n": "unsupported"}


@pytest.mark.parametrize(
    "text",
    ["(float[4] y) { y = Add(x, k) }", "(int64[4] y) { r = Relu(x)  y = Neg(r) }"],
    ids=["node", "output"],
)
def test_an_invalid_model_is_not_laid_to_the_engine(check, model, text):
    save(model, f"g (float[4] x) => {text}", k=np.float64([3]))
    (fault,) = check(engine="onnxruntime").faults
    assert fault.objection and not fault.script


def test_a_model_that_fits_together_only_under_another_reading(check, model):
    text = """g (float[1,1,5] x) => (float[1,1,3] y) {
        p = MaxPool<kernel_shape=[2], strides=[2], auto_pad="VALID", ceil_mode=1>(x)
        y = Add(p, k) }"""
    save(model, text, k=weight(3))
    found = check(engine="onnxruntime")
    assert not found.faults and found.lines["y"]["verdict"] == found.whole[0].verdict == "pass"


def test_an_old_opset_is_listed(check, model):
    save(model, "g (float[4] x) => (float[6] y) { p = Pad<pads=[1,1]>(x) y = Relu(p) }", opset=9)
    found = check()
    assert [(g.nodes, "opset 9" in g.reason) for g in found.unchecked] == [(["p"], True)]


def test_empty_tensors_and_local_functions(check, model):
    text = """g (float[0,3] x, float[2,3] z) => (float[2,3] y) {
        r = own.Twice(x)  y = Concat<axis=0>(r, z) }
        <domain: "own", opset_import: ["" : 17]> Twice (a) => (b) { b = Add(a, a) }"""
    save(model, text, domains=', "own" : 1')
    found = check()
    assert not found.faults and found.checked == 2


def test_names_stay_text_and_weights_stay_out(check, model):
    name = "../../x`\n'''<img src=x>|[a](b)\x1b[2J"
    text = """g (float[1,2,4,4] x) => (float[1,3,2,2] y) {
        b = Constant<value = float[3] {0.8671875, 2, 3}>()  y = Conv(x, w, b) }"""
    save(model, text, names={"y": name}, w=np.full((3, 2, 3, 3), 0.7734375, np.float32))
    found = check("refuses Conv", own_data=True)
    assert set(found.failing) == {name}
    files = {p.relative_to(found.out): p.read_text() for p in found.out.rglob("*") if p.is_file()}
    assert {path.parent.name for path in files} == {"", "repro"}
    assert not any(digits in text for text in files.values() for digits in ("0.8671", "0.7734"))
    assert "img" not in files[Path(found.faults[0].script)]
    assert "``" + " ../../x` '''<img src=x>\N{BROKEN BAR}[a](b)" in files[Path("README.md")]
    assert "\x1b" not in summary(found.record, found.out) + files[Path("README.md")]


def test_a_fix_that_leaves_the_model_failing_is_not_written(check, model, tmp_path):
    save(model, POOL, w=W)
    found = check(
        "ignores count_include_pad", "refuses Relu", fix=tmp_path / "f.onnx", shapes=["n=5"]
    )
    assert "still fails" in found.record.fix.obstacle and not (tmp_path / "f.onnx").exists()
    with pytest.raises(InputError, match="which is an input"):
        check(fix=model)


def test_external_data_goes_in_and_out(check, model, tmp_path):
    text = "g (float[1,4,5,5] x) => (float[1,64,3,3] y) { y = Conv<group=2>(x, w) }"
    onnx.save(
        save(model, text, w=weight(64, 2, 3, 3)),
        model,
        save_as_external_data=True,
        location="w.bin",
    )
    fixed = tmp_path / "elsewhere" / "fixed.onnx"
    found = check("refuses attribute group", fix=fixed)
    assert found.faults[0].options == ["group=2"]
    assert sorted(path.name for path in fixed.parent.iterdir()) == ["fixed.onnx", "fixed.onnx.data"]
    assert not check("refuses attribute group", path=fixed).faults


def test_a_model_too_large_for_protobuf_is_fed_its_weights(check, model, monkeypatch):
    monkeypatch.setattr("opconform.graph.cutting.MAX_BYTES", 100)
    monkeypatch.setattr("opconform.graph.cutting.LARGE_BYTES", 100)
    save(model, CHAIN, w=W)
    assert check("Sub and Relu lose the Relu", shapes=["n=4"]).failing == {"r": "wrong_value"}


def test_the_budget_leaves_sizes_out_and_says_so(check, model):
    save(model, CHAIN, w=W)
    found = check(budget=0)
    assert found.record.sizes == ["n=16"] and len(found.sizes_not_run) == 6


@pytest.mark.engines
def test_openvino_is_wrong_on_the_pool_of_a_decoder_and_on_nothing_else(check, model, tmp_path):
    if installed("openvino") != "2026.5.1":
        pytest.skip("the fault is known for OpenVINO 2026.5.1")
    export_decoder(model)
    found = check(engine="openvino", fix=tmp_path / "fixed.onnx")
    (fault,) = found.faults
    assert found.failing == {"/pool/AveragePool": "wrong_value"}
    assert fault.fails_at and fault.passes_at and "ceil_mode=1" in fault.options
    assert [applied.form for applied in found.record.fix.applied] == [
        "an explicit Pad before the node"
    ]
    assert script_status(found, fault) == 1


def test_the_command(project):
    save(project.folder / "m.onnx", CHAIN, w=W)
    done = project.opconform("check", "m.onnx", "--shape", "x=1x2x5x5")
    assert "no fault in 5 of 5 nodes" in done.stdout
    assert {line["node"] for line in project.results("opconform-out/check")} == set("ctdry")
    project.write("cut.onnx", "").write_bytes((project.folder / "m.onnx").read_bytes()[:200])
    assert "truncated" in project.opconform("check", "cut.onnx", status=2).stderr
