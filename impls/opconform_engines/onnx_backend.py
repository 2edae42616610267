"""Any module with ONNX's backend interface: `prepare(model).run(inputs)`."""

import importlib
import importlib.metadata
import sys
from collections.abc import Mapping

import onnx

from opconform_engines.adapter import Reply, Request, engine_call, tensors_from


def _version(module: str) -> str:
    """The nearest `__version__`, else that of the distribution that holds the module."""
    parts = module.split(".")
    for depth in range(len(parts), 0, -1):
        if version := getattr(sys.modules.get(".".join(parts[:depth])), "__version__", None):
            return str(version)
    distributions = importlib.metadata.packages_distributions().get(parts[0])
    return importlib.metadata.version(distributions[0]) if distributions else "unknown"


class Backend:
    def __init__(self, name: str) -> None:
        self.module = importlib.import_module(name)
        if not callable(getattr(self.module, "prepare", None)):
            raise TypeError(f"the module {name} has no function prepare(model)")
        self.version = _version(name)

    def run(self, request: Request) -> Reply:
        model = onnx.load_from_string(request.model)
        inputs = [tensor.array() for tensor in request.inputs.values()]
        with engine_call():
            outputs = self.module.prepare(model).run(inputs)
        return Reply(tensors_from(outputs, request.outputs))


def load(settings: Mapping[str, str]) -> Backend:
    return Backend(settings["module"])
