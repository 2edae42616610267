"""Which of the nodes that fail on their own also fail where they stand in the model."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from opconform.check.alone import Bench
from opconform.check.graph import Graph, Step
from opconform.check.locate import nearest
from opconform.check.trace import RejectedError, Watcher
from opconform.check.twins import Lone, Twins
from opconform.check.whole import MARGIN, Stage, gap
from opconform.model.data import NO_RESULT, Array, Tensors
from opconform.model.result import Result, Verdict
from opconform.run.session import Outcome
from opconform_reference import Reading

MAX_WHOLE_RUNS = 8
NEIGHBOURS = 6
RUNS = "the whole model runs"
RIGHT = "it is right within the model"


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
        self.runs_left = MAX_WHOLE_RUNS

    def _would_show(self, suspect: Suspect, outputs: Sequence[str]) -> bool:
        """Whether these outputs would be off if the engine erred in the model as it does alone."""
        yardstick = self.stage.yardstick
        erring = alone_on(self.bench, self.graph, suspect.indices)

        def watcher(step: Step, known: Tensors, reading: Reading) -> Sequence[Array] | None:
            return erring(step, known, reading) or (
                yardstick.watcher and yardstick.watcher(step, known, reading)
            )

        try:
            values = yardstick.tracer.run(yardstick.inputs, watcher).values
        except RejectedError:
            return True
        expected = yardstick.trace.values
        far = [
            n
            for n in outputs
            if n not in values or gap(values[n], expected[n]) > MARGIN * yardstick.close
        ]
        return any(n not in values or yardstick.judge(n, values[n]).is_bad for n in far)

    def _right_in_place(self, suspect: Suspect, kept: Collection[int]) -> bool:
        """The node within the model, held to its bound on the inputs that the engine gave it."""
        step, graph, stage = suspect.steps[0], self.graph, self.stage
        inner = [
            name
            for name in step.reads
            if name in graph.producer
            and graph.on_data(graph.producer[name])
            and graph.producer[name].index in kept
        ]
        own = [name for name in step.writes if name in graph.used]
        names = list(dict.fromkeys([*own, *inner, *stage.ends(kept)]))
        call = stage.call(kept, names)
        outputs = stage.session.run([call])[0].outputs if call else ()
        if len(outputs) != len(names):
            return False
        seen = {**stage.trace.values, **dict(zip(names, outputs, strict=True))}
        ours = zip(suspect.lone.case.nodes[0].inputs, step.node.inputs, strict=True)
        try:
            lone = Lone.of(suspect.lone.case, {alias: seen[name] for alias, name in ours if name})
            return (
                self.bench.judge(lone, Outcome([seen[name] for name in own])).result.verdict
                == Verdict.PASS
            )
        except NO_RESULT:
            return False

    def _unseen(self, suspect: Suspect, kept: Collection[int]) -> str | None:
        """The outputs are right with these nodes in. They may still hide a wrong value."""
        verdict, firm = suspect.result.verdict, self.stage.run(kept).firm
        if not verdict.is_computed:
            return RUNS
        on_data = any(map(self.graph.on_data, suspect.steps))
        if not on_data or (firm and verdict not in (Verdict.WRONG_VALUE, Verdict.IMPRECISE)):
            return RIGHT
        if self._right_in_place(suspect, kept):
            return RIGHT
        shows = (
            firm
            and verdict != Verdict.IMPRECISE
            and self._would_show(suspect, self.stage.ends(kept))
        )
        return RIGHT if shows else None

    def _among_neighbours(self, suspect: Suspect, sound: Collection[int]) -> str | None:
        """Where the whole model cannot tell: the node with the nodes before it and after it."""
        graph, last = self.graph, suspect.steps[0]
        between = {last.index}
        for step in graph.steps[last.index + 1 :]:
            is_enough = graph.on_data(last) and len(between) > 1
            if (
                not is_enough
                and step.index in sound
                and not set(last.writes).isdisjoint(step.reads)
            ):
                between.add((last := step).index)
        before = nearest(self.stage, suspect.steps[0], NEIGHBOURS, sound)
        shapes = {n for n in sound if not graph.on_data(graph.steps[n])}
        kept = {*between, *before, *shapes}
        outputs = [
            name for name in last.writes if name in graph.used and name in self.stage.trace.values
        ]
        if len(graph.upstream(outputs, kept)) < 2:
            return None
        standing, verdict = self.stage.run(kept, outputs), suspect.result.verdict
        if not verdict.is_computed:
            return "it runs among its neighbours" if standing.verdict.is_computed else None
        is_right = standing.verdict == Verdict.PASS and standing.firm
        if graph.on_data(suspect.steps[0]) and verdict in (Verdict.WRONG_VALUE, Verdict.IMPRECISE):
            is_right = is_right and self._right_in_place(suspect, graph.upstream(outputs, kept))
        return "it is right among its neighbours" if is_right else None

    def acquit(self, suspects: Sequence[Suspect], guilty: Sequence[Suspect]) -> dict[Suspect, str]:
        """Why each of the `suspects` that is not to blame is not. The `guilty` are left out."""
        stage, acquitted = self.stage, dict[Suspect, str]()
        kept = stage.every.difference(*(suspect.indices for suspect in guilty))
        if not suspects:
            return acquitted
        if stage.run(kept).verdict == Verdict.PASS:
            return {s: reason for s in suspects if (reason := self._unseen(s, kept))}
        if stage.run(kept).verdict.is_computed:
            acquitted = {s: RUNS for s in suspects if not s.result.verdict.is_computed}
        rest = [suspect for suspect in suspects if suspect not in acquitted]
        sound = kept.difference(*(suspect.indices for suspect in rest))
        is_clean = bool(rest) and stage.run(sound).verdict in (Verdict.PASS, Verdict.NOT_RUN)
        for suspect in rest:
            self.runs_left -= 1
            if is_clean and self.runs_left >= 0:
                standing = stage.run(with_it := sound | suspect.indices)
                reason = (
                    self._unseen(suspect, with_it) if standing.verdict == Verdict.PASS else None
                )
            else:
                reason = self._among_neighbours(suspect, sound)
            acquitted |= {suspect: reason} if reason else {}
        return acquitted
