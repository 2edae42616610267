"""Expectations: the known faults of an engine and what it lacks, as rules over features."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from packaging.specifiers import SpecifierSet

from opconform import resources
from opconform.engines import engine_name
from opconform.errors import InputError, look_up
from opconform.examine.known_faults import (
    FAILURES,
    KnownFault,
    KnownFaultEntry,
    is_within,
    paths_at,
    version_range,
)
from opconform.examine.unsupported import CASE, Unsupported
from opconform.generate.graphs.parts import GRAPHS
from opconform.generate.sources import Sources, in_code, load_sources
from opconform.graph.signature import domain_and_type
from opconform.model.case import Features
from opconform.model.depth import Depth
from opconform.model.result import Engine, Verdict
from opconform.spec import expression, yaml_file
from opconform.spec.expression import Expression
from opconform.spec.file_format import Strict
from opconform.spec.loader import known_operators, loaded_operators
from opconform.spec.yaml_file import Document, Place

FORMAT = 1
DEFAULT_SEED = 0


class ExpectationEntry(KnownFaultEntry):
    op: str
    depth: Depth = Depth.STANDARD
    cpu_dependent: bool = False
    flaky: bool = False


class ExpectationsFile(Strict):
    format: Literal[1] = 1
    engine: str
    expectations: list[ExpectationEntry] | None = None
    unsupported_versions: str | None = None
    unsupported: dict[str, bool | str | list[str]] | None = None


@dataclass(frozen=True)
class Expectation(KnownFault):
    """`engine` is a plain label. The fault shows among the cases of `depth`, at seed 0.

    One that is `flaky` and states no condition has `only_flaky` failures, so that it cannot hide
    a steady fault of the whole operator.
    """

    engine: str
    op: str
    depth: Depth
    cpu_dependent: bool
    flaky: bool
    only_flaky: bool

    def covers(self, op: str, features: Features) -> bool:
        """An invalid case has few features, and only a rule that names `invalid` covers it."""
        if op != self.op or (features.get("invalid") and "invalid" not in self.when.names):
            return False
        return self.holds(features)

    def expects(self, op: str, features: Features, verdict: Verdict, flaky: bool = False) -> bool:
        fits = verdict in self.verdicts and (flaky or not self.only_flaky)
        return fits and self.covers(op, features)

    @property
    def need_not_show(self) -> bool:
        return self.cpu_dependent or self.flaky

    def can_be_stale(self, depth: Depth, seed: int) -> bool:
        """Whether all cases of its operator, at this depth and seed, are enough to tell."""
        return not self.need_not_show and depth.includes(self.depth) and seed == DEFAULT_SEED


def _operator(given: str, place: Place) -> str:
    """One of a domain that we do not ship is a user's, whose spec this command may not have."""
    try:
        return look_up(given, [*loaded_operators(), *in_code(), GRAPHS], "operator")
    except InputError as error:
        shipped = {domain_and_type(op)[0] for op in known_operators()}
        is_name = all(part.isidentifier() for part in given.split("."))
        if is_name and domain_and_type(given)[0].lower() not in shipped:
            return given
        raise place.error(str(error)) from None


def _checked(rule: Expression, op: str, sources: Sources, *more: str) -> Expression:
    """A user's spec may lack features that the shipped rules name. Those rules then cover less."""
    if op in sources and not rule.names <= (own := {*sources[op].feature_names, *more}):
        shipped = load_sources()
        rule.check_names(
            own.union(shipped[op].feature_names if op in shipped else ()), f"{op} feature"
        )
    return rule


def _compile(
    document: Document,
    position: int,
    entry: ExpectationEntry,
    engine: str,
    sources: Sources,
) -> Expectation:
    op = _operator(entry.op, document.place("expectations", position, "op"))
    fault = KnownFault.read(document, position, entry, (*FAILURES, Verdict.UNSUPPORTED))
    _checked(fault.when, op, sources)
    return Expectation(
        **vars(fault),
        engine=engine,
        op=op,
        depth=entry.depth,
        cpu_dependent=entry.cpu_dependent,
        flaky=entry.flaky,
        only_flaky=entry.flaky and "when" not in entry.model_fields_set,
    )


def _unsupported(
    document: Document, content: ExpectationsFile, sources: Sources
) -> dict[str, list[Expression]]:
    found: dict[str, list[Expression]] = {}
    for key, given in (content.unsupported or {}).items():
        op = _operator(key, document.place("unsupported", key))
        texts: Sequence[bool | str] = given if isinstance(given, list) else [given] * bool(given)
        rules = (
            expression.parse(t, document.place("unsupported", key, n)) for n, t in enumerate(texts)
        )
        found.setdefault(op, []).extend(_checked(rule, op, sources, CASE) for rule in rules)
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


def load_file(path: Path, sources: Sources) -> Loaded:
    document = yaml_file.read(path)
    content = document.parse(ExpectationsFile)
    try:
        engine = _plain_label(content.engine)
    except InputError as error:
        raise document.place("engine").error(str(error)) from None
    entries = enumerate(content.expectations or ())
    rules = [_compile(document, *entry, engine, sources) for entry in entries]
    versions = version_range(content.unsupported_versions, document.place("unsupported_versions"))
    compiled = Content(rules, _unsupported(document, content, sources), versions)
    return Loaded(path, engine, lambda: compiled)


def _load_on_demand(path: Path, sources: Sources) -> Loaded:
    """For a shipped file: all of them take seconds to read, and a run needs few."""
    engine = path.read_text(encoding="utf-8").partition("engine: ")[2].partition("\n")[0]
    return Loaded(path, _plain_label(engine), lambda: load_file(path, sources).content)


def load_files(path: Path, sources: Sources) -> list[Loaded]:
    load = _load_on_demand if path is resources.EXPECTATIONS else load_file
    return [load(p, sources) for p in paths_at(path)]


def files_of(files: Iterable[Loaded], engine: Engine) -> list[Loaded]:
    label = engine_name.plain_label(engine.name, engine.settings)
    return [file for file in files if file.engine == label]


def for_engine(files: Iterable[Loaded], engine: Engine) -> list[Expectation]:
    rules = (rule for file in files_of(files, engine) for rule in file.content.expectations)
    return [rule for rule in rules if is_within(rule.versions, engine.version)]


def records_of_unsupported(files: Iterable[Loaded], engine: Engine) -> list[Loaded]:
    """The files whose `unsupported` holds for this release of the engine."""
    own = files_of(files, engine)
    return [file for file in own if is_within(file.content.unsupported_versions, engine.version)]


def unsupported_by(files: Iterable[Loaded], engine: Engine) -> Unsupported:
    joined: dict[str, list[Expression]] = {}
    for file in records_of_unsupported(files, engine):
        for op, rules in file.content.unsupported.items():
            joined.setdefault(op, []).extend(rules)
    return Unsupported(joined)
