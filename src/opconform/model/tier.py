"""How likely an everyday model is to hold a case."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import StrEnum

import numpy as np

from opconform.graph.tensors import Array

MAX_ORDINARY_INTEGER, MAX_ORDINARY_RANK = 1 << 24, 5


class Tier(StrEnum):
    """From the one that matters most."""

    ORDINARY = "ordinary"
    EDGE = "edge"
    INVALID = "invalid"

    @property
    def rank(self) -> int:
        return list(Tier).index(self)


def first_tier(tiers: Iterable[Tier]) -> Tier:
    """The one that matters most."""
    return min(tiers, key=lambda tier: tier.rank, default=Tier.ORDINARY)


UNUSUAL: Mapping[str, str] = {
    "empty": "empty tensors",
    "float64": "float64",
    "bfloat16": "bfloat16",
    "float8": "float8",
    "narrow_bits": "types of fewer than 8 bits",
    "other_type": "strings and complex numbers",
    "large_integers": "integers beyond 2^24",
    "not_finite": "NaN or infinity",
    "high_rank": "tensors of more than 5 axes",
}
"""What makes a case an edge case, each with its words."""
TIER_FEATURES = {
    "tier": "how likely a model is to hold the case: ordinary, edge or invalid",
    "unusual": "what makes it an edge case",
}


def _unusual_type(name: str) -> str | None:
    if name in ("float64", "bfloat16"):
        return name
    if name.startswith("float8"):
        return "float8"
    if name in ("int4", "uint4", "int2", "uint2") or name.startswith(("float4", "float6")):
        return "narrow_bits"
    return None if name == "bool" or name.startswith(("float", "int", "uint")) else "other_type"


def _unusual(array: Array, allowed: Collection[str]) -> Iterator[str]:
    name = array.dtype.name
    is_allowed = name.endswith("int4") and "four_bit_integers" in allowed
    if (kind := _unusual_type(name)) and not is_allowed:
        yield kind
    if array.ndim > MAX_ORDINARY_RANK:
        yield "high_rank"
    if not array.size:
        yield "empty"
    elif array.dtype.kind in "iu" and array.itemsize > 2:
        if max(int(array.max()), -int(array.min())) > MAX_ORDINARY_INTEGER:
            yield "large_integers"
    elif "float" in name and not (finite := np.isfinite(array)).all():
        is_mask = "minus_infinity" in allowed and (array[~finite] == -np.inf).all()
        if not is_mask:
            yield "not_finite"


def unusual_in(array: Array, allowed: Collection[str] = ()) -> set[str]:
    """`allowed` is what a spec calls ordinary for this tensor."""
    return set(_unusual(array, allowed)).difference(allowed)
