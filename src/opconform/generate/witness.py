"""Witnesses: cases whose result really depends on the options that they set.

A case tells a value from a rival on its axis if putting the rival in its place changes the
reference's result. Each value must be told from each rival, and from `standard` on, beside
each value of every other axis too. Rivals that nothing tells apart are synonyms.
"""

import itertools
import random
from collections import Counter
from collections.abc import Callable

import numpy as np

from opconform.generate.space import Partial, Space
from opconform.model.data import Data, tensor_of
from opconform.oracle.compare import parts_of
from opconform.oracle.evaluation import node_readings
from opconform.spec.build import build_case
from opconform.spec.draft_case import DraftCase
from opconform.spec.spec import Row
from opconform_reference import InvalidNodeError, Reading, UndefinedResultError

ATTEMPTS_ALONE = 80
ATTEMPTS_BESIDE = 5

Entry = tuple[int, int]
Rivalry = tuple[int, int, int]
"""An axis, one of its values, and a rival value."""


def _agree(reading: Reading, rival: Reading) -> bool:
    if reading.outputs is None or len(reading.outputs) != len(rival.outputs or ()):
        return False
    pairs = list(zip(reading.outputs, rival.outputs or (), strict=True))
    if any(ours.value.shape != theirs.value.shape for ours, theirs in pairs):
        return False
    for ours, theirs in (p for a, b in pairs for p in zip(parts_of(a), parts_of(b), strict=True)):
        if ours.value.tobytes() != theirs.value.tobytes():
            with np.errstate(invalid="ignore"):
                gap = np.abs(ours.value.astype(np.float64) - theirs.value.astype(np.float64))
            # Far beyond any rounding, there is no need to derive the bound.
            gross = gap.max() > 0.2 * np.abs(ours.value.astype(np.float64)).max() + 2
            if gross or not (gap <= ours.limits.bound).all():
                return False
    return True


def tells(space: Space, row: Row, draft_case: DraftCase, axis: int, rival: int) -> bool | None:
    """Whether the rival would change the result, or None if it cannot stand in this row."""
    case = draft_case.draft
    other = (*row[:axis], rival, *row[axis + 1 :])
    if not space.allows(other, axis):
        # The rival brings or drops a conditional axis, or cannot stand here at all.
        kept = {a: v for a, v in enumerate(other) if not space.spec.axes[a].when}
        found = space.complete(kept, lambda a, vs, _: sorted(vs, key=lambda v: v != row[a]))
        if found is None:
            return None
        other = found
    changed = build_case(space.spec, space.scope(other))
    made = [[(t.name, t.shape) for t in c.inputs if t.data] for c in (case, changed)]
    if made[0] != made[1] or (case.tested and case.lead.dtype != changed.lead.dtype):
        return True
    given = {t.name: t for t in changed.inputs if not t.data}
    same = changed.nodes == case.nodes and changed.outputs == case.outputs
    if same and given == {t.name: t for t in case.inputs if not t.data}:
        return False
    values = {name: tensor_of(tensor, "", Data.GENERAL) for name, tensor in given.items()}
    try:
        result = next(node_readings(changed, {**draft_case.tensors, **values}))
    except (InvalidNodeError, UndefinedResultError):
        return True
    return not any(_agree(reading, result) for reading in draft_case.readings)


