"""The conditions of a rule that belong in a title."""

from collections.abc import Sequence

from opconform.model.case import Features
from opconform.model.finding import Condition, Rule

KEPT_PRECISION, MAX_PATTERNS = 0.8, 3
_NO_EDGE = (
    Condition("empty", "unset"),
    Condition("finite", "set"),
    Condition("dtype", "!=", "bfloat16"),
)


def _named(condition: Condition, failures: Sequence[Features]) -> Condition:
    """Where a rule only asks for some pattern of values, the failures tell which."""
    if condition != Condition("pattern", "set"):
        return condition
    patterns = tuple(sorted({str(features["pattern"]) for features in failures}))
    return Condition("pattern", "in", patterns) if len(patterns) <= MAX_PATTERNS else condition


def salient(
    rule: Rule, failures: Sequence[Features], passes: Sequence[Features], *, exact: bool
) -> Rule:
    """Some conditions of an inexact rule only shave off a few passes, and tell nothing.

    Neither does a condition that only keeps edge cases out.
    """
    kept = [_named(c, failures) for c in rule.conditions if c not in _NO_EDGE]

    def inside(conditions: Sequence[Condition]) -> int:
        return len(failures) + sum(map(Rule(tuple(conditions)).holds, passes))

    most = inside(kept) / KEPT_PRECISION
    while not exact and len(kept) > 1:
        shorter = min(([c for c in kept if c is not dropped] for dropped in kept), key=inside)
        if inside(shorter) > most:
            break
        kept = shorter
    return Rule(tuple(kept))
