"""The softmax family and the normalisations, which all work along the last axis."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from opconform_engines.adapter import UnsupportedError
from opconform_engines.flatbuffer.domains import check_dtype, operand
from opconform_engines.flatbuffer.program import run
from opconform_engines.native.arranging import channels_last
from opconform_engines.native.program import Program
from opconform_engines.native.rows import axis_last, reshaped, softmax_axis

AS_IMAGE = "it runs with two spatial axes"


def _softmax(operator: str, options: str, program: Program, **fields: Any) -> None:
    check_dtype(program, operator)
    with softmax_axis(program) as (given, axis), axis_last(program, given, axis) as shape:
        program.assign("y", run(operator, ["x"], shape, options, **fields))


def _lp_normalization(program: Program) -> None:
    if program.get("p", 2) != 2:
        raise UnsupportedError("no L1 normalisation")
    with axis_last(program, operand(program, "L2_NORMALIZATION"), program.get("axis", -1)) as shape:
        program.assign("y", run("L2_NORMALIZATION", ["x"], shape, "L2NormOptions"))


def _on_image(
    program: Program, operator: str, inputs: list[str], options: str, **fields: Any
) -> None:
    shape = operand(program, operator)
    n, c, h, w = shape if len(shape) == 4 else (*shape[:2], math.prod(shape[2:]), 1)
    with reshaped(program, shape, (n, c, h, w), AS_IMAGE), channels_last(program, 2):
        program.assign("y", run(operator, inputs, (n, h, w, c), options, **fields))


def _lrn(program: Program) -> None:
    size = program.get("size")
    if size % 2 == 0:
        raise UnsupportedError("LOCAL_RESPONSE_NORMALIZATION has a radius, and so an odd size")
    program.note("alpha is divided by the size")
    fields = {"radius": size // 2, "alpha": program.get("alpha", 1e-4) / size}
    fields.update(bias=program.get("bias", 1.0), beta=program.get("beta", 0.75))
    options = "LocalResponseNormalizationOptions"
    _on_image(program, "LOCAL_RESPONSE_NORMALIZATION", ["x"], options, **fields)


def _instance_normalization(program: Program) -> None:
    program.bind("scale", 1)
    program.bind("b", 2)
    inputs, epsilon = ["x", "scale", "b"], program.get("epsilon", 1e-5)
    _on_image(program, "INSTANCE_NORM", inputs, "InstanceNormOptions", epsilon=epsilon)


def _rms_normalization(program: Program) -> None:
    shape, scale = operand(program, "RMS_NORM"), program.bind("scale", 1)
    check_dtype(program, "RMS_NORM", program.dtype(1))
    if program.get("axis", -1) not in (-1, len(shape) - 1) or scale != shape[-1:]:
        raise UnsupportedError(
            "RMS_NORM has the last axis alone, and a scale for each of its cells"
        )
    inner = shape if len(shape) in (3, 4) else (1, math.prod(shape[:-1]), shape[-1])
    with reshaped(program, shape, inner, "it runs with three axes"):
        epsilon = program.get("epsilon", 1e-5)
        normed = run("RMS_NORM", ["x", "scale"], inner, "RmsNormOptions", epsilon=epsilon)
        program.assign("y", normed)


OPERATORS: dict[str, Callable[[Program], None]] = {
    "LRN": _lrn,
    "LogSoftmax": partial(_softmax, "LOG_SOFTMAX", ""),
    "LpNormalization": _lp_normalization,
    "Softmax": partial(_softmax, "SOFTMAX", "SoftmaxOptions", beta=1.0),
}
CIRCLE_OPERATORS = {
    "InstanceNormalization": _instance_normalization,
    "RMSNormalization": _rms_normalization,
}
