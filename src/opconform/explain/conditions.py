"""The conditions from which rules are built, each with its cost and the cases that meet it."""

import itertools
import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from opconform.explain.size_conditions import THRESHOLDS, conditions_on_size, rounded
from opconform.graph.tensors import Array
from opconform.model.case import Features
from opconform.model.finding import Condition, Rule
from opconform.spec.features import SWEEP_FEATURES

EXTRA_COST_OF_A_SWEEP_FEATURE = 0.6
MANY_VALUES = 32

_COSTS = {"set": 1.0, "==": 1.05, "unset": 1.15, ">=": 1.2, "<=": 1.2, "!=": 1.35, "in": 1.5}


@dataclass(frozen=True, eq=False)
class Candidate:
    """`cases` has a bit for each case in which the conditions hold."""

    conditions: tuple[Condition, ...]
    cases: Array
    cost: float


def packed(members: Array) -> Array:
    return np.packbits(np.append(members, np.zeros(-len(members) % 64, bool))).view(np.uint64)


def _conditions_on(feature: str, values: list[Any], failing: set[Any]) -> Iterator[Condition]:
    if all(value is None or value in (0, 1) for value in values):
        yield from (Condition(feature, "set"), Condition(feature, "unset"))
        return
    if feature in SWEEP_FEATURES and None in values:
        yield from (Condition(feature, "set"), Condition(feature, "unset"))
        values = values[1:]
    # A fault comes and goes with versions and with runs: it does not pick them at will.
    ordered = feature in ("opset", "run")
    for value, relation in itertools.product(values, ("==",) if ordered else ("==", "!=")):
        yield Condition(feature, relation, value)
    if all(isinstance(value, int) for value in values):
        for value, relation in itertools.product(values[1:-1], (">=", "<=")):
            yield Condition(feature, relation, value)
    suspects = [value for value in values if value in failing]
    for size in sorted({2, 3, len(suspects)} - {1}) if len(suspects) <= 8 and not ordered else ():
        for subset in itertools.combinations(suspects, size):
            yield Condition(feature, "in", subset)


_Split = tuple[Condition, Array, float]
"""A condition, whether it holds for each case, and its cost."""


def _option_splits(feature: str, column: list[Any], failures: int) -> Iterator[_Split]:
    if list in set(map(type, column)):
        return
    values = sorted(set(column), key=lambda v: (v is not None, isinstance(v, str), v or 0))
    codes = np.array(list(map({value: n for n, value in enumerate(values)}.get, column)))
    for condition in _conditions_on(feature, values, set(column[:failures])):
        members = np.array([condition.accepts(value) for value in values])[codes]
        extra = 0.3 * (len(condition.value) - 2) if condition.relation == "in" else 0
        # Among hundreds of values, such as equations, a few always fit by chance.
        named = len(condition.value) if condition.relation == "in" else 1
        extra += named * max(0.0, math.log2(len(values) / MANY_VALUES)) / 2
        cost = _COSTS[condition.relation] + extra + 0.3 * (feature == "opset")
        yield condition, members, cost + EXTRA_COST_OF_A_SWEEP_FEATURE * (feature in SWEEP_FEATURES)


def _size_splits(feature: str, column: Array, failures: int) -> Iterator[_Split]:
    failing, passing = (part[part >= 0].tolist() for part in np.split(column, [failures]))
    sizes, codes = np.unique(column, return_inverse=True)
    for condition, cost in conditions_on_size(feature, failing, set(passing)):
        yield condition, (condition.compare(sizes) & (sizes >= 0))[codes], cost


class Outcomes:
    """The failures, then the passes. In the columns of `sizes`, -1 stands for no size."""

    def __init__(
        self, failures: Sequence[Features], passes: Sequence[Features], sizes: Collection[str]
    ) -> None:
        self.cases, self.failures = [*failures, *passes], len(failures)
        self.failed = np.arange(len(self.cases)) < len(failures)
        self.positions = {feature: position for position, feature in enumerate(failures[0])}
        # A tier says how much a fault matters, and never when it strikes.
        self.positions.pop("tier", None)
        self.sizes = {
            name: np.array([-1 if (n := case.get(name)) is None else n for case in self.cases])
            for name in sizes
            if name in self.positions
        }

    def literals(self, features: Iterable[str], known: Sequence[Candidate] = ()) -> list[Candidate]:
        """Each way to split the cases, by its cheapest condition, with the `known` ones."""
        found = {literal.cases.tobytes(): literal for literal in known}
        for feature in features:
            if feature in self.sizes:
                splits = _size_splits(feature, self.sizes[feature], self.failures)
            else:
                column = [case.get(feature) for case in self.cases]
                splits = _option_splits(feature, column, self.failures)
            for condition, members, base in splits:
                if members[: self.failures].any() and not members.all():
                    cost, bits = base + self.positions[feature] * 1e-4, packed(members)
                    if (key := bits.tobytes()) not in found or cost < found[key].cost:
                        found[key] = Candidate((condition,), bits, cost)
        return list(found.values())

    def _members(self, conditions: Iterable[Condition]) -> Array:
        members = np.ones(len(self.cases), bool)
        for c in conditions:
            if (column := self.sizes.get(c.feature)) is not None:
                members &= c.compare(column) & (column >= 0)
            else:
                members &= [c.accepts(case.get(c.feature)) for case in self.cases]
        return members

    def _rounded(self, threshold: Condition, rest: Array, needed: Array) -> Condition:
        """It keeps the `needed` failures, and takes in no more passes among the `rest`."""
        column = self.sizes[threshold.feature]
        passing = column[rest & ~self.failed & (column >= 0)]
        if threshold.relation == "<=":
            low = int(column[needed].max())
            above = passing[passing > low]
            return rounded(threshold, low, int(above.min())) if above.size else threshold
        high = int(column[needed].min())
        below = passing[passing < high]
        return rounded(threshold, int(below.max()), high) if below.size else threshold

    def rules(self, chosen: Sequence[Candidate]) -> list[Rule]:
        """With round thresholds, and with the conditions in the order of the features."""
        rules = [list(candidate.conditions) for candidate in chosen]
        covered = [np.unpackbits(c.cases.view(np.uint8))[: len(self.cases)] > 0 for c in chosen]
        for number, rule in enumerate(rules):
            for place, condition in enumerate(rule):
                if condition.feature not in self.sizes or condition.relation not in THRESHOLDS:
                    continue
                inside = covered[number] & self.failed
                # A failure that another rule explains says nothing about this threshold.
                own = inside & (np.sum(covered, axis=0) == 1)
                rest = self._members(rule[:place] + rule[place + 1 :])
                rule[place] = self._rounded(condition, rest, own if own.any() else inside)
                covered[number] = rest & self._members([rule[place]])

        def order(c: Condition) -> tuple[int, bool, bool]:
            is_upper = c.feature in self.sizes and c.relation == "<="
            return self.positions[c.feature], c.is_remainder, is_upper

        return [Rule(tuple(sorted(rule, key=order))) for rule in rules]
