"""Running some engines or operators again, and keeping the rest of an earlier report."""

import itertools
from collections.abc import Sequence
from pathlib import Path

from opconform.errors import InputError
from opconform.generate.sources import Sources
from opconform.matrix import on_demand
from opconform.matrix.column import Column, OperatorRun, Row
from opconform.matrix.options import RunOptions
from opconform.matrix.pages.assembly import Assembly, page_names
from opconform.matrix.pages.part import Part, part_of
from opconform.matrix.pipeline import Pipeline
from opconform.matrix.resume.progress import SourceProgress
from opconform.matrix.run import Finished, journal_in
from opconform.matrix.stored_report import StoredReport
from opconform.model.result import Engine
from opconform.schedule.progress import Progress
from opconform.store import folder
from opconform.store.folder import StoredRun
from opconform.store.folder_writer import FolderWriter, writing_folder
from opconform.store.records import ResultRecord, RunRecord


def _as_it_is(operator: OperatorRun, run: RunRecord) -> tuple[OperatorRun, RunRecord]:
    return operator, run


class _Earlier:
    """The columns of the stored report that these options leave alone. They are read for one
    operator at a time."""

    def __init__(self, options: RunOptions, out: Path, sources: Sources) -> None:
        self.options = options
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
        self.plans = on_demand.packed_plans(self.sources, options.depth, options.seed)
        self.report = StoredReport(stored)
        self.kept = {
            op: [label for label in self.labels if op not in options.sources or label not in asked]
            for op in self.sources
        }
        self.spooled: dict[str, list[Path]] = {}
        for op, labels in self.kept.items():
            ids = [case for batch in self.plans[op].batches for case in batch.ids]
            for label in (label for label in labels if not self.report.has_run(op, ids, label)):
                raise InputError(
                    f"{out}: {label} has not run today's cases of {op}, so --update would leave a "
                    "hole. Run that engine and operator too, or run without --update."
                )

    def spool_lines(self, writer: FolderWriter) -> None:
        """If the folder has no results, the kept lines will lack their details."""
        lines = self.stored.each_result() if self.stored.has_results else ()
        kept = (line for line in lines if line.engine in self.kept.get(line.source_name, ()))
        for op, own in itertools.groupby(kept, lambda line: line.source_name):
            texts = (folder.lines_text([line]).encode() for line in own)
            self.spooled.setdefault(op, []).append(writer.spool(texts))

    def check_engines(self, engines: Sequence[Engine]) -> None:
        before = {engine.label: engine for engine in self.stored.run.engines}
        for new, (op, labels) in itertools.product(engines, self.kept.items()):
            if new.label in labels and new != before[new.label]:
                raise InputError(
                    f"{new.label} is now {new.version}, and ran {op} as "
                    f"{before[new.label].version} or with other settings. Update all its operators."
                )

    def record(self, now: RunRecord) -> RunRecord:
        """Of the whole report, from that of what has run `now`."""
        before, kept = self.stored.run, {op: own for op, own in self.kept.items() if own}
        cpus = {label: before.cpus.get(label, before.cpu) for own in kept.values() for label in own}
        cpus |= {op: before.cpus[op] for op in kept if op in before.cpus} | now.cpus
        others = {name: cpu for name, cpu in cpus.items() if cpu != now.cpu}
        engines = {engine.label: engine for engine in (*before.engines, *now.engines)}
        record = self.options.record([engines[label] for label in self.labels], list(self.sources))
        return record.model_copy(update={"cpu": now.cpu, "cpus": others})

    def part(self, op: str, fresh: Sequence[Column], now: RunRecord) -> Part:
        source, plan = self.sources[op], self.plans[op].unpacked()
        kept = (self.report.column(source, plan, label) for label in self.kept[op])
        columns = {column.engine.label: column for column in (*fresh, *kept) if column}
        texts = (line for path in self.spooled.get(op, ()) for line in folder.read_lines(path))
        lines = {(r.case, r.engine): r for r in map(ResultRecord.model_validate_json, texts)}
        operator = OperatorRun(source, plan, [columns[label] for label in self.labels])
        return part_of(operator, self.record(now), lines)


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
        earlier, assembly, rows = _Earlier(options, out, sources), Assembly(writer), {}
        earlier.spool_lines(writer)

        def deliver(made: tuple[OperatorRun, RunRecord], so_far: SourceProgress) -> None:
            (operator, run), op = made, made[0].source.name
            earlier.check_engines(run.engines)
            rows[op] = Row.of(operator)
            assembly.add(earlier.part(op, operator.columns, run))

        now = Pipeline(options, progress, _as_it_is, deliver, kept).run()
        for op in (op for op in earlier.sources if op not in rows):
            assembly.add(earlier.part(op, (), now))
        assembly.publish(earlier.record(now))
    return Finished(now, [rows[op] for op in now.ops])
