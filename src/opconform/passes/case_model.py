"""A case of the passes as an ONNX model, and a user's model as such a case."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

import onnx

from opconform.errors import InputError, suggestion
from opconform.graph import onnx_file, writing
from opconform.graph.graph import Graph, Node, Value
from opconform.graph.reading import LoadedGraph, read, read_given
from opconform.graph.tensors import Array
from opconform.model.case import Case
from opconform.model.data import Data, data_key, tensor_of
from opconform.model.finding import slug
from opconform.passes.pass_case import PassCase
from opconform_engines.formats.comparing import Signature

MODEL = "model"
SYMBOLIC_SIZE = 2
MAX_ELEMENTS = 1 << 27


@lru_cache(maxsize=1)
def graph_of(model: bytes) -> LoadedGraph:
    return read(onnx.load_from_string(model))


def compute_alike(first: LoadedGraph, second: LoadedGraph) -> bool:
    """Whether the two have the same nodes and constants."""

    def content(graph: LoadedGraph) -> object:
        # As text, since 0.0 equals -0.0.
        nodes = sorted(
            repr((n.op, n.inputs, n.outputs, sorted(n.attributes.items()))) for n in graph.nodes
        )
        constants = {name: (a.dtype, a.shape, a.tobytes()) for name, a in graph.constants.items()}
        return graph.opset, graph.output_names, nodes, constants

    return content(first) == content(second)


def arrays_of(case: Case, data: Data, *, constant: bool) -> dict[str, Array]:
    chosen = (tensor for tensor in case.inputs if tensor.constant == constant)
    return {tensor.name: tensor_of(tensor, data_key(case, tensor), data) for tensor in chosen}


def untyped_model(case: Case) -> onnx.ModelProto:
    """Constants are exact data, so that one optimized model serves both sets of data."""
    return onnx.load_from_string(
        writing.serialize(case, arrays_of(case, Data.EXACT, constant=True))
    )


def is_circle(path: Path) -> bool:
    return path.suffix.lower() == ".circle"


def file_bytes(path: Path) -> bytes:
    if not is_circle(path):
        return onnx_file.serialized(onnx_file.read_model(path)[0], path)
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None


def has_external_data(pass_case: PassCase) -> bool:
    path = pass_case.file
    return bool(path and not is_circle(path) and onnx_file.read_model(path)[1])


def model_of(pass_case: PassCase) -> bytes:
    """A generated model stores the types that ONNX infers, as an exporter's does."""
    if pass_case.file:
        return file_bytes(pass_case.file)
    return bytes(
        onnx.shape_inference.infer_shapes(untyped_model(pass_case.case)).SerializeToString()
    )


def _fed(path: Path, name: str, kind: Sequence[object], given: Sequence[int] | None) -> Value:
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
    tensor = Value(name, dtype, shape, data="mixed")
    if tensor.size > MAX_ELEMENTS:
        raise InputError(f"{path}: the input '{name}' has more than {MAX_ELEMENTS} elements.")
    if dtype in ("int32", "int64"):
        # They are mostly indices and masks.
        return Value(name, dtype, shape, values=tuple((n + 1) % 2 for n in range(tensor.size)))
    return tensor


def own_case(
    path: Path, model: bytes, ports: Signature, shapes: Mapping[str, Sequence[int]]
) -> PassCase:
    if not ports["outputs"]:
        raise InputError(f"{path}: not a model (it has no outputs).")
    for name in shapes.keys() - ports["inputs"].keys():
        raise InputError(f"{path}: no input '{name}'. {suggestion(name, ports['inputs'])}")
    inputs = tuple(_fed(path, n, kind, shapes.get(n)) for n, kind in ports["inputs"].items())
    outputs = tuple(
        Value.of_rank(n, k[0] or "", len(k[1] or ())) for n, k in ports["outputs"].items()
    )
    name = f"{slug(path.stem)[:60]}-{hashlib.sha256(model).hexdigest()[:10]}"
    graph = (
        Graph(0, (), (), ()) if is_circle(path) else read_given(onnx.load_from_string(model), path)
    )
    nodes = tuple(Node(node.op, (), (), {}) for node in graph.nodes)
    case = Case(graph.opset, nodes, inputs, outputs, id=name, source=MODEL)
    return PassCase(case, file=path.absolute(), origin=MODEL)
