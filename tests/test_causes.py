"""Findings under their causes, their titles, and the pages that begin with them."""

import json
from dataclasses import replace

import numpy as np
import pytest

from opconform.explain.failure_groups import Symptom, clears, group_failures
from opconform.explain.narrowing import narrowing_of
from opconform.generate.cache import plan_for
from opconform.matrix.causes.engine_notes import notes_of, notes_on
from opconform.model.data import Data, tensors_of
from opconform.model.depth import Depth
from opconform.model.finding import Condition, Rule
from opconform.model.result import Engine, Judgement, Result, Verdict
from opconform.oracle.evaluation import graph_outputs
from opconform.resources import ENGINE_NOTES
from opconform.spec import expression
from opconform.spec.yaml_file import option_place
from opconform.store.finding_wording import headline
from opconform.store.records import FindingRecord
from opconform.store.rule_wording import plainly

TEN = ("Abs", "Add", "Concat", "Flatten", "Mul", "Neg", "Relu", "Sigmoid", "Sqrt", "Tanh")
RUN = ("run", "--depth", "smoke", "--jobs", 1, "--out", "out")
NARROWS = """
    if any(tensor.dtype == np.float64 for tensor in tensors.values()):
        outputs = [output.astype(np.float32).astype(output.dtype) for output in outputs]
"""
MISHANDLES_EMPTY = """
    if not all(tensor.size for tensor in tensors.values()):
        if graph.node[0].op_type < "N":
            raise RuntimeError(f"{graph.node[0].op_type} has met a size of zero")
        outputs = [np.zeros(1, output.dtype) for output in outputs]
"""
IGNORES_DILATIONS = """
    if graph.node[0].op_type in ("Conv", "MaxPool"):
        kept = [a for a in graph.node[0].attribute if a.name != "dilations"]
        del graph.node[0].attribute[:]
        graph.node[0].attribute.extend(kept)
        outputs = Node(self.model, tensors).run()
"""


def ops(*names):
    return [word for name in names for word in ("--op", name)]


def causes(project, engine=None, tier=None):
    found = json.loads((project.folder / "out/causes.json").read_text())
    return [c for c in found if engine in (None, c["engine"]) and tier in (None, c["tier"])]


@pytest.fixture(scope="module")
def edgy(shared_project):
    project = shared_project
    engines = [project.backend("narrows", NARROWS), project.backend("empty", MISHANDLES_EMPTY)]
    project.opconform(
        *RUN, *ops(*TEN), "--budget", 0, "--engine", engines[0], "--engine", engines[1]
    )
    return project


@pytest.mark.parametrize(
    ("engine", "words"),
    [("backend:narrows", "computes float64 in float32"), ("backend:empty", "empty tensors")],
)
def test_one_thing_over_ten_operators_is_one_edge_cause(edgy, engine, words):
    (cause,) = (c for c in causes(edgy, engine) if c["tier"] != "invalid")
    assert (cause["tier"], cause["kind"]) == ("edge", "fault")
    assert words in cause["title"] and len(cause["operators"]) >= 8


def test_each_finding_has_one_cause_and_each_line_a_tier(edgy):
    named = [name for cause in causes(edgy) for name in cause["findings"]]
    assert sorted(named) == sorted(finding["name"] for finding in edgy.findings())
    assert all(line["tier"] == line["features"]["tier"] for line in edgy.results())
    assert {line["tier"] for line in edgy.results()} == {"ordinary", "edge", "invalid"}


def test_a_cell_with_only_edge_failures_is_green_with_a_small_mark(edgy):
    front = (edgy.folder / "out/README.md").read_text()
    (row,) = (line for line in front.splitlines() if line.startswith("| [Relu](ops/Relu.md)"))
    assert row.count("| ✅ ") == 2 and row.count("edge&nbsp;") == 2
    assert front.index("computes float64 in float32") < front.index("| [Relu]")
    page = (edgy.folder / "out/ops/Relu.md").read_text()
    assert page.index("## Options") < page.index("| `dtype`") < page.index("## Causes")


def test_the_difference_in_float64_can_be_seen(edgy):
    for finding in edgy.findings():
        assert finding["smallest"]["actual"] not in finding["smallest"]["expected"]


def test_explain_takes_a_cause(edgy):
    cause = causes(edgy, "backend:narrows")[0]
    shown = edgy.opconform("explain", cause["id"], "--out", "out").stdout
    assert cause["title"] in shown and all(name in shown for name in cause["findings"])


def test_an_ignored_option_is_one_cause_with_a_workaround(project):
    engine = project.backend("undilated", IGNORES_DILATIONS)
    project.opconform(*RUN, *ops("Conv", "MaxPool"), "--engine", engine)
    first = causes(project, tier="ordinary")[0]
    assert first["title"] == "backend:undilated ignores dilations in Conv and MaxPool"
    forms = {form for f in project.findings() if f["op"] == "Conv" for form in f["workarounds"]}
    assert forms == {"a filter with zeros for its dilation"}


