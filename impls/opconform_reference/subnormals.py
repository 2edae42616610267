"""Processors may take a subnormal input for zero, and ONNX does not forbid it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

import numpy as np

from opconform_reference import bounds
from opconform_reference.bounds import Limits, Output
from opconform_reference.core import Array, InvalidNodeError, UndefinedResultError
from opconform_reference.dtypes import float_info, is_float

Inputs = Sequence[Array | None]


def _flushed(x: Array | None) -> Array | None:
    if x is None or not is_float(x.dtype) or x.itemsize < 2:
        return x
    subnormal = (np.abs(x) < float_info(x.dtype).smallest_normal) & (x != 0)
    return np.where(subnormal, x * x.dtype.type(0), x) if subnormal.any() else x


def or_flushed(
    outputs: list[Output], compute: Callable[[Inputs], list[Output]], inputs: Inputs
) -> list[Output]:
    """What `compute` gives with zeros for the subnormal inputs is right too."""

    @cache
    def on_zeros() -> list[Output]:
        flushed = list(map(_flushed, inputs))
        if all(new is old for new, old in zip(flushed, inputs, strict=True)):
            return []
        try:
            return compute(flushed)
        except (InvalidNodeError, UndefinedResultError):
            return []

    def widened(number: int, limits: Limits) -> Limits:
        if not on_zeros():
            return limits
        ours, other = outputs[number].value, on_zeros()[number]
        if other.value.shape != ours.shape:
            return limits
        gap = np.abs(other.value.astype(np.float64) - ours.astype(np.float64))
        if not (differs := ~(gap <= limits.bound) & (other.value != ours)).any():
            return limits
        bound, near = (
            np.where(differs, np.maximum(own, theirs), own)
            for own, theirs in (
                (limits.bound, other.limits.bound),
                (limits.near, other.limits.near),
            )
        )
        also = [*limits.also, other.value, *other.limits.also]
        return replace(limits, bound=bound, near=near, also=also)

    if any(output.any_order is not None for output in outputs):
        return outputs
    return [bounds.with_limits(y, partial(widened, number)) for number, y in enumerate(outputs)]
