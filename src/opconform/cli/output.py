"""What the commands print."""

from __future__ import annotations

import contextlib
import shlex
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from opconform.cli.engines import Status
    from opconform.examine.expectations import Expectation
    from opconform.matrix.diff import Change, Comparison
    from opconform.matrix.expect import Refresh
    from opconform.matrix.gate import Audit
    from opconform.matrix.replay import Replayed
    from opconform.matrix.run import Finished
    from opconform.model.result import Engine, Verdict
    from opconform.schedule.progress import Progress

MAX_LINES = 20


@contextlib.contextmanager
def progress() -> Iterator[Progress]:
    """A bar for each stage, on a terminal only."""
    from rich import progress as bars
    from rich.console import Console

    # The bars are drawn with control sequences, which `sys.stderr` would escape.
    console = Console(file=sys.__stderr__)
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
        # Drawing takes a thread, which would keep jobs from being forked if it started earlier.
        if console.is_terminal:
            shown.start()
        shown.update(stages[stage], advance=done, total=totals[stage])

    try:
        yield advance
    finally:
        if stages and console.is_terminal:
            shown.stop()


def _count(number: int, noun: str) -> str:
    from opconform.scripts.render import count

    return count(number, noun)


def _some(lines: Sequence[str]) -> None:
    for line in lines[:MAX_LINES]:
        print(f"  {line}")
    if len(lines) > MAX_LINES:
        print(f"  ... and {len(lines) - MAX_LINES} more")


def _verdict_line(engine: Engine, counts: Counter[Verdict], findings: int = 0) -> None:
    ranked = sorted(counts.items(), key=lambda item: item[0].severity)
    line = ", ".join(f"{number:,} {verdict}" for verdict, number in ranked)
    print(f"{engine}: {line or 'no case'}" + f"; {_count(findings, 'finding')}" * bool(findings))


def verdict_counts(finished: Finished) -> None:
    for number, engine in enumerate(finished.run.engines):
        findings = sum(len(row.cells[number].findings) for row in finished.rows)
        _verdict_line(engine, finished.verdicts(number), findings)


def _own_errors(engine: Engine, by_op: Mapping[str, Counter[str]]) -> None:
    if total := sum(errors.total() for errors in by_op.values()):
        print(
            f"{engine.label}: opconform itself failed on {_count(total, 'case')}, which count as "
            "not_run. That is no fault of the engine; please report it."
        )
        _some([f"{op}: {errors.most_common(1)[0][0]}" for op, errors in by_op.items() if errors])


def run_summary(finished: Finished, out: Path) -> None:
    from opconform.engines.session import UNREPEATED
    from opconform.store.finding_wording import headline

    cases, run = sum(row.cases for row in finished.rows), finished.run
    tested = f"{_count(cases, 'case')} of {_count(len(run.ops), 'operator')}"
    print(
        f"{_count(cases, 'graph') if run.graphs else tested}, depth {run.depth}, seed {run.seed}"
        + (", shard {}/{}".format(*run.shard) if run.shard else "")
    )
    verdict_counts(finished)
    for number, engine in enumerate(run.engines):
        if lost := sum(row.cells[number].unrepeated for row in finished.rows):
            where = f"at {_count(lost, 'case')}"
            print(f"{engine.label}: {where}, {UNREPEATED}. See 'note' in results.jsonl.")
        _own_errors(engine, {row.op: row.cells[number].own_errors for row in finished.rows})
    fused = [finding for finding in finished.findings if finding.graph and finding.graph.nodes > 1]
    if run.graphs:
        print(f"\n{_count(len(fused), 'finding')} of several nodes{':' if fused else '.'}")
        _some([f"{f.op} on {f.engine}: {headline(f)}" for f in fused])
        print(f"\nOpen {out / 'README.md'} for all the findings, and for the coverage of pairs.")
        print(f"{out / 'index.html'} has the findings to browse.")
    else:
        print(f"\nOpen {out / 'README.md'} for the matrix, or {out / 'index.html'} to browse it.")
    if finished.findings:
        worst = max(fused or finished.findings, key=lambda f: (f.verdicts[0].severity, f.failures))
        print(f"Each finding has a script in {out / 'repro'}. To read about one:")
        print(f"  opconform explain {worst.name} --out {shlex.quote(str(out))}")


def replay_summary(finished: Replayed, out: Path) -> None:
    from opconform.matrix.pages.replay_page import untested_engines

    for engine in finished.run.engines:
        own = (result for result in finished.results if result.engine == engine.label)
        _verdict_line(engine, Counter(result.verdict for result in own))
    failures = [result for result in finished.results if result.verdict.is_failure]
    _some([f"{r.case} on {r.engine}: {r.verdict}: {r.detail}" for r in failures])
    for note, number in Counter(
        r.note.partition(": ")[0] for r in finished.results if r.verdict.is_computed
    ).items():
        if note:
            print(f"For {_count(number, 'result')}: {note}.")
    for label in untested_engines(finished.results, finished.run):
        print(f"{label} computed no case, so this run says nothing about its results:")
        own = (result for result in finished.results if result.engine == label)
        _some(list(dict.fromkeys(f"{result.verdict}: {result.detail}" for result in own)))
    if finished.unreadable:
        print(f"{_count(len(finished.unreadable), 'case')} could not be read, and did not run:")
        _some(finished.unreadable)
    if finished.without_data:
        print(f"Left out {_count(len(finished.without_data), 'model')} with no test_data_set_0:")
        _some(list(map(str, finished.without_data)))
    print(f"\nOpen {out / 'README.md'} for the table.")


def _stale(rules: Sequence[Expectation], advice: str) -> None:
    if rules:
        print(f"{_count(len(rules), 'stale expectation')}: nothing inside fails any more. {advice}")
        _some([f"{rule.place}: {rule.op} when {rule.when.text}" for rule in rules])


def audit_summary(audit: Audit, finished: Finished, out: Path) -> None:
    from opconform.store.finding_wording import headline

    counts = Counter(result.finding for result in audit.unexpected)
    print(
        f"\n{_count(len(audit.unexpected), 'unexpected failure')}."
        if counts
        else "\nEvery failure is expected." * (not audit.fails)
    )
    new = [finding for finding in finished.findings if finding.name in counts]
    _some(
        [f"{f.op} on {f.engine}: {headline(f)} ({counts[f.name]}): {out / f.script}" for f in new]
    )
    if audit.lost:
        print(f"{_count(len(audit.lost), 'case')} newly unsupported, against the expectations:")
        reasons = Counter((r.op, r.engine, r.verdict, r.detail) for r in audit.lost)
        _some(["{} on {}: {}: {}".format(*key) + f" ({n})" for key, n in reasons.items()])
    for label in audit.idle:
        advice = " If it lacks all of this shard, gate the merge." if finished.run.shard else ""
        print(f"{label} computed no case at all, so the gate fails.{advice}")
    for label, number in audit.gained.items():
        print(
            f"{label} now computes {_count(number, 'case')} on record as unsupported. "
            "Run 'opconform expect', so that the gate guards them."
        )
    _stale(audit.stale, "Remove it with 'opconform expect --prune'.")


def refresh_summary(done: Refresh, pruned: bool) -> None:
    print(f"{len(done.added)} added, {len(done.updated)} updated.")
    _some([f"added {name}" for name in done.added] + [f"updated {name}" for name in done.updated])
    if done.unsupported:
        print(
            f"Recorded which cases are unsupported, for {', '.join(done.unsupported[:3])}", end=""
        )
        print(f" and {len(done.unsupported) - 3:,} more." if done.unsupported[3:] else ".")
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
