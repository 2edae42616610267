"""Telling values, which are laid over the data of a recipe. `docs/sweeps.md` describes each.

An input's `data` names one as in `mixed+offset=1000@1,2`. The axes after `@` are those that a
kernel walks. A pattern sees them as the second axis of `rows`, and all others as the first.
Scripts embed the source of these functions.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import ml_dtypes
import numpy as np


def lay(values: Any, axes: Any, seed: int, pattern: Any, *numbers: Any) -> Any:
    """The values with a pattern along these axes."""
    inner = list(range(values.ndim - len(axes), values.ndim))
    moved = np.moveaxis(values, axes, inner).copy()
    if not moved.size:
        return values
    rows = moved.reshape(-1, math.prod(values.shape[axis] for axis in axes))

    def draw(count: int, limit: int) -> Any:
        return (stream.random_raw(count) % limit).astype(np.int64)

    stream = np.random.PCG64(seed + 1)
    with np.errstate(all="ignore"):
        rows[...] = pattern(rows, draw, *numbers)
    return np.moveaxis(moved, inner, axes).copy()


def lone(rows: Any, draw: Any, value: str, turn: int) -> Any:
    """One `value` in three of four rows: in turn in the first, a middle and the last place."""
    count, length = rows.shape
    number = np.flatnonzero(np.arange(count) % 4 < 3)
    middle = (1 + draw(len(number), max(1, length - 2))) % length
    rows[number, np.choose((number + turn) % 3, [0, middle, length - 1])] = float(value)
    return rows


def masked(rows: Any, draw: Any, kept: int) -> Any:
    """Every other row begins with minus infinity, which leaves `kept` elements."""
    rows[::2, : max(0, rows.shape[1] - kept)] = -np.inf
    return rows


def band(rows: Any, draw: Any, name: str) -> Any:
    """Magnitudes that are spread over one part of the type's range, with the signs kept."""
    info = ml_dtypes.finfo(rows.dtype)  # type: ignore[no-untyped-call]
    top, normal, least = float(info.max), float(info.tiny), float(info.smallest_subnormal)
    edge, whole = math.log(top), 2.0**info.nmant
    low, high = {
        "saturating": (2, 24),
        "exp_half_limit": (edge / 2 - 1, edge / 2 + 1),
        "exp_limit": (edge - 2, edge * (1 - 1 / whole)),
        "cosh_limit": (edge * (1 + 1 / whole), (edge + math.log(2)) * (1 - 1 / whole)),
        "exp_underflow": (edge + 1, 4 - math.log(least)),
        "thousands": (64, 60000),
        "whole_limit": (whole / 4, min(top, whole * 2.0**12)),
        "square_limit": (top ** (1 / 3) / 2, top**0.5 * 4),
        "square_underflow": (least**0.5 / 2, normal**0.5 * 4),
        "largest": (top / 4, top),
        "smallest": (normal, normal * 16),
        "subnormal": (least, normal / 2),
        "any_magnitude": (normal, top),
        "near_one": (1 / whole, 1 / 8),
    }[name]
    share = (np.argsort(draw(rows.size, 2**62)) / max(1, rows.size - 1)).reshape(rows.shape)
    size = np.clip(low ** (1 - share) * high**share, low, high)
    size = 1 - size if name == "near_one" else size
    return np.where(rows < 0, -size, size)


