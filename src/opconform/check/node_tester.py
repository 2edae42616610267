"""A real node on its own on an engine. Real data need more care than generated data."""

import contextlib
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from opconform.check.distinct_nodes import NodeCase
from opconform.engines.session import Call, Session
from opconform.examine import flaky
from opconform.examine.batches import CaseCalls, batches, run_batch
from opconform.examine.examine import examine
from opconform.examine.expectations import Loaded
from opconform.generate.cache import plan_for
from opconform.generate.source import SpecSource
from opconform.model.depth import Depth
from opconform.model.outcome import Outcome
from opconform.model.result import Choices, Judgement, Result, Verdict
from opconform.oracle.compare import judge_valid
from opconform.oracle.evaluation import NO_RESULT, node_readings
from opconform.oracle.gap import gap
from opconform.oracle.readings import best_result, hold_to, readings_taken
from opconform.spec.spec import Spec
from opconform_reference import Limits, Output, Reading
from opconform_reference.dtypes import is_float

# Engines may flush numbers below float32's normal range to zero, also on the way to a result.
FLUSHED = 2.0**-110
BATCH_NODES, BATCH_ELEMENTS = 25, 1 << 21
READING_CASES = 150
SLIGHT_SHARE = {"float32": 2.0**-17, "float16": 2.0**-17, "bfloat16": 2.0**-17, "float64": 2.0**-46}
SLIGHT = "it is outside the bound, but by less than 1e-5"
EQUAL_TERMS = "it is outside the bound only because equal terms round alike"


@dataclass(frozen=True)
class NodeResult:
    """A node `deviates` if ONNX lets the engine give another result than ours, and it does."""

    result: Result
    deviates: bool = False


def lenient(reading: Reading) -> Reading:
    """For a user's model, a zero's sign and a flushed subnormal are not worth an alarm."""

    def widened(output: Output) -> Output:
        def limits() -> Limits:
            own = output.limits
            return Limits(own.bound + FLUSHED, own.near + FLUSHED, own.also, own.tipped)

        if not is_float(output.dtype):
            return output
        if depends := output.depends:
            given = depends.given
            depends = replace(depends, given=lambda leader: widened(given(leader)))
        return replace(output, derive_limits=limits, depends=depends)

    return replace(reading, outputs=reading.outputs and list(map(widened, reading.outputs)))


def ours(node_case: NodeCase, outcome: Outcome) -> Judgement:
    """Under our own reading. No value is kept or named: they come from the user's weights."""
    return _judged(node_case, outcome, node_case.first)


def _judged(node_case: NodeCase, outcome: Outcome, reading: Reading) -> Judgement:
    judgement = judge_valid(outcome, lenient(reading))
    if judgement.verdict not in (Verdict.WRONG_VALUE, Verdict.IMPRECISE):
        return replace(judgement, actual=None)
    detail = f"{judgement.detail.partition(';')[0]}, by up to {node_case.off_by(judgement.gap)}"
    return replace(judgement, detail=detail, actual=None)


def _jittered(node_case: NodeCase) -> NodeCase:
    """The same signs and magnitudes, with no two terms equal."""
    rng, tensors = np.random.default_rng(0), dict(node_case.tensors)
    for port in node_case.case.inputs:
        if port.values is None and is_float(tensors[port.name].dtype):
            scaled = tensors[port.name].astype(np.float64) * rng.uniform(0.75, 1, port.shape)
            tensors[port.name] = np.asarray(scaled).astype(port.dtype)
    return node_case.of(node_case.case, tensors)


def _is_slight(node_case: NodeCase, outcome: Outcome) -> bool:
    """Approximations of Erf or Softplus miss a bound by a hair, or lose a result near zero.

    Where that matters to the nodes behind, the whole model shows it.
    """
    expected = node_case.first.outputs or ()
    return len(outcome.outputs) == len(expected) and all(
        actual.dtype == output.dtype
        and gap(actual, np.asarray(output.stored()), 1) <= SLIGHT_SHARE.get(actual.dtype.name, 0)
        for actual, output in zip(outcome.outputs, expected, strict=True)
    )


def _takes_liberty(node_case: NodeCase, outcome: Outcome) -> bool:
    """Whether a pass rests on a tie or on an element that ONNX leaves open."""
    for actual, output in zip(outcome.outputs, node_case.first.outputs or (), strict=True):
        if actual.tobytes() != output.stored().tobytes():
            limits = output.limits
            if not is_float(output.dtype) or limits.also or np.isinf(limits.bound).any():
                return True
    return False


def _our_failure(error: BaseException) -> Judgement:
    return Judgement(Verdict.NOT_RUN, f"our code failed with {type(error).__name__}")


def _first_judgement(node_case: NodeCase, outcome: Outcome) -> Judgement:
    try:
        return ours(node_case, outcome)
    except (*NO_RESULT, MemoryError) as error:
        return _our_failure(error)


class _NodeCall(CaseCalls):
    """A node in a batch. It keeps its last `outcome`, as other readings need the engine again."""

    def __init__(self, node_case: NodeCase) -> None:
        self.node_case, self.case, self.outcome = node_case, node_case.case, Outcome()

    @property
    def calls(self) -> list[Call]:
        return [self.node_case.call]

    def result(self, engine: str, outcomes: Sequence[Outcome]) -> Result:
        (self.outcome,) = outcomes
        return Result(self.case, engine, _first_judgement(self.node_case, self.outcome))


