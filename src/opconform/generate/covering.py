"""Greedy covering arrays: few rows that hold every feasible combination of t values."""

import itertools
import random
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np

from opconform.generate.space import Partial, Space
from opconform.spec.spec import Row

ATTEMPTS = 24
"""Rows to try for a combination before it counts as having no defined result."""

Combination = tuple[tuple[int, int], ...]


class Covering:
    """The combinations of `strength` values that no row holds yet.

    With `rare` off, rare values are left out. With it on, a row takes one only when it must,
    so that a refusal of one rare value hides little else. Values that are marked `once` are
    combined only if `thorough`.
    """

    def __init__(
        self, space: Space, strength: int, rng: random.Random, *, rare: bool, thorough: bool = False
    ) -> None:
        self.space, self.strength, self.rng, self.rare = space, strength, rng, rare
        self.starts = [0, *itertools.accumulate(space.sizes)]
        self.entries = [(a, v) for a, size in enumerate(space.sizes) for v in range(size)]
        owner = np.array([axis for axis, _ in self.entries])
        wanted = np.array(
            [
                space.applies(*entry)
                and (rare or not space.is_rare(*entry))
                and (thorough or not space.is_once(*entry))
                for entry in self.entries
            ]
        )
        # Symmetric, so that a row's gain is one look-up whatever the order of its axes.
        self.open = np.ones((len(owner),) * strength, bool)
        grids = np.ix_(*[np.arange(len(owner))] * strength)
        for grid in grids:
            self.open &= wanted[grid]
        for first, second in itertools.combinations(grids, 2):
            self.open &= owner[first] != owner[second]
        self.undefined: list[Combination] = []

    def _numbers(self, pairs: Iterable[tuple[int, int | None]]) -> list[int]:
        return [self.starts[axis] + value for axis, value in pairs if value is not None]

    def mark(self, row: Row) -> None:
        self.open[np.ix_(*[self._numbers(enumerate(row))] * self.strength)] = False

    def _close(self, combination: Combination) -> None:
        """Give up on everything that contains `combination`."""
        free: list[Any] = [slice(None)] * (self.strength - len(combination))
        for index in itertools.permutations(free + self._numbers(combination)):
            self.open[index] = False

    def _by_gain(self, axis: int, values: list[int], row: Partial) -> list[int]:
        gains = self.open[self.starts[axis] : self.starts[axis + 1]]
        chosen = self._numbers(enumerate(row))
        for dimension in range(1, self.strength):
            gains = gains.take(chosen, dimension)
        gain = gains.reshape(len(gains), -1).sum(axis=1).tolist()
        usual, draw = self.space.spec.axes[axis].usual, self.rng.random
        return sorted(
            values,
            key=lambda v: (self.space.is_rare(axis, v), -gain[v] - draw() - 0.3 * (v == usual)),
        )

    def _at_random(self, axis: int, values: list[int], row: Partial) -> list[int]:
        return sorted(values, key=lambda v: (self.space.is_rare(axis, v), self.rng.random()))

    def _pending(self) -> Iterator[Combination]:
        ordered = self.open.copy()
        for first, second in itertools.pairwise(np.ix_(*map(np.arange, self.open.shape))):
            ordered &= first < second
        indices = np.argwhere(ordered)
        # The largest axes bound the number of rows, so their combinations start the rows.
        weight = np.array([self.space.sizes[axis] for axis, _ in self.entries])[indices].prod(
            axis=1
        )
        jitter = np.array([self.rng.random() for _ in indices])
        for index in map(tuple, indices[np.argsort(-weight - jitter, kind="stable")].tolist()):
            if self.open[index]:
                yield tuple(self.entries[number] for number in index)

    def _close_infeasible(self, combination: Combination) -> None:
        for size in range(1, len(combination) + 1):
            for part in itertools.combinations(combination, size):
                if (
                    size == len(combination)
                    or self.space.complete(dict(part), rare=self.rare) is None
                ):
                    return self._close(part)
        return None

    def fill(self, accept: Callable[[Row], bool]) -> None:
        """Offer rows to `accept` until every feasible combination is in one that it took."""
        sequence = list(range(len(self.space.sizes)))
        for combination in self._pending():
            for attempt in range(ATTEMPTS):
                sequence.sort(key=lambda _: self.rng.random())
                order = self._at_random if attempt else self._by_gain
                row = self.space.complete(dict(combination), order, sequence, rare=self.rare)
                if row is None:
                    self._close_infeasible(combination)
                    break
                if accept(row):
                    self.mark(row)
                    break
            else:
                self.undefined.append(combination)
