"""The schema that a spec declares for an operator which ONNX lacks."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from opconform.graph import signature
from opconform.graph.signature import Attribute, Declaration, Parameter, Signature
from opconform.oracle.reference_modules import GROUP, find_reference
from opconform.spec.axes import dtype_name
from opconform.spec.file_format import DeclarationEntry, DeclaredAttribute
from opconform.spec.merging import SpecLayer
from opconform.spec.yaml_file import Place
from opconform_reference.custom import REGISTERED, ReferenceFile
from opconform_reference.evaluation import OPERATORS

_NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_KINDS: Mapping[str, Any] = {"int": int, "float": int | float, "string": str}


def _attribute(entry: DeclaredAttribute, place: Place) -> Attribute:
    kind, is_list = entry.type.removesuffix("s"), entry.type.endswith("s")
    default: Any = entry.default
    if default is not None:
        items = default if isinstance(default, list) else [default]
        if isinstance(default, list) != is_list or not all(
            isinstance(i, _KINDS[kind]) for i in items
        ):
            raise place.error(f"the default {default!r:.60} is not of type {entry.type}.")
        items = [float(np.float32(item)) for item in items] if kind == "float" else items
        default = items if is_list else items[0]
    return Attribute(entry.type.upper(), entry.required, default)


def _parameters(layer: SpecLayer, kind: str) -> dict[str, Parameter]:
    entry: DeclarationEntry = layer.content.declare
    found = {}
    for name, parameter in getattr(entry, kind).items():
        is_named = parameter.type in entry.types
        place = layer.place("declare", *(("types", parameter.type) if is_named else (kind, name)))
        dtypes = {dtype_name(n, place) for n in entry.types.get(parameter.type, [parameter.type])}
        found[name] = Parameter(parameter.type, tuple(sorted(dtypes)), parameter.optional)
    return found


def _reference_file(op: str, place: Place) -> ReferenceFile:
    if "." not in op:
        raise place.error(f"name the operator with its domain, as in com.example.{op}.")
    if found := find_reference(op):
        return found.file
    raise place.error(
        f"the reference has no {op}, so its cases cannot be judged. Write a NumPy function "
        f"under @opconform.testing.reference({op!r}, rtol=..., atol=...). Then name its module "
        f"with --reference, or in the entry point group {GROUP}, or import it in your test."
        + (f" There is one for {', '.join(REGISTERED)}." if REGISTERED else "")
    )


def declaration(op: str, layers: Sequence[SpecLayer]) -> Declaration | None:
    """That of the last layer which has one."""
    layer = next((layer for layer in reversed(layers) if layer.content.declare), None)
    if layer is None:
        return None
    entry: DeclarationEntry = layer.content.declare
    if op in signature.operators():
        raise layer.place("declare").error(f"{op} is ONNX's own, so its schema is known.")
    parts: dict[str, Any] = {**entry.outputs, **entry.inputs, **entry.attributes}
    for name in (*op.split("."), *parts):
        if not _NAME.fullmatch(name):
            raise layer.place("declare").error(
                f"{name!r:.60} is not a name of letters, digits and underscores."
            )
    attributes = {
        name: _attribute(attribute, layer.place("declare", "attributes", name))
        for name, attribute in sorted(entry.attributes.items())
    }
    known = Signature(attributes, _parameters(layer, "inputs"), _parameters(layer, "outputs"))
    meanings = {name: part.meaning for name, part in parts.items() if part.meaning}
    file = None if op in OPERATORS else _reference_file(op, layer.place("op"))
    return Declaration(op, entry.version, entry.opset, known, meanings, tuple(entry.sources), file)
