"""Faults that need an everyday size, the edge of a range or a second run.

A trigger says when an engine takes the faulty kernel, and the effect is what that kernel computes.
So a case can meet a trigger and still get the right result, if its data do not tell.
"""

import math

import numpy as np

from planted_parts import afterwards, both, changed, computed, depthwise, dtype, mode, rank

LANES = 16
VECTORS_FROM = 64
"""A shorter loop is not worth its vector code, and stays scalar."""
TILE_ROWS, CACHE_TERMS, WINOGRAD_TILE = 6, 256, 4
INPUTS_PER_PASS, THREADS = 8, 4
FLOAT32 = dtype("float32")


def whole(length, block=LANES):
    """How much of a length the full blocks take."""
    return length // block * block


def is_ragged(length, above, block=LANES):
    return length > above and length % block > 0


def broadcast_size(n):
    return math.prod(np.broadcast_shapes(*(array.shape for array in n.inputs)))


def vectorized(n):
    return broadcast_size(n) >= VECTORS_FROM


def in_the_body(function):
    """The full vectors of an elementwise loop compute `function`, and its scalar tail is right."""

    def change(y, n):
        end = whole(y.size)
        operands = (np.broadcast_to(array, y.shape).ravel()[:end] for array in n.inputs)
        with np.errstate(all="ignore"):
            y.reshape(-1)[:end] = function(*operands)
        return y

    return afterwards(change)


def reaches(limit):
    return lambda n: any(array.max() >= limit or int(array.min()) <= -limit for array in n.inputs)


# Tails, blocks and packing


def adds_a_ragged_row(n):
    row = n.inputs[1]
    return row.size == row.shape[-1] == n.x.shape[-1] < n.x.size and is_ragged(row.size, 64)


def tail_from_the_start(values, axis, block=LANES):
    """The pointer of the tail's loop has not been moved past the full blocks."""
    places = np.arange(values.shape[axis])
    return values.take(np.where(places < whole(len(places), block), places, places % block), axis)


def has_edge_tiles_and_cache_blocks(n):
    rows, (terms, columns) = n.x.shape[-2], n.inputs[1].shape[-2:]
    return is_ragged(rows, TILE_ROWS, TILE_ROWS) and terms > CACHE_TERMS and columns >= LANES


def edge_rows_of_the_last_block(a):
    """The kernel for the rows left over stores its sums, where it should add them."""
    a = a.copy()
    a[..., whole(a.shape[-2], TILE_ROWS) :, : whole(a.shape[-1] - 1, CACHE_TERMS)] = 0
    return a


def packs_a_narrow_panel(n):
    columns, terms = n.inputs[1].shape
    return n.is_constant(1) and n.get("transB") and is_ragged(columns, 64) and terms >= 32


def narrow_panel_misread(b):
    """The last panel is packed at its own width, and read at the full one."""
    b, start, terms = b.copy(), whole(len(b)), b.shape[1]
    packed = np.pad(b[start:].T.ravel(), (0, terms * LANES - b[start:].size))
    b[start:] = packed.reshape(terms, LANES).T[: len(b) - start]
    return b


def is_3x3(stride):
    return lambda n: (
        n.inputs[1].shape[2:] == (3, 3)
        and n.get("strides", [1, 1]) == [stride, stride]
        and not n.above("dilations", 1)
    )


def suits_winograd(n):
    maps, channels = n.inputs[1].shape[:2]
    is_wide = min(maps, channels) >= 32 and min(n.x.shape[2:]) >= 8
    return is_wide and n.is_constant(1) and not n.above("group", 1)


def partial_tile_without_the_last_column(y, n):
    x, start = n.x.copy(), whole(y.shape[-1], WINOGRAD_TILE)
    x[..., -1] = 0
    y[..., start:] = n.run({0: x})[0][..., start:]
    return y


# Narrow types and limits


def later_passes_from_the_start(y, n):
    """Each pass over some of the inputs begins to write at offset 0."""
    axis, y = n.get("axis"), np.zeros_like(y)
    for first in range(0, len(n.inputs), INPUTS_PER_PASS):
        part = np.concatenate(n.inputs[first : first + INPUTS_PER_PASS], axis)
        y[tuple(map(slice, part.shape))] = part
    return y


def unsigned_by_signed(n):
    a, b = n.inputs[:2]
    return (a.dtype, b.dtype) == (np.uint8, np.int8) and min(a.ndim, b.ndim) > 1


def pairs_saturated(y, n):
    """As vpmaddubsw does it. The zero points are taken off afterwards, and exactly."""
    a, b = (array.astype(np.int32) for array in n.inputs[:2])
    for term in range(0, whole(a.shape[-1], 32), 2):
        pair = a[..., term : term + 2] @ b[..., term : term + 2, :]
        y += np.clip(pair, -(2**15), 2**15 - 1) - pair
    return y


