"""Comparing types and signatures, whatever the format."""

from collections.abc import Mapping, Sequence
from typing import Any

Type = Sequence[Any]
"""A dtype and a shape. Either is None if unknown, and so is a size. A symbolic size is text."""
Types = Mapping[str, Type]
Signature = Mapping[str, Types]
"""The types of the "inputs" and of the "outputs", in their order."""


def shown(kind: Type) -> str:
    dtype, shape = kind
    sizes = ["..."] if shape is None else ["?" if n is None else str(n) for n in shape]
    return f"{dtype or 'tensor'}[{','.join(sizes)}]"


def contradict(first: Type, second: Type) -> bool:
    if first[0] and second[0] and first[0] != second[0]:
        return True
    if first[1] is None or second[1] is None:
        return False
    sizes = zip(first[1], second[1], strict=False)
    differ = any(a != b for a, b in sizes if isinstance(a, int) and isinstance(b, int))
    return differ or len(first[1]) != len(second[1])


def stale_types(stored: Types, found: Types, source: str) -> list[str]:
    return [
        f"'{name}' is stored as {shown(kind)}, and {source} as {shown(found[name])}"
        for name, kind in stored.items()
        if name in found and contradict(kind, found[name])
    ]


def signature_changes(before: Signature, after: Signature) -> list[str]:
    """An output's size may become known. An input must take whatever it took."""
    changes = []
    for side in ("inputs", "outputs"):
        if list(before[side]) != list(after[side]):
            changes.append(f"the {side} {list(before[side])} became {list(after[side])}")
            continue
        for name, old in before[side].items():
            new = after[side][name]
            fixed = [[isinstance(n, int) for n in kind[1] or ()] for kind in (old, new)]
            if contradict(old, new) or (side == "inputs" and fixed[0] != fixed[1]):
                changes.append(f"'{name}' was {shown(old)} and is {shown(new)}")
    return changes
