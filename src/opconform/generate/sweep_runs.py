"""The later runs of a case: at other sizes, or with other values in its fed inputs."""

from collections.abc import Iterator
from dataclasses import replace

from opconform.generate import ladder
from opconform.generate.sweep_points import Point, Points
from opconform.model.case import Case, Origin
from opconform.spec.sweep_build import fit_one_model, later_origin

AGAIN = Origin(())
MAX_CHANGES = 4


def given_and_fed(case: Case) -> set[str]:
    """The inputs that get new values only from another point of the spec."""
    return {t.name for t in case.inputs if not (t.constant or t.data) and t.size}


def _neighbours(points: Points, point: Point) -> Iterator[Origin]:
    """One choice or one axis changed, or one size."""
    for choice, own in zip(points.sweep.choices, point.chosen, strict=True):
        yield from (Origin((), v.names) for n, v in enumerate(choice.values) if n != own)
    for number, axis in enumerate(points.spec.axes):
        for value, entry in enumerate(axis.values):
            is_other = (
                value != point.row[number]
                and not entry.rare
                and not axis.name.endswith(("dtype", "opset"))
            )
            if is_other and (row := points.sampler.moved(point.row, {number: value})):
                yield Origin(row)
    for name, size in point.sizes.items():
        yield Origin((), {name: ladder.fitted(points.sweep.sizes[name], size + 1)})


def with_new_values(points: Points, point: Point) -> Origin | None:
    """Runs at the same sizes, in which each fed input changes if the spec lets it."""
    origin = points.origin(point)
    if (first := points.sampler.draft(origin)) is None or all(t.constant for t in first.inputs):
        return None
    pending, later = given_and_fed(first), list[Origin]()
    for neighbour in _neighbours(points, point) if pending else ():
        other = points.sampler.draft(later_origin(origin, neighbour))
        if other is None or not fit_one_model(first, other):
            continue
        pairs = list(zip(first.inputs, other.inputs, strict=True))
        changed = {a.name for a, b in pairs if str(a.values) != str(b.values)}
        is_fixed = all(a.shape == b.shape and a.data == b.data for a, b in pairs)
        if (
            is_fixed
            and changed & pending
            and points.sampler.attempt(later_origin(origin, neighbour))
        ):
            pending -= changed
            later.append(neighbour)
        if not pending or len(later) == MAX_CHANGES:
            break
    return replace(origin, later=(AGAIN, *later))


def _three_sizes(points: Points, name: str, taken: list[int]) -> tuple[int, int, int]:
    """The first, a larger and a smaller one. Dimensions differ, so that none passes for another."""
    size = points.sweep.sizes[name]
    first = size.usual + (2 + len(taken)) * size.multiple
    while first in taken:
        first += size.multiple
    smaller = (size.usual, size.least, 2 * first + 9 - 2 * size.multiple)[points.sampler.below(3)]
    first, larger, smaller = (ladder.fitted(size, n) for n in (first, 2 * first + 9, smaller or 1))
    return (
        (first, larger, smaller) if first < larger else (size.usual, larger, ladder.fitted(size, 1))
    )


def with_open_sizes(points: Points, point: Point, only: str | None) -> Origin | None:
    """Runs at the first size twice, then at a larger and a smaller one.

    It opens all sizes that neither an attribute nor a constant depends on, or `only` one.
    """
    three: dict[str, tuple[int, int, int]] = {}
    for name in point.sizes:
        three[name] = _three_sizes(points, name, [sizes[0] for sizes in three.values()])
    three = {name: sizes for name, sizes in three.items() if only in (None, name)}
    start = points.origin(
        replace(point, sizes={**point.sizes, **{n: s[0] for n, s in three.items()}})
    )
    if (first := points.sampler.draft(start)) is None:
        return None

    def can_open(name: str) -> bool:
        changes = (Origin((), {name: size}) for size in three[name][1:])
        others = [points.sampler.draft(later_origin(start, change)) for change in changes]
        shapes = {tuple(t.shape for t in case.inputs) for case in (first, *others) if case}
        return all(other and fit_one_model(first, other) for other in others) and len(shapes) > 1

    if not (names := list(filter(can_open, three))):
        return None
    larger, smaller = ({name: three[name][turn] for name in names} for turn in (1, 2))
    first_sizes = {name: start.names[name] for name in point.sizes}
    if points.cost(replace(point, sizes=first_sizes | larger)) > points.sweep.counts.limit:
        larger |= {name: min(larger[name], 2 * three[name][0] - 1) for name in names[1:]}
    smaller = {
        name: min(size, ladder.fitted(points.sweep.sizes[name], larger[name] - 2))
        for name, size in smaller.items()
    }
    return replace(start, later=(AGAIN, Origin((), larger), Origin((), smaller)))
