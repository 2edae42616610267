"""Which function translates which operator to Relax."""

from opconform_engines.adapter import Tensor, UnsupportedError
from opconform_engines.apache_tvm import resize, window
from opconform_engines.native.arranging import channels_last, swap_channels
from opconform_engines.native.padding import fill_value, growing_pads
from opconform_engines.native.program import Program, call, lacking, translator

_PAD_MODES = {"constant": None, "reflect": "reflect", "edge": "replicate", "wrap": "circular"}


def can_feed(dtype: str) -> bool:
    """TVM's tensors are made from NumPy arrays, which do not pack integers below a byte."""
    return Tensor.is_native(dtype) or "float" in dtype


class RelaxProgram(Program):
    def has_tensors_of(self, dtype: str) -> bool:
        return can_feed(dtype)


def _pad(program: Program) -> None:
    shape = program.bind("x", 0)
    mode, pairs = growing_pads(program, shape, _PAD_MODES)
    if mode == "reflect" and any(max(p) >= max(1, n) for p, n in zip(pairs, shape, strict=True)):
        raise UnsupportedError("a reflect pad cannot go round the axis twice")
    moved = window.is_nhwc(program) and len(shape) > 2
    pairs = [pairs[0], *pairs[2:], pairs[1]] if moved else pairs
    keywords = {
        "pad_width": [n for pair in pairs for n in pair],
        "pad_mode": _PAD_MODES[mode],
        "pad_value": (fill_value(program, "float64") or None) if mode == "constant" else None,
    }
    with channels_last(program, len(shape) - 2, moved):
        window.run(program, call("op.nn.pad", "x", **keywords), "x")


def _depth_to_space(program: Program) -> None:
    shape, size = program.bind("x", 0), int(program.get("blocksize"))
    if window.is_nhwc(program):
        raise UnsupportedError("pixel_shuffle has no layout")
    if program.get("mode", "DCR") == "DCR":
        swap_channels(program, "x", shape, size**2)
    window.run(program, f"op.nn.pixel_shuffle(x, {size})", "x")


translate = translator(
    RelaxProgram,
    {
        "AveragePool": window.average_pool,
        "Conv": window.conv,
        "ConvInteger": window.conv_integer,
        "ConvTranspose": window.conv_transpose,
        "DepthToSpace": _depth_to_space,
        "LpPool": lacking("Relax has no Lp pool"),
        "MaxPool": window.max_pool,
        "Pad": _pad,
        "QLinearConv": lacking("Relax has no quantised convolution"),
        "Resize": resize.resize,
        "SpaceToDepth": lacking("Relax has no pixel_unshuffle"),
        "Upsample": resize.resize,
    },
)
