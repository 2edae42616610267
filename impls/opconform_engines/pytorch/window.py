"""ONNX's window attributes as the numbers that PyTorch takes."""

from collections.abc import Sequence
from dataclasses import dataclass

from opconform_engines.adapter import UnsupportedError
from opconform_engines.pytorch.program import Program

AUTO_PAD = "auto_pad is turned into explicit pads"


@dataclass(frozen=True)
class Window:
    sizes: Sequence[int]
    kernel: Sequence[int]
    strides: Sequence[int]
    dilations: Sequence[int]
    extents: Sequence[int]
    begins: Sequence[int]
    ends: Sequence[int]

    @property
    def rank(self) -> int:
        return len(self.sizes)

    @property
    def is_symmetric(self) -> bool:
        return list(self.begins) == list(self.ends)


def unless_all(values: Sequence[int], default: int) -> Sequence[int] | None:
    """None where PyTorch's default says the same, to keep the call short."""
    return None if all(value == default for value in values) else values


def halves(totals: Sequence[int], upper: bool) -> tuple[list[int], list[int]]:
    small, large = [t // 2 for t in totals], [t - t // 2 for t in totals]
    return (small, large) if upper else (large, small)


def explicit_window(program: Program, shape: Sequence[int], kernel: Sequence[int]) -> Window:
    """The window with the pads as they are written, whatever auto_pad says."""
    rank = len(shape) - 2
    if not 1 <= rank <= 3:
        raise UnsupportedError(f"no call for {rank} spatial axes")
    strides, dilations = program.get("strides", [1] * rank), program.get("dilations", [1] * rank)
    pads = program.get("pads", [0] * 2 * rank)
    extents = [(k - 1) * d + 1 for k, d in zip(kernel, dilations, strict=True)]
    return Window(shape[2:], kernel, strides, dilations, extents, pads[:rank], pads[rank:])


def read_window(program: Program, shape: Sequence[int], kernel: Sequence[int]) -> Window:
    w, auto_pad = explicit_window(program, shape, kernel), program.get("auto_pad", "NOTSET")
    if not auto_pad.startswith("SAME"):
        return w
    program.note(AUTO_PAD)
    axes = zip(w.sizes, w.strides, w.extents, strict=True)
    totals = [max(0, (n - 1) // s * s + e - n) for n, s, e in axes]
    pads = halves(totals, auto_pad == "SAME_UPPER")
    return Window(w.sizes, kernel, w.strides, w.dilations, w.extents, *pads)
