"""Attention and RotaryEmbedding."""

import math

import numpy as np

from opconform_reference.axes import require_broadcast_to
from opconform_reference.bounds import Output, copied
from opconform_reference.core import Array, Context, Ints, Operator, UndefinedResultError, require
from opconform_reference.dtypes import is_float, numbered_float
from opconform_reference.elementwise.activations import tanh
from opconform_reference.reduction.softmax import softmax
from opconform_reference.rounded import FLOAT32, Rounded, given, joined, where


def split_heads(x: Array, heads: int | None) -> Array:
    """(batch, length, heads * size) as (batch, heads, length, size). Four axes stay."""
    require(x.ndim in (3, 4), "input_is_3d_or_4d", shape=x.shape)
    if x.ndim == 4:
        return x
    require(heads and heads > 0 and x.shape[2] % heads == 0, "heads_divide_hidden", heads=heads)
    return x.reshape(*x.shape[:2], heads or 1, x.shape[2] // (heads or 1)).swapaxes(1, 2)


def merge_heads(x: Rounded) -> Rounded:
    batch, heads, length, size = x.value.shape
    return x.swapped(1, 2).reshape(batch, length, heads * size)


def _mask_bias(context: Context, mask: Array, shape: Ints) -> Array:
    if mask.dtype.kind != "b" and not is_float(mask.dtype):
        raise UndefinedResultError("the text has only boolean and float masks")
    bias = np.where(mask, 0, -np.inf) if mask.dtype.kind == "b" else mask.astype(np.float64)
    missing = shape[-1] - bias.shape[-1] if bias.ndim else 0
    if missing > 0 and bias.shape[-1] == 1 and context.node.opset >= 24:
        context.doubt("a last axis of 1 may be broadcast, or padded")
    if missing > 0 and (context.node.opset >= 24 or bias.shape[-1] > 1):
        bias = np.concatenate([bias, np.full((*bias.shape[:-1], missing), -np.inf)], -1)
    require_broadcast_to(bias, shape)
    return bias


def _visible(shape: Ints, past: int, lengths: Array | None, left: int, right: int) -> Array:
    """Which keys each query may see. A limit of -1 is none."""
    batch, _, queries, keys = shape
    valid = np.full(batch, keys) if lengths is None else lengths
    require(valid.shape == (batch,), "length_per_item", shape=valid.shape)
    offset = np.full(batch, past) if lengths is None else lengths - queries
    ahead = np.arange(keys) - np.arange(queries)[:, None] - offset.reshape(-1, 1, 1, 1)
    seen = (np.arange(keys) < valid.reshape(-1, 1, 1, 1)) & ((left < 0) | (ahead >= -left))
    return np.asarray(seen & ((right < 0) | (ahead <= right)))


def attention(
    context: Context,
    query: Array,
    key: Array,
    value: Array,
    mask: Array | None = None,
    past_key: Array | None = None,
    past_value: Array | None = None,
    lengths: Array | None = None,
    *,
    is_causal: int = 0,
    kv_num_heads: int | None = None,
    left_window_size: int = -1,
    q_num_heads: int | None = None,
    qk_matmul_output_mode: int = 0,
    right_window_size: int = -1,
    scale: float | None = None,
    softcap: float = 0.0,
    softmax_precision: int = 1,
) -> list[Output]:
    require(query.ndim == key.ndim == value.ndim, "ranks_match")
    require((past_key is None) == (past_value is None), "past_comes_in_pairs")
    require(qk_matmul_output_mode in range(4), "output_mode_known", mode=qk_matmul_output_mode)
    q, k, v = split_heads(query, q_num_heads), *(split_heads(x, kv_num_heads) for x in (key, value))
    require(k.shape[:3] == v.shape[:3] and k.shape[::3] == q.shape[::3], "shapes_match")
    require(k.shape[1] and q.shape[1] % k.shape[1] == 0, "kv_heads_divide_q_heads")
    past = 0
    if past_key is not None and past_value is not None:
        require(lengths is None, "lengths_exclude_past")
        past = past_key.shape[2]
        k, v = np.concatenate([past_key, k], 2), np.concatenate([past_value, v], 2)
    shape = (*q.shape[:3], k.shape[2])
    right = 0 if is_causal else right_window_size
    bias = np.where(_visible(shape, past, lengths, left_window_size, right), 0, -np.inf)
    bias = bias + (0 if mask is None else _mask_bias(context, mask, shape))
    keys, values = (given(x.repeat(q.shape[1] // k.shape[1], 1)) for x in (k, v))
    raw = (given(q) @ keys.swapped()) * (1 / math.sqrt(q.shape[3]) if scale is None else scale)
    capped = softcap * tanh(raw / softcap) if softcap > 0 else raw
    blind = np.isneginf(bias).all(-1, keepdims=True)
    weights = where(blind, 0.0, softmax(capped + bias, -1))
    y, stage = weights @ values, (raw, capped, capped + bias, weights)[qk_matmul_output_mode]
    context.facts.update(blind_row=bool(blind.any()), shape=list(shape), kv_heads=k.shape[1])
    # ONNX's function computes the scale in float32.
    types = (query.dtype, value.dtype, numbered_float(softmax_precision), FLOAT32)
    y = merge_heads(y) if query.ndim == 3 else y
    return [y.output(*types), copied(k), copied(v), stage.output(*types)]


def rotate(heads: Rounded, cos: Array, sin: Array, interleaved: int) -> Rounded:
    """The first pairs of each head, by angles of shape (batch, length, pairs)."""
    half, turned = cos.shape[-1], 2 * cos.shape[-1]
    parts = (
        (np.s_[0:turned:2], np.s_[1:turned:2])
        if interleaved
        else (np.s_[:half], np.s_[half:turned])
    )
    (a, b), c, s = (heads[..., part] for part in parts), cos[:, None], sin[:, None]
    pairs = joined([a * c - b * s, a * s + b * c], np.stack, -1 if interleaved else -2)
    rotated = pairs.reshape(*a.value.shape[:-1], turned)
    return joined([rotated, heads[..., turned:]], np.concatenate, -1)


def rotary_embedding(
    context: Context,
    x: Array,
    cos: Array,
    sin: Array,
    positions: Array | None = None,
    *,
    interleaved: int = 0,
    num_heads: int | None = None,
    rotary_embedding_dim: int = 0,
) -> list[Output]:
    heads = given(split_heads(x, num_heads))
    batch, _, length, size = heads.value.shape
    turned = rotary_embedding_dim or size
    require(size % 2 == turned % 2 == 0 and turned <= size, "rotated_size_is_even", size=turned)
    require(cos.shape == sin.shape, "cache_matches_input", cos=cos.shape, sin=sin.shape)
    if positions is not None:
        if cos.ndim != 2 or ((positions < 0) | (positions >= len(cos))).any():
            raise UndefinedResultError("a position is beyond the cache")
        cos, sin = cos[positions], sin[positions]
    half = turned // 2
    require(cos.shape == (batch, length, half), "cache_matches_input", cos=cos.shape)
    y = rotate(heads, cos, sin, interleaved)
    return [(merge_heads(y) if x.ndim == 3 else y).output(x.dtype)]


OPERATORS = {
    "Attention": Operator(attention, since=23),
    "RotaryEmbedding": Operator(rotary_embedding, since=23),
}
