"""Expectations: the known faults of an engine, as rules over features."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version

from opconform.model import resources
from opconform.model.case import Depth, Features
from opconform.model.errors import InputError, look_up, suggestion
from opconform.model.result import Engine, Verdict
from opconform.run import engine_name
from opconform.spec import expression, signature, yaml_file
from opconform.spec.expression import Expression
from opconform.spec.features import feature_names
from opconform.spec.file_format import Strict
from opconform.spec.spec import Spec
from opconform.spec.yaml_file import Document, Place

FORMAT = 1
DEFAULT_SEED = 0


class ExpectationEntry(Strict):
    op: str
    when: bool | str = True
    verdict: str | list[str]
    reason: str
    link: str | list[str] | None = None
    versions: str | None = None
    depth: Depth = Depth.STANDARD
    cpu_dependent: bool = False


class ExpectationsFile(Strict):
    format: Literal[1] = 1
    engine: str
    expectations: list[ExpectationEntry] | None = None


@dataclass(frozen=True)
class Expectation:
    """`engine` is a plain label. The fault shows among the cases of `depth`, at seed 0."""

    engine: str
    op: str
    when: Expression
    verdicts: frozenset[Verdict]
    reason: str
    versions: SpecifierSet | None
    depth: Depth
    cpu_dependent: bool
    place: Place
    position: int

    def applies_to(self, engine: Engine) -> bool:
        if self.engine != engine_name.plain_label(engine.name, engine.settings):
            return False
        try:
            return self.versions is None or self.versions.contains(Version(engine.version), True)
        except InvalidVersion:
            return False

    def covers(self, op: str, features: Features) -> bool:
        """An invalid case has few features, and only a rule that names `invalid` covers it."""
        if op != self.op or (features.get("invalid") and "invalid" not in self.when.names):
            return False
        return bool(self.when({name: features.get(name) for name in self.when.names}))

    def expects(self, op: str, features: Features, verdict: Verdict) -> bool:
        return verdict in self.verdicts and self.covers(op, features)

    def can_be_stale(self, depth: Depth, seed: int) -> bool:
        """Whether all cases of its operator, at this depth and seed, are enough to tell."""
        return not self.cpu_dependent and depth.includes(self.depth) and seed == DEFAULT_SEED


def _verdicts(given: str | list[str], place: Place) -> frozenset[Verdict]:
    failures = {verdict.value: verdict for verdict in Verdict if verdict.is_failure}
    names = [name.lower() for name in ([given] if isinstance(given, str) else given)]
    for name in names or [""]:
        if name not in failures:
            raise place.error(f"'{name}' is no failing verdict. {suggestion(name, failures)}")
    return frozenset(failures[name] for name in names)


def _compile(
    document: Document,
    position: int,
    entry: ExpectationEntry,
    engine: str,
    specs: Mapping[str, Spec],
) -> Expectation:
    def place(*key: str) -> Place:
        return document.place("expectations", position, *key)

    try:
        op = look_up(entry.op, signature.operators(), "operator")
    except InputError as error:
        raise place("op").error(str(error)) from None
    when = expression.parse(entry.when, place("when"))
    if op in specs:
        when.check_names(set(feature_names(specs[op])), f"{op} feature")
    try:
        versions = None if entry.versions is None else SpecifierSet(entry.versions)
    except InvalidSpecifier:
        raise place("versions").error(
            f"'{entry.versions}' is no range such as '>=1.2,<2'."
        ) from None
    verdicts = _verdicts(entry.verdict, place("verdict"))
    return Expectation(
        engine,
        op,
        when,
        verdicts,
        entry.reason,
        versions,
        entry.depth,
        entry.cpu_dependent,
        place(),
        position,
    )


@dataclass(frozen=True)
class Loaded:
    path: Path
    engine: str
    read: Callable[[], Sequence[Expectation]]

    @cached_property
    def expectations(self) -> Sequence[Expectation]:
        return self.read()


def _plain_label(given: str) -> str:
    named = engine_name.read(given)
    return engine_name.plain_label(named.name, named.settings)


def load_file(path: Path, specs: Mapping[str, Spec]) -> Loaded:
    document = yaml_file.read(path)
    content = document.parse(ExpectationsFile)
    try:
        engine = _plain_label(content.engine)
    except InputError as error:
        raise document.place("engine").error(str(error)) from None
    entries = enumerate(content.expectations or ())
    rules = [_compile(document, *entry, engine, specs) for entry in entries]
    return Loaded(path, engine, lambda: rules)


def _load_on_demand(path: Path, specs: Mapping[str, Spec]) -> Loaded:
    """For a shipped file: all of them take seconds to read, and a run needs few."""
    engine = path.read_text(encoding="utf-8").partition("engine: ")[2].partition("\n")[0]
    return Loaded(path, _plain_label(engine), lambda: load_file(path, specs).expectations)


def load_files(path: Path, specs: Mapping[str, Spec]) -> list[Loaded]:
    """One file, or all in a folder."""
    if not path.exists():
        raise InputError(f"{path}: no such file or folder of expectations.")
    load = _load_on_demand if path is resources.EXPECTATIONS else load_file
    return [load(p, specs) for p in (yaml_file.files_under(path) if path.is_dir() else [path])]


def for_engine(files: Iterable[Loaded], engine: Engine) -> list[Expectation]:
    label = engine_name.plain_label(engine.name, engine.settings)
    own = (file for file in files if file.engine == label)
    return [rule for file in own for rule in file.expectations if rule.applies_to(engine)]
