"""An operator that a user declares, with a reference of their own."""

import shutil
import sys
from pathlib import Path

import numpy as np
import onnx.parser
import pytest

from opconform.engines.session import ResourceLimits
from opconform.errors import InputError
from opconform.examine.case_data import CaseData
from opconform.generate.graphs.examples import Examples
from opconform.generate.sources import load_sources
from opconform.graph import signature
from opconform.graph.graph import Node, Step
from opconform.model.depth import Depth
from opconform.model.outcome import Outcome
from opconform.oracle.evaluation import first_opset, step_reading
from opconform.oracle.reference_modules import import_references
from opconform.oracle.user_operator import UserReferenceError
from opconform.schedule import jobs
from opconform_reference import InvalidNodeError, Rounded, custom, reference

EXAMPLE = Path(__file__).parent.parent / "examples/custom_operator"
OP, RMS = "com.test.Shift", "com.example.ScaledRms"
OWN = ("--specs", "specs", "--reference", "scaled_rms_reference")
RIGHT, WRONG = "backend:scaled_rms_backend.Right", "backend:scaled_rms_backend.Wrong"
SPEC = """
op: com.test.Shift
declare:
  types: {T: [float32, float16]}
  inputs: {X: {type: T}, B: {type: T, optional: true}}
  attributes: {by: {type: float, default: 2.0}, mode: {type: string}}
  outputs: {Y: {type: T}, N: {type: int8, optional: true}}
axes: {dtype: {values: onnx, form: true}}
inputs: {X: {shape: [2, 3]}}
"""
MODULE = f"""
from opconform_reference import reference
@reference("{OP}", rtol=1e-5)
def shift(x, b, by, mode): return x + by
"""


