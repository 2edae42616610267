"""Which engines are installed, and installing a release of one."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from opconform.model.errors import InputError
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
    session = open_session(engine, Limits())
    try:
        return session.engine.version
    finally:
        session.close()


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


def install(label: str) -> Status:
    engine = engine_name.read(label)
    if not engine.version:
        raise InputError(f"name a release, such as {engine.name}==1.2.3.")

    def check(python: str) -> None:
        _version(replace(engine, python=python))

    installs.install(engine.name, engine.version, check)
    return _status(f"{engine.name}=={engine.version}")
