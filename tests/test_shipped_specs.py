"""The shipped specs against `onnx.defs`, and against ONNX's checker and shape inference."""

import re

import numpy as np
import onnx
import pytest
from onnx import defs

from opconform import resources
from opconform.graph.signature import declaration_of
from opconform.graph.writing import serialize
from opconform.matrix.pages.left_out import LEFT_OUT
from opconform.model.boundary import as_fed
from opconform.model.data import Data, tensors_of
from opconform.oracle.evaluation import NESTED, node_readings
from opconform.spec.loader import load_specs
from opconform_reference.evaluation import OPERATORS

SCHEMAS = [schema for schema in defs.get_all_schemas_with_history() if not schema.domain]
# Nodes that the schema allows, and on which ONNX's own inference fails.
INFERENCE_FAULTS = {
    # Its function before opset 29 holds float32 constants, and needs `axes` to be written out.
    "MeanVarianceNormalization": r"inconsistent type tensor\(float\)|op_type:Constant",
    # It reads constant axes as int64.
    "Pad": "ParseData type mismatch for tensor: axes",
    # It stops half way at an output_shape that is smaller than the input.
    "ConvTranspose": "differ in rank",
}


def current_schemas(op):
    """Every version that is in force at some opset from 11 on, or else the last one."""
    own = sorted((s for s in SCHEMAS if s.name == op), key=lambda schema: schema.since_version)
    ends = [schema.since_version for schema in own[1:]] + [99]
    live = [s for s, end in zip(own, ends, strict=True) if end > 11 and not s.deprecated]
    return live or [s for s in own if not s.deprecated][-1:]


def of_onnx(by_operator):
    """`onnx.defs` and ONNX's checker know nothing of an operator that a spec declares."""
    return {op: entry for op, entry in dict(by_operator).items() if not declaration_of(op)}


def test_every_operator_has_a_spec_or_a_reason(specs):
    left_out = [op for _, ops in LEFT_OUT.values() for op in ops]
    assert sorted([*of_onnx(specs), *left_out]) == sorted({schema.name for schema in SCHEMAS})
    assert set(specs) == {*OPERATORS, *NESTED}
    assert len(of_onnx(specs)) >= 199


def test_every_attribute_is_on_an_axis_and_takes_several_values(specs, standard):
    fixed = []
    for op, spec in of_onnx(specs).items():
        for name in {name for schema in current_schemas(op) for name in schema.attributes}:
            values = {str(c.node.attributes.get(name)) for c in standard[op].cases if not c.invalid}
            source = spec.attributes.get(name)
            if source is None or not spec.axes_behind(source.names) or len(values) < 2:
                fixed.append(f"{op}.{name}")
    assert sorted(fixed) == ["Constant.value_string", "Constant.value_strings"]


def test_every_version_and_every_optional_input_and_output_has_a_case(specs, standard):
    missing = []
    for op in of_onnx(specs):
        valid = [case for case in standard[op].cases if not case.invalid]
        versions = {defs.get_schema(op, opset).since_version for opset in {c.opset for c in valid}}
        schemas = current_schemas(op)
        missing += [f"{op}-{s.since_version}" for s in schemas if s.since_version not in versions]
        for kind in ("inputs", "outputs"):
            used = {name for case in valid for name in getattr(case.node, kind)}
            optional = (p.name for p in getattr(schemas[-1], kind) if p.option.name == "Optional")
            missing += [f"{op}.{name}" for name in optional if name not in used]
    assert missing == []


def test_every_input_and_every_type_of_the_first_has_a_case(specs, standard):
    lacking = {}
    for op, spec in of_onnx(specs).items():
        if op in NESTED:
            continue
        valid = [case for case in standard[op].cases if not case.invalid]
        used = {re.sub(r"_\d+$", "", t.name) for case in valid for t in case.inputs}
        assert used >= {re.sub(r"_\d+$", "", name) for name in spec.signature.inputs}, op
        for first in list(spec.signature.inputs.values())[:1]:
            numbers = {dtype for dtype in first.dtypes if not dtype.startswith("complex")}
            lacking[op] = numbers - {case.inputs[0].dtype for case in valid}
    assert {op: dtypes for op, dtypes in lacking.items() if dtypes} == {
        "BitCast": {"bool", "int2", "int4", "uint2", "uint4", "float4_e2m1fn", "float8_e8m0fnu"}
        | {"float8_e4m3fn", "float8_e4m3fnuz", "float8_e5m2", "float8_e5m2fnuz"},
        "Col2Im": {"bool"},
        "GridSample": {"int8", "int16", "uint16", "uint32", "uint64"},
        "QLinearMatMul": {"float8_e4m3fnuz", "float8_e5m2", "float8_e5m2fnuz"},
    }


def test_a_declared_operator_cites_a_source_and_has_its_required_inputs(specs, standard):
    for op in dict(specs).keys() - of_onnx(specs).keys():
        assert declaration_of(op).sources, op
        required = {name for name, p in specs[op].signature.inputs.items() if not p.optional}
        valid = [case for case in standard[op].cases if not case.invalid]
        assert required <= {name for case in valid for name in case.node.inputs}, op


def test_an_operator_with_rules_for_its_shapes_has_invalid_cases(specs, standard):
    for op, spec in specs.items():
        if spec.family in ("conv", "pool", "resize", "pad", "layout", "indexing", "linalg"):
            assert any(case.invalid for case in standard[op].cases), op


def test_the_specs_that_are_compiled_on_demand_are_all_of_them(specs):
    eager = load_specs(resources.SPECS)
    assert [(op, s.digest) for op, s in eager.items()] == [
        (op, s.digest) for op, s in specs.items()
    ]


@pytest.mark.parametrize("half", [0, 1])
def test_onnx_accepts_each_case_and_infers_the_references_shapes(specs, standard, half):
    """An engine must not be blamed for refusing what ONNX itself refuses."""
    disagreements = set()
    for plan in [standard[op] for op in of_onnx(specs)][half::2]:
        for case in (c for c in plan.cases[:: 1 + len(plan.cases) // 250] if not c.invalid):
            tensors = tensors_of(case, Data.GENERAL)
            model = onnx.load_from_string(serialize(as_fed(case), tensors))
            try:
                onnx.checker.check_model(model)
                inferred = onnx.shape_inference.infer_shapes(model, True, True).graph.output
            except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
                if not re.search(INFERENCE_FAULTS.get(case.op, "$^"), str(error)):
                    disagreements.add((case.id, str(error)))
                continue
            # Attention's inference takes a symbolic hidden size for 0.
            unknown = 0 if case.op == "Attention" and case.features["open_sizes"] else None
            sizes = [
                [
                    d.dim_value if d.HasField("dim_value") and d.dim_value != unknown else None
                    for d in p.type.tensor_type.shape.dim
                ]
                for p in inferred
            ]
            if not any(
                all(
                    n in (None, m)
                    for known, output in zip(sizes, reading.outputs, strict=True)
                    if isinstance(output.value, np.ndarray) and (known or not case.wrappers)
                    for n, m in zip(known, output.value.shape, strict=True)
                )
                for reading in node_readings(case, tensors)
                if reading.outputs
            ):
                disagreements.add((case.op, case.id))
    assert disagreements == set()
