"""Folders in ONNX's test-data layout: a model beside `test_data_set_N/`."""

import itertools
import json
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import onnx
from onnx import GraphProto, ModelProto, TypeProto, ValueInfoProto

from opconform.errors import InputError
from opconform.generate.case_search import DATA_SET, CaseFolder
from opconform.graph import onnx_file
from opconform.graph.graph import SEQUENCE, Value
from opconform.graph.reading import read_given, read_port
from opconform.graph.signature import type_names
from opconform.graph.tensors import Array, Tensors
from opconform.graph.value_file import read_value
from opconform.model.case import Case, Run
from opconform.spec import tiers
from opconform.spec.loader import load_specs
from opconform_reference.containers import CONTAINERS, tensors_in

CASE_FILE = "case.json"
MAX_REPEATS = 1000


@dataclass(frozen=True)
class DataSet:
    tensors: Tensors
    outputs: Sequence[Array]


@dataclass(frozen=True)
class StoredCase:
    """The `data_sets` are the case's runs. `obstacle` says why it cannot be handed to a worker, if
    it cannot. `states_runs` if its folder says that the data sets belong on one prepared model."""

    case: Case
    model: bytes
    data_sets: Sequence[DataSet]
    obstacle: str = ""
    states_runs: bool = False


@dataclass(frozen=True)
class StoredTensor:
    file: Path
    name: str
    array: Array


def _numbered(folder: Path, pattern: str) -> list[Path]:
    try:
        matches = [(re.fullmatch(pattern, path.name), path) for path in folder.iterdir()]
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}.") from None
    return [path for _, path in sorted((int(match[1]), path) for match, path in matches if match)]


def stored_tensors(folder: Path, kind: str, ports: Sequence[Value] = ()) -> list[StoredTensor]:
    """The files `KIND_N.pb`, in the order of their numbers.

    A file does not tell whether it holds a container. The port at its position does.
    """
    files = _numbered(folder, rf"{kind}_(\d+)\.pb")
    if len(files) != len(ports):
        ports = [port for port in ports if not port.constant]
    pairs = itertools.zip_longest(files, ports[: len(files)])
    return [StoredTensor(file, *read_value(file, port)) for file, port in pairs]


def by_position(tensors: Sequence[StoredTensor], names: Sequence[str]) -> dict[int, StoredTensor]:
    """Each tensor under its position among `names`: that of its name, or else its own."""
    placed: dict[int, StoredTensor] = {}
    for number, tensor in enumerate(tensors):
        # A model may list one output twice.
        moves = tensor.name in names and tensor.name not in names[number : number + 1]
        position = names.index(tensor.name) if moves else number
        if (first := placed.setdefault(position, tensor)) is not tensor:
            both = (
                f"{t.file.name} (by its {'name' if t.name in names else 'position'})"
                for t in (first, tensor)
            )
            raise InputError(
                f"{tensor.file.parent}: {' and '.join(both)} both stand for {names[position]!r}. "
                f"Give the tensors the model's names ({', '.join(names)}), or no names."
            )
    return placed


def read_tensors(
    folder: Path, kind: str, names: Sequence[str] = (), ports: Sequence[Value] = ()
) -> list[Array]:
    """In the order of `names` if there is one tensor for each, and else in that of the files."""
    tensors = stored_tensors(folder, kind, ports)
    placed = by_position(tensors, names if len(names) == len(tensors) else ())
    return [placed[position].array for position in sorted(placed)]


def _miscounted(folder: Path, kind: str, names: Sequence[str], stored: int) -> InputError:
    return InputError(
        f"{folder}: the model has {len(names)} {kind}s, but {stored} are stored. "
        f"Its {kind}s are: {', '.join(names) or 'none'}."
    )


def is_same(first: Array, second: Array) -> bool:
    alike = (first.dtype, first.shape) == (second.dtype, second.shape)
    return alike and first.tobytes() == second.tobytes()


