"""The gate's audit of a results folder, as a short page of Markdown."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from opconform.errors import InputError
from opconform.examine.expectations import Loaded, load_files
from opconform.generate.graphs.parts import GRAPHS
from opconform.generate.graphs.selection import Graphs
from opconform.generate.sources import Sources, load_sources
from opconform.matrix import gate
from opconform.model.graph_selection import GraphSelection
from opconform.model.result import Verdict, is_own_error
from opconform.scripts.render import render
from opconform.store.finding_wording import headline
from opconform.store.folder import StoredRun
from opconform.store.records import FindingRecord, ResultRecord, RunRecord

MAX_ENTRIES = 15
MAX_TEXT = 200
"""The most characters that are shown of a message, a rule or a reason."""


def _sources(run: RunRecord, specs: Path | None) -> Sources:
    """As in the run, only the rules of its own operators are checked for unknown features."""
    if run.graphs:
        return {GRAPHS: Graphs(GraphSelection(), specs)}
    known = {} if run.own_specs and specs is None else load_sources(specs)
    return {op: known[op] for op in run.ops if op in known}


@dataclass(frozen=True)
class GatedRun:
    """A results folder with its `findings` by name, and its audit against the `expected`."""

    stored: StoredRun
    findings: Mapping[str | None, FindingRecord]
    expected: Sequence[Loaded]
    audit: gate.Audit

    @staticmethod
    def open(folder: Path, expect: Path, specs: Path | None = None) -> "GatedRun":
        stored = StoredRun.open(folder)
        if stored.run.command not in ("run", "graphs"):
            raise InputError(
                f"{folder}: these are results of {stored.run.command}, which has no expectations. "
                "Give a folder of run, graphs, merge or judge."
            )
        expected = load_files(expect, _sources(stored.run, specs))
        audit = gate.audit(stored.run, stored.each_result(), expected)
        return GatedRun(stored, {f.name: f for f in stored.findings()}, expected, audit)


@dataclass(frozen=True)
class _CasesAlike:
    """`worst` is the result that stands for them all."""

    worst: ResultRecord
    cases: int


def _grouped(
    results: Iterable[ResultRecord], key: Callable[[ResultRecord], Hashable]
) -> list[_CasesAlike]:
    """The worst verdicts first, and among those the largest groups."""
    by_key: dict[Hashable, list[ResultRecord]] = {}
    for result in results:
        by_key.setdefault((result.engine, key(result)), []).append(result)
    groups = (
        _CasesAlike(max(alike, key=lambda result: result.verdict.severity), len(alike))
        for alike in by_key.values()
    )
    return sorted(groups, key=lambda group: (-group.worst.verdict.severity, -group.cases))


def markdown(gated: GatedRun) -> str:
    run, audit = gated.stored.run, gated.audit
    verdicts = {engine.label: Counter[Verdict]() for engine in run.engines}
    own_errors = 0
    for result in gated.stored.each_result():
        verdicts[result.engine][result.verdict] += 1
        own_errors += is_own_error(result.verdict, result.detail)
    return render(
        "matrix/summary.md",
        run=run,
        audit=audit,
        broke=_grouped(audit.unexpected, lambda r: r.finding or (r.source_name, r.verdict)),
        lost=_grouped(audit.lost, lambda r: (r.source_name, r.verdict, r.detail)),
        findings=gated.findings,
        headline=headline,
        verdicts={
            label: [f"{counts[verdict]:,} {verdict}" for verdict in Verdict if counts[verdict]]
            for label, counts in verdicts.items()
        },
        own_errors=own_errors,
        max_entries=MAX_ENTRIES,
        max_text=MAX_TEXT,
    )
