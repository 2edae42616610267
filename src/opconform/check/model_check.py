"""One model at each of its input sizes, on every engine."""

import contextlib
import math
import time
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from opconform.check import group_cases, stored_outputs
from opconform.check.distinct_nodes import DistinctNodes
from opconform.check.engine_check import EngineCheck
from opconform.check.flat_model import FlatModel, flat_model
from opconform.check.model_oracle import ModelOracle
from opconform.check.model_trace import RejectedError, Tracer
from opconform.check.node_tester import BATCH_ELEMENTS, NodeTester
from opconform.check.user_model import FILE_BYTES, UserModel, named_subgraphs
from opconform.engines.session import Session
from opconform.generate.input_sizes import Sample
from opconform.generate.input_variants import variants
from opconform.graph.graph import DependsOn, Step
from opconform.graph.quantized_groups import quantized_groups
from opconform.graph.tensors import Tensors
from opconform.model.result import Judgement
from opconform_reference import Reading

Advance = Callable[[int, int], None]
"""Gets how much to add to what is done, and to what there is to do."""
REALISTIC_ELEMENTS = 1 << 24
"""A realistic size that we have chosen gives way to a smaller one at a tensor beyond this."""
TOO_LARGE = "it is too large to check, going by the tensors of the smaller sizes"


@dataclass(frozen=True)
class CheckEngines:
    """The workers. Each engine has a tester for single nodes, and a session for whole models."""

    engines: Sequence[tuple[NodeTester, Session]]
    runners: Sequence[Session]
    own_data: bool
    advance: Advance


@dataclass(frozen=True)
class Overflow:
    """A node's result goes beyond its `dtype`, which may have `changed` the model's outputs."""

    dtype: str
    changed: bool
    sizes: Sequence[str]


