"""A real node on its own on an engine. Real data need more care than generated data."""

import contextlib
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from opconform.check.twins import Lone
from opconform.check.yardstick import gap
from opconform.generate.cache import plan_for
from opconform.judge import flaky
from opconform.judge.compare import judge_valid
from opconform.judge.examine import examine
from opconform.judge.expectations import Loaded
from opconform.judge.readings import best_result, hold_to, stances
from opconform.model.case import Depth
from opconform.model.data import NO_RESULT, node_readings
from opconform.model.result import Choices, Judgement, Result, Verdict
from opconform.run import registry
from opconform.run.packing import side_by_side
from opconform.run.session import Outcome, Session
from opconform.spec.spec import Spec
from opconform_reference import Limits, Output, Reading
from opconform_reference.dtypes import is_float

# Engines may flush numbers below float32's normal range to zero, also on the way to a result.
FLUSHED = 2.0**-110
BATCH_NODES, BATCH_ELEMENTS = 25, 1 << 21
STANCE_CASES = 150
SLIGHT_SHARE = {"float32": 2.0**-17, "float16": 2.0**-17, "bfloat16": 2.0**-17, "float64": 2.0**-46}
SLIGHT = "it is outside the bound, but by less than 1e-5"
EQUAL_TERMS = "it is outside the bound only because equal terms round alike"


@dataclass(frozen=True)
class Alone:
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


def ours(lone: Lone, outcome: Outcome) -> Judgement:
    """Under our own reading. No value is kept or named: they come from the user's weights."""
    return _judged(outcome, lone.first)


def _judged(outcome: Outcome, reading: Reading) -> Judgement:
    judgement = judge_valid(outcome, lenient(reading))
    if judgement.verdict not in (Verdict.WRONG_VALUE, Verdict.IMPRECISE):
        return replace(judgement, actual=None)
    detail = f"{judgement.detail.partition(';')[0]}, by up to {judgement.gap:.2g}"
    return replace(judgement, detail=detail, actual=None)


def _jittered(lone: Lone) -> Lone:
    """The same signs and magnitudes, with no two terms equal."""
    rng, tensors = np.random.default_rng(0), dict(lone.tensors)
    for port in lone.case.inputs:
        if port.values is None and is_float(tensors[port.name].dtype):
            scaled = tensors[port.name].astype(np.float64) * rng.uniform(0.75, 1, port.shape)
            tensors[port.name] = np.asarray(scaled).astype(port.dtype)
    return Lone.of(lone.case, tensors)


def _is_slight(lone: Lone, outcome: Outcome) -> bool:
    """Approximations of Erf or Softplus miss a bound by a hair, or lose a result near zero.

    Where that matters to the nodes behind, the whole model shows it.
    """
    expected = lone.first.outputs or ()
    return len(outcome.outputs) == len(expected) and all(
        actual.dtype == output.dtype
        and gap(actual, np.asarray(output.stored()), 1) <= SLIGHT_SHARE.get(actual.dtype.name, 0)
        for actual, output in zip(outcome.outputs, expected, strict=True)
    )


def _takes_liberty(lone: Lone, outcome: Outcome) -> bool:
    """Whether a pass rests on a tie or on an element that ONNX leaves open."""
    for actual, output in zip(outcome.outputs, lone.first.outputs or (), strict=True):
        if actual.tobytes() != output.stored().tobytes():
            limits = output.limits
            if not is_float(output.dtype) or limits.also or np.isinf(limits.bound).any():
                return True
    return False


def _batches(lones: Sequence[Lone]) -> Iterator[list[Lone]]:
    batch: list[Lone] = []
    for lone in lones:
        elements = lone.case.size + sum(other.case.size for other in batch)
        if batch and (len(batch) == BATCH_NODES or elements > BATCH_ELEMENTS):
            yield batch
            batch = []
        batch.append(lone)
    yield from filter(None, [batch])


