"""Folders in ONNX's test-data layout, as people store them."""

import fcntl
import os
import shutil

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from opconform.errors import InputError
from opconform.generate import given, stored_cases
from opconform.generate.case_search import find_cases
from opconform.graph import onnx_file, saving
from opconform.graph.reading import read
from opconform.passes import case_model
from opconform.scripts.standalone import Copies

HEADER = '<ir_version: 9, opset_import: ["" : 19]> '
SUB = "g (float[2] a, float[2] b) => (float[2] y) { y = Sub(a, b) }"
BOTH = "g (float[2] a, float[2] b) => (float[2] y, float[2] z) { y = Sub(a, b) z = Add(a, b) }"
A, B, Y, Z = [7, 8], [1, 3], [6, 5], [8, 11]


def store(folder, inputs, outputs, number=0):
    (data := folder / f"test_data_set_{number}").mkdir(parents=True)
    for kind, tensors in (("input", inputs), ("output", outputs)):
        for n, (name, values) in enumerate(tensors):
            tensor = numpy_helper.from_array(np.float32(values), name)
            onnx.save_tensor(tensor, data / f"{kind}_{n}.pb")
    return data


def case(folder, inputs=(("a", A), ("b", B)), outputs=(("y", Y),), text=SUB, **options):
    """`file` names the model, and `b` gives that input an initializer."""
    data = store(folder, inputs, outputs)
    model = onnx.parser.parse_model(HEADER + text)
    if "b" in options:
        model.graph.initializer.append(numpy_helper.from_array(np.float32(options["b"]), "b"))
    external = {"location": "w.bin", "size_threshold": 0}
    file = folder / options.get("file", "model.onnx")
    onnx.save(model, file, save_as_external_data=options.get("external", False), **external)
    return data


def load(path):
    (found,) = find_cases([path]).cases
    return stored_cases.load(found)


def values(arrays):
    return {name: array.tolist() for name, array in arrays.items()}


def given_to_check(folder, *inputs):
    graph = read(onnx_file.read_model(folder / "model.onnx")[0], abridged=True)
    return values(given.read(graph, list(map(str, inputs)), []).arrays)


@pytest.mark.parametrize(
    ("inputs", "outputs"),
    [
        ([("b", B), ("a", A)], [("z", Z), ("y", Y)]),
        ([("", A), ("", B)], [("", Y), ("", Z)]),
        ([("t1", A), ("t0", B)], [("out", Y), ("out", Z)]),
        ([("", A), ("b", B)], [("y", Y), ("other", Z)]),
    ],
)
def test_tensors_go_by_their_names_or_else_by_position(tmp_path, inputs, outputs):
    data = case(tmp_path, inputs, outputs, BOTH)
    (loaded,) = load(tmp_path).data_sets
    assert values(loaded.tensors) == given_to_check(tmp_path, data) == {"a": A, "b": B}
    assert [array.tolist() for array in loaded.outputs] == [Y, Z]
    files = data / "input_0.pb", data / "input_1.pb"
    assert given_to_check(tmp_path, *files) == {"a": A, "b": B}


@pytest.mark.parametrize(("second", "way"), [("b", "name"), ("", "position")])
def test_two_files_for_one_input_are_reported(tmp_path, second, way):
    data = case(tmp_path, [("b", B), (second, A)])
    cause = rf"input_0.pb \(by its name\) and input_1.pb \(by its {way}\) both stand for 'b'"
    for reader in (lambda: load(tmp_path), lambda: given_to_check(tmp_path, data)):
        with pytest.raises(InputError, match=cause):
            reader()


def test_an_output_may_be_listed_twice_and_too_few_keep_their_order(tmp_path):
    data = store(tmp_path, [], [("y", Y), ("y", Z)])
    for names in (["y", "y"], ["x", "z", "y"]):
        assert [a.tolist() for a in stored_cases.read_tensors(data, "output", names)] == [Y, Z]


@pytest.mark.parametrize("inputs", [[("b", B), ("a", A)], [("", A), ("", B)]])
def test_a_stored_input_replaces_an_initializer(tmp_path, inputs):
    data = case(tmp_path, inputs, b=[0, 0])
    store(tmp_path, [("", A)], [("y", A)], 1)
    loaded = load(tmp_path)
    assert [values(s.tensors)["b"] for s in loaded.data_sets] == [B, [0, 0]]
    assert [(t.name, t.constant) for t in loaded.case.inputs] == [("a", False), ("b", False)]
    assert not onnx.load_from_string(loaded.model).graph.initializer
    with pytest.raises(InputError, match="'b' differs from the model's initializer"):
        given_to_check(tmp_path, data)


def test_a_stored_copy_of_an_initializer_leaves_it_a_constant(tmp_path):
    data = case(tmp_path, b=B)
    assert [t.constant for t in load(tmp_path).case.inputs] == [False, True]
    assert given_to_check(tmp_path, data) == {"a": A}


def linked_case(tmp_path, link):
    """Every file is a link to a blob, as in a Hugging Face cache."""
    case(folder := tmp_path / "case", [("a", A)], b=B, external=True)
    (tmp_path / "blobs").mkdir()
    for number, file in enumerate([path for path in folder.rglob("*") if path.is_file()]):
        link(file.rename(tmp_path / f"blobs/{number}"), file)
    return folder


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_linked_external_data_are_read_by_replay_passes_and_its_scripts(tmp_path, link):
    folder = linked_case(tmp_path, link)
    assert values(load(folder).data_sets[0].tensors) == {"a": A, "b": B}
    model = case_model.file_bytes(folder / "model.onnx")
    assert values(case_model.graph_of(model).constants) == {"b": B}
    copies, script = Copies([(onnx_file.__name__, "load_with_data")]), {}
    exec("\n".join([*copies.imports, *copies.definitions]), script)
    assert script["load_with_data"](str(folder / "model.onnx")) == model


