"""Pack and Unpack."""

import numpy as np

from opconform_reference.axes import resolve_axis, scalar
from opconform_reference.bounds import Output, copied
from opconform_reference.core import (
    Array,
    Context,
    Operator,
    UndefinedResultError,
    require,
)
from opconform_reference.dtypes import numbered


def _grouping(bits: int | None, radix: int | None, group_size: int | None) -> tuple[int, int, int]:
    """The radix, the codes in a group, and the bits that a group takes."""
    spelt = (bits is None) == (radix is not None) == (group_size is not None)
    require(spelt, "bits_or_radix", bits=bits, radix=radix, group_size=group_size)
    base, count = (2**bits, 1) if bits is not None else (radix or 0, group_size or 0)
    require(2 <= base <= 256 and 0 < count < 64 and base**count < 2**63, "radix_in_range")
    return base, count, (base**count - 1).bit_length()


def digits_of(numbers: Array, base: int, count: int) -> Array:
    """The digits of each number along the last axis, the least significant first."""
    digits = numbers.astype(np.int64)[..., None] // base ** np.arange(count, dtype=np.int64) % base
    return digits.reshape(*numbers.shape[:-1], numbers.shape[-1] * count)


def _numbers(digits: Array, base: int, count: int) -> Array:
    """The reverse of `digits_of`. Missing digits at the end are zeros."""
    groups = -(-digits.shape[-1] // count)
    padded = np.zeros((*digits.shape[:-1], groups * count), np.int64)
    padded[..., : digits.shape[-1]] = digits
    powers = base ** np.arange(count, dtype=np.int64)
    return np.asarray(padded.reshape(*digits.shape[:-1], groups, count) @ powers)


def pack(
    context: Context,
    x: Array,
    *,
    axis: int = -1,
    bits: int | None = None,
    group_size: int | None = None,
    output_type: int = 2,
    radix: int | None = None,
) -> list[Output]:
    require(output_type in (2, 12), "output_type_known", output_type=output_type)
    axis, word = resolve_axis(context, axis, x.ndim), numbered(output_type)
    base, count, width = _grouping(bits, radix, group_size)
    if (x >= base).any():
        raise UndefinedResultError("a code is beyond the radix")
    stream = digits_of(_numbers(np.moveaxis(x, axis, -1), base, count), 2, width)
    return [copied(np.moveaxis(_numbers(stream, 2, 8 * word.itemsize), -1, axis).astype(word))]


def unpack(
    context: Context,
    x: Array,
    length: Array,
    *,
    axis: int = -1,
    bits: int | None = None,
    group_size: int | None = None,
    radix: int | None = None,
) -> list[Output]:
    axis, codes = resolve_axis(context, axis, x.ndim), int(scalar(length, "count"))
    base, count, width = _grouping(bits, radix, group_size)
    used = -(-codes // count) * width
    groups = _numbers(digits_of(np.moveaxis(x, axis, -1), 2, 8 * x.itemsize)[..., :used], 2, width)
    if codes < 0 or x.shape[axis] != -(-used // (8 * x.itemsize)) or (groups >= base**count).any():
        raise UndefinedResultError("the words are no packing of that many codes")
    return [
        copied(np.moveaxis(digits_of(groups, base, count)[..., :codes], -1, axis).astype(np.uint8))
    ]


OPERATORS = {"Pack": Operator(pack, since=29), "Unpack": Operator(unpack, since=29)}
