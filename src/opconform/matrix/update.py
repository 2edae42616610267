"""Running some engines or operators again, and keeping the rest of an earlier report."""

from collections.abc import Sequence
from pathlib import Path

from opconform.errors import InputError
from opconform.generate.sources import Sources
from opconform.matrix import on_demand
from opconform.matrix.column import Column, OperatorRun, Row
from opconform.matrix.options import RunOptions
from opconform.matrix.pages.assembly import Assembly, page_names
from opconform.matrix.pages.part import part_of
from opconform.matrix.pipeline import measure
from opconform.matrix.run import Finished, journal_in
from opconform.matrix.stored_report import StoredReport
from opconform.model.result import Engine
from opconform.schedule.progress import Progress
from opconform.store import folder
from opconform.store.folder import StoredRun
from opconform.store.folder_writer import writing_folder
from opconform.store.records import RunRecord


class _Earlier:
    """The columns of the stored report that these options leave alone, by operator and engine."""

    def __init__(self, options: RunOptions, out: Path, sources: Sources) -> None:
        self.stored = stored = StoredRun.open(out)
        run, asked = stored.run, [engine.label for engine in options.engines]
        if run.shard:
            raise InputError(f"{out}: this is one shard. Run 'opconform merge' first.")
        made = (run.command, run.depth, run.seed, run.own_specs)
        if made != ("run", options.depth, options.seed, options.specs_folder is not None):
            raise InputError(
                f"{out}: --update needs a run with the same specs, depth and seed. "
                f"This is a {run.command} at depth {run.depth}, seed {run.seed}."
            )
        if lost := [op for op in run.ops if op not in sources]:
            raise InputError(f"{out}: it has {lost[0]}, which has no spec. Run without --update.")
        self.sources = {
            op: source for op, source in sources.items() if op in (*run.ops, *options.sources)
        }
        self.labels = list(dict.fromkeys([*(engine.label for engine in run.engines), *asked]))
        self.plans = on_demand.plans(self.sources, options.depth, options.seed)
        self.report = StoredReport(stored)
        cells = ((op, label) for op in self.sources for label in self.labels)
        kept = [
            (op, label) for op, label in cells if op not in options.sources or label not in asked
        ]
        self.columns = {cell: self._column(*cell) for cell in kept}

    def _column(self, op: str, label: str) -> Column:
        if column := self.report.column(self.sources[op], self.plans[op], label):
            return column
        raise InputError(
            f"{self.stored.folder}: {label} has not run today's cases of {op}, so --update would "
            "leave a hole. Run that engine and operator too, or run without --update."
        )

    def around(self, fresh: Sequence[OperatorRun]) -> list[OperatorRun]:
        columns = {(o.source.name, c.engine.label): c for o in fresh for c in o.columns}
        for (op, label), column in self.columns.items():
            new = next((c.engine for c in columns.values() if c.engine.label == label), None)
            if new and new != column.engine:
                raise InputError(
                    f"{label} is now {new.version}, and ran {op} as {column.engine.version} or "
                    "with other settings. Update all its operators."
                )
        columns.update(self.columns)
        return [
            OperatorRun(source, self.plans[op], [columns[op, label] for label in self.labels])
            for op, source in self.sources.items()
        ]


def _record(
    options: RunOptions, earlier: _Earlier, now: RunRecord, engines: list[Engine]
) -> RunRecord:
    before = earlier.stored.run
    cpus = {label: before.cpus.get(label, before.cpu) for _, label in earlier.columns}
    cpus |= {op: before.cpus[op] for op, _ in earlier.columns if op in before.cpus} | now.cpus
    others = {name: cpu for name, cpu in cpus.items() if cpu != now.cpu}
    record = options.record(engines, list(earlier.sources))
    return record.model_copy(update={"cpu": now.cpu, "cpus": others})


def update(
    options: RunOptions, out: Path, sources: Sources, progress: Progress, *, resume: bool
) -> Finished:
    """`sources` are all that there are. Returns what was run now."""
    if options.shard:
        raise InputError("--update does not go with --shard. Merge the shards, then update.")
    StoredRun.open(out)
    with (
        writing_folder(out, page_names(options.sources)) as writer,
        journal_in(out, resume=resume) as kept,
    ):
        earlier = _Earlier(options, out, sources)
        # A committed report comes without results.jsonl. The kept lines then lack their details.
        stored = earlier.stored.each_result() if (out / folder.RESULTS).exists() else ()
        lines = {
            (r.case, r.engine): r for r in stored if (r.source_name, r.engine) in earlier.columns
        }
        now, fresh = measure(options, progress, kept)
        operators, assembly = earlier.around(fresh), Assembly(writer)
        record = _record(options, earlier, now, [column.engine for column in operators[0].columns])
        for operator in operators:
            assembly.add(part_of(operator, record, lines))
        assembly.publish(record)
    return Finished(now, list(map(Row.of, fresh)))
