"""How much of a spec's options a set of cases reaches."""

import itertools
from collections.abc import Iterable, Sequence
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
    """

    strength: int
    undefined: int
    blind_pairs: int
    synonyms: Sequence[Sequence[str]]


def reached(spec: Spec, cases: Iterable[Case], strength: int) -> int:
    """How many combinations of `strength` values these cases hold."""
    origins = (case.origin for case in cases)
    rows = np.array([o.row for o in origins if o and not (o.names or o.variant)], np.int64)
    sizes = np.array([len(axis.values) for axis in spec.axes])
    total = 0
    for axes in map(list, itertools.combinations(range(len(sizes)), strength) if len(rows) else ()):
        applying = rows[:, axes][(rows[:, axes] < sizes[axes]).all(axis=1)]
        total += len(np.unique(np.ravel_multi_index(tuple(applying.T), tuple(sizes[axes]))))
    return total
