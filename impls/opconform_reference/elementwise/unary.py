"""Mathematical functions of one argument."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from opconform_reference import bounds
from opconform_reference.arithmetic import comparable, is_nan, selected, whole
from opconform_reference.bounds import Output
from opconform_reference.core import Array, Context, Operator, UndefinedResultError
from opconform_reference.dtypes import is_float
from opconform_reference.rounded import given

Function = Callable[[Array], Array]


def erf(x: Array) -> Array:
    return np.fromiter(map(math.erf, np.ravel(x).tolist()), float, np.size(x)).reshape(np.shape(x))


@dataclass(frozen=True)
class Smooth:
    """With a `floor`, an identity such as (e^x - e^-x) / 2 may serve, which cancels near zero.

    `total` says that the text gives NaN outside the domain, and `signed` that it keeps minus zero.
    """

    function: Function
    floor: float = 1
    total: bool = False
    signed: bool = False

    def __call__(self, context: Context, x: Array) -> list[Output]:
        if not is_float(x.dtype):
            raise UndefinedResultError("the text does not say what becomes of integers")
        wide = given(x)
        y = wide.through(self.function, self.floor)
        outside = np.isnan(y.value) & ~np.isnan(wide.value) & (not self.total)
        return [y.output(x.dtype, free=outside, signed=self.signed & (wide.value == 0))]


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
    return [selected(np.sign(comparable(x)), x.dtype, is_nan(x))]


_SMOOTH = {
    "Acos": Smooth(np.arccos),
    "Acosh": Smooth(np.arccosh),
    "Asin": Smooth(np.arcsin),
    "Asinh": Smooth(np.arcsinh),
    "Atan": Smooth(np.arctan),
    "Atanh": Smooth(np.arctanh),
    "Cos": Smooth(np.cos),
    "Cosh": Smooth(np.cosh),
    "Erf": Smooth(erf),
    "Exp": Smooth(np.exp, floor=0),
    "Expm1": Smooth(np.expm1, floor=0, signed=True),
    "Log": Smooth(np.log, floor=0),
    "Log1p": Smooth(np.log1p, floor=0, total=True, signed=True),
    "Reciprocal": Smooth(np.reciprocal, floor=0),
    "Sin": Smooth(np.sin),
    "Sinh": Smooth(np.sinh),
    "Sqrt": Smooth(np.sqrt, floor=0, total=True),
    "Tan": Smooth(np.tan),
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
