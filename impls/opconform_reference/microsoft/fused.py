"""Activations, products and normalizations that stand for several nodes."""

from opconform_reference.microsoft import activations, normalize, products

OPERATORS = {**activations.OPERATORS, **normalize.OPERATORS, **products.OPERATORS}