class ModelCheck:
    """`done` has the samples that ran, with the reference's outputs; `rejected` says why others
    did not. `unchecked` says why the reference has no result for a node at some size, and `stored`
    how the outputs that came with the inputs compare. Nodes go by their numbers in the model."""

    def __init__(self, model: UserModel, engines: CheckEngines, *, explains: bool = True) -> None:
        self.model, self.engines = model, engines
        self.engine_checks = [
            EngineCheck(model, *sessions, own_data=engines.own_data, explains=explains)
            for sessions in engines.engines
        ]
        self.done: list[tuple[Sample, Tensors]] = []
        self.rejected: dict[str, str] = {}
        self.unchecked: dict[int, str] = {}
        self.reached: set[tuple[int, str]] = set()
        self.overflows: dict[int, Overflow] = {}
        self.stored: dict[str, Judgement] = {}
        self.seen: set[Hashable] = set()
        self.spent = dict.fromkeys(self.engine_checks, 0.0)
        self.stopped: set[EngineCheck] = set()
        self._largest: list[int] = []
        self._last: FlatModel | None = None

    @property
    def unreached(self) -> list[tuple[int, str]]:
        """Each subgraph that never ran, as the number of its node and its attribute."""
        every = (
            (n, name)
            for n, node in enumerate(self.model.nodes)
            for name, _ in named_subgraphs(node.step)
        )
        return [subgraph for subgraph in every if subgraph not in self.reached]

    def _flat(self, sample: Sample) -> FlatModel:
        self._last = flat_model(self.model, self.engines.runners, sample.inputs, self._last)
        return self._last

    def _tracer(self, flat: FlatModel, sample: Sample) -> Tracer:
        most = REALISTIC_ELEMENTS if sample.is_realistic else math.inf
        return Tracer(flat.graph, self.engines.runners, flat.inputs, most_elements=most)

    def oracle_of(self, sample: Sample) -> ModelOracle:
        flat = self._flat(sample)
        return ModelOracle(flat, self._tracer(flat, sample))

    @contextlib.contextmanager
    def _timed(self, engine_check: EngineCheck, took: dict[EngineCheck, float]) -> Iterator[None]:
        began = time.monotonic() - engine_check.tester.set_aside
        yield
        took[engine_check] += time.monotonic() - engine_check.tester.set_aside - began

    def _examine(self, distinct: DistinctNodes, took: dict[EngineCheck, float]) -> None:
        """The new nodes go to the engines while the model is traced, so that they can be freed."""
        self.engines.advance(0, len(distinct.new) * len(took))
        for engine_check in took:
            with self._timed(engine_check, took):
                engine_check.examine(distinct.new, lambda count: self.engines.advance(count, 0))
        self.seen.update(distinct.new)
        distinct.new.clear()

    def _traced(
        self, sample: Sample, took: dict[EngineCheck, float]
    ) -> tuple[ModelOracle, DistinctNodes]:
        flat = self._flat(sample)
        distinct, elements = DistinctNodes(flat.graph, self.seen), 0

        def watch(step: Step, known: Tensors, reading: Reading) -> None:
            nonlocal elements
            if step.index not in flat.added:
                distinct(step, known, reading)
            if step.index in distinct.firsts:
                arrays = (
                    *map(known.__getitem__, step.reads),
                    *(o.value for o in reading.outputs or ()),
                )
                elements += sum(array.size for array in arrays)
            if elements > BATCH_ELEMENTS:
                self._examine(distinct, took)
                elements = 0

        oracle = ModelOracle(flat, self._tracer(flat, sample), watch)
        self._examine(distinct, took)
        return oracle, distinct

    def _note(self, sample: Sample, oracle: ModelOracle) -> None:
        flat, base = oracle.flat, self.model.graph
        own = {
            flat.numbers[n]: reason
            for n, reason in oracle.fallback.unchecked.items()
            if n not in flat.added
        }
        self.unchecked |= own
        self.reached |= flat.reached
        data = (a for n, a in oracle.outlines.items() if flat.graph.depends_on[n] == DependsOn.DATA)
        self._largest.append(max((array.size for array in data), default=0))
        outputs = {n: oracle.values[n] for n in base.output_names if n in oracle.outlines}
        self.done.append((sample, outputs))
        self.stored |= stored_outputs.judgements(oracle, sample.expected)
        for index, (dtype, value) in oracle.overflows.items():
            # Masks overflow to minus infinity all the time, and to no effect.
            if (changed := oracle.has_harmful_overflow) or value > 0:
                earlier = self.overflows.get(flat.numbers[index], Overflow(dtype, False, ()))
                sizes = list(dict.fromkeys([*earlier.sizes, sample.label]))
                self.overflows[flat.numbers[index]] = Overflow(
                    dtype, changed or earlier.changed, sizes
                )

    def _free_workers(self, engine_check: EngineCheck) -> None:
        """An engine keeps the memory of a large model for as long as its worker lives."""
        if sum(array.nbytes for array in self.model.weights.values()) > 8 * FILE_BYTES:
            engine_check.tester.session.refresh()
            engine_check.whole_model.session.refresh()

    def _is_too_large(self, sample: Sample) -> bool:
        """Told in advance, of a model that makes large tensors of small inputs."""
        if len(set(self._largest)) < 2 or self._largest[0] < REALISTIC_ELEMENTS // 16:
            return False
        first = self.done[0][0].shapes
        growth = max(math.prod(sample.shapes[n]) / max(1, math.prod(first[n])) for n in first)
        return self._largest[0] * growth > REALISTIC_ELEMENTS

    def take(self, sample: Sample, budget: float) -> bool:
        """An engine gets no further size once one like this would take it beyond the `budget`.

        The realistic size is not charged to that.
        """
        if sample.is_realistic and self._is_too_large(sample):
            self.rejected[sample.label] = TOO_LARGE
            return False
        took = {one: 0.0 for one in self.engine_checks if one not in self.stopped}
        began = time.monotonic() - sum(one.tester.set_aside for one in took)
        try:
            oracle, distinct = self._traced(sample, took)
        except RejectedError as error:
            self.rejected[sample.label] = str(error)
            return False
        tracing = (
            time.monotonic()
            - sum(one.tester.set_aside for one in took)
            - began
            - sum(took.values())
        )
        self._note(sample, oracle)
        quantized = [
            group
            for group in quantized_groups(oracle.graph)
            if all(step.index in distinct.keys for step in group.steps)
            and group_cases.is_plain(group, oracle.outlines)
        ]
        for engine_check in took:
            self._free_workers(engine_check)
            with self._timed(engine_check, took):
                engine_check.take(sample, oracle, distinct, quantized)
            self._free_workers(engine_check)
            own = 0 if sample.is_realistic else tracing + took[engine_check]
            self.spent[engine_check] += own
            # The first size also pays for starting the engine and loading the model.
            if self.spent[engine_check] + own * (len(self.done) > 1) > budget:
                self.stopped.add(engine_check)
        return True

    def _has_time(self) -> bool:
        return len(self.stopped) < len(self.engine_checks)

    def run_turns(self, turns: Iterable[Sequence[Sample]], budget: float) -> list[str]:
        """Returns the sizes for which no engine had time left."""
        for samples in (pending := iter(turns)):
            if not self._has_time():
                return [listed[0].label for listed in (samples, *pending) if not listed[0].is_spare]
            any(self.take(sample, budget) for sample in samples)
        return []

    def reach_subgraphs(self, budget: float) -> None:
        """Other inputs are checked only if they lead into a subgraph that has not run yet."""
        labels = {sample.label for sample, _ in self.done}
        for sample in variants(self.done[0][0]):
            if not (self.unreached and self._has_time()):
                return
            with contextlib.suppress(RejectedError):
                if sample.label not in labels and self._flat(sample).reached - self.reached:
                    self.take(sample, budget)

    def run_on_one_session(self) -> None:
        def oracle_of(engine_check: EngineCheck, sample: Sample) -> ModelOracle:
            return engine_check.with_own_choices(self.oracle_of(sample), sample.label)

        for engine_check in self.engine_checks:
            engine_check.one_session.run(partial(oracle_of, engine_check))
            self._free_workers(engine_check)
