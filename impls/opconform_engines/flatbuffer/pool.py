"""The pools."""

from opconform_engines.adapter import UnsupportedError
from opconform_engines.flatbuffer.program import is_same, only, padding, per_axis, run
from opconform_engines.native.arranging import as_2d, channels_last
from opconform_engines.native.program import Program, source
from opconform_engines.native.window import (
    floored_pool_window,
    lowest,
    without_dilation,
    without_indices,
)


def _pool(program: Program, operator: str, value: str | None, counts_pads: bool) -> None:
    shape, window = floored_pool_window(program)
    if window.rank > 2:
        raise UnsupportedError("no 3-D pools")
    without_dilation(operator, window)
    window = window.as_2d()
    if not (value or counts_pads or is_same(window)) and window.is_padded:
        raise UnsupportedError("no uncounted pads other than SAME, and no ceil_mode")
    fields = per_axis("stride{}", window.strides)
    fields.update(filterHeight=window.kernel[0], filterWidth=window.kernel[1])
    with as_2d(program, len(shape) == 3, "x"), channels_last(program, 2):
        outer = shape[0], shape[1]
        mode = padding(program, window, outer, allows_same=not counts_pads, value=value)
        pooled = [shape[0], *window.counts, shape[1]]
        program.assign("y", run(operator, ["x"], pooled, "Pool2DOptions", padding=mode, **fields))


def max_pool(program: Program) -> None:
    only(program, "MAX_POOL_2D", "float32", "int8", "uint8")
    without_indices("MAX_POOL_2D", program)
    value = f"np.{program.dtype()}([{source(lowest(program.dtype()))}])"
    _pool(program, "MAX_POOL_2D", value, counts_pads=False)


def average_pool(program: Program) -> None:
    only(program, "AVERAGE_POOL_2D", "float32")
    _pool(program, "AVERAGE_POOL_2D", None, bool(program.get("count_include_pad")))
