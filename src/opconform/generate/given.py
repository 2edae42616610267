"""What the user says of the inputs and outputs: `--input`, `--shape` and `--expected`."""

import re
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from onnx import ValueInfoProto

from opconform.errors import InputError, suggestion
from opconform.generate import stored_cases
from opconform.graph.graph import Value
from opconform.graph.onnx_file import fixed_sizes, has_shape, read_tensor
from opconform.graph.reading import LoadedGraph
from opconform.graph.signature import type_names
from opconform.graph.tensors import Array
from opconform.model import shape_text

Shape = tuple[int, ...]


@dataclass(frozen=True)
class Given:
    """An input may have several `shapes`, and a named dimension several `sizes`, to run in turn.

    `expected` has outputs that were saved for the `arrays`.
    """

    arrays: Mapping[str, Array]
    shapes: Mapping[str, Sequence[Shape]]
    sizes: Mapping[str, Sequence[int]]
    files: Sequence[Path]
    expected: Mapping[str, Array] = field(default_factory=dict)


def dtype_of(port: ValueInfoProto) -> str | None:
    """None for what a worker cannot be handed: strings, sequences, optionals and maps."""
    return type_names().get(port.type.tensor_type.elem_type)


def _check_shape(port: ValueInfoProto, shape: Shape, place: str) -> None:
    if not has_shape(port.type.tensor_type, shape):
        declared = fixed_sizes(port.type.tensor_type)
        wanted = "x".join("?" if size is None else str(size) for size in declared) or "a scalar"
        raise InputError(f"{place}: the input {port.name!r} has the shape {wanted}, not {shape}.")


def _converted(port: ValueInfoProto, array: Array, place: str) -> Array:
    _check_shape(port, array.shape, place)
    dtype = dtype_of(port)
    if dtype is None or array.dtype.kind in "OSUMm":
        raise InputError(f"{place}: only tensors of numbers can be given, not {port.name!r}.")
    with np.errstate(all="ignore"):
        usable = array.dtype.name == dtype or array.dtype.kind in "biuf"
        converted = array.astype(dtype, order="C") if usable else array
    if not usable or not ("float" in dtype or np.array_equal(converted, array)):
        raise InputError(f"{place}: the input {port.name!r} is {dtype}, not {array.dtype}.")
    return converted


def _stored(graph: LoadedGraph, folder: Path) -> Iterator[tuple[str | None, Array]]:
    tensors, names = stored_cases.stored_tensors(folder, "input"), _input_names(graph)
    if len(tensors) <= len(graph.ports) and not any(tensor.name in names for tensor in tensors):
        yield from ((None, tensor.array) for tensor in tensors)
        return
    named = stored_cases.named_inputs(tensors, graph.proto.graph, graph.constants)
    yield from ((name, tensor.array) for name, tensor in named.items())


def _input_names(graph: LoadedGraph) -> list[str]:
    """With those that have an initializer."""
    return [port.name for port in graph.proto.graph.input]


def _in_file(path: Path, names: Sequence[str], kind: str) -> Iterator[tuple[str | None, Array]]:
    """Each with the input or output that the file says it is for, if it does."""
    if not path.is_file():
        raise InputError(f"{path}: no such {kind} file.")
    if path.suffix == ".pb":
        name, array = read_tensor(path)
        yield name if name in names else None, array
        return
    try:
        loaded = np.load(path, allow_pickle=False)
        held = {"arr_0": loaded} if isinstance(loaded, np.ndarray) else dict(loaded)
    except (OSError, ValueError, EOFError, zipfile.BadZipFile):
        raise InputError(f"{path}: not a .npy, .npz or .pb file of numbers.") from None
    for name, array in held.items():
        # That is what NumPy calls an array without a name.
        is_unnamed = re.fullmatch(r"arr_\d+", name) and (name not in names or path.suffix == ".npy")
        yield None if is_unnamed else name, array


def _arrays(graph: LoadedGraph, path: Path) -> Iterator[tuple[str | None, Array]]:
    return _stored(graph, path) if path.is_dir() else _in_file(path, _input_names(graph), "input")


def _outputs(graph: LoadedGraph, path: Path) -> Iterator[tuple[str | None, Array]]:
    names = graph.output_names
    if not path.is_dir():
        yield from _in_file(path, names, "output")
        return
    tensors = stored_cases.stored_tensors(path, "output")
    if len(tensors) > len(names):
        raise InputError(
            f"{path}: the model has {len(names)} outputs, but {len(tensors)} are stored."
        )
    for position, tensor in stored_cases.by_position(tensors, names).items():
        yield names[position], tensor.array


def _as_output(port: Value, array: Array, place: object) -> Array:
    """A framework may have saved it in another type. Whether the values fit is the question."""
    if array.dtype.kind in "OSUMm" or not port.dtype or port.wrappers:
        raise InputError(f"{place}: only tensors of numbers can be compared, not {port.name!r}.")
    with np.errstate(all="ignore"):
        converted = array.astype(port.dtype) if array.dtype.kind != "c" else array
    return converted if "float" in port.dtype or np.array_equal(converted, array) else array


