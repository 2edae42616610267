"""`passes`: each optimizer on the rewrites, the origins and a user's model, into one folder."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from opconform.engines.engine_name import EngineName
from opconform.engines.session import ResourceLimits
from opconform.errors import InputError
from opconform.model.depth import Depth
from opconform.model.finding import prefix, slug
from opconform.model.result import Engine, Verdict
from opconform.passes import case_model, pages, tasks
from opconform.passes.deny_lists import deny_list, setting_language
from opconform.passes.optimizer_name import OptimizerName
from opconform.passes.optimizer_workers import Listing, choose_passes
from opconform.passes.pass_expectations import PassExpectation, for_optimizer
from opconform.passes.records import DenyList, OptimizerReport, PassResult
from opconform.passes.summary import summarise
from opconform.passes.work import Job, PassResults
from opconform.schedule.pool import Pool
from opconform.schedule.progress import Progress
from opconform.scripts.render import count, text
from opconform.spec.rewrites import Rewrite
from opconform.store import folder
from opconform.store.folder_writer import FolderWriter, writing_folder
from opconform.store.machine import run_record
from opconform_engines.optimizers.catalog import CIRCLE, ONNX


@dataclass(frozen=True)
class PassesOptions:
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
    limits: ResourceLimits = field(default_factory=ResourceLimits)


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


def _backends(options: PassesOptions, name: OptimizerName) -> list[EngineName]:
    own = name.entry.format
    if not options.backends:
        return [replace(name.executor, adapter=None)]
    return [engine for engine in options.backends if own == ONNX or engine.name == own.engine]


class _Schedule:
    """First each optimizer lists its passes. Its integration model comes after its other work."""

    def __init__(self, options: PassesOptions, progress: Progress) -> None:
        self.options, self.progress = options, progress
        engines: list[EngineName] = []
        for name in options.optimizers:
            for engine in (name.worker, name.executor, *_backends(options, name)):
                engines += [] if engine in engines else [engine]
        self.jobs = [Job(name, engines, _backends(options, name)) for name in options.optimizers]
        self.pool = Pool(options.jobs, engines, options.limits)
        self.listings: dict[int, Listing] = {}
        self.batches: list[dict[int, PassResults]] = [{} for _ in self.jobs]
        graphs = (*options.rewrites, *options.origins)
        self.tasks: list[tuple[Any, tuple[object, ...]]] = [
            (tasks.on_rewrite, (graph, options.depth, options.seed)) for graph in graphs
        ]
        if options.model:
            self.tasks.append((tasks.on_model, (options.model, options.shapes)))

    def _add(
        self, number: int, place: int, task: Callable[..., PassResults], *given: object
    ) -> None:
        job = self.jobs[number]
        self.progress(job.name.label, 0, 1)
        self.pool.add((number,), task, (job, *given), partial(self._done, number, place))

    def _listed(self, number: int, listing: Listing) -> None:
        self.listings[number] = listing
        if len(self.listings) < len(self.jobs):
            return
        listings = [self.listings[n] for n in range(len(self.jobs))]
        chosen = choose_passes(self.options.optimizers, listings, self.options.passes)
        pairs = zip(self.jobs, chosen, strict=True)
        self.jobs = [replace(job, listing=one) for job, one in pairs if one.passes]
        for job in range(len(self.jobs)):
            for place, (task, arguments) in enumerate(self.tasks):
                self._add(job, place, task, *arguments)

    def _done(self, number: int, place: int, batch: PassResults) -> None:
        self.progress(self.jobs[number].name.label, 1, 0)
        found, rewrites = self.batches[number], self.options.rewrites
        found[place] = batch
        if len(found) == len(self.tasks) and rewrites:
            results = (result for done in found.values() for result in done.results)
            hung = {r.blamed[-1] for r in results if r.verdict == Verdict.TIMEOUT and r.blamed}
            self._add(number, len(found), tasks.on_integration, rewrites, hung)

    def run(self) -> list[tuple[Job, list[PassResults]]]:
        for number, job in enumerate(self.jobs):
            self.pool.add((0,), tasks.probe, (job,), partial(self._listed, number))
        self.pool.run()
        pairs = zip(self.jobs, self.batches, strict=False)
        return [(job, [found[place] for place in sorted(found)]) for job, found in pairs]


def _stem(name: OptimizerName, taken: Sequence[str]) -> str:
    stem = prefix(name.label)
    if name.command:
        files = [word for word in name.command if not word.startswith("-")]
        stem = f"command_{slug(Path(files[:2][-1]).stem)[:40]}"
    return stem if stem not in taken else f"{stem}_{len(taken) + 1}"


def _measured_on(options: PassesOptions, origins: Sequence[str]) -> str:
    parts = [count(len(options.rewrites), "rewrite spec")] if options.rewrites else []
    parts += [f"the graphs of {', '.join(origins)}"] if origins else []
    parts += [f"the model {text(options.model.name)}"] if options.model else []
    return f"Measured on {' and '.join(parts)}"


def _check_model(options: PassesOptions) -> None:
    if options.model:
        case_model.file_bytes(options.model)
    if options.model and case_model.is_circle(options.model):
        for name in (name for name in options.optimizers if name.entry.format != CIRCLE):
            raise InputError(f"{name.label} reads no Circle model. Try --optimizer tico.")


def _measure(options: PassesOptions, writer: FolderWriter, progress: Progress) -> list[Measured]:
    origins = list(dict.fromkeys(str(graph.origin) for graph in options.origins))
    scopes = [*origins, *([case_model.MODEL] if options.model else [])]
    measured: list[Measured] = []
    files: dict[str, str] = {}
    for job, batches in _Schedule(options, progress).run():
        stem = _stem(job.name, [done.stem for done in measured])
        summary, labels = summarise(job, batches, stem), [engine.label for engine in job.backends]
        report, has_rewrites = summary.report, bool(options.rewrites)
        deny = deny_list(job.name, job.listing, report, (scopes, labels), has_rewrites=has_rewrites)
        foreign = [engine.label for engine in options.backends if engine.label not in labels]
        language = setting_language(job.name.name)
        files |= summary.scripts
        files[f"optimizers/{stem}.md"] = pages.optimizer_page(report, deny, stem)
        files[f"optimizers/{stem}.json"] = folder.lines_text([report])
        files[f"deny/{stem}.md"] = pages.deny_page(report, deny, stem, foreign, language)
        files[f"deny/{stem}.json"] = deny.model_dump_json(indent=1) + "\n"
        measured.append(Measured(job.name, stem, report, deny, summary.results))
    if options.model and not any(done.report.cases for done in measured):
        raise InputError(f"{options.model}: cannot be measured {measured[0].results[0].detail}")
    engines = [
        Engine(m.name.label, m.name.name, m.report.version, {}, m.name.entry.format == ONNX)
        for m in measured
    ]
    run = run_record("passes", engines, depth=options.depth, seed=options.seed)
    reports = {done.stem: done.report for done in measured}
    files["README.md"] = pages.front_page(run, reports, _measured_on(options, origins))
    files[folder.RESULTS] = folder.lines_text(r for done in measured for r in done.results)
    writer.add(files)
    writer.publish(run)
    return measured


def measure(options: PassesOptions, out: Path, progress: Progress) -> list[Measured]:
    _check_model(options)
    with writing_folder(out, ["README.md", folder.RESULTS]) as writer:
        return _measure(options, writer, progress)
