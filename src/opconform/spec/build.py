"""From the names that hold for one row of a spec to a concrete case."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from opconform.errors import suggestion
from opconform.graph import tensor_attribute
from opconform.graph.graph import OPTIONAL, SEQUENCE, Node, Value
from opconform.graph.signature import TYPE_ATTRIBUTES, Signature, type_number
from opconform.model.case import Case
from opconform.model.recipes import RECIPES
from opconform.spec.axes import dtype_name
from opconform.spec.checks import signature_at
from opconform.spec.container_build import completed
from opconform.spec.expression import Expression, Scope
from opconform.spec.features import default_of
from opconform.spec.limits import MAX_ELEMENTS, MAX_RANK, MAX_VARIADIC
from opconform.spec.spec import Slot, Spec, Sweep, Variant
from opconform.spec.subgraphs import subgraph
from opconform.spec.yaml_file import Place

_WRAPPERS: tuple[list[str], ...] = ([], [SEQUENCE], [OPTIONAL], [OPTIONAL, SEQUENCE])
_Held = dict[str, list[Value] | None]


class NotAtThisOpsetError(Exception):
    """The case needs an attribute, input or dtype that its version of the operator lacks."""

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(cause)
        self.place = place


def _field(slot: Slot, name: str, scope: Scope, default: Any = None) -> Any:
    return slot.fields[name](scope) if name in slot.fields else default


def is_present(slot: Slot, scope: Scope) -> bool:
    return bool(_field(slot, "when", scope, True))


def _tensor_attribute(name: str, value: Any, sparse: bool, place: Place) -> dict[str, Any]:
    try:
        dtype, shape, values, *indices = value
        dtype = dtype_name(dtype, place)
        if len(indices) != sparse or math.prod(shape) > MAX_ELEMENTS:
            raise ValueError
        array = np.array(_stored(dtype, *values), dtype)
        if sparse:
            made = tensor_attribute.sparse(array, indices[0], shape)
        else:
            made = tensor_attribute.from_array(array.reshape(shape))
        tensor_attribute.to_array(made)
    except (IndexError, OverflowError, TypeError, ValueError):
        form = f"[dtype, shape, values{', indices' * sparse}]"
        raise place.error(f"the attribute '{name}' must be {form}, not {value!r:.60}.") from None
    return made


def _type_attribute(name: str, value: Any, place: Place) -> Value:
    if not isinstance(value, list) or not value or value[:-1] not in _WRAPPERS[:2]:
        form = "[dtype] or ['sequence', dtype]"
        raise place.error(f"the attribute '{name}' must be {form}, not {value!r:.60}.")
    return Value("", dtype_name(value[-1], place), (), wrappers=tuple(value[:-1]), has_rank=False)


def _coerced(name: str, kind: str, value: Any, place: Place) -> Any:
    if kind == "TYPE_PROTO":
        return _type_attribute(name, value, place)
    if kind.endswith("TENSOR"):
        return _tensor_attribute(name, value, kind != "TENSOR", place)
    if name in TYPE_ATTRIBUTES and isinstance(value, str):
        return type_number(dtype_name(value, place))
    items = value if kind.endswith("S") else [value]
    types: Any = {"INT": int, "FLOAT": int | float, "STRING": str}.get(kind.removesuffix("S"), ())
    if not isinstance(items, list) or not items or not all(isinstance(i, types) for i in items):
        raise place.error(f"the attribute '{name}' is of type {kind}, and got {value!r:.60}.")
    if kind.startswith("INT"):
        if max(map(abs, items)) > MAX_ELEMENTS:
            raise place.error(f"the attribute '{name}' is above {MAX_ELEMENTS}.")
        items = [int(item) for item in items]
    elif kind.startswith("FLOAT"):
        items = [float(np.float32(item)) for item in items]
    return items if kind.endswith("S") else items[0]


def lasting_attributes(spec: Spec) -> set[str]:
    """The attributes that exist at every opset of the spec."""
    opsets = [value.names["opset"] for a in spec.axes if a.name == "opset" for value in a.values]
    versions = (signature_at(spec.op, opset, spec.place).attributes for opset in opsets)
    return set(spec.signature.attributes).intersection(*versions)


def attribute_value(
    spec: Spec, name: str, source: Expression, scope: Scope, *, keep_default: bool = False
) -> Any:
    """The attribute's value, or None to leave it out."""
    value = source(scope)
    if value is None:
        return None
    opset, kind = scope["opset"], spec.signature.attributes[name].kind
    if kind == "GRAPH":
        return subgraph(spec.subgraphs, value, scope, source.place)
    value = _coerced(name, kind, value, source.place)
    exists = name in signature_at(spec.op, opset, spec.place).attributes
    if not (exists and keep_default) and value == default_of(spec, name, opset, scope):
        return None
    if not exists:
        raise NotAtThisOpsetError(source.place, f"{spec.op}-{opset} has no attribute '{name}'")
    return value