def named_inputs(
    tensors: Sequence[StoredTensor], graph: GraphProto, constants: Collection[str]
) -> dict[str, StoredTensor]:
    """The input that each tensor stands for. Some inputs may be left without one.

    An input that has an initializer takes a tensor that bears its name. It takes one by position
    only if there is one for every input.
    """
    names = [port.name for port in graph.input]
    optional = [name for name in names if name in constants]
    if len(tensors) != len(names):
        tensors = sorted(tensors, key=lambda tensor: tensor.name in optional)
        stated = {tensor.name for tensor in tensors}
        required = [name for name in names if name not in constants]
        if (count := sum(tensor.name not in optional for tensor in tensors)) > len(required):
            raise _miscounted(tensors[0].file.parent, "input", required, count)
        names = [*required, *(name for name in optional if name in stated)]
    return {names[position]: tensor for position, tensor in by_position(tensors, names).items()}


def _check_type(port: ValueInfoProto, tensor: StoredTensor) -> None:
    """An engine that refuses inputs which contradict the model is not at fault."""
    declared, wrappers = port.type, read_port(port).wrappers
    if (isinstance(tensor.array, CONTAINERS) and not wrappers) or (
        SEQUENCE in wrappers and not isinstance(tensor.array, CONTAINERS)
    ):
        raise InputError(
            f"{tensor.file}: it stands for {port.name!r}, which is of another kind. "
            "Number the files as the model orders its inputs."
        )
    for wrapper in wrappers:
        declared = getattr(declared, f"{wrapper}_type").elem_type
    for array in tensors_in(tensor.array):
        _check_tensor(port, declared.tensor_type, tensor, array)


def _check_tensor(
    port: ValueInfoProto, kind: TypeProto.Tensor, tensor: StoredTensor, array: Array
) -> None:
    same_type = kind.elem_type == onnx.helper.np_dtype_to_tensor_dtype(array.dtype)
    if not same_type or not onnx_file.has_shape(kind, array.shape):
        dtype = type_names().get(kind.elem_type, f"type {kind.elem_type}")
        sizes = str(tuple(onnx_file.fixed_sizes(kind))).replace("None", "?")
        raise InputError(
            f"{tensor.file}: the input {port.name!r} is {array.dtype} {array.shape}, unlike the "
            f"model's {dtype} {sizes if kind.HasField('shape') else 'of any shape'}."
        )


def _data_set(folder: Path, graph: GraphProto, constants: Mapping[str, Array]) -> DataSet:
    """Its tensors are the inputs that are stored and differ from the model's initializers."""
    ports = [replace(read_port(port), constant=port.name in constants) for port in graph.input]
    stored = named_inputs(stored_tensors(folder, "input", ports), graph, constants)
    required = [port.name for port in graph.input if port.name not in constants]
    if (count := len(stored.keys() - constants.keys())) != len(required):
        raise _miscounted(folder, "input", required, count)
    tensors = {}
    for port in (port for port in graph.input if port.name in stored):
        array = stored[port.name].array
        if port.name not in constants or not is_same(array, constants[port.name]):
            _check_type(port, stored[port.name])
            tensors[port.name] = array
    names = [port.name for port in graph.output]
    outputs = read_tensors(folder, "output", names, list(map(read_port, graph.output)))
    if len(outputs) != len(names):
        raise _miscounted(folder, "output", names, len(outputs))
    for name in (n for n, array in zip(names, outputs, strict=True) if array.dtype == object):
        raise InputError(f"{folder}: the output {name!r} is stored as text, unlike the model's.")
    return DataSet(tensors, outputs)


def _for_engines(model: ModelProto, fed: Collection[str]) -> ModelProto:
    """Changes the model where an engine could rightly read it otherwise than the stored case.

    Few engines let an input replace an initializer, and ONNX gives a negative size no meaning.
    """
    graph = model.graph
    for position in reversed(range(len(graph.initializer))):
        if graph.initializer[position].name in fed:
            del graph.initializer[position]
    for port in (*graph.input, *graph.output, *graph.value_info):
        for dim in port.type.tensor_type.shape.dim:
            if dim.dim_value < 0:
                dim.ClearField("dim_value")
    return model


