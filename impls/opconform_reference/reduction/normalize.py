"""The normalisations."""

import math
from collections.abc import Sequence

import numpy as np

from opconform_reference.axes import along, require_broadcast_to, resolve_axes, resolve_axis
from opconform_reference.bounds import Output
from opconform_reference.core import Array, Context, Ints, Operator, UnknownOperatorError, require
from opconform_reference.dtypes import numbered_float
from opconform_reference.elementwise.activations import single
from opconform_reference.rounded import FLOAT32, Rounded, given, where

EPSILON = single(1e-5)


def moments(x: Rounded, axes: Ints) -> tuple[Rounded, Rounded]:
    """The mean and the variance. ONNX's own functions take E[x^2] - E[x]^2, so it may cancel."""
    mean = x.mean(axes)
    centred = x.value - mean.value
    in_one_pass = (x * x).mean(axes) - mean * mean
    variance = (centred * centred).sum(axes, keepdims=True) / math.prod(
        x.value.shape[a] for a in axes
    )
    return mean, Rounded(np.asarray(variance), in_one_pass.error)


def _inverse_deviation(variance: Rounded, epsilon: float) -> Rounded:
    return 1.0 / (variance + epsilon).through(np.sqrt)


def _per_channel(x: Array, **parameters: Array) -> list[Rounded]:
    channels = x.shape[1] if x.ndim > 1 else 1
    for name, values in parameters.items():
        require(values.shape == (channels,), f"{name}_per_channel", shape=values.shape, x=x.shape)
    return [given(along(values, 1, x.ndim)) for values in parameters.values()]


def batch_normalization(
    context: Context,
    x: Array,
    scale: Array,
    bias: Array,
    input_mean: Array,
    input_var: Array,
    *,
    epsilon: float = EPSILON,
    momentum: float = single(0.9),
    training_mode: int = 0,
) -> list[Output]:
    if context.node.opset < 14 and context.node.outputs > 1:
        raise UnknownOperatorError("the reference trains BatchNormalization from opset 14 on")
    require(training_mode or context.node.outputs == 1, "statistics_need_training")
    gain, shift, *stored = _per_channel(x, scale=scale, bias=bias, mean=input_mean, var=input_var)
    wide = given(x)
    mean, variance = moments(wide, (0, *range(2, x.ndim))) if training_mode else stored
    y = (wide - mean) * _inverse_deviation(variance, epsilon) * gain + shift
    running = (
        old.reshape(-1) * momentum + new.reshape(-1) * (1 - given(momentum))
        for old, new in zip(stored, (mean, variance), strict=True)
    )
    types = (x.dtype, scale.dtype, input_mean.dtype)
    return [
        y.output(*types, free=np.isnan(y.value)),
        *(part.output(input_mean.dtype, x.dtype, FLOAT32) for part in running),
    ]


