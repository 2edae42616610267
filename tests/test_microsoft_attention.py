"""The references of ONNX Runtime's attention operators, against loops and ONNX's own operators."""

import tracemalloc

import numpy as np
import pytest

from opconform.model.result import Verdict
from opconform.oracle.compare import compare_output
from opconform_reference import InvalidNodeError, Node, UndefinedResultError
from opconform_reference.evaluation import evaluate
from opconform_reference.microsoft import attention_core


def normal(seed, *shape, spread=1.0):
    return (spread * np.random.default_rng(seed).standard_normal(shape)).astype(np.float32)


def ints(values):
    return np.array(values, np.int32)


def run(op, *inputs, outputs=1, **attributes):
    (reading,) = evaluate(Node(f"com.microsoft.{op}", 17, attributes, outputs), inputs)
    return reading.outputs


def onnx_result(op, *inputs, **attributes):
    return evaluate(Node(op, 23, attributes), inputs)[0].outputs[0].value


def unspecified(output):
    return np.broadcast_to(np.isinf(output.limits.bound), output.value.shape)


def verdict(actual, output):
    return compare_output(np.asarray(actual).astype(output.dtype), output).verdict


def assert_close(actual, expected):
    np.testing.assert_allclose(actual, expected, rtol=1e-5, atol=1e-5)


def caches(positions, pairs):
    angle = np.arange(positions)[:, None] * 100.0 ** -(np.arange(pairs) / pairs)
    return np.cos(angle).astype(np.float32), np.sin(angle).astype(np.float32)


def test_rotary_embedding_turns_each_pair_by_its_position():
    x, cos, sin = np.float32([[[1, 2, 3, 4]]]), np.float32([[1, 1], [0, 1]]), np.eye(2, k=-1)
    inputs = (x, np.array([1]), cos, sin.astype(np.float32))
    assert run("RotaryEmbedding", *inputs)[0].value.tolist() == [[[-3, 2, 1, 4]]]
    assert run("RotaryEmbedding", *inputs, interleaved=1)[0].value.tolist() == [[[-2, 1, 3, 4]]]


def test_rotary_embedding_counts_on_from_one_position():
    x, (cos, sin) = normal(0, 2, 3, 16), caches(9, 2)
    options = {"num_heads": 2, "rotary_embedding_dim": 4}
    expected = onnx_result("RotaryEmbedding", x, cos, sin, np.array([[5, 6, 7]] * 2), **options)
    assert_close(run("RotaryEmbedding", x, np.array([5]), cos, sin, **options)[0].value, expected)


@pytest.mark.parametrize(
    "mask", [[3, 5, 0, 1], [[1, 1, 1, 0, 0], [0, 1, 1, 1, 1]]], ids=["ends_and_starts", "flags"]
)
def test_attention_is_a_projection_and_onnx_attention(mask):
    x, weights, bias = normal(0, 2, 3, 6), normal(1, 6, 24, spread=0.4), normal(2, 24)
    past = normal(3, 2, 2, 2, 2, 4)
    q, k, v = np.split(x @ weights + bias, 3, -1)
    seen = np.array([[1, 1, 1, 0, 0], [0, 1, 1, 1, 1]], bool)[:, None, None]
    heads = {"q_num_heads": 2, "kv_num_heads": 2}
    expected = onnx_result("Attention", q, k, v, seen, *past, is_causal=1, **heads)
    inputs = (x, weights, bias, ints(mask), past)
    y, present = run("Attention", *inputs, outputs=2, num_heads=2, unidirectional=1)
    assert_close(y.value, expected)
    assert_close(present.value[:, :, :, :2], past)
    assert_close(present.value[1, :, :, 2:], v.reshape(2, 3, 2, 4).swapaxes(1, 2))


def test_a_shared_buffer_is_compared_only_up_to_its_tokens():
    x, weights, buffer = normal(0, 1, 1, 4), normal(1, 4, 12), normal(2, 2, 1, 1, 5, 4)
    inputs = (x, weights, None, None, buffer, None, ints([2]))
    y, present = run("Attention", *inputs, outputs=2, num_heads=1, past_present_share_buffer=1)
    plain = run("Attention", x, weights, None, None, buffer[:, :, :, :2], outputs=2, num_heads=1)
    assert_close(y.value, plain[0].value)
    assert_close(present.value[:, :, :, :3], plain[1].value)
    assert unspecified(present)[0, 0, 0, :, 0].tolist() == [False] * 3 + [True] * 2


