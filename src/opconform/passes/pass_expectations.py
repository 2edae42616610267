"""Expectations for passes: the known faults of an optimizer, as rules over a rewrite's axes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version
from pydantic import Field

from opconform import resources
from opconform.errors import InputError, look_up, suggestion
from opconform.model.case import Features
from opconform.model.result import Verdict
from opconform.passes.trial import Passes
from opconform.spec import expression, yaml_file
from opconform.spec.expression import Expression
from opconform.spec.file_format import Strict
from opconform.spec.rewrites import INTEGRATION, Rewrite
from opconform.spec.yaml_file import Document, Place
from opconform_engines.optimizers.catalog import COMMANDS, OPTIMIZERS

SHIPPED = resources.EXPECTATIONS.with_name("pass-expectations")


class PassEntry(Strict):
    passes: str | list[str] = Field(alias="pass")
    rewrite: str | list[str] = []
    when: bool | str = True
    verdict: Verdict | list[Verdict]
    reason: str
    link: str | list[str] | None = None
    versions: str | None = None


class PassExpectationsFile(Strict):
    format: Literal[1] = 1
    optimizer: str
    expectations: list[PassEntry] | None = None


@dataclass(frozen=True)
class PassExpectation:
    """Without `rewrites`, it holds for all. Without `passes`, it is about the round trip."""

    optimizer: str
    passes: Passes
    rewrites: Sequence[str]
    when: Expression
    verdicts: frozenset[Verdict]
    reason: str
    versions: SpecifierSet | None
    place: Place

    def applies_to(self, optimizer: str, version: str) -> bool:
        try:
            fits = self.versions is None or self.versions.contains(Version(version), True)
        except InvalidVersion:
            return False
        return fits and optimizer == self.optimizer

    def covers(self, rewrite: str, features: Features) -> bool:
        """The integration model holds the graphs of all rewrites."""
        if rewrite == INTEGRATION:
            return True
        named = not self.rewrites or rewrite in self.rewrites
        return named and bool(self.when({name: features.get(name) for name in self.when.names}))

    def expects(self, passes: Passes, rewrite: str, features: Features, verdict: Verdict) -> bool:
        """A fault stays the same one where another pass has to prepare the graph for it."""
        # Among other graphs a fault may show in another way, but a hang is a fault of its own.
        fits = verdict in self.verdicts or (rewrite == INTEGRATION and verdict != Verdict.TIMEOUT)
        named = set(self.passes) <= set(passes) and bool(self.passes or not passes)
        return fits and named and self.covers(rewrite, features)


def _listed(given: str | Sequence[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(given)


def _compile(
    document: Document,
    position: int,
    entry: PassEntry,
    optimizer: str,
    known: Mapping[str, Rewrite],
) -> PassExpectation:
    def place(*key: str) -> Place:
        return document.place("expectations", position, *key)

    rewrites, when = _listed(entry.rewrite), expression.parse(entry.when, place("when"))
    for name in (name for name in rewrites if name not in known):
        raise place("rewrite").error(f"unknown rewrite '{name}'. {suggestion(name, known)}")
    axes = {axis.name for name in rewrites or known for axis in known[name].space.axes}
    when.check_names({"pinned", *axes}, "axis")
    verdicts = frozenset(map(Verdict, _listed(entry.verdict)))
    if not verdicts or not all(verdict.is_failure for verdict in verdicts):
        raise place("verdict").error("only a failing verdict can be expected.")
    try:
        versions = None if entry.versions is None else SpecifierSet(entry.versions)
    except InvalidSpecifier:
        raise place("versions").error(f"'{entry.versions}' is no range like '>=1,<2'.") from None
    passes = tuple(_listed(entry.passes))
    return PassExpectation(
        optimizer, passes, rewrites, when, verdicts, entry.reason, versions, place()
    )


def load_rules(path: Path, known: Mapping[str, Rewrite]) -> list[PassExpectation]:
    """From one file, or from all in a folder."""
    if not path.exists():
        raise InputError(f"{path}: no such file or folder of expectations.")
    rules = []
    for document in map(yaml_file.read, yaml_file.files_under(path) if path.is_dir() else [path]):
        content = document.parse(PassExpectationsFile)
        try:
            optimizer = look_up(content.optimizer, [*OPTIMIZERS, *COMMANDS], "optimizer")
        except InputError as error:
            raise document.place("optimizer").error(str(error)) from None
        entries = enumerate(content.expectations or ())
        rules += [_compile(document, *entry, optimizer, known) for entry in entries]
    return rules


def for_optimizer(
    rules: Iterable[PassExpectation], optimizer: str, version: str
) -> list[PassExpectation]:
    return [rule for rule in rules if rule.applies_to(optimizer, version)]
