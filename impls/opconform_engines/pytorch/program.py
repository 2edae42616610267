"""A program for PyTorch. Its lines see `torch` and `F`."""

from collections.abc import Sequence

import numpy as np

from opconform_engines.adapter import UnsupportedError
from opconform_engines.native.program import Program

DTYPES = (
    *("bool", "uint8", "uint16", "uint32", "uint64", "int8", "int16", "int32", "int64"),
    *("float16", "bfloat16", "float32", "float64", "complex64", "complex128"),
    *("float8_e4m3fn", "float8_e4m3fnuz", "float8_e5m2", "float8_e5m2fnuz", "float8_e8m0fnu"),
)


class TorchProgram(Program):
    def has_tensors_of(self, dtype: str) -> bool:
        return dtype in DTYPES

    def lay_out(self, variable: str, ndim: int) -> None:
        """Put a tensor into the memory format under test, just before the call."""
        if self.settings["layout"] == "nhwc" and ndim in (4, 5):
            memory_format = "torch.channels_last" + ("_3d" if ndim == 5 else "")
            self.assign(variable, f"{variable}.contiguous(memory_format={memory_format})")

    def bind_all(self) -> list[str]:
        """Bind every input, and return the variables."""
        count = len(self.node.inputs)
        variables = ["x"] if count == 1 else [f"x{position}" for position in range(count)]
        for position, variable in enumerate(variables):
            self.bind(variable, position)
        return variables

    def optional(self, variable: str, position: int, keyword: str | None = None) -> list[str]:
        """Bind an input if it is there, and return the keyword argument that passes it."""
        if self.input(position) is None:
            return []
        self.bind(variable, position)
        return [f"{keyword or variable}={variable}"]

    def single(self, attribute: str, default: float) -> float:
        """A float attribute. ONNX's defaults are float32 too."""
        return float(np.float32(self.get(attribute, default)))

    def is_float(self, position: int = 0) -> bool:
        return "float" in self.dtype(position)

    def floats_only(self, name: str) -> None:
        """For a call that rejects integers, or promotes them."""
        if not self.is_float():
            raise UnsupportedError(f"{name} gives only floats")

    def one_type(self, name: str, *positions: int) -> None:
        if len({self.dtype(p) for p in positions if self.input(p) is not None}) > 1:
            raise UnsupportedError(f"{name} takes tensors of one type")


def torch_type(dtype: str) -> str:
    if dtype not in DTYPES:
        raise UnsupportedError(f"no {dtype} tensors")
    return f"torch.{dtype}"


def pad_list(begins: Sequence[int], ends: Sequence[int]) -> list[int]:
    """F.pad's order: the last axis first, each with both ends."""
    return [pad for pair in zip(begins[::-1], ends[::-1], strict=True) for pad in pair]
