"""The pieces of work of `passes`: one optimizer on one rewrite, or on one whole model."""

import contextlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from opconform.engines.worker_session import TaskError
from opconform.errors import InputError
from opconform.generate.rewrite_cases import LEVELS, USUAL, RewriteCases, integration
from opconform.model.depth import Depth
from opconform.model.result import Verdict
from opconform.passes import case_model
from opconform.passes.optimizer_name import OptimizerName
from opconform.passes.optimizer_workers import Listing, OptimizerWorkers
from opconform.passes.pass_case import PassCase, pass_cases
from opconform.passes.records import Reduction
from opconform.passes.trial import Trial
from opconform.passes.trials import Trials
from opconform.passes.work import Job, PassResults, Work
from opconform.schedule.open_engines import OpenEngines
from opconform.spec.rewrites import Rewrite
from opconform_engines.formats import onnx_graph
from opconform_engines.optimizers.catalog import ONNX, RELAX


def probe(opened: OpenEngines, job: Job) -> Listing:
    """Starts every worker, so that one which is missing is reported before any work is done."""
    workers = job.workers(opened)
    listing = workers.listing()
    backends = job.backends if job.name.entry.format == ONNX else ()
    for session in (workers.executor, *(job.session(opened, backend) for backend in backends)):
        assert session.engine
    return listing


def level_of(name: OptimizerName, depth: Depth) -> int:
    """Pairs of passes run on the cases of one level less."""
    return LEVELS[depth] - name.entry.slow


def on_rewrite(
    opened: OpenEngines, job: Job, rewrite: Rewrite, depth: Depth, seed: int
) -> PassResults:
    generator, level = RewriteCases(rewrite, seed), level_of(job.name, depth)
    where = ["--origin", str(rewrite.space.place.path)] if rewrite.origin else []
    work = Work(opened, job, rewrite.origin, where or ["--rewrite", rewrite.name])
    for stage, pass_case in pass_cases(generator, level, forms=job.name.entry.format == ONNX):
        if trials := work.open(pass_case):
            work.examine(trials, stage, level)
    return work.finish(generator)


def on_model(
    opened: OpenEngines, job: Job, path: Path, shapes: Mapping[str, Sequence[int]]
) -> PassResults:
    where = ["--model", str(path.absolute())]
    where += [f"--shape={name}={','.join(map(str, shape))}" for name, shape in shapes.items()]
    work, model = Work(opened, job, case_model.MODEL, where), case_model.file_bytes(path)
    try:
        is_circle = case_model.is_circle(path)
        ports = work.workers.view(model).signature if is_circle else onnx_graph.signature(model)
    except TaskError as error:
        raise InputError(f"{path}: cannot be read: {error}.") from None
    if trials := work.open(case_model.own_case(path, model, ports, shapes)):
        work.examine(trials, USUAL, LEVELS[Depth.DEEP])
    return work.finish()


def integration_model(
    workers: OptimizerWorkers, rewrites: Sequence[Rewrite]
) -> tuple[PassCase, int] | None:
    """Of the usual cases, those that the optimizer takes and its executor computes."""
    usual = [
        s for r in rewrites for _, s in pass_cases(RewriteCases(r), USUAL) if not s.case.pinned
    ]
    if workers.name.entry.format == RELAX:
        # The joined model goes through TVM's ONNX frontend, which lacks this operator.
        usual = [pass_case for pass_case in usual if "ConvInteger" not in pass_case.case.op]
    parts = []
    for opset, _ in Counter(pass_case.case.opset for pass_case in usual).most_common(1):
        for pass_case in (pass_case for pass_case in usual if pass_case.case.opset == opset):
            with contextlib.suppress(TaskError):
                trials = Trials(workers, pass_case)
                if trials.has_types and not (trials.round_trip.reason or trials.original.control):
                    parts.append(pass_case.case)
    return (PassCase(integration(parts)), len(parts)) if len(parts) > 1 else None


def on_integration(
    opened: OpenEngines, job: Job, rewrites: Sequence[Rewrite], hung: set[str]
) -> PassResults:
    """A pass that `hung` alone is left out, as each step of a reduction would wait for it."""
    work, listing = Work(opened, job, None, []), job.listing
    built = integration_model(work.workers, rewrites)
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
