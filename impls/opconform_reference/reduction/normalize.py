"""The normalisations."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from opconform_reference import bounds
from opconform_reference.arithmetic import is_nan
from opconform_reference.axes import along, require_broadcast_to, resolve_axes, resolve_axis
from opconform_reference.bounds import Limits, Output
from opconform_reference.core import Array, Context, Ints, Operator, UnknownOperatorError, require
from opconform_reference.dtypes import DType, extremes, float_info, numbered_float
from opconform_reference.elementwise.activations import single
from opconform_reference.rounded import FLOAT32, MARGIN, Operand, Rounded, exactly, given, where
from opconform_reference.sums import Sums, row_scale, underflows

EPSILON = single(1e-5)


ADDED_IN_TURN = 1024
"""The moments of so many elements may be added one after another, even in a type of 16 bits."""
CANCELLATION = 2**10
"""E[x^2] - E[x]^2 may cancel until the mean's square is this many times the variance."""


@dataclass(frozen=True)
class Moments:
    """`centred` and `variance` are those of x / `scale`, which keeps float64 squares in range."""

    mean: Rounded
    centred: Rounded
    variance: Rounded
    scale: Array | float
    squares: Callable[[], Array]

    def cancels(self) -> Array:
        """The rows whose mean dwarfs their spread."""
        return np.asarray((self.mean.value / self.scale) ** 2 > CANCELLATION * self.variance.value)

    def _spread(self, rows: Array, shape: Ints) -> Array:
        return np.broadcast_to(rows, self.centred.value.shape).reshape(shape)

    def inverse_deviation(self, epsilon: float) -> Rounded:
        """Of x / `scale` too."""
        return _inverse_deviation(
            self.variance, np.maximum(epsilon / self.scale / self.scale, min(epsilon, 1e-300))
        )

    def output(
        self,
        normalized: Rounded,
        gain: Operand,
        shift: "Operand | None",
        types: Sequence[DType],
        free: Array | bool = False,
    ) -> Output:
        """`normalized` * `gain` + `shift`, in the first of the `types`.

        A mean that is off by d adds d^2 to the variance. So however large d is, the text's formula
        moves a normalized value by no more than 1 and its own size.
        """
        y, shape = normalized * gain, normalized.value.shape
        y = y if shift is None else y + shift

        def limits() -> Limits:
            found = y.limits(*types)
            if (far := self.cancels()).any():
                step = float_info(types[0]).smallest_normal
                rounding = np.abs(y.value) * bounds.BFLOAT16_ROUNDOFF + step
                most = (1 + np.abs(normalized.value)) * np.abs(given(gain).value) + rounding
                most = np.where(self._spread(far, shape), MARGIN * most, np.inf)
                found = replace(
                    found, bound=np.fmin(found.bound, most), near=np.fmin(found.near, most)
                )
            overflows = self.squares() > min(extremes(kind)[1] for kind in types)
            if overflows.any():
                mask = self._spread(overflows, shape)
                found = bounds.imprecise_where(
                    mask, y.value, [np.nan, 0 if shift is None else given(shift).value], found
                )
            return bounds.unspecified_where(np.asarray(free), found)

        return Output(y.value, types[0], limits)

    def statistic(self, y: Rounded, types: Sequence[DType]) -> Output:
        """An output with one value for each row, which an overflow may have made anything."""

        def limits() -> Limits:
            overflows = self.squares() > min(extremes(kind)[1] for kind in types)
            others = (0, np.inf, -np.inf, np.nan)
            mask = overflows.reshape(y.value.shape)
            return bounds.imprecise_where(mask, y.value, others, y.limits(*types))

        return Output(y.value, types[0], limits)


def moments(x: Array, axes: Ints, epsilon: float, centres: bool = True) -> Moments:
    """The texts take the mean off before they square, unless nothing `centres`."""
    scale, count = np.maximum(row_scale(x, axes), 1), math.prod(x.shape[a] for a in axes)
    wide = given(x if count > ADDED_IN_TURN else x.astype(np.float64)).scaled(1 / scale)
    mean_square = partial(_mean_square, wide.value, axes, count)

    def squares() -> Array:
        return np.asarray(mean_square() * count * scale * scale)

    if not centres:
        return Moments(exactly(0), wide, (wide * wide).mean(axes), scale, squares)
    mean = wide.mean(axes)
    centred = wide - mean
    if x.dtype == np.float64:
        # Our own mean is rounded too, which a second one takes off.
        rest = centred.value.sum(axes, keepdims=True) / count
        centred = Rounded(centred.value - rest, np.asarray, centred)
    variance = _mean_square(centred.value, axes, count)

    def error(of_mean: Array) -> Array:
        size, floor = mean_square(), variance + epsilon / scale / scale
        steps = Sums.of_root(np.ones(()), 1, count).error(wide.roundoff, MARGIN) + 6
        in_one_pass = steps * size + 2 * np.abs(mean.value) * of_mean + mean.value**2 + variance
        # A mean that is off by d adds d^2. In two passes or one, the variance is then no better.
        from_mean = MARGIN * of_mean**2 * min(bounds.roundoff(x.dtype), bounds.FLOAT32_ROUNDOFF)
        cancelled = np.minimum(1, CANCELLATION * floor / size)
        return np.asarray(in_one_pass * cancelled + from_mean)

    return Moments(mean.scaled(scale), centred, Rounded(variance, error, mean), scale, squares)


def _mean_square(x: Array, axes: Ints, count: int) -> Array:
    return np.asarray((x * x).sum(axes, keepdims=True) / count)


