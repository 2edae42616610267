"""Pad, as F.nn.pad."""

from opconform_engines.meg_engine.program import compute
from opconform_engines.native.padding import fill_value, growing_pads
from opconform_engines.native.program import Program, call
from opconform_engines.native.window import Window

_MODES = {"constant": None, "reflect": "reflect", "edge": "replicate"}


def pad_spatial(program: Program, window: Window, value: float, workaround: str) -> None:
    pairs = [(0, 0), (0, 0), *zip(window.begins, window.ends, strict=True)]
    padded = call("F.nn.pad", "x", pad_width=pairs, constant_value=value or None)
    program.assign("x", padded, workaround)


def pad(program: Program) -> None:
    mode, pairs = growing_pads(program, program.bind("x", 0), _MODES)
    value = fill_value(program, "float32") if mode == "constant" else None
    keywords = {"pad_width": pairs, "mode": _MODES[mode], "constant_value": value or None}
    compute(program, "F.nn.pad", "x", **keywords)
