"""GridSample and AffineGrid. Where the text is brief, they follow PyTorch, which it cites."""

import itertools
import math
from dataclasses import dataclass, replace

import numpy as np

from opconform_reference import bounds, disputes
from opconform_reference.arithmetic import comparable, either_integer
from opconform_reference.bounds import Limits, Output
from opconform_reference.core import Array, Context, Operator, UndefinedResultError, require
from opconform_reference.dtypes import float_info, is_float
from opconform_reference.interpolate import Filter, response
from opconform_reference.rounded import FLOAT32, Rounded, given
from opconform_reference.vision.sampling import Tap, linear_taps, sample, sampling_error

_CUBIC = Filter(cubic=True, cubic_coeff_a=-0.75, antialias=False, exclude_outside=False)
_MOST_SLACK = 3
"""A place that rounding can move by more cells selects nothing in particular."""


@dataclass(frozen=True)
class Edge:
    """What becomes of a place outside an axis of `size` cells."""

    size: int
    padding_mode: str
    align_corners: int

    def __call__(self, at: Array) -> Array:
        if self.padding_mode == "reflection":
            low, span = (0, self.size - 1) if self.align_corners else (-0.5, self.size)
            at = low + span - np.abs((at - low) % (2 * span) - span) if span else at
        return at if self.padding_mode == "zeros" else np.clip(at, 0, self.size - 1)


def _cubic_taps(at: Array, edge: Edge) -> list[Tap]:
    cells = [np.floor(at) + step for step in range(-1, 3)]
    return [(edge(cell), response(cell - at, _CUBIC)) for cell in cells]


def _nearest(x: Array, places: list[Array], edges: list[Edge]) -> Array:
    """By position and not by weight, so that large integers and NaN stay as they are."""
    numbers = np.arange(1.0, x.size + 1).reshape(x.shape)
    taps = [
        [(np.rint(edge(at)), np.ones(at.shape))] for at, edge in zip(places, edges, strict=True)
    ]
    return np.append(np.zeros(1, x.dtype), x)[sample(numbers, taps).astype(np.intp)]


def _places_within(at: Array, slack: Array) -> list[Array]:
    """One in each cell that rounding can reach. In 16 bits, a long axis has several."""
    steps = math.ceil(2 * min(slack.max(initial=0), _MOST_SLACK))
    return [at + share * slack for share in np.linspace(-1, 1, max(2, steps + 1))]


def _nearest_output(
    context: Context, x: Array, grid: Array, places: list[Array], edges: list[Edge]
) -> Output:
    shape = (*x.shape[:2], *grid.shape[1:-1])
    y = _nearest(x, places, edges).reshape(shape)

    def slack(at: Array, edge: Edge) -> Array:
        """An exact tie goes to the even cell, where the text says so and no mirror flips it."""
        mirrored = (edge.padding_mode == "reflection") & ((at < 0) | (at > edge.size - 1))
        strict = (at % 1 == 0.5) & ~mirrored & (context.node.opset >= 20)
        roundoff = max(float(float_info(grid.dtype).eps), 2 * bounds.FLOAT32_ROUNDOFF)
        return np.where(strict, 0, 2 * roundoff * (np.abs(at) + edge.size))

    def limits() -> Limits:
        slacks = [slack(at, edge) for at, edge in zip(places, edges, strict=True)]
        within = map(_places_within, places, slacks)
        tipped = (
            _nearest(x, list(way), edges).reshape(shape) for way in itertools.product(*within)
        )
        also = [other for other in tipped if other.tobytes() != y.tobytes()]
        lost = np.maximum.reduce(slacks) > _MOST_SLACK
        free = np.broadcast_to(lost.reshape(len(x), 1, *shape[2:]), shape)
        return bounds.unspecified_where(free, replace(bounds.copy_limits(y), also=also))

    return Output(y, x.dtype, limits)


