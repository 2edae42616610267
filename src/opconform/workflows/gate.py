"""Holding a run's results against expectations."""

from collections.abc import Sequence
from dataclasses import dataclass

from opconform.judge import expectations
from opconform.judge.expectations import Expectation, Loaded
from opconform.report.records import ResultRecord, RunRecord


@dataclass(frozen=True)
class Audit:
    unexpected: Sequence[ResultRecord]
    stale: Sequence[Expectation]


def audit(run: RunRecord, results: Sequence[ResultRecord], files: Sequence[Loaded]) -> Audit:
    unexpected: list[ResultRecord] = []
    used: dict[int, bool] = {}
    judged: dict[int, Expectation] = {}
    for engine in run.engines:
        rules = expectations.for_engine(files, engine)
        for result in results:
            if result.engine == engine.label and result.verdict.is_failure:
                matching = [
                    r for r in rules if r.expects(result.op, result.features, result.verdict)
                ]
                used.update(dict.fromkeys(map(id, matching), True))
                unexpected += [] if matching else [result]
        if run.depth is not None and run.seed is not None and not run.own_specs:
            complete = (r for r in rules if r.op in run.ops and r.can_be_stale(run.depth, run.seed))
            judged.update({id(rule): rule for rule in complete})
    return Audit(unexpected, [rule for key, rule in judged.items() if key not in used])
