"""Features: what rules and matrix rows speak of, computed from any concrete node."""

import math
from collections.abc import Collection, Mapping
from typing import Any

import numpy as np

from opconform.errors import InputError
from opconform.graph import signature
from opconform.graph.graph import OPTIONAL, SEQUENCE, Graph, Node, Value
from opconform.graph.tensors import Array, Tensors
from opconform.model import boundary
from opconform.model.case import Case, Features
from opconform.model.patterns import pattern_name
from opconform.model.tier import TIER_FEATURES
from opconform.oracle.evaluation import trace
from opconform.spec.expression import Names, Scope
from opconform.spec.functions import Fields
from opconform.spec.limits import MAX_ITEMS
from opconform.spec.spec import Spec
from opconform_reference import Reading
from opconform_reference.containers import EmptyOptional, TensorSequence, tensors_in

_BASIC = ("opset", "dtype", "rank")
SWEEP_FEATURES = {
    "pattern": "the telling values that an input holds",
    "shared_input": "one tensor is given to two inputs",
    "open_sizes": "the model has symbolic dimensions",
    "run": "the number of the run on one prepared model",
    "resized": "how the inputs' size differs from that in the run before",
}
GRAPH_FEATURES = {
    "nodes": "the number of nodes",
    "pairs": "each operator with each that reads its result, as in 'Conv>Relu'",
    "pattern": "the rewrite spec that the graph comes from, or 'random'",
    "mutation": "the kind of its mutation, or 'combined'",
    "change": "what sets it apart from its base, in words",
    "mutated": "the operator that its mutation has changed",
    "base": "the id of the graph that it was made from",
    "shrunk": "the operators of the smallest graph that fails in the same way",
    "alone": "one node fails on its own",
    "needs": "what the smallest graph cannot do without",
}
"""The last three are known only of a failure."""


def graph_features(case: Case) -> dict[str, Any]:
    made = {name: node.op for node in case.nodes for name in node.outputs if name}
    pairs = {
        f"{made[name]}>{node.op}" for node in case.nodes for name in node.inputs if name in made
    }
    return {
        "opset": case.opset,
        "dtype": case.lead.dtype,
        "nodes": len(case.nodes),
        "pairs": sorted(pairs),
    }


def feature_of(attribute: str) -> str:
    """An attribute's feature has its name, unless a basic feature has that."""
    return f"{attribute}_attribute" if attribute in _BASIC else attribute


def _subgraph_record(graph: Graph) -> Fields:
    nodes = list(graph.every_node())
    inner = (own for node in nodes for own in node.subgraphs)
    return Fields(
        ops=sorted({node.op for node in nodes}),
        outer=list(dict.fromkeys(Node("", (), (), {"": graph}).reads())),
        constants=sum(port.constant for own in (graph, *inner) for port in own.inputs),
        sized=all(
            p.has_rank and None not in p.declared_shape and not p.symbolic for p in graph.outputs
        ),
    )


def attribute_features(spec: Spec) -> list[str]:
    """A subgraph is no feature, but traits can tell of it."""
    return [feature_of(n) for n, a in spec.signature.attributes.items() if a.kind != "GRAPH"]


def feature_value(attribute: str, value: Any) -> Any:
    """A type is known by its name, and a tensor by its type."""
    if attribute in signature.TYPE_ATTRIBUTES:
        return signature.type_names().get(value)
    if isinstance(value, Value):
        return " of ".join([*value.wrappers, value.dtype])
    if isinstance(value, Graph):
        return _subgraph_record(value)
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
    return list(dict.fromkeys([*node_features(spec), *TIER_FEATURES]))


def node_features(spec: Spec) -> list[str]:
    """Those that the node has in one run. The tier is that of the whole case."""
    public = (name for name in spec.traits if not name.startswith("_"))
    attributes = attribute_features(spec)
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


def _nested_record(case: Case, name: str, value: Any, wrappers: Collection[str]) -> Fields:
    """What is said of a container's elements is said of all its tensors together."""
    tensors = tensors_in(value)
    constant = any(port.constant for port in case.inputs if port.name == name)
    joined = np.concatenate([np.zeros(0, value.dtype), *(t.ravel() for t in tensors)])
    return Fields(
        **_record(value if isinstance(value, np.ndarray) else joined, constant).entries,
        shapes=[list(tensor.shape) for tensor in tensors],
        sequence=SEQUENCE in wrappers or isinstance(value, TensorSequence),
        optional=OPTIONAL in wrappers,
        absent=isinstance(value, EmptyOptional),
        whole=name in case.containers or name in case.wrappers,
    )


def _nested_records(case: Case, tensors: Tensors) -> tuple[list[Fields | None], list[Fields]]:
    """Of the tested node's inputs and outputs."""
    node, values = case.node, trace(case, tensors).values
    wrappers = {n: boundary.contents(case, n)[0].wrappers for n in node.inputs if n} | case.wrappers
    for asking in (other for other in case.nodes if other.op == "OptionalHasElement"):
        wrappers |= {name: (OPTIONAL,) for name in asking.inputs if name in node.outputs}

    def record(name: str) -> Fields:
        return _nested_record(case, name, values[name], wrappers.get(name, ()))

    return [record(n) if n else None for n in node.inputs], list(map(record, node.outputs))


def _records(
    case: Case, tensors: Tensors, reading: Reading
) -> tuple[list[Fields | None], list[Fields]]:
    node, constants = case.node, {tensor.name for tensor in case.inputs if tensor.constant}
    inputs = [_record(tensors[name], name in constants) if name else None for name in node.inputs]
    returned = dict(zip(case.output_names, reading.outputs or (), strict=True))
    outputs = [
        _record(returned[name].value) if name in returned else Fields(shape=None)
        for name in node.outputs
    ]
    return inputs, outputs


def _sweep_features(case: Case, run: int) -> Features:
    named = list(filter(None, case.node.inputs))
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
    node, version = case.node, signature.signature(spec.op, case.opset) or spec.signature
    if case.tested:
        inputs, outputs = _nested_records(case, tensors)
        basic = {"rank": case.lead.rank, "dtype": case.lead.dtype}
    else:
        inputs, outputs = _records(case, tensors, reading)
        first = tensors[node.inputs[0]] if node.inputs else (reading.outputs or ())[0].value
        basic = {"rank": first.ndim, "dtype": first.dtype.name}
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
    scope.update({name: value for name, value in basic.items() if name not in spec.traits})
    for name in spec.signature.attributes:
        given = node.attributes.get(name)
        value = default_of(spec, name, case.opset, scope) if given is None else given
        scope[feature_of(name)] = feature_value(name, value)
    return scope


def features_in(spec: Spec, scope: Scope) -> Features:
    found = {name: scope[name] for name in node_features(spec)}
    for name in found.keys() & spec.traits.keys():
        if not isinstance(found[name], bool | int | float | str | None):
            raise spec.traits[name].place.error(f"the trait '{name}' must give one plain value.")
    return found


def invalid_features(case: Case) -> Mapping[str, Any]:
    """An invalid case has no geometry: it is known by the constraint that it breaks."""
    return {"opset": case.opset, "dtype": case.lead.dtype, "invalid": case.invalid}