def beside_halves(rows: Any, draw: Any) -> Any:
    """Multiples of a half, where functions bend or round, and the floats next to them."""
    # They go by their place, so that two operands hold neighbours, and have the same sign.
    turn = np.arange(rows.size)
    halves = ((turn // 2 % 12 + 1) / np.where(turn % 2, -2, 2)).astype(rows.dtype)
    bits = halves.view(f"i{rows.itemsize}")
    return (bits + draw(rows.size, 3) - 1).astype(bits.dtype).view(rows.dtype).reshape(rows.shape)


def powers(rows: Any, draw: Any, highest: int) -> Any:
    """Integers beside the powers of two at which a narrower or a signed type ends."""
    info = np.iinfo(rows.dtype)
    limit = min(highest, int(info.max).bit_length() - 1)
    bits = [n for n in (7, 8, 15, 16, 24, 31, 32, 53, 63) if n <= limit] or [limit]
    # Half go by their place, so that two operands often hold neighbours.
    turn = np.where(draw(rows.size, 2), np.arange(rows.size), draw(rows.size, len(bits)))
    table = np.array([[2**n - 1, 2**n, 2**n + 1] for n in bits], rows.dtype)
    size = table[turn % len(bits), draw(rows.size, 3)].reshape(rows.shape)
    return np.where(rows < 0, -size, size)


def ends(rows: Any, draw: Any) -> Any:
    """The two largest integers of the type, and where the data are negative, the two lowest."""
    info, inward = np.iinfo(rows.dtype), draw(rows.size, 2).reshape(rows.shape).astype(rows.dtype)
    return np.where(rows < 0, info.min + inward, info.max - inward)


def below_zero(rows: Any, draw: Any) -> Any:
    return np.where(rows > 0, -rows, rows - (rows == 0))


def constant(rows: Any, draw: Any, step: float, value: float) -> Any:
    """Each row holds one number. The first has `value`, and the next three have more by `step`."""
    return value * (1 + step * (np.arange(len(rows))[:, None] % 4))


def offset(rows: Any, draw: Any, mean: float) -> Any:
    return rows + np.array(mean).astype(rows.dtype)


def scaled(rows: Any, draw: Any, factor: float) -> Any:
    return rows * factor


def orthogonal(rows: Any, draw: Any) -> Any:
    """The rows of a cosine transform, with the signs of the first column."""
    count, length = rows.shape
    angles = np.outer(np.arange(count) + 0.5, np.arange(length) + 0.5) * (np.pi / length)
    return np.where(rows[:, :1] < 0, -1, 1) * np.cos(angles) * math.sqrt(2 / length)


def peaks(rows: Any, draw: Any, sign: int, height: float = 2) -> Any:
    """Each row's extreme lies in the last block, beyond a narrow index, or in another place.

    Its value differs from row to row, so that one row's result cannot pass for another's.
    """
    count, length = rows.shape
    places = [length - 1, 32768 + length % 3, length - 2, 256 + length % 3, length // 2, 0]
    places = [place for place in places if 0 <= place < length]
    if length == 1:
        return rows
    if rows.dtype.kind in "iu":
        rows, lead = rows // 2 + 32, (1 + draw(count, 31)).astype(rows.dtype)
    else:
        lead = height + draw(count, 1024) / 512
    extremes = rows.max() + lead if sign > 0 else rows.min() - lead
    rows[np.arange(count), np.resize(places, count)] = extremes
    return rows


def indices(rows: Any, draw: Any, distinct: bool, backward: bool, *limits: int) -> Any:
    """Indices below a limit, or tuples of them, with the last one and those beyond 255 and 32,767.

    If `distinct`, a row has none twice. If `backward`, every other one counts from the end.
    """
    total, shape = math.prod(limits), (len(rows), rows.shape[1] // len(limits))
    if distinct:
        steps = range(total // max(1, shape[1]) * 7 // 5 + 2, 2 * total + 4)
        step = next(step for step in steps if math.gcd(step, total) == 1)
        flat = (total - 1 + np.arange(shape[0])[:, None] + step * np.arange(shape[1])) % total
    else:
        flat = draw(math.prod(shape), total).reshape(shape)
        marks = [n for n in (total - 1, 65536, 32768, 256, 128, 0) if n < total]
        flat.ravel()[::-1][: len(marks)] = marks[: flat.size]
    found = np.stack(np.unravel_index(flat, limits), -1)
    found.reshape(-1, len(limits))[1::2] -= np.array(limits) * backward
    return found.reshape(rows.shape)


def boxes(rows: Any, draw: Any, centred: bool, field: float) -> Any:
    """Rows of four become boxes that lie `field` times as far apart as they are large.

    They are given by their centres and sizes or by their corners, and neither form rounds.
    """
    centres, sizes = np.rint(rows[:, :2] * field * 512) / 16, np.rint(abs(rows[:, 2:]) * 512) / 16
    return np.hstack([centres, sizes] if centred else [centres - sizes / 2, centres + sizes / 2])


@dataclass(frozen=True)
class Pattern:
    """`function` gets the `arguments`, and then as many numbers from the spec as `numbers` allows.

    It applies to the types of these `kinds`. `feature` is what rules call it, and is empty if it
    only makes a result depend on all of an axis.
    """

    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    feature: str
    kinds: tuple[str, ...] = ("float", "int", "uint")
    numbers: range = range(1)

    def fits(self, dtype: str) -> bool:
        kind = dtype.removeprefix("b").rstrip("0123456789")
        return kind in self.kinds and not dtype.endswith(("t2", "t4"))


_FLOAT, _INTEGER, _ONE, _LIMITS = ("float",), ("int", "uint"), range(1, 2), range(1, 9)
_BANDS = (
    *("saturating", "exp_half_limit", "exp_limit", "cosh_limit", "exp_underflow", "thousands"),
    *("whole_limit", "square_limit", "square_underflow", "largest", "smallest", "subnormal"),
    *("any_magnitude", "near_one"),
)
PATTERNS: Mapping[str, Pattern] = {
    **{
        f"{name}_{place}": Pattern(lone, (value, turn), name, _FLOAT)
        for name, value in {"nan": "nan", "inf": "inf", "minus_inf": "-inf"}.items()
        for turn, place in enumerate(("first", "middle", "last"))
    },
    "minus_inf_rows": Pattern(masked, (0,), "minus_inf_rows", _FLOAT),
    "minus_inf_start": Pattern(masked, (2,), "minus_inf_start", _FLOAT),
    **{name: Pattern(band, (name,), name, _FLOAT) for name in _BANDS},
    "beside_halves": Pattern(beside_halves, (), "beside_halves", _FLOAT),
    "powers": Pattern(powers, (64,), "powers", _INTEGER),
    "powers_to": Pattern(powers, (), "powers", _INTEGER, _ONE),
    "ends": Pattern(ends, (), "ends", _INTEGER),
    "below_zero": Pattern(below_zero, (), "below_zero", ("float", "int")),
    "equal": Pattern(constant, (0,), "equal", numbers=_ONE),
    "constant": Pattern(constant, (0.125,), "constant", numbers=_ONE),
    "offset": Pattern(offset, (), "large_mean", numbers=_ONE),
    "scaled": Pattern(scaled, (), "", _FLOAT, _ONE),
    "orthogonal": Pattern(orthogonal, (), "orthogonal", _FLOAT),
    "spikes": Pattern(peaks, (1, 120), "spikes", _FLOAT),
    "outliers": Pattern(peaks, (1, 20000), "outliers", _FLOAT),
    "peaks": Pattern(peaks, (1,), "", numbers=range(2)),
    "troughs": Pattern(peaks, (-1,), ""),
    "corner_boxes": Pattern(boxes, (False,), "", _FLOAT, _ONE),
    "centre_boxes": Pattern(boxes, (True,), "", _FLOAT, _ONE),
    "indices": Pattern(indices, (False, False), "", numbers=_LIMITS),
    "backward_indices": Pattern(indices, (False, True), "", numbers=_LIMITS),
    "distinct_indices": Pattern(indices, (True, False), "", numbers=_LIMITS),
    "distinct_backward_indices": Pattern(indices, (True, True), "", numbers=_LIMITS),
}
GROUPS: Mapping[str, tuple[str, ...]] = {
    **{
        name: tuple(
            key
            for key, pattern in PATTERNS.items()
            if pattern.function is lone and pattern.feature == name
        )
        for name in ("nan", "inf", "minus_inf")
    },
    "special": tuple(name for name, pattern in PATTERNS.items() if pattern.function is lone),
    "bands": _BANDS,
}


def _listed(text: str) -> list[float]:
    parts = filter(None, text.split(","))
    return [int(part) if part.lstrip("-").isdigit() else float(part) for part in parts]


def parsed(text: str) -> tuple[Pattern, list[Any], list[Any]]:
    """A pattern, its numbers and its axes. Raises KeyError or ValueError."""
    call, _, axes = text.partition("@")
    name, _, numbers = call.partition("=")
    return PATTERNS[name], _listed(numbers), _listed(axes)


def pattern_name(data: str | None) -> str:
    """The feature of the pattern that an input's `data` names, if any."""
    text = (data or "").partition("+")[2]
    return text and parsed(text)[0].feature
