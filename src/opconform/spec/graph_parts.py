"""The inputs, constants and attributes of a graph, each checked against ONNX."""

import math
from typing import Any

import numpy as np

from opconform.errors import suggestion
from opconform.graph import signature, tensor_attribute
from opconform.graph.graph import Node, Value
from opconform.graph.signature import Parameter, Signature
from opconform.model.recipes import RECIPES
from opconform.oracle.evaluation import NESTED, first_opset
from opconform.spec.axes import dtype_name
from opconform.spec.build import NotAtThisOpsetError
from opconform.spec.expression import Scope
from opconform.spec.limits import MAX_GRAPH_ELEMENTS, MAX_RANK
from opconform.spec.rewrites import NodeSpec
from opconform.spec.spec import Slot
from opconform.spec.yaml_file import Place
from opconform_reference.evaluation import OPERATORS

_PLAIN: dict[str, Any] = {"INT": int, "FLOAT": int | float, "STRING": str}


def version_of(op: object, opset: int, place: Place) -> Signature:
    if isinstance(op, str) and op in NESTED:
        raise place.error(f"a rewrite has no subgraphs, sequences or optionals, and so no {op}.")
    if not isinstance(op, str) or (since := first_opset(op)) is None:
        raise place.error(f"the reference has no operator {op!r}. {suggestion(str(op), OPERATORS)}")
    if (found := signature.signature(op, opset)) is None or opset < since:
        raise NotAtThisOpsetError(place, f"there is no {op} at opset {opset}")
    return found


def usual_dtype(parameter: Parameter, scope: Scope) -> str:
    liked = (scope["dtype"] if "float32" in parameter.dtypes else "", "int64", "float32")
    return next((dtype for dtype in liked if dtype in parameter.dtypes), parameter.dtypes[0])


def constant(name: str, value: Any, dtype: str, place: Place, shape: Any = None) -> Value:
    try:
        with np.errstate(all="ignore"):
            if np.array(value).dtype.kind not in "biuf":
                raise ValueError("not all of them are numbers")
            array = np.array(value, dtype)
        array = array if shape is None else array.reshape(shape)
    except (OverflowError, TypeError, ValueError) as error:
        raise place.error(f"{value!r:.60} are no values of this {dtype} tensor: {error}.") from None
    values = tuple(tensor_attribute.from_array(array)["values"])
    return Value(name, dtype, array.shape, True, values=values)


def graph_input(name: str, slot: Slot, scope: Scope) -> Value:
    given = {field: source(scope) for field, source in slot.fields.items()}
    dtype, shape = dtype_name(given.get("dtype") or scope["dtype"], slot.place), given.get("shape")
    if given.get("value") is not None:
        made = constant(name, given["value"], dtype, slot.place, shape)
        return Value(name, dtype, made.shape, bool(given.get("constant", True)), None, made.values)
    if not isinstance(shape, list) or not all(type(size) is int and size >= 0 for size in shape):
        raise slot.place.error(f"the shape of '{name}' must be a list of sizes, not {shape!r:.60}.")
    if len(shape) > MAX_RANK or math.prod(size or 1 for size in shape) > MAX_GRAPH_ELEMENTS:
        raise slot.place.error(
            f"'{name}' has more than {MAX_RANK} axes or {MAX_GRAPH_ELEMENTS} elements."
        )
    if (recipe := given.get("data") or "mixed") not in RECIPES:
        raise slot.place.error(f"unknown recipe '{recipe}'. {suggestion(str(recipe), RECIPES)}")
    return Value(name, dtype, tuple(shape), bool(given.get("constant")), data=recipe)


def symbolic_axes(tensor: Value, slot: Slot, scope: Scope) -> tuple[int, ...]:
    axes = (slot.fields["symbolic"](scope) if "symbolic" in slot.fields else None) or []
    if not isinstance(axes, list) or not all(axis in range(len(tensor.shape)) for axis in axes):
        raise slot.place.error(f"'symbolic' must list axes of '{tensor.name}', not {axes!r:.60}.")
    return tuple(map(int, axes))


def _attribute(name: str, kind: str, value: Any, scope: Scope, place: Place) -> Any:
    if kind == "TENSOR":
        made = constant(name, value, scope["dtype"], place)
        return {"dtype": made.dtype, "shape": list(made.shape), "values": list(made.values or ())}
    if name in signature.TYPE_ATTRIBUTES and isinstance(value, str):
        return signature.type_number(dtype_name(value, place))
    items = value if kind.endswith("S") else [value]
    wanted = _PLAIN.get(kind.removesuffix("S"), ())
    if not isinstance(items, list) or not items or not all(isinstance(i, wanted) for i in items):
        raise place.error(f"the attribute '{name}' is of type {kind}, and got {value!r:.60}.")
    if not kind.startswith("STRING"):
        items = [int(item) if kind.startswith("INT") else float(np.float32(item)) for item in items]
    return items if kind.endswith("S") else items[0]


def options(
    op: str, opset: int, node: NodeSpec, scope: Scope
) -> tuple[dict[str, Any], dict[int, Any]]:
    """What `with` sets: the attributes by name, and the inputs by position."""
    version, attributes, inputs = version_of(op, opset, node.place), {}, {}
    for name, source in node.options.items():
        if (value := source(scope)) is None:
            continue
        if name in version.attributes:
            kind = version.attributes[name].kind
            attributes[name] = _attribute(name, kind, value, scope, source.place)
        elif name in version.inputs:
            inputs[list(version.inputs).index(name)] = value
        else:
            every = filter(None, (signature.signature(op, v) for v in signature.versions(op)))
            known = {key for other in every for key in (*other.attributes, *other.inputs)}
            if name in known:
                raise NotAtThisOpsetError(source.place, f"{op}-{opset} has no '{name}'")
            raise source.place.error(f"{op} has no '{name}'. {suggestion(name, known)}")
    return attributes, inputs


def check_node(node: Node, opset: int, place: Place) -> None:
    version = version_of(node.op, opset, place)
    needed = [n for n, a in version.attributes.items() if a.required and n not in node.attributes]
    slots = zip(version.inputs.items(), [*node.inputs, *[""] * len(version.inputs)], strict=False)
    needed += [name for (name, parameter), given in slots if not given and not parameter.optional]
    if needed:
        raise place.error(f"a case leaves out '{needed[0]}', which {node.op}-{opset} requires.")
