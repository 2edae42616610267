"""Dealing a run out to shards, each of which works out its own share without the others."""

import re
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from opconform.errors import InputError
from opconform.generate.plan import Plan
from opconform.generate.sources import Sources

MAX_SHARDS = 1000
OPERATORS_PER_SHARD = 4
"""With fewer, whole operators would give the shards very unequal work."""


def _dealt(weights: Sequence[int], count: int, start: int = 0) -> list[int]:
    """For each lot, a hand from 1 to `count`: the heaviest lots first, to the lightest hand."""
    loads = dict.fromkeys((1 + (start + n) % count for n in range(count)), 0)
    hands = [0] * len(weights)
    for lot in sorted(range(len(weights)), key=lambda lot: -weights[lot]):
        hands[lot] = min(loads, key=loads.__getitem__)
        loads[hands[lot]] += weights[lot]
    return hands


class Shard(NamedTuple):
    number: int
    total: int

    @staticmethod
    def parse(text: str) -> "Shard":
        match = re.fullmatch(r"\s*(\d{1,9})\s*/\s*(\d{1,9})\s*", text, re.ASCII)
        if match is None or not 1 <= int(match[1]) <= int(match[2]) <= MAX_SHARDS:
            raise InputError(
                f"cannot use --shard {text!r}. Write I/N, with I from 1 to N and N up to "
                f"{MAX_SHARDS}, such as 1/4."
            )
        return Shard(int(match[1]), int(match[2]))

    def splits(self, operators: int) -> bool:
        """Whether each shard has some cases of every operator, and not all cases of some."""
        return self.total > 1 and operators < OPERATORS_PER_SHARD * self.total

    def operators(self, sources: Sources) -> list[str]:
        if self.splits(len(sources)):
            return list(sources)
        hands = _dealt([source.weight for source in sources.values()], self.total)
        return [op for op, hand in zip(sources, hands, strict=True) if hand == self.number]

    def cases(self, op: str, plan: Plan) -> Plan:
        """The disputed ones stay together: their verdicts depend on each other."""
        lots = [[case] for case in plan.cases if not case.disputes]
        lots.append([case for case in plan.cases if case.disputes])
        hands = _dealt(list(map(len, lots)), self.total, zlib.crc32(op.encode()))
        pairs = zip(lots, hands, strict=True)
        own = {case.id for lot, hand in pairs if hand == self.number for case in lot}
        return Plan([case for case in plan.cases if case.id in own], plan.coverage)
