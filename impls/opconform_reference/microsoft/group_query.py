"""GroupQueryAttention, whose cache holds another number of tokens for each item of the batch."""

from dataclasses import dataclass

import numpy as np

from opconform_reference.bounds import Output
from opconform_reference.core import Array, Context, UndefinedResultError, require
from opconform_reference.dtypes import DType
from opconform_reference.elementwise.activations import single
from opconform_reference.linalg.attention import rotate, split_heads
from opconform_reference.microsoft.attention_core import (
    Scoring,
    cache_output,
    cache_rows,
    require_bias_shape,
)
from opconform_reference.microsoft.rotary import angles
from opconform_reference.reduction.normalize import moments
from opconform_reference.rounded import Rounded, given, joined

NORM_EPSILON = single(1e-6)


@dataclass(frozen=True)
class Tokens:
    """Absolute positions in the text of each item, as columns of shape (batch, 1).

    The past holds those from `first` to `cached`, and the new keys those from there to `total`.
    The queries begin at `asked`. The present holds those from `kept` on, in `capacity` rows.
    """

    first: Array
    cached: Array
    asked: Array
    total: Array
    kept: Array
    capacity: int

    @property
    def keys(self) -> Array:
        """The position of each key. An item's last ones may lie beyond its total."""
        return np.asarray(self.first + np.arange((self.total - self.first).max()))

    def gathered(self, past: Array | None, new: Rounded) -> Rounded:
        """The rows of the past and of the new tokens, one for each of the `keys`."""
        held = int((self.cached - self.first).max())
        both = new if past is None else joined([given(past[:, :, :held]), new], np.concatenate, 2)
        keys = self.keys
        rows = np.where(keys < self.cached, keys - self.first, keys - self.cached + held)
        return cache_rows(both, rows, keys < self.total)

    def present(self, gathered: Rounded, like: Array, is_copy: bool) -> Output:
        positions = self.kept + np.arange(self.capacity)
        used = positions < self.total
        rows = cache_rows(gathered, positions - self.first, used)
        return cache_output(rows, like.dtype, is_copy, ~used[:, None, :, None])


