"""Which engines are installed, and installing a release of one."""

import contextlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from opconform.engines import engine_name, installs, registry
from opconform.engines.engine_name import EngineName
from opconform.engines.opening import open_session
from opconform.engines.session import ResourceLimits
from opconform.engines.worker_session import TaskError, WorkerSession
from opconform.errors import InputError
from opconform.examine.examine import examine
from opconform.graph.graph import Node, Value
from opconform.model.case import Case
from opconform.model.result import Verdict
from opconform_engines.optimizers.catalog import PACKAGES


@dataclass(frozen=True)
class Status:
    """Without a `version`, `note` says how to get the engine."""

    label: str
    version: str | None
    note: str


def _version(engine: EngineName) -> str:
    with contextlib.closing(open_session(engine, ResourceLimits())) as session:
        return session.engine.version


def _names() -> list[str]:
    """Optimizers are installed as engines are."""
    return [*registry.names(), *PACKAGES]


def _status(label: str) -> Status:
    try:
        engine = engine_name.parse(label, _names())
        return Status(label, _version(engine), registry.entry(engine.name).summary)
    except InputError as error:
        return Status(label, None, str(error))


def statuses() -> list[Status]:
    with ThreadPoolExecutor(4) as threads:
        return list(threads.map(_status, [*_names(), *installs.installed()]))


def installed() -> list[str]:
    """The engines that start, each in its default release. Our own reference is none."""
    names = [name for name in registry.names() if name != registry.REFERENCE]
    with ThreadPoolExecutor(4) as threads:
        return [status.label for status in threads.map(_status, names) if status.version]


def _try_optimizer(engine: EngineName) -> None:
    with contextlib.closing(WorkerSession(engine, ResourceLimits())) as session:
        try:
            session.ask("listing")
        except TaskError as error:
            raise InputError(f"{engine.label} cannot list its passes: {error}.") from None


def _try_out(engine: EngineName) -> None:
    """A release built for another NumPy can import and then crash on every case."""
    if engine.name in PACKAGES:
        return _try_optimizer(engine)
    node = Node("MaxPool", ("X",), ("Y",), {"kernel_shape": [1, 1]})
    x = Value("X", "float32", (1, 1, 2, 2), data="mixed")
    with contextlib.closing(open_session(engine, ResourceLimits())) as session:
        (result,) = examine(
            [Case(11, (node,), (x,), (Value.of_rank("Y", "float32", 4),))], [session]
        )
    if result.verdict != Verdict.PASS:
        raise InputError(f"{engine.label} cannot run the simplest case: {result.judgement.detail}.")
    return None


def install(label: str, python: str | None) -> str:
    """Returns what to call the engine. Without a version, the release in the matrix is taken."""
    engine = engine_name.read(label, _names())
    if engine.python:
        raise InputError(f"'{label}' is an interpreter already. To start from one, use --python.")
    version = engine.version or installs.installable(engine.name).release
    plain = engine_name.read(engine.name, _names())
    installs.install(engine.name, version, python, lambda at: _try_out(replace(plain, python=at)))
    is_default = installs.default_interpreter(engine.name) == installs.interpreter(
        engine.name, version
    )
    return engine.name if is_default and not engine.version else f"{engine.name}=={version}"


def option_for(label: str) -> str:
    return f"--{'optimizer' if label.partition('==')[0] in PACKAGES else 'engine'} {label}"
