"""Mathematics, activations, comparisons and logic."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from opconform_engines.adapter import UnsupportedError
from opconform_engines.flatbuffer.domains import check_dtype, check_rank, operand, unquantized
from opconform_engines.flatbuffer.program import run
from opconform_engines.native.program import Program

_UNARY = {
    **{op: op.upper() for op in ("Abs", "Ceil", "Cos", "Exp", "Floor", "Log", "Neg", "Relu")},
    **{op: op.upper() for op in ("Round", "Sign", "Sin", "Sqrt", "Tanh")},
    "HardSwish": "HARD_SWISH",
    "Not": "LOGICAL_NOT",
    "Sigmoid": "LOGISTIC",
}
_BINARY = {
    **{op: op.upper() for op in ("Add", "Div", "Mul", "Sub")},
    "And": "LOGICAL_AND",
    "BitwiseXor": "BITWISE_XOR",
    "Max": "MAXIMUM",
    "Min": "MINIMUM",
    "Or": "LOGICAL_OR",
    "Xor": "NOT_EQUAL",
}
_COMPARISONS = {
    **{op: op.upper() for op in ("Equal", "Greater", "Less")},
    "GreaterOrEqual": "GREATER_EQUAL",
    "LessOrEqual": "LESS_EQUAL",
}
_OPTIONS = {"ADD": "AddOptions", "DIV": "DivOptions", "MUL": "MulOptions", "SUB": "SubOptions"}


def _unary(operator: str, program: Program, options: str = "", **fields: Any) -> None:
    program.assign("y", run(operator, ["x"], operand(program, operator), options, **fields))


def broadcast(
    program: Program, operator: str, shapes: Mapping[str, Sequence[int]], **fields: Any
) -> tuple[int, ...]:
    """`y` from the variables in `shapes`, which are all fed. Returns its shape."""
    shape = np.broadcast_shapes(*shapes.values())
    if any(tuple(given) != shape for given in shapes.values()):
        check_rank(program, operator, len(shape))
    fields.update(fed=list(range(len(shapes))))
    program.assign("y", run(operator, list(shapes), shape, _OPTIONS.get(operator, ""), **fields))
    return shape


def _folded(operator: str, program: Program, dtype: str | None = None) -> None:
    """Any number of inputs, two at a time. A single one is paired with itself."""
    check_dtype(program, operator)
    count, selects = len(program.node.inputs), operator in ("MAXIMUM", "MINIMUM")
    quantization = None if selects else unquantized(program.dtype())
    if count != 2:
        program.note(f"{operator} takes two inputs at a time")
    left, shape = "x0", program.bind("x0", 0)
    for n in range(1, max(count, 2)):
        shapes = {left: shape, f"x{n}": program.bind(f"x{n}", n % count)}
        shape = broadcast(program, operator, shapes, dtype=dtype, quantization=quantization)
        left = "y"


def _sum(program: Program) -> None:
    shapes = {f"x{n}": program.bind(f"x{n}", n) for n in range(len(program.node.inputs))}
    if len(shapes) == 1:
        raise UnsupportedError("ADD_N needs two inputs")
    if len(set(shapes.values())) > 1:
        _folded("ADD", program)
    else:
        check_dtype(program, "ADD_N")
        broadcast(program, "ADD_N", shapes)


def _pow(program: Program) -> None:
    if program.dtype(1) != program.dtype():
        raise UnsupportedError("POW takes one dtype for the base and the exponent")
    _folded("POW", program)


def _mod(program: Program) -> None:
    if program.get("fmod"):
        raise UnsupportedError("no remainder with the sign of the dividend")
    _folded("FLOOR_MOD", program)


def _bit_shift(program: Program) -> None:
    if program.get("direction") == "LEFT":
        raise UnsupportedError("no shift to the left")
    if not all(0 <= n < np.iinfo(program.dtype()).bits for n in program.values(1)):
        raise UnsupportedError("RIGHT_SHIFT is defined only for shifts below the width")
    _folded("RIGHT_SHIFT", program)


def _with_one(operator: str, order: Sequence[str], program: Program) -> None:
    """The converter's own way to an operator that has no builtin."""
    shape = operand(program, operator)
    # ATAN2 does not broadcast.
    program.assign("one", "np.ones_like(x)", f"it is {operator} with a tensor of ones")
    broadcast(program, operator, dict.fromkeys(order, shape))


def _clip(program: Program) -> None:
    check_dtype(program, "MAXIMUM")
    if not (program.input(1) or program.input(2)):
        raise UnsupportedError("no clip without a limit")
    left, shape = "x", program.bind("x", 0)
    program.note("it is MAXIMUM and then MINIMUM")
    for position, name, operator in ((1, "low", "MAXIMUM"), (2, "high", "MINIMUM")):
        if program.input(position):
            program.bind(name, position)
            broadcast(program, operator, {left: shape, f"{name}.reshape(())": ()})
            left = "y"


def _elu(program: Program) -> None:
    if program.get("alpha", 1) != 1:
        raise UnsupportedError("ELU has no alpha")
    _unary("ELU", program)


def _gelu(program: Program) -> None:
    _unary("GELU", program, "GeluOptions", approximate=program.get("approximate") == "tanh")


def _leaky_relu(program: Program) -> None:
    _unary("LEAKY_RELU", program, "LeakyReluOptions", alpha=program.get("alpha", 0.01))


def _prelu(program: Program) -> None:
    """The slope is a constant with the axes of one sample, as in Keras."""
    shape, slope = operand(program, "PRELU"), program.bind("slope", 1)
    sizes = (1,) * (len(shape) - len(slope)) + slope
    if not shape or sizes[0] != 1:
        raise UnsupportedError("PRELU has one slope for the whole of the first axis")
    program.assign("y", run("PRELU", ["x", f"slope.reshape({sizes[1:]})"], shape))


def _where(program: Program) -> None:
    check_dtype(program, "SELECT_V2", program.dtype(1))
    shapes = {name: program.bind(name, n) for n, name in enumerate(("mask", "a", "b"))}
    broadcast(program, "SELECT_V2", shapes, dtype=program.dtype(1))


OPERATORS: dict[str, Callable[[Program], None]] = {
    **{op: partial(_unary, operator) for op, operator in _UNARY.items()},
    **{op: partial(_folded, operator) for op, operator in _BINARY.items()},
    **{op: partial(_folded, operator, dtype="bool") for op, operator in _COMPARISONS.items()},
    "Atan": partial(_with_one, "ATAN2", ("x", "one")),
    "BitShift": _bit_shift,
    "Clip": _clip,
    "Elu": _elu,
    "Gelu": _gelu,
    "LeakyRelu": _leaky_relu,
    "Mod": _mod,
    "PRelu": _prelu,
    "Pow": _pow,
    "Reciprocal": partial(_with_one, "DIV", ("one", "x")),
    "Sum": _sum,
    "Where": _where,
}
