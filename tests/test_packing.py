"""Many cases in one model, and many in little memory."""

import contextlib
import json
from dataclasses import replace

import numpy as np
import onnxruntime
import pytest

from opconform.engines.engine_name import parse
from opconform.engines.opening import open_session
from opconform.engines.packing import pack
from opconform.engines.session import Call, ResourceLimits
from opconform.examine.examine import examine
from opconform.examine.examiner import Examiner
from opconform.generate.coverage import Coverage
from opconform.generate.packed import BATCH, PackedPlan
from opconform.generate.plan import Plan
from opconform.graph.graph import Node, Value
from opconform.model.case import Case
from opconform.model.data import Data, tensors_of
from test_verdicts import StandIn, right, wrong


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


def test_the_models_of_a_pack_join_into_one():
    calls = [Call(case, tensors_of(case, Data.GENERAL)) for case in map(scaled, (2.0, 3.0, -1.0))]
    products = [call.tensors["A"] * call.tensors["B"] for call in calls]
    parts, blobs = pack(calls)
    fed = {
        inputs[0][0]: call.tensors["A"] for (_, inputs, _), call in zip(parts, calls, strict=True)
    }
    session = onnxruntime.InferenceSession(b"".join(blobs[::2]))
    np.testing.assert_equal(session.run([outputs[0] for *_, outputs in parts], fed), products)


def test_only_calls_that_shared_a_model_still_do():
    parts, blobs = pack([*both_calls(scaled(2.0)), *both_calls(scaled(0, data="mixed"))])
    assert list(map(bool, blobs[::2])) == [True, False, True, True]
    assert len({outputs[0] for *_, outputs in parts}) == 3


@pytest.mark.parametrize("op", ["Pad", "ReduceMax", "QuantizeLinear", "Pow", "Resize", "TopK"])
def test_onnx_runtime_gives_in_packs_the_results_that_it_gives_alone(standard, op):
    """Among these are cases that it lacks, refuses and gets wrong."""
    cases = [case for case in standard[op].cases if not case.swept][:300]
    with contextlib.closing(open_session(parse("onnxruntime"), ResourceLimits())) as session:
        calls = [Call(c, tensors_of(c, Data.GENERAL)) for c in cases if session.can_pack(c)][:50]
        assert sum(map(bool, session.run_packed(calls))) > 10
        packed = examine(cases, [session])
        session.packs = 0
        assert packed == examine(cases, [session])
    assert len({result.verdict for result in packed}) >= 2


class RightInFullPacks(StandIn):
    """As an engine that reads stray memory, whose answer depends on a case's neighbours."""

    def run_packed(self, calls):
        return list(map(right if len(calls) == 2 * BATCH else wrong, calls))


def test_a_single_test_of_pytest_gets_the_verdict_of_a_whole_run():
    cases = [replace(scaled(0.5), id=str(n)) for n in range(BATCH + 10)]
    plan = PackedPlan.of(Plan(cases, Coverage(1, 0, 0, [], {})))
    session = RightInFullPacks(wrong, packed=wrong)
    whole = [r.verdict for batch in plan.batches for r in examine(batch.cases(), [session])]
    assert whole == ["pass"] * BATCH + ["wrong_value"] * 10
    for number in (7, BATCH + 7):
        assert Examiner(session).result(cases[number], cases).verdict == whole[number]


def test_equal_parts_of_cases_are_one_object_and_lookalikes_stay_apart():
    alike = [replace(scaled(n), features={"factor": n}) for n in (0.0, -0.0, 0, False, 1, 1.0)]
    cases = [replace(case, id=f"{case.id} {n}") for n in range(BATCH) for case in alike]
    again = PackedPlan.of(Plan(cases, Coverage(1, 0, 0, [], {}))).unpacked().cases
    assert [json.dumps(c.to_json()) for c in again] == [json.dumps(c.to_json()) for c in cases]
    assert len({id(case.inputs[0]) for case in again}) == 1
    assert len({id(case.features) for case in again}) == len(alike)
