"""Expectations for passes: the known faults of an optimizer, as rules over a rewrite's axes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import Field

from opconform import resources
from opconform.errors import InputError, look_up, suggestion
from opconform.examine.known_faults import KnownFault, KnownFaultEntry, is_within, listed, paths_at
from opconform.model.case import Features
from opconform.model.result import Verdict
from opconform.passes.trial import Passes
from opconform.spec import yaml_file
from opconform.spec.file_format import Strict
from opconform.spec.rewrites import INTEGRATION, Rewrite
from opconform.spec.yaml_file import Document
from opconform_engines.optimizers.catalog import COMMANDS, OPTIMIZERS

SHIPPED = resources.EXPECTATIONS.with_name("pass-expectations")


class PassEntry(KnownFaultEntry):
    passes: str | list[str] = Field(alias="pass")
    rewrite: str | list[str] = []


class PassExpectationsFile(Strict):
    format: Literal[1] = 1
    optimizer: str
    expectations: list[PassEntry] | None = None


@dataclass(frozen=True)
class PassExpectation(KnownFault):
    """Without `rewrites`, it holds for all. Without `passes`, it is about the round trip."""

    optimizer: str
    passes: Passes
    rewrites: Sequence[str]

    def covers(self, rewrite: str, features: Features) -> bool:
        """The integration model holds the graphs of all rewrites."""
        if rewrite == INTEGRATION:
            return True
        named = not self.rewrites or rewrite in self.rewrites
        return named and self.holds(features)

    def expects(self, passes: Passes, rewrite: str, features: Features, verdict: Verdict) -> bool:
        """A fault stays the same one where another pass has to prepare the graph for it."""
        # Among other graphs a fault may show in another way, but a hang is a fault of its own.
        fits = verdict in self.verdicts or (rewrite == INTEGRATION and verdict != Verdict.TIMEOUT)
        named = set(self.passes) <= set(passes) and bool(self.passes or not passes)
        return fits and named and self.covers(rewrite, features)


def _compile(
    document: Document,
    position: int,
    entry: PassEntry,
    optimizer: str,
    known: Mapping[str, Rewrite],
) -> PassExpectation:
    fault, rewrites = KnownFault.read(document, position, entry), listed(entry.rewrite)
    for name in (name for name in rewrites if name not in known):
        place = document.place("expectations", position, "rewrite")
        raise place.error(f"unknown rewrite '{name}'. {suggestion(name, known)}")
    axes = {axis.name for name in rewrites or known for axis in known[name].space.axes}
    fault.when.check_names({"pinned", *axes}, "axis")
    passes = tuple(listed(entry.passes))
    return PassExpectation(**vars(fault), optimizer=optimizer, passes=passes, rewrites=rewrites)


def load_rules(path: Path, known: Mapping[str, Rewrite]) -> list[PassExpectation]:
    rules = []
    for document in map(yaml_file.read, paths_at(path)):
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
    return [
        rule for rule in rules if rule.optimizer == optimizer and is_within(rule.versions, version)
    ]