def _in_groups(x: Array, scale: Array, bias: Array, groups: int, epsilon: float) -> Rounded:
    gain, shift = _per_channel(x, scale=scale, bias=bias)
    grouped = given(x).reshape(len(x), groups, math.prod(x.shape[1:]) // groups)
    mean, variance = moments(grouped, (2,))
    return ((grouped - mean) * _inverse_deviation(variance, epsilon)).reshape(
        *x.shape
    ) * gain + shift


def instance_normalization(
    context: Context, x: Array, scale: Array, bias: Array, *, epsilon: float = EPSILON
) -> list[Output]:
    require(x.ndim >= 3, "input_has_spatial_axes", x=x.shape)
    return [_in_groups(x, scale, bias, x.shape[1], epsilon).output(x.dtype)]


def group_normalization(
    context: Context,
    x: Array,
    scale: Array,
    bias: Array,
    *,
    num_groups: int,
    epsilon: float = EPSILON,
    stash_type: int = 1,
) -> list[Output]:
    divides = x.ndim >= 2 and num_groups > 0 and x.shape[1] % num_groups == 0
    require(divides, "groups_divide_channels", x=x.shape, num_groups=num_groups)
    return [
        _in_groups(x, scale, bias, num_groups, epsilon).output(x.dtype, numbered_float(stash_type))
    ]


def _trailing_axes(context: Context, x: Array, axis: int, *parameters: Array | None) -> Ints:
    axes = tuple(range(resolve_axis(context, axis, x.ndim), x.ndim))
    for values in parameters:
        if values is not None:
            require_broadcast_to(values, x.shape)
    context.facts.update(terms=math.prod(x.shape[axes[0] :]))
    return axes


def layer_normalization(
    context: Context,
    x: Array,
    scale: Array,
    bias: Array | None = None,
    *,
    axis: int = -1,
    epsilon: float = EPSILON,
    stash_type: int = 1,
) -> list[Output]:
    wide, stash = given(x), numbered_float(stash_type)
    mean, variance = moments(wide, _trailing_axes(context, x, axis, scale, bias))
    inverse = _inverse_deviation(variance, epsilon)
    y = (wide - mean) * inverse * scale + (0.0 if bias is None else bias)
    return [y.output(x.dtype, stash), mean.output(stash, x.dtype), inverse.output(stash, x.dtype)]


def rms_normalization(
    context: Context,
    x: Array,
    scale: Array,
    *,
    axis: int = -1,
    epsilon: float = EPSILON,
    stash_type: int = 1,
) -> list[Output]:
    wide, axes = given(x), _trailing_axes(context, x, axis, scale)
    y = wide * _inverse_deviation((wide * wide).mean(axes), epsilon) * scale
    return [y.output(scale.dtype, x.dtype, numbered_float(stash_type))]


def mean_variance_normalization(
    context: Context, x: Array, *, axes: Sequence[int] = (0, 2, 3), epsilon: float = single(1e-9)
) -> list[Output]:
    wide = given(x)
    mean, variance = moments(wide, resolve_axes(context, axes or None, x.ndim))
    y = (wide - mean) / (variance.through(np.sqrt) + epsilon)
    # Without any spread, the formula divides rounding errors by epsilon.
    return [y.output(x.dtype, free=np.broadcast_to(variance.value == 0, x.shape))]


def lp_normalization(context: Context, x: Array, *, axis: int = -1, p: int = 2) -> list[Output]:
    require(p in (1, 2), "p_known", p=p)
    wide, axes = given(x), (resolve_axis(context, axis, x.ndim),)
    norm = abs(wide).sum(axes) if p == 1 else (wide * wide).sum(axes).through(np.sqrt)
    context.facts.update(zero_norm=bool((norm.value == 0).any()))
    return [where(norm.value == 0, 0.0, wide / norm).output(x.dtype)]


def lrn(
    context: Context,
    x: Array,
    *,
    size: int,
    alpha: float = single(1e-4),
    beta: float = 0.75,
    bias: float = 1.0,
) -> list[Output]:
    require(x.ndim >= 3, "input_has_spatial_axes", x=x.shape)
    require(size >= 1, "size_positive", size=size)
    distance = np.arange(x.shape[1]) - np.arange(x.shape[1])[:, None]
    region = (distance >= -((size - 1) // 2)) & (distance <= size // 2)
    wide = given(x)
    # A running sum that adds and subtracts may have passed over every channel.
    squares = (wide * wide).added(lambda v: np.einsum("ci,ni...->nc...", region, v), size)
    squares = Rounded(squares.value, squares.error + (wide * wide).value.sum(1, keepdims=True))
    y = wide / (bias + given(alpha) / size * squares).through(lambda v: v**beta)
    return [y.output(x.dtype, FLOAT32)]


OPERATORS = {
    "BatchNormalization": Operator(batch_normalization, since=9),
    "GroupNormalization": Operator(group_normalization, since=21),
    "InstanceNormalization": Operator(instance_normalization, since=6),
    "LRN": Operator(lrn),
    "LayerNormalization": Operator(layer_normalization, since=17),
    "LpNormalization": Operator(lp_normalization),
    "MeanVarianceNormalization": Operator(mean_variance_normalization, since=9),
    "RMSNormalization": Operator(rms_normalization, since=23),
}
