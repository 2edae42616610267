"""A user's model on engines: every size, every distinct node, the whole, and a fixed copy."""

import contextlib
import functools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from opconform.check import files
from opconform.check.fixing import FixedModel, fixed_model
from opconform.check.model_check import CheckEngines, ModelCheck
from opconform.check.node_tester import NodeTester
from opconform.check.records import CheckRecord
from opconform.check.remedies import with_remedies
from opconform.check.user_model import UserModel
from opconform.engines import engine_name, registry
from opconform.engines.engine_name import EngineName
from opconform.engines.opening import open_session
from opconform.engines.session import ResourceLimits, Session
from opconform.errors import InputError
from opconform.generate import given
from opconform.generate.input_sizes import InputSizes
from opconform.graph import saving, signature
from opconform.model.finding import prefix
from opconform.schedule.progress import Progress
from opconform.spec.loader import SpecsWithShipped, load_specs
from opconform.spec.spec import Spec
from opconform.store import folder
from opconform.store.folder_writer import FolderWriter, writing_folder
from opconform.store.machine import run_record
from opconform_reference.custom import REGISTERED

RUNNERS = ("onnxruntime", "onnx-reference")
# A whole model gets a node's time limit once more for each so many nodes.
NODES_PER_LIMIT, MAX_TIMES = 25, 30


@dataclass(frozen=True)
class CheckOptions:
    """`budget` is the seconds after which an engine gets no further size. `specs` add to the
    shipped ones."""

    model: Path
    engines: Sequence[EngineName]
    inputs: Sequence[str] = ()
    shapes: Sequence[str] = ()
    fix: Path | None = None
    own_data: bool = False
    limits: ResourceLimits = field(default_factory=ResourceLimits)
    budget: float = 60
    expected: Sequence[str] = ()
    specs: Path | None = None

    @functools.cached_property
    def loaded_specs(self) -> Mapping[str, Spec]:
        found = load_specs(self.specs)
        return found if self.specs is None else SpecsWithShipped(found)


@contextlib.contextmanager
def _engines(options: CheckOptions, nodes: int, progress: Progress) -> Iterator[CheckEngines]:
    with contextlib.ExitStack() as stack:

        def session(name: EngineName, nodes: int = 0) -> Session:
            times = min(MAX_TIMES, 1 + nodes * registry.entry(name.name).cost // NODES_PER_LIMIT)
            limits = replace(options.limits, seconds=options.limits.seconds * times)
            return stack.enter_context(contextlib.closing(open_session(name, limits)))

        def tester(name: EngineName) -> NodeTester:
            remedies = {words: session(other, nodes) for words, other in with_remedies(name)}
            return NodeTester(session(name), options.loaded_specs, remedies)

        engines = [(tester(name), session(name, nodes)) for name in options.engines]
        runners = [session(engine_name.parse(name), nodes) for name in RUNNERS]
        # Only an engine under test may know a custom operator.
        readers = ((t.session.engine, whole) for t, whole in engines if t.session.engine.reads_onnx)
        runners += [whole for engine, whole in readers if engine.label not in RUNNERS]
        yield CheckEngines(
            engines, runners, options.own_data, functools.partial(progress, "checking")
        )


def _check_target(target: Path, theirs: Sequence[Path], out: Path) -> None:
    for path in (target, saving.data_path(target)):
        if path.exists() and any(map(path.samefile, theirs)):
            raise InputError(f"--fix {target}: that would change {path}, which is an input.")
    if target.is_dir() or target.resolve() in (
        (out / name).resolve() for name in (*files.NAMES, folder.RUN, ".")
    ):
        raise InputError(f"--fix {target}: name a file of its own.")


def _check_own_operators(options: CheckOptions, model: UserModel) -> None:
    """A node that the user has written a reference for must not go unchecked without a word."""
    specs = options.loaded_specs
    imported = {entry.domain: entry.version for entry in model.graph.proto.opset_import}
    for op in sorted(REGISTERED.keys() & {node.op for node in model.graph.every_node()}):
        if op not in specs:
            raise InputError(f"{op} has a reference but no spec. Name its folder with --specs.")
        domain, version = signature.domain_and_type(op)[0], signature.domain_version(op)
        if imported.get(domain) != version:
            raise specs[op].place.error(
                f"this declares version {version} of {domain}, and {options.model} imports "
                f"{f'version {imported[domain]}' if domain in imported else 'none'}."
            )


def _check(
    options: CheckOptions,
    model: UserModel,
    input_sizes: InputSizes,
    writer: FolderWriter,
    progress: Progress,
) -> CheckRecord:
    with _engines(options, len(model.nodes), progress) as engines:
        model_check = ModelCheck(model, engines)
        unrun = model_check.run_turns(input_sizes.turns(model_check.done), options.budget)
        if not model_check.done:
            label, cause = next(iter(model_check.rejected.items()))
            raise InputError(
                f"{options.model}: the model does not run at {label}: {cause} "
                "If it needs other inputs, give them with --shape or --input."
            )
        model_check.reach_subgraphs(options.budget)
        model_check.run_on_one_session()
        fixed: FixedModel | None = fixed_model(model_check) if options.fix else None
    if options.fix and fixed and fixed.model:
        saving.write(fixed.model, options.fix, external=bool(model.data_files))
    record, texts = files.compile_check(
        model_check, options.model, unrun, fixed, options.fix, options.limits
    )
    writer.add(texts)
    writer.publish(run_record("check", [one.engine for one in model_check.engine_checks]))
    return record


def check(options: CheckOptions, out: Path, progress: Progress) -> CheckRecord:
    if len({prefix(engine.label) for engine in options.engines}) < len(options.engines):
        raise InputError("two engines differ only in punctuation, so their scripts would collide.")
    model = UserModel.load(options.model)
    _check_own_operators(options, model)
    told = given.read(model.graph, options.inputs, options.shapes, options.expected)
    input_sizes = InputSizes(model.graph, told)
    if options.fix:
        _check_target(options.fix, [options.model, *model.data_files, *told.files], out)
    with writing_folder(out, files.NAMES) as writer:
        return _check(options, model, input_sizes, writer, progress)
