"""A finding: one way to fail on one operator, with its rule and its smallest case."""

import hashlib
import operator
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from opconform.model.case import Features
from opconform.model.result import Result, Verdict
from opconform.model.tier import Tier

MAX_PREFIX = 60
_ORDERS = {">": operator.gt, ">=": operator.ge, "<=": operator.le}


def slug(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "_", text.lower()).strip("_")


def prefix(label: str) -> str:
    """What an engine's findings start with. An interpreter's path is too long, so it is hashed."""
    name, at, _ = label.partition("@")
    digest = hashlib.sha256(label.encode()).hexdigest()[:6]
    return f"{slug(name)[:MAX_PREFIX]}_{digest}" if at or len(name) > MAX_PREFIX else slug(name)


@dataclass(frozen=True)
class Condition:
    """`relation` is one of: set, unset, ==, !=, >, >=, <=, in, has, %==, %!=.

    The last two have a modulus and a remainder as their `value`.
    """

    feature: str
    relation: str
    value: Any = None

    @property
    def is_remainder(self) -> bool:
        return self.relation.startswith("%")

    def compare(self, numbers: Any) -> Any:
        """For a number, or for each in an array."""
        if self.is_remainder:
            modulus, remainder = self.value
            return (numbers % modulus == remainder) == (self.relation == "%==")
        if self.relation == "==":
            return numbers == self.value
        return _ORDERS[self.relation](numbers, self.value)

    def accepts(self, found: Any) -> bool:
        if self.relation in ("set", "unset"):
            return bool(found) == (self.relation == "set")
        if self.relation in ("==", "!="):
            return bool(found == self.value) == (self.relation == "==")
        if self.relation == "in":
            return found in self.value
        if self.relation == "has":
            return self.value in (found or ())
        return found is not None and self.compare(found)

    def __str__(self) -> str:
        if self.relation in ("set", "unset"):
            return self.feature if self.relation == "set" else f"not {self.feature}"
        if self.is_remainder:
            return f"{self.feature} % {self.value[0]} {self.relation[1:]} {self.value[1]}"
        if self.relation == "has":
            return f"{self.value!r} in {self.feature}"
        value = list(self.value) if self.relation == "in" else self.value
        return f"{self.feature} {self.relation} {value!r}"


@dataclass(frozen=True)
class Rule:
    """Its text is an expression over features, as expectations take it."""

    conditions: tuple[Condition, ...]

    def holds(self, features: Features) -> bool:
        return all(c.accepts(features.get(c.feature)) for c in self.conditions)

    def __str__(self) -> str:
        return " and ".join(map(str, self.conditions)) or "true"


@dataclass(frozen=True)
class Tally:
    """Cases inside and outside a rule. Those that fail for another cause count on neither side."""

    failed_inside: int = 0
    inside: int = 0
    failed_outside: int = 0
    outside: int = 0


@dataclass(frozen=True)
class Finding:
    """`name` is `key` with the engine before it; `cases` are the run's failures that it explains.

    `run` counts the run's cases, and `fresh` those made to test the rule. The rule is `tested`
    if it stood through a round of fresh cases. With `mixed` readings, `contrast` is a case in
    which the engine takes the other one. `illustration` is a case that is large enough to draw.
    The smallest case's output is `stray` if it differs from one worker to the next.
    The failures of a `flaky` finding come and go on the same input, and it has no rule.

    Its `tier` is the first of any failure, fresh ones included. It `needs` something unusual if no
    case without that has failed. `narrowing` names a detour through another type that gives its
    wrong outputs. It strikes only `on_some_values` if small whole numbers often pass.
    Its `workarounds` are other ways to write the node, which the engine gets right.
    """

    name: str
    key: str
    op: str
    engine: str
    verdicts: Sequence[Verdict]
    rule: Rule
    message: str
    mixed: Sequence[str]
    cases: Sequence[str]
    run: Tally
    fresh: Tally
    tested: bool
    smallest: Result
    contrast: Result | None = None
    illustration: Result | None = None
    behaviour: Sequence[str] = ()
    cut_short: bool = False
    stray: bool = False
    flaky: bool = False
    tier: Tier = Tier.ORDINARY
    needs: str = ""
    narrowing: str = ""
    on_some_values: bool = False
    workarounds: Sequence[str] = ()

    @property
    def verdict(self) -> Verdict:
        return self.verdicts[0]

    @property
    def is_exact(self) -> bool:
        tallies = (self.run, self.fresh)
        return not self.flaky and all(tally.failed_inside == tally.inside for tally in tallies)