def test_the_filter_value_is_added_and_a_query_without_keys_is_not_compared():
    q, v = np.zeros((2, 1, 1), np.float32), np.float32([[[4], [8]]] * 2)
    inputs = (q, v, v, None, ints([[1, 0], [0, 0]]))
    (y,) = run("MultiHeadAttention", *inputs, num_heads=1, mask_filter_value=-np.log(3))
    assert y.value[0].item() == pytest.approx(5)
    assert unspecified(y).ravel().tolist() == [False, True]


def test_every_layout_of_multi_head_attention_gives_one_result():
    packed = normal(0, 2, 3, 2, 3, 4)
    q, k, v = (packed[:, :, :, n].reshape(2, 3, 8) for n in range(3))
    cached = [packed[:, :, :, n].swapaxes(1, 2) for n in (1, 2)]
    expected = onnx_result("Attention", q, k, v, q_num_heads=2, kv_num_heads=2)
    for inputs in ([q, k, v], [q, *cached], [q, packed[:, :, :, 1:]], [packed]):
        assert_close(run("MultiHeadAttention", *inputs, num_heads=2)[0].value, expected)


def test_each_earlier_token_comes_from_its_beam():
    zeros, new = np.zeros((2, 1, 1), np.float32), np.float32([[[100]], [[200]]])
    past = np.float32([[1, 2, 0], [10, 20, 0]]).reshape(2, 1, 3, 1)
    beams = ints([[[1, 0, 0], [1, 1, 0]]])
    inputs = (zeros, zeros, new, None, None, None, past, past, ints([2]), beams)
    (y,) = run("MultiHeadAttention", *inputs, num_heads=1)
    assert_close(y.value.ravel() * 3, [10 + 2 + 100, 10 + 20 + 200])


