"""Casts, linear quantisation and bit packing."""

from opconform_reference.quantization import blocks, cast, linear, packing

OPERATORS = {**cast.OPERATORS, **linear.OPERATORS, **packing.OPERATORS, **blocks.OPERATORS}
