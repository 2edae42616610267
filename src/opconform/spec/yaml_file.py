"""Reading a YAML 1.2 file into a checked model, with the line of everything in it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import pydantic
from ruamel.yaml import YAML, nodes
from ruamel.yaml.composer import Composer, ComposerError
from ruamel.yaml.error import YAMLError

from opconform.errors import InputError, suggestion
from opconform.spec.limits import MAX_BYTES, MAX_CHARACTERS, MAX_DIGITS, MAX_NESTING, MAX_NODES

MAX_MESSAGE = 3000
_TOO_MUCH = f"more than {MAX_NODES} values or {MAX_NESTING} levels of nesting"

Key = tuple[str | int, ...]
Model = TypeVar("Model", bound=pydantic.BaseModel)


@dataclass(frozen=True)
class Place:
    path: Path
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"

    def error(self, cause: str) -> InputError:
        return InputError(f"{self}: {cause[:MAX_MESSAGE]}")


class _OptionPlace(Place):
    def __str__(self) -> str:
        return self.path.name


def option_place(name: str) -> Place:
    """For an expression that comes from an argument, and from no file."""
    return _OptionPlace(Path(name), 0)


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
        if problem["input"] is None and key:
            return self.place(*key).error(f"{where}: the value is missing.")
        message = problem["msg"].removeprefix("Value error, ")
        return self.place(*key).error(f"{where}: {message[0].lower()}{message[1:]}.")


class _Composer(Composer):
    """It stops at the limits, as reading a whole file that is past them takes long."""

    count = level = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        self.count, self.level = self.count + 1, self.level + 1
        if self.count > 2 * MAX_NODES or self.level > MAX_NESTING + 1:
            raise ComposerError(None, None, _TOO_MUCH, self.parser.peek_event().start_mark)
        self.warn_double_anchors = False
        node = super().compose_node(parent, index)
        self.level -= 1
        return node


class _Converter:
    """Turns composed nodes into plain data. Aliases count each time that they are used."""

    def __init__(self, path: Path, yaml: YAML) -> None:
        self.path, self.yaml = path, yaml
        self.lines: dict[Key, int] = {}
        self.count = self.characters = 0

    def _text(self, node: Any, here: Place) -> str:
        self.characters += len(node.value)
        if self.characters > MAX_CHARACTERS:
            raise here.error(
                f"more than {MAX_CHARACTERS >> 20} MiB of text, with aliases expanded."
            )
        if not node.value.isascii() and re.search("[\ud800-\udfff]", node.value):
            raise here.error("an escape stands for half a character.")
        return str(node.value)

    def _count(self, depth: int, here: Place) -> None:
        self.count += 1
        if self.count > MAX_NODES or depth > MAX_NESTING:
            raise here.error(f"{_TOO_MUCH}, with aliases expanded.")

    def convert(self, node: Any, key: Key, line: int) -> Any:
        self.lines[key] = line
        here = Place(self.path, line)
        self._count(len(key), here)
        if isinstance(node, nodes.SequenceNode):
            items = enumerate(node.value)
            return [self.convert(item, (*key, i), item.start_mark.line + 1) for i, item in items]
        if isinstance(node, nodes.MappingNode):
            entries = self._entries(node, len(key)).items()
            return {name: self.convert(value, (*key, name), at) for name, (value, at) in entries}
        kind = str(node.tag).rpartition(":")[2]
        if kind in ("str", "timestamp"):
            return self._text(node, here)
        if kind not in ("int", "float", "bool", "null"):
            raise here.error(f"the tag {node.tag} is not allowed.")
        if len(node.value) > MAX_DIGITS:
            raise here.error(f"a number has more than {MAX_DIGITS} digits.")
        try:
            return self.yaml.constructor.construct_object(node)
        except (ValueError, LookupError, YAMLError):
            raise here.error(f"'{node.value[:40]}' is no {kind}.") from None

    def _entries(self, node: Any, depth: int) -> dict[str, tuple[Any, int]]:
        """A mapping's nodes with their lines, and those that `<<` merges into it."""
        own: dict[str, tuple[Any, int]] = {}
        merged: dict[str, tuple[Any, int]] = {}
        for name, value in node.value:
            here = Place(self.path, name.start_mark.line + 1)
            if not isinstance(name, nodes.ScalarNode):
                raise here.error("a key must be a plain name.")
            if self._text(name, here) in own:
                raise here.error(
                    f"duplicate key '{name.value}', first on line {own[name.value][1]}."
                )
            if not str(name.tag).endswith(":merge"):
                own[name.value] = value, here.line
                continue
            for source in value.value if isinstance(value, nodes.SequenceNode) else [value]:
                if not isinstance(source, nodes.MappingNode):
                    raise here.error("'<<' takes a mapping, or a list of them.")
                self.count += len(source.value)
                self._count(depth, here)
                found = self._entries(source, depth + 1)
                merged |= {key: entry for key, entry in found.items() if key not in merged}
        return merged | own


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


def _line(text: str, index: int) -> str:
    return "".join(text.splitlines()[index : index + 1])


def read(path: Path) -> Document:
    text, yaml = read_text(path), YAML(typ="safe", pure=True)
    yaml.Composer = _Composer
    try:
        root = yaml.compose(text)
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line if mark else text.count("\n", 0, getattr(error, "position", 0))
        cause = getattr(error, "problem", None) or getattr(error, "reason", "it cannot be read")
        if cause == _TOO_MUCH:
            raise Place(path, line + 1).error(f"{cause}.") from None
        if "'\\t'" in cause or re.match(r" *\t", _line(text, line)):
            cause = "a tab; indent with spaces"
        for number in (n for n in (line, line - 1) if "\N{NO-BREAK SPACE}" in _line(text, n)):
            cause += f"; line {number + 1} has a no-break space"
        if opened := getattr(error, "context_mark", None):
            cause += f" ({getattr(error, 'context', '')} from line {opened.line + 1})"
        raise Place(path, line + 1).error(f"not valid YAML: {cause}.") from None
    except (AssertionError, OverflowError, TypeError, ValueError):
        raise Place(path, yaml.reader.line + 1).error("not valid YAML.") from None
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
