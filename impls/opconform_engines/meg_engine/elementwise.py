"""Mathematics, activations, comparisons, logic and casts."""

import math
from collections.abc import Callable
from functools import partial, reduce

from opconform_engines.adapter import UnsupportedError
from opconform_engines.meg_engine.program import check_dtype, compute, floats_only, keep_half
from opconform_engines.native.program import Program, source
from opconform_engines.native.reading import type_name

_SAME_NAME = """
    Abs Acos Acosh Add Asin Asinh Atanh Ceil Cos Cosh Equal Exp Expm1 Floor Greater IsNaN Less
    Log Log1p Mul Neg PRelu Relu Round Sigmoid Sign Sin Sinh Softplus Sqrt Sub Tan Tanh Where
"""
_FUNCTIONS = {
    **{op: f"F.{op.lower()}" for op in _SAME_NAME.split()},
    **{op: f"F.logical_{op.lower()}" for op in ("And", "Not", "Or", "Xor")},
    "GreaterOrEqual": "F.greater_equal",
    "HardSwish": "F.hswish",
    "LessOrEqual": "F.less_equal",
}


def _bind_all(program: Program) -> list[str]:
    count = len(program.node.inputs)
    names = ["x"] if count == 1 else [f"x{n}" for n in range(count)]
    for position, name in enumerate(names):
        program.bind(name, position)
    return names


def _plain(function: str, program: Program) -> None:
    compute(program, function, *_bind_all(program))


def _folded(function: str, program: Program) -> None:
    names = _bind_all(program)
    if len(names) != 2:
        program.note(f"{function} takes two inputs at a time")
    folded = reduce(lambda left, right: f"{function}({left}, {right})", names)
    program.assign("y", f"{folded}.numpy()")


def _atan(program: Program) -> None:
    _plain("F.atan", program)
    keep_half(program)


def _div(program: Program) -> None:
    floats_only(program, "F.div")
    _plain("F.div", program)


def _pow(program: Program) -> None:
    floats_only(program, "F.pow")
    if program.dtype(1) != program.dtype():
        raise UnsupportedError("F.pow promotes the base and the exponent to one dtype")
    _plain("F.pow", program)


def _mod(program: Program) -> None:
    if program.get("fmod"):
        raise UnsupportedError("F.mod is documented as NumPy's remainder; there is no fmod")
    _plain("F.mod", program)


def _bit_shift(program: Program) -> None:
    if min(program.values(1), default=0) < 0:
        raise UnsupportedError("no negative shifts")
    _plain(f"F.{program.get('direction').lower()}_shift", program)


def _reciprocal(program: Program) -> None:
    compute(program, "F.div", "1", *_bind_all(program))


def _clip(program: Program) -> None:
    program.bind("x", 0)
    limits = {name: n for n, name in ((1, "lower"), (2, "upper")) if program.input(n)}
    if not limits:
        raise UnsupportedError("F.clip needs a limit")
    if len(limits) == 2 and program.values(1) > program.values(2):
        raise UnsupportedError("F.clip needs a lower limit that is not above the upper")
    for name, position in limits.items():
        if program.bind(name, position):
            program.assign(name, f"F.squeeze({name})")
    compute(program, "F.clip", "x", *(f"{name}={name}" for name in limits))


def _fixed(function: str, program: Program, **attributes: tuple[float, float]) -> None:
    """Each attribute has ONNX's default, and the one value that the function stands for."""
    for name, (default, value) in attributes.items():
        if not math.isclose(program.get(name, default), value, rel_tol=2**-24):
            raise UnsupportedError(f"{function} has {name} fixed at {value:.3g}")
    _plain(function, program)


def _gelu(program: Program) -> None:
    if program.get("approximate") == "tanh":
        raise UnsupportedError("F.gelu has no approximation")
    _plain("F.gelu", program)


def _leaky_relu(program: Program) -> None:
    compute(program, "F.leaky_relu", *_bind_all(program), negative_slope=program.get("alpha", 0.01))


def _is_inf(program: Program) -> None:
    if not (program.get("detect_negative", 1) and program.get("detect_positive", 1)):
        raise UnsupportedError("F.isinf detects both signs")
    _plain("F.isinf", program)


def _dropout(program: Program) -> None:
    if program.wants(1):
        raise UnsupportedError("F.dropout returns no mask")
    program.bind("x", 0)
    ratio = (program.values(1) or [program.get("ratio", 0.5)])[0]
    compute(program, "F.dropout", "x", source(ratio), training=any(program.values(2)))


def _cast(program: Program, dtype: str) -> None:
    program.bind("x", 0)
    check_dtype(dtype)
    compute(program, "x.astype", source(dtype))


OPERATORS: dict[str, Callable[[Program], None]] = {
    **{op: partial(_plain, function) for op, function in _FUNCTIONS.items()},
    "Atan": _atan,
    "BitShift": _bit_shift,
    "Cast": lambda program: _cast(program, type_name(program.get("to"))),
    "CastLike": lambda program: _cast(program, program.dtype(1)),
    "Clip": _clip,
    "Div": _div,
    "Dropout": _dropout,
    "Gelu": _gelu,
    "HardSigmoid": partial(_fixed, "F.hsigmoid", alpha=(0.2, 1 / 6), beta=(0.5, 0.5)),
    "IsInf": _is_inf,
    "LeakyRelu": _leaky_relu,
    "Max": partial(_folded, "F.maximum"),
    "Min": partial(_folded, "F.minimum"),
    "Mod": _mod,
    "Pow": _pow,
    "Reciprocal": _reciprocal,
    "Sum": partial(_folded, "F.add"),
    "Swish": partial(_fixed, "F.silu", alpha=(1, 1)),
}
