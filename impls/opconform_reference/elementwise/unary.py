"""Mathematical functions of one argument."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np

from opconform_reference import bounds
from opconform_reference.arithmetic import comparable, is_nan, or_at_nan, selected, whole
from opconform_reference.bounds import Limits, Output
from opconform_reference.core import Array, Context, Operator, UndefinedResultError
from opconform_reference.dtypes import is_float
from opconform_reference.rounded import given

Function = Callable[[Array], Array]


_ERF_STEP, _ERF_END = 2.0**-10, 6


@cache
def _erf_series() -> list[Array]:
    """Taylor's coefficients at each step, highest first. The derivatives are Hermite functions."""
    at = np.arange(_ERF_END / _ERF_STEP + 1) * _ERF_STEP
    slope = 2 / math.sqrt(math.pi) * np.exp(-at * at)
    higher = [np.polynomial.Hermite.basis(n)(-at) / math.factorial(n + 1) for n in range(5)]
    return [*(slope * factor for factor in reversed(higher)), np.array(list(map(math.erf, at)))]


def erf(x: Array) -> Array:
    """NumPy has none, and `math.erf` on each element takes twice as long."""
    size = np.minimum(np.abs(x), _ERF_END)
    steps = np.rint(np.fmin(size, _ERF_END) / _ERF_STEP)
    rest, index = size - steps * _ERF_STEP, steps.astype(np.intp)
    y, *lower = (coefficients.take(index) for coefficients in _erf_series())
    for coefficient in lower:
        y *= rest
        y += coefficient
    return np.asarray(np.copysign(y, x))


@dataclass(frozen=True)
class Smooth:
    """With a `floor`, an identity such as (e^x - e^-x) / 2 may serve, which cancels near zero.

    `total` says that the text gives NaN outside the domain, and `signed` that it keeps minus zero.
    """

    function: Function
    floor: float = 1
    total: bool = False
    signed: bool = False
    input_roundoffs: float = np.inf

    def __call__(self, context: Context, x: Array) -> list[Output]:
        if not is_float(x.dtype):
            raise UndefinedResultError("the text does not say what becomes of integers")
        wide = given(x, self.input_roundoffs)
        y = wide.through(self.function, self.floor)
        outside = np.isnan(y.value) & ~np.isnan(wide.value) & (not self.total)
        return [y.output(x.dtype, free=outside, signed=self.signed and wide.value == 0)]


def _periodic(function: Function, context: Context, x: Array) -> list[Output]:
    """A large angle does not excuse any result, but to reduce it coarsely is only imprecise."""
    (y,) = Smooth(function, input_roundoffs=128)(context, x)

    def with_coarse_reduction(limits: Limits) -> Limits:
        coarse = np.abs(comparable(x)) * (4 * bounds.FLOAT32_ROUNDOFF) * (1 + y.value**2)
        return replace(limits, near=np.fmax(limits.near, coarse))

    return [bounds.with_limits(y, with_coarse_reduction)]


def _to_whole(function: Function, context: Context, x: Array) -> list[Output]:
    wide = x.astype(np.float64)
    y = np.asarray(function(wide)).astype(x.dtype)
    # Ceil and Floor promise to keep minus zero from opset 13 on.
    signed = (wide == 0) & (context.node.opset >= 13 or function is np.rint)
    return [Output(y, x.dtype, lambda: replace(bounds.copy_limits(y), signed=signed))]


def _with_sign(function: Function, context: Context, x: Array) -> list[Output]:
    if not is_float(x.dtype):
        return [whole(function, x)]
    return [selected(function(comparable(x)), x.dtype)]


def sign(context: Context, x: Array) -> list[Output]:
    return [or_at_nan(selected(np.sign(comparable(x)), x.dtype), is_nan(x), lambda: (-1, 0, 1))]


_SMOOTH: dict[str, Callable[..., list[Output]]] = {
    "Acos": Smooth(np.arccos),
    "Acosh": Smooth(np.arccosh),
    "Asin": Smooth(np.arcsin),
    "Asinh": Smooth(np.arcsinh),
    "Atan": Smooth(np.arctan),
    "Atanh": Smooth(np.arctanh),
    "Cos": partial(_periodic, np.cos),
    "Cosh": Smooth(np.cosh),
    "Erf": Smooth(erf),
    "Exp": Smooth(np.exp, floor=0),
    "Expm1": Smooth(np.expm1, floor=0, signed=True),
    "Log": Smooth(np.log, floor=0),
    "Log1p": Smooth(np.log1p, floor=0, total=True, signed=True),
    "Reciprocal": Smooth(np.reciprocal, floor=0),
    "Sin": partial(_periodic, np.sin),
    "Sinh": Smooth(np.sinh),
    "Sqrt": Smooth(np.sqrt, floor=0, total=True),
    "Tan": partial(_periodic, np.tan),
    "Tanh": Smooth(np.tanh),
}
OPERATORS = {
    **{op: Operator(function, since=6) for op, function in _SMOOTH.items()},
    "Abs": Operator(partial(_with_sign, np.abs), since=6),
    "Neg": Operator(partial(_with_sign, np.negative), since=6),
    "Ceil": Operator(partial(_to_whole, np.ceil), since=6),
    "Floor": Operator(partial(_to_whole, np.floor), since=6),
    "Round": Operator(partial(_to_whole, np.rint), since=11),
    "Sign": Operator(sign, since=9),
}
