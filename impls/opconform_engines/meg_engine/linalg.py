"""MatMul and Gemm."""

from collections.abc import Callable

from opconform_engines.adapter import UnsupportedError
from opconform_engines.meg_engine.program import compute
from opconform_engines.native.program import Program, call, source


def _mat_mul(program: Program) -> None:
    ranks = len(program.bind("a", 0)), len(program.bind("b", 1))
    if min(ranks) == 1 and max(ranks) > 2:
        raise UnsupportedError("F.matmul takes no vector beside a batch of matrices")
    compute(program, "F.matmul", "a", "b")


def _gemm(program: Program) -> None:
    program.bind("a", 0)
    program.bind("b", 1)
    flips = {f"transpose_{v.lower()}": bool(program.get(f"trans{v}")) or None for v in "AB"}
    terms = {call("F.matmul", "a", "b", **flips): program.get("alpha", 1)}
    if program.input(2):
        program.bind("c", 2)
        terms["c"] = program.get("beta", 1)
    if any(factor != 1 for factor in terms.values()):
        if "int" in program.dtype():
            raise UnsupportedError("integers times alpha or beta are floats")
        program.note("alpha and beta are applied with *")
    scaled = (term if n == 1 else f"{source(n)} * {term}" for term, n in terms.items())
    program.assign("y", f"({' + '.join(scaled)}).numpy()")


OPERATORS: dict[str, Callable[[Program], None]] = {"Gemm": _gemm, "MatMul": _mat_mul}
