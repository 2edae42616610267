"""Whatever a file or an option holds, only our own errors come out."""

import contextlib
import io
import json
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from opconform.engines import engine_name
from opconform.errors import InputError
from opconform.examine.expectations import load_file
from opconform.generate.plan import generate
from opconform.generate.sources import load_sources
from opconform.matrix.diff import diff
from opconform.matrix.expect import refresh
from opconform.matrix.explain import explain
from opconform.matrix.shard import Shard
from opconform.model.depth import Depth
from opconform.passes import optimizer_name
from opconform.spec import expression
from opconform.spec.functions import FUNCTIONS, Fields
from opconform.spec.loader import load_specs
from opconform.spec.yaml_file import Place
from opconform.store.folder import Digest, StoredRun, is_stored

SPEC = {
    "op": "MaxPool",
    "axes": {
        "opset": {"values": "onnx", "without": [11, 22], "form": True},
        "dtype": {"values": ["float32", "int8"], "rare": ["int8"], "usual": "float32"},
        "stride": {"unit": {"step": [1]}, "even": {"step": [2]}},
        "ceil": {"values": [0, 1], "when": "step[0] > 1"},
    },
    "cross": [["stride", "ceil"], {"dtype": "all"}],
    "let": {"size": 5},
    "require": ["size > 0"],
    "random": {"size": {"low": 3, "high": 6}},
    "inputs": {"X": {"shape": "[1, 1, size]", "data": "mixed", "constant": False}},
    "outputs": {"Indices": {"when": "dtype == 'int8'"}},
    "attributes": {"kernel_shape": [2], "strides": "step", "ceil_mode": "ceil"},
    "defaults": {"strides": "[1]"},
    "traits": {"strided": "max(strides) > X.shape[0]"},
    "glossary": {"strided": "it skips"},
    "invalid": {"strides_positive": {"attributes": {"strides": [0]}}},
    "pinned": {"wide": {"pick": {"stride": "even"}, "set": {"size": 9}, "depth": "smoke"}},
}
ENTRY = {"op": "Relu", "when": "rank > 1", "verdict": ["crash"], "reason": "x", "versions": "<2"}
KNOWN = {"format": 1, "engine": "torch[layout=nhwc]", "expectations": [ENTRY]}
WORDS = ["opset", "dtype", "size", "onnx", "values", "all", "X", "Y", "rank", "value", "shape", ""]
WORDS += ["int8", "Relu", "Pad", "[]", "None", "'a'", "nan", "[[1]]", "stride", "..", "/", "a\0"]
SCALARS = st.one_of(
    st.sampled_from([None, True, False, 0, 1, -1, 2, 12, 0.5, 1e400, 2**70, -(2**70)]),
    st.sampled_from(WORDS),
    st.text(max_size=5),
)
KEYS = st.sampled_from(WORDS)
VALUES = st.recursive(
    SCALARS, lambda v: st.lists(v, max_size=3) | st.dictionaries(KEYS, v, max_size=2), max_leaves=4
)
YAML_PIECES = [*"\t\n :-[]{},#&*!|>'\"%@?\\\0\x85\ufeff", "&a ", "*a", "<<: ", "!!int ", "---\n"]
YAML_PIECES += ["!!python/object:os.x ", "!!float ", "!!bool ", "%YAML 9.9\n", '"\\ud800"', "0x_"]


def paths(value, path=()):
    inner = value.items() if isinstance(value, dict) else ()
    for key, item in enumerate(value) if isinstance(value, list) else inner:
        yield (*path, key)
        yield from paths(item, (*path, key))


def mutated(draw, original):
    """With a value or two replaced, removed or put under another key."""
    value = json.loads(json.dumps(original))
    for _ in range(draw(st.integers(1, 2))):
        *above, last = draw(st.sampled_from(list(paths(value)) or [(None,)]))
        holder, action = value, draw(st.sampled_from(["replace"] * 4 + ["remove", "rename"]))
        for key in above:
            holder = holder[key]
        if last is None:
            break
        if action == "replace":
            holder[last] = draw(VALUES)
        elif action == "rename" and isinstance(holder, dict):
            holder[draw(KEYS)] = holder.pop(last)
        else:
            del holder[last]
    return value


def spliced(draw, raw, pieces):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(raw)))
        new = draw(st.sampled_from(pieces).map(str.encode) | st.binary(max_size=2))
        raw = raw[:at] + new + raw[at + draw(st.sampled_from([0, 0, 1, 5, len(raw)])) :]
    return raw


def as_yaml(value):
    YAML(typ="safe").dump(value, stream := io.BytesIO())
    return stream.getvalue()


@st.composite
def yaml_files(draw, original):
    if draw(st.integers(0, 3)):
        return as_yaml(mutated(draw, original))
    return spliced(draw, as_yaml(original), YAML_PIECES)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


def cases(folder, raw):
    (folder / "Spec.yaml").write_bytes(raw)
    return [generate(spec, Depth.SMOKE, 0) for spec in load_specs(folder).values()]


def test_the_files_that_are_fuzzed_are_good_ones(tmp_path, sources):
    assert len(cases(tmp_path, as_yaml(SPEC))[0].cases) > 5
    (tmp_path / "known").write_bytes(as_yaml(KNOWN))
    assert load_file(tmp_path / "known", sources).content.expectations


