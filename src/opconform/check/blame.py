"""Which of the nodes that fail on their own also fail where they stand in the model."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from opconform.check.alone import Bench
from opconform.check.graph import Graph, Step
from opconform.check.locate import nearest
from opconform.check.trace import RejectedError, Watcher
from opconform.check.twins import Lone, Twins
from opconform.check.whole import Stage
from opconform.check.yardstick import MARGIN, gap
from opconform.model.data import NO_RESULT, Array, Tensors
from opconform.model.result import Result, Verdict
from opconform.run.session import Outcome
from opconform_reference import Reading

MAX_WHOLE_RUNS = 8
NEIGHBOURS = 6
RUNS = "it runs within the model"
RIGHT = "it is right within the model"
UNDECIDED = "other failures hide whether it is so within the model"


@dataclass(eq=False)
class Suspect:
    """Nodes that fail on their own in one way. The first of them is `lone`."""

    result: Result
    lone: Lone
    steps: list[Step] = field(default_factory=list)

    @property
    def indices(self) -> set[int]:
        return {step.index for step in self.steps}


def alone_on(bench: Bench, graph: Graph, numbers: Collection[int]) -> Watcher:
    """A watcher that takes these nodes' results from the engine."""

    def watcher(step: Step, known: Tensors, reading: Reading) -> Sequence[Array] | None:
        if step.index not in numbers:
            return None
        (twins := Twins(graph, ()))(step, known, reading)
        outputs = list(bench.outcome(*twins.new.values()).outputs)
        if len(outputs) != sum(name in graph.used for name in step.writes):
            return None
        pairs = zip(step.writes, reading.outputs or (), strict=True)
        return [outputs.pop(0) if name in graph.used else own.stored() for name, own in pairs]

    return watcher


class Jury:
    def __init__(self, bench: Bench, stage: Stage) -> None:
        self.bench, self.stage, self.graph = bench, stage, stage.graph

    def _may_hide(self, suspect: Suspect) -> bool:
        """A wrong value in the data may not reach the outputs. Anything else does, or is moot."""
        is_quiet = suspect.result.verdict in (Verdict.WRONG_VALUE, Verdict.IMPRECISE)
        return is_quiet and self.graph.on_data(suspect.steps[0])

    def _would_show(self, suspect: Suspect, outputs: Sequence[str]) -> bool:
        """Whether these outputs would be off if the engine erred in the model as it does alone."""
        yardstick = self.stage.yardstick
        watchers = [alone_on(self.bench, self.graph, suspect.indices), yardstick.watcher]

        def watcher(step: Step, known: Tensors, reading: Reading) -> Sequence[Array] | None:
            return next(filter(None, (one and one(step, known, reading) for one in watchers)), None)

        try:
            values = yardstick.tracer.run(yardstick.inputs, watcher).values
        except RejectedError:
            return True
        expected, least = yardstick.trace.values, MARGIN * yardstick.close
        far = (
            name
            for name in outputs
            if gap(values.get(name, expected[name]), expected[name]) > least
        )
        return any(yardstick.judge(name, values[name]).is_bad for name in far)

    def _right_in_place(self, suspect: Suspect, kept: Collection[int]) -> bool:
        """The node within the model, held to its bound on the inputs that the engine gave it."""
        step, graph, stage = suspect.steps[0], self.graph, self.stage
        made = (name for name in step.reads if name in graph.producer and stage.is_telling(name))
        inner = [name for name in made if graph.producer[name].index in kept]
        own = [name for name in step.writes if name in graph.used]
        names = list(dict.fromkeys([*own, *inner, *stage.ends(kept)]))
        call = stage.call(kept, names)
        outputs = stage.session.run([call])[0].outputs if call else ()
        if len(outputs) != len(names):
            return False
        seen = {**stage.trace.values, **dict(zip(names, outputs, strict=True))}
        aliases = zip(suspect.lone.case.nodes[0].inputs, step.node.inputs, strict=True)
        try:
            lone = Lone.of(suspect.lone.case, {ours: seen[name] for ours, name in aliases if name})
        except NO_RESULT:
            return False
        found = self.bench.judge(lone, Outcome([seen[name] for name in own]))
        return found.result.verdict == Verdict.PASS

    def _unseen(self, suspect: Suspect, kept: Collection[int]) -> str | None:
        """The outputs are right with the `kept` nodes, which include the suspects."""
        verdict, ends = suspect.result.verdict, self.stage.ends(kept)
        if suspect.indices.isdisjoint(self.graph.upstream(ends, kept)):
            return UNDECIDED
        if not self._may_hide(suspect):
            return RIGHT if verdict.is_computed else RUNS
        if self._right_in_place(suspect, kept):
            return RIGHT
        is_telling = self.stage.run(kept).firm and verdict != Verdict.IMPRECISE
        return RIGHT if is_telling and self._would_show(suspect, ends) else None

    def _among_neighbours(self, suspect: Suspect, sound: Collection[int]) -> str | None:
        """Where the whole model cannot tell: the node with some nodes before it and after it."""
        graph, stage, first = self.graph, self.stage, suspect.steps[0]
        shapes = {number for number in stage.every if not graph.on_data(graph.steps[number])}
        usable, chain = {*sound, *(shapes if first.index in shapes else ())}, [first]
        for step in graph.steps[first.index + 1 :]:
            if step.index in usable and not set(chain[-1].writes).isdisjoint(step.reads):
                chain.append(step)
                if any(map(stage.is_telling, step.writes)):
                    break
        kept = {*nearest(stage, first, NEIGHBOURS, sound), *(step.index for step in chain)}
        kept |= shapes & usable
        outputs = [n for n in chain[-1].writes if stage.is_telling(n) or n in graph.outputs]
        standing, verdict = stage.run(kept, outputs) if outputs else None, suspect.result.verdict
        if standing and standing.verdict.is_computed and not verdict.is_computed:
            return RUNS
        if standing and standing.verdict == Verdict.PASS:
            is_right = not self._may_hide(suspect) or self._right_in_place(
                suspect, graph.upstream(outputs, kept)
            )
            return RIGHT if is_right else None
        is_alike = standing is not None and standing.verdict == verdict
        return None if is_alike or any(map(stage.is_telling, first.writes)) else UNDECIDED

    def acquit(self, suspects: Sequence[Suspect], guilty: Sequence[Suspect]) -> dict[Suspect, str]:
        """Why each of the `suspects` that is not to blame is not. The `guilty` are left out."""
        stage, acquitted = self.stage, dict[Suspect, str | None]()
        kept = stage.every.difference(*(suspect.indices for suspect in guilty))
        if suspects and stage.run(kept).verdict == Verdict.PASS:
            acquitted = {suspect: self._unseen(suspect, kept) for suspect in suspects}
        elif suspects and stage.run(kept).verdict.is_computed:
            acquitted = {s: RUNS for s in suspects if not s.result.verdict.is_computed}
        rest = [suspect for suspect in suspects if suspect not in acquitted]
        sound = kept.difference(*(suspect.indices for suspect in rest))
        for number, suspect in enumerate(rest):
            if number >= MAX_WHOLE_RUNS or stage.run(sound).is_bad:
                acquitted[suspect] = self._among_neighbours(suspect, sound)
            elif not stage.run(sound | suspect.indices).is_bad:
                acquitted[suspect] = self._unseen(suspect, sound | suspect.indices)
        return {suspect: reason for suspect, reason in acquitted.items() if reason}
