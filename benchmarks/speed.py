"""Each speed target, measured against its baseline. `docs/measurements.md` has the method.

    python benchmarks/speed.py [PART...]

Exits with 1 if a target is missed. It needs Linux, two cores and an otherwise idle machine.
"""

import json
import os
import pickle
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from tabulate import tabulate

from opconform.engines.engine_name import parse
from opconform.errors import InputError
from opconform.examine.batches import BATCH_CASES
from opconform.generate import cache as plan_cache
from opconform.generate.packed import PackedPlan
from opconform.generate.plan import Plan
from opconform.generate.sources import load_sources
from opconform.matrix.on_demand import plans
from opconform.model.case import Case
from opconform.model.depth import Depth
from opconform.store.machine import cpu
from usage import Usage, measure

HERE, PYTHON = Path(__file__).parent, sys.executable
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
SOURCES = {"PYTHONPATH": os.pathsep.join(str(HERE.parent / root) for root in ("src", "impls"))}
OPENVINO_EVERY = 8
TIMES = 10
NNSMITH = Path(sys.prefix, "nnsmith")
GRAPH_NODES = 10
OUR_GRAPHS, NNSMITH_GRAPHS = (1200, 2700), (5, 130)
"""How many graphs a short run has, and how many a long one that begins with the same."""
FIRST_RELEASE, MOST_MEGABYTES = "75ca1e6", 1500
ENGINE_MODULES = (
    "onnx",
    "torch",
    "openvino",
    "tvm",
    "cv2",
    "tract",
    "megengine",
    "ai_edge",
    "onert",
)


@dataclass(frozen=True)
class Row:
    """The `ratio` must be at `least` or at `most` a number, if one is given."""

    work: str
    ours: str
    against: str
    ratio: float
    least: float | None = None
    most: float | None = None

    @property
    def is_met(self) -> bool:
        too_high = self.most is not None and self.ratio > self.most
        return self.ratio >= (self.least or 0) and not too_high

    def cells(self) -> list[str]:
        target = f"at least {self.least:g}" if self.least else ""
        target += "" if self.most is None else f"at most {self.most:g}"
        verdict = "" if self.is_met else "MISSED"
        return [self.work, self.ours, self.against, f"{self.ratio:,.2f}", target, verdict]


@cache
def _standard() -> dict[str, Plan]:
    return plans(load_sources(), Depth.STANDARD, 0)


def _run(
    scratch: Path, *options: object, cores: int = 1, memory: bool = False, **more: str
) -> Usage:
    _standard()
    command = [PYTHON, "-m", "opconform", "run", "--out", scratch / "out", "--jobs", 1, *options]
    return measure(command, cores, ONE_THREAD | more, memory=memory)


def reference(scratch: Path) -> Iterator[Row]:
    def said(*who: str) -> str:
        return measure([PYTHON, HERE / "speed_reference.py", *who], 1, ONE_THREAD).output

    ratios = []
    for name, (ours, theirs, torch) in json.loads(said()).items():
        ratios.append(theirs / ours)
        against = f"{1e3 * theirs:,.1f} ms (torch {1e3 * torch:.2f} ms)"
        yield Row(name, f"{1e3 * ours:.2f} ms", against, ratios[-1], least=2)
    yield Row("their geometric mean", "", "", statistics.geometric_mean(ratios), least=20)
    ours, theirs = float(said("ours")), float(said("onnx.reference"))
    yield Row(
        "pixel_unshuffle, memory", f"{ours:,.0f} MB", f"{theirs:,.0f} MB", ours / theirs, most=0.5
    )


def _loops(scratch: Path, engine: str, cases: Sequence[Case]) -> tuple[Usage, Usage]:
    (scratch / "cases").write_bytes(pickle.dumps(cases))
    ours = [PYTHON, HERE / "judged_loop.py", engine, scratch / "cases"]
    plain = [parse(engine).python or PYTHON, HERE / "plain_loop.py", engine, scratch / "cases"]
    return measure(ours, 1, ONE_THREAD), measure(plain, 1, ONE_THREAD | SOURCES)


