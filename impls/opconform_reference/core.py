"""What every operator shares: the node, its errors, and the context of one reading."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy.typing as npt

from opconform_reference.disputes import Dispute

Array: TypeAlias = npt.NDArray[Any]
Ints: TypeAlias = tuple[int, ...]

NEWEST_OPSET = 29
"""A later opset can change any operator, so the reference computes nothing there."""
NAN_ORDER = "the text does not order NaN"
"""The doubt of a result whose limits admit each convention for NaN, so that it can be judged."""


@dataclass(frozen=True)
class Node:
    """One ONNX node: attributes by ONNX name, and how many outputs it asks for."""

    op: str
    opset: int
    attributes: Mapping[str, Any] = field(default_factory=dict)
    outputs: int = 1


class InvalidNodeError(ValueError):
    """The specification forbids this node. `constraint` names the rule that it breaks."""

    def __init__(self, constraint: str, details: str = "") -> None:
        super().__init__(f"{constraint} ({details})" if details else constraint)
        self.constraint = constraint


class UndefinedResultError(ValueError):
    """The specification neither forbids this node nor gives it a result."""


class UnknownOperatorError(LookupError):
    """The reference does not have this operator, or not at this opset."""


def unknown_opset(opset: int) -> str:
    """Why the reference cannot speak for this opset, or nothing if it can."""
    if opset <= NEWEST_OPSET:
        return ""
    return f"the reference knows opsets only up to {NEWEST_OPSET}, and this is opset {opset}"


def require(condition: object, constraint: str, /, **details: object) -> None:
    """Reject the node unless `condition` holds."""
    if not condition:
        raise InvalidNodeError(constraint, ", ".join(f"{k}={v}" for k, v in details.items()))


@dataclass(frozen=True)
class Operator:
    """`function(context, *inputs, **attributes)` gives every output, wanted or not.

    A node has at least `outputs` of them; None stands for all. `optional` names what a
    node asks for that the text lets an implementation leave out, if anything.
    """

    function: Callable[..., list[Any]]
    since: int = 1
    outputs: int | None = 1
    optional: Callable[[Node], str] = lambda node: ""


@dataclass
class Context:
    """One pass over a node, which follows one reading of each dispute that it meets."""

    node: Node
    choices: dict[str, str] = field(default_factory=dict)
    met: list[Dispute] = field(default_factory=list)
    facts: dict[str, Any] = field(default_factory=dict)
    doubts: list[str] = field(default_factory=list)

    def choose(self, dispute: Dispute) -> str:
        """The reading to follow. Ask only where the dispute can change the result."""
        if dispute.name not in self.choices:
            self.choices[dispute.name] = next(iter(dispute.readings))
            self.met.append(dispute)
        return self.choices[dispute.name]

    def doubt(self, reason: str) -> None:
        """Mark the result as custom and not specification: no such case is generated."""
        self.doubts.append(reason)
