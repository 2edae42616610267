"""The main job: specs to cases to engines to findings to pages."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from opconform.explain.investigate import lacks_operator
from opconform.generate.plan import Plan
from opconform.judge.readings import hold_to, stances
from opconform.model.case import Case, Depth
from opconform.model.errors import InputError
from opconform.model.finding import prefix, slug
from opconform.model.result import Engine, Result
from opconform.report import folder, wording
from opconform.report.column import Column, OperatorRun
from opconform.report.dossier import Dossier
from opconform.report.front_page import findings_pages, front_page
from opconform.report.index_page import index_page
from opconform.report.machine import run_record
from opconform.report.operator_page import operator_page
from opconform.report.porting_page import porting_files
from opconform.report.records import FindingRecord, ResultRecord, RunRecord, result_record
from opconform.report.stored_columns import column_record
from opconform.run.engine_name import EngineName
from opconform.run.session import Limits
from opconform.spec.spec import Spec
from opconform.workflows import tasks
from opconform.workflows.pool import Pool

BATCH = 100
Progress = Callable[[str, int, int], None]
"""Gets a stage's name, and how much to add to what is done and to what there is to do."""


@dataclass(frozen=True)
class Request:
    """`budget` is the most seconds to spend on explaining one operator on one engine."""

    specs: Mapping[str, Spec]
    engines: Sequence[EngineName]
    depth: Depth = Depth.STANDARD
    seed: int = 0
    jobs: int = 1
    limits: Limits = field(default_factory=Limits)
    budget: float = 120
    own_specs: bool = False


@dataclass(frozen=True)
class Finished:
    run: RunRecord
    results: Sequence[ResultRecord]
    findings: Sequence[FindingRecord]


@dataclass
class _Operator:
    """An operator on its way through the stages."""

    spec: Spec
    rank: int
    plan: Plan | None = None
    batches: dict[int, list[Result]] = field(default_factory=dict)
    results: dict[int, list[Result]] = field(default_factory=dict)
    dossiers: dict[int, list[Dossier]] = field(default_factory=dict)


def _weight(spec: Spec) -> int:
    """A guess at the number of cases. The longest chain of work must start first."""
    largest = sorted((len(axis.values) for axis in spec.axes), reverse=True)[1 : 1 + spec.strength]
    return math.prod(largest) + sum(math.prod(map(len, cross.values())) for cross in spec.crosses)


class _Pipeline:
    def __init__(self, request: Request, progress: Progress) -> None:
        self.request, self.progress = request, progress
        self.pool = Pool(request.jobs, request.engines, request.limits)
        self.engines: dict[int, Engine] = {}
        ranked = sorted(request.specs.values(), key=lambda spec: -_weight(spec))
        self.operators = {spec.op: _Operator(spec, rank) for rank, spec in enumerate(ranked)}

    def run(self) -> list[OperatorRun]:
        request = self.request
        for number in range(len(request.engines)):
            self.pool.add((-1,), tasks.probe, (number,), partial(self.engines.__setitem__, number))
        self.progress("generating", 0, len(self.operators))
        for operator in self.operators.values():
            arguments = (operator.spec, request.depth, request.seed)
            self.pool.add(
                (operator.rank, 2), tasks.plan, arguments, partial(self._planned, operator)
            )
        self.pool.run()
        return [self._finished(self.operators[op]) for op in request.specs]

    def _planned(self, operator: _Operator, plan: Plan) -> None:
        operator.plan = plan
        self.progress("generating", 1, 0)
        self.progress("running", 0, len(plan.cases))
        for start in range(0, len(plan.cases), BATCH):
            cases = plan.cases[start : start + BATCH]
            then = partial(self._examined, operator, start, cases)
            self.pool.add((operator.rank, 1), tasks.examine_cases, (cases,), then)

    def _examined(
        self, operator: _Operator, start: int, cases: Sequence[Case], found: list[Result]
    ) -> None:
        assert operator.plan is not None
        operator.batches[start] = found
        self.progress("running", len(cases), 0)
        if len(operator.batches) * BATCH < len(operator.plan.cases):
            return
        every = [result for _, batch in sorted(operator.batches.items()) for result in batch]
        for number, engine in enumerate(self.request.engines):
            own = [result for result in every if result.engine == engine.label]
            taken = stances(own)
            results = operator.results[number] = [hold_to(result, taken) for result in own]
            if any(result.verdict.is_failure for result in results) or lacks_operator(results):
                self.progress("explaining", 0, 1)
                arguments = (
                    operator.spec,
                    number,
                    results,
                    taken,
                    self.request.seed,
                    self.request.budget,
                )
                then = partial(self._explained, operator, number)
                self.pool.add((operator.rank, 0), tasks.explain, arguments, then)

    def _explained(self, operator: _Operator, number: int, dossiers: list[Dossier]) -> None:
        operator.dossiers[number] = dossiers
        self.progress("explaining", 1, 0)

    def _finished(self, operator: _Operator) -> OperatorRun:
        assert operator.plan is not None
        columns = [
            Column(engine, operator.results[number], operator.dossiers.get(number, ()))
            for number, engine in sorted(self.engines.items())
        ]
        return OperatorRun(operator.spec, operator.plan, columns)


