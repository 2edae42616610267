"""Holding a run's results against expectations."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from opconform.examine import expectations
from opconform.examine.expectations import Expectation, Loaded
from opconform.examine.unsupported import has_computed
from opconform.model.graph_selection import GraphSelection
from opconform.model.result import Verdict
from opconform.store.records import ResultRecord, RunRecord


@dataclass
class Audit:
    """`lost` are the cases that are newly unsupported. `gained` counts, for each engine, those
    that are on record as unsupported and are computed now. An `idle` engine computed no case.
    """

    unexpected: list[ResultRecord] = field(default_factory=list)
    lost: list[ResultRecord] = field(default_factory=list)
    gained: Counter[str] = field(default_factory=Counter)
    idle: list[str] = field(default_factory=list)
    stale: list[Expectation] = field(default_factory=list)

    @property
    def fails(self) -> bool:
        return bool(self.unexpected or self.lost or self.idle)


def expects(rule: Expectation, result: ResultRecord) -> bool:
    return rule.expects(result.source_name, result.features, result.verdict, result.flaky)


def _stale(run: RunRecord, rules: Iterable[Expectation], used: set[int]) -> list[Expectation]:
    if run.depth is None or run.seed is None or run.own_specs or run.shard:
        return []
    if run.graphs not in (None, GraphSelection()):
        return []
    unused = {id(rule): rule for rule in rules if id(rule) not in used and rule.op in run.ops}
    return [rule for rule in unused.values() if rule.can_be_stale(run.depth, run.seed)]


def audit(run: RunRecord, results: Iterable[ResultRecord], files: Sequence[Loaded]) -> Audit:
    """Of the `results`, only those of the run's engines and operators count."""
    found, used, ops = Audit(), set[int](), set(run.ops)
    rules = {engine.label: expectations.for_engine(files, engine) for engine in run.engines}
    lacks = {engine.label: expectations.unsupported_by(files, engine) for engine in run.engines}
    asked, computing = set[str](), set[str]()
    for r in (result for result in results if result.engine in rules and result.source_name in ops):
        asked.update([] if r.features.get("invalid") else [r.engine])
        if has_computed(r.verdict, r.detail, r.features):
            computing.add(r.engine)
            found.gained.update(
                [r.engine] * lacks[r.engine].lists(r.source_name, r.case, r.features)
            )
        if r.verdict == Verdict.PASS:
            continue
        used |= (matching := {id(rule) for rule in rules[r.engine] if expects(rule, r)})
        if matching:
            continue
        if r.verdict.is_failure:
            found.unexpected.append(r)
        elif lacks[r.engine].is_lost(r.source_name, r.case, r.features, r.verdict, r.detail):
            found.lost.append(r)
    # A shard can be left with no valid case at all.
    found.idle = [e for e in rules if e not in computing and (e in asked or not run.shard)]
    found.stale = _stale(run, (rule for own in rules.values() for rule in own), used)
    return found
