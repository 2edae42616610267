"""Sweeps: what the generator makes of a spec's sizes, values, layers and runs."""

import json

import numpy as np
import pytest

from opconform.errors import InputError
from opconform.generate.plan import generate
from opconform.model.case import Case
from opconform.model.data import Data, tensors_of
from opconform.model.depth import Depth
from opconform.spec.loader import load_specs

PLAIN = """\
op: Gemm
axes:
  opset: {values: [13], form: true}
  dtype: {values: [float32, float16], form: true}
  transB: [0, 1]
  constants: {values: [true, false], form: true}
let: {m: 3, k: 4, n: 5}
inputs:
  A: {shape: "[m, k]"}
  B: {shape: "[n, k] if transB else [k, n]", constant: constants}
  C: {value: 1, constant: constants}
attributes: {transB: transB}
"""
SWEEP = """\
sizes:
  rows: {measure: "A.shape[0]", counts: rows, most: 300}
  terms: {measure: "A.shape[1]", counts: terms, usual: 4, most: 1031}
sweeps:
  blocks:
    sizes: {terms: {}, rows: {}}
    cross: {dtype: all, transB: all, constants: all}
    choices: {shift: [1, 2]}
    let: {m: rows, k: terms, n: "terms if terms < 60 else 5"}
    inputs:
      C: {value: shift}
    along: {A: [1]}
    values:
      special: {A: [nan]}
    layers:
      head: {rows: 2, terms: 768, transB: 1}
      costly: {rows: 301, from: deep}
    limit: 20000
    open_cases: 6
"""


def plan_of(folder, text, depth=Depth.STANDARD):
    (folder / "spec.yaml").write_text(text)
    (spec,) = load_specs(folder).values()
    return generate(spec, depth, 0)


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    return [c for c in plan_of(tmp_path_factory.mktemp("specs"), PLAIN + SWEEP).cases if c.swept]


@pytest.mark.parametrize("depth", list(Depth))
def test_a_sweep_only_adds_cases(tmp_path, depth):
    plain = [case.id for case in plan_of(tmp_path, PLAIN, depth).cases]
    both = plan_of(tmp_path, PLAIN + SWEEP, depth).cases
    assert [case.id for case in both if not case.swept] == plain
    assert (len(both) > len(plain)) == (depth != Depth.SMOKE)


def test_deep_holds_the_swept_cases_and_the_costly_layers(tmp_path, cases):
    deep = plan_of(tmp_path, PLAIN + SWEEP, Depth.DEEP).cases
    assert {case.id for case in cases} < {case.id for case in deep}
    assert [[c.pinned for c in some if c.pinned] for some in (cases, deep)] == [
        ["head"],
        ["head", "costly"],
    ]


def test_each_size_has_whole_vectors_tails_and_its_most(cases):
    terms = {case.features["terms"] for case in cases}
    assert {1, 17, 64, 67, 256, 263, 1031} <= terms
    assert max(case.features["rows"] for case in cases) == 300


def test_sizes_are_large_together_within_the_limit(cases):
    sizes = [(case.features["rows"], case.features["terms"]) for case in cases]
    assert any(rows > 32 and terms > 64 for rows, terms in sizes)
    assert max(rows * terms for rows, terms in sizes) <= 20000


def test_large_sizes_meet_each_value_that_selects_a_kernel(cases):
    large = [case for case in cases if case.features["terms"] > 64]
    met = {(c.features["transB"], c.inputs[1].constant) for c in large}
    assert met == {(0, False), (0, True), (1, False), (1, True)}
    assert {case.features["dtype"] for case in large} == {"float32", "float16"}


def test_a_lone_value_lies_first_in_the_middle_and_last(cases):
    places = set()
    for case in (case for case in cases if case.features["pattern"] == "nan"):
        rows = np.isnan(tensors_of(case, Data.GENERAL)["A"])
        assert rows.sum(1).max() == 1
        places.add({0: "first", rows.shape[1] - 1: "last"}.get(rows[0].argmax(), "middle"))
    assert places == {"first", "middle", "last"}


def test_an_open_model_runs_again_then_larger_then_smaller(cases):
    opened = [case for case in cases if case.features["open_sizes"]]
    assert len(opened) >= 6
    for case in opened:
        runs = [case.features_at(run) for run in range(4)]
        assert [(f["run"], f["resized"]) for f in runs] == [
            *((1, None), (2, None), (3, "larger"), (4, "smaller"))
        ]
        assert not any(tensor.symbolic for tensor in case.inputs if tensor.constant)
    names = {tuple(sorted({n for t in c.inputs for _, n in t.symbolic})) for c in opened}
    assert ("rows",) in names
    assert any({"rows", "terms"} <= set(together) for together in names), names


