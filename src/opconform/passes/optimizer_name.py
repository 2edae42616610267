"""The syntax of `--optimizer`."""

import importlib.util
import json
import shlex
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace

from opconform.engines import engine_name, installs
from opconform.engines.engine_name import EngineName
from opconform.errors import InputError
from opconform_engines.optimizers.catalog import COMMANDS, ONNX, OPTIMIZERS, Optimizer


@dataclass(frozen=True)
class OptimizerName:
    """`worker` runs the passes, and `executor` reads and runs the models."""

    label: str
    name: str
    entry: Optimizer
    worker: EngineName
    executor: EngineName
    command: tuple[str, ...] = ()

    @property
    def is_part_of_engine(self) -> bool:
        return self.name == self.entry.format.engine


def _executor(entry: Optimizer, worker: EngineName | None = None) -> EngineName:
    """An optimizer that is part of an engine is run by the same installation."""
    own = worker and worker.name == entry.format.engine
    engine = worker if worker and own else engine_name.parse(entry.format.engine)
    return replace(engine, adapter=entry.format.adapter)


def _command(label: str, kind: str, text: str) -> OptimizerName:
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise InputError(f"cannot read the command {text!r}: {error}.") from None
    if not words or not shutil.which(words[0]):
        raise InputError(f"no command '{(words or [''])[0]}'. Write {kind}:TOOL.")
    entry = COMMANDS[kind]
    executor = _executor(entry)
    settings = {"command": json.dumps(words), "format": entry.format.name}
    worker = replace(executor, label=label, settings=settings, adapter=entry.adapter)
    return OptimizerName(label, kind, entry, worker, executor, tuple(words))


def parse(label: str) -> OptimizerName:
    kind, _, text = label.partition(":")
    if kind.lower() in COMMANDS:
        return _command(label, kind.lower(), text)
    worker = engine_name.parse(label, list(OPTIMIZERS), "optimizer")
    if "[" in label.partition("@")[0]:
        raise InputError(f"the optimizer {worker.name} has no settings.")
    entry = OPTIMIZERS[worker.name]
    worker = replace(worker, adapter=entry.adapter)
    return OptimizerName(label, worker.name, entry, worker, _executor(entry, worker))


def is_installed(name: str) -> bool:
    return bool(installs.default_interpreter(name) or importlib.util.find_spec(name))


def parse_all(labels: Sequence[str]) -> list[OptimizerName]:
    """Those named, each once, or else the installed optimizers of ONNX models."""
    usual = (name for name, entry in OPTIMIZERS.items() if entry.format == ONNX)
    found = map(parse, labels or list(filter(is_installed, usual)))
    return list({(o.name, o.command, o.worker.python): o for o in found}.values())
