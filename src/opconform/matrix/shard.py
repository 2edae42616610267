"""Dealing a run out to shards, each of which works out its own share without the others."""

import math
import re
import zlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from opconform.errors import InputError
from opconform.generate.plan import Plan
from opconform.spec.spec import Spec

MAX_SHARDS = 1000
OPERATORS_PER_SHARD = 4
"""With fewer, whole operators would give the shards very unequal work."""


def weight(spec: Spec) -> int:
    """A guess at the number of cases, for use before they are generated."""
    sizes = (sum(not value.once for value in axis.values) for axis in spec.axes)
    largest = sorted(sizes, reverse=True)[: spec.strength]
    crossed = sum(math.prod(map(len, cross.values())) for cross in spec.crosses)
    return math.prod(largest) + crossed + sum(len(axis.values) for axis in spec.axes)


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

    def operators(self, specs: Mapping[str, Spec]) -> list[str]:
        if self.splits(len(specs)):
            return list(specs)
        hands = _dealt(list(map(weight, specs.values())), self.total)
        return [op for op, hand in zip(specs, hands, strict=True) if hand == self.number]

    def cases(self, op: str, plan: Plan) -> Plan:
        """The disputed ones stay together: their verdicts depend on each other."""
        lots = [[case] for case in plan.cases if not case.disputes]
        lots.append([case for case in plan.cases if case.disputes])
        hands = _dealt(list(map(len, lots)), self.total, zlib.crc32(op.encode()))
        pairs = zip(lots, hands, strict=True)
        own = {case.id for lot, hand in pairs if hand == self.number for case in lot}
        return Plan([case for case in plan.cases if case.id in own], plan.coverage)
