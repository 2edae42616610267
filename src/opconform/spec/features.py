"""Features: what rules and matrix rows speak of, computed from any concrete node."""

import math
from collections.abc import Collection, Mapping
from typing import Any

import numpy as np

from opconform.errors import InputError
from opconform.graph import signature
from opconform.graph.tensors import Array, Tensors
from opconform.model.case import Case, Features
from opconform.model.patterns import pattern_name
from opconform.spec.expression import Names, Scope
from opconform.spec.functions import Fields
from opconform.spec.limits import MAX_ITEMS
from opconform.spec.spec import Spec
from opconform_reference import Reading

_BASIC = ("opset", "dtype", "rank")
SWEEP_FEATURES = {
    "pattern": "the telling values that an input holds",
    "shared_input": "one tensor is given to two inputs",
    "open_sizes": "the model has symbolic dimensions",
    "run": "the number of the run on one prepared model",
    "resized": "how the inputs' size differs from that in the run before",
}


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
    swept = SWEEP_FEATURES if spec.sweeps else ()
    return list(dict.fromkeys([*_BASIC, *attributes, *public, *swept, "invalid"]))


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
    def wide() -> Array:
        is_plain = array.dtype.kind in "iu" or array.dtype == np.float32
        return array if is_plain else array.astype(np.float64)

    def extreme(pick: Any) -> Any:
        return pick(wide()).item() if array.size else 0

    def is_finite() -> bool:
        return math.isfinite(extreme(np.min)) and math.isfinite(extreme(np.max))

    def peak() -> float:
        if is_finite():
            return float(max(abs(extreme(np.min)), abs(extreme(np.max))))
        return float(np.abs(wide()[np.isfinite(wide())]).max(initial=0))

    return Fields(
        shape=list(array.shape),
        size=array.size,
        dtype=lambda: array.dtype.name,
        constant=constant,
        values=lambda: array.ravel()[:MAX_ITEMS].tolist(),
        min=lambda: extreme(np.min),
        max=lambda: extreme(np.max),
        finite=is_finite,
        has_zero=lambda: not wide().all(),
        peak=peak,
    )


def _sweep_features(case: Case, run: int) -> Features:
    named = list(filter(None, case.nodes[0].inputs))
    now, before = (sum(t.size for t in case.inputs_at(n)) for n in (run, max(0, run - 1)))
    return {
        "pattern": next(filter(None, (pattern_name(t.data) for t in case.inputs)), None),
        "shared_input": len(set(named)) < len(named),
        "open_sizes": any(tensor.symbolic for tensor in case.inputs),
        "run": run + 1,
        "resized": "larger" if now > before else "smaller" if now < before else None,
    }


class _FeatureScope(Scope):
    """A node that lacks one of the `sizes`, as a scalar lacks rows, has None for it."""

    sizes: Collection[str] = ()

    def __missing__(self, name: str) -> Any:
        try:
            return super().__missing__(name)
        except InputError:
            if name not in self.sizes:
                raise
        return None


def feature_scope(
    spec: Spec, case: Case, tensors: Tensors, reading: Reading, run: int = 0
) -> Scope:
    """The features of a valid case in one run, on demand. `reading` is the reference's first."""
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
    ports = dict.fromkeys([*spec.signature.inputs, *spec.signature.outputs])
    scope = _FeatureScope(
        ports | dict(_sweep_features(case, run) if spec.sweeps else {}), spec.traits
    )
    scope.sizes = spec.sizes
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
