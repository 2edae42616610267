"""What a spec must get right before any case is built: its names, and agreement with ONNX."""

import graphlib
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from opconform.errors import close_names, suggestion
from opconform.graph import signature
from opconform.graph.signature import Signature
from opconform.oracle.evaluation import first_opset
from opconform.spec.expression import Expression
from opconform.spec.features import SWEEP_FEATURES, feature_names, given_names
from opconform.spec.limits import MAX_AXES, MAX_CASES, MAX_VALUES
from opconform.spec.spec import Axis, Slot, Spec, Sweep, Variant
from opconform.spec.yaml_file import Place


def signature_at(op: str, opset: Any, place: Place) -> Signature:
    found = signature.signature(op, opset) if type(opset) is int else None
    if found is None:
        listed = ", ".join(map(str, signature.versions(op)))
        raise place.error(f"ONNX has no {op} at opset {opset}. Its versions are {listed}.")
    if opset < (since := first_opset(op) or 0):
        raise place.error(f"the reference has {op} from opset {since} on.")
    return found


def united_signature(op: str, axes: Sequence[Axis], let: Mapping[str, Expression]) -> Signature:
    """Everything that the operator has at any of the spec's opsets."""
    opsets = [(v.names["opset"], a.place) for a in axes if a.name == "opset" for v in a.values]
    if not opsets and let["opset"].names:
        raise let["opset"].place.error("'opset' must be an axis of its own, or one number.")
    opsets = opsets or [(let["opset"]({}), let["opset"].place)]
    found = [signature_at(op, *entry) for entry in opsets]
    found = [entry for _, entry in sorted(zip(opsets, found, strict=True), key=lambda e: e[0][0])]
    return Signature(
        {name: a for version in found for name, a in version.attributes.items()},
        {name: p for version in found for name, p in version.inputs.items()},
        {name: p for version in found for name, p in version.outputs.items()},
    )


def _check_known(spec: Spec, what: str, used: Mapping[str, Expression | Slot]) -> None:
    known = list(getattr(spec.signature, f"{what}s"))
    for name, entry in used.items():
        if name not in known:
            close = close_names(name, known) or known
            listed = ", ".join(f"'{other}'" for other in close) or "none"
            raise entry.place.error(f"unknown {what} '{name}'. {spec.op} has {listed}.")


def _check_acyclic(derived: Mapping[str, Expression]) -> None:
    try:
        graphlib.TopologicalSorter({name: e.names for name, e in derived.items()}).prepare()
    except graphlib.CycleError as error:
        cycle = error.args[1]
        raise derived[cycle[0]].place.error(f"a circular definition: {', '.join(cycle)}.") from None


def _generator_names(spec: Spec) -> set[str]:
    owners = {name: e.place for name, e in spec.let.items()}
    for axis in spec.axes:
        for name in axis.values[0].names:
            if name in owners:
                raise axis.place.error(f"'{name}' is defined twice; see {owners[name]}.")
            owners[name] = axis.place
    return set(owners)


def _parts(spec: Spec) -> list[Spec | Variant]:
    return [spec, *spec.variants]


def _generator_expressions(spec: Spec) -> Iterator[Expression]:
    yield from (axis.when for axis in spec.axes if axis.when)
    yield from (*spec.let.values(), *spec.require, *spec.defaults.values())
    for part in _parts(spec):
        yield from part.attributes.values()
        yield from (field for slot in part.inputs.values() for field in slot.fields.values())
    for slot in (*spec.outputs.values(), *spec.tensors.values()):
        yield from slot.fields.values()


def _check_complete(spec: Spec) -> None:
    for name, attribute in spec.signature.attributes.items():
        if attribute.required and name not in spec.attributes:
            raise spec.place.error(f"{spec.op} requires the attribute '{name}'.")
    for name, parameter in spec.signature.inputs.items():
        if not parameter.optional and name not in spec.inputs:
            raise spec.place.error(f"{spec.op} requires the input '{name}'.")
    for name, slot in (*spec.inputs.items(), *spec.tensors.items()):
        is_variadic = spec.inputs.get(name) is slot and spec.signature.inputs[name].variadic
        if "takes" in slot.fields and not (is_variadic and spec.subgraphs):
            raise slot.place.error("'takes' is for a variadic input of a node with subgraphs.")
        if not slot.fields.keys() & {"shape", "value", "takes"}:
            raise slot.place.error(f"the input '{name}' needs a shape or a value.")


