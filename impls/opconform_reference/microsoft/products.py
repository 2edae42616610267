"""FusedMatMul: MatMul with transposed operands and a factor."""

import numpy as np

from opconform_reference.arithmetic import dot_products
from opconform_reference.bounds import Output
from opconform_reference.core import Array, Context, Operator, UndefinedResultError
from opconform_reference.linalg.products import check_matrices

_SLICE = 2**19
"""So many elements of the right operand, which may be a large weight, are widened at a time."""


def _arranged(x: Array, batch_moves: int, transposed: int) -> Array:
    """The text gives no order. In matmul_helper.h, the first axis goes behind the batch axes, and
    then the last two are swapped. In matmul.cc, a vector is its own transpose."""
    x = np.moveaxis(x, 0, -2) if batch_moves else x
    return x.swapaxes(-1, -2) if transposed and x.ndim > 1 else x


def _scaled_product(a: Array, b: Array, alpha: Array) -> Array:
    pieces = min(b.shape[-1], b.size // _SLICE) if b.ndim > 1 else 1
    slices = np.array_split(b, max(1, pieces), -1)
    first, *rest = (alpha * (a @ columns.astype(np.float64)) for columns in slices)
    return np.concatenate([first, *rest], -1) if rest else np.asarray(first)


def fused_matmul(
    context: Context,
    a: Array,
    b: Array,
    *,
    alpha: float = 1.0,
    transA: int = 0,
    transB: int = 0,
    transBatchA: int = 0,
    transBatchB: int = 0,
) -> list[Output]:
    if (transBatchA or transBatchB) and not a.ndim == b.ndim > 2:
        raise UndefinedResultError("batch axes are transposed only between stacks of one rank")
    a, b = _arranged(a, transBatchA, transA), _arranged(b, transBatchB, transB)
    check_matrices(a, b)
    context.facts.update(left=list(a.shape), right=list(b.shape))
    operands = [a.astype(np.float64), b, np.array(alpha)]
    return [dot_products(_scaled_product, operands, a.shape[-1], np.zeros(()), a.dtype)]


OPERATORS = {"com.microsoft.FusedMatMul": Operator(fused_matmul)}
