"""The front page: a summary of each engine, the operators by family, then the findings."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from opconform.model.finding import prefix
from opconform.model.result import Verdict
from opconform.report import porting_page, wording
from opconform.report.column import MAX_COLUMNS, Column, OperatorRun, score, side_by_side, symbol
from opconform.report.left_out import LEFT_OUT
from opconform.report.records import FindingRecord, RunRecord
from opconform.report.render import code, count, render, table, text

MAX_UNFOLDED = 20
_MARKS = [symbol([v]) for v in (Verdict.PASS, Verdict.REFUSED, Verdict.CRASH, Verdict.UNSUPPORTED)]
_URGENCY = [_MARKS[2], _MARKS[1], _MARKS[3]]


def _scored(column: Column) -> list[Verdict]:
    """Refusing invalid nodes is no merit in an engine that lacks the operator."""
    valid = [result.verdict for result in column.results if not result.case.invalid]
    lacks = set(valid) == {Verdict.UNSUPPORTED}
    return valid if lacks else [result.verdict for result in column.results]


def _cell(column: Column) -> str:
    verdicts = Counter(result.verdict for result in column.results)
    notes = [count(len(column.dossiers), "finding")] if column.dossiers else []
    for verdict in (Verdict.UNSUPPORTED, Verdict.NOT_RUN):
        if 0 < verdicts[verdict] < verdicts.total():
            notes.append(f"{verdicts[verdict]:,} {verdict.replace('_', ' ')}")
    return score(_scored(column)) + (f"<br><sub>{', '.join(notes)}</sub>" if notes else "")


def _by_engine(operators: Sequence[OperatorRun]) -> list[tuple[Column, ...]]:
    return list(zip(*(operator.columns for operator in operators), strict=True))


def _marks(columns: Sequence[Column]) -> Counter[str]:
    return Counter(symbol(_scored(column)) for column in columns)


def _summary_row(columns: Sequence[Column], link: str) -> list[object]:
    engine, marks = columns[0].engine, _marks(columns)
    passes = score(verdict for column in columns for verdict in _scored(column)).split(" ")[-1]
    findings = sum(len(column.dossiers) for column in columns)
    counts = (marks[mark] for mark in _MARKS)
    return [text(engine.label), text(engine.version), *counts, passes, f"[{findings:,}]({link})"]


def _family_row(number: int, name: str, operators: Sequence[OperatorRun]) -> list[object]:
    tallies = map(_marks, _by_engine(operators))
    cells = (" ".join(f"{m}&nbsp;{found[m]}" for m in _MARKS if found[m]) for found in tallies)
    return [f"[{text(name)}](#family-{number})", len(operators), *cells]


def _matrix(operators: Sequence[OperatorRun], run: RunRecord) -> str:
    rows = [
        [f"[{o.spec.op}](ops/{o.spec.op}.md)", f"{len(o.plan.cases):,}", *map(_cell, o.columns)]
        for o in operators
    ]
    return side_by_side(["operator", "cases"], run.engines, rows)


def _finding_row(record: FindingRecord, root: str) -> list[str]:
    kind = f"{symbol(record.verdicts[:1])} {wording.VERDICTS[record.verdicts[0]]}"
    when = "always" if record.when == "true" else code(record.when)
    notes = [*record.behaviour[:1], *([] if record.exact else ["no exact rule"])]
    return [
        f"[{record.op}]({root}ops/{record.op}.md#{record.name})",
        kind,
        when + (f"<br><sub>{text('; '.join(notes))}</sub>" if notes else ""),
        f"{record.run.failed_inside}/{record.run.inside}",
        f"[script]({root}{record.script})",
    ]


def _findings(columns: Sequence[Column], root: str) -> dict[str, Any]:
    records = [dossier.record for column in columns for dossier in column.dossiers]
    accepted = Counter(r.op for r in records if r.verdicts[0] == Verdict.ACCEPTED_INVALID)
    listed = [record for record in records if record.verdicts[0] != Verdict.ACCEPTED_INVALID]
    listed.sort(key=lambda record: _URGENCY.index(symbol(record.verdicts[:1])))
    headers = ["operator", "fault", "when", "failing", "proof"]
    return {
        "label": columns[0].engine.label,
        "version": columns[0].engine.version,
        "count": len(listed),
        "folded": len(listed) > MAX_UNFOLDED,
        "findings": table(headers, (_finding_row(r, root) for r in listed)) if listed else None,
        "invalid": ", ".join(
            f"[{op}]({root}ops/{op}.md#invalid-nodes) ({n})" for op, n in accepted.items()
        ),
    }


def _page_of(label: str) -> str:
    return f"findings/{prefix(label)}.md"


def findings_pages(operators: Sequence[OperatorRun], run: RunRecord) -> dict[str, str]:
    """With many engines, the findings of each have a page of their own."""
    return {
        _page_of(c[0].engine.label): render("findings.md", engine=_findings(c, "../"), page=True)
        for c in (_by_engine(operators) if len(run.engines) > MAX_COLUMNS else ())
    }


def front_page(operators: Sequence[OperatorRun], run: RunRecord) -> str:
    families: dict[str, list[OperatorRun]] = {}
    for operator in operators:
        families.setdefault(operator.spec.family, []).append(operator)
    engines, apart = _by_engine(operators), len(run.engines) > MAX_COLUMNS
    summary = (
        _summary_row(c, _page_of(c[0].engine.label) if apart else f"#findings-{number}")
        for number, c in enumerate(engines, 1)
    )
    overview = (_family_row(number, *family) for number, family in enumerate(families.items(), 1))
    versions = [
        [text(e.label), text(e.version), ", ".join(code(f"{k}={v}") for k, v in e.settings.items())]
        for e in run.engines
    ]
    left_out = ([group, ", ".join(ops), reason] for group, (reason, ops) in LEFT_OUT.items())
    return render(
        "front.md",
        run=run,
        cases=sum(len(operator.plan.cases) for operator in operators),
        operators=len(operators),
        summary=table(["engine", "version", *_MARKS, "cases passed", "findings"], summary),
        overview=side_by_side(["family", "operators"], run.engines, overview),
        families={name: _matrix(members, run) for name, members in families.items()},
        porting=list(porting_page.families(operators)),
        engines=[] if apart else [_findings(columns, "") for columns in engines],
        page=False,
        left_out=table(["kind", "operators", "why"], left_out),
        versions=table(["engine", "version", "settings"], versions),
    )
