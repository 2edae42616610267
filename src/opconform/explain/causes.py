"""Sorting one engine's failures on one operator into causes, each with its rule."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from opconform.explain.rules import learn
from opconform.model.case import Features
from opconform.model.finding import Condition, Rule
from opconform.model.result import Result, Verdict


@dataclass(frozen=True)
class Symptom:
    """Failures with different symptoms have different causes, unless both are wrong answers."""

    verdict: Verdict
    message: str
    invalid: str | None

    @property
    def is_silent(self) -> bool:
        return self.verdict.is_computed


@dataclass
class Cause:
    """`exceptions` counts the passes inside the rule, and `evidence` the failures of its kind."""

    symptom: Symptom
    rule: Rule
    failures: list[Result]
    exceptions: int
    evidence: int


def symptom_of(result: Result) -> Symptom:
    message = ""
    if not result.verdict.is_computed:
        # The same error speaks of other shapes, types and values from case to case.
        message = re.sub(r"[(\[{][^()\[\]{}]*\d[^()\[\]{}]*[)\]}]", "", result.judgement.detail)
        message = re.sub(r"\S*\d\S*", "", message)[:100]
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
    return result.verdict.is_computed and not symptom.is_silent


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
    earlier: Sequence[Cause], failures: Sequence[Result], passes: Sequence[Features]
) -> bool:
    """Whether rules learnt from less evidence describe this evidence as well as they did that."""
    return (
        bool(earlier)
        and all(any(c.rule.holds(f.case.features) for c in earlier) for f in failures)
        and all(c.exceptions or not any(map(c.rule.holds, passes)) for c in earlier)
        and all(not c.exceptions or c.evidence == len(failures) for c in earlier)
    )


def find_causes(
    results: Sequence[Result], earlier: Sequence[Cause] = (), sizes: Collection[str] = ()
) -> list[Cause]:
    """Every steady failure ends up in exactly one cause. Rules from `earlier` stay if they fit.

    `sizes` names the features that are sizes.
    """
    groups: dict[Symptom, list[Result]] = {}
    for result in results:
        if result.verdict.is_failure and not result.flaky:
            groups.setdefault(symptom_of(result), []).append(result)
    causes: list[Cause] = []
    reliable: list[Cause] = []
    for symptom, failures in sorted(groups.items(), key=_order):
        passes = passes_of(symptom, results)
        if symptom.is_silent:
            # One fault can give a wrong shape here and a wrong value there.
            failures = _assign(failures, reliable)
        if not failures:
            continue
        known = [cause for cause in earlier if cause.symptom == symptom]
        if _still_fit(known, failures, passes):
            rules = [cause.rule for cause in known]
        else:
            named = [Condition("invalid", "==", symptom.invalid)] if symptom.invalid else []
            learnt = learn([failure.case.features for failure in failures], passes, sizes)
            rules = [Rule((*named, *rule.conditions)) for rule in learnt]
        found = [Cause(symptom, r, [], sum(map(r.holds, passes)), len(failures)) for r in rules]
        _assign(failures, found)
        causes += [cause for cause in found if cause.failures]
        if symptom.is_silent:
            reliable += [c for c in found if c.exceptions * 4 <= len(c.failures)]
    return causes


def _assign(failures: list[Result], causes: Sequence[Cause]) -> list[Result]:
    """Give each failure to the first cause whose rule holds. Returns the rest."""
    rest: list[Result] = []
    for failure in failures:
        owner = next((cause for cause in causes if cause.rule.holds(failure.case.features)), None)
        (owner.failures if owner else rest).append(failure)
    return rest