def grid_sample(
    context: Context,
    x: Array,
    grid: Array,
    *,
    align_corners: int = 0,
    mode: str | None = None,
    padding_mode: str = "zeros",
) -> list[Output]:
    prefix, rank = "bi" * (context.node.opset < 20), x.ndim - 2
    require(mode in (None, "nearest", f"{prefix}linear", f"{prefix}cubic"), "mode_known", mode=mode)
    require(padding_mode in ("zeros", "border", "reflection"), "padding_mode_known")
    require(rank == 2 or (rank > 0 and not prefix), "input_has_spatial_axes", x=x.shape)
    fits = grid.ndim == x.ndim and (len(grid), grid.shape[-1]) == (len(x), rank)
    require(fits, "grid_matches_input", grid=grid.shape, x=x.shape)
    points = comparable(grid).reshape(len(x), math.prod(grid.shape[1:-1]), rank)
    if 0 in x.shape[2:] or not np.isfinite(points).all():
        raise UndefinedResultError("there is nothing to sample, or no place")
    edges = [Edge(size, padding_mode, align_corners) for size in x.shape[2:]]
    places = [
        (points[..., -1 - axis] + 1) / 2 * (n - 1)
        if align_corners
        else ((points[..., -1 - axis] + 1) * n - 1) / 2
        for axis, n in enumerate(x.shape[2:])
    ]
    pairs = list(zip(places, edges, strict=True))
    outside = any(((at < 0) | (at > edge.size - 1)).any() for at, edge in pairs)
    context.facts.update(outside=outside, ties=any((at % 1 == 0.5).any() for at in places))
    if mode == "nearest":
        return [_nearest_output(context, x, grid, places, edges)]
    if x.dtype.kind == "b":
        raise UndefinedResultError("truth values cannot be interpolated")
    if mode in ("cubic", "bicubic"):
        disputed = outside and padding_mode == "border"
        reading = context.choose(disputes.CUBIC_BORDER) if disputed else "taps"
        beyond = np.moveaxis(np.abs(points[..., ::-1]) > 1, -1, 0)
        if reading == "outside_point":
            beyond = np.broadcast_to(beyond.any(0), beyond.shape)
        clamped = (beyond & (reading != "taps")) | (reading == "place")
        moved = zip(clamped, places, edges, strict=True)
        taps = [_cubic_taps(np.where(first, edge(at), at), edge) for first, at, edge in moved]
    else:
        taps = [linear_taps(edge(at)) for at, edge in pairs]
    wide, shape = x.astype(np.float64), (*x.shape[:2], *grid.shape[1:-1])
    y = Rounded(sample(wide, taps), sampling_error(wide, places, len(taps[0]) ** rank)).reshape(
        *shape
    )
    if is_float(x.dtype):
        return [y.output(x.dtype, grid.dtype)]
    roundoff = max(float(float_info(grid.dtype).eps), 2 * bounds.FLOAT32_ROUNDOFF)
    return [either_integer(y.value, x.dtype, y.error * roundoff)]


def affine_grid(
    context: Context, theta: Array, size: Array, *, align_corners: int = 0
) -> list[Output]:
    require(size.shape in ((4,), (5,)), "size_is_2d_or_3d", size=size)
    batch, _, *sizes = size.tolist()
    rank = len(sizes)
    require(theta.shape == (batch, rank, rank + 1), "theta_matches_size", theta=theta.shape)
    if min(sizes) < 1 + bool(align_corners):
        raise UndefinedResultError("the one cell of an axis would be at both -1 and 1")
    lines = [np.linspace(-1, 1, n) * (1 if align_corners else 1 - 1 / n) for n in sizes]
    cells = np.stack([*np.meshgrid(*lines, indexing="ij")[::-1], np.ones(sizes)], -1)
    # ONNX's function steps from -1 to each place, in float32.
    places = Rounded(cells, np.full(cells.shape, 2.0 + max(sizes))).reshape(-1, rank + 1)
    grid = (places @ given(theta).swapped()).reshape(batch, *sizes, rank)
    return [grid.output(theta.dtype, FLOAT32)]


OPERATORS = {
    "AffineGrid": Operator(affine_grid, since=20),
    "GridSample": Operator(grid_sample, since=16),
}
