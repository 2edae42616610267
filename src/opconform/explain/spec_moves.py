"""The moves that make a case of a spec simpler.

They are made on the spec's names and not on the node, so that what must agree, such as the
channels of an input and its filter, still does.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from opconform.generate.sampler import Sampler
from opconform.model.case import Origin
from opconform.spec.spec import Spec

Move = Callable[[Origin], Iterator[Origin]]


def _lower(number: int) -> list[int]:
    """Smaller numbers of the same sign, the smallest first."""
    size = abs(number)
    sizes = sorted({*range(9), size // 4, size // 2, size - 2, size - 1})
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


def _rotated(sampler: Sampler, origin: Origin) -> dict[str, Any]:
    """Lists have an entry per axis, and a lower rank keeps the first: bring the next one there."""
    scope = sampler.scope(origin)
    values = {name: scope[name] for name in _adjustable(sampler.spec, origin)}
    return {**origin.names, **{n: v[1:] + v[:1] for n, v in values.items() if isinstance(v, list)}}


def _to_value(sampler: Sampler, number: int, value: int, origin: Origin) -> Iterator[Origin]:
    axis, row = sampler.spec.axes[number], sampler.moved(origin.row, {number: value})
    if row is not None and row != origin.row:
        kept = {n: v for n, v in origin.names.items() if n not in axis.values[0].names}
        yield Origin(row, kept, origin.variant)
        if axis.name == "rank":
            yield Origin(row, _rotated(sampler, origin), origin.variant)


def _unpinned(sampler: Sampler, origin: Origin) -> Iterator[Origin]:
    if (variant := sampler.variant_of(origin)) and not variant.constraint:
        yield Origin(origin.row, {**variant.names, **origin.names})


def _lowered(sampler: Sampler, name: str, origin: Origin) -> Iterator[Origin]:
    if name in _adjustable(sampler.spec, origin):
        for value in _smaller(sampler.scope(origin)[name]):
            yield replace(origin, names={**origin.names, name: value})


def spec_moves(sampler: Sampler, start: Origin) -> list[Move]:
    """Each axis to each of its values, the usual one first, and then each number downwards."""
    moves: list[Move] = []
    for number, axis in enumerate(sampler.spec.axes):
        values = sorted(range(len(axis.values)), key=lambda value: value != axis.usual)
        moves += [partial(_to_value, sampler, number, value) for value in values]
    names = _adjustable(sampler.spec, next(_unpinned(sampler, start), start))
    return [*moves, partial(_unpinned, sampler), *(partial(_lowered, sampler, n) for n in names)]
