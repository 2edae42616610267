"""Sequences and optionals, and their operators. SequenceMap runs a subgraph, and is not here.

An optional that holds something is that tensor or sequence itself, as it is in the engines.
"""

import itertools
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias, cast

import numpy as np

from opconform_reference.axes import resolve_axis
from opconform_reference.bounds import Output, copied
from opconform_reference.core import Array, Context, Operator, UndefinedResultError, require
from opconform_reference.dtypes import DType, numbered


class TensorSequence(list[Array]):
    """Tensors of one `dtype`, which it has even when it is empty."""

    def __init__(self, tensors: Iterable[Array], dtype: DType | str) -> None:
        super().__init__(tensors)
        self.dtype: DType = np.dtype(dtype)

    @property
    def size(self) -> int:
        return sum(tensor.size for tensor in self)

    @property
    def nbytes(self) -> int:
        return sum(tensor.nbytes for tensor in self)

    @property
    def shape(self) -> tuple[Any, ...]:
        """With `tobytes`, it tells this value from any other, as it does for a tensor."""
        return ("sequence", *(tensor.shape for tensor in self))

    def tobytes(self) -> bytes:
        return b"".join(tensor.tobytes() for tensor in self)


@dataclass(frozen=True)
class EmptyOptional:
    """It could have held a tensor of `dtype`, or a sequence of such tensors."""

    dtype: DType
    of_sequence: bool = False
    size = nbytes = 0
    shape = ("empty",)

    def tobytes(self) -> bytes:
        return b""


Container: TypeAlias = TensorSequence | EmptyOptional
CONTAINERS = (TensorSequence, EmptyOptional)


def tensors_in(value: Array | Container) -> list[Array]:
    if isinstance(value, CONTAINERS):
        return list(value) if isinstance(value, TensorSequence) else []
    return [value]


def passed_on(value: Array | Container) -> Output:
    """The `value` of this output is a container if it is given one."""
    if isinstance(value, CONTAINERS):
        return Output(cast(Array, value), value.dtype)
    return copied(value)


def _sequence(tensors: Iterable[Array], dtype: DType) -> list[Output]:
    return [passed_on(TensorSequence(tensors, dtype))]


def _index(context: Context, position: Array, length: int, highest: int) -> int:
    if position.shape == (1,):
        # ONNX's own test of SequenceInsert has such a position.
        context.doubt("the position must be a scalar")
    require(position.shape in ((), (1,)), "position_scalar", shape=position.shape)
    given = int(position.item())
    require(-length <= given <= highest, "position_in_range", position=given, length=length)
    index = given + length if given < 0 else given
    context.facts.update(index=index, given_position=given)
    return index


def sequence_empty(context: Context, *, dtype: int = 1) -> list[Output]:
    return _sequence((), numbered(dtype))


def sequence_construct(context: Context, *tensors: Array) -> list[Output]:
    require(len({tensor.dtype for tensor in tensors}) == 1, "one_type")
    return _sequence(tensors, tensors[0].dtype)


def sequence_length(context: Context, sequence: TensorSequence) -> list[Output]:
    return [copied(np.array(len(sequence), np.int64))]


def sequence_at(context: Context, sequence: TensorSequence, position: Array) -> list[Output]:
    return [copied(sequence[_index(context, position, len(sequence), len(sequence) - 1)])]


def sequence_insert(
    context: Context, sequence: TensorSequence, tensor: Array, position: Array | None = None
) -> list[Output]:
    require(tensor.dtype == sequence.dtype, "one_type")
    length = len(sequence)
    at = length if position is None else _index(context, position, length, length)
    return _sequence([*sequence[:at], tensor, *sequence[at:]], sequence.dtype)


def sequence_erase(
    context: Context, sequence: TensorSequence, position: Array | None = None
) -> list[Output]:
    if position is None and not sequence:
        raise UndefinedResultError("an empty sequence has no last tensor")
    last = len(sequence) - 1
    at = last if position is None else _index(context, position, len(sequence), last)
    return _sequence([*sequence[:at], *sequence[at + 1 :]], sequence.dtype)


def split_to_sequence(
    context: Context, x: Array, split: Array | None = None, *, axis: int = 0, keepdims: int = 1
) -> list[Output]:
    axis = resolve_axis(context, axis, x.ndim)
    length = x.shape[axis]
    if split is None or split.ndim == 0:
        chunk = 1 if split is None else int(split)
        require(chunk > 0, "chunk_positive", split=chunk)
        sizes = [min(chunk, length - start) for start in range(0, length, chunk)]
    else:
        require(split.ndim == 1, "split_scalar_or_vector", shape=split.shape)
        sizes = split.tolist()
        fills = min(sizes, default=0) >= 0 and sum(sizes) == length
        require(fills, "parts_fill_axis", split=sizes, x=x.shape)
    if not sizes or 0 in sizes:
        context.doubt("the text asks for positive sizes and for at least one part")
    context.facts.update(sizes=sizes)
    parts = np.split(x, list(itertools.accumulate(sizes)), axis)[:-1]
    if split is None and not keepdims:
        parts = [part.squeeze(axis) for part in parts]
    return _sequence(parts, x.dtype)


def concat_from_sequence(
    context: Context, sequence: TensorSequence, *, axis: int, new_axis: int = 0
) -> list[Output]:
    if not sequence:
        raise UndefinedResultError("an empty sequence gives the result no shape")
    require(len({tensor.ndim for tensor in sequence}) == 1, "shapes_match")
    axis = resolve_axis(context, axis, sequence[0].ndim + bool(new_axis))
    parts = [np.expand_dims(tensor, axis) if new_axis else tensor for tensor in sequence]
    require(len({p.shape[:axis] + p.shape[axis + 1 :] for p in parts}) == 1, "shapes_match")
    return [copied(np.concatenate(parts, axis))]


def optional(
    context: Context, element: Any = None, *, type: EmptyOptional | None = None
) -> list[Output]:
    """The attribute `type` is given as the empty optional of that type."""
    held = type if element is None else element
    require(held is not None, "input_or_type")
    return [passed_on(cast(Container, held))]


def optional_has_element(context: Context, value: Any = None) -> list[Output]:
    return [copied(np.array(value is not None and not isinstance(value, EmptyOptional)))]


def optional_get_element(context: Context, value: Any) -> list[Output]:
    if isinstance(value, EmptyOptional):
        raise UndefinedResultError("the optional is empty")
    return [passed_on(value)]


def identity(context: Context, value: Any) -> list[Output]:
    return [passed_on(value)]


OPERATORS = {
    "ConcatFromSequence": Operator(concat_from_sequence, since=11),
    "Identity": Operator(identity),
    "Optional": Operator(optional, since=15),
    "OptionalGetElement": Operator(optional_get_element, since=15),
    "OptionalHasElement": Operator(optional_has_element, since=15),
    "SequenceAt": Operator(sequence_at, since=11),
    "SequenceConstruct": Operator(sequence_construct, since=11),
    "SequenceEmpty": Operator(sequence_empty, since=11),
    "SequenceErase": Operator(sequence_erase, since=11),
    "SequenceInsert": Operator(sequence_insert, since=11),
    "SequenceLength": Operator(sequence_length, since=11),
    "SplitToSequence": Operator(split_to_sequence, since=11),
}