def _inverse_deviation(variance: Rounded, epsilon: Operand) -> Rounded:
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
    types, axes = (x.dtype, scale.dtype, input_mean.dtype), (0, *range(2, x.ndim))
    if not training_mode:
        y = (given(x) - stored[0]) * _inverse_deviation(stored[1], epsilon) * gain + shift
        return [y.output(*types, free=np.isnan(y.value) & ~is_nan(x))]
    found = moments(x, axes, epsilon)
    normalized = found.centred * found.inverse_deviation(epsilon)
    free = np.isnan(normalized.value) & ~is_nan(x).any(axes, keepdims=True)
    current = (found.mean, found.variance.scaled(found.scale).scaled(found.scale))
    running = (
        old.reshape(-1) * momentum + new.reshape(-1) * (1 - given(momentum))
        for old, new in zip(stored, current, strict=True)
    )
    return [
        found.output(normalized, gain, shift, types, free),
        *(found.statistic(part, (input_mean.dtype, x.dtype, FLOAT32)) for part in running),
    ]


def _in_groups(
    x: Array, scale: Array, bias: Array, groups: int, epsilon: float, *precisions: DType
) -> Output:
    gain, shift = _per_channel(x, scale=scale, bias=bias)
    found = moments(x.reshape(len(x), groups, math.prod(x.shape[1:]) // groups), (2,), epsilon)
    normalized = (found.centred * found.inverse_deviation(epsilon)).reshape(*x.shape)
    return found.output(normalized, gain, shift, (x.dtype, *precisions))


def instance_normalization(
    context: Context, x: Array, scale: Array, bias: Array, *, epsilon: float = EPSILON
) -> list[Output]:
    require(x.ndim >= 3, "input_has_spatial_axes", x=x.shape)
    return [_in_groups(x, scale, bias, x.shape[1], epsilon)]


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
    return [_in_groups(x, scale, bias, num_groups, epsilon, numbered_float(stash_type))]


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
    stash = numbered_float(stash_type)
    found = moments(x, _trailing_axes(context, x, axis, scale, bias), epsilon)
    inverse, shift = found.inverse_deviation(epsilon), 0.0 if bias is None else bias
    statistics = (found.mean, inverse.scaled(1 / found.scale))
    return [
        found.output(found.centred * inverse, scale, shift, (x.dtype, stash)),
        *(found.statistic(part, (stash, x.dtype)) for part in statistics),
    ]


def rms_normalization(
    context: Context,
    x: Array,
    scale: Array,
    *,
    axis: int = -1,
    epsilon: float = EPSILON,
    stash_type: int = 1,
) -> list[Output]:
    found = moments(x, _trailing_axes(context, x, axis, scale), epsilon, centres=False)
    types = (scale.dtype, x.dtype, numbered_float(stash_type))
    return [found.output(found.centred * found.inverse_deviation(epsilon), scale, None, types)]


def mean_variance_normalization(
    context: Context, x: Array, *, axes: Sequence[int] = (0, 2, 3), epsilon: float = single(1e-9)
) -> list[Output]:
    over = resolve_axes(context, axes or None, x.ndim)
    found = moments(x, over, 0)
    y = found.centred / (found.variance.through(np.sqrt) + epsilon / found.scale)
    # Without any spread, or with one whose square underflows, it divides roundings by epsilon.
    free = found.variance.value < (float_info(x.dtype).smallest_normal if x.itemsize > 2 else 1e-30)
    if context.node.opset >= 13 and x.itemsize > 2 and epsilon > 0:
        # Zeros have no roundings. Older texts have no epsilon, and float16 cannot hold it.
        free = free & (x != 0).any(tuple(over), keepdims=True)
    return [found.output(y, exactly(1), None, [x.dtype], np.broadcast_to(free, x.shape))]


def lp_normalization(context: Context, x: Array, *, axis: int = -1, p: int = 2) -> list[Output]:
    require(p in (1, 2), "p_known", p=p)
    axes = (resolve_axis(context, axis, x.ndim),)
    scale = row_scale(x, axes)
    wide = given(x).scaled(1 / scale)
    norm = abs(wide).sum(axes) if p == 1 else (wide * wide).sum(axes).through(np.sqrt)
    context.facts.update(zero_norm=bool((norm.value == 0).any()))
    y, size = where(norm.value == 0, 0.0, wide / norm), norm.value * scale

    def limits() -> Limits:
        """The text divides by the root of a sum of powers, which can leave the type's range."""
        found, lost = y.limits(x.dtype), underflows(size, p, x.shape[axis], x.dtype)
        found = replace(found, near=np.where(lost, np.inf, found.near)) if lost.any() else found
        overflows = size > (0.99 * extremes(x.dtype)[1]) ** (1 / p)
        return bounds.imprecise_where(overflows, y.value, [0], found)

    return [Output(y.value, x.dtype, limits)]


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
    channels, before = x.shape[1], (size - 1) // 2

    def nearby(values: Array) -> Array:
        total = np.zeros(values.shape)
        for shift in range(max(-before, 1 - channels), min(size - before, channels)):
            start, stop = max(0, -shift), min(channels, channels - shift)
            total[:, start:stop] += values[:, start + shift : stop + shift]
        return total

    wide = given(x)
    square = wide * wide
    sums = square.added(nearby, size)
    # A running sum that adds and subtracts may have passed over every channel.
    passed = square.value.sum(1, keepdims=True)
    sums = Rounded(sums.value, lambda error: error + passed, sums)
    y = wide / (bias + given(alpha) / size * sums).through(lambda v: v**beta)
    overflows = sums.value > 0.99 * min(extremes(x.dtype)[1], extremes(FLOAT32)[1])
    with_overflow = partial(bounds.imprecise_where, overflows, y.value, [0, np.nan])
    return [bounds.with_limits(y.output(x.dtype, FLOAT32), with_overflow)]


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
