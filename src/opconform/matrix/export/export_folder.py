"""Reading the cases of an export, and telling a whole one from a damaged one."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import numpy_helper

from opconform.engines.recorded import CASE_FILE, folder_names, model_name
from opconform.errors import InputError
from opconform.generate.graphs.parts import GRAPHS
from opconform.graph import reading as graph_reading
from opconform.graph import writing
from opconform.graph.graph import OPEN, Graph, Node, Value
from opconform.graph.tensors import Array, Tensors
from opconform.graph.value_file import read_value
from opconform.model import boundary
from opconform.model.case import ONE_RUN, Case, Run
from opconform.model.data import Data
from opconform.spec.loader import signature_of
from opconform.store import folder
from opconform.store.records import (
    EXPORT_FORMAT,
    CaseRecord,
    ExportedNode,
    ExportRecord,
    ReadingRecord,
)
from opconform_reference.containers import EmptyOptional, tensors_in

EXPORT = "export.json"
KINDS = ("cases", "invalid")
_MALFORMED = (*graph_reading.DAMAGED, LookupError)
Answer = Sequence[tuple[Array, Array]] | None
"""The value and the bound of each output under one reading, or None if it allows a refusal."""


@dataclass(frozen=True)
class ExportedData:
    tensors: Tensors
    answers: Sequence[Answer]


@dataclass(frozen=True)
class ExportedCase:
    """The inputs of `case` have neither values nor a recipe: their data are in `data_sets`, which
    has an entry for each run. `recipes` are said to have made them."""

    folder: Path
    case: Case
    data_sets: Mapping[Data, Sequence[ExportedData]]
    recipes: Mapping[str, str]


def read_export_record(root: Path) -> ExportRecord:
    return folder.read_record(root / EXPORT, ExportRecord, EXPORT_FORMAT)


def damaged(path: Path, cause: str) -> InputError:
    return InputError(f"{path}: damaged ({cause}). Restore it, or export again.")


def _present(path: Path) -> Path:
    if not path.is_file():
        raise InputError(f"{path}: the file is missing. Restore it, or export again.")
    return path


def _with_floats(value: Any) -> Any:
    """JSON has no NaN and no infinity, so a record holds them as text."""
    if isinstance(value, dict):
        return {key: _with_floats(entry) for key, entry in value.items()}
    if isinstance(value, list):
        return list(map(_with_floats, value))
    return float(value) if value in ("NaN", "Infinity", "-Infinity") else value


def require_spec(op: str, path: Path) -> None:
    """For an operator that is not known. One with a domain is a user's."""
    if "." in op:
        raise InputError(f"{path}: no spec declares {op!r}. Add its --specs and --reference.")


def _case(graph: Graph, record: CaseRecord, path: Path, **fields: Any) -> Case:
    for op in (node.op for node in graph.every_node() if not signature_of(node.op, record.opset)):
        require_spec(op, path)
        raise InputError(f"{path}: {op} at opset {record.opset} needs a newer onnx.")
    pinned = re.fullmatch(r"[\w.]+-v\d+-pinned-(.+)-\w+", record.case)
    named = {"invalid": record.invalid, "pinned": pinned[1] if pinned else None, "id": record.case}
    return Case.of(graph, **named, features=_with_floats(record.features), **fields)


def _members(path: Path, port: Value, names: Sequence[str] | None) -> dict[str, Array]:
    """The tensors of a container, which must be as many as its record says."""
    value = _value(path, port)
    if isinstance(value, EmptyOptional) != (names is None) or len(tensors_in(value)) != len(
        names or ()
    ):
        raise damaged(path, f"it does not hold the tensors that {CASE_FILE} lists")
    return dict(zip(names or (), tensors_in(value), strict=True))


