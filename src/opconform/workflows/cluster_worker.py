"""What runs inside a Dask worker: tasks, each on a bench that is kept for the next one."""

import pickle
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib.metadata import version
from typing import Any

from opconform.model import resources
from opconform.model.errors import InputError
from opconform.model.result import Engine
from opconform.run import engine_name
from opconform.run.session import Limits
from opconform.workflows.bench import Bench

IDLE_SECONDS = 30
"""A run that is killed cannot say so, and its engines end after this long without a task."""


@dataclass(frozen=True)
class Order:
    """Engines go by their labels: each worker looks for them on its own machine."""

    run: str
    labels: Sequence[str]
    limits: Limits


@dataclass(frozen=True)
class Answer:
    worker: str
    build: str
    engines: Sequence[Engine] = ()
    result: Any = None
    error: str | None = None


@dataclass
class _Shelf:
    """The idle benches, each with its run and the timer that closes it."""

    lock: threading.Lock = field(default_factory=threading.Lock)
    idle: dict[Bench, tuple[str, threading.Timer]] = field(default_factory=dict)
    ended: set[str] = field(default_factory=set)

    def take(self, run: str, wanted: Bench | None = None) -> Bench | None:
        with self.lock:
            own = (b for b, (owner, _) in self.idle.items() if owner == run and wanted in (None, b))
            if bench := next(own, None):
                self.idle.pop(bench)[1].cancel()
            return bench

    def put(self, run: str, bench: Bench) -> None:
        timer = threading.Timer(IDLE_SECONDS, self.close, (run, bench))
        timer.daemon = True
        with self.lock:
            self.idle[bench] = run, timer
        timer.start()
        if run in self.ended:
            self.close(run)

    def close(self, run: str, wanted: Bench | None = None) -> None:
        while bench := self.take(run, wanted):
            bench.close()


_shelf = _Shelf()


def build() -> str:
    code = resources.code_digest()
    return f"opconform {version('opconform')} (build {code}) with onnx {version('onnx')}"


def greet(bench: Bench) -> None:
    """A task for the sake of its answer."""


def perform(task: bytes) -> bytes:
    from distributed import get_worker

    order, function, arguments = pickle.loads(task)
    worker, bench = get_worker().address, _shelf.take(order.run)
    try:
        bench = bench or Bench(list(map(engine_name.parse, order.labels)), order.limits)
        engines = [session.engine for session in bench.sessions]
        return pickle.dumps(Answer(worker, build(), engines, function(bench, *arguments)))
    except InputError as error:
        return pickle.dumps(Answer(worker, build(), error=str(error)))
    finally:
        if bench:
            _shelf.put(order.run, bench)


def release(run: str) -> None:
    _shelf.ended.add(run)
    _shelf.close(run)
