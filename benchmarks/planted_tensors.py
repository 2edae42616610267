"""Faults in the other families."""

import numpy as np

from planted_parts import (
    afterwards,
    attribute,
    batched,
    both,
    changed,
    computed,
    dtype,
    grouped,
    has,
    having,
    mode,
    rank,
    through,
    without,
)


def is_(name, value, default=None):
    return lambda n: n.get(name, default) == value


def integers(n):
    return n.x.dtype.kind in "iu"


def floats(n):
    return n.x.dtype.kind == "f"


def inner_axis(default):
    return lambda n: n.get("axis", default) % n.x.ndim != n.x.ndim - 1


def negative_indices(n):
    return n.inputs[1].min(initial=0) < 0


def sigmoid_gelu(n):
    with np.errstate(all="ignore"):
        return n.x / (1 + np.exp(-1.702 * n.x))


def tail_untouched(y, n):
    """A vector loop of eight that forgets what is left over."""
    whole = y.size // 8 * 8
    y.reshape(-1)[whole:] = n.x.reshape(-1)[whole:]
    return y


def softmax(x, axis):
    with np.errstate(all="ignore"):
        return np.exp(x) / np.exp(x).sum(axis, keepdims=True)


def quantized_away_from_zero(n):
    nudged = n.x + np.sign(n.x) * np.abs(n.x) * 2.0**-9
    return n.run({0: nudged.astype(n.x.dtype)})


def first_entry(values):
    return np.full_like(values, values.ravel()[0])


def gates_swapped(weights):
    parts = np.split(weights, 4, 1)
    return np.concatenate([parts[0], parts[2], parts[1], parts[3]], 1)


