"""Each source of cases through the stages, a few at a time, skipping what is known already."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from opconform.errors import InputError
from opconform.generate.packed import Batch, PackedPlan
from opconform.generate.source import Source
from opconform.matrix import tasks
from opconform.matrix.column import OperatorRun
from opconform.matrix.options import RunOptions
from opconform.matrix.pages.assembly import with_cpus
from opconform.matrix.resume import journal
from opconform.matrix.resume.progress import JournalLine, Setup, SourceProgress
from opconform.model.finding import prefix
from opconform.model.result import Engine
from opconform.schedule.pool import Pool
from opconform.schedule.progress import Progress
from opconform.store.records import RunRecord

T = TypeVar("T")
_CONCLUDE, _EXPLAIN, _EXAMINE, _PLAN = range(4)


class Store(Protocol):
    """Where results are known from, and kept: a journal, or the shards of a run."""

    def check(self, setup: Setup) -> None: ...

    def read(self, op: str) -> Iterable[JournalLine]: ...

    def file(self, op: str) -> Path | None: ...


@dataclass
class _SourceWork:
    """`waiting` counts the tasks of its present stage."""

    source: Source
    rank: int
    so_far: SourceProgress = field(default_factory=SourceProgress)
    file: Path | None = None
    waiting: int = 0


def _due(batch: Batch, engine: Engine, so_far: SourceProgress, number: int) -> set[str]:
    """An invalid case has no meaning for an engine that does not read ONNX."""
    known, left_out = so_far.of(number), () if engine.reads_onnx else batch.invalid
    return {case for case in batch.ids if case not in known and case not in left_out}


class Pipeline(Generic[T]):
    """`finish` runs beside the engines when an operator is complete. `deliver` gets what it made,
    in this process, and then the operator is forgotten."""

    def __init__(
        self,
        options: RunOptions,
        progress: Progress,
        finish: Callable[[OperatorRun, RunRecord], T],
        deliver: Callable[[T, SourceProgress], None],
        store: Store | None = None,
        explain: Callable[..., JournalLine] = tasks.explain,
    ) -> None:
        if len({prefix(engine.label) for engine in options.engines}) < len(options.engines):
            raise InputError(
                "two engines differ only in punctuation, so their scripts would collide."
            )
        self.options, self.progress, self.store = options, progress, store
        self.finish, self.deliver, self.explain = finish, deliver, explain
        self.pool = Pool(options.jobs, options.engines, options.limits, options.scheduler)
        self.record = options.record([], [])
        self.cpus: dict[str, str] = {}
        self.opened: list[str] = []

    def _work(self, sources: Iterable[Source], engines: Sequence[Engine] | None) -> None:
        """The `engines` are asked for their versions, unless they are given."""
        if engines is None:
            # Each job has to start its engines anyway.
            for _ in range(self.options.jobs):
                self.pool.add((-1,), tasks.probe, (), partial(self._begin, sources))
        else:
            self._begin(sources, engines)
        self.pool.run()

    def run(self, engines: Sequence[Engine] | None = None) -> RunRecord:
        sources, shard = self.options.sources, self.options.shard
        own = [sources[op] for op in (shard.operators(sources) if shard else sources)]
        self.progress("operators", 0, len(own))
        # The longest chain of work must start first.
        self._work(sorted(own, key=lambda source: -source.weight), engines)
        ops = [op for op in sources if op in self.cpus]
        return with_cpus(self.options.record(self.record.engines, ops), self.cpus)

    def run_parts(
        self, parts: Iterable[Source], engines: Sequence[Engine] | None = None
    ) -> RunRecord:
        """For one source that comes in `parts`. The next is asked for only when a job is idle."""
        self._work(parts, engines)
        record = self.options.record(self.record.engines, list(self.options.sources))
        cpu = " and ".join(sorted(set(self.cpus.values()))) or record.cpu
        return record.model_copy(update={"cpu": cpu})

    def _begin(self, sources: Iterable[Source], engines: Sequence[Engine]) -> None:
        if self.record.engines:
            return
        self.record = self.options.record(engines, [])
        if self.store:
            self.store.check(self.options.setup(engines))
        self.pool.feed(partial(self._open, _SourceWork(s, n)) for n, s in enumerate(sources))

    def _end(self) -> None:
        if not self.options.graphs:
            self.progress("operators", 1, 0)

    def _open(self, operator: _SourceWork) -> None:
        options, shard = self.options, self.options.shard
        self.opened.append(operator.source.name)
        operator.so_far.add(self.store.read(operator.source.name) if self.store else ())
        if operator.so_far.plan is not None:
            self._planned(operator, operator.so_far.plan)
            return
        splits = shard and not options.graphs and shard.splits(len(options.sources))
        share = shard if splits else None
        arguments = (operator.source, options.depth, options.seed, share)
        then = partial(self._planned, operator)
        self.pool.add((operator.rank, _PLAN), tasks.plan, arguments, then)

    def _planned(self, operator: _SourceWork, plan: PackedPlan) -> None:
        so_far, engines = operator.so_far, list(enumerate(self.record.engines))
        so_far.plan = plan
        operator.file = self.store.file(operator.source.name) if self.store else None
        if not plan.batches:
            self._end()
            return
        # A cluster cannot reach the journal, so its results are written here.
        file = None if self.options.scheduler else operator.file
        digest = operator.source.digest if operator.source.is_cached else None
        for batch in plan.batches:
            due = [_due(batch, engine, so_far, number) for number, engine in engines]
            if any(due):
                operator.waiting += 1
                self.progress("running", 0, len(batch.ids))
                then = partial(self._examined, operator, len(batch.ids), file is None)
                urgency = (operator.rank, _EXAMINE)
                self.pool.add(urgency, tasks.examine_batch, (digest, batch, due, file), then)
        self._advance(operator)

    def _examined(
        self, operator: _SourceWork, size: int, keep: bool, entries: list[JournalLine]
    ) -> None:
        self.progress("running", size, 0)
        self._learn(operator, entries, keep)

    def _explained(self, operator: _SourceWork, entry: JournalLine) -> None:
        self.progress("explaining", 1, 0)
        self._learn(operator, [entry], keep=True)

    def _learn(self, operator: _SourceWork, entries: Sequence[JournalLine], keep: bool) -> None:
        if keep and operator.file:
            journal.append(operator.file, entries)
        operator.so_far.add(entries)
        operator.waiting -= 1
        self._advance(operator)

    def _advance(self, operator: _SourceWork) -> None:
        if operator.waiting:
            return
        options, source, so_far = self.options, operator.source, operator.so_far
        for number, engine in enumerate(self.record.engines):
            if number not in so_far.findings:
                operator.waiting += 1
                self.progress("explaining", 0, 1)
                column = (number, engine, so_far.of(number))
                arguments = (source, so_far.plan, column, options.seed, options.budget)
                then = partial(self._explained, operator)
                self.pool.add((operator.rank, _EXPLAIN), self.explain, arguments, then)
        if not operator.waiting:
            cpu = self.cpus[source.name] = " and ".join(sorted(so_far.cpus)) or self.record.cpu
            given = (source, so_far, self.record.model_copy(update={"cpu": cpu}), self.finish)
            urgency = (operator.rank, _CONCLUDE)
            self.pool.add(urgency, tasks.conclude, given, partial(self._concluded, so_far))

    def _concluded(self, so_far: SourceProgress, made: T) -> None:
        self._end()
        self.deliver(made, so_far)
