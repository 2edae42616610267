"""Pad."""

import numpy as np

from opconform_reference import bounds, disputes
from opconform_reference.axes import normalize_axes
from opconform_reference.bounds import Output
from opconform_reference.core import Array, Context, UndefinedResultError, require


def _sources(context: Context, mode: str, size: int, begin: int, end: int) -> Array:
    """The input position that each output position copies; outside the input for a constant."""
    positions = np.arange(-begin, size + end)
    if mode == "constant" or max(begin, end) <= 0:
        return positions
    low, high = max(0, -begin), size - max(0, -end)
    if high <= low:
        raise UndefinedResultError(f"mode {mode} has no data to pad with")
    if mode == "edge":
        return np.clip(positions, low, high - 1)
    if high - low < size and context.choose(disputes.PAD_ORDER) == "pad_first":
        low, high = 0, size
    length = high - low
    if mode == "wrap":
        return low + (positions - low) % length
    if max(begin, end) >= length:
        allowed = context.choose(disputes.LONG_REFLECTION) == "repeated"
        require(allowed, "reflection_within_axis", pads=(begin, end), length=length)
    period = max(1, 2 * (length - 1))
    phase = (positions - low) % period
    return np.asarray(low + np.minimum(phase, period - phase))


def _constant(data: Array, constant_value: Array | None) -> Array:
    if constant_value is not None and constant_value.size:
        require(constant_value.size == 1, "constant_value_scalar", shape=constant_value.shape)
        return constant_value.reshape(())
    zero = np.zeros((), np.float64).astype(data.dtype)
    if zero != 0:
        raise UndefinedResultError(f"{data.dtype} has no zero to pad with")
    return zero


def pad(
    context: Context,
    data: Array,
    pads: Array,
    constant_value: Array | None = None,
    axes: Array | None = None,
    *,
    mode: str = "constant",
) -> list[Output]:
    modes = ("constant", "reflect", "edge", *(("wrap",) if context.node.opset >= 19 else ()))
    require(mode in modes, "mode_known", mode=mode)
    padded = normalize_axes(None if axes is None else axes.ravel().tolist(), data.ndim)
    require(pads.shape == (2 * len(padded),), "pads_per_axis", pads=pads.shape, axes=padded)
    begins, ends = [0] * data.ndim, [0] * data.ndim
    for i, axis in enumerate(padded):
        begins[axis], ends[axis] = int(pads[i]), int(pads[i + len(padded)])
    context.facts.update(begin=begins, end=ends)
    fill = _constant(data, constant_value) if mode == "constant" else 0
    y = data
    for axis, (size, begin, end) in enumerate(zip(data.shape, begins, ends, strict=True)):
        require(begin + size + end >= 0, "crop_within_axis", size=size, pads=(begin, end))
        if begin or end:
            sources = _sources(context, mode, size, begin, end)
            inside = (sources >= 0) & (sources < size)
            frame = np.full((*y.shape[:axis], len(sources), *y.shape[axis + 1 :]), fill, y.dtype)
            frame[(slice(None),) * axis + (inside,)] = y.take(sources[inside], axis)
            y = frame
    return [bounds.copied(y)]
