"""An output with its error bounds. `docs/error-bounds.md` derives them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any, TypeAlias

import ml_dtypes
import numpy as np

from opconform_reference.core import Array, Ints
from opconform_reference.dtypes import float_info, is_float
from opconform_reference.slices import LARGE, Index, Slices

FLOAT64_ROUNDOFF = 2.0**-53
FLOAT32_ROUNDOFF = 2.0**-24
BFLOAT16_ROUNDOFF = 2.0**-8

Limit: TypeAlias = Array | float


@dataclass(frozen=True)
class Limits:
    """How far each element of an answer may be from the reference's value.

    Within `bound` of the value, or of one in `also`, an element is right; an infinite bound
    leaves it unspecified. Within `near` of those or of one in `tipped`, it is imprecise.
    Where `signed` is set, a zero must have the value's sign.
    """

    bound: Limit = 0.0
    near: Limit = 0.0
    also: Sequence[Array] = ()
    tipped: Sequence[Array] = ()
    signed: Array | bool = False


@dataclass(frozen=True)
class Dependence:
    """Another output of the node has several right answers, and the one chosen binds this one.

    `given` takes a right answer for the `leader`, and returns what is then expected.
    """

    leader: "Output"
    given: Callable[[Array], "Output"]


@dataclass(frozen=True)
class Output:
    """`value` is float64 where the operator rounds, and otherwise already of `dtype`.

    The `limits` speak of each element on its own. Two more fields tie elements together: along the
    axis `any_order` they are a permutation of the value's, and `depends` ties them to another
    output.
    """

    value: Array
    dtype: np.dtype[Any]
    derive_limits: Callable[[], Limits] = Limits
    any_order: int | None = None
    depends: Dependence | None = None

    @cached_property
    def limits(self) -> Limits:
        """Derived on demand: it costs more than the value, and an equal answer needs none."""
        with np.errstate(all="ignore"):
            return self.derive_limits()

    def stored(self) -> Array:
        """The value as a tensor of the output's type."""
        if self.value.dtype == self.dtype:
            return self.value
        with np.errstate(all="ignore"):
            return (self.value if is_float(self.dtype) else np.rint(self.value)).astype(self.dtype)

    def reshaped(self, shape: Ints) -> "Output":
        """The same elements, each with its own limits."""

        def moved(part: Any) -> Any:
            return np.broadcast_to(part, self.value.shape).reshape(shape) if np.ndim(part) else part

        def limits() -> Limits:
            own = self.limits
            also, tipped = list(map(moved, own.also)), list(map(moved, own.tipped))
            return Limits(moved(own.bound), moved(own.near), also, tipped, moved(own.signed))

        return Output(self.value.reshape(shape), self.dtype, limits)

    def ordered_by(self, keys: Array) -> "Output":
        """The permutation along `any_order` whose elements rank as the `keys` do."""
        axis = self.any_order

        def ranking(array: Array) -> Array:
            return np.argsort(array.astype(np.float64) if is_float(array.dtype) else array, axis)

        order = np.take_along_axis(ranking(self.value), ranking(ranking(keys)), axis)

        def moved(part: Limit) -> Array:
            return np.take_along_axis(np.broadcast_to(part, order.shape), order, axis)

        def limits() -> Limits:
            return Limits(moved(self.limits.bound), moved(self.limits.near))

        return Output(moved(self.value), self.dtype, limits)


@cache
def _precision(dtype: np.dtype[Any]) -> tuple[float, float]:
    """The unit roundoff of a type, with the reference's own, and its smallest step."""
    info = float_info(dtype)
    return float(info.eps) / 2 + FLOAT64_ROUNDOFF, float(info.smallest_subnormal)


def roundoff(dtype: np.dtype[Any]) -> float:
    return _precision(dtype)[0]


def summation_steps(terms: int) -> float:
    """The error of a sum of `terms` products, in roundoffs of the sum of their magnitudes.

    The worst case is `terms`; independent roundings grow with its square root. Three more
    cover rounding both operands and the result.
    """
    return min(terms, 3 * math.sqrt(terms)) + 3


def quantum(values: Array, of_zeros: float = 1.0) -> float:
    """The largest power of two that divides every finite value."""
    flat = values.astype(np.float64).ravel()
    mantissa, exponent = np.frexp(flat[np.isfinite(flat) & (flat != 0)])
    if not mantissa.size:
        return of_zeros
    digits = np.ldexp(np.abs(mantissa), 53).astype(np.int64)
    return float(np.ldexp((digits & -digits).astype(np.float64), exponent - 53).min())


def exact_sums(magnitude: Array, step_of: Callable[[Callable[[Array], float]], float]) -> Array:
    """`never_rounds`, where `step_of` makes the step from a measure of each operand's quantum.

    A few elements have no smaller quantum than all, and on general data they settle the matter.
    """
    hopeful = never_rounds(magnitude, step_of(lambda values: quantum(values.flat[:64], np.inf)))
    if not (hopeful & (magnitude > 0)).any():
        return np.asarray(magnitude == 0)
    return never_rounds(magnitude, step_of(quantum))


def never_rounds(magnitude: Array, step: float) -> Array:
    """Where sums of multiples of `step`, up to `magnitude`, are exact even in bfloat16."""
    return magnitude <= step / BFLOAT16_ROUNDOFF


