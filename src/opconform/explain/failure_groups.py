"""Sorting one engine's failures on one operator into groups, each with its rule."""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from opconform.explain.rules import learn
from opconform.model.case import Features
from opconform.model.finding import Condition, Rule
from opconform.model.result import Result, Verdict
from opconform.model.tier import UNUSUAL

SIGMAS = 3
_SAME_AS = {"empty": Condition("empty", "set"), "not_finite": Condition("finite", "unset")}


@dataclass(frozen=True)
class Symptom:
    """Failures with different symptoms are in different groups, unless both are wrong answers."""

    verdict: Verdict
    message: str
    invalid: str | None

    @property
    def is_silent(self) -> bool:
        return self.verdict.is_computed


@dataclass
class FailureGroup:
    """`exceptions` counts the passes inside the rule, and `evidence` the failures of its kind.

    A group of edge cases `needs` something unusual, without which no case has failed in this way.
    """

    symptom: Symptom
    rule: Rule
    failures: list[Result]
    exceptions: int
    evidence: int
    needs: str = ""

    @property
    def is_reliable(self) -> bool:
        return self.exceptions * 4 <= len(self.failures)

    def can_take(self, symptom: Symptom) -> bool:
        """One fault can give a wrong shape here and a wrong value there."""
        if not (symptom.is_silent and self.symptom.is_silent):
            return symptom == self.symptom
        return self.symptom.verdict != Verdict.IMPRECISE or symptom.verdict == Verdict.IMPRECISE


def without_particulars(message: str) -> str:
    """The same error speaks of other shapes, types and values from case to case."""
    message = re.sub(r"[(\[{][^()\[\]{}]*\d[^()\[\]{}]*[)\]}]", "", message)
    return re.sub(r"\S*\d\S*", "", message)


def kind_of(verdict: Verdict) -> str:
    """One fault can give any of the wrong answers."""
    return "wrong" if verdict.startswith("wrong") else verdict.value


def symptom_of(result: Result) -> Symptom:
    message = (
        "" if result.verdict.is_computed else without_particulars(result.judgement.detail)[:100]
    )
    return Symptom(result.verdict, " ".join(message.split()), result.case.invalid)


def clears(symptom: Symptom, result: Result) -> bool:
    """Whether a result shows that its case is free of this symptom."""
    if result.case.invalid != symptom.invalid or result.flaky:
        return False
    if result.verdict == Verdict.PASS:
        if (
            symptom.verdict in (Verdict.WRONG_VALUE, Verdict.IMPRECISE)
            and not result.judgement.has_values
        ):
            return False
        # A refusal that a reading allows computes nothing, so it shows nothing.
        return bool(symptom.invalid or not result.judgement.detail)
    # A wrong answer may be the same fault as a refusal, in a case that the engine's checks miss.
    return result.verdict == Verdict.IMPRECISE and not symptom.is_silent


def earlier_passes(result: Result) -> dict[int, Features]:
    """By number, the runs that passed before the one that earned the verdict.

    A run with no features of its own cannot be told from that one, and is left out.
    """
    runs = result.case.runs
    if result.flaky or not (result.verdict == Verdict.PASS or result.verdict.is_failure):
        return {}
    before = runs[: -1 if result.verdict == Verdict.PASS else result.judgement.run]
    return {number: run.features for number, run in enumerate(before) if run.features}


def passes_of(symptom: Symptom, results: Iterable[Result]) -> list[Features]:
    """The features of each run that is shown to be free of this symptom."""
    about_values = symptom.verdict in (Verdict.WRONG_VALUE, Verdict.IMPRECISE)
    found = []
    for result in results:
        case, is_refusal = result.case, result.verdict == Verdict.PASS and result.judgement.detail
        if len(case.runs) > 1 and case.invalid == symptom.invalid and not is_refusal:
            found += [
                features
                for run, features in earlier_passes(result).items()
                if not about_values or all(tensor.size for tensor in case.inputs_at(run)[:1])
            ]
        if clears(symptom, result):
            found.append(case.features)
    return found


def _order(group: tuple[Symptom, list[Result]]) -> tuple[int, int, str]:
    """The worst first, so that a rule can take in the milder symptoms of its fault."""
    symptom, failures = group
    return -symptom.verdict.severity, -len(failures), str(symptom)


def _still_fit(
    earlier: Sequence[FailureGroup], failures: Sequence[Result], passes: Sequence[Features]
) -> bool:
    """Whether rules learnt from less evidence describe this evidence as well as they did that."""
    return (
        bool(earlier)
        and all(any(c.rule.holds(f.case.features) for c in earlier) for f in failures)
        and all(c.exceptions or not any(map(c.rule.holds, passes)) for c in earlier)
        and all(not c.exceptions or c.evidence == len(failures) for c in earlier)
    )


def _unusual(features: Features) -> Sequence[str]:
    """A user's spec may have a trait of this name."""
    return found if isinstance(found := features.get("unusual"), list) else ()


def _features(results: Iterable[Result]) -> list[Features]:
    return [result.case.features for result in results]


def _likeliest_need(failures: Sequence[Result], passes: Sequence[Features]) -> str:
    """Of all that is unusual in the failures, what most of them have and fewest passes."""
    failed = Counter(name for failure in failures for name in _unusual(failure.case.features))
    passed = Counter(name for features in passes for name in _unusual(features))
    return max(UNUSUAL, key=lambda name: failed[name] ** 2 / (failed[name] + passed[name] or 1))