def _nested_model(path: Path, record: CaseRecord) -> tuple[Case, Tensors]:
    """The tensors of a container have their sizes in its files alone."""
    try:
        graph = graph_reading.read(onnx.load_model_from_string(_present(path).read_bytes()))
        given, nodes = {port.name: port for port in graph.inputs}, list[Node]()
        ports = graph.inputs[: len(record.containers)]
        if [port.name for port in graph.inputs if port.wrappers] != list(record.containers):
            raise ValueError("it has other containers")
        for number, port in enumerate(ports):
            files = [
                path.parent / f"test_data_set_{n}/input_{number}.pb"
                for n in range(len(record.runs) or 1)
            ]
            runs = [_members(file, port, record.containers[port.name]) for file in files]
            nodes += boundary.packing(port, record.containers[port.name])
            given |= {name: _member(name, [run[name] for run in runs], record) for name in runs[0]}
        inputs = tuple(given[name] for name in record.tensors or ())
        whole = Graph(graph.opset, (*nodes, *graph.nodes), inputs, graph.outputs)
        case = _case(whole, record, path, tested=record.op, containers=tuple(record.containers))
        is_same = (
            boundary.as_fed(case).inputs[: len(ports)] == ports and graph.opset == record.opset
        )
        if not (is_same and case.node and case.depends_on and graph.outputs):
            raise ValueError("it has other inputs, outputs or another opset")
        if not all(port.dtype for port in (*inputs, *graph.outputs)):
            raise ValueError("an input or output has no type")
    except _MALFORMED as error:
        raise damaged(
            path, f"not the model that {CASE_FILE} beside it describes: {error}"
        ) from None
    return case, graph.constants


def _member(name: str, arrays: Sequence[Array], record: CaseRecord) -> Value:
    """A size that differs among the runs belongs to the dimension that has these sizes."""
    first, names = arrays[0], record.runs[0].sizes if record.runs else {}
    dimensions = {tuple(run.sizes[own] for run in record.runs): own for own in names}
    sizes = enumerate(zip(*(array.shape for array in arrays), strict=True))
    symbolic = tuple((axis, dimensions[own]) for axis, own in sizes if len(set(own)) > 1)
    return Value(name, first.dtype.name, first.shape, symbolic=symbolic)


def _model(path: Path, record: CaseRecord) -> tuple[Case, Tensors]:
    """The case, and its constants. The record has the attributes before rounding to float32."""
    if record.tensors is not None:
        return _nested_model(path, record)
    listed = record.nodes or [ExportedNode(op=record.op, attributes=record.attributes)]
    try:
        graph = graph_reading.read(onnx.load_model_from_string(_present(path).read_bytes()))
        pairs = list(zip(listed, graph.protos, strict=True))
        given = {port.name: port for port in graph.inputs}
        order = given if record.nodes else graph.steps[0].reads
        inputs = tuple(replace(given[name], seed=record.seeds.get(name, 0)) for name in order)
    except _MALFORMED as error:
        wanted = f"{len(listed)} nodes" if listed[1:] else "one node"
        raise damaged(path, f"not a model of {wanted}: {error}") from None
    nodes = tuple(
        Node(said.op, tuple(written.input), tuple(written.output), _with_floats(said.attributes))
        for said, written in pairs
    )
    try:
        is_same = all(
            writing.make_node(node).SerializeToString() == written.SerializeToString()
            for node, written in zip(nodes, graph.protos, strict=True)
        )
    except _MALFORMED:
        is_same = False
    has_types = graph.outputs and all(port.dtype for port in (*inputs, *graph.outputs))
    if not (is_same and has_types and graph.opset == record.opset):
        what = "graph" if record.nodes else "node"
        raise damaged(path, f"not the {what} that {CASE_FILE} beside it describes")
    whole = Graph(record.opset, nodes, inputs, graph.outputs)
    return _case(whole, record, path, source=GRAPHS if record.nodes else ""), graph.constants


def _with_runs(case: Case, record: CaseRecord, path: Path) -> Case:
    """Its inputs get the sizes of the first run."""
    runs = tuple(Run(run.sizes, features=_with_floats(run.features)) for run in record.runs)
    kinds = [listed.data for listed in record.data_sets]
    if runs and kinds != kinds[:1] * len(runs):
        raise damaged(path, "its runs are not its data sets")
    if not runs and len(set(kinds)) < len(kinds):
        raise damaged(path, "it has several data sets of one kind, but no runs")
    case = replace(case, runs=runs or ONE_RUN, repeats=record.repeats, swept=record.swept)
    if any(OPEN in t.shape for run in range(len(case.runs)) for t in case.inputs_at(run)):
        raise damaged(path, "it lacks the size of a dimension that the model leaves open")
    return replace(case, inputs=case.inputs_at(0))


def _tensor(path: Path, dtype: str, shape: tuple[int, ...] | None = None) -> Array:
    try:
        array = numpy_helper.to_array(onnx.load_tensor_from_string(_present(path).read_bytes()))
    except _MALFORMED as error:
        raise damaged(path, f"not an ONNX tensor: {error}") from None
    if array.dtype != np.dtype(dtype) or shape not in (None, array.shape):
        wanted = dtype if shape is None else f"{dtype} {shape}"
        raise damaged(path, f"it holds {array.dtype} {array.shape}, and not {wanted}")
    return array


