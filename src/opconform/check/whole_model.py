"""The model as a whole on one engine: which nodes it clears, and how it fails beyond its nodes."""

from collections.abc import Collection, Hashable, Mapping

from opconform.check import pieces, reasons, reproducers
from opconform.check.fault import WHOLE, Fault
from opconform.check.in_model import FailingNodes, InModelTest
from opconform.check.locate import locate
from opconform.check.model_oracle import ModelOracle
from opconform.check.node_tester import NodeTester
from opconform.check.subgraph_runner import SubgraphRunner
from opconform.check.symptoms import are_alike, has_result, is_bad
from opconform.engines.session import Session
from opconform.model.result import Judgement, Verdict

MAX_SEARCHES = 2
FIXED_ONLY = "It runs the model only with the inputs' sizes fixed. With open sizes"
UNKNOWN_NODES = "It does not run the model with the nodes that nothing here can run"
ILL_FORMED_NODES = "It does not run the model with the nodes for which ONNX gives no result"
FURTHER = "Without the failing nodes, the rest does not run either"


class WholeModelCheck:
    """`judgements` are by sample. `cleared` has the reason for each kind of cleared node."""

    def __init__(self, tester: NodeTester, session: Session, own_data: bool) -> None:
        self.tester, self.session, self.own_data = tester, session, own_data
        self.judgements: dict[str, Judgement] = {}
        self.cleared: dict[Hashable, str] = {}
        self.faults: list[Fault] = []
        self.notes: dict[str, str] = {}
        self.fixed = False

    def _runner(self, oracle: ModelOracle) -> SubgraphRunner:
        """Several engines need the sizes when they load a model, and their users give them."""
        runner = SubgraphRunner(self.session, oracle, self.fixed)
        first = runner.run(runner.every)
        is_refused = first.verdict in (Verdict.REFUSED, Verdict.UNSUPPORTED)
        if is_refused and runner.graph.is_dynamic and not self.fixed:
            runner.fixed = self.fixed = True
            if has_result(runner.run(runner.every)):
                self.notes[FIXED_ONLY] = first.detail
        return runner

    def _beyond_nodes(self, runner: SubgraphRunner, kept: frozenset[int], label: str) -> None:
        """The model still fails without the nodes that are to blame."""
        symptom = runner.run(kept)
        if not (symptom.verdict.is_computed or are_alike(symptom, runner.run(runner.every))):
            # Our cuts may be what it refuses.
            self.notes.setdefault(FURTHER, symptom.detail)
            return
        for fault in self.faults:
            nodes = {step.index for step in fault.subgraph.steps} if fault.subgraph else set()
            is_last = len(self.faults) >= MAX_SEARCHES
            if fault.subgraph and (
                is_last or not nodes or is_bad(runner.run(nodes, [fault.subgraph.tensor]))
            ):
                next(iter(fault.sizes.values())).append(label)
                return
        subgraph = locate(runner, kept)
        verdict, last = (
            subgraph.judgement.verdict,
            subgraph.culprit.index if subgraph.culprit else WHOLE,
        )
        fault = Fault(verdict, subgraph.judgement.detail, {last: [label]}, subgraph=subgraph)
        if not verdict.is_computed and (call := pieces.as_stored(runner.graph, runner.values)):
            fault.objection = reasons.objection(call.model, verdict)
        if not fault.objection:
            fault.is_explained = bool(reproducers.scripted(runner, subgraph))
            fault.shown = reproducers.of_nodes(runner, subgraph, self.tester, self.own_data)
        self.faults.append(fault)

    def _left_out(self, runner: SubgraphRunner, label: str) -> None:
        """The model was compared without its random, unknown and ill-formed nodes.

        It must run with them, but an engine may refuse the last two kinds.
        """
        graph, fallback = runner.graph, runner.fallback
        call = (
            runner.call(graph.live, graph.output_names)
            if self.fixed
            else pieces.as_stored(graph, runner.values)
        )
        if call is None or not is_bad(judged := runner.attempt(call, compare=False)[0]):
            return
        if fallback.unknown:
            self.notes[UNKNOWN_NODES] = judged.detail
        elif fallback.ill_formed and judged.verdict in (Verdict.REFUSED, Verdict.UNSUPPORTED):
            self.notes[ILL_FORMED_NODES] = judged.detail
        else:
            sizes = {number: [label] for number in sorted(fallback.random | fallback.ill_formed)}
            self.faults.append(Fault(judged.verdict, judged.detail, sizes))

    def take(
        self,
        oracle: ModelOracle,
        label: str,
        groups: Mapping[Hashable, FailingNodes],
        confirmed: Collection[Hashable],
    ) -> None:
        runner = self._runner(oracle)

        def without(kinds: Collection[Hashable]) -> frozenset[int]:
            return runner.every.difference(*(groups[kind].indices for kind in kinds))

        whole = self.judgements[label] = runner.run(runner.every)
        blamed = [kind for kind in groups if kind in confirmed and is_bad(whole)]
        # Nodes stay cleared until the model fails for a reason that is not yet known.
        is_known = self.faults or FURTHER in self.notes or not is_bad(whole)
        settled = () if not is_known and is_bad(runner.run(without(blamed))) else self.cleared
        tried = {k: s for k, s in groups.items() if k not in confirmed and k not in settled}
        freed = InModelTest(self.tester, runner).clear(
            list(tried.values()), [groups[k] for k in blamed]
        )
        self.cleared = {k: reason for k, reason in self.cleared.items() if k not in tried}
        self.cleared |= {kind: freed[one] for kind, one in tried.items() if one in freed}
        kept = without(groups.keys() - self.cleared.keys())
        if is_bad(whole) and is_bad(runner.run(kept)):
            self._beyond_nodes(runner, kept, label)
        elif not is_bad(whole) and len(self.judgements) == 1 and runner.every != runner.graph.live:
            self._left_out(runner, label)
