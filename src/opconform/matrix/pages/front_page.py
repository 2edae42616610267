"""The front page: a verdict on each engine, the operators by family, then the causes."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from opconform.matrix.answer import BAD, GOOD, MARKS, MILD, NONE, PARTIAL, symbol
from opconform.matrix.causes.titles import engine_title
from opconform.matrix.column import MAX_COLUMNS, Cell, Row, side_by_side
from opconform.matrix.pages.cause_pages import anchor, engine_section, page_of
from opconform.matrix.pages.left_out import LEFT_OUT
from opconform.model.result import Engine
from opconform.model.tier import Tier
from opconform.scripts.render import code, count, listing, render, table, text
from opconform.store.records import CauseRecord, RunRecord

WORST_CAUSES = 3
OPERATORS = "operators.md"
"""With many engines, the tables of operators are on this page, so that the front page is short."""
_DOINGS = {
    GOOD: "passes {}",
    PARTIAL: "supports {} in part",
    MILD: "refuses cases or is imprecise in {}",
    BAD: "gives wrong answers or crashes in {}",
    NONE: "computes nothing of {}",
}


def _cell(cell: Cell) -> str:
    """The ordinary cases give the mark, and the other tiers small ones where they fail."""
    ordinary = cell.tiers[Tier.ORDINARY]
    notes = [f"{ordinary.left_out:,} left out"] if ordinary.mark == PARTIAL else []
    others = ((tier, cell.tiers[tier]) for tier in (Tier.EDGE, Tier.INVALID))
    notes += [f"{tier}&nbsp;{own.mark}" for tier, own in others if own.failed]
    score = ordinary.score or "no ordinary case"
    return score + (f"<br><sub>{', '.join(notes)}</sub>" if notes else "")


def _by_engine(rows: Sequence[Row], run: RunRecord) -> list[tuple[Engine, list[Cell]]]:
    return [(engine, [row.cells[n] for row in rows]) for n, engine in enumerate(run.engines)]


def _marks(cells: Sequence[Cell]) -> Counter[str]:
    return Counter(cell.tiers[Tier.ORDINARY].mark for cell in cells)


def _verdict(
    run: RunRecord, number: int, cells: Sequence[Cell], causes: Sequence[CauseRecord]
) -> dict[str, Any]:
    engine, marks = run.engines[number], _marks(cells)
    own = [cause for cause in causes if cause.engine == engine.label]
    page = page_of(run, engine.label).removeprefix("README.md")
    amounts = [f"{marks[mark]:,}" for mark in MARKS if marks[mark]]
    amounts[:1] = [count(marks[mark], "operator") for mark in MARKS if marks[mark]][:1]
    doings = (_DOINGS[mark] for mark in MARKS if marks[mark])
    tiers = Counter(cause.tier for cause in own)
    return {
        "name": f"{engine_title(engine)} {engine.version}",
        "label": engine.label,
        "does": listing(list(map(str.format, doings, amounts))),
        "worst": [
            (symbol([cause.verdict]), cause, f"{page}#{anchor(cause.id)}")
            for cause in own[:WORST_CAUSES]
        ],
        "causes": count(len(own), "cause"),
        "tiers": ", ".join(f"{tiers[tier]:,} {tier}" for tier in Tier if tiers[tier]),
        "link": page or f"#findings-{number + 1}",
    }


def _family_row(number: int, name: str, rows: Sequence[Row], run: RunRecord) -> list[object]:
    page = OPERATORS if len(run.engines) > MAX_COLUMNS else ""
    tallies = (_marks(cells) for _, cells in _by_engine(rows, run))
    cells = (" ".join(f"{m}&nbsp;{found[m]}" for m in MARKS if found[m]) for found in tallies)
    return [f"[{text(name)}]({page}#family-{number})", len(rows), *cells]


def _matrix(rows: Sequence[Row], run: RunRecord) -> str:
    lines = [[f"[{r.op}](ops/{r.op}.md)", f"{r.cases:,}", *map(_cell, r.cells)] for r in rows]
    return side_by_side(["operator", "cases"], run.engines, lines)


def front_pages(
    rows: Sequence[Row], run: RunRecord, causes: Sequence[CauseRecord], porting: Sequence[str]
) -> dict[str, str]:
    """`porting` names the families that have a porting page."""
    families: dict[str, list[Row]] = {}
    for row in rows:
        families.setdefault(row.family, []).append(row)
    engines, apart = _by_engine(rows, run), len(run.engines) > MAX_COLUMNS
    findings = {f.name: f for row in rows for cell in row.cells for f in cell.findings}
    overview = (_family_row(n, *family, run) for n, family in enumerate(families.items(), 1))
    versions = [
        [text(e.label), text(e.version), ", ".join(code(f"{k}={v}") for k, v in e.settings.items())]
        for e in run.engines
    ]
    left_out = ([group, ", ".join(ops), reason] for group, (reason, ops) in LEFT_OUT.items())
    tables = {name: _matrix(members, run) for name, members in families.items()}
    pages = {OPERATORS: render("matrix/operators.md", families=tables, page=True)} if apart else {}
    pages["README.md"] = render(
        "matrix/front.md",
        run=run,
        cases=sum(row.cases for row in rows),
        operators=len(rows),
        verdicts=[_verdict(run, n, cells, causes) for n, (_, cells) in enumerate(engines)],
        overview=side_by_side(["family", "operators"], run.engines, overview),
        families=tables,
        apart=apart,
        porting=porting,
        engines=[] if apart else [engine_section(e, causes, findings, "") for e in run.engines],
        page=False,
        left_out=table(["kind", "operators", "why"], left_out),
        versions=table(["engine", "version", "settings"], versions),
    )
    return pages
