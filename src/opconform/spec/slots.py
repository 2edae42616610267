"""Compiling the entries of inputs and outputs."""

from collections.abc import Mapping
from typing import TypeVar

from opconform.graph import signature
from opconform.graph.signature import Signature
from opconform.model.recipes import RECIPES
from opconform.spec import expression
from opconform.spec.file_format import InputEntry, OutputEntry
from opconform.spec.merging import SpecEntry
from opconform.spec.spec import Slot

ORDINALS = ("first", "second", "third")
T = TypeVar("T")


def compile_slot(
    name: str, source: InputEntry | OutputEntry, entry: SpecEntry, *below: str
) -> Slot:
    fields = {}
    for field, value in source.model_dump(exclude_unset=True).items():
        place = entry.place(*below, field)
        if field == "constant" and value == "either":
            value = f"{name}_constant"
        is_name = (field == "data" and value in RECIPES) or (
            field == "dtype" and str(value).lower() in signature.dtypes()
        )
        fields[field] = (expression.literal if is_name else expression.parse)(value, place)
    return Slot(fields, entry.place(*below))


def by_onnx_name(entries: Mapping[str, T], known: Signature) -> dict[str, T]:
    """A table's operators call their inputs by different names, so it calls them by position."""
    names = dict(zip(ORDINALS, known.inputs, strict=False))
    return {names.get(name, name): entry for name, entry in entries.items()}
