"""Reading a YAML 1.2 file into a checked model, with the line of everything in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import pydantic
from ruamel.yaml import YAML, nodes
from ruamel.yaml.error import YAMLError

from opconform.model.errors import InputError, suggestion

MAX_BYTES = 1 << 20
MAX_NODES = 100_000
MAX_NESTING = 32

Key = tuple[str | int, ...]
Model = TypeVar("Model", bound=pydantic.BaseModel)


@dataclass(frozen=True)
class Place:
    path: Path
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"

    def error(self, cause: str) -> InputError:
        return InputError(f"{self}: {cause}")


@dataclass(frozen=True)
class Document:
    path: Path
    content: Any
    lines: Mapping[Key, int]

    def place(self, *key: str | int) -> Place:
        """The line of `key`, or of the nearest thing that holds it."""
        while key not in self.lines:
            key = key[:-1]
        return Place(self.path, self.lines[key])

    def parse(self, model: type[Model]) -> Model:
        if not isinstance(self.content, dict):
            raise self.place().error("the file must be a mapping of keys to values.")
        try:
            return model.model_validate(self.content)
        except pydantic.ValidationError as error:
            # A misspelt key also makes the right one go missing; the misspelling is the cause.
            problem = max(
                error.errors(), key=lambda e: (e["type"] == "extra_forbidden", len(e["loc"]))
            )
            raise self._explain(problem, model) from None

    def _explain(self, problem: Mapping[str, Any], model: type[Model]) -> InputError:
        key: Key = ()
        for part in problem["loc"]:
            # Pydantic puts the names of a union's members among the keys.
            if (*key, part) in self.lines:
                key = (*key, part)
        last = problem["loc"][-1] if problem["loc"] else ""
        if problem["type"] == "extra_forbidden":
            schema = model.model_json_schema()
            parts = [schema] if len(key) == 1 else schema.get("$defs", {}).values()
            known = {name for part in parts for name in part.get("properties", ())}
            return self.place(*key).error(f"unknown key '{last}'. {suggestion(str(last), known)}")
        if problem["type"] == "missing":
            return self.place(*key).error(f"the key '{last}' is missing.")
        where = ".".join(map(str, key))
        message = problem["msg"].removeprefix("Value error, ")
        return self.place(*key).error(f"{where}: {message[0].lower()}{message[1:]}.")


class _Converter:
    """Turns composed nodes into plain data. Aliases count each time that they are used."""

    def __init__(self, path: Path, yaml: YAML) -> None:
        self.path, self.yaml = path, yaml
        self.lines: dict[Key, int] = {}

    def convert(self, node: Any, key: Key, line: int) -> Any:
        self.lines[key] = line
        here = Place(self.path, line)
        if len(self.lines) > MAX_NODES or len(key) > MAX_NESTING:
            raise here.error(f"more than {MAX_NODES} values or {MAX_NESTING} levels of nesting.")
        if isinstance(node, nodes.SequenceNode):
            items = enumerate(node.value)
            return [self.convert(item, (*key, i), item.start_mark.line + 1) for i, item in items]
        if isinstance(node, nodes.MappingNode):
            return self._mapping(node, key)
        kind = str(node.tag).rpartition(":")[2]
        if kind in ("str", "timestamp"):
            return node.value
        if kind not in ("int", "float", "bool", "null"):
            raise here.error(f"the tag {node.tag} is not allowed.")
        try:
            return self.yaml.constructor.construct_object(node)
        except (ValueError, LookupError):
            raise here.error(f"'{node.value[:40]}' is no {kind}.") from None

    def _mapping(self, node: Any, key: Key) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for name, value in node.value:
            here = Place(self.path, name.start_mark.line + 1)
            if not isinstance(name, nodes.ScalarNode):
                raise here.error("a key must be a plain name.")
            if name.value in mapping:
                first = self.lines[*key, name.value]
                raise here.error(f"duplicate key '{name.value}', first on line {first}.")
            mapping[name.value] = self.convert(value, (*key, name.value), here.line)
        return mapping


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    if len(raw) > MAX_BYTES:
        raise Place(path, 1).error(f"the file is larger than {MAX_BYTES >> 20} MiB.")
    try:
        return raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise Place(path, line).error("the text is not UTF-8.") from None


def read(path: Path) -> Document:
    text, yaml = read_text(path), YAML(typ="safe", pure=True)
    try:
        root = yaml.compose(text)
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line if mark else text.count("\n", 0, getattr(error, "position", 0))
        cause = getattr(error, "problem", None) or getattr(error, "reason", "it cannot be read")
        if "'\\t'" in cause:
            cause = "a tab; indent with spaces"
        if opened := getattr(error, "context_mark", None):
            cause += f" ({getattr(error, 'context', '')} from line {opened.line + 1})"
        raise Place(path, line + 1).error(f"not valid YAML: {cause}.") from None
    except (RecursionError, AssertionError, ValueError):
        raise Place(path, 1).error("not valid YAML, or nested too deeply.") from None
    if root is None:
        raise Place(path, 1).error("the file is empty.")
    converter = _Converter(path, yaml)
    content = converter.convert(root, (), root.start_mark.line + 1)
    return Document(path, content, converter.lines)


def files_under(folder: Path) -> list[Path]:
    """The YAML files below a folder, but for hidden ones such as an editor's copies."""
    found = (path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml"))
    visible = (p for p in found if not any(n[0] == "." for n in p.relative_to(folder).parts))
    return sorted(path for path in visible if path.is_file())
