"""Which change on which axis is likely to break a condition, as the run's own cases tell."""

import math
from collections.abc import Sequence

import numpy as np

from opconform.generate.sampler import Sampler
from opconform.generate.space import Partial
from opconform.graph.tensors import Array
from opconform.model.case import Case
from opconform.model.finding import Condition
from opconform.spec.spec import Row


class AxisHints:
    def __init__(self, sampler: Sampler, cases: Sequence[Case]) -> None:
        self.sampler = sampler
        self.cases = [c for c in cases if c.origin and not (c.origin.variant or c.origin.names)]
        rows = [case.origin.row for case in self.cases if case.origin]
        self.rows = np.array(rows, np.int64).reshape(len(rows), len(sampler.spec.axes))
        self.known: dict[Condition, list[Array]] = {}

    def _chances(self, condition: Condition) -> list[Array]:
        """For each value of each axis, the share of its cases that break the condition."""
        if condition not in self.known:
            broken = [
                not condition.accepts(case.features[condition.feature]) for case in self.cases
            ]
            self.known[condition] = [
                np.bincount(column, broken, size) / np.maximum(1, np.bincount(column, None, size))
                for column, size in zip(self.rows.T, self.sampler.space.sizes, strict=True)
            ]
        return self.known[condition]

    def towards(self, conditions: Sequence[Condition]) -> Row | None:
        """A random row. Each value is drawn by how often its cases meet the conditions."""
        space, chances = self.sampler.space, list(map(self._chances, conditions))

        def order(axis: int, values: list[int], row: Partial) -> list[int]:
            def turn(value: int) -> float:
                weight = math.prod(1.001 - own[axis][value] for own in chances) ** 2
                weight *= 0.2 if space.is_rare(axis, value) else 1
                return float(-math.log1p(-self.sampler.rng.random()) / weight)

            return sorted(values, key=turn)

        return space.complete({}, order)

    def against(self, condition: Condition, row: Row) -> dict[int, int]:
        """A change to `row`, drawn by how much more often the condition breaks with it."""
        space, changes, weights = self.sampler.space, [], []
        for axis, chances in enumerate(self._chances(condition)):
            for value in range(len(space.spec.axes[axis].values)):
                gain = max(0.0, chances[value] - chances[row[axis]])
                changes.append({axis: value})
                weights.append(gain**3 * (0.2 if space.is_rare(axis, value) else 1))
        if not sum(weights):
            return {}
        drawn = np.searchsorted(np.cumsum(weights), self.sampler.rng.random() * sum(weights))
        return changes[min(int(drawn), len(changes) - 1)]
