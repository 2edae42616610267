"""What broke and what was fixed between two runs, in findings."""

import contextlib
import json
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from opconform.engines.engine_name import plain_label
from opconform.errors import InputError
from opconform.model.result import Engine, Verdict
from opconform.spec import expression
from opconform.spec.expression import Expression
from opconform.spec.yaml_file import Place
from opconform.store import finding_wording
from opconform.store.folder import StoredRun
from opconform.store.records import FindingRecord, ResultRecord


@dataclass(frozen=True)
class Change:
    """`cases` of the `compared` shared ones changed. `script` says how to get a script of it."""

    op: str
    title: str
    cases: int
    compared: int
    script: str | None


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


class _CaseVerdict(NamedTuple):
    case: str
    op: str
    verdict: Verdict
    finding: str | None
    flaky: bool


class _Side:
    """One engine of one run. Its verdicts go to the table `name` of a database on the disk."""

    def __init__(self, stored: StoredRun, engine: Engine, name: str) -> None:
        self.stored, self.engine, self.name = stored, engine, name
        self.ops, self.flaky_ops = set[str](), set[str]()
        self.findings = {f.name: f for f in stored.findings() if f.engine == engine.label}
        self.counts: dict[tuple[str, str], list[int]] = {}
        """For each group of shared cases that do not pass: how many are better on the other side,
        and how many there are."""
        self.compared = set[str | None]()

    def results(self) -> Iterator[ResultRecord]:
        lines = self.stored.each_result(holding=json.dumps(self.engine.label))
        return (r for r in lines if r.engine == self.engine.label and r.verdict != Verdict.NOT_RUN)

    def _rows(self) -> Iterator[_CaseVerdict]:
        for r in self.results():
            self.ops.add(r.source_name)
            self.flaky_ops.update([r.source_name] * r.flaky)
            yield _CaseVerdict(r.case, r.source_name, r.verdict, r.finding, r.flaky)

    def load(self, database: sqlite3.Connection) -> int:
        """Returns the number of its cases."""
        database.execute(f"CREATE TABLE {self.name} (id UNIQUE, op, verdict, finding, flaky)")
        database.executemany(f"REPLACE INTO {self.name} VALUES (?, ?, ?, ?, ?)", self._rows())
        return int(database.execute(f"SELECT COUNT(*) FROM {self.name}").fetchone()[0])

    def count(self, own: _CaseVerdict, theirs: _CaseVerdict, other: "_Side") -> None:
        self.compared.add(own.finding)
        # Where both sides fail by chance, one case says nothing.
        if own.verdict == Verdict.PASS or (own.flaky and own.op in other.flaky_ops):
            return
        lone = own.verdict if own.verdict == Verdict.UNSUPPORTED else f"{own.case}: {own.verdict}"
        tally = self.counts.setdefault((own.op, own.finding or str(lone)), [0, 0])
        tally[0] += _standing(own.verdict) > _standing(theirs.verdict)
        tally[1] += 1

    def _change(self, op: str, name: str, cases: int, compared: int) -> Change:
        if (finding := self.findings.get(name)) is None:
            return Change(op, name, cases, compared, None)
        title, script = finding_wording.headline(finding), self.stored.way_to_script(finding)
        return Change(finding.op if finding.graph else op, title, cases, compared, script)

    def worse_than(self, other: "_Side") -> list[Change]:
        """What is wrong on this side and better on the other. A finding with no shared case counts
        if the other run tried its rule, and found nothing in it."""
        changes = [self._change(*group, *tally) for group, tally in self.counts.items() if tally[0]]
        keys = {finding.key for finding in other.findings.values()}
        lone = (f for f in self.findings.values() if f.name not in self.compared)
        cleared = other.clears([f for f in lone if f.exact and f.key not in keys])
        return changes + [self._change(f.source_name, f.name, f.failures, 0) for f in cleared]

    def clears(self, findings: Sequence[FindingRecord]) -> list[FindingRecord]:
        """Those inside whose rule some of its cases pass, and none fails."""
        rules: dict[tuple[str, bool], list[tuple[str, Expression]]] = {}
        for f in (f for f in findings if f.source_name in self.ops):
            rule = expression.parse(f.when, Place(self.stored.folder, 1))
            rules.setdefault((f.source_name, bool(f.invalid)), []).append((f.name, rule))
        passed, failed = set[str](), set[str]()
        for r in self.results() if rules else ():
            for name, rule in rules.get((r.source_name, bool(r.features.get("invalid"))), ()):
                if rule.names <= r.features.keys() and rule.holds(r.features):
                    passed.update([name] * (r.verdict == Verdict.PASS))
                    failed.update([name] * r.verdict.is_failure)
        return [finding for finding in findings if finding.name in passed - failed]


def _shared(database: sqlite3.Connection) -> Iterator[list[_CaseVerdict]]:
    joined = "SELECT a.*, b.* FROM second b JOIN first a ON a.id = b.id ORDER BY b.rowid"
    for row in database.execute(joined):
        halves = (row[:5], row[5:])
        yield [_CaseVerdict(case, op, Verdict(said), *rest) for case, op, said, *rest in halves]


def _compare(before: _Side, after: _Side) -> Comparison | None:
    """None if they have no operator in common."""
    shared, remaining = 0, set[str]()
    # With no name, the database is a temporary file, of which only a few megabytes are in memory.
    with contextlib.closing(sqlite3.connect("")) as database:
        cases = before.load(database) + after.load(database)
        for old, new in _shared(database):
            shared += 1
            before.count(old, new, after)
            after.count(new, old, before)
            if old.verdict.is_failure and new.verdict.is_failure:
                remaining.add(new.finding or new.case)
    if not before.ops & after.ops:
        return None
    changes = after.worse_than(before), before.worse_than(after)
    engines = before.engine, after.engine
    return Comparison(*engines, shared, cases - 2 * shared, *changes, len(remaining))


def diff(first: Path, second: Path) -> list[Comparison]:
    runs = [StoredRun.open(first), StoredRun.open(second)]
    pairs = _pairs(runs[0].run.engines, runs[1].run.engines)
    compared = (_compare(*map(_Side, runs, pair, ("first", "second"))) for pair in pairs)
    if not (comparisons := list(filter(None, compared))):
        raise InputError(f"{first} and {second} have no engine and operator in common.")
    return comparisons
