"""Gelu, with or without a bias before it."""

from opconform_reference.axes import broadcast_shape
from opconform_reference.bounds import Output
from opconform_reference.core import Array, Context, Operator, UndefinedResultError, require
from opconform_reference.dtypes import extremes
from opconform_reference.elementwise.activations import gelu
from opconform_reference.rounded import FLOAT32, given


def _gelu(x: Array, bias: Array | None, approximate: str) -> Output:
    total = given(x)
    if bias is not None:
        broadcast_shape(x.shape, bias.shape)
        # The texts name no axis. The kernels take the last (bias_gelu_helper.cc).
        if not x.ndim or bias.shape != x.shape[-1:]:
            raise UndefinedResultError("the bias is not a vector along the last axis")
        total = total + bias
    # At minus infinity the formula gives NaN, and its limit would be as right.
    free = total.value < extremes(x.dtype)[0]
    return gelu(total, approximate).output(x.dtype, FLOAT32, free=free)


def plain_gelu(context: Context, x: Array) -> list[Output]:
    """The text has no formula. The kernel, and the subgraph that it replaces, use erf."""
    return [_gelu(x, None, "none")]


def bias_gelu(context: Context, x: Array, bias: Array) -> list[Output]:
    require(bias.ndim == 1, "bias_is_1d", bias=bias.shape)
    return [_gelu(x, bias, "none")]


def fast_gelu(context: Context, x: Array, bias: Array | None = None) -> list[Output]:
    """The text rounds the constants of the tanh form to six digits, and bias_gelu.cc has them in
    full. The two differ by less than the bound."""
    return [_gelu(x, bias, "tanh")]


OPERATORS = {
    "com.microsoft.BiasGelu": Operator(bias_gelu),
    "com.microsoft.FastGelu": Operator(fast_gelu),
    "com.microsoft.Gelu": Operator(plain_gelu),
}
