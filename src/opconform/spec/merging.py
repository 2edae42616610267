"""Spec files, each merged with the shared files that it uses."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from opconform import resources
from opconform.errors import InputError, suggestion
from opconform.spec import expression, yaml_file
from opconform.spec.expression import Expression
from opconform.spec.file_format import SpecFile
from opconform.spec.limits import MAX_ENTRIES, MAX_USED_FILES
from opconform.spec.yaml_file import Document, Place


@dataclass(frozen=True)
class SpecLayer:
    """A file, or with a `key`, one operator's row in a table."""

    document: Document
    content: Any
    key: yaml_file.Key = ()

    def place(self, *below: str | int) -> Place:
        return self.document.place(*self.key, *below)

    @property
    def extends(self) -> bool:
        """Whether it is in a file that extends a shipped spec."""
        return bool(self.document.content.get("extends"))


@dataclass(frozen=True)
class SpecEntry:
    """One entry of a section, in the layer that has the last word on it."""

    value: Any
    layer: SpecLayer
    key: yaml_file.Key

    def place(self, *below: str | int) -> Place:
        return self.layer.place(*self.key, *below)


def _read(path: Path) -> SpecLayer:
    document = yaml_file.read(path)
    return SpecLayer(document, document.parse(SpecFile))


class Folder:
    def __init__(self, root: Path) -> None:
        if not root.is_dir():
            raise InputError(f"{root}: no such folder of specs.")
        self.root = root
        self.read = cache(_read)
        own = {path: path.relative_to(root).parts[:-1] for path in yaml_file.files_under(root)}
        shared = [path for path, folders in own.items() if "shared" in folders]
        self.operators = [
            p for p, folders in own.items() if not {"shared", "rewrites"} & {*folders}
        ]
        shipped = yaml_file.files_under(resources.SPECS / "shared")
        self.shared = {path.stem: path for path in [*shipped, *shared]}

    def _chain(
        self, layer: SpecLayer, users: tuple[Path, ...], seen: set[str]
    ) -> Iterator[SpecLayer]:
        users = (*users, layer.document.path)
        for i, name in enumerate(layer.content.use):
            place = layer.place("use", i)
            if name not in self.shared:
                raise place.error(f"no shared file '{name}'. {suggestion(name, self.shared)}")
            if self.shared[name] in users:
                raise place.error(f"'{name}' ends up using itself.")
            if name not in seen:
                seen.add(name)
                if len(seen) > MAX_USED_FILES:
                    raise place.error(f"a spec uses more than {MAX_USED_FILES} files.")
                yield from self._chain(self.read(self.shared[name]), users, seen)
        yield layer

    def chain(self, *layers: SpecLayer) -> list[SpecLayer]:
        """Each of `layers` after the files that it uses, and none twice."""
        seen: set[str] = set()
        return [used for layer in layers for used in self._chain(layer, (), seen)]


def section(layers: Sequence[SpecLayer], name: str) -> dict[str, SpecEntry]:
    merged: dict[str, SpecEntry] = {}
    for layer in layers:
        for key, value in getattr(layer.content, name).items():
            if value is None:
                merged.pop(key, None)
            else:
                merged[key] = SpecEntry(value, layer, (name, key))
        if len(merged) > MAX_ENTRIES:
            raise layer.place(name).error(f"'{name}' has more than {MAX_ENTRIES} entries.")
    return merged


def sizes(layers: Sequence[SpecLayer]) -> dict[str, SpecEntry]:
    """An extension need only say what it changes in a size. Its `also` is not merged in."""
    found, before = section(layers, "sizes"), section([x for x in layers if not x.extends], "sizes")
    for name, entry in found.items():
        if entry.layer.extends and name in before:
            changed = entry.value.model_dump(exclude_unset=True, exclude={"also"})
            entry = found[name] = replace(
                entry, value=before[name].value.model_copy(update=changed)
            )
        for key in (key for key in ("measure", "counts") if not getattr(entry.value, key)):
            hint = f" For a shipped size: {suggestion(name, before)}" if entry.layer.extends else ""
            raise entry.place().error(f"the key '{key}' is missing.{hint}")
    return found


def expressions(layers: Sequence[SpecLayer], name: str) -> dict[str, Expression]:
    entries = section(layers, name).items()
    return {key: expression.parse(entry.value, entry.place()) for key, entry in entries}


def requirements(layers: Sequence[SpecLayer]) -> tuple[Expression, ...]:
    if sum(len(layer.content.require) for layer in layers) > MAX_ENTRIES:
        raise layers[-1].place("require").error(f"'require' has more than {MAX_ENTRIES} entries.")
    return tuple(
        expression.parse(text, layer.place("require", i))
        for layer in layers
        for i, text in enumerate(layer.content.require)
    )


def digest(layers: Sequence[SpecLayer]) -> str:
    text = json.dumps([layer.key or layer.document.content for layer in layers])
    return hashlib.sha256(text.encode()).hexdigest()