def _expected(
    graph: LoadedGraph, entries: Sequence[str], folders: Sequence[Path]
) -> tuple[dict[str, Array], list[Path]]:
    """Those of the `entries`, and for other outputs those that the `folders` of inputs hold."""
    ports = {port.name: port for port in graph.outputs}
    found, files = list[tuple[str | None, Array, Path]](), []
    for entry in entries:
        name, text = _split(entry, list(ports), "=")
        if name is None and "=" in entry and not Path(entry).exists():
            raise _unknown("--expected", entry.partition("=")[0], list(ports), "output")
        files.append(path := Path(text))
        if not (held := list(_outputs(graph, path))):
            raise InputError(f"{path}: it holds no output.")
        found += [(name or inner, array, path) for inner, array in held]
    expected: dict[str, Array] = {}
    for name, array, path in sorted(found, key=lambda entry: entry[0] is None):
        name = name or next((port for port in ports if port not in expected), None)
        if name is None or name in expected:
            raise InputError(f"{path}: {repr(name) if name else 'every output'} is given already.")
        if name not in ports:
            raise _unknown(str(path), name, list(ports), "output")
        expected[name] = _as_output(ports[name], array, path)
    if not any(port.wrappers for port in graph.outputs):
        for folder in folders:
            stored = ((ports[str(name)], array) for name, array in _outputs(graph, folder))
            expected = {p.name: _as_output(p, a, folder) for p, a in stored if p.dtype} | expected
    return expected, files


def _split(entry: str, names: Sequence[str], marks: str) -> tuple[str | None, str]:
    """Names may hold the mark themselves, as in 'input:0'."""
    heads = (f"{name}{mark}" for name in sorted(names, key=len, reverse=True) for mark in marks)
    head = next((head for head in heads if entry.startswith(head)), None)
    return (head[:-1], entry[len(head) :]) if head else (None, entry)


def _unknown(option: str, name: str, known: Sequence[str], kind: str = "input") -> InputError:
    return InputError(f"{option}: the model has no {kind} {name!r}. {suggestion(name, known)}")


def _inputs(graph: LoadedGraph, inputs: Sequence[str]) -> tuple[dict[str, Array], list[Path]]:
    ports = {port.name: port for port in graph.ports}
    arrays: dict[str, Array] = {}
    found, files = list[tuple[str | None, Array, str]](), []
    for entry in inputs:
        name, path = _split(entry, list(ports), "=")
        if name is None and "=" in entry and not Path(entry).exists():
            raise _unknown("--input", entry.partition("=")[0], list(ports))
        files.append(Path(path))
        if not (held := list(_arrays(graph, Path(path)))):
            raise InputError(f"{path}: it holds no input.")
        found += [(name or inner, array, path) for inner, array in held]
    for name, array, path in sorted(found, key=lambda entry: entry[0] is None):
        name = name or next((port for port in ports if port not in arrays), None)
        if name is None or name in arrays:
            raise InputError(f"{path}: {repr(name) if name else 'every input'} is given already.")
        if name in graph.constants and name in _input_names(graph):
            if stored_cases.is_same(array, graph.constants[name]):
                continue
            raise InputError(
                f"{path}: {name!r} differs from the model's initializer of that name, which "
                "check takes as a constant. Leave it out, or store it in the model."
            )
        if name not in ports:
            raise _unknown(path, name, list(ports))
        arrays[name] = _converted(ports[name], array, path)
    return arrays, files


def read(
    graph: LoadedGraph, inputs: Sequence[str], shapes: Sequence[str], outputs: Sequence[str] = ()
) -> Given:
    """Files without a name go to the inputs or outputs that are left, in the model's order."""
    ports = {port.name: port for port in graph.ports}
    arrays, files = _inputs(graph, inputs)
    lacking = [name for name in ports if name not in arrays]
    if outputs and lacking:
        raise InputError(
            f"--expected needs the inputs that the outputs were saved for. Give {lacking[0]!r} "
            "with --input."
        )
    expected, more = _expected(graph, outputs, [] if lacking else list(filter(Path.is_dir, files)))
    dims = sorted({d.dim_param for p in graph.ports for d in p.type.tensor_type.shape.dim} - {""})
    by_input, by_dim = dict[str, list[Shape]](), dict[str, list[int]]()
    for entry in shapes:
        name, text = _split(entry, [*ports, *dims], "=:")
        if name is None and ("=" in entry or len(ports) != 1):
            raise _unknown("--shape", entry.rpartition("=")[0] or entry, [*ports, *dims])
        if (numbers := shape_text.read(text)) is None:
            raise InputError(f"--shape {entry!r}: write INPUT=1x3x224x224 or DIMENSION=16,17.")
        name = name or next(iter(ports))
        if name in arrays and arrays[name].shape != numbers:
            raise InputError(f"--shape {entry!r}: --input gives it {arrays[name].shape}.")
        if name in ports:
            _check_shape(ports[name], numbers, "--shape")
            by_input.setdefault(name, []).append(numbers)
        else:
            by_dim.setdefault(name, []).extend(numbers)
    return Given(arrays, by_input, by_dim, [*files, *more], expected)
