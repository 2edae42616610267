"""MatMul and Gemm."""

from collections.abc import Callable

from opconform_engines.adapter import UnsupportedError
from opconform_engines.meg_engine.program import compute
from opconform_engines.native.program import Program, call, source


def _mat_mul(program: Program) -> None:
    short, long = sorted((program.bind("a", 0), program.bind("b", 1)), key=len)
    if len(short) == 1 and len(long) > 2:
        raise UnsupportedError("F.matmul takes no vector beside a batch of matrices")
    if short[:-2] != long[-len(short) : -2]:
        raise UnsupportedError("F.matmul broadcasts missing axes alone, not those of one cell")
    compute(program, "F.matmul", "a", "b")


def _gemm(program: Program) -> None:
    rank = len(program.bind("a", 0))
    program.bind("b", 1)
    flips = {
        "transpose_a": bool(program.get("transA") and rank > 1) or None,
        "transpose_b": bool(program.get("transB")) or None,
    }
    terms = {call("F.matmul", "a", "b", **flips): program.get("alpha", 1)}
    if program.input(2) and program.get("beta", 1):
        program.bind("c", 2)
        terms["c"] = program.get("beta", 1)
    if any(factor != 1 for factor in terms.values()):
        if "int" in program.dtype():
            raise UnsupportedError("integers times alpha or beta are floats")
        program.note("alpha and beta are applied with *")
    scaled = (term if n == 1 else f"{source(n)} * {term}" for term, n in terms.items())
    program.assign("y", f"({' + '.join(scaled)}).numpy()")


OPERATORS: dict[str, Callable[[Program], None]] = {"Gemm": _gemm, "MatMul": _mat_mul}
