"""Faults like those of `planted_kernels`, written without sight of the specs and scored apart.

A fault here is changed only if it is broken, and never to suit the cases.
"""

import math

import numpy as np

from planted_kernels import (
    FLOAT32,
    LANES,
    VECTORS_FROM,
    fed_anew,
    in_the_body,
    is_ragged,
    planes,
    reduced_axes,
    vectorized,
    whole,
)
from planted_parts import (
    INDICES,
    LINEAR,
    afterwards,
    attribute,
    batched,
    both,
    changed,
    computed,
    dilated,
    dtype,
    grouped,
    has,
    padded,
    rank,
    strided,
)

BAND_ROWS, KEY_BLOCK, QUERY_TILE, STEPS_PER_CHUNK = 16, 32, 64, 32
NORM_CHUNK, SOFTMAX_CHUNK, SCAN_BLOCK, TRANSPOSE_TILE, BOXES_PER_MASK = 512, 128, 256, 32, 64


def lacks(*positions):
    return lambda n: all(n.input(position) is None for position in positions)


def chunks(values, size, axis):
    return np.split(values, range(size, values.shape[axis], size), axis)


def first_block_again(values, size):
    return values[..., np.arange(values.shape[-1]) % size]


def second_run(n):
    return n.number > 1


# Convolutions, pools and resizing


def has_overlapping_bands(n):
    is_explicit = n.get("auto_pad", "NOTSET") == "NOTSET" and not n.get("output_shape")
    overlaps = n.inputs[1].shape[2] > n.get("strides", [1])[0]
    return is_explicit and overlaps and n.x.shape[1] >= 16 and n.x.shape[2] > BAND_ROWS


def bands_overwrite(y, n):
    """Each band of input rows clears its output rows, though the band above has added to some."""
    for start in range(BAND_ROWS, n.x.shape[2], BAND_ROWS):
        x, top = n.x.copy(), max(0, start * n.get("strides", [1])[0] - n.get("pads", [0])[0])
        x[:, :, :start] = 0
        y[:, :, top:] = n.run({0: x})[0][:, :, top:]
    return y


def is_a_packed_product(n):
    is_pointwise = set(n.inputs[1].shape[2:]) == {1} and not (strided(n) or padded(n) or grouped(n))
    return is_pointwise and n.is_constant(1) and n.x.shape[1] >= 64 and planes(n).shape[-1] > 1


def batch_folded_into_columns(n):
    """One product serves all images, as if the channels were the outer axis."""
    bias = 0 if n.input(2) is None else n.inputs[2][:, None]
    return n.inputs[1].reshape(len(n.inputs[1]), -1) @ n.x.reshape(n.x.shape[1], -1) + bias


def patch_sums_in_16_bits(y, n):
    """The weights' zero point is taken off as its product with the sum of each patch."""
    sums = n.run({1: np.ones_like(n.inputs[1]), 3: None})[0]
    zero = n.inputs[3].astype(np.int32).reshape(-1, *[1] * n.rank)
    return y + zero * (sums - sums.astype(np.int16))


def offsets_in_16_bits(indices, n):
    offsets = indices % planes(n).shape[-1]
    return indices - offsets + offsets.astype(np.int16)


def slides_a_sum(n):
    is_wide = n.get("kernel_shape")[-1] >= 5 and n.x.shape[-1] >= LANES
    return is_wide and not strided(n) and not dilated(n) and not np.isfinite(n.x).all()


def nan_to_the_end_of_the_row(y, n):
    """Subtracting the value that leaves the window does not undo an infinity or a NaN."""
    return np.where(np.isfinite(y) & np.logical_or.accumulate(~np.isfinite(y), -1), np.nan, y)


def largest_plane_so_far(n):
    return max(planes(run).shape[-1] for run in n.earlier)


def images_a_padded_stride_apart(x):
    """The step to the next image counts the channels as rounded up to blocks of 8."""
    batch, channels = x.shape[:2]
    places = np.arange(batch)[:, None] * whole(channels + 7, 8) + np.arange(channels)
    return x.reshape(-1, *x.shape[2:]).take(places, 0, mode="clip")


