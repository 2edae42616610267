"""The values at which a size is tested."""

import bisect
from collections.abc import Callable, Iterator

from opconform.spec.file_format import SizeRange

SHORT = 40
SHORT_RUNGS = (1, 2, 3, 4, 5, 8, 9, 12, 16, 17, 24, 32, 33)
"""For a size that ends below `SHORT`, such as a number of inputs or of heads."""
RUNGS = (
    1,
    8,
    15,
    17,
    32,
    37,
    53,
    64,
    67,
    131,
    256,
    263,
    518,
    1031,
    2053,
    4099,
    8205,
    32771,
    65543,
    262151,
)
"""Whole vectors and blocks, and sizes just past those and past index widths, with many tails."""
LEVELS = (8, 16, 32, 64, 128, 256, 512, 1024, 4096, 32768)
"""From these sizes on, a kernel may take another path."""
ALIGNMENT = 8


def fitted(size: SizeRange, value: int) -> int:
    value = min(max(value, size.least), size.most)
    return -(-value // size.multiple) * size.multiple


def rungs(size: SizeRange) -> list[int]:
    below = (n for n in (SHORT_RUNGS if size.most < SHORT else RUNGS) if n * 1.1 < size.most)
    return sorted({*(fitted(size, n) for n in (*below, size.most)), *size.also})


def drawn(size: SizeRange, below: Callable[[int], int]) -> int:
    """The usual value, a whole number of vectors, or a size with any tail."""
    levels = [level for level in (2, 4, *LEVELS) if level <= size.most]
    levels = levels if size.most < SHORT else levels[2:]
    if not levels or below(5) == 0:
        return fitted(size, (size.usual, 1)[below(3) == 0])
    level = levels[below(len(levels))]
    if level >= ALIGNMENT and below(3) == 0:
        return fitted(size, level + (level >= 32) * level // 2 * below(2))
    return fitted(size, level + 1 + below(max(level // 2, min(level, 15))))


def lowered(size: SizeRange, value: int) -> int:
    """About half, with the same tail where that can be."""
    half = value // 2 if value < 32 else value // 32 * 16 + value % 16
    return min(value, fitted(size, half))


def classes(value: int) -> Iterator[tuple[int, bool]]:
    """The conditions of a kernel's path that a size meets: every other level that it reaches,
    each with whether it has a tail. Below the first, one differs from the rest."""
    reached = LEVELS[1 : bisect.bisect(LEVELS, value) : 2]
    for level in reached or (min(value, 2) if value < ALIGNMENT else ALIGNMENT,):
        yield level, level >= ALIGNMENT and value % ALIGNMENT > 0
