"""The front page: operators by engines, then each engine's findings."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from opconform.model.result import Verdict
from opconform.report import wording
from opconform.report.column import MAX_COLUMNS, Column, OperatorRun, score, side_by_side, symbol
from opconform.report.porting_page import families
from opconform.report.records import FindingRecord, RunRecord
from opconform.report.render import code, count, render, table, text


def _cell(column: Column) -> str:
    verdicts = Counter(result.verdict for result in column.results)
    notes = [count(len(column.dossiers), "finding")] if column.dossiers else []
    for verdict in (Verdict.UNSUPPORTED, Verdict.NOT_RUN):
        if 0 < verdicts[verdict] < verdicts.total():
            notes.append(f"{verdicts[verdict]:,} {verdict.replace('_', ' ')}")
    valid = [r.verdict for r in column.results if not r.case.invalid]
    # Refusing invalid nodes is no merit in an engine that lacks the operator.
    lacks = set(valid) == {Verdict.UNSUPPORTED}
    return score(valid if lacks else verdicts.elements()) + (
        f"<br><sub>{', '.join(notes)}</sub>" if notes else ""
    )


def _finding_row(record: FindingRecord) -> list[str]:
    kind = f"{symbol(record.verdicts[:1])} {wording.VERDICTS[record.verdicts[0]]}"
    when = "always" if record.when == "true" else code(record.when)
    notes = [*record.behaviour[:1], *([] if record.exact else ["no exact rule"])]
    return [
        f"[{record.op}](ops/{record.op}.md#{record.name})",
        kind,
        when + (f"<br><sub>{text('; '.join(notes))}</sub>" if notes else ""),
        f"{record.run.failed_inside}/{record.run.inside}",
        f"[script]({record.script})",
    ]


def _engine_section(columns: Sequence[Column]) -> dict[str, Any]:
    records = [dossier.record for column in columns for dossier in column.dossiers]
    accepted = Counter(r.op for r in records if r.verdicts[0] == Verdict.ACCEPTED_INVALID)
    listed = [record for record in records if record.verdicts[0] != Verdict.ACCEPTED_INVALID]
    listed.sort(key=lambda record: symbol(record.verdicts[:1]) != "❌")
    headers = ["operator", "fault", "when", "failing", "proof"]
    return {
        "label": columns[0].engine.label,
        "version": columns[0].engine.version,
        "count": len(listed),
        "findings": table(headers, map(_finding_row, listed)) if listed else None,
        "invalid": ", ".join(
            f"[{op}](ops/{op}.md#invalid-nodes) ({n})" for op, n in accepted.items()
        ),
    }


def front_page(operators: Sequence[OperatorRun], run: RunRecord) -> str:
    rows = [
        [f"[{o.spec.op}](ops/{o.spec.op}.md)", f"{len(o.plan.cases):,}", *map(_cell, o.columns)]
        for o in operators
    ]
    versions = [
        [text(e.label), text(e.version), ", ".join(code(f"{k}={v}") for k, v in e.settings.items())]
        for e in run.engines
    ]
    return render(
        "front.md",
        run=run,
        cases=sum(len(operator.plan.cases) for operator in operators),
        operators=len(operators),
        matrix=side_by_side(["operator", "cases"], run.engines, rows),
        families=list(families(operators)),
        folded=len(run.engines) > MAX_COLUMNS,
        engines=[_engine_section(c) for c in zip(*(o.columns for o in operators), strict=True)],
        versions=table(["engine", "version", "settings"], versions),
    )
