"""QuantizeLinear and DequantizeLinear, as casts to and from a quantised dtype."""

from collections.abc import Callable

from opconform_engines.adapter import UnsupportedError
from opconform_engines.meg_engine.program import compute
from opconform_engines.native.program import Program, source
from opconform_engines.native.quantized import Quantized, shifted
from opconform_engines.native.reading import type_name


def _quint8(program: Program, dtype: str) -> str:
    """Of the quantised dtypes, only the unsigned ones have a zero point."""
    if dtype not in ("int8", "uint8"):
        raise UnsupportedError(f"no quantised {dtype} with a zero point")
    if program.dtype(1) != "float32":
        raise UnsupportedError("a scale is a float32")
    steps = Quantized(dtype, program.values(1), program.values(2) or [0])
    if not steps.is_per_tensor:
        raise UnsupportedError("a quantised dtype has one scale for the whole tensor")
    if steps.scales[0] <= 0:
        raise UnsupportedError("a scale is positive")
    return f"dtype.quint8({source(steps.scales[0])}, {steps.zeros_as('uint8')[0]})"


def _quantize(program: Program) -> None:
    if {program.dtype(), type_name(program.get("precision") or 1)} != {"float32"}:
        raise UnsupportedError("it quantises in float32")
    program.bind("x", 0)
    dtype = program.dtype(2) if program.input(2) else type_name(program.get("output_dtype") or 2)
    compute(program, "x.astype", _quint8(program, dtype))
    program.assign("y", shifted(program, 'y.view("uint8")', "uint8", dtype))


def _dequantize(program: Program) -> None:
    if type_name(program.get("output_dtype") or 1) != "float32":
        raise UnsupportedError("it dequantises in float32")
    kind = _quint8(program, program.dtype())
    program.bind("x", 0)
    array = shifted(program, "x.numpy()", program.dtype(), "uint8")
    compute(program, f"Tensor(np.array({array}).view({kind})).astype", '"float32"')


OPERATORS: dict[str, Callable[[Program], None]] = {
    "DequantizeLinear": _dequantize,
    "QuantizeLinear": _quantize,
}
