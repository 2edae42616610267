"""Each branch that turns what an engine did into a verdict, with engines that are stand-ins."""

import math

import numpy as np
import pytest

from opconform.engines.session import Session
from opconform.examine import flaky
from opconform.examine.examine import examine
from opconform.examine.unsupported import has_computed, is_left_out
from opconform.generate.source import Source
from opconform.graph.graph import Node, Value
from opconform.model.case import Case
from opconform.model.data import Data, tensors_of
from opconform.model.depth import Depth
from opconform.model.outcome import Outcome
from opconform.model.result import OUTDATED, Engine, Judgement, Result, Verdict, is_own_error
from opconform.oracle.compare import compare, judge_invalid, judge_valid
from opconform.oracle.evaluation import graph_outputs
from opconform.passes.consequences import harm
from opconform.passes.trial import Reason, Trial
from opconform_engines import adapter, worker
from opconform_reference import Limits, Reading
from opconform_reference import Output as Expected

ONE = np.ones(2, np.float32)
RIGHT = Reading({}, [Expected(ONE, ONE.dtype)], {}, ())


def one_node(op="Neg", size=6, **fields):
    x, y = Value("x", "float32", (size,), data="mixed"), Value.of_rank("y", "float32", 1)
    return Case(19, (Node(op, ("x",), ("y",), {}),), (x,), (y,), id=f"{op}{size}", **fields)


def right(call):
    return Outcome(graph_outputs(call.case, call.tensors))


def wrong(call):
    return Outcome([output + 1 for output in right(call).outputs])


class StandIn(Session):
    can_vary = True

    def __init__(self, alone, packed=None, reads_onnx=True):
        self.alone, self.packed, self.packs = alone, packed, math.inf if packed else 0
        self.reads_onnx, self.calls = reads_onnx, 0

    @property
    def engine(self):
        return Engine("stand-in", "stand-in", "1", {}, self.reads_onnx)

    def run(self, calls, waiting=None):
        self.calls += len(calls)
        return list(map(self.alone, calls))

    def run_packed(self, calls):
        return list(map(self.packed, calls))


def verdicts(cases, session):
    return [result.verdict for result in examine(cases, [session])]


@pytest.mark.parametrize(
    ("outcome", "earned"),
    [
        (Outcome([ONE]), Verdict.ACCEPTED_INVALID),
        (Outcome(verdict=Verdict.REFUSED), Verdict.PASS),
        (Outcome(verdict=Verdict.UNSUPPORTED), Verdict.PASS),
        (Outcome(verdict=Verdict.CRASH, raised=True), Verdict.PASS),
        (Outcome(verdict=Verdict.CRASH), Verdict.CRASH),
        (Outcome(verdict=Verdict.TIMEOUT), Verdict.TIMEOUT),
        (Outcome(verdict=Verdict.NOT_RUN), Verdict.NOT_RUN),
    ],
)
def test_an_invalid_case_passes_only_by_an_error(outcome, earned):
    assert judge_invalid(outcome).verdict == earned


@pytest.mark.parametrize(
    ("outcome", "reading", "earned"),
    [
        (Outcome([ONE]), RIGHT, Verdict.PASS),
        (Outcome([ONE, ONE]), RIGHT, Verdict.WRONG_SHAPE),
        (Outcome([]), RIGHT, Verdict.WRONG_SHAPE),
        (Outcome(verdict=Verdict.REFUSED), RIGHT, Verdict.REFUSED),
        (Outcome(verdict=Verdict.CRASH, raised=True), RIGHT, Verdict.CRASH),
        (Outcome(verdict=Verdict.REFUSED), Reading({}, [], {}, (), "dropout"), Verdict.UNSUPPORTED),
        (Outcome(verdict=Verdict.CRASH), Reading({}, [], {}, (), "dropout"), Verdict.CRASH),
        (Outcome(verdict=Verdict.REFUSED), Reading({}, None, {}, ()), Verdict.PASS),
        (Outcome([ONE]), Reading({}, None, {}, ()), Verdict.ACCEPTED_INVALID),
        (Outcome(verdict=Verdict.CRASH), Reading({}, None, {}, ()), Verdict.CRASH),
    ],
)
def test_a_valid_case_under_one_reading(outcome, reading, earned):
    assert judge_valid(outcome, reading).verdict == earned