def first_image_everywhere(values):
    return np.broadcast_to(values[:1], values.shape)


# Products, attention and recurrent layers


def mirrored(y, n):
    """The kernel for a matrix times its own transpose computes one triangle."""
    return np.triu(y) + np.triu(y, 1).swapaxes(-1, -2)


def long_contracted_axes(n):
    """In each of two operands, the axis of a label that is summed in 8 unequal parts."""
    terms, _, result = n.get("equation").replace(" ", "").partition("->")
    labels = [term.split("...") for term in terms.split(",")]
    places = [
        {c: i for i, c in enumerate(parts[0])}
        | {c: -1 - i for i, c in enumerate("".join(parts[1:])[::-1])}
        for parts in labels
    ]
    a, b = places
    summed = (c for c in a if c in b and c not in result)
    return next(((a[c], b[c]) for c in summed if is_ragged(n.x.shape[a[c]], 512, 8)), None)


def without_the_last_terms(n):
    x = n.x.copy()
    terms = np.moveaxis(x, long_contracted_axes(n)[0], 0)
    terms[whole(len(terms), 8) :] = 0
    return n.run({0: x})


def causal_within_the_tile(n):
    """A query's place is counted from the start of its tile."""
    queries, keys = np.arange(n.x.shape[-2]), np.arange(n.inputs[1].shape[-2])
    return n.run({3: keys <= queries[:, None] % QUERY_TILE}, is_causal=0)


def rows_with_a_masked_first_block(n):
    mask = n.inputs[3]
    is_masked = ~mask if mask.dtype == bool else np.isneginf(mask)
    return is_masked[..., :KEY_BLOCK].all(-1) & ~is_masked.all(-1)


def nan_from_the_first_block(y, n):
    """The running maximum is -inf after that block, and exp(-inf + inf) stays in the sums."""
    by_head = y if y.ndim == 4 else y.reshape(*y.shape[:2], n.get("q_num_heads"), -1).swapaxes(1, 2)
    by_head[np.broadcast_to(rows_with_a_masked_first_block(n), by_head.shape[:3])] = np.nan
    return y


def angles_of_the_first_registers(n):
    return n.run({place: first_block_again(n.inputs[place], 32) for place in (1, 2)})


def runs_forward(n):
    return n.get("direction", "forward") == "forward" and not n.get("layout") and lacks(4)(n)


def chunks_from_the_initial_state(n):
    runs = [n.run({0: x}) for x in chunks(n.x, STEPS_PER_CHUNK, 0)]
    outputs = zip(*runs, strict=True)
    return [np.concatenate(parts) if parts[0].ndim == 4 else parts[-1] for parts in outputs]


def from_the_state_of_the_run_before(n):
    state = n.earlier[-1].run()[-1]
    return n.run({5: state[-1] if state.ndim == 4 else state})


# Norms and softmax


def normalized_rows(n):
    return n.x.reshape(-1, math.prod(n.x.shape[n.get("axis", -1) :]))


def standardized(x, mean, variance, n):
    return ((x - mean) / np.sqrt(variance + n.get("epsilon", 1e-5))).reshape(n.x.shape)


def chunks_weighed_alike(n):
    """The moments of the chunks are averaged, though the last chunk is shorter."""
    x = normalized_rows(n).astype(float)
    parts = chunks(x, NORM_CHUNK, 1)
    mean = np.mean([part.mean(1, keepdims=True) for part in parts], 0)
    variance = np.mean([((part - mean) ** 2).mean(1, keepdims=True) for part in parts], 0)
    bias = 0 if n.input(2) is None else n.inputs[2]
    return standardized(x, mean, variance, n) * n.inputs[1] + bias


def has_ragged_groups(n):
    per_group = n.x.shape[1] // n.get("num_groups")
    return n.opset >= 21 and is_ragged(per_group, 8, 8) and planes(n).shape[-1] >= VECTORS_FROM


