"""Features: what rules and matrix rows speak of, computed from any concrete node."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from opconform.graph import signature
from opconform.graph.tensors import Array, Tensors
from opconform.model.case import Case, Features
from opconform.spec.expression import Names, Scope
from opconform.spec.functions import Fields
from opconform.spec.limits import MAX_ITEMS
from opconform.spec.spec import Spec
from opconform_reference import Reading

_BASIC = ("opset", "dtype", "rank")


def feature_of(attribute: str) -> str:
    """An attribute's feature has its name, unless a basic feature has that."""
    return f"{attribute}_attribute" if attribute in _BASIC else attribute


def feature_value(attribute: str, value: Any) -> Any:
    """A type is known by its name, and a tensor by its type."""
    if attribute in signature.TYPE_ATTRIBUTES:
        return signature.type_names().get(value)
    return value["dtype"] if isinstance(value, dict) else value


def given_names(spec: Spec) -> set[str]:
    """The names that a trait may use, besides other traits."""
    known = spec.signature
    return {
        *_BASIC,
        "inputs",
        "outputs",
        "resolved",
        "written",
        *map(feature_of, known.attributes),
        *known.inputs,
        *known.outputs,
    }


def feature_names(spec: Spec) -> list[str]:
    public = (name for name in spec.traits if not name.startswith("_"))
    attributes = map(feature_of, spec.signature.attributes)
    return list(dict.fromkeys([*_BASIC, *attributes, *public, "invalid"]))


def default_of(spec: Spec, attribute: str, opset: int, names: Names) -> Any:
    """ONNX's default at this opset, else the spec's, else that of another version."""
    version = signature.signature(spec.op, opset)
    declared = version.attributes.get(attribute) if version else None
    if declared is not None and declared.default is not None:
        return declared.default
    if attribute in spec.defaults:
        return spec.defaults[attribute](names)
    return spec.signature.attributes[attribute].default


def _record(array: Array, constant: bool = False) -> Fields:
    def extreme(pick: Any) -> Any:
        wide = array if array.dtype.kind in "iu" else array.astype(np.float64)
        return pick(wide).item() if array.size else 0

    return Fields(
        shape=list(array.shape),
        size=array.size,
        dtype=lambda: array.dtype.name,
        constant=constant,
        values=lambda: array.ravel()[:MAX_ITEMS].tolist(),
        min=lambda: extreme(np.min),
        max=lambda: extreme(np.max),
        finite=lambda: math.isfinite(extreme(np.min)) and math.isfinite(extreme(np.max)),
        has_zero=lambda: not array.astype(np.float64).all(),
        peak=lambda: float(
            np.abs(np.nan_to_num(array.astype(float), posinf=0, neginf=0)).max(initial=0)
        ),
    )


def feature_scope(spec: Spec, case: Case, tensors: Tensors, reading: Reading) -> Scope:
    """The features of a valid case, on demand. `reading` is the reference's first."""
    (node,) = case.nodes
    version = signature.signature(spec.op, case.opset) or spec.signature
    constants = {tensor.name for tensor in case.inputs if tensor.constant}
    inputs = [_record(tensors[name], name in constants) if name else None for name in node.inputs]
    names = (output.name for output in case.outputs)
    returned = dict(zip(names, reading.outputs or (), strict=True))
    outputs = [
        _record(returned[name].value) if name in returned else Fields(shape=None)
        for name in node.outputs
    ]
    first = tensors[node.inputs[0]] if node.inputs else next(iter(returned.values())).value
    scope = Scope(dict.fromkeys([*spec.signature.inputs, *spec.signature.outputs]), spec.traits)
    scope.update(zip(version.inputs, inputs, strict=False))
    scope.update(zip(version.outputs, outputs, strict=False))
    scope.update(opset=case.opset, invalid=None)
    scope.update(inputs=inputs, outputs=outputs, resolved=Fields(**reading.facts))
    scope.update(written=list(node.attributes))
    basic = {"rank": first.ndim, "dtype": first.dtype.name}
    scope.update({name: value for name, value in basic.items() if name not in spec.traits})
    for name in spec.signature.attributes:
        given = node.attributes.get(name)
        value = default_of(spec, name, case.opset, scope) if given is None else given
        scope[feature_of(name)] = feature_value(name, value)
    return scope


def features_in(spec: Spec, scope: Scope) -> Features:
    found = {name: scope[name] for name in feature_names(spec)}
    for name in found.keys() & spec.traits.keys():
        if not isinstance(found[name], bool | int | float | str | None):
            raise spec.traits[name].place.error(f"the trait '{name}' must give one plain value.")
    return found


def invalid_features(case: Case) -> Mapping[str, Any]:
    """An invalid case has no geometry: it is known by the constraint that it breaks."""
    return {"opset": case.opset, "dtype": case.lead.dtype, "invalid": case.invalid}
