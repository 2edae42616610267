"""Casts, linear quantisation and the quantised matrix products."""

from collections.abc import Callable

from opconform_engines.adapter import UnsupportedError
from opconform_engines.native.program import call, lacking, source
from opconform_engines.native.quantized import SHIFTED, Quantized, read_quantized
from opconform_engines.native.reading import type_name
from opconform_engines.pytorch.program import TorchProgram, torch_type

_QUANTIZED = {"uint8": "torch.quint8", "int8": "torch.qint8", "int32": "torch.qint32"}


def _convert(program: TorchProgram, dtype: str) -> None:
    program.bind("x", 0)
    target = torch_type(dtype)
    if dtype == "float8_e8m0fnu":
        raise UnsupportedError("a cast to float8_e8m0fnu has no round_mode and no saturate")
    if dtype == "float8_e4m3fn" and not program.get("saturate", 1):
        raise UnsupportedError("a cast to float8_e4m3fn always saturates")
    if dtype.startswith("float8") and dtype != "float8_e4m3fn" and program.get("saturate", 1):
        if program.dtype() != "float64":
            program.assign("x", "x.float()")
        program.assign("limit", f"torch.finfo({target}).max")
        clamped = "x.clamp(-limit, limit)"
        if dtype.endswith("fnuz") and program.opset < 24:
            clamped = f"torch.where(x.isinf(), x, {clamped})"
        program.assign("x", clamped, "values are clamped first, where the cast does not saturate")
    program.assign("y", f"x.to({target})")


def cast(program: TorchProgram) -> None:
    _convert(program, type_name(program.get("to")))


def cast_like(program: TorchProgram) -> None:
    _convert(program, program.dtype(1))


def bit_cast(program: TorchProgram) -> None:
    program.bind("x", 0)
    program.assign("y", f"x.view({torch_type(type_name(program.get('to')))})")


def shift(program: TorchProgram, variable: str, offset: int, dtype: str) -> None:
    """Move an 8-bit tensor into `dtype`, if it has the other signedness."""
    if offset:
        moved = f"({variable}.to(torch.int16) + {offset}).to(torch.{dtype})"
        program.assign(variable, moved, SHIFTED)


def _parameters(q: Quantized, dtype: str, channels: int, axis: int) -> tuple[str, list[str]]:
    """Whether the call is per tensor or per channel, and its arguments after the tensor."""
    zeros = q.zeros_as(dtype)
    if q.is_per_tensor:
        return "tensor", [f"scale={source(q.scales[0])}", f"zero_point={zeros[0]}"]
    scales, points = (source(v * channels if len(v) == 1 else v) for v in (q.scales, zeros))
    tensors = [f"torch.tensor({scales}, dtype=torch.float64)", f"torch.tensor({points})"]
    return "channel", [*tensors, f"axis={axis}"]


def wrap(
    program: TorchProgram, variable: str, q: Quantized, dtype: str, channels: int = 1, axis: int = 0
) -> None:
    """Make a quantised tensor of integers that are in `dtype` already."""
    per, arguments = _parameters(q, dtype, channels, axis)
    program.assign(variable, call(f"torch._make_per_{per}_quantized_tensor", variable, *arguments))


def _read_linear(program: TorchProgram, real: str, stored: str) -> tuple[Quantized, int, int]:
    """Binds `x`. Returns its parameters, and their axis with its size."""
    shape = program.bind("x", 0)
    if {real, program.dtype(1)} != {"float32"} or program.get("precision", 0) > 1:
        raise UnsupportedError("quantised tensors stand for float32 alone")
    if stored not in _QUANTIZED:
        raise UnsupportedError(f"no quantised tensors of {stored}")
    if program.get("block_size"):
        raise UnsupportedError("no quantisation in blocks")
    q = Quantized(stored, program.values(1), program.values(2) or [0])
    axis = 0 if q.is_per_tensor else program.get("axis", 1) % len(shape)
    return q, len(q.scales), axis


