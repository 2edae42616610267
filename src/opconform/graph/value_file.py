"""A tensor, a sequence or an optional as a .pb file, as in ONNX's test data."""

from pathlib import Path
from typing import Any

import numpy as np
from google.protobuf.unknown_fields import UnknownFieldSet
from onnx import OptionalProto, SequenceProto, TensorProto, numpy_helper

from opconform.errors import InputError
from opconform.graph import onnx_file
from opconform.graph.graph import SEQUENCE, Value
from opconform.graph.tensors import Array
from opconform_reference.containers import EmptyOptional, TensorSequence


def _proto(value: Any, wrappers: tuple[str, ...], name: str | None = None) -> Any:
    if not wrappers:
        return numpy_helper.from_array(np.asarray(value), name)
    if wrappers[0] == SEQUENCE:
        tensors = [_proto(tensor, ()) for tensor in value]
        return SequenceProto(name=name, elem_type=SequenceProto.TENSOR, tensor_values=tensors)
    kind = "sequence" if wrappers[1:] else "tensor"
    held = (
        {} if isinstance(value, EmptyOptional) else {f"{kind}_value": _proto(value, wrappers[1:])}
    )
    return OptionalProto(name=name, elem_type=getattr(OptionalProto, kind.upper()), **held)


def serialized(value: Array, port: Value) -> bytes:
    return bytes(_proto(value, port.wrappers, port.name).SerializeToString())


def _content(proto: Any, port: Value) -> Any:
    if isinstance(proto, TensorProto):
        if proto.data_location == TensorProto.EXTERNAL:
            raise ValueError("it has external data")
        return numpy_helper.to_array(proto)
    # Protobuf reads a message of another type without an error.
    is_sequence = isinstance(proto, SequenceProto)
    own = [
        "tensor_values"
        if is_sequence
        else "sequence_value"
        if port.wrappers[1:]
        else "tensor_value"
    ]
    held = [
        field.name for field, _ in proto.ListFields() if field.name not in ("name", "elem_type")
    ]
    if len(UnknownFieldSet(proto)) or held not in ([], own):
        raise ValueError("it holds something else")
    if is_sequence:
        tensors = [_content(tensor, port) for tensor in proto.tensor_values]
        return TensorSequence(tensors, tensors[0].dtype if tensors else port.dtype)
    if held:
        return _content(getattr(proto, held[0]), port)
    return EmptyOptional(np.dtype(port.dtype), SEQUENCE in port.wrappers)


def read_value(path: Path, port: Value | None) -> tuple[str, Array]:
    """Its name, which may be empty, and its content. Only the `port` tells what kind it is."""
    if port is None or not port.wrappers:
        return onnx_file.read_tensor(path)
    kind = SequenceProto if port.wrappers[0] == SEQUENCE else OptionalProto
    try:
        proto = kind.FromString(path.read_bytes())
        return proto.name, _content(proto, port)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    except (*onnx_file.UNREADABLE, RuntimeError) as error:
        raise InputError(
            f"{path}: not the {kind.__name__} that {port.name!r} needs ({error})."
        ) from None
