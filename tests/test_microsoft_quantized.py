"""The quantised operators of com.microsoft: their values, and what their bounds let through."""

import tracemalloc

import ml_dtypes
import numpy as np
import pytest

from opconform.model.result import Verdict
from opconform.oracle.compare import compare_output
from opconform_reference import InvalidNodeError, Node, UndefinedResultError, evaluate

NBITS, GATHER = "com.microsoft.MatMulNBits", "com.microsoft.GatherBlockQuantized"
DYNAMIC, TO_FLOAT = "com.microsoft.DynamicQuantizeMatMul", "com.microsoft.MatMulIntegerToFloat"


def outputs_of(op, *inputs, **attributes):
    return evaluate(Node(op, 21, attributes), inputs)[0].outputs


def output_of(op, *inputs, **attributes):
    return outputs_of(op, *inputs, **attributes)[0]


def verdict(actual, expected):
    return compare_output(np.asarray(actual).astype(expected.dtype), expected).verdict


def packed(codes, bits):
    """Along the last axis, filled up with zeros."""
    each = 8 // bits
    padding = [(0, 0)] * (codes.ndim - 1) + [(0, -codes.shape[-1] % each)]
    groups = np.pad(codes, padding).reshape(*codes.shape[:-1], -1, each)
    return sum(groups[..., n] << (n * bits) for n in range(each)).astype(np.uint8)