def test_the_worst_output_decides_and_is_named():
    near = Expected(ONE, ONE.dtype, lambda: Limits(0.0, 0.5))
    found = compare([ONE + 0.25, ONE + 1, ONE], [near] * 3)
    assert (found.verdict, found.output, found.gap) == (Verdict.WRONG_VALUE, 1, 1.0)
    assert compare([ONE + 0.25, ONE], [near] * 2).verdict == Verdict.IMPRECISE


@pytest.mark.parametrize(("signed", "earned"), [(True, "wrong_value"), (False, "pass")])
def test_the_sign_of_zero_counts_only_where_the_text_fixes_it(signed, earned):
    zero = np.zeros(1, np.float32)
    expected = Expected(zero, zero.dtype, lambda: Limits(signed=signed))
    assert compare([-zero], [expected]).verdict == earned


def test_a_value_beyond_its_type_is_right_as_infinity():
    expected = Expected(np.array([1e6]), np.dtype("float16"))
    assert compare([np.array([np.inf], "float16")], [expected]).verdict == Verdict.PASS
    assert compare([np.array([65504], "float16")], [expected]).verdict == Verdict.WRONG_VALUE


@pytest.mark.parametrize("data", list(Data))
def test_a_fault_on_either_set_of_data_counts(data):
    case = one_node()
    bad = tensors_of(case, data)["x"]
    engine = StandIn(lambda call: (wrong if (call.tensors["x"] == bad).all() else right)(call))
    (result,) = examine([case], [engine])
    assert (result.verdict, result.judgement.data) == (Verdict.WRONG_VALUE, data)


def test_an_error_of_the_reference_blames_no_engine():
    (result,) = examine([one_node("NoSuchOperator")], [StandIn(lambda call: Outcome([ONE]))])
    assert is_own_error(result.verdict, result.judgement.detail)


def test_an_engine_that_does_not_read_onnx_gets_no_invalid_case():
    case = one_node(invalid="some_constraint")
    assert verdicts([case], StandIn(right, reads_onnx=False)) == []
    assert verdicts([case], StandIn(right)) == [Verdict.ACCEPTED_INVALID]


@pytest.mark.parametrize(
    ("packed", "alone", "earned"),
    [
        (wrong, right, Verdict.PASS),
        (wrong, wrong, Verdict.WRONG_VALUE),
        (lambda call: None, wrong, Verdict.WRONG_VALUE),
        (lambda call: None, right, Verdict.PASS),
    ],
)
def test_a_failure_in_a_packed_model_counts_only_if_it_repeats_alone(packed, alone, earned):
    cases = [one_node(size=size) for size in (4, 5, 6)]
    assert verdicts(cases, StandIn(alone, packed)) == [earned] * 3


@pytest.mark.parametrize(
    ("first", "again", "is_flaky"),
    [
        (Verdict.WRONG_VALUE, Verdict.WRONG_VALUE, False),
        (Verdict.WRONG_VALUE, Verdict.CRASH, False),
        (Verdict.IMPRECISE, Verdict.IMPRECISE, False),
        (Verdict.WRONG_VALUE, Verdict.IMPRECISE, True),
        (Verdict.CRASH, Verdict.PASS, True),
        (Verdict.PASS, Verdict.CRASH, False),
    ],
)
def test_a_failure_is_flaky_only_if_it_goes(first, again, is_flaky):
    def result(verdict):
        return Result(one_node(), "stand-in", Judgement(verdict))

    found = flaky.with_reruns(result(first), StandIn(right), lambda: result(again))
    assert (found.verdict, found.flaky) == (first, is_flaky)


def test_a_steady_failure_costs_few_reruns_and_a_pass_none():
    engine = StandIn(lambda call: (wrong if call.case.size == 4 else right)(call))
    results = examine([one_node(size=4), one_node(size=5)], [engine])
    engine.calls = 0
    assert not any(result.flaky for result in flaky.marked(results, engine, {}))
    assert engine.calls == flaky.RERUNS


