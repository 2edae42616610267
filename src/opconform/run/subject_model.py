"""A subject as an ONNX model, an ONNX model as a graph, and a user's model as a subject."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import onnx
from onnx import numpy_helper

from opconform.model.case import Case, Input, Node, Output
from opconform.model.data import Array, Data, Tensors, data_key, tensor_of
from opconform.model.errors import InputError, suggestion
from opconform.model.finding import slug
from opconform.model.subject import Subject
from opconform.run import onnx_file, onnx_model
from opconform.spec.signature import attribute_value
from opconform_engines.formats import onnx_graph
from opconform_engines.formats.comparing import Signature

MODEL = "model"
SYMBOLIC_SIZE = 2
MAX_ELEMENTS = 1 << 27


@dataclass(frozen=True)
class Graph:
    opset: int
    nodes: tuple[Node, ...]
    constants: Tensors
    outputs: tuple[str, ...]

    def _content(self) -> object:
        # As text, since 0.0 equals -0.0.
        nodes = sorted(
            repr((n.op, n.inputs, n.outputs, sorted(n.attributes.items()))) for n in self.nodes
        )
        constants = {name: (a.dtype, a.shape, a.tobytes()) for name, a in self.constants.items()}
        return self.opset, self.outputs, nodes, constants

    def computes_as(self, other: "Graph | None") -> bool:
        """Whether the two have the same nodes and constants."""
        return other is not None and self._content() == other._content()


@lru_cache(maxsize=1)
def graph_of(model: bytes) -> Graph:
    proto = onnx.load_from_string(model)
    nodes = tuple(
        Node(op, tuple(n.input), tuple(n.output), {a.name: attribute_value(a) for a in n.attribute})
        for op, n in zip(onnx_graph.operators(model), proto.graph.node, strict=True)
    )
    return Graph(
        next((o.version for o in proto.opset_import if o.domain in ("", "ai.onnx")), 0),
        nodes,
        {tensor.name: numpy_helper.to_array(tensor) for tensor in proto.graph.initializer},
        tuple(output.name for output in proto.graph.output),
    )


def arrays_of(case: Case, data: Data, *, constant: bool) -> dict[str, Array]:
    chosen = (tensor for tensor in case.inputs if tensor.constant == constant)
    return {tensor.name: tensor_of(tensor, data_key(case, tensor), data) for tensor in chosen}


def untyped_model(subject: Subject) -> onnx.ModelProto:
    """Constants are exact data, so that one optimized model serves both sets of data."""
    constants = arrays_of(subject.case, Data.EXACT, constant=True)
    model = onnx.load_from_string(onnx_model.serialize(subject.case, constants))
    for port in model.graph.input:
        for axis in subject.symbolic.get(port.name, ()):
            size = port.type.tensor_type.shape.dim[axis]
            size.dim_param = f"n{axis}_{size.dim_value}"
    return model


def is_circle(path: Path) -> bool:
    return path.suffix.lower() == ".circle"


def file_bytes(path: Path) -> bytes:
    if not is_circle(path):
        return onnx_file.serialized(onnx_file.read_model(path)[0], path)
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None


def has_external_data(subject: Subject) -> bool:
    path = subject.file
    return bool(path and not is_circle(path) and onnx_file.read_model(path)[1])


def model_of(subject: Subject) -> bytes:
    """A generated model stores the types that ONNX infers, as an exporter's does."""
    if subject.file:
        return file_bytes(subject.file)
    return bytes(onnx.shape_inference.infer_shapes(untyped_model(subject)).SerializeToString())


def _fed(path: Path, name: str, kind: Sequence[object], given: Sequence[int] | None) -> Input:
    dtype, sizes = kind
    if not isinstance(dtype, str) or dtype == "object":
        raise InputError(f"{path}: the input '{name}' is not a tensor of numbers.")
    if not isinstance(sizes, list):
        if given is None:
            raise InputError(f"{path}: the input '{name}' has no shape. Give one with --shape.")
        sizes = list(given)
    shape = tuple(given or (n if isinstance(n, int) else SYMBOLIC_SIZE for n in sizes))
    pairs = zip(sizes, shape, strict=False)
    if len(shape) != len(sizes) or any(isinstance(n, int) and n != m for n, m in pairs):
        raise InputError(f"{path}: the input '{name}' is declared as {sizes}, not {list(shape)}.")
    tensor = Input(name, dtype, shape, data="mixed")
    if tensor.size > MAX_ELEMENTS:
        raise InputError(f"{path}: the input '{name}' has more than {MAX_ELEMENTS} elements.")
    if dtype in ("int32", "int64"):
        # They are mostly indices and masks.
        return Input(name, dtype, shape, values=tuple((n + 1) % 2 for n in range(tensor.size)))
    return tensor


def own_subject(
    path: Path, model: bytes, ports: Signature, shapes: Mapping[str, Sequence[int]]
) -> Subject:
    if not ports["outputs"]:
        raise InputError(f"{path}: not a model (it has no outputs).")
    for name in shapes.keys() - ports["inputs"].keys():
        raise InputError(f"{path}: no input '{name}'. {suggestion(name, ports['inputs'])}")
    inputs = tuple(_fed(path, n, kind, shapes.get(n)) for n, kind in ports["inputs"].items())
    outputs = tuple(Output(n, k[0] or "", len(k[1] or ())) for n, k in ports["outputs"].items())
    name = f"{slug(path.stem)[:60]}-{hashlib.sha256(model).hexdigest()[:10]}"
    graph = Graph(0, (), {}, ()) if is_circle(path) else graph_of(model)
    nodes = tuple(Node(node.op, (), (), {}) for node in graph.nodes)
    case = Case(graph.opset, nodes, inputs, outputs, id=name)
    return Subject(MODEL, case, file=path.absolute(), origin=MODEL)