def test_a_tensor_may_have_external_data_and_a_lost_link_is_named(tmp_path):
    tensor = numpy_helper.from_array(np.float32(A), "a")
    (tmp_path / "blob").write_bytes(tensor.raw_data)
    (tmp_path / "a.bin").symlink_to("blob")
    onnx.external_data_helper.set_external_data(tensor, "a.bin")
    tensor.ClearField("raw_data")
    onnx.save_tensor(tensor, tmp_path / "a.pb")
    assert onnx_file.read_tensor(tmp_path / "a.pb")[1].tolist() == A
    (tmp_path / "b.pb").symlink_to("gone")
    with pytest.raises(InputError, match="a link to gone, which is missing"):
        onnx_file.read_tensor(tmp_path / "b.pb")


@pytest.mark.parametrize("suffix", ["onnxtxt", "json", "textproto"])
def test_a_model_may_be_text(tmp_path, suffix):
    model, path = onnx.parser.parse_model(HEADER + SUB), tmp_path / f"m.{suffix}"
    onnx.save(model, path)
    assert case_model.graph_of(case_model.file_bytes(path)).nodes[0].op == "Sub"
    path.write_text("{ nonsense")
    with pytest.raises(InputError, match="not an ONNX model"):
        case_model.file_bytes(path)


def test_a_negative_size_is_open_and_a_mismatch_shows_both_sides(tmp_path):
    case(tmp_path / "open", text=SUB.replace("[2] a", "[-1] a").replace("[2] y", "[-3] y"))
    graph = onnx.load_from_string(load(tmp_path / "open").model).graph
    dims = [port.type.tensor_type.shape.dim[0] for port in (*graph.input, *graph.output)]
    assert [dim.HasField("dim_value") for dim in dims] == [False, True, False]
    case(tmp_path / "other", text=SUB.replace("float[2] a", "int8[-1,3] a"))
    with pytest.raises(InputError, match=r"float32 \(2,\), unlike the model's int8 \(\?, 3\)"):
        load(tmp_path / "other")


def test_which_models_a_search_takes(tmp_path):
    root = tmp_path / "cases"
    for folder, files in {
        "cases/plain": ["model.onnx", "optimized.onnx"],
        "cases/only": ["Relu.ONNX", "._Relu.onnx"],
        "cases/several": ["a.onnx", "b.onnx"],
        "cases/lost": [],
        "cases/invalid": ["invalid.onnx"],
        "cases/.writing-1/stale": ["model.onnx"],
        "elsewhere/linked": ["model.onnx"],
    }.items():
        store(tmp_path / folder, [], [("y", Y)])
        for file in files:
            (tmp_path / folder / file).touch()
    (root / "stray.onnx").touch()
    (root / "to").symlink_to(tmp_path / "elsewhere")
    (root / "to/back").symlink_to(root)
    found = find_cases([root, root / "several/b.onnx", root / "only/Relu.ONNX"])
    assert [(c.name, c.model or c.problem.partition(": ")[2]) for c in found.cases] == [
        ("lost", "no .onnx file beside the test data."),
        ("only", "Relu.ONNX"),
        ("plain", "model.onnx"),
        ("several", "it has several models (a.onnx, b.onnx). Name the file to run."),
        ("linked", "model.onnx"),
        ("several/b.onnx", "b.onnx"),
    ]
    assert found.without_data == [root / "stray.onnx"]


def test_replay_runs_the_good_cases_beside_a_bad_one(project):
    cases = project.folder / "cases"
    case(cases / "1", [("b", B), ("a", A)], text=SUB.replace("[2]", "[-1]"), file="sub.onnx")
    shutil.rmtree(case(cases / "2\x1b[2J"))
    case(cases / "3", b=[0, 0])
    project.write("lacking.py", "def prepare(model): raise NotImplementedError('no Sub')")
    replay = ("replay", "cases", "--engine", "onnxruntime", "--engine", "backend:lacking")
    printed = project.opconform(*replay, "--out", "out", status=1).stdout
    own = [r for r in project.results() if r["engine"] == "onnxruntime"]
    assert [r["verdict"] for r in own] == ["pass", "not_run", "pass"]
    assert "no test_data_set_0" in own[1]["detail"]
    assert "cases/2\\x1b[2J: no test_data_set_0" in printed
    for text in (printed, (project.folder / "out/README.md").read_text()):
        assert "1 case could not be read" in text and "\x1b" not in text
        assert "backend:lacking computed no case" in text
        assert "onnxruntime computed no case" not in text
    before = project.snapshot("out")
    for folder in ("1", "3"):
        (cases / folder / "test_data_set_0/output_0.pb").unlink()
    failed = project.opconform("replay", "cases", "--engine", "reference", "--out", "out", status=2)
    assert "none of the 3 cases could be read" in failed.stderr
    assert project.snapshot("out") == before


def test_writing_a_model_removes_what_a_killed_writer_left(tmp_path):
    kept = [".writing-busy0000", ".writing-export00", ".writing-mine"]
    for name in (*kept, ".writing-killed00"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "half.onnx").touch()
    (tmp_path / ".writing-export00/cases").mkdir()
    busy = os.open(tmp_path / kept[0], os.O_RDONLY)
    fcntl.flock(busy, fcntl.LOCK_EX)
    saving.write(onnx.parser.parse_model(HEADER + SUB), tmp_path / "m.onnx", external=False)
    os.close(busy)
    assert sorted(path.name for path in tmp_path.iterdir()) == [*kept, "m.onnx"]
