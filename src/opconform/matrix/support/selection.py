"""The rows of an operator's table that answer a question."""

from collections.abc import Mapping, Sequence

from opconform.graph import signature
from opconform.model.case import Features
from opconform.model.tier import TIER_FEATURES, Tier
from opconform.spec.expression import Expression
from opconform.spec.features import SWEEP_FEATURES
from opconform.store.support_table import OperatorTable

MAX_MODES = 16
MIN_ALIKE = 3
"""Fewer cases would answer for what happens to be in them, and not for the node."""


def rows_where(rows: Sequence[Features], where: Expression | None) -> list[int]:
    """The ordinary cases that meet it. If there are none, or it asks for more, the others too."""
    meeting = [number for number, row in enumerate(rows) if not where or where.holds(row)]
    named = where.names if where else frozenset[str]()
    if named & {"tier", "invalid"}:
        return meeting
    valid = [number for number in meeting if rows[number]["tier"] != Tier.INVALID]
    if "unusual" in named:
        return valid

    def kind(number: int) -> str:
        """Each type that it names is answered for, even one that only edge cases have."""
        types = {name: str(rows[number].get(name)) for name in named if name.endswith("dtype")}
        return " ".join(
            own for own in types.values() if where and repr(own) in where.text.replace('"', "'")
        )

    ordinary = {number for number in valid if rows[number]["tier"] == Tier.ORDINARY}
    answered = set(map(kind, ordinary))
    return [
        n for n in valid if n in ordinary or not ordinary or (kind(n) and kind(n) not in answered)
    ]


def at_measured_opset(table: OperatorTable, node: Features) -> Features:
    """Cases have the first opset of each version, and a model can have any."""
    measured = [opset for opset in table.features["opset"].values if opset is not None]
    if earlier := [opset for opset in measured if opset <= node["opset"]]:
        return {**node, "opset": max(earlier)}
    is_onnx = table.op in signature.operators()
    is_same = not is_onnx or not any(
        node["opset"] < v <= min(measured) for v in signature.versions(table.op)
    )
    return {**node, "opset": min(measured) if is_same else None}


def rows_like(table: OperatorTable, rows: Mapping[int, Features], node: Features) -> list[int]:
    """The cases with the node's types and modes, and as many of its other features as can be."""
    # An attribute with few names is a mode. An equation, for one, has many.
    modes = (
        name
        for name in table.attributes
        if isinstance(node.get(name), str) and len(table.features[name].values) <= MAX_MODES
    )
    needed, unusual = ["dtype", *modes], set(node.get("unusual") or ())
    typed = {
        number: set(row.get("unusual") or ())
        for number, row in rows.items()
        if row["tier"] != Tier.INVALID and all(row.get(name) == node[name] for name in needed)
    }
    # What an engine does with large integers, it does with small ones.
    found = [n for n, own in typed.items() if own == unusual] or [
        n for n, own in typed.items() if own == unusual | {"large_integers"}
    ]
    beside = {*needed, *table.sizes, *TIER_FEATURES, *SWEEP_FEATURES}
    for name in (name for name in table.features if name in node and name not in beside):
        alike = [number for number in found if rows[number][name] == node[name]]
        is_type = name.endswith("dtype") and alike
        found = alike if len(alike) >= MIN_ALIKE or is_type else found
    return found if node["opset"] is not None else []