def test_group_query_attention_against_loops():
    """Two items with other numbers of earlier and of new tokens, and every option at once."""
    q, k, v = normal(0, 2, 3, 4, 8), normal(1, 2, 3, 2, 8), normal(2, 2, 3, 2, 8)
    past_key, past_value = normal(3, 2, 2, 2, 9, 8)
    bias, sinks, gains, (cos, sin) = (
        normal(4, 1, 4, 3, 7),
        normal(5, 4),
        normal(6, 2, 8),
        caches(9, 2),
    )
    earlier, valid = [4, 1], [3, 2]

    def prepared(x, gain, epsilon, position):
        x = x / np.sqrt(np.mean(x * x) + epsilon) * gain
        turned = (x[:2] + 1j * x[2:4]) * (cos[position] + 1j * sin[position])
        return np.concatenate([turned.real, turned.imag, x[4:]])

    flat = [x.reshape(2, 3, -1) for x in (q, k, v)]
    inputs = (*flat, past_key, past_value, ints([6, 2]), ints(7), cos, sin, None, bias, sinks)
    y, present_key, _ = run(
        "GroupQueryAttention",
        *(*inputs, None, None, *gains, ints(valid)),
        outputs=3,
        num_heads=4,
        kv_num_heads=2,
        do_rotary=1,
        local_window_size=3,
        softcap=2.0,
        qk_norm_epsilon=0.5,
        k_norm_epsilon=0.25,
    )
    for item, head in np.ndindex(2, 4):
        keys, values = (list(x[item, head // 2, : earlier[item]]) for x in (past_key, past_value))
        for row in range(valid[item]):
            at = len(keys)
            keys.append(prepared(k[item, row, head // 2], gains[1], 0.25, at))
            values.append(v[item, row, head // 2])
            scores = np.array(keys) @ prepared(q[item, row, head], gains[0], 0.5, at) / 8**0.5
            powers = np.exp(2 * np.tanh(scores / 2) + bias[0, head, row, : at + 1])[-3:]
            expected = powers @ np.array(values[-3:]) / (powers.sum() + np.exp(sinks[head]))
            assert_close(y.value[item, row, 8 * head : 8 * head + 8], expected)
        assert_close(present_key.value[item, head // 2, : len(keys)], keys)
    assert unspecified(y).sum(2).tolist() == [[0, 0, 0], [0, 0, 32]]
    assert (~unspecified(present_key))[:, 0, :, 0].sum(1).tolist() == [7, 3]


@pytest.mark.parametrize("capacity", [0, 3], ids=["growing", "sliding"])
def test_a_prompt_equals_its_tokens_one_at_a_time(capacity):
    packed, angles = normal(0, 1, 7, 16), caches(7, 2)
    options = {"num_heads": 2, "kv_num_heads": 1, "do_rotary": 1, "local_window_size": 2}

    def call(x, cache, total):
        inputs = (x, None, None, *cache, ints([total - 1]), ints(total), *angles)
        sliding = int(capacity > 0)
        return run(
            "GroupQueryAttention", *inputs, outputs=3, sliding_window_cache=sliding, **options
        )

    cache = np.full((2, 1, 1, capacity, 4), np.nan, np.float32)
    whole, held = call(packed, cache, 7), []
    for token in range(7):
        y, *present = call(packed[:, token : token + 1], cache, token + 1)
        assert_close(y.value[:, 0], whole[0].value[:, token])
        cache = [np.where(unspecified(part), np.nan, part.stored()) for part in present]
        held.append(int((~unspecified(present[0]))[0, 0, :, 0].sum()))
    assert_close(cache, [part.value for part in whole[1:]])
    assert held == ([1, 2, 3, 2, 3, 2, 3] if capacity else [1, 2, 3, 4, 5, 6, 7])


def test_the_unused_rows_of_a_present_may_hold_anything_and_the_others_are_exact():
    x, past = normal(0, 1, 1, 8), normal(1, 1, 1, 5, 8)
    inputs = (x, x, x, past, past, ints([2]), ints(3))
    present = run("GroupQueryAttention", *inputs, outputs=3, num_heads=1, kv_num_heads=1)[2]
    answer = np.concatenate([past[:, :, :2], x[None], np.full((1, 1, 2, 8), np.nan)], 2)
    assert verdict(answer, present) == Verdict.PASS
    answer[0, 0, 2, 0] *= 1 + 1e-6
    assert verdict(answer, present) != Verdict.PASS


def test_what_the_text_leaves_open_or_forbids_has_no_result():
    x, past = normal(0, 2, 2, 8), normal(1, 2, 1, 1, 8)
    heads = {"num_heads": 1, "kv_num_heads": 1}
    with pytest.raises(InvalidNodeError, match="chunk_is_one_item"):
        run("GroupQueryAttention", x, x, x, past, past, ints([2, 2]), ints(3), **heads)
    step = [x[:, :1]] * 3
    with pytest.raises(UndefinedResultError, match="does not hold"):
        run("GroupQueryAttention", *step, past, past, ints([2, 2]), ints(3), **heads)
    with pytest.raises(UndefinedResultError, match="align"):
        run("MultiHeadAttention", x[:, :1], x, x, num_heads=1, unidirectional=1)


@pytest.fixture(scope="module")
def bert():
    inputs = normal(0, 1, 64, 768), normal(1, 768, 384, spread=0.04), normal(2, 384, spread=0.1)
    return inputs, run("Attention", *inputs, num_heads=2)[0]


def in_float32(x, weights, bias, keys=64, scale=0.125):
    q, k, v = (x[0] @ weights + bias).reshape(64, 3, 2, 64).transpose(1, 2, 0, 3)
    powers = np.exp(q @ k[:, :keys].swapaxes(1, 2) * np.float32(scale))
    y = powers / powers.sum(2, keepdims=True) @ v[:, :keys]
    return y.swapaxes(0, 1).reshape(1, 64, 128)


def test_the_bound_admits_float32_and_catches_small_faults_at_a_real_size(bert):
    (x, weights, bias), y = bert
    assert verdict(in_float32(x, weights, bias), y) == Verdict.PASS
    assert verdict(in_float32(x, weights, bias, keys=63), y) == Verdict.WRONG_VALUE
    assert verdict(in_float32(x[..., 1:], weights[1:], bias), y) == Verdict.WRONG_VALUE
    assert verdict(in_float32(x, weights, bias, scale=0.1255), y) != Verdict.PASS


def test_slices_change_neither_the_value_nor_the_bound(bert, monkeypatch):
    x, bias, sinks = normal(0, 2, 5, 160), normal(1, 1, 6, 5, 5), normal(2, 6)
    grouped = (x, *[None] * 4, ints([4, 3]), ints(5), None, None, None, bias, sinks)
    results = []
    for size in (2**30, 2**3, 2**15):
        monkeypatch.setattr(attention_core, "SLICE", size)
        outputs = run("GroupQueryAttention", *grouped, num_heads=6, kv_num_heads=2)
        outputs += run("Attention", *bert[0], num_heads=2)
        results.append(np.concatenate([np.ravel([y.value, y.limits.bound]) for y in outputs]))
    np.testing.assert_allclose(results[1:], [results[0]] * 2, rtol=1e-6, atol=1e-12)


def test_the_scores_of_all_heads_are_never_in_memory_together():
    heads, tokens = 16, 400
    x = normal(0, 1, tokens, heads * 2)
    tracemalloc.start()
    try:
        assert np.isfinite(
            run("MultiHeadAttention", x, x, x, num_heads=heads)[0].limits.bound
        ).all()
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 2 * heads * tokens**2 * 8
