"""A pool of job processes. Each has its own engine workers, and takes the most urgent task next."""

import gc
import heapq
import itertools
import multiprocessing
import os
import signal
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from typing import Any, TypeVar

from opconform.model.errors import InputError
from opconform.run.engine_name import EngineName
from opconform.run.session import Limits, Session, open_session
from opconform_engines.lifetime import die_with_parent

MAX_DEFAULT_JOBS = 8
# Jobs make millions of small objects, and next to no cycles.
GC_THRESHOLD = 50_000
T = TypeVar("T")


def default_jobs() -> int:
    """One for each core, up to a limit, as each job loads every engine."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_DEFAULT_JOBS)


class Bench:
    """What a task works with: a session for each engine."""

    def __init__(self, engines: Sequence[EngineName], limits: Limits) -> None:
        self.limits = limits
        self.sessions: list[Session] = [open_session(engine, limits) for engine in engines]

    def close(self) -> None:
        for session in self.sessions:
            session.close()


_bench: list[Bench] = []


def _start_job(engines: Sequence[EngineName], limits: Limits) -> None:
    die_with_parent()
    # Ctrl-C is the main process's to handle; it ends the jobs with SIGTERM.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()
    gc.set_threshold(GC_THRESHOLD)
    _bench.append(Bench(engines, limits))

    def stop(number: int, frame: object) -> None:
        _bench[0].close()
        os._exit(1)

    signal.signal(signal.SIGTERM, stop)


def _in_job(task: Callable[..., T], *arguments: Any) -> T:
    return task(_bench[0], *arguments)


@dataclass(frozen=True)
class _Task:
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    then: Callable[[Any], None]


class Pool:
    """With one job, tasks run in this process."""

    def __init__(
        self, jobs: int, engines: Sequence[EngineName] = (), limits: Limits | None = None
    ) -> None:
        self.jobs, self.setup = jobs, (engines, limits or Limits())
        self.queue: list[tuple[tuple[int, ...], int, _Task]] = []
        self.ticket = itertools.count()

    def add(
        self,
        urgency: tuple[int, ...],
        function: Callable[..., T],
        arguments: tuple[Any, ...],
        then: Callable[[T], None],
    ) -> None:
        """Run `function(bench, *arguments)`, lowest `urgency` first; `then` gets the result."""
        heapq.heappush(self.queue, (urgency, next(self.ticket), _Task(function, arguments, then)))

    def run(self) -> None:
        """Work until no task is left, with those that are added on the way."""
        (self._run_here if self.jobs == 1 else self._run_in_jobs)()

    def _run_here(self) -> None:
        bench = Bench(*self.setup)
        try:
            while self.queue:
                task = heapq.heappop(self.queue)[2]
                task.then(task.function(bench, *task.arguments))
        finally:
            bench.close()

    def _run_in_jobs(self) -> None:
        before = set(multiprocessing.active_children())
        executor = ProcessPoolExecutor(
            self.jobs, multiprocessing.get_context("spawn"), _start_job, self.setup
        )
        running: dict[Future[Any], _Task] = {}
        try:
            while self.queue or running:
                while self.queue and len(running) <= self.jobs:
                    task = heapq.heappop(self.queue)[2]
                    running[executor.submit(_in_job, task.function, *task.arguments)] = task
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    running.pop(future).then(future.result())
        except BrokenProcessPool:
            raise InputError(
                "a job process was killed, perhaps for memory. Try --jobs 1."
            ) from None
        finally:
            for job in set(multiprocessing.active_children()) - before:
                job.terminate()
            executor.shutdown(cancel_futures=True)
