"""Which of the nodes that fail on their own also fail where they stand in the model."""

from collections import ChainMap
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from opconform.check.distinct_nodes import NodeCase, node_case_of
from opconform.check.locate import nearest
from opconform.check.node_tester import NodeTester
from opconform.check.subgraph_runner import SubgraphRunner
from opconform.check.symptoms import has_result, is_bad, may_be_right
from opconform.graph.graph import Step
from opconform.graph.reading import LoadedGraph
from opconform.graph.tensors import Array, Tensors
from opconform.model.outcome import Outcome
from opconform.model.result import Result, Verdict
from opconform.oracle.error_rule import MARGIN
from opconform.oracle.evaluation import NO_RESULT, Watcher
from opconform.oracle.gap import gap
from opconform_reference import Reading

MAX_WHOLE_RUNS = 8
NEIGHBOURS = 6
RUNS = "it runs within the model"
RIGHT = "it is right within the model"
UNDECIDED = "other failures hide whether it is so within the model"


@dataclass(eq=False)
class FailingNodes:
    """Nodes that fail on their own in one way, and the `loops` in whose bodies they lie.

    `node_case` gives the case of the first. It is made on demand, as it holds large tensors.
    """

    result: Result
    node_case: Callable[[], NodeCase]
    steps: list[Step] = field(default_factory=list)
    loops: set[int] = field(default_factory=set)

    @property
    def indices(self) -> set[int]:
        return {step.index for step in self.steps} | self.loops


def alone_on(tester: NodeTester, graph: LoadedGraph, numbers: Collection[int]) -> Watcher:
    """A watcher that takes these nodes' results from the engine."""

    def watcher(step: Step, known: Tensors, reading: Reading) -> Sequence[Array] | None:
        if step.index not in numbers or step.node.subgraphs:
            return None
        outputs = list(tester.outcome(node_case_of(graph, step, known, reading)).outputs)
        if len(outputs) != sum(name in graph.used for name in step.writes):
            return None
        pairs = zip(step.writes, reading.outputs or (), strict=True)
        return [outputs.pop(0) if name in graph.used else own.stored() for name, own in pairs]

    return watcher


class InModelTest:
    def __init__(self, tester: NodeTester, runner: SubgraphRunner) -> None:
        self.tester, self.runner, self.graph = tester, runner, runner.graph

    def _may_hide(self, group: FailingNodes) -> bool:
        """A wrong value in the data may not reach the outputs. Anything else does, or is moot."""
        is_quiet = group.result.verdict in (Verdict.WRONG_VALUE, Verdict.IMPRECISE)
        return is_quiet and self.graph.on_data(group.steps[0])

    def _would_show(self, group: FailingNodes, outputs: Sequence[str]) -> bool:
        """Whether these outputs would be off if the engine erred in the model as it does alone."""
        oracle = self.runner.oracle
        watcher = alone_on(self.tester, self.graph, group.indices)
        if not (values := oracle.computed(watcher, outputs)):
            return True
        ours, least = oracle.values, MARGIN * oracle.close
        far = (name for name in outputs if gap(values.get(name, ours[name]), ours[name]) > least)
        return any(is_bad(oracle.judge(name, values[name])) for name in far)

    def _right_in_place(self, group: FailingNodes, kept: Collection[int]) -> bool:
        """The node within the model, held to its bound on the inputs that the engine gave it."""
        step, graph, runner = group.steps[0], self.graph, self.runner
        made = (name for name in step.reads if name in graph.producer and runner.is_telling(name))
        inner = [name for name in made if graph.producer[name].index in kept]
        own = [name for name in step.writes if name in graph.used]
        names = list(dict.fromkeys([*own, *inner, *runner.ends(kept)]))
        call = runner.call(kept, names)
        outputs = runner.session.run([call])[0].outputs if call else ()
        if len(outputs) != len(names):
            return False
        seen = ChainMap(dict(zip(names, outputs, strict=True)), runner.values)  # type: ignore[arg-type]
        case = group.node_case().case
        aliases = zip(case.nodes[0].inputs, step.node.inputs, strict=True)
        try:
            node_case = NodeCase.of(case, {ours: seen[name] for ours, name in aliases if name})
        except NO_RESULT:
            return False
        found = self.tester.judge(node_case, Outcome([seen[name] for name in own]))
        return found.result.verdict == Verdict.PASS

    def _unseen(self, group: FailingNodes, kept: Collection[int]) -> str | None:
        """The outputs are right with the `kept` nodes, which include the group."""
        verdict, ends = group.result.verdict, self.runner.ends(kept)
        if group.indices.isdisjoint(self.graph.upstream(ends, kept)):
            return UNDECIDED
        if not self._may_hide(group):
            return RIGHT if verdict.is_computed else RUNS
        if self._right_in_place(group, kept):
            return RIGHT
        is_telling = self.runner.run(kept).verdict == Verdict.PASS and verdict != Verdict.IMPRECISE
        if self.runner.runs_stored(kept):
            ends = [name for name in ends if name in self.runner.model.graph.output_names]
        return RIGHT if is_telling and self._would_show(group, ends) else None

    def _among_neighbours(self, group: FailingNodes, sound: Collection[int]) -> str | None:
        """Where the whole model cannot tell: the node with some nodes before it and after it."""
        graph, runner, first = self.graph, self.runner, group.steps[0]
        shapes = {number for number in runner.every if not graph.on_data(graph.steps[number])}
        usable, chain = {*sound, *(shapes if first.index in shapes else ())}, [first]
        for step in graph.steps[first.index + 1 :]:
            if step.index in usable and not set(chain[-1].writes).isdisjoint(step.reads):
                chain.append(step)
                if any(map(runner.is_telling, step.writes)):
                    break
        kept = {*nearest(runner, first, NEIGHBOURS, sound), *(step.index for step in chain)}
        kept |= shapes & usable
        outputs = [n for n in chain[-1].writes if runner.is_telling(n) or n in graph.output_names]
        judged, verdict = runner.run(kept, outputs) if outputs else None, group.result.verdict
        if judged and has_result(judged) and not verdict.is_computed:
            return RUNS
        if judged and may_be_right(judged):
            is_right = not self._may_hide(group) or self._right_in_place(
                group, graph.upstream(outputs, kept)
            )
            return RIGHT if is_right else None
        is_alike = judged is not None and judged.verdict == verdict
        return None if is_alike or any(map(runner.is_telling, first.writes)) else UNDECIDED

    def clear(
        self, groups: Sequence[FailingNodes], blamed: Sequence[FailingNodes]
    ) -> dict[FailingNodes, str]:
        """Why each of the `groups` that is not to blame is not. The `blamed` are left out."""
        runner, cleared = self.runner, dict[FailingNodes, str | None]()
        kept = runner.every.difference(*(group.indices for group in blamed))
        if groups and may_be_right(runner.run(kept)):
            cleared = {group: self._unseen(group, kept) for group in groups}
        elif groups and has_result(runner.run(kept)):
            cleared = {g: RUNS for g in groups if not g.result.verdict.is_computed}
        rest = [group for group in groups if group not in cleared]
        sound = kept.difference(*(group.indices for group in rest))
        for number, group in enumerate(rest):
            if number >= MAX_WHOLE_RUNS or is_bad(runner.run(sound)):
                cleared[group] = self._among_neighbours(group, sound)
            elif not is_bad(runner.run(sound | group.indices)):
                cleared[group] = self._unseen(group, sound | group.indices)
        return {group: reason for group, reason in cleared.items() if reason}