@pytest.mark.parametrize(
    ("verdict", "detail", "features", "left_out", "computed"),
    [
        (Verdict.PASS, "", {}, False, True),
        (Verdict.WRONG_VALUE, "", {}, False, True),
        (Verdict.PASS, "a reading lets it refuse", {}, False, False),
        (Verdict.PASS, "", {"invalid": "rank"}, False, False),
        (Verdict.REFUSED, "no", {}, False, False),
        (Verdict.UNSUPPORTED, "no", {}, True, False),
        (Verdict.UNSUPPORTED, "no", {"invalid": "rank"}, False, False),
        (Verdict.NOT_RUN, "no translation", {}, True, False),
        (Verdict.NOT_RUN, "our code failed: KeyError()", {}, False, False),
        (Verdict.NOT_RUN, OUTDATED, {}, False, False),
    ],
)
def test_what_a_gate_counts_as_left_out_and_as_computed(
    verdict, detail, features, left_out, computed
):
    assert is_left_out(verdict, detail, features) == left_out
    assert has_computed(verdict, detail, features) == computed


@pytest.mark.parametrize(
    ("error", "earned"),
    [
        (adapter.UnsupportedError("no dilations"), "unsupported"),
        (adapter.NotMappedError("no translation"), "not_run"),
        (ChildProcessError("its compiler died"), "crash"),
        (KeyError("in the adapter itself"), "not_run"),
        (NotImplementedError("in the adapter itself"), "not_run"),
        (adapter.EngineError(MemoryError()), "crash"),
        (adapter.EngineError(RuntimeError("std::bad_alloc")), "crash"),
        (adapter.EngineError(NotImplementedError()), "unsupported"),
        (adapter.EngineError(RuntimeError("float16 is not supported")), "unsupported"),
        (adapter.EngineError(TypeError("unsupported operand type(s) for +")), "refused"),
        (adapter.EngineError(ValueError("bad pads")), "refused"),
    ],
)
def test_an_exception_in_a_worker(error, earned):
    assert worker._verdict(error, object())["verdict"] == earned


@pytest.mark.parametrize(
    ("went", "came", "harms"),
    [
        ((), ("Transpose",), True),
        (("Transpose",), ("Transpose", "Transpose"), True),
        (("Relu",), ("Transpose",), False),
        (("Transpose",), ("Transpose",), False),
        ((), ("Relu",), False),
    ],
)
def test_a_pass_harms_only_if_it_adds_transposes_for_nothing(went, came, harms):
    found = harm(Trial(("pass",), fired=True, went=went, came=came))
    assert (found and found.reason) == (Reason.HARM if harms else None)


def cancelling(large, **fields):
    """x + large - large. Where `large` is whole, exact data stay exact and general data do not."""
    x = Value("x", "float32", (64,), data="mixed")
    offset = Value("large", "float32", (), constant=True, values=(large,))
    nodes = (Node("Add", ("x", "large"), ("sum",), {}), Node("Sub", ("sum", "large"), ("y",), {}))
    return Case(19, nodes, (x, offset), (Value.of_rank("y", "float32", 1),), id="sum", **fields)


@pytest.mark.parametrize(
    ("large", "engine", "earned"),
    [
        (2.0**20, right, Verdict.PASS),
        (2.0**20, wrong, Verdict.WRONG_VALUE),
        (2.0**30, wrong, Verdict.NOT_RUN),
    ],
)
def test_a_graph_is_judged_on_the_data_that_can_be_compared(large, engine, earned):
    assert verdicts([cancelling(large)], StandIn(engine)) == [earned]


def test_a_source_leaves_out_a_case_that_can_be_compared_on_no_data():
    class Sums(Source):
        name = "Sums"

        def cases(self, depth, seed):
            return map(cancelling, (2.0**20, 2.0**30))

    (kept,) = Sums().plan(Depth.SMOKE, 0).cases
    assert kept.inputs[1].values == (2.0**20,)
