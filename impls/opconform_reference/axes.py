"""The `axes` option that many operators share."""

from collections.abc import Sequence

from opconform_reference.core import UndefinedResultError, require


def normalize_axes(axes: Sequence[int] | None, rank: int) -> list[int]:
    """Count every axis from the front; no `axes` means all of them."""
    if axes is None:
        return list(range(rank))
    require(all(-rank <= axis < rank for axis in axes), "axes_in_range", axes=axes, rank=rank)
    normalized = [axis % rank for axis in axes]
    if len(set(normalized)) < len(normalized):
        raise UndefinedResultError("an axis is repeated")
    return normalized
