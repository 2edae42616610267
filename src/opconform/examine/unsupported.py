"""What an engine is known to lack, so that a gate can tell when it has lost something."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from opconform.model.case import Features
from opconform.model.result import OUTDATED, Verdict, is_own_error
from opconform.spec.expression import Expression

CASE = "case"
"""The name of a case's id in a rule, for the cases that no features set apart."""


def is_left_out(verdict: Verdict, detail: str, features: Features) -> bool:
    """Whether the engine has not taken on a valid case, through no error of ours."""
    is_idle = verdict in (Verdict.UNSUPPORTED, Verdict.NOT_RUN)
    is_ours = is_own_error(verdict, detail) or detail == OUTDATED
    return is_idle and not is_ours and not features.get("invalid")


def has_computed(verdict: Verdict, detail: str, features: Features) -> bool:
    """A pass with a message is a refusal that a reading allows."""
    is_refusal = verdict == Verdict.PASS and bool(detail)
    return verdict.is_computed and not is_refusal and not features.get("invalid")


def holds(rule: Expression, case: str, features: Features) -> bool:
    return rule.holds({**features, CASE: case} if CASE in rule.names else features)


@dataclass(frozen=True)
class Unsupported:
    """For each operator on record, `rules` that hold for the cases that the engine lacks."""

    rules: Mapping[str, Sequence[Expression]]

    def lists(self, op: str, case: str, features: Features) -> bool:
        return any(holds(rule, case, features) for rule in self.rules.get(op, ()))

    def is_lost(
        self, op: str, case: str, features: Features, verdict: Verdict, detail: str
    ) -> bool:
        """Of an operator that is not on record, nothing can have been lost."""
        is_open = op in self.rules and is_left_out(verdict, detail, features)
        return is_open and not self.lists(op, case, features)
