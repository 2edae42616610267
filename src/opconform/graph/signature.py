"""What is known of an operator: attributes, defaults, inputs, types and versions.

That comes from `onnx.defs`, or from the spec that declares an operator which ONNX lacks.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import onnx
from onnx import defs, helper, numpy_helper

from opconform.graph import tensor_attribute
from opconform.graph.graph import SEQUENCE
from opconform_reference.core import NEWEST_OPSET
from opconform_reference.custom import ReferenceFile

# Their values are numbers of TensorProto.DataType. Specs and features use the types' names.
TYPE_ATTRIBUTES = frozenset(
    {"to", "dtype", "output_dtype", "output_datatype", "output_type"}
    | {"stash_type", "precision", "softmax_precision"}
)


@dataclass(frozen=True)
class Attribute:
    kind: str
    required: bool
    default: Any


@dataclass(frozen=True)
class Parameter:
    """An input or output. Those with one `type_name` share their dtype.

    One that takes no plain tensor has the `wrappers` of the simplest container that it takes.
    """

    type_name: str
    dtypes: tuple[str, ...]
    optional: bool
    variadic: bool = False
    wrappers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Signature:
    attributes: Mapping[str, Attribute]
    inputs: Mapping[str, Parameter]
    outputs: Mapping[str, Parameter]


@dataclass(frozen=True)
class Declaration:
    """An operator that ONNX lacks. `version` is that of its domain, and its cases import ONNX's
    own at `opset`. `sources` are the addresses of the texts that define it. That of a user's
    operator says where its `reference` is."""

    op: str
    version: int
    opset: int
    signature: Signature
    descriptions: Mapping[str, str]
    sources: tuple[str, ...]
    reference: ReferenceFile | None = None

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A job or a Dask worker learns of the operator when it gets its spec."""
        vars(self).update(state)
        declare(self)


_declared: dict[str, Declaration] = {}


def declare(declaration: Declaration) -> None:
    _declared[declaration.op] = declaration


def declaration_of(op: str) -> Declaration | None:
    """It is known once the operator's spec has been loaded."""
    return _declared.get(op)


def user_declarations() -> list[Declaration]:
    """Of the users' operators whose specs have been loaded."""
    return [declaration for declaration in _declared.values() if declaration.reference]


def domain_and_type(op: str) -> tuple[str, str]:
    domain, _, op_type = op.rpartition(".")
    return domain, op_type


def domain_version(op: str) -> int:
    """Of an operator outside ONNX's own domain."""
    return _declared[op].version if op in _declared else 1


def sources(op: str) -> tuple[str, ...]:
    """The addresses of the texts that define it."""
    if op in _declared:
        return _declared[op].sources
    return (f"https://onnx.ai/onnx/operators/onnx__{op}.html",)


@cache
def dtypes() -> dict[str, str]:
    """NumPy's name for each tensor type, by that name and by ONNX's."""
    found: dict[str, str] = {}
    for name, number in onnx.TensorProto.DataType.items():
        if name not in ("UNDEFINED", "STRING"):
            numpy_name = np.dtype(helper.tensor_dtype_to_np_dtype(number)).name
            found |= {name.lower(): numpy_name, numpy_name: numpy_name}
    return found


def type_number(dtype: str) -> int:
    return int(helper.np_dtype_to_tensor_dtype(np.dtype(dtype)))


@cache
def type_names() -> dict[int, str]:
    return {type_number(name): name for name in dtypes().values()}


@cache
def _history() -> dict[str, list[Any]]:
    schemas: dict[str, list[Any]] = {}
    for schema in defs.get_all_schemas_with_history():
        if not schema.domain and schema.since_version <= NEWEST_OPSET:
            schemas.setdefault(schema.name, []).append(schema)
    return {op: sorted(found, key=lambda s: s.since_version) for op, found in schemas.items()}


@cache
def operators() -> list[str]:
    """Those of ONNX."""
    return sorted(_history())


