"""Sequences and optionals, for an adapter that `takes_containers`.

Among its inputs and outputs, a sequence is a list of `Tensor`, and an empty optional is None. Any
other optional is what it holds. `Request.wrappers` tells which is which.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from opconform_engines.adapter import EngineError, Request, Tensor, engine_call, tensors_from


def flat(values: Iterable[Any]) -> list[Tensor]:
    """All the tensors of these inputs or outputs."""
    return [t for value in values for t in ([value] if isinstance(value, Tensor) else value or ())]


def described(value: Any) -> list[Any]:
    """For a message: a dtype and a shape, or else None and the descriptions of what it holds."""
    if isinstance(value, Tensor):
        return [value.dtype, value.data.shape]
    return [None, value and list(map(described, value))]


def restored(dtype: str | None, shape: Any, blobs: Iterator[bytearray]) -> Any:
    """What was `described`, with the bytes of its tensors."""
    if dtype:
        return Tensor.from_bytes(dtype, shape, next(blobs))
    return shape and [Tensor.from_bytes(own, sizes, next(blobs)) for own, sizes in shape]


def as_arrays(value: Any) -> Any:
    """As ONNX's backends take it."""
    if isinstance(value, Tensor):
        return value.array()
    return value and [tensor.array() for tensor in value]


def _output(value: Any, name: str, wrappers: Sequence[str]) -> Any:
    is_sequence = "sequence" in wrappers
    if "optional" in wrappers:
        # onnx.reference hands back some optionals as a list of what they hold.
        is_listed = isinstance(value, list) and len(value) == 1
        if is_listed and not (is_sequence and isinstance(value[0], np.ndarray | np.generic)):
            (value,) = value
        if value is None:
            return None
    if is_sequence and not isinstance(value, list | tuple):
        raise EngineError(TypeError(f"the output {name} is not a sequence"))
    return tensors_from(value, ()) if is_sequence else tensors_from([value], ())[0]


def outputs_from(outputs: Any, request: Request) -> list[Any]:
    """As `tensors_from`, for any model."""
    names, wrappers = request.outputs, request.wrappers
    if wrappers.keys().isdisjoint(names):
        return tensors_from(outputs, names)
    with engine_call():
        listed = [outputs[name] for name in names] if isinstance(outputs, Mapping) else outputs
        pairs = list(zip(listed, names, strict=True))
    return [_output(value, name, wrappers.get(name, ())) for value, name in pairs]
