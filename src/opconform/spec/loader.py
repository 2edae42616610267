"""Compiling the spec of each operator from its layers."""

import contextlib
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from opconform import resources
from opconform.errors import InputError, look_up, suggestion
from opconform.graph import signature
from opconform.graph.signature import Signature
from opconform.model.depth import Depth
from opconform.model.tier import TIER_FEATURES
from opconform.oracle.evaluation import NESTED, first_opset
from opconform.spec import axes as axis_compiler
from opconform.spec import checks, expression, file_format, merging, narrowing, onnx_axes, spelling
from opconform.spec.declarations import declaration
from opconform.spec.features import SWEEP_FEATURES
from opconform.spec.file_format import AxisEntry, Sections
from opconform.spec.merging import Folder, SpecEntry, SpecLayer, expressions, section
from opconform.spec.slots import by_onnx_name, compile_slot
from opconform.spec.spec import Axis, Slot, Spec, Variant
from opconform.spec.subgraphs import compile_subgraph
from opconform.spec.sweeps import compile_sweeps
from opconform.spec.yaml_file import Place


def compile_axes(layers: Sequence[SpecLayer], op: str | None = None) -> tuple[Axis, ...]:
    sources = {name: (e.value, e.place()) for name, e in section(layers, "axes").items()}
    for name, (source, place) in sources.items():
        if op and isinstance(source, AxisEntry) and source.values == "onnx":
            sources[name] = onnx_axes.filled(op, name, source, place), place
    inputs = {**section(layers, "inputs"), **(section(layers, "tensors") if op else {})}
    for name, entry in inputs.items():
        if entry.value.constant == "either":
            sources[f"{name}_constant"] = AxisEntry(values=[True, False], form=True), entry.place()
    return tuple(axis_compiler.compile_axis(name, *source) for name, source in sources.items())


def compile_crosses(
    layers: Sequence[SpecLayer], axes: Sequence[Axis]
) -> Iterator[dict[int, tuple[int, ...]]]:
    for layer in layers:
        if plain := [name for name in layer.content.cross if isinstance(name, str)]:
            yield axis_compiler.compile_cross(axes, plain, layer.place("cross"))
        for i, cross in enumerate(layer.content.cross):
            if not isinstance(cross, str):
                yield axis_compiler.compile_cross(axes, cross, layer.place("cross", i))


def _variant(name: str, entry: SpecEntry, axes: Sequence[Axis], known: Signature) -> Variant:
    source = entry.value
    pick = {}
    for axis, label in source.pick.items():
        place = entry.place("pick", axis)
        number = axis_compiler.axis_number(axes, axis, place)
        pick[number] = axis_compiler.value_number(axes[number], label, place)
    invalid = isinstance(source, file_format.InvalidEntry)
    says = source.says if invalid else []
    slots = {key: compile_slot(key, s, entry, "inputs", key) for key, s in source.inputs.items()}
    return Variant(
        name=name,
        constraint=(source.constraint or name) if invalid else None,
        depth=Depth.SMOKE if invalid else source.depth,
        pick=pick,
        names=spelling.folded(source.set),
        attributes={
            key: expression.parse(value, entry.place("attributes", key))
            for key, value in source.attributes.items()
        },
        inputs=by_onnx_name(slots, known),
        porting=None if invalid else source.porting,
        place=entry.place(),
        says=(says,) if isinstance(says, str) else tuple(says),
        since=source.since if invalid else 1,
    )


def _operator(name: str, layers: Sequence[SpecLayer], place: Place) -> str:
    is_declared = any(layer.content.declare for layer in layers)
    try:
        op = name if is_declared else look_up(name, known_operators(), "operator")
    except InputError as error:
        hint = " An operator of your own needs the key 'declare'." * ("." in name)
        raise place.error(f"{error}{hint}") from None
    if not is_declared and op not in shipped_files() and first_opset(op) is None:
        raise place.error(f"the reference has no {op}, so its cases cannot be judged.")
    return op


def _smoke_axes(layers: Sequence[SpecLayer], axes: Sequence[Axis]) -> tuple[int, ...] | None:
    for layer in (layer for layer in reversed(layers) if layer.content.smoke is not None):
        place = layer.place("smoke")
        return tuple(axis_compiler.axis_number(axes, name, place) for name in layer.content.smoke)
    return None