def packed_as_signed(y, n):
    body = y.reshape(-1)[: whole(y.size)]
    np.minimum(body, 2**15 - 1, out=body)
    return y


def quotient_of_floats(a, b):
    return np.trunc(a.astype(np.float32) / b.astype(np.float32))


def greater_by_signed_halves(a, b):
    """Equal high halves leave it to the low ones, which should be compared without a sign."""
    is_greater = np.where(a >> 32 == b >> 32, a.astype(np.int32) > b.astype(np.int32), a > b)
    return np.where(is_greater, a, b)


# The edges of the range of floats


def tanh_by_exp(x):
    power = np.exp(2 * x)
    return np.where(np.abs(x) < 1, np.tanh(x), (power - 1) / (power + 1))


def nan_in_the_tail(n):
    return vectorized(n) and np.isnan(n.x.ravel()[whole(n.x.size) :]).any()


def tail_without_nan(y, n):
    """The conversion in software takes every exponent that is too large for an infinity."""
    tail = y.reshape(-1)[whole(y.size) :]
    tail[np.isnan(tail)] = np.inf
    return y


def reduced_axes(n):
    axes = n.get("axes", n.input(1))
    every = () if n.get("noop_with_empty_axes") else range(n.x.ndim)
    return tuple(every if axes is None else axes)


def masked_rows(n):
    return np.isneginf(n.x).all(reduced_axes(n))


def has_a_long_masked_row(n):
    rows = masked_rows(n)
    return rows.any() and n.x.size // rows.size >= LANES


def planes(n):
    return n.x.reshape(*n.x.shape[:2], -1)


def large_planes(n):
    return planes(n).shape[-1] >= VECTORS_FROM


def far_from_zero(n):
    with np.errstate(all="ignore"):
        return (np.abs(planes(n).mean(-1, float)) > 10 * planes(n).std(-1, float)).any()


def normalized_in_one_pass(n):
    x, scale, bias = planes(n), n.inputs[1][:, None], n.inputs[2][:, None]
    with np.errstate(all="ignore"):
        mean = x.mean(-1, keepdims=True)
        variance = np.maximum((x * x).mean(-1, keepdims=True) - mean * mean, 0)
        return (x - mean) / np.sqrt(variance + n.get("epsilon", 1e-5)) * scale + bias


# What a prepared model keeps


def fed_anew(position):
    """Whether the input has the shape of the first run, and other values."""

    def trigger(n):
        now, first = n.inputs[position], n.first.inputs[position]
        return now.shape == first.shape and now.tobytes() != first.tobytes()

    return trigger


def as_in_the_first_run(position):
    return lambda n: n.run({position: n.first.inputs[position]})


def read_with_the_first_strides(n):
    first = n.first.x.shape
    places = np.indices(n.x.shape, sparse=True)
    offsets = sum(place * math.prod(first[axis + 1 :]) for axis, place in enumerate(places))
    return n.run({0: n.x.take(offsets, mode="clip")})


def pads_less_data_with_zeros(n):
    is_zero = not n.get("value") and (n.input(2) is None or not n.input(2).any())
    return is_zero and n.number > 1 and n.x.size < n.earlier[-1].x.size


def border_of_the_run_before(y, n):
    """The buffer is cleared when it is allocated, and not when it serves again."""
    stale = n.earlier[-1].run()[0].ravel()
    if stale.size < y.size:
        return y
    is_copied = n.run({0: np.ones_like(n.x)})[0] != 0
    return np.where(is_copied, y, stale[: y.size].reshape(y.shape))


# One tensor twice, and threads


def each_tensor_once(n):
    return n.run({place: np.zeros_like(n.inputs[place]) for place in n.repeated_inputs})


def heads(n):
    return n.x.shape[1] if n.x.ndim == 4 else n.get("q_num_heads")


def is_split_unevenly(n):
    scores_per_head = n.x.shape[-2] * n.inputs[1].shape[-2]
    return scores_per_head >= 1024 and is_ragged(len(n.x) * heads(n), THREADS, THREADS)


def last_heads_left_out(y, n):
    """Each thread takes the quotient of the heads, and none takes the remainder."""
    by_head = y if y.ndim == 4 else y.reshape(*y.shape[:2], heads(n), -1).swapaxes(1, 2)
    count = len(y) * heads(n)
    for task in range(whole(count, THREADS), count):
        by_head[divmod(task, heads(n))] = 0
    return y


