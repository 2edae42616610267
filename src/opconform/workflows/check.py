"""A user's model on engines: every size, every distinct node, the whole, and a cured copy."""

import contextlib
import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from opconform.check import given, model_file
from opconform.check.alone import Bench
from opconform.check.cure import Cure, cure
from opconform.check.graph import Graph
from opconform.check.survey import Rig, Survey
from opconform.check.sweep import Sweep
from opconform.model.errors import InputError
from opconform.model.finding import prefix
from opconform.report import check_files, folder
from opconform.report.check_records import CheckRecord
from opconform.report.draft import Draft, drafting
from opconform.report.machine import run_record
from opconform.run import engine_name, registry
from opconform.run.engine_name import EngineName
from opconform.run.onnx_file import read_model
from opconform.run.opening import open_session
from opconform.run.session import Limits, Session
from opconform.spec.loader import load_specs
from opconform.workflows.request import Progress

RUNNERS = ("onnxruntime", "onnx-reference")
# A whole model gets a node's time limit once more for each so many nodes.
NODES_PER_LIMIT, MAX_TIMES = 25, 30


@dataclass(frozen=True)
class Request:
    """`budget` is the seconds after which an engine gets no further size."""

    model: Path
    engines: Sequence[EngineName]
    inputs: Sequence[str] = ()
    shapes: Sequence[str] = ()
    fix: Path | None = None
    own_data: bool = False
    limits: Limits = field(default_factory=Limits)
    budget: float = 60


@contextlib.contextmanager
def _rig(request: Request, graph: Graph, progress: Progress) -> Iterator[Rig]:
    with contextlib.ExitStack() as stack:

        def session(name: EngineName, nodes: int = 0) -> Session:
            times = min(MAX_TIMES, 1 + nodes * registry.entry(name.name).cost // NODES_PER_LIMIT)
            limits = replace(request.limits, seconds=request.limits.seconds * times)
            return stack.enter_context(contextlib.closing(open_session(name, limits)))

        specs, nodes = load_specs(), len(graph.steps)
        engines = [(Bench(session(n), specs), session(n, nodes)) for n in request.engines]
        runners = [session(engine_name.parse(name), nodes) for name in RUNNERS]
        # Only an engine under test may know a custom operator.
        readers = ((b.session.engine, whole) for b, whole in engines if b.session.engine.reads_onnx)
        runners += [whole for engine, whole in readers if engine.label not in RUNNERS]
        yield Rig(engines, runners, request.own_data, functools.partial(progress, "checking"))


def _check_target(target: Path, theirs: Sequence[Path], out: Path) -> None:
    for path in (target, model_file.data_path(target)):
        if path.exists() and any(map(path.samefile, theirs)):
            raise InputError(f"--fix {target}: that would change {path}, which is an input.")
    if target.is_dir() or target.resolve() in (
        (out / name).resolve() for name in (*check_files.NAMES, folder.RUN, ".")
    ):
        raise InputError(f"--fix {target}: name a file of its own.")


def _check(
    request: Request, graph: Graph, sweep: Sweep, external: bool, draft: Draft, progress: Progress
) -> CheckRecord:
    with _rig(request, graph, progress) as rig:
        survey = Survey(graph, rig)
        unrun = survey.sweep(sweep.turns(survey.done), request.budget)
        if not survey.done:
            label, cause = next(iter(survey.rejected.items()))
            raise InputError(
                f"{request.model}: the model does not run at {label}: {cause} "
                "If it needs other inputs, give them with --shape or --input."
            )
        cured: Cure | None = cure(survey) if request.fix else None
    if request.fix and cured and cured.model:
        model_file.write(cured.model, request.fix, external=external)
    record, files = check_files.compile_check(
        survey, request.model, unrun, cured, request.fix, request.limits
    )
    draft.add(files)
    draft.publish(run_record("check", [one.engine for one in survey.inspections]))
    return record


def check(request: Request, out: Path, progress: Progress) -> CheckRecord:
    if len({prefix(engine.label) for engine in request.engines}) < len(request.engines):
        raise InputError("two engines differ only in punctuation, so their scripts would collide.")
    stored, data_files = read_model(request.model)
    graph = Graph(stored, str(request.model))
    told = given.read(graph, request.inputs, request.shapes)
    sweep = Sweep(graph, told)
    if request.fix:
        _check_target(request.fix, [request.model, *data_files, *told.files], out)
    with drafting(out, check_files.NAMES) as draft:
        return _check(request, graph, sweep, bool(data_files), draft, progress)
