"""One model through its sweep of sizes, on every engine."""

import time
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass

from opconform.check.alone import Bench
from opconform.check.graph import Graph
from opconform.check.inspection import Inspection
from opconform.check.sweep import Sample
from opconform.check.trace import RejectedError, Tracer
from opconform.check.twins import Twins
from opconform.model.data import Tensors
from opconform.run.session import Session

Advance = Callable[[int, int], None]
"""Gets how much to add to what is done, and to what there is to do."""


@dataclass(frozen=True)
class Rig:
    """The workers. Each engine has a bench for single nodes, and a session for whole models."""

    engines: Sequence[tuple[Bench, Session]]
    runners: Sequence[Session]
    own_data: bool
    advance: Advance


class Survey:
    """`done` has the samples that ran, with the reference's outputs; `rejected` says why others
    did not. `unchecked` says why the reference has no result for a node at some size."""

    def __init__(self, graph: Graph, rig: Rig, *, explains: bool = True) -> None:
        self.graph, self.rig, self.tracer = graph, rig, Tracer(graph, rig.runners)
        self.inspections = [
            Inspection(self.tracer, *sessions, own_data=rig.own_data, explains=explains)
            for sessions in rig.engines
        ]
        self.done: list[tuple[Sample, Tensors]] = []
        self.rejected: dict[str, str] = {}
        self.unchecked = {
            s.index: "it feeds no output" for s in graph.steps if s.index not in graph.live
        }
        self.seen: set[Hashable] = set()
        self.spent = dict.fromkeys(self.inspections, 0.0)
        self.stopped: set[Inspection] = set()

    def take(self, sample: Sample, budget: float) -> bool:
        """An engine gets no further size once one like this would take it beyond the `budget`."""
        active = [one for one in self.inspections if one not in self.stopped]
        began, twins = time.monotonic(), Twins(self.graph, self.seen)
        try:
            trace = self.tracer.run(sample.inputs, twins)
        except RejectedError as error:
            self.rejected[sample.label] = str(error)
            return False
        tracing = time.monotonic() - began
        self.seen.update(twins.new)
        self.unchecked |= trace.unchecked
        self.done.append(
            (sample, {n: trace.values[n] for n in self.graph.outputs if n in trace.values})
        )
        self.rig.advance(0, len(twins.new) * len(active))
        for inspection in active:
            began = time.monotonic() - inspection.bench.set_aside
            inspection.take(sample, trace, twins, lambda count: self.rig.advance(count, 0))
            took = tracing + time.monotonic() - inspection.bench.set_aside - began
            self.spent[inspection] += took
            # The first size also pays for starting the engine and loading the model.
            if self.spent[inspection] + took * (len(self.done) > 1) > budget:
                self.stopped.add(inspection)
        return True

    def sweep(self, turns: Iterable[Sequence[Sample]], budget: float) -> list[str]:
        """Returns the sizes for which no engine had time left."""
        for samples in (pending := iter(turns)):
            if len(self.stopped) == len(self.inspections):
                return [listed[0].label for listed in (samples, *pending) if not listed[0].is_spare]
            any(self.take(sample, budget) for sample in samples)
        return []
