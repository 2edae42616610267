"""The model as a whole on one engine: which nodes it clears, and how it fails beyond its nodes."""

from collections.abc import Collection, Hashable, Mapping

from opconform.check import reasons, reproducers
from opconform.check.fault import WHOLE, Fault
from opconform.check.in_model import FailingNodes, InModelTest
from opconform.check.locate import FailingSubgraph, locate
from opconform.check.model_oracle import ModelOracle
from opconform.check.node_tester import NodeTester
from opconform.check.subgraph_runner import SubgraphRunner
from opconform.check.symptoms import are_alike, has_result, is_bad
from opconform.engines.session import Session
from opconform.graph.cutting import HOLDERS
from opconform.model.result import Judgement, Verdict
from opconform.oracle.compare import UNCOMPARED

MAX_SEARCHES = 2
FIXED_ONLY = "It runs the model only with the inputs' sizes fixed. With open sizes"
UNKNOWN_NODES = "It does not run the model with the nodes that nothing here can run"
ILL_FORMED_NODES = "It does not run the model with the nodes for which ONNX gives no result"
OTHER_BRANCH = Judgement(Verdict.NOT_RUN, f"{UNCOMPARED} which branch an If takes")
FURTHER = "Without the failing nodes, the rest does not run either"


def fault_at(runner: SubgraphRunner, subgraph: FailingSubgraph, label: str) -> Fault:
    numbers, judgement = runner.oracle.flat.numbers, subgraph.judgement
    last = numbers[subgraph.culprit.index] if subgraph.culprit else WHOLE
    among = list(dict.fromkeys(numbers[step.index] for step in subgraph.steps))
    return Fault(
        judgement.verdict, judgement.detail, {last: [label]}, subgraph=subgraph, among=among
    )


def _objection(runner: SubgraphRunner, verdict: Verdict) -> str:
    call = None if verdict.is_computed else runner.changed(fixed=False).stored_call()
    return reasons.objection(call, verdict) if call else ""


def _in_subgraph(
    runner: SubgraphRunner, holder: str, inner: Collection[int], symptom: Judgement
) -> tuple[SubgraphRunner, FailingSubgraph] | None:
    """Nodes that fail only where they are inside a node of the operator `holder`."""
    if holder not in HOLDERS or not inner:
        return None
    inside = runner.changed(inside=holder)
    if not are_alike(symptom, inside.run(inner)):
        return None
    subgraph = locate(inside, inner)
    return (inside, subgraph) if subgraph.steps else None