@given(yaml_files(SPEC))
def test_specs(folder, raw):
    try:
        cases(folder, raw)
    except InputError as error:
        assert str(error).startswith(f"{folder / 'Spec.yaml'}:")


@given(yaml_files(KNOWN))
def test_expectations(folder, sources, raw):
    (folder / "known").write_bytes(raw)
    try:
        load_file(folder / "known", sources)
    except InputError as error:
        assert str(error).startswith(f"{folder / 'known'}:")


def _expressions(inner):
    forms = ["{} + {}", "{} * {}", "{} ** {}", "{} % {}", "{} < {}", "{} in {}", "[{}, *{}]"]
    forms += ["{}[{}]", "{}[::{}]", "[{} for n in {}]", "{} if {} else n", "{}.shape or -{}"]
    forms += ["{}.__class__({})", "{}.entries[{}]", "{}.format({})", "f'{{{}}}' + {}"]
    forms += [f"{name}({args})" for name in FUNCTIONS for args in ("{}", "{}, {}", "*{}, {}")]
    return st.builds(
        lambda form, a, b: f"({form.format(a, b)})", st.sampled_from(forms), inner, inner
    )


def is_data(value):
    plain = value is None or type(value) in (bool, int, float, str, Fields)
    return plain or (type(value) is list and all(map(is_data, value)))


ATOMS = ["n", "X", "0", "-2", "99999", "1e308", "nan", "None", "'floor'", "[]", "[1, 2]", "len"]


@settings(max_examples=4 * settings().max_examples)
@given(st.recursive(st.sampled_from(ATOMS), _expressions, max_leaves=5))
def test_an_expression_gives_only_data(text):
    with contextlib.suppress(InputError):
        parsed = expression.parse(text, Place("spec.yaml", 1))
        assert is_data(parsed({"n": 3, "X": Fields(shape=[1, 2])}))


NAME_PIECES = [
    "torch",
    "backend",
    "Reference",
    "recorded",
    "tvm",
    "command",
    "layout",
    "nhwc",
    "1.",
]
NAME_PIECES += [*"[]=@:,./~ '\0\n\udc80é", "==", "threads", "device", "x" * 300]


@settings(max_examples=4 * settings().max_examples)
@given(st.lists(st.sampled_from(NAME_PIECES) | st.text(max_size=2), max_size=7).map("".join))
def test_names_on_the_command_line(label):
    for parse in (optimizer_name.parse, Shard.parse):
        with contextlib.suppress(InputError):
            parse(label)
    with contextlib.suppress(InputError):
        engine = engine_name.parse(label)
        again = engine_name.read(engine_name.plain_label(engine.name, engine.settings))
        two = {"threads": "2"} if engine.settings.get("threads") == "1" else {}
        assert (again.name, again.settings) == (engine.name, {**engine.settings, **two})


@pytest.fixture(scope="module")
def stored(shared_project):
    """A small report with a finding, and a copy to damage."""
    spec = "op: Relu\naxes: {n: [2, 3]}\ninputs: {X: {shape: '[n, 1][:n - 1]'}}"
    shared_project.write("specs/Relu.yaml", spec)
    engine = shared_project.backend("faulty", "outputs[0] += outputs[0].ndim == 2")
    shared_project.opconform("run", "--specs", "specs", "--engine", engine, "--out", "good")
    assert shared_project.findings("good")
    shutil.copytree(shared_project.folder / "good", shared_project.folder / "bad")
    return shared_project.folder


def damaged(draw, name, raw):
    if not draw(st.integers(0, 3)):
        return spliced(draw, raw, [*'{}[]",:\n\\', "NaN", "\\ud800", "[" * 300, "1e999"])
    if name.endswith(".json"):
        return json.dumps(mutated(draw, json.loads(raw))).encode()
    lines = mutated(draw, list(map(json.loads, raw.splitlines())))
    return "".join(json.dumps(line) + "\n" for line in lines).encode()


@given(st.data())
def test_results(stored, data):
    """The digests are made to fit, or they would stop nearly everything."""
    good, bad = stored / "good", stored / "bad"
    names = ["results.jsonl", "findings.json", "run.json", "columns.jsonl"]
    files = {name: (good / name).read_bytes() for name in names}
    name = data.draw(st.sampled_from(names))
    files[name] = damaged(data.draw, name, files[name])
    if is_stored(name):
        record, digest = json.loads(files["run.json"]), Digest()
        list(digest.passing([files[name]]))
        record["digests"][name] = digest.text()
        files["run.json"] = json.dumps(record).encode()
    for name, raw in files.items():
        (bad / name).write_bytes(raw)
    shutil.rmtree(stored / "known", ignore_errors=True)
    failure = next(result for result in StoredRun.open(good).results() if result.finding)
    for read in (
        lambda: StoredRun.open(bad).columns(),
        lambda: diff(good, bad),
        lambda: diff(bad, good),
        lambda: explain(failure.case, bad),
        lambda: explain(failure.finding, bad),
        lambda: refresh(bad, stored / "known", load_sources(), prune=True),
    ):
        with contextlib.suppress(InputError):
            read()
