"""The loop that shrinks whatever shows a fault: a case, a part of a model or a list of passes."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

Failing = TypeVar("Failing")
Candidate = TypeVar("Candidate")


def reduce(
    start: Failing,
    moves: Sequence[Callable[[Failing], Iterable[Candidate]]],
    attempt: Callable[[Candidate], Failing | None],
    can_work: Callable[[], bool] = lambda: True,
) -> Failing:
    """Make each move in turn, until none helps or the effort is spent.

    A move offers candidates that are simpler than the best so far, and the first one that still
    fails is taken. `attempt` tries a candidate, and gives None unless it fails.
    """
    best, idle, turn = start, 0, 0
    while idle < len(moves):
        move, idle, turn = moves[turn % len(moves)], idle + 1, turn + 1
        for candidate in move(best):
            if not can_work():
                return best
            if (found := attempt(candidate)) is not None:
                best, idle = found, 0
                break
    return best
