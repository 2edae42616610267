"""Judging what an engine wrote back into an export."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from opconform.engines import recorded, registry
from opconform.engines.engine_name import EngineName
from opconform.errors import InputError, look_up
from opconform.generate.graphs.parts import GRAPHS
from opconform.generate.graphs.selection import own_specs
from opconform.matrix import run
from opconform.matrix.export import graphs
from opconform.matrix.export.export_folder import EXPORT, read_export_record, require_spec
from opconform.matrix.export.plan import ExportedPlan, read_operator
from opconform.matrix.options import RunOptions
from opconform.matrix.pages.assembly import page_names
from opconform.matrix.resume.progress import JournalLine, Setup
from opconform.schedule.pool import Pool
from opconform.schedule.progress import Progress
from opconform.scripts.render import count
from opconform.spec.loader import load_specs, loaded_operators
from opconform.store import folder_writer
from opconform.store.records import ExportRecord


@dataclass(frozen=True)
class Export:
    """The run that has the exported cases. As its store, it gives the pipeline their plans."""

    options: RunOptions
    operators: Mapping[str, ExportedPlan]

    def check(self, setup: Setup) -> None:
        """It holds no results, and so fits any engine."""

    def read(self, op: str) -> list[JournalLine]:
        return [JournalLine(plan=self.operators[op].plan)]

    def file(self, op: str) -> None:
        """No journal: reading stored outputs is quick, and they may change in between."""

    @property
    def remarks(self) -> Iterator[str]:
        """On the cases that are not judged."""
        every = self.operators.values()
        for cause, paths in {
            "the folder is missing": [path for found in every for path in found.missing],
            "the reference no longer reads ONNX as when this was exported": [
                path for found in every for path in found.withdrawn
            ],
        }.items():
            if paths:
                yield f"{paths[0]}: {cause}. That leaves {count(len(paths), 'case')} unjudged."


def recorded_engine(label: str, release: str, exported: Path, outputs: Path | None) -> EngineName:
    if not (label.strip() and label.isprintable() and re.search("[A-Za-z0-9]", label)):
        raise InputError(f"--name {label!r} must be printable, with a letter or a digit.")
    settings = {"export": str(exported), "outputs": str(outputs or exported)}
    return EngineName(label, registry.RECORDED, settings, version=release)


def _record(root: Path, outputs: Path) -> ExportRecord:
    if not (root / EXPORT).is_file():
        raise InputError(f"{root}: no {EXPORT}, so 'opconform export' did not write it.")
    record = read_export_record(root)
    if not record.ops:
        raise InputError(f"{root / EXPORT}: damaged (it lists no operator).")
    written = (f"{recorded.ACTUAL}_*.pb", recorded.ERROR_FILE)
    if not any(next(outputs.rglob(pattern), None) for pattern in written):
        raise InputError(f"{outputs}: no {' or '.join(written)} in it. See {root / 'README.md'}.")
    return record


def read_export(
    engine: EngineName, ops: Sequence[str], specs: Path | None, jobs: int, progress: Progress
) -> Export:
    """Nothing can try fresh cases, so the run has no budget."""
    root = Path(engine.settings["export"])
    record = _record(root, Path(engine.settings["outputs"]))
    if record.graphs:
        own_specs(specs)
        options, plan = graphs.read_graphs(engine, record, ops, specs, jobs, progress)
        return Export(options, {GRAPHS: plan})
    known = load_specs(specs)
    wanted = {look_up(name, record.ops, "operator") for name in ops}
    chosen = [op for op in record.ops if op in wanted or not wanted]
    pool, found = Pool(min(jobs, len(chosen))), dict[str, ExportedPlan]()

    def done(op: str, plan: ExportedPlan) -> None:
        found[op] = plan
        progress("reading", 1, 0)

    progress("reading", 0, len(chosen))
    for op in chosen:
        if op not in loaded_operators():
            require_spec(op, root / EXPORT)
            raise InputError(f"{root / EXPORT}: the installed onnx has no operator {op!r}.")
        # A task gets only its own operator's ids, as there can be many.
        own = {name: listed for name, listed in record.operators.items() if name == op}
        arguments = (root, record.model_copy(update={"operators": own}), op, known.get(op))
        pool.add((0,), read_operator, arguments, partial(done, op))
    pool.run()
    # Other cases than the shipped specs' cannot show that an expectation is stale.
    source = specs or (None if all(plan.is_current for plan in found.values()) else root)
    described = {op: found[op].source for op in chosen}
    options = RunOptions(
        described, [engine], record.depth, record.seed, jobs, budget=0, specs_folder=source
    )
    return Export(options, found)


def judge(export: Export, out: Path, progress: Progress) -> run.Finished:
    if export.options.graphs:
        return graphs.report(export.options, export, out, progress)
    with folder_writer.writing_folder(out, page_names(export.options.sources)) as drafted:
        return run.report(export.options, drafted, progress, export)
