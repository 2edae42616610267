"""The cases of one operator at one depth."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from opconform.generate import case_parts
from opconform.generate.coverage import Coverage
from opconform.generate.covering import ATTEMPTS, Covering
from opconform.generate.guard import check_size, guarded
from opconform.generate.sampler import Sampler
from opconform.generate.space import Partial
from opconform.generate.sweep_plan import swept_cases
from opconform.generate.type_witnesses import type_witnesses
from opconform.generate.witness import Entry, Witnesses
from opconform.model.case import Case, Depth, Origin
from opconform.spec import build, meter
from opconform.spec.draft_case import DraftCase
from opconform.spec.limits import MAX_CASES
from opconform.spec.spec import Row, Spec, Variant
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
        self.undefined = 0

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

    def each_value(self) -> None:
        if not self.near_mainstream({}):
            raise self.spec.place.error("no case meets the conditions and has a defined result.")
        for number, axis in enumerate(self.spec.axes):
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
                picks = [{number: value, **variant.pick} for value in range(len(axis.values))]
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

    def plan(self) -> Plan:
        self.each_value()
        variants = [v for v in self.spec.variants if self.depth.includes(v.depth)]
        named = {case.id: case for variant in variants for case in self.variant(variant)}
        strength = 1 if self.depth == Depth.SMOKE else self.spec.strength
        # Each depth goes on from where the one below it ends, and so holds all of its cases.
        self.witnesses.top_up(self.draft_case, self.adopt, pairs=False)
        if self.depth != Depth.SMOKE:
            self.crosses()
            self.cover(strength)
            self.witnesses.top_up(self.draft_case, self.adopt, pairs=True)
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
        # A worker is replaced after the invalid cases, so they come last.
        return Plan([*self.cases.values(), *swept, *named.values()], coverage)


def generate(spec: Spec, depth: Depth, seed: int) -> Plan:
    if depth != Depth.SMOKE:
        check_size(spec, spec.strength + (depth == Depth.DEEP))
    with guarded(spec.place):
        return _Planner(spec, depth, seed).plan()
