"""Tensors that are made from attributes, shapes and scalars."""

import math
from typing import Any

import numpy as np

from opconform_reference.arithmetic import comparable
from opconform_reference.axes import resolve_axis, scalar
from opconform_reference.bounds import Output, copied
from opconform_reference.core import (
    Array,
    Context,
    Operator,
    UndefinedResultError,
    UnknownOperatorError,
    require,
)
from opconform_reference.dtypes import is_float, numbered
from opconform_reference.rounded import Rounded


def constant(context: Context, **attributes: Any) -> list[Output]:
    """A tensor attribute, sparse or not, arrives as a dense array."""
    require(len(attributes) == 1, "one_value_attribute", given=sorted(attributes))
    ((name, value),) = attributes.items()
    if "string" in name or isinstance(value, str):
        raise UnknownOperatorError("the reference has no strings")
    dtype = np.float32 if "float" in name else np.int64 if "int" in name else None
    return [copied(np.asarray(value, dtype))]


def constant_of_shape(
    context: Context, shape: Array, *, value: Array | None = None
) -> list[Output]:
    require(shape.ndim == 1 and (shape >= 0).all(), "sizes_not_negative", shape=shape)
    fill = np.zeros((), np.float32) if value is None else scalar(value, "value")
    return [copied(np.full(shape.tolist(), fill, fill.dtype))]


def eye_like(context: Context, x: Array, *, dtype: int | None = None, k: int = 0) -> list[Output]:
    require(x.ndim == 2, "input_is_2d", x=x.shape)
    eye = np.eye(x.shape[0], x.shape[1], k)
    return [copied(eye.astype(x.dtype if dtype is None else numbered(dtype)))]


def one_hot(
    context: Context, indices: Array, depth: Array, values: Array, *, axis: int = -1
) -> list[Output]:
    require(values.shape == (2,), "two_values", shape=values.shape)
    classes, axis = int(scalar(depth, "depth")), resolve_axis(context, axis, indices.ndim + 1)
    if classes < 1:
        raise UndefinedResultError("there is no class")
    if not indices.ndim:
        context.doubt("shape inference refuses a scalar index, which the text does not")
    hot = indices.astype(np.int64)
    if context.node.opset >= 11:
        hot = np.where(hot < 0, hot + classes, hot)
    chosen = np.moveaxis(hot[..., None] == np.arange(classes), -1, axis)
    return [copied(values[chosen.astype(np.intp)])]


def range_(
    context: Context, start: Array, limit: Array, delta: Array, *, stash_type: int = 1
) -> list[Output]:
    named = {"start": start, "limit": limit, "delta": delta}
    first, end, step = (comparable(scalar(v, name)).item() for name, v in named.items())
    if not step or not math.isfinite(first + end + step):
        raise UndefinedResultError("the sequence has no end")
    if not is_float(start.dtype):
        count = max(0, -((first - end) // step))
        return [copied((first + np.arange(count, dtype=np.int64) * step).astype(start.dtype))]
    count = max(0, math.ceil((end - first) / step))
    if count != max(0, math.ceil((np.float32(end) - np.float32(first)) / np.float32(step))):
        context.doubt("the number of elements depends on the precision of the division")
    index = np.arange(count)
    # ONNX's function adds `delta` again and again: in float32, if the text says to stash it.
    stashed = start.itemsize == 2 and stash_type == 1
    error = (abs(first) + np.abs(index * step)) * (2 + index * (2.0**-13 if stashed else 1))
    return [Rounded(first + index * step, error).output(start.dtype)]


def shape(context: Context, x: Array, *, start: int = 0, end: int | None = None) -> list[Output]:
    return [copied(np.array(x.shape[start:end], np.int64))]


def size(context: Context, x: Array) -> list[Output]:
    return [copied(np.array(x.size, np.int64))]


OPERATORS = {
    "Constant": Operator(constant),
    "ConstantOfShape": Operator(constant_of_shape, since=9),
    "EyeLike": Operator(eye_like, since=9),
    "OneHot": Operator(one_hot, since=9),
    "Range": Operator(range_, since=11),
    "Shape": Operator(shape),
    "Size": Operator(size),
}