def _evicted(total: Array, capacity: int, window: int) -> Array:
    """T - L(T) of the text."""
    step = capacity - window + 1
    return np.asarray(step * -(np.minimum(capacity - total, 0) // step))


def _tokens(
    total: Array, valid: Array, longest: int, is_appended: bool, past: int, window: int | None
) -> Tokens:
    """`valid` counts the queries that are no padding. A `window` is that of a sliding cache."""
    if ((total < 1) | (total > longest) | (valid < 0) | (valid > total)).any():
        raise UndefinedResultError("seqlens_k does not fit the other lengths")
    asked = total - valid
    cached = asked if is_appended else total
    if window is not None:
        require(0 < window <= past, "cache_holds_window", window=window, capacity=past)
        first, kept = (_evicted(count, past, window) for count in (cached, total))
        return Tokens(first, cached, asked, total, kept, past)
    if (cached > past).any():
        raise UndefinedResultError("seqlens_k counts tokens that the past does not hold")
    # group_query_attention_helper.h sizes the present so, whether or not it shares the past.
    start = np.zeros_like(total)
    return Tokens(start, cached, asked, total, start, max(past, longest))


def _unpacked(
    query: Array, key: Array | None, value: Array | None, heads: int, kv_heads: int
) -> list[Array]:
    require(min(heads, kv_heads) > 0 and heads % kv_heads == 0, "kv_heads_divide_heads")
    require((key is None) == (value is None), "key_comes_with_value")
    require(all(x is None or x.ndim == 3 for x in (query, key, value)), "inputs_are_3d")
    if key is None or value is None:
        return np.split(split_heads(query, heads + 2 * kv_heads), [heads, heads + kv_heads], 1)
    q, k, v = split_heads(query, heads), split_heads(key, kv_heads), split_heads(value, kv_heads)
    require(k.shape == v.shape and k.shape[::3] == q.shape[::3], "shapes_match")
    return [q, k, v]


def _normalized(x: Array, weight: Array | None, epsilon: float) -> Rounded:
    if weight is None:
        return given(x)
    require(weight.shape == x.shape[3:], "norm_weight_per_element", weight=weight.shape)
    found = moments(x, (3,), epsilon, centres=False)
    return found.centred * found.inverse_deviation(epsilon) * weight


def _output_qk(
    scoring: Scoring, mode: int, filled: Array, free_rows: Array, width: int, dtype: DType
) -> Output:
    """gqa_attention_base.h returns the softmax's input for mode 1, after the cap and the bias."""
    scores, known = (
        (scoring.logits(), scoring.visible) if mode == 1 else (scoring.weights(), filled)
    )
    beyond = [(0, 0)] * 3 + [(0, width - known.shape[3])]
    free = ~np.pad(known, beyond) | free_rows
    return scores.moved(lambda a: np.where(free, 0, np.pad(a, beyond))).output(dtype, free=free)


def group_query_attention(
    context: Context,
    query: Array,
    key: Array | None,
    value: Array | None,
    past_key: Array | None,
    past_value: Array | None,
    seqlens_k: Array,
    total_length: Array,
    cos: Array | None = None,
    sin: Array | None = None,
    position_ids: Array | None = None,
    attention_bias: Array | None = None,
    head_sink: Array | None = None,
    k_scale: Array | None = None,
    v_scale: Array | None = None,
    q_norm_weight: Array | None = None,
    k_norm_weight: Array | None = None,
    query_seqlens: Array | None = None,
    *,
    num_heads: int,
    kv_num_heads: int,
    causal: int = 1,
    do_rotary: int = 0,
    k_norm_epsilon: float | None = None,
    k_quant_type: str = "NONE",
    kv_cache_bit_width: int = 0,
    local_window_size: int = -1,
    q_norm_epsilon: float | None = None,
    qk_norm_epsilon: float = NORM_EPSILON,
    qk_output: int = 0,
    rotary_interleaved: int = 0,
    scale: float | None = None,
    sliding_window_cache: int = 0,
    smooth_softmax: int = -1,
    softcap: float = 0.0,
    v_quant_type: str = "NONE",
) -> list[Output]:
    if {k_quant_type, v_quant_type} != {"NONE"} or kv_cache_bit_width:
        raise UndefinedResultError("the text does not say how a quantized cache is rounded or read")
    require((past_key is None) == (past_value is None), "past_comes_in_pairs")
    require((q_norm_weight is None) == (k_norm_weight is None), "norms_come_in_pairs")
    require(causal in (0, 1), "causal_is_0_or_1", causal=causal)
    require(causal or local_window_size == -1, "window_is_causal")
    if local_window_size == 0:
        raise UndefinedResultError("a window of size 0 holds no key")
    queries, keys, values = _unpacked(query, key, value, num_heads, kv_num_heads)
    (batch, _, length, size), new = queries.shape, keys.shape[2]
    past = 0
    if past_key is not None and past_value is not None:
        fits = past_key.ndim == 4 and past_key.shape == past_value.shape
        fits = fits and past_key.shape == (batch, kv_num_heads, past_key.shape[2], size)
        require(fits, "past_matches_heads", key=past_key.shape, value=past_value.shape)
        if past_key.dtype != query.dtype:
            raise UndefinedResultError("the cache has another type than the queries")
        past = past_key.shape[2]
    # With no new keys, group_query_attention.cc reads a cache that another layer has filled.
    if not batch * length or new not in (0, length) or (sliding_window_cache and not new):
        raise UndefinedResultError("the text does not align queries with this number of keys")
    require(seqlens_k.size == batch and total_length.size == 1, "length_per_item")

    total, longest = seqlens_k.reshape(batch, 1).astype(np.int64) + 1, int(total_length.item())
    is_prompt = query_seqlens is None and longest == length
    if query_seqlens is None:
        require(is_prompt or 1 in (batch, length), "chunk_is_one_item", batch=batch)
        valid = np.minimum(total, length) if is_prompt else np.full_like(total, length)
    else:
        require(causal and new and past_key is not None, "padded_chunk_is_causal_with_past")
        require(query_seqlens.shape == (batch,), "length_per_item", shape=query_seqlens.shape)
        valid = query_seqlens.astype(np.int64)[:, None]
    window = local_window_size if sliding_window_cache else None
    tokens = _tokens(total, valid, longest, bool(new), past, window)
    is_overrun = not sliding_window_cache and (tokens.asked + length > tokens.capacity).any()
    if is_overrun or (valid > length).any():
        raise UndefinedResultError("the chunk does not fit query_seqlens or the cache")
    places, is_padding = tokens.asked + np.arange(length), np.arange(length) >= valid

    q = _normalized(queries, q_norm_weight, q_norm_epsilon or qk_norm_epsilon)
    k = _normalized(keys, k_norm_weight, k_norm_epsilon or qk_norm_epsilon)
    if do_rotary:
        if cos is None or sin is None:
            raise UndefinedResultError("do_rotary has no angles without the caches")
        positions = places
        if position_ids is not None and is_prompt:
            positions = places + position_ids.flat[0]
        elif position_ids is not None:
            require(position_ids.shape == (batch, length), "position_per_token")
            positions = position_ids
        # Narrower caches turn the first part of each head, as in RotaryEmbedding.
        turn = angles(cos, sin, np.where(is_padding, 0, positions), size)
        q = rotate(q, *turn, rotary_interleaved)
        k = rotate(k, *turn, rotary_interleaved) if new else k
    k, v = tokens.gathered(past_key, k), tokens.gathered(past_value, given(values))

    columns = tokens.keys[:, None, None]
    behind = places[:, None, :, None] - columns
    filled = columns < total[:, None, None]
    visible = filled & ((behind >= 0) | (not causal))
    if local_window_size > 0:
        # The window includes the query's own token, since pull request 25927 of ONNX Runtime.
        visible &= behind < local_window_size
    biases = []
    if attention_bias is not None:
        require_bias_shape(attention_bias[..., :longest], (batch, num_heads, length, longest))
        biases.append(np.take_along_axis(attention_bias, np.minimum(columns, longest - 1), 3))
    require(head_sink is None or head_sink.shape == (num_heads,), "sink_per_head")
    # In attention_helper.h, the smooth factor is the exponential of the sink, or else of zero.
    sinks = np.zeros(num_heads) if head_sink is None and smooth_softmax == 1 else head_sink
    scoring = Scoring(q, k, visible, biases, scale, softcap, sinks)
    blind, padding = scoring.blind(), is_padding[:, None, :, None]
    context.facts.update(
        shape=[batch, num_heads, length, int(total.max())],
        head_size=size,
        blind_row=bool((blind & ~padding).any()),
        cached=int(tokens.cached.max()),
        padded=bool(is_padding.any()),
        ragged=bool((total < longest).any()),
        evicts=bool(tokens.kept.any()),
    )
    outputs = [scoring.output(v, query.dtype, blind | padding)]
    if context.node.outputs > 1:
        is_copy = not do_rotary and k_norm_weight is None
        outputs += [tokens.present(k, query, is_copy), tokens.present(v, query, is_copy=True)]
    if context.node.outputs > 3:
        if qk_output not in (1, 2) or sliding_window_cache:
            raise UndefinedResultError("the text gives output_qk no values here")
        outputs.append(
            _output_qk(scoring, qk_output, filled, blind | padding, longest, query.dtype)
        )
    return outputs
