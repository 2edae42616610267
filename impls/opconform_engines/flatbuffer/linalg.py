"""MatMul and Gemm."""

from collections.abc import Callable

import numpy as np

from opconform_engines.flatbuffer.domains import check_rank, operand
from opconform_engines.flatbuffer.elementwise import broadcast
from opconform_engines.flatbuffer.program import run
from opconform_engines.native.program import Program, source


def _mat_mul(program: Program) -> None:
    x, w = operand(program, "BATCH_MATMUL"), program.bind("w", 1)
    check_rank(program, "BATCH_MATMUL", len(w))
    batch = np.broadcast_shapes(x[:-2], w[:-2])
    rows, columns = x[-2:-1], w[-1:] if len(w) > 1 else ()
    inputs = ["x" if rows else "x[None]", "w" if columns else "w[:, None]"]
    sizes = [*batch, *(rows or [1]), *(columns or [1])]
    program.assign("y", run("BATCH_MATMUL", inputs, sizes, "BatchMatMulOptions", fed=[0, 1]))
    if not (rows and columns):
        result = source([*batch, *rows, *columns])
        program.assign("y", f"y.reshape({result})", "a vector runs as a matrix")


def _gemm(program: Program) -> None:
    """The weights are a constant with a row for each output, and the bias has one row."""
    x, w = operand(program, "FULLY_CONNECTED"), program.bind("w", 1)
    flips_x, flips_w = bool(program.get("transA")), not program.get("transB")
    sizes = x[flips_x], w[flips_w]
    alpha, beta = program.get("alpha", 1.0), program.get("beta", 1.0)
    c = program.bind("c", 2) if program.input(2) else None
    fused = alpha == beta == 1 and c in (sizes[1:], (1, sizes[1]))
    bias = "c.ravel()" if fused else f'np.zeros({sizes[1]}, "float32")'
    inputs = ["x.T" if flips_x else "x", "w.T" if flips_w else "w", bias]
    program.assign("y", run("FULLY_CONNECTED", inputs, sizes, "FullyConnectedOptions"))
    for variable, shape, factor in (("y", sizes, alpha), ("c", c, beta)):
        if shape is not None and factor != 1:
            scaled = run("MUL", [variable, f"np.float32({source(factor)})"], shape, "MulOptions")
            program.assign(variable, scaled, "alpha and beta are applied with MUL")
    if c is not None and not fused:
        program.note("C is added afterwards, with ADD")
        broadcast(program, "ADD", {"y": sizes, "c": c})


OPERATORS: dict[str, Callable[[Program], None]] = {
    "Gemm": _gemm,
    "MatMul": _mat_mul,
}
