"""Where a fault lies that no node shows on its own: bisection, then the fewest nodes around it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from opconform.check.subgraph_runner import SubgraphRunner
from opconform.check.symptoms import are_alike
from opconform.explain.reduce import reduce
from opconform.graph.graph import Step
from opconform.model.result import Judgement

NEIGHBOURS = (1, 2, 3, 4, 6, 8, 12, 16, 32)
MAX_ENDS = 4


@dataclass(frozen=True)
class FailingSubgraph:
    """The `steps` fail together, at the last one's `tensor`. With none, only the whole does."""

    steps: Sequence[Step]
    tensor: str
    judgement: Judgement

    @property
    def culprit(self) -> Step | None:
        """The node that the engine's error quotes, or else the last."""
        said = "" if self.judgement.verdict.is_computed else self.judgement.detail
        quoted = (s for s in self.steps if s.node.name and f'"{s.node.name}"' in said)
        return next(quoted, self.steps[-1] if self.steps else None)


def nearest(runner: SubgraphRunner, step: Step, count: int, within: Collection[int]) -> list[int]:
    """This node and those before it that work on data, breadth first."""
    graph, found = runner.graph, [step.index]
    for number in found:
        for name in graph.steps[number].reads:
            before = graph.producer.get(name)
            is_new = before and before.index in within and before.index not in found
            if before and is_new and graph.on_data(before) and len(found) < count:
                found.append(before.index)
    return found


def locate(runner: SubgraphRunner, kept: Collection[int]) -> FailingSubgraph:
    graph, (symptom, worst) = runner.graph, runner.worst(kept)

    def shows(nodes: Collection[int], tensor: str) -> bool:
        return are_alike(symptom, runner.run(nodes, [tensor]))

    if not symptom.verdict.is_computed and are_alike(symptom, runner.without_nodes()):
        return FailingSubgraph((), worst, symptom)
    ends = [worst] if worst else runner.ends(kept)[:MAX_ENDS]
    wrong = next((name for name in ends if name in graph.producer and shows(kept, name)), None)
    if wrong is None:
        return FailingSubgraph((), worst, symptom)
    cleared: set[int] = set()

    def earlier(tensor: str) -> Iterator[str]:
        """The middle of what comes before it. One that is passed over clears all before it."""
        while True:
            before = graph.upstream(graph.producer[tensor].reads, kept) - cleared
            steps = (graph.steps[number] for number in sorted(before))
            names = [name for step in steps for name in step.writes[:1] if runner.is_telling(name)]
            if not names:
                return
            yield (middle := names[len(names) // 2])
            cleared.update(graph.upstream([middle], kept))

    wrong = reduce(wrong, [earlier], lambda name: name if shows(kept, name) else None)
    last, everything = graph.producer[wrong], graph.upstream([wrong], kept)
    tried = (nearest(runner, last, count, kept) for count in NEIGHBOURS)
    fewest = next((nodes for nodes in tried if shows(nodes, wrong)), everything)
    return FailingSubgraph(
        [graph.steps[n] for n in sorted(fewest)], wrong, runner.run(fewest, [wrong])
    )
