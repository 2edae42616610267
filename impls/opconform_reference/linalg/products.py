"""MatMul, Gemm, GroupedMatMul, Einsum and Det."""

import math
import re
from collections.abc import Sequence
from functools import partial

import numpy as np

from opconform_reference import disputes
from opconform_reference.arithmetic import Apply, column_products, dot_products, multilinear, whole
from opconform_reference.axes import broadcast_shape, require_broadcast_to
from opconform_reference.bounds import FLOAT32_ROUNDOFF, Output, in_slices
from opconform_reference.core import Array, Context, Ints, Operator, UndefinedResultError, require
from opconform_reference.dtypes import is_float
from opconform_reference.rounded import Rounded
from opconform_reference.slices import LARGE, Slices, columns_of

_TERM = re.compile(r"[a-zA-Z]*(\.\.\.)?[a-zA-Z]*")
_LARGEST_EXPANDED = 4
"""Up to so many rows, libraries compute a determinant from a closed formula."""


def check_matrices(a: Array, b: Array) -> None:
    require(a.ndim and b.ndim, "operands_have_axes", a=a.shape, b=b.shape)
    require(a.shape[-1] == b.shape[-min(2, b.ndim)], "inner_sizes_match", a=a.shape, b=b.shape)
    broadcast_shape(a.shape[:-2], b.shape[:-2])


def _product(a: Array, b: Array) -> Array:
    """NumPy multiplies integers without BLAS, so they go through float64 where that is exact."""
    if a.dtype.kind in "iu" and a.size and b.size:
        x, y = a.astype(np.float64), b.astype(np.float64)
        if np.abs(x).max() * np.abs(y).max() * a.shape[-1] < 2**53:
            return np.asarray(x @ y).astype(np.int64).astype(a.dtype)
    return np.asarray(a @ b)


def _large_floats(apply: Apply, a: Array, b: Array, offset: Array, *factors: Array) -> Output:
    left, slices = a.astype(np.float64, copy=False), Slices.of_columns(a.shape, b.shape)

    def operands(columns: slice) -> list[Array]:
        return [left, b[..., columns].astype(np.float64), *factors]

    return column_products(slices, apply, operands, offset, a.dtype)


def _large_integers(apply: Apply, a: Array, b: Array, *others: Array) -> Output:
    return in_slices(
        Slices.of_columns(a.shape, b.shape),
        lambda index: whole(apply, a, *(columns_of(x, index[-1]) for x in (b, *others))),
        a.dtype,
    )


def matmul(context: Context, a: Array, b: Array) -> list[Output]:
    check_matrices(a, b)
    if b.size > LARGE and b.ndim > 1:
        if is_float(a.dtype):
            return [_large_floats(np.matmul, a, b, np.zeros(()))]
        return [_large_integers(_product, a, b)]
    return [multilinear(_product, [a, b], a.shape[-1])]


def _scaled_product(a: Array, b: Array, factor: Array) -> Array:
    return np.asarray(factor * (a @ b))


def _drops_c(context: Context, c: Array, beta: float) -> bool:
    if beta or context.node.opset >= 29 or np.isfinite(c.astype(np.float64)).all():
        return not beta
    return context.choose(disputes.ZERO_BETA) == "dropped"


def gemm(
    context: Context,
    a: Array,
    b: Array,
    c: Array | None = None,
    *,
    alpha: float = 1.0,
    beta: float = 1.0,
    transA: int = 0,
    transB: int = 0,
) -> list[Output]:
    flat = b.ndim == 2 and (a.ndim == 2 or context.node.opset >= 29)
    require(flat, "operands_are_matrices", a=a.shape, b=b.shape)
    a, b = a.swapaxes(-1, -2) if transA and a.ndim > 1 else a, b.T if transB else b
    check_matrices(a, b)
    if c is not None:
        require_broadcast_to(c, (*a.shape[:-1], b.shape[1]))
    c = np.zeros((), a.dtype) if c is None or _drops_c(context, c, beta) else c
    context.facts.update(terms=len(b))
    if is_float(a.dtype):
        offset = beta * c.astype(np.float64)
        if b.size > LARGE:
            return [_large_floats(_scaled_product, a, b, offset, np.array(alpha))]
        operands = [a.astype(np.float64), b.astype(np.float64), np.array(alpha)]
        return [dot_products(_scaled_product, operands, len(b), offset, a.dtype)]
    if alpha % 1 or beta % 1 or (a.dtype.kind == "u" and min(alpha, beta) < 0):
        raise UndefinedResultError("the text does not say how such a factor scales integers")
    compute = _large_integers if b.size > LARGE else whole
    return [compute(lambda x, y, z: int(alpha) * _product(x, y) + int(beta) * z, a, b, c)]


