"""Points of one sweep: rows of the spec with sizes and choices, drawn to differ."""

import itertools
import math
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, replace

from opconform.generate import ladder
from opconform.generate.sampler import Sampler
from opconform.generate.space import Partial
from opconform.model.case import Origin
from opconform.spec.spec import Sweep
from opconform.spec.sweep_build import sweep_scope

TRIPLE_WORTH = 0.3
Mark = tuple[str, Hashable]
"""An axis, a choice or a size, with its value or its class."""


@dataclass(frozen=True)
class Point:
    """`chosen` has the value of each of the sweep's choices, as an index."""

    row: tuple[int, ...]
    chosen: tuple[int, ...]
    sizes: Mapping[str, int]


class Points:
    """It remembers the pairs and triples that it has given out, and prefers new ones."""

    def __init__(self, sampler: Sampler, sweep: Sweep) -> None:
        self.sampler, self.sweep, self.spec = sampler, sweep, sampler.spec
        self.usual_sizes = {name: size.usual for name, size in sweep.sizes.items()}
        self.seen: set[tuple[Mark, ...]] = set()

    def origin(
        self, point: Point, patterns: Mapping[str, str] = {}, same: tuple[str, ...] = ()
    ) -> Origin:
        pairs = zip(self.sweep.choices, point.chosen, strict=True)
        names = {n: v for choice, index in pairs for n, v in choice.names_at(index).items()}
        return Origin(point.row, {**names, **point.sizes}, self.sweep.name, patterns, same)

    def cost(self, point: Point) -> float:
        if self.sweep.cost is None:
            return math.prod(point.sizes.values())
        cost = self.sweep.cost(sweep_scope(self.spec, self.sweep, self.origin(point)))
        if not isinstance(cost, int | float):
            raise self.sweep.cost.place.error(f"the cost must be a number, not {cost!r:.60}.")
        return cost

    def draw(
        self,
        sizes: Mapping[str, int],
        fixed: Mapping[int, int] = {},
        chosen: Mapping[int, int] = {},
    ) -> Point | None:
        """With the crossed axes and the choices at random, but for those that are given."""
        below, sweep = self.sampler.below, self.sweep

        def order(axis: int, values: list[int], row: Partial) -> list[int]:
            listed = [value for value in sweep.cross.get(axis, ()) if value in values]
            wanted = listed[below(len(listed))] if listed else sweep.pick.get(axis)
            return sorted(
                self.sampler.space.usual_first(axis, values, row), key=lambda v: v != wanted
            )

        picks = {axis: value for axis, value in sweep.pick.items() if axis not in sweep.cross}
        sequence = sorted(range(len(self.spec.axes)), key=lambda axis: axis not in sweep.cross)
        row = self.sampler.space.complete({**picks, **fixed}, order, sequence)
        indices = tuple(chosen.get(n, below(len(c.values))) for n, c in enumerate(sweep.choices))
        return None if row is None else Point(row, indices, {**self.usual_sizes, **sizes})

    def mainstream(self) -> dict[int, int]:
        """The first type, and at random the first values of other crossed axes. A size that stands
        in few cases must not be lost to an option that the engine lacks."""
        below, axes = self.sampler.below, self.spec.axes
        plain = (a for a in self.sweep.cross if below(4) < 2 + axes[a].name.endswith("dtype"))
        return {axis: self.sweep.cross[axis][0] for axis in plain} | self.first_types()

    def plain(self) -> Point | None:
        """The usual values, with the operands fed."""
        axes, pick = self.spec.axes, self.sweep.pick
        fixed = {}
        for number, listed in self.sweep.cross.items():
            axis = axes[number]
            fed = [v for v in listed if "constant" in axis.name and axis.values[v].label == "false"]
            usual = [v for v in listed if v == pick.get(number, axis.usual)]
            fixed[number] = (fed or usual or listed)[0]
        chosen = {number: choice.usual for number, choice in enumerate(self.sweep.choices)}
        return self.draw({}, fixed | self.first_types(), chosen)

    def first_types(self) -> dict[int, int]:
        """Most engines and models have the type that a sweep lists first."""
        cross = self.sweep.cross.items()
        return {axis: values[0] for axis, values in cross if self.spec.axes[axis].name == "dtype"}

    def within(self, point: Point | None, limit: float, kept: str = "") -> Point | None:
        """With sizes lowered at random until the case costs at most `limit`, or none can be."""
        while point and (cost := self.cost(point)) > limit:
            sizes = dict(point.sizes)
            # The cost takes longer to evaluate than a step does, and seldom falls faster than this.
            for _ in range(max(1, int(math.log2(cost / max(1, limit))) * 2 // 3)):
                sizes |= self._one_lowered(sizes, kept)
            if sizes == point.sizes:
                break
            point = replace(point, sizes=sizes)
        return point

    def _one_lowered(self, sizes: Mapping[str, int], kept: str) -> dict[str, int]:
        lower = {n: ladder.lowered(self.sweep.sizes[n], v) for n, v in sizes.items() if n != kept}
        names = [name for name, value in lower.items() if value < sizes[name]]
        names = [name for name in names if lower[name] >= self.usual_sizes[name]] or names
        # A batch of a few stays above one for as long as can be.
        names = [name for name in names if lower[name] > 1] or names
        names = [name for name in names if sizes[name] >= ladder.ALIGNMENT] or names
        return {name: lower[name] for name in names[self.sampler.below(len(names)) :][:1]}

    def any_sizes(self) -> dict[str, int]:
        return {n: ladder.drawn(size, self.sampler.below) for n, size in self.sweep.sizes.items()}

    def marks(self, point: Point) -> list[tuple[str, int]]:
        """The value of each crossed axis and of each choice."""
        names = (choice.name for choice in self.sweep.choices)
        crossed = ((self.spec.axes[axis].name, point.row[axis]) for axis in self.sweep.cross)
        return [*crossed, *zip(names, point.chosen, strict=True)]

    def _combinations(self, point: Point, kind: str) -> list[tuple[Mark, ...]]:
        groups: list[list[Mark]] = [[mark] for mark in self.marks(point)]
        groups += [[(n, one) for one in ladder.classes(size)] for n, size in point.sizes.items()]
        strengths = (1, 2, 3) if kind == "sizes" else (1, 2)
        chosen = (some for count in strengths for some in itertools.combinations(groups, count))
        return [((kind, None), *marks) for some in chosen for marks in itertools.product(*some)]

    def ranked(self, kind: str, draw: Callable[[], Point | None], count: int) -> Iterable[Point]:
        """Some draws, with the one first that adds most to the cases of this kind so far."""

        def gain(point: Point) -> float:
            new = [marks for marks in self._combinations(point, kind) if marks not in self.seen]
            return sum(TRIPLE_WORTH if len(marks) > 3 else 1 for marks in new)

        return sorted(filter(None, (draw() for _ in range(count))), key=gain, reverse=True)

    def note(self, kind: str, point: Point) -> None:
        self.seen.update(self._combinations(point, kind))
