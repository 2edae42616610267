"""The pools."""

from opconform_engines.adapter import UnsupportedError
from opconform_engines.meg_engine.pad import pad_spatial
from opconform_engines.meg_engine.program import compute
from opconform_engines.native.arranging import as_2d
from opconform_engines.native.program import Program
from opconform_engines.native.window import (
    floored_pool_window,
    lowest,
    unless_all,
    without_dilation,
    without_indices,
)


def _pool(program: Program, name: str, fill: float | None, mode: str | None = None) -> None:
    """Without a `fill`, no explicit pad can stand in for the pool's own."""
    shape, window = floored_pool_window(program)
    if window.rank > 2:
        raise UnsupportedError("no 3-D pools")
    without_dilation(name, window)
    window = window.as_2d()
    own = window.is_symmetric and all(map(int.__lt__, window.begins, window.kernel))
    with as_2d(program, len(shape) == 3, "x"):
        if not own and fill is None:
            raise UnsupportedError("no uncounted pads that are unequal, and no ceil_mode")
        if not own and fill is not None:
            pad_spatial(program, window, fill, "unequal pads are applied first, with F.nn.pad")
        padding = unless_all(window.begins, 0) if own else None
        keywords = {"kernel_size": window.kernel, "stride": window.strides, "padding": padding}
        compute(program, f"F.{name}", "x", **keywords, mode=mode)


def max_pool(program: Program) -> None:
    without_indices("max_pool2d", program)
    _pool(program, "max_pool2d", lowest(program.dtype()))


def average_pool(program: Program) -> None:
    if program.get("count_include_pad"):
        _pool(program, "avg_pool2d", 0, "average")
    else:
        _pool(program, "avg_pool2d", None)
