"""How much of a spec's options a set of cases reaches."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from opconform.model.case import Case
from opconform.spec.spec import Spec


@dataclass(frozen=True)
class Coverage:
    """What the generator achieved for one operator.

    `undefined` counts the allowed combinations for which it found no case with a defined result,
    and `blind_pairs` the pairs in which it found no case that depends on both values.
    `synonyms` are the values that it could not tell apart, as [axis, value, value].
    `duplicates` has, by id, the further rows that give the very same case. `unreached` says in
    words what the sweeps were to test and could not.
    """

    strength: int
    undefined: int
    blind_pairs: int
    synonyms: Sequence[Sequence[str]]
    duplicates: Mapping[str, Sequence[Sequence[int]]]
    unreached: Sequence[str] = ()

    def rows(self, cases: Iterable[Case]) -> Iterator[Sequence[int]]:
        for case in cases:
            if case.origin and not (case.origin.names or case.origin.variant):
                yield from (case.origin.row, *self.duplicates.get(case.id, ()))


UNKNOWN = Coverage(strength=0, undefined=0, blind_pairs=0, synonyms=(), duplicates={})
"""For cases that no spec at hand gives."""


def reached(spec: Spec, held: Iterable[Sequence[int]], strength: int) -> int:
    """How many combinations of `strength` values these rows hold."""
    columns = np.array(list(held), np.int64).T.copy()
    sizes, total = [len(axis.values) for axis in spec.axes], 0
    for axes in itertools.combinations(range(len(columns)), strength):
        # One past an axis's last value stands for a row to which it does not apply.
        seen = np.zeros([sizes[axis] + 1 for axis in axes], bool)
        seen[tuple(columns[axis] for axis in axes)] = True
        total += int(np.count_nonzero(seen[(slice(-1),) * strength]))
    return total
