"""The conditions of a rule that belong in a title."""

from collections.abc import Sequence

from opconform.model.case import Features
from opconform.model.finding import Condition, Rule

KEPT_PRECISION = 0.8
_NO_EDGE = (
    Condition("empty", "unset"),
    Condition("finite", "set"),
    Condition("dtype", "!=", "bfloat16"),
)


def salient(rule: Rule, failures: int, passes: Sequence[Features], *, exact: bool) -> Rule:
    """Some conditions of an inexact rule only shave off a few passes, and tell nothing.

    Neither does a condition that only keeps edge cases out.
    """
    kept = [condition for condition in rule.conditions if condition not in _NO_EDGE]

    def inside(conditions: Sequence[Condition]) -> int:
        return failures + sum(map(Rule(tuple(conditions)).holds, passes))

    most = inside(kept) / KEPT_PRECISION
    while not exact and len(kept) > 1:
        shorter = min(([c for c in kept if c is not dropped] for dropped in kept), key=inside)
        if inside(shorter) > most:
            break
        kept = shorter
    return Rule(tuple(kept))