def _ordinary(layers: Sequence[SpecLayer], known: Signature) -> dict[str, Sequence[str]]:
    ports, entries = [*known.inputs, *known.outputs], section(layers, "ordinary")
    for name in (name for name in entries if name not in ports):
        raise entries[name].place().error(f"no input or output '{name}'. {suggestion(name, ports)}")
    return {name: entry.value for name, entry in entries.items()}


def _compile(op: str, layers: Sequence[SpecLayer], place: Place, family: str) -> Spec:
    declared = declaration(op, layers)
    if declared is None and op not in signature.operators():
        declared = _shipped()[op].declaration
    if declared:
        signature.declare(declared)
    file = declared.reference if declared else None
    axes, let = compile_axes(layers, op), expressions(layers, "let")
    if "opset" not in let and all(axis.name != "opset" for axis in axes):
        let["opset"] = expression.literal(signature.versions(op)[-1], place)
    if "dtype" not in let and all("dtype" not in axis.values[0].names for axis in axes):
        let["dtype"] = expression.literal("float32", place)
    known = checks.united_signature(op, axes, let)
    variants = [*section(layers, "pinned").items(), *section(layers, "invalid").items()]

    sizes = merging.sizes(layers)
    measures = {n: expression.parse(e.value.measure, e.place("measure")) for n, e in sizes.items()}
    glossary = {name: entry.value for name, entry in section(layers, "glossary").items()}
    glossary |= {name: f"the number of {entry.value.counts}" for name, entry in sizes.items()}
    sweeps, subgraphs = compile_sweeps(layers, axes, known), section(layers, "subgraphs")

    def slots(kind: str) -> dict[str, Slot]:
        return {name: compile_slot(name, e.value, e) for name, e in section(layers, kind).items()}

    spec = Spec(
        op=op,
        family=family,
        place=place,
        digest=merging.digest(layers) + (file.digest if file else ""),
        strength=[2, *filter(None, (layer.content.strength for layer in layers))][-1],
        signature=known,
        axes=axes,
        crosses=tuple(compile_crosses(layers, axes)),
        let=let,
        require=merging.requirements(layers),
        random={name: entry.value for name, entry in section(layers, "random").items()},
        inputs=by_onnx_name(slots("inputs"), known),
        outputs=slots("outputs"),
        attributes=expressions(layers, "attributes"),
        defaults=expressions(layers, "defaults"),
        traits=expressions(layers, "traits") | measures,
        glossary={**TIER_FEATURES, **(SWEEP_FEATURES if sweeps else {}), **glossary},
        variants=tuple(_variant(name, entry, axes, known) for name, entry in variants),
        sizes={name: entry.value for name, entry in sizes.items()},
        sweeps=sweeps,
        declaration=declared,
        tensors=slots("tensors"),
        subgraphs={n: compile_subgraph(e.value, e.place()) for n, e in subgraphs.items()},
        smoke=_smoke_axes(layers, axes),
        is_nested=op in NESTED or any(e.value.wrap for e in section(layers, "inputs").values()),
        only=narrowing.compile_only(layers, axes),
        where=narrowing.compile_where(layers),
        extends=layers[-1].extends,
        ordinary=_ordinary(layers, known),
    )
    checks.check(spec, {name: e.place() for name, e in section(layers, "random").items()})
    return spec


def _row(
    folder: Folder, name: str, place: Place, *own: SpecLayer
) -> tuple[str, list[SpecLayer], Place]:
    layers = folder.chain(*own)
    if not own[0].extends:
        return _operator(name, layers, place), layers, place
    try:
        op, shipped, _ = _shipped().row(look_up(name, shipped_files(), "shipped operator"))
    except InputError as error:
        raise place.error(str(error)) from None
    used = {layer.document.path for layer in shipped}
    return op, [*shipped, *(layer for layer in layers if layer.document.path not in used)], place


def _rows(folder: Folder, path: Path) -> Iterator[tuple[str, list[SpecLayer], Place]]:
    """Each operator of a file, with its layers."""
    file = folder.read(path)
    if file.content.others and file.content.model_fields_set <= {"others", "format"}:
        return
    if file.content.op is None and not file.content.ops:
        raise file.place("op").error("the key 'op' is missing. Only files under shared/ have none.")
    if file.content.op is not None and file.content.ops:
        raise file.place("ops").error("a file has either 'op' or 'ops', and not both.")
    if file.content.op is not None:
        yield _row(folder, file.content.op, file.place("op"), file)
    for name, content in file.content.ops.items():
        row = SpecLayer(file.document, content or Sections(), ("ops", name))
        yield _row(folder, name, row.place(), file, row)


