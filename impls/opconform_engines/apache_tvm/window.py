"""The convolutions and pools of `relax.op.nn`."""

from typing import Any

from opconform_engines.native.arranging import channels_last, transpose
from opconform_engines.native.program import Program, call, source
from opconform_engines.native.window import (
    Window,
    below_strides,
    pool_window,
    read_window,
    transposed_window,
    unless_all,
    without_indices,
)


def is_nhwc(program: Program) -> bool:
    return program.settings["layout"] == "nhwc"


def layout(program: Program, rank: int) -> str | None:
    """None for channels first, which is the default."""
    return f"N{'DHW'[-rank:]}C" if is_nhwc(program) else None


def run(program: Program, expression: str, *variables: str) -> None:
    names = ", ".join(variables)
    program.assign("y", f"run(lambda {names}: {expression}, {names})")


def _keywords(window: Window) -> dict[str, Any]:
    return {
        "strides": unless_all(window.strides, 1),
        "padding": unless_all([*window.begins, *window.ends], 0),
        "dilation": unless_all(window.dilations, 1),
    }


def _convolve(program: Program, window: Window, x: str = "x", w: str = "w", **extra: Any) -> None:
    """`x` and `w` are expressions for the operands."""
    rank, transposed = window.rank, program.node.op == "ConvTranspose"
    keywords = {**_keywords(window), **extra, "data_layout": layout(program, rank)}
    keywords["groups"] = None if program.get("group", 1) == 1 else program.get("group")
    with channels_last(program, rank, is_nhwc(program)):
        if is_nhwc(program):
            transpose(program, "w", [*range(2, rank + 2), *((0, 1) if transposed else (1, 0))])
            keywords["kernel_layout"] = "DHW"[-rank:] + "IO"
        function = f"op.nn.conv{rank}d{'_transpose' * transposed}"
        expression = call(function, x, w, **keywords)
        if program.node.op != "ConvInteger" and program.input(2) is not None:
            program.bind("b", 2)
            if not is_nhwc(program):
                program.assign("b", f"b.reshape{source([-1] + [1] * rank)}")
            expression = f"op.add({expression}, b)"
        run(program, expression, *program.variables)


def conv(program: Program) -> None:
    x, w = program.bind("x", 0), program.bind("w", 1)
    _convolve(program, read_window(program, x, w[2:]))


def conv_integer(program: Program) -> None:
    x, w = program.bind("x", 0), program.bind("w", 1)
    operands = {"x": "x", "w": "w"}
    for variable, position in (("x", 2), ("w", 3)):
        if any(program.values(position)):
            zero = f"{variable}_zero"
            program.bind(zero, position)
            frame = [-1] if is_nhwc(program) else [-1] + [1] * (len(w) - 1)
            program.assign(zero, f'{zero}.astype("int16").reshape{source(frame)}')
            operands[variable] = f'op.subtract(op.astype({variable}, "int16"), {zero})'
            program.note("zero points are subtracted first, in int16")
    _convolve(program, read_window(program, x, w[2:]), **operands, out_dtype="int32")


def conv_transpose(program: Program) -> None:
    x, w = program.bind("x", 0), program.bind("w", 1)
    window, extra = transposed_window(program, x, w[2:])
    below_strides(window, extra)
    keywords: dict[str, Any] = {
        "output_padding": unless_all(extra, 0),
        "out_dtype": program.dtype(),
    }
    _convolve(program, window, **keywords)


def _pool(program: Program, name: str, **extra: Any) -> None:
    _, window, ceil_mode = pool_window(program)
    keywords = {**_keywords(window), "ceil_mode": ceil_mode or None, **extra}
    keywords = {"pool_size": window.kernel, **keywords, "layout": layout(program, window.rank)}
    with channels_last(program, window.rank, is_nhwc(program)):
        run(program, call(f"op.nn.{name}_pool{window.rank}d", "x", **keywords), "x")


def max_pool(program: Program) -> None:
    without_indices("max_pool", program)
    _pool(program, "max")


def average_pool(program: Program) -> None:
    _pool(program, "avg", count_include_pad=bool(program.get("count_include_pad")))
