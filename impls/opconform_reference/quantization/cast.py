"""Cast, CastLike and BitCast."""

from dataclasses import replace
from typing import Any

import numpy as np

from opconform_reference import bounds, disputes
from opconform_reference.arithmetic import comparable, selected
from opconform_reference.bounds import Limits, Output
from opconform_reference.core import Array, Context, Operator, require
from opconform_reference.dtypes import DType, bits, extremes, float_info, is_float, numbered
from opconform_reference.slices import LARGE, Slices


def _spacing(x: Array, dtype: DType) -> Array:
    """The distance between the values of `dtype` around x, as if it had no largest one."""
    info = float_info(dtype)
    exponent = np.maximum(np.frexp(np.where(x == 0, 1e-320, x))[1] - 1, info.minexp)
    return np.asarray(np.ldexp(1.0, exponent - info.nmant))


def to_float(x: Array, dtype: DType, saturate: int = 0) -> Array:
    """Round float64 to the nearest value of `dtype`, ties to even. It stays float64."""
    spacing, largest = _spacing(x, dtype), extremes(dtype)[1]
    y = np.rint(x / spacing) * spacing
    width = bits(dtype.name)
    has_infinity = width > 8 or dtype.name == "float8_e5m2"
    if width < 8 or (width == 8 and saturate):
        return np.asarray(np.clip(y, -largest, largest))
    return np.where(np.abs(y) > largest, y * np.inf if has_infinity else np.nan, y)


def _to_power_of_two(x: Array, dtype: DType, saturate: int, round_mode: str) -> Output:
    """The text tabulates what is out of range for only two of the six settings."""
    require(round_mode in ("up", "down", "nearest"), "round_mode_known", round_mode=round_mode)
    mantissa, exponent = np.frexp(np.abs(x))
    rises = {"up": mantissa > 0.5, "down": False, "nearest": mantissa >= 0.75}[round_mode]
    low, high = 2.0**-127, 2.0**127
    outside = (np.abs(x) < low) | (np.abs(x) > high)
    beyond = np.clip(np.abs(x), low, high) if saturate else np.nan
    y = np.where(outside | np.isnan(x), beyond, np.ldexp(1.0, exponent - 1 + rises))
    tabulated = (bool(saturate), round_mode) in ((True, "up"), (False, "nearest"))
    free = (np.signbit(x) & ~np.isnan(x)) | (outside & (not tabulated))
    return selected(y, dtype, free)


def _as_float(context: Context, x: Array, dtype: DType, saturate: int) -> Output:
    wide, is_float8 = x.astype(np.float64), dtype.name.startswith("float8")
    if dtype.name in ("float32", "float64"):
        y = x.astype(dtype)
    else:
        rounded = to_float(wide, dtype, saturate)
        older = dtype.name.endswith("fnuz") and context.node.opset < 24 and saturate
        if older and np.isinf(wide).any() and context.choose(disputes.FNUZ_INFINITY) == "nan":
            rounded = np.where(np.isinf(wide), np.nan, rounded)
        y = rounded.astype(dtype)

    def limits() -> Limits:
        # Only for float8 does the text name the rounding. A detour through float32 rounds twice.
        twice = to_float(to_float(wide, np.dtype(np.float32)), dtype, saturate)
        differs = np.isfinite(wide) & (twice != y.astype(np.float64)) & (dtype.itemsize < 4)
        inexact = np.isfinite(wide) & (y.astype(np.float64) != wide) & (not is_float8)
        near = np.maximum(np.where(inexact, _spacing(wide, dtype), 0), bounds.copy_limits(y).near)
        found = Limits(near=near, signed=is_float8 & (wide == 0))
        found = replace(found, also=[np.where(differs, twice, y)]) if differs.any() else found
        # The types below 8 bits have no NaN, and the text would give them an infinity.
        lost = ~(np.abs(wide) <= extremes(dtype)[1]) & (bits(dtype.name) < 8)
        return bounds.unspecified_where(lost, found)

    return Output(y, dtype, limits)


def _as_integer(context: Context, x: Array, dtype: DType) -> Output:
    if not is_float(x.dtype):
        return bounds.copied(comparable(x).astype(np.int64).astype(dtype))
    wide = x.astype(np.float64)
    y = np.trunc(wide)
    if (np.isfinite(wide) & (np.abs(wide - y) >= 0.5)).any():
        is_small = bits(dtype.name) < 8
        dispute = disputes.SMALL_INTEGER_ROUNDING if is_small else disputes.INTEGER_ROUNDING
        away = np.trunc(wide + np.copysign(0.5, wide))
        y = {"toward_zero": y, "nearest_even": np.rint(wide), "nearest_away": away}[
            context.choose(dispute)
        ]
    low, high = extremes(dtype)
    held = (wide >= low) & (wide <= high) & (y < high + 1.0)
    carrier = np.uint64 if dtype == np.uint64 else np.int64
    return selected(np.where(np.isfinite(y), y, 0).astype(carrier), dtype, ~held)


def _convert_whole(
    context: Context, x: Array, dtype: DType, saturate: int = 1, round_mode: str = "up"
) -> Output:
    if dtype.kind == "b":
        return bounds.copied(np.asarray(comparable(x) != 0))
    if dtype.name == "float8_e8m0fnu":
        return _to_power_of_two(x.astype(np.float64), dtype, saturate, round_mode)
    if is_float(dtype):
        return _as_float(context, x, dtype, saturate)
    return _as_integer(context, x, dtype)


def _convert(context: Context, x: Array, dtype: DType, **attributes: Any) -> Output:
    if x.size <= LARGE:
        return _convert_whole(context, x, dtype, **attributes)
    return bounds.in_slices(
        Slices.of(x.shape),
        lambda index: _convert_whole(context, x[index], dtype, **attributes),
        dtype,
        x.dtype,
    )


def cast(context: Context, x: Array, *, to: int, **attributes: Any) -> list[Output]:
    return [_convert(context, x, numbered(to), **attributes)]


def cast_like(context: Context, x: Array, like: Array, **attributes: Any) -> list[Output]:
    return [_convert(context, x, like.dtype, **attributes)]


def bit_cast(context: Context, x: Array, *, to: int) -> list[Output]:
    dtype = numbered(to)
    require(bits(dtype.name) == bits(x.dtype.name), "widths_match", x=x.dtype, to=dtype)
    codes = x.view(f"u{x.itemsize}")
    if dtype.kind == "b" and (codes > 1).any():
        context.doubt("a truth value is 0 or 1")
    y = (codes & (2 ** bits(dtype.name) - 1)).view(dtype)
    return [Output(np.asarray(y), dtype)]


OPERATORS = {
    "BitCast": Operator(bit_cast, since=26),
    "Cast": Operator(cast, since=6),
    "CastLike": Operator(cast_like, since=15),
}
