"""A case's tensors."""

import base64
import zlib
from enum import StrEnum

import numpy as np

from opconform.graph.graph import Value
from opconform.graph.tensors import Array
from opconform.model import patterns
from opconform.model.case import Case
from opconform.model.recipes import make_data

EXACT_ELEMENTS = 1024


class Data(StrEnum):
    """Each case runs on both. On exact data nothing rounds, so no fault hides in a bound."""

    EXACT = "exact"
    GENERAL = "general"


def data_sets(case: Case) -> tuple[Data, ...]:
    """Exact data add little to a long sum, to a pattern or to a second run, and double the cost."""
    is_plain = len(case.runs) == 1 and not any("+" in (t.data or "") for t in case.inputs)
    # Only the bound of a 16-bit float can hide a small fault on general data.
    is_coarse = case.lead.dtype.endswith("float16")
    has_both = not case.swept or (is_plain and is_coarse and case.size <= EXACT_ELEMENTS)
    return tuple(Data) if has_both else (Data.GENERAL,)


def data_of(case: Case, data: Data | None) -> Data:
    """Those that a judgement names, or else the first on which the case runs."""
    return data or data_sets(case)[0]


def data_key(case: Case, tensor: Value, run: int = 0) -> str | int:
    """A constant is the same in each run, and every other input differs. The data of a swept case
    come from a seed, which is many times quicker."""
    if tensor.seed:
        return tensor.seed + (0 if tensor.constant else run)
    key = f"{case.id}/{tensor.name}{f'/{run}' if run and not tensor.constant else ''}"
    return zlib.crc32(key.encode()) if case.swept else key


def depends_on_data(tensor: Value) -> bool:
    """Whether its exact and its general data can differ."""
    return bool(tensor.data or tensor.stored)


def tensor_of(tensor: Value, key: str | int, data: Data) -> Array:
    if tensor.stored:
        raw = bytearray(base64.b64decode(tensor.stored[data == Data.GENERAL]))
        return np.frombuffer(raw, tensor.dtype).reshape(tensor.shape)
    if tensor.values is not None:
        return np.array(tensor.values, tensor.dtype).reshape(tensor.shape)
    recipe, _, text = str(tensor.data).partition("+")
    values = np.asarray(make_data(recipe, tensor.dtype, tensor.shape, key, data == "exact"))
    if not text:
        return values
    pattern, numbers, axes = patterns.parsed(text)
    return np.asarray(
        patterns.lay(values, axes, int(key), pattern.function, *pattern.arguments, *numbers)
    )


def tensors_of(case: Case, data: Data, run: int = 0) -> dict[str, Array]:
    return {t.name: tensor_of(t, data_key(case, t, run), data) for t in case.inputs_at(run)}
