"""Operators that ONNX Runtime adds to ONNX, most of them in the domain com.microsoft."""

from opconform_reference.microsoft import attention, fused, quantized

OPERATORS = {**fused.OPERATORS, **attention.OPERATORS, **quantized.OPERATORS}