class _ShippedSpecs(Mapping[str, Spec]):
    """Compiles a spec when it is first asked for: all of them take seconds."""

    def __init__(self) -> None:
        self.folder = Folder(resources.SPECS)
        found = ((p.parent.name, op, p) for p in self.folder.operators for op in self._named(p))
        self.paths = {op: path for _, op, path in sorted(found)}
        self.known: dict[str, Spec] = {}

    @staticmethod
    def _named(path: Path) -> list[str]:
        """A shipped file bears its operator's name, or ends with its table."""
        table = path.read_text(encoding="utf-8").partition("\nops:\n")[2]
        return re.findall(r"^  ([\w.]+):", table, re.MULTILINE) or [path.stem]

    def row(self, op: str) -> tuple[str, list[SpecLayer], Place]:
        (row,) = (row for row in _rows(self.folder, self.paths[op]) if row[0] == op)
        return row

    def __getitem__(self, op: str) -> Spec:
        if op not in self.known:
            self.known[op] = _compile(*self.row(op), self.paths[op].parent.name)
        return self.known[op]

    def __contains__(self, op: object) -> bool:
        return op in self.paths

    def __iter__(self) -> Iterator[str]:
        return iter(self.paths)

    def __len__(self) -> int:
        return len(self.paths)


_shipped = cache(_ShippedSpecs)


class SpecsWithShipped(Mapping[str, Spec]):
    """A user's `own` specs, and the shipped ones of every other operator."""

    def __init__(self, own: Mapping[str, Spec]) -> None:
        self.own: Mapping[str, Spec] = own.own if isinstance(own, SpecsWithShipped) else own
        families = {op: path.parent.name for op, path in shipped_files().items()}
        self.families = families | {op: spec.family for op, spec in self.own.items()}

    def __getitem__(self, op: str) -> Spec:
        return self.own.get(op) or _shipped()[op]

    def __contains__(self, op: object) -> bool:
        return op in self.families

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self.families, key=lambda op: (self.families[op], op)))

    def __len__(self) -> int:
        return len(self.families)


@contextlib.contextmanager
def extending(place: Place) -> Iterator[None]:
    """A shipped file that is refused in the block was right until it was extended at `place`."""
    try:
        yield
    except InputError as error:
        if not str(error).startswith(str(resources.SPECS)):
            raise
        raise place.error(
            f"with this extension, the shipped spec fails at {error} "
            "To leave cases out, use 'only' or 'where'."
        ) from None


def shipped_files() -> Mapping[str, Path]:
    """The file of each operator. No spec is compiled for it."""
    return _shipped().paths


def known_operators() -> list[str]:
    """Those of ONNX, and those that a shipped spec declares."""
    return sorted({*signature.operators(), *shipped_files()})


def loaded_operators() -> list[str]:
    """The known ones, and those of the user's specs that have been loaded."""
    return [*known_operators(), *(declared.op for declared in signature.user_declarations())]


def signature_of(op: str, opset: int) -> Signature | None:
    """As `signature.signature`, after loading the shipped spec that declares the operator."""
    if signature.signature(op, opset) is None and op not in signature.operators():
        _shipped().get(op)
    return signature.signature(op, opset)


def load_specs(folder: Path | None = None) -> Mapping[str, Spec]:
    """Every spec under `folder`, or the shipped ones, by operator. A folder may ask for both."""
    if folder is None:
        return _shipped()
    source = Folder(folder)
    specs: dict[str, Spec] = {}
    shipped = shipped_files()
    for op, layers, place in (row for path in source.operators for row in _rows(source, path)):
        # The name of the folder that the user gives is no family's.
        home = shipped.get(op, place.path) if place.path.parent == folder else place.path
        with extending(place) if layers[-1].extends else contextlib.nullcontext():
            spec = _compile(op, layers, place, home.parent.name)
        if spec.op in specs:
            raise spec.place.error(f"{spec.op} has a spec already, in {specs[spec.op].place.path}.")
        specs[spec.op] = spec
    if any(source.read(path).content.others for path in source.operators):
        return SpecsWithShipped(specs)
    if not specs:
        raise InputError(f"{source.root}: no .yaml or .yml spec in this folder.")
    return dict(sorted(specs.items(), key=lambda item: (item[1].family, item[0])))
