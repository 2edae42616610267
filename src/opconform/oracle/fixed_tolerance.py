"""The limits of an output that the reference cannot compute."""

from opconform.graph.tensors import Array
from opconform.oracle.compare import ContainerOutput
from opconform.oracle.error_rule import MOST_COMPARED, MOST_IMPRECISE
from opconform.oracle.gap import largest, magnitudes
from opconform_reference import Limits, Output
from opconform_reference.containers import CONTAINERS, tensors_in
from opconform_reference.dtypes import float_info, is_float

ONNX_RTOL, ONNX_ATOL = 1e-3, 1e-7
ONNX_TOLERANCE = f"ONNX's tolerance (rtol {ONNX_RTOL:g}, atol {ONNX_ATOL:g})"
ROUNDOFFS = 1024


def around_stored(value: Array) -> Output:
    """Test data in ONNX's layout are written for the tolerance of ONNX's own runner."""
    if isinstance(value, CONTAINERS):
        return ContainerOutput(value, value.dtype, parts=[*map(around_stored, tensors_in(value))])
    if not (is_float(value.dtype) or value.dtype.kind == "c"):
        return Output(value, value.dtype)
    # That runner allows bfloat16 two steps.
    bound = ONNX_ATOL + (2**-6 if value.dtype.name == "bfloat16" else ONNX_RTOL) * magnitudes(value)
    return Output(value, value.dtype, lambda: Limits(bound, bound))


def around_computed(value: Array) -> Output:
    """An engine's own result has its rounding, also in an element in which terms cancel."""
    if not is_float(value.dtype):
        return Output(value, value.dtype)
    share = min(ROUNDOFFS * float(float_info(value.dtype).eps) / 2, MOST_COMPARED)
    size = largest(value)
    return Output(value, value.dtype, lambda: Limits(share * size, MOST_IMPRECISE * size))
