"""An engine is told to refuse a node only in the words of the operator's text."""

import os
from dataclasses import replace

import pytest

from opconform.generate.plan import _Planner
from opconform.graph import signature
from opconform.spec.quotes import CHECKER_ACCEPTS, quote, why_invalid
from opconform.spec.spec import Depth
from public_surface import withdrawn_cases

EXCLUDES = "This attribute cannot be used simultaneously with auto_pad attribute."


def invalid_cases(spec, name=None):
    variants = [v for v in spec.variants if v.constraint and name in (None, v.name)]
    planner = _Planner(spec, Depth.STANDARD, 0) if variants else None
    return [case for variant in variants for case in planner.variant(variant)]


def unquoted(specs, texts):
    return [
        case.id
        for spec in specs
        for case in invalid_cases(spec)
        if not ((words := quote(spec, case)) and any(words in text for text in texts(case)))
    ]


def test_each_invalid_case_of_onnx_quotes_the_text_at_its_opset(specs):
    own = [spec for spec in specs.values() if not spec.declaration]
    assert not unquoted(own, lambda case: signature.texts(case.op, case.opset))


def test_each_invalid_case_of_a_vendor_quotes_its_definition(specs):
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    state = pytest.importorskip("onnxruntime.capi._pybind_state")
    schemas = {(schema.domain, schema.name): schema for schema in state.get_all_operator_schema()}
    declared = [spec for spec in specs.values() if spec.declaration]
    assert not unquoted(
        declared, lambda case: signature.schema_texts(schemas[signature.domain_and_type(case.op)])
    )


def test_a_withdrawn_case_is_in_no_spec(specs):
    withdrawn = set(withdrawn_cases())
    ops = {case.partition("-")[0] for case in withdrawn}
    assert not withdrawn & {case.id for op in ops for case in invalid_cases(specs[op])}


def test_a_case_is_left_out_at_opsets_whose_text_is_silent(specs):
    assert {case.opset for case in invalid_cases(specs["Split"], "parts_fill_axis")} == {13, 18}
    assert {case.opset for case in invalid_cases(specs["Mod"], "fmod_known")} == {13, 28}


def test_a_finding_has_the_quote_and_says_that_the_checker_accepts_the_model(project):
    project.opconform(
        *("run", "--op", "MaxPool", "--depth", "smoke", "--engine", "onnxruntime"),
        *("--jobs", 1, "--out", "out"),
    )
    (finding,) = (f for f in project.findings() if f["invalid"] == "pads_exclude_auto_pad")
    assert finding["requires"] == [
        f'ONNX says: "{EXCLUDES}"',
        "The node breaks this (pads_exclude_auto_pad), so it must be refused.",
        CHECKER_ACCEPTS,
    ]
    assert EXCLUDES in (project.folder / "out" / finding["ticket"]).read_text()


@pytest.mark.parametrize(
    ("op", "name", "start"),
    [
        ("Concat", "axis_in_range", 'ONNX says: "Accepted range'),
        ("com.microsoft.BiasGelu", "bias_is_1d", 'Its definition says: "The bias'),
    ],
)
def test_the_checker_is_not_named_if_it_rejects_or_does_not_know_the_node(specs, op, name, start):
    lines = why_invalid(specs[op], invalid_cases(specs[op], name)[-1])
    assert lines[0].startswith(start) and CHECKER_ACCEPTS not in lines


def test_without_words_that_the_text_has_only_the_constraint_is_named(specs):
    spec = specs["Concat"]
    case = invalid_cases(spec, "axis_in_range")[-1]
    others = [
        replace(spec, variants=tuple(replace(v, says=says) for v in spec.variants))
        for says in ((), ("No such sentence.",))
    ]
    for other in (None, *others):
        assert why_invalid(other, case) == [
            "The node breaks the constraint axis_in_range, so it must be refused."
        ]


def test_an_exported_case_is_quoted_unless_its_constraint_has_several_quotes(specs):
    def exported(op, name):
        return quote(specs[op], replace(invalid_cases(specs[op], name)[-1], origin=None))

    assert exported("MaxPool", "pads_exclude_auto_pad") == EXCLUDES
    assert exported("Resize", "scales_and_sizes") is None
