"""Products and lookups on quantised weights."""

from opconform_reference.core import Operator
from opconform_reference.microsoft import block_weights, integer_products

OPERATORS: dict[str, Operator] = {**block_weights.OPERATORS, **integer_products.OPERATORS}