def moments_of_whole_channel_blocks(n):
    x = planes(n).reshape(len(n.x), n.get("num_groups"), -1, planes(n).shape[-1]).astype(float)
    seen = x[:, :, : whole(x.shape[2], 8)]
    y = standardized(x, seen.mean((2, 3), keepdims=True), seen.var((2, 3), keepdims=True), n)
    return y.reshape(planes(n).shape) * n.inputs[1][:, None] + n.inputs[2][:, None]


def has_many_small_planes(n):
    size = planes(n).shape[-1]
    return n.outputs == 1 and n.x.shape[1] >= 64 and is_ragged(size, 8, 8) and size < 256


def channel_of_the_first_lane(n):
    """A vector that spans two planes takes the parameters of the first."""
    channels = whole(np.arange(n.x.size), 8) // planes(n).shape[-1] % n.x.shape[1]
    scale, bias, mean, variance = (values[channels] for values in n.inputs[1:])
    return standardized(n.x.ravel(), mean, variance, n).ravel() * scale + bias


def rows_whose_squares_overflow(n):
    return (np.abs(normalized_rows(n)) >= 256).any(1)


def divided_by_infinity(y, n):
    y.reshape(normalized_rows(n).shape)[rows_whose_squares_overflow(n)] *= 0
    return y


def has_a_long_strided_axis(n):
    axis = n.get("axis", -1) % n.x.ndim
    is_strided = math.prod(n.x.shape[axis + 1 :]) >= 8
    return n.opset >= 13 and is_strided and n.x.shape[axis] > SOFTMAX_CHUNK


def each_chunk_apart(n):
    parts = chunks(n.x, SOFTMAX_CHUNK, n.get("axis"))
    return [np.concatenate([n.run({0: part})[0] for part in parts], n.get("axis"))]


def has_far_logits(n):
    axis = n.get("axis", -1)
    return n.opset >= 13 and n.x.shape[axis] >= VECTORS_FROM and (np.ptp(n.x, axis) > 104).any()


# Reductions


def axes_of(n):
    return {int(axis) % n.x.ndim for axis in reduced_axes(n)}


def sums_ragged_rows(n):
    (axis,) = axes_of(n)
    return is_ragged(n.x.shape[axis], 48, 4) and math.prod(n.x.shape[axis + 1 :]) >= LANES


def last_row_fills_the_unrolled_step(y, n):
    """Row pointers past the end are clamped to the last row, which is then added again."""
    (axis,) = axes_of(n)
    return y + -n.x.shape[axis] % 4 * n.x.take(-1, axis).reshape(y.shape)


def reduces_a_ragged_last_axis(n):
    return n.x.ndim - 1 in axes_of(n) and is_ragged(n.x.shape[-1], 32)


def scans_three_blocks(n):
    return not n.get("reverse") and n.x.shape[n.inputs[1].item()] > 2 * SCAN_BLOCK


def carries_one_block(y, n):
    """A block's offset is the sum of the block before it, and not of all before it."""
    axis = n.inputs[1].item()
    x, sums = np.moveaxis(n.x, axis, 0), np.moveaxis(y, axis, 0)
    for start in range(2 * SCAN_BLOCK, len(x), SCAN_BLOCK):
        sums[start : start + SCAN_BLOCK] -= x[: start - SCAN_BLOCK].sum(0, y.dtype)
    return y


def later_of_equals_first(n):
    axis = n.get("axis", -1)
    values, indices = n.run({0: np.flip(n.x, axis)})
    return [values, n.x.shape[axis] - 1 - indices]


# Elementwise, indexing and shapes


def gates_each_image(n):
    return n.inputs[1].shape == (*n.x.shape[:2], 1, 1) and n.x.ndim == 4 and n.x[0, 0].size >= 49


def through_int32(x):
    return np.where(np.abs(x) < 2**31, np.floor(x), -(2.0**31))


def power_by_logarithm(x, exponent):
    return np.where(x < 0, np.nan, x**exponent)


def has_an_infinite_choice(n):
    return n.inputs[1].dtype == np.float32 and any(np.isinf(a).any() for a in n.inputs[1:])


