"""What an ONNX model says of itself."""

import hashlib
from collections.abc import Iterable

import onnx

from opconform_engines.formats.comparing import Signature, Types


def digest(model: bytes) -> str:
    """The order of nodes, initializers and stored types does not count."""
    graph = onnx.load_from_string(model).graph
    for tensor in graph.initializer:
        if not tensor.raw_data and tensor.data_type != onnx.TensorProto.STRING:
            values = onnx.numpy_helper.to_array(tensor)
            tensor.CopyFrom(onnx.numpy_helper.from_array(values, tensor.name))
    found = hashlib.sha256()
    for parts in (graph.node, graph.initializer, graph.value_info):
        for part in sorted(part.SerializeToString() for part in parts):
            found.update(part)
    for port in (*graph.input, *graph.output):
        found.update(port.SerializeToString())
    return found.hexdigest()


def types_of(values: Iterable[onnx.ValueInfoProto]) -> Types:
    found = {}
    for value in values:
        kind = value.type.tensor_type
        sizes = [
            d.dim_value if d.HasField("dim_value") and d.dim_value >= 0 else d.dim_param or None
            for d in kind.shape.dim
        ]
        dtype = kind.elem_type and onnx.helper.tensor_dtype_to_np_dtype(kind.elem_type).name
        found[value.name] = (dtype or None, sizes if kind.HasField("shape") else None)
    return found


def signature(model: bytes) -> Signature:
    graph = onnx.load_from_string(model).graph
    constants = {tensor.name for tensor in graph.initializer}
    fed = (port for port in graph.input if port.name not in constants)
    return {"inputs": types_of(fed), "outputs": types_of(graph.output)}


def operators(model: bytes) -> list[str]:
    nodes = onnx.load_from_string(model).graph.node
    return [n.op_type if n.domain in ("", "ai.onnx") else f"{n.domain}.{n.op_type}" for n in nodes]


def stored_types(model: bytes) -> Types:
    graph = onnx.load_from_string(model).graph
    return types_of([*graph.value_info, *graph.output])


def without_types(model: bytes) -> onnx.ModelProto:
    bare = onnx.load_from_string(model)
    del bare.graph.value_info[:]
    given = {value.name for value in bare.graph.input} | {t.name for t in bare.graph.initializer}
    for output in bare.graph.output:
        if output.name not in given:
            output.ClearField("type")
    return bare


def inferred_types(model: bytes) -> Types:
    """Raises if the model is invalid. An output of unknown rank is no reason."""
    checked, bare = onnx.load_from_string(model), without_types(model)
    for output in checked.graph.output:
        if output.type.HasField("tensor_type"):
            output.type.tensor_type.shape.SetInParent()
    onnx.checker.check_model(checked)
    graph = onnx.shape_inference.infer_shapes(bare, check_type=True, strict_mode=True).graph
    declare = onnx.helper.make_tensor_value_info
    constants = [declare(t.name, t.data_type, t.dims) for t in graph.initializer]
    return types_of([*graph.value_info, *graph.output, *constants])
