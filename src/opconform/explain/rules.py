"""Finding short rules over features that separate failures from passes.

Sets of cases are integers, one bit per case. Rules are learnt one after another, each for the
failures still unexplained, at several prices for a pass inside a rule. The list that describes
the evidence in the fewest bits wins, so noise gets one inexact rule and not many lucky ones.
"""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from opconform.model.case import Features
from opconform.model.finding import Condition, Rule

MAX_CONDITIONS = 5
BEAM = 12
PRICES_OF_A_PASS = (math.inf, 2.0, 0.5, 0.1)
BITS_PER_CONDITION = 6
BITS_PER_RULE = 8
BITS_FOR_BEING_INEXACT = 10

_COSTS = {"set": 1.0, "==": 1.05, "unset": 1.15, ">=": 1.2, "<=": 1.2, "!=": 1.35, "in": 1.5}


@dataclass(frozen=True)
class _Candidate:
    conditions: tuple[int, ...]
    cases: int
    cost: float


def _conditions_on(feature: str, values: list[Any], failing: set[Any]) -> Iterator[Condition]:
    if all(value is None or value in (0, 1) for value in values):
        yield from (Condition(feature, "set"), Condition(feature, "unset"))
        return
    for value, relation in itertools.product(values, ("==", "!=")):
        yield Condition(feature, relation, value)
    if all(isinstance(value, int) for value in values):
        for value, relation in itertools.product(values[1:-1], (">=", "<=")):
            yield Condition(feature, relation, value)
    suspects = [value for value in values if value in failing]
    if 2 <= len(suspects) <= 8:
        for size in sorted({2, 3, len(suspects)}):
            for subset in itertools.combinations(suspects, size):
                yield Condition(feature, "in", subset)


def _literals(cases: Sequence[Features], failures: int) -> list[tuple[Condition, int, float]]:
    """Each way to split the cases, by its cheapest condition."""
    found: dict[int, tuple[Condition, int, float]] = {}
    for position, feature in enumerate(cases[0]):
        column = [case.get(feature) for case in cases]
        if any(isinstance(value, list) for value in column):
            continue
        members: dict[Any, int] = {}
        for number, value in enumerate(column):
            members[value] = members.get(value, 0) | 1 << number
        values = sorted(members, key=lambda v: (v is not None, isinstance(v, str), v or 0))
        for condition in _conditions_on(feature, values, set(column[:failures])):
            mask = sum(members[value] for value in values if condition.accepts(value))
            extra = 0.3 * (len(condition.value) - 2) if condition.relation == "in" else 0
            cost = _COSTS[condition.relation] + extra + position * 1e-4
            if mask not in found or cost < found[mask][2]:
                found[mask] = (condition, mask, cost)
    return [literal for mask, literal in found.items() if 0 < mask < (1 << len(cases)) - 1]


class _Learner:
    def __init__(self, failures: Sequence[Features], passes: Sequence[Features]) -> None:
        cases = [*failures, *passes]
        self.literals = _literals(cases, len(failures))
        self.failures = (1 << len(failures)) - 1
        self.passes = (1 << len(cases)) - 1 - self.failures
        self.explored: dict[int, list[tuple[_Candidate, int, int]]] = {}

    def _explore(self, wanted: int) -> list[tuple[_Candidate, int, int]]:
        """A beam search. Returns candidates, each with its wanted failures and its passes."""
        everything = _Candidate((), self.failures | self.passes, 0)
        total, base = wanted.bit_count(), wanted.bit_count() + self.passes.bit_count()
        seen = {wanted | self.passes: (everything, total, base - total)}
        useful = [(n, mask, cost) for n, (_, mask, cost) in enumerate(self.literals) if mask & wanted]
        beam = [everything]
        for _ in range(MAX_CONDITIONS):
            level: dict[int, tuple[_Candidate, int, int]] = {}
            for parent, (number, mask, cost) in itertools.product(beam, useful):
                cases = parent.cases & mask
                key = cases & (wanted | self.passes)
                known = level.get(key) or seen.get(key)
                if key & wanted and (known is None or parent.cost + cost < known[0].cost):
                    child = _Candidate((*parent.conditions, number), cases, parent.cost + cost)
                    level[key] = (child, (key & wanted).bit_count(), (key & self.passes).bit_count())
            seen.update(level)
            impure = [entry for entry in level.values() if entry[2]]
            by_gain = sorted(impure, key=lambda e: -e[1] * math.log(e[1] / (e[1] + e[2]) * base / total))
            by_recall = sorted(impure, key=lambda e: (-e[1], e[2]))
            beam = list(dict.fromkeys(e[0] for e in by_gain[:BEAM] + by_recall[: BEAM // 3]))
        return list(seen.values())

    def best(self, wanted: int, price: float) -> _Candidate:
        if wanted not in self.explored:
            self.explored[wanted] = self._explore(wanted)

        def worth(entry: tuple[_Candidate, int, int]) -> tuple[float, float]:
            candidate, hits, misses = entry
            penalty = misses * price if misses else 0
            return hits - penalty - 0.9 * candidate.cost, hits / (hits + misses)

        return max(self.explored[wanted], key=worth)[0]

    def cover(self, price: float, limit: float) -> tuple[float, list[_Candidate]]:
        """Rules for all failures, and the bits that they and their exceptions take."""
        wanted, bits, rules = self.failures, 0.0, []
        while wanted and bits < limit:
            rule = self.best(wanted, price)
            hits, misses = (rule.cases & wanted).bit_count(), (rule.cases & self.passes).bit_count()
            bits += BITS_PER_RULE + BITS_PER_CONDITION * rule.cost
            if misses:
                bits += BITS_FOR_BEING_INEXACT + math.log2(math.comb(hits + misses, misses))
            wanted &= ~rule.cases
            rules.append(rule)
        # A later rule can make an earlier one needless.
        for rule in rules[::-1]:
            others = 0
            for other in rules:
                others |= other.cases if other is not rule else 0
            if not wanted and not self.failures & ~others:
                rules.remove(rule)
        return bits, rules


def learn(failures: Sequence[Features], passes: Sequence[Features]) -> list[Rule]:
    """Rules that together hold for every failure, the widest first."""
    learner = _Learner(failures, passes)
    shortest, chosen = math.inf, []
    for price in PRICES_OF_A_PASS[::-1]:
        bits, rules = learner.cover(price, shortest + 1e-9)
        if bits <= shortest:
            shortest, chosen = bits, rules
    order = {feature: position for position, feature in enumerate(failures[0])}
    conditions = ([learner.literals[number][0] for number in c.conditions] for c in chosen)
    return [Rule(tuple(sorted(found, key=lambda c: order[c.feature]))) for found in conditions]
