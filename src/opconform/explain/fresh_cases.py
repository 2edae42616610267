"""New cases near the failures of a rule, on both sides of each of its conditions."""

import contextlib
import itertools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from opconform.explain.axis_hints import AxisHints
from opconform.explain.case_tester import ELEMENTS_PER_UNIT, CaseTester
from opconform.explain.causes import Cause, passes_of
from opconform.explain.size_conditions import sizes_to_try
from opconform.generate import ladder
from opconform.generate.sampler import NO_CASE, Sampler
from opconform.model.case import Case, Features, Origin
from opconform.model.finding import Condition, Rule
from opconform.model.result import Result
from opconform.spec.draft_case import DraftCase
from opconform.spec.spec import Sweep

INSIDE = 24
OUTSIDE_PER_CONDITION = 8
PATIENCE = 40
EFFORT_PER_DRAW = 0.5
MAX_ELEMENTS = 20_000
MAX_OUTPUT_ELEMENTS = 200_000
MAX_SWEPT_ELEMENTS = 300_000
MAX_SIZES = 16
CHEAPEST, SMALL = 4, 2000
PER_RUN = ("run", "resized")


def _near(sampler: Sampler, origin: Origin, aimed: Mapping[int, int]) -> Case | None:
    """A draft with the `aimed` change and a few others, and at times with other sizes.

    One near a case of a sweep stays in that sweep.
    """
    axes, changes = sampler.spec.axes, {}
    for _ in range((sampler.below(3) if aimed else 1 + sampler.below(4)) if axes else 0):
        axis = sampler.below(len(axes))
        value = sampler.below(len(axes[axis].values))
        if not axes[axis].values[value].rare or sampler.below(4) == 0:
            changes[axis] = value
    sweep = sampler.variant_of(origin)
    if isinstance(sweep, Sweep):
        changes = {a: v for a, v in changes.items() if v in sweep.cross.get(a, ())}
    row = sampler.moved(origin.row, {**changes, **aimed})
    if row is None:
        return None
    if isinstance(sweep, Sweep):
        return _swept_near(sampler, sweep, replace(origin, row=row))
    names = {name: value for name, value in sampler.draw().items() if sampler.below(4) == 0}
    draft = sampler.draft(Origin(row, {**origin.names, **names} if sampler.below(2) else names))
    return draft if draft and draft.size <= MAX_ELEMENTS else None


def _swept_near(sampler: Sampler, sweep: Sweep, origin: Origin) -> Case | None:
    """Sizes stay, or are drawn again and no larger, which keeps most cases cheap."""
    names = dict(origin.names)
    for name, size in sweep.sizes.items():
        if sampler.below(2):
            most = max(2 * size.usual, names.get(name, 0))
            names[name] = min(most, ladder.drawn(size, sampler.below))
    for choice in sweep.choices:
        if sampler.below(4) == 0:
            names |= choice.names_at(sampler.below(len(choice.values)))
    moved = replace(origin, names=names)
    if sampler.below(6) == 0:
        moved = replace(moved, patterns={}, same=(), later=())
    return sampler.draft(moved)


def _broken(rule: Rule, features: Features) -> tuple[Condition, ...]:
    """The runs of one case lie on both sides of a condition on runs."""
    lasting = (c for c in rule.conditions if c.feature not in PER_RUN)
    return tuple(c for c in lasting if not c.accepts(features[c.feature]))


def _sizes_to_try(
    tester: CaseTester, cause: Cause, results: Sequence[Result]
) -> list[tuple[str, int]]:
    """Last come those that are to be tried first."""
    sized = [c for c in cause.rule.conditions if c.feature in tester.source.size_features]
    if not sized:
        return []
    failures = [failure.case.features for failure in cause.failures]
    passes = passes_of(cause.symptom, results)
    each = ([(c.feature, n) for n in sizes_to_try(cause.rule, c, failures, passes)] for c in sized)
    return [pair for turn in itertools.zip_longest(*each) for pair in turn if pair][::-1]


def fresh_cases(
    tester: CaseTester, hints: AxisHints, cause: Cause, known: Sequence[Result]
) -> Iterator[Case]:
    """Cases at the sizes that test the rule best, then inside it, and for each condition, cases
    that break only that one."""
    sampler = hints.sampler
    cases = [failure.case for failure in cause.failures]
    swept = sorted((case for case in cases if case.swept), key=lambda case: case.size)
    # A case of a sweep costs several times as much, so a fault that needs one gets half as many.
    share = 1 + (len(swept) == len(cases))
    wanted: Counter[tuple[Condition, ...]] = Counter({(): INSIDE // share})
    lasting = (c for c in cause.rule.conditions if c.feature not in PER_RUN)
    wanted.update({(condition,): OUTSIDE_PER_CONDITION // share for condition in lasting})
    cheap = [case for case in cases if not case.swept and case.size <= MAX_ELEMENTS]
    cheap += swept[: CHEAPEST * (1 if cheap else 3)] if swept[:1] and swept[0].size <= SMALL else []
    cheap = [case for case in cheap if not case.swept or case.size <= SMALL] or swept[:CHEAPEST]
    origins = [case.origin for case in cheap if case.origin]
    bases = [case.origin for case in swept[:CHEAPEST] if case.origin and not case.runs[1:]]
    sizes, seen, patience = (
        _sizes_to_try(tester, cause, known)[-MAX_SIZES:] if bases else [],
        set[str](),
        PATIENCE // share,
    )
    while patience and +wanted and origins and tester.can_work():
        patience -= 1
        tester.effort -= EFFORT_PER_DRAW
        with contextlib.suppress(*NO_CASE):
            size = dict([sizes.pop()] if sizes else [])
            near, open_sides = bases if size else origins, list(+wanted)
            origin = near[sampler.below(len(near))]
            side = () if size else open_sides[sampler.below(len(open_sides))]
            aimed = hints.against(side[0], origin.row) if side else {}
            # A size is tried with nothing else changed, so that the result speaks of it alone.
            exact = size and sampler.draft(replace(origin, names={**origin.names, **size}))
            draft = exact if size else _near(sampler, origin, aimed)
            if not draft or draft.size > MAX_SWEPT_ELEMENTS:
                continue
            tester.effort -= draft.swept * (len(draft.runs) + draft.size / ELEMENTS_PER_UNIT)
            draft_case = DraftCase(sampler.spec, draft)
            if draft_case.draft.id in tester.known or draft_case.draft.id in seen:
                continue
            if draft_case.output_size > max(MAX_OUTPUT_ELEMENTS, draft.size):
                continue
            broken = _broken(cause.rule, draft_case.features)
            # Where two conditions cannot be broken apart, breaking both still tests them.
            pair: list[tuple[Condition, ...]] = [(c,) for c in broken] if len(broken) == 2 else []
            if size or wanted[broken] > 0 or (pair and min(wanted[one] for one in pair) > 4):
                case = draft_case.case()
                wanted.subtract(pair or [broken])
                seen.add(case.id)
                patience = PATIENCE // share
                yield case
