"""`passes`: each optimizer on the rewrites, the origins and a user's model, into one folder."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from opconform.judge.pass_expectations import PassExpectation, for_optimizer
from opconform.model.case import Depth
from opconform.model.errors import InputError
from opconform.model.finding import prefix, slug
from opconform.model.result import Engine, Verdict
from opconform.report import folder, pass_pages
from opconform.report.deny_lists import deny_list, setting_language
from opconform.report.draft import Draft, drafting
from opconform.report.machine import run_record
from opconform.report.pass_records import DenyList, OptimizerReport, PassResult
from opconform.report.render import count, text
from opconform.run import subject_model
from opconform.run.engine_name import EngineName
from opconform.run.optimizer_name import OptimizerName
from opconform.run.session import Limits
from opconform.run.workshop import Listing, choose_passes
from opconform.spec.rewrites import Rewrite
from opconform.workflows import pass_tasks
from opconform.workflows.pass_summary import summarise
from opconform.workflows.pass_work import Batch, Job
from opconform.workflows.pool import Pool
from opconform.workflows.request import Progress
from opconform_engines.optimizers.catalog import CIRCLE, ONNX


@dataclass(frozen=True)
class Request:
    """Without `backends`, each optimizer has the engine of its format."""

    optimizers: Sequence[OptimizerName]
    rewrites: Sequence[Rewrite]
    origins: Sequence[Rewrite] = ()
    backends: Sequence[EngineName] = ()
    passes: Sequence[str] = ()
    model: Path | None = None
    shapes: Mapping[str, Sequence[int]] = field(default_factory=dict)
    depth: Depth = Depth.STANDARD
    seed: int = 0
    jobs: int = 1
    limits: Limits = field(default_factory=Limits)


@dataclass(frozen=True)
class Measured:
    """One optimizer. Its files are named `stem`."""

    name: OptimizerName
    stem: str
    report: OptimizerReport
    deny: DenyList
    results: Sequence[PassResult]

    def unexpected(self, rules: Sequence[PassExpectation]) -> list[PassResult]:
        own = for_optimizer(rules, self.name.name, self.report.version)
        return [
            r
            for r in self.results
            if r.verdict.is_failure
            and "+".join(r.blamed) == r.passes
            and not any(e.expects(tuple(r.blamed), r.rewrite, r.features, r.verdict) for e in own)
        ]


def _backends(request: Request, name: OptimizerName) -> list[EngineName]:
    own = name.entry.format
    if not request.backends:
        return [replace(name.executor, adapter=None)]
    return [engine for engine in request.backends if own == ONNX or engine.name == own.engine]


class _Schedule:
    """First each optimizer lists its passes. Its integration model comes after its other work."""

    def __init__(self, request: Request, progress: Progress) -> None:
        self.request, self.progress = request, progress
        engines: list[EngineName] = []
        for name in request.optimizers:
            for engine in (name.worker, name.executor, *_backends(request, name)):
                engines += [] if engine in engines else [engine]
        self.jobs = [Job(name, engines, _backends(request, name)) for name in request.optimizers]
        self.pool = Pool(request.jobs, engines, request.limits)
        self.listings: dict[int, Listing] = {}
        self.batches: list[dict[int, Batch]] = [{} for _ in self.jobs]
        graphs = (*request.rewrites, *request.origins)
        self.tasks: list[tuple[Any, tuple[object, ...]]] = [
            (pass_tasks.on_rewrite, (graph, request.depth, request.seed)) for graph in graphs
        ]
        if request.model:
            self.tasks.append((pass_tasks.on_model, (request.model, request.shapes)))

    def _add(self, number: int, place: int, task: Callable[..., Batch], *given: object) -> None:
        job = self.jobs[number]
        self.progress(job.name.label, 0, 1)
        self.pool.add((number,), task, (job, *given), partial(self._done, number, place))

    def _listed(self, number: int, listing: Listing) -> None:
        self.listings[number] = listing
        if len(self.listings) < len(self.jobs):
            return
        listings = [self.listings[n] for n in range(len(self.jobs))]
        chosen = choose_passes(self.request.optimizers, listings, self.request.passes)
        pairs = zip(self.jobs, chosen, strict=True)
        self.jobs = [replace(job, listing=one) for job, one in pairs if one.passes]
        for job in range(len(self.jobs)):
            for place, (task, arguments) in enumerate(self.tasks):
                self._add(job, place, task, *arguments)

    def _done(self, number: int, place: int, batch: Batch) -> None:
        self.progress(self.jobs[number].name.label, 1, 0)
        found, rewrites = self.batches[number], self.request.rewrites
        found[place] = batch
        if len(found) == len(self.tasks) and rewrites:
            results = (result for done in found.values() for result in done.results)
            hung = {r.blamed[-1] for r in results if r.verdict == Verdict.TIMEOUT and r.blamed}
            self._add(number, len(found), pass_tasks.on_integration, rewrites, hung)

    def run(self) -> list[tuple[Job, list[Batch]]]:
        for number, job in enumerate(self.jobs):
            self.pool.add((0,), pass_tasks.probe, (job,), partial(self._listed, number))
        self.pool.run()
        pairs = zip(self.jobs, self.batches, strict=False)
        return [(job, [found[place] for place in sorted(found)]) for job, found in pairs]


def _stem(name: OptimizerName, taken: Sequence[str]) -> str:
    stem = prefix(name.label)
    if name.command:
        files = [word for word in name.command if not word.startswith("-")]
        stem = f"command_{slug(Path(files[:2][-1]).stem)[:40]}"
    return stem if stem not in taken else f"{stem}_{len(taken) + 1}"


def _subjects(request: Request, origins: Sequence[str]) -> str:
    parts = [count(len(request.rewrites), "rewrite spec")] if request.rewrites else []
    parts += [f"the graphs of {', '.join(origins)}"] if origins else []
    parts += [f"the model {text(request.model.name)}"] if request.model else []
    return f"Measured on {' and '.join(parts)}"


def _check_model(request: Request) -> None:
    if request.model:
        subject_model.file_bytes(request.model)
    if request.model and subject_model.is_circle(request.model):
        for name in (name for name in request.optimizers if name.entry.format != CIRCLE):
            raise InputError(f"{name.label} reads no Circle model. Try --optimizer tico.")


def _measure(request: Request, draft: Draft, progress: Progress) -> list[Measured]:
    origins = list(dict.fromkeys(str(graph.origin) for graph in request.origins))
    scopes = [*origins, *([subject_model.MODEL] if request.model else [])]
    measured: list[Measured] = []
    files: dict[str, str] = {}
    for job, batches in _Schedule(request, progress).run():
        stem = _stem(job.name, [done.stem for done in measured])
        summary, labels = summarise(job, batches, stem), [engine.label for engine in job.backends]
        report, has_rewrites = summary.report, bool(request.rewrites)
        deny = deny_list(job.name, job.listing, report, (scopes, labels), has_rewrites=has_rewrites)
        foreign = [engine.label for engine in request.backends if engine.label not in labels]
        language = setting_language(job.name.name)
        files |= summary.scripts
        files[f"optimizers/{stem}.md"] = pass_pages.optimizer_page(report, deny, stem)
        files[f"optimizers/{stem}.json"] = folder.lines_text([report])
        files[f"deny/{stem}.md"] = pass_pages.deny_page(report, deny, stem, foreign, language)
        files[f"deny/{stem}.json"] = deny.model_dump_json(indent=1) + "\n"
        measured.append(Measured(job.name, stem, report, deny, summary.results))
    if request.model and not any(done.report.cases for done in measured):
        raise InputError(f"{request.model}: cannot be measured {measured[0].results[0].detail}")
    engines = [
        Engine(m.name.label, m.name.name, m.report.version, {}, m.name.entry.format == ONNX)
        for m in measured
    ]
    run = run_record("passes", engines, depth=request.depth, seed=request.seed)
    reports = {done.stem: done.report for done in measured}
    files["README.md"] = pass_pages.front_page(run, reports, _subjects(request, origins))
    files[folder.RESULTS] = folder.lines_text(r for done in measured for r in done.results)
    draft.add(files)
    draft.publish(run)
    return measured


def measure(request: Request, out: Path, progress: Progress) -> list[Measured]:
    _check_model(request)
    with drafting(out, ["README.md", folder.RESULTS]) as draft:
        return _measure(request, draft, progress)
