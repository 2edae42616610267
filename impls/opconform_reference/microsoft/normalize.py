"""Layer norms of a residual sum or of embeddings, and the forerunner of RMSNormalization.

The texts give no formula. It is that of skip_layer_norm.cc, embed_layer_norm.cc and
layer_norm_impl.cc: epsilon is added to the variance under the root, and the output called
"inverse standard variance" is one over that root.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

import numpy as np

from opconform_reference import bounds
from opconform_reference.arithmetic import selected
from opconform_reference.axes import require_broadcast_to, resolve_axis
from opconform_reference.bounds import Limits, Output
from opconform_reference.core import Array, Context, Operator, UndefinedResultError, require
from opconform_reference.dtypes import DType, extremes, numbered_float
from opconform_reference.elementwise.activations import single
from opconform_reference.elementwise.binary import sum_of
from opconform_reference.reduction.normalize import EPSILON, Moments, moments
from opconform_reference.rounded import FLOAT32, Rounded

BERT_EPSILON = single(1e-12)


def _moments_of_sum(
    total: Array, error: Array, dtype: DType, epsilon: float, centres: bool
) -> Moments:
    """Those of the rows of an exact sum, which an engine holds in `dtype` and off by `error`."""
    last = (total.ndim - 1,)
    exact = moments(total, last, epsilon, centres)

    @cache
    def stored() -> Moments:
        return moments(np.clip(total, *extremes(dtype)).astype(dtype), last, epsilon, centres)

    def of_mean() -> Array:
        return np.asarray(error.mean(-1, keepdims=True) * centres)

    def of_variance() -> Array:
        moved = error * (2 * np.abs(exact.centred.value) + error * bounds.roundoff(dtype))
        return np.asarray(stored().variance.error + moved.mean(-1, keepdims=True))

    return replace(
        exact,
        mean=Rounded(exact.mean.value, lambda: stored().mean.error + of_mean()),
        centred=Rounded(exact.centred.value, lambda: stored().centred.error + error + of_mean()),
        variance=Rounded(exact.variance.value, of_variance),
    )


def _normalized_sum(
    context: Context,
    terms: Sequence[Array],
    gamma: Array,
    beta: Array | None,
    epsilon: float,
    centres: bool = True,
) -> list[Output]:
    """The result, the mean, the inverse deviation, and the sum itself."""
    (total,), dtype = sum_of(context, *terms), gamma.dtype
    if not total.value.shape[-1]:
        raise UndefinedResultError("the rows are empty")
    if epsilon < 0:
        raise UndefinedResultError("epsilon is negative")
    # In any order, the operands and each addition round at most the sum of the magnitudes.
    error = len(terms) * np.asarray(sum(np.abs(term.astype(np.float64)) for term in terms))
    found = _moments_of_sum(total.value, error, dtype, epsilon, centres)
    inverse, variance = found.inverse_deviation(epsilon), found.variance.value
    # Where rounding the sum can make the whole spread of a row, nothing of the result is left.
    rounding = error.max(-1, keepdims=True) * bounds.roundoff(dtype)
    lost = (variance > 0) & (rounding**2 > variance + epsilon)
    y = found.output(found.centred * inverse, gamma, beta, [dtype], lost)
    # The texts speak of a saved mean. Where none is taken off, the kernel saves zero.
    no_mean = selected(np.zeros(variance.shape), FLOAT32, free=True)
    mean = found.statistic(found.mean, (FLOAT32, dtype)) if centres else no_mean
    saved = found.statistic(inverse, (FLOAT32, dtype))
    return [y, mean, bounds.with_limits(saved, partial(bounds.unspecified_where, lost)), total]


def _require_vectors(hidden: int, **vectors: Array | None) -> None:
    for name, vector in vectors.items():
        if vector is not None:
            require(vector.shape == (hidden,), f"{name}_per_element", shape=vector.shape)


def skip_layer_normalization(
    context: Context,
    x: Array,
    skip: Array,
    gamma: Array,
    beta: Array | None = None,
    bias: Array | None = None,
    *,
    epsilon: float = BERT_EPSILON,
    centres: bool = True,
) -> list[Output]:
    """Each text has only some of the shapes, and skip_layer_norm_helper.h has all for both."""
    require(x.ndim in (2, 3), "input_has_tokens", input=x.shape)
    shapes = (x.shape, x.shape[-2:], (1, *x.shape[-2:])[-x.ndim :])
    require(skip.shape in shapes, "skip_matches_input", skip=skip.shape, input=x.shape)
    _require_vectors(x.shape[-1], gamma=gamma, beta=beta, bias=bias)
    terms = [x, skip] if bias is None else [x, skip, bias]
    return _normalized_sum(context, terms, gamma, beta, epsilon, centres)


def skip_simplified_layer_normalization(
    context: Context,
    x: Array,
    skip: Array,
    gamma: Array,
    bias: Array | None = None,
    *,
    epsilon: float = BERT_EPSILON,
) -> list[Output]:
    return skip_layer_normalization(
        context, x, skip, gamma, None, bias, epsilon=epsilon, centres=False
    )


def _rows(table: Array, ids: Array, hidden: int) -> Array:
    require(table.shape[1:] == (hidden,), "tables_match", table=table.shape, hidden=hidden)
    if ((ids < 0) | (ids >= len(table))).any():
        raise UndefinedResultError("an id is no row of its table")
    return np.asarray(table[ids])


def _mask_index(mask: Array | None, batch: int) -> Output:
    """The text says "position of first 0 in mask, or number of words". Those differ where a word
    follows a zero, and then both are right. Without a mask the text computes nothing."""
    if mask is None:
        return selected(np.zeros(batch), np.dtype(np.int32), free=True)
    words = (mask == 1).sum(1, dtype=np.int32)
    first_zero = np.logical_and.accumulate(mask != 0, 1).sum(1, dtype=np.int32)

    def limits() -> Limits:
        either = bounds.right_where(first_zero != words, words, [first_zero], Limits())
        return bounds.unspecified_where(np.asarray(((mask != 0) & (mask != 1)).any(1)), either)

    return Output(words, words.dtype, limits)


def _or_without_segments(context: Context, terms: Sequence[Array], limits: Limits) -> Limits:
    """The text's embedding_sum leaves out the segments, and the kernel's has them."""
    (other,) = sum_of(context, *terms[:2])
    return replace(limits, also=[*limits.also, other.value])


def embed_layer_normalization(
    context: Context,
    input_ids: Array,
    segment_ids: Array | None,
    word_embedding: Array,
    position_embedding: Array,
    segment_embedding: Array | None,
    gamma: Array,
    beta: Array,
    mask: Array | None = None,
    position_ids: Array | None = None,
    *,
    epsilon: float = BERT_EPSILON,
    mask_index_type: int = 1,
) -> list[Output]:
    """Without position_ids, embed_layer_norm.cc counts each sequence's positions from 0.

    `mask_index_type` only tells shape inference whether the node has a mask_index.
    """
    require(input_ids.ndim == 2, "ids_are_2d", input_ids=input_ids.shape)
    require(word_embedding.ndim == 2, "tables_match", table=word_embedding.shape)
    (batch, tokens), hidden = input_ids.shape, word_embedding.shape[1]
    positions = np.arange(tokens)[None] if position_ids is None else position_ids
    matches = all(ids is None or ids.shape == input_ids.shape for ids in (segment_ids, mask))
    matches &= positions.shape in (input_ids.shape, (1, tokens))
    require(matches, "ids_match", input_ids=input_ids.shape)
    _require_vectors(hidden, gamma=gamma, beta=beta)
    if (segment_ids is None) != (segment_embedding is None):
        raise UndefinedResultError("only one of segment_ids and segment_embedding is given")
    terms = [_rows(word_embedding, input_ids, hidden), _rows(position_embedding, positions, hidden)]
    if segment_ids is not None and segment_embedding is not None:
        terms.append(_rows(segment_embedding, segment_ids, hidden))
    y, _, _, total = _normalized_sum(context, terms, gamma, beta, epsilon)
    if segment_ids is not None:
        total = bounds.with_limits(total, partial(_or_without_segments, context, terms))
    return [y, _mask_index(mask, batch), total]


def simplified_layer_normalization(
    context: Context,
    x: Array,
    scale: Array,
    *,
    axis: int = -1,
    epsilon: float = EPSILON,
    stash_type: int = 1,
) -> list[Output]:
    axis, stash = resolve_axis(context, axis, x.ndim), numbered_float(stash_type)
    require_broadcast_to(scale, x.shape)
    found = moments(x, tuple(range(axis, x.ndim)), epsilon, centres=False)
    inverse = found.inverse_deviation(epsilon)
    return [
        found.output(found.centred * inverse, scale, None, (scale.dtype, x.dtype, stash)),
        found.statistic(inverse.scaled(1 / found.scale), (stash, x.dtype)),
    ]


OPERATORS = {
    "SimplifiedLayerNormalization": Operator(simplified_layer_normalization),
    "com.microsoft.EmbedLayerNormalization": Operator(embed_layer_normalization),
    "com.microsoft.SkipLayerNormalization": Operator(skip_layer_normalization),
    "com.microsoft.SkipSimplifiedLayerNormalization": Operator(skip_simplified_layer_normalization),
}
