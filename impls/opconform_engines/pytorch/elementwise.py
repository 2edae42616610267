"""Arithmetic, comparisons and logic, element by element."""

from collections.abc import Callable
from functools import partial

from opconform_engines.adapter import UnsupportedError
from opconform_engines.native.program import call
from opconform_engines.pytorch.program import TorchProgram, torch_type

_SAME_NAME = (
    *("Abs", "Acos", "Acosh", "Add", "Asin", "Asinh", "Atan", "Atanh", "Ceil", "Cos", "Cosh"),
    *("Exp", "Expm1", "Floor", "Greater", "IsNaN", "Less", "Log", "Log1p", "Mul", "Neg"),
    *("Reciprocal", "Round", "Sigmoid", "Sign", "Sin", "Sinh", "Sqrt", "Sub", "Tan", "Tanh"),
    "Where",
)
_FUNCTIONS = {
    **{op: op.lower() for op in _SAME_NAME},
    **{op: f"logical_{op.lower()}" for op in ("And", "Not", "Or", "Xor")},
    **{f"Bitwise{op}": f"bitwise_{op.lower()}" for op in ("And", "Not", "Or", "Xor")},
    "Equal": "eq",
    "GreaterOrEqual": "greater_equal",
    "Identity": "clone",
    "LessOrEqual": "less_equal",
}


def apply(function: str, program: TorchProgram, **keywords: object) -> None:
    """Call a function on all of the node's inputs."""
    program.assign("y", call(function, *program.bind_all(), **keywords))


def erf(program: TorchProgram) -> None:
    program.floats_only("erf")
    apply("torch.erf", program)


def is_inf(program: TorchProgram) -> None:
    negative, positive = program.get("detect_negative", 1), program.get("detect_positive", 1)
    if not (negative or positive):
        raise UnsupportedError("no test for neither infinity")
    apply(f"torch.is{'' if negative and positive else 'neg' if negative else 'pos'}inf", program)


def div(program: TorchProgram) -> None:
    apply("torch.div", program, rounding_mode=None if program.is_float() else "trunc")


def mod(program: TorchProgram) -> None:
    apply("torch.fmod" if program.get("fmod") else "torch.remainder", program)


def bit_shift(program: TorchProgram) -> None:
    side = "left" if program.get("direction") == "LEFT" else "right"
    apply(f"torch.bitwise_{side}_shift", program)


def power(program: TorchProgram) -> None:
    if program.dtype(0) == program.dtype(1):
        return apply("torch.pow", program)
    # Promotion could round either operand: an int32 with a float16 gives a float16.
    wide = "torch.float64" if program.is_float(0) or program.is_float(1) else "torch.int64"
    widened = [f"{variable}.to({wide})" for variable in program.bind_all()]
    result = f"{call('torch.pow', *widened)}.to({torch_type(program.dtype())})"
    return program.assign("y", result, "operands of two types are widened to 64 bits")


def _variadic(of_two: str | None, of_stack: str, program: TorchProgram) -> None:
    if of_two and len(program.node.inputs) == 2:
        return apply(of_two, program)
    stack = f"torch.stack({call('torch.broadcast_tensors', *program.bind_all())})"
    return program.assign("y", call(of_stack, stack, dim=0), "the inputs are stacked and reduced")


TRANSLATIONS: dict[str, Callable[[TorchProgram], None]] = {
    **{op: partial(apply, f"torch.{name}") for op, name in _FUNCTIONS.items()},
    "BitShift": bit_shift,
    "Div": div,
    "Erf": erf,
    "IsInf": is_inf,
    "Max": partial(_variadic, "torch.maximum", "torch.amax"),
    "Mean": partial(_variadic, None, "torch.mean"),
    "Min": partial(_variadic, "torch.minimum", "torch.amin"),
    "Mod": mod,
    "Pow": power,
    "Sum": partial(_variadic, "torch.add", "torch.sum"),
}
