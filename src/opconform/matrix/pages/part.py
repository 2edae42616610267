"""An operator's part of a report. It is small, so that a run need not keep the results."""

import itertools
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from opconform.matrix.column import OperatorRun, Row
from opconform.matrix.pages.index_data import index_row
from opconform.matrix.pages.operator_page import operator_page
from opconform.matrix.pages.porting_page import Porting, porting_of
from opconform.matrix.stored_columns import column_record
from opconform.matrix.support.writing import operator_table
from opconform.model.result import Result
from opconform.scripts import wording
from opconform.store import folder
from opconform.store.records import ResultRecord, RunRecord, result_record

LINES_PER_CHUNK = 1000
Kept = Mapping[tuple[str, str], ResultRecord]
"""Lines of an earlier run, by case and engine."""


@dataclass(frozen=True)
class Part:
    """`results` has its lines of `results.jsonl` in compressed chunks, `columns` those of
    `columns.jsonl`, and `support` its line of `support.jsonl`."""

    row: Row
    index: dict[str, Any]
    porting: Porting
    files: dict[str, str]
    results: Sequence[bytes]
    columns: str
    support: str


def failure_details(result: Result) -> dict[str, Any]:
    """What the line of a failure has more. Its definition goes without the line's features."""
    runs = tuple(replace(run, features={}) for run in result.case.runs)
    return {
        "definition": replace(result.case, features={}, origin=None, runs=runs).to_json(),
        "data": result.judgement.data,
        "output": result.judgement.output,
        "actual": wording.actual_text(result),
    }


def _records(operator: OperatorRun, kept: Kept) -> Iterator[ResultRecord]:
    by_case = [{result.case.id: result for result in column.results} for column in operator.columns]
    for case in operator.plan.cases:
        for column, results in zip(operator.columns, by_case, strict=True):
            if (result := results.get(case.id)) is None:
                continue
            if (line := kept.get((case.id, column.engine.label))) is not None:
                # The line of an early release lacks the tier.
                yield line.model_copy(
                    update={"tier": case.tier, "features": dict(result.case.features)}
                )
                continue
            extra: dict[str, Any] = {}
            if finding := column.finding_of.get(case.id):
                extra.update(failure_details(result), finding=finding.record.name)
            yield result_record(result, column.engine, **extra)


def part_of(operator: OperatorRun, run: RunRecord, kept: Kept | None = None) -> Part:
    records, chunks = _records(operator, kept or {}), []
    while text := folder.lines_text(itertools.islice(records, LINES_PER_CHUNK)):
        chunks.append(zlib.compress(text.encode(), 1))
    porting = porting_of(operator)
    files = {f"ops/{operator.source.name}.md": operator_page(operator, run), **porting.files}
    for finding in (finding for column in operator.columns for finding in column.findings):
        files.update(finding.files)
    columns = folder.lines_text(column_record(operator, column) for column in operator.columns)
    table = operator_table(operator)
    index, support = index_row(operator, table), folder.lines_text([table])
    return Part(Row.of(operator), index, porting, files, chunks, columns, support)
