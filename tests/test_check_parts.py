"""What `opconform check` reads, and the equivalent forms that it proposes."""

import itertools
from types import SimpleNamespace

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from models import save, weight
from opconform.check import apply_forms
from opconform.check.distinct_nodes import DistinctNodes
from opconform.errors import InputError
from opconform.explain.forms import FORMS, built, forms_of
from opconform.generate import given
from opconform.generate.input_sizes import InputSizes
from opconform.graph.onnx_file import read_model
from opconform.graph.reading import read, read_given
from opconform.oracle.evaluation import trace

TWO = "g (float[b,3,h,w] x, int64[b] n) => (float[b,3,h,w] y) { y = Mul(x, k) }"


def load(path):
    return read_given(read_model(path)[0], path, abridged=True)


@pytest.fixture
def external(tmp_path):
    """Writes a model whose weights are said to lie at a location."""
    (tmp_path / "in").mkdir()
    for file in ("in/k.bin", "outside.bin"):
        (tmp_path / file).write_bytes(weight(1).tobytes())
    (tmp_path / "in/link.bin").symlink_to(tmp_path / "outside.bin")

    def write(**entries):
        model = save(path := tmp_path / "in/m.onnx", TWO, k=weight(1))
        tensor = model.graph.initializer[0]
        tensor.ClearField("raw_data")
        tensor.data_location = onnx.TensorProto.EXTERNAL
        for key, value in entries.items():
            tensor.external_data.add(key=key, value=value.format(tmp_path))
        path.write_bytes(model.SerializeToString())
        return path

    return write


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"location": "gone.bin"}, "missing"),
        ({"location": "../outside.bin"}, "outside"),
        ({"location": "{}/outside.bin"}, "outside"),
        ({"location": "link.bin"}, "outside"),
        ({"location": "k.bin", "length": "400"}, "truncated"),
        ({"location": "k.bin", "offset": "two"}, "described wrongly"),
        ({"location": "k.bin", "offset": "2"}, "damaged"),
        ({}, "no file name"),
    ],
)
def test_bad_external_data(external, entries, cause):
    with pytest.raises(InputError, match=cause):
        load(external(**entries))


def test_links_into_one_folder_of_blobs_are_followed(external, tmp_path):
    path, snapshot = external(location="k.bin"), tmp_path / "snapshot"
    snapshot.mkdir()
    for name in ("m.onnx", "k.bin"):
        (snapshot / name).symlink_to(path.with_name(name))
    assert load(snapshot / "m.onnx").constants["k"] == weight(1)


def test_every_truncation_and_other_files_are_refused(tmp_path):
    whole = save(path := tmp_path / "m.onnx", TWO, k=weight(1)).SerializeToString()
    dangling = save(path, TWO).SerializeToString()
    for content in (*(whole[:n] for n in range(len(whole))), b"<html>\n", dangling):
        path.write_bytes(content)
        with pytest.raises(InputError, match=r"m\.onnx"):
            load(path)


@pytest.fixture
def samples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    np.save("x.npy", np.zeros((2, 3, 4, 5)))
    np.savez("both.npz", n=[7, 7], x=np.zeros((2, 3, 4, 5)))
    np.save("half.npy", [0.5])
    onnx.save_tensor(numpy_helper.from_array(np.int64([3])), "n.pb")

    def of(inputs=(), shapes=(), text=TWO):
        save(tmp_path / "m.onnx", text, k=weight(1))
        graph = load(tmp_path / "m.onnx")
        return [
            turn[0]
            for turn in InputSizes(graph, given.read(graph, inputs, shapes)).turns(
                [(SimpleNamespace(is_realistic=False), 0)] * 6
            )
        ]

    return of


def test_what_is_given_is_kept_and_the_rest_is_swept(samples):
    for inputs in (["x.npy"], ["x=x.npy"], ["both.npz"]):
        (only,) = samples(inputs)
        assert only.label == "b=2, h=4, w=5" and only.inputs["x"].dtype == np.float32
    assert [s.label for s in samples(["n=n.pb"], ["h=7,9", "w=2"])] == [
        "b=1, h=7, w=2",
        "b=1, h=9, w=2",
    ]
    assert len(samples(shapes=["x=1x3x4x4", "x:1,3,5,5"])) == 2
    heights = [sample.shapes["x"][2] for sample in samples()]
    assert all({h % stride for h in heights} == set(range(stride)) for stride in range(2, 7))


