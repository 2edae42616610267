"""The pieces of work of `passes`: one optimizer on one rewrite, or on one whole model."""

import contextlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from opconform.generate.subjects import LEVELS, USUAL, Generator, integration
from opconform.judge.trials import Trials
from opconform.model.case import Depth
from opconform.model.errors import InputError
from opconform.model.result import Verdict
from opconform.model.subject import Subject, Trial
from opconform.report.pass_records import Reduction
from opconform.run import subject_model
from opconform.run.optimizer_name import OptimizerName
from opconform.run.worker_session import TaskError
from opconform.run.workshop import Listing, Workshop
from opconform.spec.rewrites import Rewrite
from opconform.workflows.bench import Bench
from opconform.workflows.pass_work import Batch, Job, Work
from opconform_engines.formats import onnx_graph
from opconform_engines.optimizers.catalog import ONNX, RELAX


def probe(bench: Bench, job: Job) -> Listing:
    """Starts every worker, so that one which is missing is reported before any work is done."""
    workshop = job.workshop(bench)
    listing = workshop.listing()
    backends = job.backends if job.name.entry.format == ONNX else ()
    for session in (workshop.executor, *(job.session(bench, backend) for backend in backends)):
        assert session.engine
    return listing


def level_of(name: OptimizerName, depth: Depth) -> int:
    """Pairs of passes run on the cases of one level less."""
    return LEVELS[depth] - name.entry.slow


def on_rewrite(bench: Bench, job: Job, rewrite: Rewrite, depth: Depth, seed: int) -> Batch:
    generator, level = Generator(rewrite, seed), level_of(job.name, depth)
    where = ["--origin", str(rewrite.space.place.path)] if rewrite.origin else []
    work = Work(bench, job, rewrite.origin, where or ["--rewrite", rewrite.name])
    for stage, subject in generator.subjects(level, forms=job.name.entry.format == ONNX):
        if trials := work.open(subject):
            work.examine(trials, stage, level)
    return work.finish(generator)


def on_model(bench: Bench, job: Job, path: Path, shapes: Mapping[str, Sequence[int]]) -> Batch:
    where = ["--model", str(path.absolute())]
    where += [f"--shape={name}={','.join(map(str, shape))}" for name, shape in shapes.items()]
    work, model = Work(bench, job, subject_model.MODEL, where), subject_model.file_bytes(path)
    try:
        is_circle = subject_model.is_circle(path)
        ports = work.workshop.view(model).signature if is_circle else onnx_graph.signature(model)
    except TaskError as error:
        raise InputError(f"{path}: cannot be read: {error}.") from None
    if trials := work.open(subject_model.own_subject(path, model, ports, shapes)):
        work.examine(trials, USUAL, LEVELS[Depth.DEEP])
    return work.finish()


def integration_model(
    workshop: Workshop, rewrites: Sequence[Rewrite]
) -> tuple[Subject, int] | None:
    """Of the usual cases, those that the optimizer takes and its executor computes."""
    usual = [s for r in rewrites for _, s in Generator(r).subjects(USUAL) if not s.case.pinned]
    if workshop.name.entry.format == RELAX:
        # The joined model goes through TVM's ONNX frontend, which lacks this operator.
        usual = [subject for subject in usual if "ConvInteger" not in subject.case.op]
    parts = []
    for opset, _ in Counter(subject.case.opset for subject in usual).most_common(1):
        for subject in (subject for subject in usual if subject.case.opset == opset):
            with contextlib.suppress(TaskError):
                trials = Trials(workshop, subject)
                if trials.has_types and not (trials.round_trip.reason or trials.original.control):
                    parts.append(subject)
    return (integration(parts), len(parts)) if len(parts) > 1 else None


def on_integration(bench: Bench, job: Job, rewrites: Sequence[Rewrite], hung: set[str]) -> Batch:
    """A pass that `hung` alone is left out, as each step of a reduction would wait for it."""
    work, listing = Work(bench, job, None, []), job.listing
    built = integration_model(work.workshop, rewrites)
    if built is None or (trials := work.open(built[0])) is None:
        return work.batch
    tried: dict[object, Trial] = {}
    for name, members in (listing.presets or {"": listing.passes}).items():
        passes = tuple(member for member in members if member not in hung)
        whole = trials.trial((name,) if name and len(passes) == len(members) else passes)
        steps = list(work.search.reduced(trials, passes)) if whole.reason else []
        causes = [step for step in steps if step.reason]
        whole = replace(whole, blamed=causes[0].passes) if causes else whole
        tried |= {trial.passes: trial for trial in (whole, *steps)}
        work.batch.reductions.append(
            Reduction(
                pipeline=name or "all passes",
                graphs=built[1],
                nodes=len(built[0].case.nodes),
                verdict=whole.verdict,
                causes=[list(cause.passes) for cause in causes],
                rest=steps[-1].verdict if steps and not steps[-1].reason else Verdict.NOT_RUN,
            )
        )
    tried |= {trial.passes: trial for trial in work.search.hangs(trials, list(tried.values()))}
    work.record(built[0], list(tried.values()))
    work.batch.runs += trials.runs
    return work.finish()
