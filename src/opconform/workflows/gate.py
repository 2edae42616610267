"""Holding a run's results against expectations."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from opconform.judge import expectations
from opconform.judge.expectations import Expectation, Loaded
from opconform.report.records import ResultRecord, RunRecord


@dataclass(frozen=True)
class Audit:
    unexpected: Sequence[ResultRecord]
    stale: Sequence[Expectation]


def audit(run: RunRecord, results: Iterable[ResultRecord], files: Sequence[Loaded]) -> Audit:
    """Of the `results`, only those of the run's engines and operators count."""
    unexpected: list[ResultRecord] = []
    used: dict[int, bool] = {}
    judged: dict[int, Expectation] = {}
    rules = {engine.label: expectations.for_engine(files, engine) for engine in run.engines}
    for result in results:
        if result.verdict.is_failure and result.engine in rules and result.op in run.ops:
            own = rules[result.engine]
            matching = [r for r in own if r.expects(result.op, result.features, result.verdict)]
            used.update(dict.fromkeys(map(id, matching), True))
            unexpected += [] if matching else [result]
    if run.depth is not None and run.seed is not None and not (run.own_specs or run.shard):
        every = (rule for own in rules.values() for rule in own)
        complete = (r for r in every if r.op in run.ops and r.can_be_stale(run.depth, run.seed))
        judged.update({id(rule): rule for rule in complete})
    return Audit(unexpected, [rule for key, rule in judged.items() if key not in used])
