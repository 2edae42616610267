"""The errors of the sections `declare`, `subgraphs` and `tensors` of a spec."""

import pytest

from opconform.errors import InputError
from opconform.generate.plan import generate
from opconform.graph import signature
from opconform.model.depth import Depth
from opconform.spec.loader import load_specs

DECLARED = """\
op: com.microsoft.Gelu
declare:
  sources: ["https://example.org/gelu"]
  types: {T: [float32, float16]}
  attributes:
    alpha: {type: float, default: 0.1, meaning: a slope}
  inputs: {X: {type: T}}
  outputs: {Y: {type: T}}
axes:
  dtype: {values: onnx, form: true}
inputs:
  X: {shape: [2, 3]}
"""
BRANCHING = """\
op: If
axes:
  holds: [true, false]
let: {dims: [2, 3], opset: 16}
tensors:
  a: {shape: dims}
inputs:
  cond: {value: holds}
attributes: {then_branch: "'negated'", else_branch: "'same'"}
subgraphs:
  negated: () => ($dtype$dims y) { y = Neg(a) }
  same: () => ($dtype$dims y) { y = Identity(a) }
smoke: [holds]
"""


@pytest.fixture(autouse=True)
def own_declarations(monkeypatch):
    monkeypatch.setattr(signature, "_declared", {})


def cases_of(folder, text):
    (folder / "spec.yaml").write_text(text)
    (spec,) = load_specs(folder).values()
    return generate(spec, Depth.SMOKE, 0).cases


def test_a_declaration_stands_for_a_schema(tmp_path):
    cases = cases_of(tmp_path, DECLARED)
    assert [(c.op, c.opset, c.lead.dtype) for c in cases] == [
        ("com.microsoft.Gelu", 17, dtype) for dtype in ("float32", "float16")
    ]
    assert cases[0].features["alpha"] == pytest.approx(0.1)
    assert signature.descriptions("com.microsoft.Gelu", 17) == {"alpha": "a slope"}
    assert "com.microsoft.Gelu" not in signature.operators()


def test_a_subgraph_brings_what_it_reads_from_outside(tmp_path):
    cases = cases_of(tmp_path, BRANCHING)
    assert [[t.name for t in case.inputs] for case in cases] == [["a", "cond"]] * 2


@pytest.mark.parametrize(
    ("text", "old", "new", "line", "cause"),
    [
        (DECLARED, "com.microsoft.Gelu", "Relu", 2, "Relu is ONNX's own"),
        (DECLARED, "com.microsoft.Gelu", "com.example.Gelu", 1, "the reference has no com.example"),
        (DECLARED, "default: 0.1", "default: big", 6, "the default 'big' is not of type float"),
        (DECLARED, "default: 0.1", "default: [0.1]", 6, "is not of type float"),
        (DECLARED, "type: float,", "type: floats,", 6, "is not of type floats"),
        (DECLARED, "type: float,", "type: graph,", 6, "type"),
        (DECLARED, "float16]", "float17]", 4, "float17"),
        (DECLARED, "{Y: {type: T}}", "{Y: {type: U}}", 8, "'U'"),
        (DECLARED, "{Y: {type: T}}", "{}", 8, "outputs"),
        (DECLARED, "{Y: {type: T}}", "{Y 1: {type: T}}", 2, "'Y 1' is not a name of letters"),
        (DECLARED, "https://example.org/gelu", "the manual", 3, "sources"),
        (DECLARED, "X: {shape", "Z: {shape", 12, "unknown input 'Z'"),
        (BRANCHING, "$dims y) { y = Neg", "$dim y) { y = Neg", 11, "unknown name '$dim'"),
        (BRANCHING, "Neg(a)", "Neg($)", 11, "must begin a name"),
        (BRANCHING, "Neg(a)", "Neg(a", 11, "no graph in ONNX's text syntax"),
        (BRANCHING, "Neg(a)", "Neg(b)", 1, "'b' is read, and is not among the 'tensors'"),
        (BRANCHING, "Neg(a)", "Bernoulli(a)", 11, "the reference has no operator 'Bernoulli'"),
        (BRANCHING, "Neg(a)", "Not(a)", 1, "ONNX refuses a case"),
        (BRANCHING, "Neg(a)", "If<then_branch = $negated>(a)", 11, "nested more than 8 deep"),
        (BRANCHING, "\"'same'\"", "\"'some'\"", 9, "no subgraph 'some'. Did you mean 'same'?"),
        (BRANCHING, "{shape: dims}", "{shape: dims, wrap: [map]}", 6, "'wrap' must be one of"),
        (BRANCHING, "{shape: dims}", "{shape: 3, wrap: [sequence]}", 6, "give it up to 64 shapes"),
        (BRANCHING, "{value: holds}", "{takes: [a]}", 8, "'takes' is for a variadic input"),
        (
            BRANCHING,
            "dims: [2, 3]",
            "dims: [2.5]",
            12,
            "must be a number, a word or a list of sizes",
        ),
        (BRANCHING, "smoke: [holds]", "smoke: [hold]", 13, "hold"),
    ],
    ids=lambda value: "" if value in (DECLARED, BRANCHING) else None,
)
def test_an_error_has_its_cause_and_its_line(tmp_path, text, old, new, line, cause):
    assert text.count(old) == 1
    with pytest.raises(InputError) as raised:
        cases_of(tmp_path, text.replace(old, new))
    assert f"spec.yaml:{line}:" in str(raised.value)
    assert cause in str(raised.value)
