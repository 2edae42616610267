"""The operators as plain loops over single elements, sharing no code with the reference."""

import itertools
import math
from fractions import Fraction

import numpy as np


def cells(shape):
    return itertools.product(*map(range, shape))


def pads_for(sizes, kernel, strides, dilations, pads, auto_pad):
    if not auto_pad.startswith("SAME"):
        return pads or [0] * 2 * len(sizes)
    begins, ends = [], []
    for n, k, s, d in zip(sizes, kernel, strides, dilations, strict=True):
        total = max(0, (math.ceil(n / s) - 1) * s + (k - 1) * d + 1 - n)
        begins.append(total // 2 if auto_pad == "SAME_UPPER" else total - total // 2)
        ends.append(total - begins[-1])
    return begins + ends


def windows(sizes, kernel, strides, dilations, pads=None, auto_pad="NOTSET", ceil_mode=0):
    """The output's size, and each window's taps: (tap, position, in the input, in the pads too)."""
    rank = len(sizes)
    pads = pads_for(sizes, kernel, strides, dilations, pads, auto_pad)
    counts = []
    for i in range(rank):
        steps = (
            sizes[i] + pads[i] + pads[i + rank] - (kernel[i] - 1) * dilations[i] - 1
        ) / strides[i]
        count = (math.ceil if ceil_mode and auto_pad == "NOTSET" else math.floor)(steps) + 1
        counts.append(
            count - (count - 1 > steps and (count - 1) * strides[i] >= sizes[i] + pads[i])
        )

    def taps(out):
        for tap in cells(kernel):
            at = tuple(out[i] * strides[i] + tap[i] * dilations[i] - pads[i] for i in range(rank))
            inside = all(0 <= at[i] < sizes[i] for i in range(rank))
            yield tap, at, inside, all(at[i] < sizes[i] + pads[i + rank] for i in range(rank))

    return counts, taps


def conv(x, w, bias, group, **window):
    counts, taps = windows(x.shape[2:], w.shape[2:], **window)
    y = np.zeros((len(x), len(w), *counts))
    for n, m, *out in cells(y.shape):
        first = m // (len(w) // group) * w.shape[1]
        y[n, m, *out] = bias[m] + sum(
            float(x[n, first + c, *at]) * float(w[m, c, *tap])
            for c in range(w.shape[1])
            for tap, at, inside, _ in taps(out)
            if inside
        )
    return y


def conv_transpose(x, w, bias, group, strides, dilations, pads, output_padding):
    rank = x.ndim - 2
    sizes = [
        strides[i] * (x.shape[2 + i] - 1)
        + output_padding[i]
        + (w.shape[2 + i] - 1) * dilations[i]
        + 1
        - pads[i]
        - pads[i + rank]
        for i in range(rank)
    ]
    y = np.zeros((len(x), w.shape[1] * group, *sizes))
    for (n, c, *cell), (m, *tap) in itertools.product(cells(x.shape), cells(w.shape[1:])):
        at = [cell[i] * strides[i] + tap[i] * dilations[i] - pads[i] for i in range(rank)]
        if all(0 <= at[i] < sizes[i] for i in range(rank)):
            y[n, c // (len(w) // group) * w.shape[1] + m, *at] += x[n, c, *cell] * w[c, m, *tap]
    return y + np.reshape(bias, (-1,) + (1,) * rank)


def pool(x, reduce, kernel_shape, **window):
    """`reduce` gets a window's values, their positions, and its number of cells with the pads."""
    counts, taps = windows(x.shape[2:], kernel_shape, **window)
    y = np.zeros((*x.shape[:2], *counts))
    for n, c, *out in cells(y.shape):
        held = [(n, c, *at) for _, at, inside, _ in taps(out) if inside]
        y[n, c, *out] = reduce([x[at] for at in held], held, sum(tap[3] for tap in taps(out)))
    return y


def pad(x, pads, mode, value):
    y = np.zeros([n + pads[i] + pads[i + x.ndim] for i, n in enumerate(x.shape)])
    for out in cells(y.shape):
        at = []
        for i, n in enumerate(x.shape):
            low, high, p = max(0, -pads[i]), n - 1 - max(0, -pads[i + x.ndim]), out[i] - pads[i]
            while mode != "constant" and not low <= p <= high:
                if mode == "edge" or low == high:
                    p = min(max(p, low), high)
                elif mode == "wrap":
                    p += (high - low + 1) * (1 if p < low else -1)
                else:
                    p = 2 * (low if p < low else high) - p
            at.append(p)
        y[out] = (
            x[tuple(at)] if all(0 <= p < n for p, n in zip(at, x.shape, strict=True)) else value
        )
    return y


def source(mode, i, length, resized, scale, roi):
    half = Fraction(1, 2)
    if mode == "align_corners":
        return Fraction(i * (length - 1), resized - 1)
    if mode == "asymmetric":
        return i / scale
    if mode == "tf_crop_and_resize":
        if resized == 1:
            return (roi[0] + roi[1]) * (length - 1) / 2
        return roi[0] * (length - 1) + i * (roi[1] - roi[0]) * (length - 1) / (resized - 1)
    if mode == "pytorch_half_pixel" and resized == 1:
        return Fraction(0)
    offset = (
        length * half * (1 - resized / (length * scale)) if mode == "half_pixel_symmetric" else 0
    )
    return offset + (i + half) / scale - half


def weights(point, length, scale, mode, nearest_mode, a, antialias, exclude_outside):
    if mode == "nearest":
        low, rest = math.floor(point), point % 1
        up = {
            "floor": False,
            "ceil": rest > 0,
            "round_prefer_floor": rest > 0.5,
            "round_prefer_ceil": rest >= 0.5,
        }[nearest_mode]
        return [(min(max(low + up, 0), length - 1), 1)]
    found = []
    for cell in range(-40, length + 40):
        d = abs(cell - float(point)) * (min(1, float(scale)) if antialias else 1)
        if mode == "linear":
            weight = max(0, 1 - d)
        elif d < 1:
            weight = (a + 2) * d**3 - (a + 3) * d**2 + 1
        else:
            weight = a * d**3 - 5 * a * d**2 + 8 * a * d - 4 * a if d < 2 else 0
        if weight and (0 <= cell < length or not exclude_outside):
            found.append((min(max(cell, 0), length - 1), weight))
    return [(cell, weight / sum(w for _, w in found)) for cell, weight in found]


def resize(x, scales, rois, transform, fill, **kernel):
    y = np.zeros([math.floor(n * s) for n, s in zip(x.shape, scales, strict=True)])
    for out in cells(y.shape):
        points = list(map(source, itertools.repeat(transform), out, x.shape, y.shape, scales, rois))
        beyond = any(not 0 <= p <= n - 1 for p, n in zip(points, x.shape, strict=True))
        if transform == "tf_crop_and_resize" and beyond:
            y[out] = fill
            continue
        per_axis = [weights(*axis, **kernel) for axis in zip(points, x.shape, scales, strict=True)]
        for taps in itertools.product(*per_axis):
            y[out] += x[tuple(cell for cell, _ in taps)] * math.prod(weight for _, weight in taps)
    return y