class WholeModelCheck:
    """`judgements` are by sample. `cleared` has the reason for each kind of cleared node."""

    def __init__(self, tester: NodeTester, session: Session, own_data: bool) -> None:
        self.tester, self.session, self.own_data = tester, session, own_data
        self.judgements: dict[str, Judgement] = {}
        self.cleared: dict[Hashable, str] = {}
        self.faults: list[Fault] = []
        self.notes: dict[str, str] = {}
        self.fixed = False
        self.guess: Fault | None = None
        """A fault that is laid to an If, as no node of the branch that it took shows it."""
        self._parts: dict[Fault, tuple[str, object]] = {}
        """For a fault that was searched for: what its parts ran inside, and the nodes' numbers."""

    def runner(self, oracle: ModelOracle) -> SubgraphRunner:
        """Several engines need the sizes when they load a model, and their users give them."""
        runner = SubgraphRunner(self.session, oracle, self.fixed)
        first = runner.run(runner.every)
        is_refused = first.verdict in (Verdict.REFUSED, Verdict.UNSUPPORTED)
        if is_refused and runner.graph.is_dynamic and not self.fixed:
            runner.fixed = self.fixed = True
            if has_result(runner.run(runner.every)):
                self.notes[FIXED_ONLY] = first.detail
        return runner

    def _is_known(self, runner: SubgraphRunner, label: str) -> bool:
        """Whether an earlier fault shows at this size too, or is taken to."""
        for fault, (inside, numbers) in self._parts.items():
            subgraph = fault.subgraph
            is_moot = len(self._parts) >= MAX_SEARCHES or not (subgraph and subgraph.steps)
            if not is_moot and subgraph and numbers == runner.oracle.flat.numbers:
                own = runner.changed(inside=inside) if inside else runner
                is_moot = is_bad(own.run({s.index for s in subgraph.steps}, [subgraph.tensor]))
            if is_moot:
                next(iter(fault.sizes.values())).append(label)
                return True
        return False

    def _add(self, runner: SubgraphRunner, subgraph: FailingSubgraph, fault: Fault) -> None:
        """Another size may run other nodes, and show the same fault among them."""
        for earlier in self._parts:
            if (earlier.verdict, earlier.sizes.keys()) == (fault.verdict, fault.sizes.keys()):
                next(iter(earlier.sizes.values())).extend(*fault.sizes.values())
                return
        fault.only = f"inside {'an' if runner.inside == 'If' else 'a'} {runner.inside}" * bool(
            runner.inside
        )
        fault.objection = _objection(runner, fault.verdict)
        if not fault.objection:
            fault.is_explained = bool(reproducers.scripted(runner, subgraph))
            fault.shown = reproducers.of_nodes(runner, subgraph, self.tester, self.own_data)
            nodes = {step.index for step in subgraph.steps}
            if nodes and fault.verdict != Verdict.TIMEOUT:
                fault.remedy = self.tester.remedy(
                    lambda s: (
                        runner.changed(session=s).run(nodes, [subgraph.tensor]).verdict
                        == Verdict.PASS
                    )
                )
        self._parts[fault] = runner.inside, runner.oracle.flat.numbers
        self.faults.append(fault)

    def search(self, runner: SubgraphRunner, kept: Collection[int], label: str) -> None:
        """These nodes fail together, and none of them does alone."""
        if self._is_known(runner, label):
            return
        subgraph, flat = locate(runner, kept), runner.oracle.flat
        if (loop := subgraph.culprit) and loop.node.subgraphs:
            inner = {n for n in runner.every if loop.index in flat.loops[n]}
            runner, subgraph = _in_subgraph(runner, loop.op, inner, subgraph.judgement) or (
                runner,
                subgraph,
            )
        self._add(runner, subgraph, fault_at(runner, subgraph, label))

    def search_branches(
        self, runner: SubgraphRunner, kept: Collection[int], symptom: Judgement, label: str
    ) -> None:
        """The model fails, and with its branches written out it does not fail in that way."""
        if self.guess:
            next(iter(self.guess.sizes.values())).append(label)
        if self.guess or self._is_known(runner, label):
            return
        flat, nodes = runner.oracle.flat, runner.model.nodes
        inner = {
            n for n in kept if nodes[flat.numbers[n]].holder is not None and n not in flat.added
        }
        if found := _in_subgraph(runner, "If", inner, symptom):
            self._add(*found, fault_at(*found, label))
            return
        quoted = (
            n
            for n in flat.branching
            if nodes[n].step.node.name and nodes[n].step.name in symptom.detail
        )
        sizes = {next(quoted, flat.branching[0]): [label]}
        whole = FailingSubgraph((), "", symptom)
        self.guess = Fault(symptom.verdict, symptom.detail, sizes, subgraph=whole)
        self.guess.objection = _objection(runner, symptom.verdict)

    def _left_out(self, runner: SubgraphRunner, label: str) -> None:
        """The model was compared without its random, unknown and ill-formed nodes.

        It must run with them, but an engine may refuse the last two kinds.
        """
        fallback, call = runner.fallback, runner.stored_call()
        if call is None or not is_bad(judged := runner.attempt(call, compare=False)[0]):
            return
        if fallback.unknown:
            self.notes[UNKNOWN_NODES] = judged.detail
        elif fallback.ill_formed and judged.verdict in (Verdict.REFUSED, Verdict.UNSUPPORTED):
            self.notes[ILL_FORMED_NODES] = judged.detail
        else:
            numbers = runner.oracle.flat.numbers
            sizes = {numbers[n]: [label] for n in sorted(fallback.random | fallback.ill_formed)}
            self.faults.append(Fault(judged.verdict, judged.detail, sizes))

    def take(
        self,
        runner: SubgraphRunner,
        label: str,
        groups: Mapping[Hashable, FailingNodes],
        confirmed: Collection[Hashable],
    ) -> frozenset[int]:
        """Returns the nodes that are not to blame for failing alone."""

        def without(kinds: Collection[Hashable]) -> frozenset[int]:
            return runner.every.difference(*(groups[kind].indices for kind in kinds))

        stored = whole = self.judgements[label] = runner.run(runner.every)
        if is_bad(stored) and runner.oracle.flat.branching and not runner.left_out:
            runner = runner.changed()
            whole = runner.run(runner.every)
            if has_result(stored) and runner.oracle.can_take_other_branch():
                stored = self.judgements[label] = OTHER_BRANCH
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
        if is_bad(stored) and not (is_bad(whole) and has_result(whole) == has_result(stored)):
            self.search_branches(runner, kept, stored, label)
        if is_bad(whole) and is_bad(symptom := runner.run(kept)):
            if symptom.verdict.is_computed or are_alike(symptom, whole):
                self.search(runner, kept, label)
            else:
                # Our cuts may be what it refuses.
                self.notes.setdefault(FURTHER, symptom.detail)
        elif not is_bad(whole) and len(self.judgements) == 1 and runner.left_out:
            self._left_out(runner, label)
        return kept
