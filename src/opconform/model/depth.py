"""How many cases run. The command line imports this before NumPy may be loaded."""

from enum import StrEnum


class Depth(StrEnum):
    SMOKE = "smoke"
    STANDARD = "standard"
    DEEP = "deep"

    def includes(self, other: "Depth") -> bool:
        order = list(Depth)
        return order.index(self) >= order.index(other)
