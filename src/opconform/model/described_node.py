"""A node of a user's model, as far as the matrix needs to know it."""

from dataclasses import dataclass

from opconform.model.case import Features


@dataclass(frozen=True)
class DescribedNode:
    """It has no `features` if its tensors are not known, or if its operator has no spec."""

    name: str
    op: str
    features: Features
