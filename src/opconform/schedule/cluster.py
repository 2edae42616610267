"""Running tasks on a Dask cluster. `cluster_worker` is the other end."""

import contextlib
import logging
import pickle
import threading
import time
import uuid
import warnings
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import CancelledError
from typing import Any

import distributed

from opconform.engines.engine_name import EngineName
from opconform.engines.session import ResourceLimits
from opconform.errors import InputError
from opconform.schedule import cluster_worker
from opconform.schedule.cluster_worker import Answer, Order
from opconform_engines import messages

CONNECT_SECONDS = 10
WORKERLESS_SECONDS = 60
FETCH_SECONDS = 30
POLL_SECONDS = 1
TASKS_PER_THREAD = 2


class _Client(distributed.Client):
    def __del__(self) -> None:
        """Dask's would take 20 seconds and print a traceback, if it never got a connection."""


class Cluster:
    """Every answer says which engines gave it, so a worker that joins late is checked too."""

    def __init__(self, address: str, engines: Sequence[EngineName], limits: ResourceLimits) -> None:
        self.address, self.news = address, threading.Event()
        self.order = Order(uuid.uuid4().hex, [engine.label for engine in engines], limits)
        self.first: Answer | None = None
        self.room, self.seen, self.counted = 1, time.monotonic(), 0.0
        self.workers: list[str] = []
        # Dask logs tracebacks. What goes wrong is reported once, as an error of ours.
        logging.disable(logging.CRITICAL)
        if not address.strip():
            raise InputError("--scheduler needs an address, such as tcp://127.0.0.1:8786.")
        with self._talking("cannot reach"), warnings.catch_warnings(action="ignore"):
            self.client: Any = _Client(  # type: ignore[no-untyped-call]
                address, timeout=CONNECT_SECONDS, set_as_default=False, direct_to_workers=False
            )
        try:
            self._greet()
        except BaseException:
            self.close()
            raise

    @contextlib.contextmanager
    def _talking(self, problem: str = "lost") -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except CancelledError:
            raise InputError(f"{problem} the scheduler {self.address}.") from None
        except Exception as error:
            cause = messages.describe(error).rstrip(".")
            raise InputError(f"{problem} the scheduler {self.address}: {cause}.") from None

    def _count_workers(self) -> None:
        if time.monotonic() - self.counted < POLL_SECONDS:
            return
        if self.client.status != "running":
            raise InputError(f"lost the scheduler {self.address}.")
        with self._talking():
            threads: dict[str, int] = self.client.nthreads()
        self.workers, self.counted = sorted(threads), time.monotonic()
        self.room = max(1, TASKS_PER_THREAD * sum(threads.values()))
        if threads:
            self.seen = self.counted
        elif self.counted - self.seen > WORKERLESS_SECONDS:
            raise InputError(
                f"the scheduler {self.address} has had no worker for {WORKERLESS_SECONDS} seconds. "
                f"Start one with: dask worker {self.address}"
            )

    def _greet(self) -> None:
        """Hear from each worker before any result is taken from one."""
        self._count_workers()
        # If a worker dies now, another takes its place.
        greetings = {
            self.submit(cluster_worker.greet, (), workers=[worker], allow_other_workers=True)
            for worker in self.workers
        }
        while greetings:
            greetings -= {future for future, _ in self.finished(greetings)}

    def submit(
        self, function: Callable[..., Any], arguments: tuple[Any, ...], **placement: Any
    ) -> Any:
        # As bytes, so that the scheduler does not unpack what only the worker needs.
        task = pickle.dumps((self.order, function, arguments))
        with self._talking():
            future = self.client.submit(cluster_worker.perform, task, pure=False, **placement)
            future.add_done_callback(lambda _: self.news.set())
        return future

    def _answer(self, future: Any) -> Answer | None:
        """None for one that has died with its worker: Dask has it computed again."""
        with self._talking(), contextlib.suppress(TimeoutError):
            if future.status == "error":
                raise InputError(
                    f"a task failed on the cluster {self.address}: "
                    f"{messages.describe(future.exception())}. Its scheduler and each worker need "
                    "the same opconform as this machine."
                )
            answer: Answer = pickle.loads(future.result(FETCH_SECONDS))
            return answer
        return None

    def _checked(self, answer: Answer) -> Any:
        if answer.build != cluster_worker.build():
            raise InputError(
                f"the worker {answer.worker} has {answer.build}, and this machine has "
                f"{cluster_worker.build()}. They must be the same."
            )
        if answer.error is not None:
            raise InputError(f"on the worker {answer.worker}: {answer.error}")
        first = self.first = self.first or answer
        for ours, theirs in zip(first.engines, answer.engines, strict=True):
            if ours != theirs:
                raise InputError(
                    f"the workers have different engine versions: {ours} on {first.worker}, "
                    f"and {theirs} on {answer.worker}. Give them all the same."
                )
        return answer.result

    def finished(self, running: Collection[Any]) -> list[tuple[Any, Any]]:
        self._count_workers()
        self.news.clear()
        if not any(future.done() for future in running):
            self.news.wait(POLL_SECONDS)
        answers = ((future, self._answer(future)) for future in running if future.done())
        return [(future, self._checked(answer)) for future, answer in answers if answer]

    def close(self) -> None:
        with contextlib.suppress(Exception):
            if self.client.status == "running":
                self.client.run(cluster_worker.release, self.order.run, on_error="ignore")
        with contextlib.suppress(Exception):
            self.client.close(timeout=CONNECT_SECONDS)
