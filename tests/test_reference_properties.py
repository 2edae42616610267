"""The reference against naive loops and against identities."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import naive
from opconform_reference import Node, UndefinedResultError, evaluate


def ours(op, inputs, opset=22, outputs=1, **attributes):
    try:
        reading = evaluate(Node(op, opset, attributes, outputs), inputs)[0]
    except UndefinedResultError:
        assume(False)
    assume(not reading.doubts)
    return [output.value for output in reading.outputs]


def assert_same(actual, expected):
    assert actual.shape == expected.shape
    np.testing.assert_allclose(actual, expected, rtol=1e-11, atol=1e-11)


def ints(data, count, low, high):
    return data.draw(st.lists(st.integers(low, high), min_size=count, max_size=count))


def tensor(data, shape):
    return np.random.default_rng(data.draw(st.integers(0, 999))).normal(size=shape)


def window(data, *, automatic=True):
    rank = data.draw(st.integers(1, 3))
    kernel, dilations = ints(data, rank, 1, 3), ints(data, rank, 1, 2)
    sizes = [
        (k - 1) * d + n for k, d, n in zip(kernel, dilations, ints(data, rank, 1, 4), strict=True)
    ]
    options = {"strides": ints(data, rank, 1, 3), "dilations": dilations}
    if automatic and data.draw(st.booleans()):
        options["auto_pad"] = data.draw(st.sampled_from(["VALID", "SAME_UPPER", "SAME_LOWER"]))
    else:
        options["pads"] = [data.draw(st.integers(0, k - 1)) for k in kernel * 2]
    return sizes, kernel, options


def convolution(data, **choices):
    sizes, kernel, options = window(data, **choices)
    group, cin, cout, batch = ints(data, 4, 1, 2)
    x, w = tensor(data, (batch, group * cin, *sizes)), tensor(data, (group * cout, cin, *kernel))
    return x, w, {"group": group, **options}


@given(st.data())
def test_conv(data):
    x, w, options = convolution(data)
    bias = tensor(data, len(w))
    assert_same(ours("Conv", [x, w, bias], **options)[0], naive.conv(x, w, bias, **options))


@given(st.data())
def test_integer_convolutions(data):
    x, w, options = convolution(data)
    x, w = (x * 30 + 128).astype(np.uint8), (w * 30).astype(np.int8)
    x_zero, w_zero = np.array(120, np.uint8), np.array(ints(data, len(w), -9, 9), np.int8)
    centred = w.astype(int) - w_zero.reshape((-1,) + (1,) * (w.ndim - 1))
    sums = naive.conv(x.astype(int) - 120, centred, [0] * len(w), **options)
    assert_same(ours("ConvInteger", [x, w, x_zero, w_zero], **options)[0], sums)

    w_scale, bias = np.float32(ints(data, len(w), 1, 4)), np.int32(ints(data, len(w), -500, 500))
    inputs = [
        x,
        np.float32(0.5),
        x_zero,
        w,
        w_scale,
        w_zero,
        np.float32(64),
        np.array(-3, np.int8),
        bias,
    ]
    expected = np.zeros(sums.shape)
    for cell in naive.cells(sums.shape):
        real = (sums[cell] + bias[cell[1]]) * 0.5 * float(w_scale[cell[1]]) / 64
        expected[cell] = min(max(round(real) - 3, -128), 127)
    assert_same(ours("QLinearConv", inputs, **options)[0], expected)


@given(st.data())
def test_conv_transpose(data):
    _, w, options = convolution(data, automatic=False)
    x = tensor(data, (1, len(w), *ints(data, w.ndim - 2, 1, 3)))
    bias = tensor(data, w.shape[1] * options["group"])
    options["output_padding"] = [data.draw(st.integers(0, s - 1)) for s in options["strides"]]
    actual = ours("ConvTranspose", [x, w, bias], **options)[0]
    assert_same(actual, naive.conv_transpose(x, w, bias, **options))


@given(st.data())
def test_conv_transpose_is_the_adjoint_of_conv(data):
    x, w, options = convolution(data, automatic=False)
    y = ours("Conv", [x, w], **options)[0]
    probe = tensor(data, y.shape)
    short = ours("ConvTranspose", [probe, w], **options)[0]
    extra = np.subtract(x.shape[2:], short.shape[2:]).tolist()
    back = ours("ConvTranspose", [probe, w], output_padding=extra, **options)[0]
    assert (y * probe).sum() == pytest.approx((x * back).sum())


@given(st.data())
def test_a_grouped_convolution_is_the_concatenation_of_its_groups(data):
    x, w, options = convolution(data)
    parts = zip(np.split(x, options["group"], 1), np.split(w, options["group"]), strict=True)
    alone = [ours("Conv", list(part), **{**options, "group": 1})[0] for part in parts]
    assert_same(ours("Conv", [x, w], **options)[0], np.concatenate(alone, 1))


@given(st.data())
def test_pools(data):
    sizes, kernel, options = window(data)
    x = tensor(data, (*ints(data, 2, 1, 2), *sizes))
    options.update(kernel_shape=kernel, ceil_mode=data.draw(st.integers(0, 1)))
    p = data.draw(st.integers(1, 4))

    def index(values, held, count):
        return np.ravel_multi_index(held[np.argmax(values)], x.shape)

    def column_major(values, held, count):
        n, c, *at = held[np.argmax(values)]
        return np.ravel_multi_index((n, c, *at[::-1]), (*x.shape[:2], *sizes[::-1]))

    checks = [
        (ours("MaxPool", [x], **options)[0], lambda v, held, count: max(v)),
        (ours("MaxPool", [x], outputs=2, **options)[1], index),
        (ours("MaxPool", [x], outputs=2, storage_order=1, **options)[1], column_major),
        (ours("AveragePool", [x], **options)[0], lambda v, held, count: sum(v) / len(v)),
        (ours("AveragePool", [x], count_include_pad=1, **options)[0], lambda v, _, n: sum(v) / n),
        (ours("LpPool", [x], p=p, **options)[0], lambda v, *_: sum(np.abs(v) ** p) ** (1 / p)),
    ]
    for actual, reduce in checks:
        assert_same(actual, naive.pool(x, reduce, **options))


@given(st.data(), st.sampled_from(["constant", "edge", "reflect", "wrap"]))
def test_pad(data, mode):
    x = tensor(data, ints(data, data.draw(st.integers(1, 3)), 2, 4))
    pads = ints(data, 2 * x.ndim, -1, 6)
    actual = ours("Pad", [x, np.array(pads), np.array(7.0)], mode=mode)[0]
    assert_same(actual, naive.pad(x, pads, mode, 7))


@pytest.mark.parametrize(
    "transform",
    [
        *("half_pixel", "half_pixel_symmetric", "pytorch_half_pixel"),
        *("align_corners", "asymmetric", "tf_crop_and_resize"),
    ],
)
@given(data=st.data(), mode=st.sampled_from(["nearest", "linear", "cubic"]))
def test_resize(transform, data, mode):
    rank = data.draw(st.integers(1, 2))
    x = tensor(data, ints(data, rank, 3, 7))
    scales = [Fraction(n, 8) for n in ints(data, rank, 3, 20)]
    starts, ends = (
        [Fraction(n, 8) for n in ints(data, rank, *span)] for span in ((-2, 3), (5, 10))
    )
    rounding = data.draw(
        st.sampled_from(["floor", "ceil", "round_prefer_floor", "round_prefer_ceil"])
    )
    antialias, exclude = ints(data, 2, 0, int(mode != "nearest"))
    kernel = {
        "mode": mode,
        "nearest_mode": rounding,
        "antialias": antialias,
        "exclude_outside": exclude,
    }
    a = data.draw(st.sampled_from([-0.5, -0.75]))
    inputs = [x, np.float32(starts + ends), np.float32(scales)]
    options = {"coordinate_transformation_mode": transform, "extrapolation_value": 9.0}
    actual = ours("Resize", inputs, 19, cubic_coeff_a=a, **options, **kernel)[0]
    rois = list(zip(starts, ends, strict=True))
    assert_same(actual, naive.resize(x, scales, rois, transform, 9, a=a, **kernel))


@given(st.data(), st.sampled_from(["nearest", "linear"]))
def test_upsample(data, mode):
    x, scales = tensor(data, ints(data, 2, 1, 4)), [Fraction(n, 4) for n in ints(data, 2, 4, 12)]
    kernel = {"mode": mode, "nearest_mode": "floor", "a": 0, "antialias": 0, "exclude_outside": 0}
    expected = naive.resize(x, scales, [None] * 2, "asymmetric", 0, **kernel)
    assert_same(ours("Upsample", [x, np.float32(scales)], 9, mode=mode)[0], expected)
    assert_same(ours("Resize", [x, np.float32(scales)], 10, mode=mode)[0], expected)


@given(st.data(), st.sampled_from(["DCR", "CRD"]))
def test_depth_and_space(data, mode):
    n, c, h, w, size = ints(data, 5, 1, 3)
    x = tensor(data, (n, c * size**2, h, w))
    y = ours("DepthToSpace", [x], blocksize=size, mode=mode)[0]
    for b, k, i, j in naive.cells((n, c, h * size, w * size)):
        block = i % size * size + j % size
        depth = block * c + k if mode == "DCR" else k * size**2 + block
        assert y[b, k, i, j] == x[b, depth, i // size, j // size]
    assert_same(ours("SpaceToDepth", [y], 28, blocksize=size, mode=mode)[0], x)
