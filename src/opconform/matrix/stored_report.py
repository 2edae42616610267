"""The columns of a finished run, with today's cases in them."""

from collections.abc import Sequence
from functools import cached_property

from opconform.errors import InputError
from opconform.generate.plan import Plan
from opconform.generate.source import Source
from opconform.matrix import stored_columns
from opconform.matrix.causes.describing import with_causes
from opconform.matrix.column import Column
from opconform.store import folder
from opconform.store.folder import StoredRun


class StoredReport:
    def __init__(self, stored: StoredRun) -> None:
        self.stored = stored
        self.records = {(record.op, record.engine): record for record in stored.columns()}
        self.findings = stored.findings()

    @cached_property
    def earlier_ids(self) -> dict[tuple[str, str], list[str]]:
        """By operator and engine, the cases that ran, if they are those of an early release."""
        found: dict[tuple[str, str], list[str]] = {}
        is_early = folder.CAUSES not in self.stored.run.digests
        if is_early and self.stored.has_results:
            for line in self.stored.each_result():
                found.setdefault((line.source_name, line.engine), []).append(line.case)
        return found

    def has_run(self, op: str, ids: Sequence[str], label: str) -> bool:
        """Whether the engine has run these cases, or as an early release some of them."""
        if (record := self.records.get((op, label))) is None:
            return False
        is_same = record.cases == stored_columns.cases_digest(ids)
        return is_same or not set(ids).isdisjoint(self.earlier_ids.get((op, label), ()))

    def column(self, source: Source, plan: Plan, label: str) -> Column | None:
        """None unless the engine `has_run` these cases."""
        op, today = source.name, [case.id for case in plan.cases]
        if not self.has_run(op, today, label):
            return None
        record = self.records[op, label]
        is_same = record.cases == stored_columns.cases_digest(today)
        ids = None if is_same else self.earlier_ids[op, label]
        engine = next(engine for engine in self.stored.run.engines if engine.label == label)
        own = (f for f in self.findings if (f.source_name, f.engine) == (op, label))
        findings = [(finding, self.stored.files_of(finding)) for finding in own]
        try:
            return with_causes(source, stored_columns.restored(record, plan, engine, findings, ids))
        except (LookupError, ValueError):
            path = self.stored.folder / folder.COLUMNS
            raise InputError(f"{path}: {op} on {label} is damaged.") from None
