"""Many cases in one model, and many in little memory."""

import json
from dataclasses import replace

import numpy as np
import onnxruntime

from opconform.engines.packing import named_apart
from opconform.engines.session import Call
from opconform.generate.coverage import Coverage
from opconform.generate.packed import BATCH, PackedPlan
from opconform.generate.plan import Plan
from opconform.graph.graph import Node, Value
from opconform.model.case import Case
from opconform.model.data import Data, tensors_of


def scaled(factor, *, data=None):
    inputs = (
        Value("A", "float32", (2,), data="mixed"),
        Value("B", "float32", (), True, data, None if data else (factor,)),
    )
    nodes = (Node("Mul", ("A", "B"), ("C",), {}),)
    return Case(14, nodes, inputs, (Value.of_rank("C", "float32", 1),), id=f"times {factor!r}")


def both_calls(case):
    first = Call(case, tensors_of(case, Data.EXACT))
    return [first, Call(case, tensors_of(case, Data.GENERAL), follows=first)]


def outputs(model, calls):
    fed = {t.name: c.tensors[t.name] for c in calls for t in c.case.inputs if not t.constant}
    return onnxruntime.InferenceSession(model).run(None, fed)


def test_models_that_are_named_apart_join_into_one():
    calls = [Call(case, tensors_of(case, Data.GENERAL)) for case in map(scaled, (2.0, 3.0, -1.0))]
    products = [call.tensors["A"] * call.tensors["B"] for call in calls]
    apart = named_apart(calls)
    np.testing.assert_equal(outputs(b"".join(call.model for call in apart), apart), products)


def test_only_calls_that_shared_a_model_still_do():
    apart = named_apart([*both_calls(scaled(2.0)), *both_calls(scaled(0, data="mixed"))])
    assert apart[0].model == apart[1].model
    assert len({call.case.outputs[0].name for call in apart}) == 3


def test_equal_parts_of_cases_are_one_object_and_lookalikes_stay_apart():
    alike = [replace(scaled(n), features={"factor": n}) for n in (0.0, -0.0, 0, False, 1, 1.0)]
    cases = [replace(case, id=f"{case.id} {n}") for n in range(BATCH) for case in alike]
    again = PackedPlan.of(Plan(cases, Coverage(1, 0, 0, [], {}))).unpacked().cases
    assert [json.dumps(c.to_json()) for c in again] == [json.dumps(c.to_json()) for c in cases]
    assert len({id(case.inputs[0]) for case in again}) == 1
    assert len({id(case.features) for case in again}) == len(alike)
