"""A program for PyTorch. Its lines see `torch` and `F`."""

from collections.abc import Sequence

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


def pad_list(begins: Sequence[int], ends: Sequence[int]) -> list[int]:
    """F.pad's order: the last axis first, each with both ends."""
    return [pad for pair in zip(begins[::-1], ends[::-1], strict=True) for pad in pair]
