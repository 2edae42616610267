"""Each operator through the stages, a few at a time, skipping what is known already."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from opconform.generate.packed import Batch, PackedPlan
from opconform.model.errors import InputError
from opconform.model.finding import prefix
from opconform.model.result import Engine
from opconform.report import journal
from opconform.report.assembly import with_cpus
from opconform.report.column import OperatorRun
from opconform.report.ledger import Entry, Ledger, Setup
from opconform.report.records import RunRecord
from opconform.spec.spec import Spec
from opconform.workflows import tasks
from opconform.workflows.pool import Pool
from opconform.workflows.request import Progress, Request
from opconform.workflows.shard import weight

T = TypeVar("T")
_CONCLUDE, _EXPLAIN, _EXAMINE, _PLAN = range(4)


class Store(Protocol):
    """Where results are known from, and kept: a journal, or the shards of a run."""

    def check(self, setup: Setup) -> None: ...

    def read(self, op: str) -> Iterable[Entry]: ...

    def file(self, op: str) -> Path | None: ...


@dataclass
class _Operator:
    """`waiting` counts the tasks of its present stage."""

    spec: Spec
    rank: int
    ledger: Ledger = field(default_factory=Ledger)
    file: Path | None = None
    waiting: int = 0


def _due(batch: Batch, engine: Engine, ledger: Ledger, number: int) -> set[str]:
    """An invalid case has no meaning for an engine that does not read ONNX."""
    known, left_out = ledger.of(number), () if engine.reads_onnx else batch.invalid
    return {case for case in batch.ids if case not in known and case not in left_out}


class Pipeline(Generic[T]):
    """`finish` runs beside the engines when an operator is complete. `deliver` gets what it made,
    in this process, and then the operator is forgotten."""

    def __init__(
        self,
        request: Request,
        progress: Progress,
        finish: Callable[[OperatorRun, RunRecord], T],
        deliver: Callable[[T, Ledger], None],
        store: Store | None = None,
    ) -> None:
        if len({prefix(engine.label) for engine in request.engines}) < len(request.engines):
            raise InputError(
                "two engines differ only in punctuation, so their scripts would collide."
            )
        self.request, self.progress, self.store = request, progress, store
        self.finish, self.deliver = finish, deliver
        self.pool = Pool(request.jobs, request.engines, request.limits, request.scheduler)
        self.record = request.record([], [])
        self.cpus: dict[str, str] = {}

    def run(self, engines: Sequence[Engine] | None = None) -> RunRecord:
        """The `engines` are asked for their versions, unless they are given."""
        if engines is None:
            # Each job has to start its engines anyway.
            for _ in range(self.request.jobs):
                self.pool.add((-1,), tasks.probe, (), self._begin)
        else:
            self._begin(engines)
        self.pool.run()
        ops = [op for op in self.request.specs if op in self.cpus]
        return with_cpus(self.request.record(self.record.engines, ops), self.cpus)

    def _begin(self, engines: Sequence[Engine]) -> None:
        if self.record.engines:
            return
        specs, shard = self.request.specs, self.request.shard
        self.record = self.request.record(engines, [])
        if self.store:
            self.store.check(self.request.setup(engines))
        # The longest chain of work must start first.
        ops = sorted(shard.operators(specs) if shard else specs, key=lambda op: -weight(specs[op]))
        self.progress("operators", 0, len(ops))
        self.pool.feed(partial(self._open, _Operator(specs[op], n)) for n, op in enumerate(ops))

    def _open(self, operator: _Operator) -> None:
        request, shard = self.request, self.request.shard
        operator.ledger.add(self.store.read(operator.spec.op) if self.store else ())
        if operator.ledger.plan is not None:
            self._planned(operator, operator.ledger.plan)
            return
        share = shard if shard and shard.splits(len(request.specs)) else None
        arguments = (operator.spec, request.depth, request.seed, share)
        then = partial(self._planned, operator)
        self.pool.add((operator.rank, _PLAN), tasks.plan, arguments, then)

    def _planned(self, operator: _Operator, plan: PackedPlan) -> None:
        ledger, engines = operator.ledger, list(enumerate(self.record.engines))
        ledger.plan = plan
        operator.file = self.store.file(operator.spec.op) if self.store else None
        if not plan.batches:
            self.progress("operators", 1, 0)
            return
        # A cluster cannot reach the journal, so its results are written here.
        file = None if self.request.scheduler else operator.file
        for batch in plan.batches:
            due = [_due(batch, engine, ledger, number) for number, engine in engines]
            if any(due):
                operator.waiting += 1
                self.progress("running", 0, len(batch.ids))
                then = partial(self._examined, operator, len(batch.ids), file is None)
                urgency = (operator.rank, _EXAMINE)
                self.pool.add(urgency, tasks.examine_batch, (batch, due, file), then)
        self._advance(operator)

    def _examined(self, operator: _Operator, size: int, keep: bool, entries: list[Entry]) -> None:
        self.progress("running", size, 0)
        self._learn(operator, entries, keep)

    def _explained(self, operator: _Operator, entry: Entry) -> None:
        self.progress("explaining", 1, 0)
        self._learn(operator, [entry], keep=True)

    def _learn(self, operator: _Operator, entries: Sequence[Entry], keep: bool) -> None:
        if keep and operator.file:
            journal.append(operator.file, entries)
        operator.ledger.add(entries)
        operator.waiting -= 1
        self._advance(operator)

    def _advance(self, operator: _Operator) -> None:
        if operator.waiting:
            return
        request, spec, ledger = self.request, operator.spec, operator.ledger
        for number, engine in enumerate(self.record.engines):
            if number not in ledger.findings:
                operator.waiting += 1
                self.progress("explaining", 0, 1)
                column = (number, engine, ledger.of(number))
                arguments = (spec, ledger.plan, column, request.seed, request.budget)
                then = partial(self._explained, operator)
                self.pool.add((operator.rank, _EXPLAIN), tasks.explain, arguments, then)
        if not operator.waiting:
            cpu = self.cpus[spec.op] = " and ".join(sorted(ledger.cpus)) or self.record.cpu
            given = (spec, ledger, self.record.model_copy(update={"cpu": cpu}), self.finish)
            urgency = (operator.rank, _CONCLUDE)
            self.pool.add(urgency, tasks.conclude, given, partial(self._concluded, ledger))

    def _concluded(self, ledger: Ledger, made: T) -> None:
        self.progress("operators", 1, 0)
        self.deliver(made, ledger)


def measure(
    request: Request, progress: Progress, store: Store | None = None
) -> tuple[RunRecord, list[OperatorRun]]:
    """For work that needs all the results at once."""
    found: dict[str, OperatorRun] = {}

    def deliver(operator: OperatorRun, ledger: Ledger) -> None:
        found[operator.spec.op] = operator

    record = Pipeline(request, progress, tasks.as_it_is, deliver, store).run()
    return record, [found[op] for op in record.ops]
