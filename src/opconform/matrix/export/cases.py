"""An exported case as one that can be judged: with the very data that its files hold."""

import base64
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from opconform.graph import tensor_attribute
from opconform.graph.graph import Value
from opconform.graph.tensors import Array
from opconform.matrix.export.case_files import defined_readings
from opconform.matrix.export.export_folder import ExportedCase
from opconform.model.case import Case
from opconform.model.data import Data, data_key, data_sets, tensor_of, tensors_of
from opconform.model.recipes import RECIPES
from opconform.oracle.evaluation import NO_RESULT, node_readings, trace
from opconform.oracle.user_operator import raise_if_users
from opconform.spec import tiers
from opconform.spec.loader import load_specs
from opconform_reference import InvalidNodeError, Reading

MAX_VALUES = 64
Arrays = Mapping[Data, Array]
InRuns = Sequence[Value]
"""One input, as it is in each run."""


def _stored(tensor: Value, arrays: Arrays) -> Value:
    """Where the export has one set of data, it serves as both."""
    both = (arrays.get(data, next(iter(arrays.values()))) for data in Data)
    texts = tuple(base64.b64encode(array.tobytes()).decode() for array in both)
    return replace(tensor, data="file", values=None, stored=texts)


def _in_runs(case: Case) -> list[InRuns]:
    return list(zip(*map(case.inputs_at, range(len(case.runs))), strict=True))


def _with_inputs(case: Case, inputs: Sequence[InRuns]) -> Case:
    runs = []
    for n, run in enumerate(case.runs):
        given = {t[n].name: t[n].stored or t[n].values for t in inputs if n and not t[n].constant}
        runs.append(replace(run, values={name: v for name, v in given.items() if v is not None}))
    return replace(case, inputs=tuple(tensor[0] for tensor in inputs), runs=tuple(runs))


def _descriptions(
    tensor: InRuns, arrays: Sequence[Arrays], namesake: Case | None, recipe: str | None
) -> Iterator[InRuns]:
    """Short ways to state a tensor, the likeliest first. They keep results and scripts small."""
    for given in _in_runs(namesake) if namesake else ():
        if [replace(t, data=None, values=None) for t in given] == list(tensor):
            yield given
    if recipe:
        yield [replace(t, data=recipe) for t in tensor]
    if all(t.size <= MAX_VALUES and not t.dtype.startswith("complex") for t in tensor):
        values = (tensor_attribute.from_array(next(iter(a.values())))["values"] for a in arrays)
        yield [t.given(own) for t, own in zip(tensor, values, strict=True)]
    yield from ([replace(t, data=other) for t in tensor] for other in RECIPES)


def _gives(case: Case, tensor: InRuns, arrays: Sequence[Arrays]) -> bool:
    try:
        return all(
            tensor_of(own, data_key(case, own, run), data).tobytes() == array.tobytes()
            for run, own in enumerate(tensor)
            for data, array in arrays[run].items()
        )
    except NO_RESULT:
        return False


def _readings(case: Case, data: Data) -> list[Reading]:
    """Those of all runs, without their outputs, or none if one run has no result."""
    found = []
    for run in range(len(case.runs)):
        try:
            readings = defined_readings(case, tensors_of(case, data, run))
        except NO_RESULT as error:
            raise_if_users(error)
            return []
        if not readings:
            return []
        found += [replace(reading, outputs=None) for reading in readings]
    return found


def _content(case: Case) -> str:
    """As text, since NaN differs from itself."""
    return repr(
        (case.nodes, _in_runs(case), len(case.runs), case.repeats, case.swept, case.containers)
    )


def _is_forbidden(case: Case) -> bool:
    try:
        next(node_readings(case, tensors_of(case, Data.EXACT)))
    except NO_RESULT as error:
        raise_if_users(error)
        return isinstance(error, InvalidNodeError)
    return False


def _unusual(case: Case) -> set[str]:
    """An export of an early release does not say."""
    if isinstance(stated := case.features.get("unusual"), list):
        return set(map(str, stated))
    data = Data.GENERAL if _readings(case, Data.GENERAL) else Data.EXACT
    runs = (trace(case, tensors_of(case, data, run)).values for run in range(len(case.runs)))
    return tiers.unusual(case, runs, load_specs().get)


def restored(exported: ExportedCase, namesake: Case | None) -> Case | None:
    """None if the reference no longer takes the case for what it was exported as.

    `namesake` is the case that has the same id today. It is believed only where the files agree.
    """
    case, described, stored = exported.case, list[InRuns](), list[Iterable[Value]]()
    lacks_exact = Data.EXACT not in exported.data_sets
    for tensor in _in_runs(case):
        name, sets = tensor[0].name, exported.data_sets.items()
        arrays = [{d: runs[n].tensors[name] for d, runs in sets} for n in range(len(tensor))]
        short = _descriptions(tensor, arrays, namesake, exported.recipes.get(name))
        fitting = next((t for t in short if _gives(case, t, arrays)), None)
        described.append(fitting or list(map(_stored, tensor, arrays)))
        stored.append(map(_stored, tensor, arrays) if described[-1][0].data else described[-1])
    case = _with_inputs(case, described)
    if lacks_exact and Data.EXACT in data_sets(case) and _readings(case, Data.EXACT):
        # The engine was never given the exact data that the recipes make.
        case = _with_inputs(case, list(map(list, stored)))
    if namesake and _content(case) == _content(namesake):
        pairs = zip(namesake.runs, case.runs, strict=True)
        runs = tuple(replace(run, features=own.features) for run, own in pairs)
        return replace(namesake, features=case.features, runs=runs).with_tier(namesake.unusual)
    if case.invalid:
        return case.with_tier() if _is_forbidden(case) else None
    readings = _readings(case, Data.GENERAL) or _readings(case, Data.EXACT)
    disputes = tuple(sorted({name for reading in readings for name in reading.choices}))
    return replace(case, disputes=disputes).with_tier(_unusual(case)) if readings else None
