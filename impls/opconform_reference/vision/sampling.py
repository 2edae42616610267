"""Reading an image between its cells, at places that differ from point to point."""

import itertools
import math
from collections.abc import Iterator, Sequence

import numpy as np

from opconform_reference import bounds
from opconform_reference.core import Array

Tap = tuple[Array, Array]
"""A cell along one axis and its weight, for each point: both are (N, points)."""


def linear_taps(at: Array) -> list[Tap]:
    low = np.floor(at)
    return [(low, 1 - (at - low)), (low + 1, at - low)]


def corners(x: Array, taps: Sequence[Sequence[Tap]]) -> Iterator[Array]:
    """The weighted values (N, C, points) of each corner. Cells outside x count as zero."""
    sizes = x.shape[2:]
    plane = math.prod(sizes)
    cells = x.swapaxes(0, 1).reshape(x.shape[1], len(x) * plane)
    starts = np.arange(len(x))[:, None] * plane
    steps = [math.prod(sizes[axis + 1 :]) for axis in range(len(sizes))]
    held = [
        [
            (np.clip(at, 0, n - 1).astype(np.intp) * step, np.where((at >= 0) & (at < n), w, 0))
            for at, w in axis
        ]
        for axis, n, step in zip(taps, sizes, steps, strict=True)
    ]
    for corner in itertools.product(*held):
        positions, weights = zip(*corner, strict=True)
        picked = cells.take(sum(positions, starts), 1)
        yield (picked * math.prod(weights)).swapaxes(0, 1)


def sample(x: Array, taps: Sequence[Sequence[Tap]]) -> Array:
    return np.asarray(sum(corners(x, taps)))


def sampling_error(x: Array, places: Sequence[Array], taps: int) -> Array:
    """In roundoffs, (N, C, points). A place is off by those of its own size and of its axis.

    Between two cells, the image changes by at most twice its largest value.
    """
    peak = np.abs(x).max(tuple(range(2, x.ndim)), initial=0)[..., None]
    drift = sum(np.abs(at) + size for at, size in zip(places, x.shape[2:], strict=True))
    return np.asarray(peak * (bounds.summation_steps(taps) + 2 * np.asarray(drift)[:, None]))