class Bench:
    """One engine, and what has been learnt of it."""

    def __init__(self, session: Session, specs: Mapping[str, Spec]) -> None:
        self.session, self.specs = session, specs
        self.stances: dict[tuple[str, frozenset[str]], Choices] = {}
        self.expectations: list[Loaded] = []
        self.set_aside = 0.0

    @contextlib.contextmanager
    def once(self) -> Iterator[None]:
        """Marks work that no further size repeats. Its seconds add up in `set_aside`."""
        began, before = time.monotonic(), self.set_aside
        yield
        self.set_aside = before + time.monotonic() - began

    def outcome(self, lone: Lone) -> Outcome:
        return self.session.run([lone.call])[0]

    def passes(self, lone: Lone) -> bool:
        return ours(lone, self.outcome(lone)).verdict == Verdict.PASS

    def _stance(self, op: str, opset: int, disputes: frozenset[str]) -> Choices:
        """The readings that the engine takes in the suite's own cases, as the matrix finds them."""
        if (op, disputes) not in self.stances and op in self.specs:
            planned = plan_for(self.specs[op], Depth.STANDARD, 0).unpacked().cases
            opsets = {case.opset for case in planned}
            near = max((n for n in opsets if n <= opset), default=min(opsets))
            cases = [case for case in planned if not disputes.isdisjoint(case.disputes)]
            cases.sort(key=lambda c: (sum(v is True for v in c.features.values()), c.size))
            taken = stances(examine(cases[:STANCE_CASES], [self.session]))
            self.stances[op, disputes] = taken.get(near, {})
        return self.stances.get((op, disputes), {})

    def held(self, result: Result) -> Result:
        """Another reading than ours is right only if the engine keeps to it."""
        if not result.reading or result.by_reading[0].verdict == Verdict.PASS:
            return result
        case = result.case
        with self.once():
            stance = self._stance(case.op, case.opset, frozenset(result.reading))
        return hold_to(result, {case.opset: stance})

    def _beyond_ours(self, lone: Lone, outcome: Outcome, first: Judgement) -> Alone:
        label, others = self.session.engine.label, list[Reading]()
        passed = Result(lone.case, label, Judgement(Verdict.PASS))
        if _is_slight(lone, outcome):
            return Alone(replace(passed, note=SLIGHT))
        if lone.first.choices:
            others = list(node_readings(lone.case, lone.tensors))[1:]
        doubts = [doubt for reading in (lone.first, *others) for doubt in reading.doubts]
        if doubts and first.verdict.is_computed:
            undefined = Judgement(Verdict.NOT_RUN, f"ONNX gives it no result: {doubts[0]}")
            return Alone(Result(lone.case, label, undefined), deviates=True)
        # Even where ONNX lets an engine refuse the node, the model then does not run.
        judged = [_judged(outcome, reading) for reading in others if reading.outputs]
        result = self.held(best_result(lone.case, label, [first, *judged]))
        if result.verdict == Verdict.IMPRECISE:
            with contextlib.suppress(*NO_RESULT):
                if self.passes(_jittered(lone)):
                    return Alone(replace(passed, note=EQUAL_TERMS), deviates=True)
        return Alone(result, deviates=result.verdict == Verdict.PASS)

    def judge(self, lone: Lone, outcome: Outcome) -> Alone:
        label = self.session.engine.label
        try:
            first = ours(lone, outcome)
            if first.verdict == Verdict.PASS:
                found = Alone(Result(lone.case, label, first), _takes_liberty(lone, outcome))
            elif first.verdict.is_computed:
                found = self._beyond_ours(lone, outcome, first)
            else:
                found = Alone(Result(lone.case, label, first, note=outcome.console))
        except (*NO_RESULT, MemoryError) as error:
            failed = Judgement(Verdict.NOT_RUN, f"our code failed with {type(error).__name__}")
            return Alone(Result(lone.case, label, failed))
        result = replace(found.result, workarounds=outcome.workarounds, declared=outcome.declared)
        return replace(found, result=result)

    def _confirmed(self, lone: Lone, outcome: Outcome) -> Alone:
        found = self.judge(lone, outcome)
        result = flaky.with_reruns(
            found.result, self.session, lambda: self.judge(lone, self.outcome(lone)).result
        )
        return replace(found, result=result)

    def _together(self, batch: Sequence[Lone]) -> dict[Lone, Outcome]:
        """The outcomes of those that pass in one model. Any other must run alone."""
        engine = self.session.engine
        is_slow = engine.reads_onnx and registry.entry(engine.name).cost > 1
        if not is_slow or len(batch) == 1:
            return {}
        (outcome,) = self.session.run([side_by_side([lone.call for lone in batch])])
        outputs, passed = list(outcome.outputs), dict[Lone, Outcome]()
        for lone in batch if outcome.verdict is None else ():
            count = len(lone.case.outputs)
            own, outputs = Outcome(outputs[:count]), outputs[count:]
            with contextlib.suppress(*NO_RESULT):
                passed |= {lone: own} if ours(lone, own).verdict == Verdict.PASS else {}
        return passed

    def examine(self, lones: Sequence[Lone], advance: Callable[[int], None]) -> dict[Lone, Alone]:
        found: dict[Lone, Alone] = {}
        # An operator that the engine lacks then spoils few packs.
        for batch in _batches(sorted(lones, key=lambda lone: lone.case.op)):
            outcomes = self._together(batch)
            rest = [lone for lone in batch if lone not in outcomes]
            outcomes.update(zip(rest, self.session.run([lone.call for lone in rest]), strict=True))
            found |= {lone: self._confirmed(lone, outcomes[lone]) for lone in batch}
            advance(len(batch))
        return found
