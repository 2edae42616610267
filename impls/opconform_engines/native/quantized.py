"""The scales and zero points of ConvInteger and QLinearConv."""

from dataclasses import dataclass
from typing import Any

from opconform_engines.native.program import Program

SHIFTED = "8-bit tensors and their zero points are shifted by 128 to the signedness that it takes"


@dataclass(frozen=True)
class Quantized:
    """The lists have one entry, or one for each output channel if the channels differ."""

    dtype: str
    scales: list[float]
    zeros: list[int]

    @property
    def is_per_tensor(self) -> bool:
        return len(self.scales) == len(self.zeros) == 1

    def offset(self, dtype: str) -> int:
        """What to add to move a value into `dtype`."""
        return 0 if dtype == self.dtype else 128 if dtype == "uint8" else -128

    def zeros_as(self, dtype: str) -> list[int]:
        return [zero + self.offset(dtype) for zero in self.zeros]


def _distinct(values: list[Any]) -> list[Any]:
    return values[:1] if len(set(values)) == 1 else values


def read_quantized(program: Program, tensor: int, scale: int | None, zero: int) -> Quantized:
    """From the positions of the inputs. Without a `scale`, it is 1."""
    scales, zeros = [1.0] if scale is None else program.values(scale), program.values(zero) or [0]
    return Quantized(program.dtype(tensor), _distinct(scales), _distinct(zeros))


def shifted(program: Program, array: str, given: str, wanted: str) -> str:
    """An expression for a NumPy array of the 8-bit type `given` in the other signedness."""
    if given == wanted:
        return array
    program.note(SHIFTED)
    return f'({array}.astype("int16") {"+" if wanted == "uint8" else "-"} 128).astype("{wanted}")'