def quantize_linear(program: TorchProgram) -> None:
    named = type_name(program.get("output_dtype") or 2)
    stored = named if program.input(2) is None else program.dtype(2)
    q, channels, axis = _read_linear(program, program.dtype(), stored)
    per, arguments = _parameters(q, stored, channels, axis)
    program.lay_out("x", len(program.bind("x", 0)))
    y = call(f"torch.quantize_per_{per}", "x", *arguments, f"dtype={_QUANTIZED[stored]}")
    program.assign("y", f"{y}.int_repr()")


def dequantize_linear(program: TorchProgram) -> None:
    real = type_name(program.get("output_dtype") or 1)
    q, channels, axis = _read_linear(program, real, program.dtype())
    program.lay_out("x", len(program.bind("x", 0)))
    wrap(program, "x", q, q.dtype, channels, axis)
    program.assign("y", "x.dequantize()")


def dynamic_quantize_linear(program: TorchProgram) -> None:
    program.bind("x", 0)
    program.assign("q", "torch.quantize_per_tensor_dynamic(x, torch.quint8, reduce_range=False)")
    program.assign("y", "q.int_repr()")
    program.assign("scale", "torch.tensor(q.q_scale())")
    program.assign("zero", "torch.tensor(q.q_zero_point(), dtype=torch.uint8)")
    program.results = ("y", "scale", "zero")


def matmul_integer(program: TorchProgram) -> None:
    for position, variable in enumerate("ab"):
        program.bind(variable, position)
        program.assign(variable, f"{variable}.to(torch.int32)", "8-bit inputs are widened first")
        if program.input(position + 2) is not None:
            zero = f"{variable}_zero"
            shape = program.bind(zero, position + 2)
            if len(program.values(position + 2)) == 1:
                zero += ".reshape(())" * bool(shape)
            elif variable == "a" and len(shape) == 1:
                zero += "[:, None]"
            program.assign(variable, f"{variable} - {zero}", "zero points are subtracted first")
    program.assign("y", "torch.matmul(a, b)")


def qlinear_matmul(program: TorchProgram) -> None:
    if program.dtype(1) != "float32" or any(map(program.is_float, (0, 3, 7))):
        raise UnsupportedError("quantised tensors are integers that stand for float32")
    a_shape, b_shape = program.bind("a", 0), program.bind("b", 3)
    a, b, y = (read_quantized(program, *p) for p in ((0, 1, 2), (3, 4, 5), (7, 6, 7)))
    # linear is for uint8 times int8. Other types go there only for its scales by column.
    suits = (a.dtype, b.dtype) == ("uint8", "int8") or not b.is_per_tensor
    is_linear = suits and len(b_shape) == 2 and len(a_shape) >= 2
    if not a.is_per_tensor or not (b.is_per_tensor or is_linear):
        raise UnsupportedError("only the columns of one weight matrix have scales of their own")
    for variable, q, dtype in (("a", a, "uint8"), ("b", b, "int8" if is_linear else "uint8")):
        shift(program, variable, q.offset(dtype), dtype)
        if is_linear and variable == "b":
            program.assign("b", "b.T.contiguous()")
        wrap(program, variable, q, dtype, b_shape[-1])
    function = (
        "torch.ao.nn.quantized.functional.linear" if is_linear else "torch.ops.quantized.matmul"
    )
    product = call(function, "a", "b", scale=y.scales[0], zero_point=y.zeros_as("uint8")[0])
    program.assign("y", f"{product}.int_repr()")
    shift(program, "y", -y.offset("uint8"), y.dtype)


TRANSLATIONS: dict[str, Callable[[TorchProgram], None]] = {
    **dict.fromkeys(("Pack", "Unpack"), lacking("no packing of codes into words")),
    "BitCast": bit_cast,
    "Cast": cast,
    "CastLike": cast_like,
    "DequantizeLinear": dequantize_linear,
    "DequantizePacked": lacking("no GGUF formats"),
    "DynamicQuantizeLinear": dynamic_quantize_linear,
    "MatMulInteger": matmul_integer,
    "QLinearMatMul": qlinear_matmul,
    "QuantizeLinear": quantize_linear,
}
