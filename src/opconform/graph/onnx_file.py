"""Reading a user's ONNX files, models and tensors alike, with their external data."""

import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path

import onnx
from google.protobuf import json_format, text_format
from google.protobuf.message import DecodeError, EncodeError
from onnx import GraphProto, ModelProto, NodeProto, TensorProto, TypeProto, numpy_helper

from opconform.errors import InputError
from opconform.graph.tensors import Array

UNREADABLE = (DecodeError, OSError, ValueError, TypeError, KeyError, onnx.checker.ValidationError)
_NO_MODEL = (
    DecodeError,
    UnicodeDecodeError,
    json_format.ParseError,
    text_format.ParseError,
    onnx.parser.ParseError,
)


def fixed_sizes(kind: TypeProto.Tensor) -> list[int | None]:
    """Some exporters write -1 for a size that is open."""
    sizes = (dim.dim_value if dim.HasField("dim_value") else -1 for dim in kind.shape.dim)
    return [size if size >= 0 else None for size in sizes]


def has_shape(kind: TypeProto.Tensor, shape: tuple[int, ...]) -> bool:
    """Whether a tensor of this shape fits what is declared."""
    declared = fixed_sizes(kind)
    fits = len(declared) == len(shape) and all(
        fixed in (None, size) for fixed, size in zip(declared, shape, strict=True)
    )
    return fits or not kind.HasField("shape")


def subgraphs(node: NodeProto) -> Iterator[GraphProto]:
    for attribute in node.attribute:
        yield from [attribute.g] if attribute.HasField("g") else attribute.graphs


def _tensors(graphs: Iterable[GraphProto], nodes: Iterable[NodeProto]) -> Iterator[TensorProto]:
    for graph in graphs:
        yield from graph.initializer
        yield from (t for s in graph.sparse_initializer for t in (s.values, s.indices))
        yield from _tensors((), graph.node)
    for node in nodes:
        yield from (t for a in node.attribute for t in (a.t, *a.tensors))
        yield from _tensors(subgraphs(node), ())


def _data_file(path: Path, tensor: TensorProto, location: str) -> Path:
    """A link may lead to where the model's own link leads, as in a Hugging Face cache."""
    place = f"{path}: the data of {tensor.name!r} is in {location!r}"
    if not location or "\0" in location:
        raise InputError(f"{place}, which is no file name.")
    file = (path.parent / location).resolve()
    plain = not Path(location).is_absolute() and ".." not in Path(location).parts
    homes = (path.parent.resolve(), path.resolve().parent)
    if not plain or not any(map(file.is_relative_to, homes)):
        raise InputError(f"{place}, outside the model's folder. Nothing is read from there.")
    if not file.is_file():
        raise InputError(f"{place}, and that external data file is missing.")
    return file


def _external_tensors(model: ModelProto) -> list[TensorProto]:
    tensors = _tensors([model.graph], (n for f in model.functions for n in f.node))
    return [tensor for tensor in tensors if tensor.data_location == TensorProto.EXTERNAL]


def _entry(tensor: TensorProto, key: str) -> str:
    return str({entry.key: entry.value for entry in tensor.external_data}.get(key, ""))


def _embed(tensor: TensorProto, file: Path) -> None:
    with file.open("rb") as opened:
        opened.seek(int(_entry(tensor, "offset") or 0))
        tensor.raw_data = opened.read(int(_entry(tensor, "length") or -1))
    tensor.ClearField("external_data")
    tensor.ClearField("data_location")


def _read_external(path: Path, tensor: TensorProto) -> Path:
    file = _data_file(path, tensor, _entry(tensor, "location"))
    size, offset = file.stat().st_size, int(_entry(tensor, "offset") or 0)
    length = int(_entry(tensor, "length") or size - offset)
    if min(offset, length) < 0 or offset + length > size:
        raise InputError(
            f"{file}: the external data is truncated. {tensor.name!r} needs the bytes up to "
            f"{offset + max(length, 0):,}, and the file has {size:,}."
        )
    _embed(tensor, file)
    return file


def _require_file(path: Path) -> None:
    if path.is_symlink() and not path.exists():
        raise InputError(f"{path}: it is a link to {path.readlink()}, which is missing.")
    if not path.is_file():
        raise InputError(f"{path}: {'not a file' if path.exists() else 'no such file'}.")


def _other_kind(path: Path) -> str:
    """What a file is that is often taken for an ONNX model, with the remedy."""
    with path.open("rb") as file:
        start = file.read(64)
    if start.startswith(b"version https://git-lfs"):
        return "a Git LFS pointer, and not the model. Fetch the model with: git lfs pull"
    if start[4:8] == b"ORTM":
        return "a model in ONNX Runtime's .ort format. Give the .onnx file that it was made from."
    if start[4:8] in (b"TFL3", b"CIR0"):
        return "a LiteRT or Circle model. Convert it to ONNX first."
    if start.startswith(b"PK\x03\x04"):
        return "a zip archive, such as a PyTorch checkpoint. Unpack it, or export it to ONNX."
    if start.lstrip().lower().startswith((b"<!doctype html", b"<html")):
        return "a web page, and not the model. Download the raw file."
    return ""


def read_model(path: Path) -> tuple[ModelProto, list[Path]]:
    """The model with all its data inside, and the external files that held some."""
    _require_file(path)
    try:
        # onnx calls one of its text formats experimental.
        with warnings.catch_warnings(action="ignore"):
            model = onnx.load(path, load_external_data=False)
        if not (model.graph.output and model.opset_import):
            raise DecodeError("it has no outputs or no opset")
        return model, sorted({_read_external(path, t) for t in _external_tensors(model)})
    except _NO_MODEL as error:
        if kind := _other_kind(path):
            raise InputError(f"{path}: it is {kind}") from None
        raise InputError(
            f"{path}: not an ONNX model, or a truncated one ({error!s:.300})."
        ) from None
    except (ValueError, TypeError, RuntimeError) as error:
        raise InputError(f"{path}: its external data is described wrongly ({error}).") from None
    except OSError as error:
        raise InputError(f"{error.filename or path}: {error.strerror}.") from None


def load_with_data(name: str) -> bytes:
    """Unlike onnx.load, it takes external data files that are links."""
    model = onnx.load(name, load_external_data=False)
    for tensor in _external_tensors(model):
        _embed(tensor, Path(name).parent / _entry(tensor, "location"))
    return bytes(model.SerializeToString())


def serialized(model: ModelProto, path: Path) -> bytes:
    try:
        return bytes(model.SerializeToString())
    except (EncodeError, ValueError):
        raise InputError(f"{path}: the model must be smaller than 2 GB with its data.") from None


def read_tensor(path: Path) -> tuple[str, Array]:
    """Its name, which may be empty, and its values."""
    _require_file(path)
    try:
        tensor = TensorProto.FromString(path.read_bytes())
        if tensor.data_location == TensorProto.EXTERNAL:
            _read_external(path, tensor)
        return tensor.name, numpy_helper.to_array(tensor)
    except OSError as error:
        raise InputError(f"{error.filename or path}: {error.strerror}.") from None
    except (*UNREADABLE, RuntimeError) as error:
        raise InputError(f"{path}: not an ONNX tensor ({error}).") from None
