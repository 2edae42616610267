"""Runs the translated programs."""

import warnings
from collections.abc import Mapping

import torch
import torch.nn.functional

from opconform_engines import messages
from opconform_engines.adapter import Reply, Request, Tensor, UnsupportedError, engine_call
from opconform_engines.native.program import Program, answer, execute
from opconform_engines.pytorch.translate import translate

# arange has no empty result for an end that lies behind the start. Without AVX2, quantised
# operators fall back on oneDNN, which has no zero point for weights.
_DIALECT = messages.Dialect(missing=r"bound inconsistent with step sign|only supports symmetric")


def _to_torch(tensor: Tensor) -> torch.Tensor:
    if not hasattr(torch, tensor.dtype):
        raise UnsupportedError(f"no {tensor.dtype} tensors")
    return torch.tensor(tensor.data).view(getattr(torch, tensor.dtype))


def _from_torch(value: torch.Tensor) -> Tensor:
    dtype = str(value.dtype).removeprefix("torch.")
    carried = value.cpu().contiguous().view(getattr(torch, Tensor.carrier(dtype)))
    return Tensor(dtype, carried.numpy())


def _run(program: Program, given: dict[str, Tensor]) -> list[Tensor]:
    tensors = {variable: _to_torch(tensor) for variable, tensor in given.items()}
    with engine_call(_DIALECT):
        results = execute(program, {"torch": torch, "F": torch.nn.functional, **tensors})
    return list(map(_from_torch, results))


def _use_device(device: str) -> None:
    try:
        torch.zeros(1, device=device).cpu()
    except Exception as error:
        raise ValueError(f"no device {device}: {messages.describe(error)}") from None
    torch.set_default_device(device)


class PyTorch:
    def __init__(self, settings: Mapping[str, str]) -> None:
        warnings.simplefilter("ignore")
        torch.set_num_threads(int(settings["threads"]))
        if settings["device"] != "cpu":
            _use_device(settings["device"])
        self.version = str(torch.__version__)
        self.settings = settings

    def run(self, request: Request) -> Reply:
        return answer(request, translate, self.settings, _run)


def load(settings: Mapping[str, str]) -> PyTorch:
    return PyTorch(settings)
