"""RotaryEmbedding, which turns pairs as ONNX's operator of that name does."""

import numpy as np

from opconform_reference.bounds import Output
from opconform_reference.core import Array, Context, UndefinedResultError, require
from opconform_reference.linalg.attention import merge_heads, rotate, split_heads
from opconform_reference.rounded import given


def angles(cos: Array, sin: Array, positions: Array, head_size: int) -> tuple[Array, Array]:
    """The rows of both caches at the `positions`."""
    require(cos.ndim == 2 and cos.shape == sin.shape, "caches_match", cos=cos.shape, sin=sin.shape)
    require(2 * cos.shape[1] <= head_size, "cache_fits_head", cache=cos.shape, head=head_size)
    if ((positions < 0) | (positions >= len(cos))).any():
        raise UndefinedResultError("a position is beyond the cache")
    return cos[positions], sin[positions]


def rotary_embedding(
    context: Context,
    x: Array,
    positions: Array,
    cos: Array,
    sin: Array,
    *,
    interleaved: int = 0,
    is_packed_batching: int = 0,
    num_heads: int = 0,
    rotary_embedding_dim: int = 0,
    scale: float = 1.0,
) -> list[Output]:
    """The text gives shapes alone. rotary_embedding_helper.h and its kernel give their meaning."""
    if scale != 1:
        raise UndefinedResultError("no source says what `scale` multiplies")
    require(x.ndim in (3, 4), "input_is_3d_or_4d", shape=x.shape)
    require(cos.ndim == 2 and cos.shape[1], "caches_match", cos=cos.shape)
    turned = 2 * cos.shape[1]
    if x.ndim == 3 and rotary_embedding_dim and not num_heads:
        raise UndefinedResultError("without num_heads, a partly rotated head has no size")
    # Without num_heads, a head is as wide as the caches say.
    heads = split_heads(x, num_heads or x.shape[2] // turned)
    batch, count, length, size = heads.shape
    if positions.ndim < 2 and positions.size == 1:
        if is_packed_batching:
            raise UndefinedResultError("one first position does not describe a ragged batch")
        positions = np.broadcast_to(positions + np.arange(length), (batch, length))
    require(positions.shape == (batch, length), "position_per_token", shape=positions.shape)
    c, s = angles(cos, sin, positions, size)
    if turned != (rotary_embedding_dim or size):
        raise UndefinedResultError("the caches are not half as wide as the rotated part")
    context.facts.update(shape=[batch, count, length, size])
    y = rotate(given(heads), c, s, interleaved)
    return [(merge_heads(y) if x.ndim == 3 else y).output(x.dtype)]
