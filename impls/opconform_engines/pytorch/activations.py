"""The activation functions, Clip and Dropout."""

import math
from collections.abc import Callable, Mapping
from functools import partial

import numpy as np

from opconform_engines.adapter import UnsupportedError
from opconform_engines.native.program import call, lacking, source
from opconform_engines.pytorch.elementwise import apply
from opconform_engines.pytorch.program import TorchProgram

_SELU = {"alpha": 1.6732632423543772, "gamma": 1.0507009873554805}


def _with_alpha(name: str, keyword: str, default: float, program: TorchProgram) -> None:
    apply(f"F.{name}", program, **{keyword: program.single("alpha", default)})


def _fixed(
    name: str, constants: Mapping[str, float], defaults: Mapping[str, float], program: TorchProgram
) -> None:
    """A function with `constants` where ONNX has attributes, which are float32."""
    for attribute, constant in constants.items():
        given = program.single(attribute, defaults.get(attribute, constant))
        if given != np.float32(constant):
            raise UnsupportedError(f"{name} has a fixed {attribute} of {constant:.4g}")
        if given != constant and program.dtype() == "float64":
            raise UnsupportedError(f"in float64, {name}'s {attribute} is not rounded to float32")
    apply(f"F.{name}", program)


def gelu(program: TorchProgram) -> None:
    apply("F.gelu", program, approximate=program.get("approximate"))


def softplus(program: TorchProgram) -> None:
    is_wide = program.dtype() == "float64"
    if is_wide:
        program.note("the threshold at which softplus turns linear is raised for float64")
    apply("F.softplus", program, threshold=40 if is_wide else None)


def thresholded_relu(program: TorchProgram) -> None:
    apply("F.threshold", program, threshold=program.single("alpha", 1.0), value=0.0)


def shrink(program: TorchProgram) -> None:
    bias, lambd = program.single("bias", 0.0), program.single("lambd", 0.5)
    if bias not in (0, lambd) or lambd < 0:
        raise UnsupportedError("the bias is 0 or lambd, and lambd is not negative")
    apply("F.softshrink" if bias else "F.hardshrink", program, lambd=lambd)


def prelu(program: TorchProgram) -> None:
    shape, slope = program.bind("x", 0), program.bind("slope", 1)
    count, aligned = math.prod(slope), (1,) * (len(shape) - len(slope)) + slope
    if count == 1 or aligned[1:2] == (count,):
        program.lay_out("x", len(shape))
        program.assign("y", "F.prelu(x, slope.flatten())")
    else:
        flat = "F.prelu(x.flatten()[None], slope.expand_as(x).flatten()).reshape(x.shape)"
        program.assign("y", flat, "for a slope along other axes, each element is a channel")


def clip(program: TorchProgram) -> None:
    program.bind("x", 0)
    limits = []
    for name, variable, position in (("min", "low", 1), ("max", "high", 2)):
        if program.input(position) is not None:
            limits.append(
                f"{name}={variable}" + ".reshape(())" * bool(program.bind(variable, position))
            )
        elif program.get(name) is not None:
            limits.append(f"{name}={source(program.get(name))}")
    if not limits:
        raise UnsupportedError("clamp needs a limit")
    program.assign("y", call("torch.clamp", "x", *limits))


def dropout(program: TorchProgram) -> None:
    program.bind("x", 0)
    rate = "p.item()" if program.optional("p", 1) else source(program.get("ratio", 0.5))
    operands = ["x", rate, source(any(program.values(2)))]
    if program.wants(1):
        program.results = ("y", "mask")
        found = call("torch.native_dropout", *operands)
        program.assign("y, mask", found, "the mask comes from native_dropout")
        if program.opset < 10:
            program.assign("mask", "mask.to(x.dtype)")
    else:
        program.assign("y", call("F.dropout", *operands))


TRANSLATIONS: dict[str, Callable[[TorchProgram], None]] = {
    **{op: partial(apply, f"F.{op.lower()}") for op in ("HardSwish", "Mish", "Relu", "Softsign")},
    **dict.fromkeys(("GeGLU", "SwiGLU"), lacking("glu gates with a sigmoid alone")),
    "Celu": partial(_with_alpha, "celu", "alpha", 1.0),
    "Clip": clip,
    "Dropout": dropout,
    "Elu": partial(_with_alpha, "elu", "alpha", 1.0),
    "Gelu": gelu,
    "HardSigmoid": partial(_fixed, "hardsigmoid", {"alpha": 1 / 6, "beta": 0.5}, {"alpha": 0.2}),
    "LeakyRelu": partial(_with_alpha, "leaky_relu", "negative_slope", 0.01),
    "PRelu": prelu,
    "Selu": partial(_fixed, "selu", _SELU, {}),
    "Shrink": shrink,
    "Softplus": softplus,
    "Swish": partial(_fixed, "silu", {"alpha": 1.0}, {}),
    "ThresholdedRelu": thresholded_relu,
}