def _repeats(path: Path) -> int | None:
    """None unless an export states the case's runs. Any other file of this name is the user's."""
    try:
        record = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return None
    if not (isinstance(record, dict) and record.keys() >= {"case", "data_sets", "runs"}):
        return None
    repeats = record.get("repeats", 0)
    if not (isinstance(repeats, int) and 0 <= repeats <= MAX_REPEATS):
        raise InputError(f"{path}: 'repeats' must be a whole number from 0 to {MAX_REPEATS}.")
    return repeats


def _with_runs(case: Case, data_sets: Sequence[DataSet]) -> Case:
    """A run for each data set. An axis whose size differs among them is symbolic."""
    inputs, sizes = [], [dict[str, int]() for _ in data_sets]
    for tensor in case.inputs:
        shapes = [] if tensor.wrappers else [own.tensors[tensor.name].shape for own in data_sets]
        symbolic = []
        for axis, lengths in enumerate(zip(*shapes, strict=False)):
            if len(set(lengths)) > 1:
                symbolic.append((axis, name := f"{tensor.name}[{axis}]"))
                for own, length in zip(sizes, lengths, strict=True):
                    own[name] = length
        inputs.append(replace(tensor, symbolic=tuple(symbolic)))
    return replace(case, inputs=tuple(inputs), runs=tuple(map(Run, sizes)))


def unreadable(folder: CaseFolder, cause: str) -> StoredCase:
    return StoredCase(Case(0, (), (), (), id=folder.name), b"", (), cause)


def load(folder: CaseFolder) -> StoredCase:
    if folder.problem:
        raise InputError(folder.problem)
    path = folder.path / folder.model
    model = onnx_file.read_model(path)[0]
    loaded = read_given(model, path)
    graph, opset, nodes, constants = model.graph, loaded.opset, loaded.nodes, loaded.constants
    if not all(port.dtype for port in (*loaded.inputs, *loaded.outputs)):
        obstacle = "an input or output does not hold tensors of numbers"
        return StoredCase(
            Case(opset, nodes, (), (), id=folder.name).with_tier(["other_type"]), b"", (), obstacle
        )
    sources = filter(Path.is_dir, _numbered(folder.path, DATA_SET))
    if not (stored := [_data_set(source, graph, constants) for source in sources]):
        raise InputError(f"{folder.path}: no test_data_set_0 beside {folder.model}.")
    # An input that one data set replaces is fed in all, and in the model's order.
    fed = [port.name for port in graph.input if any(port.name in s.tensors for s in stored)]
    data_sets = [DataSet({**constants, **s.tensors}, s.outputs) for s in stored]
    first, wrappers = data_sets[0], loaded.wrappers
    arrays = ((name, first.tensors[name]) for name in dict.fromkeys([*fed, *constants]))
    inputs = tuple(
        Value(name, array.dtype.name, (), wrappers=wrappers[name])
        if name in wrappers
        else Value(name, array.dtype.name, array.shape, name not in fed)
        for name, array in arrays
        if array.dtype != np.dtype(object)
    )
    expected = zip(graph.output, first.outputs, strict=True)
    outputs = tuple(
        Value.of_rank(port.name, array.dtype.name, len(array.shape), wrappers.get(port.name, ()))
        for port, array in expected
    )
    repeats = _repeats(folder.path / CASE_FILE)
    case = Case(opset, nodes, inputs, outputs, id=folder.name, repeats=repeats or 0)
    runs = (
        {**s.tensors, **dict(zip(case.output_names, s.outputs, strict=True))} for s in data_sets
    )
    case = case.with_tier(tiers.unusual(case, runs, load_specs().get))
    raw = onnx_file.serialized(_for_engines(model, fed), path)
    return StoredCase(_with_runs(case, data_sets), raw, data_sets, states_runs=repeats is not None)
