"""What the attention operators share: scores, their softmax, and the rows of a cache."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from opconform_reference import bounds
from opconform_reference.bounds import Output
from opconform_reference.core import Array, Ints, require
from opconform_reference.dtypes import DType
from opconform_reference.elementwise.activations import tanh
from opconform_reference.linalg.attention import merge_heads
from opconform_reference.linalg.recurrent import WIDE
from opconform_reference.reduction.softmax import softmax
from opconform_reference.rounded import MARGIN, Rounded, given, joined, where
from opconform_reference.sums import Sums

SLICE = 2**18
"""So many scores or weights are worked on at a time."""
ABSORBING = -(2.0**24)
"""A bias below this leaves nothing of the score that float32 adds it to."""


def in_slices(formula: Callable[..., Rounded], count: int, cost: int, *inputs: Rounded) -> Rounded:
    """`formula(part, *inputs)` for parts of range(count), joined along axis 1.

    Each input is cut in proportion along that axis. A part's steps are computed again for its
    error, so that only those of one part are in memory. One of the `count` has `cost` elements.
    """
    step = max(1, SLICE // max(1, cost))
    if step >= count:
        return formula(slice(0, count), *inputs)
    parts = [slice(start, min(start + step, count)) for start in range(0, count, step)]

    def computed(part: slice, errors: tuple[Array, ...]) -> Rounded:
        def cut(array: Array) -> Array:
            share = array.shape[1] // count
            return array[:, part.start * share : part.stop * share]

        pairs = zip(inputs, errors, strict=True)
        return formula(
            part, *(Rounded(cut(x.value), cut(e), roundoff=x.roundoff) for x, e in pairs)
        )

    def error(*carried: Array) -> Array:
        return np.concatenate([computed(part, carried).error for part in parts], 1)

    unread = tuple(np.broadcast_to(0.0, x.value.shape) for x in inputs)
    values, roundoff = [], 0.0
    for part in parts:
        found = computed(part, unread)
        values.append(found.value)
        roundoff = found.roundoff
    return Rounded(np.concatenate(values, 1), error, *inputs, roundoff=roundoff)


def _products(q: Rounded, k: Rounded) -> Rounded:
    """As in a wide recurrent state, the errors of a head's elements count as independent.

    Those of a projection would otherwise excuse several percent of the result.
    """
    x, y, roundoff = q.value, k.value.swapaxes(2, 3), max(q.roundoff, k.roundoff)
    if x.shape[3] < WIDE:
        return q @ k.swapped()
    product = x @ y

    def carried(left: Array, right: Array) -> Array:
        return np.asarray(np.maximum(np.sqrt(left**2 @ right**2), np.abs(left @ right)))

    def error(a: Array, b: Array) -> Array:
        sums = Sums(product, np.abs(x) @ np.abs(y), lambda: x**2 @ y**2, x.shape[3])
        own = sums.error(roundoff, MARGIN)
        return np.asarray(carried(a, y) + carried(x, b.swapaxes(2, 3)) + own)

    return Rounded(product, error, q, k)


@dataclass(frozen=True)
class Scoring:
    """How queries and keys become weights.

    `visible` and each of the `biases` have four axes, and broadcast to (batch, heads, queries,
    keys). `sinks` has a further logit for each head, which belongs to no value.
    """

    q: Rounded
    k: Rounded
    visible: Array
    biases: list[Array]
    scale: float | None
    softcap: float = 0.0
    sinks: Array | None = None

    @property
    def shape(self) -> Ints:
        return (*self.q.value.shape[:3], self.k.value.shape[2])

    @property
    def _group(self) -> int:
        return int(self.shape[1] // self.k.value.shape[1])

    def _heads(self, part: slice) -> slice:
        return slice(part.start * self._group, part.stop * self._group)

    def _repeated(self, x: Rounded) -> Rounded:
        return x if x.value.shape[1] == 1 else x.moved(lambda a: a.repeat(self._group, 1))

    def _logits(self, part: slice, q: Rounded, k: Rounded) -> Rounded:
        # The kernels take a scale of 0 for the default, and cap before they add a bias.
        x = _products(q, self._repeated(k)) * (self.scale or 1 / math.sqrt(q.value.shape[3]))
        x = self.softcap * tanh(x / self.softcap) if self.softcap > 0 else x
        for bias in self.biases:
            x = x + (bias[:, self._heads(part)] if bias.shape[1] > 1 else bias)
        return x if self.visible.all() else where(self.visible, x, -np.inf)

    def _weights(self, part: slice, q: Rounded, k: Rounded) -> Rounded:
        x = self._logits(part, q, k)
        if self.sinks is not None:
            sinks = self.sinks[self._heads(part), None, None]
            column = given(np.broadcast_to(sinks, (*x.value.shape[:3], 1)))
            return softmax(joined([x, column], np.concatenate, 3), 3)[..., :-1]
        is_blind = np.isneginf(x.value).all(3, keepdims=True)
        return where(is_blind, 0.0, softmax(x, 3)) if is_blind.any() else softmax(x, 3)

    def _sliced(self, formula: Callable[..., Rounded], *more: Rounded) -> Rounded:
        count = self.k.value.shape[1]
        return in_slices(formula, count, math.prod(self.shape) // count, self.q, self.k, *more)

    def logits(self) -> Rounded:
        return self._sliced(self._logits)

    def weights(self) -> Rounded:
        return self._sliced(self._weights)

    def blind(self, unmasked: Array | bool = True) -> Array:
        """The queries that are left with no key. Kernels give them zeros, a mean or NaN."""
        seen = self.visible & unmasked
        for bias in self.biases:
            seen = seen & ~(bias.astype(np.float32, copy=False) < ABSORBING)
        return np.broadcast_to(~seen.any(3, keepdims=True), (*self.shape[:3], 1))

    def output(self, v: Rounded, dtype: DType, free: Array) -> Output:
        """The weighted values as (batch, queries, hidden), but for the `free` queries."""

        def mixed(part: slice, q: Rounded, k: Rounded, values: Rounded) -> Rounded:
            return self._weights(part, q, k) @ self._repeated(values)

        y = self._sliced(mixed, v)
        merged = merge_heads(y)
        spread = np.broadcast_to(free, y.value.shape).swapaxes(1, 2).reshape(merged.value.shape)
        return merged.output(dtype, free=spread)


def require_bias_shape(bias: Array, shape: Ints) -> None:
    fits = bias.ndim == 4 and bias.shape[2:] == shape[2:]
    fits = fits and bias.shape[0] in (1, shape[0]) and bias.shape[1] in (1, shape[1])
    require(fits, "bias_matches_scores", bias=bias.shape, scores=shape)


def cache_rows(x: Rounded, rows: Array, used: Array, items: Array | None = None) -> Rounded:
    """For each item, the `rows` along axis 2, with zeros where they are not `used`.

    With `items`, each row comes from that item of the batch.
    """
    source = np.arange(len(rows))[:, None] if items is None else items

    def pick(array: Array) -> Array:
        picked = array[source, :, np.where(used, rows, 0)].swapaxes(1, 2)
        return np.where(used[:, None, :, None], picked, 0)

    return x.moved(pick)


def cache_output(x: Rounded, dtype: DType, is_copy: bool, free: Array | bool = False) -> Output:
    """A present state, which is exact if nothing was computed on its way."""
    mask = np.broadcast_to(free, x.value.shape)
    if not is_copy:
        return x.output(dtype, free=mask)
    exact = bounds.copied(x.value.astype(dtype))
    return bounds.with_limits(exact, partial(bounds.unspecified_where, mask))