def _condition_for(need: str, failures: Sequence[Result], passes: Sequence[Features]) -> Condition:
    """In the words of the operator's own features, where they say the same."""
    own = _SAME_AS.get(need, Condition("dtype", "==", need))
    is_same = all(own.feature in f and Rule((own,)).holds(f) for f in _features(failures)) and all(
        need in _unusual(f) for f in passes if Rule((own,)).holds(f)
    )
    return own if is_same else Condition("unusual", "has", need)


class _Grouping:
    def __init__(
        self, results: Sequence[Result], earlier: Sequence[FailureGroup], sizes: Collection[str]
    ) -> None:
        self.earlier, self.sizes = earlier, sizes
        self.passes = cache(lambda symptom: passes_of(symptom, results))
        self.groups: list[FailureGroup] = []
        failures = [result for result in results if result.verdict.is_failure and not result.flaky]
        self.edge_failures = [failure for failure in failures if _unusual(failure.case.features)]
        self.other_failures = [
            failure for failure in failures if not _unusual(failure.case.features)
        ]

    def unexplained(self, symptom: Symptom, failures: list[Result]) -> list[Result]:
        return _assign(failures, [g for g in self.groups if g.is_reliable and g.can_take(symptom)])

    def _edge_rules(self, symptom: Symptom, failures: Sequence[Result], need: str) -> list[Rule]:
        given = Rule((_condition_for(need, failures, passes := self.passes(symptom)),))
        learnt = learn(_features(failures), list(filter(given.holds, passes)), self.sizes)
        return [Rule((*given.conditions, *rule.conditions)) for rule in learnt]

    def _ordinary_rules(self, symptom: Symptom, failures: Sequence[Result]) -> list[Rule]:
        """Edge cases count only if they contradict a rule: if those that pass counted and those
        that fail did not, a rule would seem to gain from naming the ordinary types."""
        passes, failed = self.passes(symptom), _features(failures)
        usual = [features for features in passes if not _unusual(features)]
        rules = learn(failed, usual, self.sizes)
        exact = [rule for rule in rules if not any(map(rule.holds, usual))]
        if any(rule.holds(features) for rule in exact for features in passes):
            edge = (r.case.features for r in self.edge_failures if symptom_of(r) == symptom)
            inside = [features for features in edge if any(rule.holds(features) for rule in rules)]
            rules = learn([*failed, *inside], passes, self.sizes)
        named = [Condition("invalid", "==", symptom.invalid)] if symptom.invalid else []
        return [Rule((*named, *rule.conditions)) for rule in rules]

    def add(self, symptom: Symptom, failures: list[Result], needs: str = "") -> None:
        passes = self.passes(symptom)
        known = [g for g in self.earlier if (g.symptom, g.needs) == (symptom, needs)]
        if _still_fit(known, failures, passes):
            rules = [group.rule for group in known]
        elif needs:
            rules = self._edge_rules(symptom, failures, needs)
        else:
            rules = self._ordinary_rules(symptom, failures)
        found = [
            FailureGroup(symptom, rule, [], sum(map(rule.holds, passes)), len(failures), needs)
            for rule in rules
        ]
        _assign(failures, found)
        self.groups += [group for group in found if group.failures]

    def _beyond_chance(self, symptom: Symptom, failures: list[Result], need: str) -> list[Result]:
        """An inexact rule takes those inside it, unless they fail more often than its own do."""
        passes = [features for features in self.passes(symptom) if need in _unusual(features)]
        for group in (g for g in self.groups if not g.needs and g.can_take(symptom)):
            failed = sum(map(group.rule.holds, _features(failures)))
            rate = len(group.failures) / (len(group.failures) + group.exceptions)
            expected = rate * (failed + sum(map(group.rule.holds, passes)))
            if failed <= expected + SIGMAS * math.sqrt(expected * (1 - rate)):
                failures = _assign(failures, [group])
        return failures

    def add_edge_cases(self, symptom: Symptom, failures: list[Result]) -> None:
        while failures:
            need = _likeliest_need(failures, self.passes(symptom))
            own = [failure for failure in failures if need in _unusual(failure.case.features)]
            if rest := self._beyond_chance(symptom, own, need):
                self.add(symptom, rest, need)
            failures = [f for f in failures if need not in _unusual(f.case.features)]


def _by_symptom(failures: Iterable[Result]) -> list[tuple[Symptom, list[Result]]]:
    found: dict[Symptom, list[Result]] = {}
    for failure in failures:
        found.setdefault(symptom_of(failure), []).append(failure)
    return sorted(found.items(), key=_order)


def group_failures(
    results: Sequence[Result], earlier: Sequence[FailureGroup] = (), sizes: Collection[str] = ()
) -> list[FailureGroup]:
    """Every steady failure ends up in exactly one group. Rules from `earlier` stay if they fit.

    Edge cases come last, so that no rule joins a fault that needs one with a fault that does not.
    `sizes` names the features that are sizes.
    """
    grouping = _Grouping(results, earlier, sizes)
    for symptom, own in _by_symptom(grouping.other_failures):
        if rest := grouping.unexplained(symptom, own):
            grouping.add(symptom, rest)
    for symptom, own in _by_symptom(grouping.edge_failures):
        grouping.add_edge_cases(symptom, grouping.unexplained(symptom, own))
    return grouping.groups


def _assign(failures: list[Result], groups: Sequence[FailureGroup]) -> list[Result]:
    """Give each failure to the first group whose rule holds. Returns the rest."""
    rest: list[Result] = []
    for failure in failures:
        owner = next((group for group in groups if group.rule.holds(failure.case.features)), None)
        (owner.failures if owner else rest).append(failure)
    return rest
