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
from opconform.graph import reading as graph_reading
from opconform.graph import signature, writing
from opconform.graph.graph import OPEN, Node
from opconform.graph.tensors import Array, Tensors
from opconform.model.case import ONE_RUN, Case, Run
from opconform.model.data import Data
from opconform.store import folder
from opconform.store.records import EXPORT_FORMAT, CaseRecord, ExportRecord, ReadingRecord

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


def _model(path: Path, record: CaseRecord) -> tuple[Case, Tensors]:
    """The case, and its constants. The record has the attributes before rounding to float32."""
    try:
        graph = graph_reading.read(onnx.load_model_from_string(_present(path).read_bytes()))
        (written,), given = graph.protos, {port.name: port for port in graph.inputs}
        inputs = tuple(given[name] for name in graph.steps[0].reads)
    except _MALFORMED as error:
        raise damaged(path, f"not a model of one node: {error}") from None
    attributes = _with_floats(record.attributes)
    node = Node(record.op, tuple(written.input), tuple(written.output), attributes)
    try:
        is_same = writing.make_node(node).SerializeToString() == written.SerializeToString()
    except _MALFORMED:
        is_same = False
    has_types = graph.outputs and all(port.dtype for port in (*inputs, *graph.outputs))
    if not (is_same and has_types and graph.opset == record.opset):
        raise damaged(path, f"not the node that {CASE_FILE} beside it describes")
    if not signature.signature(record.op, record.opset):
        raise InputError(f"{path}: {record.op} at opset {record.opset} needs a newer onnx.")
    pinned = re.fullmatch(r"\w+-v\d+-pinned-(.+)-\w+", record.case)
    features = _with_floats(record.features)
    named = (record.invalid, pinned[1] if pinned else None, record.case, features)
    return Case(record.opset, (node,), inputs, graph.outputs, *named), graph.constants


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


def _answer(data_set: Path, reading: ReadingRecord, case: Case) -> Answer:
    if reading.folder is None:
        return None
    here, found = data_set / reading.folder, []
    for number, output in enumerate(case.outputs):
        value = _tensor(here / f"output_{number}.pb", output.dtype)
        found.append((value, _tensor(here / f"bound_{number}.pb", "float64", value.shape)))
    return found


def _record(here: Path) -> CaseRecord:
    return folder.read_record(_present(here / CASE_FILE), CaseRecord)


def _read_folder(here: Path) -> ExportedCase:
    record = _record(here)
    kind = KINDS[bool(record.invalid)]
    if here.parts[-3:] not in [(kind, record.op, name) for name in folder_names(record.case)]:
        raise damaged(here / CASE_FILE, "it describes the case of another folder")
    features = (record.features, *(run.features for run in record.runs))
    if any(isinstance(value, dict) for own in features for value in own.values()):
        raise damaged(here / CASE_FILE, "a feature is no plain value")
    case, constants = _model(here / model_name(record.invalid), record)
    case = _with_runs(case, record, here / CASE_FILE)
    data_sets: dict[Data, list[ExportedData]] = {}
    for number, listed in enumerate(record.data_sets):
        below, runs = here / f"test_data_set_{number}", data_sets.setdefault(listed.data, [])
        fed = [tensor for tensor in case.inputs_at(len(runs)) if not tensor.constant]
        tensors = {
            tensor.name: _tensor(below / f"input_{n}.pb", tensor.dtype, tensor.shape)
            for n, tensor in enumerate(fed)
        }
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