def slot_dtype(spec: Spec, name: str, slot: Slot, scope: Scope) -> str:
    """The type of an input, or of an output that states one."""
    opset = scope["opset"]
    version = signature_at(spec.op, opset, spec.place)
    kind = "output" if spec.outputs.get(name) is slot else "input"
    parameter = getattr(version, f"{kind}s").get(name)
    if parameter is None:
        raise NotAtThisOpsetError(slot.place, f"{spec.op}-{opset} has no {kind} '{name}'")
    if "dtype" in slot.fields or len(parameter.dtypes) > 1:
        given = slot.fields["dtype"](scope) if "dtype" in slot.fields else scope["dtype"]
        dtype = dtype_name(given, slot.place)
    else:
        dtype = str(parameter.dtypes[0])
    if dtype not in parameter.dtypes:
        raise NotAtThisOpsetError(slot.place, f"{spec.op}-{opset} takes no {dtype} for '{name}'")
    return dtype


def _stored(dtype: str, *values: Any) -> tuple[Any, ...]:
    """The values as the tensor will hold them."""
    # The cache would take minus zero for zero.
    has_zero = "float" in dtype and 0 in values
    return (_converted.__wrapped__ if has_zero else _converted)(dtype, *values)


@lru_cache(maxsize=4096, typed=True)
def _converted(dtype: str, *values: Any) -> tuple[Any, ...]:
    if not all(isinstance(value, int | float) for value in values):
        raise ValueError("not all of them are numbers")
    with np.errstate(all="ignore"):
        array = np.array(values, dtype)
    if "float" in dtype:
        return tuple(array.astype(np.float64).tolist())
    if (stored := tuple(array.tolist())) != values:
        raise ValueError("they would change")
    return stored


def make_input(name: str, dtype: str, shape: Any, slot: Slot, scope: Scope) -> Value:
    value = _field(slot, "value", scope)
    if shape is None and value is not None:
        shape = [len(value)] if isinstance(value, list) else []
    place = slot.fields["shape"].place if "shape" in slot.fields else slot.place
    if not isinstance(shape, list) or not all(type(n) is int and n >= 0 for n in shape):
        raise place.error(f"the shape of '{name}' must be a list of sizes, not {shape!r:.60}.")
    if len(shape) > MAX_RANK or math.prod(n or 1 for n in shape) > MAX_ELEMENTS:
        raise place.error(f"'{name}' has more than {MAX_RANK} axes or {MAX_ELEMENTS} elements.")
    constant = bool(_field(slot, "constant", scope, value is not None))
    if value is None:
        recipe = _field(slot, "data", scope, "mixed")
        if not isinstance(recipe, str) or recipe not in RECIPES:
            hint = suggestion(str(recipe), RECIPES)
            raise slot.fields["data"].place.error(f"unknown recipe '{recipe}'. {hint}")
        return Value(name, dtype, tuple(shape), constant, data=recipe)
    place, flat = slot.fields["value"].place, value if isinstance(value, list) else [value]
    if len(flat) != math.prod(shape):
        raise place.error(f"'{name}' has {len(flat)} values for the shape {shape}.")
    try:
        return Value(name, dtype, tuple(shape), constant, values=_stored(dtype, *flat))
    except (OverflowError, TypeError, ValueError) as error:
        raise place.error(f"{dtype} cannot hold the values of '{name}': {error}.") from None


def _numbered(name: str, count: int) -> list[str]:
    return [f"{name.removesuffix('_0')}_{n}" for n in range(count)]


