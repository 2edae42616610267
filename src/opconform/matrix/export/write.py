"""Cases as folders for an engine without Python."""

import os
import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Literal

from opconform.engines import recorded
from opconform.engines.session import is_static
from opconform.errors import InputError
from opconform.generate.coverage import UNKNOWN
from opconform.generate.graphs.parts import GRAPHS
from opconform.generate.graphs.selection import Graphs
from opconform.generate.plan import Plan
from opconform.matrix import on_demand
from opconform.matrix.export.case_files import case_files
from opconform.matrix.export.export_folder import EXPORT, KINDS, read_export_record
from opconform.matrix.export.graphs import generator_digest
from opconform.matrix.options import RunOptions
from opconform.matrix.stored_columns import cases_digest
from opconform.model.case import Case
from opconform.schedule.open_engines import OpenEngines
from opconform.schedule.pool import Pool
from opconform.schedule.progress import Progress
from opconform.scripts.render import render
from opconform.store import folder, folder_writer
from opconform.store.records import CaseRecord, ExportedOperator, ExportRecord

BATCH = 100
_TOP = (*KINDS, "README.md", EXPORT)
_STAGING = ".writing-"
_OURS = re.compile(
    r"(?:model|invalid)\.onnx|case\.json"
    r"|test_data_set_(\d+)/(reading_\d+/)?(input|output|bound)_\d+\.pb"
)


@dataclass(frozen=True)
class Exported:
    valid: int
    invalid: int
    operators: int
    size: int


def _foreign_in_case(case: Path) -> Iterator[Path]:
    """A folder that the user has added, or copied from one of ours, is theirs as a whole."""
    try:
        record = folder.read_record(case / recorded.CASE_FILE, CaseRecord)
        count = len(record.data_sets) if case.name in recorded.folder_names(record.case) else 0
    except InputError:
        count = 0
    for path in case.rglob("*") if case.is_dir() else [case]:
        named = _OURS.fullmatch(str(path.relative_to(case)))
        if not path.is_dir() and not (named and int(named[1] or 0) < count):
            yield path


def _foreign(out: Path) -> Iterator[Path]:
    """What an engine wrote back is the user's, as is anything else that we did not write."""
    if not (out / EXPORT).exists():
        yield from (out / name for name in _TOP if os.path.lexists(out / name))
        return
    read_export_record(out)
    for operator in (path for name in KINDS for path in (out / name).glob("*")):
        for case in operator.iterdir() if operator.is_dir() else [operator]:
            yield from _foreign_in_case(case)


def _write_cases(opened: OpenEngines, cases: Sequence[Case], root: Path) -> int:
    size = 0
    for case in cases:
        for path, content in case_files(case):
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            size += (root / path).write_bytes(content)
    return size


def _graphs(options: RunOptions) -> Graphs | None:
    return source if isinstance(source := options.sources.get(GRAPHS), Graphs) else None


def _graph_plan(graphs: Graphs, options: RunOptions) -> Plan:
    parts = on_demand.graph_plans(graphs, options.depth, options.seed, options.jobs)
    if not (cases := {case.id: case for plan in parts.values() for case in plan.cases}):
        raise InputError("this selection has no graphs, so there is nothing to export.")
    return Plan(list(cases.values()), UNKNOWN)


def _format(cases: Sequence[Case]) -> Literal[1, 2, 4]:
    """The oldest that can hold them."""
    if any(case.tested for case in cases):
        return 4
    return 2 if any(case.swept or not is_static(case) for case in cases) else 1


def _write(options: RunOptions, plans: dict[str, Plan], root: Path, progress: Progress) -> Exported:
    cases = [case for plan in plans.values() for case in plan.cases]
    pool, sizes = Pool(min(options.jobs, 1 + len(cases) // (5 * BATCH))), list[int]()

    def done(count: int, size: int) -> None:
        sizes.append(size)
        progress("writing", count, 0)

    progress("writing", 0, len(cases))
    for start in range(0, len(cases), BATCH):
        batch = cases[start : start + BATCH]
        pool.add((0,), _write_cases, (batch, root), partial(done, len(batch)))
    pool.run()
    graphs = _graphs(options)
    record = ExportRecord(
        format=3 if graphs else _format(cases),
        opconform=version("opconform"),
        depth=options.depth,
        seed=options.seed,
        ops={op: cases_digest(c.id for c in plan.cases) for op, plan in plans.items()},
        operators={
            op: ExportedOperator(
                family=options.sources[op].family,
                glossary=dict(options.sources[op].glossary),
                cases=[case.id for case in plan.cases],
            )
            for op, plan in plans.items()
        },
        graphs=options.graphs,
        generator=generator_digest(graphs) if graphs else None,
    )
    text = record.model_dump_json(indent=1, exclude_none=True)
    (root / EXPORT).write_text(text + "\n", encoding="utf-8")
    (root / "README.md").write_text(render("matrix/export.md", export=record), encoding="utf-8")
    invalid = sum(bool(case.invalid) for case in cases)
    return Exported(len(cases) - invalid, invalid, len(plans), sum(sizes))


def _replace(out: Path, staging: Path) -> None:
    for name in _TOP:
        if (out / name).exists():
            (out / name).rename(staging / f"old-{name}")
        if (staging / name).exists():
            (staging / name).rename(out / name)


def _refuse_foreign(out: Path) -> None:
    if path := next(_foreign(out), None):
        raise InputError(f"{path}: opconform did not write this. Choose another --out.")


def _remove_leftovers(out: Path) -> None:
    """Of an export that was killed. Under the lock, no other export is still writing there."""
    for staging in out.glob(f"{_STAGING}*"):
        is_folder = staging.is_dir() and not staging.is_symlink()
        if is_folder and all(path.name.removeprefix("old-") in _TOP for path in staging.iterdir()):
            shutil.rmtree(staging)


def export(options: RunOptions, out: Path, progress: Progress) -> Exported:
    """Everything is written aside first, so a failure leaves an earlier export whole."""
    sources = {name: source for name, source in options.sources.items() if source.spec}
    if not ((graphs := _graphs(options)) or sources):
        raise InputError(f"{', '.join(options.sources)}: only the cases of specs can be exported.")
    with folder_writer.locked(out):
        _remove_leftovers(out)
        _refuse_foreign(out)
        if graphs:
            plans = {GRAPHS: _graph_plan(graphs, options)}
        else:
            plans = on_demand.plans(sources, options.depth, options.seed)
        try:
            with tempfile.TemporaryDirectory(prefix=_STAGING, dir=out) as staging:
                exported = _write(options, plans, Path(staging), progress)
                _refuse_foreign(out)
                folder_writer.to_the_end(partial(_replace, out, Path(staging)))
        except OSError as error:
            raise InputError(f"{out}: cannot write the cases: {error.strerror}.") from None
    return exported
