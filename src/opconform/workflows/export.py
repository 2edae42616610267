"""Cases as folders for an engine without Python, and judging what it wrote back."""

import re
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path

from opconform.generate.plan import Plan
from opconform.model.case import Case
from opconform.model.errors import InputError
from opconform.report import folder
from opconform.report.case_files import case_files
from opconform.report.records import ExportRecord
from opconform.report.render import render
from opconform.report.stored_columns import cases_digest
from opconform.run import recorded, registry
from opconform.run.engine_name import EngineName
from opconform.spec.loader import load_specs, select
from opconform.workflows import on_demand
from opconform.workflows.pool import Bench, Pool
from opconform.workflows.run import Progress, Request

EXPORT = "export.json"
BATCH = 100
_TOP = ("cases", "invalid", "README.md", EXPORT)
_OURS = re.compile(r"(model|invalid)\.onnx|case\.json|(input|output|bound)_\d+\.pb")


@dataclass(frozen=True)
class Exported:
    valid: int
    invalid: int
    operators: int
    size: int


def _check_replaceable(out: Path) -> None:
    """What an engine wrote back is the user's, as is anything else that we did not write."""
    if (out / EXPORT).exists():
        folder.read_record(out / EXPORT, ExportRecord)
        below = (path for name in _TOP[:2] for path in (out / name).rglob("*"))
        foreign = (path for path in below if not path.is_dir() and not _OURS.fullmatch(path.name))
    else:
        foreign = (
            out / name for name in _TOP if (out / name).exists() or (out / name).is_symlink()
        )
    if path := next(foreign, None):
        raise InputError(f"{path}: opconform did not write this. Choose another --out.")


def _write_cases(bench: Bench, cases: Sequence[Case], root: Path) -> int:
    size = 0
    for case in cases:
        for path, content in case_files(case):
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            size += (root / path).write_bytes(content)
    return size


def _write(request: Request, plans: dict[str, Plan], root: Path, progress: Progress) -> Exported:
    cases = [case for plan in plans.values() for case in plan.cases]
    pool, sizes = Pool(min(request.jobs, 1 + len(cases) // (5 * BATCH))), list[int]()

    def done(count: int, size: int) -> None:
        sizes.append(size)
        progress("writing", count, 0)

    progress("writing", 0, len(cases))
    for start in range(0, len(cases), BATCH):
        batch = cases[start : start + BATCH]
        pool.add((0,), _write_cases, (batch, root), partial(done, len(batch)))
    pool.run()
    record = ExportRecord(
        format=1,
        opconform=version("opconform"),
        depth=request.depth,
        seed=request.seed,
        ops={op: cases_digest(plan) for op, plan in plans.items()},
    )
    (root / EXPORT).write_text(record.model_dump_json(indent=1) + "\n")
    (root / "README.md").write_text(render("export.md", export=record), encoding="utf-8")
    invalid = sum(bool(case.invalid) for case in cases)
    return Exported(len(cases) - invalid, invalid, len(plans), sum(sizes))


def export(request: Request, out: Path, progress: Progress) -> Exported:
    """Everything is written aside first, so a failure leaves an earlier export whole."""
    _check_replaceable(out)
    folder.check_writable(out, [])
    plans = on_demand.plans(request.specs, request.depth, request.seed)
    staging = Path(tempfile.mkdtemp(prefix=".writing-", dir=out))
    try:
        exported = _write(request, plans, staging, progress)
        for name in _TOP:
            if (out / name).exists():
                (out / name).rename(staging / f"old-{name}")
            if (staging / name).exists():
                (staging / name).rename(out / name)
    except OSError as error:
        raise InputError(f"{out}: cannot write the cases: {error.strerror}.") from None
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    return exported


def recorded_engine(label: str, release: str, exported: Path, outputs: Path | None) -> EngineName:
    if not (label.strip() and label.isprintable() and re.search("[A-Za-z0-9]", label)):
        raise InputError(f"--name {label!r} must be printable, with a letter or a digit.")
    settings = {"export": str(exported), "outputs": str(outputs or exported)}
    return EngineName(label, registry.RECORDED, settings, version=release)


def judging_request(engine: EngineName, ops: Sequence[str], specs: Path | None) -> Request:
    """The run that has the exported cases. Nothing can try fresh ones, so it has no budget."""
    exported, outputs = Path(engine.settings["export"]), Path(engine.settings["outputs"])
    if not (exported / EXPORT).is_file():
        raise InputError(f"{exported}: no {EXPORT}, so 'opconform export' did not write it.")
    record = folder.read_record(exported / EXPORT, ExportRecord)
    written = (f"{recorded.ACTUAL}_*.pb", recorded.ERROR_FILE)
    if not any(next(outputs.rglob(pattern), None) for pattern in written):
        raise InputError(
            f"{outputs}: no {' or '.join(written)} in it. See {exported / 'README.md'}."
        )
    known = load_specs(specs)
    chosen = select({op: known[op] for op in record.ops if op in known}, ops)
    plans = on_demand.plans(chosen, record.depth, record.seed)
    for op in chosen if ops else record.ops:
        if op not in plans or cases_digest(plans[op]) != record.ops[op]:
            raise InputError(
                f"{exported}: its cases of {op} are not today's. Judge with the --specs and the "
                f"opconform ({record.opconform}) that exported them, or export again."
            )
    own_specs = specs is not None
    return Request(chosen, [engine], record.depth, record.seed, budget=0, own_specs=own_specs)
