"""Running some engines or operators again, and keeping the rest of an earlier report."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from opconform.model.errors import InputError
from opconform.report import folder, stored_columns
from opconform.report.column import Column, OperatorRun
from opconform.report.folder import StoredRun
from opconform.report.machine import run_record
from opconform.spec.spec import Spec
from opconform.workflows import on_demand
from opconform.workflows.run import Finished, Progress, Request, measure, publish, summed_up


class _Earlier:
    """The columns of the stored report that this request leaves alone, by operator and engine."""

    def __init__(self, request: Request, out: Path, specs: Mapping[str, Spec]) -> None:
        self.stored = stored = StoredRun.open(out)
        run, asked = stored.run, [engine.label for engine in request.engines]
        made = (run.command, run.depth, run.seed, run.own_specs)
        if made != ("run", request.depth, request.seed, request.own_specs):
            raise InputError(
                f"{out}: --update needs a run with the same specs, depth and seed. "
                f"This is a {run.command} at depth {run.depth}, seed {run.seed}."
            )
        if lost := [op for op in run.ops if op not in specs]:
            raise InputError(f"{out}: it has {lost[0]}, which has no spec. Run without --update.")
        self.specs = {op: spec for op, spec in specs.items() if op in (*run.ops, *request.specs)}
        self.labels = list(dict.fromkeys([*(engine.label for engine in run.engines), *asked]))
        self.plans = on_demand.plans(self.specs, request.depth, request.seed)
        self.records = {(record.op, record.engine): record for record in stored.columns()}
        self.findings = stored.findings()
        cells = ((op, label) for op in self.specs for label in self.labels)
        kept = [(op, label) for op, label in cells if op not in request.specs or label not in asked]
        self.columns = {cell: self._column(*cell) for cell in kept}

    def _column(self, op: str, label: str) -> Column:
        record, out = self.records.get((op, label)), self.stored.folder
        if record is None or record.cases != stored_columns.cases_digest(self.plans[op]):
            raise InputError(
                f"{out}: {label} has not run today's cases of {op}, so --update would leave "
                "a hole. Run that engine and operator too, or run without --update."
            )
        engine = next(engine for engine in self.stored.run.engines if engine.label == label)
        own = [finding for finding in self.findings if (finding.op, finding.engine) == (op, label)]
        findings = [(finding, self.stored.files_of(finding)) for finding in own]
        try:
            return stored_columns.restored(record, self.plans[op], engine, findings)
        except (LookupError, ValueError):
            raise InputError(f"{out / folder.COLUMNS}: {op} on {label} is damaged.") from None

    def around(self, fresh: Sequence[OperatorRun]) -> list[OperatorRun]:
        columns = {(o.spec.op, c.engine.label): c for o in fresh for c in o.columns}
        for (op, label), column in self.columns.items():
            new = next((c.engine for c in columns.values() if c.engine.label == label), None)
            if new and new != column.engine:
                raise InputError(
                    f"{label} is now {new.version}, and ran {op} as {column.engine.version} or "
                    "with other settings. Update all its operators."
                )
        columns.update(self.columns)
        return [
            OperatorRun(spec, self.plans[op], [columns[op, label] for label in self.labels])
            for op, spec in self.specs.items()
        ]


def update(request: Request, out: Path, specs: Mapping[str, Spec], progress: Progress) -> Finished:
    """`specs` are all that there are. Returns what was run now."""
    earlier = _Earlier(request, out, specs)
    before = earlier.stored.run
    # A committed report comes without results.jsonl. The kept lines then lack their details.
    has_lines = (out / folder.RESULTS).exists()
    lines = {(r.case, r.engine): r for r in earlier.stored.results()} if has_lines else {}
    folder.check_writable(out, ["README.md", folder.INDEX, folder.RESULTS, folder.FINDINGS])
    finished, fresh = measure(request, progress)
    operators = earlier.around(fresh)
    details = before.model_dump(include={"depth", "seed", "own_specs"})
    engines = [column.engine for column in operators[0].columns]
    record = run_record("run", engines, ops=list(earlier.specs), **details)
    cpus = {label: before.cpus.get(label, before.cpu) for _, label in earlier.columns}
    cpus |= {op: before.cpus[op] for op, _ in earlier.columns if op in before.cpus}
    record = record.model_copy(update={"cpus": {e: c for e, c in cpus.items() if c != record.cpu}})
    whole = summed_up(record, operators)
    results = [
        lines.get((r.case, r.engine), r) if (r.op, r.engine) in earlier.columns else r
        for r in whole.results
    ]
    publish(replace(whole, results=results), operators, out)
    return finished
