"""Testing rules on fresh cases from both sides, and learning them again until they hold."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from opconform.explain.axis_hints import AxisHints
from opconform.explain.case_tester import CaseTester
from opconform.explain.failure_groups import FailureGroup, Symptom, group_failures
from opconform.explain.fresh_cases import fresh_cases
from opconform.model.finding import Rule
from opconform.model.result import Result, Verdict

ROUNDS = 5
BATCH = 24
EFFORT_PER_RULE = 200
EFFORT_PER_OPERATOR = 2400


@dataclass(frozen=True)
class Refined:
    """The `groups` of the run's failures, judged with the `fresh` results too."""

    groups: Sequence[FailureGroup]
    fresh: Sequence[Result]
    tested: set[tuple[Symptom, Rule]]


def _fresh_results(
    tester: CaseTester, hints: AxisHints, group: FailureGroup, known: Sequence[Result]
) -> Iterator[Result]:
    # A batch cannot be stopped half way, so it is small where cases kill the worker.
    size = 2 if group.symptom.verdict == Verdict.CRASH else BATCH
    cases = fresh_cases(tester, hints, group, known)
    while batch := list(itertools.islice(cases, size)):
        tester.remember(results := tester.run(batch))
        yield from results


def _doubtfulness(group: FailureGroup) -> int:
    """A rule that rests on few failures, or on wrong answers, deserves more of the effort."""
    return 1 + 2 * (len(group.failures) < 15) + (group.symptom.verdict.startswith("wrong"))


def _most_rounds(group: FailureGroup) -> int:
    """Where sizes are in play, each round finds another rule for a fault that depends on the data,
    or for rounding, and none is better than the last."""
    if not any(failure.case.swept for failure in group.failures):
        return ROUNDS
    return 1 if group.symptom.verdict == Verdict.IMPRECISE else 2 if group.exceptions else ROUNDS


def refine(tester: CaseTester, results: Sequence[Result]) -> Refined:
    if tester.sampler is None:
        return Refined(group_failures(results, (), tester.source.size_features), [], set())
    fresh: list[Result] = []
    rounds: Counter[tuple[Symptom, Rule]] = Counter()
    own = {result.case.id for result in results}
    hints = AxisHints(tester.sampler, [result.case for result in results])
    every: list[FailureGroup] = []
    effort = float(EFFORT_PER_OPERATOR)
    for remaining in range(ROUNDS, -1, -1):
        every = group_failures([*results, *fresh], every, tester.source.size_features)
        # A group that only fresh cases show is no finding of this run.
        groups = [c for c in every if any(failure.case.id in own for failure in c.failures)]
        untested = [
            group
            for group in groups
            # An inexact rule gets a second helping, in case more cases show the exact one.
            if rounds[group.symptom, group.rule] <= bool(group.exceptions)
            and ROUNDS - remaining < _most_rounds(group)
            and not group.symptom.invalid
            and group.symptom.verdict != Verdict.TIMEOUT
        ]
        before = len(fresh)
        # A round takes no more than 40% of what is left, so that changed rules are tested too.
        share = 0.4 * effort / max(1, sum(map(_doubtfulness, untested)))
        for group in untested if remaining else ():
            granted = int(min(EFFORT_PER_RULE, share * _doubtfulness(group)))
            tester.grant(granted)
            found = list(_fresh_results(tester, hints, group, [*results, *fresh]))
            effort -= granted - tester.effort
            fresh += found
            rounds[group.symptom, group.rule] += bool(found)
        if len(fresh) == before:
            break
    return Refined(groups, fresh, set(+rounds))
