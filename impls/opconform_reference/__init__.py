"""The reference: ONNX operators in NumPy, with error bounds and named readings."""

from opconform_reference.bounds import Limits, Output
from opconform_reference.core import (
    InvalidNodeError,
    Node,
    UndefinedResultError,
    UnknownOperatorError,
)
from opconform_reference.custom import reference
from opconform_reference.evaluation import Reading, evaluate
from opconform_reference.rounded import Rounded

__all__ = [
    "InvalidNodeError",
    "Limits",
    "Node",
    "Output",
    "Reading",
    "Rounded",
    "UndefinedResultError",
    "UnknownOperatorError",
    "evaluate",
    "reference",
]
