"""The pools."""

import math
from typing import Any

from opconform_engines.adapter import UnsupportedError
from opconform_engines.native.program import call
from opconform_engines.native.window import (
    Window,
    explicit_window,
    lowest,
    pool_window,
    unless_all,
    without_dilation,
)
from opconform_engines.pytorch.program import TorchProgram, pad_list


def _takes_pads(window: Window) -> bool:
    """PyTorch's pools pad both ends alike, by at most half the kernel."""
    return window.is_symmetric and all(
        pad <= kernel // 2 for pad, kernel in zip(window.begins, window.kernel, strict=True)
    )


def _pool(
    program: TorchProgram, name: str, window: Window, ceil_mode: bool, fill: Any, **keywords: Any
) -> None:
    """Call the pool. With a `fill`, F.pad does the padding before it."""
    padded = fill is not None and any([*window.begins, *window.ends])
    if padded:
        explicit = call("F.pad", "x", pad=pad_list(window.begins, window.ends), value=fill)
        program.assign("x", explicit, "pads that the pool cannot take are applied with F.pad")
    program.lay_out("x", window.rank + 2)
    # lp_pool1d takes plain integers only.
    kernel, strides = (v[0] if window.rank == 1 else v for v in (window.kernel, window.strides))
    pooled = call(
        f"F.{name}_pool{window.rank}d",
        "x",
        kernel_size=kernel,
        stride=strides,
        padding=unless_all(window.begins, 0) if fill is None else None,
        ceil_mode=ceil_mode or None,
        **keywords,
    )
    program.assign(", ".join(program.results), pooled)
    if padded and ceil_mode:
        # The pool took the pads for data, so it may have started a window in them.
        axes = zip(window.sizes, window.begins, window.strides, strict=True)
        limits = ", ".join(f":{-(-(size + begin) // stride)}" for size, begin, stride in axes)
        program.assign("y", f"y[:, :, {limits}]")


def max_pool(program: TorchProgram) -> None:
    shape, window, ceil_mode = pool_window(program)
    indices = program.wants(1)
    if indices and program.get("storage_order"):
        raise UnsupportedError("no column-major indices")
    if indices and not _takes_pads(window):
        raise UnsupportedError("no indices with unequal pads, or pads above half the kernel")
    program.results = ("y", "indices") if indices else ("y",)
    fill = lowest(program.dtype())
    keywords = {"dilation": unless_all(window.dilations, 1), "return_indices": indices or None}
    _pool(program, "max", window, ceil_mode, None if _takes_pads(window) else fill, **keywords)
    if indices:
        frame = (*shape[:2], *[1] * window.rank)
        planes = f"torch.arange({math.prod(frame)}).reshape{frame} * {math.prod(shape[2:])}"
        program.assign("indices", f"indices + {planes}", "each plane's offset is added to indices")


def average_pool(program: TorchProgram) -> None:
    _, window, ceil_mode = pool_window(program)
    without_dilation("avg_pool", window)
    counts_pads = bool(program.get("count_include_pad"))
    if not counts_pads and not _takes_pads(window):
        raise UnsupportedError("no uncounted pads that are unequal, or above half the kernel")
    fill = None if _takes_pads(window) else 0
    _pool(program, "avg", window, ceil_mode, fill, count_include_pad=counts_pads)


def _lp_pool(program: TorchProgram, window: Window, ceil_mode: bool) -> None:
    p = program.get("p", 2)
    if p % 2:
        program.assign("x", "x.abs()", "lp_pool sums signed powers, so an odd p needs abs first")
    _pool(program, "lp", window, ceil_mode, 0, norm_type=p)


def lp_pool(program: TorchProgram) -> None:
    _, window, ceil_mode = pool_window(program)
    without_dilation("lp_pool", window)
    _lp_pool(program, window, ceil_mode)


def _whole_window(program: TorchProgram) -> Window:
    shape = program.bind("x", 0)
    return explicit_window(program, shape, shape[2:])


def global_lp_pool(program: TorchProgram) -> None:
    _lp_pool(program, _whole_window(program), False)


def global_pool(name: str, program: TorchProgram) -> None:
    rank = _whole_window(program).rank
    program.lay_out("x", rank + 2)
    program.assign("y", f"F.adaptive_{name}_pool{rank}d(x, 1)")
