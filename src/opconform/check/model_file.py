"""Reading a user's ONNX file with its external data, and writing another beside it."""

import shutil
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

import onnx
from google.protobuf.message import DecodeError
from onnx import GraphProto, ModelProto, NodeProto, TensorProto

from opconform.model.errors import InputError

INLINE_BYTES = 1024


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


def _read_external(path: Path, tensor: TensorProto) -> Path:
    entries = {entry.key: entry.value for entry in tensor.external_data}
    file = _data_file(path, tensor, entries.get("location", ""))
    size, offset = file.stat().st_size, int(entries.get("offset") or 0)
    length = int(entries.get("length") or size - offset)
    if min(offset, length) < 0 or offset + length > size:
        raise InputError(
            f"{file}: the external data is truncated. {tensor.name!r} needs the bytes up to "
            f"{offset + max(length, 0):,}, and the file has {size:,}."
        )
    with file.open("rb") as opened:
        opened.seek(offset)
        tensor.raw_data = opened.read(length)
    tensor.ClearField("external_data")
    tensor.ClearField("data_location")
    return file


def read(path: Path) -> tuple[ModelProto, list[Path]]:
    """The model with all its data inside, and the external files that held some."""
    if not path.is_file():
        raise InputError(f"{path}: {'not a file' if path.exists() else 'no such file'}.")
    try:
        model = ModelProto.FromString(path.read_bytes())
        if not (model.graph.output and model.opset_import):
            raise DecodeError("it has no outputs or no opset")
        tensors = _tensors([model.graph], (n for f in model.functions for n in f.node))
        outside = [t for t in tensors if t.data_location == TensorProto.EXTERNAL]
        return model, sorted({_read_external(path, tensor) for tensor in outside})
    except DecodeError as error:
        raise InputError(f"{path}: not an ONNX model, or a truncated one ({error}).") from None
    except (ValueError, TypeError, RuntimeError) as error:
        raise InputError(f"{path}: its external data is described wrongly ({error}).") from None
    except OSError as error:
        raise InputError(f"{error.filename or path}: {error.strerror}.") from None


def data_path(path: Path) -> Path:
    return path.with_name(f"{path.name}.data")


def write(model: ModelProto, path: Path, *, external: bool) -> None:
    """It is written aside first, so a full disk leaves no half model."""
    staging = None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        staging = Path(tempfile.mkdtemp(prefix=".writing-", dir=path.parent))
        if external:
            onnx.external_data_helper.convert_model_to_external_data(
                model, location=data_path(path).name, size_threshold=INLINE_BYTES
            )
        onnx.save_model(model, staging / path.name, "protobuf")
        for file in sorted(staging.iterdir(), reverse=True):
            file.replace(path.with_name(file.name))
    except OSError as error:
        raise InputError(f"{path}: cannot write the model: {error.strerror}.") from None
    finally:
        if staging:
            shutil.rmtree(staging, ignore_errors=True)
