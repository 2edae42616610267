"""The table that `support` and `index.html` answer from."""

import re
from collections.abc import Iterator, Sequence

from opconform.matrix.answer import IDLE, for_a_user
from opconform.matrix.causes.evidence import general_rule
from opconform.matrix.column import Column, OperatorRun
from opconform.model.case import Case
from opconform.model.result import Result, Verdict
from opconform.spec.features import attribute_features
from opconform.store.records import CauseRecord, FindingRecord, RunRecord
from opconform.store.support_table import (
    OperatorTable,
    TableColumn,
    TableFinding,
    TableHead,
    TableOutcome,
    coded,
)

MAX_REASON = 300


def reason_of(result: Result) -> str:
    """Why a case was left out. ONNX Runtime adds the operator's version, which the case tells."""
    return re.sub(r"\(\d+\) node with name ''", "", result.judgement.detail)


def _outcomes(cases: Sequence[Case], column: Column) -> Iterator[TableOutcome | None]:
    results = {result.case.id: result for result in column.results}
    numbers = {finding.record.name: number for number, finding in enumerate(column.findings)}
    for case in cases:
        rows: list[TableOutcome | None] = [None] * len(case.runs)
        if result := results.get(case.id):
            verdict, finding = for_a_user(result), column.finding_of.get(case.id)
            is_left_out = verdict in IDLE
            rows[-1 if result.verdict == Verdict.PASS else result.judgement.run] = TableOutcome(
                verdict=verdict,
                detail=reason_of(result)[:MAX_REASON] if is_left_out else "",
                finding=numbers[finding.record.name] if finding else None,
                workarounds=list(result.workarounds),
            )
        yield from rows


def _finding(record: FindingRecord) -> TableFinding:
    return TableFinding(
        name=record.name,
        cause=record.cause,
        title=record.title,
        tier=record.known_tier,
        when=general_rule(record),
        sure=record.exact and not (record.on_some_values or record.narrowing),
        workarounds=record.workarounds,
    )


def operator_table(operator: OperatorRun) -> OperatorTable:
    source, cases = operator.source, operator.plan.cases
    rows = [case.features_at(run) for case in cases for run in range(len(case.runs))]
    features = {name: coded(row.get(name) for row in rows) for name in source.feature_names}
    # A trait of a user's may have taken the name.
    features["tier"] = coded(case.tier.value for case in cases for _ in case.runs)
    return OperatorTable(
        op=source.name,
        family=source.family or "other",
        rows=len(rows),
        features=features,
        attributes=attribute_features(source.spec) if source.spec else [],
        sizes=list(source.size_features),
        glossary={name: words for name, words in source.glossary.items() if name in features},
        columns={
            column.engine.label: TableColumn(
                outcomes=coded(_outcomes(cases, column)),
                findings=[_finding(finding.record) for finding in column.findings],
            )
            for column in operator.columns
        },
    )


def table_head(run: RunRecord, causes: Sequence[CauseRecord]) -> TableHead:
    return TableHead(
        format=1,
        opconform=run.opconform,
        depth=run.depth,
        cpu=run.cpu,
        engines=run.engines,
        ops=run.ops,
        causes=list(causes),
    )