def grouped_matmul(
    context: Context,
    x: Array,
    weights: Array,
    groups: Array,
    bias: Array | None = None,
    *,
    transB: int = 0,
) -> list[Output]:
    require((x.ndim, weights.ndim, groups.ndim) == (2, 3, 2), "operands_are_matrices")
    weights = weights.swapaxes(1, 2) if transB else weights
    check_matrices(x, weights)
    require(len(groups) == len(x), "groups_per_row", groups=groups.shape, x=x.shape)
    require(bias is None or bias.shape == weights.shape[::2], "bias_per_group")
    if ((groups < 0) | (groups >= len(weights))).any():
        raise UndefinedResultError("an index is no group")
    offset = np.zeros(()) if bias is None else bias.astype(np.float64)[groups]
    operands = [x.astype(np.float64), weights.astype(np.float64)[groups]]
    apply = partial(np.einsum, "mk,mskn->msn")
    return [dot_products(apply, operands, x.shape[1], offset, x.dtype)]


def _einsum_axes(
    context: Context, terms: Sequence[str], operands: Sequence[Array]
) -> tuple[dict[str, set[int]], Ints]:
    """The sizes that each letter has, and the shape that the ellipsis stands for."""
    sizes: dict[str, set[int]] = {}
    ellipses = []
    for term, x in zip(terms, operands, strict=True):
        before, dots, after = term.partition("...")
        spare = x.ndim - len(before + after)
        require(spare == 0 or (dots and spare > 0), "letter_per_axis", term=term, shape=x.shape)
        ellipses += [x.shape[len(before) : len(before) + spare]] if dots else []
        lengths = (*x.shape[: len(before)], *x.shape[len(before) + spare :])
        own: dict[str, int] = {}
        for letter, length in zip(before + after, lengths, strict=True):
            square = own.setdefault(letter, length) == length
            require(square, "letter_has_one_size", term=term, shape=x.shape)
            sizes.setdefault(letter, set()).add(length)
    require(all(len(found - {1}) <= 1 for found in sizes.values()), "letter_has_one_size")
    if any(len(found) > 1 for found in sizes.values()):
        context.doubt("the text broadcasts only over an ellipsis")
    if len(set(map(len, ellipses))) > 1:
        context.doubt("the text asks that each ellipsis stand for the same number of axes")
    return sizes, broadcast_shape(*ellipses)


def einsum(context: Context, *operands: Array, equation: str) -> list[Output]:
    left, arrow, kept = equation.replace(" ", "").partition("->")
    terms = left.split(",")
    require(all(map(_TERM.fullmatch, [*terms, kept])), "terms_are_letters", equation=equation)
    require(len(terms) == len(operands), "term_per_operand", equation=equation)
    sizes, ellipsis = _einsum_axes(context, terms, operands)
    letters = kept.replace("...", "")
    require(set(letters) <= sizes.keys(), "output_letters_in_inputs", equation=equation)
    if len(set(letters)) < len(letters):
        raise UndefinedResultError("a letter is repeated in the output term")
    if arrow and ellipsis and "..." not in kept:
        raise UndefinedResultError(
            "the output term leaves out the ellipsis, and the text sums only over letters"
        )
    summed = [n for n in sizes if n not in kept and ("->" in equation or equation.count(n) > 1)]
    output = letters if arrow else "".join(sorted(sizes.keys() - summed))
    context.facts.update(subscripts=terms, output=output, stack=list(ellipsis))
    count = math.prod(max(sizes[letter]) for letter in summed)
    context.facts.update(terms=count, summed=len(summed))
    # Only products go to BLAS, and only large ones repay the search for an order.
    is_large = len(operands) > 1 and math.prod(map(max, sizes.values())) * math.prod(ellipsis) > 1e5
    pairwise = (
        is_large and is_float(operands[0].dtype) and all(np.isfinite(x).all() for x in operands)
    )
    apply = partial(np.einsum, equation.replace(" ", ""), optimize=pairwise)
    return [multilinear(lambda *arrays: np.array(apply(*arrays)), operands, count)]


def _elimination_error(x: Array) -> Array:
    """Elimination gives the determinant of a nearby matrix, whose singular values are as near."""
    values = np.linalg.svd(x, compute_uv=False)
    shift = (x.shape[-1] + 3) * values[..., :1] * FLOAT32_ROUNDOFF
    return np.asarray(((values + shift).prod(-1) - values.prod(-1)) / FLOAT32_ROUNDOFF)


def det(context: Context, x: Array) -> list[Output]:
    require(x.ndim >= 2 and x.shape[-1] == x.shape[-2], "matrices_are_square", x=x.shape)
    wide = x.astype(np.float64)
    if not x.shape[-1] or not np.isfinite(wide).all():
        raise UndefinedResultError("the matrix is empty or not finite")

    def error() -> Array:
        # No term of any expansion, and no product of pivots, is above the product of the row sums.
        most = (x.shape[-1] + 3) * np.abs(wide).sum(-1).prod(-1)
        is_expanded = x.shape[-1] <= _LARGEST_EXPANDED
        return np.asarray(most if is_expanded else np.fmin(most, _elimination_error(wide)))

    return [Rounded(np.asarray(np.linalg.det(wide)), error).output(x.dtype)]


OPERATORS = {
    "Det": Operator(det, since=11),
    "Einsum": Operator(einsum, since=12),
    "Gemm": Operator(gemm, since=7),
    "GroupedMatMul": Operator(grouped_matmul, since=29),
    "MatMul": Operator(matmul),
}
