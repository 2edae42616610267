"""The convolutions."""

from collections.abc import Sequence
from typing import Any

from opconform_engines.adapter import UnsupportedError
from opconform_engines.meg_engine.pad import pad_spatial
from opconform_engines.meg_engine.program import compute
from opconform_engines.native.arranging import as_2d
from opconform_engines.native.program import Program, source
from opconform_engines.native.quantized import Quantized, read_quantized, shifted
from opconform_engines.native.window import (
    CROPPED,
    Window,
    below_strides,
    even_padding,
    full_sizes,
    read_window,
    transposed_window,
    unless_all,
)

GROUPED = "a grouped filter is reshaped, with the groups as its first axis"


def _splits_filter(program: Program) -> bool:
    return bool(program.get("group", 1) > 1 and program.settings["filter"] == "5d")


def _split_filter(program: Program, w: Sequence[int], window: Window) -> None:
    if _splits_filter(program):
        group = program.get("group")
        split = source([group, w[0] // group, w[1], *window.kernel])
        program.assign("w", f"w.reshape{split}", GROUPED)


def _bias(program: Program, position: int, rank: int) -> list[str]:
    """It is added by broadcasting, so it must have the axes of the result."""
    if program.input(position) is None:
        return []
    program.assign("b", f"b.reshape{source([1, *program.bind('b', position), *[1] * rank])}")
    return ["b"]


def _symmetric_padding(program: Program, window: Window, value: int = 0) -> Sequence[int]:
    if window.is_symmetric:
        return window.begins
    pad_spatial(program, window, value, "unequal pads are applied first, with F.nn.pad")
    return []


def _keywords(program: Program, window: Window, padding: Sequence[int]) -> dict[str, Any]:
    given = {
        "stride": unless_all(window.strides, 1),
        "padding": unless_all(padding, 0),
        "dilation": unless_all(window.dilations, 1),
    }
    # conv1d takes plain integers only.
    keywords = {name: v[0] if v and window.rank == 1 else v for name, v in given.items()}
    return {**keywords, "groups": None if program.get("group", 1) == 1 else program.get("group")}


def conv(program: Program) -> None:
    x, w = program.bind("x", 0), program.bind("w", 1)
    window = read_window(program, x, w[2:])
    # conv1d insists on a 3-D filter, so it cannot take groups.
    lift = window.rank == 1 and _splits_filter(program)
    window = window.as_2d() if lift else window
    with as_2d(program, lift, "x"):
        keywords = _keywords(program, window, _symmetric_padding(program, window))
        _split_filter(program, w, window)
        bias = _bias(program, 2, window.rank)
        compute(program, f"F.conv{window.rank}d", "x", "w", *bias, **keywords)


def conv_transpose(program: Program) -> None:
    x, w = program.bind("x", 0), program.bind("w", 1)
    window, extra = transposed_window(program, x, w[2:])
    below_strides(window, extra)
    lift = window.rank == 1
    window, extra = window.as_2d(), extra + [0] * lift
    padding, begins, ends = even_padding(window)
    with as_2d(program, lift, "x", "w"):
        _split_filter(program, w, window)
        keywords = _keywords(program, window, padding)
        if any(extra):
            # With output_padding it indexes these three, so their defaults will not do.
            keywords.update(stride=window.strides, padding=padding, dilation=window.dilations)
            keywords.update(output_padding=extra)
        bias = _bias(program, 2, window.rank)
        compute(program, f"F.conv_transpose{window.rank}d", "x", "w", *bias, **keywords)
        if any(begins + ends):
            axes = zip(begins, ends, padding, full_sizes(window, extra), strict=True)
            cuts = [f"{b or ''}:{n - 2 * p - e if e else ''}" for b, e, p, n in axes]
            program.assign("y", f"y[:, :, {', '.join(cuts)}]", CROPPED)


def _quantized(program: Program, w_at: int, xq: Quantized, wq: Quantized, y_type: str) -> None:
    """conv_bias_activation on unsigned 8-bit tensors, which alone have zero points."""
    x, w = program.bind("x", 0), program.bind("w", w_at)
    window = read_window(program, x, w[2:]).as_2d()
    if window.rank > 2:
        raise UnsupportedError("no quantised 3-D convolution")
    if not wq.is_per_tensor:
        raise UnsupportedError("no scale or zero point for each output channel")
    with as_2d(program, len(x) == 3, "x", "w"):
        keywords = _keywords(program, window, _symmetric_padding(program, window, xq.zeros[0]))
        _split_filter(program, w, window)
        for variable, q in (("x", xq), ("w", wq)):
            array = shifted(program, f"{variable}.numpy()", q.dtype, "uint8")
            kind = f"dtype.quint8({q.scales[0]!r}, {q.zeros_as('uint8')[0]})"
            program.assign(variable, f"Tensor({array}.view({kind}))")
        zeros = f'np.zeros((1, {w[0]}, 1, 1), "int32")'
        bias = "b.numpy()" if _bias(program, 8, 2) else zeros
        program.assign("b", f"Tensor({bias}.view(dtype.qint32({xq.scales[0] * wq.scales[0]!r})))")
        compute(program, "F.quantized.conv_bias_activation", "x", "w", "b", y_type, **keywords)


def conv_integer(program: Program) -> None:
    x, w = read_quantized(program, 0, None, 2), read_quantized(program, 1, None, 3)
    _quantized(program, 1, x, w, "dtype.qint32(1.0)")
    program.assign("y", 'y.view("int32")', "it runs quantised, with scales of 1")


def qlinear_conv(program: Program) -> None:
    x, w, y = (read_quantized(program, *at) for at in ((0, 1, 2), (3, 4, 5), (7, 6, 7)))
    _quantized(program, 3, x, w, f"dtype.quint8({y.scales[0]!r}, {y.zeros_as('uint8')[0]})")
    program.assign("y", shifted(program, 'y.view("uint8")', "uint8", y.dtype))