class Layer:
    """A MatMulNBits with random weights."""

    def __init__(self, rows, terms, columns, bits=4, block=32, dtype=np.float32):
        rng, blocks = np.random.default_rng(terms), -(-terms // block)
        self.a = rng.normal(size=(rows, terms)).astype(dtype)
        self.codes = rng.integers(0, 2**bits, (columns, blocks, block), np.uint8)
        self.scales = rng.uniform(0.01, 0.02, (columns, blocks)).astype(dtype)
        self.zeros = rng.integers(2 ** (bits - 1) - 1, 2 ** (bits - 1) + 1, (columns, blocks))
        self.inputs = [packed(self.codes, bits), self.scales, packed(self.zeros, bits)]
        self.attributes = {"K": terms, "N": columns, "bits": bits, "block_size": block}

    def weights(self):
        blocks = (self.codes - self.zeros[..., None]) * self.scales[..., None].astype(np.float64)
        return blocks.reshape(len(blocks), -1)[:, : self.a.shape[1]].T

    def expected(self, level=0):
        return output_of(NBITS, self.a, *self.inputs, **self.attributes, accuracy_level=level)


def test_the_low_bits_of_a_byte_come_first_and_the_zero_point_is_the_middle_code():
    a, b = np.zeros(16, np.float32), np.full((1, 1, 8), 0x88, np.uint8)
    a[:2], b[0, 0, 0] = (1, 10), 0x5A
    y = output_of(NBITS, a, b, np.float32([[0.5]]), K=16, N=1, block_size=16)
    assert y.value.tolist() == [(10 - 8) * 0.5 + 10 * (5 - 8) * 0.5]


@pytest.mark.parametrize("bits", [2, 4, 8])
@pytest.mark.parametrize("form", ["packed", "flat", "floats", "reordered"])
def test_matmul_nbits_is_the_sum_of_its_terms(bits, form):
    layer, bias = Layer(2, 41, 3, bits, 16), np.float32([1, -2, 3])
    b, scales, zeros = layer.inputs
    owners = np.arange(41) % 3 if form == "reordered" else np.arange(41) // 16
    if form == "flat":
        scales, zeros = scales.ravel(), zeros.ravel()
    zeros = layer.zeros.astype(np.float32) if form == "floats" else zeros
    g_idx = owners.astype(np.int32) if form == "reordered" else None
    y = output_of(NBITS, layer.a[None], b, scales, zeros, g_idx, bias, **layer.attributes)
    naive = np.zeros((1, 2, 3)) + bias
    for m, n, k in np.ndindex(2, 3, 41):
        code = int(layer.codes[n, k // 16, k % 16]) - int(layer.zeros[n, owners[k]])
        naive[0, m, n] += float(layer.a[m, k]) * code * float(layer.scales[n, owners[k]])
    np.testing.assert_allclose(y.value, naive, atol=1e-12)
    assert y.limits.bound.shape == naive.shape


def test_empty_weights_leave_the_bias():
    a, b, scales = np.ones((2, 16), np.float32), np.zeros((2, 0, 8), np.uint8), np.float32([])
    y = output_of(NBITS, a, b, scales, None, None, np.float32([3, 4]), K=16, N=2, block_size=16)
    assert y.value.tolist() == [[3, 4], [3, 4]]


def in_int8(a):
    blocks = a.reshape(len(a), -1, 32)
    step = abs(blocks).max(-1, keepdims=True) / 127
    return (np.rint(blocks / step) * step).reshape(a.shape)


def in_uint8(a):
    blocks = a.reshape(len(a), -1, 32)
    low, high = blocks.min(-1, keepdims=True, initial=0), blocks.max(-1, keepdims=True, initial=0)
    step = (high - low) / 255
    zero = np.rint(-low / step)
    return ((np.clip(np.rint(blocks / step) + zero, 0, 255) - zero) * step).reshape(a.shape)


# The lowest accuracy level that allows each.
NARROWINGS = [
    (2, lambda a: a.astype(np.float16)),
    (3, lambda a: a.astype(ml_dtypes.bfloat16)),
    (4, in_int8),
    (4, in_uint8),
]


@pytest.mark.parametrize("terms", [32, 384, 4096])
@pytest.mark.parametrize(("lowest", "narrow"), NARROWINGS)
def test_an_accuracy_level_allows_its_type_and_no_narrower_one(terms, lowest, narrow):
    layer = Layer(24, terms, 96)
    actual = narrow(layer.a).astype(np.float64) @ layer.weights()
    passes = [verdict(actual, layer.expected(level)) == Verdict.PASS for level in range(5)]
    assert all(passes[lowest:])
    # In a long sum, float32's own bound can hide such a rounding.
    assert not any(passes[: min(lowest, 3)]) or terms == 4096


def test_int8_may_lose_the_small_values_beside_an_outlier():
    layer = Layer(4, 1024, 16)
    layer.a[:] = 0.3
    layer.a[:, ::32] = 100
    assert verdict(in_int8(layer.a) @ layer.weights(), layer.expected(4)) == Verdict.PASS


@pytest.mark.parametrize("dtype", [np.float32, np.float16])
@pytest.mark.parametrize("level", range(5))
def test_a_dropped_term_fails_at_each_accuracy_level(dtype, level):
    layer = Layer(8, 384, 32, dtype=dtype)
    actual = layer.a[:, :-1] @ layer.weights()[:-1]
    assert verdict(actual, layer.expected(level)) == Verdict.WRONG_VALUE


def test_a_kernel_may_take_the_zero_points_off_last():
    layer = Layer(8, 64, 32, bits=8)
    layer.codes[:] = layer.zeros[..., None]
    layer.inputs[0] = packed(layer.codes, 8)
    weights = (layer.codes * layer.scales[..., None]).reshape(32, 64)
    offsets = layer.zeros.astype(np.float32) * layer.scales
    actual = layer.a @ weights.T - layer.a.reshape(8, 2, 32).sum(-1) @ offsets.T
    assert actual.any()
    assert verdict(actual, layer.expected()) == Verdict.PASS


def test_large_weights_are_dequantised_in_slices():
    layer = Layer(2, 512, 8192)
    tracemalloc.start()
    try:
        expected = layer.expected(4)
        assert expected.limits.bound.all()
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    weights = layer.weights()
    assert peak < weights.nbytes / 2
    assert verdict(in_int8(layer.a) @ weights, expected) == Verdict.PASS
    np.testing.assert_allclose(expected.value, layer.a @ weights, atol=1e-12)


@pytest.mark.parametrize("gather_axis", [0, 1, -1])
@pytest.mark.parametrize("quantize_axis", [0, 1, -1])
def test_a_lookup_is_dequantize_linear_and_then_gather(gather_axis, quantize_axis):
    rng, grid = np.random.default_rng(0), [18, 20, 35]
    data = rng.integers(-8, 8, grid).astype(ml_dtypes.int4)
    grid[quantize_axis] = -(-grid[quantize_axis] // 16)
    scales = rng.normal(size=grid).astype(np.float32)
    zeros, indices = rng.integers(-8, 8, grid).astype(ml_dtypes.int4), np.int64([[17, -1], [0, 3]])
    table = output_of("DequantizeLinear", data, scales, zeros, axis=quantize_axis, block_size=16)
    axes = {"gather_axis": gather_axis, "quantize_axis": quantize_axis}
    y = output_of(GATHER, data, indices, scales, zeros, block_size=16, **axes)
    np.testing.assert_array_equal(y.value, table.value.take(indices, gather_axis))
    assert verdict(y.value * (1 + 2**-14), y) != Verdict.PASS


@pytest.mark.parametrize("bits", [2, 4, 8])
@pytest.mark.parametrize("has_zero_points", [False, True])
def test_bytes_hold_codes_and_an_index_out_of_range_gives_zeros(bits, has_zero_points):
    layer = Layer(1, 48, 4, bits, 16)
    b, scales, zeros = layer.inputs
    if not has_zero_points:
        layer.zeros[:], zeros = 2 ** (bits - 1), None
    indices = np.int32([3, -4, 4, -5])
    y = output_of(GATHER, b.reshape(4, -1), indices, scales, zeros, bits=bits, block_size=16)
    np.testing.assert_array_equal(y.value[:2], layer.weights().T[[3, 0]])
    assert not y.value[2:].any()


def test_a_table_of_floats_may_have_one_scale():
    data = np.array([[1, -2], [0.5, 3]], ml_dtypes.float8_e4m3fn)
    y = output_of(GATHER, data, np.array(1), np.float16([[4]]), block_size=0)
    assert (y.dtype, y.value.tolist()) == (np.float16, [2, 12])


def dense(rows, terms, columns):
    """A, and then B with its scales, zero points and bias."""
    rng = np.random.default_rng(terms)
    b, zeros = (rng.integers(-128, 128, shape, np.int8) for shape in ((terms, columns), columns))
    scales, bias = rng.uniform(0.01, 0.02, (2, columns)).astype(np.float32)
    return rng.normal(size=(2, rows, terms)).astype(np.float32), b, scales, zeros // 16, bias


@pytest.mark.parametrize("size", [(3, 4, 5), (7, 384, 40), (1, 1100, 1000)])
def test_the_integer_products_are_the_nodes_that_they_replace(size):
    a, b, scales, zeros, bias = dense(*size)
    codes, step, zero = (output.stored() for output in outputs_of("DynamicQuantizeLinear", a))
    fused = [
        output_of(DYNAMIC, a, b, scales, zeros, bias),
        output_of(TO_FLOAT, codes, b, step, scales, zero, zeros, bias),
        output_of(TO_FLOAT, codes, b, scales, step, zero, zeros, bias[None, None]),
    ]
    for terms in (size[1], size[1] - 1):
        sums = output_of("MatMulInteger", codes[..., :terms], b[:terms], zero, zeros).value
        actual = sums.astype(np.float32) * (step * scales) + bias
        assert [verdict(actual, y) == Verdict.PASS for y in fused] == [terms == size[1]] * 3


def test_only_a_tie_may_round_either_way():
    b, one = np.eye(4, dtype=np.uint8), np.float32(1)
    y = output_of(DYNAMIC, np.float32([[0, 25.5, 1.05, 2.02]]), b, one)
    assert verdict([[0, 25.5, 1.0, 2.0]], y) == verdict([[0, 25.5, 1.1, 2.0]], y) == Verdict.PASS
    assert verdict([[0, 25.5, 1.0, 2.1]], y) != Verdict.PASS


def test_a_zero_point_that_can_tip_moves_only_the_ends():
    b, one, step = np.eye(3, dtype=np.uint8), np.float32(1), 2 / 255
    y = output_of(DYNAMIC, np.float32([[-1, 1, 0.3]]), b, one)
    for ends in ([-128, 127], [-127, 128]):
        assert verdict(np.array([[*ends, 38]]) * step, y) == Verdict.PASS
    assert verdict(np.array([[-128, 127, 39]]) * step, y) != Verdict.PASS


def test_a_left_as_it_is_passes_and_a_scale_for_each_row_is_imprecise():
    a, b, scales, zeros, bias = dense(7, 384, 40)
    y, weights = output_of(DYNAMIC, a, b, scales, zeros, bias), (b - 1.0 * zeros) * scales
    assert verdict(a @ weights + bias, y) == Verdict.PASS
    step = np.ptp(a, -1, keepdims=True) / 255
    assert verdict(np.rint(a / step) * step @ weights + bias, y) == Verdict.IMPRECISE


def test_a_as_it_is_may_round_where_its_codes_are_zero():
    a, b, scales, _, _ = dense(1, 91, 5)
    a[0, 0, 0] = 20000
    actual = a @ (b * scales)
    assert verdict(actual, output_of(DYNAMIC, a, b, scales)) == Verdict.PASS


def test_what_no_source_defines_has_no_result():
    layer, (_, b, scales, *_) = Layer(1, 32, 2), dense(1, 4, 4)
    for other in ({"weight_prepacked": 1}, {"bits": 3}, {"accuracy_level": 5}):
        with pytest.raises(UndefinedResultError):
            output_of(NBITS, layer.a, *layer.inputs, **layer.attributes | other)
    with pytest.raises(UndefinedResultError, match="along its columns"):
        output_of(TO_FLOAT, b, b, scales, np.float32(1))
    with pytest.raises(InvalidNodeError, match="zero_point_per_block"):
        output_of(NBITS, layer.a, *layer.inputs[:2], np.uint8([1]), **layer.attributes)
