"""Finding short rules over features that separate failures from passes.

Rules are learnt one after another, each for the failures still unexplained, at several prices
for a pass inside a rule. The list that describes the evidence in the fewest bits wins, so noise
gets one inexact rule and not many lucky ones.
"""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from opconform.graph.tensors import Array
from opconform.model.case import Features
from opconform.model.finding import Condition, Rule

MAX_CONDITIONS = 5
MAX_EXACT_RULES = 60
BEAM = 24
PRICES_OF_A_PASS = (0.1, 0.5, 2.0, 1e6)
PRICE_OF_A_CONDITION = 0.9
BITS_PER_CONDITION = 6
BITS_PER_RULE = 8
BITS_PER_SURPLUS_PASS = 0.5
BITS_FOR_BEING_INEXACT = 10

_COSTS = {"set": 1.0, "==": 1.05, "unset": 1.15, ">=": 1.2, "<=": 1.2, "!=": 1.35, "in": 1.5}


@dataclass(frozen=True, eq=False)
class _Candidate:
    """`cases` has a bit for each case in which the conditions hold."""

    conditions: tuple[Condition, ...]
    cases: Array
    cost: float


def _packed(members: Array) -> Array:
    return np.packbits(np.append(members, np.zeros(-len(members) % 64, bool))).view(np.uint64)


def _count(cases: Array) -> Any:
    return np.bitwise_count(cases).sum(axis=-1, dtype=np.int64)


def _conditions_on(feature: str, values: list[Any], failing: set[Any]) -> Iterator[Condition]:
    if all(value is None or value in (0, 1) for value in values):
        yield from (Condition(feature, "set"), Condition(feature, "unset"))
        return
    # A fault comes and goes with versions: it does not pick them at will.
    ordered = feature == "opset"
    for value, relation in itertools.product(values, ("==",) if ordered else ("==", "!=")):
        yield Condition(feature, relation, value)
    if all(isinstance(value, int) for value in values):
        for value, relation in itertools.product(values[1:-1], (">=", "<=")):
            yield Condition(feature, relation, value)
    suspects = [value for value in values if value in failing]
    for size in sorted({2, 3, len(suspects)} - {1}) if len(suspects) <= 8 and not ordered else ():
        for subset in itertools.combinations(suspects, size):
            yield Condition(feature, "in", subset)


def _literals(cases: Sequence[Features], failures: int) -> list[_Candidate]:
    """Each way to split the cases, by its cheapest condition."""
    found: dict[bytes, _Candidate] = {}
    for position, feature in enumerate(cases[0]):
        column = [case.get(feature) for case in cases]
        if list in set(map(type, column)):
            continue
        values = sorted(set(column), key=lambda v: (v is not None, isinstance(v, str), v or 0))
        codes = np.array(list(map({value: n for n, value in enumerate(values)}.get, column)))
        for condition in _conditions_on(feature, values, set(column[:failures])):
            members = np.array([condition.accepts(value) for value in values])[codes]
            extra = 0.3 * (len(condition.value) - 2) if condition.relation == "in" else 0
            cost = _COSTS[condition.relation] + extra + 0.3 * (feature == "opset") + position * 1e-4
            known = found.get((bits := _packed(members)).tobytes())
            if members[:failures].any() and not members.all() and (not known or cost < known.cost):
                found[bits.tobytes()] = _Candidate((condition,), bits, cost)
    return list(found.values())


