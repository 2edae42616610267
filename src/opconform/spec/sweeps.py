"""Compiling a spec's sweeps. Each file adds to the sweep of the same name in those that it uses."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from opconform.errors import suggestion
from opconform.graph.signature import Signature
from opconform.model import patterns
from opconform.model.depth import Depth
from opconform.spec import axes as axis_compiler
from opconform.spec import expression, merging, spelling
from opconform.spec.expression import Expression
from opconform.spec.file_format import SizeRange, SweepEntry
from opconform.spec.limits import MAX_REPEATS, MAX_SWEEP_CASES
from opconform.spec.merging import SpecEntry, SpecLayer, expressions, requirements, section
from opconform.spec.slots import by_onnx_name, compile_slot
from opconform.spec.spec import Axis, NamedLayer, Slot, Sweep
from opconform.spec.yaml_file import Place


def checked_pattern(text: Any, place: Place) -> str:
    name = str(text).partition("=")[0]
    if name not in patterns.PATTERNS:
        hint = suggestion(name, [*patterns.PATTERNS, *patterns.GROUPS])
        raise place.error(f"unknown pattern '{name}'. {hint}")
    try:
        pattern, numbers, axes = patterns.parsed(text)
    except (KeyError, ValueError):
        raise place.error(f"in '{text}', only numbers may follow '='.") from None
    if len(numbers) not in pattern.numbers or axes:
        needs = f"a number, as in '{name}=3'" if pattern.numbers.start else "no number"
        raise place.error(f"the pattern '{name}' takes {needs}, and got '{text}'.")
    return str(text)


def _stated(parts: Sequence[SpecLayer], name: str) -> dict[str, SpecEntry]:
    """As `section`, but null is a value."""
    pairs = ((part, item) for part in parts for item in getattr(part.content, name).items())
    return {key: SpecEntry(value, part, (name, key)) for part, (key, value) in pairs}


def _sizes(parts: Sequence[SpecLayer], declared: Mapping[str, SpecEntry]) -> dict[str, SizeRange]:
    found = {}
    for name, entry in section(parts, "sizes").items():
        fields = (
            declared[name].value.model_dump(include=set(SizeRange.model_fields))
            if name in declared
            else {}
        )
        for part in (part for part in parts if part.content.sizes.get(name)):
            apart = {"also"} if part.extends else None
            fields |= part.content.sizes[name].model_dump(exclude_unset=True, exclude=apart)
        size = found[name] = SizeRange(**fields)
        if not size.least <= size.usual <= size.most:
            raise entry.place().error(f"the size '{name}' needs least <= usual <= most.")
    return found


def _added_sizes(
    layers: Iterable[SpecLayer], swept: Mapping[str, SizeRange]
) -> dict[tuple[str, int], Place]:
    """They stay out of the size's range, from which the shipped cases are drawn."""
    entries = section([layer for layer in layers if layer.extends], "sizes").items()
    return {(n, v): e.place("also") for n, e in entries if n in swept for v in e.value.also}


def _cross(parts: Sequence[SpecLayer], axes: Sequence[Axis]) -> dict[int, tuple[int, ...]]:
    cross: dict[int, tuple[int, ...]] = {}
    for name, entry in section(parts, "cross").items():
        labels, place = entry.value, entry.place()
        if labels != "all" and name.endswith("dtype"):
            # One file serves many operators, so it may name types that one lacks.
            axis = axes[axis_compiler.axis_number(axes, name, place)]
            named = (axis_compiler.dtype_name(label, place) for label in labels)
            labels = [label for label in named if any(v.label == label for v in axis.values)]
        cross |= axis_compiler.compile_cross(axes, {name: labels}, place) if labels else {}
    return cross


def _pick(axes: Sequence[Axis], name: str, label: Any, place: Place) -> tuple[int, int]:
    number = axis_compiler.axis_number(axes, name, place)
    return number, axis_compiler.value_number(axes[number], label, place)


def _values(parts: Sequence[SpecLayer], known: Signature) -> Iterator[dict[str, str]]:
    for entry in section(parts, "values").values():
        table = {
            name: [
                checked_pattern(text, entry.place(name))
                for t in texts
                for text in patterns.GROUPS.get(t, [t])
            ]
            for name, texts in entry.value.items()
        }
        table = _of_inputs(table, known, entry.place())
        for count, texts in enumerate(itertools.product(*table.values())):
            if count == MAX_SWEEP_CASES:
                raise entry.place().error(
                    f"the table has more than {MAX_SWEEP_CASES} combinations."
                )
            yield dict(zip(table, texts, strict=True))


def _of_inputs(entries: Mapping[str, Any], known: Signature, place: Place) -> dict[str, Any]:
    """A tensor of a variadic input goes by its position."""
    is_variadic = any(parameter.variadic for parameter in known.inputs.values())
    found = dict(entries) if is_variadic else by_onnx_name(entries, known)
    allowed = [*known.inputs, *(("first", "second", "third", "last") if is_variadic else ())]
    if unknown := [name for name in found if name not in allowed]:
        raise place.error(f"unknown input '{unknown[0]}'. {suggestion(unknown[0], allowed)}")
    return found


