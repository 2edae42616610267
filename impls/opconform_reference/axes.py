"""The `axis` and `axes` options that many operators share, and broadcasting."""

from collections.abc import Sequence

import numpy as np

from opconform_reference.core import Array, Context, Ints, UndefinedResultError, require

Listed = Array | Sequence[int] | None
"""Integers that an older version takes as an attribute, and a newer one as an input."""


def listed(values: Listed) -> list[int] | None:
    return None if values is None else [int(value) for value in np.ravel(values)]


def normalize_axes(axes: Sequence[int] | None, rank: int) -> list[int]:
    """Count every axis from the front; no `axes` means all of them."""
    if axes is None:
        return list(range(rank))
    require(all(-rank <= axis < rank for axis in axes), "axes_in_range", axes=axes, rank=rank)
    normalized = [axis % rank for axis in axes]
    if len(set(normalized)) < len(normalized):
        raise UndefinedResultError("an axis is repeated")
    return normalized


def resolve_axes(context: Context, axes: Listed, rank: int) -> Ints:
    given = listed(axes)
    normalized = normalize_axes(given, rank)
    context.facts.update(axes=normalized, given_axes=given)
    return tuple(normalized)


def resolve_axis(context: Context, axis: int, rank: int) -> int:
    require(-rank <= axis < rank, "axis_in_range", axis=axis, rank=rank)
    context.facts.update(axis=axis % rank, given_axis=axis)
    return axis % rank


def scalar(tensor: Array, name: str) -> Array:
    require(tensor.size == 1, f"{name}_scalar", shape=tensor.shape)
    return tensor.reshape(())


def along(vector: Array, axis: int, rank: int) -> Array:
    """Lay a scalar or a vector along one axis of a tensor."""
    return vector.reshape((vector.size,) + (1,) * (rank - axis - 1))


def broadcast_shape(*shapes: Sequence[int]) -> Ints:
    try:
        return np.broadcast_shapes(*shapes)
    except ValueError:
        require(False, "shapes_broadcast", shapes=shapes)
        raise


def require_broadcast_to(tensor: Array, shape: Ints) -> None:
    """Unidirectional broadcasting."""
    fits = broadcast_shape(tensor.shape, shape) == shape
    require(fits, "broadcasts_to_input", given=tensor.shape, input=shape)