def _check_size(spec: Spec) -> None:
    if len(spec.axes) > MAX_AXES or sum(len(axis.values) for axis in spec.axes) > MAX_VALUES:
        raise spec.place.error(f"more than {MAX_AXES} axes, or {MAX_VALUES} values in all.")
    if sum(math.prod(map(len, cross.values())) for cross in spec.crosses) > MAX_CASES:
        raise spec.place.error(f"the crosses ask for more than {MAX_CASES} cases.")


def _check_sweep(spec: Spec, sweep: Sweep, names: set[str]) -> None:
    if any(variant.name == sweep.name for variant in spec.variants):
        raise sweep.place.error(f"a pinned or invalid case is named '{sweep.name}' too.")
    if twice := sorted(sweep.let.keys() & sweep.names.keys()):
        raise sweep.let[twice[0]].place.error(f"'{twice[0]}' is a size or a choice already.")
    for choice in sweep.choices:
        if choice.when:
            raise choice.place.error("a choice takes no 'when'. Use the sweep's 'require'.")
    names = {*names, *sweep.names, *sweep.let}
    tables = (sweep.let, sweep.attributes, sweep.along, sweep.patterns)
    for table in (*tables, *(slot.fields for slot in sweep.inputs.values())):
        for entry in table.values():
            entry.check_names(names)
    for entry in (*sweep.require, *filter(None, [sweep.cost])):
        entry.check_names(names)
    for layer in sweep.layers:
        for name in sorted(layer.names.keys() - names):
            raise layer.place.error(f"unknown name '{name}'. {suggestion(name, names)}")
    _check_acyclic({n: e for n, e in {**spec.let, **sweep.let}.items() if n not in sweep.names})


def check(spec: Spec, random_places: Mapping[str, Place]) -> None:
    for part in (*_parts(spec), *spec.sweeps):
        _check_known(spec, "attribute", part.attributes)
        _check_known(spec, "input", part.inputs)
    _check_known(spec, "attribute", spec.defaults)
    _check_known(spec, "output", spec.outputs)
    _check_complete(spec)
    _check_size(spec)
    names = _generator_names(spec)
    for entry in _generator_expressions(spec):
        entry.check_names(names)
    for subgraph in spec.subgraphs.values():
        usable = {*names, *spec.subgraphs}
        for name in (name for name in subgraph.names if name not in usable):
            raise subgraph.place.error(f"unknown name '${name}'. {suggestion(name, usable)}")
    for sweep in spec.sweeps:
        _check_sweep(spec, sweep, names)
    overridden = [(name, variant.place) for variant in spec.variants for name in variant.names]
    for name, place in [*overridden, *random_places.items()]:
        if name not in names:
            raise place.error(f"unknown name '{name}'. {suggestion(name, names)}")
    for name, entry_range in spec.random.items():
        if entry_range.low > entry_range.high:
            raise random_places[name].error("'low' is above 'high'.")
    for entry in spec.defaults.values():
        entry.check_names({"opset", "rank"})
    for name, entry in spec.traits.items():
        if name in given_names(spec) - {"rank", "dtype"}:
            raise entry.place.error(f"the trait '{name}' would hide a name that ONNX gives.")
        if spec.sweeps and name in SWEEP_FEATURES:
            raise entry.place.error(f"'{name}' is a feature of every spec that has sweeps.")
        entry.check_names(given_names(spec) | spec.traits.keys())
    for rule in spec.where:
        rule.check_names(set(feature_names(spec)), f"{spec.op} feature")
    _check_acyclic(spec.let)
    _check_acyclic({**spec.defaults, **spec.traits})
