"""What runs inside a Dask worker: tasks, whose engines stay open for the next one."""

import pickle
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib.metadata import version
from typing import Any

from opconform import resources
from opconform.engines import engine_name
from opconform.engines.session import ResourceLimits
from opconform.errors import InputError
from opconform.graph.signature import Declaration, user_declarations
from opconform.model.result import Engine
from opconform.schedule.open_engines import OpenEngines

IDLE_SECONDS = 30
"""A run that is killed cannot say so, and its engines end after this long without a task."""


@dataclass(frozen=True)
class Order:
    """Engines go by their labels: each worker looks for them on its own machine. It learns of
    the user's operators by unpickling `declared`."""

    run: str
    labels: Sequence[str]
    limits: ResourceLimits
    declared: Sequence[Declaration] = field(default_factory=user_declarations)


@dataclass(frozen=True)
class Answer:
    worker: str
    build: str
    engines: Sequence[Engine] = ()
    result: Any = None
    error: str | None = None


@dataclass
class _EngineCache:
    """The idle engines, with their run and the timer that closes them."""

    lock: threading.Lock = field(default_factory=threading.Lock)
    idle: dict[OpenEngines, tuple[str, threading.Timer]] = field(default_factory=dict)
    ended: set[str] = field(default_factory=set)

    def take(self, run: str, wanted: OpenEngines | None = None) -> OpenEngines | None:
        with self.lock:
            own = (b for b, (owner, _) in self.idle.items() if owner == run and wanted in (None, b))
            if opened := next(own, None):
                self.idle.pop(opened)[1].cancel()
            return opened

    def put(self, run: str, opened: OpenEngines) -> None:
        timer = threading.Timer(IDLE_SECONDS, self.close, (run, opened))
        timer.daemon = True
        with self.lock:
            self.idle[opened] = run, timer
        timer.start()
        if run in self.ended:
            self.close(run)

    def close(self, run: str, wanted: OpenEngines | None = None) -> None:
        while opened := self.take(run, wanted):
            opened.close()


_cache = _EngineCache()


def build() -> str:
    code = resources.code_digest()
    return f"opconform {version('opconform')} (build {code}) with onnx {version('onnx')}"


def greet(opened: OpenEngines) -> None:
    """A task for the sake of its answer."""


def perform(task: bytes) -> bytes:
    from distributed import get_worker

    order, function, arguments = pickle.loads(task)
    worker, opened = get_worker().address, _cache.take(order.run)
    try:
        opened = opened or OpenEngines(list(map(engine_name.parse, order.labels)), order.limits)
        engines = [session.engine for session in opened.sessions]
        return pickle.dumps(Answer(worker, build(), engines, function(opened, *arguments)))
    except InputError as error:
        return pickle.dumps(Answer(worker, build(), error=str(error)))
    finally:
        if opened:
            _cache.put(order.run, opened)


def release(run: str) -> None:
    _cache.ended.add(run)
    _cache.close(run)
