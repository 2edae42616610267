"""The convolutions."""

from typing import Any

from opconform_engines.native.program import call, source
from opconform_engines.native.quantized import read_quantized
from opconform_engines.native.window import (
    CROPPED,
    Window,
    even_padding,
    explicit_window,
    read_window,
    transposed_window,
    unless_all,
)
from opconform_engines.pytorch.program import TorchProgram, pad_list
from opconform_engines.pytorch.quantization import shift, wrap


def _keywords(program: TorchProgram, window: Window, padding: Any) -> dict[str, Any]:
    return {
        "stride": unless_all(window.strides, 1),
        "padding": padding if isinstance(padding, str) else unless_all(padding, 0),
        "dilation": unless_all(window.dilations, 1),
        "groups": None if program.get("group", 1) == 1 else program.get("group"),
    }


def _operands(program: TorchProgram, ndim: int, bias: int | None) -> list[str]:
    program.lay_out("x", ndim)
    program.lay_out("w", ndim)
    if bias is None or program.input(bias) is None:
        return ["x", "w"]
    program.bind("b", bias)
    return ["x", "w", "b"]


def _symmetric_padding(program: TorchProgram, window: Window, value: int | None = None) -> Any:
    if window.is_symmetric:
        return window.begins
    padded = call("F.pad", "x", pad=pad_list(window.begins, window.ends), value=value)
    program.assign("x", padded, "unequal pads are applied first, with F.pad")
    return []


def _convolve(
    program: TorchProgram, x: tuple[int, ...], w: tuple[int, ...], bias: int | None
) -> None:
    window = explicit_window(program, x, w[2:])
    if program.get("auto_pad") == "SAME_UPPER" and max(window.strides) == 1:
        padding = "same"
    else:
        padding = _symmetric_padding(program, read_window(program, x, w[2:]))
    operands = _operands(program, len(x), bias)
    keywords = _keywords(program, window, padding)
    program.assign("y", call(f"F.conv{window.rank}d", *operands, **keywords))


def conv(program: TorchProgram) -> None:
    _convolve(program, program.bind("x", 0), program.bind("w", 1), 2)


def conv_integer(program: TorchProgram) -> None:
    x, w = program.bind("x", 0), program.bind("w", 1)
    # Of the integer types, the dilated kernel has int64 alone.
    wide = "torch.int64" if max(program.get("dilations", [1])) > 1 else "torch.int32"
    for variable, position in (("x", 2), ("w", 3)):
        program.assign(variable, f"{variable}.to({wide})", "8-bit inputs are widened first")
        if program.input(position) is not None:
            program.bind(f"{variable}_zero", position)
            zero = f"{variable}_zero.reshape{source([-1] + [1] * (len(w) - 1))}"
            program.assign(variable, f"{variable} - {zero}", "zero points are subtracted first")
    _convolve(program, x, w, None)
    if wide != "torch.int32":
        program.assign("y", "y.to(torch.int32)")


def qlinear_conv(program: TorchProgram) -> None:
    x, w = program.bind("x", 0), program.bind("w", 3)
    xq, wq, yq = (read_quantized(program, *p) for p in ((0, 1, 2), (3, 4, 5), (7, 6, 7)))
    shift(program, "x", xq.offset("uint8"), "uint8")
    shift(program, "w", wq.offset("int8"), "int8")
    window = read_window(program, x, w[2:])
    padding = _symmetric_padding(program, window, xq.zeros_as("uint8")[0])
    program.lay_out("x", len(x))
    wrap(program, "x", xq, "uint8")
    wrap(program, "w", wq, "int8", w[0])
    if program.input(8) is None:
        program.assign("b", "None")
    else:
        program.bind("b", 8)
        steps = source([xq.scales[0] * scale for scale in wq.scales])
        program.assign("b", f"(b.double() * torch.tensor({steps}, dtype=torch.float64)).float()")
    keywords = _keywords(program, window, padding)
    keywords.update(scale=yq.scales[0], zero_point=yq.zeros_as("uint8")[0])
    function = f"torch.ao.nn.quantized.functional.conv{window.rank}d"
    program.assign("y", call(function, "x", "w", "b", **keywords) + ".int_repr()")
    shift(program, "y", -yq.offset("uint8"), yq.dtype)


def conv_transpose(program: TorchProgram) -> None:
    x, w = program.bind("x", 0), program.bind("w", 1)
    window, extra = transposed_window(program, x, w[2:])
    padding, crop_begins, crop_ends = even_padding(window)
    operands = _operands(program, len(x), 2)
    keywords = {**_keywords(program, window, padding), "output_padding": unless_all(extra, 0)}
    program.assign("y", call(f"F.conv_transpose{window.rank}d", *operands, **keywords))
    if any(crop_begins + crop_ends):
        cropped = call("F.pad", "y", pad=[-n for n in pad_list(crop_begins, crop_ends)])
        program.assign("y", cropped, CROPPED)
