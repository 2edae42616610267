"""An export of graphs as a run of one part, as its failures can only be grouped all together."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from opconform import resources
from opconform.engines.engine_name import EngineName
from opconform.engines.recorded import CASE_FILE, case_folders
from opconform.errors import InputError, look_up
from opconform.explain.graph_causes import Shrunk
from opconform.generate.coverage import UNKNOWN
from opconform.generate.graphs.examples import Examples
from opconform.generate.graphs.parts import GRAPHS, GraphSource
from opconform.generate.graphs.selection import Graphs
from opconform.generate.packed import BATCH, PackedPlan
from opconform.generate.plan import Plan
from opconform.matrix.export.export_folder import EXPORT, KINDS, damaged
from opconform.matrix.export.graph_groups import groups
from opconform.matrix.export.plan import ExportedPlan, read_cases
from opconform.matrix.graphs.report import PAGE_NAMES, GraphReport
from opconform.matrix.graphs.tasks import part_of
from opconform.matrix.options import RunOptions
from opconform.matrix.pipeline import Pipeline, Store
from opconform.matrix.resume.progress import JournalLine, ShrunkRecord
from opconform.matrix.run import Finished
from opconform.matrix.tasks import held
from opconform.model.case import Case
from opconform.model.graph_selection import GraphSelection, without_graphs
from opconform.model.result import Engine
from opconform.schedule.open_engines import OpenEngines
from opconform.schedule.pool import Pool
from opconform.schedule.progress import Progress
from opconform.spec.features import graph_features
from opconform.spec.loader import loaded_operators
from opconform.store.folder_writer import writing_folder
from opconform.store.records import ExportRecord


def generator_digest(graphs: Graphs) -> str:
    """While it stays the same, so do the graphs of each depth and seed."""
    return f"{resources.code_digest()}-{graphs.digest[:16]}"


def _with_features(root: Path, case: Case) -> Case:
    """The report counts by them."""
    for name in ("pattern", "mutation"):
        if not isinstance(case.features.get(name), str):
            raise damaged(
                root / case_folders(case)[0] / CASE_FILE, f"it lacks the feature '{name}'"
            )
    return replace(case, features={**case.features, **graph_features(case)})


def _read_some(
    opened: OpenEngines, root: Path, ids: Sequence[str], ops: Sequence[str]
) -> tuple[PackedPlan, list[Path], list[Path]]:
    read = read_cases(root, GRAPHS, ids, {})
    wanted = (c for c in read.cases if not ops or any(node.op in ops for node in c.nodes))
    plan = Plan([_with_features(root, case) for case in wanted], UNKNOWN)
    return PackedPlan.of(plan), read.missing, read.withdrawn


def _read(
    root: Path, ids: Sequence[str], ops: Sequence[str], jobs: int, progress: Progress
) -> ExportedPlan:
    starts = range(0, len(ids), BATCH)
    pool = Pool(min(jobs, len(starts)))
    found: dict[int, tuple[PackedPlan, list[Path], list[Path]]] = {}

    def done(start: int, some: tuple[PackedPlan, list[Path], list[Path]]) -> None:
        found[start] = some
        progress("reading", min(BATCH, len(ids) - start), 0)

    progress("reading", 0, len(ids))
    for start in starts:
        pool.add((0,), _read_some, (root, ids[start : start + BATCH], ops), partial(done, start))
    pool.run()
    plans, missing, withdrawn = zip(*(found[start] for start in starts), strict=True)
    return ExportedPlan(
        GraphSource(Examples({})),
        PackedPlan([batch for plan in plans for batch in plan.batches], UNKNOWN),
        False,
        [path for some in missing for path in some],
        [path for some in withdrawn for path in some],
    )


def read_graphs(
    engine: EngineName,
    record: ExportRecord,
    ops: Sequence[str],
    specs: Path | None,
    jobs: int,
    progress: Progress,
) -> tuple[RunOptions, ExportedPlan]:
    """The graphs are the files', and with `ops` those that have one of them."""
    root, listed = Path(engine.settings["export"]), record.operators.get(GRAPHS)
    if not (record.graphs and listed and listed.cases):
        raise InputError(f"{root / EXPORT}: damaged (it lists no graph).")
    ops = sorted({look_up(op, loaded_operators(), "operator") for op in without_graphs(ops)})
    read = _read(root, list(dict.fromkeys(listed.cases)), ops, jobs, progress)
    if not read.plan.batches:
        wanted = f"with {' or '.join(ops)}" if ops else "that can be judged. Export again"
        raise InputError(f"{root / KINDS[0] / GRAPHS}: it has no graph {wanted}.")
    asked = record.graphs.model_copy(update={"ops": tuple(ops) or record.graphs.ops})
    # Only all the graphs of today's generator can show that an expectation is stale.
    is_current = not (read.missing or read.withdrawn) and (
        asked != GraphSelection() or record.generator == generator_digest(Graphs(asked))
    )
    options = RunOptions({GRAPHS: read.source}, [engine], record.depth, record.seed, jobs, budget=0)
    folder = specs or (None if is_current else root)
    return replace(options, specs_folder=folder, graphs=asked), read


def _explain(
    opened: OpenEngines,
    source: GraphSource,
    packed: PackedPlan,
    column: tuple[int, Engine, Mapping[str, str]],
    seed: int,
    seconds: float,
) -> JournalLine:
    """Nothing can be shrunk, so the simplest graph of a group stands for all of it."""
    number, engine, texts = column
    records = []
    for group in groups(held(source, packed.unpacked(), engine, texts)[0]):
        records.append(ShrunkRecord.of(Shrunk(group[0], {}, cut_short=True)))
        records[-1].cases.extend(failure.case.id for failure in group)
    return JournalLine(engine=number, findings=[], shrunk=records)


def report(options: RunOptions, store: Store, out: Path, progress: Progress) -> Finished:
    """The `store` has the plan."""
    source = options.sources[GRAPHS]
    assert isinstance(source, GraphSource)
    with writing_folder(out, PAGE_NAMES) as writer:
        made = GraphReport(source, writer, options.limits)
        pipeline = Pipeline(options, progress, part_of, lambda p, _: made.add(p), store, _explain)
        record, row = made.publish(pipeline.run_parts([source]), pipeline.opened)
    return Finished(record, [row])