TABLE = {
    "Add": {
        "tail_rereads_the_start_of_a_row": (
            adds_a_ragged_row,
            changed(1, lambda row: tail_from_the_start(row, -1)),
        ),
    },
    "MatMul": {
        "edge_rows_forget_earlier_blocks": (
            has_edge_tiles_and_cache_blocks,
            changed(0, edge_rows_of_the_last_block),
        ),
    },
    "Gemm": {
        "misreads_the_last_packed_panel": (packs_a_narrow_panel, changed(1, narrow_panel_misread)),
    },
    "Conv": {
        "depthwise_tail_takes_the_first_filters": (
            both(depthwise, is_3x3(2), lambda n: is_ragged(n.x.shape[1], 32, 8)),
            changed(1, lambda w: tail_from_the_start(w, 0, 8)),
        ),
        "winograd_edge_tile_loses_a_column": (
            both(rank(2), is_3x3(1), suits_winograd),
            afterwards(partial_tile_without_the_last_column),
        ),
    },
    "ArgMax": {
        "counts_in_lanes_of_8_bits": (
            both(dtype("int8", "uint8"), lambda n: n.x.shape[n.get("axis", 0)] > 2**8),
            afterwards(lambda y, n: y % 2**8),
        ),
    },
    "Gather": {
        "narrows_indices_to_16_bits": (
            lambda n: n.x.shape[n.get("axis", 0)] > 2**15,
            changed(1, lambda indices: indices.astype(np.int16).astype(indices.dtype)),
        ),
    },
    "Concat": {
        "second_pass_starts_over": (
            lambda n: len(n.inputs) > INPUTS_PER_PASS,
            afterwards(later_passes_from_the_start),
        ),
    },
    "MatMulInteger": {
        "saturates_pairs_of_products": (
            both(unsigned_by_signed, lambda n: n.x.shape[-1] >= VECTORS_FROM),
            afterwards(pairs_saturated),
        ),
    },
    "Greater": {
        "compares_bytes_as_signed": (
            both(dtype("uint8"), vectorized, reaches(2**7)),
            in_the_body(lambda a, b: a.astype(np.int8) > b.astype(np.int8)),
        ),
    },
    "QuantizeLinear": {
        "packs_words_as_signed": (
            lambda n: n.inputs[2].dtype == np.uint16 and n.x.size >= VECTORS_FROM,
            afterwards(packed_as_signed),
        ),
    },
    "Div": {
        "divides_integers_as_floats": (
            both(dtype("int32"), vectorized, reaches(2**24)),
            in_the_body(quotient_of_floats),
        ),
    },
    "Max": {
        "compares_low_halves_as_signed": (
            both(dtype("int64"), lambda n: len(n.inputs) == 2, vectorized, reaches(2**31)),
            in_the_body(greater_by_signed_halves),
        ),
    },
    "Tanh": {
        "overflows_in_exp": (
            both(FLOAT32, vectorized, lambda n: (n.x > 44).any()),
            in_the_body(tanh_by_exp),
        ),
    },
    "Cast": {
        "tail_turns_nan_into_infinity": (
            both(FLOAT32, lambda n: n.get("to") == 10, nan_in_the_tail),
            afterwards(tail_without_nan),
        ),
    },
    "ReduceLogSumExp": {
        "subtracts_an_infinite_maximum": (
            has_a_long_masked_row,
            afterwards(lambda y, n: np.where(masked_rows(n).reshape(y.shape), np.nan, y)),
        ),
    },
    "InstanceNormalization": {
        "takes_the_variance_in_one_pass": (
            both(FLOAT32, large_planes, far_from_zero),
            computed(normalized_in_one_pass),
        ),
    },
    "GlobalMaxPool": {
        "starts_from_the_least_positive_number": (
            both(FLOAT32, large_planes, lambda n: (planes(n) < 0).all(-1).any()),
            afterwards(lambda y, n: np.maximum(y, np.finfo(np.float32).tiny)),
        ),
    },
    "Resize": {
        "keeps_the_first_strides": (
            lambda n: n.is_open(0) and n.x.shape[1:] != n.first.x.shape[1:],
            read_with_the_first_strides,
        ),
    },
    "Pad": {
        "does_not_clear_a_reused_buffer": (
            both(mode("constant", "constant"), pads_less_data_with_zeros),
            afterwards(border_of_the_run_before),
        ),
    },
    "LSTM": {"packs_fed_weights_once": (fed_anew(2), as_in_the_first_run(2))},
    "DequantizeLinear": {
        "keeps_the_table_of_the_first_scale": (
            both(dtype("int8", "uint8"), lambda n: n.inputs[1].size == 1, fed_anew(1)),
            as_in_the_first_run(1),
        ),
    },
    "Sum": {"counts_a_repeated_input_once": (lambda n: n.repeated_inputs, each_tensor_once)},
    "Attention": {
        "threads_leave_out_the_last_heads": (is_split_unevenly, afterwards(last_heads_left_out)),
    },
}
