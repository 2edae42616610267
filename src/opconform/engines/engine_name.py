"""The syntax of `--engine`, with its settings and its interpreter."""

import os
import re
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from opconform.engines import installs, registry
from opconform.engines.registry import REFERENCE
from opconform.errors import InputError, look_up
from opconform_engines.catalog import ENGINES, THREADS, Setting

MAX_LABEL = 2000
DEFAULT = ("torch", "onnxruntime")
_SYNTAX = re.compile(
    r"(?P<name>[^\[\]@=]+)(\[(?P<settings>[^\[\]]*)\])?(@(?P<python>.+)|==(?P<version>[A-Za-z0-9_.+!]{1,100}))?"
)


@dataclass(frozen=True)
class EngineName:
    """`settings` has a value for each of the engine's settings. `adapter` replaces its own."""

    label: str
    name: str
    settings: Mapping[str, str]
    python: str | None = None
    version: str | None = None
    adapter: str | None = None


def _settings(name: str, text: str) -> dict[str, str]:
    known = registry.entry(name).settings
    given: dict[str, str] = {}
    for pair in filter(str.strip, text.split(",")):
        key, _, value = (part.strip() for part in pair.partition("="))
        key = look_up(key, known, f"{name} setting")
        default = known[key].default
        value = default if value.lower() == default.lower() else value
        value = value.lower() if default.islower() and name in ENGINES else value
        if not re.fullmatch(known[key].pattern, value):
            raise InputError(f"{name}'s setting '{key}' is {known[key].meaning}, not '{value}'.")
        if given.setdefault(key, value) != value:
            raise InputError(f"{name}'s setting '{key}' is given twice.")
    every = {key: given.get(key, setting.default) for key, setting in known.items()}
    # Results that were stored before such a setting existed then have the same settings.
    return {key: value for key, value in every.items() if value or name not in ENGINES}


def _interpreter(given: str) -> str:
    found = shutil.which(os.path.expanduser(given))  # noqa: PTH111 - it must not raise.
    if found is None:
        raise InputError(f"no Python interpreter at '{given}'.")
    # Links stay unresolved: a virtual environment's interpreter is one.
    return str(Path(found).absolute())


def read(label: str, known: Sequence[str] = (), what: str = "engine") -> EngineName:
    """What a label says, whether or not its interpreter is on this machine.

    Its name is one of `known`, or by default an engine's.
    """
    match = _SYNTAX.fullmatch(label.strip()) if len(label) <= MAX_LABEL else None
    if match is None or not label.isprintable():
        raise InputError(
            f"cannot read the {what} {label!r:.200}. "
            "Write NAME, NAME[key=value,...], NAME@PYTHON, NAME==VERSION or backend:MODULE."
        )
    name, _, module = match["name"].strip().partition(":")
    python, version = match["python"], match["version"]
    if name.lower() == "backend" and what == "engine":
        module = module.replace(":", ".", 1)
        if not all(part.isidentifier() for part in module.split(".")):
            raise InputError(
                f"'{module}' is no module name. Write backend:package.module, or add .Class."
            )
        settings = _settings("backend", match["settings"] or "") | {"module": module}
        return EngineName(label, "backend", settings, python, version)
    if match["name"] != registry.RECORDED or what != "engine":
        name = look_up(match["name"].strip(), known or registry.names(), what)
    if name == REFERENCE and (python or version):
        raise InputError("the reference runs only in opconform's own interpreter.")
    return EngineName(label, name, _settings(name, match["settings"] or ""), python, version)


def parse(label: str, known: Sequence[str] = (), what: str = "engine") -> EngineName:
    """A label with its interpreter found."""
    engine = read(label, known, what)
    if engine.version:
        return replace(engine, python=installs.interpreter(engine.name, engine.version))
    if engine.python:
        return replace(engine, python=_interpreter(engine.python))
    return replace(engine, python=installs.default_interpreter(engine.name))


def _is_plain(setting: Setting, value: str) -> bool:
    """Results and expectations that were made on one thread serve the default too."""
    return value == setting.default or (setting is THREADS and value == "1")


def plain_label(name: str, settings: Mapping[str, str]) -> str:
    """An engine and the settings off their defaults, wherever it is installed.

    Stored results may lack a newer setting, or come from a plugin that is not installed here.
    """
    known = registry.entry(name).settings if name in ("backend", *registry.names()) else {}
    own = [key for key in known if key in settings and not _is_plain(known[key], settings[key])]
    changed = ",".join(f"{key}={settings[key]}" for key in own)
    base = f"backend:{settings.get('module')}" if name == "backend" else name
    return f"{base}[{changed}]" if changed else base


def parse_all(labels: Sequence[str], *, elsewhere: bool = False) -> list[EngineName]:
    """The engines named, each once, or the default ones. `elsewhere`, no interpreter is sought."""

    def identity(engine: EngineName) -> tuple[object, ...]:
        # `torch` beside `torch[threads=2]` asks for two columns, whatever the default is.
        names_threads = "threads" in engine.label.partition("@")[0].lower()
        return engine.name, engine.settings, engine.python or engine.version, names_threads

    engines: list[EngineName] = []
    for engine in map(read if elsewhere else parse, labels or DEFAULT):
        if identity(engine) not in map(identity, engines):
            engines.append(engine)
    return engines
