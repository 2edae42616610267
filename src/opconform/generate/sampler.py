"""Building the case at any point of a spec's space."""

import random
from dataclasses import replace
from functools import cached_property
from typing import Any

from opconform.errors import InputError
from opconform.generate.space import Partial, Space
from opconform.graph.graph import Value
from opconform.model.case import Case, Origin
from opconform.oracle.evaluation import NO_RESULT
from opconform.spec import build
from opconform.spec.draft_case import DraftCase, finish
from opconform.spec.expression import Scope
from opconform.spec.narrowing import meets_only
from opconform.spec.spec import Row, Spec, Sweep, Variant
from opconform.spec.sweep_build import sweep_case, sweep_scope
from opconform_reference import InvalidNodeError, UndefinedResultError

# Away from a spec's own values a node can be malformed in ways that have no name.
NO_CASE = (InputError, build.NotAtThisOpsetError, *NO_RESULT)
WIDE_INTEGERS = ("int64", "int32", "uint64", "uint32")
_LARGE_RECIPES = ("mixed", "distinct", "negative", "large")


def _with_small_integers(tensor: Value) -> Value:
    is_wide = tensor.dtype in WIDE_INTEGERS and tensor.data in _LARGE_RECIPES
    return replace(tensor, data="varied") if is_wide else tensor


class Sampler:
    def __init__(self, spec: Spec, seed: object) -> None:
        self.spec = spec
        # Only `random()` is used: it is the one method whose sequence Python keeps.
        self.rng = random.Random(f"{spec.op}/{seed}")

    @cached_property
    def space(self) -> Space:
        return Space(self.spec)

    def variant_of(self, origin: Origin) -> Variant | None:
        return next(
            (v for v in (*self.spec.variants, *self.spec.sweeps) if v.name == origin.variant), None
        )

    def scope(self, origin: Origin) -> Scope:
        if isinstance(variant := self.variant_of(origin), Sweep):
            return sweep_scope(self.spec, variant, origin)
        names = {**(variant.names if variant else {}), **origin.names}
        return self.space.scope(origin.row, names)

    def meets_only(self, origin: Origin) -> bool:
        return not self.spec.only or meets_only(self.spec, origin.row, self.scope(origin))

    def _draft(self, origin: Origin) -> Case:
        case = self._as_specified(origin)
        if not origin.small_integers:
            return case
        return replace(case, inputs=tuple(map(_with_small_integers, case.inputs)))

    def _as_specified(self, origin: Origin) -> Case:
        if not self.meets_only(origin):
            raise UndefinedResultError("'only' excludes these values")
        if isinstance(sweep := self.variant_of(origin), Sweep):
            return replace(sweep_case(self.spec, sweep, origin), origin=origin)
        scope = self.scope(origin)
        if origin.names and not all(condition(scope) for condition in self.spec.require):
            raise UndefinedResultError("the spec excludes these values")
        return replace(build.build_case(self.spec, scope, self.variant_of(origin)), origin=origin)

    def build(self, origin: Origin) -> Case:
        variant = self.variant_of(origin)
        return finish(self.spec, self._draft(origin), variant.place if variant else self.spec.place)

    def draft_case(self, row: Row) -> DraftCase | None:
        """A row that the spec allows, or None if ONNX leaves its result undefined."""
        try:
            found = DraftCase(self.spec, self._draft(Origin(row)))
            return found if found.readings else None
        except (UndefinedResultError, build.NotAtThisOpsetError):
            return None
        except InvalidNodeError as error:
            named = zip(self.spec.axes, row, strict=True)
            labels = [f"{a.name}={a.values[v].label}" for a, v in named if v < len(a.values)]
            cause = f"the axes give a case that breaks {error}: {', '.join(labels)}."
            raise self.spec.place.error(f"{cause} Exclude it with 'require'.") from None

    def draft(self, origin: Origin) -> Case | None:
        """The graph at a point that the spec never promised to be valid, without the reference."""
        try:
            return self._draft(origin)
        except NO_CASE:
            return None

    def attempt(self, origin: Origin) -> Case | None:
        """The case at such a point, if there is one on which an engine can be judged."""
        try:
            return self.build(origin)
        except NO_CASE:
            return None

    def moved(self, row: Row, changes: dict[int, int]) -> Row | None:
        """The allowed row with these changes that is otherwise closest to `row`."""

        def staying(axis: int, values: list[int], partial: Partial) -> list[int]:
            return sorted(
                self.space.usual_first(axis, values, partial), key=lambda v: v != row[axis]
            )

        return self.space.complete(changes, staying)

    def shuffled(self, axis: int, values: list[int], row: Partial) -> list[int]:
        return sorted(values, key=lambda v: (self.space.is_rare(axis, v), self.rng.random()))

    def below(self, limit: int) -> int:
        return int(self.rng.random() * limit)

    def draw(self) -> dict[str, Any]:
        """Values for the spec's `random` names."""
        drawn: dict[str, Any] = {}
        for name, entry in self.spec.random.items():
            span = entry.high - entry.low + 1
            values = [entry.low + self.below(span) for _ in range(entry.count or 1)]
            drawn[name] = values if entry.count else values[0]
        return drawn