class Witnesses:
    def __init__(self, space: Space, rng: random.Random, *, pairs: bool) -> None:
        self.space, self.rng = space, rng
        axes = space.spec.axes
        self.entries = [
            (a, v) for a, axis in enumerate(axes) for v, x in enumerate(axis.values) if not x.rare
        ]
        self.bit = {entry: 1 << n for n, entry in enumerate(self.entries)}
        self.alone = 1 << len(self.entries)
        self.open: dict[Rivalry, int] = {}
        company = {e: self._company(e) if pairs else 0 for e in self.entries if not axes[e[0]].form}
        for (axis, value), (other, rival) in itertools.permutations(company, 2):
            if axis == other:
                shared = company[axis, value] & company[axis, rival]
                self.open[axis, value, rival] = self.alone + shared
        self.misses: Counter[tuple[Rivalry, int]] = Counter()
        self.compared: set[Rivalry] = set()
        self.guides: dict[Rivalry, Row] = {}
        self.spent: dict[Rivalry, int] = dict.fromkeys(self.open, 0)

    def _company(self, entry: Entry) -> int:
        """A bit for each value of another axis that can stand beside this one."""
        others = (other for other in self.entries if other[0] != entry[0])
        return sum(self.bit[o] for o in others if self.space.complete(dict([entry, o]), rare=False))

    def _present(self, row: Row) -> int:
        if any(self.space.is_rare(*entry) for entry in enumerate(row)):
            return 0
        return self.alone + sum(self.bit.get(entry, 0) for entry in enumerate(row))

    def _try(self, rivalry: Rivalry, row: Row, draft_case: DraftCase, present: int) -> bool:
        if (told := tells(self.space, row, draft_case, rivalry[0], rivalry[2])) is not None:
            self.compared.add(rivalry)
        if told:
            self.open[rivalry] &= ~present
            self.guides.setdefault(rivalry, row)
            return True
        hoped = self.open[rivalry] & present
        while hoped:
            bit = hoped & -hoped
            hoped -= bit
            self.misses[rivalry, bit] += 1
            if self.misses[rivalry, bit] >= (
                ATTEMPTS_ALONE if bit == self.alone else ATTEMPTS_BESIDE
            ):
                self.spent[rivalry] |= bit
        return False

    def observe(self, row: Row, draft_case: DraftCase) -> None:
        """Credit a case with every open distinction that it makes."""
        present = self._present(row)
        for axis, value in enumerate(row):
            for rival in range(self.space.sizes[axis]):
                rivalry = (axis, value, rival)
                if self.open.get(rivalry, 0) & present & ~self.spent.get(rivalry, 0):
                    self._try(rivalry, row, draft_case, present)

    def _hunt(
        self,
        rivalry: Rivalry,
        bit: int,
        evaluate: Callable[[Row], DraftCase | None],
        adopt: Callable[[Row, DraftCase], None],
    ) -> None:
        """Search for one missing witness, starting from a row that told these rivals apart."""
        fixed = {rivalry[0]: rivalry[1]}
        if bit != self.alone:
            fixed.update([self.entries[bit.bit_length() - 1]])
        guide = self.guides.get(rivalry)
        usual = guide or tuple(axis.usual for axis in self.space.spec.axes)
        attempts = ATTEMPTS_ALONE if bit == self.alone else ATTEMPTS_BESIDE
        for attempt in range(attempts):
            loyalty = 1 - attempt / attempts

            def order(
                axis: int, values: list[int], _: Partial, loyalty: float = loyalty
            ) -> list[int]:
                stays = self.rng.random() < loyalty
                return sorted(
                    values, key=lambda v: (not (stays and v == usual[axis]), self.rng.random())
                )

            row = self.space.complete(fixed, order, rare=False)
            if row is None:
                return
            draft_case = evaluate(row)
            if draft_case and self._try(rivalry, row, draft_case, self._present(row)):
                adopt(row, draft_case)
                return

    def top_up(
        self,
        evaluate: Callable[[Row], DraftCase | None],
        adopt: Callable[[Row, DraftCase], None],
        *,
        pairs: bool,
    ) -> None:
        """Add cases for the distinctions that none has made yet."""
        for rivalry in self.open:
            if self.open[rivalry] & self.alone and not pairs:
                self._hunt(rivalry, self.alone, evaluate, adopt)
            for bit in self.bit.values() if pairs else ():
                if self.open[rivalry] & (bit | self.alone) == bit:
                    self._hunt(rivalry, bit, evaluate, adopt)

    def synonyms(self) -> list[Rivalry]:
        """The rivals that could stand in for each other, and never changed a result."""
        return [r for r, bits in self.open.items() if bits & self.alone and r in self.compared]

    def blind_pairs(self) -> set[tuple[Entry, Entry]]:
        """The pairs in which one value could not be told from some rival that is no synonym."""
        return {
            (min(entry, rivalry[:2]), max(entry, rivalry[:2]))
            for rivalry, bits in self.open.items()
            for entry in self.entries
            if bits & (self.bit[entry] | self.alone) == self.bit[entry]
        }
