"""An exported case as one that can be judged: with the very data that its files hold."""

import base64
from collections.abc import Iterator, Mapping
from dataclasses import replace

from opconform.graph import tensor_attribute
from opconform.graph.graph import Value
from opconform.graph.tensors import Array
from opconform.matrix.export.case_files import defined_readings
from opconform.matrix.export.export_folder import ExportedCase
from opconform.model.case import Case
from opconform.model.data import Data, data_key, tensor_of, tensors_of
from opconform.model.recipes import RECIPES
from opconform.oracle.evaluation import NO_RESULT, node_readings
from opconform_reference import InvalidNodeError, Reading

MAX_VALUES = 64
Arrays = Mapping[Data, Array]


def _stored(tensor: Value, arrays: Arrays) -> Value:
    """Where the export has one set of data, it serves as both."""
    both = (arrays.get(data, next(iter(arrays.values()))) for data in Data)
    texts = tuple(base64.b64encode(array.tobytes()).decode() for array in both)
    return replace(tensor, data="file", values=None, stored=texts)


def _descriptions(tensor: Value, arrays: Arrays, namesake: Case | None) -> Iterator[Value]:
    """Short ways to state a tensor, the likeliest first. They keep results and scripts small."""
    for given in namesake.inputs if namesake else ():
        if replace(given, data=None, values=None) == tensor:
            yield given
    if tensor.size <= MAX_VALUES and not tensor.dtype.startswith("complex"):
        values = tensor_attribute.from_array(next(iter(arrays.values())))["values"]
        yield replace(tensor, values=tuple(values))
    yield from (replace(tensor, data=recipe) for recipe in RECIPES)


def _gives(tensor: Value, key: str | int, arrays: Arrays) -> bool:
    try:
        return all(tensor_of(tensor, key, d).tobytes() == a.tobytes() for d, a in arrays.items())
    except NO_RESULT:
        return False


def _readings(case: Case, data: Data) -> list[Reading]:
    try:
        return defined_readings(case, tensors_of(case, data))
    except NO_RESULT:
        return []


def _is_forbidden(case: Case) -> bool:
    try:
        next(node_readings(case, tensors_of(case, Data.EXACT)))
    except NO_RESULT as error:
        return isinstance(error, InvalidNodeError)
    return False


def restored(exported: ExportedCase, namesake: Case | None) -> Case | None:
    """None if the reference no longer takes the case for what it was exported as.

    `namesake` is the case that has the same id today. It is believed only where the files agree.
    """
    case, described, stored = exported.case, list[Value](), list[Value]()
    for tensor in case.inputs:
        arrays = {data: found.tensors[tensor.name] for data, found in exported.data_sets.items()}
        key = data_key(case, tensor)
        fitting = (t for t in _descriptions(tensor, arrays, namesake) if _gives(t, key, arrays))
        described.append(next(fitting, None) or _stored(tensor, arrays))
        if Data.EXACT not in arrays:
            stored.append(_stored(tensor, arrays) if described[-1].data else described[-1])
    case = replace(case, inputs=tuple(described))
    if stored and _readings(case, Data.EXACT):
        # The engine was never given the exact data that the recipes make.
        case = replace(case, inputs=tuple(stored))
    # As text, since NaN differs from itself.
    if namesake and repr((case.nodes, case.inputs)) == repr((namesake.nodes, namesake.inputs)):
        return replace(namesake, features=case.features)
    if case.invalid:
        return case if _is_forbidden(case) else None
    readings = _readings(case, Data.GENERAL) or _readings(case, Data.EXACT)
    disputes = tuple(sorted({name for reading in readings for name in reading.choices}))
    return replace(case, disputes=disputes) if readings else None
