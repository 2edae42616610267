"""The page of a replay: stored cases by engines."""

from collections.abc import Iterable, Sequence

from opconform.matrix.answer import symbol
from opconform.matrix.column import verdict_rows
from opconform.model.result import Verdict
from opconform.scripts import wording
from opconform.scripts.render import render, table, text
from opconform.store.records import ResultRecord, RunRecord


def _cell(record: ResultRecord) -> str:
    if not record.verdict.is_failure and record.verdict != Verdict.PASS:
        return record.verdict.value
    reading = (
        f"<br><sub>{text(wording.reading_name(record.reading))}</sub>" if record.reading else ""
    )
    return f"{symbol([record.verdict])} {record.verdict.value}{reading}"


def untested_engines(results: Iterable[ResultRecord], run: RunRecord) -> list[str]:
    """The labels of those that took on no case: every one was `unsupported` or `not_run`."""
    tested = {r.engine for r in results if r.verdict.is_failure or r.verdict == Verdict.PASS}
    return [engine.label for engine in run.engines if engine.label not in tested]


def replay_page(rows: Sequence[Sequence[ResultRecord]], run: RunRecord, unreadable: int) -> str:
    """`rows` has, for each case, its result on each engine."""
    labels = [f"{text(engine.label)} {text(engine.version)}" for engine in run.engines]
    details = [
        [
            text(r.case),
            text(r.engine),
            r.verdict.value,
            text("; ".join(filter(None, (r.detail, r.note)))),
        ]
        for row in rows
        for r in row
        if r.verdict != Verdict.PASS or r.note
    ]
    verdicts = [[record.verdict for record in column] for column in zip(*rows, strict=True)]
    matrix = ([text(row[0].case), text(row[0].op), *map(_cell, row)] for row in rows)
    return render(
        "matrix/replay.md",
        run=run,
        cases=len(rows),
        unreadable=unreadable,
        untested=untested_engines((record for row in rows for record in row), run),
        summary=table(["verdict", *labels], verdict_rows(verdicts)),
        details=table(["case", "engine", "verdict", "detail"], details) if details else None,
        matrix=table(["case", "operator", *labels], matrix),
    )
