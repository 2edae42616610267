"""The rows that a spec allows, and the search that completes a partial row."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from opconform.generate.row_scope import Memory, RowScope
from opconform.spec import build
from opconform.spec.expression import Expression, Scope
from opconform.spec.limits import DEAD_ENDS_PER_SEARCH, MAX_DEAD_ENDS, MAX_TABLE
from opconform.spec.spec import Row, Slot, Spec
from opconform.spec.yaml_file import Place

Partial = list[int | None]
Order = Callable[[int, list[int], Partial], Sequence[int]]
"""Ranks the values that an axis may still take, given the row so far."""


class Constraint:
    """A condition, tabulated over the axes that it depends on."""

    def __init__(self, axes: list[int], table: np.ndarray) -> None:
        self.axes, self.table = axes, table
        self.known: dict[tuple[int | None, ...], dict[int, int]] = {}

    def open_values(self, row: Partial) -> dict[int, int]:
        """For each unset axis, a bit for every value with which the condition can still hold."""
        key = tuple([row[axis] for axis in self.axes])
        if key not in self.known:
            rest = self.table[tuple(slice(None) if i is None else slice(i, i + 1) for i in key)]
            hits = np.nonzero(rest)
            self.known[key] = {
                axis: sum(1 << value for value in set(hits[n].tolist()))
                if key[n] is None
                else (1 << (key[n] or 0) if rest.any() else 0)
                for n, axis in enumerate(self.axes)
            }
        return self.known[key]


class Space:
    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.sizes = [len(axis.values) + (axis.when is not None) for axis in spec.axes]
        self.memory = Memory(spec)
        self.dead_ends = 0
        self.reasons: dict[tuple[int, int], str] = {}
        tabulated = (self._tabulate(*condition) for condition in self._conditions())
        self.constraints = [constraint for constraint in tabulated if not constraint.table.all()]
        self.touching = [
            [constraint for constraint in self.constraints if axis in constraint.axes]
            for axis in range(len(self.sizes))
        ]
        self.everything = [(1 << size) - 1 for size in self.sizes]
        self.common = [
            mask - sum(1 << i for i, value in enumerate(axis.values) if value.rare)
            for mask, axis in zip(self.everything, spec.axes, strict=True)
        ]

    def _conditions(self) -> Iterator[tuple[Iterable[str], Callable[[Scope], object], Place]]:
        spec = self.spec

        def attribute_exists(name: str, source: Expression, scope: Scope) -> bool:
            build.attribute_value(spec, name, source, scope)
            return True

        def slot_fits(name: str, slot: Slot, scope: Scope) -> object:
            return not build.is_present(slot, scope) or build.slot_dtype(spec, name, slot, scope)

        for condition in spec.require:
            yield condition.names, condition, condition.place
        for axis in spec.axes:
            if axis.when:
                yield {axis.name}, lambda scope: True, axis.place
        for name, source in spec.attributes.items():
            if name not in build.lasting_attributes(spec):
                default = spec.defaults[name].names if name in spec.defaults else ()
                names = {"opset", *source.names, *default}
                yield names, partial(attribute_exists, name, source), source.place
        typed = [(name, slot) for name, slot in spec.outputs.items() if "dtype" in slot.fields]
        for name, slot in [*spec.inputs.items(), *typed]:
            used = (slot.fields[field].names for field in ("when", "dtype") if field in slot.fields)
            names = {"opset", "dtype", *itertools.chain(*used)}
            yield names, partial(slot_fits, name, slot), slot.place

    def _tabulate(
        self, names: Iterable[str], holds: Callable[[Scope], object], place: Place
    ) -> Constraint:
        """The table also holds that each of its axes applies just where its `when` says."""
        axes = self.spec.axes_behind(names)
        conditions = [(axis, when) for axis in axes if (when := self.spec.axes[axis].when)]
        shape = [self.sizes[axis] for axis in axes]
        if math.prod(shape) > MAX_TABLE:
            raise place.error(f"this depends on more than {MAX_TABLE} combinations; split it.")
        table = np.zeros(shape, bool)
        for values in np.ndindex(*shape):
            pairs = list(zip(axes, values, strict=True))
            scope, chosen = self.spec.scope(pairs), dict(pairs)
            if any(bool(when(scope)) != self.applies(a, chosen[a]) for a, when in conditions):
                continue
            try:
                table[values] = bool(holds(scope))
            except build.NotAtThisOpsetError as error:
                self.reasons.update(dict.fromkeys(pairs, str(error)))
        if not table.any():
            reason = next(iter(self.reasons.values()), None) if axes else None
            raise place.error(f"no case can meet this{f': {reason}' if reason else ''}.")
        return Constraint(axes, table)

    def scope(self, row: Row, overrides: Mapping[str, Any] = {}) -> Scope:
        return RowScope(self.memory, row, overrides)

    def applies(self, axis: int, value: int) -> bool:
        return value < len(self.spec.axes[axis].values)

    def is_rare(self, axis: int, value: int) -> bool:
        return not self.common[axis] >> value & 1

    def is_once(self, axis: int, value: int) -> bool:
        return self.applies(axis, value) and self.spec.axes[axis].values[value].once

    def allows(self, row: Row, changed: int) -> bool:
        """Whether a row that was allowed still is, after one axis has changed."""
        return all(c.table[tuple([row[a] for a in c.axes])] for c in self.touching[changed])

    def usual_first(self, axis: int, values: list[int], row: Partial) -> list[int]:
        usual = self.spec.axes[axis].usual
        return sorted(values, key=lambda value: (value != usual, self.is_rare(axis, value)))

    def complete(
        self,
        fixed: Mapping[int, int],
        order: Order | None = None,
        sequence: Sequence[int] | None = None,
        *,
        rare: bool = True,
    ) -> Row | None:
        """An allowed row with the `fixed` values, or None if there is none.

        The other axes are set in `sequence`, each to the best value that `order` sees.
        """
        self.dead_ends = max(0, self.dead_ends - DEAD_ENDS_PER_SEARCH)
        row: Partial = [fixed.get(axis) for axis in range(len(self.sizes))]
        domains = list(self.everything if rare else self.common)
        for axis, value in fixed.items():
            domains[axis] = 1 << value
        if not self._narrow(domains, row, self.constraints):
            return None
        unset = [axis for axis in sequence or range(len(row)) if row[axis] is None]
        return self._search(row, domains, unset, order or self.usual_first)

    def _narrow(self, domains: list[int], row: Partial, constraints: list[Constraint]) -> bool:
        for constraint in constraints:
            for axis, mask in constraint.open_values(row).items():
                domains[axis] &= mask
                if not domains[axis]:
                    return False
        return True

    def _search(
        self, row: Partial, domains: list[int], unset: list[int], order: Order
    ) -> Row | None:
        if not unset:
            return tuple(value or 0 for value in row)
        # A forced value goes first, so that a dead end shows before anything else is chosen.
        axis = next((a for a in unset if domains[a].bit_count() == 1), unset[0])
        rest = [other for other in unset if other != axis]
        values = [value for value in range(self.sizes[axis]) if domains[axis] >> value & 1]
        for value in order(axis, values, row) if len(values) > 1 else values:
            row[axis], narrowed = value, list(domains)
            narrowed[axis] = 1 << value
            fits = self._narrow(narrowed, row, self.touching[axis])
            if fits and (found := self._search(row, narrowed, rest, order)) is not None:
                return found
            row[axis], self.dead_ends = None, self.dead_ends + 1
            if self.dead_ends > MAX_DEAD_ENDS:
                raise self.spec.place.error(
                    f"the search for cases met more than {MAX_DEAD_ENDS} dead ends. "
                    "Loosen 'require', or merge the axes that it ties together."
                )
            if not self.touching[axis]:
                break
        return None
