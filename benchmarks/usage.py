"""What a command costs, with every process that it starts. For Linux."""

import contextlib
import ctypes
import os
import resource
import subprocess
import tempfile
import time
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass

import psutil

_PR_SET_CHILD_SUBREAPER = 36
SAMPLE_SECONDS = 0.1


@dataclass(frozen=True)
class Usage:
    """`megabytes` is the peak of all processes together, and `main` that of the first one."""

    cpu: float
    wall: float
    megabytes: float
    main: float
    output: str

    @property
    def last_line(self) -> str:
        """An engine's warnings may come before it."""
        return self.output.splitlines()[-1]


def _children_seconds() -> float:
    """An orphan comes to this process, so that its time counts too."""
    with contextlib.suppress(ChildProcessError):
        while True:
            os.wait()
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def _memory(root: psutil.Process) -> tuple[int, int]:
    """Proportional set sizes, so that the pages which a fork shares count once."""
    sizes = []
    with contextlib.suppress(psutil.Error):
        for process in (root, *root.children(recursive=True)):
            with contextlib.suppress(psutil.Error):
                sizes.append(process.memory_full_info().pss)
    return sum(sizes), sizes[0] if sizes else 0


def measure(
    command: Sequence[object],
    cores: int,
    environment: Mapping[str, str],
    *,
    memory: bool = False,
    statuses: Container[int] = (0,),
) -> Usage:
    """The command may use only that many `cores`, and must exit with one of the `statuses`."""
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1)
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    before, start, peaks = _children_seconds(), time.perf_counter(), [(0, 0)]
    with tempfile.TemporaryFile("w+") as output:
        process = subprocess.Popen(
            list(map(str, command)),
            env={**os.environ, **environment},
            stdout=output,
            stderr=output,
            preexec_fn=lambda: os.sched_setaffinity(0, allowed),
        )
        while memory and process.poll() is None:
            peaks.append(_memory(psutil.Process(process.pid)))
            time.sleep(SAMPLE_SECONDS)
        status, wall = process.wait(), time.perf_counter() - start
        output.seek(0)
        text = output.read()
    if status not in statuses:
        raise SystemExit(f"{' '.join(map(str, command))} ended with {status}:\n{text[-2000:]}")
    whole, main = (max(column) / 1e6 for column in zip(*peaks, strict=True))
    return Usage(_children_seconds() - before, wall, whole, main, text)
