"""A case's tensors."""

import base64
from enum import StrEnum

import numpy as np

from opconform.graph.graph import Value
from opconform.graph.tensors import Array
from opconform.model.case import Case
from opconform.model.recipes import make_data


class Data(StrEnum):
    """Each case runs on both. On exact data nothing rounds, so no fault hides in a bound."""

    EXACT = "exact"
    GENERAL = "general"


def data_key(case: Case, tensor: Value, run: int = 0) -> str:
    """A constant is the same in each run, and every other input differs."""
    return f"{case.id}/{tensor.name}{f'/{run}' if run and not tensor.constant else ''}"


def depends_on_data(tensor: Value) -> bool:
    """Whether its exact and its general data can differ."""
    return bool(tensor.data or tensor.stored)


def tensor_of(tensor: Value, key: str, data: Data) -> Array:
    if tensor.stored:
        raw = bytearray(base64.b64decode(tensor.stored[data == Data.GENERAL]))
        return np.frombuffer(raw, tensor.dtype).reshape(tensor.shape)
    if tensor.values is not None:
        return np.array(tensor.values, tensor.dtype).reshape(tensor.shape)
    return np.asarray(make_data(str(tensor.data), tensor.dtype, tensor.shape, key, data == "exact"))


def tensors_of(case: Case, data: Data, run: int = 0) -> dict[str, Array]:
    return {t.name: tensor_of(t, data_key(case, t, run), data) for t in case.inputs_at(run)}
