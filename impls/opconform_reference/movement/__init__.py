"""Operators that create, move and select elements."""

from opconform_reference.movement import create, gather, reshape, scatter, slicing

OPERATORS = {
    **create.OPERATORS,
    **reshape.OPERATORS,
    **slicing.OPERATORS,
    **gather.OPERATORS,
    **scatter.OPERATORS,
}
