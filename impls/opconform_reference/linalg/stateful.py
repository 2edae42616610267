"""LinearAttention and CausalConvWithState, which hand a state from call to call."""

import math

import numpy as np

from opconform_reference.bounds import Output, copied
from opconform_reference.core import Array, Context, Operator, require
from opconform_reference.elementwise.activations import swish
from opconform_reference.linalg.attention import merge_heads, split_heads
from opconform_reference.rounded import FLOAT32, exactly, given, joined

_RULES = {"linear": (0, 0), "gated": (1, 0), "delta": (0, 1), "gated_delta": (1, 1)}


def linear_attention(
    context: Context,
    query: Array,
    key: Array,
    value: Array,
    past: Array | None = None,
    decay: Array | None = None,
    beta: Array | None = None,
    *,
    kv_num_heads: int,
    q_num_heads: int,
    chunk_size: int = 64,
    scale: float = 0.0,
    update_rule: str = "gated_delta",
    v_num_heads: int = 0,
) -> list[Output]:
    require(update_rule in _RULES, "update_rule_known", update_rule=update_rule)
    require(_RULES[update_rule] == (decay is not None, beta is not None), "gates_match_rule")
    require(min(q_num_heads, kv_num_heads) > 0 <= v_num_heads, "heads_divide_hidden")
    require(query.ndim == key.ndim == value.ndim == 3, "input_is_3d", query=query.shape)
    require(query.shape[:2] == key.shape[:2] == value.shape[:2], "batch_and_length_match")
    heads = v_num_heads or kv_num_heads
    q, k = split_heads(query, q_num_heads), split_heads(key, kv_num_heads)
    v, outputs = given(split_heads(value, heads)), max(heads, q_num_heads)
    grouped = q_num_heads == kv_num_heads if v_num_heads else q_num_heads % kv_num_heads == 0
    require(grouped and heads % kv_num_heads == 0, "kv_heads_divide_q_heads")
    queries, keys = (
        given(q.repeat(outputs // q_num_heads, 1)),
        given(k.repeat(heads // kv_num_heads, 1)),
    )
    batch, _, length, width = k.shape
    require(q.shape[3] == width > 0, "head_sizes_match", query=query.shape, key=key.shape)
    for name, gate, sizes in (("decay", decay, (heads * width, heads)), ("beta", beta, (heads, 1))):
        fitting = [(batch, length, size) for size in sizes]
        require(gate is None or gate.shape in fitting, f"{name}_shape", expected=fitting)
    shape = (batch, heads, width, v.value.shape[3])
    require(past is None or past.shape == shape, "state_matches_heads", expected=shape)
    states = [exactly(np.zeros(shape)) if past is None else given(past)]
    for t in range(length):
        state, k_t, update = states[-1], keys[:, :, t : t + 1], v[:, :, t : t + 1]
        if decay is not None:
            state = state * given(split_heads(decay, heads)[:, :, t, :, None]).through(np.exp)
        if beta is not None:
            update = (update - k_t @ state) * beta[:, t, :, None, None]
        states.append(state + k_t.swapped() * update)
    trajectory = joined(states, np.stack, 2)[:, :, 1:]
    read = queries[..., None, :] @ trajectory.moved(lambda s: s.repeat(outputs // heads, 1))
    y = merge_heads(read[..., 0, :] * (scale or 1 / math.sqrt(width)))
    kept = query.dtype if past is None else past.dtype
    return [
        y.output(query.dtype, FLOAT32),
        *(part.output(kept, FLOAT32) for part in (states[-1], trajectory.swapped(1, 2))),
    ]


def causal_conv_with_state(
    context: Context,
    x: Array,
    weight: Array,
    bias: Array | None = None,
    past: Array | None = None,
    *,
    activation: str = "none",
    dilation: int = 1,
) -> list[Output]:
    require(activation in ("none", "silu", "swish"), "activation_known", activation=activation)
    require(
        x.ndim == weight.ndim == 3 and weight.shape[:2] == (x.shape[1], 1), "filter_is_depthwise"
    )
    require(dilation >= 1 and weight.shape[2] >= 1, "dilation_positive", dilation=dilation)
    require(bias is None or bias.shape == (x.shape[1],), "bias_per_map")
    length, history = x.shape[2], (*x.shape[:2], (weight.shape[2] - 1) * dilation)
    require(past is None or past.shape == history, "state_matches_kernel", expected=history)
    samples = np.concatenate([np.zeros(history, x.dtype) if past is None else past, x], 2)
    taps = np.arange(length)[:, None] + np.arange(weight.shape[2]) * dilation
    z = (given(samples[:, :, taps]) @ given(weight).swapped())[..., 0]
    z = z if bias is None else z + bias[:, None]
    return [
        (z if activation == "none" else swish(z)).output(x.dtype),
        copied(samples[:, :, length:]),
    ]


OPERATORS = {
    "CausalConvWithState": Operator(causal_conv_with_state, since=27, outputs=2),
    "LinearAttention": Operator(linear_attention, since=27, outputs=2),
}