def _operand(
    name: str, dtype: str, slot: Slot, scope: Scope, held: _Held, least: Sequence[str] = ()
) -> Value:
    """A tensor, or a container whose tensors go into `held`."""
    shape, wrappers = _field(slot, "shape", scope), _field(slot, "wrap", scope, list(least))
    if wrappers not in _WRAPPERS:
        raise slot.place.error(f"'wrap' must be one of {list(_WRAPPERS)}, not {wrappers!r:.60}.")
    if not wrappers:
        return make_input(name, dtype, shape, slot, scope)
    shapes = shape if SEQUENCE in wrappers else [shape]
    if shape is None and OPTIONAL in wrappers:
        held[name] = None
    elif isinstance(shapes, list) and len(shapes) <= MAX_VARIADIC:
        pairs = zip(_numbered(name, len(shapes)), shapes, strict=True)
        held[name] = [make_input(own, dtype, sizes, slot, scope) for own, sizes in pairs]
    else:
        raise slot.place.error(f"'{name}' is a sequence: give it up to {MAX_VARIADIC} shapes.")
    return Value(name, dtype, (), wrappers=tuple(wrappers))


def _named(spec: Spec, names: Any, scope: Scope, held: _Held, place: Place) -> list[Value]:
    """Entries of the spec's `tensors`."""
    if not isinstance(names, list) or len(names) > MAX_VARIADIC:
        raise place.error(f"'takes' must be a list of up to {MAX_VARIADIC} names.")
    found = []
    for name in names:
        if not isinstance(name, str) or name not in spec.tensors:
            hint = suggestion(str(name), spec.tensors)
            raise place.error(f"{name!r:.60} is read, and is not among the 'tensors'. {hint}")
        slot = spec.tensors[name]
        dtype = dtype_name(_field(slot, "dtype", scope) or scope["dtype"], slot.place)
        found.append(_operand(name, dtype, slot, scope, held))
    return found


def _inputs(spec: Spec, name: str, slot: Slot, scope: Scope, held: _Held) -> list[Value]:
    """One value, or those of a variadic input, of which the first is never a constant."""
    if "takes" in slot.fields:
        return _named(spec, slot.fields["takes"](scope), scope, held, slot.place)
    dtype, shape = slot_dtype(spec, name, slot, scope), _field(slot, "shape", scope)
    if not spec.signature.inputs[name].variadic:
        if not spec.is_nested:
            return [make_input(name, dtype, shape, slot, scope)]
        least = signature_at(spec.op, scope["opset"], spec.place).inputs[name].wrappers
        return [_operand(name, dtype, slot, scope, held, least)]
    if not isinstance(shape, list) or not 0 < len(shape) <= MAX_VARIADIC:
        raise slot.place.error(f"'{name}' is variadic: give it 1 to {MAX_VARIADIC} shapes.")
    pairs = zip(_numbered(name, len(shape)), shape, strict=True)
    first, *rest = (make_input(own, dtype, sizes, slot, scope) for own, sizes in pairs)
    return [replace(first, constant=False), *rest]


def _outputs(spec: Spec, name: str, dtype: str, rank: int, scope: Scope) -> list[Value]:
    """The reference corrects the type and the rank of a valid case's outputs."""
    slot = spec.outputs.get(name, Slot({}, spec.place))
    dtype = slot_dtype(spec, name, slot, scope) if "dtype" in slot.fields else dtype
    count = _field(slot, "count", scope, 1)
    if type(count) is not int or not 0 < count <= MAX_VARIADIC:
        raise slot.place.error(
            f"'{name}' must have 1 to {MAX_VARIADIC} tensors, not {count!r:.60}."
        )
    names = _numbered(name, count) if spec.signature.outputs[name].variadic else [name]
    return [Value.of_rank(own, dtype, rank) for own in names]


def _shared_dtypes(
    spec: Spec, version: Signature, inputs: Mapping[str, list[Value]]
) -> dict[str, str]:
    """The dtype that each of the signature's type names stands for."""
    bound: dict[str, str] = {}
    for name, (tensor, *_) in inputs.items():
        type_name = version.inputs[name].type_name
        if bound.setdefault(type_name, tensor.dtype) != tensor.dtype:
            place = spec.inputs[name].place if name in spec.inputs else spec.place
            raise place.error(f"'{name}' must be {bound[type_name]}, as its type is {type_name}.")
    return bound


def _names(
    parameters: Iterable[str], present: Mapping[str, Sequence[Value | Value]]
) -> tuple[str, ...]:
    names = [n for p in parameters for n in [t.name for t in present.get(p, ())] or [""]]
    while names and not names[-1]:
        names.pop()
    return tuple(names)


