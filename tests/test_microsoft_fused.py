"""ONNX Runtime's fused activations, products and norms under the reference."""

import itertools
import math

import numpy as np
import pytest

from opconform_reference import InvalidNodeError, Node, UndefinedResultError
from opconform_reference.evaluation import evaluate

SKIP = "com.microsoft.SkipLayerNormalization"
SKIP_RMS = "com.microsoft.SkipSimplifiedLayerNormalization"
EMBED = "com.microsoft.EmbedLayerNormalization"
PRODUCT = "com.microsoft.FusedMatMul"


def computed(op, *inputs, outputs=1, **attributes):
    (reading,) = evaluate(Node(op, 23, attributes, outputs), inputs)
    return reading.outputs


def value(op, *inputs, **attributes):
    return computed(op, *inputs, **attributes)[0].value


def drawn(*shapes, dtype=np.float32):
    rng = np.random.default_rng(7)
    return [rng.normal(size=shape).astype(dtype) for shape in shapes]


def wide(*arrays):
    return [array.astype(np.float64) for array in arrays]


def within(output, answer, limit="bound"):
    values, most = (output.value, *output.limits.also), getattr(output.limits, limit)
    return np.any([np.abs(np.asarray(answer, np.float64) - v) <= most for v in values], 0).all()


def ints(values):
    return np.array(values, np.int32)


def test_gelu_is_the_input_times_its_normal_probability():
    x, bias = np.float32([[-3, 0, 0.5]]), np.float32([2, 2, 0.5])
    expected = [[-0.158655254, 2 * 0.977249868, 0.841344746]]
    np.testing.assert_allclose(value("com.microsoft.BiasGelu", x, bias), expected, 1e-8)
    np.testing.assert_allclose(value("com.microsoft.Gelu", x + bias), expected, 1e-8)


def test_fast_gelu_admits_the_constants_of_its_text_and_not_the_erf_form():
    x, bias = np.linspace(-6, 6, 1200, dtype=np.float32).reshape(-1, 3), np.float32([0, 1, -0.5])
    (y,) = computed("com.microsoft.FastGelu", x, bias)
    v = x + bias
    assert within(y, 0.5 * v * (1 + np.tanh(0.797885 * v + 0.035677 * v * v * v)))
    assert not within(y, value("com.microsoft.BiasGelu", x, bias))
    assert not within(y, value("com.microsoft.FastGelu", x), "near")


@pytest.mark.parametrize("flags", list(itertools.product((0, 1), repeat=4)))
def test_fused_matmul_undoes_each_way_of_storing_its_operands(flags):
    names = ("transA", "transBatchA", "transB", "transBatchB")
    orders = {
        (0, 0): (0, 1, 2, 3),
        (1, 0): (0, 1, 3, 2),
        (0, 1): (2, 0, 1, 3),
        (1, 1): (3, 0, 1, 2),
    }
    a, b = drawn((2, 1, 4, 5), (2, 3, 5, 6))
    stored = a.transpose(orders[flags[:2]]), b.transpose(orders[flags[2:]])
    y = value(PRODUCT, *stored, alpha=-0.5, **dict(zip(names, flags, strict=True)))
    np.testing.assert_allclose(y, -0.5 * np.einsum("...mk,...kn", *wide(a, b)), atol=1e-12)


def test_fused_matmul_leaves_a_vector_as_it_is():
    a, b = np.float32([[1, 2], [3, 4]]), np.float32([1, 2])
    assert value(PRODUCT, a, b, transA=1, transB=1).tolist() == [7, 10]
    assert value(PRODUCT, b, b, transA=1, alpha=2.0).tolist() == 10


def test_a_large_weight_is_multiplied_in_slices_and_a_dropped_term_shows():
    a, b = drawn((2, 300), (4001, 300))
    (y,) = computed(PRODUCT, a, b, transB=1, alpha=0.125)
    assert within(y, a @ b.T / 8)
    assert not within(y, a[:, 1:] @ b.T[1:] / 8, "near")


def test_skip_layer_normalization_by_hand():
    x, skip, gamma, beta, bias = map(np.float32, ([[1, 2]], [[0, 3]], [2, 3], [10, 20], [0, 2]))
    found = computed(SKIP, x, skip, gamma, beta, bias, outputs=4, epsilon=7.0)
    assert [o.value.tolist() for o in found] == [[[8.5, 22.25]], [[4]], [[0.25]], [[1, 7]]]
    y, _, inverse, total = computed(SKIP_RMS, x, skip, gamma, bias, outputs=4, epsilon=39.0)
    assert [o.value.tolist() for o in (y, inverse, total)] == [
        [[0.25, 2.625]],
        [[0.125]],
        [[1, 7]],
    ]


@pytest.mark.parametrize("skip_shape", [(2, 3, 5), (1, 3, 5), (3, 5)])
def test_the_skip_norms_are_onnxs_norms_of_the_sum(skip_shape):
    x, skip, gamma, beta, bias = inputs = drawn((2, 3, 5), skip_shape, 5, 5, 5)
    total = sum(wide(x, skip, bias))
    plain = value("LayerNormalization", total, *wide(gamma, beta), epsilon=0.5)
    np.testing.assert_allclose(value(SKIP, *inputs, epsilon=0.5), plain, 1e-12)
    plain = value("RMSNormalization", total, *wide(gamma), epsilon=0.5)
    np.testing.assert_allclose(value(SKIP_RMS, x, skip, gamma, bias, epsilon=0.5), plain, 1e-12)