def test_lengths_masks_and_positions_fit_the_sequence(samples):
    ports = (
        "int64[b,n] ids, int64[b] input_lengths, int64[b,n] attention_mask, int64[b,n] position_ids"
    )
    sample = samples(text=f"g ({ports}) => (int64[b,n] y) {{ y = Abs(ids) }}")[1]
    assert sample.inputs["input_lengths"].tolist() == [9, 9]
    assert sample.inputs["attention_mask"].sum(axis=1).tolist() == [9, 7]
    assert sample.inputs["position_ids"][1].tolist() == list(range(9))


@pytest.mark.parametrize(
    ("inputs", "shapes", "cause"),
    [
        (["gone.npy"], [], "no such input file"),
        (["m.onnx"], [], "not a .npy"),
        (["z=x.npy"], [], "no input 'z'"),
        (["n=half.npy"], [], "is int64, not float64"),
        (["n=x.npy"], [], "has the shape"),
        (["x.npy", "n=n.pb"], [], "'b' is given as 2"),
        (["both.npz", "x.npy"], [], "given already"),
        ([], ["x=1x4x8x8"], r"has the shape \?x3x\?x\?"),
        ([], ["h=-1"], "write INPUT="),
        ([], ["hh=4"], "Did you mean 'h'"),
        ([], ["x=9x3x99999x99999"], "elements"),
    ],
)
def test_bad_inputs_and_shapes(samples, inputs, shapes, cause):
    with pytest.raises(InputError, match=cause):
        samples(inputs, shapes)


WINDOWS = [
    f"kernel_shape=[{k},2], strides=[{s},2], {padding}"
    for k, s in [(3, 1), (3, 2), (2, 3), (4, 3)]
    for padding in ("pads=[1,0,1,1]", "pads=[0,0,0,0]", 'auto_pad="SAME_LOWER"', 'auto_pad="VALID"')
]
POOLS = [
    ("MaxPool", ""),
    ("LpPool", ""),
    ("AveragePool", ""),
    ("AveragePool", ", count_include_pad=1"),
]
CALLS = [
    *(
        f"{op}<{w}{more}, ceil_mode={c}>(x)"
        for (op, more), w, c in itertools.product(POOLS, WINDOWS, (0, 1))
    ),
    *(
        f"{op}<group=2, dilations=[{d},1], strides=[2,2], {padding}>(x, w, b)"
        for op in ("Conv", "ConvTranspose")
        for d in (1, 2)
        for padding in ("pads=[1,0,2,1]", 'auto_pad="SAME_UPPER"')
    ),
    'Resize<mode="linear">(x, , whole)',
    'Resize<mode="linear">(x, , fraction)',
    'Resize<mode="linear", axes=[3]>(x, , , size)',
]


@pytest.mark.parametrize("sizes", [[6], range(5, 9)], ids=["fixed", "open"])
def test_a_form_built_at_one_size_is_equivalent_at_all_that_the_model_takes(tmp_path, sizes):
    constants = {"w": weight(4, 2, 3, 2), "b": weight(4), "size": [12]}
    constants |= {"whole": np.float32([1, 1, 2, 3]), "fraction": np.float32([1, 1, 1.5, 0.5])}
    inputs, used = [{"x": weight(1, 4, n, n) - 1} for n in sizes], set()
    for call in CALLS:
        n = sizes[0] if len(sizes) == 1 else "n"
        text = f"g (float[1,4,{n},{n}] x) => (float[?,?,?,?] y) {{ y = {call} }}"
        graph = read(save(tmp_path / "m.onnx", text, opset=19, **constants), abridged=True)
        (step,), distinct = graph.steps, DistinctNodes(graph, ())
        values = trace(graph, graph.constants | inputs[0], watcher=distinct).values
        site = apply_forms.site_of(graph, step, *distinct.new.values(), step.node, values)
        expected = [trace(graph, graph.constants | one).values["y"] for one in inputs]
        for form in (form for form in forms_of(step.op) if built(form, site, "")):
            used.add(form.title)
            changed = read(apply_forms.rewritten(graph, {0: (form, site)})[0], abridged=True)
            for one, right in zip(inputs, expected, strict=True):
                actual = trace(changed, changed.constants | one).values["y"]
                assert actual.shape == right.shape, (call, form.title)
                assert np.allclose(actual, right, atol=1e-5), (call, form.title)
    unused = {form.title for form in FORMS if form.ops} - used
    assert unused == (set() if len(sizes) == 1 else {"scales for sizes"})