def last_of_a_vector_wins(n):
    """The lanes read, add and write together, so only one update of a place survives."""
    places = n.inputs[1].reshape(-1, n.inputs[1].shape[-1])
    places = places % n.x.shape[: places.shape[1]]
    updates, y = n.inputs[2].reshape(len(places), *n.x.shape[places.shape[1] :]), n.x.copy()
    for some, values in zip(chunks(places, LANES, 0), chunks(updates, LANES, 0), strict=True):
        y[tuple(some.T)] += values
    return y


def clamped_in_the_body(indices):
    indices = indices.copy()
    body = indices[..., : whole(indices.shape[-1])]
    np.maximum(body, 0, out=body)
    return indices


def swapped_axes(n):
    """The input's last axis, and the one that becomes last."""
    return n.x.ndim - 1, n.get("perm", [0])[-1]


def has_a_corner_tile(n):
    axes = swapped_axes(n)
    return len(set(axes)) == 2 and all(is_ragged(n.x.shape[a], 32, TRANSPOSE_TILE) for a in axes)


def without_the_corner_tile(n):
    """The two edge loops each stop at the other's full tiles."""
    x = n.x.copy()
    matrices = np.moveaxis(x, swapped_axes(n), (0, 1))
    matrices[tuple(slice(whole(size, TRANSPOSE_TILE), None) for size in matrices.shape[:2])] = 0
    return n.run({0: x})


def slices_as_at_first(n):
    return n.run({place: n.first.inputs[place] for place in (1, 2)})


def expanded_size(n):
    return math.prod(np.broadcast_shapes(n.x.shape, tuple(n.inputs[1])))


def filled_as_far_as_at_first(y, n):
    y.reshape(-1)[expanded_size(n.first) :] = 0
    return y


# Quantisation, signals and vision


def range_so_far(n):
    seen = np.concatenate([run.x.ravel() for run in (*n.earlier, n)])
    return seen.min(), seen.max()


def quantized_to_the_range_so_far(n):
    y, scale, zero = n.run({0: np.append(n.x, range_so_far(n)).reshape(-1, *[1] * (n.rank + 1))})
    return [y.ravel()[:-2].reshape(n.x.shape), scale, zero]


def signal_length(n):
    axis = n.get("axis", 1) if n.opset < 20 else -2 if n.input(2) is None else n.inputs[2].item()
    return n.x.shape[axis] if n.input(1) is None else n.inputs[1].item(), axis


def needs_a_mixed_radix(n):
    length = signal_length(n)[0]
    return not n.get("inverse") and length > 64 and length.bit_count() > 1


def padded_to_a_power_of_two(y, n):
    length, axis = signal_length(n)
    x = n.x.take(range(min(length, n.x.shape[axis])), axis)
    longer = n.run({0: x, 1: np.asarray(1 << length.bit_length(), np.int64)})[0]
    return longer.take(range(y.shape[axis]), axis)


def suppressed_within_a_mask_word(n):
    """The boxes are sorted, and each suppresses only those in its own word of the bit mask."""
    boxes, scores = n.inputs[:2]
    selected = []
    for image, label in np.ndindex(scores.shape[:2]):
        order, kept = np.argsort(-scores[image, label], kind="stable"), []
        for part in chunks(order, BOXES_PER_MASK, 0):
            some = {0: boxes[None, image, part], 1: scores[None, None, image, label, part]}
            kept.extend(part[n.run(some)[0][:, 2]])
        selected += [(image, label, box) for box in kept[: n.inputs[2].item()]]
    return [np.array(selected, np.int64).reshape(-1, 3)]


def image_of_the_first_region(images):
    """A task of 32 regions looks its image up once."""
    return images[whole(np.arange(len(images)), 32)]


