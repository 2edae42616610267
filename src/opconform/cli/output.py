"""What the commands print."""

from __future__ import annotations

import contextlib
import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from opconform.judge.expectations import Expectation
    from opconform.workflows.diff import Change, Comparison
    from opconform.workflows.engines import Status
    from opconform.workflows.expect import Refresh
    from opconform.workflows.gate import Audit
    from opconform.workflows.run import Finished, Progress

MAX_LINES = 20


@contextlib.contextmanager
def progress() -> Iterator[Progress]:
    """A bar for each stage, on a terminal only."""
    from rich import progress as bars
    from rich.console import Console

    console = Console(stderr=True)
    columns = (bars.TextColumn("{task.description}"), bars.BarColumn(), bars.MofNCompleteColumn())
    shown = bars.Progress(
        *columns,
        bars.TimeElapsedColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    stages: dict[str, bars.TaskID] = {}
    totals: Counter[str] = Counter()

    def advance(stage: str, done: int, more: int) -> None:
        if stage not in stages:
            stages[stage] = shown.add_task(stage)
        totals[stage] += more
        shown.update(stages[stage], advance=done, total=totals[stage])

    with shown if console.is_terminal else contextlib.nullcontext():
        yield advance


def _count(number: int, noun: str) -> str:
    from opconform.report.render import count

    return count(number, noun)


def _some(lines: Sequence[str]) -> None:
    for line in lines[:MAX_LINES]:
        print(f"  {line}")
    if len(lines) > MAX_LINES:
        print(f"  ... and {len(lines) - MAX_LINES} more")


def verdict_counts(finished: Finished) -> None:
    for engine in finished.run.engines:
        counts = Counter(r.verdict for r in finished.results if r.engine == engine.label)
        ranked = sorted(counts.items(), key=lambda item: item[0].severity)
        line = ", ".join(f"{number:,} {verdict}" for verdict, number in ranked)
        found = sum(finding.engine == engine.label for finding in finished.findings)
        print(
            f"{engine.label} {engine.version}: {line}"
            + f"; {_count(found, 'finding')}" * bool(found)
        )


def run_summary(finished: Finished, out: Path) -> None:
    from opconform.run.session import UNREPEATED

    cases, run = len({result.case for result in finished.results}), finished.run
    print(
        f"{_count(cases, 'case')} of {_count(len(run.ops), 'operator')}, "
        f"depth {run.depth}, seed {run.seed}"
    )
    verdict_counts(finished)
    lost = Counter(r.engine for r in finished.results if r.note.startswith(UNREPEATED))
    for engine, number in lost.items():
        print(f"{engine}: at {_count(number, 'case')}, {UNREPEATED}. See 'note' in results.jsonl.")
    print(f"\nOpen {out / 'README.md'} for the matrix, or {out / 'index.html'} to browse it.")
    if finished.findings:
        worst = max(finished.findings, key=lambda f: (f.verdicts[0].severity, f.failures))
        print(f"Each finding has a script in {out / 'repro'}. To read about one:")
        print(f"  opconform explain {worst.name} --out {shlex.quote(str(out))}")


def replay_summary(finished: Finished, out: Path) -> None:
    verdict_counts(finished)
    failures = [result for result in finished.results if result.verdict.is_failure]
    _some([f"{r.case} on {r.engine}: {r.verdict}: {r.detail}" for r in failures])
    for note, number in Counter(
        r.note.partition(": ")[0] for r in finished.results if r.verdict.is_computed
    ).items():
        if note:
            print(f"For {_count(number, 'result')}: {note}.")
    print(f"\nOpen {out / 'README.md'} for the table.")


def _stale(rules: Sequence[Expectation], advice: str) -> None:
    if rules:
        print(f"{_count(len(rules), 'stale expectation')}: nothing inside fails any more. {advice}")
        _some([f"{rule.place}: {rule.op} when {rule.when.text}" for rule in rules])


def audit_summary(audit: Audit, finished: Finished, out: Path) -> None:
    from opconform.report.wording import headline

    counts = Counter(result.finding for result in audit.unexpected)
    print(
        f"\n{_count(len(audit.unexpected), 'unexpected failure')}."
        if counts
        else "\nEvery failure is expected."
    )
    new = [finding for finding in finished.findings if finding.name in counts]
    _some(
        [f"{f.op} on {f.engine}: {headline(f)} ({counts[f.name]}): {out / f.script}" for f in new]
    )
    _stale(audit.stale, "Remove it with 'opconform expect --prune'.")


def refresh_summary(done: Refresh, pruned: bool) -> None:
    print(f"{len(done.added)} added, {len(done.updated)} updated.")
    _some([f"added {name}" for name in done.added] + [f"updated {name}" for name in done.updated])
    _stale(done.stale, "Removed." if pruned else "Kept; --prune removes it.")
    for path in done.written:
        print(f"Wrote {path}")


def _changes(word: str, changes: Sequence[Change]) -> None:
    for change in changes:
        share = (
            f"{change.cases} of {change.compared} shared cases"
            if change.compared
            else "by its rule"
        )
        print(f"  {word} {change.op}: {change.title} ({share})")
        if change.script:
            print(f"        {change.script}")


def diff_summary(comparisons: Sequence[Comparison]) -> None:
    for c in comparisons:
        print(f"{c.before.label} {c.before.version} -> {c.after.label} {c.after.version}")
        _changes("broke", c.broke)
        _changes("fixed", c.fixed)
        print(
            f"  {len(c.broke)} broke, {len(c.fixed)} fixed, {c.remaining} still there, "
            f"over {_count(c.shared, 'shared case')}; {c.unshared:,} ran on one side only."
        )


def engine_list(statuses: Sequence[Status]) -> None:
    from tabulate import tabulate

    rows = [[status.label, status.version or "missing", status.note] for status in statuses]
    rows.append(["backend:MODULE", "", "Any module with ONNX's backend interface"])
    print(tabulate(rows, ["engine", "version", ""], "plain", disable_numparse=True))
    print("\nFor another release: opconform engines install NAME==VERSION")
