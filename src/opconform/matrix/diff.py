"""What broke and what was fixed between two runs, in findings."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from opconform.engines.engine_name import plain_label
from opconform.errors import InputError
from opconform.model.result import Engine, Verdict
from opconform.spec import expression
from opconform.spec.yaml_file import Place
from opconform.store import finding_wording
from opconform.store.folder import StoredRun
from opconform.store.records import FindingRecord, ResultRecord


@dataclass(frozen=True)
class Change:
    """`cases` of the `compared` shared ones changed. `script` shows the fault."""

    op: str
    title: str
    cases: int
    compared: int
    script: Path | None


@dataclass(frozen=True)
class Comparison:
    before: Engine
    after: Engine
    shared: int
    unshared: int
    broke: Sequence[Change]
    fixed: Sequence[Change]
    remaining: int


def _pairs(before: Sequence[Engine], after: Sequence[Engine]) -> Iterator[tuple[Engine, Engine]]:
    """By label, then by name and settings, then by name; two lone engines pair up anyway."""
    left, right = list(before), list(after)
    keys: list[Callable[[Engine], str]] = [
        lambda engine: engine.label,
        lambda engine: plain_label(engine.name, engine.settings),
        lambda engine: engine.name,
    ]
    for key in keys:
        for engine in list(left):
            matches = [other for other in right if key(other) == key(engine)]
            if matches:
                left.remove(engine)
                right.remove(matches[0])
                yield engine, matches[0]
    if len(before) == len(after) == len(left) == 1:
        yield left[0], right[0]


def _standing(verdict: Verdict) -> int:
    """Right, then honestly absent, then failing aloud or nearly right, then wrong or fatal."""
    if not verdict.is_failure:
        return int(verdict != Verdict.PASS)
    return 2 if verdict.severity <= Verdict.REFUSED.severity else 3


class _Side:
    def __init__(self, stored: StoredRun, results: Sequence[ResultRecord], engine: Engine) -> None:
        self.folder = stored.folder
        own = (r for r in results if r.engine == engine.label and r.verdict != Verdict.NOT_RUN)
        self.results = {result.case: result for result in own}
        self.ops = {result.source_name for result in self.results.values()}
        self.flaky_ops = {result.source_name for result in self.results.values() if result.flaky}
        self.findings = {f.name: f for f in stored.findings() if f.engine == engine.label}

    def _group(self, result: ResultRecord) -> tuple[str, str]:
        lone = (
            result.verdict.value
            if result.verdict == Verdict.UNSUPPORTED
            else f"{result.case}: {result.verdict}"
        )
        return result.source_name, result.finding or lone

    def _change(self, op: str, name: str, cases: int, compared: int) -> Change:
        finding: FindingRecord | None = self.findings.get(name)
        title = finding_wording.headline(finding) if finding else name
        op = finding.op if finding and finding.graph else op
        return Change(op, title, cases, compared, self.folder / finding.script if finding else None)

    def worse_than(self, other: "_Side") -> list[Change]:
        """What is wrong on this side and better on the other."""
        counts: dict[tuple[str, str], list[int]] = {}
        for case, result in self.results.items():
            # Where both sides fail by chance, one case says nothing.
            by_chance = result.flaky and result.source_name in other.flaky_ops
            if case in other.results and result.verdict != Verdict.PASS and not by_chance:
                tally = counts.setdefault(self._group(result), [0, 0])
                tally[0] += _standing(result.verdict) > _standing(other.results[case].verdict)
                tally[1] += 1
        return [self._change(*group, *tally) for group, tally in counts.items() if tally[0]]

    def unmatched(self, other: "_Side") -> list[Change]:
        """Findings with no shared case, whose rule the other run tried and found nothing in."""
        compared = {r.finding for case, r in self.results.items() if case in other.results}
        keys = {finding.key for finding in other.findings.values()}
        lone = (f for f in self.findings.values() if f.name not in compared and f.key not in keys)
        return [
            self._change(f.source_name, f.name, f.failures, 0) for f in lone if _clears(other, f)
        ]


def _clears(side: _Side, finding: FindingRecord) -> bool:
    rule = expression.parse(finding.when, Place(side.folder, 1))
    inside = [
        result.verdict
        for result in side.results.values()
        if result.source_name == finding.source_name
        and bool(result.features.get("invalid")) == bool(finding.invalid)
        and rule.names <= result.features.keys()
        and rule.holds(result.features)
    ]
    return finding.exact and Verdict.PASS in inside and not any(v.is_failure for v in inside)


def diff(first: Path, second: Path) -> list[Comparison]:
    runs = [StoredRun.open(first), StoredRun.open(second)]
    results = [stored.results() for stored in runs]
    comparisons = []
    for pair in _pairs(runs[0].run.engines, runs[1].run.engines):
        before, after = map(_Side, runs, results, pair)
        if not before.ops & after.ops:
            continue
        shared = before.results.keys() & after.results.keys()
        staying = [after.results[c] for c in shared if before.results[c].verdict.is_failure]
        comparisons.append(
            Comparison(
                *pair,
                shared=len(shared),
                unshared=len(before.results.keys() ^ after.results.keys()),
                broke=after.worse_than(before) + after.unmatched(before),
                fixed=before.worse_than(after) + before.unmatched(after),
                remaining=len({r.finding or r.case for r in staying if r.verdict.is_failure}),
            )
        )
    if not comparisons:
        raise InputError(f"{first} and {second} have no engine and operator in common.")
    return comparisons