class NodeTester:
    """One engine, and what has been learnt of it. `remedies` have the same engine under other
    settings, each of which is known to avoid some faults."""

    def __init__(
        self, session: Session, specs: Mapping[str, Spec], remedies: Mapping[str, Session]
    ) -> None:
        self.session, self.specs, self.remedies = session, specs, remedies
        self.readings_taken: dict[tuple[str, frozenset[str]], Choices] = {}
        self.expectations: list[Loaded] = []
        self.set_aside = 0.0

    @contextlib.contextmanager
    def once(self) -> Iterator[None]:
        """Marks work that no further size repeats. Its seconds add up in `set_aside`."""
        began, before = time.monotonic(), self.set_aside
        yield
        self.set_aside = before + time.monotonic() - began

    def outcome(self, node_case: NodeCase) -> Outcome:
        return self.session.run([node_case.call])[0]

    def passes(self, node_case: NodeCase) -> bool:
        return ours(node_case, self.outcome(node_case)).verdict == Verdict.PASS

    def remedy(self, is_right_on: Callable[[Session], bool]) -> str:
        """The first that works."""
        for words, session in self.remedies.items():
            is_right = is_right_on(session)
            session.refresh()
            if is_right:
                return words
        return ""

    def remedy_for(self, node_case: NodeCase) -> str:
        return self.remedy(lambda session: NodeTester(session, {}, {}).passes(node_case))

    def _choices_taken(self, op: str, opset: int, disputes: frozenset[str]) -> Choices:
        """The readings that the engine takes in the suite's own cases, as the matrix finds them."""
        if (op, disputes) not in self.readings_taken and op in self.specs:
            planned = plan_for(SpecSource(self.specs[op]), Depth.STANDARD, 0).unpacked().cases
            opsets = {case.opset for case in planned}
            near = max((n for n in opsets if n <= opset), default=min(opsets))
            cases = [case for case in planned if not disputes.isdisjoint(case.disputes)]
            cases.sort(key=lambda c: (sum(v is True for v in c.features.values()), c.size))
            taken = readings_taken(examine(cases[:READING_CASES], [self.session]))
            self.readings_taken[op, disputes] = taken.get(near, {})
        return self.readings_taken.get((op, disputes), {})

    def held(self, result: Result) -> Result:
        """Another reading than ours is right only if the engine keeps to it."""
        if not result.reading or result.by_reading[0].verdict == Verdict.PASS:
            return result
        case = result.case
        with self.once():
            choices_taken = self._choices_taken(case.op, case.opset, frozenset(result.reading))
        return hold_to(result, {case.opset: choices_taken})

    def _beyond_ours(self, node_case: NodeCase, outcome: Outcome, first: Judgement) -> NodeResult:
        label, others = self.session.engine.label, list[Reading]()
        passed = Result(node_case.case, label, Judgement(Verdict.PASS))
        if _is_slight(node_case, outcome):
            return NodeResult(replace(passed, note=SLIGHT))
        if node_case.first.choices:
            others = list(node_readings(node_case.case, node_case.tensors))[1:]
        doubts = [doubt for reading in (node_case.first, *others) for doubt in reading.doubts]
        if doubts and first.verdict.is_computed:
            undefined = Judgement(Verdict.NOT_RUN, f"ONNX gives it no result: {doubts[0]}")
            return NodeResult(Result(node_case.case, label, undefined), deviates=True)
        # Even where ONNX lets an engine refuse the node, the model then does not run.
        judged = [_judged(node_case, outcome, reading) for reading in others if reading.outputs]
        result = self.held(best_result(node_case.case, label, [first, *judged]))
        if result.verdict == Verdict.IMPRECISE:
            with contextlib.suppress(*NO_RESULT):
                if self.passes(_jittered(node_case)):
                    return NodeResult(replace(passed, note=EQUAL_TERMS), deviates=True)
        return NodeResult(result, deviates=result.verdict == Verdict.PASS)

    def judge(self, node_case: NodeCase, outcome: Outcome) -> NodeResult:
        return self._concluded(node_case, outcome, _first_judgement(node_case, outcome))

    def _concluded(self, node_case: NodeCase, outcome: Outcome, first: Judgement) -> NodeResult:
        label = self.session.engine.label
        try:
            if first.verdict == Verdict.PASS:
                found = NodeResult(
                    Result(node_case.case, label, first), _takes_liberty(node_case, outcome)
                )
            elif first.verdict.is_computed:
                found = self._beyond_ours(node_case, outcome, first)
            else:
                found = NodeResult(Result(node_case.case, label, first, note=outcome.console))
        except (*NO_RESULT, MemoryError) as error:
            return NodeResult(Result(node_case.case, label, _our_failure(error)))
        result = replace(found.result, workarounds=outcome.workarounds, declared=outcome.declared)
        return replace(found, result=result)

    def _confirmed(self, node_case: NodeCase, outcome: Outcome, first: Judgement) -> NodeResult:
        found = self._concluded(node_case, outcome, first)
        result = flaky.with_reruns(
            found.result,
            self.session,
            lambda: self.judge(node_case, self.outcome(node_case)).result,
        )
        return replace(found, result=result)

    def examine(
        self, node_cases: Sequence[NodeCase], advance: Callable[[int], None]
    ) -> dict[NodeCase, NodeResult]:
        found: dict[NodeCase, NodeResult] = {}
        # An operator that the engine lacks then spoils few packs.
        by_op = sorted(node_cases, key=lambda node_case: node_case.case.op)
        for batch in batches(map(_NodeCall, by_op), BATCH_NODES, BATCH_ELEMENTS):
            results: dict[_NodeCall, Result] = {}
            run_batch(batch, self.session, results.update)
            for item in batch:
                first = results[item].judgement
                found[item.node_case] = self._confirmed(item.node_case, item.outcome, first)
            advance(len(batch))
        return found
