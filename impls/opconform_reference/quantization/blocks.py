"""DequantizePacked: GGUF's block formats, but for those that need a codebook of vectors."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from opconform_reference.bounds import Output
from opconform_reference.core import Array, Context, Operator, UnknownOperatorError, require
from opconform_reference.dtypes import numbered_float
from opconform_reference.quantization.packing import digits_of
from opconform_reference.rounded import FLOAT32, Rounded, exactly, given

_NONLINEAR = np.array([-127, -104, -83, -65, -49, -35, -22, -10, 1, 13, 25, 38, 53, 69, 89, 113])
_E2M1 = np.outer([1, -1], [0, 0.5, 1, 1.5, 2, 3, 4, 6]).ravel()


def _half(blocks: Array, start: int) -> Rounded:
    return given(blocks[:, start : start + 2].copy().view("<f2"))


def _codes(raw: Array, bits: int, run: int) -> Array:
    """Each `run` of bytes gives as many codes from its lowest bits, then from the next ones."""
    runs = raw.astype(np.int64).reshape(len(raw), raw.shape[1] // run, 1, run)
    fields = runs >> np.arange(0, 8, bits)[:, None] & (2**bits - 1)
    return np.asarray(fields.reshape(len(raw), raw.shape[1] * 8 // bits))


def _nibbles(b: Array) -> Array:
    return _codes(b[:, -16:], 4, 16)


def _five_bits(b: Array) -> Array:
    return np.asarray(_nibbles(b) + 16 * digits_of(b[:, -20:-16], 2, 8))


def _eight_bits(b: Array) -> Rounded:
    return _half(b, 0) * b[:, -32:].view(np.int8)


def _q2_k(b: Array) -> Rounded:
    scales, minima = (_codes(b[:, :16], 4, 16)[:, n : n + 16].repeat(16, 1) for n in (0, 16))
    return _half(b, 80) * given(scales) * _codes(b[:, 16:80], 2, 32) - _half(b, 82) * given(minima)


def _q3_k(b: Array) -> Rounded:
    scales = _codes(b[:, 96:104], 4, 8) + 16 * _codes(b[:, 104:108], 2, 4) - 32
    codes = _codes(b[:, 32:96], 2, 32) + 4 * _codes(b[:, :32], 1, 32) - 4
    return _half(b, 108) * given(scales.repeat(16, 1) * codes)


def _with_minimum(b: Array, codes: Array) -> Rounded:
    """Twelve bytes hold eight scales and eight minima of six bits each."""
    shared = b[:, 12:16]
    scales, minima = (
        np.concatenate([own & 63, low | own >> 6 << 4], 1).repeat(32, 1)
        for own, low in ((b[:, 4:8], shared & 15), (b[:, 8:12], shared >> 4))
    )
    return _half(b, 0) * given(scales) * codes - _half(b, 2) * given(minima)


def _q5_k(b: Array) -> Rounded:
    return _with_minimum(b, _codes(b[:, 48:], 4, 32) + 16 * _codes(b[:, 16:48], 1, 32))


def _q6_k(b: Array) -> Rounded:
    codes = _codes(b[:, :128], 4, 64) + 16 * _codes(b[:, 128:192], 2, 32) - 32
    return _half(b, 208) * given(b[:, 192:208].view(np.int8).repeat(16, 1) * codes)


# The elements and the bytes of a block, and their meaning.
_FORMATS: dict[str, tuple[int, int, Callable[[Array], Rounded]]] = {
    "gguf:q4_0": (32, 18, lambda b: _half(b, 0) * (_nibbles(b) - 8)),
    "gguf:q4_1": (32, 20, lambda b: _half(b, 0) * _nibbles(b) + _half(b, 2)),
    "gguf:q5_0": (32, 22, lambda b: _half(b, 0) * (_five_bits(b) - 16)),
    "gguf:q5_1": (32, 24, lambda b: _half(b, 0) * _five_bits(b) + _half(b, 2)),
    "gguf:q8_0": (32, 34, _eight_bits),
    "gguf:q8_1": (32, 36, _eight_bits),
    "gguf:q2_k": (256, 84, _q2_k),
    "gguf:q3_k": (256, 110, _q3_k),
    "gguf:q4_k": (256, 144, lambda b: _with_minimum(b, _codes(b[:, 16:], 4, 32))),
    "gguf:q5_k": (256, 176, _q5_k),
    "gguf:q6_k": (256, 210, _q6_k),
    "gguf:q8_k": (256, 292, lambda b: given(b[:, :4].copy().view("<f4")) * b[:, 4:260].view("i1")),
    "gguf:iq4_nl": (32, 18, lambda b: _half(b, 0) * _NONLINEAR[_nibbles(b)]),
    "gguf:tq2_0": (256, 66, lambda b: _half(b, 64) * (_codes(b[:, :64], 2, 32) - 1)),
    "gguf:mxfp4": (32, 17, lambda b: exactly(2.0 ** (b[:, :1] - 127.0)) * _E2M1[_nibbles(b)]),
}


def dequantize_packed(
    context: Context, x: Array, *, format: str, shape: Sequence[int], output_dtype: int = 1
) -> list[Output]:
    if format not in _FORMATS:
        raise UnknownOperatorError(f"the reference cannot decode {format}")
    elements, size, decode = _FORMATS[format]
    require(shape and min(shape) >= 0 and shape[-1] % elements == 0, "whole_blocks", shape=shape)
    require(x.shape == (math.prod(shape) // elements * size,), "bytes_match_shape", x=x.shape)
    return [
        decode(x.reshape(-1, size)).reshape(*shape).output(numbered_float(output_dtype), FLOAT32)
    ]


OPERATORS = {"DequantizePacked": Operator(dequantize_packed, since=29)}
