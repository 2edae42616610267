"""DFT, STFT, the windows and MelWeightMatrix."""

import math
from collections.abc import Sequence

import numpy as np

from opconform_reference import bounds
from opconform_reference.arithmetic import either_integer
from opconform_reference.axes import resolve_axis, scalar
from opconform_reference.bounds import Output
from opconform_reference.core import Array, Context, Operator, UndefinedResultError, require
from opconform_reference.dtypes import DType, float_info, is_float, numbered
from opconform_reference.elementwise.activations import single
from opconform_reference.rounded import FLOAT32, Rounded, exactly, given


def _complex(x: Array) -> Array:
    require(x.ndim >= 2 and x.shape[-1] in (1, 2), "last_axis_is_real_or_complex", x=x.shape)
    return np.asarray(x.astype(np.float64) @ np.array([1, 1j])[: x.shape[-1]])


def _transform(
    z: Array, length: int, axis: int, inverse: int, onesided: int, dtype: DType
) -> Output:
    if length < 1 or not z.shape[axis]:
        raise UndefinedResultError("the signal is empty")
    if onesided and inverse:
        y = np.fft.irfft(z, length, axis)[..., None]
    else:
        spectrum = (np.fft.ifft if inverse else np.fft.fft)(z, length, axis)
        spectrum = spectrum.take(range(length // 2 + 1), axis) if onesided else spectrum
        y = np.stack([spectrum.real, spectrum.imag], -1)
    # The angles in the text's formula reach 2 pi N, and are rounded too.
    steps = bounds.summation_steps(2 * length) + math.pi * length
    total = np.abs(z).sum(axis, keepdims=True) * ((1 + onesided) / length if inverse else 1)
    return Rounded(y, np.broadcast_to(steps * total[..., None], y.shape)).output(dtype)


def dft(
    context: Context,
    x: Array,
    dft_length: Array | None = None,
    axis_input: Array | None = None,
    *,
    axis: int | None = None,
    inverse: int = 0,
    onesided: int = 0,
) -> list[Output]:
    z = _complex(x)
    if axis is None:
        default = -2 if context.node.opset >= 20 else 1
        axis = default if axis_input is None else int(scalar(axis_input, "axis"))
    along = resolve_axis(context, axis, x.ndim)
    require(along < z.ndim, "axis_is_a_signal", axis=axis)
    require(not onesided or x.shape[-1] == 1 + bool(inverse), "onesided_matches_input", x=x.shape)
    usual = 2 * (z.shape[along] - 1) if onesided and inverse else z.shape[along]
    length = usual if dft_length is None else int(scalar(dft_length, "dft_length"))
    context.facts.update(length=length, usual=usual)
    if onesided and inverse and length // 2 + 1 != z.shape[along]:
        context.doubt("the text does not say how half a spectrum is cut or padded")
    return [_transform(z, length, along, inverse, onesided, x.dtype)]


def stft(
    context: Context,
    signal: Array,
    frame_step: Array,
    window: Array | None = None,
    frame_length: Array | None = None,
    *,
    onesided: int = 1,
) -> list[Output]:
    if signal.ndim == 2:
        context.doubt("the text expects a signal of rank 3, and PyTorch exports one of rank 2")
        signal = signal[..., None]
    require(signal.ndim == 3, "input_is_3d", signal=signal.shape)
    require(not onesided or signal.shape[2] == 1, "onesided_matches_input", signal=signal.shape)
    z, step = _complex(signal), int(scalar(frame_step, "frame_step"))
    length = z.shape[1] if window is None else window.size
    length = length if frame_length is None else int(scalar(frame_length, "frame_length"))
    require(window is None or window.shape == (length,), "window_matches_frame", length=length)
    if step < 1 or length > z.shape[1]:
        raise UndefinedResultError("no frame fits into the signal")
    frames = z[:, np.arange(0, z.shape[1] - length + 1, step)[:, None] + np.arange(length)]
    frames = frames if window is None else frames * window.astype(np.float64)
    context.facts.update(length=length)
    return [_transform(frames, length, 2, 0, onesided, signal.dtype)]


def _typed(y: Rounded, output_datatype: int) -> Output:
    """ONNX's functions for these compute in float32, whatever the output's type."""
    dtype = numbered(output_datatype)
    if is_float(dtype):
        return y.output(dtype, FLOAT32)
    return either_integer(y.value, dtype, y.error * bounds.FLOAT32_ROUNDOFF)


def _cosine_sum(
    coefficients: Sequence[float], size: Array, output_datatype: int = 1, periodic: int = 1
) -> list[Output]:
    length = int(scalar(size, "size"))
    if length < (1 if periodic else 2):
        raise UndefinedResultError("the window has no period")
    angles = given(2 * math.pi) / (length - (not periodic)) * np.arange(length)
    waves = (c * (angles * k).through(np.cos, floor=1) for k, c in enumerate(coefficients))
    return [_typed(sum(waves, exactly(0)), output_datatype)]


def hann_window(context: Context, size: Array, **attributes: int) -> list[Output]:
    return _cosine_sum((0.5, -0.5), size, **attributes)


def blackman_window(context: Context, size: Array, **attributes: int) -> list[Output]:
    return _cosine_sum((0.42, -0.5, 0.08), size, **attributes)


def hamming_window(
    context: Context,
    size: Array,
    *,
    alpha: float = single(0.54),
    beta: float = single(0.46),
    **attributes: int,
) -> list[Output]:
    coefficients = (alpha, -beta) if context.node.opset >= 29 else (25 / 46, -21 / 46)
    return _cosine_sum(coefficients, size, **attributes)


def mel_weight_matrix(context: Context, *inputs: Array, output_datatype: int = 1) -> list[Output]:
    """The text does not place the triangles. They stand where ONNX's node test has them."""
    bands, length, rate, lower, upper = (float(scalar(given, "input")) for given in inputs)
    if not (0 <= lower < upper <= rate / 2 and min(bands, length) >= 1):
        raise UndefinedResultError("the bands are not within the spectrum")
    mels = np.linspace(
        math.log1p(lower / 700), math.log1p(upper / 700), int(bands) + 2, endpoint=False
    )
    places = 700 * np.expm1(mels) * (length + 1) / rate
    slack = 8 * float(max(float_info(inputs[3].dtype).eps, 2.0**-23)) * places
    if (np.floor(places - slack) != np.floor(places + slack)).any():
        context.doubt("rounding decides in which bin a triangle has a corner")
    corners, bins = np.floor(places), np.arange(length // 2 + 1)[:, None]
    left, peak, right = corners[:-2], corners[1:-1], corners[2:]
    slopes = np.where(bins < peak, (bins - left) / (peak - left), (right - bins) / (right - peak))
    weights = np.where(bins == peak, 1, np.maximum(slopes, 0))
    return [_typed(given(weights), output_datatype)]


OPERATORS = {
    "BlackmanWindow": Operator(blackman_window, since=17),
    "DFT": Operator(dft, since=17),
    "HammingWindow": Operator(hamming_window, since=17),
    "HannWindow": Operator(hann_window, since=17),
    "MelWeightMatrix": Operator(mel_weight_matrix, since=17),
    "STFT": Operator(stft, since=17),
}
