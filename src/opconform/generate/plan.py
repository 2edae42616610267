"""The cases of one operator at one depth."""

import contextlib
import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from opconform.generate import case_parts
from opconform.generate.coverage import Coverage
from opconform.generate.covering import ATTEMPTS, Covering
from opconform.generate.guard import check_size, guarded
from opconform.generate.sampler import Sampler
from opconform.generate.small_integers import small_integer_cases
from opconform.generate.space import Partial
from opconform.generate.sweep_plan import added_size_cases, swept_cases
from opconform.generate.type_witnesses import type_witnesses
from opconform.generate.witness import Entry, Witnesses
from opconform.model.case import Case, Origin
from opconform.model.depth import Depth
from opconform.spec import build, meter
from opconform.spec.draft_case import DraftCase
from opconform.spec.limits import MAX_CASES
from opconform.spec.loader import extending
from opconform.spec.narrowing import meets_where
from opconform.spec.spec import NamedLayer, Row, Spec, Variant
from opconform_reference import InvalidNodeError, UndefinedResultError

RANDOM_CASES = 400


@dataclass(frozen=True)
class Plan:
    cases: Sequence[Case]
    coverage: Coverage


class _Planner(Sampler):
    def __init__(self, spec: Spec, depth: Depth, seed: int) -> None:
        super().__init__(spec, seed)
        self.depth, self.seed = depth, seed
        self.witnesses = Witnesses(self.space, self.rng, pairs=depth != Depth.SMOKE)
        self.cases: dict[str, Case] = {}
        self.rows: dict[Row, None] = {}
        self.duplicates: dict[str, list[list[int]]] = {}
        self.small: dict[str, Case] = {}
        self.undefined = 0
        self.is_brief = depth == Depth.SMOKE and spec.smoke is not None

    def accept(self, row: Row) -> bool:
        if row not in self.rows and (draft_case := self.draft_case(row)):
            self.adopt(row, draft_case)
        return row in self.rows

    def adopt(self, row: Row, draft_case: DraftCase) -> None:
        if row in self.rows:
            return
        self.rows[row] = None
        meter.allow_for_a_case()
        if draft_case.draft.id in self.cases:
            self.duplicates.setdefault(draft_case.draft.id, []).append(list(row))
        else:
            self.cases[draft_case.draft.id] = case_parts.shared(draft_case.case())
        self.witnesses.observe(row, draft_case)
        if len(self.rows) > MAX_CASES:
            raise self.spec.place.error(f"the spec gives more than {MAX_CASES} cases.")

    def near_mainstream(self, fixed: Mapping[int, int]) -> bool:
        """Add the case with these values that is otherwise as usual as it can be."""

        def order(axis: int, values: list[int], row: Partial) -> list[int]:
            stays = self.rng.random() >= attempt / ATTEMPTS
            return (self.space.usual_first if stays else self.shuffled)(axis, values, row)

        for attempt in range(ATTEMPTS):  # noqa: B007 - `order` reads it.
            row = self.space.complete(fixed, order)
            if row is None or self.accept(row):
                return row is not None
        return False

    def each_value(self, numbers: Iterable[int]) -> None:
        for number, axis in ((n, self.spec.axes[n]) for n in numbers):
            for index, value in enumerate(axis.values):
                if not self.near_mainstream({number: index}):
                    reason = self.space.reasons.get((number, index))
                    reason = reason or "'require' excludes it, or its results are undefined"
                    cause = (
                        f"no case can reach '{value.label}' on the axis '{axis.name}': {reason}."
                    )
                    raise axis.place.error(cause)

    def crosses(self) -> None:
        for cross in self.spec.crosses:
            for values in itertools.product(*cross.values()):
                self.near_mainstream(dict(zip(cross, values, strict=True)))

    def cover(self, strength: int, *, thorough: bool = False) -> None:
        self._cover(strength, rare=False, thorough=thorough)
        self._cover(max(2, strength - 1), rare=True, thorough=thorough)

    def _cover(self, strength: int, *, rare: bool, thorough: bool) -> None:
        strength = min(strength, len(self.spec.axes))
        if strength < 2:
            return
        covering = Covering(self.space, strength, self.rng, rare=rare, thorough=thorough)
        for row in self.rows:
            if rare or not any(self.space.is_rare(*entry) for entry in enumerate(row)):
                covering.mark(row)
        covering.fill(self.accept)
        self.undefined += len(covering.undefined)

    def random_shapes(self) -> None:
        for _ in range(RANDOM_CASES if self.spec.random else 0):
            row = self.space.complete({}, self.shuffled)
            if row is not None and (case := self.attempt(Origin(row, self.draw()))):
                self.cases.setdefault(case.id, case)

    def variant(self, variant: Variant) -> Iterator[Case]:
        """A pinned case once; an invalid one at each opset at which it can be written."""
        picks = [variant.pick]
        for number, axis in enumerate(self.spec.axes):
            if variant.constraint and axis.name == "opset":
                values = [axis.usual] if self.is_brief else range(len(axis.values))
                picks = [{number: value, **variant.pick} for value in values]
        problem, built = "its picks do not go together", 0
        for row in (row for row in map(self.space.complete, picks) if row is not None):
            try:
                yield self.build(Origin(row, variant=variant.name))
                built += 1
            except (InvalidNodeError, UndefinedResultError, build.NotAtThisOpsetError) as error:
                problem = str(error)
        if not built:
            raise variant.place.error(f"the case '{variant.name}' cannot be built: {problem}.")

    def sweeps(self, synonyms: set[Entry]) -> tuple[list[Case], list[str]]:
        """The cases that a spec with sweeps adds, and what they do not reach."""
        if self.depth == Depth.SMOKE or not self.spec.sweeps:
            return [], []
        typed, lacking = type_witnesses(self, self.seed, synonyms)
        swept, gaps = swept_cases(self, self.depth, self.seed)
        return [*{c.id: c for c in typed if c.id not in self.cases}.values(), *swept], [
            *gaps,
            *lacking,
        ]

    def add_small_integers(self, *, each_value: bool = False) -> None:
        known = [*self.cases.values(), *self.small.values()]
        self.small |= {c.id: c for c in small_integer_cases(self, known, each_value=each_value)}

    def _in_order(self, swept: Sequence[Case], named: Iterable[Case]) -> list[Case]:
        """A worker is replaced after the invalid cases, so they come last."""
        taken = {*self.cases, *(case.id for case in swept)}
        small = (case for case in self.small.values() if case.id not in taken)
        return [*self.cases.values(), *swept, *small, *named]

    def plan(self) -> Plan:
        if not self.near_mainstream({}):
            raise self.spec.place.error("no case meets the conditions and has a defined result.")
        self.each_value(self.spec.smoke or ())
        if self.spec.smoke is not None:
            self.add_small_integers()
        self.each_value(() if self.is_brief else range(len(self.spec.axes)))
        variants = [v for v in self.spec.variants if self.depth.includes(v.depth)]
        named = {case.id: case for variant in variants for case in self.variant(variant)}
        if self.is_brief:
            coverage = Coverage(1, 0, 0, [], self.duplicates, [])
            return Plan(self._in_order((), named.values()), coverage)
        strength = 1 if self.depth == Depth.SMOKE else self.spec.strength
        # Each depth goes on from where the one below it ends, and so holds all of its cases.
        self.witnesses.top_up(self.draft_case, self.adopt, pairs=False)
        self.add_small_integers()
        if self.depth != Depth.SMOKE:
            self.crosses()
            self.cover(strength)
            self.witnesses.top_up(self.draft_case, self.adopt, pairs=True)
            self.add_small_integers(each_value=True)
        axes = self.spec.axes
        idle = {(a, v) for a, v, rival in self.witnesses.synonyms() if rival == axes[a].usual}
        if self.depth == Depth.DEEP:
            strength += 1
            self.cover(strength, thorough=True)
            self.random_shapes()
        swept, gaps = self.sweeps(idle)
        synonyms = [
            [axes[axis].name, axes[axis].values[value].label, axes[axis].values[rival].label]
            for axis, value, rival in self.witnesses.synonyms()
            if value < rival
        ]
        blind = len(self.witnesses.blind_pairs())
        coverage = Coverage(strength, self.undefined, blind, synonyms, self.duplicates, gaps)
        return Plan(self._in_order(swept, named.values()), coverage)


