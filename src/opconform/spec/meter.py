"""Counting the work of expressions, so that none can take much time or memory.

A step is about one item of a list, or one node of an expression in one round of a loop.
"""

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar
from typing import Any

from opconform.spec.limits import (
    MAX_ITEMS,
    MAX_NESTING,
    MAX_STEPS,
    MAX_STEPS_IN_ALL,
    STEPS_PER_CASE,
)

Locals = dict[str, Any]
"""The variables of the loops around a part of an expression, and the steps so far."""
SIZED = frozenset({list, str, dict})
_STEPS = "<steps>"
_in_all: ContextVar[list[int] | None] = ContextVar("steps", default=None)


def _items(value: Any, depth: int, room: int) -> int:
    """A list that occurs twice counts twice, as comparing or printing goes through it twice."""
    count = len(value)
    inner = value.values() if type(value) is dict else value if type(value) is list else ()
    if count <= room and not SIZED.isdisjoint(map(type, inner)):
        if depth >= MAX_NESTING:
            raise ValueError(f"lists more than {MAX_NESTING} deep")
        for item in inner:
            count += _items(item, depth + 1, room - count) if type(item) in SIZED else 0
    if count > room:
        raise ValueError(f"more than {MAX_ITEMS} items")
    return count


def spend(local: Locals, steps: int) -> None:
    spent = local.setdefault(_STEPS, [0])
    spent[0] += steps
    if spent[0] > MAX_STEPS:
        raise ValueError(f"more than {MAX_STEPS} steps")


def charged(value: Any, local: Locals) -> Any:
    if type(value) in SIZED:
        spend(local, _items(value, 0, MAX_ITEMS))
    return value


def settle(local: Locals) -> None:
    """Add an evaluation's steps to those of the block that `counting` is around."""
    if (total := _in_all.get()) is not None:
        total[0] += local[_STEPS][0]
        if total[0] > MAX_STEPS_IN_ALL:
            raise ValueError("the spec's expressions take too many steps in all")


def allow_for_a_case() -> None:
    if (total := _in_all.get()) is not None:
        total[0] -= STEPS_PER_CASE


@contextlib.contextmanager
def counting() -> Iterator[None]:
    token = _in_all.set([0])
    try:
        yield
    finally:
        _in_all.reset(token)
