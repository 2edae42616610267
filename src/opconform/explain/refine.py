"""Testing rules on fresh cases from both sides, and learning them again until they hold."""

import contextlib
import itertools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from opconform.explain.axis_hints import AxisHints
from opconform.explain.case_tester import CaseTester
from opconform.explain.causes import Cause, Symptom, find_causes
from opconform.generate.sampler import NO_CASE, Sampler
from opconform.model.case import Case, Origin
from opconform.model.finding import Condition, Rule
from opconform.model.result import Result, Verdict
from opconform.spec.draft_case import DraftCase

ROUNDS = 5
INSIDE = 24
OUTSIDE_PER_CONDITION = 8
PATIENCE = 40
BATCH = 24
EFFORT_PER_DRAW = 0.5
EFFORT_PER_RULE = 200
EFFORT_PER_OPERATOR = 2400
MAX_ELEMENTS = 20_000
MAX_OUTPUT_ELEMENTS = 200_000


@dataclass(frozen=True)
class Refined:
    """The `causes` of the run's failures, judged with the `fresh` results too."""

    causes: Sequence[Cause]
    fresh: Sequence[Result]
    tested: set[tuple[Symptom, Rule]]


def _near(sampler: Sampler, origin: Origin, aimed: Mapping[int, int]) -> Case | None:
    """A draft with the `aimed` change and a few others, and at times with other sizes."""
    axes, changes = sampler.spec.axes, {}
    for _ in range((sampler.below(3) if aimed else 1 + sampler.below(4)) if axes else 0):
        axis = sampler.below(len(axes))
        value = sampler.below(len(axes[axis].values))
        if not axes[axis].values[value].rare or sampler.below(4) == 0:
            changes[axis] = value
    row = sampler.moved(origin.row, {**changes, **aimed})
    if row is None:
        return None
    names = {name: value for name, value in sampler.draw().items() if sampler.below(4) == 0}
    draft = sampler.draft(Origin(row, {**origin.names, **names} if sampler.below(2) else names))
    return draft if draft and draft.size <= MAX_ELEMENTS else None


def _fresh_cases(tester: CaseTester, hints: AxisHints, cause: Cause) -> Iterator[Case]:
    """Cases inside the rule, and for each condition, cases that break only that one."""
    conditions, sampler = cause.rule.conditions, hints.sampler
    wanted: Counter[tuple[Condition, ...]] = Counter({(): INSIDE})
    wanted.update({(condition,): OUTSIDE_PER_CONDITION for condition in conditions})
    origins = [failure.case.origin for failure in cause.failures if failure.case.origin]
    seen: set[str] = set()
    patience = PATIENCE
    while patience and +wanted and origins and tester.can_work():
        patience -= 1
        tester.effort -= EFFORT_PER_DRAW
        with contextlib.suppress(*NO_CASE):
            origin, open_sides = origins[sampler.below(len(origins))], list(+wanted)
            side = open_sides[sampler.below(len(open_sides))]
            draft = _near(sampler, origin, hints.against(side[0], origin.row) if side else {})
            draft_case = draft and DraftCase(sampler.spec, draft)
            if not draft_case or draft_case.draft.id in tester.known or draft_case.draft.id in seen:
                continue
            if draft_case.output_size > MAX_OUTPUT_ELEMENTS:
                continue
            broken = tuple(c for c in conditions if not c.accepts(draft_case.features[c.feature]))
            # Where two conditions cannot be broken apart, breaking both still tests them.
            pair: list[tuple[Condition, ...]] = [(c,) for c in broken] if len(broken) == 2 else []
            if wanted[broken] > 0 or (pair and min(wanted[one] for one in pair) > 4):
                case = draft_case.case()
                wanted.subtract(pair or [broken])
                seen.add(case.id)
                patience = PATIENCE
                yield case


def _fresh_results(tester: CaseTester, hints: AxisHints, cause: Cause) -> Iterator[Result]:
    # A batch cannot be stopped half way, so it is small where cases kill the worker.
    size = 2 if cause.symptom.verdict == Verdict.CRASH else BATCH
    cases = _fresh_cases(tester, hints, cause)
    while batch := list(itertools.islice(cases, size)):
        tester.remember(results := tester.run(batch))
        yield from results


def _doubtfulness(cause: Cause) -> int:
    """A rule that rests on few failures, or on wrong answers, deserves more of the effort."""
    return 1 + 2 * (len(cause.failures) < 15) + (cause.symptom.verdict.startswith("wrong"))


def refine(tester: CaseTester, results: Sequence[Result]) -> Refined:
    if tester.sampler is None:
        return Refined(find_causes(results, (), tester.source.size_features), [], set())
    fresh: list[Result] = []
    rounds: Counter[tuple[Symptom, Rule]] = Counter()
    own = {result.case.id for result in results}
    hints = AxisHints(tester.sampler, [result.case for result in results])
    every: list[Cause] = []
    effort = float(EFFORT_PER_OPERATOR)
    for remaining in range(ROUNDS, -1, -1):
        every = find_causes([*results, *fresh], every, tester.source.size_features)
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
        # A round takes no more than 40% of what is left, so that changed rules are tested too.
        share = 0.4 * effort / max(1, sum(map(_doubtfulness, untested)))
        for cause in untested if remaining else ():
            granted = int(min(EFFORT_PER_RULE, share * _doubtfulness(cause)))
            tester.grant(granted)
            found = list(_fresh_results(tester, hints, cause))
            effort -= granted - tester.effort
            fresh += found
            rounds[cause.symptom, cause.rule] += bool(found)
        if len(fresh) == before:
            break
    return Refined(causes, fresh, set(+rounds))
