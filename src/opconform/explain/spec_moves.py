"""The moves that make a case of a spec simpler.

They are made on the spec's names and not on the node, so that what must agree, such as the
channels of an input and its filter, still does.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from opconform.generate.sampler import NO_CASE, Sampler
from opconform.model.case import Origin
from opconform.spec.spec import Spec, Sweep

SMALL = 16
Move = Callable[[Origin], Iterator[Origin]]


def _lower(number: int) -> list[int]:
    """Smaller numbers of the same sign, the smallest first."""
    size = abs(number)
    # A kernel's path often begins at a power of two or just past it. The rest halves the gap.
    steps = [2**n for n in range(size.bit_length())] if size > SMALL else []
    near = (n for step in steps for n in (step, step + 1, size - step))
    sizes = sorted({*range(9), size // 4, size // 2, size - 2, size - 1, *near})
    return [n if number > 0 else -n for n in sizes if 0 <= n < size]


def _smaller(value: Any) -> Iterator[Any]:
    if type(value) is int:
        yield from _lower(value)
    elif isinstance(value, list) and all(type(item) is int for item in value):
        for i, item in enumerate(value):
            yield from ([*value[:i], lower, *value[i + 1 :]] for lower in _lower(item))


def _adjustable(spec: Spec, origin: Origin) -> list[str]:
    on_axes = [name for axis in spec.axes for name in axis.values[0].names if name != "opset"]
    return list(dict.fromkeys([*on_axes, *spec.random, *origin.names]))


def _value(sampler: Sampler, origin: Origin, name: str) -> Any:
    """None if the case does not need this name, and its own values do not let it be worked out."""
    try:
        return sampler.scope(origin)[name]
    except NO_CASE:
        return None


def _rotated(sampler: Sampler, origin: Origin) -> dict[str, Any]:
    """Lists have an entry per axis, and a lower rank keeps the first: bring the next one there."""
    values = {name: _value(sampler, origin, name) for name in _adjustable(sampler.spec, origin)}
    return {**origin.names, **{n: v[1:] + v[:1] for n, v in values.items() if isinstance(v, list)}}


def _to_value(sampler: Sampler, number: int, value: int, origin: Origin) -> Iterator[Origin]:
    axis, row = sampler.spec.axes[number], sampler.moved(origin.row, {number: value})
    if row is not None and row != origin.row:
        kept = {n: v for n, v in origin.names.items() if n not in axis.values[0].names}
        if isinstance(sweep := sampler.variant_of(origin), Sweep):
            kept = {n: v for n, v in origin.names.items() if n in kept or n in sweep.names}
        yield replace(origin, row=row, names=kept)
        if axis.name == "rank":
            yield replace(origin, row=row, names=_rotated(sampler, origin))


def _unpinned(sampler: Sampler, origin: Origin) -> Iterator[Origin]:
    if isinstance(variant := sampler.variant_of(origin), Sweep):
        yield Origin(origin.row)
    elif variant and not variant.constraint:
        yield Origin(origin.row, {**variant.names, **origin.names})


def _plainer(sweep: Sweep, origin: Origin) -> Iterator[Origin]:
    """Without what a sweep has added: runs, the shared tensor, patterns, choices and sizes."""
    later = origin.later
    yield from (replace(origin, later=later[:count]) for count in range(len(later)))
    for number, run in enumerate(later):
        yield replace(origin, later=(*later[:number], *later[number + 1 :]))
        names = {**origin.names, **run.names}
        yield replace(origin, row=run.row or origin.row, names=names, later=())
    for name in {name: None for run in later for name in run.names}:
        fixed = (replace(r, names={n: v for n, v in r.names.items() if n != name}) for r in later)
        yield replace(origin, later=tuple(fixed))
    if origin.same:
        yield replace(origin, same=())
    for name in origin.patterns:
        yield replace(origin, patterns={n: p for n, p in origin.patterns.items() if n != name})
    for choice in sweep.choices if origin.variant else ():
        yield replace(origin, names={**origin.names, **choice.names_at(choice.usual)})


def _fewer(name: str, origin: Origin) -> Iterator[Origin]:
    """A size of the last run, which a failure at another size than the first depends on."""
    for last in origin.later[-1:]:
        for value in _smaller(last.names.get(name)):
            run = replace(last, names={**last.names, name: value})
            yield replace(origin, later=(*origin.later[:-1], run))


def _lowered(sampler: Sampler, name: str, origin: Origin) -> Iterator[Origin]:
    if name in _adjustable(sampler.spec, origin):
        for value in _smaller(_value(sampler, origin, name)):
            yield replace(origin, names={**origin.names, name: value})


def spec_moves(sampler: Sampler, start: Origin) -> list[Move]:
    """Each axis to each of its values, the usual one first, and then each number downwards."""
    moves: list[Move] = []
    for number, axis in enumerate(sampler.spec.axes):
        values = sorted(range(len(axis.values)), key=lambda value: value != axis.usual)
        moves += [partial(_to_value, sampler, number, value) for value in values]
    if not isinstance(sweep := sampler.variant_of(start), Sweep):
        names = _adjustable(sampler.spec, next(_unpinned(sampler, start), start))
        return [
            *moves,
            partial(_unpinned, sampler),
            *(partial(_lowered, sampler, n) for n in names),
        ]
    # The sizes go first, the largest of them at once: every later move is then cheap.
    sizes = sorted(sweep.sizes, key=lambda name: -start.names.get(name, 0))
    names = list(dict.fromkeys([*sizes, *_adjustable(sampler.spec, start)]))
    lowering = [partial(_lowered, sampler, name) for name in names]
    first = [partial(_unpinned, sampler), partial(_plainer, sweep), *lowering[: len(sizes)]]
    return [*first, *moves, *lowering[len(sizes) :], *(partial(_fewer, name) for name in sizes)]
