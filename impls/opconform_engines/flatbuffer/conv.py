"""The convolutions."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import Any

from opconform_engines.adapter import UnsupportedError
from opconform_engines.flatbuffer.program import int32, only, padding, per_axis, run
from opconform_engines.native.arranging import as_2d, channels_last, transpose
from opconform_engines.native.program import Program
from opconform_engines.native.quantized import Quantized, read_quantized, shifted
from opconform_engines.native.window import (
    Window,
    below_strides,
    full_sizes,
    read_window,
    transposed_window,
    without_dilation,
)

Steps = tuple[list[float], list[int], int]


def _bias(program: Program, position: int, maps: int, dtype: str) -> str:
    """Converters always write one, and older kernels insist on it."""
    if program.input(position) is None:
        return f'np.zeros({maps}, "{dtype}")'
    program.bind("b", position)
    return "b"


def _fields(window: Window, dilates: bool = True) -> dict[str, int]:
    dilations = per_axis("dilation{}Factor", window.dilations) if dilates else {}
    return {**per_axis("stride{}", window.strides), **{k: d for k, d in dilations.items() if d > 1}}


def _convolve(
    program: Program, x: Sequence[int], w: Sequence[int], bias: str, steps: Sequence[Steps] = ()
) -> None:
    window, group = read_window(program, x, w[2:]).as_2d(), program.get("group", 1)
    fields: dict[str, Any] = _fields(window)
    operator, options, order = "CONV_2D", "Conv2DOptions", [0, 2, 3, 1]
    if window.rank == 3:
        if group > 1 or steps:
            raise UnsupportedError("CONV_3D has no groups, and is not quantised")
        operator, options, order = "CONV_3D", "Conv3DOptions", [2, 3, 4, 1, 0]
    elif group > 1 and w[1] == 1:
        operator, options, order = "DEPTHWISE_CONV_2D", "DepthwiseConv2DOptions", [1, 2, 3, 0]
        fields.update(depthMultiplier=w[0] // group)
    if steps:
        fields.update(quantization=[steps[0], (*steps[1][:2], order.index(0)), *steps[2:]])
    with as_2d(program, len(x) == 3, "x", "w"), channels_last(program, window.rank):
        transpose(program, "w", order)
        around = [steps[0], None, steps[0]] if steps else None
        mode = padding(program, window, (x[0], x[1]), quantization=around)
        shape = [x[0], *window.counts, w[0]]
        program.assign("y", run(operator, ["x", "w", bias], shape, options, padding=mode, **fields))


def conv(program: Program) -> None:
    only(program, "a float convolution", "float32")
    x, w = program.bind("x", 0), program.bind("w", 1)
    _convolve(program, x, w, _bias(program, 2, w[0], "float32"))


@contextlib.contextmanager
def quantized(
    program: Program, xq: Quantized, wq: Quantized, yq: Quantized, dtype: str = ""
) -> Iterator[list[Steps]]:
    """Gives the steps of `x`, `w`, the bias and `y`, which have one signedness inside the block.

    int8 has a scale for each channel, and no zero point in the filter; uint8 is the reverse.
    """
    dtype = dtype or ("int8" if wq.zeros_as("int8") == [0] else "uint8")
    if dtype == "uint8" and not wq.is_per_tensor:
        raise UnsupportedError("a filter that is quantised for each channel has no zero points")
    for variable, q in (("x", xq), ("w", wq)):
        if q.dtype != dtype:
            program.assign(variable, shifted(program, variable, q.dtype, dtype))
    count = len(wq.scales)
    yield [
        (xq.scales, xq.zeros_as(dtype), 0),
        (wq.scales, wq.zeros_as(dtype) * count, 0),
        ([xq.scales[0] * scale for scale in wq.scales], [0] * count, 0),
        (yq.scales, yq.zeros_as(dtype), 0),
    ]
    if yq.dtype != dtype:
        program.assign("y", shifted(program, "y", dtype, yq.dtype))


def qlinear_conv(program: Program) -> None:
    x, w = program.bind("x", 0), program.bind("w", 3)
    xq, wq, yq = (read_quantized(program, *at) for at in ((0, 1, 2), (3, 4, 5), (7, 6, 7)))
    with quantized(program, xq, wq, yq) as steps:
        _convolve(program, x, w, _bias(program, 8, w[0], "int32"), steps)


def conv_transpose(program: Program, takes_bias: bool) -> None:
    only(program, "a float convolution", "float32")
    x, w = program.bind("x", 0), program.bind("w", 1)
    window, extra = transposed_window(program, x, w[2:])
    window, extra = window.as_2d(), extra + [0] * (window.rank == 1)
    if program.get("group", 1) > 1:
        raise UnsupportedError("a transposed convolution has no groups")
    below_strides(window, extra)
    operator, options, order = "CONV_3D_TRANSPOSE", "Conv3DOptions", [2, 3, 4, 1, 0]
    if window.rank == 2:
        without_dilation("TRANSPOSE_CONV", window)
        operator, options, order = "TRANSPOSE_CONV", "TransposeConvOptions", [1, 2, 3, 0]
    bias = [] if program.input(2) is None else [_bias(program, 2, w[1], "float32")]
    full = [x[0], *full_sizes(window, extra), w[1]]
    with as_2d(program, len(x) == 3, "x", "w"), channels_last(program, window.rank):
        transpose(program, "w", order)
        inputs = [int32(full), "w", "x", *(bias if takes_bias else ())]
        fields = _fields(window, window.rank == 3)
        spread = run(operator, inputs, full, options, fed=[2], padding="VALID", **fields)
        program.assign("y", spread)
        if bias and not takes_bias:
            added = run("ADD", ["y", "b"], full, "AddOptions")
            program.assign("y", added, "the bias is added afterwards, with ADD")
        if window.is_padded:
            begins, ends = [0, *window.begins, 0], [0, *window.ends, 0]
            sizes = [n - begin - end for n, begin, end in zip(full, begins, ends, strict=True)]
            cut = run("SLICE", ["y", int32(begins), int32(sizes)], sizes, "SliceOptions")
            program.assign("y", cut, "pads are cropped from the full result, with SLICE")
