"""Casts, QuantizeLinear and DequantizeLinear."""

from collections.abc import Callable

from opconform_engines.adapter import UnsupportedError
from opconform_engines.flatbuffer.domains import check_dtype, operand, unquantized
from opconform_engines.flatbuffer.program import CircleProgram, only, run
from opconform_engines.native.program import Program
from opconform_engines.native.reading import type_name


def _cast(program: Program, dtype: str, operator: str = "CAST") -> None:
    shape = operand(program, operator)
    check_dtype(program, operator, dtype)
    plain = unquantized(program.dtype(), dtype)
    program.assign("y", run(operator, ["x"], shape, dtype=dtype, quantization=plain))


def _steps(
    program: Program, operator: str, dtype: str, rank: int
) -> tuple[list[float], list[int], int]:
    """The scales, zero points and axis of the quantised tensor, whose type is `dtype`."""
    is_circle = isinstance(program, CircleProgram)
    if dtype not in ("int8", "uint8") and (is_circle or dtype != "int16"):
        raise UnsupportedError(f"{operator} has no quantised {dtype}")
    if program.dtype(1) != "float32":
        raise UnsupportedError("a scale is a float32")
    if program.get("block_size"):
        raise UnsupportedError(f"{operator} has no blocks")
    scales = program.values(1)
    zeros = program.values(2) or [0] * len(scales)
    if min(scales, default=0) <= 0:
        raise UnsupportedError("a scale is positive")
    if dtype == "int16" and any(zeros):
        raise UnsupportedError("int16 has no zero point")
    if len(scales) > 1 and is_circle:
        raise UnsupportedError("only constant weights have a scale for each channel")
    return scales, zeros, program.get("axis", 1) % rank if len(scales) > 1 else 0


def _quantize(program: Program) -> None:
    only(program, "QUANTIZE", "float32")
    if type_name(program.get("precision") or 1) != "float32":
        raise UnsupportedError("QUANTIZE divides in float32")
    named = type_name(program.get("output_dtype") or 2)
    shape, dtype = program.bind("x", 0), program.dtype(2) if program.input(2) else named
    steps = [None, _steps(program, "QUANTIZE", dtype, len(shape))]
    program.assign("y", run("QUANTIZE", ["x"], shape, dtype=dtype, quantization=steps))


def _dequantize(program: Program) -> None:
    if type_name(program.get("output_dtype") or 1) != "float32":
        raise UnsupportedError("DEQUANTIZE gives float32")
    shape = program.bind("x", 0)
    steps = [_steps(program, "DEQUANTIZE", program.dtype(), len(shape))]
    program.assign("y", run("DEQUANTIZE", ["x"], shape, dtype="float32", quantization=steps))


OPERATORS: dict[str, Callable[[Program], None]] = {
    "BitCast": lambda program: _cast(program, type_name(program.get("to")), "BITCAST"),
    "Cast": lambda program: _cast(program, type_name(program.get("to"))),
    "CastLike": lambda program: _cast(program, program.dtype(1)),
    "DequantizeLinear": _dequantize,
    "QuantizeLinear": _quantize,
}