TABLE = {
    # vision
    "GridSample": {
        "reflection_as_border_when_aligned": (
            both(is_("padding_mode", "reflection"), attribute("align_corners")),
            having(padding_mode="border"),
        ),
        "swaps_coordinates_in_volumes": (rank(3), changed(1, lambda grid: grid[..., ::-1])),
        "ignores_align_corners_for_nearest": (
            both(mode("nearest", "linear"), attribute("align_corners")),
            having(align_corners=0),
        ),
    },
    "RoiAlign": {
        "adaptive_sampling_takes_two": (is_("sampling_ratio", 0, 0), having(sampling_ratio=2)),
        "reads_the_first_image": (batched, changed(2, np.zeros_like)),
    },
    "DeformConv": {"ignores_mask_with_groups": (both(has(4), grouped), without(4))},
    "Col2Im": {
        "swaps_pad_ends": (lambda n: n.get("pads") == [1, 0, 0, 1], having(pads=[0, 1, 1, 0]))
    },
    "NonMaxSuppression": {
        "ignores_score_threshold_for_centres": (
            both(attribute("center_point_box"), has(4)),
            without(4),
        ),
    },
    # quantization
    "QuantizeLinear": {
        "rounds_ties_away": (dtype("float32"), quantized_away_from_zero),
        "first_zero_point_for_every_channel": (
            lambda n: n.inputs[2].size > 1,
            changed(2, first_entry),
        ),
    },
    "DequantizeLinear": {
        "first_scale_for_every_block": (attribute("block_size"), changed(1, first_entry))
    },
    "MatMulInteger": {
        "ignores_signed_zero_point": (lambda n: n.inputs[3].dtype == np.int8, without(3)),
    },
    "Cast": {
        "int64_through_float32": (dtype("int64"), through(np.float32)),
        "bool_from_truncated_float": (both(floats, is_("to", 9)), changed(0, np.trunc)),
    },
    # elementwise
    "Div": {"floors_integers": (integers, computed(lambda n: n.x // n.inputs[1]))},
    "Mod": {"integer_fmod_follows_divisor": (both(integers, attribute("fmod")), having(fmod=0))},
    "Round": {
        "rounds_float16_ties_up": (dtype("float16"), computed(lambda n: np.floor(n.x + 0.5))),
    },
    "Floor": {"loses_minus_zero": (lambda n: n.opset >= 13, afterwards(lambda y, n: y + 0.0))},
    "Add": {"int32_through_float32": (dtype("int32"), through(np.float32))},
    "Sub": {
        "swaps_operands_after_a_scalar": (
            lambda n: n.x.size == 1 < n.inputs[1].size,
            lambda n: n.run({0: n.inputs[1], 1: n.x}),
        ),
    },
    "Exp": {"skips_the_tail": (lambda n: n.x.size >= 64, afterwards(tail_untouched))},
    "Max": {"reads_two_inputs": (lambda n: len(n.inputs) > 2, lambda n: n.run({2: n.x}))},
    # activation
    "Gelu": {"always_approximates": (is_("approximate", "none", "none"), computed(sigmoid_gelu))},
    "LeakyRelu": {
        "takes_the_maximum": (
            lambda n: n.get("alpha", 0) > 1,
            computed(lambda n: np.maximum(n.x, n.x * n.get("alpha"))),
        ),
    },
    "ThresholdedRelu": {
        "keeps_the_threshold": (
            floats,
            computed(lambda n: np.where(n.x >= n.get("alpha", 1), n.x, 0)),
        ),
    },
    # logic
    "Equal": {"int64_through_float64": (dtype("int64"), through(np.float64))},
    "GreaterOrEqual": {"is_not_less": (floats, computed(lambda n: ~(n.x < n.inputs[1])))},
    "BitShift": {
        "uint64_shifts_within_32_bits": (dtype("uint64"), changed(1, lambda amount: amount % 32)),
    },
    # reduction
    "ReduceMax": {
        "starts_from_zero_for_integers": (integers, afterwards(lambda y, n: np.maximum(y, 0))),
    },
    "ReduceSum": {
        "ignores_noop": (attribute("noop_with_empty_axes"), having(noop_with_empty_axes=0)),
    },
    "ArgMax": {
        "takes_the_first_on_inner_axes": (
            both(attribute("select_last_index"), inner_axis(0)),
            having(select_last_index=0),
        ),
    },
    "TopK": {
        "smallest_as_largest_for_one": (
            both(is_("largest", 0), lambda n: n.inputs[1][0] == 1),
            having(largest=1),
        ),
    },
    "CumSum": {
        "ignores_exclusive_in_reverse": (
            both(attribute("exclusive"), attribute("reverse")),
            having(exclusive=0),
        ),
    },
    # normalization
    "Softmax": {
        "overflows": (lambda n: n.opset >= 13, computed(lambda n: softmax(n.x, n.get("axis", -1)))),
        "old_version_does_not_flatten": (
            lambda n: n.opset < 13,
            computed(lambda n: softmax(n.x.astype(float), n.get("axis", 1))),
        ),
    },
    "LayerNormalization": {
        "ignores_epsilon_without_bias": (lambda n: n.input(2) is None, having(epsilon=None)),
    },
    "BatchNormalization": {
        "ignores_momentum": (attribute("training_mode"), having(momentum=None)),
    },
    "SoftmaxCrossEntropyLoss": {
        "ignores_weights_in_the_mean": (both(has(2), is_("reduction", "mean", "mean")), without(2)),
    },
    # shape
    "Transpose": {
        "inverts_the_permutation": (
            attribute("perm"),
            lambda n: n.run(perm=np.argsort(n.get("perm")).tolist()),
        ),
    },
    "Tile": {
        "repeats_elements_of_vectors": (
            lambda n: n.x.ndim == 1,
            computed(lambda n: n.x.repeat(n.inputs[1][0])),
        ),
    },
    "Trilu": {"negates_k_for_lower": (both(is_("upper", 0), has(1)), changed(1, np.negative))},
    "Shape": {"ignores_negative_end": (lambda n: n.get("end") < 0, having(end=None))},
    # indexing
    "Gather": {
        "clamps_negative_int32_indices": (
            both(negative_indices, lambda n: n.inputs[1].dtype == np.int32),
            changed(1, lambda indices: np.maximum(indices, 0)),
        ),
    },
    "ScatterND": {"mul_overwrites": (is_("reduction", "mul"), having(reduction="none"))},
    "Slice": {
        "backward_steps_are_one": (
            lambda n: n.inputs[4].min() < -1,
            changed(4, lambda steps: np.maximum(steps, -1)),
        ),
    },
    "OneHot": {
        "negative_indices_are_off": (
            lambda n: n.x.min() < 0,
            changed(0, lambda indices: np.where(indices < 0, 99, indices).astype(indices.dtype)),
        ),
    },
    # linalg
    "Gemm": {
        "ignores_beta_with_trans_a": (both(attribute("transA"), has(2)), having(beta=None)),
    },
    "MatMul": {
        "drops_the_last_term_of_long_sums": (
            lambda n: n.x.shape[-1] >= 16,
            changed(0, lambda a: a * (np.arange(a.shape[-1]) < a.shape[-1] - 1)),
        ),
    },
    "Det": {"loses_the_sign": (lambda n: n.x.shape[-1] > 3, afterwards(lambda y, n: np.abs(y)))},
    # attention
    "Attention": {
        "ignores_softcap_when_causal": (attribute("is_causal"), having(softcap=None)),
        "ignores_scale_for_packed_heads": (lambda n: n.x.ndim == 3, having(scale=None)),
    },
    "RotaryEmbedding": {
        "partial_rotation_is_never_interleaved": (
            both(attribute("interleaved"), is_("rotary_embedding_dim", 4)),
            having(interleaved=0),
        ),
    },
    # recurrent
    "GRU": {
        "resets_first_in_reverse": (
            both(attribute("linear_before_reset"), is_("direction", "reverse")),
            having(linear_before_reset=0),
        ),
    },
    "LSTM": {
        "swaps_gates_when_bidirectional": (
            is_("direction", "bidirectional"),
            changed(2, gates_swapped),
        ),
        "ignores_peepholes_with_lengths": (both(has(4), has(7)), without(7)),
    },
    "RNN": {"ignores_clip": (attribute("clip"), having(clip=None))},
    # signal
    "DFT": {
        "conjugates_padded_signals": (
            lambda n: n.inputs[1] > max(n.x.shape) and not n.get("inverse"),
            afterwards(lambda y, n: y * [1, -1]),
        ),
    },
    "STFT": {"ignores_window_with_length": (both(has(2), has(3)), without(2))},
    "HannWindow": {"always_periodic": (is_("periodic", 0), having(periodic=1))},
}