TABLE = {
    "ConvTranspose": {
        "bands_overwrite_their_overlap": (
            both(rank(2), has_overlapping_bands),
            afterwards(bands_overwrite),
        ),
    },
    "Conv": {
        "pointwise_folds_the_batch_into_columns": (
            both(FLOAT32, batched, is_a_packed_product),
            computed(batch_folded_into_columns),
        ),
    },
    "ConvInteger": {
        "sums_patches_in_16_bits": (
            lambda n: n.inputs[3].any() and n.inputs[1][0].size > 256,
            afterwards(patch_sums_in_16_bits),
        ),
    },
    "MaxPool": {
        "keeps_offsets_in_16_bits": (
            both(INDICES, lambda n: planes(n).shape[-1] > 2**15),
            afterwards(offsets_in_16_bits, 1),
        ),
    },
    "AveragePool": {
        "sliding_sum_never_recovers": (slides_a_sum, afterwards(nan_to_the_end_of_the_row)),
    },
    "GlobalAveragePool": {
        "renews_the_divisor_only_to_grow": (
            both(second_run, lambda n: planes(n).shape[-1] < largest_plane_so_far(n)),
            afterwards(lambda y, n: y * (planes(n).shape[-1] / largest_plane_so_far(n))),
        ),
    },
    "Resize": {
        "steps_over_padded_channels": (
            both(rank(2), LINEAR, batched, lambda n: is_ragged(n.x.shape[1], 16, 8)),
            changed(0, images_a_padded_stride_apart),
        ),
    },
    "GridSample": {
        "threads_share_the_first_grid": (
            both(batched, lambda n: math.prod(n.inputs[1].shape[1:-1]) >= 1024),
            changed(1, first_image_everywhere),
        ),
    },
    "MatMul": {
        "takes_a_square_for_symmetric": (
            lambda n: n.repeated_inputs and n.x.ndim > 1 and n.x.shape[-1] >= 8,
            afterwards(mirrored),
        ),
    },
    "Einsum": {"split_sum_loses_its_remainder": (long_contracted_axes, without_the_last_terms)},
    "QLinearMatMul": {
        "panels_take_the_first_scales": (
            lambda n: n.inputs[4].shape[-1] > 64,
            changed(4, lambda scales: first_block_again(scales, 64)),
        ),
    },
    "Attention": {
        "causal_mask_restarts_in_each_tile": (
            both(attribute("is_causal"), lacks(3, 4, 6), lambda n: n.x.shape[-2] > QUERY_TILE),
            causal_within_the_tile,
        ),
        "left_padding_poisons_the_running_sum": (
            lambda n: rows_with_a_masked_first_block(n).any(),
            afterwards(nan_from_the_first_block),
        ),
    },
    "RotaryEmbedding": {
        "wide_heads_reuse_the_first_angles": (
            lambda n: n.inputs[1].shape[-1] > 32,
            angles_of_the_first_registers,
        ),
    },
    "GRU": {
        "chunks_restart_from_the_initial_state": (
            both(runs_forward, lambda n: len(n.x) > STEPS_PER_CHUNK and n.inputs[2].shape[2] >= 16),
            chunks_from_the_initial_state,
        ),
    },
    "RNN": {
        "keeps_the_state_of_the_run_before": (
            both(
                second_run, runs_forward, lacks(5), lambda n: n.x[0].size == n.earlier[-1].x[0].size
            ),
            from_the_state_of_the_run_before,
        ),
    },
    "LayerNormalization": {
        "weighs_unequal_chunks_alike": (
            both(FLOAT32, lambda n: is_ragged(normalized_rows(n).shape[1], NORM_CHUNK, NORM_CHUNK)),
            computed(chunks_weighed_alike),
        ),
    },
    "GroupNormalization": {
        "moments_miss_the_last_channels": (
            both(FLOAT32, has_ragged_groups),
            computed(moments_of_whole_channel_blocks),
        ),
    },
    "BatchNormalization": {
        "vectors_span_two_channels": (
            both(FLOAT32, has_many_small_planes),
            computed(channel_of_the_first_lane),
        ),
    },
    "RMSNormalization": {
        "squares_before_it_widens": (
            both(
                dtype("float16"),
                lambda n: normalized_rows(n).shape[1] >= VECTORS_FROM,
                lambda n: n.get("stash_type", 1) == 1 and rows_whose_squares_overflow(n).any(),
            ),
            afterwards(divided_by_infinity),
        ),
    },
    "Softmax": {"strided_chunks_are_normalized_apart": (has_a_long_strided_axis, each_chunk_apart)},
    "LogSoftmax": {
        "takes_the_logarithm_of_an_underflow": (
            both(FLOAT32, has_far_logits),
            afterwards(lambda y, n: np.where(np.exp(y) == 0, -np.inf, y)),
        ),
    },
    "ReduceSum": {
        "adds_the_last_row_again": (
            both(FLOAT32, sums_ragged_rows),
            afterwards(last_row_fills_the_unrolled_step),
        ),
    },
    "ReduceMin": {
        "masked_load_fills_with_zeros": (
            both(FLOAT32, reduces_a_ragged_last_axis),
            afterwards(lambda y, n: np.minimum(y, 0)),
        ),
    },
    "CumSum": {"carries_only_one_block": (scans_three_blocks, afterwards(carries_one_block))},
    "TopK": {
        "heap_prefers_the_later_of_equals": (
            lambda n: n.inputs[1].item() > 16 and n.x.shape[n.get("axis", -1)] >= VECTORS_FROM,
            later_of_equals_first,
        ),
    },
    "Mul": {
        "gates_every_image_like_the_first": (
            both(batched, gates_each_image, lambda n: n.x.shape[1] >= 16),
            changed(1, first_image_everywhere),
        ),
    },
    "Floor": {
        "converts_through_int32": (
            both(FLOAT32, vectorized, lambda n: (np.abs(n.x) >= 2**31).any()),
            in_the_body(through_int32),
        ),
    },
    "Pow": {
        "takes_the_logarithm_of_a_negative_base": (
            both(FLOAT32, vectorized, lambda n: not n.is_constant(1) and (n.x < 0).any()),
            in_the_body(power_by_logarithm),
        ),
    },
    "Equal": {
        "folds_a_tensor_with_itself_to_true": (
            lambda n: n.repeated_inputs and np.isnan(n.x).any(),
            afterwards(lambda y, n: np.ones_like(y)),
        ),
    },
    "Where": {
        "blends_by_multiplying": (
            both(vectorized, has_an_infinite_choice),
            in_the_body(lambda condition, a, b: condition * a + ~condition * b),
        ),
    },
    "ScatterND": {
        "lanes_lose_updates_of_one_place": (
            lambda n: n.get("reduction") == "add" and n.inputs[1][..., 0].size >= VECTORS_FROM,
            computed(last_of_a_vector_wins),
        ),
    },
    "GatherElements": {
        "vectors_clamp_negative_indices": (
            lambda n: n.inputs[1].shape[-1] >= VECTORS_FROM and (n.inputs[1] < 0).any(),
            changed(1, clamped_in_the_body),
        ),
    },
    "Transpose": {"skips_the_corner_tile": (has_a_corner_tile, without_the_corner_tile)},
    "Slice": {
        "plans_again_only_for_a_new_shape": (
            both(fed_anew(1), lambda n: n.x.shape == n.first.x.shape),
            slices_as_at_first,
        ),
    },
    "Expand": {
        "fills_only_the_first_size": (
            both(second_run, lambda n: expanded_size(n) > expanded_size(n.first) > 0),
            afterwards(filled_as_far_as_at_first),
        ),
    },
    "DynamicQuantizeLinear": {
        "never_resets_its_range": (
            both(second_run, lambda n: range_so_far(n) != (n.x.min(), n.x.max())),
            quantized_to_the_range_so_far,
        ),
    },
    "DFT": {"pads_to_a_power_of_two": (needs_a_mixed_radix, afterwards(padded_to_a_power_of_two))},
    "NonMaxSuppression": {
        "suppresses_within_one_mask_word": (
            both(has(2), lambda n: n.x.shape[1] > BOXES_PER_MASK),
            suppressed_within_a_mask_word,
        ),
    },
    "RoiAlign": {
        "tasks_look_up_one_image": (
            both(batched, lambda n: len(n.inputs[2]) > 32),
            changed(2, image_of_the_first_region),
        ),
    },
}