def _faster(work: str, ours: Usage, theirs: Usage, least: float | None) -> Row:
    return Row(work, f"{ours.cpu:.1f} s", f"{theirs.cpu:.1f} s", theirs.cpu / ours.cpu, least)


def onnxruntime(scratch: Path) -> Iterator[Row]:
    cases = [case for plan in _standard().values() for case in plan.cases if not case.invalid]
    ours, plain = _loops(scratch, "onnxruntime", cases)
    yield _faster(f"{len(cases):,} cases judged on ONNX Runtime", ours, plain, 1)
    whole = _run(scratch, "--engine", "onnxruntime", "--budget", 0)
    yield _faster("the same as a command, with rules and pages", whole, plain, None)


def openvino(scratch: Path) -> Iterator[Row]:
    batches = []
    for plan in _standard().values():
        valid = [case for case in plan.cases if not case.invalid]
        batches += [valid[n : n + BATCH_CASES] for n in range(0, len(valid), BATCH_CASES)]
    cases = [case for batch in batches[::OPENVINO_EVERY] for case in batch]
    ours, plain = _loops(scratch, "openvino", cases)
    yield _faster(f"{len(cases):,} cases judged on OpenVINO", ours, plain, 3)
    passed = set(ours.output.split())
    cases = [case for case in cases if case.id in passed]
    yield _faster(f"the {len(cases):,} that it passes", *_loops(scratch, "openvino", cases), None)


def _graphs_per_second(run: Callable[[int], Usage], counts: tuple[int, int]) -> float:
    """Start-up drops out of the difference of two runs. One before them fills the disk's caches."""
    _, short, long = map(run, (1, *counts))
    before, judged = (int(usage.output.splitlines()[-1]) for usage in (short, long))
    return (judged - before) / (long.cpu - short.cpu)


def nnsmith(scratch: Path) -> Iterator[Row]:
    python = NNSMITH / "bin" / "python"
    if not python.exists():
        raise InputError(f"{python} is missing. `make bench PARTS=nnsmith` installs it.")

    def run_ours(count: int) -> Usage:
        return measure([PYTHON, HERE / "graphs_loop.py", GRAPH_NODES, count], 1, ONE_THREAD)

    def run_theirs(count: int) -> Usage:
        command = [python, HERE / "nnsmith_loop.py", GRAPH_NODES, count, scratch / str(count)]
        return measure(command, 1, ONE_THREAD | {"XDG_CACHE_HOME": str(NNSMITH / "cache")})

    theirs = _graphs_per_second(run_theirs, NNSMITH_GRAPHS)
    ours = _graphs_per_second(run_ours, OUR_GRAPHS)
    work = f"graphs of {GRAPH_NODES} nodes per CPU second, against NNSmith"
    yield Row(work, f"{ours:.1f}", f"{theirs:.1f}", ours / theirs, least=10)


def jobs(scratch: Path) -> Iterator[Row]:
    one, two = (_run(scratch, "--jobs", count, cores=2) for count in (1, 2))
    yield Row(
        "--jobs 2, wall time", f"{two.wall:.1f} s", f"{one.wall:.1f} s", one.wall / two.wall, 1.7
    )


def explaining(scratch: Path) -> Iterator[Row]:
    """As a user's first run, which generates its cases."""
    bare, whole = (
        _run(
            scratch, "--jobs", 2, "--budget", budget, cores=2, OPCONFORM_CACHE=f"{scratch}/{budget}"
        )
        for budget in (0, 120)
    )
    work, ratio = "a first run, wall time, against --budget 0", whole.wall / bare.wall
    yield Row(work, f"{whole.wall:.0f} s", f"{bare.wall:.0f} s", ratio, most=2)


