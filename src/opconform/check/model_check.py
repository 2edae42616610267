"""One model at each of its input sizes, on every engine."""

import time
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass

from opconform.check.distinct_nodes import DistinctNodes
from opconform.check.engine_check import EngineCheck
from opconform.check.model_oracle import ModelOracle
from opconform.check.model_trace import RejectedError
from opconform.check.node_tester import NodeTester
from opconform.engines.session import Session
from opconform.generate.input_sizes import Sample
from opconform.graph.reading import LoadedGraph
from opconform.graph.tensors import Tensors

Advance = Callable[[int, int], None]
"""Gets how much to add to what is done, and to what there is to do."""


@dataclass(frozen=True)
class CheckEngines:
    """The workers. Each engine has a tester for single nodes, and a session for whole models."""

    engines: Sequence[tuple[NodeTester, Session]]
    runners: Sequence[Session]
    own_data: bool
    advance: Advance


class ModelCheck:
    """`done` has the samples that ran, with the reference's outputs; `rejected` says why others
    did not. `unchecked` says why the reference has no result for a node at some size."""

    def __init__(self, graph: LoadedGraph, engines: CheckEngines, *, explains: bool = True) -> None:
        self.graph, self.engines = graph, engines
        self.engine_checks = [
            EngineCheck(graph, *sessions, own_data=engines.own_data, explains=explains)
            for sessions in engines.engines
        ]
        self.done: list[tuple[Sample, Tensors]] = []
        self.rejected: dict[str, str] = {}
        self.unchecked: dict[int, str] = {}
        self.seen: set[Hashable] = set()
        self.spent = dict.fromkeys(self.engine_checks, 0.0)
        self.stopped: set[EngineCheck] = set()

    def take(self, sample: Sample, budget: float) -> bool:
        """An engine gets no further size once one like this would take it beyond the `budget`."""
        active = [one for one in self.engine_checks if one not in self.stopped]
        began, distinct = time.monotonic(), DistinctNodes(self.graph, self.seen)
        try:
            oracle = ModelOracle(self.graph, self.engines.runners, sample.inputs, distinct)
        except RejectedError as error:
            self.rejected[sample.label] = str(error)
            return False
        tracing = time.monotonic() - began
        self.seen.update(distinct.new)
        self.unchecked |= oracle.fallback.unchecked
        self.done.append(
            (sample, {n: oracle.values[n] for n in self.graph.output_names if n in oracle.values})
        )
        self.engines.advance(0, len(distinct.new) * len(active))
        for engine_check in active:
            began = time.monotonic() - engine_check.tester.set_aside
            engine_check.take(
                sample, oracle, distinct, lambda count: self.engines.advance(count, 0)
            )
            took = tracing + time.monotonic() - engine_check.tester.set_aside - began
            self.spent[engine_check] += took
            # The first size also pays for starting the engine and loading the model.
            if self.spent[engine_check] + took * (len(self.done) > 1) > budget:
                self.stopped.add(engine_check)
        return True

    def run_turns(self, turns: Iterable[Sequence[Sample]], budget: float) -> list[str]:
        """Returns the sizes for which no engine had time left."""
        for samples in (pending := iter(turns)):
            if len(self.stopped) == len(self.engine_checks):
                return [listed[0].label for listed in (samples, *pending) if not listed[0].is_spare]
            any(self.take(sample, budget) for sample in samples)
        return []