def _narrowed(spec: Spec, plan: Plan, depth: Depth, seed: int) -> Plan:
    """Cases are left out of the whole plan, so that those which stay are the same as in it."""
    sampler, kept = Sampler(spec, seed), []
    named: list[Variant | NamedLayer] = [*spec.variants]
    named += (layer for sweep in spec.sweeps for layer in sweep.layers)
    own = {one.name: one.place for one in named if one.place.path == spec.place.path}
    for case in plan.cases:
        assert case.origin
        if sampler.meets_only(case.origin) and meets_where(spec, case):
            kept.append(case)
        elif case.pinned and case.pinned in own:
            raise own[case.pinned].error(f"'only' or 'where' leaves out the case '{case.pinned}'.")
    if not kept:
        place = spec.where[-1].place if spec.where else spec.place
        raise place.error(f"no case of {spec.op} at depth {depth} meets 'only' and 'where'.")
    return Plan(kept, plan.coverage)


def generate(spec: Spec, depth: Depth, seed: int) -> Plan:
    if depth != Depth.SMOKE:
        check_size(spec, spec.strength + (depth == Depth.DEEP))
    with extending(spec.place) if spec.extends else contextlib.nullcontext(), guarded(spec.place):
        plan = _Planner(replace(spec, only={}, where=()), depth, seed).plan()
        if added := added_size_cases(Sampler(spec, seed), depth, seed):
            known = {case.id for case in plan.cases}
            cases = [*plan.cases, *(case for case in added if case.id not in known)]
            plan = replace(plan, cases=sorted(cases, key=lambda case: bool(case.invalid)))
        return _narrowed(spec, plan, depth, seed) if spec.only or spec.where else plan