@pytest.fixture(autouse=True)
def forget_operators(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    # The example registers its operator when pytest collects it.
    before = {op: custom.REGISTERED.pop(op) for op in (OP, RMS) if op in custom.REGISTERED}
    yield
    for op in (OP, RMS):
        custom.REGISTERED.pop(op, None)
        signature._declared.pop(op, None)
    custom.REGISTERED.update(before)


@pytest.fixture
def load(tmp_path):
    def source(function=None, **tolerance):
        if function:
            reference(OP, **tolerance)(function)
        (tmp_path / "Shift.yaml").write_text(SPEC)
        return load_sources(tmp_path)[OP]

    return source


def computed(x, outputs=("y",), **attributes):
    step = Step(0, Node(OP, ("x",), outputs, attributes), ("x",), outputs)
    return step_reading(step, 17, {"x": x}, {}).outputs


def test_the_function_gets_wide_floats_and_defaults_and_the_declaration_gives_the_types(load):
    calls = []

    def shift(x, b, **attributes):
        calls.append((x.dtype, b, attributes))
        x += attributes["by"]
        return x, x.size

    load(shift, rtol=0)
    x = np.float16([1, 2])
    y, count = computed(x, ("y", "n"))
    assert calls == [(np.float64, None, {"by": 2.0, "mode": None})]
    assert (y.dtype, y.value.tolist(), x.tolist()) == (np.float16, [3, 4], [1, 2])
    assert (count.value.dtype, count.value, count.limits.bound) == (np.int8, 2, 0)
    with pytest.raises(InvalidNodeError, match="type_allowed"):
        computed(np.float64([1]))
    with pytest.raises(InvalidNodeError, match="attribute_known"):
        computed(x, step=1)
    with pytest.raises(UserReferenceError, match="int8 cannot hold"):
        computed(np.ones(200, np.float32), ("y", "n"))


def test_a_tolerance_is_the_stated_one_and_one_rounding(load):
    load(lambda x, b, by, mode: x, rtol={"float32": 1e-5, "float16": 1e-2}, atol=1e-3)
    single, half = (computed(np.array([100, np.inf], t))[0].limits.bound for t in "fe")
    assert single == pytest.approx([1e-3 + 100 * (1e-5 + 2**-24), 0])
    assert half == pytest.approx([1e-3 + 100 * (1e-2 + 2**-11), 0])


def test_values_that_carry_their_error_give_a_bound_that_holds_and_is_tight(load):
    def formula(x, by):
        return np.maximum(np.tanh(x), np.full(1, -0.5, "f")) - np.ones(1, "f") / np.exp(x) ** by

    load(lambda x, b, by, mode: formula(x, by) if isinstance(x, Rounded) else None)
    x = np.linspace(-2, 2, 101, dtype=np.float32)
    (y,) = computed(x, by=3.0)
    assert np.all(np.abs(formula(x, 3) - y.value) <= y.limits.bound)
    assert np.all(y.limits.bound < 1e-5 * (1 + np.abs(y.value)))


@pytest.mark.parametrize(
    ("function", "tolerance", "cause"),
    [
        (lambda x, b, by, mode: x.value, {}, "returned plain floats for Y"),
        (lambda x, b, by, mode: x.max(), {}, "Its floats are Rounded values"),
        (lambda x, b, by, mode: x[9], {"rtol": 0}, r"raised IndexError on \(float32\[2, 3\]"),
        (lambda x: x, {"rtol": 0}, "unexpected keyword argument 'by'"),
        (lambda x, b, by, mode: None, {"rtol": 0}, "returned NoneType for Y"),
        (lambda x, b, by, mode: (x, x, x), {"rtol": 0}, "returned 3 values"),
        (lambda x, b, by, mode: x, {"rtol": {"float32": 0}}, "no tolerance for float16"),
    ],
)
def test_a_fault_of_the_reference_is_reported_with_its_place(load, function, tolerance, cause):
    with pytest.raises(InputError, match=cause) as raised:
        load(function, **tolerance).plan(Depth.SMOKE, 0)
    place = f"{__file__}:{function.__code__.co_firstlineno}: your reference of {OP}"
    assert str(raised.value).startswith(place)


def test_a_fault_on_exact_data_alone_is_no_verdict(load):
    source = load(lambda x, b, by, mode: x if (x % 1).any() else 1 / 0, rtol=0)
    case = source.plan(Depth.SMOKE, 0).cases[0]
    with pytest.raises(UserReferenceError, match="ZeroDivisionError"):
        CaseData(case).result("engine", [Outcome([np.zeros((2, 3), "f")])])


@pytest.mark.parametrize(
    ("op", "tolerance"), [("Relu", 0), ("com.microsoft.Gelu", 0), (OP, -1), (OP, "1e-3")]
)
def test_the_decorator_refuses_a_shipped_operator_and_a_bad_tolerance(op, tolerance):
    with pytest.raises(ValueError, match=r"domain|own reference|rtol takes"):
        reference(op, rtol=tolerance)


def test_a_changed_file_or_tolerance_changes_the_digest(load, tmp_path):
    def same(x, b, by, mode):
        return x

    digests = [load(same, rtol=rtol).digest for rtol in (0, 0, 1)]
    for text in (MODULE, MODULE.replace("x + by", "x - by - 0")):
        custom.REGISTERED.pop(OP)
        (tmp_path / "shift.py").write_text(text)
        import_references([str(tmp_path / "shift.py")])
        digests.append(load().digest)
    assert digests[0] == digests[1]
    assert len(set(digests)) == 4


def test_an_entry_point_supplies_the_reference(load, tmp_path, monkeypatch):
    with pytest.raises(InputError, match=r"Shift.yaml:2: .*--reference.*opconform.references"):
        load()
    info = tmp_path / "shifts-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: shifts\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[opconform.references]\na = broken\nb = by_entry\n")
    (tmp_path / "by_entry.py").write_text(MODULE)
    monkeypatch.syspath_prepend(tmp_path)
    assert load().plan(Depth.SMOKE, 0).cases


def test_a_module_that_cannot_be_imported_is_named_with_its_line(tmp_path):
    (tmp_path / "bad.py").write_text("\n1 / 0\n")
    with pytest.raises(InputError, match=r"ZeroDivisionError at .*bad.py:2"):
        import_references([str(tmp_path / "bad.py")])
    with pytest.raises(InputError, match="No module named 'no_such_module'"):
        import_references(["no_such_module"])


def known_since(opened, op):
    return first_opset(op)


def test_a_job_that_is_not_forked_imports_the_reference(load, tmp_path, monkeypatch):
    (tmp_path / "shift.py").write_text(MODULE)
    import_references([str(tmp_path / "shift.py")])
    load()
    monkeypatch.setattr(jobs.threading, "active_count", lambda: 2)
    runner = jobs.Jobs(1, [], ResourceLimits())
    try:
        assert runner.submit(known_since, (OP,)).result() == 1
    finally:
        runner.close()


