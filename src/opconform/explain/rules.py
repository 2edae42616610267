"""Finding short rules over features that separate failures from passes.

Rules are learnt one after another, each for the failures still unexplained, at several prices
for a pass inside a rule. The list that describes the evidence in the fewest bits wins, so noise
gets one inexact rule and not many lucky ones. Conditions on sizes and runs are used only where
they describe it clearly better than the other features do.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from typing import Any

import numpy as np

from opconform.explain.conditions import Candidate, Outcomes, packed
from opconform.graph.tensors import Array
from opconform.model.case import Features
from opconform.model.finding import Rule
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


def _count(cases: Array) -> Any:
    return np.bitwise_count(cases).sum(axis=-1, dtype=np.int64)


class _Learner:
    def __init__(self, failed: Array, literals: Sequence[Candidate]) -> None:
        self.failures, self.passes = packed(failed), packed(~failed)
        self.literals = literals
        self.by_condition = {literal.conditions[0]: literal for literal in literals}
        self.masks = np.array([literal.cases for literal in literals]).T.copy()
        self.costs = np.array([literal.cost for literal in literals])
        self.searched: dict[bytes, dict[float, Candidate]] = {}

    def _extend(self, beam: list[Candidate], index: int) -> Candidate:
        parent, literal = (
            beam[index // len(self.literals)],
            self.literals[index % len(self.literals)],
        )
        conditions = parent.conditions + literal.conditions
        return Candidate(conditions, parent.cases & literal.cases, parent.cost + literal.cost)

    def _counts(self, beam: list[Candidate], among: Array) -> Array:
        """For each rule with each further literal. A rule at a time, which bounds the memory."""
        counts = []
        for rule in beam:
            words = np.flatnonzero(cases := rule.cases & among)
            shared = np.bitwise_count(self.masks[words] & cases[words, None])
            counts.append(shared.sum(axis=0, dtype=np.int32))
        return np.concatenate(counts, dtype=np.int64)

    def _search(self, wanted: Array) -> dict[float, Candidate]:
        """A beam search for the rule that is worth most, at each price of a pass."""
        total, passes = int(_count(wanted)), int(_count(self.passes))
        beam = [Candidate((), self.failures | self.passes, 0)]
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

    def _bits(self, rule: Candidate, wanted: Array) -> float:
        hits, misses = int(_count(rule.cases & wanted)), int(_count(rule.cases & self.passes))
        bits = BITS_PER_RULE + BITS_PER_CONDITION * rule.cost
        if misses:
            bits += BITS_FOR_BEING_INEXACT + math.log2(math.comb(hits + misses, misses))
            # A rule that mostly takes in passes says little, however short it is.
            bits += BITS_PER_SURPLUS_PASS * max(0, misses - hits)
        return bits

    def bits_without_conditions(self) -> float:
        return self._bits(Candidate((), self.failures | self.passes, 0), self.failures)

    def _pruned(self, rule: Candidate, wanted: Array) -> Candidate:
        """Drop each condition that costs more bits than the exceptions that it saves."""
        shorter = []
        for dropped in rule.conditions:
            kept = [self.by_condition[c] for c in rule.conditions if c != dropped]
            cases = np.bitwise_and.reduce([self.failures | self.passes, *(k.cases for k in kept)])
            shorter.append(
                Candidate(tuple(k.conditions[0] for k in kept), cases, sum(k.cost for k in kept))
            )
        best = min([rule, *shorter], key=lambda candidate: self._bits(candidate, wanted))
        return rule if best is rule else self._pruned(best, wanted)

    def cover(self, price: float, limit: float) -> tuple[float, list[Candidate]]:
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

    def shortest_cover(self, limit: float) -> tuple[float, list[Candidate]]:
        """No rules, if each cover takes more bits than `limit`."""
        chosen: list[Candidate] = []
        for price in PRICES_OF_A_PASS:
            bits, rules = self.cover(price, limit)
            if rules:
                limit, chosen = bits, rules
        return limit, chosen

    def exact_cover(self) -> Iterator[Candidate]:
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
    evidence = Outcomes(failures, passes, sizes)
    swept = [name for name in evidence.positions if name in sizes or name in SWEEP_FEATURES]
    plain = evidence.literals(name for name in evidence.positions if name not in swept)
    every = evidence.literals(swept, plain)

    def names_sweeps(rules: Sequence[Candidate]) -> bool:
        return any(c.feature in swept for rule in rules for c in rule.conditions)

    limit, rival = math.inf, list[Candidate]()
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
    evidence = Outcomes(inside, outside, sizes)
    learner = _Learner(evidence.failed, evidence.literals(evidence.positions))
    return evidence.rules(list(learner.exact_cover()))
