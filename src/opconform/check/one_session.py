"""The model prepared once and run at every size, as its users do, so that stale state shows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from opconform.check import pieces
from opconform.check.fault import WHOLE, Fault
from opconform.check.locate import FailingSubgraph, locate
from opconform.check.model_oracle import ModelOracle
from opconform.check.model_trace import RejectedError
from opconform.check.subgraph_runner import SubgraphRunner, digest, judged
from opconform.check.symptoms import are_alike, is_bad, may_be_right
from opconform.check.whole_model import fault_at
from opconform.engines.session import Call, Session
from opconform.generate.input_sizes import Sample
from opconform.graph.tensors import Tensors
from opconform.model.result import Judgement

STALE = "after another run of the same prepared model"
OracleOf = Callable[[Sample], ModelOracle]


@dataclass(frozen=True)
class _Turn:
    """`outputs` is the digest of what a fresh model gave, unless that was wrong or is not known."""

    sample: Sample
    fed: Tensors
    outputs: bytes | None


class OneSession:
    """It has the sizes at which the engine ran one and the same model."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.call: Call | None = None
        self.nodes: object = None
        self.runs: list[_Turn] = []
        self.fault: Fault | None = None
        self.sizes: list[str] = []

    def add(self, sample: Sample, runner: SubgraphRunner) -> None:
        if runner.whole is None:
            return
        (call, outputs), fallback = runner.whole, runner.fallback
        # A model that is cut at any other node than a random one has its sizes fixed.
        is_fixed = runner.fixed or fallback.unknown or fallback.ill_formed
        nodes = (runner.oracle.flat.numbers, runner.every) if runner.left_out else None
        if self.call is None:
            self.call, self.nodes = call, sample if is_fixed else nodes
        elif is_fixed or nodes != self.nodes:
            return
        is_right = not is_bad(runner.run(runner.every))
        self.runs.append(_Turn(sample, call.tensors, outputs if is_right else None))

    def _turns(self) -> list[_Turn]:
        """The first size comes back at the end. If it is the only one, other values go first."""
        first = self.runs[0]
        if self.runs[1:]:
            return [*self.runs, first]
        other = first.sample.with_other_values()
        fed = {name: other.inputs.get(name, array) for name, array in first.fed.items()}
        return [_Turn(other, fed, None), first]

    def _located(
        self,
        before: Sequence[_Turn],
        run: _Turn,
        oracle: ModelOracle,
        symptom: Judgement,
        oracle_of: OracleOf,
    ) -> Fault:
        for earlier in dict.fromkeys([before[0].sample, before[-1].sample]):
            try:
                runner = SubgraphRunner(
                    self.session, oracle, False, flat=True, after=oracle_of(earlier)
                )
            except RejectedError:
                continue
            if are_alike(symptom, runner.run(runner.every)):
                return fault_at(runner, locate(runner, runner.every), run.sample.label)
        whole = FailingSubgraph((), "", symptom)
        return Fault(symptom.verdict, symptom.detail, {WHOLE: [run.sample.label]}, subgraph=whole)

    def _is_right_afresh(self, call: Call, run: _Turn, oracle: ModelOracle) -> bool:
        """Where we have cut the model, that of the first size may not fit another."""
        (outcome,) = self.session.run(pieces.in_turn(call, [run.fed]))
        return may_be_right(judged(oracle, call.case.output_names, outcome)[0])

    def run(self, oracle_of: OracleOf) -> None:
        """Outputs that are not those of a fresh model, bit for bit, are held to the reference."""
        if self.call is None:
            return
        turns = self._turns()
        outcomes = self.session.run(pieces.in_turn(self.call, [turn.fed for turn in turns]))
        if outcomes[0].verdict is not None:
            return
        for number, (turn, outcome) in enumerate(zip(turns, outcomes, strict=True)):
            is_same = outcome.verdict is None and digest(outcome.outputs) == turn.outputs
            self.sizes += [turn.sample.label] * (
                turn.outputs is not None and turn.sample.label not in self.sizes
            )
            if number and turn.outputs is not None and not is_same:
                oracle = oracle_of(turn.sample)
                symptom = judged(oracle, self.call.case.output_names, outcome)[0]
                if is_bad(symptom) and self._is_right_afresh(self.call, turn, oracle):
                    found = self._located(turns[:number], turn, oracle, symptom, oracle_of)
                    self.fault = replace(found, only=STALE)
            if self.fault or outcome.verdict is not None:
                return
