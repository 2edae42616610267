"""Attention and MultiHeadAttention, and the table of all operators for attention."""

from collections.abc import Sequence

import numpy as np

from opconform_reference.bounds import Output
from opconform_reference.core import Array, Context, Ints, Operator, UndefinedResultError, require
from opconform_reference.linalg.attention import split_heads
from opconform_reference.microsoft.attention_core import (
    Scoring,
    cache_output,
    cache_rows,
    in_slices,
    require_bias_shape,
)
from opconform_reference.microsoft.group_query import group_query_attention
from opconform_reference.microsoft.rotary import rotary_embedding
from opconform_reference.rounded import Rounded, given, joined


def _unmasked(mask: Array, shape: Ints, takes_starts: bool) -> Array:
    """The keys that a mask, or a list of lengths, leaves to each query."""
    batch, _, queries, keys = shape
    if mask.shape == (batch,) or (takes_starts and mask.shape == (2 * batch,)):
        ends, *starts = mask.reshape(-1, batch, 1, 1, 1)
        places = np.arange(keys)
        return np.asarray((places < ends) & (places >= (starts[0] if starts else 0)))
    if mask.shape not in ((batch, keys), (batch, queries, keys)):
        raise UndefinedResultError(f"the text gives no meaning to a mask of shape {mask.shape}")
    if ((mask != 0) & (mask != 1)).any():
        raise UndefinedResultError("the text has only masks of zeros and ones")
    return np.asarray(mask[:, None, None] if mask.ndim == 2 else mask[:, None], bool)


def _scoring(
    context: Context,
    q: Rounded,
    k: Rounded,
    unmasked: Array | None,
    bias: Array | None,
    filter_value: float,
    unidirectional: int,
    scale: float | None,
) -> tuple[Scoring, Array]:
    """With the queries that see no key. attention_cpu_base.h adds the mask to the scaled scores."""
    shape = (*q.value.shape[:3], k.value.shape[2])
    queries, keys = shape[2:]
    ahead = np.arange(keys) - np.arange(keys - queries, keys).reshape(1, 1, -1, 1)
    biases = [] if unmasked is None else [np.where(unmasked, 0, filter_value)]
    if bias is not None:
        require_bias_shape(bias, shape)
        biases.append(bias)
    scoring = Scoring(q, k, (ahead <= 0) | (not unidirectional), biases, scale)
    blind = scoring.blind(True if unmasked is None else unmasked)
    context.facts.update(shape=list(shape), head_size=q.value.shape[3], blind_row=bool(blind.any()))
    return scoring, blind


def _appended(past: Array, new: Rounded, length: Array | None) -> Rounded:
    """The new rows behind the past, or behind the `length` rows that a shared buffer holds."""
    batch, heads, count, size = new.value.shape
    fits = past.ndim == 4 and past.shape == (batch, heads, past.shape[2], size)
    require(fits, "past_matches_heads", past=past.shape, new=new.value.shape)
    if length is not None:
        if length.size != 1 or not 0 <= length.item() <= past.shape[2] - count:
            raise UndefinedResultError("past_sequence_length does not fit the shared buffer")
        past = past[:, :, : length.item()]
    return joined([given(past), new], np.concatenate, 2)


def _present(rows: Rounded, like: Array, capacity: int | None, is_copy: bool) -> Output:
    """With a `capacity`, a shared buffer, whose rows behind the tokens are unspecified."""
    if capacity is None:
        return cache_output(rows, like.dtype, is_copy)
    count = rows.value.shape[-2]
    padding = [(0, 0)] * (rows.value.ndim - 2) + [(0, capacity - count), (0, 0)]
    free = np.arange(capacity)[:, None] >= count
    return cache_output(rows.moved(lambda a: np.pad(a, padding)), like.dtype, is_copy, free)


def _split(x: Rounded, heads: int) -> Rounded:
    return x.moved(lambda array: split_heads(array, heads))


