"""The geometry of a sliding window in N dimensions, shared by convolutions and pools."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import as_strided

from opconform_reference import disputes
from opconform_reference.core import Array, Context, Ints, UndefinedResultError, require

SAME = ("SAME_UPPER", "SAME_LOWER")


@dataclass(frozen=True)
class WindowAxis:
    """`count` windows along an axis of `size` cells. A negative pad crops."""

    size: int
    kernel: int
    stride: int
    dilation: int
    begin: int
    end: int
    count: int

    @property
    def reach(self) -> int:
        """The cells from the start of the first window to the end of the last."""
        return (self.count - 1) * self.stride + extent(self.kernel, self.dilation)

    @property
    def overhang(self) -> int:
        """How far the last window reaches beyond the padding."""
        return max(0, self.reach - self.begin - self.size - self.end)

    def positions(self) -> Array:
        """The input position of each tap of each window: (count, kernel)."""
        starts = np.arange(self.count) * self.stride - self.begin
        return starts[:, None] + np.arange(self.kernel) * self.dilation

    def taps_within(self, low: int, high: int) -> Array:
        """How many taps of each window lie in [low, high)."""
        positions = self.positions()
        return np.asarray(((positions >= low) & (positions < high)).sum(axis=1))


Window = tuple[WindowAxis, ...]


@dataclass(frozen=True)
class Options:
    """The window attributes of a node, checked, with their defaults."""

    kernel: Ints
    strides: Ints
    dilations: Ints
    pads: Ints
    auto_pad: str


def extent(kernel: int, dilation: int) -> int:
    return (kernel - 1) * dilation + 1


def options(
    x: Array,
    kernel: Sequence[int],
    *,
    auto_pad: str = "NOTSET",
    dilations: Sequence[int] | None = None,
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
) -> Options:
    rank = x.ndim - 2
    require(rank >= 1, "input_has_spatial_axes", x=x.shape)
    require(auto_pad in ("NOTSET", "VALID", *SAME), "auto_pad_known", auto_pad=auto_pad)
    require(pads is None or auto_pad == "NOTSET", "pads_exclude_auto_pad", auto_pad=auto_pad)
    strides = (1,) * rank if strides is None else strides
    dilations = (1,) * rank if dilations is None else dilations
    pads = (0,) * 2 * rank if pads is None else pads
    for name, values in (("kernel", kernel), ("strides", strides), ("dilations", dilations)):
        require(len(values) == rank, f"{name}_per_axis", values=values, x=x.shape)
        require(min(values) >= 1, f"{name}_positive", values=values)
    require(len(pads) == 2 * rank, "pads_per_axis", pads=pads, x=x.shape)
    require(min(pads) >= 0, "pads_not_negative", pads=pads)
    return Options(tuple(kernel), tuple(strides), tuple(dilations), tuple(pads), auto_pad)


def half_toward_zero(total: int) -> int:
    return int(total / 2)


def split(total: int, half: int, *, rest_at_end: bool) -> tuple[int, int]:
    """The pads at the two ends: `half` at one, and the rest of `total` at the other."""
    return (half, total - half) if rest_at_end else (total - half, half)


def _same_pads(context: Context, total: int, upper: bool) -> tuple[int, int]:
    reading = context.choose(disputes.NEGATIVE_SAME_PAD) if total < 0 else "cropped_floor"
    if reading == "clamped":
        return 0, 0
    if reading == "cropped_toward_zero":
        return split(total, half_toward_zero(total if upper else total + 1), rest_at_end=True)
    half = half_toward_zero(total) if reading == "cropped" else total // 2
    return split(total, half, rest_at_end=upper)


def _rounds_up(context: Context, auto_pad: str, starts_in_padding: bool) -> bool:
    """Whether ceil_mode adds a window for the cells that whole windows leave over."""
    node = context.node
    if auto_pad in SAME:
        return node.opset < 22 and context.choose(disputes.SAME_CEIL) == "applied"
    if auto_pad == "VALID" and context.choose(disputes.VALID_CEIL) == "ignored":
        return False
    if not starts_in_padding:
        return True
    settled = node.opset >= 22 and node.op != "LpPool"
    return not settled and context.choose(disputes.WINDOW_IN_PADDING) == "kept"


def slide(context: Context, sizes: Ints, given: Options, ceil_mode: int = 0) -> Window:
    """Resolve the padding and count the windows along each spatial axis."""
    axes, totals, ragged, in_padding = [], [], [], []
    for i, size in enumerate(sizes):
        stride, span = given.strides[i], extent(given.kernel[i], given.dilations[i])
        begin, end = given.pads[i], given.pads[i + len(sizes)]
        total = begin + end
        if given.auto_pad in SAME:
            total = (-(-size // stride) - 1) * stride + span - size
            begin, end = _same_pads(context, total, given.auto_pad == "SAME_UPPER")
        whole, left_over = divmod(begin + size + end - span, stride)
        count = whole + 1
        totals.append(total)
        ragged.append(left_over > 0)
        in_padding.append(left_over > 0 and count * stride >= begin + size)
        if count < 1:
            context.doubt("the kernel is larger than the padded input")
        if ceil_mode and left_over and _rounds_up(context, given.auto_pad, in_padding[-1]):
            count += 1
        if count < 1 or size < 1:
            raise UndefinedResultError("no window fits into the padded input")
        axes.append(
            WindowAxis(size, given.kernel[i], stride, given.dilations[i], begin, end, count)
        )
    window = tuple(axes)
    context.facts.update(
        describe(window), total_pad=totals, ragged=ragged, next_window_in_padding=in_padding
    )
    return window


def describe(window: Window) -> dict[str, Any]:
    """The resolved geometry, one entry per spatial axis, for a spec's traits."""
    names = ("kernel", "stride", "dilation", "begin", "end", "overhang")
    return {name: [getattr(axis, name) for axis in window] for name in names}