def _nested_case(spec: Spec, case: Case, scope: Scope, held: _Held, place: Place) -> Case:
    """With the values that its subgraphs read from outside, and an output for each of theirs."""
    node, given = case.node, {port.name: port for port in case.inputs}
    version = signature_at(spec.op, case.opset, place)
    outer = [name for name in dict.fromkeys(node.reads()) if name not in given]
    inputs = (*given.values(), *_named(spec, outer, scope, held, place))
    ((name, result),), outputs = version.outputs.items(), node.outputs
    for graph in node.subgraphs[:1]:
        # The first output of a Loop's body is its condition.
        outputs = tuple(
            _numbered(name.rpartition("_")[2], len(graph.outputs) - (spec.op == "Loop"))
        )
    # Before a variadic input, one that is left out must still be named.
    named = len(version.inputs) - 1 if any(p.variadic for p in version.inputs.values()) else 0
    node = replace(node, inputs=node.inputs + ("",) * (named - len(node.inputs)), outputs=outputs)
    dtype = scope["dtype"] if scope["dtype"] in result.dtypes else result.dtypes[0]
    ports = tuple(Value.of_rank(own, dtype, case.lead.rank, result.wrappers) for own in outputs)
    whole = ("boundary" in scope or "boundary" in spec.let) and scope["boundary"] == "containers"
    case = replace(case, nodes=(node,), inputs=inputs, outputs=ports)
    if sum(t.size for own in (inputs, *held.values()) for t in own or ()) > MAX_ELEMENTS:
        raise place.error(f"the inputs of a case have more than {MAX_ELEMENTS} elements in all.")
    return completed(case, held, place, whole=whole)


def build_case(spec: Spec, scope: Scope, variant: Variant | None = None) -> Case:
    """A case with no id or features yet."""
    opset, place = scope["opset"], variant.place if variant else spec.place
    version = signature_at(spec.op, opset, place)
    sources, slots = dict(spec.attributes), dict(spec.inputs)
    if variant:
        sources |= variant.attributes
        for name, slot in variant.inputs.items():
            inherited = slots[name].fields if name in slots else {}
            slots[name] = Slot({**inherited, **slot.fields}, slot.place)
    stated = bool(scope.get("stated", True))
    values = {
        name: attribute_value(
            spec,
            name,
            source,
            scope,
            keep_default=stated or bool(variant and name in variant.attributes),
        )
        for name, source in sorted(sources.items())
    }
    attributes = {name: value for name, value in values.items() if value is not None}
    if variant and opset < variant.since:
        raise NotAtThisOpsetError(variant.place, f"{spec.op}-{opset} does not forbid this node")
    held: _Held = {}
    inputs = {
        n: _inputs(spec, n, slot, scope, held)
        for n, slot in slots.items()
        if is_present(slot, scope)
    }
    needed = [
        name for name, a in version.attributes.items() if a.required and name not in attributes
    ]
    needed += [name for name, p in version.inputs.items() if not p.optional and name not in inputs]
    if needed:
        raise place.error(f"a case leaves out '{needed[0]}', which {spec.op}-{opset} requires.")
    dtypes = {} if spec.is_nested else _shared_dtypes(spec, version, inputs)
    ordered = tuple(tensor for name in version.inputs for tensor in inputs.get(name, ()))
    if sum(tensor.size for tensor in ordered) > MAX_ELEMENTS:
        raise place.error(f"the inputs of a case have more than {MAX_ELEMENTS} elements in all.")
    rank = len(ordered[0].shape) if ordered else 0
    chosen = variant.outputs if isinstance(variant, Sweep) else {}

    def is_wanted(name: str) -> bool:
        if name in chosen:
            return bool(chosen[name](scope))
        return name in spec.outputs and is_present(spec.outputs[name], scope)

    made = {
        name: _outputs(spec, name, dtypes.get(p.type_name, p.dtypes[0]), rank, scope)
        for name, p in version.outputs.items()
        if not p.optional or is_wanted(name)
    }
    unused = {name for name, slot in spec.outputs.items() if not _field(slot, "used", scope, True)}
    swept = isinstance(variant, Sweep)
    node = Node(spec.op, _names(version.inputs, inputs), _names(version.outputs, made), attributes)
    case = Case(
        opset,
        (node,),
        ordered,
        tuple(output for name in made if name not in unused for output in made[name]),
        invalid=variant.constraint if variant else None,
        pinned=variant.name if variant and not (variant.constraint or swept) else None,
        swept=swept,
    )
    return _nested_case(spec, case, scope, held, place) if spec.is_nested else case
