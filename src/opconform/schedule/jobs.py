"""Running tasks on this machine: in this process, or in jobs that have their own engine workers."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from opconform.engines.engine_name import EngineName
from opconform.engines.session import ResourceLimits
from opconform.errors import InputError
from opconform.graph.signature import user_declarations
from opconform.schedule.open_engines import OpenEngines
from opconform_engines.lifetime import die_with_parent

MAX_DEFAULT_JOBS = 8
# Jobs make millions of small objects, and next to no cycles.
GC_THRESHOLD = 50_000
_KILLED = "a job process was killed, perhaps for memory. Try --jobs 1."
_bench: list[OpenEngines] = []


def default_jobs() -> int:
    """One for each core, up to a limit, as each job loads every engine."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_DEFAULT_JOBS)


class Here:
    room = 1

    def __init__(self, engines: Sequence[EngineName], limits: ResourceLimits) -> None:
        self.opened = OpenEngines(engines, limits)
        self.result: Any = None

    def submit(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        self.result = function(self.opened, *arguments)

    def finished(self, running: Collection[None]) -> list[tuple[None, Any]]:
        result, self.result = self.result, None
        return [(None, result)]

    def close(self) -> None:
        self.opened.close()


def _start_job(
    parent: int, engines: Sequence[EngineName], limits: ResourceLimits, declared: object
) -> None:
    """A job that is not forked learns of the user's operators by unpickling `declared`."""
    die_with_parent()
    if os.getppid() != parent:
        os._exit(1)
    gc.freeze()
    gc.set_threshold(GC_THRESHOLD)
    _bench[:] = [OpenEngines(engines, limits)]

    def stop(number: int, frame: object) -> None:
        _bench[0].close()
        os._exit(1)

    # Ctrl-C is the main process's to handle; it ends the jobs with SIGTERM.
    signal.signal(signal.SIGTERM, stop)
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGTERM})


def _in_job(task: Callable[..., Any], *arguments: Any) -> Any:
    return task(_bench[0], *arguments)


class Jobs:
    def __init__(self, count: int, engines: Sequence[EngineName], limits: ResourceLimits) -> None:
        self.room, self.before = count + 1, set(multiprocessing.active_children())
        # A fork saves each job two seconds of imports, but is safe only without other threads.
        forks = sys.platform == "linux" and threading.active_count() == 1
        context = multiprocessing.get_context("fork" if forks else "spawn")
        try:
            setup = (os.getpid(), engines, limits, user_declarations())
            self.executor = ProcessPoolExecutor(count, context, _start_job, setup)
        except OSError as error:
            raise InputError(f"cannot start jobs: {error.strerror}. Try --jobs 1.") from None

    def submit(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Future[Any]:
        # Jobs start here, and must not meet a signal with the handlers of the main process.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
        try:
            return self.executor.submit(_in_job, function, *arguments)
        except BrokenProcessPool:
            raise InputError(_KILLED) from None
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)

    def finished(self, running: Collection[Future[Any]]) -> list[tuple[Future[Any], Any]]:
        try:
            return [(f, f.result()) for f in wait(running, return_when=FIRST_COMPLETED).done]
        except BrokenProcessPool:
            raise InputError(_KILLED) from None

    def close(self) -> None:
        for job in set(multiprocessing.active_children()) - self.before:
            job.terminate()
        self.executor.shutdown(cancel_futures=True)
