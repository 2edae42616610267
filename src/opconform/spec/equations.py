"""Einsum's equations by number, each with shapes that fit it."""

import itertools
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TypeVar

T = TypeVar("T")
DOTS = "..."
MAX_OPERANDS = 3
SIZES = (3, 2, 5, 4, 6)
"""They differ, so that no axis passes for another."""


@dataclass(frozen=True)
class Equation:
    text: str
    shapes: tuple[tuple[int, ...], ...]


@cache
def listed() -> list[tuple[str, str]]:
    """Each term of up to three axes, and that of four different ones, with each output it has."""

    def outputs(term: str) -> Iterator[str]:
        letters = sorted(set(term))
        for count in range(len(letters) + 1):
            yield from map("".join, itertools.permutations(letters, count))

    terms = ("", "i", "ii", "ij", "iii", "iij", "iji", "ijj", "ijk", "ijkl")
    return [(term, output) for term in terms for output in outputs(term)]


class _Draws:
    """Built on `random()` alone, whose sequence Python keeps from version to version."""

    def __init__(self, seed: int) -> None:
        self.next = random.Random(seed).random

    def one_in(self, count: int) -> bool:
        return self.next() * count < 1

    def one_of(self, items: Sequence[T]) -> T:
        return items[int(self.next() * len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.next())


def _terms(draws: _Draws, operands: int, letters: Sequence[str]) -> list[list[str]]:
    """A term has up to four letters, and one in six takes a diagonal."""
    terms = []
    for _ in range(operands):
        term = draws.shuffled(letters)[: draws.one_of((0, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4))]
        if term and draws.one_in(6 if operands > 1 else 2):
            term = draws.shuffled([*term, draws.one_of(term)])
        terms.append(term)
    return terms


def _insert_dots(draws: _Draws, term: list[str]) -> None:
    term.insert(draws.one_of((0, 0, *range(len(term) + 1))), DOTS)


def _shape(term: Sequence[str], sizes: dict[str, int], stack: Sequence[int]) -> tuple[int, ...]:
    return tuple(n for part in term for n in (stack if part == DOTS else [sizes[part]]))


def _drawn(operands: int, number: int, length: int) -> Equation:
    draws = _Draws(number * MAX_OPERANDS + operands)
    # Letters out of alphabetical order show whether an implicit output is sorted.
    letters = draws.shuffled("abcZYz" if draws.one_in(8) else "abcijz")[
        : draws.one_of((3, 4, 4, 5))
    ]
    terms = _terms(draws, operands, letters)
    used = [letter for letter in letters if any(letter in term for term in terms)]
    sizes = dict(zip(used, (length, *draws.shuffled(SIZES[1:])), strict=False))
    for letter in used[1:]:
        if draws.one_in(8):
            sizes[letter] = draws.one_of((1, 1, 1, 1, 0))
    output = draws.shuffled([letter for letter in used if not draws.one_in(3)])
    stack: Sequence[int] = ()
    if draws.one_in(3 if operands > 1 else 2):
        stack = draws.one_of(((), (2,), (3,), (3,), (2, 3), (2, 3)))
        for term in [terms[0], *(term for term in terms[1:] if not draws.one_in(4)), output]:
            _insert_dots(draws, term)
    terms = draws.shuffled(terms)
    # The text broadcasts a size of 1 only under an ellipsis.
    shapes = (_shape(term, sizes, [1 if draws.one_in(3) else n for n in stack]) for term in terms)
    comma, arrow = (", ", " -> ") if draws.one_in(8) else (",", "->")
    text = comma.join(map("".join, terms))
    is_implicit = draws.one_in(4) and text
    return Equation(text if is_implicit else text + arrow + "".join(output), tuple(shapes))


@lru_cache(maxsize=1024)
def equation(operands: int, number: int, length: int = SIZES[0]) -> Equation:
    """For one operand, the `listed` ones come first. `length` is the size of one letter."""
    if operands > 1 or number >= len(listed()):
        return _drawn(operands, number, length)
    term, output = listed()[number]
    sizes = dict(zip("ijkl", (length, *SIZES[1:]), strict=False))
    return Equation(f"{term}->{output}", (_shape(term, sizes, ()),))
