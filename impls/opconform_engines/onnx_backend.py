"""Any module or class with ONNX's backend interface: `prepare(model).run(inputs)`."""

import importlib
import importlib.metadata
import inspect
import sys
from collections.abc import Mapping
from types import ModuleType
from typing import Any

import onnx
from onnx.backend import base

from opconform_engines.adapter import (
    Inputs,
    Prepared,
    PreparingAdapter,
    Reply,
    Request,
    engine_call,
)
from opconform_engines.containers import as_arrays, outputs_from


def _version(module: str) -> str:
    """The nearest `__version__`, else that of the distribution that holds the module."""
    parts = module.split(".")
    for depth in range(len(parts), 0, -1):
        if version := getattr(sys.modules.get(".".join(parts[:depth])), "__version__", None):
            return str(version)
    distributions = importlib.metadata.packages_distributions().get(parts[0])
    return importlib.metadata.version(distributions[0]) if distributions else "unknown"


def _classes(module: ModuleType) -> list[str]:
    """The names of its backends. One that another builds on is not meant."""
    members = inspect.getmembers(module, inspect.isclass)
    found = {kind: name for name, kind in members if issubclass(kind, base.Backend)}
    bases = {base.Backend, *(parent for kind in found for parent in kind.__mro__[1:])}
    return [name for kind, name in found.items() if kind not in bases]


def _find(name: str) -> tuple[ModuleType, str]:
    """The module, and the name in it of the backend's class, unless the module is the backend."""
    parent, _, last = name.rpartition(".")
    try:
        module = importlib.import_module(name)
    except ModuleNotFoundError as error:
        if not parent or error.name != name:
            raise
        module = importlib.import_module(parent)
        if hasattr(module, last):
            return module, last
        known = ", ".join(_classes(module))
        hint = f". Its backends: {known}" if known else ""
        raise AttributeError(f"{parent} has no module or class {last}{hint}") from None
    if callable(getattr(module, "prepare", None)):
        return module, ""
    match _classes(module):
        case [only]:
            return module, only
        case []:
            raise TypeError(
                f"the module {name} has no function prepare(model), and no subclass of "
                "onnx.backend.base.Backend"
            )
        case several:
            choices = " or ".join(f"backend:{name}.{one}" for one in several)
            raise TypeError(f"the module {name} has several backends. Name one: {choices}")


class Backend(PreparingAdapter):
    """`found_settings` tell a script which class to import."""

    takes_containers = True

    def __init__(self, name: str, device: str) -> None:
        module, member = _find(name)
        self.backend: Any = getattr(module, member) if member else module
        if not callable(getattr(self.backend, "prepare", None)):
            raise TypeError(f"{name} has no method prepare(model)")
        self.found_settings = {"class": f"{module.__name__}.{member}"} if member else {}
        self.version = str(getattr(self.backend, "__version__", "")) or _version(module.__name__)
        # A backend that knows no devices need not take the argument.
        self.device = [device] if device else []
        if device and not getattr(self.backend, "supports_device", bool)(device):
            raise ValueError(f"no device {device}: supports_device returns False")

    def prepare(self, request: Request) -> Prepared:
        model = onnx.load_from_string(request.model)
        with engine_call():
            is_compatible = getattr(self.backend, "is_compatible", None)
            if is_compatible and not is_compatible(model, *self.device):
                raise NotImplementedError("is_compatible returns False")
            prepared = self.backend.prepare(model, *self.device)

        def run(inputs: Inputs) -> Reply:
            arrays = list(map(as_arrays, inputs.values()))
            with engine_call():
                outputs = prepared.run(arrays)
            return Reply(outputs_from(outputs, request))

        return run


def load(settings: Mapping[str, str]) -> Backend:
    return Backend(settings["module"], settings.get("device", ""))
