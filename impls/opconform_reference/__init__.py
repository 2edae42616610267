"""The reference: ONNX operators in NumPy, with error bounds and named readings."""

from opconform_reference.bounds import Limits, Output
from opconform_reference.core import (
    InvalidNodeError,
    Node,
    UndefinedResultError,
    UnknownOperatorError,
)
from opconform_reference.evaluation import Reading, evaluate

__all__ = [
    "InvalidNodeError",
    "Limits",
    "Node",
    "Output",
    "Reading",
    "UndefinedResultError",
    "UnknownOperatorError",
    "evaluate",
]
