"""The front page: a summary of each engine, the operators by family, then the findings."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from opconform.matrix.column import MAX_COLUMNS, Cell, Row, score, side_by_side, symbol
from opconform.matrix.pages.left_out import LEFT_OUT
from opconform.model.finding import prefix
from opconform.model.result import Engine, Verdict
from opconform.scripts import wording
from opconform.scripts.render import code, count, render, table, text
from opconform.store import finding_wording
from opconform.store.records import FindingRecord, RunRecord

MAX_UNFOLDED = 20
_MARKS = [symbol([v]) for v in (Verdict.PASS, Verdict.REFUSED, Verdict.CRASH, Verdict.UNSUPPORTED)]
_URGENCY = [_MARKS[2], _MARKS[1], _MARKS[3]]


def _cell(cell: Cell) -> str:
    notes = [count(len(cell.findings), "finding")] if cell.findings else []
    for verdict in (Verdict.UNSUPPORTED, Verdict.NOT_RUN):
        if 0 < cell.verdicts[verdict] < cell.verdicts.total():
            notes.append(f"{cell.verdicts[verdict]:,} {verdict.replace('_', ' ')}")
    return score(cell.scored) + (f"<br><sub>{', '.join(notes)}</sub>" if notes else "")


def _by_engine(rows: Sequence[Row], run: RunRecord) -> list[tuple[Engine, list[Cell]]]:
    return [(engine, [row.cells[n] for row in rows]) for n, engine in enumerate(run.engines)]


def _marks(cells: Sequence[Cell]) -> Counter[str]:
    return Counter(symbol(cell.scored) for cell in cells)


def _summary_row(engine: Engine, cells: Sequence[Cell], link: str) -> list[object]:
    marks = _marks(cells)
    passes = score(sum((cell.scored for cell in cells), Counter[Verdict]())).split(" ")[-1]
    findings = sum(len(cell.findings) for cell in cells)
    counts = (marks[mark] for mark in _MARKS)
    return [text(engine.label), text(engine.version), *counts, passes, f"[{findings:,}]({link})"]


def _family_row(number: int, name: str, rows: Sequence[Row], run: RunRecord) -> list[object]:
    tallies = (_marks(cells) for _, cells in _by_engine(rows, run))
    cells = (" ".join(f"{m}&nbsp;{found[m]}" for m in _MARKS if found[m]) for found in tallies)
    return [f"[{text(name)}](#family-{number})", len(rows), *cells]


def _matrix(rows: Sequence[Row], run: RunRecord) -> str:
    lines = [[f"[{r.op}](ops/{r.op}.md)", f"{r.cases:,}", *map(_cell, r.cells)] for r in rows]
    return side_by_side(["operator", "cases"], run.engines, lines)


def _finding_row(record: FindingRecord, root: str) -> list[str]:
    kind = f"{symbol(record.verdicts[:1])} {wording.VERDICTS[record.verdicts[0]]}"
    when = "always" if record.when == "true" else text(record.in_words) or code(record.when)
    notes = [*record.behaviour[:1], *([] if record.exact else ["no exact rule"])]
    if record.flaky:
        when, notes = finding_wording.BY_CHANCE, []
    return [
        f"[{record.op}]({root}ops/{record.source_name}.md#{record.name})",
        kind,
        when + (f"<br><sub>{text('; '.join(notes))}</sub>" if notes else ""),
        f"{record.run.failed_inside}/{record.run.inside}",
        f"[script]({root}{record.script})",
    ]


def _findings(engine: Engine, cells: Sequence[Cell], root: str) -> dict[str, Any]:
    records = [record for cell in cells for record in cell.findings]
    accepted = Counter(r.op for r in records if r.verdicts[0] == Verdict.ACCEPTED_INVALID)
    listed = [record for record in records if record.verdicts[0] != Verdict.ACCEPTED_INVALID]
    listed.sort(key=lambda record: _URGENCY.index(symbol(record.verdicts[:1])))
    headers = ["operator", "fault", "when", "failing", "proof"]
    return {
        "label": engine.label,
        "version": engine.version,
        "count": len(listed),
        "folded": len(listed) > MAX_UNFOLDED,
        "findings": table(headers, (_finding_row(r, root) for r in listed)) if listed else None,
        "invalid": ", ".join(
            f"[{op}]({root}ops/{op}.md#invalid-nodes) ({n})" for op, n in accepted.items()
        ),
    }


def _page_of(label: str) -> str:
    return f"findings/{prefix(label)}.md"


def findings_pages(rows: Sequence[Row], run: RunRecord) -> dict[str, str]:
    """With many engines, the findings of each have a page of their own."""
    return {
        _page_of(e.label): render(
            "matrix/findings.md", engine=_findings(e, cells, "../"), page=True
        )
        for e, cells in (_by_engine(rows, run) if len(run.engines) > MAX_COLUMNS else ())
    }


def front_page(rows: Sequence[Row], run: RunRecord, porting: Sequence[str]) -> str:
    """`porting` names the families that have a porting page."""
    families: dict[str, list[Row]] = {}
    for row in rows:
        families.setdefault(row.family, []).append(row)
    engines, apart = _by_engine(rows, run), len(run.engines) > MAX_COLUMNS
    summary = (
        _summary_row(engine, cells, _page_of(engine.label) if apart else f"#findings-{number}")
        for number, (engine, cells) in enumerate(engines, 1)
    )
    overview = (_family_row(n, *family, run) for n, family in enumerate(families.items(), 1))
    versions = [
        [text(e.label), text(e.version), ", ".join(code(f"{k}={v}") for k, v in e.settings.items())]
        for e in run.engines
    ]
    left_out = ([group, ", ".join(ops), reason] for group, (reason, ops) in LEFT_OUT.items())
    return render(
        "matrix/front.md",
        run=run,
        cases=sum(row.cases for row in rows),
        operators=len(rows),
        summary=table(["engine", "version", *_MARKS, "cases passed", "findings"], summary),
        overview=side_by_side(["family", "operators"], run.engines, overview),
        families={name: _matrix(members, run) for name, members in families.items()},
        porting=porting,
        engines=[] if apart else [_findings(*column, "") for column in engines],
        page=False,
        left_out=table(["kind", "operators", "why"], left_out),
        versions=table(["engine", "version", "settings"], versions),
    )
