"""ONNX's window attributes as the numbers that engines take."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from opconform_engines.adapter import UnsupportedError
from opconform_engines.native.program import Program

AUTO_PAD = "auto_pad is turned into explicit pads"
CROPPED = "unequal pads are cropped from the result"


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

    @property
    def is_padded(self) -> bool:
        return any([*self.begins, *self.ends])

    @property
    def counts(self) -> list[int]:
        """The number of whole windows along each axis."""
        axes = zip(self.sizes, self.begins, self.ends, self.extents, self.strides, strict=True)
        return [(n + begin + end - extent) // stride + 1 for n, begin, end, extent, stride in axes]

    def as_2d(self) -> "Window":
        """A 1-D window with a second axis of one cell. Any other stays as it is."""
        if self.rank > 1:
            return self
        added = {name: int(name not in ("begins", "ends")) for name in vars(self)}
        return Window(**{name: [*values, added[name]] for name, values in vars(self).items()})

    def same(self, upper: bool = True) -> "Window":
        """With the pads of SAME_UPPER or SAME_LOWER."""
        axes = zip(self.sizes, self.strides, self.extents, strict=True)
        begins, ends = halves([max(0, (n - 1) // s * s + e - n) for n, s, e in axes], upper)
        return replace(self, begins=begins, ends=ends)


def unless_all(values: Sequence[int], default: int) -> Sequence[int] | None:
    """None where the engine's default says the same, to keep the call short."""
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
    return w.same(auto_pad == "SAME_UPPER")


def transposed_window(
    program: Program, shape: Sequence[int], kernel: Sequence[int]
) -> tuple[Window, list[int]]:
    """ConvTranspose's window with explicit pads, and its output_padding."""
    w = explicit_window(program, shape, kernel)
    extra = list(program.get("output_padding", [0] * w.rank))
    auto_pad, target = program.get("auto_pad", "NOTSET"), program.get("output_shape")
    if target is not None or auto_pad.startswith("SAME"):
        program.note(AUTO_PAD if target is None else "output_shape is turned into explicit pads")
        target = target or [n * s for n, s in zip(w.sizes, w.strides, strict=True)]
        totals = [n - size for n, size in zip(full_sizes(w, extra), target, strict=True)]
        begins, ends = halves([max(0, total) for total in totals], auto_pad == "SAME_UPPER")
        # Cells beyond the full result are appended.
        extra = [cells - min(0, total) for cells, total in zip(extra, totals, strict=True)]
        w = replace(w, begins=begins, ends=ends)
    if any(n >= max(s, d) for n, s, d in zip(extra, w.strides, w.dilations, strict=True)):
        raise UnsupportedError("no output beyond what output_padding can add")
    return w, extra


def full_sizes(window: Window, extra: Sequence[int]) -> list[int]:
    """The sizes of a transposed convolution's result before its pads are taken off."""
    axes = zip(window.sizes, window.strides, window.extents, extra, strict=True)
    return [stride * (n - 1) + extent + cells for n, stride, extent, cells in axes]


def below_strides(window: Window, extra: Sequence[int]) -> None:
    if any(cells >= stride for cells, stride in zip(extra, window.strides, strict=True)):
        raise UnsupportedError("output_padding must be below the stride")


def even_padding(window: Window) -> tuple[list[int], list[int], list[int]]:
    """What both ends of each axis share, and what is left over at its start and at its end."""
    shared = list(map(min, window.begins, window.ends))
    begins, ends = (
        [n - m for n, m in zip(side, shared, strict=True)] for side in (window.begins, window.ends)
    )
    return shared, begins, ends


def pool_window(program: Program) -> tuple[tuple[int, ...], Window, bool]:
    """Binds `x`. Returns its shape, the window, and whether ceil_mode applies."""
    shape = program.bind("x", 0)
    window = read_window(program, shape, program.get("kernel_shape"))
    # With auto_pad, the text's formulas give the same size with and without ceil_mode.
    ceil_mode = bool(program.get("ceil_mode")) and program.get("auto_pad", "NOTSET") == "NOTSET"
    return shape, window, ceil_mode


def floored_pool_window(program: Program) -> tuple[tuple[int, ...], Window]:
    """For an engine without ceil_mode: the end pads grow to hold the window that it adds."""
    shape, w, ceil_mode = pool_window(program)
    ends = list(w.ends)
    for axis, count in enumerate(w.counts if ceil_mode else ()):
        start, data_end = count * w.strides[axis], w.begins[axis] + w.sizes[axis]
        left_over = start - w.strides[axis] + w.extents[axis] < data_end + ends[axis]
        if left_over and start < data_end:
            ends[axis] = start + w.extents[axis] - data_end
            program.note("ceil_mode is turned into a longer pad at the end")
    return shape, replace(w, ends=ends)


def without_dilation(name: str, window: Window) -> None:
    if list(window.extents) != list(window.kernel):
        raise UnsupportedError(f"{name} has no dilation")


def without_indices(name: str, program: Program) -> None:
    if program.wants(1):
        raise UnsupportedError(f"{name} returns no indices")


def lowest(dtype: str) -> float:
    """A pad that never wins a maximum."""
    return {"int8": -128, "uint8": 0}.get(dtype, -math.inf)
