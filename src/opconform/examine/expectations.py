"""Expectations: the known faults of an engine and what it lacks, as rules over features."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version

from opconform import resources
from opconform.engines import engine_name
from opconform.errors import InputError, look_up, suggestion
from opconform.examine.unsupported import CASE, Unsupported
from opconform.graph import signature
from opconform.model.case import Depth, Features
from opconform.model.result import Engine, Verdict
from opconform.spec import expression, yaml_file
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
    flaky: bool = False


class ExpectationsFile(Strict):
    format: Literal[1] = 1
    engine: str
    expectations: list[ExpectationEntry] | None = None
    unsupported_versions: str | None = None
    unsupported: dict[str, bool | str | list[str]] | None = None


def _is_within(versions: SpecifierSet | None, engine: Engine) -> bool:
    try:
        return versions is None or versions.contains(Version(engine.version), True)
    except InvalidVersion:
        return False


@dataclass(frozen=True)
class Expectation:
    """`engine` is a plain label. The fault shows among the cases of `depth`, at seed 0.

    One that is `flaky` and states no condition has `only_flaky` failures, so that it cannot hide
    a steady fault of the whole operator.
    """

    engine: str
    op: str
    when: Expression
    verdicts: frozenset[Verdict]
    reason: str
    versions: SpecifierSet | None
    depth: Depth
    cpu_dependent: bool
    flaky: bool
    only_flaky: bool
    place: Place
    position: int

    def covers(self, op: str, features: Features) -> bool:
        """An invalid case has few features, and only a rule that names `invalid` covers it."""
        if op != self.op or (features.get("invalid") and "invalid" not in self.when.names):
            return False
        return bool(self.when({name: features.get(name) for name in self.when.names}))

    def expects(self, op: str, features: Features, verdict: Verdict, flaky: bool = False) -> bool:
        fits = verdict in self.verdicts and (flaky or not self.only_flaky)
        return fits and self.covers(op, features)

    @property
    def need_not_show(self) -> bool:
        return self.cpu_dependent or self.flaky

    def can_be_stale(self, depth: Depth, seed: int) -> bool:
        """Whether all cases of its operator, at this depth and seed, are enough to tell."""
        return not self.need_not_show and depth.includes(self.depth) and seed == DEFAULT_SEED


def _verdicts(given: str | list[str], place: Place) -> frozenset[Verdict]:
    failures = {verdict.value: verdict for verdict in Verdict if verdict.is_failure}
    failures[Verdict.UNSUPPORTED] = Verdict.UNSUPPORTED
    names = [name.lower() for name in ([given] if isinstance(given, str) else given)]
    for name in names or [""]:
        if name not in failures:
            raise place.error(f"'{name}' is no failing verdict. {suggestion(name, failures)}")
    return frozenset(failures[name] for name in names)


def _operator(given: str, place: Place) -> str:
    try:
        return look_up(given, signature.operators(), "operator")
    except InputError as error:
        raise place.error(str(error)) from None


def _rule(
    source: bool | str, op: str, specs: Mapping[str, Spec], place: Place, *more: str
) -> Expression:
    rule = expression.parse(source, place)
    if op in specs:
        rule.check_names({*feature_names(specs[op]), *more}, f"{op} feature")
    return rule


def _versions(given: str | None, place: Place) -> SpecifierSet | None:
    try:
        return None if given is None else SpecifierSet(given)
    except InvalidSpecifier:
        raise place.error(f"'{given}' is no range such as '>=1.2,<2'.") from None


def _compile(
    document: Document,
    position: int,
    entry: ExpectationEntry,
    engine: str,
    specs: Mapping[str, Spec],
) -> Expectation:
    def place(*key: str) -> Place:
        return document.place("expectations", position, *key)

    op = _operator(entry.op, place("op"))
    return Expectation(
        engine=engine,
        op=op,
        when=_rule(entry.when, op, specs, place("when")),
        versions=_versions(entry.versions, place("versions")),
        verdicts=_verdicts(entry.verdict, place("verdict")),
        reason=entry.reason,
        depth=entry.depth,
        cpu_dependent=entry.cpu_dependent,
        flaky=entry.flaky,
        only_flaky=entry.flaky and "when" not in entry.model_fields_set,
        place=place(),
        position=position,
    )


def _unsupported(
    document: Document, content: ExpectationsFile, specs: Mapping[str, Spec]
) -> dict[str, list[Expression]]:
    found: dict[str, list[Expression]] = {}
    for key, given in (content.unsupported or {}).items():
        op = _operator(key, document.place("unsupported", key))
        sources: Sequence[bool | str] = given if isinstance(given, list) else [given] * bool(given)
        found.setdefault(op, []).extend(
            _rule(source, op, specs, document.place("unsupported", key, number), CASE)
            for number, source in enumerate(sources)
        )
    return found


@dataclass(frozen=True)
class Content:
    expectations: Sequence[Expectation]
    unsupported: Mapping[str, Sequence[Expression]]
    unsupported_versions: SpecifierSet | None


@dataclass(frozen=True)
class Loaded:
    path: Path
    engine: str
    read: Callable[[], Content]

    @cached_property
    def content(self) -> Content:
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
    versions = _versions(content.unsupported_versions, document.place("unsupported_versions"))
    compiled = Content(rules, _unsupported(document, content, specs), versions)
    return Loaded(path, engine, lambda: compiled)


def _load_on_demand(path: Path, specs: Mapping[str, Spec]) -> Loaded:
    """For a shipped file: all of them take seconds to read, and a run needs few."""
    engine = path.read_text(encoding="utf-8").partition("engine: ")[2].partition("\n")[0]
    return Loaded(path, _plain_label(engine), lambda: load_file(path, specs).content)


def load_files(path: Path, specs: Mapping[str, Spec]) -> list[Loaded]:
    """One file, or all in a folder."""
    if not path.exists():
        raise InputError(f"{path}: no such file or folder of expectations.")
    load = _load_on_demand if path is resources.EXPECTATIONS else load_file
    return [load(p, specs) for p in (yaml_file.files_under(path) if path.is_dir() else [path])]


def files_of(files: Iterable[Loaded], engine: Engine) -> list[Loaded]:
    label = engine_name.plain_label(engine.name, engine.settings)
    return [file for file in files if file.engine == label]


def for_engine(files: Iterable[Loaded], engine: Engine) -> list[Expectation]:
    rules = (rule for file in files_of(files, engine) for rule in file.content.expectations)
    return [rule for rule in rules if _is_within(rule.versions, engine)]


def records_of_unsupported(files: Iterable[Loaded], engine: Engine) -> list[Loaded]:
    """The files whose `unsupported` holds for this release of the engine."""
    own = files_of(files, engine)
    return [file for file in own if _is_within(file.content.unsupported_versions, engine)]


def unsupported_by(files: Iterable[Loaded], engine: Engine) -> Unsupported:
    joined: dict[str, list[Expression]] = {}
    for file in records_of_unsupported(files, engine):
        for op, rules in file.content.unsupported.items():
            joined.setdefault(op, []).extend(rules)
    return Unsupported(joined)
