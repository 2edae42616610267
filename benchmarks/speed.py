"""Each speed target, measured against its baseline. `docs/measurements.md` has the method.

    python benchmarks/speed.py [PART...]

Without a PART, it measures those in MAIN_PARTS. Exits with 1
if a target is missed. It needs Linux, two cores and an otherwise idle machine.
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
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tabulate import tabulate

from opconform.engines.engine_name import parse
from opconform.errors import InputError
from opconform.examine.batches import BATCH_CASES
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
SWEPT_EVERY, OPENVINO_EVERY, OPERATORS_EVERY = 10, 10, 6
"""The samples: every so many batches of cases, or operators."""
TIMES, MANY_CASES_OF = 10, "MaxPool"
EARLIER_RELEASE = "onnxruntime==1.24.4"
LOOPED = ("DeformConv", "GridSample")
"""onnx.reference takes minutes on a large case of these, which would flatter us."""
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


def _sample(*, swept: bool, every: int) -> list[Case]:
    """Whole batches of valid cases, as a run has them. The plain loop takes only tensors."""
    batches = []
    for op, plan in _standard().items():
        cases = [case for case in plan.cases if not (case.invalid or case.containers)]
        cases = [case for case in cases if case.swept == swept and not (swept and op in LOOPED)]
        batches += [cases[n : n + BATCH_CASES] for n in range(0, len(cases), BATCH_CASES)]
    return [case for batch in batches[::every] for case in batch]


def onnxruntime(scratch: Path) -> Iterator[Row]:
    for words, swept, every in (("small cases", False, 1), ("cases of sweeps", True, SWEPT_EVERY)):
        cases = _sample(swept=swept, every=every)
        work = f"{len(cases):,} {words} judged on ONNX Runtime"
        yield _faster(work, *_loops(scratch, "onnxruntime", cases), 2)


def openvino(scratch: Path) -> Iterator[Row]:
    cases = _sample(swept=False, every=OPENVINO_EVERY)
    ours, plain = _loops(scratch, "openvino", cases)
    yield _faster(f"{len(cases):,} small cases judged on OpenVINO", ours, plain, 4)


def layers(scratch: Path) -> Iterator[Row]:
    _standard()
    found = json.loads(measure([PYTHON, HERE / "speed_layers.py"], 1, ONE_THREAD).last_line)
    found = {"": list(map(sum, zip(*found.values(), strict=True))), **found}
    for op, (number, ours, torch) in sorted(found.items(), key=lambda pair: -pair[1][1])[:4]:
        work = f"the reference with bounds on {number} real layers, against PyTorch"
        work, most = (f"of which {number} of {op}", None) if op else (work, 3)
        yield Row(work, f"{ours:.2f} s", f"{torch:.2f} s", ours / torch, most=most)


def second(scratch: Path) -> Iterator[Row]:
    """A run from an empty cache, and the same from the cache that an earlier release has left."""
    ops = [f"--op={op}" for op in list(_standard())[::OPERATORS_EVERY]]
    engines = ("onnxruntime", EARLIER_RELEASE, "onnxruntime")
    first, _, again = (
        _run(scratch, *ops, "--engine", engine, OPCONFORM_CACHE=str(scratch / folder))
        for engine, folder in zip(engines, ("empty", "kept", "kept"), strict=True)
    )
    work = f"a second run of {len(ops)} operators after the engine has changed"
    yield Row(work, f"{again.cpu:.1f} s", f"{first.cpu:.1f} s", again.cpu / first.cpu, most=0.5)


def _graphs_per_second(run: Callable[[int], Usage], counts: tuple[int, int]) -> float:
    """Start-up drops out of the difference of two runs. One before them fills the disk's caches."""
    _, short, long = map(run, (1, *counts))
    before, judged = (int(usage.last_line) for usage in (short, long))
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
    one, two = (
        _run(scratch, "--jobs", count, cores=2, OPCONFORM_CACHE=f"{scratch}/{count}")
        for count in (1, 2)
    )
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


def scale(scratch: Path) -> Iterator[Row]:
    """From an empty cache, and with no PyTorch to hide the growth of memory."""
    usual, many = (
        measure(
            [PYTHON, HERE / "many_cases_run.py", MANY_CASES_OF, times, scratch / f"out{times}"],
            1,
            ONE_THREAD | {"OPCONFORM_CACHE": f"{scratch}/cache{times}"},
            memory=True,
        )
        for times in (1, TIMES)
    )
    few, more = int(usual.last_line), int(many.last_line)
    work = f"{more:,} different cases of {MANY_CASES_OF}, against {few:,}"
    yield Row(work, f"{many.cpu:.0f} s", f"{usual.cpu:.1f} s", many.cpu / usual.cpu, most=11)
    ours, theirs = many.megabytes, usual.megabytes
    yield Row("their peak memory", f"{ours:.0f} MB", f"{theirs:.0f} MB", ours / theirs, most=1.5)


def startup(scratch: Path) -> Iterator[Row]:
    log = measure([PYTHON, "-X", "importtime", "-m", "opconform", "--help"], 1, {}).output
    modules = [line.split("|")[-1].strip() for line in log.splitlines() if "import time" in line]
    heavy = sum(module.startswith(ENGINE_MODULES) for module in modules)
    yield Row(
        "--help: modules of onnx or an engine", f"{heavy} of {len(modules)}", "", heavy, most=0
    )


MAIN_PARTS = (onnxruntime, openvino, layers, second, scale)
PARTS = {
    part.__name__: part
    for part in (*MAIN_PARTS, reference, nnsmith, jobs, explaining, release, startup)
}


def main(names: Sequence[str]) -> int:
    if unknown := set(names) - PARTS.keys():
        raise InputError(f"unknown part '{min(unknown)}'. Known: {', '.join(PARTS)}.")
    rows: list[Row] = []
    for name in names or [part.__name__ for part in MAIN_PARTS]:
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
