"""A model whose large weights are held apart from it, as protobuf copies whatever it holds."""

import math
from typing import BinaryIO

import numpy as np
from onnx import GraphProto, ModelProto, TensorProto, numpy_helper

from opconform.graph.reading import LITERAL_ELEMENTS
from opconform.graph.signature import type_number
from opconform.graph.tensors import Array, Tensors


def is_large(array: Array) -> bool:
    return array.size > LITERAL_ELEMENTS and array.dtype != np.dtype("O")


def without_weights(model: ModelProto) -> tuple[ModelProto, dict[str, Array]]:
    """It takes them out of the `model` given. Only the copy lets their memory go."""
    tensors, weights = model.graph.initializer, {}
    for position in reversed(range(len(tensors))):
        tensor = tensors[position]
        if math.prod(tensor.dims) > LITERAL_ELEMENTS and tensor.data_type != TensorProto.STRING:
            weights[tensor.name] = numpy_helper.to_array(tensor)
            del tensors[position]
    return ModelProto.FromString(model.SerializeToString()), dict(reversed(weights.items()))


def _field_start(number: int, length: int) -> bytes:
    """Protobuf's tag and length before a field that is a message or bytes."""
    digits = [length >> shift & 0x7F for shift in range(0, max(1, length.bit_length()), 7)]
    return bytes([number << 3 | 2, *(digit | 0x80 for digit in digits[:-1]), digits[-1]])


def _initializer(name: str, array: Array) -> tuple[bytes, memoryview | bytes]:
    """What comes before its data, and the data, which are not copied unless they are packed."""
    if array.dtype.kind in "fiub":
        tensor = TensorProto(name=name, data_type=type_number(array.dtype.name), dims=array.shape)
        data: memoryview | bytes = np.ascontiguousarray(array).reshape(-1).view(np.uint8).data
        start = tensor.SerializeToString()
        start += _field_start(TensorProto.RAW_DATA_FIELD_NUMBER, len(data))
    else:
        start, data = b"", numpy_helper.from_array(array, name).SerializeToString()
    return _field_start(GraphProto.INITIALIZER_FIELD_NUMBER, len(start) + len(data)) + start, data


def write(model: ModelProto, weights: Tensors, file: BinaryIO) -> None:
    """With the `weights` as further initializers."""
    rest = ModelProto()
    rest.CopyFrom(model)
    rest.ClearField("graph")
    parts: list[bytes | memoryview] = [model.graph.SerializeToString()]
    parts += (part for name, array in weights.items() for part in _initializer(name, array))
    file.write(rest.SerializeToString())
    file.write(_field_start(ModelProto.GRAPH_FIELD_NUMBER, sum(map(len, parts))))
    file.writelines(parts)
    file.flush()
