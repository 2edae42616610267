"""Folders in ONNX's test-data layout: `model.onnx` beside `test_data_set_N/`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
from google.protobuf.message import DecodeError
from onnx import numpy_helper

from opconform.model.case import Case, Input, Node, Output
from opconform.model.data import Array, Tensors
from opconform.model.errors import InputError
from opconform.spec.signature import attribute_value

UNREADABLE = (DecodeError, OSError, ValueError, TypeError, KeyError, onnx.checker.ValidationError)


@dataclass(frozen=True)
class DataSet:
    tensors: Tensors
    outputs: Sequence[Array]


@dataclass(frozen=True)
class StoredCase:
    """`obstacle` says why the case cannot be handed to a worker, if it cannot."""

    case: Case
    model: bytes
    data_sets: Sequence[DataSet]
    obstacle: str = ""


def find_folders(paths: Sequence[Path]) -> list[Path]:
    folders: dict[Path, Path] = {}
    for path in paths:
        if not path.exists():
            raise InputError(f"{path}: no such folder.")
        models = [path] if path.name == "model.onnx" else sorted(path.rglob("model.onnx"))
        if not models:
            raise InputError(f"{path}: no model.onnx in this folder or below it.")
        for model in models:
            folders.setdefault(model.parent.resolve(), model.parent)
    return list(folders.values())


def _numbered(folder: Path, pattern: str) -> list[Path]:
    matches = ((re.fullmatch(pattern, path.name), path) for path in folder.iterdir())
    return [path for _, path in sorted((int(match[1]), path) for match, path in matches if match)]


def read_tensor(file: Path) -> Array:
    try:
        return numpy_helper.to_array(onnx.load_tensor(file, "protobuf"), str(file.parent))
    except UNREADABLE as error:
        raise InputError(f"{file}: not an ONNX tensor ({error}).") from None


def read_tensors(folder: Path, kind: str) -> list[Array]:
    return list(map(read_tensor, _numbered(folder, rf"{kind}_(\d+)\.pb")))


def _tensors(folder: Path, kind: str, count: int) -> list[Array]:
    arrays = read_tensors(folder, kind)
    if len(arrays) != count:
        raise InputError(f"{folder}: the model has {count} {kind}s, but {len(arrays)} are stored.")
    return arrays


def plain_node(node: onnx.NodeProto) -> Node:
    outputs = list(node.output)
    while outputs and not outputs[-1]:
        outputs.pop()
    op = node.op_type if node.domain in ("", "ai.onnx") else f"{node.domain}.{node.op_type}"
    attributes = {attribute.name: attribute_value(attribute) for attribute in node.attribute}
    return Node(op, tuple(node.input), tuple(outputs), attributes)


def _check_types(folder: Path, fed: Sequence[onnx.ValueInfoProto], arrays: Sequence[Array]) -> None:
    """An engine that refuses inputs which contradict the model is not at fault."""
    for declared, array in zip(fed, arrays, strict=True):
        kind = declared.type.tensor_type
        sizes = [dim.dim_value if dim.HasField("dim_value") else None for dim in kind.shape.dim]
        fits = len(sizes) == array.ndim and all(
            n in (None, m) for n, m in zip(sizes, array.shape, strict=False)
        )
        same_type = kind.elem_type == onnx.helper.np_dtype_to_tensor_dtype(array.dtype)
        if not same_type or (kind.HasField("shape") and not fits):
            found = f"{array.dtype} {array.shape}"
            raise InputError(
                f"{folder}: the input '{declared.name}' is {found}, unlike the model's."
            )


def load(folder: Path) -> StoredCase:
    path = folder / "model.onnx"
    try:
        model = onnx.load(path)
        constants = {t.name: numpy_helper.to_array(t) for t in model.graph.initializer}
        nodes = tuple(map(plain_node, model.graph.node))
    except UNREADABLE as error:
        raise InputError(f"{path}: not an ONNX model ({error}).") from None
    if not model.graph.output or not model.opset_import:
        raise InputError(f"{path}: not an ONNX model (it has no outputs or no opset).")
    opset = next((o.version for o in model.opset_import if o.domain in ("", "ai.onnx")), 0)
    name, graph = folder.resolve().name, model.graph
    fed = [port for port in graph.input if port.name not in constants]
    ports = [*fed, *graph.output]
    if any(p.type.tensor_type.elem_type in (0, onnx.TensorProto.STRING) for p in ports):
        obstacle = "an input or output is not a tensor of numbers"
        return StoredCase(Case(opset, nodes, (), (), id=name), b"", (), obstacle)
    data_sets = []
    for source in filter(Path.is_dir, _numbered(folder, r"test_data_set_(\d+)")):
        arrays = _tensors(source, "input", len(fed))
        _check_types(source, fed, arrays)
        tensors = dict(zip((port.name for port in fed), arrays, strict=True)) | constants
        data_sets.append(DataSet(tensors, _tensors(source, "output", len(graph.output))))
    if not data_sets:
        raise InputError(f"{folder}: no test_data_set_0 beside model.onnx.")
    first = data_sets[0]
    inputs = (
        Input(key, array.dtype.name, array.shape, key in constants)
        for key, array in first.tensors.items()
        if array.dtype != np.dtype(object)
    )
    stored = zip(graph.output, first.outputs, strict=True)
    outputs = tuple(Output(port.name, array.dtype.name, array.ndim) for port, array in stored)
    return StoredCase(
        Case(opset, nodes, tuple(inputs), outputs, id=name), model.SerializeToString(), data_sets
    )
