"""From an optimizer's batches to its report and its scripts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from opconform.model.finding import slug
from opconform.model.result import Verdict
from opconform.passes.faults import PassFault
from opconform.passes.pass_gate import why_unmeasured
from opconform.passes.records import (
    Evidence,
    Layer,
    OptimizerReport,
    PassCounts,
    PassFinding,
    PassResult,
    Status,
)
from opconform.passes.trial import Reason
from opconform.passes.work import Job, PassResults
from opconform.spec.rewrites import INTEGRATION

MAX_STEM = 120
SCRIPTS = 3
"""For each finding. What a backend or an origin makes of a pass has one."""
_Key = tuple[Layer, str | None, tuple[str, ...], Reason]


@dataclass(frozen=True)
class Summary:
    report: OptimizerReport
    results: Sequence[PassResult]
    scripts: dict[str, str]


def _tally(results: Sequence[PassResult], *, fired_beside: bool) -> PassCounts:
    """`results` are those of the pass alone."""
    fired = [result for result in results if result.fired]
    failed = sum(result.verdict.is_failure for result in results)
    unjudged = sum(result.verdict == Verdict.NOT_RUN for result in fired)
    idle: Status = "never fired alone" if fired_beside else "not exercised"
    status: Status = "held" if unjudged < len(fired) else "not judged" if fired else idle
    return PassCounts(
        status="fails" if failed else status,
        fired=len(fired),
        failed=failed,
        unjudged=unjudged,
        rewrites=list(dict.fromkeys(result.rewrite for result in fired)),
    )


def _grouped(job: Job, batches: Sequence[PassResults]) -> dict[_Key, list[tuple[PassFault, str]]]:
    """An origin or the integration model adds only what the rewrites have not shown."""
    groups: dict[_Key, list[tuple[PassFault, str]]] = {}
    for batch in batches:
        for fault, script in batch.faults:
            trial = fault.trial
            assert trial.reason
            passes = trial.passes if job.name.entry.ordered else tuple(sorted(trial.passes))
            key: _Key = "every_model", None, passes, trial.reason
            if trial.backend:
                key = "backend", trial.backend, passes, trial.reason
            elif batch.origin and key not in groups:
                key = "origin", batch.origin, passes, trial.reason
            elif fault.pass_case.rewrite == INTEGRATION and any(k[2] == passes for k in groups):
                continue
            groups.setdefault(key, []).append((fault, script))
    return {key: found for key, found in groups.items() if not _is_echo(key, groups)}


def _is_echo(key: _Key, groups: Mapping[_Key, Sequence[tuple[PassFault, str]]]) -> bool:
    """Whether one of several passes fails so by itself, and the others only prepare the graph."""
    rewrites = {fault.pass_case.rewrite for fault, _ in groups[key]}
    for one in key[2] if len(key[2]) > 1 else ():
        alone = [*groups.get(("every_model", None, (one,), key[3]), ())]
        alone += groups.get((key[0], key[1], (one,), key[3]), ())
        if rewrites & {fault.pass_case.rewrite for fault, _ in alone}:
            return True
    return False


def _findings(
    job: Job, batches: Sequence[PassResults], stem: str, scripts: dict[str, str]
) -> Iterator[PassFinding]:
    groups = _grouped(job, batches)
    for key in sorted(groups, key=lambda key: (key[1] is not None, key[:2], len(key[2]), key[2:])):
        (layer, scope, passes, reason), evidence = key, list[Evidence]()
        for fault, script in groups[key]:
            trial, path = fault.trial, None
            if len(evidence) < (1 if scope or reason == Reason.SIGNATURE else SCRIPTS):
                words = [stem, *(passes or ["round_trip"]), scope or fault.pass_case.rewrite]
                base = slug("_".join(words))[:MAX_STEM]
                paths = (f"repro/{base}{f'_{n}' if n > 1 else ''}.py" for n in range(1, 10_000))
                path = next(path for path in paths if path not in scripts)
                scripts[path] = script
            evidence.append(
                Evidence(
                    rewrite=fault.pass_case.rewrite,
                    when=str(fault.rule),
                    case=fault.pass_case.case.id,
                    verdict=trial.verdict,
                    detail=trial.detail,
                    went=list(trial.went),
                    came=list(trial.came),
                    failures=fault.failures,
                    script=path,
                )
            )
        yield PassFinding(
            passes=list(passes), reason=reason, layer=layer, scope=scope, evidence=evidence
        )


def summarise(job: Job, batches: Sequence[PassResults], stem: str) -> Summary:
    """`batches` has those of the rewrites first."""
    results = [result for batch in batches for result in batch.results]
    by_pass: dict[str, list[PassResult]] = {}
    for result in results:
        by_pass.setdefault(result.passes, []).append(result)
    scripts: dict[str, str] = {}
    findings = list(_findings(job, batches, stem, scripts))
    # No pass can be taken from a smallest failing set, so each of them does something.
    beside = {name for result in results for name in result.blamed}
    beside.update(*(batch.fired_second for batch in batches))
    tallies = {
        name: _tally(by_pass.get(name, ()), fired_beside=name in beside)
        for name in job.listing.passes
    }
    cases = sum(batch.cases for batch in batches)
    declined = [result for batch in batches for result in batch.declined]
    apart = set(map(id, declined))
    unmeasured = why_unmeasured(cases, declined, [r for r in results if id(r) not in apart])
    if results:
        blank = results[0].model_dump(include={"case", "op", "opset", "attributes", "rewrite"})
        blank |= {"engine": job.name.label, "engine_version": job.listing.version}
        blank |= {"verdict": Verdict.NOT_RUN, "fired": False}
        results += [
            PassResult.model_validate({**blank, "passes": name, "detail": tally.status})
            for name, tally in tallies.items()
            if name not in by_pass
        ]
    report = OptimizerReport(
        format=1,
        optimizer=job.name.label,
        version=job.listing.version,
        cases=cases,
        untried=len(declined),
        runs=sum(batch.runs for batch in batches),
        pairs=sum(name.count("+") == 1 for name in by_pass),
        passes=tallies,
        left_out=dict(job.listing.left_out),
        integration=[reduction for batch in batches for reduction in batch.reductions],
        findings=findings,
        unmeasured=unmeasured,
        own_errors=sum(batch.own_errors for batch in batches),
    )
    return Summary(report, results, scripts)
