"""One engine's faults through its releases."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from packaging.version import InvalidVersion, Version

from opconform.errors import InputError
from opconform.matrix.column import Column, OperatorRun, Row
from opconform.matrix.finding_files import FindingFiles
from opconform.matrix.options import RunOptions
from opconform.matrix.pipeline import Pipeline
from opconform.matrix.resume.progress import SourceProgress
from opconform.matrix.run import Finished, journal_in
from opconform.model.result import Verdict
from opconform.schedule.progress import Progress
from opconform.scripts import wording
from opconform.scripts.render import code, render, table, text
from opconform.store import finding_wording
from opconform.store.folder_writer import writing_folder
from opconform.store.records import RunRecord

THERE = 0.5
"""A fault is there in a release that fails this share of its cases, in the same way."""


@dataclass(frozen=True)
class _State:
    failing: int
    judged: int

    @property
    def is_there(self) -> bool:
        return self.failing > 0 and self.failing >= THERE * self.judged

    def __str__(self) -> str:
        if not self.judged:
            return "❔"
        return f"{'❌' if self.is_there else '✅'} {self.failing}/{self.judged}"


def _state(finding: FindingFiles, column: Column) -> _State:
    verdicts = [result.verdict for result in column.results if result.case.id in finding.cases]
    failing = sum(verdict in finding.record.verdicts for verdict in verdicts)
    return _State(failing, failing + verdicts.count(Verdict.PASS))


def _faults(columns: Sequence[Column]) -> list[FindingFiles]:
    """Each fault once, as the newest release that has it shows it."""
    faults: list[FindingFiles] = []
    for column in reversed(columns):
        newer = list(faults)
        for finding in (d for d in column.findings if d.record.verdicts[0].is_failure):
            same_kind = (d for d in newer if set(d.record.verdicts) & set(finding.record.verdicts))
            known = frozenset[str]().union(*(d.cases for d in same_kind))
            if len(finding.cases - known) * 2 > len(finding.cases):
                faults.append(replace(finding, cases=finding.cases - known))
    # One fault can raise several errors.
    merged: dict[tuple[object, ...], FindingFiles] = {}
    for fault in faults:
        releases = (_state(fault, column).is_there for column in columns)
        key = (fault.record.verdicts[0], fault.record.when, *releases)
        first = merged.setdefault(key, fault)
        merged[key] = replace(first, cases=first.cases | fault.cases)
    return list(merged.values())


def _row(finding: FindingFiles, columns: Sequence[Column]) -> list[str]:
    record, states = finding.record, [_state(finding, column) for column in columns]
    there = [number for number, state in enumerate(states) if state.is_there]
    before = there[0] > 0 and states[there[0] - 1].judged
    appears = text(columns[there[0]].engine.version) + ("" if before else " or earlier")
    gone = [
        c.engine.version
        for c, s in list(zip(columns, states, strict=True))[there[-1] + 1 :]
        if s.judged
    ]
    fault = f"[{wording.VERDICTS[record.verdicts[0]]}]({record.script})"
    return [
        record.source_name,
        fault,
        finding_wording.BY_CHANCE if record.flaky else code(record.when),
        *map(str, states),
        appears,
        text(gone[0]) if gone else "",
    ]


def _by_release(operator: OperatorRun) -> list[Column]:
    try:
        return sorted(operator.columns, key=lambda column: Version(column.engine.version))
    except InvalidVersion:
        return list(operator.columns)


@dataclass(frozen=True)
class _OperatorHistory:
    """The `lines` of its faults in the table have a cell for each of the `releases`."""

    row: Row
    releases: list[str]
    lines: list[list[str]]
    scripts: dict[str, str]


def _history_of(operator: OperatorRun, run: RunRecord) -> _OperatorHistory:
    columns = _by_release(operator)
    faults = _faults(columns)
    return _OperatorHistory(
        Row.of(operator),
        [text(column.engine.version) for column in columns],
        [_row(fault, columns) for fault in faults],
        {fault.record.script: fault.files[fault.record.script] for fault in faults},
    )


def history(
    options: RunOptions, out: Path, progress: Progress, *, resume: bool = False
) -> Finished:
    if len({engine.name for engine in options.engines}) > 1 or len(options.engines) < 2:
        raise InputError("a history needs two or more releases of one engine, each with --engine.")
    found: dict[str, _OperatorHistory] = {}
    with writing_folder(out, ["README.md"]) as writer, journal_in(out, resume=resume) as kept:

        def deliver(made: _OperatorHistory, so_far: SourceProgress) -> None:
            writer.add(made.scripts)
            found[made.row.op] = replace(made, scripts={})

        run = Pipeline(options, progress, _history_of, deliver, kept).run()
        run = run.model_copy(update={"command": "history"})
        operators = [found[op] for op in run.ops]
        headers = ["operator", "fault", "when", *operators[0].releases, "appears in", "gone in"]
        matrix = table(headers, (line for operator in operators for line in operator.lines))
        page = render("matrix/history.md", name=run.engines[0].name, matrix=matrix, run=run)
        writer.add({"README.md": page})
        writer.publish(run)
    return Finished(run, [operator.row for operator in operators])
