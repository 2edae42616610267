"""A queue of tasks, of which the most urgent goes next to whatever runs them."""

import contextlib
import heapq
import importlib.util
import itertools
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from opconform.engines.engine_name import EngineName
from opconform.engines.session import ResourceLimits
from opconform.errors import InputError
from opconform.schedule.jobs import Here, Jobs

T = TypeVar("T")


class Runner(Protocol):
    @property
    def room(self) -> int:
        """How many tasks it takes at a time."""

    def submit(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        """Start `function(opened, *arguments)`. Returns a handle."""

    def finished(self, running: Collection[Any]) -> Sequence[tuple[Any, Any]]:
        """Wait for some of these. Returns their handles, each with its result."""

    def close(self) -> None:
        """End every process that it has started."""


@dataclass(frozen=True)
class _Task:
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    then: Callable[[Any], None]


class Pool:
    """With one job, tasks run in this process, and with a `scheduler` on its Dask cluster."""

    def __init__(
        self,
        jobs: int,
        engines: Sequence[EngineName] = (),
        limits: ResourceLimits | None = None,
        scheduler: str | None = None,
    ) -> None:
        self.jobs, self.scheduler, self.setup = (
            jobs,
            scheduler,
            (engines, limits or ResourceLimits()),
        )
        self.queue: list[tuple[tuple[int, ...], int, _Task]] = []
        self.ticket = itertools.count()
        self.openers: Iterator[Callable[[], None]] = iter(())

    def add(
        self,
        urgency: tuple[int, ...],
        function: Callable[..., T],
        arguments: tuple[Any, ...],
        then: Callable[[T], None],
    ) -> None:
        """Run `function(opened, *arguments)`, lowest `urgency` first; `then` gets the result."""
        heapq.heappush(self.queue, (urgency, next(self.ticket), _Task(function, arguments, then)))

    def feed(self, openers: Iterable[Callable[[], None]]) -> None:
        """Each adds tasks, and is called only when there is room and no other task is waiting."""
        self.openers = iter(openers)

    def _runner(self) -> Runner:
        if self.scheduler is not None:
            if importlib.util.find_spec("distributed") is None:
                raise InputError(
                    "--scheduler needs Dask. Install opconform with its extra 'dask', "
                    "as in: pip install '.[dask]'"
                )
            from opconform.schedule.cluster import Cluster

            return Cluster(self.scheduler, *self.setup)
        return Here(*self.setup) if self.jobs == 1 else Jobs(self.jobs, *self.setup)

    def _has_task(self) -> bool:
        while not self.queue and (opener := next(self.openers, None)):
            opener()
        return bool(self.queue)

    def _start_next(self, runner: Runner) -> dict[Any, Callable[[Any], None]]:
        task = heapq.heappop(self.queue)[2]
        return {runner.submit(task.function, task.arguments): task.then}

    def run(self) -> None:
        """Work until no task is left, with those that are added on the way."""
        running: dict[Any, Callable[[Any], None]] = {}
        with contextlib.closing(self._runner()) as runner:
            while True:
                while len(running) < runner.room and self._has_task():
                    running |= self._start_next(runner)
                if not running:
                    return
                for handle, result in runner.finished(running):
                    running.pop(handle)(result)