def test_it_joins_the_shipped_operators_in_random_graphs(load):
    spec = load(lambda x, b, by, mode: x, rtol=0).spec
    assert Examples({OP: spec}).operators == [*Examples().operators, OP]


@pytest.fixture
def example(project):
    shutil.copytree(EXAMPLE, project.folder, dirs_exist_ok=True)
    return project


def test_shards_explain_expectations_and_pytest(example):
    run = ("run", *OWN, "--depth", "smoke", "--engine", "reference", "--jobs", "1")
    for shard in "12":
        example.opconform(*run, "--shard", f"{shard}/2", "--out", shard)
    merge = ("merge", "1", "2", "--out", "out", "--jobs", "1")
    assert "--reference" in example.opconform(*merge, status=2).stderr
    example.opconform(*merge, *OWN[2:])
    assert {result["verdict"] for result in example.results()} == {"pass"}

    example.write(
        "refusing.py",
        """
        from scaled_rms_backend import Right
        def prepare(model):
            assert len(model.graph.node[0].input) == 1
            return Right(model)
        """,
    )
    asked = (*OWN, "--depth", "smoke", "--engine", "backend:refusing")
    example.opconform("run", *asked, "--jobs", "2", "--out", "out")
    failed = next(result["case"] for result in example.results() if result["verdict"] != "pass")
    assert "--reference" in example.opconform("explain", failed, "--out", "out").stdout
    assert "expected:" in example.opconform("explain", failed, "--out", "out", *OWN).stdout
    for _ in range(2):
        example.opconform("expect", "out", "--into", "known")
    done = example.suite(*asked, "--expect=known")
    assert (done.returncode, "xfailed" in done.stdout) == (0, True), done.stdout


def test_export_and_judge(example):
    example.opconform("export", *OWN, "--depth", "smoke", "--jobs", "1", "--out", "cases")
    for path in list(example.folder.rglob("output_0.pb")):
        shutil.copy(path, path.with_name("actual_0.pb"))
    judge = ("judge", "cases", "--jobs", "1", "--out", "out")
    assert "--specs and --reference" in example.opconform(*judge, status=2).stderr
    example.opconform(*judge, *OWN)
    assert {r["verdict"] for r in example.results() if not r["features"]["invalid"]} == {"pass"}


def test_graphs_grow_around_it_and_a_rewrite_may_name_it(example):
    example.write("specs/Relu.yaml", "op: Relu\nextends: shipped")
    example.write(
        "specs/rewrites/own.yaml",
        f"""
        graphs:
          rms_of_negation:
            inputs: {{x: {{shape: [2, 19]}}}}
            nodes:
              t: {{op: Neg, inputs: [x]}}
              y: {{op: {RMS}, inputs: [t]}}
            outputs: {{y: {{}}}}
        """,
    )
    engines = ("--engine", RIGHT, "--engine", WRONG)
    example.opconform("graphs", *OWN, *engines, "--count", "12", "--jobs", "1", "--out", "out")
    results = example.results()
    grown = [r["features"]["pairs"] for r in results if r["features"]["pattern"] == "random"]
    assert any(f"Relu>{RMS}" in pairs or f"{RMS}>Relu" in pairs for pairs in grown)
    assert {r["engine"] for r in results if r["verdict"] == "wrong_value"} == {WRONG}


def test_check_judges_its_nodes_at_the_declared_version(example):
    for version in (1, 2):
        text = f"""
            <ir_version: 8, opset_import: ["": 17, "com.example": {version}]>
            g (float[2, 19] x) => (float[2, 19] y) {{ t = Neg(x)  y = {RMS}(t) }}
        """
        onnx.save(onnx.parser.parse_model(text), example.folder / f"{version}.onnx")
    example.opconform("check", "1.onnx", *OWN, "--engine", RIGHT, "--out", "right")
    done = example.opconform("check", "1.onnx", *OWN, "--engine", WRONG, "--out", "out", status=1)
    assert RMS in done.stdout
    assert "imports version 2" in example.opconform("check", "2.onnx", *OWN, status=2).stderr
    assert "--specs" in example.opconform("check", "1.onnx", *OWN[2:], status=2).stderr
