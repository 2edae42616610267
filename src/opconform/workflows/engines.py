"""Which engines are installed, and installing a release of one."""

import contextlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from opconform.judge.examine import examine
from opconform.model.case import Case, Input, Node, Output
from opconform.model.errors import InputError
from opconform.model.result import Verdict
from opconform.run import engine_name, installs
from opconform.run.engine_name import EngineName
from opconform.run.session import Limits, open_session
from opconform_engines.catalog import ENGINES


@dataclass(frozen=True)
class Status:
    """Without a `version`, `note` says how to get the engine."""

    label: str
    version: str | None
    note: str


def _version(engine: EngineName) -> str:
    with contextlib.closing(open_session(engine, Limits())) as session:
        return session.engine.version


def _status(label: str) -> Status:
    try:
        engine = engine_name.parse(label)
        entry = ENGINES.get(engine.name)
        return Status(
            label, _version(engine), entry.summary if entry else "opconform's own reference"
        )
    except InputError as error:
        return Status(label, None, str(error))


def statuses() -> list[Status]:
    with ThreadPoolExecutor(4) as threads:
        return list(threads.map(_status, [*engine_name.NAMES, *installs.installed()]))


def _try_out(engine: EngineName) -> None:
    """A release built for another NumPy can import and then crash on every case."""
    node = Node("MaxPool", ("X",), ("Y",), {"kernel_shape": [1, 1]})
    x = Input("X", "float32", (1, 1, 2, 2), data="mixed")
    with contextlib.closing(open_session(engine, Limits())) as session:
        (result,) = examine([Case(11, (node,), (x,), (Output("Y", "float32", 4),))], [session])
    if result.verdict != Verdict.PASS:
        raise InputError(f"{engine.label} cannot run the simplest case: {result.judgement.detail}.")


def install(label: str) -> Status:
    engine = engine_name.read(label)
    if not engine.version:
        raise InputError(f"name a release, such as {engine.name}==1.2.3.")

    installs.install(engine.name, engine.version, lambda at: _try_out(replace(engine, python=at)))
    return _status(f"{engine.name}=={engine.version}")
