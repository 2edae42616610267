"""Testing rules on fresh cases from both sides, and learning them again until they hold."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from opconform.explain.causes import Cause, Symptom, find_causes
from opconform.explain.lab import Lab
from opconform.model.case import Case, Origin
from opconform.model.finding import Rule
from opconform.model.result import Result, Verdict

ROUNDS = 5
INSIDE = 24
OUTSIDE_PER_CONDITION = 8
DRAWS = 200
EFFORT_PER_RULE = 250
EFFORT_PER_OPERATOR = 2500
MAX_ELEMENTS = 20_000


@dataclass(frozen=True)
class Refined:
    """The `causes` of the run's failures, judged with the `fresh` results too."""

    causes: Sequence[Cause]
    fresh: Sequence[Result]
    tested: set[tuple[Symptom, Rule]]


def _near(lab: Lab, origin: Origin) -> Case | None:
    """A case that differs from this one on a few axes, and at times in its sizes."""
    sampler = lab.sampler
    axes, changes = sampler.spec.axes, {}
    for _ in range(1 + sampler.below(4) if axes else 0):
        axis = sampler.below(len(axes))
        value = sampler.below(len(axes[axis].values))
        if not axes[axis].values[value].rare or sampler.below(4) == 0:
            changes[axis] = value
    row = sampler.moved(origin.row, changes)
    if row is None:
        return None
    names = {name: value for name, value in sampler.draw().items() if sampler.below(4) == 0}
    draft = sampler.draft(Origin(row, names))
    return sampler.attempt(Origin(row, names)) if draft and draft.size <= MAX_ELEMENTS else None


def _fresh_results(lab: Lab, cause: Cause) -> Iterator[Result]:
    """Cases inside the rule, and for each condition, cases that break only that one."""
    conditions = cause.rule.conditions
    wanted = Counter({(): INSIDE, **{(c,): OUTSIDE_PER_CONDITION for c in conditions}})
    origins = [failure.case.origin for failure in cause.failures if failure.case.origin]
    for _ in range(DRAWS):
        if not (+wanted and origins and lab.can_work()):
            return
        case = _near(lab, origins[lab.sampler.below(len(origins))])
        if case is None or case.id in lab.known:
            continue
        broken = tuple(c for c in conditions if not c.accepts(case.features[c.feature]))
        # Where two conditions cannot be broken apart, breaking both still tests them.
        if wanted[broken] > 0 or (len(broken) == 2 and min(wanted[c,] for c in broken) > 4):
            wanted[broken] -= 1
            wanted.subtract({(c,): 1 for c in broken if len(broken) == 2})
            yield lab.test(case)


def refine(lab: Lab, results: Sequence[Result]) -> Refined:
    fresh: list[Result] = []
    rounds: Counter[tuple[Symptom, Rule]] = Counter()
    own = {result.case.id for result in results}
    every: list[Cause] = []
    effort = float(EFFORT_PER_OPERATOR)
    for remaining in range(ROUNDS, -1, -1):
        every = find_causes([*results, *fresh], every)
        # A cause that only fresh cases show is no finding of this run.
        causes = [c for c in every if any(failure.case.id in own for failure in c.failures)]
        untested = [
            cause
            for cause in causes
            # An inexact rule gets a second helping, in case more cases show the exact one.
            if rounds[cause.symptom, cause.rule] <= bool(cause.exceptions)
            and not cause.symptom.invalid
            and cause.symptom.verdict != Verdict.TIMEOUT
        ]
        before = len(fresh)
        for cause in untested if remaining else ():
            granted = int(min(effort, EFFORT_PER_RULE))
            lab.grant(granted)
            found = list(_fresh_results(lab, cause))
            effort -= granted - lab.effort
            fresh += found
            rounds[cause.symptom, cause.rule] += bool(found)
        if len(fresh) == before:
            break
    return Refined(causes, fresh, set(+rounds))
