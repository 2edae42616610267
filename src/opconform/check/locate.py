"""Where a fault lies that no node shows on its own: bisection, then the fewest nodes around it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from opconform.check.graph import Step
from opconform.check.whole import Stage
from opconform.check.yardstick import Standing

NEIGHBOURS = (1, 2, 3, 4, 6, 8, 12, 16, 32)
MAX_ENDS = 4


@dataclass(frozen=True)
class Spot:
    """The `steps` fail together, at the last one's `tensor`. With none, only the whole does."""

    steps: Sequence[Step]
    tensor: str
    standing: Standing

    @property
    def culprit(self) -> Step | None:
        """The node that the engine's error quotes, or else the last."""
        said = "" if self.standing.verdict.is_computed else self.standing.detail
        quoted = (s for s in self.steps if s.proto.name and f'"{s.proto.name}"' in said)
        return next(quoted, self.steps[-1] if self.steps else None)


def nearest(stage: Stage, step: Step, count: int, within: Collection[int]) -> list[int]:
    """This node and those before it that work on data, breadth first."""
    graph, found = stage.graph, [step.index]
    for number in found:
        for name in graph.steps[number].reads:
            before = graph.producer.get(name)
            is_new = before and before.index in within and before.index not in found
            if before and is_new and graph.on_data(before) and len(found) < count:
                found.append(before.index)
    return found


def locate(stage: Stage, kept: Collection[int], symptom: Standing) -> Spot:
    graph = stage.graph

    def shows(nodes: Collection[int], tensor: str) -> bool:
        return symptom.is_like(stage.run(nodes, [tensor]))

    ends = [symptom.tensor] if symptom.tensor else stage.ends(kept)[:MAX_ENDS]
    wrong = next((name for name in ends if name in graph.producer and shows(kept, name)), None)
    if wrong is None:
        return Spot((), symptom.tensor, symptom)
    cleared: set[int] = set()
    while True:
        before = graph.upstream(graph.producer[wrong].reads, kept) - cleared
        steps = (graph.steps[number] for number in sorted(before))
        open_names = [name for step in steps for name in step.writes[:1] if stage.is_telling(name)]
        if not open_names:
            break
        middle = open_names[len(open_names) // 2]
        if shows(kept, middle):
            wrong = middle
        else:
            cleared |= graph.upstream([middle], kept)
    last, everything = graph.producer[wrong], graph.upstream([wrong], kept)
    tried = (nearest(stage, last, count, kept) for count in NEIGHBOURS)
    fewest = next((nodes for nodes in tried if shows(nodes, wrong)), everything)
    return Spot([graph.steps[n] for n in sorted(fewest)], wrong, stage.run(fewest, [wrong]))
