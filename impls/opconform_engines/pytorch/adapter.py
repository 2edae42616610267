"""Runs the translated programs."""

import warnings
from collections.abc import Mapping
from typing import Any

import torch
import torch.nn.functional

from opconform_engines.adapter import Reply, Request, Tensor, UnsupportedError, engine_call
from opconform_engines.pytorch.translate import translate


def _to_torch(tensor: Tensor) -> torch.Tensor:
    if not hasattr(torch, tensor.dtype):
        raise UnsupportedError(f"no {tensor.dtype} tensors")
    return torch.tensor(tensor.data).view(getattr(torch, tensor.dtype))


def _from_torch(value: torch.Tensor) -> Tensor:
    dtype = str(value.dtype).removeprefix("torch.")
    return Tensor(dtype, value.contiguous().view(getattr(torch, Tensor.carrier(dtype))).numpy())


class PyTorch:
    def __init__(self, layout: str, threads: int) -> None:
        warnings.simplefilter("ignore")
        torch.set_num_threads(threads)
        self.version = str(torch.__version__)
        self.layout = layout

    def run(self, request: Request) -> Reply:
        known = dict(request.inputs)
        wanted = {*request.outputs, *(name for node in request.nodes for name in node.inputs)}
        workarounds: dict[str, None] = {}
        for node in request.nodes:
            program = translate(node, request.opset, known, wanted, self.layout)
            names: dict[str, Any] = {"torch": torch, "F": torch.nn.functional}
            names.update({v: _to_torch(known[name]) for v, name in program.variables.items()})
            code = compile("\n".join(program.lines), "<program>", "exec")
            with engine_call():
                exec(code, names)
            for name, variable in zip(node.outputs, program.results, strict=False):
                known[name] = _from_torch(names[variable])
            workarounds.update(dict.fromkeys(program.workarounds))
        return Reply([known[name] for name in request.outputs], list(workarounds))


def load(settings: Mapping[str, str]) -> PyTorch:
    return PyTorch(settings["layout"], int(settings["threads"]))