def release(scratch: Path) -> Iterator[Row]:
    """The default run from an empty cache, beside that of the first release, which git has."""
    old = scratch / "old"
    archive = ["git", "-C", HERE.parent, "archive", "--output", f"{old}.tar", FIRST_RELEASE]
    subprocess.run(archive, check=True)
    shutil.unpack_archive(f"{old}.tar", old)
    usages = []
    for number, tree in enumerate((old, HERE.parent)):
        roots = os.pathsep.join(str(tree / root) for root in ("src", "impls"))
        environment = {"PYTHONPATH": roots, "OPCONFORM_CACHE": f"{scratch}/cache{number}"}
        command = [PYTHON, "-m", "opconform", "run", "--out", scratch / f"out{number}"]
        usages.append(measure(command, 2, environment, memory=True))
    theirs, ours = usages
    work = f"the default run, against that of {FIRST_RELEASE}"
    yield Row(work, f"{ours.cpu:.0f} s", f"{theirs.cpu:.0f} s", ours.cpu / theirs.cpu, most=2.5)
    memory = f"{ours.megabytes:,.0f} MB"
    yield Row(
        "its peak memory", memory, f"{MOST_MEGABYTES:,} MB", ours.megabytes / MOST_MEGABYTES, most=1
    )


def _store_tenfold(folder: Path) -> None:
    """Every case ten times, each under another id, and so with other data."""
    standard, sources, before = _standard(), load_sources(), plan_cache.cache_folder()
    os.environ["OPCONFORM_CACHE"] = str(folder)
    for op, plan in standard.items():
        copies = [
            replace(case, id=f"{case.id}-{n}" if n else case.id)
            for n in range(TIMES)
            for case in plan.cases
        ]
        copies.sort(key=lambda case: bool(case.invalid))
        plan_cache.store(sources[op], Depth.STANDARD, 0, PackedPlan.of(Plan(copies, plan.coverage)))
    os.environ["OPCONFORM_CACHE"] = str(before)


def _tenfold(scratch: Path, name: str, *options: str) -> Iterator[Row]:
    _store_tenfold(scratch / "tenfold")
    usual = _run(scratch, *options, memory=True)
    many = _run(scratch, *options, memory=True, OPCONFORM_CACHE=str(scratch / "tenfold"))
    work = f"{name}: {many.output.partition(' of ')[0]} against {usual.output.partition(' of ')[0]}"
    yield Row(work, f"{many.cpu:.0f} s", f"{usual.cpu:.0f} s", many.cpu / usual.cpu, most=11)
    for work, field, most in (("all processes", "megabytes", 1.5), ("the main one", "main", None)):
        ours, theirs = getattr(many, field), getattr(usual, field)
        yield Row(
            f"memory of {work}", f"{ours:.0f} MB", f"{theirs:.0f} MB", ours / theirs, most=most
        )


def scale(scratch: Path) -> Iterator[Row]:
    return _tenfold(scratch, "the default run")


def operator(scratch: Path) -> Iterator[Row]:
    """The largest one, with no PyTorch to hide the growth."""
    return _tenfold(scratch, "Resize on ONNX Runtime", "--op=Resize", "--engine=onnxruntime")


def startup(scratch: Path) -> Iterator[Row]:
    log = measure([PYTHON, "-X", "importtime", "-m", "opconform", "--help"], 1, {}).output
    modules = [line.split("|")[-1].strip() for line in log.splitlines() if "import time" in line]
    heavy = sum(module.startswith(ENGINE_MODULES) for module in modules)
    yield Row(
        "--help: modules of onnx or an engine", f"{heavy} of {len(modules)}", "", heavy, most=0
    )


PARTS = {
    part.__name__: part
    for part in (
        reference,
        onnxruntime,
        openvino,
        nnsmith,
        jobs,
        explaining,
        release,
        scale,
        operator,
        startup,
    )
}


def main(names: Sequence[str]) -> int:
    if unknown := set(names) - PARTS.keys():
        raise InputError(f"unknown part '{min(unknown)}'. Known: {', '.join(PARTS)}.")
    rows: list[Row] = []
    for name in names or PARTS:
        print(f"Measuring: {name}", file=sys.stderr, flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            rows += PARTS[name](Path(scratch))
    headers = ["work", "opconform", "against", "ratio", "target", ""]
    print(cpu(), tabulate(map(Row.cells, rows), headers, "github", disable_numparse=True), sep="\n")
    return int(not all(row.is_met for row in rows))


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except InputError as error:
        sys.exit(f"speed.py: {error}")