def result(case, verdict):
    return Result(case, "", Judgement(verdict))


def test_a_fault_of_ordinary_input_is_not_joined_with_one_of_edge_cases(sources):
    def fails(case):
        is_lowest = case.lead.dtype == "int8" and case.features["lowest_last"]
        return is_lowest or "large_integers" in case.unusual

    valid = [
        case
        for case in plan_for(sources["Sub"], Depth.STANDARD, 0).unpacked().cases
        if not case.invalid
    ]
    results = [result(c, Verdict.WRONG_VALUE if fails(c) else Verdict.PASS) for c in valid]
    assert {(str(group.rule), group.needs) for group in group_failures(results)} == {
        ("dtype == 'int8' and lowest_last", ""),
        ("'large_integers' in unusual", "large_integers"),
    }


def test_a_wrong_answer_does_not_clear_a_refusal(smoke):
    refusal, case = Symptom(Verdict.REFUSED, "no", None), smoke("Relu")[0]
    cleared = {verdict for verdict in Verdict if clears(refusal, result(case, verdict))}
    assert cleared == {Verdict.PASS, Verdict.IMPRECISE}


@pytest.fixture
def finding(edgy):
    return FindingRecord(**edgy.findings()[0])


def test_always_and_whenever_are_said_only_of_all_cases(finding):
    def said(**fields):
        plain = {"verdicts": [Verdict.WRONG_VALUE], "exact": True, "on_some_values": False}
        return headline(finding.model_copy(update={**plain, **fields}))

    assert said(when="true") == "wrong values always"
    assert said(when="true", exact=False) == "wrong values on some inputs"
    assert said(when="bias") == "wrong values whenever bias"
    assert said(when="bias", on_some_values=True) == "wrong values on some inputs when bias"


def test_a_rule_in_plain_words():
    glossary = {
        "grouped": "group is above 1",
        "finite": "no input holds NaN",
        "bias": "there is a bias",
    }
    conditions = [
        ("mode", "in", ("a", "b")),
        ("grouped", "set"),
        ("finite", "unset"),
        ("bias", "unset"),
    ]
    rule = Rule(tuple(Condition(*condition) for condition in conditions))
    assert plainly(rule, {}, glossary) == (
        "when mode is a or b, group is above 1 and some input holds NaN, unless there is a bias"
    )


def test_a_trait_that_is_explained_by_a_question_goes_by_its_name():
    glossary = {"shortfall": "how far below zero the padding is", "axes": "how many axes are cut"}
    rule = Rule((Condition("shortfall", "==", 3), Condition("axes", "==", 2)))
    assert plainly(rule, {}, glossary) == (
        "when shortfall is 3 and the number of axes that are cut is 2"
    )


def test_a_documented_limit_needs_its_evidence(finding):
    engine = Engine("openvino", "openvino", "1", {"device": "CPU"}, True)
    narrows = finding.model_copy(update={"narrowing": "float64_in_float32"})
    assert notes_on(engine, narrows, [{"tier": "ordinary"}]) == (None, None)
    assert notes_on(engine, narrows, edge := [{"tier": "edge"}])[0].link.startswith(
        "https://docs.openvino.ai/"
    )
    assert notes_on(engine, narrows.model_copy(update={"narrowing": ""}), edge) == (None, None)
    assert notes_on(replace(engine, settings={"device": "GPU"}), narrows, edge) == (None, None)


def test_the_notes_speak_of_features_that_exist(sources):
    for notes in map(notes_of, (path.stem for path in ENGINE_NOTES.iterdir())):
        for entry in (*notes.limits, *notes.converter):
            for op in entry.ops or ["Relu"]:
                when = expression.parse(entry.when, option_place(entry.link))
                when.check_names(set(sources[op].feature_names))


def test_a_limit_gets_no_text_for_the_tracker(project):
    project.opconform(*RUN, *ops("SwiGLU"), "--engine", "onnxruntime")
    (limit,) = (cause for cause in causes(project) if cause["kind"] == "limit")
    assert limit["title"] == "ONNX Runtime lacks SwiGLU" and limit["links"]
    (name,) = limit["findings"]
    assert (project.folder / f"out/repro/{name}.py").exists()
    assert not (project.folder / f"out/repro/{name}.md").exists()


def test_a_narrowing_must_reproduce_the_output(smoke):
    case = next(c for c in smoke("Sigmoid") if c.lead.dtype == "float32" and c.size > 20)
    (right,) = graph_outputs(case, tensors_of(case, Data.GENERAL))

    def narrowing(actual):
        judgement = Judgement(Verdict.IMPRECISE, data=Data.GENERAL, actual=actual)
        return narrowing_of([Result(case, "", judgement)])

    assert narrowing(right.astype(np.float16).astype(np.float32)) == "float32_in_float16"
    assert narrowing(right * np.float32(1.0003)) == ""
    assert narrowing(np.full_like(right, np.inf)) == narrowing(np.zeros_like(right)) == ""
