"""Softmax in NumPy, which takes a long row in blocks as a fast kernel would."""

import numpy as np

BLOCK = 1024


def softmax(x, axis):
    rows = np.ascontiguousarray(np.moveaxis(x, axis, -1))
    powers = np.exp(rows - rows.max(-1, keepdims=True, initial=-np.inf))
    total = np.zeros_like(powers[..., :1])
    for start in range(0, rows.shape[-1], BLOCK):
        total += powers[..., start : start + BLOCK].sum(-1, keepdims=True)
    return np.moveaxis(powers / total, -1, axis)


def softmax_without_tail(x, axis):
    """Wrong: where a row has several blocks, the sum lacks the last one unless that is full."""
    rows = np.ascontiguousarray(np.moveaxis(x, axis, -1))
    powers = np.exp(rows - rows.max(-1, keepdims=True, initial=-np.inf))
    total = np.zeros_like(powers[..., :1])
    for block in range(max(1, rows.shape[-1] // BLOCK)):
        total += powers[..., block * BLOCK : (block + 1) * BLOCK].sum(-1, keepdims=True)
    return np.moveaxis(powers / total, -1, axis)


def softmax_without_maximum(x, axis):
    """Wrong: the powers of large values overflow."""
    powers = np.exp(np.ascontiguousarray(np.moveaxis(x, axis, -1)))
    return np.moveaxis(powers / powers.sum(-1, keepdims=True), -1, axis)
