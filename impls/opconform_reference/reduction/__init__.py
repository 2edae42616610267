"""Operators that combine the elements along some axes."""

from opconform_reference.reduction import losses, normalize, ranking, reduce, softmax

OPERATORS = {
    **reduce.OPERATORS,
    **ranking.OPERATORS,
    **softmax.OPERATORS,
    **normalize.OPERATORS,
    **losses.OPERATORS,
}