def test_every_fed_input_gets_new_values_at_the_same_size(cases):
    case = next(
        c for c in cases if c.runs[1:] and not any(t.symbolic or t.constant for t in c.inputs)
    )
    first, last = (tensors_of(case, Data.GENERAL, run) for run in (0, len(case.runs) - 1))
    assert set(first) == {"A", "B", "C"}
    for name, values in first.items():
        assert values.shape == last[name].shape
        assert not np.array_equal(values, last[name])


def test_one_tensor_goes_to_two_inputs(cases):
    shared = [case for case in cases if case.features["shared_input"]]
    assert {case.nodes[0].inputs for case in shared} == {("A", "A", "C")}


def test_two_open_sizes_never_pass_for_each_other(tmp_path):
    text = SWEEP.replace("terms if terms < 60 else 5", "5")
    runs = [case.runs[0].sizes for case in plan_of(tmp_path, PLAIN + text).cases]
    both = [sizes for sizes in runs if len(sizes) > 1]
    assert both
    assert all(sizes["rows"] != sizes["terms"] for sizes in both)


def test_a_swept_case_is_stored_whole(cases):
    for case in cases:
        assert Case.from_json(json.loads(json.dumps(case.to_json()))) == case


def test_what_is_not_reached_is_said(tmp_path):
    text = SWEEP.replace("    limit:", '    require: ["terms != 67", "shift == 1"]\n    limit:')
    assert set(plan_of(tmp_path, PLAIN + text).coverage.unreached) == {
        "terms of 67",
        "shift 2 in the sweep blocks",
        "new values of C in a later run",
    }


def test_a_file_adds_to_the_sweep_of_one_that_it_uses(tmp_path):
    (tmp_path / "shared").mkdir()
    (tmp_path / "shared" / "base.yaml").write_text(SWEEP)
    own = "use: [base]\nsweeps: {blocks: {sizes: {rows: {most: 40}}, layers: {head: null}}}\n"
    swept = [case for case in plan_of(tmp_path, PLAIN + own).cases if case.swept]
    assert [max(c.features[size] for c in swept) for size in ("rows", "terms")] == [40, 1031]
    assert not any(case.pinned for case in swept)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[nan]", "[nans]", r":26: unknown pattern 'nans'"),
        ("[nan]", "[equal]", r":26: the pattern 'equal' takes a number"),
        ("[nan]", "[equal=x]", r":26: in 'equal=x', only numbers"),
        ("special: {A:", "special: {X:", r":26: unknown input 'X'"),
        ("along: {A: [1]}", "along: {A: [2]}", r":24: 'A' has the shape .*, and not the axes"),
        ("m: rows", "m: row", r":21: unknown name 'row'"),
        ("transB: all", "transC: all", r":19: unknown axis 'transC'"),
        ("rows: 2,", "lines: 2,", r":28: unknown name 'lines'"),
        ("rows: 2,", "rows: 100000,", r"more than 8 axes or 67108864 elements"),
        ("from: deep", "from: smoke", r":29: 'from' is standard or deep"),
        ("from: deep", "repeats: 5000", r":29: 'repeats' is a number up to 1000"),
        ("most: 300", "most: 2", r"needs least <= usual <= most"),
        ("most: 300", "most: 99999999999", r":14: "),
        ("open_cases: 6", "open_cases: 6000", r":31: "),
        ("along: {A: [1]}", "outputs: {Y: false}", r"'Y' is no optional output"),
        ("k: terms", "k: terms, rows: 1", r":21: 'rows' is a size or a choice already"),
        ("      C: {value: shift}", "      B: {shape: [7, 7]}", r"breaks inner_sizes_match"),
    ],
)
def test_a_bad_sweep_is_refused_with_its_place(tmp_path, old, new, cause):
    assert old in SWEEP
    with pytest.raises(InputError, match=f"spec.yaml.*{cause}"):
        plan_of(tmp_path, PLAIN + SWEEP.replace(old, new))


def test_a_given_zero_keeps_its_sign_whatever_was_made_before(tmp_path):
    for text, negative in (("-0.0", True), ("0.0", False)):
        case = plan_of(tmp_path, PLAIN.replace("value: 1,", f"value: {text},")).cases[0]
        assert np.signbit(case.inputs[2].values[0]) == negative