def rounding_limits(
    dtype: np.dtype[Any], per_roundoff: Array, exact: Array | bool, fixed: Limit = 0.0
) -> Limits:
    """Limits for an error of `per_roundoff` * u + `fixed`, in a type with roundoff u.

    Where the arithmetic is `exact`, no type has an excuse beyond float32 rounding.
    """
    own, smallest = _precision(dtype)
    fixed = fixed + 4 * smallest
    exact = exact if np.any(exact) else False
    coarsest = np.where(exact, FLOAT32_ROUNDOFF, BFLOAT16_ROUNDOFF) + FLOAT64_ROUNDOFF
    bound = per_roundoff * np.minimum(own, coarsest) + fixed
    near = per_roundoff * coarsest + fixed
    # An infinity or NaN among the terms must come out as such; it does not lift the bound.
    if (finite := np.isfinite(near)).all():
        return Limits(bound, near)
    return Limits(np.where(finite, bound, 0.0), np.where(finite, near, 0.0))


def farther_neighbour(y: Array, slack: Limit) -> Array:
    """The distance to the farther of the integers around y, which admits no third one."""
    return np.asarray(np.maximum(y - np.floor(y - slack), np.ceil(y + slack) - y))


def joined_limits(
    slices: Slices, value: Array, limits_of: Callable[[Index], Limits], *others: np.dtype[Any]
) -> Limits:
    """The limits of a whole value, from those of each slice.

    They are held in float32, unless the value or one of the `others` has a type of 64 bits.
    """
    if len(indices := slices.indices) == 1:
        return limits_of(indices[0])
    held = np.float64 if 8 in (kind.itemsize for kind in (value.dtype, *others)) else np.float32
    arrays: dict[str, Array] = {}
    answers: dict[str, list[Array]] = {"also": [], "tipped": []}
    for index in indices:
        part = limits_of(index)
        for name, kind in (("bound", held), ("near", held), ("signed", bool)):
            if np.any(limit := getattr(part, name)):
                if name not in arrays:
                    arrays[name] = np.zeros(value.shape, kind)
                arrays[name][index] = limit
        for name, wholes in answers.items():
            for number, answer in enumerate(getattr(part, name)):
                if number == len(wholes):
                    wholes.append(value.copy())
                wholes[number][index] = answer
    bound, near = arrays.get("bound", 0.0), arrays.get("near", 0.0)
    return Limits(bound, near, answers["also"], answers["tipped"], arrays.get("signed", False))


def in_slices(
    slices: Slices, compute: Callable[[Index], Output], dtype: np.dtype[Any], *others: np.dtype[Any]
) -> Output:
    """Each slice is computed again for its limits, since keeping it would keep its copies too."""
    value = slices.joined(lambda index: compute(index).value)
    return Output(
        value,
        dtype,
        lambda: joined_limits(slices, value, lambda index: compute(index).limits, *others),
    )


def in_float32(output: Output) -> Output:
    """With a value of half the size, and limits that make up for its rounding."""
    with np.errstate(over="ignore"):
        value = output.value.astype(np.float32)

    def limits() -> Limits:
        shift = np.where(np.isfinite(output.value), np.abs(value - output.value), 0)
        own = output.limits
        return replace(own, bound=own.bound + shift, near=own.near + shift)

    return Output(value, output.dtype, limits)


def copy_limits(value: Array) -> Limits:
    """Limits for moved data: nothing may change, and a trip through bfloat16 is imprecise."""
    if not is_float(value.dtype):
        return Limits()
    if value.size > LARGE:
        return joined_limits(Slices.of(value.shape), value, lambda i: _float_copy_limits(value[i]))
    return _float_copy_limits(value)


def _float_copy_limits(value: Array) -> Limits:
    wide = value.astype(np.float64)
    rounds = np.isfinite(wide) & (wide.astype(ml_dtypes.bfloat16).astype(np.float64) != wide)
    return Limits(near=np.where(rounds, np.abs(wide) * BFLOAT16_ROUNDOFF, 0.0))


def copied(value: Array) -> Output:
    value = np.asarray(value)
    return Output(value, value.dtype, lambda: copy_limits(value))


def with_limits(output: Output, change: Callable[[Limits], Limits]) -> Output:
    return replace(output, derive_limits=lambda: change(output.limits))


def _only_where(mask: Array, value: Array, others: Sequence[Limit]) -> list[Array]:
    if not mask.any():
        return []
    return [np.where(mask, np.asarray(other).astype(value.dtype), value) for other in others]


def right_where(mask: Array, value: Array, others: Sequence[Limit], limits: Limits) -> Limits:
    """Where `mask` is set, each of the `others` is as right as the value."""
    return replace(limits, also=[*limits.also, *_only_where(mask, value, others)])


def imprecise_where(mask: Array, value: Array, others: Sequence[Limit], limits: Limits) -> Limits:
    """Where `mask` is set, each of the `others` is imprecise and not wrong."""
    return replace(limits, tipped=[*limits.tipped, *_only_where(mask, value, others)])


def overflowing_where(
    mask: Array, value: Array, limits: Limits, has_finite_terms: bool = False
) -> Limits:
    """Where a step of the text's own formula overflows, to do so too is imprecise."""
    if not mask.any():
        return limits
    return imprecise_where(
        mask & (has_finite_terms | np.isfinite(value)), value, (np.inf, -np.inf, np.nan), limits
    )


def unspecified_where(mask: Array, limits: Limits) -> Limits:
    """Accept any value where `mask` is set."""
    if not mask.any():
        return limits
    bound, near = (np.where(mask, np.inf, limit) for limit in (limits.bound, limits.near))
    return replace(limits, bound=bound, near=near, signed=limits.signed & ~mask)
