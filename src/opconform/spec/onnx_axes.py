"""Axes whose values come from `onnx.defs`: an operator's versions, and an input's types."""

from opconform.errors import suggestion
from opconform.graph import signature
from opconform.spec import spelling
from opconform.spec.file_format import AxisEntry
from opconform.spec.yaml_file import Place
from opconform_reference.dtypes import is_tiny

FIRST_OPSET = 11
MAINSTREAM_OPSET = 20
_LISTS = ("without", "rare", "once")
_FIRST_TYPES = ("float32", "int32", "uint8", "float16", "float64", "int64", "int8", "bool")


def _opsets(op: str) -> list[int]:
    return sorted({max(version, FIRST_OPSET) for version in signature.versions(op)})


def _opset_axis(op: str, entry: AxisEntry) -> AxisEntry:
    opsets = [opset for opset in _opsets(op) if opset not in entry.without]
    first = min(opsets, default=None)
    usual = entry.usual or max((n for n in opsets if n <= MAINSTREAM_OPSET), default=first)
    once = [n for n in opsets[1:] if n != usual and signature.only_adds_types(op, n)]
    update = {"values": opsets, "usual": usual, "once": [*entry.once, *once]}
    return entry.model_copy(update=update)


def _dtype_axis(op: str, entry: AxisEntry, place: Place) -> AxisEntry:
    allowed: set[str] = set()
    opsets = [n for n in _opsets(op) if signature.signature(op, n)] or signature.versions(op)
    for version in filter(None, (signature.signature(op, opset) for opset in opsets)):
        parameters = {**version.outputs, **version.inputs}
        name = entry.of or next(iter(version.inputs or version.outputs))
        allowed.update(parameters[name].dtypes if name in parameters else ())
    if not allowed:
        hint = suggestion(str(entry.of), parameters)
        raise place.error(f"{op} has no input or output '{entry.of}'. {hint}")
    rest = sorted(allowed - {*_FIRST_TYPES, "complex64", "complex128"})
    names = [n for n in (*_FIRST_TYPES, *rest) if n in allowed and n not in entry.without]
    once = [name for name in names if is_tiny(name) and name not in entry.rare]
    return entry.model_copy(update={"values": names, "once": [*entry.once, *once]})


def filled(op: str, name: str, entry: AxisEntry, place: Place) -> AxisEntry:
    """The entry with its values. One file serves many operators, so it may name absent ones."""
    if name != "opset" and not name.endswith("dtype"):
        raise place.error("'values: onnx' is for the axis 'opset', and names that end in 'dtype'.")
    stated = {key: spelling.folded(getattr(entry, key), name) for key in _LISTS}
    entry = entry.model_copy(update=stated)
    entry = _opset_axis(op, entry) if name == "opset" else _dtype_axis(op, entry, place)
    lists = {key: [v for v in getattr(entry, key) if v in entry.values] for key in ("rare", "once")}
    return entry.model_copy(update=lists)