def _outputs(parts: Sequence[SpecLayer], known: Signature, place: Place) -> dict[str, Expression]:
    found = expressions(parts, "outputs")
    allowed = [name for name, parameter in known.outputs.items() if parameter.optional]
    if unknown := [name for name in found if name not in allowed]:
        hint = suggestion(unknown[0], allowed)
        raise place.error(f"'{unknown[0]}' is no optional output. {hint}")
    return found


def _layer(
    name: str,
    entry: SpecEntry,
    axes: Sequence[Axis],
    choices: Sequence[Axis],
    sized: Mapping[str, SizeRange],
    known: Signature,
) -> NamedLayer:
    given, place = dict(entry.value), entry.place()
    depth, repeats = given.pop("from", "standard"), given.pop("repeats", 0)
    laid = given.pop("patterns", {})
    if depth not in ("standard", "deep"):
        raise place.error("'from' is standard or deep.")
    if type(repeats) is not int or not 0 <= repeats <= MAX_REPEATS:
        raise place.error(f"'repeats' is a number up to {MAX_REPEATS}.")
    if not isinstance(laid, dict):
        raise place.error("'patterns' has a pattern for each of some inputs.")
    pick, names = dict[int, int](), dict[str, Any]()
    for key, value in given.items():
        # A list, a number that no value is named after, or a size is a literal value.
        axis = next((a for a in (*choices, *axes) if a.name == key and key not in sized), None)
        labels = [v.label for v in axis.values] if axis else []
        if axis is None or not (isinstance(value, str | bool) or str(value) in labels):
            names[key] = spelling.folded(value, key)
        elif axis in choices:
            names = {
                **axis.names_at(axis_compiler.value_number(axis, value, entry.place(key))),
                **names,
            }
        else:
            pick.update([_pick(axes, key, value, entry.place(key))])
    laid = {
        key: checked_pattern(text, place) for key, text in _of_inputs(laid, known, place).items()
    }
    return NamedLayer(name, Depth(depth), pick, names, laid, repeats, place)


def _sweep(
    name: str,
    parts: Sequence[SpecLayer],
    declared: Mapping[str, SpecEntry],
    axes: Sequence[Axis],
    known: Signature,
) -> Sweep:
    stated = (part.content.model_dump(exclude_unset=True).items() for part in parts)
    counts = SweepEntry(
        **{k: v for items in stated for k, v in items if not isinstance(v, dict | list)}
    )
    sizes, place = _sizes(parts, declared), parts[-1].place()
    choices = tuple(
        axis_compiler.compile_axis(
            key, list(range(e.value)) if type(e.value) is int else e.value, e.place()
        )
        for key, e in section(parts, "choices").items()
    )
    names: dict[str, Any] = {key: size.usual for key, size in sizes.items()}
    for choice in choices:
        names |= choice.names_at(choice.usual)
    slots: dict[str, Slot] = {}
    for part in parts:
        for key, entry in by_onnx_name(section([part], "inputs"), known).items():
            slot = compile_slot(key, entry.value, entry)
            slots[key] = Slot({**slots.get(key, slot).fields, **slot.fields}, slot.place)
    costly = [part for part in parts if part.content.cost]

    def by_input(key: str) -> dict[str, Expression]:
        return _of_inputs(expressions(parts, key), known, place)

    return Sweep(
        name=name,
        constraint=None,
        depth=counts.depth,
        pick=dict(
            _pick(axes, key, e.value, e.place()) for key, e in section(parts, "pick").items()
        ),
        names=names,
        attributes={
            k: expression.parse(e.value, e.place()) for k, e in _stated(parts, "attributes").items()
        },
        inputs=slots,
        porting=None,
        place=place,
        sizes=sizes,
        cross=_cross(parts, axes),
        choices=choices,
        let=expressions(parts, "let"),
        require=requirements(parts),
        outputs=_outputs(parts, known, place),
        along=by_input("along"),
        patterns=by_input("patterns"),
        values=tuple(_values(parts, known)),
        layers=tuple(
            _layer(key, e, axes, choices, sizes, known)
            for key, e in section(parts, "layers").items()
        ),
        cost=expression.parse(counts.cost, costly[-1].place("cost")) if counts.cost else None,
        counts=counts,
    )


def compile_sweeps(
    layers: Sequence[SpecLayer], axes: Sequence[Axis], known: Signature
) -> tuple[Sweep, ...]:
    parts: dict[str, list[SpecLayer]] = {name: [] for name in section(layers, "sweeps")}
    for layer in layers:
        for name, entry in layer.content.sweeps.items():
            own = SpecLayer(layer.document, entry, (*layer.key, "sweeps", name))
            if name in parts:
                parts[name] = [*parts[name], own] if entry is not None else []
    declared = merging.sizes(layers)
    sweeps = (_sweep(name, own, declared, axes, known) for name, own in parts.items())
    found = tuple(
        replace(s, added_sizes=_added_sizes(layers, s.sizes) | _added_sizes(parts[s.name], s.sizes))
        for s in sweeps
    )
    swept = {name for sweep in found for name in sweep.sizes}
    for name, entry in section([layer for layer in layers if layer.extends], "sizes").items():
        if entry.value.also and name not in swept:
            raise entry.place("also").error(f"no sweep sets '{name}'. {suggestion(name, swept)}")
    return found