def _value(path: Path, port: Value) -> Array:
    """Of a container."""
    try:
        value = read_value(_present(path), port)[1]
    except InputError as error:
        raise damaged(path, str(error).removeprefix(f"{path}: ").rstrip(".")) from None
    if any(tensor.dtype != np.dtype(port.dtype) for tensor in tensors_in(value)):
        raise damaged(path, f"it holds other tensors than {port.dtype}")
    return value


def _inputs(data_set: Path, case: Case, run: int) -> Tensors:
    given, found = case.inputs_at(run), dict[str, Array]()
    fed = (
        port for port in boundary.as_fed(replace(case, inputs=given)).inputs if not port.constant
    )
    for number, port in enumerate(fed):
        path = data_set / f"input_{number}.pb"
        if not port.wrappers:
            found[port.name] = _tensor(path, port.dtype, port.shape)
            continue
        found |= _members(path, port, boundary.contents(case, port.name)[1])
        if any(found[t.name].shape != t.shape for t in given if t.name in found):
            raise damaged(path, "its tensors have other sizes than its run")
    return found


def _answer(data_set: Path, reading: ReadingRecord, case: Case) -> Answer:
    if reading.folder is None:
        return None
    here, found = data_set / reading.folder, []
    for number, output in enumerate(case.outputs):
        paths = here / f"output_{number}.pb", here / f"bound_{number}.pb"
        if output.wrappers:
            value, bound = (
                _value(paths[0], output),
                _value(paths[1], replace(output, dtype="float64")),
            )
            if bound.shape != value.shape:
                raise damaged(paths[1], f"it has other shapes than {paths[0].name}")
        else:
            value = _tensor(paths[0], output.dtype)
            bound = _tensor(paths[1], "float64", value.shape)
        found.append((value, bound))
    return found


def _record(here: Path) -> CaseRecord:
    return folder.read_record(_present(here / CASE_FILE), CaseRecord)


def _read_folder(here: Path) -> ExportedCase:
    record = _record(here)
    kind, op = KINDS[bool(record.invalid)], GRAPHS if record.nodes else record.op
    if here.parts[-3:] not in [(kind, op, name) for name in folder_names(record.case)]:
        raise damaged(here / CASE_FILE, "it describes the case of another folder")
    features = (record.features, *(run.features for run in record.runs))
    if any(isinstance(value, dict) for own in features for value in own.values()):
        raise damaged(here / CASE_FILE, "a feature is no plain value")
    case, constants = _model(here / model_name(record.invalid), record)
    case = _with_runs(case, record, here / CASE_FILE)
    data_sets: dict[Data, list[ExportedData]] = {}
    for number, listed in enumerate(record.data_sets):
        below, runs = here / f"test_data_set_{number}", data_sets.setdefault(listed.data, [])
        tensors = _inputs(below, case, len(runs))
        answers = [_answer(below, reading, case) for reading in listed.readings]
        runs.append(ExportedData({**tensors, **constants}, answers))
    return ExportedCase(here, case, data_sets, record.recipes)


def read_case(root: Path, op: str, case_id: str) -> ExportedCase | None:
    """None if its folder is not there."""
    for parent in (root / kind / op for kind in KINDS):
        first, general = (parent / name for name in folder_names(case_id))
        if first.is_dir():
            found = _read_folder(first)
            more = _read_folder(general).data_sets if general.is_dir() else {}
            if any(len(runs) != len(found.case.runs) for runs in more.values()):
                raise damaged(general / CASE_FILE, f"it has other runs than {first.name}")
            return replace(found, data_sets={**found.data_sets, **more})
    return None


def ids_in(root: Path, op: str) -> Iterator[str]:
    """Of the cases that have a folder. One that a user has added or renamed is not among them."""
    for here in (path for kind in KINDS for path in sorted((root / kind / op).glob("*"))):
        if re.fullmatch(rf"{op}-v\d+-\S*-[0-9a-f]{{10}}(-general)?", here.name) and here.is_dir():
            if here.name not in folder_names(case_id := _record(here).case):
                raise damaged(here / CASE_FILE, "it describes the case of another folder")
            yield case_id