def _projected(x: Array, weights: Array, bias: Array | None) -> Rounded:
    rows = given(x.reshape(x.shape[0] * x.shape[1], x.shape[2]))

    def columns(part: slice) -> Rounded:
        product = rows @ given(weights[:, part])
        return product if bias is None else product + bias[part]

    width = weights.shape[1]
    return in_slices(columns, width, max(rows.value.shape)).reshape(*x.shape[:2], width)


def attention(
    context: Context,
    x: Array,
    weights: Array,
    bias: Array | None = None,
    mask: Array | None = None,
    past: Array | None = None,
    attention_bias: Array | None = None,
    past_length: Array | None = None,
    *,
    num_heads: int,
    do_rotary: int = 0,
    mask_filter_value: float = -10000.0,
    past_present_share_buffer: int = 0,
    qkv_hidden_sizes: Sequence[int] = (),
    rotary_embedding_dim: int = 0,
    scale: float | None = None,
    unidirectional: int = 0,
) -> list[Output]:
    if do_rotary:
        raise UndefinedResultError("the text does not give the angles of do_rotary")
    fits = x.ndim == 3 and weights.ndim == 2 and x.shape[2] == len(weights)
    require(fits, "weights_match_input", input=x.shape, weights=weights.shape)
    require(bias is None or bias.shape == weights.shape[1:], "bias_matches_weights")
    sizes = list(qkv_hidden_sizes) or [weights.shape[1] // 3] * 3
    fits = len(sizes) == 3 and sizes[0] == sizes[1] and sum(sizes) == weights.shape[1]
    require(fits and min(sizes) > 0, "hidden_sizes_match_weights", sizes=sizes)
    projected = _projected(x, weights, bias)
    q, k, v = (
        _split(projected[..., start : start + size], num_heads)
        for start, size in zip((0, sizes[0], 2 * sizes[0]), sizes, strict=True)
    )
    capacity = None
    if past is not None:
        require(past.ndim == 5 and len(past) == 2, "past_matches_heads", past=past.shape)
        if past_present_share_buffer:
            require(past_length is not None, "shared_buffer_has_length")
            capacity = past.shape[3]
        length = past_length if past_present_share_buffer else None
        k, v = _appended(past[0], k, length), _appended(past[1], v, length)
    shape = (*q.value.shape[:3], k.value.shape[2])
    unmasked = None if mask is None else _unmasked(mask, shape, takes_starts=True)
    scoring, blind = _scoring(
        context, q, k, unmasked, attention_bias, mask_filter_value, unidirectional, scale
    )
    outputs = [scoring.output(v, x.dtype, blind)]
    if context.node.outputs > 1:
        if sizes[1] != sizes[2]:
            raise UndefinedResultError("keys and values of two widths make no present state")
        outputs.append(_present(joined([k, v], np.stack, 0), x, capacity, is_copy=False))
    return outputs


def _unpacked(query: Array, key: Array | None, value: Array | None, heads: int) -> list[Array]:
    """Q, K and V as (batch, heads, length, size)."""
    if key is not None and value is not None:
        require(query.ndim == 3 and key.ndim == value.ndim, "ranks_match")
        return [split_heads(x, heads) for x in (query, key, value)]
    packed, count = (query, 3) if key is None else (key, 2)
    fits = value is None and packed.ndim == 5 and packed.shape[2:4] == (heads, count)
    require(fits, "packed_has_five_axes", shape=packed.shape)
    parts = list(packed.transpose(3, 0, 2, 1, 4))
    return parts if key is None else [split_heads(query, heads), *parts]


def _from_beams(rows: Rounded, beams: Array) -> Rounded:
    """Each earlier token comes from the beam that the table names, and the new one is its own."""
    items, _, count, _ = rows.value.shape
    fits = beams.ndim == 3 and beams.shape[0] * beams.shape[1] == items and beams.shape[2] >= count
    require(fits, "beams_match_batch", beams=beams.shape)
    width, own = beams.shape[1], np.arange(items)[:, None]
    chosen = beams.reshape(items, -1)[:, : count - 1]
    if ((chosen < 0) | (chosen >= width)).any():
        raise UndefinedResultError("cache_indirection names a beam that does not exist")
    sources = np.concatenate([own - own % width + chosen, own], 1)
    places = np.broadcast_to(np.arange(count), sources.shape)
    return cache_rows(rows, places, np.ones(sources.shape, bool), sources)


def multi_head_attention(
    context: Context,
    query: Array,
    key: Array | None = None,
    value: Array | None = None,
    bias: Array | None = None,
    mask: Array | None = None,
    attention_bias: Array | None = None,
    past_key: Array | None = None,
    past_value: Array | None = None,
    past_length: Array | None = None,
    beams: Array | None = None,
    *,
    num_heads: int,
    mask_filter_value: float = -10000.0,
    scale: float | None = None,
    unidirectional: int = 0,
) -> list[Output]:
    require((past_key is None) == (past_value is None), "past_comes_in_pairs")
    q, k, v = map(given, _unpacked(query, key, value, num_heads))
    batch, _, queries, size = q.value.shape
    new = k.value.shape[2]
    fits = k.value.shape == (batch, num_heads, new, size) and v.value.shape[:3] == k.value.shape[:3]
    require(fits, "shapes_match", q=q.value.shape, k=k.value.shape, v=v.value.shape)
    if unidirectional and queries != new:
        raise UndefinedResultError("the text does not align queries with another number of keys")
    is_cached = key is not None and key.ndim == 4
    if is_cached and past_key is not None:
        raise UndefinedResultError("key and past_key are both a past state")
    if bias is not None:
        hidden = num_heads * size
        require(bias.shape == (2 * hidden + num_heads * v.value.shape[3],), "bias_matches_hidden")
        parts = [part.reshape(num_heads, 1, -1) for part in np.split(bias, [hidden, 2 * hidden])]
        if is_cached and bias[hidden:].any():
            # multihead_attention.cc assumes that it is zero.
            raise UndefinedResultError("cached keys and values may already hold their bias")
        q, k, v = (x + part for x, part in zip((q, k, v), parts, strict=True))
    is_shared = past_length is not None or beams is not None
    if is_shared and (past_length is None or beams is None or past_key is None or new != 1):
        raise UndefinedResultError("a shared buffer is defined only for a step of a beam search")
    capacity = None
    if past_key is not None and past_value is not None:
        k, v = _appended(past_key, k, past_length), _appended(past_value, v, past_length)
        capacity = past_key.shape[2] if is_shared else None
    keys, values = (k, v) if beams is None else (_from_beams(k, beams), _from_beams(v, beams))
    shape = (batch, num_heads, queries, k.value.shape[2])
    unmasked = None if mask is None else _unmasked(mask, shape, takes_starts=False)
    scoring, blind = _scoring(
        context, q, keys, unmasked, attention_bias, mask_filter_value, unidirectional, scale
    )
    outputs = [scoring.output(values, query.dtype, blind)]
    if context.node.outputs > 1:
        outputs += [_present(x, query, capacity, bias is None or is_cached) for x in (k, v)]
    if context.node.outputs > 3:
        # The text does not say whether "normalized Q * K" holds the masks and the bias.
        plain = (
            scoring.visible & (attention_bias is None) & (True if unmasked is None else unmasked)
        )
        free = np.broadcast_to(~plain, shape)
        logits = scoring.logits().moved(lambda array: np.where(free, 0, array))
        outputs.append(logits.output(query.dtype, free=free))
    return outputs


OPERATORS = {
    "com.microsoft.Attention": Operator(attention),
    "com.microsoft.GroupQueryAttention": Operator(group_query_attention),
    "com.microsoft.MultiHeadAttention": Operator(multi_head_attention),
    "com.microsoft.RotaryEmbedding": Operator(rotary_embedding),
}
