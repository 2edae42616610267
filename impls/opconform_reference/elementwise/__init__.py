"""Operators that work element by element."""

from opconform_reference.elementwise import activations, binary, logic, unary

OPERATORS = {**unary.OPERATORS, **activations.OPERATORS, **binary.OPERATORS, **logic.OPERATORS}
