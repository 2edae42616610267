"""The table of a matrix, read for the operators that a question needs."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import pydantic

from opconform import resources
from opconform.errors import InputError
from opconform.generate.sources import load_sources
from opconform.matrix import on_demand
from opconform.matrix.causes.grouping import causes_of
from opconform.matrix.column import OperatorRun
from opconform.matrix.stored_report import StoredReport
from opconform.matrix.support.writing import operator_table, table_head
from opconform.store import folder
from opconform.store.folder import StoredRun
from opconform.store.records import FindingRecord
from opconform.store.support_table import OperatorTable, TableHead, line_start


@dataclass(frozen=True)
class Table:
    """Its `operators` are those that were asked for, by their names in lower case."""

    head: TableHead
    operators: Mapping[str, OperatorTable]


def _parsed(path: Path, lines: Iterable[bytes], ops: Collection[str]) -> Table:
    numbered = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    (number, first), *rest = numbered or [(1, b"")]
    head = folder.parse(pydantic.TypeAdapter(TableHead), first, path, number)
    starts = tuple(line_start(op) for op in head.ops if op.lower() in ops)
    adapter = pydantic.TypeAdapter(OperatorTable)
    found = (folder.parse(adapter, line, path, n) for n, line in rest if line.startswith(starts))
    return Table(head, {table.op.lower(): table for table in found})


def _rebuilt(stored: StoredRun, ops: Collection[str]) -> Table:
    """An early release wrote no table, so it is made from the columns and today's cases."""
    run, report, shipped = stored.run, StoredReport(stored), load_sources()
    sources = {op: shipped[op] for op in run.ops if op.lower() in ops and op in shipped}
    assert run.depth is not None
    tables, findings = {}, list[FindingRecord]()
    for op, plan in on_demand.plans(sources, run.depth, run.seed or 0).items():
        columns = [report.column(sources[op], plan, engine.label) for engine in run.engines]
        if not all(columns):
            raise InputError(
                f"{stored.folder}: it has no {folder.SUPPORT}, and other cases of {op} than the "
                "shipped spec gives. Run opconform again to write it."
            )
        known = list(filter(None, columns))
        tables[op.lower()] = operator_table(OperatorRun(sources[op], plan, known))
        findings += (finding.record for column in known for finding in column.findings)
    return Table(table_head(run, causes_of(run.engines, findings)), tables)


def read_table(results: Path | None, ops: Iterable[str]) -> Table:
    """Of a results folder, or else the one that ships."""
    wanted = {op.lower() for op in ops}
    if results is None:
        return _parsed(resources.SUPPORT_TABLE, folder.read_lines(resources.SUPPORT_TABLE), wanted)
    stored = StoredRun.open(results)
    if folder.SUPPORT in stored.run.digests:
        return _parsed(results / folder.SUPPORT, stored.lines(folder.SUPPORT), wanted)
    if stored.run.depth is None or folder.COLUMNS not in stored.run.digests:
        raise InputError(f"{results}: 'support' needs the results of 'run', 'merge' or 'judge'.")
    return _rebuilt(stored, wanted)
