"""The limits of an output that the reference cannot compute."""

import numpy as np

from opconform.graph.tensors import Array
from opconform.oracle.error_rule import MOST_COMPARED
from opconform.oracle.gap import largest, magnitudes
from opconform_reference import Limits, Output
from opconform_reference.dtypes import float_info, is_float

ONNX_RTOL, ONNX_ATOL = 1e-3, 1e-7
ROUNDOFFS = 1024
FIXED_TOLERANCE = (
    f"ONNX's tolerance (rtol {ONNX_RTOL:g}, atol {ONNX_ATOL:g}) "
    f"or {ROUNDOFFS:,} roundoffs of the largest value"
)


def with_fixed_tolerance(value: Array, roundoffs: int = ROUNDOFFS) -> Output:
    """ONNX's tolerance alone fails a correct engine on an element in which terms cancel."""

    def limits() -> Limits:
        if not (is_float(value.dtype) or value.dtype.kind == "c"):
            return Limits()
        # ONNX's own runner allows bfloat16 two steps.
        rtol = 2**-6 if value.dtype.name == "bfloat16" else ONNX_RTOL
        share = min(roundoffs * float(float_info(value.real.dtype).eps) / 2, MOST_COMPARED)
        bound = np.maximum(ONNX_ATOL + rtol * magnitudes(value), share * largest(value))
        return Limits(bound, bound)

    return Output(value, value.dtype, limits)
