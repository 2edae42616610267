"""A generated case as files in ONNX's test-data layout, with its bounds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import Any

import numpy as np

from opconform.engines.recorded import CASE_FILE, case_folders, model_name
from opconform.engines.session import is_static
from opconform.generate.graphs.parts import GRAPHS
from opconform.graph import writing
from opconform.graph.tensors import Tensors
from opconform.graph.value_file import serialized
from opconform.model import boundary
from opconform.model.case import Case
from opconform.model.data import Data, data_sets, tensors_of
from opconform.oracle.compare import distance, parts_of
from opconform.oracle.evaluation import NO_RESULT
from opconform.oracle.expected import case_readings
from opconform.oracle.user_operator import raise_if_users
from opconform.store.records import (
    CaseRecord,
    DataSetRecord,
    ExportedNode,
    ExportedRun,
    ReadingRecord,
)
from opconform_reference import Output, Reading
from opconform_reference.containers import EmptyOptional, TensorSequence

Files = Iterator[tuple[Path, bytes]]


@dataclass(frozen=True)
class _JudgedData:
    data: Data
    tensors: Tensors
    readings: Sequence[Reading]


def bound_around_stored(output: Output) -> Any:
    """One bound that holds every right answer, measured from the value as it is stored. That of
    a container is one of the same kind."""
    if isinstance(output.value, EmptyOptional):
        return output.value
    if isinstance(output.value, TensorSequence):
        return TensorSequence(map(bound_around_stored, parts_of(output)), "float64")
    stored, limits = output.stored(), output.limits
    gaps = (distance(stored, np.asarray(right)) for right in (output.value, *limits.also))
    widest = reduce(np.maximum, (gap.astype(np.float64) for gap in gaps))
    return np.array(np.broadcast_to(widest + limits.bound, stored.shape))


def defined_readings(case: Case, tensors: Tensors) -> list[Reading]:
    """Every reading of a valid case, or none if these data give it no single result."""
    try:
        readings = list(case_readings(case, tensors))
    except NO_RESULT as error:
        raise_if_users(error)
        return []
    return [] if any(reading.doubts for reading in readings) else readings


def _runs(case: Case, data: Data) -> list[_JudgedData]:
    """Each run on these data, or none if one of them has no result."""
    found = []
    for run in range(len(case.runs)):
        tensors = tensors_of(case, data, run)
        readings = [] if case.invalid else defined_readings(case, tensors)
        if not (readings or case.invalid):
            return []
        found.append(_JudgedData(data, tensors, readings))
    return found


def _groups(case: Case) -> Iterator[list[_JudgedData]]:
    """The data on which `opconform run` judges an engine, with one list for each folder."""
    varies = not case.invalid and any(tensor.data for tensor in case.inputs)
    each = (_runs(case, data) for data in data_sets(case)[: None if varies else 1])
    if not is_static(case) or any(tensor.constant and tensor.data for tensor in case.inputs):
        yield from each
    else:
        yield [data_set for runs in each for data_set in runs]


def _distinct(readings: Sequence[Reading]) -> list[Reading]:
    found: dict[object, Reading] = {}
    for reading in readings:
        key = tuple((o.value.shape, o.value.tobytes()) for o in reading.outputs or ())
        found.setdefault(key, reading)
    return list(found.values())


def _folder(case: Case, folder: Path, group: Sequence[_JudgedData]) -> Files:
    fed = boundary.as_fed(case)
    model = writing.serialize(fed, group[0].tensors)
    yield folder / model_name(case.invalid), model
    listed = []
    for number, data_set in enumerate(group):
        here = folder / f"test_data_set_{number}"
        values = boundary.with_containers(case, data_set.tensors)
        for n, port in enumerate(port for port in fed.inputs if not port.constant):
            yield here / f"input_{n}.pb", serialized(values[port.name], port)
        readings = []
        for position, reading in enumerate(_distinct(data_set.readings)):
            below = f"reading_{position}" if position else "."
            readings.append(
                ReadingRecord(
                    choices=dict(reading.choices), folder=below if reading.outputs else None
                )
            )
            for n, output in enumerate(reading.outputs or ()):
                port = case.outputs[n]
                yield here / below / f"output_{n}.pb", serialized(output.stored(), port)
                yield here / below / f"bound_{n}.pb", serialized(bound_around_stored(output), port)
        listed.append(DataSetRecord(data=data_set.data, readings=readings))
    record = CaseRecord(
        case=case.id,
        op=case.op,
        opset=case.opset,
        attributes=dict(case.attributes),
        invalid=case.invalid,
        features=dict(case.features),
        data_sets=listed,
        runs=[
            ExportedRun(sizes=case.sizes_at(number), features=dict(run.features))
            for number, run in enumerate(() if is_static(case) else case.runs)
        ],
        repeats=case.repeats,
        swept=case.swept,
        recipes={t.name: t.data for t in case.inputs if t.data and case.swept},
        nodes=[
            ExportedNode(op=node.op, attributes=dict(node.attributes))
            for node in (case.nodes if case.source == GRAPHS else ())
        ],
        seeds={t.name: t.seed for t in case.inputs if t.data and t.seed},
        tensors=[tensor.name for tensor in case.inputs] if case.tested else None,
        containers={name: boundary.contents(case, name)[1] for name in case.containers},
    )
    yield folder / CASE_FILE, record.model_dump_json(exclude_defaults=True).encode() + b"\n"


def case_files(case: Case) -> Files:
    """Each file's path in an export, and its content."""
    for folder, group in zip(case_folders(case), filter(None, _groups(case)), strict=False):
        yield from _folder(case, folder, group)
