"""Compiling the axes of a spec file, and references to their values."""

from collections.abc import Mapping, Sequence
from typing import Any

from opconform.errors import suggestion
from opconform.graph import signature
from opconform.spec import expression, spelling
from opconform.spec.file_format import AxisEntry
from opconform.spec.limits import MAX_VALUES
from opconform.spec.spec import Axis, AxisValue
from opconform.spec.yaml_file import Place


def _label(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _find(labels: Sequence[str], wanted: Any, axis: str, place: Place) -> int:
    label = _label(wanted)
    if label not in labels:
        label = spelling.folded(label, axis)
    if label not in labels:
        raise place.error(f"axis '{axis}' has no value '{label}'. {suggestion(label, labels)}")
    return labels.index(label)


def dtype_name(given: Any, place: Place) -> str:
    name = signature.dtypes().get(str(given).lower())
    if name is None:
        hint = suggestion(str(given), set(signature.dtypes().values()))
        raise place.error(f"unknown dtype '{given}'. {hint}")
    return name


def compile_axis(name: str, source: Any, place: Place) -> Axis:
    entry = source if isinstance(source, AxisEntry) else AxisEntry(values=source)
    if isinstance(entry.values, str):
        raise place.error("only the axes of an operator can take their values from ONNX.")
    if isinstance(entry.values, list):
        plain = [
            dtype_name(v, place) if name.endswith("dtype") else spelling.folded(v, name)
            for v in entry.values
        ]
        named = [(_label(value), value) for value in plain]
    else:
        named = [(spelling.folded(k), spelling.folded(v, name)) for k, v in entry.values.items()]
    labels = [label for label, _ in named]
    if len(labels) > MAX_VALUES:
        raise place.error(f"axis '{name}' has more than {MAX_VALUES} values.")
    if not labels or len(set(labels)) < len(labels):
        raise place.error(f"axis '{name}' needs at least one value, and none twice.")
    once = {_find(labels, label, name, place) for label in entry.once}
    rare = {_find(labels, label, name, place) for label in entry.rare} | once
    values = tuple(
        AxisValue(
            label, {name: label, **v} if isinstance(v, dict) else {name: v}, i in rare, i in once
        )
        for i, (label, v) in enumerate(named)
    )
    for value in values:
        if odd := sorted(value.names.keys() ^ values[0].names.keys()):
            pair = f"'{labels[0]}' and '{value.label}'"
            raise place.error(f"in axis '{name}', only one of {pair} sets '{odd[0]}'.")
    if entry.usual is not None:
        usual = _find(labels, entry.usual, name, place)
    else:
        customary = {"rank": "2", "dtype": "float32", "opset": labels[-1]}.get(name)
        usual = labels.index(customary) if customary in labels else 0
    when = None if entry.when is None else expression.parse(entry.when, place)
    return Axis(name, values, usual, entry.form, when, place)


def axis_number(axes: Sequence[Axis], name: str, place: Place) -> int:
    names = [axis.name for axis in axes]
    if name not in names:
        raise place.error(f"unknown axis '{name}'. {suggestion(name, names)}")
    return names.index(name)


def value_number(axis: Axis, label: Any, place: Place) -> int:
    return _find([value.label for value in axis.values], label, axis.name, place)


def compile_cross(
    axes: Sequence[Axis], source: Sequence[str] | Mapping[str, Any], place: Place
) -> dict[int, tuple[int, ...]]:
    cross = {}
    for name in source:
        number = axis_number(axes, name, place)
        labels = source[name] if isinstance(source, Mapping) else "all"
        if labels == "all":
            labels = [value.label for value in axes[number].values if not value.rare]
        cross[number] = tuple(value_number(axes[number], label, place) for label in labels)
    return cross
