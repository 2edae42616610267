"""MatMul, Gemm and QLinearMatMul."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from opconform_engines.adapter import UnsupportedError
from opconform_engines.flatbuffer.conv import quantized
from opconform_engines.flatbuffer.domains import check_rank, operand
from opconform_engines.flatbuffer.elementwise import broadcast
from opconform_engines.flatbuffer.program import CircleProgram, run
from opconform_engines.native.program import Program, source
from opconform_engines.native.quantized import read_quantized

AS_MATRIX = "a vector runs as a matrix"


def _batch_mat_mul(program: Program, x: Sequence[int], w: Sequence[int], **fields: Any) -> None:
    check_rank(program, "BATCH_MATMUL", max(len(x), len(w)))
    batch = np.broadcast_shapes(x[:-2], w[:-2])
    rows, columns = x[-2:-1], w[-1:] if len(w) > 1 else ()
    inputs = ["x" if rows else "x[None]", "w" if columns else "w[:, None]"]
    sizes = [*batch, *(rows or [1]), *(columns or [1])]
    product = run("BATCH_MATMUL", inputs, sizes, "BatchMatMulOptions", fed=[0, 1], **fields)
    program.assign("y", product)
    if not (rows and columns):
        result = source([*batch, *rows, *columns])
        program.assign("y", f"y.reshape({result})", AS_MATRIX)


def _mat_mul(program: Program) -> None:
    _batch_mat_mul(program, operand(program, "BATCH_MATMUL"), program.bind("w", 1))


def _fully_connected(
    program: Program, x: Sequence[int], w: Sequence[int], bias: str, **fields: Any
) -> tuple[int, ...]:
    """`x` and `w` have these shapes, `w` with a row for each output. Returns that of `y`."""
    sizes = (*(x[:-1] or [1]), w[0])
    # A model cannot tell an empty constant from a tensor without contents.
    fields.update(fed=None if all(w) else [0, 1], keepNumDims=len(x) > 2 or None)
    inputs = ["x" if x[:-1] else "x[None]", "w", bias]
    program.assign("y", run("FULLY_CONNECTED", inputs, sizes, "FullyConnectedOptions", **fields))
    if not x[:-1]:
        program.assign("y", "y[0]", AS_MATRIX)
    return (*x[:-1], w[0])


def _gemm(program: Program) -> None:
    x, w = operand(program, "FULLY_CONNECTED"), program.bind("w", 1)
    if program.get("transA") and len(x) > 1:
        x = (*x[:-2], x[-1], x[-2])
        program.assign("x", "x.swapaxes(-1, -2)")
    if not program.get("transB"):
        w = w[::-1]
        program.assign("w", "w.T")
    alpha, beta = program.get("alpha", 1.0), program.get("beta", 1.0)
    c = program.bind("c", 2) if program.input(2) and beta else None
    fused = alpha == beta == 1 and c in (w[:1], (1, w[0]))
    bias = "c.ravel()" if fused else f'np.zeros({w[0]}, "float32")'
    sizes = _fully_connected(program, x, w, bias)
    for variable, shape, factor in (("y", sizes, alpha), ("c", c, beta)):
        if shape is not None and factor != 1:
            scaled = run("MUL", [variable, f"np.float32({source(factor)})"], shape, "MulOptions")
            program.assign(variable, scaled, "alpha and beta are applied with MUL")
    if c is not None and not fused:
        program.note("C is added afterwards, with ADD")
        broadcast(program, "ADD", {"y": sizes, "c": c})


def _qlinear_mat_mul(program: Program) -> None:
    x, w = program.bind("x", 0), program.bind("w", 3)
    if {program.dtype(n) for n in (0, 3, 7)} - {"int8", "uint8"} or program.dtype(1) != "float32":
        raise UnsupportedError("a quantised tensor has 8-bit integers, and float32 scales")
    xq, wq, yq = (read_quantized(program, *at) for at in ((0, 1, 2), (3, 4, 5), (7, 6, 7)))
    if not (xq.is_per_tensor and yq.is_per_tensor):
        raise UnsupportedError("only weights have more than one scale")
    is_circle = isinstance(program, CircleProgram)
    if not wq.is_per_tensor and (is_circle or len(w) != 2):
        raise UnsupportedError("only LiteRT's FULLY_CONNECTED has a scale for each column")
    if len(w) != 2:
        with quantized(program, xq, wq, yq, "int8") as (x_steps, w_steps, _, y_steps):
            _batch_mat_mul(program, x, w, quantization=[x_steps, w_steps, y_steps])
        return
    # onert's FULLY_CONNECTED has no int8 kernel.
    with quantized(program, xq, wq, yq, "uint8" if is_circle else "") as steps:
        program.assign("w", "w.T")
        _fully_connected(program, x, w[::-1], f'np.zeros({w[1]}, "int32")', quantization=steps)


OPERATORS: dict[str, Callable[[Program], None]] = {
    "Gemm": _gemm,
    "MatMul": _mat_mul,
    "QLinearMatMul": _qlinear_mat_mul,
}
