"""New cases that test a rule: some drawn without a look at its failures, and some near them."""

import contextlib
import itertools
from collections import ChainMap, Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from opconform.explain.axis_hints import AxisHints
from opconform.explain.case_tester import ELEMENTS_PER_UNIT, CaseTester
from opconform.explain.failure_groups import FailureGroup, passes_of
from opconform.explain.size_conditions import sizes_to_try
from opconform.generate import ladder
from opconform.generate.sampler import NO_CASE, Sampler
from opconform.model.case import Case, Origin
from opconform.model.finding import Condition, Rule
from opconform.model.result import Result
from opconform.spec.draft_case import DraftCase
from opconform.spec.spec import Spec, Sweep

INDEPENDENT, INDEPENDENT_DRAWS = 12, 30
INSIDE = 16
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
    names = {**origin.names, **names} if sampler.below(2) else names
    draft = sampler.draft(Origin(row, names, small_integers=origin.small_integers))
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


def _broken(rule: Rule, draft_case: DraftCase) -> tuple[Condition, ...]:
    """The runs of one case lie on both sides of a condition on runs."""
    features = ChainMap(draft_case.features, {"unusual": draft_case.unusual})
    lasting = (c for c in rule.conditions if c.feature not in PER_RUN)
    return tuple(c for c in lasting if not c.accepts(features[c.feature]))


def _sizes_to_try(
    tester: CaseTester, group: FailureGroup, results: Sequence[Result]
) -> list[tuple[str, int]]:
    """Last come those that are to be tried first."""
    sized = [c for c in group.rule.conditions if c.feature in tester.source.size_features]
    if not sized:
        return []
    failures = [failure.case.features for failure in group.failures]
    passes = passes_of(group.symptom, results)
    each = ([(c.feature, n) for n in sizes_to_try(group.rule, c, failures, passes)] for c in sized)
    return [pair for turn in itertools.zip_longest(*each) for pair in turn if pair][::-1]


def _new(tester: CaseTester, spec: Spec, draft: Case | None, seen: set[str]) -> DraftCase | None:
    """Unless it is too large, or has been run."""
    if not draft or draft.size > MAX_SWEPT_ELEMENTS:
        return None
    tester.effort -= draft.swept * (len(draft.runs) + draft.size / ELEMENTS_PER_UNIT)
    found = DraftCase(spec, draft)
    is_known = found.draft.id in tester.known or found.draft.id in seen
    return None if is_known or found.output_size > max(MAX_OUTPUT_ELEMENTS, draft.size) else found


def _independent(
    tester: CaseTester, hints: AxisHints, rule: Rule, known: Sequence[Result], seen: set[str]
) -> Iterator[Case]:
    """Cases inside the rule that owe nothing to its failures.

    A variation of a failure keeps the real cause, and so confirms a rule that only goes with it.
    These come from random values on all axes, and from any small case of a sweep.
    """
    sampler, found = hints.sampler, 0
    lasting = [c for c in rule.conditions if c.feature not in PER_RUN]
    swept = [r.case.origin for r in known if r.case.swept and r.case.size <= SMALL]
    for turn in range(INDEPENDENT_DRAWS):
        if found == INDEPENDENT or not tester.can_work():
            return
        tester.effort -= EFFORT_PER_DRAW
        with contextlib.suppress(*NO_CASE):
            if turn % 3 == 2 and swept and (origin := swept[sampler.below(len(swept))]):
                draft = _near(sampler, origin, {})
            else:
                row, names = hints.towards(lasting), sampler.draw() if turn % 3 else {}
                draft = None if row is None else sampler.draft(Origin(row, names))
            small = draft if draft and draft.size <= MAX_ELEMENTS else None
            if (new := _new(tester, sampler.spec, small, seen)) and not _broken(rule, new):
                seen.add((case := new.case()).id)
                found += 1
                yield case


def fresh_cases(
    tester: CaseTester, hints: AxisHints, group: FailureGroup, known: Sequence[Result]
) -> Iterator[Case]:
    seen = set[str]()
    # A rule about sizes holds in few small cases, and its effort is better spent on the threshold.
    if not any(c.feature in tester.source.size_features for c in group.rule.conditions):
        yield from _independent(tester, hints, group.rule, known, seen)
    yield from _variations(tester, hints, group, known, seen)


def _variations(
    tester: CaseTester,
    hints: AxisHints,
    group: FailureGroup,
    known: Sequence[Result],
    seen: set[str],
) -> Iterator[Case]:
    """Cases at the sizes that test the rule best, then inside it, and for each condition, cases
    that break only that one."""
    sampler = hints.sampler
    cases = [failure.case for failure in group.failures]
    swept = sorted((case for case in cases if case.swept), key=lambda case: case.size)
    # A case of a sweep costs several times as much, so a fault that needs one gets half as many.
    share = 1 + (len(swept) == len(cases))
    wanted: Counter[tuple[Condition, ...]] = Counter({(): INSIDE // share})
    lasting = (c for c in group.rule.conditions if c.feature not in PER_RUN)
    wanted.update({(condition,): OUTSIDE_PER_CONDITION // share for condition in lasting})
    cheap = [case for case in cases if not case.swept and case.size <= MAX_ELEMENTS]
    cheap += swept[: CHEAPEST * (1 if cheap else 3)] if swept[:1] and swept[0].size <= SMALL else []
    cheap = [case for case in cheap if not case.swept or case.size <= SMALL] or swept[:CHEAPEST]
    origins = [case.origin for case in cheap if case.origin]
    bases = [case.origin for case in swept[:CHEAPEST] if case.origin and not case.runs[1:]]
    sizes = _sizes_to_try(tester, group, known)[-MAX_SIZES:] if bases else []
    patience = PATIENCE // share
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
            if (draft_case := _new(tester, sampler.spec, draft or None, seen)) is None:
                continue
            broken = _broken(group.rule, draft_case)
            # Where two conditions cannot be broken apart, breaking both still tests them.
            pair: list[tuple[Condition, ...]] = [(c,) for c in broken] if len(broken) == 2 else []
            if size or wanted[broken] > 0 or (pair and min(wanted[one] for one in pair) > 4):
                case = draft_case.case()
                wanted.subtract(pair or [broken])
                seen.add(case.id)
                patience = PATIENCE // share
                yield case
