"""The dtypes and ranks for which a converter writes each builtin operator.

Beyond them a model is none that the engine has to run, and some kernels do not check.
"""

from collections.abc import Mapping
from typing import TypeVar

from opconform_engines.adapter import UnsupportedError
from opconform_engines.flatbuffer.program import CircleProgram
from opconform_engines.native.program import Program

T = TypeVar("T")
_WIDE = "float32 int32 int64"
_NUMBERS = f"{_WIDE} int8 uint8 int16"
_COMMON = f"{_NUMBERS} float16 bool"
_ANY = f"{_COMMON} float64 uint16 uint32 uint64"
# An operator that is not listed takes float32 alone.
_DTYPES = {
    "ABS ADD_N DIV POW": "float32 int32",
    "ADD GREATER GREATER_EQUAL LESS LESS_EQUAL": f"{_WIDE} float16 int16",
    "ARG_MAX ARG_MIN": "float32 int32 int8 uint8 bool",
    "ATAN2": "float32 float16 float64",
    "BITWISE_XOR RIGHT_SHIFT": "int8 uint8 int16 uint16 int32 uint32",
    "BITCAST": f"{_NUMBERS} float16 float64 uint16 uint32 uint64",
    "BROADCAST_TO EXPAND_DIMS RESHAPE SELECT_V2 SHAPE SQUEEZE STRIDED_SLICE TILE TRANSPOSE": _ANY,
    "CAST": f"{_COMMON} float64 uint16 uint32",
    "CONCATENATION": f"{_COMMON} uint32",
    "COS FLOOR GELU LOGISTIC ROUND SIN SOFTMAX TANH": "float32 float16",
    "CUMSUM MEAN RANGE REDUCE_PROD SUB SUM": _WIDE,
    "EQUAL": f"{_WIDE} float16 int16 bool",
    "FILL": f"{_WIDE} float16 int8 int16 bool",
    "FLOOR_MOD": f"{_WIDE} int8 int16",
    "GATHER GATHER_ND": _COMMON,
    "LOGICAL_AND LOGICAL_NOT LOGICAL_OR NOT_EQUAL REDUCE_ALL REDUCE_ANY": "bool",
    "MAXIMUM MINIMUM": f"{_NUMBERS} float16",
    "MUL": f"{_WIDE} float16 int16 uint32",
    "NEG": f"{_WIDE} float16",
    "ONE_HOT": f"{_WIDE} int8 uint8 bool",
    "REDUCE_MAX REDUCE_MIN SPLIT TOPK_V2": _NUMBERS,
    "RELU": "float32 int8 int16",
    "REVERSE_SEQUENCE": f"{_WIDE} uint8 int16",
    "SIGN": "float32 float64 int32",
    "WHERE": f"{_WIDE} uint32 bool",
}
# onert takes every int16 tensor for a quantised one.
_CIRCLE_DTYPES = {
    "ADD FLOOR_MOD GREATER GREATER_EQUAL LESS LESS_EQUAL MUL": _WIDE,
    "ARG_MAX ARG_MIN": "float32 int32 int8 uint8",
    "BITCAST BITWISE_XOR RIGHT_SHIFT": "float32 int32",
    "CAST": f"{_WIDE} int8 uint8 bool",
    "EQUAL FILL": f"{_WIDE} bool",
    "RELU": "float32 int8",
}
_RANKS = {
    "EQUAL FLOOR_MOD GREATER GREATER_EQUAL L2_NORMALIZATION LESS LESS_EQUAL LOGICAL_AND": 4,
    "LOGICAL_OR NOT_EQUAL POW PRELU BITWISE_XOR RIGHT_SHIFT": 4,
    "BATCH_MATMUL DIV MAXIMUM MINIMUM PAD SELECT_V2 STRIDED_SLICE": 5,
    "ADD MUL SUB TRANSPOSE": 6,
}
_NO_SCALARS = ("STRIDED_SLICE", "TILE", "TRANSPOSE", "WHERE")
_CIRCLE_RANKS = {"BATCH_MATMUL MEAN REDUCE_ANY REDUCE_MAX REDUCE_MIN REDUCE_PROD SUM": 4}


def _look_up(
    program: Program, operator: str, table: Mapping[str, T], circle: Mapping[str, T], default: T
) -> T:
    rows = [*(circle.items() if isinstance(program, CircleProgram) else ()), *table.items()]
    return next((value for names, value in rows if operator in names.split()), default)


def check_dtype(program: Program, operator: str, dtype: str | None = None) -> None:
    """Of the first input, unless another is given."""
    dtype = dtype or program.dtype()
    # Its set_input would turn the array into float32 without a word.
    if isinstance(program, CircleProgram) and dtype not in f"{_NUMBERS} bool".split():
        raise UnsupportedError(f"its Python interface takes no {dtype} arrays")
    if dtype not in _look_up(program, operator, _DTYPES, _CIRCLE_DTYPES, "float32").split():
        plain = "plain " * (dtype in ("int8", "uint8", "int16"))
        raise UnsupportedError(f"{operator} takes no {plain}{dtype}")


def check_rank(program: Program, operator: str, rank: int) -> None:
    most = _look_up(program, operator, _RANKS, _CIRCLE_RANKS, 8)
    if not rank and operator in _NO_SCALARS:
        raise UnsupportedError(f"{operator} takes no scalar")
    if rank > most:
        raise UnsupportedError(f"{operator} takes no more than {most} axes")


def operand(program: Program, operator: str) -> tuple[int, ...]:
    """Binds `x` to the first input, if the operator takes it, and returns its shape."""
    check_dtype(program, operator)
    shape = program.bind("x", 0)
    check_rank(program, operator, len(shape))
    return shape


def unquantized(*dtypes: str) -> tuple[()] | None:
    """The writer's `quantization` where small integers are plain numbers, which wrap."""
    return () if {"int8", "uint8", "int16"} & set(dtypes) else None
