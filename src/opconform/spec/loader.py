"""Finding spec files, merging each with those that it uses, and compiling the result."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from opconform.model import resources
from opconform.model.case import Depth
from opconform.model.errors import InputError, look_up, suggestion
from opconform.model.recipes import RECIPES
from opconform.spec import axes as axis_compiler
from opconform.spec import checks, expression, file_format, signature, yaml_file
from opconform.spec.expression import Expression
from opconform.spec.file_format import AxisEntry, InputEntry, OutputEntry, SpecFile
from opconform.spec.spec import Axis, Slot, Spec, Variant
from opconform.spec.yaml_file import Document, Place
from opconform_reference.evaluation import OPERATORS


@dataclass(frozen=True)
class _File:
    document: Document
    content: SpecFile


@dataclass(frozen=True)
class _Entry:
    """One entry of a section, in the file that has the last word on it."""

    value: Any
    document: Document
    key: yaml_file.Key

    def place(self, *below: str | int) -> Place:
        return self.document.place(*self.key, *below)


class _Folder:
    def __init__(self, root: Path) -> None:
        if not root.is_dir():
            raise InputError(f"{root}: no such folder of specs.")
        self.root = root
        self.read = cache(self._read)
        own = yaml_file.files_under(root)
        shared = [path for path in own if "shared" in path.relative_to(root).parts[:-1]]
        self.operators = [path for path in own if path not in shared]
        shipped = yaml_file.files_under(resources.SPECS / "shared")
        self.shared = {path.stem: path for path in [*shipped, *shared]}

    def _read(self, path: Path) -> _File:
        document = yaml_file.read(path)
        return _File(document, document.parse(SpecFile))

    def chain(self, path: Path, users: tuple[Path, ...] = ()) -> Iterator[_File]:
        """The files that `path` uses, then itself."""
        file = self.read(path)
        for i, name in enumerate(file.content.use):
            place = file.document.place("use", i)
            if name not in self.shared:
                raise place.error(f"no shared file '{name}'. {suggestion(name, self.shared)}")
            if self.shared[name] in (*users, path):
                raise place.error(f"'{name}' ends up using itself.")
            yield from self.chain(self.shared[name], (*users, path))
        yield file


def _section(files: Sequence[_File], section: str) -> dict[str, _Entry]:
    merged: dict[str, _Entry] = {}
    for file in files:
        for name, value in getattr(file.content, section).items():
            if value is None:
                merged.pop(name, None)
            else:
                merged[name] = _Entry(value, file.document, (section, name))
    return merged


def _expressions(files: Sequence[_File], section: str) -> dict[str, Expression]:
    entries = _section(files, section).items()
    return {name: expression.parse(entry.value, entry.place()) for name, entry in entries}


def _slot(name: str, source: InputEntry | OutputEntry, entry: _Entry, *below: str) -> Slot:
    fields = {}
    for field, value in source.model_dump(exclude_unset=True).items():
        place = entry.place(*below, field)
        if field == "constant" and value == "either":
            value = f"{name}_constant"
        is_name = (field == "data" and value in RECIPES) or (
            field == "dtype" and str(value).lower() in signature.dtypes()
        )
        fields[field] = (expression.literal if is_name else expression.parse)(value, place)
    return Slot(fields, entry.place(*below))


def _axes(files: Sequence[_File]) -> tuple[Axis, ...]:
    sources = {name: (e.value, e.place()) for name, e in _section(files, "axes").items()}
    for name, entry in _section(files, "inputs").items():
        if entry.value.constant == "either":
            sources[f"{name}_constant"] = AxisEntry(values=[True, False], form=True), entry.place()
    return tuple(axis_compiler.compile_axis(name, *source) for name, source in sources.items())


def _crosses(files: Sequence[_File], axes: Sequence[Axis]) -> Iterator[dict[int, tuple[int, ...]]]:
    for file in files:
        if plain := [name for name in file.content.cross if isinstance(name, str)]:
            yield axis_compiler.compile_cross(axes, plain, file.document.place("cross"))
        for i, cross in enumerate(file.content.cross):
            if not isinstance(cross, str):
                yield axis_compiler.compile_cross(axes, cross, file.document.place("cross", i))


def _variant(name: str, entry: _Entry, axes: Sequence[Axis]) -> Variant:
    source = entry.value
    pick = {}
    for axis, label in source.pick.items():
        place = entry.place("pick", axis)
        number = axis_compiler.axis_number(axes, axis, place)
        pick[number] = axis_compiler.value_number(axes[number], label, place)
    invalid = isinstance(source, file_format.InvalidEntry)
    return Variant(
        name=name,
        constraint=(source.constraint or name) if invalid else None,
        depth=Depth.SMOKE if invalid else source.depth,
        pick=pick,
        names=source.set,
        attributes={
            key: expression.parse(value, entry.place("attributes", key))
            for key, value in source.attributes.items()
        },
        inputs={key: _slot(key, slot, entry, "inputs", key) for key, slot in source.inputs.items()},
        porting=None if invalid else source.porting,
        place=entry.place(),
    )


def _operator(file: _File) -> str:
    place = file.document.place("op")
    if file.content.op is None:
        raise place.error("the key 'op' is missing. Only files under shared/ have none.")
    try:
        op = look_up(file.content.op, signature.operators(), "operator")
    except InputError as error:
        raise place.error(str(error)) from None
    if op not in OPERATORS:
        raise place.error(f"the reference has no {op}, so its cases cannot be judged.")
    return op


def _compile(folder: _Folder, path: Path) -> Spec:
    files = list({file.document.path: file for file in folder.chain(path)}.values())
    op, axes, let = _operator(files[-1]), _axes(files), _expressions(files, "let")
    place = files[-1].document.place("op")
    if "opset" not in let and all(axis.name != "opset" for axis in axes):
        let["opset"] = expression.literal(signature.versions(op)[-1], place)
    if "dtype" not in let and all("dtype" not in axis.values[0].names for axis in axes):
        let["dtype"] = expression.literal("float32", place)
    text = json.dumps([file.document.content for file in files])
    variants = [*_section(files, "pinned").items(), *_section(files, "invalid").items()]
    spec = Spec(
        op=op,
        family=path.parent.name,
        place=place,
        digest=hashlib.sha256(text.encode()).hexdigest(),
        strength=[2, *(file.content.strength for file in files if file.content.strength)][-1],
        signature=checks.united_signature(op, axes, let),
        axes=axes,
        crosses=tuple(_crosses(files, axes)),
        let=let,
        require=tuple(
            expression.parse(text, file.document.place("require", i))
            for file in files
            for i, text in enumerate(file.content.require)
        ),
        random={name: entry.value for name, entry in _section(files, "random").items()},
        inputs={name: _slot(name, e.value, e) for name, e in _section(files, "inputs").items()},
        outputs={name: _slot(name, e.value, e) for name, e in _section(files, "outputs").items()},
        attributes=_expressions(files, "attributes"),
        defaults=_expressions(files, "defaults"),
        traits=_expressions(files, "traits"),
        glossary={name: entry.value for name, entry in _section(files, "glossary").items()},
        variants=tuple(_variant(name, entry, axes) for name, entry in variants),
    )
    checks.check(spec, {name: e.place() for name, e in _section(files, "random").items()})
    return spec


def load_specs(folder: Path | None = None) -> dict[str, Spec]:
    """Every spec under `folder`, or the shipped ones, by operator."""
    source = _Folder(resources.SPECS if folder is None else folder)
    specs: dict[str, Spec] = {}
    for path in source.operators:
        spec = _compile(source, path)
        if spec.op in specs:
            raise spec.place.error(f"{spec.op} has a spec already, in {specs[spec.op].place.path}.")
        specs[spec.op] = spec
    if not specs:
        raise InputError(f"{source.root}: no .yaml or .yml spec in this folder.")
    return dict(sorted(specs.items(), key=lambda item: (item[1].family, item[0])))


def select(specs: Mapping[str, Spec], names: Sequence[str]) -> dict[str, Spec]:
    """The specs with these names, in any letter case; all of them for no name."""
    wanted = {look_up(name, specs, "operator") for name in names}
    return {op: spec for op, spec in specs.items() if op in wanted or not wanted}