def _records(operator: OperatorRun) -> Iterator[ResultRecord]:
    by_case = [{result.case.id: result for result in column.results} for column in operator.columns]
    for case in operator.plan.cases:
        for column, results in zip(operator.columns, by_case, strict=True):
            if (result := results.get(case.id)) is None:
                continue
            extra: dict[str, Any] = {}
            if dossier := column.finding_of.get(case.id):
                definition: dict[str, Any] = {**case.to_json(), "features": {}, "origin": None}
                extra.update(finding=dossier.record.name, definition=definition)
                extra.update(data=result.judgement.data, output=result.judgement.output)
                extra.update(actual=wording.actual_text(result))
            yield result_record(result, column.engine, **extra)


def measure(request: Request, progress: Progress) -> tuple[Finished, list[OperatorRun]]:
    if len({prefix(engine.label) for engine in request.engines}) < len(request.engines):
        raise InputError("two engines differ only in punctuation, so their scripts would collide.")
    operators = _Pipeline(request, progress).run()
    engines = [column.engine for column in operators[0].columns]
    details = {"depth": request.depth, "seed": request.seed, "own_specs": request.own_specs}
    record = run_record("run", engines, ops=list(request.specs), **details)
    return summed_up(record, operators), operators


def summed_up(run: RunRecord, operators: Sequence[OperatorRun]) -> Finished:
    results = [record for operator in operators for record in _records(operator)]
    findings = [d.record for operator in operators for c in operator.columns for d in c.dossiers]
    return Finished(run, results, findings)


def publish(finished: Finished, operators: Sequence[OperatorRun], out: Path) -> None:
    columns = [(operator, column) for operator in operators for column in operator.columns]
    files = {
        "README.md": front_page(operators, finished.run),
        folder.INDEX: index_page(operators, finished.run),
        folder.RESULTS: folder.lines_text(finished.results),
        folder.FINDINGS: folder.findings_text(list(finished.findings)),
        folder.COLUMNS: folder.lines_text(column_record(*pair) for pair in columns),
        **{f"ops/{o.spec.op}.md": operator_page(o, finished.run) for o in operators},
        **porting_files(operators),
        **findings_pages(operators, finished.run),
    }
    for dossier in (dossier for _, column in columns for dossier in column.dossiers):
        files.update(dossier.files)
    folder.write(out, finished.run, files)


def run(request: Request, out: Path, progress: Progress) -> Finished:
    pages = ["README.md", folder.INDEX, *(f"ops/{op}.md" for op in request.specs)]
    pages += [f"porting/{slug(spec.family)}.md" for spec in request.specs.values()]
    folder.check_writable(out, [*pages, folder.RESULTS, folder.FINDINGS, folder.COLUMNS])
    finished, operators = measure(request, progress)
    publish(finished, operators, out)
    return finished