def normalized(total, gamma, centres, count=None):
    """A kernel that holds the sum in its own type, and computes the rest in float32."""
    rows = total.astype(np.float32)
    rows = rows - centres * rows.mean(-1, keepdims=True)
    variance = (rows * rows)[..., :count].sum(-1, keepdims=True) / rows.shape[-1]
    return (rows / np.sqrt(variance + 1e-12) * gamma).astype(total.dtype)


@pytest.mark.parametrize("dtype", [np.float32, np.float16])
@pytest.mark.parametrize("hidden", [3, 384, 4096])
@pytest.mark.parametrize(("x_mean", "skip_mean"), [(0, 0), (300, -300), (300, 0), (8200, 0)])
def test_the_bound_admits_a_sum_that_is_rounded_in_any_order(dtype, hidden, x_mean, skip_mean):
    x, skip, gamma, bias = drawn((9, hidden), (9, hidden), hidden, hidden, dtype=dtype)
    x, skip = x + dtype(x_mean), skip + dtype(skip_mean)
    y, *_, total = computed(SKIP, x, skip, gamma, None, bias, outputs=4)
    (rms,) = computed(SKIP_RMS, x, skip, gamma, bias)
    for a, b, c in itertools.permutations((x, skip, bias)):
        assert within(total, a + b + c)
        assert within(y, normalized(a + b + c, gamma, True))
        assert within(rms, normalized(a + b + c, gamma, False))


@pytest.mark.parametrize("centres", [True, False])
@pytest.mark.parametrize("dtype", [np.float32, np.float16])
def test_the_bound_catches_a_dropped_term_at_a_real_size(dtype, centres):
    x, skip, gamma, bias = drawn((9, 768), (9, 768), 768, 768, dtype=dtype)
    (y,) = computed(SKIP if centres else SKIP_RMS, x, skip, gamma, *[None] * centres, bias)
    assert not within(y, normalized(x + skip, gamma, centres), "near")
    if dtype == np.float32:
        assert not within(y, normalized(x + skip + bias, gamma, centres, count=767))


def test_simplified_layer_normalization_by_hand():
    x, scale = np.float16([[[1, 7], [-7, 1]]]), np.float32([[1, 2], [3, 4]])
    y, inverse = computed("SimplifiedLayerNormalization", x, scale, outputs=2, axis=1, epsilon=39.0)
    assert (y.value * 8).tolist() == [[[1, 14], [-21, 4]]]
    assert (inverse.value.tolist(), y.dtype, inverse.dtype) == ([[[0.125]]], "float32", "float32")


@pytest.mark.parametrize("positions", [None, [[3, 0, 1]], [[3, 0, 1], [2, 2, 0]]])
def test_embed_layer_normalization_against_loops(positions):
    words, places, segments, gamma, beta = tables = drawn((6, 5), (4, 5), (2, 5), 5, 5)
    ids, parts = ints([[5, 0, 2], [1, 1, 4]]), ints([[0, 1, 1], [1, 0, 0]])
    y = value(EMBED, ids, parts, *tables, None, positions and ints(positions), epsilon=0.25)
    for b, t in np.ndindex(2, 3):
        place = positions[b % len(positions)][t] if positions else t
        row = sum(wide(words[ids[b, t]], places[place], segments[parts[b, t]]))
        expected = (row - row.mean()) / math.sqrt(row.var() + 0.25) * gamma + beta
        np.testing.assert_allclose(y[b, t], expected, atol=1e-12)


def embedded(ids, mask=None, segment_ids=None):
    words, places, segments, gamma, beta = drawn((6, 5), (4, 5), (2, 5), 5, 5)
    segments = None if segment_ids is None else segments
    return computed(EMBED, ids, segment_ids, words, places, segments, gamma, beta, mask, outputs=3)


def test_mask_index_counts_the_words_or_finds_the_first_zero():
    mask = ints([[1, 1, 0, 0], [1, 1, 1, 1], [0, 0, 0, 0], [1, 0, 1, 1]])
    _, index, _ = embedded(mask, mask)
    assert index.stored().tolist() == [2, 4, 0, 3]
    assert within(index, [2, 4, 0, 1])
    assert not within(index, [2, 4, 0, 2])
    assert not within(index, [1, 4, 0, 3])
    assert within(embedded(mask)[1], [9, 9, 9, 9])


def test_embedding_sum_may_hold_the_segments_or_not():
    ids = ints([[1, 0, 1]])
    total, without = embedded(ids, segment_ids=ids)[2], embedded(ids)[2]
    assert within(total, without.stored())
    assert not within(without, total.stored(), "near")


@pytest.mark.parametrize("ids", [[[6]], [[-1]], [[0] * 5]])
def test_an_id_or_a_position_beyond_its_table_is_undefined(ids):
    with pytest.raises(UndefinedResultError, match="no row of its table"):
        embedded(ints(ids))


@pytest.mark.parametrize(
    ("op", "shapes", "attributes", "error"),
    [
        ("com.microsoft.BiasGelu", [(2, 3), 1], {}, UndefinedResultError),
        ("com.microsoft.FastGelu", [(2, 3), (2, 1)], {}, UndefinedResultError),
        (PRODUCT, [(2, 2, 2), (2, 2)], {"transBatchA": 1}, UndefinedResultError),
        (PRODUCT, [(2, 3), (3, 4)], {"transB": 1}, InvalidNodeError),
        (SKIP, [(2, 3, 4), (2, 1, 4), 4], {}, InvalidNodeError),
        (SKIP, [(2, 3, 4), (3, 4), 4, 1], {}, InvalidNodeError),
        (SKIP_RMS, [(3, 0), (3, 0), 0], {}, UndefinedResultError),
    ],
)
def test_shapes_that_no_source_defines_have_no_result(op, shapes, attributes, error):
    with pytest.raises(error):
        computed(op, *drawn(*shapes), **attributes)