def view(padded: Array, window: Window) -> Array:
    """See (N, C, *reach) as (N, C, *count, *kernel), without a copy."""
    pairs = list(zip(window, padded.strides[2:], strict=True))
    shape = (*padded.shape[:2], *(a.count for a in window), *(a.kernel for a in window))
    steps = [*(a.stride * s for a, s in pairs), *(a.dilation * s for a, s in pairs)]
    return as_strided(padded, shape, (*padded.strides[:2], *steps))


def reframe(x: Array, begins: Sequence[int], sizes: Sequence[int], fill: Any) -> Array:
    """Shift the spatial axes by `begins` into a frame of `sizes`, cropping or filling."""
    if not any(begins) and tuple(sizes) == x.shape[2:]:
        return x
    frame = np.full((*x.shape[:2], *sizes), fill, x.dtype)
    source, target = [slice(None)] * 2, [slice(None)] * 2
    for begin, old, new in zip(begins, x.shape[2:], sizes, strict=True):
        start = max(begin, 0)
        stop = max(start, min(new, begin + old))
        source.append(slice(start - begin, stop - begin))
        target.append(slice(start, stop))
    frame[tuple(target)] = x[tuple(source)]
    return frame


def patches(x: Array, window: Window, fill: Any = 0) -> Array:
    """Every window of x: (N, C, *count, *kernel)."""
    return view(reframe(x, [a.begin for a in window], [a.reach for a in window], fill), window)


def overlap_add(
    tap_values: Callable[[Ints], Array], planes: Ints, window: Window, dtype: Any
) -> Array:
    """The adjoint of `patches`. `tap_values` gives (N, C, *count) for a position in the kernel."""
    full = np.zeros((*planes, *(axis.reach for axis in window)), dtype)
    windows = view(full, window)
    for tap in np.ndindex(*(axis.kernel for axis in window)):
        windows[(..., *tap)] += tap_values(tap)
    return reframe(full, [-axis.begin for axis in window], [axis.size for axis in window], 0)


def outer(per_axis: Sequence[Array]) -> Array:
    """The product of one vector per spatial axis."""
    return functools.reduce(np.multiply.outer, per_axis)