def versions(op: str) -> list[int]:
    if op in _declared:
        return [_declared[op].opset]
    return [schema.since_version for schema in _history()[op] if not schema.deprecated]


def only_adds_types(op: str, version: int) -> bool:
    """Whether this version has the text, the attributes and the inputs of the one before it."""
    *_, old, new = (schema for schema in _history()[op] if schema.since_version <= version)
    forms = [(s.doc, sorted(s.attributes), [p.name for p in s.inputs]) for s in (old, new)]
    return bool(forms[0] == forms[1])


def attribute_value(attribute: onnx.AttributeProto) -> Any:
    """Numbers, text, lists and numeric tensors as plain values; anything else as its kind."""
    value = helper.get_attribute_value(attribute)
    if isinstance(value, onnx.TensorProto) and value.data_type in type_names():
        return tensor_attribute.from_array(numpy_helper.to_array(value))
    if isinstance(value, onnx.SparseTensorProto) and value.values.data_type in type_names():
        at = numpy_helper.to_array(value.indices)
        flat = np.ravel_multi_index(tuple(at.T), tuple(value.dims)) if at.ndim == 2 else at
        values = numpy_helper.to_array(value.values)
        return tensor_attribute.sparse(values, np.asarray(flat).tolist(), value.dims)

    def plain(item: Any) -> Any:
        if isinstance(item, bytes):
            return item.decode(errors="replace")
        return item if isinstance(item, int | float) else f"<{type(item).__name__}>"

    return [plain(item) for item in value] if isinstance(value, list) else plain(value)


def signature(op: str, opset: int) -> Signature | None:
    """The operator's version at `opset`, or None if it does not exist there."""
    return _declared[op].signature if op in _declared else _onnx_signature(op, opset)


def _parameter(formal: Any) -> Parameter:
    """Its types are written as `optional(seq(tensor(float)))`."""
    parts = [text.rstrip(")").split("(") for text in formal.types]
    outer = min((words[:-2] for words in parts), key=len)
    names = (words[-1] for words in parts if words[:-1] == [*outer, "tensor"])
    return Parameter(
        formal.type_str,
        tuple(sorted(dtypes()[name] for name in names if name in dtypes())),
        formal.option.name == "Optional",
        formal.option.name == "Variadic",
        tuple(SEQUENCE if word == "seq" else word for word in outer),
    )


@cache
def _onnx_signature(op: str, opset: int) -> Signature | None:
    current = [schema for schema in _history().get(op, ()) if schema.since_version <= opset]
    if not current or current[-1].deprecated or opset > NEWEST_OPSET:
        return None
    schema = current[-1]

    def parameters(listed: list[Any]) -> dict[str, Parameter]:
        return {p.name: _parameter(p) for p in listed}

    attributes = {
        name: Attribute(
            a.type.name,
            a.required,
            attribute_value(a.default_value) if a.default_value.type else None,
        )
        for name, a in sorted(schema.attributes.items())
    }
    return Signature(attributes, parameters(schema.inputs), parameters(schema.outputs))


def texts(op: str, opset: int) -> list[str]:
    """Each part of ONNX's text for the operator, with single spaces between its words."""
    current = [schema for schema in _history().get(op, ()) if schema.since_version <= opset]
    return schema_texts(current[-1]) if current else []


def schema_texts(schema: Any) -> list[str]:
    parts = [*schema.attributes.values(), *schema.inputs, *schema.outputs, *schema.type_constraints]
    found = [schema.doc or "", *(part.description for part in parts)]
    return [" ".join(text.split()) for text in found]


def descriptions(op: str, opset: int) -> dict[str, str]:
    """The text for each attribute and input."""
    if op in _declared:
        return dict(_declared[op].descriptions)
    current = [schema for schema in _history().get(op, ()) if schema.since_version <= opset]
    parts = [*current[-1].attributes.values(), *current[-1].inputs] if current else []
    return {part.name: " ".join(part.description.replace("<br/>", "").split()) for part in parts}
