"""Finding short rules over features that separate failures from passes.

Rules are learnt one after another, each for the failures still unexplained, at several prices
for a pass inside a rule. The list that describes the evidence in the fewest bits wins, so noise
gets one inexact rule and not many lucky ones. Conditions on sizes and runs are used only where
they describe it clearly better than the other features do.
"""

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

MAX_CONDITIONS = 5
MAX_EXACT_RULES = 60
BEAM = 24
PRICES_OF_A_PASS = (0.1, 0.5, 2.0, 1e6)
PRICE_OF_A_CONDITION = 0.9
BITS_PER_CONDITION = 6
BITS_PER_RULE = 8
BITS_PER_SURPLUS_PASS = 0.5
BITS_FOR_BEING_INEXACT = 10
BITS_FOR_USING_SWEEPS, SHARE_FOR_USING_SWEEPS = 12, 0.05
EXTRA_COST_OF_A_SWEEP_FEATURE = 0.6
MANY_VALUES = 32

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


class _Outcomes:
    """The failures, then the passes. In the columns of `sizes`, -1 stands for no size."""

    def __init__(
        self, failures: Sequence[Features], passes: Sequence[Features], sizes: Collection[str]
    ) -> None:
        self.cases, self.failures = [*failures, *passes], len(failures)
        self.failed = np.arange(len(self.cases)) < len(failures)
        self.positions = {feature: position for position, feature in enumerate(failures[0])}
        self.sizes = {
            name: np.array([-1 if (n := case.get(name)) is None else n for case in self.cases])
            for name in sizes
            if name in self.positions
        }

    def literals(
        self, features: Iterable[str], known: Sequence[_Candidate] = ()
    ) -> list[_Candidate]:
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
                    cost, bits = base + self.positions[feature] * 1e-4, _packed(members)
                    if (key := bits.tobytes()) not in found or cost < found[key].cost:
                        found[key] = _Candidate((condition,), bits, cost)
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

    def rules(self, chosen: Sequence[_Candidate]) -> list[Rule]:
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


class _Learner:
    def __init__(self, failed: Array, literals: Sequence[_Candidate]) -> None:
        self.failures, self.passes = _packed(failed), _packed(~failed)
        self.literals = literals
        self.by_condition = {literal.conditions[0]: literal for literal in literals}
        self.masks = np.array([literal.cases for literal in literals]).T.copy()
        self.costs = np.array([literal.cost for literal in literals])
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
        counts = []
        for rule in beam:
            words = np.flatnonzero(cases := rule.cases & among)
            shared = np.bitwise_count(self.masks[words] & cases[words, None])
            counts.append(shared.sum(axis=0, dtype=np.int32))
        return np.concatenate(counts, dtype=np.int64)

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

    def bits_without_conditions(self) -> float:
        return self._bits(_Candidate((), self.failures | self.passes, 0), self.failures)

    def _pruned(self, rule: _Candidate, wanted: Array) -> _Candidate:
        """Drop each condition that costs more bits than the exceptions that it saves."""
        shorter = []
        for dropped in rule.conditions:
            kept = [self.by_condition[c] for c in rule.conditions if c != dropped]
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

    def shortest_cover(self, limit: float) -> tuple[float, list[_Candidate]]:
        """No rules, if each cover takes more bits than `limit`."""
        chosen: list[_Candidate] = []
        for price in PRICES_OF_A_PASS:
            bits, rules = self.cover(price, limit)
            if rules:
                limit, chosen = bits, rules
        return limit, chosen

    def exact_cover(self) -> Iterator[_Candidate]:
        wanted = self.failures
        for _ in range(MAX_EXACT_RULES):
            rule = self._search(wanted)[PRICES_OF_A_PASS[-1]] if wanted.any() else None
            if rule is None or (rule.cases & self.passes).any():
                return
            wanted = wanted & ~rule.cases
            yield rule


def learn(
    failures: Sequence[Features], passes: Sequence[Features], sizes: Collection[str] = ()
) -> list[Rule]:
    """Rules that together hold for every failure, the widest first.

    `sizes` names the features that get thresholds and remainders.
    """
    evidence = _Outcomes(failures, passes, sizes)
    swept = [name for name in evidence.positions if name in sizes or name in SWEEP_FEATURES]
    plain = evidence.literals(name for name in evidence.positions if name not in swept)
    every = evidence.literals(swept, plain)

    def names_sweeps(rules: Sequence[_Candidate]) -> bool:
        return any(c.feature in swept for rule in rules for c in rule.conditions)

    limit, rival = math.inf, list[_Candidate]()
    # This goes first to set a limit: options alone take long to describe a fault of sizes.
    if names_sweeps(every):
        learner = _Learner(evidence.failed, every)
        bits, rival = learner.shortest_cover(math.inf)
        bits += max(BITS_FOR_USING_SWEEPS, SHARE_FOR_USING_SWEEPS * bits)
        if names_sweeps(rival) and bits < learner.bits_without_conditions():
            limit = bits
    chosen = _Learner(evidence.failed, plain).shortest_cover(limit)[1] or rival
    return evidence.rules(chosen)


def learn_exact(
    inside: Sequence[Features], outside: Sequence[Features], sizes: Collection[str] = ()
) -> list[Rule]:
    """Rules that hold for no case `outside`, and for as many `inside` as features can tell."""
    evidence = _Outcomes(inside, outside, sizes)
    learner = _Learner(evidence.failed, evidence.literals(evidence.positions))
    return evidence.rules(list(learner.exact_cover()))