class _Learner:
    def __init__(self, failures: Sequence[Features], passes: Sequence[Features]) -> None:
        failed = np.arange(len(failures) + len(passes)) < len(failures)
        self.failures, self.passes = _packed(failed), _packed(~failed)
        self.literals = _literals([*failures, *passes], len(failures))
        self.masks = np.array([literal.cases for literal in self.literals])
        self.costs = np.array([literal.cost for literal in self.literals])
        self.searched: dict[bytes, dict[float, _Candidate]] = {}

    def _extend(self, beam: list[_Candidate], index: int) -> _Candidate:
        parent, literal = (
            beam[index // len(self.literals)],
            self.literals[index % len(self.literals)],
        )
        conditions = parent.conditions + literal.conditions
        return _Candidate(conditions, parent.cases & literal.cases, parent.cost + literal.cost)

    def _counts(self, beam: list[_Candidate], among: Array) -> Array:
        """For each rule with each further literal. A rule at a time, which bounds the memory."""
        return np.concatenate([_count(rule.cases & among & self.masks) for rule in beam])

    def _search(self, wanted: Array) -> dict[float, _Candidate]:
        """A beam search for the rule that is worth most, at each price of a pass."""
        total, passes = int(_count(wanted)), int(_count(self.passes))
        beam = [_Candidate((), self.failures | self.passes, 0)]
        best = {price: (total - price * passes, beam[0]) for price in PRICES_OF_A_PASS}
        for _ in range(MAX_CONDITIONS if self.literals else 0):
            hits, misses = self._counts(beam, wanted), self._counts(beam, self.passes)
            costs = np.add.outer([parent.cost for parent in beam], self.costs).ravel()
            for price in PRICES_OF_A_PASS:
                worth = np.where(
                    hits, hits - price * misses - PRICE_OF_A_CONDITION * costs, -np.inf
                )
                if worth.max() > best[price][0] + 1e-9:
                    best[price] = (worth.max(), self._extend(beam, int(worth.argmax())))
            # A condition can only lose failures, so these alone can still beat the best rule.
            ceiling = hits - PRICE_OF_A_CONDITION * (costs + 1)
            alive = np.flatnonzero(
                (hits > 0) & (misses > 0) & (ceiling > min(w for w, _ in best.values()))
            )
            alive = alive[np.argsort(costs[alive], kind="stable")]
            alive = alive[
                np.unique(hits[alive] * (passes + 1) + misses[alive], return_index=True)[1]
            ]
            h, m = hits[alive], misses[alive]
            gain = np.round(h * np.log(h / (h + m) * (total + passes) / total), 9)
            chosen = [*np.argsort(-gain, kind="stable")[:BEAM], *np.lexsort((m, -h))[: BEAM // 3]]
            beam = [self._extend(beam, int(alive[n])) for n in dict.fromkeys(chosen)]
            if not beam:
                break
        return {price: candidate for price, (_, candidate) in best.items()}

    def _bits(self, rule: _Candidate, wanted: Array) -> float:
        hits, misses = int(_count(rule.cases & wanted)), int(_count(rule.cases & self.passes))
        bits = BITS_PER_RULE + BITS_PER_CONDITION * rule.cost
        if misses:
            bits += BITS_FOR_BEING_INEXACT + math.log2(math.comb(hits + misses, misses))
            # A rule that mostly takes in passes says little, however short it is.
            bits += BITS_PER_SURPLUS_PASS * max(0, misses - hits)
        return bits

    def _pruned(self, rule: _Candidate, wanted: Array) -> _Candidate:
        """Drop each condition that costs more bits than the exceptions that it saves."""
        by_condition = {literal.conditions[0]: literal for literal in self.literals}
        shorter = []
        for dropped in rule.conditions:
            kept = [
                by_condition[condition] for condition in rule.conditions if condition != dropped
            ]
            cases = np.bitwise_and.reduce([self.failures | self.passes, *(k.cases for k in kept)])
            shorter.append(
                _Candidate(tuple(k.conditions[0] for k in kept), cases, sum(k.cost for k in kept))
            )
        best = min([rule, *shorter], key=lambda candidate: self._bits(candidate, wanted))
        return rule if best is rule else self._pruned(best, wanted)

    def cover(self, price: float, limit: float) -> tuple[float, list[_Candidate]]:
        """Rules for all failures, and the bits that they and their exceptions take."""
        wanted, bits, rules = self.failures, 0.0, []
        while wanted.any():
            if wanted.tobytes() not in self.searched:
                self.searched[wanted.tobytes()] = self._search(wanted)
            rule = self._pruned(self.searched[wanted.tobytes()][price], wanted)
            bits += self._bits(rule, wanted)
            if bits > limit:
                return math.inf, []
            wanted = wanted & ~rule.cases
            rules.append(rule)
        # Later rules can make an earlier one needless, if they are as exact where it holds.
        for rule in rules[::-1]:
            heirs = [
                r.cases
                for r in rules
                if r is not rule and not (r.cases & ~rule.cases & self.passes).any()
            ]
            if heirs and not (self.failures & rule.cases & ~np.bitwise_or.reduce(heirs)).any():
                rules.remove(rule)
        return bits, rules

    def exact_cover(self) -> Iterator[_Candidate]:
        wanted = self.failures
        for _ in range(MAX_EXACT_RULES):
            rule = self._search(wanted)[PRICES_OF_A_PASS[-1]] if wanted.any() else None
            if rule is None or (rule.cases & self.passes).any():
                return
            wanted = wanted & ~rule.cases
            yield rule


def _as_rules(chosen: Sequence[_Candidate], features: Features) -> list[Rule]:
    order = {feature: position for position, feature in enumerate(features)}
    return [Rule(tuple(sorted(rule.conditions, key=lambda c: order[c.feature]))) for rule in chosen]


def learn(failures: Sequence[Features], passes: Sequence[Features]) -> list[Rule]:
    """Rules that together hold for every failure, the widest first."""
    learner = _Learner(failures, passes)
    shortest, chosen = math.inf, []
    for price in PRICES_OF_A_PASS:
        bits, rules = learner.cover(price, shortest)
        if rules:
            shortest, chosen = bits, rules
    return _as_rules(chosen, failures[0])


def learn_exact(inside: Sequence[Features], outside: Sequence[Features]) -> list[Rule]:
    """Rules that hold for no case `outside`, and for as many `inside` as features can tell."""
    return _as_rules(list(_Learner(inside, outside).exact_cover()), inside[0])
