"""`columns.jsonl`: just enough of each column to write the pages again without its engine.

It is a hundredth the size of `results.jsonl`, so that a committed report can keep it.
"""

import hashlib
from collections.abc import Iterable, Sequence

from opconform.generate.plan import Plan
from opconform.matrix.answer import IDLE, for_a_user
from opconform.matrix.column import Column, OperatorRun
from opconform.matrix.finding_files import FindingFiles
from opconform.model.finding import Condition, Rule
from opconform.model.result import Engine, Judgement, Result
from opconform.store.records import ColumnRecord, FindingRecord, OutcomeRecord


def cases_digest(ids: Iterable[str]) -> str:
    return hashlib.sha256(" ".join(ids).encode()).hexdigest()[:16]


def _outcome(result: Result, column: Column) -> OutcomeRecord:
    finding = column.finding_of.get(result.case.id)
    tells_why = for_a_user(result) in IDLE
    return OutcomeRecord(
        verdict=result.verdict,
        detail=result.judgement.detail if tells_why else "",
        declared=result.declared,
        workarounds=list(result.workarounds),
        reading=dict(result.reading),
        mixed=list(result.mixed),
        flaky=result.flaky,
        finding=finding.record.name if finding else None,
        run=result.judgement.run,
    )


def column_record(operator: OperatorRun, column: Column) -> ColumnRecord:
    distinct: dict[str, tuple[int, OutcomeRecord]] = {}
    numbers: dict[str, int] = {}
    for result in column.results:
        outcome = _outcome(result, column)
        first = distinct.setdefault(outcome.model_dump_json(), (len(distinct), outcome))
        numbers[result.case.id] = first[0]
    return ColumnRecord(
        op=operator.source.name,
        engine=column.engine.label,
        cases=cases_digest(case.id for case in operator.plan.cases),
        outcomes=[outcome for _, outcome in distinct.values()],
        order=[numbers.get(case.id) for case in operator.plan.cases],
        rules={d.record.name: list(d.rule.conditions) for d in column.findings},
    )


def restored(
    record: ColumnRecord,
    plan: Plan,
    engine: Engine,
    findings: Sequence[tuple[FindingRecord, dict[str, str]]],
    ids: Sequence[str] | None = None,
) -> Column:
    """`findings` are those of this column, each with its files.

    If the engine has run other cases than the plan's, `ids` names them. Those that the plan lacks
    are left out, and so is a finding that has no others.
    """
    numbers = [number for number in record.order if number is not None]
    if ids is None:
        ids = [case.id for case, n in zip(plan.cases, record.order, strict=True) if n is not None]
    by_id = {case: record.outcomes[number] for case, number in zip(ids, numbers, strict=True)}
    outcomes = [(case, by_id[case.id]) for case in plan.cases if case.id in by_id]
    results = [
        Result(
            case,
            engine.label,
            Judgement(outcome.verdict, outcome.detail, run=outcome.run),
            reading=outcome.reading,
            mixed=tuple(outcome.mixed),
            workarounds=tuple(outcome.workarounds),
            declared=outcome.declared,
            flaky=outcome.flaky,
        )
        for case, outcome in outcomes
    ]

    def with_rule(finding: FindingRecord, files: dict[str, str]) -> FindingFiles:
        conditions: list[Condition] = record.rules[finding.name]
        cases = frozenset(case.id for case, outcome in outcomes if outcome.finding == finding.name)
        return FindingFiles(finding, Rule(tuple(conditions)), cases, files)

    return Column(engine, results, [own for entry in findings if (own := with_rule(*entry)).cases])
