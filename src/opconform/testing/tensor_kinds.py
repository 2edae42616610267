"""Handing tensors to a function as NumPy arrays or PyTorch tensors, and reading what it returns."""

import importlib
import sys
from typing import Any

import numpy as np

from opconform.errors import InputError
from opconform.graph.tensors import Array


class NumpyTensors:
    imports: tuple[str, ...] = ()

    def lacks(self, dtype: str) -> bool:
        """ml_dtypes adds the types that NumPy itself lacks."""
        return False

    def copy(self, array: Array) -> Any:
        return np.array(array, order="C")

    def source(self, array: str, dtype: str) -> str:
        """Python code for a tensor, from that for an array."""
        return array


def _carrier(dtype: str) -> str | None:
    """For a type that PyTorch cannot exchange with NumPy, the integers that carry its bits."""
    return "int16" if dtype == "bfloat16" else "uint8" if dtype.startswith("float8") else None


class TorchTensors(NumpyTensors):
    imports = ("import torch",)

    def __init__(self) -> None:
        try:
            self.torch = importlib.import_module("torch")
        except ImportError as error:
            raise InputError(f"tensors='torch' needs PyTorch: {error}.") from None

    def lacks(self, dtype: str) -> bool:
        """It has names for integers of less than a byte, but no values of them."""
        is_exchanged = _carrier(dtype) or np.dtype(dtype).type.__module__ == "numpy"
        return not (is_exchanged and hasattr(self.torch, dtype))

    def copy(self, array: Array) -> Any:
        own, dtype = super().copy(array), array.dtype.name
        return self.torch.from_numpy(own.view(_carrier(dtype) or dtype)).view(
            getattr(self.torch, dtype)
        )

    def source(self, array: str, dtype: str) -> str:
        if carrier := _carrier(dtype):
            return f'torch.from_numpy({array}.view("{carrier}")).view(torch.{dtype})'
        return f"torch.from_numpy({array})"


TENSOR_KINDS = {"numpy": NumpyTensors, "torch": TorchTensors}


def as_array(tensor: Any) -> Array:
    """On the CPU. It may share the tensor's memory."""
    if (torch := sys.modules.get("torch")) and isinstance(tensor, torch.Tensor):
        plain = tensor.detach().cpu().to_dense().resolve_conj().resolve_neg()
        dtype = str(plain.dtype).removeprefix("torch.")
        return np.asarray(plain.view(getattr(torch, _carrier(dtype) or dtype)).numpy()).view(dtype)
    # CuPy leaves its device only when it is asked to.
    is_on_gpu = hasattr(tensor, "__cuda_array_interface__") and hasattr(tensor, "get")
    return np.asarray(tensor.get() if is_on_gpu else tensor)
