"""What the expectations of engines and of optimizers share: their files, and their rules."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version

from opconform.errors import InputError, suggestion
from opconform.model.case import Features
from opconform.model.result import Verdict
from opconform.spec import expression, yaml_file
from opconform.spec.expression import Expression
from opconform.spec.file_format import Strict
from opconform.spec.yaml_file import Document, Place

FAILURES = tuple(verdict for verdict in Verdict if verdict.is_failure)


class KnownFaultEntry(Strict):
    when: bool | str = True
    verdict: str | list[str]
    reason: str
    link: str | list[str] | None = None
    versions: str | None = None


def listed(given: str | Sequence[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(given)


def paths_at(path: Path) -> list[Path]:
    """One file, or all in a folder."""
    if not path.exists():
        raise InputError(f"{path}: no such file or folder of expectations.")
    return list(yaml_file.files_under(path)) if path.is_dir() else [path]


def version_range(given: str | None, place: Place) -> SpecifierSet | None:
    try:
        return None if given is None else SpecifierSet(given)
    except InvalidSpecifier:
        raise place.error(f"'{given}' is no range such as '>=1.2,<2'.") from None


def is_within(versions: SpecifierSet | None, version: str) -> bool:
    try:
        return versions is None or versions.contains(Version(version), True)
    except InvalidVersion:
        return False


@dataclass(frozen=True)
class KnownFault:
    """The entry at `position` in its file."""

    when: Expression
    verdicts: frozenset[Verdict]
    reason: str
    versions: SpecifierSet | None
    place: Place
    position: int

    @staticmethod
    def read(
        document: Document,
        position: int,
        entry: KnownFaultEntry,
        allowed: Collection[Verdict] = FAILURES,
    ) -> "KnownFault":
        def place(*key: str) -> Place:
            return document.place("expectations", position, *key)

        names = [name.lower() for name in listed(entry.verdict)]
        for name in (name for name in names or [""] if name not in allowed):
            raise place("verdict").error(
                f"'{name}' is no failing verdict. {suggestion(name, allowed)}"
            )
        when, verdicts = expression.parse(entry.when, place("when")), frozenset(map(Verdict, names))
        versions = version_range(entry.versions, place("versions"))
        return KnownFault(when, verdicts, entry.reason, versions, place(), position)

    def holds(self, features: Features) -> bool:
        return self.when.holds(features)
